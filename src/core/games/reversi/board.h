/* Reversi's board as two sets of squares, and the arithmetic of a move. Bit n stands for place n:
 * a1 is 0, h1 is 7 and h8 is 63. */
#pragma once

#include "games/bits.h"

#include <stdbool.h>

enum {
    QD_REVERSI_SQUARES = 64
};

#define QD_REVERSI_CORNERS UINT64_C(0x8100000000000081)
#define QD_REVERSI_FILE_A UINT64_C(0x0101010101010101)
#define QD_REVERSI_FILE_H (QD_REVERSI_FILE_A << 7)
#define QD_REVERSI_SIDES (QD_REVERSI_FILE_A | QD_REVERSI_FILE_H)
#define QD_REVERSI_ENDS UINT64_C(0xFF000000000000FF)

typedef struct {
    QdBits own; /* the discs of the side to move */
    QdBits other;
} QdReversiBoard;

static inline QdBits
qd_reversi_empty(QdReversiBoard board)
{
    return ~(board.own | board.other);
}

static inline QdReversiBoard
qd_reversi_pass(QdReversiBoard board)
{
    return (QdReversiBoard){board.other, board.own};
}

/* The squares, and all that touch them. */
static inline QdBits
qd_reversi_spread(QdBits squares)
{
    squares |= (squares & ~QD_REVERSI_FILE_H) << 1 | (squares & ~QD_REVERSI_FILE_A) >> 1;
    return squares | squares << 8 | squares >> 8;
}

/* The squares just past each run of `between` that starts beside one of `own`, both ways along a
 * line. A run has at most six discs, and the last four are added in pairs. */
static inline QdBits
qd_reversi_past_runs(QdBits own, QdBits between, int step)
{
    const QdBits pairs = between & between << step;
    QdBits up = between & own << step;
    QdBits down = between & own >> step;
    up |= between & up << step;
    down |= between & down >> step;
    for (int i = 0; i < 2; i++) {
        up |= pairs & up << 2 * step;
        down |= pairs >> step & down >> 2 * step;
    }
    return up << step | down >> step;
}

/* The squares on which the side to move may play. */
static inline QdBits
qd_reversi_moves(QdReversiBoard board)
{
    /* Leaving out the sides keeps a run from wrapping round the board. */
    const QdBits inner = board.other & ~QD_REVERSI_SIDES;
    return qd_reversi_empty(board) &
           (qd_reversi_past_runs(board.own, inner, 1) | qd_reversi_past_runs(board.own, inner, 7) |
            qd_reversi_past_runs(board.own, inner, 9) |
            qd_reversi_past_runs(board.own, board.other, 8));
}

/* What is outflanked along a ray towards the high bits, and along one towards the low bits. Each
 * ray ends at its nearest square that is not in `between`, which must hold one of `own`. */
static inline QdBits
qd_reversi_outflanked(QdBits own, QdBits between, QdBits up, QdBits down)
{
    const QdBits up_stops = up & ~between;
    const QdBits up_end = up_stops & -up_stops & own;
    const QdBits down_end = qd_bit(63 - __builtin_clzll((down & ~between) | 1)) & down & own;
    return (up & (up_end - (up_end != 0))) | (down & -(down_end << 1));
}

/* The discs that a move on an empty square turns over: none if it is illegal. */
static inline QdBits
qd_reversi_flips(QdReversiBoard board, int place)
{
    /* The rays are those from a1 and from h8, moved to the place. */
    const QdBits inner = board.other & ~QD_REVERSI_SIDES;
    const int back = 63 - place;
    return qd_reversi_outflanked(board.own, inner, UINT64_C(0xFE) << place,
                                 UINT64_C(0x7F00000000000000) >> back) |
           qd_reversi_outflanked(board.own, inner, UINT64_C(0x0002040810204080) << place,
                                 UINT64_C(0x0102040810204000) >> back) |
           qd_reversi_outflanked(board.own, inner, UINT64_C(0x8040201008040200) << place,
                                 UINT64_C(0x0040201008040201) >> back) |
           qd_reversi_outflanked(board.own, board.other, UINT64_C(0x0101010101010100) << place,
                                 UINT64_C(0x0080808080808080) >> back);
}

static inline QdReversiBoard
qd_reversi_turn_over(QdReversiBoard board, int place, QdBits flips)
{
    return (QdReversiBoard){board.other ^ flips, board.own | flips | qd_bit(place)};
}

static inline QdReversiBoard
qd_reversi_play(QdReversiBoard board, int place)
{
    return qd_reversi_turn_over(board, place, qd_reversi_flips(board, place));
}

static inline bool
qd_reversi_is_over(QdReversiBoard board)
{
    return qd_reversi_moves(board) == 0 && qd_reversi_moves(qd_reversi_pass(board)) == 0;
}

/* The lead of the side to move in a finished game. Empty squares count for the winner. */
static inline int
qd_reversi_final_lead(QdReversiBoard board)
{
    const int own = qd_count_bits(board.own);
    const int other = qd_count_bits(board.other);
    return own > other   ? QD_REVERSI_SQUARES - 2 * other
           : own < other ? 2 * own - QD_REVERSI_SQUARES
                         : 0;
}

/* Those of one side's `discs` that can never be turned over, though not always all of them. */
QdBits qd_reversi_stable(QdBits discs, QdBits empty);

uint64_t qd_reversi_hash(QdReversiBoard board);
