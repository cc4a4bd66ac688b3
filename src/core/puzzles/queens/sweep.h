/* Counting the ways to finish one placement of queens, on a board of up to 32×32. */
#pragma once

#include "base/cpu.h"

#include <quadrille/base.h>

enum {
    QD_SWEEP_MAX_SIZE = 32
};

/* The rows that still need a queen, from the top, each with the columns still open in it. */
typedef struct {
    int size;
    int n_rows;
    int rows[QD_SWEEP_MAX_SIZE];
    uint32_t open[QD_SWEEP_MAX_SIZE];
} QdOpenRows;

/* `queens` must not attack each other. */
void qd_find_open_rows(int size, const QdCoord *queens, int count, QdOpenRows *rows);

/* Working memory for one thread. */
typedef struct QdSweep QdSweep;

/* The sweep asks `keep_going` every few milliseconds. */
QdSweep *qd_sweep_new(QdIsa isa, bool (*keep_going)(void *data), void *data, QdError *error);
void qd_sweep_free(QdSweep *sweep);

/* Returns false if `keep_going` stopped it. */
bool qd_sweep_count(QdSweep *sweep, int size, const QdCoord *queens, int n_queens, uint64_t *count);
