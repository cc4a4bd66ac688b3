/* Move ordering. Alpha-beta is quick only when the best move is tried first. */
#include "games/search/tree.h"

#include <limits.h>

enum {
    ESCAPE_MERIT = 3 * QD_MAX_MERIT / 4,
    RANK_LOSING = -4 * QD_MAX_MERIT,
    RANK_ANSWER = 4 * QD_MAX_MERIT,
    RANK_KILLER = RANK_ANSWER + 2,
    RANK_LOUD = 5 * QD_MAX_MERIT,
    RANK_BEST = 10 * QD_MAX_MERIT
};

/* The merits of each landing after the move that was made `back` plies before the one due. */
static int16_t *
sequels_of(const QdTree *tree, int ply, int back)
{
    const int side = qd_tree_head(tree, ply)->side;
    return tree->fine[side].sequels[back][tree->frames[QD_MAX(ply - back, 0)].landing];
}

static int
danger_of(QdCandidate candidate)
{
    return candidate.traits & (QD_FROM_ATTACK | QD_INTO_ATTACK);
}

QD_ALWAYS_INLINE int
merit_of(const QdTree *tree, int ply, QdCandidate candidate)
{
    const int side = qd_tree_head(tree, ply)->side;
    const int merit = tree->merit[side][danger_of(candidate)][qd_route_of(candidate.move)];
    if (tree->fine == NULL)
        return merit;
    const int landing = qd_landing_of(candidate);
    return merit + sequels_of(tree, ply, 0)[landing] + sequels_of(tree, ply, 1)[landing];
}

int
qd_order_merit(const QdTree *tree, int ply, QdCandidate candidate)
{
    return merit_of(tree, ply, candidate);
}

static int16_t *
merit_of_capture(const QdTree *tree, int ply, QdCandidate capture)
{
    return &tree->fine[qd_tree_head(tree, ply)->side]
                .captures[qd_landing_of(capture)][capture.promise / 128 % QD_N_PRIZES];
}

void
qd_order_rank(const QdTree *tree, int ply, uint16_t best_route, QdCandidates *restrict list)
{
    const QdFrame *frame = &tree->frames[ply];
    const int side = frame->position.head.side;

    /* The merits of sequels say the same as the answers, and better. */
    const uint16_t answer =
        tree->fine == NULL ? tree->answers[side][qd_route_of(frame->arrival)] : 0;

    for (int i = 0; i < list->count; i++) {
        QdCandidate *candidate = &list->items[i];
        const uint16_t route = qd_route_of(candidate->move);
        if (route == best_route)
            candidate->rank = RANK_BEST + candidate->promise;
        else if (candidate->promise < 0)
            candidate->rank = RANK_LOSING + candidate->promise;
        else if (candidate->promise > 0)
            candidate->rank =
                RANK_LOUD + candidate->promise +
                (tree->fine != NULL ? *merit_of_capture(tree, ply, *candidate) / 64 : 0);
        else if (route == frame->killers[0] || route == frame->killers[1])
            candidate->rank = RANK_KILLER - (route != frame->killers[0]);
        else if (route == answer)
            candidate->rank = RANK_ANSWER;
        else
            candidate->rank = merit_of(tree, ply, *candidate) +
                              (candidate->traits & QD_ESCAPES ? ESCAPE_MERIT : 0);
    }
}

QdCandidate
qd_order_pick(QdCandidates *list, int index)
{
    /* The place goes into the low bits, so that no branch is needed to remember it. */
    int most = INT_MIN;
    for (int i = index; i < list->count; i++)
        most = QD_MAX(most, list->items[i].rank * QD_SEARCH_MAX_MOVES - i);
    const int best = (int)(-(unsigned)most % QD_SEARCH_MAX_MOVES);
    const QdCandidate picked = list->items[best];
    list->items[best] = list->items[index];
    return list->items[index] = picked;
}

static void
reward(QdTree *tree, int ply, QdCandidate candidate, int change)
{
    const int side = qd_tree_head(tree, ply)->side;
    qd_merit_adjust(&tree->merit[side][danger_of(candidate)][qd_route_of(candidate.move)], change);
    for (int back = 0; back < 2 && tree->fine != NULL; back++)
        qd_merit_adjust(&sequels_of(tree, ply, back)[qd_landing_of(candidate)], change);
}

static int
reward_for(const QdTree *tree, int depth)
{
    return QD_MIN(tree->fine != NULL ? 300 * depth - 150 : 32 * depth * depth, QD_MAX_MERIT / 8);
}

void
qd_order_learn(QdTree *tree, int ply, int depth, const QdCandidate *tried, int refutation)
{
    const int change = reward_for(tree, depth);
    for (int i = 0; i <= refutation && tree->fine != NULL; i++) {
        if (tried[i].promise > 0)
            qd_merit_adjust(merit_of_capture(tree, ply, tried[i]),
                            i == refutation ? change : -change);
    }
    if (tried[refutation].promise != 0)
        return;
    QdFrame *frame = &tree->frames[ply];
    const int side = frame->position.head.side;
    const uint16_t route = qd_route_of(tried[refutation].move);
    if (frame->killers[0] != route) {
        frame->killers[1] = frame->killers[0];
        frame->killers[0] = route;
    }
    tree->answers[side][qd_route_of(frame->arrival)] = route;

    reward(tree, ply, tried[refutation], change);
    for (int i = 0; i < refutation; i++) {
        if (tried[i].promise == 0)
            reward(tree, ply, tried[i], -change);
    }
}

void
qd_order_credit_arrival(QdTree *tree, int ply, int depth)
{
    const QdFrame *frame = &tree->frames[ply];
    const QdCandidate arrival = {frame->arrival, .mover = (uint8_t)(frame->landing / 64),
                                 frame->traits};
    if (tree->fine != NULL && ply >= 2 && frame->position.head.idle_plies > 0)
        reward(tree, ply - 1, arrival, reward_for(tree, depth) / 2);
}
