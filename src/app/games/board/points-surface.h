/* The backgammon board. */
#pragma once

#include "app/games/board/surface.h"

#define QD_TYPE_POINTS_SURFACE (qd_points_surface_get_type())
G_DECLARE_FINAL_TYPE(QdPointsSurface, qd_points_surface, QD, POINTS_SURFACE, QdSurface)
