/* The levels of Stratego. */
#pragma once

#include "games/stratego/player/tactics.h"

typedef struct {
    QdTacticsBudget budget;
    int whim;          /* the most that chance adds to a move's merit */
    int forgetfulness; /* in how many cases out of 100 a revealed enemy slips its mind */
    int aimlessness;   /* and in how many it moves without a plan */
    QdInsight insight; /* with more than counting, it also foresees a race to its flag */
} QdStrategoLevel;

/* Looking further than the top level does wins no more games: what is unknown outweighs it. */
static const QdStrategoLevel qd_stratego_levels[] = {
    [1] = {.whim = 2500, .forgetfulness = 75, .aimlessness = 75},
    [2] = {.whim = 1000, .forgetfulness = 50, .aimlessness = 60},
    [3] = {.whim = 400, .forgetfulness = 25, .aimlessness = 40},
    [4] = {.whim = 250, .forgetfulness = 10, .aimlessness = 15},
    [5] = {.budget = {1, 2000}, .whim = 250, .forgetfulness = 10, .aimlessness = 15},
    [6] = {.budget = {1, 2000}, .whim = 100},
    [7] = {.budget = {6, 1000000}, .whim = 8, .insight = QD_SHREWD},
    [8] = {.budget = {12, 200000, .is_focused = true}, .whim = 8, .insight = QD_OBSERVANT},
};
