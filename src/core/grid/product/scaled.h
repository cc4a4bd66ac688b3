/* A factor of a product with its fractions cleared: each line (a row of the left factor, a column
 * of the right) is multiplied by a common multiple of its denominators. */
#pragma once

#include "grid/grid.h"

#include <gmp.h>

#define QD_BITS_A_DIGIT 3.321928094887363

/* How long a factor's numbers usually are, in bits. Each is a root mean square, because work grows
 * faster than length. */
typedef struct {
    double cell;    /* once it is scaled */
    double longest; /* cell of a line */
    double scale;
    double places; /* in digits: the most that a line has after the decimal point */
} QdLengths;

typedef struct {
    const QdGrid *grid;
    bool by_columns;
    size_t n_lines;
    size_t length;     /* of a line */
    mpz_t *scales;     /* one for each line; NULL where every cell is a plain integer */
    size_t most_bits;  /* of any scaled cell */
    double line_bits;  /* over all lines: the sum of its longest cell's bits and its scale's */
    double total_bits; /* of all scaled cells and scales */
    QdLengths usual;
    int64_t *words; /* the scaled cells in reading order, once made */
} QdScaled;

/* Works out the scales and the sizes, but holds no scaled cell yet, so that the caller can refuse
 * work that is too large. Every cell must be a number or a boolean. */
bool qd_scaled_init(QdScaled *scaled, const QdGrid *grid, bool by_columns,
                    const QdProgress *progress, QdError *error);
void qd_scaled_clear(QdScaled *scaled);

/* The scaled cells in reading order. Needs `most_bits` below 64. */
const int64_t *qd_scaled_words(QdScaled *scaled, QdError *error);

/* Leaves one scaled cell in the numerator of `value`. */
void qd_scaled_get(const QdScaled *scaled, size_t line, size_t position, mpq_t value);

bool qd_fail_product_too_large(QdError *error);
