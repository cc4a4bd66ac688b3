/* Painting one square of a board: its colour, its marks and its piece. */
#pragma once

#include "picture.h"
#include "render/canvas.h"

typedef struct {
    const QdArt *art;
    unsigned marks;
    QdPiece piece;
    int number; /* for its corner, or 0 */
} QdPaintedSquare;

QdPaintedSquare qd_picture_square(const QdPicture *picture, int place, bool plain_pieces);

void qd_paint_square(const QdCanvas *canvas, const QdPaintedSquare *square, QdRect area);

/* Paints as much of a piece at `area` as shows through a column of the artwork's frame, whose top
 * is at `top`. */
void qd_paint_behind_frame(cairo_t *cr, const QdArt *art, QdPiece piece, QdRect area, double top);
