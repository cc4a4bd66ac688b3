/* The product: exact on every path, and refused with a reason where there is none. */
#include "grid/product/product.h"

#include "grid/product/claim.h"
#include "grid/product/narrow.h"
#include "support.h"

#include <gmp.h>

typedef struct {
    const char *why;
    const char *left;
    const char *right;
    const char *product; /* or "!" and part of the reason */
} Product;

static const Product products[] = {
    {"rectangles", "1 2 3\n4 5 6", "7 8\n9 10\n11 12", "58,64; 139,154"},
    {"decimals do not round", "0.1", "0.2", "0.02"},
    {"fractions cancel", "1/3 1/6", "2\n2", "1"},
    {"nothing wraps", "9223372036854775807 9223372036854775807", "2\n2", "36893488147419103228"},
    {"the lowest word", "-4611686018427387904", "2", "-9223372036854775808"},
    {"the lowest integer in a cell, less one", "-4611686018427387904 1", "1\n-1",
     "-4611686018427387905"},
    {"the longest decimal in a cell, and more", "9999999999999999.9 0.01", "1\n1",
     "9999999999999999.91"},
    {"the widest that are narrow", "-32767 -32767", "255\n255", "-16711170"},
    {"too wide for 16 bits", "32768 1", "1\n1", "32769"},
    {"tiny times huge", "1e-4000 0", "25e3999\n1/3", "2.5"},
    {"decimals among fractions", "0.125 1/3 0", "8\n0.3\n1e-30", "1.1"},
    {"booleans count as 0 and 1", "[[True, False]]", "5\n7", "5"},
    {"shapes that do not fit", "1 2", "1 2", "!1×2 cannot be multiplied by 1×2"},
    {"a ragged factor", "[[1, 2], [3]]", "1\n2", "!in the first matrix, row 2"},
    {"an empty factor", "1", "[]", "!in the second matrix, the grid is empty"},
    {"text", "1,2\n3,x", "1\n2", "!row 2, column 2"},
    {"a hole", "1,2\n3,4", "1,2\n,4", "!empty"},
};

static void
test_product(gconstpointer data)
{
    const Product *row = data;
    QdError error = {0};
    g_autoptr(QdGrid) left = grid_of(row->left);
    g_autoptr(QdGrid) right = grid_of(row->right);
    g_autoptr(QdGrid) product = qd_multiply(left, right, NULL, &error);
    if (row->product[0] == '!') {
        g_assert_cmpint(error.code, ==, QD_ERROR_IMPOSSIBLE);
        assert_contains(error.message, row->product + 1);
    } else {
        g_autofree char *written = write_grid(product);
        g_assert_cmpstr(written, ==, row->product);
    }
}

static QdGrid *
random_factor(int rows, int columns, mpq_t *values, QdRandom *random)
{
    /* These lengths lie on both sides of what doubles and 128 bits can hold. */
    static const int lengths[] = {1, 7, 8, 9, 18, 19, 40};
    static const int denominators[] = {1, 1, 4, 21};
    const int digits = lengths[qd_random_between(random, 0, G_N_ELEMENTS(lengths) - 1)];
    const int denominator =
        denominators[qd_random_between(random, 0, G_N_ELEMENTS(denominators) - 1)];
    QdGrid *grid = qd_grid_new(rows, columns, NULL);

    for (int i = 0; i < rows * columns; i++) {
        g_autoptr(GString) text = g_string_new(qd_random_between(random, 0, 3) == 0 ? "-" : "");
        for (int digit = 0; digit < digits; digit++)
            g_string_append_c(text, (char)qd_random_between(random, '0', '9'));
        g_string_append_printf(text, "/%d", qd_random_between(random, 1, denominator));
        mpq_set_str(values[i], text->str, 10);
        mpq_canonicalize(values[i]);
        g_assert_true(qd_grid_set(grid, (QdCoord){i / columns, i % columns}, text->str, NULL));
    }
    return grid;
}

static void
test_against_rationals(void)
{
    enum {
        MOST = 5 * 5
    };
    QdRandom random = {.state = 2};
    mpq_t numbers[2 * MOST + 2];
    mpq_t *sum = &numbers[MOST + MOST];
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        mpq_init(numbers[i]);

    for (int trial = 0; trial < 1500; trial++) {
        const int rows = qd_random_between(&random, 1, 5);
        const int inner = qd_random_between(&random, 1, 5);
        const int columns = qd_random_between(&random, 1, 5);
        g_autoptr(QdGrid) left = random_factor(rows, inner, numbers, &random);
        g_autoptr(QdGrid) right = random_factor(inner, columns, numbers + MOST, &random);
        g_autoptr(QdGrid) product = qd_multiply(left, right, NULL, NULL);

        for (int i = 0; i < rows * columns; i++) {
            const QdCoord cell = {i / columns, i % columns};
            mpq_set_ui(sum[0], 0, 1);
            for (int k = 0; k < inner; k++) {
                mpq_mul(sum[1], numbers[cell.row * inner + k],
                        numbers[MOST + k * columns + cell.column]);
                mpq_add(sum[0], sum[0], sum[1]);
            }
            const QdCell computed = qd_grid_at(product, cell);
            g_autofree char *expected = mpq_get_str(NULL, 10, sum[0]);
            g_assert_true(qd_grid_set(product, cell, expected, NULL));
            g_assert_cmpint(qd_grid_at(product, cell), ==, computed);
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        mpq_clear(numbers[i]);
}

typedef struct {
    const char *why;
    bool (*multiply)(const QdFactors *, QdIsa, int64_t *, const QdProgress *, QdError *);
    size_t rows;
    size_t inner;
    size_t columns;
    int64_t left; /* the largest magnitudes */
    int64_t right;
    bool all_largest;
} Kernel;

/* The sizes lie past every edge of a tile, a band and a panel. */
static const Kernel kernels[] = {
    {"doubles", qd_multiply_small, 133, 259, 29, 1 << 21, 1 << 21, false},
    {"16 bits", qd_multiply_narrow, 7, 259, 1043, 4095, 2047, false},
    {"16 bits, with sums at the edge of 32", qd_multiply_narrow, 5, 513, 17, 32767, 255, true},
};

static void
test_kernel(gconstpointer data)
{
    const Kernel *row = data;
    const size_t inner = row->inner;
    const size_t columns = row->columns;
    g_autofree int64_t *values = g_new(int64_t, (row->rows + columns) * inner);
    for (size_t i = 0; i < (row->rows + columns) * inner; i++) {
        const int64_t most = i < row->rows * inner ? row->left : row->right;
        values[i] = row->all_largest ? most : (int64_t)qd_mix(i) % (most + 1);
    }
    const QdFactors factors = {values, values + row->rows * inner, row->rows, inner, columns};

    for (QdIsa isa = QD_ISA_PORTABLE; isa <= qd_best_isa(); isa++) {
        g_autofree int64_t *product = g_new0(int64_t, row->rows * columns);
        g_assert_true(row->multiply(&factors, isa, product, NULL, NULL));
        for (size_t i = 0; i < row->rows * columns; i++) {
            int64_t sum = 0;
            for (size_t k = 0; k < inner; k++)
                sum += factors.left[i / columns * inner + k] *
                       factors.right[k * columns + i % columns];
            g_assert_cmpint(product[i], ==, sum);
        }
    }
}

static void
test_limits(void)
{
    QdError error = {0};
    g_autoptr(QdGrid) tall = qd_grid_new_filled(8000, 1, 1, NULL);
    g_autoptr(QdGrid) wide = qd_grid_new_filled(1, 8000, 1, NULL);
    g_assert_null(qd_multiply(tall, wide, NULL, &error));
    assert_contains(error.message, "50 million");

    g_autoptr(QdGrid) huge = qd_grid_new(1000, 1, NULL);
    g_autoptr(QdGrid) ones = qd_grid_new_filled(1, 1000, 1, NULL);
    for (int row = 0; row < 1000; row++)
        qd_grid_set(huge, (QdCoord){row, 0}, "1e4000", NULL);
    g_assert_null(qd_multiply(huge, ones, NULL, &error));
    assert_contains(error.message, "gigabyte");
    g_assert_null(qd_multiply(wide, tall, &cancelling, &error));
    g_assert_cmpint(error.code, ==, QD_ERROR_CANCELLED);
}

typedef struct {
    const char *why;
    const char *before; /* a number that differs from cell to cell */
    const char *after;
    int size;
    bool refused;
} Cost;

static const Cost costs[] = {
    {"huge exponents", "", "e4090", 300, true},
    {"tiny exponents", "", "e-4096", 150, true},
    {"many denominators", "1/", "", 300, true},
    {"a few huge numbers", "", "e4090", 10, false},
    {"a few tiny numbers", "", "e-4096", 4, false},
    {"a few denominators", "1/", "", 30, false},
    {"printed doubles", "0.12345678901", "e-7", 100, false},
};

static void
test_cost(gconstpointer data)
{
    const Cost *row = data;
    g_autoptr(QdGrid) grid = qd_grid_new(row->size, row->size, NULL);
    for (int i = 0; i < row->size * row->size; i++) {
        g_autofree char *text = g_strdup_printf("%s%d%s", row->before, 100001 + 2 * i, row->after);
        g_assert_true(qd_grid_set(grid, (QdCoord){i / row->size, i % row->size}, text, NULL));
    }
    QdError error = {0};
    g_autoptr(QdGrid) product = qd_multiply(grid, grid, NULL, &error);
    g_assert_cmpint(error.code, ==, row->refused ? QD_ERROR_LIMIT : QD_ERROR_NONE);
}

typedef struct {
    const char *why;
    const char *left; /* is multiplied by the 1×1 matrix of 1 */
    const char *claim;
    const char *tolerance;
    const char *code;
} Claim;

static const Claim claims[] = {
    {"another spelling", "0.5", "1/2", "0", "right-product"},
    {"rounding needs a tolerance", "0.3", "0.30000000000000004", "0", "wrong-product"},
    {"on the bound", "-200", "-200.2", "1e-3", "right-product"},
    {"past the bound by less than a double sees", "-200", "-200.20000000000000000001", "1e-3",
     "wrong-product"},
    {"relative to the true value", "100", "111", "0.1", "wrong-product"},
    {"small values get no more room", "1e-20", "2e-20", "1e-9", "wrong-product"},
    {"zero must be zero", "0", "1e-30", "1e-9", "wrong-product"},
    {"beyond the range of doubles", "1e400", "1.0001e400", "1/1000", "right-product"},
    {"text is never near", "1", "x", "1000", "wrong-product"},
    {"Python's None", "1 2", "None\n", "0", "no-product"},
    {"JSON's null, from Windows", "1 2", "\xEF\xBB\xBFnull\r\n", "0", "no-product"},
    {"None with a name", "1 2", "result = None;", "0", "no-product"},
    {"None after a complaint", "1 2", "These cannot be multiplied\nNone\n", "0", "no-product"},
    {"in words", "1 2", "No product.", "0", "no-product"},
    {"None for a product", "1", "None", "0", "product-exists"},
    {"a matrix for no product", "1 2", "1 2", "0", "product-does-not-exist"},
    {"a matrix of None", "1 2", "[[None]]", "0", "product-does-not-exist"},
    {"None after a printed matrix", "1 2", "[[1, 2], [3, 4]]\nNone\n", "0",
     "product-does-not-exist"},
};

static void
test_claim(gconstpointer data)
{
    const Claim *row = data;
    g_autoptr(QdGrid) left = grid_of(row->left);
    g_autoptr(QdGrid) one = grid_of("1");
    g_autoptr(QdGrid) claimed = NULL;
    QdAnswerKey key;
    QdClaimMarking marking;
    qd_answer_key_init(&key);
    g_assert_true(qd_answer_key_set_tolerance(&key, row->tolerance, NULL));
    g_assert_true(qd_answer_key_multiply(&key, left, one, NULL, NULL));
    g_assert_true(qd_read_claim(qd_span(row->claim), NULL, &claimed, NULL, NULL));
    g_assert_true(qd_mark_claim(&key, claimed, &marking, NULL));
    g_assert_cmpstr(marking.code, ==, row->code);
    g_assert_cmpint(marking.right, ==,
                    qd_span_is_any(qd_span(row->code), "right-product no-product"));
    qd_answer_key_clear(&key);
}

static void
test_working(void)
{
    g_autoptr(QdGrid) left = grid_of("1 -2");
    g_autoptr(QdGrid) right = grid_of("1/3\n4");
    g_autoptr(QdGrid) product = qd_multiply(left, right, NULL, NULL);
    g_autofree char *working = qd_explain_product(left, right, product, (QdCoord){0, 0});
    g_assert_cmpstr(working, ==, "1\u00A0×\u00A0(1/3) + (-2)\u00A0×\u00A04 = -23/3");
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_ROWS("/product", products, test_product);
    ADD_ROWS("/product/cost", costs, test_cost);
    ADD_ROWS("/product/claim", claims, test_claim);
    g_test_add_func("/product/against-rationals", test_against_rationals);
    ADD_ROWS("/product/kernel", kernels, test_kernel);
    g_test_add_func("/product/limits", test_limits);
    g_test_add_func("/product/working", test_working);
    return g_test_run();
}
