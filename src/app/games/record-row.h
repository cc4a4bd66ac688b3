/* One game in the list of a file's games. */
#pragma once

#include "app/widgets/widgets.h"
#include "games/records/file.h"

#define QD_TYPE_RECORD_ROW (qd_record_row_get_type())
G_DECLARE_FINAL_TYPE(QdRecordRow, qd_record_row, QD, RECORD_ROW, GtkBox)

/* Shows game `index` in the row that is the child of `item`, and names the item. */
void qd_record_row_bind(GtkListItem *item, const QdEntry *entry, int index);

/* Whether the words that a row shows for `entry` answer a search. */
bool qd_record_row_matches(const QdEntry *entry, const char *wanted);
