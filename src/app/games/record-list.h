/* The games in a file, to search and to choose from. */
#pragma once

#include "app/widgets/widgets.h"
#include "host/game-file.h"

#define QD_TYPE_RECORD_LIST (qd_record_list_get_type())
G_DECLARE_FINAL_TYPE(QdRecordList, qd_record_list, QD, RECORD_LIST, AdwBin)

/* Emits "game-chosen" (index). */

/* `file` may be NULL. */
void qd_record_list_set(QdRecordList *self, QdGameFile *file, const char *name);
QdGameFile *qd_record_list_get(QdRecordList *self);

/* Shows a later state of the same file, with the same search. */
void qd_record_list_update(QdRecordList *self, QdGameFile *file);

const char *qd_record_list_get_name(QdRecordList *self);
