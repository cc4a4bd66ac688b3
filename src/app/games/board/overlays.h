/* What is drawn over a surface's places. */
#pragma once

#include "app/games/board/motion.h"
#include "app/games/board/surface.h"

void qd_snapshot_piece(QdSurface *self, GtkSnapshot *snapshot, QdSpot spot,
                       const graphene_rect_t *where);

/* `progress` goes from 0 to 1. */
void qd_snapshot_motion(QdSurface *self, GtkSnapshot *snapshot, const QdMotion *motion,
                        double progress);
void qd_snapshot_hint(QdSurface *self, GtkSnapshot *snapshot);
