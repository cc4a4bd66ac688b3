/* Both sides' points in Highest Neighbour, and the chances of winning. */
#pragma once

#include "app/neighbour/model.h"
#include "app/widgets/activity.h"

#define QD_TYPE_NEIGHBOUR_TOTALS (qd_neighbour_totals_get_type())
G_DECLARE_FINAL_TYPE(QdNeighbourTotals, qd_neighbour_totals, QD, NEIGHBOUR_TOTALS, GtkBox)

/* The model must have a game. The chances are worked out in `activity`. */
void qd_neighbour_totals_show(QdNeighbourTotals *self, const QdNeighbourModel *model,
                              const char *name, QdActivity *activity);
