/* A list of notes on the guesses that were made in reading a file. */
#pragma once

#include "base/macros.h"

#include <quadrille/base.h>

typedef struct {
    char *text;
    const char *option; /* the reading option that overrules the guess */
} QdNote;

/* Starts as {0}. */
typedef struct {
    QdNote *items;
    int count;
    size_t capacity;
} QdNotes;

void qd_notes_clear(QdNotes *notes);
bool qd_notes_add(QdNotes *notes, const char *option, QdError *error, const char *format, ...)
    QD_PRINTF(4, 5);
bool qd_notes_add_all(QdNotes *notes, const QdNotes *from, QdError *error);
bool qd_notes_contain(const QdNotes *notes, const char *text);

/* The text of the first note that `option` overrules, or NULL. */
const char *qd_notes_find(const QdNotes *notes, const char *option);
