/* The measures of a backgammon board. */
#include "render/points-plan.h"

#define WALL 0.36
#define SLAB 0.3 /* a checker that is borne off stands on its edge */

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

double
qd_column_left(int column)
{
    return WALL + column + (column == QD_TRAY_COLUMN ? WALL : 0);
}

QdRect
qd_berth_area(QdBerth berth)
{
    const double height = QD_POINT_LENGTH + 0.15;
    return (QdRect){qd_column_left(berth.column),
                    berth.below ? QD_POINTS_HEIGHT - QD_POINTS_RIM - height : QD_POINTS_RIM, 1,
                    height};
}

int
qd_berth_room(QdBerth berth)
{
    return berth.column == QD_TRAY_COLUMN ? 15 : berth.column == QD_BAR_COLUMN ? 3 : 5;
}

QdRect
qd_checker_area(QdBerth berth, int index)
{
    const double slot = CLAMP(index, 0, qd_berth_room(berth) - 1);
    const double from_rim = berth.column == QD_TRAY_COLUMN  ? SLAB * (slot + 0.6) - 0.5
                            : berth.column == QD_BAR_COLUMN ? 4.1 - slot
                                                            : slot;
    return (QdRect){qd_column_left(berth.column),
                    berth.below ? QD_POINTS_HEIGHT - QD_POINTS_RIM - 1 - from_rim
                                : QD_POINTS_RIM + from_rim,
                    1, 1};
}

QdRect
qd_dice_area(const QdPicture *picture)
{
    const bool near = picture->mover != qd_opponent(picture->near);
    return (QdRect){qd_column_left(near ? QD_BAR_COLUMN + 1 : 0) + 0.5, QD_POINTS_HEIGHT / 2 - 0.65,
                    5, 1.3};
}
