/* Putting a game's pieces in a row of pieces. */
#pragma once

#include "app/widgets/piece-row.h"
#include "games/describe.h"

enum {
    QD_FIGHTER_SIZE = 48
};

void qd_piece_row_add_spot(QdPieceRow *row, const QdGame *game, QdSpot spot);
void qd_piece_row_add_losses(QdPieceRow *row, const QdGame *game, const QdScene *scene,
                             QdSide side);

/* The attacker and the defender, if the node's move was a fight. */
void qd_piece_row_add_fight(QdPieceRow *row, const QdRecord *record, const QdNode *node);
