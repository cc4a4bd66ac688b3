/* A game's comments, and the points that its file gives it, as the notes of its moves. A comment is
 * kept as a whole line, so that it comes back exactly as it was. */
#include "games/backgammon/mat.h"
#include "games/movetext/movetext.h"

#define POINTS "[%points "

bool
qd_mat_keep_comment(QdRecord *record, QdSpan line, bool is_outside, QdError *error)
{
    const QdMoveNote note = {.kind = QD_MOVE_NOTE_LINE, .is_outside = is_outside};
    QdBuffer text = {0};
    line = qd_span_trim(line);
    if (qd_span_is_empty(line))
        return true;
    qd_buffer_add(&text, qd_mat_is_comment(line) ? "" : "; ");
    qd_buffer_add_span(&text, line);
    const bool ok =
        qd_buffer_check(&text, error) &&
        qd_move_notes_add(&record->history.current->notes, note, qd_buffer_span(&text), error);
    qd_buffer_clear(&text);
    return ok;
}

bool
qd_mat_keep_points(QdRecord *record, int points, QdError *error)
{
    return qd_move_notes_add(&record->history.current->notes,
                             (QdMoveNote){.kind = QD_MOVE_NOTE_COMMENT},
                             qd_span(qd_phrase("%s%d]", POINTS, points).text), error);
}

void
qd_mat_write_notes(const QdRecord *record, const QdNode *node, QdBuffer *text)
{
    for (size_t i = 0; i < node->notes.count; i++) {
        const QdMoveNote *note = &node->notes.items[i];
        if (note->kind == QD_MOVE_NOTE_GLYPH)
            qd_mat_write_comments(qd_span(qd_phrase("$%d", note->glyph).text), text);
        else if (!qd_record_omits(record, note) &&
                 !qd_span_starts_with(qd_span(note->text), POINTS))
            qd_mat_write_comments(qd_span(note->text), text);
    }

    /* The format has no variations, so they become comments. */
    QdBuffer variations = {0};
    qd_movetext_write_variations(record, node, &variations);
    qd_mat_write_comments(qd_buffer_span(&variations), text);
    text->failed |= variations.failed;
    qd_buffer_clear(&variations);
}

int
qd_mat_points(const QdRecord *record)
{
    int points = qd_record_outcome(record).points;
    const QdMoveNotes *notes = &qd_record_current(record)->notes;
    for (size_t i = 0; i < notes->count; i++) {
        QdSpan text = qd_span(notes->items[i].text);
        if (qd_take(&text, POINTS))
            qd_take_count(&text, &points);
    }
    return points;
}
