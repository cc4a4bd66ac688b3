/* What a hidden piece's place and behaviour say of its rank. */
#pragma once

#include "games/stratego/position.h"

/* A piece shows one sign of each kind. Each kind starts at the number that is given here. */
enum {
    QD_SIGN_ORIGIN = 0,                       /* a square of half the set-up, or none */
    QD_SIGN_STEPS = QD_SIGN_ORIGIN + 21,      /* how many, by powers of two */
    QD_SIGN_WAITS = QD_SIGN_STEPS + 7,        /* likewise, for a piece at rest and a moved one */
    QD_SIGN_DARED = QD_SIGN_WAITS + 2 * 9,    /* how the rank compares with that enemy's */
    QD_SIGN_SPARED = QD_SIGN_DARED + 4,       /* likewise */
    QD_SIGN_STALKED = QD_SIGN_SPARED + 2 * 4, /* likewise */
    QD_SIGN_SHUNNED = QD_SIGN_STALKED + 4,    /* likewise */
    QD_SIGN_AIM = QD_SIGN_SHUNNED + 4,        /* likewise, or what else was known of that enemy */
    QD_SIGN_MANNERS = QD_SIGN_AIM + 7,        /* every combination, for both kinds of stranger */
    QD_SIGN_FIRE = QD_SIGN_MANNERS + 2 * 8,   /* whether it passed up a scout's attack */
    QD_SIGN_ROW = QD_SIGN_FIRE + 2,           /* how far forward a moved piece stands */
    QD_SIGN_FOE = QD_SIGN_ROW + 1 + QD_FIELD_SIZE, /* how near a known equal or better */
    QD_SIGN_PREY = QD_SIGN_FOE + 6,                /* and a known piece that it beats */
    QD_SIGN_COMPANY = QD_SIGN_PREY + 6,            /* the neighbours of a piece at rest */
    QD_SIGN_SHIELD = QD_SIGN_COMPANY + 9,          /* whether one of those could be a walled flag */
    QD_N_SIGNS = QD_SIGN_SHIELD + 4,
    QD_SIGNS_SHOWN = 16,

    QD_HABIT_DOUBLING = 8 /* so much weight doubles the odds of a rank */
};

/* For a hidden enemy of the side to move, supposing that it has `rank`. */
void qd_habits_read(const QdStratego *view, int square, QdRank rank, int signs[QD_SIGNS_SHOWN]);

/* The odds of that rank, which are `plain` if the signs say nothing, and never 0. */
int qd_habits_weigh(const QdStratego *view, int square, QdRank rank, int plain);
