/* Fitting the weights to lessons. */
#pragma once

#include "lessons.h"

/* The textbook values of the pieces, and nothing else. */
void qd_fit_start(QdChessKnowledge *knowledge);

/* Gives the hidden units random weights, without which they could not start to learn. */
void qd_fit_wake_units(QdChessKnowledge *knowledge, QdRandom *random);

/* `decay` draws the hidden units' weights towards 0. It is not scaled by the number of lessons. */
void qd_fit(QdChessKnowledge *knowledge, const QdLesson *lessons, int count, float decay,
            QdRandom *random);
