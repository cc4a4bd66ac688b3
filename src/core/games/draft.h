/* A move being made by hand, a place at a time: a jump hop by hop, a play checker by checker, a
 * set-up swap by swap. It works from the mover's own view, so its refusals give no secret away. */
#pragma once

#include "games/record.h"

enum {
    QD_NOWHERE = -1,
    QD_MAX_COMPLETIONS = 4,
    QD_MAX_EARLIER_SET_UPS = 64
};

typedef struct {
    const QdGame *game;
    QdState view;
    QdMove move;
    int held;    /* where the piece in hand comes from, QD_RESERVE too; or QD_NOWHERE */
    int attempt; /* which of the proposed set-ups */
    QdMove earlier[QD_MAX_EARLIER_SET_UPS];
    int n_earlier;
} QdDraft;

/* For the play or the set-up that is due. */
void qd_draft_begin(QdDraft *draft, const QdRecord *record);
void qd_draft_shuffle(QdDraft *draft, const QdRecord *record);

/* Puts another set-up in the draft's place, in a way that can be taken back. */
void qd_draft_rearrange(QdDraft *draft, QdMove set_up);

/* Leaves a valid set-up in the record as a move that was undone, where a save keeps it and
 * qd_draft_begin() finds it. */
bool qd_draft_store_set_up(const QdDraft *draft, QdRecord *record);

typedef enum {
    QD_REACH_NONE,
    QD_REACH_STEP,   /* the held piece can go there next */
    QD_REACH_CHAIN,  /* or in several steps */
    QD_REACH_SOURCE, /* nothing is held, and the piece there can move */
} QdReach;

void qd_draft_survey(const QdDraft *draft, QdReach reach[QD_MAX_PLACES]);

/* Where a piece that is put on `place` comes to rest: the square within reach in that column, on a
 * board that is played by columns, and otherwise `place` itself. */
int qd_find_landing(const QdBoardPlan *plan, const QdReach reach[QD_MAX_PLACES], int place);

bool qd_draft_pick_up(QdDraft *draft, int place, QdError *error);

/* Lets go of the held piece, unless no other could move. */
void qd_draft_let_go(QdDraft *draft);

/* Takes the held piece to `place`, by the only way there is. */
bool qd_draft_put_down(QdDraft *draft, int place, QdError *error);

/* A click: picks up, lets go or puts down, whichever is meant. */
bool qd_draft_touch(QdDraft *draft, int place, QdError *error);

/* The last step, swap or shuffle. */
bool qd_draft_can_take_back(const QdDraft *draft);
bool qd_draft_take_back(QdDraft *draft);

/* The legal moves that the draft now stands for: none while steps are missing, and several where
 * a choice remains, such as what a pawn becomes. A set-up that is not valid sets `error`. */
int qd_draft_complete(const QdDraft *draft, QdMove moves[QD_MAX_COMPLETIONS], QdError *error);

/* What stands at the end of one of those moves, once it is made. */
QdSpot qd_draft_foresee(const QdDraft *draft, const QdMove *move);
