/* Completing a position of queens. A local and a complete search take turns, with ever more
 * effort, so a solution is found fast. Only the complete search can prove that there is none. */
#include "base/error.h"
#include "base/memory.h"
#include "puzzles/queens/completion.h"
#include "puzzles/queens/queens.h"

static bool
fail_attacked(int size, const QdCoord *given, int latest, QdError *error)
{
    int earlier = 0;
    while (qd_line_between(given[earlier], given[latest]) == QD_LINE_NONE)
        earlier++;
    const QdAttack attack = {given[earlier], given[latest],
                             qd_line_between(given[earlier], given[latest])};
    return qd_fail(error, QD_ERROR_IMPOSSIBLE, _("there is no solution: %s"),
                   qd_describe_attack(&attack, size, QD_COUNT_AS_USUAL).text);
}

/* Enters the given queens in `columns` and on the diagonals, and lists the lines left free. */
static bool
set_up(QdCompletion *c, const QdCoord *given, int n_given, int *columns)
{
    int *column_taken = c->columns;
    for (int row = 0; row < c->size; row++)
        columns[row] = -1;
    for (int i = 0; i < n_given; i++) {
        const QdCoord queen = given[i];
        if (columns[queen.row] >= 0 || column_taken[queen.column] ||
            qd_completion_on_diagonals(c, queen.row, queen.column) > 0)
            return fail_attacked(c->size, given, i, c->error);
        columns[queen.row] = queen.column;
        column_taken[queen.column] = true;
        qd_completion_add(c, queen.row, queen.column, 1);
    }

    int n_columns = 0;
    for (int line = 0; line < c->size; line++) {
        if (columns[line] < 0)
            c->rows[c->n_free++] = line;
        if (!column_taken[line])
            c->columns[n_columns++] = line;
    }
    return true;
}

static QdCompletionResult
take_turns(QdCompletion *c)
{
    const int64_t n_free = c->n_free;
    QdCompletionResult result = QD_COMPLETION_GAVE_UP;
    for (int64_t effort = 4096 + 64 * n_free; result == QD_COMPLETION_GAVE_UP;
         effort += effort / 2) {
        result = qd_search_by_repair(c, effort / 4);
        /* The complete search needs this much merely to reach the last row. */
        if (result == QD_COMPLETION_GAVE_UP && effort >= n_free * n_free)
            result = qd_search_exhaustively(c, effort);
    }
    return result;
}

bool
qd_queens_solve(int size, const QdCoord *given, int n_given, int *columns,
                const QdProgress *progress, QdError *error)
{
    if (!qd_require(columns, error))
        return false;
    if (!qd_check_queens(size, QD_MAX_QUEENS_SIZE, given, n_given, error))
        return false;
    const size_t length = (size_t)size;
    int *memory = qd_allocate(6 * length, sizeof *memory, error);
    if (memory == NULL)
        return false;

    QdCompletion c = {
        .size = size,
        .rows = memory,
        .columns = memory + length,
        .falling = memory + 2 * length,
        .rising = memory + 4 * length,
        .progress = progress,
        .error = error,
    };
    const QdCompletionResult result =
        set_up(&c, given, n_given, columns) ? take_turns(&c) : QD_COMPLETION_FAILED;
    for (int i = 0; result == QD_COMPLETION_FOUND && i < c.n_free; i++)
        columns[c.rows[i]] = c.columns[i];
    free(memory);

    if (result == QD_COMPLETION_EXHAUSTED)
        return qd_fail(error, QD_ERROR_IMPOSSIBLE,
                       n_given > 0
                           ? _("there is no solution on the %d×%d board that keeps these queens")
                           : _("there is no solution on the %d×%d board"),
                       size, size);
    return result == QD_COMPLETION_FOUND;
}
