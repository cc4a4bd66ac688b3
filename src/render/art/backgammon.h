/* The parts of a backgammon board that are not pieces. */
#pragma once

#include "render/art.h"

/* The empty board, in widths of a checker. */
void qd_draw_backgammon_board(cairo_t *cr, bool dark_style);

/* `code` is the side, plus twice what the die shows. */
void qd_draw_die(cairo_t *cr, int code);

void qd_draw_borne_off(cairo_t *cr, int side);
void qd_draw_cube(cairo_t *cr, int unused);

typedef enum {
    QD_MARK_STEP,  /* where the held checker can go */
    QD_MARK_CHAIN, /* with more than one die */
    QD_MARK_HELD,
    QD_MARK_ARRIVED, /* in the last move */
    QD_MARK_LEFT,
} QdPointMark;

void qd_draw_point_mark(cairo_t *cr, int mark);
