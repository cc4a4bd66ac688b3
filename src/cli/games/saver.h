/* Where a game in the terminal is saved: the files that it came from or went to, the file of
 * --save, and the automatic save for --resume. */
#pragma once

#include "cli/games/saving.h"
#include "host/autosave.h"

typedef struct QdSaver QdSaver;

QdSaver *qd_saver_new(void);
void qd_saver_free(QdSaver *saver);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdSaver, qd_saver_free)

/* Takes the place that the game was loaded from, so that saving to that file puts it back. */
void qd_saver_add_slot(QdSaver *saver, QdSlot *slot);

/* Takes the automatic save, which `holds_game` if the game was resumed from it. */
void qd_saver_set_autosave(QdSaver *saver, QdAutosave *autosave, bool holds_game);

/* Saves there now, so that a file that cannot be written is found out before the game, and again
 * after each change. */
bool qd_saver_follow(QdSaver *saver, const QdSaveOptions *options, const QdRecord *record,
                     QdError *error);

/* Saves there once. */
bool qd_saver_save_as(QdSaver *saver, const char *path, const QdRecord *record, QdError *error);

/* After a change. A failure is reported, and the game can go on and be saved somewhere else. */
void qd_saver_update(QdSaver *saver, const QdSession *session);

/* At the end. Returns whether every save went where it was meant to. */
bool qd_saver_finish(QdSaver *saver, const QdRecord *record);

/* Whether --resume would find the game. */
bool qd_saver_can_resume(const QdSaver *saver);
