/* What covers the board during a pause, and while the screen is handed over. */
#pragma once

#include "app/games/play/model.h"
#include "app/widgets/widgets.h"

#define QD_TYPE_CURTAIN (qd_curtain_get_type())
G_DECLARE_FINAL_TYPE(QdCurtain, qd_curtain, QD, CURTAIN, GtkBox)

void qd_curtain_show(QdCurtain *self, QdPlayModel *model);
