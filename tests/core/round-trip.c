/* Seeded properties: what is written reads back, and the fast scanner agrees with a plain one. */
#include "grid/read/table/integers.h"
#include "support.h"

static const char *const awkward[] = {
    "",           "0",        "-7",
    "1.5",        "1/3",      "1e30",
    "1e4096",     "-1e-4096", "-9223372036854775808",
    "true",       "'true",    "'12",
    "'1,5",       "=1+1",     "-",
    "+a",         "@x",       "''=x",
    "'",          "a",        "Zoë",
    "a b",        " padded ", "a,b",
    "a;b",        "a|b",      "a\tb",
    "a\nb",       "\"",       "a\"b",
    "#",          "# note",   "[[1]]",
    "{",          "\\",       "\\begin{matrix}",
    "<b>&amp;",   "\x1B[31m", "│",
    "a\u00A0b",   "...",      "Total:",
    "Solution 1", "None",     "sep=;",
    "%",
};

static QdGrid *
random_grid(QdRandom *random, bool numbers_only)
{
    QdGrid *grid =
        qd_grid_new(qd_random_between(random, 1, 5), qd_random_between(random, 1, 5), NULL);
    for (size_t i = 0; i < grid->n_cells; i++) {
        const int pick = qd_random_between(random, numbers_only,
                                           numbers_only ? 8 : (int)G_N_ELEMENTS(awkward) - 1);
        g_assert_true(qd_grid_set(grid, qd_grid_coord_of(grid, i), awkward[pick], NULL));
    }
    return grid;
}

static void
assert_reads_back(const QdGrid *grid, QdFormat format, const QdReadOptions *options)
{
    QdError error = {0};
    g_autofree char *written = qd_host_grid_to_text(grid, format, NULL);
    g_autoptr(QdReading) reading =
        qd_read(written, strlen(written), options, QD_EXPECT_ANYTHING, NULL, &error);
    if (reading == NULL || qd_reading_count(reading) != 1)
        g_error("%s\n%s", written, error.message);

    const QdGrid *read = qd_reading_grid(reading, 0);
    g_autofree char *before = write_grid(grid);
    g_autofree char *after = write_grid(read);
    g_assert_cmpstr(after, ==, before);
    for (size_t i = 0; i < grid->n_cells; i++)
        g_assert_cmpint(qd_grid_type(read, qd_grid_coord_of(grid, i)), ==,
                        qd_grid_type(grid, qd_grid_coord_of(grid, i)));
}

/* Arbitrary text may look like a header, so the reader is told that there is none. */
static void
test_any_values(void)
{
    QdRandom random = {.state = 3};
    QdReadOptions options = {
        .header = QD_OVERRULE_NO, .row_labels = QD_OVERRULE_NO, .skip = QD_OVERRULE_NO};
    for (int trial = 0; trial < 3000; trial++) {
        g_autoptr(QdGrid) grid = random_grid(&random, false);
        options.separator = trial % 2 == 0 ? ',' : '\t';
        assert_reads_back(grid, trial % 2 == 0 ? QD_FORMAT_CSV : QD_FORMAT_TSV, &options);

        g_autofree char *written = write_grid(grid);
        if (strstr(written, "1/3") == NULL && grid->n_cells > 4)
            assert_reads_back(grid, QD_FORMAT_JSON, NULL);
    }
}

static void
test_numbers_without_options(void)
{
    static const QdFormat formats[] = {QD_FORMAT_TABLE, QD_FORMAT_CSV, QD_FORMAT_TSV,
                                       QD_FORMAT_MARKDOWN};
    QdRandom random = {.state = 4};
    for (size_t trial = 0; trial < 2000; trial++) {
        g_autoptr(QdGrid) grid = random_grid(&random, true);
        assert_reads_back(grid, formats[trial % G_N_ELEMENTS(formats)], NULL);
    }
}

static void
test_text_stays_text(void)
{
    g_autoptr(QdGrid) grid = grid_of("[['=A1', -1, '\\u001b[2J', '<b>|', '-x']]");
    g_autofree char *csv = qd_host_grid_to_text(grid, QD_FORMAT_CSV, NULL);
    g_autofree char *table = qd_host_grid_to_text(grid, QD_FORMAT_TABLE, NULL);
    g_autofree char *markdown = qd_host_grid_to_text(grid, QD_FORMAT_MARKDOWN, NULL);
    g_assert_cmpstr(csv, ==, "'=A1,-1,\"\x1B[2J\",\"<b>|\",'-x\n");
    g_assert_cmpstr(table, ==, "=A1 -1 \\x1b[2J <b>| -x\n");
    assert_contains(markdown, "\\<b\\>\\|");
}

static void
test_integer_scanner(void)
{
    QdRandom random = {.state = 5};
    for (int trial = 0; trial < 5000; trial++) {
        g_autoptr(GString) line = g_string_new(NULL);
        QdCell expected[40];
        QdCell cells[600];
        const char separator = ",; \t"[trial % 4];
        const int count = qd_random_between(&random, 1, (int)G_N_ELEMENTS(expected));
        for (int i = 0; i < count; i++) {
            expected[i] = (int64_t)qd_mix((uint64_t)trial << 8 | (uint64_t)i) >>
                          qd_random_between(&random, 1, 63);
            g_string_append_printf(line, "%.*s%*" G_GINT64_FORMAT, i > 0, &separator,
                                   qd_random_between(&random, 0, 5), expected[i]);
        }

        /* One stray character anywhere must send the line to the general splitter. */
        const bool spoilt = trial % 5 == 0;
        if (spoilt)
            g_string_insert_c(line, qd_random_between(&random, 0, (int)line->len),
                              "./:x\xC3"[qd_random_between(&random, 0, 4)]);
        const size_t length = line->len;
        g_string_append_printf(line, "%0*d", QD_SCAN_OVERREAD, 9);
        for (QdIsa isa = QD_ISA_PORTABLE; isa <= qd_best_isa(); isa++) {
            const size_t scanned =
                qd_scan_integers((QdSpan){line->str, line->str + length}, separator, isa, cells);
            g_assert_cmpint((int)scanned, ==, spoilt ? 0 : count);
            g_assert_cmpint(memcmp(cells, expected, scanned * sizeof *cells), ==, 0);
        }
    }
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/round-trip/any-values", test_any_values);
    g_test_add_func("/round-trip/numbers-without-options", test_numbers_without_options);
    g_test_add_func("/round-trip/text-stays-text", test_text_stays_text);
    g_test_add_func("/round-trip/integer-scanner", test_integer_scanner);
    return g_test_run();
}
