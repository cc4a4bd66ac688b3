/* A tree's memory, which is one block. A search that its budget ends starts from nothing, so that
 * its choice depends on the game and the seed alone. One that the clock ends cannot be repeated
 * anyway, and may start from what the last one learnt. So may a trainer's, whose games are
 * repeated whole. */
#include "base/memory.h"
#include "games/search/tree.h"

enum {
    NODES_PER_MICROSECOND = 4, /* at the most */
    FEWEST_KEPT_NODES = 1 << 15,
    CACHE_LINE = 64 /* the notes start on one */
};

static QdTree *
allocate(const QdSearchGame *game, size_t n_facts, QdError *error)
{
    QdTree *tree = NULL;
    const size_t facts_size = n_facts * sizeof(QdFact);
    const size_t fine_size = qd_is_selective(game) ? 2 * sizeof *tree->fine : 0;
    tree = qd_allocate(1, sizeof *tree + facts_size + fine_size + CACHE_LINE + game->notes_size,
                       error);
    if (tree == NULL)
        return NULL;
    char *rest = (char *)(tree + 1);
    tree->table = (QdFacts){.facts = (void *)rest, .mask = n_facts - 1};
    tree->fine = fine_size > 0 ? (void *)(rest + facts_size) : NULL;
    rest += facts_size + fine_size;
    tree->notes = rest + -(uintptr_t)rest % CACHE_LINE;
    return tree;
}

static QdTree *
obtain(const QdSearchTask *task, const QdThinking *thinking, int budget, QdError *error)
{
    const int64_t in_time =
        thinking->deadline == 0 ? budget : (thinking->deadline - qd_now()) * NODES_PER_MICROSECOND;
    const int64_t nodes = QD_MIN(budget, in_time);
    const bool recalls =
        task->recall == QD_RECALL_ALWAYS || (task->recall == QD_RECALL_IN_HASTE && nodes < budget);
    if (!recalls || thinking->memory == NULL)
        return allocate(task->game, qd_facts_count_for(nodes), error);

    const size_t n_facts = qd_facts_count_for(QD_MAX(nodes, FEWEST_KEPT_NODES));
    QdTree *tree = *thinking->memory;
    if (tree == NULL || tree->table.mask + 1 < n_facts) {
        free(tree);
        *thinking->memory = tree = allocate(task->game, n_facts, error);
        if (tree == NULL)
            return NULL;
    }
    tree->is_kept = true;
    tree->table.search++;
    memset(tree->frames, 0, sizeof tree->frames);
    return tree;
}

QdTree *
qd_tree_new(const QdSearchTask *task, const QdThinking *thinking, int budget, QdError *error)
{
    QdTree *tree = obtain(task, thinking, budget, error);
    if (tree == NULL)
        return NULL;
    tree->game = task->game;
    tree->thinking = thinking;
    tree->nodes = tree->lead = 0;
    tree->budget = budget;
    tree->stopped = tree->cancelled = false;

    memcpy(&tree->frames[0].position, task->position, task->game->position_size);
    tree->n_history = QD_MIN(task->n_history, QD_SEARCH_MAX_HISTORY);
    for (int i = 0; i < tree->n_history; i++)
        tree->keys[i] = task->history[task->n_history - tree->n_history + i];
    tree->keys[tree->n_history] = tree->frames[0].position.head.key;
    tree->frames[0].evaluation = qd_tree_evaluate(tree, 0);
    return tree;
}

bool
qd_tree_finish(QdTree *tree, QdError *error)
{
    const bool cancelled = tree->cancelled;
    if (!tree->is_kept)
        free(tree);
    return !cancelled || qd_fail_cancelled(error);
}
