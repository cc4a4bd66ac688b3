/* Reading the glyphs, comments and variations of movetext into a history. */
#pragma once

#include "games/movetext/tokens.h"

/* The main line or a variation, as far as it has been read. */
typedef struct {
    QdHistory *history;
    QdBuffer *remarks;     /* may be NULL */
    QdNode *last;          /* its last move; NULL before the first */
    QdNode *youngest;      /* the last sibling of that move, or the move itself */
    QdMoveNotes *comments; /* where the next comment goes */
    bool is_outside;       /* the game's own text has not begun, or has ended */
} QdLineReader;

/* What is read next follows `node`, which may be the root. */
void qd_line_reader_move_to(QdLineReader *line, QdNode *node);

bool qd_line_reader_add_comment(QdLineReader *line, QdSpan comment, QdError *error);

/* Adds the glyph, comment or variation that `token` starts, and fails on anything else. A
 * variation that cannot be played becomes a comment, with a remark. */
bool qd_line_reader_add_note(QdLineReader *line, const QdToken *token, QdScanner *scanner,
                             QdError *error);

/* Adds a line to `remarks`, unless that is NULL. */
void qd_remark_on_line(QdBuffer *remarks, int line, const char *remark);
