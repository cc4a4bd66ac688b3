/* A pattern of squares is read as a number in base 3. The patterns are laid out from a1, and the
 * board is turned under them, so that all four sides share their weights. */
#include "games/reversi/patterns.h"

/* Where each kind of feature starts. */
enum {
    EIGHT_SQUARES = 6561,
    RANKS = 0,                               /* four of them, from the edge to the middle */
    BLOCKS = RANKS + 4 * EIGHT_SQUARES,      /* a1 to d2 */
    CORNERS = BLOCKS + EIGHT_SQUARES,        /* a1 to c3 */
    DIAGONALS = CORNERS + 3 * EIGHT_SQUARES, /* of eight, seven, six and five squares */
    OWN_MOVES = DIAGONALS + EIGHT_SQUARES + 2187 + 729 + 243,
    OTHER_MOVES = OWN_MOVES + QD_REVERSI_SQUARES,
    EMPTY_SQUARES = OTHER_MOVES + QD_REVERSI_SQUARES
};

_Static_assert(EMPTY_SQUARES + QD_REVERSI_SQUARES == QD_REVERSI_N_FEATURES,
               "the count of features is out of date");

#define DIGITS_2(n) (n), (n) + 1, (n) + 3, (n) + 4
#define DIGITS_4(n) DIGITS_2(n), DIGITS_2((n) + 9), DIGITS_2((n) + 27), DIGITS_2((n) + 36)
#define DIGITS_6(n) DIGITS_4(n), DIGITS_4((n) + 81), DIGITS_4((n) + 243), DIGITS_4((n) + 324)
#define DIGITS_8(n) DIGITS_6(n), DIGITS_6((n) + 729), DIGITS_6((n) + 2187), DIGITS_6((n) + 2916)

/* Nine bits, read as digits in base 3. */
static const uint16_t ternary[] = {DIGITS_8(0), DIGITS_8(EIGHT_SQUARES)};

static inline uint16_t
feature(int first, QdBits own, QdBits other)
{
    return (uint16_t)(first + ternary[own] + 2 * ternary[other]);
}

static inline QdBits
block(QdBits discs)
{
    return (discs & 0xF) | (discs >> 4 & 0xF0);
}

static inline QdBits
corner(QdBits discs)
{
    return (discs & 07) | (discs >> 5 & 070) | (discs >> 10 & 0700);
}

/* The one that starts on the a file in `row`. The product adds all the rows into the last. */
static inline QdBits
diagonal(QdBits discs, int row)
{
    return (discs >> 8 * row & 0x8040201008040201U) * QD_REVERSI_FILE_A >> 56;
}

static inline QdBits
swap_bits(QdBits bits, QdBits lower, int distance)
{
    const QdBits differing = (bits ^ bits >> distance) & lower;
    return bits ^ differing ^ differing << distance;
}

/* Swaps the off-diagonal quarters of the board, then of each quarter, then of each of those. */
static inline QdBits
reflect(QdBits discs)
{
    discs = swap_bits(discs, 0x00000000F0F0F0F0U, 28);
    discs = swap_bits(discs, 0x0000CCCC0000CCCCU, 14);
    return swap_bits(discs, 0x00AA00AA00AA00AAU, 7);
}

QdReversiBoard
qd_reversi_reflect(QdReversiBoard board)
{
    return (QdReversiBoard){reflect(board.own), reflect(board.other)};
}

void
qd_reversi_find_features(QdReversiBoard board, QdBits moves, uint16_t found[QD_REVERSI_N_FOUND])
{
    const QdBits replies = qd_reversi_moves(qd_reversi_pass(board));
    *found++ = (uint16_t)(OWN_MOVES + qd_count_bits(moves));
    *found++ = (uint16_t)(OTHER_MOVES + qd_count_bits(replies));
    *found++ = (uint16_t)(EMPTY_SQUARES + qd_count_bits(qd_reversi_empty(board)) % 64);

    for (int turn = 0; turn < 4; turn++) {
        const QdReversiBoard image = {reflect(board.own), reflect(board.other)};
        for (int row = 0, first = DIAGONALS, size = EIGHT_SQUARES; row < 4; row++) {
            *found++ = feature(RANKS + row * EIGHT_SQUARES, board.own >> 8 * row & 0xFF,
                               board.other >> 8 * row & 0xFF);
            *found++ = feature(first, diagonal(board.own, row), diagonal(board.other, row));
            first += size;
            size /= 3;
        }
        *found++ = feature(BLOCKS, block(board.own), block(board.other));
        *found++ = feature(BLOCKS, block(image.own), block(image.other));
        *found++ = feature(CORNERS, corner(board.own), corner(board.other));

        /* A reflection and a flip make a quarter turn. */
        board = (QdReversiBoard){__builtin_bswap64(image.own), __builtin_bswap64(image.other)};
    }
}
