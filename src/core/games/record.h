/* All that is saved of one game: who plays it, its tags, and its history. A session runs it. */
#pragma once

#include "base/buffer.h"
#include "games/history.h"

enum {
    QD_MAX_TAGS = 200,
    QD_MAX_KNOWN_ROLLS = 500,
    QD_MAX_CLOCK = 24 * 60 * 60 * 1000
};

typedef enum {
    QD_SEAT_HUMAN,
    QD_SEAT_RANDOM,
    QD_SEAT_EASY,
    QD_SEAT_MEDIUM,
    QD_SEAT_HARD,
    QD_SEAT_ENGINE,
    QD_SEAT_BOT,
    QD_SEAT_LEVEL, /* the built-in player, at a level that is given by its number */
} QdSeatKind;

/* How far the user allows a bot to be run. It is never saved, so that no file can grant it. */
typedef enum {
    QD_TRUST_NONE,
    QD_TRUST_SANDBOXED,
    QD_TRUST_FULL,
} QdTrust;

typedef struct {
    QdSeatKind kind;
    char command[256]; /* an engine's or a bot's */
    QdTrust trust;
    QdLevel level; /* of QD_SEAT_LEVEL; qd_seat_level() knows the named ones too */
    int elo;       /* to which an engine limits itself, or 0 */
} QdSeat;

/* In milliseconds. There is no clock while `allowance` is 0. */
typedef struct {
    int allowance;
    int increment;
    int left[2];
    bool bronstein; /* a move gets back no more than it took */
    int spent;      /* on the move that is due */
} QdClock;

typedef struct {
    char *name;
    char *value;
} QdTag;

typedef struct QdRecord QdRecord;

/* Anyone may read the fields. Those down to `clock` may also be set directly. */
struct QdRecord {
    QdSeat seats[2];
    uint64_t seed;
    bool own_dice; /* people enter what their real dice show */
    QdClock clock;

    const QdGame *game;
    QdSettings settings;
    QdHistory history;
    QdRecord *earlier; /* the game before this one in a match, which this one owns */

    /* As in PGN, in the record's order and with any repeats. Whatever the format calls the players,
     * they are First and Second here. A name that starts with "_" is for its format's own use.
     * Where a tag such as Result or FEN contradicts the history, the history is right. */
    QdTag *tags;
    int n_tags;
    int first_number; /* of the first move, where a record does not count as its start does; or 0 */

    /* Set while the game is written back into its file, where those notes still stand. */
    bool omits_outside_notes;

    /* Every roll so far, undone or not, so that undo gives the same dice again even where they
     * came from a file and not from the seed. */
    uint8_t rolls[QD_MAX_KNOWN_ROLLS][2];
    int n_rolls;
};

/* From `start`, or from the usual start if that is NULL. */
QdRecord *qd_record_new(const QdGame *game, const QdSettings *settings, const void *start,
                        QdError *error);
void qd_record_free(QdRecord *record);

/* For another thread to think about: the moves played, without notes or earlier games. */
QdRecord *qd_record_copy(const QdRecord *record, QdError *error);

/* A new game between the same seats that goes on from `node`, without tags or notes. */
QdRecord *qd_record_fork(const QdRecord *record, const QdNode *node, QdError *error);

/* The record as if `node`, which may lie in a variation, were its latest position, with people in
 * both seats and no clock. It borrows all that it has: read it or copy it, and never free it. */
QdRecord qd_record_at(const QdRecord *record, const QdNode *node);

/* The last move that has been played, or the root. */
static inline const QdNode *
qd_record_current(const QdRecord *record)
{
    return record->history.current;
}

static inline const void *
qd_record_state(const QdRecord *record)
{
    return record->history.current->state;
}

/* A reader may change it while there are no moves. */
static inline void *
qd_record_start(const QdRecord *record)
{
    return record->history.root->state;
}

QdTurn qd_record_turn(const QdRecord *record);
QdOutcome qd_record_outcome(const QdRecord *record);
bool qd_record_is_over(const QdRecord *record);
bool qd_record_has_usual_start(const QdRecord *record);

/* The moves of a kind that have been played. */
int qd_record_count(const QdRecord *record, QdMoveKind kind);

/* The number that PGN gives to the move after `node`. */
int qd_record_number_after(const QdRecord *record, const QdNode *node);

/* Adds a legal move, as qd_history_play() does. */
bool qd_record_push(QdRecord *record, const QdMove *move, QdError *error);

/* Reads a move and adds it. A record may go on past an automatic draw, or hold a null move; a
 * player may not. */
bool qd_record_play(QdRecord *record, QdSpan text, QdError *error);
bool qd_record_play_recorded(QdRecord *record, QdSpan text, QdError *error);

/* Reads what a person typed, who may not choose a roll unless the dice are real. */
bool qd_record_read_typed(const QdRecord *record, QdSpan text, QdMove *move, QdError *error);

/* The same, and "roll" gives a roll without dice. */
bool qd_record_read_move_or_roll(const QdRecord *record, QdSpan text, QdMove *move, QdError *error);

/* Fails, with the reason, where a roll or an answer is due. */
bool qd_record_check_pieces_move(const QdRecord *record, QdError *error);

/* The word that claims a draw, if the rules allow one now. */
bool qd_record_find_claim(const QdRecord *record, QdMove *claim);

/* `side` resigns, runs out of time, or has its offer of a draw accepted. */
bool qd_record_end(QdRecord *record, QdSide side, QdEnding how, QdError *error);

/* The side that is due loses, because its program has broken down. A tag keeps the reason. */
bool qd_record_forfeit(QdRecord *record, const char *reason, QdError *error);

/* NULL unless the game was forfeited. */
const char *qd_record_forfeit_reason(const QdRecord *record);

/* What a move of the kind QD_MOVE_END stands for. */
QdOutcome qd_outcome_of_ending(const QdMove *move);

/* Takes a record's word for the result, unless the rules have ended the game. */
bool qd_record_declare(QdRecord *record, QdEnding how, QdResult result, int points, QdError *error);

/* Each goes to the nearest point at which a person had a choice. */
bool qd_record_can_undo(const QdRecord *record);
bool qd_record_can_redo(const QdRecord *record);
bool qd_record_undo(QdRecord *record);
bool qd_record_redo(QdRecord *record);

/* Takes back every move after `node`. */
void qd_record_rewind(QdRecord *record, const QdNode *node);

/* As qd_history_promote(). A game that was over keeps its result, unless its new line ends in
 * another by the rules. */
bool qd_record_promote(QdRecord *record, const QdNode *first, QdError *error);

/* The time that `side` had left at `node`, if the moves say so. */
bool qd_node_find_time_left(const QdNode *node, QdSide side, int *left);

/* From 1. */
int qd_record_number_in_match(const QdRecord *record);

/* Whether the game is over and another follows in its match. */
bool qd_record_has_next_game(const QdRecord *record);

/* Whether a game that is over wins a match to some score, as opposed to standing alone. */
bool qd_record_ends_match(const QdRecord *record);
bool qd_record_next_start(const QdRecord *record, QdState *start);

/* That game, which then owns `record`. */
QdRecord *qd_record_next_game(QdRecord *record, QdError *error);

static inline bool
qd_record_omits(const QdRecord *record, const QdMoveNote *note)
{
    return record->omits_outside_notes && note->is_outside;
}

/* NULL where there is no such tag. Of a repeated tag, the last is the one that is read and set. */
const char *qd_record_tag(const QdRecord *record, const char *name);
bool qd_record_set_tag(QdRecord *record, QdSpan name, QdSpan value, QdError *error);

/* Adds a tag, even if there is one of that name. */
bool qd_record_add_tag(QdRecord *record, QdSpan name, QdSpan value, QdError *error);

/* The tag that holds the name of a side's player. */
static inline const char *
qd_name_tag(QdSide side)
{
    return side == QD_FIRST ? "First" : "Second";
}

/* The name of a side's player, which is empty where it is not known. */
const char *qd_record_name(const QdRecord *record, QdSide side);
bool qd_record_set_name(QdRecord *record, QdSide side, QdSpan name, QdError *error);
