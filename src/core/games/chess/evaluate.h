/* What a position is worth, in hundredths of a pawn. A network of one layer looks at the men on
 * their squares, once from each side. */
#pragma once

#include "base/cpu.h"
#include "games/chess/board.h"

/* The first two units are linear: their sums are the worth on a full board and on a bare one. The
 * hidden ones are not, and so can learn that a weak king matters only beside attackers. */
enum {
    QD_EARLY,
    QD_LATE,
    QD_N_LINEAR_UNITS,
    QD_N_UNITS = 256,
    QD_UNIT_CEILING = 1023, /* a hidden unit gives the square of its sum, from 0 up to this, */
    QD_UNIT_DIVISOR = 1024, /* divided by this */
    QD_OUTPUT_DIVISOR = 1024,
    QD_N_INPUTS = 2 * QD_NO_PIECE * 64
};

/* A change here needs new weights: see docs/games/chess.md. */
typedef struct {
    /* What each hidden unit is worth, early and late, to the side that moves and then to the one
     * that waits. The linear units' places hold 0. */
    _Alignas(64) int16_t outputs[2 * QD_N_LINEAR_UNITS][QD_N_UNITS];
    int16_t weights[QD_N_INPUTS][QD_N_UNITS]; /* what each input adds to the units */
} QdChessKnowledge;

/* Those that Quadrille comes with. */
extern const QdChessKnowledge qd_chess_knowledge;

/* A man on a square is one input. This is its number as White sees it. */
static inline int
qd_input_of(QdSide side, QdChessKind kind, int square)
{
    return (2 * (int)kind + (int)side) * 64 + square;
}

static inline int
qd_chess_input_on(const QdChessBoard *board, int square)
{
    return qd_input_of(qd_chess_side_on(board, square), qd_chess_kind_on(board, square), square);
}

/* Each side sees itself as White, with its king on the king's side. This is what turns the number
 * of an input into that view, by exclusive or. */
static inline int
qd_view_from(QdSide side, int king)
{
    return (side == QD_FIRST ? 0 : 64 | 56) | (qd_file_of(king) < QD_KING_FILE ? 7 : 0);
}

/* A board, and what its inputs add up to for each side. */
typedef struct {
    _Alignas(64) int16_t sums[2][QD_N_UNITS];
    QdChessBoard board;
} QdChessTally;

/* One position of a search is much like the last, so only the difference is added up. This starts
 * as {0}, and holds for one set of weights. */
typedef struct {
    QdChessTally latest[2][2]; /* by the wing of each king, on which the views depend */
} QdChessTallies;

/* For the side to move. */
int qd_chess_evaluate(const QdChessBoard *board, const QdChessKnowledge *knowledge, QdIsa isa,
                      QdChessTallies *tallies);
