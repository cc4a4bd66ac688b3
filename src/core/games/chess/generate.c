/* Listing the legal moves. Checks and pins are worked out first, so no move has to be tried. */
#include "games/chess/board.h"

typedef struct {
    const QdChessBoard *board;
    QdChessRange *end;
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

/* Writes without a branch, which the processor would often guess wrong. */
static void
add(Listing *listing, QdChessKind kind, int from, QdSquares targets)
{
    *listing->end = (QdChessRange){targets, from, kind};
    listing->end += targets != 0;
}

static void
list_pawn_moves(Listing *listing, QdSquares wanted)
{
    const QdChessBoard *board = listing->board;
    const QdSide side = listing->side;
    const QdSide other = qd_opponent(side);
    const QdSquares pawns = qd_chess_pieces(board, side, QD_PAWN);
    const QdSquares open = ~listing->occupied & (wanted | qd_whole_rank(side, 7));

    for (QdSquares rest =
             pawns & (qd_ahead_of(other, open) | qd_pawn_reach(other, board->sides[other]));
         rest != 0;) {
        const int from = qd_take_first(&rest);
        QdSquares steps = qd_ahead_of(side, qd_only(from)) & open;
        steps |= qd_ahead_of(side, steps) & open & qd_whole_rank(side, 3);
        const QdSquares captures = qd_pawn_reach(side, qd_only(from)) & board->sides[other];
        add(listing, QD_PAWN, from, keep_safe(listing, from, captures | steps));
    }

    if (board->en_passant != 0) {
        const int to = qd_first_of(board->en_passant);
        for (QdSquares takers = qd_chess_en_passant_takers(board, to); takers != 0;)
            add(listing, QD_PAWN, qd_take_first(&takers), board->en_passant);
    }
}

static void
list_piece_moves(Listing *listing, QdSquares wanted)
{
#pragma GCC unroll 4
    for (QdChessKind kind = QD_KNIGHT; kind <= QD_QUEEN; kind++) {
        for (QdSquares pieces = qd_chess_pieces(listing->board, listing->side, kind);
             pieces != 0;) {
            const int from = qd_take_first(&pieces);
            const QdSquares reach = qd_chess_reach(kind, from, listing->occupied);
            add(listing, kind, from, keep_safe(listing, from, reach & wanted));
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
list_king_moves(Listing *listing, QdSquares wanted, QdSquares suspect)
{
    QdSquares targets = qd_king_reach(listing->king);
    for (QdWing wing = QD_KINGSIDE; wing <= QD_QUEENSIDE; wing++) {
        if (may_castle(listing, wing))
            targets |= qd_only(qd_chess_castled_king(listing->side, wing));
    }
    targets &= wanted;

    /* A king in check hides the square behind it from the piece that checks. */
    for (QdSquares rest = listing->board->head.forced ? targets : targets & suspect; rest != 0;) {
        const int to = qd_take_first(&rest);
        if (qd_chess_checkers(listing->board, listing->side, to))
            targets ^= qd_only(to);
    }
    add(listing, QD_KING, listing->king, targets);
}

void
qd_chess_find_ranges(const QdChessBoard *board, bool loud_only, QdSquares suspect,
                     QdChessRanges *ranges)
{
    const QdSide side = board->head.side;
    Listing listing = {board, ranges->items, side, qd_chess_king(board, side),
                       .occupied = qd_chess_occupied(board)};
    listing.pinned = find_pinned(&listing);
    listing.remedies = find_remedies(&listing);

    const QdSquares wanted = loud_only ? board->sides[qd_opponent(side)] : ~board->sides[side];
    list_pawn_moves(&listing, wanted);
    list_piece_moves(&listing, wanted);
    list_king_moves(&listing, wanted, suspect);
    ranges->count = (int)(listing.end - ranges->items);
}

void
qd_chess_list(const QdChessBoard *board, QdCandidates *list)
{
    QdChessRanges ranges;
    qd_chess_find_ranges(board, false, QD_ALL_SQUARES, &ranges);
    list->count = 0;
    for (int i = 0; i < ranges.count; i++) {
        QdChessRange range = ranges.items[i];
        const bool promotes =
            range.kind == QD_PAWN && qd_rank_of(board->head.side, range.from) == 6;
        while (range.targets != 0) {
            const int to = qd_take_first(&range.targets);
            for (int kind = promotes ? QD_QUEEN : QD_PAWN; kind >= promotes; kind--)
                qd_candidates_add(list, qd_search_move(range.from, to, (uint32_t)kind), 0);
        }
    }
}
