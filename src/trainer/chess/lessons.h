/* What the evaluation learns from: quiet positions of its own games, and how those went on. */
#pragma once

#include "games/chess/evaluate.h"

typedef struct {
    QdChessBoard board;
    float target; /* the share of the point that the side to move went on to earn */
} QdLesson;

typedef struct {
    QdLesson *items; /* from malloc() */
    int count;
} QdLessons;

/* The share of the point that a score promises. */
float qd_expectation_of(float score);

typedef struct {
    int n_games;
    int nodes;    /* for a move */
    float lambda; /* in a target, each later score counts so many times as much as the one before */
} QdPractice;

/* Adds the lessons of the games with the seeds from `first_seed` on, and plays on all cores. Fails
 * only for lack of memory. */
bool qd_lessons_play(QdLessons *lessons, const QdChessKnowledge *knowledge, uint64_t first_seed,
                     QdPractice practice);

/* All but the latest `kept`. */
void qd_lessons_forget(QdLessons *lessons, int kept);
