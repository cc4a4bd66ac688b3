/* The computer's Reversi. */
#pragma once

#include "games/thinking.h"

bool qd_reversi_think(const void *view, const QdThinking *thinking, QdAdvice *advice,
                      QdError *error);
