/* The Games view: a card for each game, the list of a file's games, and the game being played. */
#pragma once

#include "app/widgets/widgets.h"

#define QD_TYPE_GAMES_VIEW (qd_games_view_get_type())
G_DECLARE_FINAL_TYPE(QdGamesView, qd_games_view, QD, GAMES_VIEW, AdwBin)

void qd_games_view_open(QdGamesView *self, const char *path);

/* A record, or a position of any game. */
void qd_games_view_open_text(QdGamesView *self, const char *text);

/* Whether the game on show could not be saved automatically, and has not been saved otherwise. */
bool qd_games_view_has_unsaved_game(QdGamesView *self);
void qd_games_view_ask_to_discard(QdGamesView *self, void (*discard)(gpointer view, gpointer data));
