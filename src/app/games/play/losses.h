/* The pieces that have been taken, where they are of too many kinds for the players' bars. */
#pragma once

#include "app/games/play/model.h"
#include "app/widgets/widgets.h"

#define QD_TYPE_LOSSES (qd_losses_get_type())
G_DECLARE_FINAL_TYPE(QdLosses, qd_losses, QD, LOSSES, GtkBox)

void qd_losses_show(QdLosses *self, QdPlayModel *model);
