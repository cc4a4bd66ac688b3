/* A list of steps that can be undone and redone. */
#include "base/undo.h"

#include "base/memory.h"

#include <string.h>

typedef struct QdUndoEntry {
    void *step;
    uint64_t version;
} Entry;

static void
free_step(const QdUndo *undo, void *step)
{
    if (undo->clear_step != NULL)
        undo->clear_step(step);
    free(step);
}

static void
keep_first(QdUndo *undo, int count)
{
    while (undo->n_steps > count)
        free_step(undo, undo->entries[--undo->n_steps].step);
}

static void
drop_oldest(QdUndo *undo)
{
    undo->first_version = undo->entries[0].version;
    free_step(undo, undo->entries[0].step);
    undo->n_steps--;
    memmove(undo->entries, undo->entries + 1, (size_t)undo->n_steps * sizeof(Entry));
}

void
qd_undo_clear(QdUndo *undo)
{
    keep_first(undo, 0);
    free(undo->entries);
    undo->entries = NULL;
    undo->capacity = 0;
    undo->n_done = 0;
    undo->first_version = 0;
}

bool
qd_undo_push(QdUndo *undo, void *step, QdError *error)
{
    Entry *entries =
        qd_grow(undo->entries, &undo->capacity, (size_t)undo->n_done + 1, sizeof *entries, error);
    if (entries != NULL)
        undo->entries = entries;
    void *copy = entries != NULL ? qd_allocate(1, undo->step_size, error) : NULL;
    if (copy == NULL) {
        if (undo->clear_step != NULL)
            undo->clear_step(step);
        return false;
    }
    memcpy(copy, step, undo->step_size);

    keep_first(undo, undo->n_done);
    entries[undo->n_steps++] = (Entry){copy, ++undo->n_pushes};
    if (undo->limit > 0 && undo->n_steps > undo->limit)
        drop_oldest(undo);
    undo->n_done = undo->n_steps;
    return true;
}

const void *
qd_undo_get(const QdUndo *undo, int index)
{
    return index >= 0 && index < undo->n_steps ? undo->entries[index].step : NULL;
}

bool
qd_undo_can_step(const QdUndo *undo, int direction)
{
    return direction < 0 ? undo->n_done > 0 : undo->n_done < undo->n_steps;
}

const void *
qd_undo_step(QdUndo *undo, int direction)
{
    if (!qd_undo_can_step(undo, direction))
        return NULL;
    return qd_undo_get(undo, direction < 0 ? --undo->n_done : undo->n_done++);
}

uint64_t
qd_undo_version(const QdUndo *undo)
{
    return undo->n_done > 0 ? undo->entries[undo->n_done - 1].version : undo->first_version;
}
