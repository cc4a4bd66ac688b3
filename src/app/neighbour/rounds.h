/* The list of the rounds played in Highest Neighbour. */
#pragma once

#include "app/widgets/widgets.h"
#include "puzzles/neighbour/neighbour.h"

#define QD_TYPE_NEIGHBOUR_ROUNDS (qd_neighbour_rounds_get_type())
G_DECLARE_FINAL_TYPE(QdNeighbourRounds, qd_neighbour_rounds, QD, NEIGHBOUR_ROUNDS, AdwBin)

void qd_neighbour_rounds_clear(QdNeighbourRounds *self);

/* Also scrolls to it. */
void qd_neighbour_rounds_append(QdNeighbourRounds *self, const QdRound *round);
