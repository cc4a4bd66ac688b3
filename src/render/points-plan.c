/* The measures of a backgammon board. */
#include "render/points-plan.h"

#define WALL 0.36F
#define SLAB 0.3F /* a checker that is borne off stands on its edge */

int
qd_point_number(int place, QdSide side)
{
    return side == QD_FIRST ? place + 1 : QD_N_POINTS - place;
}

/* A checker on the bar waits in the half where it will enter. */
QdBerth
qd_berth_of(int place, QdSide near)
{
    if (place >= QD_TRAY)
        return (QdBerth){QD_TRAY_COLUMN, place == QD_TRAY + (int)near};
    if (place >= QD_BAR)
        return (QdBerth){QD_BAR_COLUMN, place != QD_BAR + (int)near};
    const int number = qd_point_number(place, near);
    const int from_left = number <= 12 ? 12 - number : number - 13;
    return (QdBerth){from_left + (from_left >= QD_BAR_COLUMN), number <= 12};
}

int
qd_place_in(QdBerth berth, QdSide near)
{
    int place = 0;
    while (qd_berth_of(place, near).column != berth.column ||
           qd_berth_of(place, near).below != berth.below)
        place++;
    return place;
}

float
qd_column_left(int column)
{
    return WALL + (float)column + (column == QD_TRAY_COLUMN ? WALL : 0);
}

graphene_rect_t
qd_berth_area(QdBerth berth)
{
    const float height = QD_POINT_LENGTH + 0.15F;
    return GRAPHENE_RECT_INIT(
        qd_column_left(berth.column),
        berth.below ? QD_POINTS_HEIGHT - QD_POINTS_RIM - height : QD_POINTS_RIM, 1, height);
}

int
qd_berth_room(QdBerth berth)
{
    return berth.column == QD_TRAY_COLUMN ? 15 : berth.column == QD_BAR_COLUMN ? 3 : 5;
}

graphene_rect_t
qd_checker_area(QdBerth berth, int index)
{
    const float slot = (float)QD_MIN(index, qd_berth_room(berth) - 1);
    const float from_rim = berth.column == QD_TRAY_COLUMN  ? SLAB * (slot + 0.6F) - 0.5F
                           : berth.column == QD_BAR_COLUMN ? 4.1F - slot
                                                           : slot;
    return GRAPHENE_RECT_INIT(qd_column_left(berth.column),
                              berth.below ? QD_POINTS_HEIGHT - QD_POINTS_RIM - 1 - from_rim
                                          : QD_POINTS_RIM + from_rim,
                              1, 1);
}

graphene_rect_t
qd_dice_area(bool near)
{
    return GRAPHENE_RECT_INIT(qd_column_left(near ? QD_BAR_COLUMN + 1 : 0) + 0.5F,
                              QD_POINTS_HEIGHT / 2 - 0.65F, 5, 1.3F);
}
