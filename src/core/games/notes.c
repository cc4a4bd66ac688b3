/* What a record says beside the moves: tags, comments and variations. */
#include "games/notes.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "games/records/record.h"

static QdTag *
find_last_tag(const QdMatch *match, QdSpan name)
{
    for (int i = match->n_tags - 1; i >= 0; i--) {
        if (qd_span_is(name, match->tags[i].name))
            return &match->tags[i];
    }
    return NULL;
}

const char *
qd_match_tag(const QdMatch *match, const char *name)
{
    const QdTag *tag = find_last_tag(match, qd_span(name));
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
new_tag(QdMatch *match, QdSpan name, QdError *error)
{
    if (match->n_tags == QD_MAX_TAGS) {
        qd_fail(error, QD_ERROR_LIMIT, _("the game passes the limit of %d tags"), QD_MAX_TAGS);
        return NULL;
    }
    if (match->tags == NULL)
        match->tags = qd_allocate(QD_MAX_TAGS, sizeof *match->tags, error);
    if (match->tags == NULL || (match->tags[match->n_tags].name = copy_of(name, error)) == NULL)
        return NULL;
    return &match->tags[match->n_tags++];
}

/* In place of `tag`, or as a new one if that is NULL. */
static bool
put_tag(QdMatch *match, QdTag *tag, QdSpan name, QdSpan value, QdError *error)
{
    if (qd_span_length(name) + qd_span_length(value) > QD_MAX_NOTES)
        return fail_too_long(error);
    char *copy = copy_of(value, error);
    if (copy != NULL && tag == NULL)
        tag = new_tag(match, name, error);
    if (copy == NULL || tag == NULL) {
        free(copy);
        return false;
    }
    free(tag->value);
    tag->value = copy;
    return true;
}

bool
qd_match_set_tag(QdMatch *match, QdSpan name, QdSpan value, QdError *error)
{
    return put_tag(match, find_last_tag(match, name), name, value, error);
}

bool
qd_match_add_tag(QdMatch *match, QdSpan name, QdSpan value, QdError *error)
{
    return put_tag(match, NULL, name, value, error);
}

bool
qd_match_annotate(QdMatch *match, QdSpan notes, QdError *error)
{
    char **kept = match->played > 0 ? &match->plies[match->played - 1].notes : &match->preface;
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
qd_match_spell_undone(const QdMatch *match, char **variation, QdError *error)
{
    bool annotated = false;
    for (int i = match->played; i < match->count; i++)
        annotated |= match->plies[i].notes != NULL;
    if (!annotated)
        return true;

    QdBuffer text = {0};
    qd_buffer_add_char(&text, '(');
    for (int i = match->played; i < match->count; i++) {
        const QdPly *ply = &match->plies[i];
        if (ply->move.kind == QD_MOVE_PLAY) {
            qd_buffer_add_char(&text, ' ');
            qd_buffer_add(&text,
                          match->game->write_move(qd_match_state_at(match, i), &ply->move).text);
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
