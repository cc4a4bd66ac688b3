/* Where each piece would like to go, beyond what a search can see. */
#pragma once

#include "games/stratego/player/clashes.h"

typedef struct {
    QdStep step;
    int merit; /* what it is worth beyond the search's horizon */
    int score; /* that, and what the search has found */
} QdRatedStep;

/* Adds to the merit of each how far it furthers a plan. */
void qd_plans_weigh(QdRoster *roster, const QdStratego *view, QdRatedStep *candidates, int count);
