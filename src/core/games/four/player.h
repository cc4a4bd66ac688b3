/* The computer's Four in a Row. */
#pragma once

#include "games/thinking.h"

bool qd_four_think(const void *view, const QdThinking *thinking, QdAdvice *advice, QdError *error);
