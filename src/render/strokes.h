/* Painting lines and arrows from place to place. */
#pragma once

#include "picture.h"
#include "render/canvas.h"

/* Where the piece at `index` in a place's stack stands. */
typedef QdRect (*QdLocateFunc)(void *data, int place, int index);

void qd_paint_strokes(cairo_t *cr, const QdPalette *palette, const QdPicture *picture,
                      QdLocateFunc locate, void *data);

/* For strokes that are not in a picture: trace all of one kind, and then ink them at once, so that
 * they are no darker where they cross. `unit` is the height of a square. */
void qd_trace_stroke(cairo_t *cr, QdStrokeKind kind, QdRect from, QdRect to);
void qd_ink_strokes(cairo_t *cr, const QdPalette *palette, QdStrokeKind kind, double unit);
