/* Helpers for the tests. */
#include "support.h"

#include "grid/number.h"

void
add_row(const char *path, const char *why, gconstpointer row, GTestDataFunc test)
{
    g_autofree char *name = g_strcanon(g_strdup(why), G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS, '-');
    g_autofree char *full = g_strconcat(path, "/", name, NULL);
    g_test_add_data_func(full, row, test);
}

QdGrid *
grid_of(const char *text)
{
    QdError error = {0};
    g_autoptr(QdReading) reading =
        qd_read(text, strlen(text), NULL, QD_EXPECT_ANYTHING, NULL, &error);
    QdGrid *grid = reading != NULL ? qd_reading_only_grid(reading, &error) : NULL;
    if (grid == NULL)
        g_error("%s: %s", text, error.message);
    return grid;
}

char *
write_grid(const QdGrid *grid)
{
    GString *written = g_string_new(NULL);
    for (int row = 0; row < qd_grid_rows(grid); row++) {
        g_string_append(written, row > 0 ? "; " : "");
        for (int column = 0; column < qd_grid_row_length(grid, row); column++) {
            g_autofree char *text = qd_grid_get_text(grid, (QdCoord){row, column});
            const QdValueType type = qd_grid_type(grid, (QdCoord){row, column});
            const bool disguised =
                type == QD_VALUE_TEXT && qd_number_recognise(qd_span(text), '.') != QD_NUMBER_NONE;
            g_string_append_printf(written, "%s%s%s", column > 0 ? "," : "", disguised ? "'" : "",
                                   type == QD_VALUE_EMPTY ? "∅" : text);
        }
    }
    return g_string_free(written, FALSE);
}

QdGrid *
grid_of_integers(int rows, int columns, const int *values)
{
    QdGrid *grid = qd_grid_new(rows, columns, NULL);
    for (int i = 0; i < rows * columns; i++)
        g_assert_true(
            qd_grid_set_integer(grid, (QdCoord){i / columns, i % columns}, values[i], NULL));
    return grid;
}

static bool
cancel(double fraction G_GNUC_UNUSED, void *data G_GNUC_UNUSED)
{
    return false;
}

const QdProgress cancelling = {cancel, NULL};

char *
scratch_file(const char *name, const char *content)
{
    /* app/headless gives each test program a home of its own, and removes it. */
    char *path = g_build_filename(g_get_user_cache_dir(), name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_cmpint(g_mkdir_with_parents(folder, 0700), ==, 0);
    if (content != NULL)
        g_assert_true(g_file_set_contents_full(path, content, -1, G_FILE_SET_CONTENTS_CONSISTENT,
                                               0600, NULL));
    return path;
}

char *
content_of(const char *path)
{
    char *content = NULL;
    g_assert_true(g_file_get_contents(path, &content, NULL, NULL));
    return content;
}
