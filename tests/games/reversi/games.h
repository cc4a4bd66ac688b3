/* Positions and games that the Reversi tests share. */
#pragma once

#define ROW "--------"
#define START ROW ROW ROW "---OX------XO---" ROW ROW ROW " X"
#define AFTER_F5_D6 ROW ROW ROW "---OX------OXX-----O----" ROW ROW " X"

/* Black has no move, and White has only c1. */
#define BLACK_IS_STUCK "OX------" ROW ROW ROW ROW ROW ROW "-------X X"

/* The shortest kind of game: all 13 discs are black. */
#define WIPE_OUT "d3c3b3d2e1d6d7e3f4"

/* Black must pass after these eight moves, and White may then play e3 or f6. */
#define UNTIL_A_PASS "d3c3b3b2f5a3a1c1"
