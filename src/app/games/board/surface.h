/* What a game is played on. This base class takes clicks and drags, and draws the pieces that are
 * in the air; a subclass lays out the places. */
#pragma once

#include "app/games/board/display.h"
#include "app/widgets/square.h"

#define QD_TYPE_SURFACE (qd_surface_get_type())
G_DECLARE_DERIVABLE_TYPE(QdSurface, qd_surface, QD, SURFACE, GtkWidget)

/* Emits "touched" (place) for a click or a key, "lifted" (place) when a drag starts, and "dropped"
 * (place) when one ends. The drag goes on only if the handler of "lifted" shows that piece held. */
struct _QdSurfaceClass {
    GtkWidgetClass parent_class;

    /* Brings the places up to date with the display. */
    void (*update)(QdSurface *self);

    /* Shrinks the room on offer to what the surface would fill. */
    void (*fit)(QdSurface *self, int *width, int *height, int *indent);

    /* Where the piece at `index` in a place's stack stands. */
    graphene_rect_t (*locate)(QdSurface *self, int place, int index);

    /* NULL past the last place. */
    QdSquare *(*square_for)(QdSurface *self, int place);
};

/* The dice of a board of points are a place too. */
enum {
    QD_DICE_PLACE = QD_N_POINT_PLACES
};

QdSurface *qd_surface_new(const QdGame *game);

/* The pieces glide to their new places, along the steps of `move` if that is not NULL. */
void qd_surface_show(QdSurface *self, const QdDisplay *display, const QdMove *move);

/* Has a screen reader say `news`, if the focus is on the surface. */
bool qd_surface_announce(QdSurface *self, const char *news);

/* `indent` is how far the board's edge lies from the surface's. */
void qd_surface_fit(QdSurface *self, int *width, int *height, int *indent);
graphene_rect_t qd_surface_locate(QdSurface *self, int place, int index);

/* For subclasses. */

const QdGame *qd_surface_game(QdSurface *self);
const QdDisplay *qd_surface_display(QdSurface *self);

int qd_surface_place_at(QdSurface *self, graphene_point_t point); /* or QD_NOWHERE */

/* What is to be drawn on a place, which leaves out the pieces that are in the air. */
QdSpot qd_surface_resting(QdSurface *self, int place);
QdPiece qd_surface_piece(QdSurface *self, QdSpot spot);

/* What stands on a place and what is marked there, in words; `detail` may be NULL. */
void qd_surface_describe(QdSurface *self, int place, const char *detail, QdLook *look);
void qd_surface_touch(QdSurface *self, int place);
