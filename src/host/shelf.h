/* Where each game in progress is kept between moves, one file for each kind of game. */
#pragma once

#include "host/games.h"

typedef struct QdShelf QdShelf;

/* The window and the terminal each have a shelf of their own, by `name`. */
QdShelf *qd_shelf_new(const char *name);
void qd_shelf_free(QdShelf *shelf);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QdShelf, qd_shelf_free)

/* Leaves `match` NULL where no game is kept. A file that cannot be read fails, and is set aside
 * under a name that the error gives. */
bool qd_shelf_fetch(QdShelf *shelf, const QdGame *game, QdMatch **match, QdError *error);

/* Replaces the game that was kept, whole or not at all, but never one that could not be read. One
 * that another window or terminal has kept in the meantime is moved aside. */
bool qd_shelf_keep(QdShelf *shelf, const QdMatch *match, QdError *error);

/* The path of such a game, for the first that was moved aside; afterwards and otherwise NULL. */
char *qd_shelf_take_displaced(QdShelf *shelf);

/* Before another game is kept: if one is under way, moves it aside and returns its path. */
char *qd_shelf_make_room(QdShelf *shelf, const QdGame *game);

bool qd_shelf_has_replaced(const QdShelf *shelf, const QdGame *game);

/* Brings back the game that was last moved aside. The one that was kept goes behind the others,
 * so doing this again and again goes through them all. */
bool qd_shelf_swap_back(QdShelf *shelf, const QdGame *game);

/* The game that was kept last, or NULL. */
const QdGame *qd_shelf_latest(const QdShelf *shelf);
