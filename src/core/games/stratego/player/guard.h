/* Looking after the flag. */
#pragma once

#include "games/stratego/player/plans.h"

/* Adds to the merit of each how much safer it leaves the flag. */
void qd_guard_weigh(const QdRoster *roster, const QdStratego *view, QdRatedStep *candidates,
                    int count);
