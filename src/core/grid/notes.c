/* A list of notes on the guesses that were made in reading a file. */
#include "grid/notes.h"

#include "base/error.h"
#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void
qd_notes_clear(QdNotes *notes)
{
    for (int i = 0; i < notes->count; i++)
        free(notes->items[i].text);
    free(notes->items);
    *notes = (QdNotes){0};
}

bool
qd_notes_add(QdNotes *notes, const char *option, QdError *error, const char *format, ...)
{
    QdNote *items =
        qd_grow(notes->items, &notes->capacity, (size_t)notes->count + 1, sizeof *items, error);
    if (items == NULL)
        return false;
    notes->items = items;

    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length < 0)
        return qd_fail_memory(error);
    items[notes->count++] = (QdNote){text, option};
    return true;
}

bool
qd_notes_add_all(QdNotes *notes, const QdNotes *from, QdError *error)
{
    for (int i = 0; i < from->count; i++) {
        if (!qd_notes_add(notes, from->items[i].option, error, "%s", from->items[i].text))
            return false;
    }
    return true;
}

bool
qd_notes_contain(const QdNotes *notes, const char *text)
{
    for (int i = 0; i < notes->count; i++) {
        if (strcmp(notes->items[i].text, text) == 0)
            return true;
    }
    return false;
}

const char *
qd_notes_find(const QdNotes *notes, const char *option)
{
    for (int i = 0; i < notes->count; i++) {
        if (strcmp(notes->items[i].option, option) == 0)
            return notes->items[i].text;
    }
    return NULL;
}
