/* The place in a user's file where a game is saved, again and again: the whole file, or a part of
 * it among other games. A save changes nothing outside its slot, and overwrites nothing that it
 * has not seen. */
#pragma once

#include "host/game-file.h"

typedef struct QdSlot QdSlot;

/* The place of game `index`. `record` is that game as it was read, with its match. */
QdSlot *qd_slot_new_in_place(QdGameFile *file, int index, const QdRecord *record, QdError *error);

/* After the file's last game. */
QdSlot *qd_slot_new_at_end(QdGameFile *file, const QdGame *game, QdError *error);

/* The whole file, in the format that its name asks for. The first save keeps a copy of whatever
 * is there. */
QdSlot *qd_slot_new_whole(const char *path, const QdGame *game);

void qd_slot_free(QdSlot *slot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdSlot, qd_slot_free)

const char *qd_slot_path(const QdSlot *slot);
const QdRecordFormat *qd_slot_format(const QdSlot *slot);

/* The file as it was last read or written. */
QdGameFile *qd_slot_file(const QdSlot *slot);

/* What is to be saved. Starts as {0}. */
typedef struct {
    QdBuffer text;
    int n_games;
} QdGameText;

void qd_game_text_clear(QdGameText *games);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QdGameText, qd_game_text_clear)

/* Writes the record as this slot needs it. This is quick, unlike the save, which reads the file. */
bool qd_slot_write(const QdSlot *slot, const QdRecord *record, QdGameText *games, QdError *error);

typedef enum {
    QD_SAVE_DONE,
    QD_SAVE_FAILED,
    QD_SAVE_CONFLICT, /* someone else has changed what is in the slot, so nothing was written */
} QdSaveResult;

/* Sets `error` unless it is done. Where a copy of the old file was kept, its path goes to `copy`.
 */
QdSaveResult qd_slot_save(QdSlot *slot, const QdGameText *games, char **copy, QdError *error);
