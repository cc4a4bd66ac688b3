/* How a Reversi position stands for the side to move, in hundredths of a disc. */
#pragma once

#include "games/reversi/board.h"

enum {
    QD_REVERSI_DISC = 100
};

/* `moves` are those of the side to move. */
int qd_reversi_evaluate(QdReversiBoard board, QdBits moves);

/* As a beginner sees it, who counts discs and prizes the corners and the edges. */
int qd_reversi_evaluate_naively(QdReversiBoard board);
