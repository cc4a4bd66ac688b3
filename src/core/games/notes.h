/* The glyphs and comments that stand together at one place in a game, in their order. */
#pragma once

#include "base/buffer.h"

typedef enum {
    QD_MOVE_NOTE_GLYPH,
    QD_MOVE_NOTE_COMMENT, /* words with single blanks between them, and no braces */
    QD_MOVE_NOTE_LINE,    /* a file's line that is kept as it was, with its leading %, ; or # */
} QdMoveNoteKind;

typedef struct {
    QdMoveNoteKind kind;
    uint8_t glyph;   /* its number in PGN: 1 is "!" */
    bool is_outside; /* in its file it stood before the game or after it */
    char *text;      /* empty for a glyph, unless PDN has its own mark such as "(?)" */
} QdMoveNote;

/* Starts as {0}. */
typedef struct {
    QdMoveNote *items;
    size_t count;
    size_t capacity;
    size_t length; /* of all the texts */
} QdMoveNotes;

/* Adds `note` with a copy of `text`. A comment without words is left out. */
bool qd_move_notes_add(QdMoveNotes *notes, QdMoveNote note, QdSpan text, QdError *error);
void qd_move_notes_clear(QdMoveNotes *notes);

/* Adds `text` in the form of a comment. PGN cannot escape braces, so they become parentheses. */
void qd_write_comment_text(QdSpan text, QdBuffer *comment);
