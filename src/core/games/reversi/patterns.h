/* What Reversi's evaluation looks at: the discs along each line and round each corner, the numbers
 * of moves, and the number of empty squares. Each thing that it can find there is a feature, which
 * has one weight for the opening and one for the ending. */
#pragma once

#include "games/reversi/board.h"

enum {
    QD_REVERSI_N_FEATURES = 62400,
    QD_REVERSI_N_FOUND = 47,    /* on any one board */
    QD_REVERSI_WEIGHT_UNIT = 8, /* to a disc */
    QD_REVERSI_FULL_SHARE = 40
};

/* `moves` are those of the side to move. */
void qd_reversi_find_features(QdReversiBoard board, QdBits moves,
                              uint16_t found[QD_REVERSI_N_FOUND]);

/* How much the opening's weights count, from 0 to QD_REVERSI_FULL_SHARE. */
static inline int
qd_reversi_opening_share(QdReversiBoard board)
{
    const int share = qd_count_bits(qd_reversi_empty(board)) - 6;
    return share < 0 ? 0 : share < QD_REVERSI_FULL_SHARE ? share : QD_REVERSI_FULL_SHARE;
}

/* The board reflected in the diagonal from a1 to h8. */
QdReversiBoard qd_reversi_reflect(QdReversiBoard board);
