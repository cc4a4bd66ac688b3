/* What a position is worth, in hundredths of a pawn. Each side's features are counted, and feed a
 * network of one small layer. */
#pragma once

#include "games/chess/features.h"

/* The first two units are linear: their sums are the worth on a full board and on a bare one. The
 * hidden ones are not, and so can learn that a weak king matters only beside attackers. */
enum {
    QD_EARLY,
    QD_LATE,
    QD_N_LINEAR_UNITS,
    QD_N_UNITS = 32,
    QD_UNIT_CEILING = 1023, /* a hidden unit gives the square of its sum, from 0 up to this, */
    QD_UNIT_DIVISOR = 1024, /* divided by this */
    QD_OUTPUT_DIVISOR = 1024,
    QD_N_STRUCTURES = 2048
};

/* What one feature of a side adds to that side's units, and to the other side's. */
typedef struct {
    int16_t own[QD_N_UNITS];
    int16_t other[QD_N_UNITS];
} QdWeight;

typedef struct {
    /* What each hidden unit is worth, early and late. The linear units' places hold 0. */
    _Alignas(64) int16_t outputs[QD_N_LINEAR_UNITS][QD_N_UNITS];
    QdWeight weights[QD_N_CHESS_FEATURES];
} QdChessKnowledge;

/* Those that Quadrille comes with. */
extern const QdChessKnowledge qd_chess_knowledge;

/* Pawns and kings move seldom, so what their features add up to is kept. Starts as {0}, and holds
 * for one set of weights. */
typedef struct {
    QdWeight sums[QD_N_STRUCTURES]; /* White's units are `own` */
    uint64_t keys[QD_N_STRUCTURES];
} QdChessStructures;

/* For the side to move. */
int qd_chess_evaluate(const QdChessBoard *board, const QdChessKnowledge *knowledge, QdIsa isa,
                      QdChessStructures *known);
