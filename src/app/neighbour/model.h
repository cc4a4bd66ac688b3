/* The game of Highest Neighbour that the view shows, with what it was started from. */
#pragma once

#include "base/random.h"
#include "host/host.h"
#include "puzzles/neighbour/neighbour.h"

/* It starts as all zeros and must not be moved. Only the functions below change it. */
typedef struct {
    QdGrid *board;
    guint64 fingerprint; /* 0 until it is first asked for */
    char *seed;          /* as it was typed */
    bool seed_is_valid;
    QdRandom random;
    QdNeighbourGame *game; /* NULL if it could not be started */
    int played;
    QdRound round; /* the last one, once one is played */
} QdNeighbourModel;

void qd_neighbour_model_clear(QdNeighbourModel *self);

/* Shares the board, and ends the game. */
void qd_neighbour_model_set_board(QdNeighbourModel *self, const QdGrid *board);
guint64 qd_neighbour_model_get_fingerprint(QdNeighbourModel *self);

/* A seed that is no whole number leaves no game, but is not an error. */
bool qd_neighbour_model_start(QdNeighbourModel *self, const char *seed, int rounds, QdError *error);

/* Returns false if no round is left. */
bool qd_neighbour_model_play_round(QdNeighbourModel *self);
