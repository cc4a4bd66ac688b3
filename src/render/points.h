/* Painting a board of points, with its checkers, marks, dice and cube. */
#pragma once

#include "render/points-plan.h"

/* With its top left corner at the origin. `unit` is the width of a checker. */
void qd_paint_points(const QdCanvas *canvas, const QdPicture *picture, double unit);
