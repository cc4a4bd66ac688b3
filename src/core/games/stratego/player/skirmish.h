/* The field as the search sees it: figures for pieces, and only the moves that start, threaten,
 * escape or join a fight. Any other move is a pass. */
#pragma once

#include "games/stratego/player/clashes.h"

/* A bit for each square. */
typedef QdUint128 QdSquares;

/* The values of `mover`, and the indices of the pairs. */
enum {
    QD_PLAYER,
    QD_ENEMY
};

typedef struct {
    QdSquares pieces[2];
    QdSquares fighters[2]; /* those that may be able to attack */
    QdSquares idle;        /* enemies that have never moved, and are not expected to start */
    QdSquares shy;         /* enemies that have declined an attack, and would again */
    uint64_t changes;      /* a hash of how the figures differ from those at the start */
    QdFigure figures[QD_FIELD_SQUARES];
    QdStep last[2];
    uint8_t shuttles[2]; /* moves in a row between the squares of `last` */
    uint8_t mover;
    bool has_passed; /* the side that has just had its turn */
} QdSkirmish;

/* A step, with its clash if it is an attack. A pass is all zero. */
typedef struct {
    QdStep step;
    const QdClash *clash;
} QdSortie;

enum {
    QD_MAX_SORTIES = 32
};

static inline bool
qd_step_is_pass(QdStep step)
{
    return step.from == step.to;
}

void qd_skirmish_begin(QdSkirmish *skirmish, const QdRoster *roster, const QdStratego *view);

/* The best first. They are those that gain and, if wanted, the trades of equals that do not. */
int qd_skirmish_list_attacks(const QdSkirmish *skirmish, QdRoster *roster, bool trades,
                             QdSortie sorties[QD_MAX_SORTIES]);

/* Escapes, and then the threats that pieces can make from `zone`. */
int qd_skirmish_list_steps(const QdSkirmish *skirmish, QdRoster *roster, QdSquares zone,
                           QdSortie sorties[QD_MAX_SORTIES]);

/* The steps that bring a piece from nearby closer to `square`. */
int qd_skirmish_list_aid(const QdSkirmish *skirmish, int square, QdSortie sorties[QD_MAX_SORTIES]);

/* The squares near the latest move of either side. */
QdSquares qd_skirmish_scene(const QdSkirmish *skirmish);

/* Tells apart the skirmishes that come of one start, whatever the order of the moves. A side's
 * latest move counts only if it turned back: telling more apart would leave few to match. */
uint64_t qd_skirmish_key(const QdSkirmish *skirmish);

/* What the enemy, to move, may expect from a scout's run at the flag. */
int qd_skirmish_raid(const QdSkirmish *skirmish, const QdRoster *roster);

void qd_skirmish_pass(QdSkirmish *skirmish);
void qd_skirmish_step(QdSkirmish *skirmish, QdStep step);
void qd_skirmish_fight(QdSkirmish *skirmish, QdSortie attack, QdClashEnd end);
