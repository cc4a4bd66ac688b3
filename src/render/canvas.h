/* What a board is painted on. The painters need only three operations, so the window can supply a
 * canvas that keeps artwork as textures, while files and pages get vectors from Cairo. */
#pragma once

#include "render/palette.h"

typedef struct {
    double x, y, width, height;
} QdRect;

static inline QdRect
qd_rect_scale(QdRect area, double factor)
{
    return (QdRect){area.x * factor, area.y * factor, area.width * factor, area.height * factor};
}

typedef struct QdCanvas QdCanvas;

/* Lengths are in pixels, or in points on a page. */
struct QdCanvas {
    QdPalette palette;
    bool has_plain_pieces;

    void (*fill)(const QdCanvas *canvas, QdRect area, unsigned rgb, double opacity);

    /* On a square as wide as `area`. */
    void (*put)(const QdCanvas *canvas, QdPiece piece, QdRect area, double opacity);

    /* Centres text of height `size` on a point. */
    void (*write)(const QdCanvas *canvas, const char *text, double size, unsigned rgb, double x,
                  double y);

    void *target;
};

QdCanvas qd_cairo_canvas(cairo_t *cr, QdPalette palette);

/* Draws the piece on a square as wide as `area`, and leaves `cr` as it was. */
void qd_draw_piece(cairo_t *cr, QdPiece piece, QdRect area);
