/* A chess position and its legal moves, which the rules and the computer player share. */
#pragma once

#include "games/chess/squares.h"
#include "games/search/search.h"

typedef enum {
    QD_PAWN,
    QD_KNIGHT,
    QD_BISHOP,
    QD_ROOK,
    QD_QUEEN,
    QD_KING,
    QD_NO_PIECE,
} QdChessKind;

typedef enum {
    QD_KINGSIDE,
    QD_QUEENSIDE,
} QdWing;

enum {
    QD_KING_FILE = 4,
    QD_CHESS_MAX_COUNT = 30000 /* both of a FEN's counters stop here */
};

/* `head.forced` is check. A board always has one king a side, and no pawn on an end rank. */
typedef struct {
    QdSearchHead head;
    QdSquares sides[2];
    QdSquares kinds[QD_NO_PIECE];
    QdSquares castling;   /* the rooks that still may */
    QdSquares en_passant; /* where a pawn can legally take so */
} QdChessBoard;

static inline QdSquares
qd_chess_pieces(const QdChessBoard *board, QdSide side, QdChessKind kind)
{
    return board->sides[side] & board->kinds[kind];
}

static inline QdSquares
qd_chess_occupied(const QdChessBoard *board)
{
    return board->sides[QD_FIRST] | board->sides[QD_SECOND];
}

static inline int
qd_chess_king(const QdChessBoard *board, QdSide side)
{
    return qd_first_of(qd_chess_pieces(board, side, QD_KING));
}

/* Put together from its three bits, since a search through the kinds would branch. */
static inline QdChessKind
qd_chess_kind_on(const QdChessBoard *board, int square)
{
    const QdSquares *kinds = board->kinds;
    const QdSquares empty = ~qd_chess_occupied(board);
    return (QdChessKind)(((kinds[QD_KNIGHT] | kinds[QD_ROOK] | kinds[QD_KING]) >> square & 1) +
                         ((kinds[QD_BISHOP] | kinds[QD_ROOK] | empty) >> square & 1) * 2 +
                         ((kinds[QD_QUEEN] | kinds[QD_KING] | empty) >> square & 1) * 4);
}

/* The first kind whose set holds any of `men`, or QD_KING. It is found without a branch. */
static inline QdChessKind
qd_chess_least_kind(const QdSquares sets[QD_KING], QdSquares men)
{
    QdSquares so_far = 0;
    int kind = QD_KING;
    for (int i = 0; i < QD_KING; i++) {
        so_far |= sets[i];
        kind -= (so_far & men) != 0;
    }
    return (QdChessKind)kind;
}

/* In pawns, by the count that every beginner learns. */
static inline int
qd_chess_material(const QdChessBoard *board, QdSide side)
{
    static const int pawns_worth[] = {1, 3, 3, 5, 9};
    int total = 0;
    for (QdChessKind kind = QD_PAWN; kind < QD_KING; kind++)
        total += pawns_worth[kind] * qd_size_of(qd_chess_pieces(board, side, kind));
    return total;
}

/* Of a square that is occupied. */
static inline QdSide
qd_chess_side_on(const QdChessBoard *board, int square)
{
    return board->sides[QD_FIRST] & qd_only(square) ? QD_FIRST : QD_SECOND;
}

/* What any piece but a pawn attacks. */
static inline QdSquares
qd_chess_reach(QdChessKind kind, int square, QdSquares occupied)
{
    if (kind == QD_KNIGHT || kind == QD_KING)
        return kind == QD_KING ? qd_king_reach(square) : qd_knight_reach(square);
    return (kind != QD_ROOK ? qd_bishop_reach(square, occupied) : 0) |
           (kind != QD_BISHOP ? qd_rook_reach(square, occupied) : 0);
}

/* The bishops, rooks and queens of both sides that see `square` past all but `obstacles`. */
static inline QdSquares
qd_chess_sliders(const QdChessBoard *board, int square, QdSquares obstacles)
{
    const QdSquares *kinds = board->kinds;
    return (qd_bishop_reach(square, obstacles) & (kinds[QD_BISHOP] | kinds[QD_QUEEN])) |
           (qd_rook_reach(square, obstacles) & (kinds[QD_ROOK] | kinds[QD_QUEEN]));
}

/* The pieces of both sides that attack `square`, were only `occupied` on the board. */
static inline QdSquares
qd_chess_attackers(const QdChessBoard *board, int square, QdSquares occupied)
{
    const QdSquares *kinds = board->kinds;
    const QdSquares pawns = (qd_pawn_reach(QD_FIRST, qd_only(square)) & board->sides[QD_SECOND]) |
                            (qd_pawn_reach(QD_SECOND, qd_only(square)) & board->sides[QD_FIRST]);
    return occupied &
           ((pawns & kinds[QD_PAWN]) | (qd_knight_reach(square) & kinds[QD_KNIGHT]) |
            qd_chess_sliders(board, square, occupied) | (qd_king_reach(square) & kinds[QD_KING]));
}

/* The pieces that would check the king of `side` on `square`. */
static inline QdSquares
qd_chess_checkers(const QdChessBoard *board, QdSide side, int square)
{
    const QdSquares occupied = qd_chess_occupied(board) ^ qd_chess_pieces(board, side, QD_KING);
    return qd_chess_attackers(board, square, occupied) & board->sides[qd_opponent(side)];
}

static inline int
qd_chess_corner(QdSide side, QdWing wing)
{
    return qd_square_at(side, wing == QD_KINGSIDE ? 7 : 0, 0);
}

static inline int
qd_chess_castled_king(QdSide side, QdWing wing)
{
    return qd_square_at(side, wing == QD_KINGSIDE ? 6 : 2, 0);
}

/* A move is its two squares, the king's in castling, and what a pawn becomes or else QD_PAWN. */
static inline QdChessKind
qd_chess_promotion(QdSearchMove move)
{
    return (QdChessKind)qd_search_extra(move);
}

/* The wing that the move heads for. */
static inline QdWing
qd_chess_wing(QdSearchMove move)
{
    return qd_search_to(move) > qd_search_from(move) ? QD_KINGSIDE : QD_QUEENSIDE;
}

/* board.c */

/* Puts a piece on an empty square, or takes it off again. */
void qd_chess_toggle(QdChessBoard *board, QdSide side, QdChessKind kind, int square);

/* Completes a board once its pieces, side to move and castling are set. `skipped` is the square
 * that a pawn has just passed over, if any. */
void qd_chess_settle(QdChessBoard *board, QdSquares skipped);

void qd_chess_make(const QdChessBoard *board, QdSearchMove move, QdChessBoard *after);
void qd_chess_pass(const QdChessBoard *board, QdChessBoard *after);

bool qd_chess_is_castling(const QdChessBoard *board, QdSearchMove move);
QdSquares qd_chess_skipped(const QdChessBoard *board, QdSearchMove move);
QdChessKind qd_chess_victim(const QdChessBoard *board, QdSearchMove move);

/* The pawns that can legally take the one that has just passed over `skipped`. */
QdSquares qd_chess_en_passant_takers(const QdChessBoard *board, int skipped);

/* How many more knights, bishops, rooks or queens a side has than it started with. */
int qd_chess_surplus(const QdChessBoard *board, QdSide side, QdChessKind kind);

/* The fewest promotions that explain a side's pieces. */
int qd_chess_count_promoted(const QdChessBoard *board, QdSide side);

/* Whether the material on the board allows any mate by `side`, however helpful the defence. */
bool qd_chess_could_mate(const QdChessBoard *board, QdSide side);

/* generate.c */

/* Some legal moves of one man. */
typedef struct {
    QdSquares targets;
    int from;
    QdChessKind kind;
} QdChessRange;

typedef struct {
    int count;
    QdChessRange items[64];
} QdChessRanges;

/* With `loud_only`, just the captures and promotions. The other side attacks no square outside
 * `suspect`, so the king's steps need testing only there. */
void qd_chess_find_ranges(const QdChessBoard *board, bool loud_only, QdSquares suspect,
                          QdChessRanges *ranges);

/* Fills `list` afresh, and leaves every promise 0. */
void qd_chess_list(const QdChessBoard *board, QdCandidates *list);

/* candidates.c */

/* The moves with their promises and traits. With `loud_only` just the sound captures and the
 * promotions to a queen are kept, and all their squares count as attacked. */
void qd_chess_list_candidates(const QdChessBoard *board, bool loud_only, QdCandidates *list);

/* What a move wins if both sides go on taking on that square, the cheapest piece first, for as
 * long as it pays. The answer is held between `least` and `most`, and the closer those are the
 * sooner it is found. */
int qd_chess_weigh_exchange(const QdChessBoard *board, QdSearchMove move, int least, int most);

/* searched.c */

QdSearchGame qd_chess_for_search(void);
