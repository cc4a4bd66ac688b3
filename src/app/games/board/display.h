/* All that a playing surface shows. */
#pragma once

#include "games/draft.h"
#include "render/art.h"

typedef struct {
    QdScene scene;
    QdReach reach[QD_MAX_PLACES];
    int held;
    QdMove last;     /* marked; it may have no steps */
    QdMove hint;     /* drawn as arrows; likewise */
    QdSide near;     /* at the bottom */
    QdSide counting; /* whose numbers the points have */
    QdSide mover;    /* whose dice they are */
} QdDisplay;

/* What stands on a place and how it is marked, for a screen reader. `detail` may be NULL. */
char *qd_describe_place(const QdGame *game, const QdDisplay *display, int place,
                        const char *detail);

/* The dice that are left to play, and the cube. */
char *qd_describe_dice(const QdGame *game, const QdScene *scene);
