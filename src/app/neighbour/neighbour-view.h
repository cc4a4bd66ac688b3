/* The Neighbour view: Highest Neighbour against the computer. */
#pragma once

#include "app/widgets/widgets.h"

#define QD_TYPE_NEIGHBOUR_VIEW (qd_neighbour_view_get_type())
G_DECLARE_FINAL_TYPE(QdNeighbourView, qd_neighbour_view, QD, NEIGHBOUR_VIEW, AdwBin)

/* Whether a game under way could not be saved automatically, even at another try. */
bool qd_neighbour_view_has_unsaved_game(QdNeighbourView *self);
void qd_neighbour_view_ask_to_discard(QdNeighbourView *self,
                                      void (*discard)(gpointer view, gpointer data));
