/* What the evaluation learns from: quiet positions of practice games, and how those went on. */
#pragma once

#include "games/chess/evaluate.h"

/* Small, since there are tens of millions. */
typedef struct {
    QdSquares occupied;
    uint8_t men[16];                    /* four bits for each of those squares, from its input */
    uint16_t shares[QD_N_LINEAR_UNITS]; /* of the early and the late worth, as in QdChessBlend */
    uint16_t target; /* the share of the point that the side to move went on to earn */
    uint8_t side;
} QdLesson;

enum {
    QD_WHOLE_POINT = UINT16_MAX
};

typedef struct {
    QdLesson *items; /* from malloc() */
    int count;
} QdLessons;

/* `score` is for the side to move. Fails where a rule judges the ending for the side that leads. */
bool qd_lesson_of(const QdChessBoard *board, int score, QdLesson *lesson);

/* As the side to move sees them, and as the other side does. Returns how many men there are. */
int qd_lesson_inputs(const QdLesson *lesson, int inputs[2][32]);

/* The share of the point that a score promises. */
float qd_expectation_of(float score);
