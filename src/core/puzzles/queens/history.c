/* Undo and redo of positions of queens. */
#include "base/memory.h"
#include "base/undo.h"
#include "puzzles/queens/position.h"

enum {
    MOST_UNDOS = 1000
};

/* Each step is a whole position. The last one done is the current one, so the first stays done. */
struct QdPositionHistory {
    QdUndo undo;
};

QdPositionHistory *
qd_history_new(int size, QdError *error)
{
    QdPositionHistory *history = qd_allocate(1, sizeof *history, error);
    if (history == NULL)
        return NULL;
    history->undo = (QdUndo){.step_size = sizeof(QdPosition), .limit = MOST_UNDOS + 1};
    if (qd_undo_push(&history->undo, &(QdPosition){.size = size}, error))
        return history;
    qd_history_free(history);
    return NULL;
}

void
qd_history_free(QdPositionHistory *history)
{
    if (history != NULL)
        qd_undo_clear(&history->undo);
    free(history);
}

const QdPosition *
qd_history_current(const QdPositionHistory *history)
{
    return qd_undo_get(&history->undo, history->undo.n_done - 1);
}

static bool
are_equal(const QdPosition *a, const QdPosition *b)
{
    return a->size == b->size && a->count == b->count &&
           memcmp(a->queens, b->queens, (size_t)a->count * sizeof *a->queens) == 0;
}

bool
qd_history_push(QdPositionHistory *history, const QdPosition *position, QdError *error)
{
    QdPosition step = *position;
    return are_equal(position, qd_history_current(history)) ||
           qd_undo_push(&history->undo, &step, error);
}

bool
qd_history_can_step(const QdPositionHistory *history, int step)
{
    return step < 0 ? history->undo.n_done > 1 : qd_undo_can_step(&history->undo, step);
}

void
qd_history_step(QdPositionHistory *history, int step)
{
    if (qd_history_can_step(history, step))
        qd_undo_step(&history->undo, step);
}
