/* The tutor: an evaluation that is told what matters in chess, such as passed pawns, threats and
 * the safety of the kings. It is slower than the player's network, but needs far fewer games to
 * learn, so the network learns from the tutor's games. */
#pragma once

#include "base/cpu.h"
#include "games/chess/board.h"

enum {
    QD_N_TUTOR_UNITS = 32,
    QD_N_STRUCTURES = 256
};

/* What one feature of a side adds to that side's units, and to the other side's. */
typedef struct {
    int16_t own[QD_N_TUTOR_UNITS];
    int16_t other[QD_N_TUTOR_UNITS];
} QdWeight;

/* Pawns and kings move seldom, so what their features add up to is kept. Starts as {0}. */
typedef struct {
    QdWeight sums[QD_N_STRUCTURES]; /* White's units are `own` */
    uint64_t keys[QD_N_STRUCTURES];
} QdChessStructures;

/* For the side to move, in hundredths of a pawn. */
int qd_tutor_evaluate(const QdChessBoard *board, QdIsa isa, QdChessStructures *known);
