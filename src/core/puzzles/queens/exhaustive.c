/* Complete search: always fill the row or column that has the fewest open squares left. */
#include "base/error.h"
#include "base/memory.h"
#include "puzzles/queens/completion.h"

/* At depth d, the first d free rows and columns hold queens and the rest are still free. */
typedef struct {
    bool in_row;
    int line;  /* its index among the free rows or columns */
    int start; /* where the tries along it began */
    int tries;
    int row; /* the indices of the queen that has been placed */
    int column;
} Choice;

typedef struct {
    QdCompletion *c;
    int *open_in_row; /* by the board's own numbers */
    int *open_in_column;
    bool *column_taken;
    Choice *choices;
} Search;

static bool
is_open(const QdCompletion *c, int row, int column)
{
    return qd_completion_on_diagonals(c, row, column) == 0;
}

static void
swap(int *items, int i, int j)
{
    const int item = items[i];
    items[i] = items[j];
    items[j] = item;
}

/* Adds `change` to the counts of the open squares that the queen at `depth` attacks. It must not
 * be counted on its diagonals at this moment. */
static void
count_attacked(const Search *s, int depth, int change)
{
    const QdCompletion *c = s->c;
    const QdCoord queen = {c->rows[depth], c->columns[depth]};
    for (int i = depth + 1; i < c->n_free; i++) {
        const int row = c->rows[i];
        s->open_in_row[row] += change * is_open(c, row, queen.column);
        s->open_in_column[c->columns[i]] += change * is_open(c, queen.row, c->columns[i]);
        for (int side = -1; side <= 1; side += 2) {
            const int column = queen.column + side * (row - queen.row);
            if (column >= 0 && column < c->size && !s->column_taken[column] &&
                is_open(c, row, column)) {
                s->open_in_row[row] += change;
                s->open_in_column[column] += change;
            }
        }
    }
}

static void
place(const Search *s, int depth)
{
    QdCompletion *c = s->c;
    swap(c->rows, depth, s->choices[depth].row);
    swap(c->columns, depth, s->choices[depth].column);
    count_attacked(s, depth, -1);
    s->column_taken[c->columns[depth]] = true;
    qd_completion_add(c, c->rows[depth], c->columns[depth], 1);
}

static void
lift(const Search *s, int depth)
{
    QdCompletion *c = s->c;
    qd_completion_add(c, c->rows[depth], c->columns[depth], -1);
    s->column_taken[c->columns[depth]] = false;
    count_attacked(s, depth, 1);
    swap(c->rows, depth, s->choices[depth].row);
    swap(c->columns, depth, s->choices[depth].column);
}

static void
choose_line(const Search *s, int depth)
{
    QdCompletion *c = s->c;
    Choice *choice = &s->choices[depth];
    int fewest = INT32_MAX;
    for (int i = depth; i < c->n_free; i++) {
        const int in_row = s->open_in_row[c->rows[i]];
        const int in_column = s->open_in_column[c->columns[i]];
        if (QD_MIN(in_row, in_column) < fewest) {
            fewest = QD_MIN(in_row, in_column);
            *choice = (Choice){.in_row = in_row <= in_column, .line = i};
        }
    }
    choice->start = qd_random_between(&c->random, 0, c->n_free - depth - 1);
    choice->tries = fewest == 0 ? c->n_free : 0;
}

static bool
next_square(const Search *s, int depth)
{
    const QdCompletion *c = s->c;
    Choice *choice = &s->choices[depth];
    const int length = c->n_free - depth;
    while (choice->tries < length) {
        const int along = depth + (choice->start + choice->tries++) % length;
        choice->row = choice->in_row ? choice->line : along;
        choice->column = choice->in_row ? along : choice->line;
        if (is_open(c, c->rows[choice->row], c->columns[choice->column]))
            return true;
    }
    return false;
}

static bool
count_open_squares(const Search *s)
{
    const QdCompletion *c = s->c;
    for (int column = 0; column < c->size; column++)
        s->column_taken[column] = true;
    for (int i = 0; i < c->n_free; i++) {
        s->column_taken[c->columns[i]] = false;
        for (int j = 0; j < c->n_free; j++) {
            s->open_in_row[c->rows[i]] += is_open(c, c->rows[i], c->columns[j]);
            s->open_in_column[c->columns[j]] += is_open(c, c->rows[i], c->columns[j]);
        }
        if (i % 64 == 0 && !qd_carry_on(c->progress, -1, c->error))
            return false;
    }
    return true;
}

static QdCompletionResult
search(const Search *s, int64_t effort)
{
    const QdCompletion *c = s->c;
    int depth = 0;
    choose_line(s, depth);

    for (unsigned steps = 1; effort > 0; steps++, effort -= c->n_free - depth) {
        if (steps % 1024 == 0 && !qd_carry_on(c->progress, -1, c->error))
            return QD_COMPLETION_FAILED;
        if (next_square(s, depth)) {
            place(s, depth++);
            if (depth == c->n_free)
                return QD_COMPLETION_FOUND;
            choose_line(s, depth);
        } else if (depth == 0) {
            return QD_COMPLETION_EXHAUSTED;
        } else {
            lift(s, --depth);
        }
    }
    while (depth > 0)
        lift(s, --depth);
    return QD_COMPLETION_GAVE_UP;
}

QdCompletionResult
qd_search_exhaustively(QdCompletion *c, int64_t effort)
{
    const size_t size = (size_t)c->size;
    const Search s = {
        .c = c,
        .open_in_row = qd_allocate(size, sizeof(int), c->error),
        .open_in_column = qd_allocate(size, sizeof(int), c->error),
        .column_taken = qd_allocate(size, sizeof(bool), c->error),
        .choices = qd_allocate((size_t)c->n_free, sizeof(Choice), c->error),
    };
    const bool ready = s.open_in_row != NULL && s.open_in_column != NULL &&
                       s.column_taken != NULL && s.choices != NULL && count_open_squares(&s);
    const QdCompletionResult result = ready ? search(&s, effort) : QD_COMPLETION_FAILED;
    free(s.open_in_row);
    free(s.open_in_column);
    free(s.column_taken);
    free(s.choices);
    return result;
}
