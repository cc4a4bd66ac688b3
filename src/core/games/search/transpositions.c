/* The transposition table. Each search starts with an empty one, so that a choice depends on the
 * game and the seed alone. */
#include "base/memory.h"
#include "games/search/tree.h"

bool
qd_facts_init(QdFacts *table, int64_t nodes, QdError *error)
{
    /* No larger than the search can fill: fresh memory costs time that a short one lacks. */
    size_t size = 1 << 10;
    while ((int64_t)size < nodes / 2 && size < 1 << 20)
        size *= 2;
    *table = (QdFacts){qd_allocate(size, sizeof *table->facts, error), size - 1};
    return table->facts != NULL;
}

static int16_t
hasten(int score, int plies)
{
    return (int16_t)(!qd_is_decided(score) ? score : score > 0 ? score + plies : score - plies);
}

QdFact
qd_facts_recall(const QdFacts *table, uint64_t key, int ply)
{
    QdFact fact = table->facts[key & table->mask];
    if (fact.check != key >> 32)
        return (QdFact){0};
    fact.score = hasten(fact.score, -ply);
    return fact;
}

void
qd_facts_note(QdFacts *table, uint64_t key, int ply, QdFact fact)
{
    QdFact *slot = &table->facts[key & table->mask];
    fact.check = (uint32_t)(key >> 32);
    fact.score = hasten(fact.score, ply);

    /* What took much more work to learn is kept. */
    if (slot->depth > fact.depth + 3 && fact.bound != QD_BOUND_EXACT)
        return;
    if (fact.route == 0 && slot->check == fact.check)
        fact.route = slot->route;
    *slot = fact;
}
