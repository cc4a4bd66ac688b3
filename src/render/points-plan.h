/* Where everything lies on a backgammon board, in widths of a checker. The near side's home board
 * is at the lower right, beside the trays. */
#pragma once

#include "picture.h"
#include "render/canvas.h"

#define QD_POINTS_WIDTH 15.1
#define QD_POINTS_HEIGHT 13.0
#define QD_POINTS_RIM 0.65 /* above and below, where the numbers stand */
#define QD_POINT_LENGTH 5.0

/* The columns are six points, the bar, six points and the trays. */
enum {
    QD_BAR_COLUMN = 6,
    QD_TRAY_COLUMN = 13,
    QD_N_COLUMNS = 14
};

/* Where a place is shown: half of a column. */
typedef struct {
    int column;
    bool below;
} QdBerth;

QdBerth qd_berth_of(int place, QdSide near);
int qd_place_in(QdBerth berth, QdSide near);

double qd_column_left(int column);

/* The half column that belongs to a berth. */
QdRect qd_berth_area(QdBerth berth);

/* The checker at `index` in a stack. Those that find no room lie on the last one. */
QdRect qd_checker_area(QdBerth berth, int index);
int qd_berth_room(QdBerth berth);

/* The dice lie on their owner's right. */
QdRect qd_dice_area(const QdPicture *picture);
