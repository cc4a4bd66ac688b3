/* A match as people are shown and told it, with its secrets kept. */
#pragma once

#include "base/buffer.h"
#include "games/record.h"

/* Whose eyes the board is drawn for: the one person, or of two the one who is due. */
QdSide qd_record_viewer(const QdRecord *record);

/* The side at the bottom of the board, before any flip. */
QdSide qd_record_near_side(const QdRecord *record);

/* The seed made the set-ups, so it is as secret as they are. */
bool qd_record_may_show_seed(const QdRecord *record);

/* Whether two people share the screen and must not see each other's view. */
bool qd_record_needs_curtain(const QdRecord *record);

/* The table after `plies` moves. Nothing is secret once the game is over. `draft` may be NULL. */
void qd_record_fill_scene(const QdRecord *record, int plies, QdSide viewer, const QdMove *draft,
                          QdScene *scene);

/* The position's text, under the same rule. */
QdPhrase qd_record_write_position(const QdRecord *record, int plies, QdSide viewer);

/* The last play among the first `plies` moves, or NULL. */
const QdMove *qd_record_last_play(const QdRecord *record, int plies);

/* Whether the moves that were undone, up to `before`, had given a secret away. */
bool qd_record_undid_a_secret(const QdRecord *record, int before);

/* "White to move", "Red sets up", "Black wins 2 points". */
QdPhrase qd_record_headline(const QdRecord *record);

/* The same with the reason, as a sentence: "White wins: checkmate." */
QdPhrase qd_record_describe_status(const QdRecord *record);

/* The move at `index` as a sentence; empty for an ending. */
QdPhrase qd_record_describe_ply(const QdRecord *record, int index);

/* The first of the moves that are still news after `plies`: the last turn, the roll that follows
 * it, and a fight that the computer has answered. */
int qd_record_start_of_news(const QdRecord *record, int plies);

/* The scene's remark, unless the game was ended from outside and so it is out of date. */
QdPhrase qd_record_describe_remark(const QdRecord *record, int plies, const QdScene *scene);

/* A record's comments and variations after `plies` moves, for reading, in about `most` bytes. */
void qd_record_describe_notes(const QdRecord *record, int plies, size_t most, QdBuffer *text);

/* "Nf3", "8/5 6/5 (wins 55%)", "roll". */
QdPhrase qd_record_describe_advice(const QdRecord *record, const QdAdvice *advice, int index);

/* An item of the move list: one move, or a roll with its play. Start from {0}. */
typedef struct {
    int end;    /* the number of moves up to and including it */
    int row;    /* from 1; a row has an item of each side at most */
    int number; /* of the row, as records count */
    QdSide side;
    QdPhrase text;
} QdListedMove;

typedef enum {
    QD_NOTATION_STANDARD,
    QD_NOTATION_FIGURINES, /* this and the next are standard where a game has no such form */
    QD_NOTATION_COORDINATES,
    QD_NOTATION_WORDS,
} QdNotation;

bool qd_record_list_next(const QdRecord *record, QdNotation notation, QdListedMove *item);
