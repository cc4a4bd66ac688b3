/* Local search, after Sosič and Gu: give each free row a free column, nearly all without a
 * clash, and then swap columns until no clash is left. It is very fast where solutions are
 * plentiful, and proves nothing where it fails. */
#include "base/error.h"
#include "puzzles/queens/completion.h"

enum {
    TRIES_PER_ROW = 64,
    STEPS_BETWEEN_REPORTS = 1 << 16
};

static void
swap_columns(QdCompletion *c, int i, int j)
{
    const int column = c->columns[i];
    c->columns[i] = c->columns[j];
    c->columns[j] = column;
}

/* Puts down the queen of free row `i`, and returns how many others it clashes with. */
static int
put_down(QdCompletion *c, int i)
{
    const int clashes = qd_completion_on_diagonals(c, c->rows[i], c->columns[i]);
    qd_completion_add(c, c->rows[i], c->columns[i], 1);
    return clashes;
}

static int
pick_up(QdCompletion *c, int i)
{
    qd_completion_add(c, c->rows[i], c->columns[i], -1);
    return qd_completion_on_diagonals(c, c->rows[i], c->columns[i]);
}

/* Returns by how much the clashes grew. */
static int
exchange(QdCompletion *c, int i, int j)
{
    int growth = -pick_up(c, i);
    growth -= pick_up(c, j);
    swap_columns(c, i, j);
    growth += put_down(c, i);
    return growth + put_down(c, j);
}

static bool
place_greedily(QdCompletion *c, int64_t *clashes)
{
    for (int i = 0; i < c->n_free; i++) {
        for (int tries = 0; tries < TRIES_PER_ROW; tries++) {
            swap_columns(c, i, qd_random_between(&c->random, i, c->n_free - 1));
            if (qd_completion_on_diagonals(c, c->rows[i], c->columns[i]) == 0)
                break;
        }
        *clashes += put_down(c, i);
        if (i % STEPS_BETWEEN_REPORTS == 0 && !qd_carry_on(c->progress, -1, c->error))
            return false;
    }
    return true;
}

QdCompletionResult
qd_search_by_repair(QdCompletion *c, int64_t effort)
{
    int64_t clashes = 0;
    if (!place_greedily(c, &clashes))
        return QD_COMPLETION_FAILED;

    for (int i = 0; clashes > 0 && c->n_free > 1 && effort > 0; i = (i + 1) % c->n_free) {
        for (int tries = 0; tries < 16 * TRIES_PER_ROW &&
                            qd_completion_on_diagonals(c, c->rows[i], c->columns[i]) > 2;
             tries++) {
            const int j = (i + qd_random_between(&c->random, 1, c->n_free - 1)) % c->n_free;
            const int growth = exchange(c, i, j);
            clashes += growth > 0 ? growth + exchange(c, i, j) : growth;
            if (--effort % STEPS_BETWEEN_REPORTS == 0 && !qd_carry_on(c->progress, -1, c->error))
                return QD_COMPLETION_FAILED;
            if (effort <= 0)
                break;
        }
    }
    if (clashes == 0)
        return QD_COMPLETION_FOUND;
    for (int i = 0; i < c->n_free; i++)
        pick_up(c, i);
    return QD_COMPLETION_GAVE_UP;
}
