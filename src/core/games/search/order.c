/* Move ordering. Alpha-beta is quick only when the best move is tried first. */
#include "games/search/tree.h"

enum {
    MAX_MERIT = 1 << 14,
    ESCAPE_MERIT = 3 * MAX_MERIT / 4,
    RANK_LOSING = -4 * MAX_MERIT,
    RANK_ANSWER = 4 * MAX_MERIT,
    RANK_KILLER = RANK_ANSWER + 2,
    RANK_LOUD = 5 * MAX_MERIT,
    RANK_BEST = 10 * MAX_MERIT
};

/* The merits of each landing after the move that was made `back` plies before the one due. */
static int16_t *
sequels_of(const QdTree *tree, int ply, int back)
{
    const int side = tree->frames[ply].position.head.side;
    return tree->fine[side].sequels[back][tree->frames[QD_MAX(ply - back, 0)].landing];
}

int
qd_order_merit(const QdTree *tree, int ply, QdCandidate candidate)
{
    const int merit =
        tree->merit[tree->frames[ply].position.head.side][qd_route_of(candidate.move)];
    if (tree->fine == NULL)
        return merit;
    const int landing = qd_landing_of(candidate);
    return merit + sequels_of(tree, ply, 0)[landing] + sequels_of(tree, ply, 1)[landing];
}

static int16_t *
merit_of_capture(const QdTree *tree, int ply, QdCandidate capture)
{
    return &tree->fine[tree->frames[ply].position.head.side]
                .captures[qd_landing_of(capture)][capture.promise / 128 % QD_N_PRIZES];
}

void
qd_order_rank(const QdTree *tree, int ply, uint16_t best_route, QdCandidates *list)
{
    const QdFrame *frame = &tree->frames[ply];
    const int side = frame->position.head.side;
    const uint16_t answer = tree->answers[side][qd_route_of(frame->arrival)];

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
            candidate->rank =
                qd_order_merit(tree, ply, *candidate) + candidate->escapes * ESCAPE_MERIT;
    }
}

QdCandidate
qd_order_pick(QdCandidates *list, int index)
{
    int best = index;
    int best_rank = list->items[index].rank;
    for (int i = index + 1; i < list->count; i++) {
        if (list->items[i].rank > best_rank) {
            best = i;
            best_rank = list->items[i].rank;
        }
    }
    const QdCandidate picked = list->items[best];
    list->items[best] = list->items[index];
    return list->items[index] = picked;
}

/* The nearer a merit is to its limit the less it moves that way, so it never passes it. */
static void
adjust(int16_t *merit, int change)
{
    *merit = (int16_t)(*merit + change - *merit * abs(change) / MAX_MERIT);
}

static void
reward(QdTree *tree, int ply, QdCandidate candidate, int change)
{
    adjust(&tree->merit[tree->frames[ply].position.head.side][qd_route_of(candidate.move)], change);
    for (int back = 0; back < 2 && tree->fine != NULL; back++)
        adjust(&sequels_of(tree, ply, back)[qd_landing_of(candidate)], change);
}

static int
reward_for(const QdTree *tree, int depth)
{
    return QD_MIN(tree->fine != NULL ? 250 * depth - 150 : 32 * depth * depth, MAX_MERIT / 8);
}

void
qd_order_learn(QdTree *tree, int ply, int depth, const QdCandidates *list, int refutation)
{
    const int change = reward_for(tree, depth);
    for (int i = 0; i <= refutation && tree->fine != NULL; i++) {
        if (list->items[i].promise > 0)
            adjust(merit_of_capture(tree, ply, list->items[i]), i == refutation ? change : -change);
    }
    if (list->items[refutation].promise != 0)
        return;
    QdFrame *frame = &tree->frames[ply];
    const int side = frame->position.head.side;
    const uint16_t route = qd_route_of(list->items[refutation].move);
    if (frame->killers[0] != route) {
        frame->killers[1] = frame->killers[0];
        frame->killers[0] = route;
    }
    tree->answers[side][qd_route_of(frame->arrival)] = route;

    reward(tree, ply, list->items[refutation], change);
    for (int i = 0; i < refutation; i++) {
        if (list->items[i].promise == 0)
            reward(tree, ply, list->items[i], -change);
    }
}

void
qd_order_credit_arrival(QdTree *tree, int ply, int depth)
{
    const QdFrame *frame = &tree->frames[ply];
    const QdCandidate arrival = {frame->arrival, .mover = (uint8_t)(frame->landing / 64)};
    if (tree->fine != NULL && ply >= 2 && frame->position.head.idle_plies > 0)
        reward(tree, ply - 1, arrival, reward_for(tree, depth) / 2);
}
