/* Running one game: who is due, rolls, passes, offers of a draw, the clock, the curtain, and when
 * to save. A front end is a loop: it asks what is wanted, provides that, and takes the change. */
#pragma once

#include "games/describe.h"
#include "games/draft.h"

typedef struct QdSession QdSession;

/* Microseconds on a clock that never goes back: qd_now(), or a test's own. */
typedef int64_t (*QdNowFunc)(void);

/* Takes `record`, and simply fails if that is NULL. */
QdSession *qd_session_new(QdRecord *record, QdNowFunc now, QdError *error);
void qd_session_free(QdSession *session);

/* Its tags and notes may be changed. Moves go through the session, whose next game replaces it. */
QdRecord *qd_session_record(const QdSession *session);

/* Each names the call that answers it. */
typedef enum {
    QD_WANTS_NOTHING,          /* the game is over */
    QD_WANTS_NEXT_GAME,        /* it is over, and its match is not: next_game */
    QD_WANTS_RESUMING,         /* it is paused: resume */
    QD_WANTS_HAND_OVER,        /* the curtain is down until the viewer is at the screen: resume */
    QD_WANTS_TO_GO_ON,         /* with a roll or a pass that is nobody's choice: go_on */
    QD_WANTS_DICE,             /* what real dice show: move */
    QD_WANTS_COMPUTER_MOVE,    /* move */
    QD_WANTS_PERSON_MOVE,      /* move */
    QD_WANTS_COMPUTER_ON_DRAW, /* answer_draw, by qd_record_weigh_draw() */
    QD_WANTS_PERSON_ON_DRAW,   /* answer_draw, by the side that is not due */
} QdWant;

QdWant qd_session_wants(const QdSession *session);

/* Whose secrets may be shown: nobody's while the curtain is down or the game is paused. */
QdSide qd_session_viewer(const QdSession *session);

/* Moves */

/* Reads what a person typed. "roll" gives a roll without dice. */
bool qd_session_read_move(const QdSession *session, QdSpan text, QdMove *move, QdError *error);

/* Fails, with the reason, unless a person may move pieces now. */
bool qd_session_check_hands_on(const QdSession *session, QdError *error);

/* Makes a legal move for the side that is due, unless its time has run out, and withdraws an offer.
 * A roll without dice is rolled, or real dice are wanted. */
bool qd_session_move(QdSession *session, const QdMove *move, QdError *error);
bool qd_session_go_on(QdSession *session, QdError *error);

/* Claims a draw where the rules allow that, and otherwise offers one. */
bool qd_session_offer_draw(QdSession *session, QdError *error);

/* An answer to an offer that no longer stands changes nothing. */
bool qd_session_answer_draw(QdSession *session, bool accepted, QdError *error);
bool qd_session_resign(QdSession *session, QdError *error);
bool qd_session_forfeit(QdSession *session, const char *reason, QdError *error);
bool qd_session_next_game(QdSession *session, QdError *error);
void qd_session_set_players(QdSession *session, const QdSeat seats[2]);

/* These are false where there is nothing to take back or to play again. */
bool qd_session_undo(QdSession *session);
bool qd_session_redo(QdSession *session);

/* A set-up that is being arranged does not count as a move to play again. */
bool qd_session_can_redo(const QdSession *session);

/* Must follow a change to the record's variations or notes. */
void qd_session_note_edit(QdSession *session);

/* Whether what was last taken back had given a secret away. Says so once. */
bool qd_session_take_warning(QdSession *session);

/* The clock, which starts with the first move */

bool qd_session_clock_runs(const QdSession *session);

/* Charges the side that is due for the time that has passed, and ends the game once that is up.
 * Every other change does so first. */
void qd_session_tick(QdSession *session);

/* Only a game whose clock runs can be paused. */
void qd_session_pause(QdSession *session);

/* Ends a pause, and lifts the curtain for the viewer. */
void qd_session_resume(QdSession *session);

/* The milliseconds for the computer's move: what its clock affords, and at most `limit`. For both,
 * 0 is no limit. */
int qd_session_thinking_time(const QdSession *session, int limit);

/* Saving */

typedef enum {
    QD_CHANGE_NONE,
    QD_CHANGE_OTHER,
    QD_CHANGE_MOVE, /* the last was the record's current move, which is news */
} QdChange;

/* What has happened to the record since this was last asked. After any change it is saved. */
QdChange qd_session_take_change(QdSession *session);

/* Keeps a set-up that a person is arranging in the record, so that it is saved too. False, with no
 * change, for any other draft and while a piece is held. */
bool qd_session_store_draft(QdSession *session, const QdDraft *draft);

/* Whether a person has acted. Until then, the automatic save is left to the game that has it. */
bool qd_session_is_touched(const QdSession *session);
