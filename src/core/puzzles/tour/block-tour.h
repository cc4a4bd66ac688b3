/* Knight's tours of small rectangles, by search. */
#pragma once

#include "base/random.h"

enum {
    QD_MAX_BLOCK_SIDE = 11,
    QD_N_LEAPS = 8
};

/* Opposite leaps are four apart. */
extern const QdCoord qd_leaps[QD_N_LEAPS];

static inline QdCoord
qd_leap(QdCoord from, int direction)
{
    return (QdCoord){from.row + qd_leaps[direction].row, from.column + qd_leaps[direction].column};
}

typedef struct {
    int rows;
    int columns;
    QdCoord path[QD_MAX_BLOCK_SIDE * QD_MAX_BLOCK_SIDE];
} QdBlockTour;

/* Fills in the path for the size that `tour` has. The tour must exist: both sides at least 5, and
 * an even area if `closed`, or else a start of the corners' colour. */
void qd_find_block_tour(QdBlockTour *tour, QdCoord start, bool closed, QdRandom *random);
