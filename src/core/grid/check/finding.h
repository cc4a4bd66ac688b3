/* What a check has found, as data, and the five checks behind one function. */
#pragma once

#include "grid/grid.h"

#include <quadrille/checks.h>

typedef enum {
    QD_CHECK_NO_PRIMES,
    QD_CHECK_NO_DUPLICATES,
    QD_CHECK_LATIN,
    QD_CHECK_TOUR,
    QD_CHECK_QUEENS,
    QD_N_CHECKS,
} QdCheck;

/* The comments say what `numbers` holds. */
typedef enum {
    QD_FOUND_NO_PRIMES,
    QD_FOUND_NO_DUPLICATES,
    QD_FOUND_LATIN_SQUARE, /* the order */
    QD_FOUND_OPEN_TOUR,    /* rows, columns */
    QD_FOUND_CLOSED_TOUR,  /* rows, columns */
    QD_FOUND_SOLUTION,     /* the queens */
    QD_FOUND_RIGHT_PRODUCT,
    QD_LAST_PASSING_KIND = QD_FOUND_RIGHT_PRODUCT,

    QD_FOUND_PRIME,
    QD_FOUND_DUPLICATE,
    QD_FOUND_EMPTY_GRID,
    QD_FOUND_RAGGED,     /* the row's length, the usual length */
    QD_FOUND_NOT_SQUARE, /* rows, columns */
    QD_FOUND_WRONG_SIZE, /* rows, columns, and those wanted */
    QD_FOUND_EMPTY_CELL,
    QD_FOUND_CASE,
    QD_FOUND_TOO_MANY_SYMBOLS, /* the symbols (0 for very many), the order */
    QD_FOUND_REPEAT_IN_ROW,    /* how often */
    QD_FOUND_REPEAT_IN_COLUMN, /* how often */
    QD_FOUND_NOT_A_STEP,       /* the first number, the last */
    QD_FOUND_REPEATED_STEP,    /* a missing number */
    QD_FOUND_BAD_STEP,
    QD_FOUND_FROM_ZERO,
    QD_FOUND_FROM_ONE,
    QD_FOUND_UNFINISHED,     /* the squares visited, all squares */
    QD_FOUND_RECTANGLE_TOUR, /* rows, columns */
    QD_FOUND_LISTED_TWICE,
    QD_FOUND_NOT_A_MARK,
    QD_FOUND_SHARED_ROW,
    QD_FOUND_SHARED_COLUMN,
    QD_FOUND_SHARED_DIAGONAL,
    QD_FOUND_TOO_FEW_QUEENS, /* the queens, those needed */
    QD_FOUND_WRONG_PRODUCT,  /* the wrong cells */
} QdFindingKind;

/* What the user could change about the question, where the grid looks like a near miss. */
typedef enum {
    QD_REMEDY_NONE,
    QD_REMEDY_HEADER,
    QD_REMEDY_ROW_LABELS,
    QD_REMEDY_FROM_ZERO,
    QD_REMEDY_ANY_SHAPE,
} QdRemedy;

/* A cell that the reason names. */
typedef struct {
    QdCoord cell;
    int line;
    QdExcerpt value;
    bool is_text;
} QdWitness;

struct QdFinding {
    QdFindingKind kind;
    QdRemedy remedy;
    double likeness; /* from 0 to 1: how much the grid looks like an attempt at this puzzle */
    int64_t numbers[4];
    QdWitness witnesses[2];
    int n_witnesses;
    char caveat[QD_REASON_SIZE / 2]; /* about the file, to follow the reason */
    int n_cells;
    QdCoord cells[QD_MAX_FAULTS];
};

static inline bool
qd_finding_passes(const QdFinding *finding)
{
    return finding->kind <= QD_LAST_PASSING_KIND;
}

/* Sets the kind and its first two numbers. Returns true, for a check that has its answer. */
bool qd_finding_conclude(QdFinding *finding, QdFindingKind kind, int64_t first, int64_t second);

/* Makes the cell a witness, and marks it. */
void qd_finding_name(QdFinding *finding, const QdGrid *grid, QdCoord cell);

/* Adds what must be said beside any verdict on the grid. */
void qd_finding_add_caveat(QdFinding *finding, const QdGrid *grid);

/* Adds a cell at fault, unless it is a witness already. Returns whether there is room for more. */
bool qd_finding_mark(QdFinding *finding, QdCoord cell);

/* Each returns true, with the finding filled in, where the grid is not of that shape. */
bool qd_find_not_rectangular(const QdGrid *grid, QdFinding *finding);
bool qd_find_not_square(const QdGrid *grid, QdFinding *finding);
bool qd_find_other_size(const QdGrid *grid, int rows, int columns, QdFinding *finding);

/* The checks proper. They start from a zeroed finding, and fail only where there is no answer. */
bool qd_find_primes(const QdGrid *grid, QdFinding *finding, const QdProgress *progress,
                    QdError *error);
bool qd_find_duplicates(const QdGrid *grid, QdFinding *finding, const QdProgress *progress,
                        QdError *error);
bool qd_find_latin_faults(const QdGrid *grid, QdFinding *finding, const QdProgress *progress,
                          QdError *error);
bool qd_find_tour_faults(const QdGrid *grid, unsigned flags, QdFinding *finding, QdError *error);
bool qd_find_queens_faults(const QdGrid *grid, QdFinding *finding, QdError *error);

typedef struct {
    unsigned tour_flags;
    int rows; /* the size that the grid must have, unless 0 */
    int columns;
} QdCheckOptions;

/* NULL where the check cannot be answered. */
QdFinding *qd_check(const QdGrid *grid, QdCheck check, const QdCheckOptions *options,
                    const QdProgress *progress, QdError *error);

/* As on the command line: "knights-tour". */
const char *qd_check_name(QdCheck check);
QdExpectation qd_check_expectation(QdCheck check);

/* The squares that a grid numbers consecutively from its lowest step, for drawing a tour or an
 * attempt at one. For free(). */
QdCoord *qd_trace_tour(const QdGrid *grid, int *count, QdError *error);
