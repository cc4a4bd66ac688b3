/* Fitting the weights to lessons. There is one fit, which goes on from one call to the next. */
#pragma once

#include "lessons.h"

/* Starts from the textbook values of the pieces. The hidden units get random weights, without which
 * they could not start to learn. The weights that are returned change with each study. */
const QdChessKnowledge *qd_fit_start(QdRandom *random);

typedef struct {
    float rate;  /* roughly how far one step moves each part of a weight */
    float decay; /* the share of a weight that one step forgets, at a rate of 1 */
} QdStride;

/* Looks at `n_views` lessons, drawn at random. The rate falls to nothing meanwhile.
 * Returns how far off its expectations were. */
double qd_fit_study(const QdLessons *lessons, int64_t n_views, QdStride first, QdRandom *random);
