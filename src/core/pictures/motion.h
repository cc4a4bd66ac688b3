/* What becomes of each piece between two scenes, so that it can be animated. */
#pragma once

#include "pictures/game.h"

enum {
    QD_MAX_MOTIONS = 40
};

typedef enum {
    QD_MOTION_FADE, /* it leaves the board, after following its path */
    QD_MOTION_GLIDE,
    QD_MOTION_APPEAR,
    QD_MOTION_FALL, /* from above its column */
    QD_MOTION_TURN, /* over, from the other side's colour */
} QdMotionKind;

typedef struct {
    QdMotionKind kind;
    QdSpot piece;
    int path[QD_MAX_STEPS + 1]; /* places; one alone for a piece that does not glide */
    int length;
    int from_index; /* in the stacks at either end */
    int to_index;
} QdMotion;

/* Returns how many, or 0 where the scenes are too far apart to follow. `move` may be NULL. */
int qd_plan_motions(const QdBoardPlan *plan, const QdMarkedScene *before,
                    const QdMarkedScene *after, const QdMove *move,
                    QdMotion motions[QD_MAX_MOTIONS]);
