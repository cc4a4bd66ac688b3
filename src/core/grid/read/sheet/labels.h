/* The evidence that an edge of a block names its rows or columns, and is no part of the grid. */
#pragma once

#include "grid/read/sheet/frame.h"

typedef enum {
    QD_EDGE_TOP,
    QD_EDGE_LEFT,
} QdEdge;

/* The edge holds cells of another kind than the body: names over numbers, or a count beside
 * marks. Fails only without memory. */
bool qd_edge_is_unlike_body(const QdSheet *sheet, const QdGridFrame *frame, QdEdge edge,
                            bool *unlike);

/* In any order, as the rows of a Latin square do, and rows that start with their labels do not. */
bool qd_rows_hold_same_cells(const QdSheet *sheet, int line, int other);

/* An empty corner with the rest of its row and column filled. */
bool qd_has_empty_corner(const QdSheet *sheet, const QdGridFrame *frame);

/* The table of an operation: its sign in the corner, and the same symbols along both edges. */
bool qd_has_operator_corner(const QdSheet *sheet, const QdGridFrame *frame);

/* The last row is the files of a diagram: a, b, c under a board that has no such cells. */
bool qd_has_files_below(const QdSheet *sheet, const QdGridFrame *frame);

/* The last column repeats the first, as the ranks on both sides of a diagram do. */
bool qd_has_mirrored_ranks(const QdSheet *sheet, const QdGridFrame *frame);

/* The header says "id" or "row" over 1, 2, 3. */
bool qd_has_named_index(const QdSheet *sheet, const QdGridFrame *frame);

/* What a row or a column of labels holds. */
typedef enum {
    QD_LABELS_NAMES,     /* some are no numbers */
    QD_LABELS_NUMBERS,   /* which could as well be cells */
    QD_LABELS_FROM_ZERO, /* 0, 1, 2, …, in either direction */
    QD_LABELS_FROM_ONE,
} QdLabels;

/* The filled cells of a line. */
QdLabels qd_labels_in_line(const QdSheet *sheet, int line);

QdLabels qd_labels_in_column(const QdSheet *sheet, const int *lines, int n_lines, int column);
