/* Where PGN and PDN differ, and the functions that serve both. */
#pragma once

#include "games/records/file.h"

typedef struct {
    const char *game;
    const char *players[2]; /* the tags that name the first player and the second */
    const char *game_type;  /* for the GameType tag, or NULL */
    const char *variants;   /* the words of a Variant tag that means our game, in lower case */
    bool is_draughts;       /* 2-0 is then a result, and a star on a move says that it is forced */
    const char *line_marks; /* a line that starts with one of these is kept as it is */

    /* For the games that have neither PGN nor PDN, whose variations only our own format holds.
     * Their moves may have blanks and be of any kind, so they stand in quotes, without numbers. */
    bool quotes_moves;
} QdDialect;

extern const QdDialect qd_pgn_dialect;
extern const QdDialect qd_pdn_dialect;

const QdDialect *qd_dialect_of_game(const QdGame *game);

/* Whether a move has a place in the dialect's movetext. */
static inline bool
qd_dialect_writes(const QdDialect *dialect, const QdMove *move)
{
    return dialect->quotes_moves ? move->kind != QD_MOVE_END : move->kind == QD_MOVE_PLAY;
}

/* The standard's seven tags, in their order, but for the result. */
enum {
    QD_N_ROSTER_TAGS = 6
};

typedef struct {
    const char *name;
    const char *kept_as; /* in a record */
    const char *unknown;
} QdRosterTag;

QdRosterTag qd_roster_tag(const QdDialect *dialect, int index);

/* The Termination tag of a game that the clock ended. */
#define QD_TIME_FORFEIT "time forfeit"

/* The result of a game that both sides lost. A record counts it as none, and keeps the tag. */
#define QD_DOUBLE_FORFEIT "0-0"

/* The dialect whose moves have the shape of `word`, or NULL. */
const QdDialect *qd_dialect_of_move(QdSpan word);

/* The dialect that `text` is surely in, or NULL. */
const QdDialect *qd_dialect_of_text(QdSpan text);

/* Whether a word has the shape of a move in draughts, of whatever kind. */
bool qd_has_draughts_shape(QdSpan word);

/* The number of a GameType tag, if it is one of draughts; otherwise 0. */
int qd_draughts_type(QdSpan game_type);

/* "12." or "12...", for the move after `node`. */
QdPhrase qd_movetext_write_number(const QdRecord *record, const QdNode *node);

/* The moves played, with all their notes. Lines break only around one that starts with %. */
void qd_movetext_write_moves(const QdRecord *record, QdBuffer *text);

bool qd_movetext_index(const QdDialect *dialect, QdRecordFile *file, QdError *error);
QdRecord *qd_movetext_read(const QdDialect *dialect, const QdRecordFile *file, int index,
                           QdBuffer *remarks, QdError *error);
bool qd_movetext_write(const QdDialect *dialect, const QdRecord *record, QdBuffer *text,
                       QdError *error);
