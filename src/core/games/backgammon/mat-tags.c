/* The tags and comments that stand before a match, into each of its games and out again. */
#include "games/backgammon/mat.h"

/* The tag that holds a run of comments, so that they keep their place among the others. */
#define COMMENTS "_Comments"

#define HIGHEST_CUBE "4096"
_Static_assert(1 << QD_MAX_DOUBLINGS == 4096, "the tag must state the limit in force");

bool
qd_mat_is_comment(QdSpan line)
{
    line = qd_span_trim(line);
    return qd_span_is_empty(line) || qd_is_one_of(qd_span_first(line), ";#");
}

/* ; [Player 1 Elo "1600.00/0"] */
bool
qd_mat_read_tag(QdSpan line, QdSpan *name, QdSpan *value)
{
    line = qd_span_trim(line);
    if (!qd_take(&line, ";"))
        return false;
    qd_take_blanks(&line);
    const char *quote = qd_span_find(line, " \"");
    if (!qd_take(&line, "[") || !qd_is_letter(qd_span_first(line)) || quote == NULL)
        return false;
    *name = qd_span_trim((QdSpan){line.start, quote});
    *value = (QdSpan){quote + 2, line.end};
    return qd_take_suffix(value, "\"]");
}

QdSpan
qd_mat_find_tag(QdSpan preamble, const char *name)
{
    QdSpan found;
    QdSpan value;
    while (!qd_span_is_empty(preamble)) {
        if (qd_mat_read_tag(qd_take_line(&preamble), &found, &value) && qd_span_is(found, name))
            return value;
    }
    return preamble;
}

/* A record has its own use for three names, so a file's tag of such a name counts as a comment. */
static bool
is_kept_as_tag(QdSpan line, QdSpan *name, QdSpan *value)
{
    return qd_mat_read_tag(line, name, value) && !qd_span_is_any(*name, "first second date");
}

static bool
keep_comments(QdBuffer *comments, QdRecord *record, QdError *error)
{
    const bool ok = qd_buffer_check(comments, error) &&
                    (comments->length == 0 ||
                     qd_record_add_tag(record, qd_span(COMMENTS), qd_buffer_span(comments), error));
    qd_buffer_clear(comments);
    return ok;
}

bool
qd_mat_keep_tags(QdSpan preamble, QdRecord *record, QdError *error)
{
    QdBuffer comments = {0};
    while (!qd_span_is_empty(preamble)) {
        const QdSpan line = qd_span_trim(qd_take_line(&preamble));
        QdSpan name;
        QdSpan value;
        if (is_kept_as_tag(line, &name, &value)) {
            name = qd_span_is(name, "EventDate") ? qd_span("Date") : name;
            if (!keep_comments(&comments, record, error) ||
                !qd_record_add_tag(record, name, value, error))
                return false;
        } else if (!qd_span_is_empty(line) && qd_mat_is_comment(line)) {
            qd_buffer_add_span(&comments, line);
            qd_buffer_add_char(&comments, '\n');
        }
    }
    return keep_comments(&comments, record, error);
}

void
qd_mat_add_plain(QdBuffer *text, QdSpan words, const char *banned)
{
    for (const char *c = words.start; c < words.end; c++)
        qd_buffer_add_char(text,
                           (char)(qd_is_one_of(*c, "\r\n") || qd_is_one_of(*c, banned) ? ' ' : *c));
}

void
qd_mat_write_comments(QdSpan lines, QdBuffer *text)
{
    while (!qd_span_is_empty(lines)) {
        const QdSpan line = qd_span_trim(qd_take_line(&lines));
        if (qd_span_is_empty(line))
            continue;
        qd_buffer_add(text, qd_mat_is_comment(line) ? "" : "; ");
        qd_mat_add_plain(text, line, "");
        qd_buffer_add_char(text, '\n');
    }
}

static void
add_tag(QdBuffer *text, const char *name, const char *value)
{
    qd_buffer_add(text, "; [");
    qd_mat_add_plain(text, qd_span(name), "\"");
    qd_buffer_add(text, " \"");
    qd_mat_add_plain(text, qd_span(value), "");
    qd_buffer_add(text, "\"]\n");
}

/* Without the tag, a file's first game at match point would be read as the Crawford game. */
static bool
needs_crawford_off(const QdBackgammon *start)
{
    return qd_backgammon_is_match_point(start) && !start->is_crawford &&
           start->score[QD_FIRST] != start->score[QD_SECOND];
}

/* A tag that states a rule stays as it is, unless the game would be misread by it. */
static const char *
value_in_force(const QdBackgammon *start, const char *name, const char *value)
{
    if (strcmp(name, "CubeLimit") == 0 && (strcmp(value, "1") != 0) != start->has_cube)
        return start->has_cube ? HIGHEST_CUBE : "1";
    if (strcmp(name, "Jacoby") == 0 && start->length == 0 && start->has_cube &&
        qd_span_is_any(qd_span(value), "on") != start->has_jacoby)
        return start->has_jacoby ? "On" : "Off";
    if (strcmp(name, "Crawford") == 0 && needs_crawford_off(start))
        return "Off";
    return value;
}

/* A session that was read from a file without a Jacoby tag does not gain one. */
void
qd_mat_write_tags(const QdRecord *record, QdBuffer *text)
{
    const QdBackgammon *start = qd_record_start(record);
    for (int i = 0; i < record->n_tags; i++) {
        const QdTag *tag = &record->tags[i];
        if (strcmp(tag->name, COMMENTS) == 0)
            qd_mat_write_comments(qd_span(tag->value), text);
        else if (tag->name[0] != '_' && !qd_span_is_any(qd_span(tag->name), "first second"))
            add_tag(text, strcmp(tag->name, "Date") == 0 ? "EventDate" : tag->name,
                    value_in_force(start, tag->name, tag->value));
    }
    if (start->length == 0 && qd_record_tag(record, "Jacoby") == NULL &&
        qd_record_tag(record, QD_MAT_SESSION_SCORE) == NULL)
        add_tag(text, "Jacoby", start->has_jacoby ? "On" : "Off");
    if (needs_crawford_off(start) && qd_record_tag(record, "Crawford") == NULL)
        add_tag(text, "Crawford", "Off");
    if (qd_record_tag(record, "CubeLimit") == NULL)
        add_tag(text, "CubeLimit", start->has_cube ? HIGHEST_CUBE : "1");
}
