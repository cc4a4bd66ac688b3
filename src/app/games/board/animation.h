/* Drawing the pieces that are on their way from one scene to the next. */
#pragma once

#include "app/games/board/game-board.h"
#include "pictures/motion.h"

/* In milliseconds. */
unsigned qd_motions_duration(const QdBoardPlan *plan, const QdMotion *motions, int count);

/* `time` goes evenly from 0 to 1. */
void qd_snapshot_motion(QdGameBoard *board, GtkSnapshot *snapshot, const QdGame *game,
                        const QdMotion *motion, double time);

void qd_snapshot_spot(QdGameBoard *board, GtkSnapshot *snapshot, const QdGame *game, QdSpot spot,
                      QdRect area);
