/* A game in the terminal, from turn to turn. */
#pragma once

#include "cli/games/words.h"

/* Plays until the game or the input ends. */
void qd_take_turns(QdTerminal *terminal);
