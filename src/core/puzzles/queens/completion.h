/* A position that is being completed, and the two searches that work on it. */
#pragma once

#include "base/random.h"

typedef struct {
    int size;
    int n_free;
    int *rows;    /* those without a given queen */
    int *columns; /* likewise. On success, the queen of rows[i] stands in columns[i]. */
    int *falling; /* how many queens stand on each diagonal */
    int *rising;
    QdRandom random;
    const QdProgress *progress;
    QdError *error;
} QdCompletion;

typedef enum {
    QD_COMPLETION_FOUND,
    QD_COMPLETION_EXHAUSTED, /* there is no solution */
    QD_COMPLETION_GAVE_UP,   /* the diagonals hold only the given queens again */
    QD_COMPLETION_FAILED,    /* see the error */
} QdCompletionResult;

static inline void
qd_completion_add(QdCompletion *c, int row, int column, int change)
{
    c->falling[column - row + c->size] += change;
    c->rising[column + row] += change;
}

/* How many queens share a diagonal with the square, counting one on it twice. */
static inline int
qd_completion_on_diagonals(const QdCompletion *c, int row, int column)
{
    return c->falling[column - row + c->size] + c->rising[column + row];
}

/* Each gives up after about `effort` elementary steps. */
QdCompletionResult qd_search_by_repair(QdCompletion *completion, int64_t effort);
QdCompletionResult qd_search_exhaustively(QdCompletion *completion, int64_t effort);
