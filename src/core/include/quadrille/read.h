/* Reading grids from the bytes of a file, in whatever form they were saved. */
#pragma once

#include <quadrille/grid.h>

/* What the caller hopes to find. It settles packed digits, a preamble, lists of squares and the
 * marks for queens, and nothing else. */
typedef enum {
    QD_EXPECT_ANYTHING,
    QD_EXPECT_SQUARE,
    QD_EXPECT_QUEENS,
    QD_EXPECT_TOUR,
} QdExpectation;

typedef struct QdReadOptions QdReadOptions;

/* Every option starts at "auto". */
QD_API QdReadOptions *qd_read_options_new(QdError *error);
QD_API void qd_read_options_free(QdReadOptions *options);

/* Overrules a guess. Names and values are those of quadrille-cli's options:
 *
 *   separator    one ASCII character, tab, space, packed
 *   decimal      point, comma
 *   encoding     a name that iconv knows
 *   queen        the mark that stands for a queen
 *   list         no, from-0, from-1
 *   lines        the only lines to read, from 1: 3-10, 3-, -10 or 3
 *   sheet        the only sheet of a workbook to read
 *   range        the only cells of a workbook to read: B2:J10
 *   header, row-labels, skip, sparse, strict    yes, no */
QD_API bool qd_read_options_set(QdReadOptions *options, const char *name, const char *value,
                                QdError *error);

/* The grids of one file: at least one. */
typedef struct QdReading QdReading;

/* `options` may be NULL. */
QD_API QdReading *qd_read(const void *bytes, size_t length, const QdReadOptions *options,
                          QdExpectation expectation, const QdProgress *progress, QdError *error);
QD_API void qd_reading_free(QdReading *reading);

QD_API int qd_reading_count(const QdReading *reading);

/* The grid belongs to the reading. NULL past the last. */
QD_API const QdGrid *qd_reading_grid(const QdReading *reading, int index);

/* The guesses made in reading this grid, a sentence each. NULL past the last. */
QD_API const char *qd_grid_note(const QdGrid *grid, int index);
