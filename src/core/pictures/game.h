/* The picture of a game: its scene, with the last move, the move in hand and a hint marked. */
#pragma once

#include "games/draft.h"
#include "picture.h"

typedef struct {
    QdScene scene;
    QdReach reach[QD_MAX_PLACES];
    int held;
    QdMove last;     /* it may have no steps */
    QdMove hint;     /* likewise */
    QdSide near;     /* at the bottom */
    QdSide counting; /* whose numbers the points have */
    QdSide mover;
} QdMarkedScene;

/* The board at `node` as `viewer` may see it, with no hint and the home side at the bottom. `draft`
 * may be NULL. */
void qd_marked_scene_fill(QdMarkedScene *marked, const QdRecord *record, const QdNode *node,
                          QdSide viewer, const QdDraft *draft);

/* Where a click on `place` would put a new piece, or QD_NOWHERE. */
int qd_marked_scene_find_landing(const QdMarkedScene *marked, const QdBoardPlan *plan, int place);

/* `pointed` is the place under the pointer or the focus, or QD_NOWHERE. The piece that a click
 * there would add is shown faintly. */
QdPicture *qd_picture_of_game(const QdGame *game, const QdMarkedScene *marked, int pointed,
                              QdError *error);
