/* The chessboard, as a surface to play on. */
#pragma once

#include "app/games/board/surface.h"

#define QD_TYPE_SQUARES_SURFACE (qd_squares_surface_get_type())
G_DECLARE_FINAL_TYPE(QdSquaresSurface, qd_squares_surface, QD, SQUARES_SURFACE, QdSurface)
