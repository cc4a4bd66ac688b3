/* What each rank is worth, which depends on what is left to meet it. */
#pragma once

#include "games/stratego/position.h"

enum {
    QD_TOP_WORTH = 10000, /* of the highest rank on the field */
    QD_VICTORY = 6 * QD_TOP_WORTH
};

/* The weights that depend on how well the player reads the enemy. All are out of 100. */
typedef struct {
    int defusing; /* of QD_TOP_WORTH, what each enemy bomb adds to the miners between them */
    int caution;  /* of a pull, what is lost beside an enemy that is sure to win */
    int regret;   /* what losing a gamble counts for */

    /* How often the enemy is expected to attack a hidden piece that is at rest, or has moved. */
    int eagerness[2];

    int reserve;  /* of the flag's safety, what depends on a second defender */
    int prudence; /* how much more that safety counts when far ahead, and less when behind */
} QdTemper;

/* By side and rank. */
typedef struct {
    int piece[2][QD_N_RANKS];
    int secret[2][QD_N_RANKS]; /* what a piece is worth besides, until it is revealed */
    int army[2];               /* all that can move */
} QdWorth;

void qd_worth_assess(const QdStratego *view, const QdTemper *temper, QdWorth *worth);
