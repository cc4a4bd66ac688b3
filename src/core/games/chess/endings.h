/* What is known by rule about endings, which a network would need many games to learn. */
#pragma once

#include "games/chess/board.h"

enum {
    QD_WHOLE_BLEND = 384
};

/* How much the worth on a full board and that on a bare one count, of QD_WHOLE_BLEND. Together they
 * are less where the ending is hard to win, and 0 where it cannot be won. */
typedef struct {
    int early;
    int late;
    int verdict; /* White's lead, where a rule decides and neither counts */
} QdChessBlend;

/* `leader` is the side that would be ahead in the ending. */
QdChessBlend qd_chess_blend(const QdChessBoard *board, QdSide leader);
