/* Sets of squares of the field. */
#pragma once

#include "games/bits.h"
#include "games/stratego/position.h"

/* A bit for each square. */
typedef QdUint128 QdSquares;

static inline QdSquares
qd_squares_only(int square)
{
    return (QdSquares)1 << square;
}

/* The set must not be empty. */
static inline int
qd_squares_take(QdSquares *squares)
{
    const QdBits low = (QdBits)*squares;
    const int square = low != 0 ? qd_lowest_bit(low) : 64 + qd_lowest_bit((QdBits)(*squares >> 64));
    *squares &= *squares - 1;
    return square;
}

/* Every square that is next to one of `squares`, lakes apart. */
static inline QdSquares
qd_squares_around(QdSquares squares)
{
    const QdSquares field = qd_squares_only(QD_FIELD_SQUARES) - 1;
    const QdSquares first_column = field / (qd_squares_only(QD_FIELD_SIZE) - 1);
    const QdSquares lakes = (QdSquares)(0xCC << QD_FIELD_SIZE | 0xCC) << QD_ARMY_SQUARES;
    return ((squares << 1 & ~first_column) | (squares & ~first_column) >> 1 |
            squares << QD_FIELD_SIZE | squares >> QD_FIELD_SIZE) &
           field & ~lakes;
}
