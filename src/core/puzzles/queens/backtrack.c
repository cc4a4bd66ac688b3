/* Plain backtracking without recursion, so that it can be paused after any step. */
#include "puzzles/queens/backtrack.h"

enum {
    MOST_MISSING_TO_LIST = 10
};

static int
first_free_row(const QdPosition *position)
{
    uint64_t taken = 0;
    for (int i = 0; i < position->count; i++)
        taken |= (uint64_t)1 << position->queens[i].row;
    return __builtin_ctzll(~taken);
}

void
qd_backtracker_init(QdBacktracker *backtracker, const QdPosition *start)
{
    *backtracker = (QdBacktracker){
        .position = *start, .n_given = start->count, .next = {first_free_row(start), 0}};
    if (qd_queens_collide(start->queens, start->count))
        backtracker->next.row = start->size;
}

QdBacktrackStep
qd_backtracker_step(QdBacktracker *backtracker)
{
    QdPosition *position = &backtracker->position;
    const QdCoord square = backtracker->next;

    if (!qd_on_board(square, position->size)) {
        if (position->count == backtracker->n_given)
            return (QdBacktrackStep){.kind = QD_STEP_FINISHED};
        const QdCoord lifted = position->queens[--position->count];
        backtracker->next = (QdCoord){lifted.row, lifted.column + 1};
        backtracker->steps++;
        return (QdBacktrackStep){.kind = QD_STEP_LIFTED, .square = lifted};
    }

    backtracker->steps++;
    for (int i = position->count - 1; i >= 0; i--) {
        if (qd_line_between(position->queens[i], square) != QD_LINE_NONE) {
            backtracker->next.column++;
            return (QdBacktrackStep){QD_STEP_REJECTED, square, position->queens[i]};
        }
    }
    position->queens[position->count++] = square;
    backtracker->next = (QdCoord){first_free_row(position), 0};
    backtracker->solutions += position->count == position->size;
    return (QdBacktrackStep){.kind = position->count == position->size ? QD_STEP_SOLVED
                                                                       : QD_STEP_PLACED,
                             .square = square};
}

bool
qd_position_can_be_searched(const QdPosition *position)
{
    return position->count < position->size &&
           !qd_queens_collide(position->queens, position->count);
}

bool
qd_position_can_list_solutions(const QdPosition *position)
{
    return position->size - position->count <= MOST_MISSING_TO_LIST;
}

int
qd_position_nth_solution(const QdPosition *start, int index, QdPosition *solution)
{
    QdBacktracker backtracker;
    qd_backtracker_init(&backtracker, start);
    for (QdStepKind kind; (kind = qd_backtracker_step(&backtracker).kind) != QD_STEP_FINISHED;) {
        if (kind == QD_STEP_SOLVED && backtracker.solutions == index + 1)
            *solution = backtracker.position;
    }
    return backtracker.solutions;
}

bool
qd_solution_cursor_step(QdSolutionCursor *cursor, QdPosition *position, int direction)
{
    if (cursor->number == 0) {
        /* A solved board is its own only solution, so step through those of the empty board. */
        const QdPosition empty = {.size = position->size};
        const bool all = qd_position_is_solved(position) && qd_position_can_list_solutions(&empty);
        cursor->start = all ? empty : *position;
        cursor->count = qd_position_nth_solution(&cursor->start, -1, position);
    }
    if (cursor->count == 0)
        return false;
    if (direction > 0)
        cursor->number = cursor->number % cursor->count + 1;
    else
        cursor->number = cursor->number > 1 ? cursor->number - 1 : cursor->count;
    qd_position_nth_solution(&cursor->start, cursor->number - 1, position);
    return true;
}
