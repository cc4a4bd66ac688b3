/* Painting artwork in a widget, from textures that are kept so that it is crisp and quick. */
#pragma once

#include "render/canvas.h"

#include <gtk/gtk.h>

/* The palette of the window's style, and the pieces that the user prefers. */
QdPalette qd_window_palette(void);
QdPieceStyle qd_preferred_pieces(void);

/* In the style that the user prefers. */
QdPiece qd_art_piece(const QdArt *art, QdSpot spot);

typedef struct {
    GtkWidget *widget;
    GtkSnapshot *snapshot;
} QdSnapshotTarget;

/* It is valid as long as `target` is. */
QdCanvas qd_snapshot_canvas(QdSnapshotTarget *target);

void qd_piece_snapshot(QdPiece piece, GtkWidget *widget, GtkSnapshot *snapshot, float x, float y,
                       int size);

/* Frees the cached textures. A backgammon board's takes megabytes. */
void qd_forget_textures(void);

/* Has `redraw` called with the widget whenever the palette changes. */
void qd_follow_palette(gpointer widget, GCallback redraw);
