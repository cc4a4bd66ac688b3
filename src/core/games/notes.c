/* The text that a record keeps beside its moves: tags, glyphs and comments. */
#include "games/notes.h"

#include "base/memory.h"
#include "games/records/file.h"

static QdTag *
find_last_tag(const QdRecord *record, QdSpan name)
{
    for (int i = record->n_tags - 1; i >= 0; i--) {
        if (qd_span_is(name, record->tags[i].name))
            return &record->tags[i];
    }
    return NULL;
}

const char *
qd_record_tag(const QdRecord *record, const char *name)
{
    const QdTag *tag = find_last_tag(record, qd_span(name));
    return tag != NULL ? tag->value : NULL;
}

static char *
copy_of(QdSpan text, QdError *error)
{
    QdBuffer copy = {0};
    qd_buffer_add_span(&copy, text);
    return qd_buffer_steal(&copy, error);
}

static bool
fail_too_long(QdError *error)
{
    return qd_fail(error, QD_ERROR_LIMIT, _("a tag or a comment passes the limit of %d KiB"),
                   QD_MAX_NOTES >> 10);
}

static QdTag *
new_tag(QdRecord *record, QdSpan name, QdError *error)
{
    if (record->n_tags == QD_MAX_TAGS) {
        qd_fail(error, QD_ERROR_LIMIT, _("the game passes the limit of %d tags"), QD_MAX_TAGS);
        return NULL;
    }
    if (record->tags == NULL)
        record->tags = qd_allocate(QD_MAX_TAGS, sizeof *record->tags, error);
    if (record->tags == NULL || (record->tags[record->n_tags].name = copy_of(name, error)) == NULL)
        return NULL;
    return &record->tags[record->n_tags++];
}

/* In place of `tag`, or as a new one if that is NULL. */
static bool
put_tag(QdRecord *record, QdTag *tag, QdSpan name, QdSpan value, QdError *error)
{
    if (qd_span_length(name) + qd_span_length(value) > QD_MAX_NOTES)
        return fail_too_long(error);
    char *copy = copy_of(value, error);
    if (copy != NULL && tag == NULL)
        tag = new_tag(record, name, error);
    if (copy == NULL || tag == NULL) {
        free(copy);
        return false;
    }
    free(tag->value);
    tag->value = copy;
    return true;
}

bool
qd_record_set_tag(QdRecord *record, QdSpan name, QdSpan value, QdError *error)
{
    return put_tag(record, find_last_tag(record, name), name, value, error);
}

bool
qd_record_add_tag(QdRecord *record, QdSpan name, QdSpan value, QdError *error)
{
    return put_tag(record, NULL, name, value, error);
}

/* Version 0.1.0 called a person "Human", or after her side. */
const char *
qd_record_name(const QdRecord *record, QdSide side)
{
    const char *name = qd_record_tag(record, qd_name_tag(side));
    const bool is_known = name != NULL && !qd_span_is_any(qd_span(name), "? human") &&
                          strcmp(name, record->game->sides[side].name) != 0;
    return is_known ? name : "";
}

bool
qd_record_set_name(QdRecord *record, QdSide side, QdSpan name, QdError *error)
{
    name = qd_span_trim(name);
    return qd_span_is(name, qd_record_name(record, side)) ||
           qd_record_set_tag(record, qd_span(qd_name_tag(side)),
                             qd_span_is_empty(name) ? qd_span("?") : name, error);
}

void
qd_write_comment_text(QdSpan text, QdBuffer *comment)
{
    const size_t start = comment->length;
    bool has_gap = false;
    for (const char *at = text.start; at < text.end; at++) {
        const bool is_blank = (uint8_t)*at <= ' ' || *at == '\x7F';
        if (!is_blank && has_gap && comment->length > start)
            qd_buffer_add_char(comment, ' ');
        if (!is_blank)
            qd_buffer_add_char(comment, (char)(*at == '{' ? '(' : *at == '}' ? ')' : *at));
        has_gap = is_blank;
    }
}

static bool
append_note(QdMoveNotes *notes, QdMoveNote note, QdSpan text, QdError *error)
{
    /* A glyph has no text, so each note also counts as one byte. */
    if (notes->length + notes->count + qd_span_length(text) > QD_MAX_NOTES)
        return fail_too_long(error);
    QdMoveNote *items =
        qd_grow(notes->items, &notes->capacity, notes->count + 1, sizeof *items, error);
    if (items == NULL)
        return false;
    notes->items = items;
    note.text = copy_of(text, error);
    if (note.text == NULL)
        return false;
    items[notes->count++] = note;
    notes->length += qd_span_length(text);
    return true;
}

bool
qd_move_notes_add(QdMoveNotes *notes, QdMoveNote note, QdSpan text, QdError *error)
{
    if (note.kind != QD_MOVE_NOTE_COMMENT)
        return append_note(notes, note, text, error);
    QdBuffer comment = {0};
    qd_write_comment_text(text, &comment);
    const bool ok =
        qd_buffer_check(&comment, error) &&
        (comment.length == 0 || append_note(notes, note, qd_buffer_span(&comment), error));
    qd_buffer_clear(&comment);
    return ok;
}

void
qd_move_notes_clear(QdMoveNotes *notes)
{
    for (size_t i = 0; i < notes->count; i++)
        free(notes->items[i].text);
    free(notes->items);
    *notes = (QdMoveNotes){0};
}
