/* The colours of a picture, other than those of a game's own artwork. */
#pragma once

#include "render/art.h"

/* Colours are 0xRRGGBB. */
typedef struct {
    bool is_dark;
    QdBoardColours board; /* the usual chessboard */
    unsigned paper;       /* around the board */
    unsigned label;       /* on the paper */
    unsigned ink;         /* on the squares */
    double mark_opacity;  /* of dots, rings and hatching */
    unsigned fault;
    unsigned best;
    unsigned accent;
    unsigned attack;
    unsigned path;
} QdPalette;

QdPalette qd_palette(bool is_dark, bool is_high_contrast);

/* From `from` at 0 to `to` at 1. */
unsigned qd_mix_colours(unsigned from, unsigned to, double share);
