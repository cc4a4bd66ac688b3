/* What chances are worth, given the cube and the score. */
#pragma once

#include "games/backgammon/backgammon.h"
#include "games/backgammon/network.h"

/* A side's chances of winning the match, by the points that it and the other side still need. */
typedef struct {
    double before[QD_MAX_MATCH_LENGTH + 1][QD_MAX_MATCH_LENGTH + 1]; /* the Crawford game ends */
    double after[QD_MAX_MATCH_LENGTH + 1]; /* for the trailer, against a side that needs one */
} QdMatchEquities;

typedef enum {
    QD_CUBE_DEAD = 0,
    QD_CUBE_OURS = 1,
    QD_CUBE_THEIRS = 2,
    QD_CUBE_CENTRED = QD_CUBE_OURS | QD_CUBE_THEIRS,
} QdCubeAccess;

/* What one side is playing for. */
typedef struct {
    const QdMatchEquities *table; /* NULL for money */
    int needs[2];                 /* ours first */
    int cube;
    QdCubeAccess access;
    bool is_single;    /* gammons do not count until the cube is turned */
    double efficiency; /* of the cube: from 0 if it will never be used to 1 if at the best moment */
} QdStakes;

void qd_record_table_fill(QdMatchEquities *table);

/* For the side on roll. */
QdStakes qd_stakes_of(const QdBackgammon *game, const QdMatchEquities *table);

/* These give 1 for what is as good as winning the present stake, and -1 for losing it. */
double qd_equity(const QdStakes *stakes, QdChances chances);
double qd_equity_without_cube(const QdStakes *stakes, QdChances chances);
double qd_equity_if_doubled(const QdStakes *stakes, QdChances chances); /* by us, and taken */
