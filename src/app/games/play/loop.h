/* Gives the session what it wants of the machine: the computer's moves and answers, rolls, passes
 * and the ticks of the clock. */
#pragma once

#include "app/games/play/model.h"
#include "app/widgets/activity.h"
#include "app/widgets/banner.h"

typedef struct QdPlayLoop QdPlayLoop;

/* It thinks in `activity` and shows failures in `banner`. Stop it before it is freed. */
QdPlayLoop *qd_play_loop_new(QdPlayModel *model, QdActivity *activity, QdBanner *banner);

/* After every update of the model. Drops what it was doing, and asks the session anew. */
void qd_play_loop_run(QdPlayLoop *self);

/* Also lets go of an engine, and of what the computer remembers. */
void qd_play_loop_stop(QdPlayLoop *self);

/* Whether the computer is working on its move. */
bool qd_play_loop_is_thinking(const QdPlayLoop *self);

void qd_play_loop_set_pace(QdPlayLoop *self, double pace);
