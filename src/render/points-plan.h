/* Where everything lies on a backgammon board, in widths of a checker. The near side's home board
 * is at the lower right, beside the trays. */
#pragma once

#include "games/scene.h"

#include <graphene.h>

#define QD_POINTS_WIDTH 15.1F
#define QD_POINTS_HEIGHT 13.0F
#define QD_POINTS_RIM 0.65F /* above and below, where the numbers stand */
#define QD_POINT_LENGTH 5.0F

/* The columns are six points, the bar, six points and the trays. */
enum {
    QD_BAR_COLUMN = 6,
    QD_TRAY_COLUMN = 13,
    QD_N_COLUMNS = 14
};

typedef struct {
    int column;
    bool below;
} QdBerth;

QdBerth qd_berth_of(int place, QdSide near);
int qd_place_in(QdBerth berth, QdSide near);

/* From 1 to 24, as `side` counts. */
int qd_point_number(int place, QdSide side);

float qd_column_left(int column);

/* The half column that belongs to a berth. */
graphene_rect_t qd_berth_area(QdBerth berth);

/* The checker at `index` in a stack. Those that find no room lie on the last one. */
graphene_rect_t qd_checker_area(QdBerth berth, int index);
int qd_berth_room(QdBerth berth);

/* The dice lie on their owner's right. */
graphene_rect_t qd_dice_area(bool near);
