/* The moves so far, a side to a column, with the actions that step through them. */
#pragma once

#include "app/widgets/widgets.h"
#include "games/describe.h"

#define QD_TYPE_MOVE_LIST_VIEW (qd_move_list_view_get_type())
G_DECLARE_FINAL_TYPE(QdMoveListView, qd_move_list_view, QD, MOVE_LIST_VIEW, AdwBin)

/* Emits "chosen" (QdNode *). */

/* Selects the last item up to `shown`. It keeps the record's nodes, so it must be shown again
 * after every change. */
void qd_move_list_view_show(QdMoveListView *self, const QdRecord *record, QdNotation notation,
                            const QdNode *shown);
