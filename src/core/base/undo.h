/* A list of steps that can be undone and redone. A step is any value: an edit, or a whole state. */
#pragma once

#include <quadrille/base.h>

#include <stdint.h>

/* Set the first three fields and leave the rest zero. Only undo.c changes the rest. */
typedef struct {
    size_t step_size;
    int limit;                      /* the oldest step is dropped beyond this many; 0 keeps all */
    void (*clear_step)(void *step); /* frees what a step points to; may be NULL */

    int n_steps;
    int n_done; /* the steps after these have been undone */
    struct QdUndoEntry *entries;
    size_t capacity;
    uint64_t n_pushes;
    uint64_t first_version; /* with every step undone */
} QdUndo;

/* Frees the steps. The list is then empty, and can be used again. */
void qd_undo_clear(QdUndo *undo);

/* Adds a copy of `step`, and drops the steps that could be redone. To replace the last step, undo
 * it first. The list takes what the step points to, and clears it on failure. */
bool qd_undo_push(QdUndo *undo, void *step, QdError *error);

/* Oldest first, from 0, or NULL if there is no such step. Valid until that step is dropped. */
const void *qd_undo_get(const QdUndo *undo, int index);

/* A direction of -1 undoes and 1 redoes. Returns the step undone or redone, or NULL for none. */
bool qd_undo_can_step(const QdUndo *undo, int direction);
const void *qd_undo_step(QdUndo *undo, int direction);

/* Is the same again exactly when the same steps are done, and 0 at first. Keep it when saving, and
 * compare it later to know whether there is unsaved work. */
uint64_t qd_undo_version(const QdUndo *undo);
