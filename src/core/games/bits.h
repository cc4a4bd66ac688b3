/* Sets of squares or cells as the bits of one word. */
#pragma once

#include <stdint.h>

typedef uint64_t QdBits;

static inline QdBits
qd_bit(int index)
{
    return UINT64_C(1) << index;
}

/* The set must not be empty. */
static inline int
qd_lowest_bit(QdBits bits)
{
    return __builtin_ctzll(bits);
}

/* The compiler's own count is a library call on processors that may lack the instruction. */
static inline int
qd_count_bits(QdBits bits)
{
    bits -= bits >> 1 & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FU;
    return (int)(bits * 0x0101010101010101U >> 56);
}
