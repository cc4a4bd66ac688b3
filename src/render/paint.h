/* Painting a whole picture onto any Cairo context: an image, an SVG or a page. */
#pragma once

#include "picture.h"
#include "render/canvas.h"

typedef struct {
    QdPalette palette;
    bool has_plain_pieces;
    double unit; /* the width of a square or of a checker, in pixels or points */
} QdPaintOptions;

/* The room that the picture needs, coordinates included. It starts at the origin. */
QdRect qd_picture_bounds(const QdPicture *picture, double unit);

/* Where the piece at `index` in a place's stack is painted. */
QdRect qd_picture_locate(const QdPicture *picture, double unit, int place, int index);

/* Covers the picture's bounds, and leaves `cr` as it was. */
void qd_paint_picture(cairo_t *cr, const QdPicture *picture, const QdPaintOptions *options);
