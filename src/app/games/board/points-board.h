/* A game's board of points. */
#pragma once

#include "app/games/board/game-board.h"

#define QD_TYPE_POINTS_BOARD (qd_points_board_get_type())
G_DECLARE_FINAL_TYPE(QdPointsBoard, qd_points_board, QD, POINTS_BOARD, QdGameBoard)
