/* The board of Highest Neighbour, with the last round marked on it. */
#pragma once

#include "app/widgets/widgets.h"
#include "puzzles/neighbour/neighbour.h"

#define QD_TYPE_NEIGHBOUR_BOARD (qd_neighbour_board_get_type())
G_DECLARE_FINAL_TYPE(QdNeighbourBoard, qd_neighbour_board, QD, NEIGHBOUR_BOARD, AdwBin)

/* Shares the grid. */
void qd_neighbour_board_set_grid(QdNeighbourBoard *self, const QdGrid *grid);

/* `round` is NULL before the first. */
void qd_neighbour_board_show(QdNeighbourBoard *self, const QdRound *round, bool shade_by_score);

void qd_neighbour_board_scroll_to(QdNeighbourBoard *self, QdCoord cell);
void qd_neighbour_board_celebrate(QdNeighbourBoard *self);
