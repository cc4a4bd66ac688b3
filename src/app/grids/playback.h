/* A button and a slider that go through the steps of a tour. */
#pragma once

#include "app/widgets/widgets.h"

#define QD_TYPE_PLAYBACK (qd_playback_get_type())
G_DECLARE_FINAL_TYPE(QdPlayback, qd_playback, QD, PLAYBACK, GtkBox)

/* Emits "stepped" with the number of the step, from 1. */

/* Stops at the last step, without emitting. The controls hide where there are fewer than two. */
void qd_playback_reset(QdPlayback *self, int n_steps);
