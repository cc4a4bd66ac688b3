/* A game's comments, and the points that its record gives it, as a match's notes. Each has a line
 * of its own there, so a comment comes back exactly as it was. */
#include "games/backgammon/mat.h"

#define POINTS "{[%points "

static bool
keep_line(QdRecord *record, const char *prefix, QdSpan line, QdError *error)
{
    QdBuffer note = {0};
    qd_buffer_add_char(&note, '\n');
    qd_buffer_add(&note, prefix);
    qd_buffer_add_span(&note, line);
    qd_buffer_add_char(&note, '\n');
    const bool ok =
        qd_buffer_check(&note, error) && qd_record_annotate(record, qd_buffer_span(&note), error);
    qd_buffer_clear(&note);
    return ok;
}

bool
qd_mat_keep_comment(QdRecord *record, QdSpan line, QdError *error)
{
    line = qd_span_trim(line);
    return qd_span_is_empty(line) ||
           keep_line(record, qd_mat_is_comment(line) ? "" : "; ", line, error);
}

bool
qd_mat_keep_points(QdRecord *record, int points, QdError *error)
{
    return keep_line(record, POINTS, qd_span(qd_phrase("%d]}", points).text), error);
}

/* Empty once there are no more. */
static QdSpan
take_comment(QdSpan *rest)
{
    while (!qd_span_is_empty(*rest)) {
        const QdSpan line = qd_span_trim(qd_take_line(rest));
        if (!qd_span_is_empty(line) && !qd_span_starts_with(line, POINTS))
            return line;
    }
    return *rest;
}

bool
qd_mat_has_comments(const char *notes)
{
    QdSpan rest = qd_span(notes != NULL ? notes : "");
    return !qd_span_is_empty(take_comment(&rest));
}

void
qd_mat_write_comments(const char *notes, QdBuffer *text)
{
    QdSpan rest = qd_span(notes != NULL ? notes : "");
    for (QdSpan line; !qd_span_is_empty(line = take_comment(&rest));) {
        qd_buffer_add(text, qd_mat_is_comment(line) ? "" : "; ");
        qd_mat_add_plain(text, line, "");
        qd_buffer_add_char(text, '\n');
    }
}

/* Notes that start with a parenthesis hold moves that were taken back, and their points. */
int
qd_mat_points(const QdRecord *record)
{
    int points = qd_record_outcome(record).points;
    const char *notes =
        qd_record_current(record)->ply > 0 ? qd_record_current(record)->notes : NULL;
    for (QdSpan rest = qd_span(notes != NULL && *notes != '(' ? notes : "");
         !qd_span_is_empty(rest);) {
        QdSpan line = qd_take_line(&rest);
        if (qd_take(&line, POINTS))
            qd_take_count(&line, &points);
    }
    return points;
}
