/* The arithmetic of a table: how large its cells are, and which of them are in view. */
#pragma once

#include "grid/grid.h"

#include <gdk/gdk.h>

typedef struct {
    int cell_width;
    int cell_height;
    GdkRectangle
        body; /* the part of the widget that shows cells, right of and below the headings */
    int heading_width;
    int heading_height;
    int rows_in_view; /* at most, counting those that are cut */
    int columns_in_view;
} QdCellViewLayout;

/* How many characters the cells need, judged from a sample and within reason. */
int qd_cell_view_count_characters(const QdGrid *grid);

QdCellViewLayout qd_cell_view_lay_out(int rows, int columns, int characters, int width, int height);
