/* A round of games that the computer plays against itself. */
#pragma once

#include "lessons.h"

typedef struct QdRound QdRound;

/* Starts the games with the seeds from `first_seed` on, on all cores but the caller's. The tutor
 * judges the positions, together with a copy of `pupil` if there is one. One round may run at a
 * time. NULL for lack of memory. */
QdRound *qd_round_start(const QdChessKnowledge *pupil, uint64_t first_seed, int n_games);

/* Helps to finish the games, adds their lessons and frees the round. Fails for lack of memory. */
bool qd_round_finish(QdRound *round, QdLessons *lessons);
