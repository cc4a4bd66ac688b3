/* Looking ahead. */
#pragma once

#include "games/stratego/player/plans.h"

typedef struct {
    int depth; /* in moves, the candidate included; fights in progress are always played out */
    int nodes;
} QdTacticsBudget;

/* Scores the candidates as deeply as the budget and the deadline allow, and puts the best first.
 * Fails only when cancelled. */
bool qd_tactics_choose(QdRoster *roster, const QdStratego *view, QdRatedStep *candidates, int count,
                       QdTacticsBudget budget, const QdThinking *thinking, QdError *error);
