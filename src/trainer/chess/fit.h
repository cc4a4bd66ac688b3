/* Fitting the weights to lessons. */
#pragma once

#include "lessons.h"

/* The textbook values of the pieces. The hidden units get random weights, without which they could
 * not start to learn. */
void qd_fit_start(QdChessKnowledge *knowledge, QdRandom *random);

/* `decay` draws the hidden units' weights towards 0. The more lessons there are, the less it
 * matters. */
void qd_fit(QdChessKnowledge *knowledge, const QdLessons *lessons, int passes, float decay,
            QdRandom *random);
