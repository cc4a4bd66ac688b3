/* Counting solutions, with every option exposed: for the tests, and for boards past 27×27 on which
 * few queens are missing. */
#pragma once

#include "puzzles/queens/sweep.h"

typedef struct {
    int size; /* up to QD_SWEEP_MAX_SIZE */
    const QdCoord *given;
    int n_given;
    int part;
    int n_parts;
    int threads;
    QdIsa isa;
} QdCountRequest;

bool qd_count_solutions(const QdCountRequest *request, uint64_t *count, const QdProgress *progress,
                        QdError *error);
