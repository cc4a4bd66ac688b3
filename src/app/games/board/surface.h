/* What a game is played on. It holds the board that the game needs, takes drags, and draws the
 * arrows and the moving pieces over it. */
#pragma once

#include "app/games/board/game-board.h"
#include "pictures/game.h"

typedef QdMarkedScene QdDisplay;

#define QD_TYPE_SURFACE (qd_surface_get_type())
G_DECLARE_FINAL_TYPE(QdSurface, qd_surface, QD, SURFACE, GtkWidget)

/* Emits "touched" (place) for a click or a key, "lifted" (place) when a drag starts, and "dropped"
 * (place) when one ends. The drag goes on only if the handler of "lifted" shows that piece held. */
QdSurface *qd_surface_new(const QdGame *game);

/* The pieces move to their new places, along the steps of `move` if that is not NULL. */
void qd_surface_show(QdSurface *self, const QdMarkedScene *marked, const QdMove *move);
const QdMarkedScene *qd_surface_display(QdSurface *self);

/* Has a screen reader say `news`, if the focus is on the board. */
bool qd_surface_announce(QdSurface *self, const char *news);

/* Shrinks the room on offer to what the board would fill. `indent` is its margin on either side. */
void qd_surface_fit(QdSurface *self, int *width, int *height, int *indent);

/* Where the piece at `index` in a place's stack stands. */
graphene_rect_t qd_surface_locate(QdSurface *self, int place, int index);
