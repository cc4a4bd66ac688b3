/* Counting and completing queens, and making tours and Latin squares. */
#include "grid/check/finding.h"
#include "puzzles/queens/count.h"
#include "puzzles/queens/position.h"
#include "support.h"

/* The plain search that every path is tested against. */
static uint64_t
count_plainly(QdPosition *position, int row) /* NOLINT(misc-no-recursion) */
{
    for (int i = 0; i < position->count; i++) {
        if (position->queens[i].row == row)
            return count_plainly(position, row + 1);
    }
    uint64_t count = row == position->size;
    for (int column = 0; row < position->size && column < position->size; column++) {
        int i = 0;
        while (i < position->count && position->queens[i].column != column &&
               abs(position->queens[i].column - column) != abs(position->queens[i].row - row))
            i++;
        if (i < position->count)
            continue;
        position->queens[position->count++] = (QdCoord){row, column};
        count += count_plainly(position, row + 1);
        position->count--;
    }
    return count;
}

static uint64_t
count_quickly(const QdPosition *position, int part, int n_parts, int threads, QdIsa isa)
{
    uint64_t count = 0;
    const QdCountRequest request = {
        position->size, position->queens, position->count, part, n_parts, threads, isa};
    g_assert_true(qd_count_solutions(&request, &count, NULL, NULL));
    return count;
}

static void
test_published_counts(void)
{
    /* OEIS A000170. */
    static const uint64_t published[] = {1,   0,   0,    2,     10,    4,      40,     92,
                                         352, 724, 2680, 14200, 73712, 365596, 2279184};
    for (int size = 1; size <= (int)G_N_ELEMENTS(published); size++) {
        for (QdIsa isa = QD_ISA_PORTABLE; isa <= qd_best_isa(); isa++)
            g_assert_cmpuint(count_quickly(&(QdPosition){.size = size}, 1, 1, 1 + size % 3, isa),
                             ==, published[size - 1]);
    }
    g_assert_cmpuint(count_quickly(&(QdPosition){.size = 16}, 1, 1, 2, qd_best_isa()), ==,
                     14772512);
    g_assert_cmpuint(count_quickly(&(QdPosition){.size = 17}, 1, 1, 2, qd_best_isa()), ==,
                     95815104);
}

static void
test_parts(void)
{
    static const int divisions[] = {2, 7, 64};
    QdPosition position = {.size = 13};
    for (size_t i = 0; i < G_N_ELEMENTS(divisions); i++) {
        uint64_t sum = 0;
        for (int part = 1; part <= divisions[i]; part++) {
            const uint64_t count = count_quickly(&position, part, divisions[i], 1, qd_best_isa());
            g_assert_cmpuint(count, ==,
                             count_quickly(&position, part, divisions[i], 3, QD_ISA_PORTABLE));
            g_assert_cmpfloat_with_epsilon((double)count * divisions[i] / 73712, 1, 0.35);
            sum += count;
        }
        g_assert_cmpuint(sum, ==, 73712);
    }
}

/* Queens that do not attack each other: as many of `wanted` as chance finds room for. */
static void
place_at_random(QdPosition *position, int wanted, QdRandom *random)
{
    for (int tries = 0; tries < 5000 && position->count < wanted; tries++) {
        const QdCoord square = {qd_random_between(random, 0, position->size - 1),
                                qd_random_between(random, 0, position->size - 1)};
        if (!qd_position_has(position, square) && qd_position_attackers(position, square) == 0)
            qd_position_toggle(position, square);
    }
}

static void
assert_solves(int size, const int *columns, const QdCoord *given, int n_given)
{
    g_autofree bool *taken = g_new0(bool, 5 * (size_t)size);
    for (int row = 0; row < size; row++) {
        const int lines[] = {columns[row], size + row + columns[row],
                             4 * size + row - columns[row]};
        g_assert_true(columns[row] >= 0 && columns[row] < size);
        for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
            g_assert_false(taken[lines[i]]);
            taken[lines[i]] = true;
        }
    }
    for (int i = 0; i < n_given; i++)
        g_assert_cmpint(columns[given[i].row], ==, given[i].column);
}

static void
test_random_positions(void)
{
    QdRandom random = {.state = 7};
    int solvable = 0;
    for (int trial = 0; trial < 1500; trial++) {
        QdPosition position = {.size = qd_random_between(&random, 1, 32)};
        const int missing = qd_random_between(&random, 0,
                                              position.size < 12   ? 7
                                              : position.size < 24 ? 10
                                                                   : 12);
        place_at_random(&position, position.size - missing, &random);
        const uint64_t expected = count_plainly(&position, 0);

        for (QdIsa isa = QD_ISA_PORTABLE; isa <= qd_best_isa(); isa++)
            g_assert_cmpuint(count_quickly(&position, 1, 2, 1, isa) +
                                 count_quickly(&position, 2, 2, 1, isa),
                             ==, expected);
        QdError error = {0};
        int columns[32];
        g_assert_cmpint(
            qd_queens_solve(position.size, position.queens, position.count, columns, NULL, &error),
            ==, expected > 0);
        if (expected > 0)
            assert_solves(position.size, columns, position.queens, position.count);
        else
            g_assert_cmpint(error.code, ==, QD_ERROR_IMPOSSIBLE);
        solvable += expected > 0;
    }
    g_assert_true(solvable > 200 && solvable < 1300);
}

static void
test_large_boards(void)
{
    const QdCoord given[] = {{0, 0}, {500, 3}, {999, 998}, {0, 5}};
    QdError error = {0};
    g_autofree int *columns = g_new(int, 200000);
    g_assert_true(qd_queens_solve(200000, NULL, 0, columns, NULL, NULL));
    assert_solves(200000, columns, NULL, 0);
    g_assert_true(qd_queens_solve(1000, given, 3, columns, NULL, NULL));
    assert_solves(1000, columns, given, 3);
    g_assert_false(qd_queens_solve(1000, given, 4, columns, NULL, &error));
    assert_contains(error.message, "A1000 and F1000 share a row");
}

static void
test_refusals(void)
{
    QdError error = {0};
    uint64_t count = 1;
    int columns[8];
    g_assert_false(qd_queens_count(27, NULL, 0, 1, 1, 2, &count, &cancelling, &error));
    g_assert_cmpint(error.code, ==, QD_ERROR_CANCELLED);
    g_assert_false(qd_queens_count(22, NULL, 0, 1, 1, 2, &count, &cancelling, &error));
    g_assert_false(qd_queens_solve(8, NULL, 0, columns, &cancelling, &error));
    g_assert_cmpint(error.code, ==, QD_ERROR_CANCELLED);
    g_assert_false(qd_queens_count(28, NULL, 0, 1, 1, 1, &count, NULL, &error));
    g_assert_cmpint(error.code, ==, QD_ERROR_LIMIT);
    g_assert_false(qd_queens_count(8, NULL, 0, 3, 2, 1, &count, NULL, NULL));
    g_assert_true(qd_queens_count(8, (QdCoord[]){{0, 0}, {0, 0}}, 2, 1, 1, 1, &count, NULL, NULL));
    g_assert_cmpuint(count, ==, 0);
}

static void
assert_tour(int size, QdCoord start, bool closed, QdRandom *random)
{
    QdError error = {0};
    const bool exists = (size == 1 || size > 4) &&
                        (size % 2 == 0 || (!closed && (start.row + start.column) % 2 == 0));
    g_autoptr(QdGrid) tour = qd_make_tour(size, start, closed, random, NULL, &error);
    g_assert_cmpint(error.code, ==, exists ? QD_ERROR_NONE : QD_ERROR_IMPOSSIBLE);
    if (!exists)
        return;

    g_autoptr(QdFinding) finding = NULL;
    g_assert_cmpint(qd_is_knights_tour(tour, 0, &finding, NULL, NULL), ==, QD_YES);
    g_assert_cmpint(qd_grid_at(tour, start), ==, 1);
    if (closed)
        g_assert_cmpstr(qd_finding_code(finding), ==, "closed-tour");
}

static void
test_tours(void)
{
    QdRandom random = {.state = 8};
    for (int size = 1; size <= 20; size++) {
        for (int i = 0; i < 2 * size * size; i++)
            assert_tour(size, (QdCoord){i / 2 / size, i / 2 % size}, i % 2, &random);
    }
    for (int size = 21; size <= 400; size += 1 + size / 40) {
        const int row = qd_random_between(&random, 0, size - 1);
        assert_tour(size, (QdCoord){row, size - 1 - row}, false, &random);
    }
}

static void
test_latin_squares(void)
{
    /* There are 576 Latin squares of order 4 (OEIS A002860), and each can come out. */
    QdRandom random = {.state = 9};
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int trial = 0; trial < 20000; trial++) {
        g_autoptr(QdGrid) square =
            qd_random_latin_square(trial < 60 ? trial + 1 : 4, &random, NULL);
        g_assert_cmpint(qd_is_latin_square(square, NULL, NULL, NULL), ==, QD_YES);
        if (trial >= 60)
            g_hash_table_add(seen, write_grid(square));
    }
    g_assert_cmpuint(g_hash_table_size(seen), ==, 576);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/solving/published-counts", test_published_counts);
    g_test_add_func("/solving/parts", test_parts);
    g_test_add_func("/solving/random-positions", test_random_positions);
    g_test_add_func("/solving/large-boards", test_large_boards);
    g_test_add_func("/solving/refusals", test_refusals);
    g_test_add_func("/solving/tours", test_tours);
    g_test_add_func("/solving/latin-squares", test_latin_squares);
    return g_test_run();
}
