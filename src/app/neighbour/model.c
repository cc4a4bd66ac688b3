/* Starting a game of Highest Neighbour from a typed seed, and counting its rounds. */
#include "app/neighbour/model.h"

void
qd_neighbour_model_clear(QdNeighbourModel *self)
{
    qd_neighbour_game_free(self->game);
    qd_grid_free(self->board);
    g_free(self->seed);
    *self = (QdNeighbourModel){0};
}

void
qd_neighbour_model_set_board(QdNeighbourModel *self, const QdGrid *board)
{
    QdGrid *shared = qd_grid_share(board);
    qd_neighbour_model_clear(self);
    self->board = shared;
}

guint64
qd_neighbour_model_get_fingerprint(QdNeighbourModel *self)
{
    if (self->fingerprint == 0)
        self->fingerprint = qd_neighbour_fingerprint(self->board);
    return self->fingerprint;
}

bool
qd_neighbour_model_start(QdNeighbourModel *self, const char *seed, int rounds, QdError *error)
{
    guint64 number = 0;
    g_autofree char *digits = g_strstrip(g_strdup(seed));
    g_free(self->seed);
    self->seed = g_strdup(seed);
    self->seed_is_valid = g_ascii_string_to_unsigned(digits, 10, 0, G_MAXUINT64, &number, NULL);
    self->random = (QdRandom){.state = number};
    self->played = 0;
    g_clear_pointer(&self->game, qd_neighbour_game_free);
    if (!self->seed_is_valid)
        return true;
    self->game = qd_neighbour_game_new(self->board, rounds, &self->random, error);
    return self->game != NULL;
}

bool
qd_neighbour_model_play_round(QdNeighbourModel *self)
{
    if (!qd_neighbour_game_play(self->game, &self->round))
        return false;
    self->played++;
    return true;
}
