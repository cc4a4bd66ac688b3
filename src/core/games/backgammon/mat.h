/* Jellyfish match files. The format has no specification: we follow what GNU Backgammon reads and
 * writes. The left column is the first side's. */
#pragma once

#include "games/backgammon/backgammon.h"
#include "games/records/file.h"

/* The second line of a game: "Ann : 2    Bob : 0". */
typedef struct {
    QdSpan names[2];
    int score[2];
} QdMatScore;

/* The tag that holds that score for a game that was read from a session for money, as "2 0". */
#define QD_MAT_SESSION_SCORE "_Score"

/* The tag, within a game, for automatic doubles that no later line reveals. */
#define QD_MAT_AUTOMATIC_DOUBLES "AutoDoubles"

extern const QdRecordFormat qd_mat_format;

static inline bool
qd_mat_is_possible_win(int points)
{
    return points >= 1 && points <= 3 << QD_MAX_DOUBLINGS;
}

/* mat.c */

bool qd_mat_claims(QdSpan text);
bool qd_mat_index(QdRecordFile *file, QdError *error);

/* Takes the two lines with which the game `index` starts off `rest`, and counts them in `line`. */
bool qd_mat_take_score(const QdRecordFile *file, int index, QdMatScore *score, QdSpan *rest,
                       int *line);

/* The game `index` before its first move, with its match's tags. */
QdRecord *qd_mat_start_game(const QdRecordFile *file, int index, const QdMatScore *score,
                            QdError *error);

/* mat-tags.c: the tags and comments before a match's first game, its preamble. */

bool qd_mat_is_comment(QdSpan line);
bool qd_mat_read_tag(QdSpan line, QdSpan *name, QdSpan *value);

/* Empty, but still within the preamble, where there is no such tag. */
QdSpan qd_mat_find_tag(QdSpan preamble, const char *name);

bool qd_mat_keep_tags(QdSpan preamble, QdRecord *record, QdError *error);
void qd_mat_write_tags(const QdRecord *record, QdBuffer *text);

/* Adds text without `banned` and line ends, which would be taken for the file's own structure. */
void qd_mat_add_plain(QdBuffer *text, QdSpan words, const char *banned);

/* Writes each line that is not empty as a comment. */
void qd_mat_write_comments(QdSpan lines, QdBuffer *text);

/* mat-notes.c: what a game's lines hold beside its moves. The first two add to the last move. */

bool qd_mat_keep_comment(QdRecord *record, QdSpan line, bool is_outside, QdError *error);
bool qd_mat_keep_points(QdRecord *record, int points, QdError *error);

void qd_mat_write_notes(const QdRecord *record, const QdNode *node, QdBuffer *text);

/* What a finished game is worth by its record, or else by the rules. */
int qd_mat_points(const QdRecord *record);

/* mat-write.c */

bool qd_mat_write(const QdRecord *record, int number, QdBuffer *text, QdError *error);
