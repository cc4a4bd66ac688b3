/* The moves so far, a side to a column. */
#pragma once

#include "app/widgets/widgets.h"
#include "games/describe.h"

#define QD_TYPE_MOVE_LIST_VIEW (qd_move_list_view_get_type())
G_DECLARE_FINAL_TYPE(QdMoveListView, qd_move_list_view, QD, MOVE_LIST_VIEW, AdwBin)

/* Emits "chosen" with the number of moves up to the one that was picked. */

/* Selects the last item within the first `shown` moves. */
void qd_move_list_view_show(QdMoveListView *self, const QdRecord *record, QdNotation notation,
                            int shown);

/* The number of moves up to the item before or after `shown`; `shown` itself past the last. */
int qd_move_list_view_step(QdMoveListView *self, int shown, bool forward);
