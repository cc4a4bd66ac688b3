/* Pieces as vector artwork, drawn crisply at any size. */
#pragma once

#include "render/art.h"

#include <gtk/gtk.h>

/* In the style that the user prefers. */
QdPiece qd_art_piece(const QdArt *art, QdSpot spot);

GdkTexture *qd_piece_render(QdPiece piece, int pixels);

/* Keeps the textures of the pieces drawn lately. */
void qd_piece_snapshot(QdPiece piece, GtkWidget *widget, GtkSnapshot *snapshot, float x, float y,
                       int size);
