/* A game's board of squares. */
#pragma once

#include "app/games/board/game-board.h"

#define QD_TYPE_SQUARES_BOARD (qd_squares_board_get_type())
G_DECLARE_FINAL_TYPE(QdSquaresBoard, qd_squares_board, QD, SQUARES_BOARD, QdGameBoard)
