/* What the tests share. */
#pragma once

#include "base/random.h"
#include "host/files.h"

#define assert_contains(text, part)                                                                \
    G_STMT_START                                                                                   \
    {                                                                                              \
        if (strstr(text, part) == NULL)                                                            \
            g_error("“%s” does not contain “%s”", text, part);                                     \
    }                                                                                              \
    G_STMT_END

/* Adds a test for each row of a table, named by the row's `why`. */
#define ADD_ROWS(path, rows, test)                                                                 \
    for (size_t row_ = 0; row_ < G_N_ELEMENTS(rows); row_++)                                       \
    add_row(path, (rows)[row_].why, &(rows)[row_], test)

void add_row(const char *path, const char *why, gconstpointer row, GTestDataFunc test);

/* The one grid in `text`. */
QdGrid *grid_of(const char *text);

/* "1,2; A,∅": rows, with ∅ for an empty cell and an apostrophe before text that looks like a
 * number. */
char *write_grid(const QdGrid *grid);

/* A rectangle of integers. */
QdGrid *grid_of_integers(int rows, int columns, const int *values);

/* A progress callback that cancels at once. */
extern const QdProgress cancelling;

/* A path in a folder of the test's own, with this content unless that is NULL. */
char *scratch_file(const char *name, const char *content);
char *content_of(const char *path);
