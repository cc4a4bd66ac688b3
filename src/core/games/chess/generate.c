/* Listing the legal moves. Checks and pins are worked out first, so no move has to be tried. */
#include "games/chess/board.h"

typedef struct {
    const QdChessBoard *board;
    QdCandidates *list;
    QdSide side;
    int king;
    QdSquares occupied;
    QdSquares pinned;
    QdSquares remedies; /* where a man must land to answer a check; without one, anywhere */
} Listing;

static QdSquares
find_pinned(const Listing *listing)
{
    const QdSquares theirs = listing->board->sides[qd_opponent(listing->side)];
    QdSquares aiming = theirs & qd_chess_sliders(listing->board, listing->king, theirs);
    QdSquares pinned = 0;
    while (aiming != 0) {
        const QdSquares shields =
            qd_squares_between(listing->king, qd_take_first(&aiming)) & listing->occupied;
        if (!qd_has_several(shields))
            pinned |= shields;
    }
    return pinned;
}

static QdSquares
find_remedies(const Listing *listing)
{
    if (!listing->board->head.forced)
        return QD_ALL_SQUARES;
    const QdSquares checkers = qd_chess_checkers(listing->board, listing->side, listing->king);
    return qd_has_several(checkers)
               ? 0
               : checkers | qd_squares_between(listing->king, qd_first_of(checkers));
}

/* Those of `targets` that leave the king safe. */
static QdSquares
keep_safe(const Listing *listing, int from, QdSquares targets)
{
    if (listing->pinned & qd_only(from))
        targets &= qd_line_through(listing->king, from);
    return targets & listing->remedies;
}

static void
add(const Listing *listing, QdChessKind kind, int from, int to, QdChessKind promotion)
{
    QdCandidates *list = listing->list;
    if (list->count < QD_SEARCH_MAX_MOVES)
        list->items[list->count++] =
            (QdCandidate){qd_search_move(from, to, promotion), .mover = (uint8_t)kind};
}

static void
list_pawn_moves(const Listing *listing, QdSquares wanted)
{
    const QdChessBoard *board = listing->board;
    const QdSide side = listing->side;
    const QdSquares last_rank = qd_whole_rank(side, 7);

    for (QdSquares pawns = qd_chess_pieces(board, side, QD_PAWN); pawns != 0;) {
        const int from = qd_take_first(&pawns);
        QdSquares steps = qd_ahead_of(side, qd_only(from)) & ~listing->occupied;
        steps |= qd_ahead_of(side, steps) & ~listing->occupied & qd_whole_rank(side, 3);
        const QdSquares captures =
            qd_pawn_reach(side, qd_only(from)) & board->sides[qd_opponent(side)];
        QdSquares targets = keep_safe(listing, from, captures | (steps & (wanted | last_rank)));
        while (targets != 0) {
            const int to = qd_take_first(&targets);
            if (!(last_rank & qd_only(to)))
                add(listing, QD_PAWN, from, to, QD_PAWN);
            else
                for (QdChessKind kind = QD_QUEEN; kind > QD_PAWN; kind--)
                    add(listing, QD_PAWN, from, to, kind);
        }
    }

    if (board->en_passant != 0) {
        const int to = qd_first_of(board->en_passant);
        for (QdSquares takers = qd_chess_en_passant_takers(board, to); takers != 0;)
            add(listing, QD_PAWN, qd_take_first(&takers), to, QD_PAWN);
    }
}

static void
list_piece_moves(const Listing *listing, QdSquares wanted)
{
    for (QdChessKind kind = QD_KNIGHT; kind <= QD_QUEEN; kind++) {
        for (QdSquares pieces = qd_chess_pieces(listing->board, listing->side, kind);
             pieces != 0;) {
            const int from = qd_take_first(&pieces);
            const QdSquares reach = qd_chess_reach(kind, from, listing->occupied);
            for (QdSquares targets = keep_safe(listing, from, reach & wanted); targets != 0;)
                add(listing, kind, from, qd_take_first(&targets), QD_PAWN);
        }
    }
}

static bool
may_castle(const Listing *listing, QdWing wing)
{
    const QdChessBoard *board = listing->board;
    const int rook = qd_chess_corner(listing->side, wing);
    return (board->castling & qd_only(rook)) && !board->head.forced &&
           !(qd_squares_between(listing->king, rook) & listing->occupied) &&
           !qd_chess_checkers(board, listing->side, listing->king + (wing == QD_KINGSIDE ? 1 : -1));
}

static void
list_king_moves(const Listing *listing, QdSquares wanted)
{
    QdSquares targets = qd_king_reach(listing->king);
    for (QdWing wing = QD_KINGSIDE; wing <= QD_QUEENSIDE; wing++) {
        if (may_castle(listing, wing))
            targets |= qd_only(qd_chess_castled_king(listing->side, wing));
    }
    for (targets &= wanted; targets != 0;) {
        const int to = qd_take_first(&targets);
        if (!qd_chess_checkers(listing->board, listing->side, to))
            add(listing, QD_KING, listing->king, to, QD_PAWN);
    }
}

static void
list_moves(const QdChessBoard *board, QdSquares wanted, QdCandidates *list)
{
    const QdSide side = board->head.side;
    Listing listing = {board, list, side, qd_chess_king(board, side),
                       .occupied = qd_chess_occupied(board)};
    listing.pinned = find_pinned(&listing);
    listing.remedies = find_remedies(&listing);

    list->count = 0;
    list_pawn_moves(&listing, wanted);
    list_piece_moves(&listing, wanted);
    list_king_moves(&listing, wanted);
}

void
qd_chess_list(const QdChessBoard *board, QdCandidates *list)
{
    list_moves(board, ~board->sides[board->head.side], list);
}

void
qd_chess_list_loud(const QdChessBoard *board, QdCandidates *list)
{
    list_moves(board, board->sides[qd_opponent(board->head.side)], list);
}
