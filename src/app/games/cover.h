/* A game's picture, as high as its width asks for. */
#pragma once

#include "render/art.h"

#include <gtk/gtk.h>

#define QD_TYPE_COVER (qd_cover_get_type())
G_DECLARE_FINAL_TYPE(QdCover, qd_cover, QD, COVER, GtkDrawingArea)

void qd_cover_set_art(QdCover *self, const QdArt *art);
