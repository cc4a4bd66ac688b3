/* Which pieces go where between two scenes, so that they can be shown gliding. */
#pragma once

#include "games/scene.h"

enum {
    QD_MAX_MOTIONS = 12
};

typedef struct {
    QdSpot piece;
    int path[QD_MAX_STEPS + 1]; /* places; one alone for a piece that is taken where it stands */
    int length;
    int from_index; /* in the stacks at either end */
    int to_index;
    bool lands; /* or else it fades */
} QdMotion;

/* Returns how many, or 0 where the scenes are more than a move apart. `move` may be NULL. */
int qd_plan_motions(const QdSpot *before, const QdSpot *after, const QdMove *move,
                    QdMotion motions[QD_MAX_MOTIONS]);
