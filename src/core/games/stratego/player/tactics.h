/* Looking ahead. */
#pragma once

#include "games/stratego/player/plans.h"

typedef struct {
    int depth; /* in moves, the candidate included; fights in progress are always played out */
    int nodes;

    /* It follows each fight where it is, without mixing in threats from all over the field, and
     * so gets much further. It also brings up help for a piece that is threatened. */
    bool is_focused;
} QdTacticsBudget;

/* Moves one candidate ahead of the first of those before it that has a lower score. */
void qd_tactics_rank(QdRatedStep *candidates, int index);

/* Scores the candidates as deeply as the budget and the deadline allow, and puts the best first.
 * Fails only when cancelled or out of memory. */
bool qd_tactics_choose(QdRoster *roster, const QdStratego *view, QdRatedStep *candidates, int count,
                       QdTacticsBudget budget, const QdThinking *thinking, QdError *error);
