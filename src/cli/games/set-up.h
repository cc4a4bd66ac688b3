/* Arranging a set-up in the terminal. */
#pragma once

#include "cli/games/words.h"

/* Returns once the set-up has been played, or a word has changed the game, or on quitting. */
void qd_arrange(QdTerminal *terminal);
