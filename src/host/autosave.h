/* Where each game in progress is kept between moves, one file for each kind of game. */
#pragma once

#include "host/games.h"

typedef struct QdAutosave QdAutosave;

/* The window and the terminal each have a folder of their own, by `name`. */
QdAutosave *qd_autosave_new(const char *name);
void qd_autosave_free(QdAutosave *autosave);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdAutosave, qd_autosave_free)

/* Leaves `record` NULL where no game is kept. A file that cannot be read fails, and is set aside
 * under a name that the error gives. */
bool qd_autosave_load(QdAutosave *autosave, const QdGame *game, QdRecord **record, QdError *error);

/* Replaces the game that was kept, whole or not at all, but never one that could not be read. One
 * that another window or terminal has kept in the meantime is moved aside. */
bool qd_autosave_save(QdAutosave *autosave, const QdRecord *record, QdError *error);

/* The path of such a game, for the first that was moved aside; afterwards and otherwise NULL. */
char *qd_autosave_take_displaced(QdAutosave *autosave);

/* Before another game is kept: if one is under way, moves it aside and returns its path. */
char *qd_autosave_make_room(QdAutosave *autosave, const QdGame *game);

bool qd_autosave_has_replaced(const QdAutosave *autosave, const QdGame *game);

/* Brings back the game that was last moved aside. The one that was kept goes behind the others,
 * so doing this again and again goes through them all. */
bool qd_autosave_swap_back(QdAutosave *autosave, const QdGame *game);

/* The game that was kept last, or NULL. */
const QdGame *qd_autosave_latest(const QdAutosave *autosave);
