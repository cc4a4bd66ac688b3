/* The trained weights. docs/games/chess.md gives the command that makes them. */
#include "games/chess/evaluate.h"

const QdChessKnowledge qd_chess_knowledge = {
#include "games/chess/weights.inc"
};

_Static_assert(N_WEIGHTS == QD_N_INPUTS * QD_N_UNITS, "the weights are for another evaluation");
