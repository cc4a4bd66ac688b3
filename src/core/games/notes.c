/* What a record says beside the moves: tags, comments and variations. */
#include "games/notes.h"

#include "base/buffer.h"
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

bool
qd_record_annotate(QdRecord *record, QdSpan notes, QdError *error)
{
    char **kept = &record->history.current->notes;
    const size_t old = *kept != NULL ? strlen(*kept) + 1 : 0;
    const size_t length = qd_span_length(notes);
    if (length == 0)
        return true;
    if (old + length > QD_MAX_NOTES)
        return fail_too_long(error);

    char *joined = realloc(*kept, old + length + 1);
    if (joined == NULL)
        return qd_fail_memory(error);
    if (old > 0)
        joined[old - 1] = ' ';
    memcpy(joined + old, notes.start, length);
    joined[old + length] = '\0';
    *kept = joined;
    return true;
}

bool
qd_record_write_undone(const QdRecord *record, char **variation, QdError *error)
{
    bool annotated = false;
    for (const QdNode *ply = qd_record_current(record)->next; ply != NULL; ply = ply->next)
        annotated |= ply->notes != NULL;
    if (!annotated)
        return true;

    QdBuffer text = {0};
    qd_buffer_add_char(&text, '(');
    for (const QdNode *ply = qd_record_current(record)->next; ply != NULL; ply = ply->next) {
        if (ply->move.kind == QD_MOVE_PLAY) {
            qd_buffer_add_char(&text, ' ');
            qd_buffer_add(&text, record->game->write_move(ply->parent->state, &ply->move).text);
        }
        if (ply->notes != NULL) {
            qd_buffer_add_char(&text, ' ');
            qd_buffer_add(&text, ply->notes);
        }
    }
    qd_buffer_add(&text, " )");
    *variation = qd_buffer_steal(&text, error);
    return *variation != NULL;
}

void
qd_record_describe_notes(const QdRecord *record, const QdNode *node, size_t most, QdBuffer *text)
{
    (void)record;
    while (qd_node_is(node, QD_MOVE_END))
        node = node->parent;
    const char *notes = node->notes;
    QdSpan rest = qd_span(notes != NULL ? notes : "");
    bool in_command = false; /* such as [%clk 0:03:00], which is meant for programs */
    for (QdSpan word; text->length < most && !qd_span_is_empty(word = qd_take_token(&rest));) {
        const bool starts_line = word.start > notes && word.start[-1] == '\n';
        if (starts_line && qd_span_first(word) == '%') {
            qd_take_line(&rest); /* which is meant for programs too */
            continue;
        }
        if (starts_line && qd_is_one_of(qd_span_first(word), ";#"))
            word.start++;
        qd_take(&word, "{");
        qd_take_suffix(&word, "}");
        in_command |= qd_span_starts_with(word, "[%");
        if (!in_command && !qd_span_is_empty(word) && qd_span_first(word) != '$') {
            qd_buffer_add(text, text->length > 0 ? " " : "");
            qd_buffer_add_harmless(
                text, (QdSpan){word.start, word.start + QD_MIN(qd_span_length(word), most)});
        }
        in_command &= qd_span_last(word) != ']';
    }
    qd_buffer_add(text, qd_span_is_empty(qd_span_trim(rest)) ? "" : "…");
}
