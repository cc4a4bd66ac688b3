/* Writing a match as PGN or PDN, in the standard's export format. */
#include "games/movetext/notes.h"
#include "games/movetext/tags.h"

enum {
    LINE_WIDTH = 79
};

/* People can edit notes, so whatever follows the last sound one becomes a comment. */
static void
write_notes(const QdDialect *dialect, const char *notes, QdTranscript *line)
{
    QdScanner scanner = {dialect, qd_span(notes != NULL ? notes : ""), .line = 1};
    for (QdToken token = qd_scan(&scanner); token.kind != QD_TOKEN_END; token = qd_scan(&scanner)) {
        if (!qd_transcript_add_note(line, &token, &scanner, NULL)) {
            qd_transcript_add_comment(line, (QdSpan){token.text.start, scanner.rest.end});
            return;
        }
    }
}

static void
write_moves(const QdDialect *dialect, const QdRecord *record, QdBuffer *moves)
{
    QdTranscript line;
    qd_transcript_start(&line, record->game, qd_record_start(record), moves);
    if (record->first_number > 0)
        line.number = record->first_number;
    for (const QdNode *node = record->history.root; node != NULL;
         node = qd_history_next(&record->history, node)) {
        if (qd_node_is(node, QD_MOVE_PLAY))
            qd_transcript_add_move(&line, &node->move);
        write_notes(dialect, node->notes, &line);
    }
    qd_buffer_add_char(moves, ' ');
    qd_buffer_add(moves, qd_write_result(qd_record_outcome(record).result));
}

/* A word of a comment is indented where, at the start of a line, it could pass for an escape or
 * a tag. One that is longer than a line, such as an address, is left whole. */
static void
wrap(QdSpan words, QdBuffer *text)
{
    size_t column = 0;
    while (!qd_span_is_empty(words)) {
        const char *gap = words.start;
        const QdSpan word = qd_take_token(&words);
        if (word.start > gap && word.start[-1] == '\n' && qd_span_first(word) == '%') {
            words.start = word.start;
            qd_buffer_add(text, column > 0 ? "\n" : "");
            qd_buffer_add_span(text, qd_take_line(&words));
            qd_buffer_add_char(text, '\n');
            words.start--; /* another such line may follow */
            column = 0;
            continue;
        }
        if (column > 0 && column + 1 + qd_span_length(word) > LINE_WIDTH) {
            qd_buffer_add_char(text, '\n');
            column = 0;
        }
        if (column > 0 || qd_is_one_of(qd_span_first(word), "%[")) {
            qd_buffer_add_char(text, ' ');
            column++;
        }
        qd_buffer_add_span(text, word);
        column += qd_span_length(word);
    }
}

bool
qd_movetext_write(const QdDialect *dialect, const QdRecord *record, QdBuffer *text, QdError *error)
{
    QdBuffer moves = {0};
    write_moves(dialect, record, &moves);
    qd_movetext_write_tags(dialect, record, text);
    qd_buffer_add_char(text, '\n');
    wrap(qd_buffer_span(&moves), text);
    qd_buffer_add(text, "\n\n");

    const bool ok = qd_buffer_check(&moves, error) && qd_buffer_check(text, error);
    qd_buffer_clear(&moves);
    return ok;
}
