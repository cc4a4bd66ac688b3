/* Positions for the tests of pictures. */
#pragma once

#include "pictures/game.h"

/* The board after a list of moves, as the side that is due sees it while it drafts its move. */
const QdGame *mark_position(const char *game_name, const char *moves, QdMarkedScene *marked);

/* From a coordinate such as "B5". */
int find_place(const QdBoardPlan *plan, const char *name);
