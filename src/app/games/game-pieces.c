/* From a scene's spots to their artwork and names. */
#include "app/games/game-pieces.h"

#include "app/widgets/piece.h"

void
qd_piece_row_add_spot(QdPieceRow *row, const QdGame *game, QdSpot spot)
{
    spot.marks = 0;
    if (spot.count > 0)
        qd_piece_row_add(row, qd_art_piece(qd_art_for(game), spot), spot.count,
                         _(game->pieces[spot.kind].name[spot.side]));
}

void
qd_piece_row_add_losses(QdPieceRow *row, const QdGame *game, const QdScene *scene, QdSide side)
{
    for (int kind = QD_MAX_KINDS - 1; kind >= 0; kind--)
        qd_piece_row_add_spot(row, game,
                              (QdSpot){scene->lost[side][kind], (uint8_t)side, (uint8_t)kind, 0});
}

void
qd_piece_row_add_fight(QdPieceRow *row, const QdRecord *record, const QdNode *node)
{
    QdScene scene;
    qd_record_fill_scene(record, node, QD_NOBODY, NULL, &scene);
    for (size_t i = 0; i < G_N_ELEMENTS(scene.fighters); i++)
        qd_piece_row_add_spot(row, record->game, scene.fighters[i]);
}
