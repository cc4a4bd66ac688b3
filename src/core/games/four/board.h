/* The board of Four in a Row as two sets of cells. Each column has seven bits, from the bottom up.
 * The seventh is always clear, so that no line runs on from one column into the next. */
#pragma once

#include "games/bits.h"

#include <stdbool.h>

enum {
    QD_FOUR_COLUMNS = 7,
    QD_FOUR_ROWS = 6,
    QD_FOUR_CELLS = QD_FOUR_COLUMNS * QD_FOUR_ROWS,
    QD_FOUR_STRIDE = QD_FOUR_ROWS + 1
};

#define QD_FOUR_BOTTOM UINT64_C(0x40810204081)
#define QD_FOUR_BOARD (QD_FOUR_BOTTOM * 0x3F)
#define QD_FOUR_ODD_ROWS (QD_FOUR_BOTTOM * 0x15) /* the first, third and fifth from the bottom */

typedef struct {
    QdBits own; /* the discs of the side to move */
    QdBits other;
} QdFourBoard;

static inline QdBits
qd_four_column(int column)
{
    return UINT64_C(0x3F) << column * QD_FOUR_STRIDE;
}

static inline int
qd_four_column_of(QdBits cell)
{
    return qd_lowest_bit(cell) / QD_FOUR_STRIDE;
}

static inline QdBits
qd_four_empty(QdFourBoard board)
{
    return QD_FOUR_BOARD ^ board.own ^ board.other;
}

static inline int
qd_four_count_discs(QdFourBoard board)
{
    return qd_count_bits(board.own | board.other);
}

/* The cells in which a disc would land. */
static inline QdBits
qd_four_landings(QdFourBoard board)
{
    return ((board.own | board.other) + QD_FOUR_BOTTOM) & QD_FOUR_BOARD;
}

static inline QdFourBoard
qd_four_play(QdFourBoard board, QdBits cell)
{
    return (QdFourBoard){board.other, board.own | cell};
}

/* A number of 49 bits that no other board has, and that is never 0. */
static inline uint64_t
qd_four_key(QdFourBoard board)
{
    return board.own + (board.own | board.other) + QD_FOUR_BOTTOM;
}

/* From a cell to the next in each direction: up, falling, across and rising. */
static const int qd_four_steps[] = {1, QD_FOUR_STRIDE - 1, QD_FOUR_STRIDE, QD_FOUR_STRIDE + 1};

/* The first cell of each four in one direction. */
static inline QdBits
qd_four_starts(QdBits cells, int step)
{
    const QdBits pairs = cells & cells >> step;
    return pairs & pairs >> 2 * step;
}

/* All the cells that are part of a four. */
static inline QdBits
qd_four_lines(QdBits cells)
{
    QdBits lines = 0;
    for (int way = 0; way < 4; way++) {
        const int step = qd_four_steps[way];
        const QdBits starts = qd_four_starts(cells, step);
        const QdBits halves = starts | starts << step;
        lines |= halves | halves << 2 * step;
    }
    return lines;
}

static inline bool
qd_four_has_line(QdBits cells)
{
    QdBits starts = 0;
    for (int way = 0; way < 4; way++)
        starts |= qd_four_starts(cells, qd_four_steps[way]);
    return starts != 0;
}

/* The `empty` cells that would give these discs a four, whether or not they can be reached yet. */
static inline QdBits
qd_four_threats(QdBits discs, QdBits empty)
{
    QdBits threats = discs << 1 & discs << 2 & discs << 3;
    for (int way = 1; way < 4; way++) {
        const int step = qd_four_steps[way];
        threats |= discs << step & discs << 2 * step & (discs << 3 * step | discs >> step);
        threats |= discs >> step & discs >> 2 * step & (discs >> 3 * step | discs << step);
    }
    return threats & empty;
}
