/* The limits that docs/grid-files.md states. */
#pragma once

enum {
    QD_MAX_INPUT_MIB = 512,
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
    QD_MAX_CELLS = 20000, /* so that the fuzzer meets the limit, and spends no time below it */
#else
    QD_MAX_CELLS = 50000000,
#endif
    QD_MAX_SIDE = 7071, /* of the largest square within QD_MAX_CELLS */
    QD_MAX_GRIDS = 100000,
    QD_MAX_SHEETS = 10000,
    QD_MAX_DIGITS = 4096,
    QD_MAX_EXPONENT = 4096,
    QD_MAX_BRACKETS = 32,
    QD_MAX_PRODUCT_DIGITS = 1000000000,
    QD_MAX_FAULTS = 1000,
};

#define QD_MAX_INPUT_BYTES ((size_t)QD_MAX_INPUT_MIB << 20)
