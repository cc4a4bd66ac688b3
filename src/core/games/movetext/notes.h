/* Writing a line of play as movetext that any program can read, whatever its notes were like. The
 * reader keeps notes in this form, and the writer puts them through it again. */
#pragma once

#include "games/movetext/tokens.h"

/* The main line or a variation, as far as it has been written. The text has line breaks only
 * around a line that starts with %. */
typedef struct {
    const QdGame *game;
    QdBuffer *text;
    QdBuffer *remarks; /* may be NULL */

    QdState state;
    int number;       /* of the move that is due */
    QdState previous; /* where a variation starts from, if `has_moved` */
    int previous_number;

    size_t branch;     /* where in the text the last move's variations start, if `has_branched` */
    int n_late_glyphs; /* that have been moved there */

    bool has_moved;
    bool has_branched; /* since the last move */
    bool is_bare;      /* the last move has no notes yet */
    bool runs_on;      /* nor anything but glyphs, so the reply needs no number */
} QdTranscript;

void qd_transcript_start(QdTranscript *line, const QdGame *game, const void *state, QdBuffer *text);

/* "12." or "12...", for the move that is due. */
QdPhrase qd_transcript_number(const QdTranscript *line);

/* Each makes a legal move; the second also writes it. */
void qd_transcript_advance(QdTranscript *line, const QdMove *move);
void qd_transcript_add_move(QdTranscript *line, const QdMove *move);

void qd_transcript_add_comment(QdTranscript *line, QdSpan comment);

/* As that, but a line that starts with % stays one. */
void qd_transcript_add_comment_token(QdTranscript *line, const QdToken *comment);

/* Adds the glyph, comment or variation that `token` starts, and fails on anything else. A
 * variation that cannot be played becomes a comment, with a remark. */
bool qd_transcript_add_note(QdTranscript *line, const QdToken *token, QdScanner *scanner,
                            QdError *error);

/* Adds a line to `remarks`, unless that is NULL. */
void qd_remark_on_line(QdBuffer *remarks, int line, const char *remark);
