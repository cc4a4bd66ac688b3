/* An estimate of a product's work, in nanoseconds of a desktop processor.
 *
 * A product of ordinary numbers is slow only if its files are large, and is never refused. But six
 * characters can spell a number of 4,000 digits, and a row of small fractions can need a common
 * denominator as long. So the limit is on the work that the numbers' length adds. */
#include "grid/product/cost.h"

#include "base/error.h"

#include <math.h>

enum {
    MOST_ADDED_SECONDS = 10,
    ORDINARY_DIGITS = 60 /* holds any printed double between 1e-20 and 1e20, once it is scaled */
};

/* The steps of the work, as multiples of one multiplication of numbers of the same length. They
 * were fitted to timings of GMP 6.2. */
#define READING_A_CELL 1.5
#define WRITING_A_CELL 2.5
#define CANCELLING_A_FRACTION 12.0

/* Finding a decimal's places takes a pass over its denominator for each of them. */
#define PASS_OVER_A_WORD 2.0

static double
words(double bits)
{
    return bits / 64 + 1;
}

/* The shorter number counts for less than its length, thanks to Karatsuba's and Toom's methods. */
static double
multiplying(double bits, double other_bits)
{
    return words(QD_MAX(bits, other_bits)) * pow(words(QD_MIN(bits, other_bits)), 0.75);
}

static double
reading(const QdLengths *lengths)
{
    const double bits = lengths->cell + lengths->scale;
    return READING_A_CELL * multiplying(bits, bits);
}

static double
storing(const QdLengths *left, const QdLengths *right)
{
    const double numerator = left->longest + right->longest;
    const double denominator = left->scale + right->scale;
    const double longer = QD_MAX(numerator, denominator);
    return CANCELLING_A_FRACTION * multiplying(numerator, denominator) +
           PASS_OVER_A_WORD * (left->places + right->places) * words(denominator) +
           WRITING_A_CELL * multiplying(longer, longer);
}

typedef struct {
    double rows;
    double inner;
    double columns;
} Shape;

static double
seconds(Shape shape, const QdLengths *left, const QdLengths *right)
{
    return 1e-9 * (shape.inner * (shape.rows * reading(left) + shape.columns * reading(right)) +
                   shape.rows * shape.columns *
                       (shape.inner * multiplying(left->cell, right->cell) + storing(left, right)));
}

bool
qd_check_product_cost(const QdScaled *left, const QdScaled *right, QdError *error)
{
    const double bits = ORDINARY_DIGITS * QD_BITS_A_DIGIT;
    const QdLengths ordinary = {bits, bits, bits, ORDINARY_DIGITS};
    const Shape shape = {(double)left->n_lines, (double)left->length, (double)right->n_lines};
    if (seconds(shape, &left->usual, &right->usual) <=
        seconds(shape, &ordinary, &ordinary) + MOST_ADDED_SECONDS)
        return true;

    const double longest =
        QD_MAX(left->usual.longest + right->usual.longest, left->usual.scale + right->usual.scale);
    return qd_fail(
        error, QD_ERROR_LIMIT,
        _("the product is too much work: its exact sums would pass the limit on time, with numbers of about %.0f digits (use shorter numbers or smaller matrices)"),
        longest / QD_BITS_A_DIGIT);
}
