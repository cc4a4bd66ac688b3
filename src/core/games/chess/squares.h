/* Sets of squares as 64 bits, and the squares that each piece reaches. A square is a place, so
 * a8 is 0 and h1 is 63, and White moves towards the low bits. */
#pragma once

#include "games/move.h"

typedef uint64_t QdSquares;

#define QD_FILE_A ((QdSquares)0x0101010101010101U)
#define QD_FILE_H (QD_FILE_A << 7)
#define QD_LIGHT_SQUARES ((QdSquares)0xAA55AA55AA55AA55U)
#define QD_ALL_SQUARES (~(QdSquares)0)

static inline QdSquares
qd_only(int square)
{
    return (QdSquares)1 << (square & 63);
}

/* Of a set that is not empty. */
static inline int
qd_first_of(QdSquares set)
{
    return __builtin_ctzll(set);
}

static inline int
qd_take_first(QdSquares *set)
{
    const int square = qd_first_of(*set);
    *set &= *set - 1;
    return square;
}

static inline bool
qd_has_several(QdSquares set)
{
    return (set & (set - 1)) != 0;
}

/* Written out, because the builtin is a call into a library on plain x86-64. */
static inline int
qd_size_of(QdSquares set)
{
    set -= set >> 1 & 0x5555555555555555U;
    set = (set & 0x3333333333333333U) + (set >> 2 & 0x3333333333333333U);
    return (int)(((set + (set >> 4)) & 0x0F0F0F0F0F0F0F0FU) * QD_FILE_A >> 56);
}

static inline int
qd_file_of(int square)
{
    return square & 7;
}

/* From 0, as `side` counts them from its own end of the board. */
static inline int
qd_rank_of(QdSide side, int square)
{
    return side == QD_FIRST ? 7 - (square >> 3) : square >> 3;
}

static inline int
qd_square_at(QdSide side, int file, int rank)
{
    return 8 * (side == QD_FIRST ? 7 - rank : rank) + file;
}

static inline QdSquares
qd_file_through(int square)
{
    return QD_FILE_A << qd_file_of(square);
}

static inline QdSquares
qd_rank_through(int square)
{
    return (QdSquares)0xFF << (square & 56);
}

static inline QdSquares
qd_whole_rank(QdSide side, int rank)
{
    return qd_rank_through(qd_square_at(side, 0, rank));
}

/* What a pawn's step adds to its square. */
static inline int
qd_pawn_step(QdSide side)
{
    return side == QD_FIRST ? -8 : 8;
}

static inline QdSquares
qd_ahead_of(QdSide side, QdSquares set)
{
    return side == QD_FIRST ? set >> 8 : set << 8;
}

static inline QdSquares
qd_beside(QdSquares set)
{
    return (set & ~QD_FILE_A) >> 1 | (set & ~QD_FILE_H) << 1;
}

static inline QdSquares
qd_pawn_reach(QdSide side, QdSquares pawns)
{
    return qd_beside(qd_ahead_of(side, pawns));
}

/* What a piece sees along a line depends on the six inner squares of it. A multiplication gathers
 * those into the top bits, which makes them an index. */
typedef struct {
    QdSquares knight[64];
    QdSquares king[64];
    QdSquares lines[64][5];   /* through each square: two diagonals, file, rank, and nothing */
    QdSquares across[8][64];  /* the whole files seen from each file, along a rank or a diagonal */
    QdSquares upright[8][64]; /* the squares of the first file seen from each row */
    uint8_t gaps[64][64];
    uint8_t ways[64][64]; /* which of its lines leads from one square to another */
} QdSquareTables;

/* Filled in before main() starts, and only read from then on. */
extern QdSquareTables qd_square_tables;

static inline int
qd_index_across(QdSquares obstacles)
{
    return (int)(obstacles * (QD_FILE_A << 1) >> 58);
}

static inline int
qd_index_upright(QdSquares obstacles)
{
    return (int)((obstacles & QD_FILE_A) * 0x0080402010080400U >> 58);
}

static inline QdSquares
qd_knight_reach(int square)
{
    return qd_square_tables.knight[square];
}

static inline QdSquares
qd_king_reach(int square)
{
    return qd_square_tables.king[square];
}

static inline QdSquares
qd_slide_along(QdSquares line, int square, QdSquares occupied)
{
    return line & qd_square_tables.across[qd_file_of(square)][qd_index_across(line & occupied)];
}

static inline QdSquares
qd_bishop_reach(int square, QdSquares occupied)
{
    return qd_slide_along(qd_square_tables.lines[square][0], square, occupied) |
           qd_slide_along(qd_square_tables.lines[square][1], square, occupied);
}

static inline QdSquares
qd_rook_reach(int square, QdSquares occupied)
{
    const int file = qd_file_of(square);
    return qd_square_tables.upright[square >> 3][qd_index_upright(occupied >> file)] << file |
           qd_slide_along(qd_rank_through(square), square, occupied);
}

/* The whole line on which both lie, or nothing. */
static inline QdSquares
qd_line_through(int a, int b)
{
    return qd_square_tables.lines[a][qd_square_tables.ways[a][b]];
}

static inline QdSquares
qd_squares_between(int a, int b)
{
    return qd_line_through(a, b) & ((qd_only(a) - 1) ^ (qd_only(b) - 1)) & ~qd_only(QD_MIN(a, b));
}

enum {
    QD_N_GAPS = 32
};

/* How two squares lie: four times the longer way between them, plus the shorter way up to 3. */
static inline int
qd_gap_between(int a, int b)
{
    return qd_square_tables.gaps[a][b];
}

/* In a king's moves. */
static inline int
qd_distance(int a, int b)
{
    return qd_gap_between(a, b) >> 2;
}

static inline QdSquares
qd_colour_of(int square)
{
    return qd_only(square) & QD_LIGHT_SQUARES ? QD_LIGHT_SQUARES : ~QD_LIGHT_SQUARES;
}

/* From 0 on the edge to 3, for a file or a rank. */
static inline int
qd_inwardness(int line)
{
    return QD_MIN(line, 7 - line);
}
