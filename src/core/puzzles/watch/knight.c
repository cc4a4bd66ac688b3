/* The programs "tour" and "warnsdorff" without recursion, so that they can pause. */
#include "puzzles/watch/knight.h"

static bool
is_new(const QdSearch *search, QdCoord square)
{
    return qd_on_board(square, search->problem.size) &&
           !search->knight.visited[square.row][square.column];
}

static void
visit(QdSearch *search, QdCoord square)
{
    search->knight.visited[square.row][square.column] = true;
    search->knight.calls[search->length] = (QdLeapCall){0};
    search->list[search->length++] = search->square = square;
}

void
qd_knight_begin(QdSearch *search)
{
    visit(search, search->problem.start);
}

QdCoord
qd_knight_move(const QdSearch *search, int call, int index)
{
    return qd_leap(search->list[call], search->knight.calls[call].leaps[index]);
}

int
qd_knight_exits(const QdSearch *search, QdCoord square)
{
    int exits = 0;
    for (int leap = 0; leap < QD_N_LEAPS; leap++)
        exits += is_new(search, qd_leap(square, leap));
    return exits;
}

static QdStepKind
list_moves(QdSearch *search)
{
    QdLeapCall *call = &search->knight.calls[search->length - 1];
    for (int leap = 0; leap < QD_N_LEAPS; leap++) {
        if (is_new(search, qd_leap(search->square, leap)))
            call->leaps[call->n_leaps++] = (uint8_t)leap;
    }
    search->work.tested += QD_N_LEAPS;
    return QD_STEP_LIST;
}

/* An insertion sort, which keeps ties in order as Python's sort does. */
static QdStepKind
sort_moves(QdSearch *search)
{
    QdLeapCall *call = &search->knight.calls[search->length - 1];
    int exits[QD_N_LEAPS] = {0};
    for (int i = 0; i < call->n_leaps; i++) {
        const uint8_t leap = call->leaps[i];
        exits[leap] = qd_knight_exits(search, qd_leap(search->square, leap));
        int place = i;
        for (; place > 0 && exits[call->leaps[place - 1]] > exits[leap]; place--)
            call->leaps[place] = call->leaps[place - 1];
        call->leaps[place] = leap;
        search->work.tested += QD_N_LEAPS;
    }
    return QD_STEP_SORT;
}

static QdStepKind
try_next_move(QdSearch *search)
{
    QdLeapCall *call = &search->knight.calls[search->length - 1];
    if (call->n_chosen == call->n_leaps)
        return QD_STEP_GO_BACK;
    visit(search, qd_knight_move(search, search->length - 1, call->n_chosen++));
    search->work.placed++;
    return QD_STEP_CHOOSE;
}

static QdStepKind
undo(QdSearch *search)
{
    search->square = search->list[--search->length];
    search->knight.visited[search->square.row][search->square.column] = false;
    search->depth--;
    return QD_STEP_UNDO;
}

QdStepKind
qd_knight_step(QdSearch *search)
{
    const QdProblem *problem = &search->problem;
    switch (search->kind) {
    case QD_STEP_BEGIN:
    case QD_STEP_EXPLORE:
        return search->length == problem->size * problem->size ? QD_STEP_FOUND : list_moves(search);
    case QD_STEP_LIST:
        return problem->method == QD_METHOD_WARNSDORFF ? sort_moves(search) : try_next_move(search);
    case QD_STEP_CHOOSE:
        search->depth++;
        return QD_STEP_EXPLORE;
    case QD_STEP_FOUND:
    case QD_STEP_GO_BACK:
        return search->length > 1 ? undo(search) : QD_STEP_END;
    default:
        return try_next_move(search);
    }
}
