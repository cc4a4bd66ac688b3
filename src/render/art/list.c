/* The list of the games' artwork. */
#include "render/art.h"

extern const QdArt qd_backgammon_art;
extern const QdArt qd_checkers_art;
extern const QdArt qd_chess_art;
extern const QdArt qd_four_art;
extern const QdArt qd_fox_art;
extern const QdArt qd_reversi_art;
extern const QdArt qd_stratego_art;

static const QdArt *const all[] = {
    &qd_backgammon_art, &qd_checkers_art, &qd_chess_art,    &qd_four_art,
    &qd_fox_art,        &qd_reversi_art,  &qd_stratego_art,
};

const QdArt *
qd_art_for(const QdGame *game)
{
    for (size_t i = 0; i < QD_LENGTH(all); i++) {
        if (g_str_equal(all[i]->game, game->name))
            return all[i];
    }
    return NULL;
}
