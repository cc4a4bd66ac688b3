/* Where the parts of a picture go: the board, the labels around it and the caption. */
#pragma once

#include "picture.h"
#include "render/canvas.h"

typedef struct {
    const QdPicture *picture;
    double unit;   /* the height of a square or of a checker */
    QdRect bounds; /* starts at the origin */
    QdRect board;
    double margin;      /* above, below and to the right of the board */
    double label_width; /* to its left */
    double label_size;
    double text_size;                      /* in the squares, as a share of `unit` */
    double lefts[QD_MAX_PICTURE_SIDE + 1]; /* of the columns, from the board's edge */
    QdRect caption;
    double caption_size;
} QdPictureLayout;

/* Squares are widened where their text needs it. */
QdPictureLayout qd_lay_out(const QdPicture *picture, double unit);

/* Where the piece at `index` in a place's stack is painted. */
QdRect qd_picture_layout_locate(const QdPictureLayout *layout, int place, int index);
