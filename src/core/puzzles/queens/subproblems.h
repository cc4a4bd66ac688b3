/* Dividing a count of solutions into many small, repeatable tasks. */
#pragma once

#include "puzzles/queens/sweep.h"

typedef struct {
    int size;
    const QdCoord *given; /* which must not attack each other */
    int n_given;
    int extra_rows; /* filled beyond what symmetry needs, to make more tasks */
} QdDivision;

/* Takes a placement whose completions each stand for `weight` solutions. False stops the walk. */
typedef bool (*QdSubproblemFunc)(const QdCoord *queens, int n_queens, unsigned weight, void *data);

/* Visits placements that between them account for every solution once, always in the same order. */
void qd_walk_subproblems(const QdDivision *division, QdSubproblemFunc visit, void *data);
