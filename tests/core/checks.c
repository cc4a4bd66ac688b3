/* The checks: their findings, and their agreement with brute force; and the cells that they
 * compare. */
#include "grid/check/primality.h"
#include "grid/check/survey.h"
#include "grid/read/reader.h"
#include "support.h"

#include <gmp.h>

#define TOUR_5 "1 20 9 14 3\n10 15 2 19 24\n21 8 25 4 13\n16 11 6 23 18\n"

typedef struct {
    const char *why;
    const char *check;
    const char *file;
    const char *code;
    const char *cells; /* "row,column" each; NULL where they do not matter */
    const char *says;
} Verdict;

static const Verdict verdicts[] = {
    {"0, 1, negatives and fractions are not prime", "no-primes",
     "[[0, 1, -7], [2.5, 7/2, True], []]", "no-primes", "", ""},
    {"a whole number in disguise is prime", "no-primes", "4,14/2\n,0.2e1", "prime", "0,1 1,1",
     "7 at row 1, column 2"},
    {"the largest prime below 2^64", "no-primes", "18446744073709551557", "prime", "0,0", ""},
    {"strong pseudoprimes", "no-primes",
     "2007193456621 3825123056546413051 318665857834031151167461", "no-primes", "", ""},
    {"the empty grid has no primes", "no-primes", "[]", "no-primes", "", ""},
    {"1, 1.0 and True are equal", "no-duplicates", "[[1, 1.0], [True, '1']]", "duplicate",
     "0,0 0,1 1,0", ""},
    {"text compares exactly", "no-duplicates", "[['a', 'A'], ['a ', None, None]]", "no-duplicates",
     "", ""},
    {"2^53 and its successor differ", "no-duplicates", "9007199254740992 9007199254740993",
     "no-duplicates", "", ""},
    {"large numbers compare by value", "no-duplicates", "1e30 1000000000000000000000000000000.0",
     "duplicate", "0,0 0,1", ""},
    {"one cell is a Latin square", "latin", "1", "latin-square", "", "order 1"},
    {"symbols of any kind", "latin", "[[True, 'x'], ['x', 1]]", "latin-square", "", ""},
    {"the empty grid is no Latin square", "latin", "[]", "empty-grid", "", ""},
    {"a ragged grid names its row", "latin", "# note\n1,2,3\n2,3\n3,1,2", "ragged", "1,0 1,1",
     "row 2 has 2 cells instead of 3 (line 3)"},
    {"the stray symbol is the rare one", "latin", "7,2,3\n2,3,1\n3,1,2", "too-many-symbols", "0,0",
     "7 at row 1"},
    {"a repeat in a row", "latin", "1,1\n2,2", "repeat-in-row", "0,0 0,1 1,0 1,1",
     "1 appears twice in row 1"},
    {"case beyond ASCII", "latin", "Ä,B\nB,ä", "symbols-differ-in-case", "1,1", "only in case"},
    {"one cell is a tour", "knights-tour", "1", "open-tour", "", ""},
    {"a repeated step", "knights-tour", TOUR_5 "7 22 17 12 12", "repeated-step", "4,3 4,4",
     "5 is missing"},
    {"text in a tour", "knights-tour", TOUR_5 "7 22 17 l2 5", "not-a-step", "4,3", "“l2”"},
    {"a last square left at 0", "knights-tour",
     "1 20 9 14 3\n10 15 2 19 24\n21 8 0 4 13\n16 11 6 23 18\n7 22 17 12 5", "unfinished-tour",
     NULL, ""},
    {"a rectangle that is no tour either", "knights-tour", "1 2 3\n4 5 6", "not-square", "", "2×3"},
    {"a list that comes back", "knights-tour", "a1 b3 c1 b3 d4", "listed-twice", "1,1", ""},
    {"one queen is a solution", "queens", "[[True]]", "queens-solution", "", ""},
    {"no queen is none", "queens", "[[False]]", "too-few-queens", "0,0", "0 queens instead of 1"},
    {"a square listed twice", "queens", "b4 d3 a2 c1 c1", "listed-twice", "3,2", ""},
    {"a number among queens", "queens", "0 1 0\n0 0 2\n1 0 0", "not-a-mark", "1,2", ""},
    {"queens in a column", "queens", "Q..\n...\nQ..", "queens-share-column", "0,0 2,0", ""},
};

static void
test_verdict(gconstpointer data)
{
    const Verdict *verdict = data;
    g_autoptr(QdReading) reading = qd_read(verdict->file, strlen(verdict->file), NULL,
                                           qd_check_named(verdict->check)->expectation, NULL, NULL);
    g_autoptr(QdFinding) finding = NULL;
    const QdAnswer answer =
        qd_passes_check(qd_reading_grid(reading, 0), verdict->check, 0, &finding, NULL, NULL);
    g_assert_cmpint(answer, ==, qd_finding_passes(finding) ? QD_YES : QD_NO);
    g_autoptr(GString) cells = g_string_new(NULL);
    char reason[QD_REASON_SIZE];

    for (int i = 0; i < finding->n_cells; i++)
        g_string_append_printf(cells, "%s%d,%d", i > 0 ? " " : "", finding->cells[i].row,
                               finding->cells[i].column);
    qd_finding_describe(finding, reason);
    g_assert_cmpstr(qd_finding_code(finding), ==, verdict->code);
    if (verdict->cells != NULL)
        g_assert_cmpstr(cells->str, ==, verdict->cells);
    assert_contains(reason, verdict->says);
}

static void
test_descriptors(void)
{
    int count = 0;
    for (const QdCheck *check; (check = qd_check_at(count)) != NULL; count++) {
        const QdHeadlines *headlines = &check->headlines;
        g_assert_true(qd_check_named(check->name) == check);
        g_assert_true(check->title != NULL && check->find != NULL);
        g_assert_true(headlines->failed != NULL && headlines->unanswered != NULL &&
                      headlines->doubted != NULL);
        g_assert_true(check->is_puzzle == (headlines->attempted != NULL));
    }
    g_assert_cmpint(count, ==, qd_check_count());
}

static void
test_by_name(void)
{
    QdError error;
    g_autoptr(QdGrid) grid = grid_of("0");
    g_assert_cmpint(qd_passes_check(grid, "knights-tour", 0, NULL, NULL, NULL), ==, QD_NO);
    g_assert_cmpint(qd_passes_check(grid, "knights-tour", QD_TOUR_FROM_ZERO, NULL, NULL, NULL), ==,
                    QD_YES);

    QdFinding *finding = &(QdFinding){0};
    g_assert_cmpint(qd_passes_check(grid, "magic", 0, &finding, NULL, &error), ==, QD_UNANSWERED);
    g_assert_null(finding);
    g_assert_cmpint(error.code, ==, QD_ERROR_INVALID);
    assert_contains(error.message, "“magic”: choose from no-primes, no-duplicates, latin");
}

static void
test_text_among_primes(void)
{
    QdError error;
    g_autoptr(QdGrid) grid = grid_of("2,4\n6,1O");
    g_assert_cmpint(qd_has_no_primes(grid, NULL, NULL, &error), ==, QD_UNANSWERED);
    g_assert_cmpstr(error.message, ==,
                    "row 2, column 2: “1O” is not a number (letter O for zero?)");
    g_assert_true(error.cell.row == 1 && error.cell.column == 1);
}

static bool
twin_has_prime(int count, const int *values)
{
    for (int i = 0; i < count; i++) {
        int divisor = 2;
        while (divisor < values[i] && values[i] % divisor != 0)
            divisor++;
        if (divisor == values[i])
            return true;
    }
    return false;
}

static int
twin_count_duplicated(int count, const int *values)
{
    int duplicated = 0;
    for (int i = 0; i < count; i++) {
        int equal = 0;
        for (int j = 0; j < count; j++)
            equal += values[i] == values[j];
        duplicated += equal > 1;
    }
    return duplicated;
}

static bool
twin_is_latin(int n, const int *values)
{
    for (int i = 0; i < n * n; i++) {
        for (int line = 0; line < n; line++) {
            int along = 0;
            int down = 0;
            for (int k = 0; k < n; k++) {
                along += values[line * n + k] == values[i];
                down += values[k * n + line] == values[i];
            }
            if (along != 1 || down != 1)
                return false;
        }
    }
    return true;
}

static bool
twin_is_tour(int n, const int *values)
{
    for (int step = 1, last = -1; step <= n * n; step++) {
        int at = 0;
        while (at < n * n && values[at] != step)
            at++;
        if (at == n * n || (last >= 0 && abs(at / n - last / n) * abs(at % n - last % n) != 2))
            return false;
        last = at;
    }
    return true;
}

static bool
twin_is_solution(int n, const int *values)
{
    int queens = 0;
    for (int i = 0; i < n * n; i++) {
        queens += values[i];
        if (values[i] != 0 && values[i] != 1)
            return false;
        for (int j = 0; j < i && values[i] == 1; j++) {
            if (values[j] == 1 &&
                (i / n == j / n || i % n == j % n || abs(i / n - j / n) == abs(i % n - j % n)))
                return false;
        }
    }
    return queens == n;
}

/* A Latin square, a tour, a solution or noise; and then up to two slips. */
static void
make_near_miss(int n, int *values, QdRandom *random)
{
    const int kind = qd_random_between(random, 0, 3);
    const int spread = qd_random_between(random, 1, 3);
    int columns[8];
    g_autoptr(QdGrid) made = kind == 0 ? qd_random_latin_square(n, random, NULL)
                             : kind == 1
                                 ? qd_make_tour(n, (QdCoord){0, 0}, false, random, NULL, NULL)
                                 : NULL;
    const bool solved = kind == 2 && qd_queens_solve(n, NULL, 0, columns, NULL, NULL);

    for (int i = 0; i < n * n; i++)
        values[i] = made != NULL ? (int)made->cells[i] * (kind == 0 ? spread : 1)
                    : solved     ? columns[i / n] == i % n
                                 : qd_random_between(random, -3, 400) * spread;
    for (int slips = qd_random_between(random, 0, 2); slips > 0; slips--) {
        const int i = qd_random_between(random, 0, n * n - 1);
        const int j = qd_random_between(random, 0, n * n - 1);
        const int old = values[i];
        values[i] = values[j] + (spread == 3);
        values[j] = spread == 1 ? old : values[j];
    }
}

static void
test_against_twins(void)
{
    QdRandom random = {.state = 1};
    int passes[3] = {0}; /* Latin squares, tours and solutions */
    for (int trial = 0; trial < 4000; trial++) {
        const int n = qd_random_between(&random, 1, 8);
        int values[64] = {0};
        make_near_miss(n, values, &random);
        g_autoptr(QdGrid) grid = grid_of_integers(n, n, values);
        g_autoptr(QdFinding) duplicates = NULL;

        g_assert_cmpint(qd_has_no_primes(grid, NULL, NULL, NULL), ==,
                        !twin_has_prime(n * n, values));
        g_assert_cmpint(qd_has_duplicates(grid, &duplicates, NULL, NULL), ==,
                        twin_count_duplicated(n * n, values) > 0);
        g_assert_cmpint(duplicates->n_cells, ==, twin_count_duplicated(n * n, values));
        g_assert_cmpint(qd_is_latin_square(grid, NULL, NULL, NULL), ==, twin_is_latin(n, values));
        g_assert_cmpint(qd_is_knights_tour(grid, 0, NULL, NULL, NULL), ==, twin_is_tour(n, values));
        g_assert_cmpint(qd_is_queens_solution(grid, NULL, NULL, NULL), ==,
                        twin_is_solution(n, values));
        passes[0] += n > 1 && twin_is_latin(n, values);
        passes[1] += n > 1 && twin_is_tour(n, values);
        passes[2] += n > 1 && twin_is_solution(n, values);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(passes); i++)
        g_assert_cmpint(passes[i], >, 100);
}

static void
test_primality_against_gmp(void)
{
    /* The smallest strong pseudoprimes to the first bases (OEIS A014233), and numbers near 2^64. */
    static const uint64_t hard[] = {2047,
                                    1373653,
                                    25326001,
                                    3215031751,
                                    2152302898747,
                                    3474749660383,
                                    341550071728321,
                                    3825123056546413051,
                                    UINT64_MAX - 58,
                                    UINT64_MAX};
    mpz_t n;
    mpz_init(n);
    for (uint64_t batch = 0; batch < 600; batch++) {
        uint64_t numbers[QD_PRIME_BATCH];
        bool prime[QD_PRIME_BATCH];
        const size_t count = QD_PRIME_BATCH - batch % 11;
        for (size_t i = 0; i < count; i++)
            numbers[i] = batch < 100 ? batch * 240 + i
                         : i < G_N_ELEMENTS(hard)
                             ? hard[i]
                             : (qd_mix(batch << 8 | i) | 1) >> (batch % 2 * i % 50);
        qd_are_prime(numbers, count, prime);
        for (size_t i = 0; i < count; i++) {
            mpz_set_ui(n, numbers[i]);
            g_assert_cmpint(prime[i], ==, mpz_probab_prime_p(n, 25) > 0);
            g_assert_cmpint(prime[i], ==, qd_is_prime(numbers[i]));
        }
    }
    mpz_clear(n);
}

static void
test_large_duplicates(void)
{
    g_autoptr(QdGrid) grid = qd_grid_new(1500, 1000, NULL);
    for (size_t i = 0; i < grid->n_cells; i++)
        grid->cells[i] = (QdCell)(i * 1000003);
    g_assert_cmpint(qd_has_duplicates(grid, NULL, NULL, NULL), ==, QD_NO);

    g_autoptr(QdFinding) one_pair = NULL;
    grid->cells[grid->n_cells - 1] = grid->cells[7];
    g_assert_cmpint(qd_has_duplicates(grid, &one_pair, NULL, NULL), ==, QD_YES);
    g_assert_cmpint(one_pair->n_cells, ==, 2);

    g_autoptr(QdFinding) many = NULL;
    memcpy(grid->cells + grid->n_cells / 2, grid->cells, grid->n_cells / 2 * sizeof(QdCell));
    g_assert_cmpint(qd_has_duplicates(grid, &many, NULL, NULL), ==, QD_YES);
    g_assert_cmpint(many->n_cells, ==, QD_MAX_FAULTS);
}

typedef struct {
    const char *why;
    const char *file;
    const char *lead;
} Lead;

static const Lead leads[] = {
    {"a Latin square with a slip", "1 2 3\n2 3 1\n3 1 1", "latin"},
    {"a tour with a slip", TOUR_5 "7 22 17 5 12", "knights-tour"},
    {"queens under attack", "Q...\n.Q..\n...Q\n..Q.", "queens"},
    {"an unfinished tour among zeros", "1 0 0 0 0\n0 0 2 0 0\n0 0 0 0 3\n0 0 0 0 0\n0 0 0 4 0",
     "knights-tour"},
    {"an unfinished tour with a false step",
     "1 0 0 0 0\n0 0 2 0 0\n0 0 0 0 3\n0 0 0 0 0\n5 0 0 4 0", "knights-tour"},
    {"an unfinished tour among dots", "1 . . . .\n. . 2 . .\n. . . . 3\n. . . . .\n. . . . .",
     "knights-tour"},
    {"a tour of one move among -1", "0 -1 -1 -1\n-1 -1 1 -1\n-1 -1 -1 -1\n-1 -1 -1 -1",
     "knights-tour"},
    {"a few numbers among zeros", "1 0 0 0 0\n0 2 0 0 0\n0 0 3 0 0\n0 0 0 4 0\n0 0 0 0 0",
     "no-primes"},
    {"composites", "4 6 8\n9 10 12", "no-primes"},
    {"words", "ash,elm\nfir,oak", "no-duplicates"},
};

static void
test_lead(gconstpointer data)
{
    const Lead *lead = data;
    g_auto(QdReadings) all = {0};
    QdGrid *grids[QD_N_EXPECTATIONS];
    g_assert_true(qd_read_every_way(lead->file, strlen(lead->file), NULL, &all, NULL, NULL));
    for (int i = 0; i < QD_N_EXPECTATIONS; i++)
        grids[i] = all.readings[i]->grids[0];
    QdSurvey *survey = qd_survey_new(grids, all.errors, &(QdCheckOptions){0}, NULL, NULL);
    g_assert_cmpstr(survey->verdicts[0].check->name, ==, lead->lead);
    for (int i = 2; i < survey->count; i++)
        g_assert_true(survey->verdicts[i - 1].check->is_puzzle ||
                      !survey->verdicts[i].check->is_puzzle);
    qd_survey_free(survey);
}

typedef struct {
    const char *why;
    const char *check;
    const char *file;
    const char *option; /* that settles the verdict; NULL where there is one without */
    bool passes;        /* with that option set to yes */
} Doubt;

static const Doubt doubts[] = {
    {"primes beside an empty corner", "no-primes", ",2,3,5\n7,4,6,8\n11,9,10,12", "header", true},
    {"composites beside an empty corner", "no-primes", ",4,6\n8,9,10\n12,14,15", NULL, true},
    {"a prime in the body too", "no-primes", ",2,3\n7,4,5\n11,9,10", NULL, false},
    {"labels that count from 1", "no-primes", ",1,2\n1,4,6\n2,8,9", NULL, true},
    {"labels that count from 0", "no-primes", ",0,1,2\n0,4,6,8\n1,9,10,12", NULL, true},
    {"labels that count from 2", "no-primes", ",2,3\n2,4,6\n3,8,9", "header", true},
    {"only the header counts", "no-primes", ",0,1\n7,4,6\n11,8,9", "row-labels", true},
    {"numbers over named rows", "no-primes", ",2,3\na,4,6\nb,8,9", "header", true},
    {"an indented first row", "no-primes", "  7 3\n7 4 6\n5 8 9", "header", true},
    {"a duplicate beside an empty corner", "no-duplicates", ",4,7\n9,1,2\n8,3,4", "header", true},
    {"a Latin square inside a broken one", "latin", ",2,3\n3,1,2\n1,2,1", "header", true},
    {"a Latin square with named rows", "latin", ",10,20\na,1,2\nb,2,1", NULL, true},
    {"a title that may hold the first row", "no-primes", "Matrix: 7 11 13\n4 6 8\n9 10 12", "skip",
     true},
    {"a size line that may be a row", "no-primes", "3 2\n4 6\n8 9\n10 12", "skip", true},
    {"a size line that cannot be a row", "no-primes", "2 3\n4 6 8\n9 10 12", NULL, true},
    {"a short row over a complete square", "latin", "1 2\n1 2 3\n2 3 1\n3 1 2", "skip", true},
    {"a short row after a gap", "latin", "1 2 3\n2 3 1\n3 1 2\n\n1 2", "skip", true},
    {"a short row over a board of bits", "queens", "0 0 0\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
     "skip", true},
    {"rows that may be sparse entries", "latin", "rows=3\ncols=3\n(1,2,3)\n(2,3,1)\n(3,1,2)",
     "sparse", false},
};

/* The grid stays with the caller, who may want its doubt. */
static QdFinding *
check_text(const char *text, const char *check, const QdReadOptions *options, QdGrid **grid)
{
    g_autoptr(QdReading) reading =
        qd_read(text, strlen(text), options, qd_check_named(check)->expectation, NULL, NULL);
    *grid = qd_grid_share(qd_reading_grid(reading, 0));
    return qd_check(*grid, qd_check_named(check), &(QdCheckOptions){0}, NULL, NULL);
}

static void
test_doubt(gconstpointer data)
{
    const Doubt *row = data;
    QdReadOptions options = {0};
    if (row->option != NULL) {
        g_autoptr(QdGrid) guessed = NULL;
        g_autoptr(QdGrid) kept = NULL;
        g_assert_null(check_text(row->file, row->check, &options, &guessed));
        g_assert_cmpstr(guessed->doubt->option, ==, row->option);

        qd_read_options_set(&options, row->option, "no", NULL);
        g_autoptr(QdFinding) other = check_text(row->file, row->check, &options, &kept);
        g_assert_true(other == NULL ? kept->doubt == NULL
                                    : qd_finding_passes(other) != row->passes);
        qd_read_options_set(&options, row->option, "yes", NULL);
    }
    g_autoptr(QdGrid) grid = NULL;
    g_autoptr(QdFinding) finding = check_text(row->file, row->check, &options, &grid);
    g_assert_cmpint(qd_finding_passes(finding), ==, row->passes);
}

static void
test_program_on_verdict(void)
{
    char reason[QD_REASON_SIZE];
    g_autoptr(QdGrid) grid = NULL;
    g_autoptr(QdFinding) finding =
        check_text("def solve(n):\n    return [1, 3, 0, 2] # always\n", "queens", NULL, &grid);
    qd_finding_describe(finding, reason);
    assert_contains(reason, "4-queens puzzle (this file is a program");
    assert_contains(reason, "line 2, “return [1, 3, 0, 2]");
}

/* A board that stays a list must get the verdict of the same board in cells. */
static void
test_list_against_board(void)
{
    g_autoptr(QdRandom) random = qd_random_new(12, NULL);
    for (int round = 0; round < 2000; round++) {
        const int size = qd_random_between(random, 4, 6);
        g_autoptr(GString) text = g_string_new(NULL);
        for (int i = qd_random_between(random, 2, size); i > 0; i--)
            g_string_append_printf(text, "%c%d ", 'a' + qd_random_between(random, 0, size - 1),
                                   round % 2 == 0 ? i : qd_random_between(random, 1, size));
        g_autoptr(QdGrid) board = NULL;
        g_autoptr(QdGrid) list = NULL;
        g_autoptr(QdFinding) expected = check_text(text->str, "queens", NULL, &board);
        g_autoptr(QdFinding) found =
            check_text(text->str, "queens", &(QdReadOptions){.keeps_lists_from = 1}, &list);
        g_assert_cmpuint(list->n_cells, ==, 0);
        g_assert_cmpint(qd_grid_rows(list), ==, qd_grid_rows(board));
        g_assert_cmpstr(qd_finding_code(found), ==, qd_finding_code(expected));
        /* Of several squares that are listed twice, each names another first. */
        if (!board->has_repeat)
            g_assert_true(memcmp(found->cells, expected->cells, sizeof found->cells) == 0);
    }
}

static void
assert_refused(bool succeeded, QdError *error)
{
    g_assert_false(succeeded);
    g_assert_cmpint(error->code, ==, QD_ERROR_INVALID);
    assert_contains(error->message, "NULL");
    *error = (QdError){0};
}

static void
test_null_is_refused(void)
{
    QdError e = {0};
    QdCoord at = {1, 1};
    g_autoptr(QdGrid) grid = qd_neighbour_default_board(NULL);
    g_autoptr(QdRandom) random = qd_random_new(1, NULL);
    assert_refused(qd_grid_copy(NULL, &e) != NULL, &e);
    assert_refused(qd_grid_set(NULL, at, "1", &e), &e);
    assert_refused(qd_grid_set(grid, at, NULL, &e), &e);
    assert_refused(qd_grid_set_integer(NULL, at, 1, &e), &e);
    assert_refused(qd_grid_write(NULL, QD_FORMAT_CSV, NULL, NULL, &e), &e);
    assert_refused(qd_grid_write(grid, QD_FORMAT_CSV, NULL, NULL, &e), &e);
    assert_refused(qd_multiply(NULL, grid, NULL, &e) != NULL, &e);
    assert_refused(qd_multiply(grid, NULL, NULL, &e) != NULL, &e);
    assert_refused(qd_random_latin_square(3, NULL, &e) != NULL, &e);
    assert_refused(qd_read(NULL, 3, NULL, QD_EXPECT_ANYTHING, NULL, &e) != NULL, &e);
    assert_refused(qd_read_options_set(NULL, "header", "yes", &e), &e);
    assert_refused(qd_read_options_set(&(QdReadOptions){0}, "header", NULL, &e), &e);
    assert_refused(qd_has_no_primes(NULL, NULL, NULL, &e) != QD_UNANSWERED, &e);
    assert_refused(qd_has_duplicates(NULL, NULL, NULL, &e) != QD_UNANSWERED, &e);
    assert_refused(qd_is_latin_square(NULL, NULL, NULL, &e) != QD_UNANSWERED, &e);
    assert_refused(qd_is_knights_tour(NULL, 0, NULL, NULL, &e) != QD_UNANSWERED, &e);
    assert_refused(qd_is_queens_solution(NULL, NULL, NULL, &e) != QD_UNANSWERED, &e);
    assert_refused(qd_passes_check(NULL, "latin", 0, NULL, NULL, &e) != QD_UNANSWERED, &e);
    assert_refused(qd_passes_check(grid, NULL, 0, NULL, NULL, &e) != QD_UNANSWERED, &e);
    assert_refused(qd_square_parse(NULL, 8, &at, &e), &e);
    assert_refused(qd_make_tour(8, at, false, NULL, NULL, &e) != NULL, &e);
    assert_refused(qd_queens_solve(8, NULL, 1, (int[8]){0}, NULL, &e), &e);
    assert_refused(qd_queens_solve(8, NULL, 0, NULL, NULL, &e), &e);
    assert_refused(qd_queens_count(8, NULL, 0, 1, 1, 1, NULL, NULL, &e), &e);
    assert_refused(qd_neighbour_random_board(5, NULL, &e) != NULL, &e);
    assert_refused(qd_neighbour_format_board(NULL, &e) != NULL, &e);
    assert_refused(qd_find_highest(NULL, at, &at, &e), &e);
    assert_refused(qd_neighbour_game_new(NULL, 1, random, &e) != NULL, &e);
    assert_refused(qd_neighbour_game_new(grid, 1, NULL, &e) != NULL, &e);
    assert_refused(qd_neighbour_odds(NULL, 1, NULL, &(QdOdds){0}, &e), &e);
}

static void
test_null_is_empty(void)
{
    const QdCoord at = {0, 0};
    char reason[QD_REASON_SIZE] = "?";
    int count = 1;
    g_autofree char *text = qd_grid_get_text(NULL, at);
    g_assert_cmpstr(text, ==, "");
    g_assert_cmpint(qd_grid_rows(NULL) + qd_grid_columns(NULL) + qd_grid_row_length(NULL, 0), ==,
                    0);
    g_assert_cmpint(qd_grid_type(NULL, at), ==, QD_VALUE_EMPTY);
    g_assert_false(qd_grid_get_integer(NULL, at, &(int64_t){0}));
    g_assert_null(qd_grid_note(qd_reading_grid(NULL, 0), 0));
    g_assert_cmpstr(qd_finding_code(NULL), ==, "");
    g_assert_null(qd_finding_cells(NULL, &count));
    g_assert_cmpint(count, ==, 0);
    qd_finding_describe(NULL, reason);
    g_assert_cmpstr(reason, ==, "");
    g_assert_cmpint(qd_random_between(NULL, 3, 9), ==, 3);
    g_assert_false(qd_board_put(NULL, at, "Q"));
    g_assert_null(qd_board_get(NULL, at));
    g_assert_cmpint(qd_queen_moves(8, at, NULL), ==, 0);
    g_assert_false(qd_queens_collide(NULL, 2));
    g_assert_false(qd_neighbour_game_play(NULL, &(QdRound){0}));
    g_assert_cmpint(qd_neighbour_game_total(NULL) + qd_neighbour_game_target(NULL), ==, 0);
    g_assert_cmpint(qd_neighbour_game_outcome(NULL), ==, QD_OUTCOME_OPEN);
}

typedef struct {
    const char *why;
    const char *spellings[4]; /* of one value; the first is its plain form */
    const char *neighbour;    /* another value, which is nearly the same */
} Value;

static const Value values[] = {
    {"a short decimal", {"1.5", "1.50", "15e-1", "3/2"}, "0.15"},
    {"a negative decimal", {"-0.001", "-1E-3", "-.001", "−0.0010"}, "0.001"},
    {"zero has no sign or places", {"0", "-0", "-0.000", "0e-99"}, "1e-99"},
    {"a whole number with places", {"1200", "1200.00", "1.2e3", "120000e-2"}, "1200.001"},
    {"the most digits in a cell",
     {"9999999999999999.9", "9999999999999999.900", "99999999999999999e-1", "99999999999999999/10"},
     "-999999999999999.99"},
    {"the lowest decimal in a cell",
     {"-9999999999999999.9", "-9999999999999999.90", "-99999999999999999e-1",
      "-99999999999999999/10"},
     "9999999999999999.9"},
    {"one digit more",
     {"10000000000000000.1", "10000000000000000.10", "1.00000000000000001e16",
      "100000000000000001/10"},
     "10000000000000000.2"},
    {"the most places in a cell",
     {"0.00000099999999999999999", "9.9999999999999999e-7", "99999999999999999e-23",
      "999999999999999990e-24"},
     "99999999999999999e-24"},
    {"one place more", {"0.000000000000000000000001", "1e-24", "10e-25", "0.1e-23"}, "1e-23"},
    {"the lowest integer in a cell",
     {"-4611686018427387904", "-4611686018427387904.0", "-4.611686018427387904e18",
      "-9223372036854775808/2"},
     "-4611686018427387905"},
    {"one less",
     {"-4611686018427387905", "-4611686018427387905.0", "-4.611686018427387905e18",
      "-9223372036854775810/2"},
     "-4611686018427387906"},
    {"the highest integer in a cell",
     {"9223372036854775807", "09223372036854775807", "9.223372036854775807e18",
      "9223372036854775807.0"},
     "9223372036854775808"},
    {"an exponent that overflows a word",
     {"20000000000000000000", "2e19", "0.2e20", "20e18"},
     "1553255926290448384"},
    {"a word that fills eight bytes",
     {"abcdefgh", " abcdefgh ", "\"abcdefgh\"", "abcdefgh "},
     "abcdefghi"},
    {"a word past ASCII", {"Ωμέγα", " Ωμέγα", "\"Ωμέγα\"", "Ωμέγα "}, "Ωμεγα"},
    {"text that looks like a pooled number",
     {"1000000000000000000000", "1e21", "10e20", "1.0e21"},
     "'1e21"},
};

/* The end of a file is read the plain way, so blank lines after it bring the fast way in. */
static void
test_value(gconstpointer data)
{
    const Value *row = data;
    for (int padding = 0; padding <= 200; padding += 200) {
        g_autofree char *cells =
            g_strjoin(",", row->spellings[0], row->spellings[1], row->spellings[2],
                      row->spellings[3], row->neighbour, NULL);
        g_autofree char *blanks = g_strnfill((gsize)padding, '\n');
        g_autofree char *text = g_strconcat(cells, blanks, NULL);
        g_autoptr(QdGrid) grid = grid_of(text);
        g_assert_cmpuint(grid->n_cells, ==, 5);
        for (size_t i = 1; i < 5; i++)
            g_assert_cmpint(grid->cells[i] == grid->cells[0], ==, i < 4);
        g_autofree char *plain = qd_grid_get_text(grid, (QdCoord){0, 3});
        g_assert_cmpstr(plain, ==, row->spellings[0]);
    }
}

/* Enough of them that the pool is enlarged at one go, and loses its slots before the last. */
static void
test_many_words(void)
{
    enum {
        SIDE = 250
    };
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < SIDE * SIDE; i++)
        g_string_append_printf(text, "w%0*dx%c", i % 20, i, (i + 1) % SIDE == 0 ? '\n' : ',');
    g_autoptr(QdGrid) grid = grid_of(text->str);
    g_assert_cmpuint(grid->n_cells, ==, (size_t)SIDE * SIDE);
    g_assert_cmpint(qd_has_duplicates(grid, NULL, NULL, NULL), ==, QD_NO);
    g_assert_true(qd_grid_set(grid, (QdCoord){0, 0}, "w40000x", NULL));
    g_assert_cmpint(grid->cells[0], ==, grid->cells[40000]);
    g_assert_cmpint(qd_has_duplicates(grid, NULL, NULL, NULL), ==, QD_YES);
}

typedef struct {
    const char *why;
    const char *open;
    const char *cell; /* a format for its number */
    const char *between;
    const char *between_rows;
    const char *close;
} Layout;

static const Layout layouts[] = {
    {"letters", "", "s%d", ",", "\n", ""},
    {"words too long for the memo", "", "symbol%d", " ", "\n", ""},
    {"quoted words past ASCII, with CRLF", "", "\"é東 %d\"", ";", "\r\n", ""},
    {"text that starts with a digit", "", "%dth", "\t", "\n", ""},
    {"decimal commas", "", "-%d,5", ";", "\n", ""},
    {"exponents", "", "%d.25e-30", ", ", "\n", ""},
    {"a nested list of numbers", "[[", "%d", ", ", "], [", "]]"},
    {"a nested list of strings", "[[", "'%d,'", ", ", "],\n [", "]]"},
};

/* Large enough for all of the fast path, which must agree with the plain one at the file's end. */
static void
test_layout(gconstpointer data)
{
    enum {
        ORDER = 90
    };
    const Layout *row = data;
    g_autoptr(GString) text = g_string_new(row->open);
    for (int i = 0; i < ORDER * ORDER; i++) {
        g_string_append(text, i == 0 ? "" : i % ORDER == 0 ? row->between_rows : row->between);
        g_string_append_printf(text, row->cell, (i / ORDER + i) % ORDER);
    }
    g_autoptr(QdGrid) grid = grid_of(g_string_append(text, row->close)->str);
    g_assert_cmpint(grid->n_rows, ==, ORDER);
    g_assert_cmpint(qd_is_latin_square(grid, NULL, NULL, NULL), ==, QD_YES);
}

/* Text is used where it lies only if it is UTF-8 that needs no change, wherever a vector ends. */
static void
test_plain_characters(void)
{
    static const struct {
        const char *bytes;
        const char *decoded;
    } samples[] = {
        {"é", "é"},
        {"東", "東"},
        {"ก", "ก"},
        {"\u00A0", " "},
        {"\u3000", " "},
        {"\u200B", ""},
        {"\uFF11", "1"},
        {"\xE9", "é"},
        {"\xA9", "©"},
        {"\xC3\xA9\xA9", "Ã©©"},
        {"\xE6\xB1", "æ±"},
        {"\xC0\xA9", "À©"},
        {"\xE0\x80\xA9", "à€©"},
        {"\xED\xB1\xA9", "í±©"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        for (int place = 0; place < 3 * 36; place++) {
            g_autofree char *bytes =
                g_strdup_printf("%*s%s%*s", place / 3, "", samples[i].bytes, place % 3, "");
            g_autofree char *expected =
                g_strdup_printf("%*s%s%*s", place / 3, "", samples[i].decoded, place % 3, "");
            QdText text = {0};
            g_assert_true(qd_decode(qd_span(bytes), "", &text, NULL, NULL));
            g_assert_true(qd_span_is(text.span, expected));
            qd_buffer_clear(&text.storage);
        }
    }
}

static void
test_integers_are_written_as_printf_does(void)
{
    for (uint64_t i = 0; i < 20000; i++) {
        const int64_t value = i == 0 ? INT64_MIN : (int64_t)qd_mix(i) >> i % 64;
        g_autofree char *expected = g_strdup_printf("%" G_GINT64_FORMAT, value);
        QdBuffer buffer = {0};
        qd_buffer_add_integer(&buffer, value);
        g_autofree char *written = qd_buffer_steal(&buffer, NULL);
        g_assert_cmpstr(written, ==, expected);
    }
}

/* As a program that has only the installed headers would set them. */
static void
test_opaque_options(void)
{
    static const char text[] = "1;2\n2;1\n";
    QdReadOptions *options = qd_read_options_new(NULL);
    g_assert_true(qd_read_options_set(options, "header", "yes", NULL));
    g_assert_false(qd_read_options_set(options, "header", "maybe", NULL));
    QdReading *reading = qd_read(text, strlen(text), options, QD_EXPECT_ANYTHING, NULL, NULL);
    g_assert_cmpint(qd_grid_rows(qd_reading_grid(reading, 0)), ==, 1);
    qd_reading_free(reading);
    qd_read_options_free(options);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_ROWS("/checks/verdict", verdicts, test_verdict);
    ADD_ROWS("/checks/lead", leads, test_lead);
    ADD_ROWS("/checks/doubt", doubts, test_doubt);
    g_test_add_func("/checks/descriptors", test_descriptors);
    g_test_add_func("/checks/opaque-options", test_opaque_options);
    g_test_add_func("/checks/by-name", test_by_name);
    g_test_add_func("/checks/program-on-verdict", test_program_on_verdict);
    g_test_add_func("/checks/list-against-board", test_list_against_board);
    g_test_add_func("/checks/null-is-refused", test_null_is_refused);
    g_test_add_func("/checks/null-is-empty", test_null_is_empty);
    g_test_add_func("/checks/text-among-primes", test_text_among_primes);
    g_test_add_func("/checks/against-twins", test_against_twins);
    g_test_add_func("/checks/primality-against-gmp", test_primality_against_gmp);
    g_test_add_func("/checks/large-duplicates", test_large_duplicates);
    ADD_ROWS("/cells/one-spelling", values, test_value);
    ADD_ROWS("/cells/layout", layouts, test_layout);
    g_test_add_func("/cells/plain-characters", test_plain_characters);
    g_test_add_func("/cells/many-words", test_many_words);
    g_test_add_func("/cells/integers", test_integers_are_written_as_printf_does);
    return g_test_run();
}
