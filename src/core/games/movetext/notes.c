/* Glyphs, comments and variations: checking them, and writing them in one plain form. */
#include "games/movetext/notes.h"

enum {
    MAX_GLYPH = 255,
    MAX_LATE_GLYPHS = 8,  /* each moves all the text of the variations before it */
    MAX_REMARKS = 1 << 16 /* bytes; nobody reads further */
};

void
qd_remark_on_line(QdBuffer *remarks, int line, const char *remark)
{
    QdError placed;
    qd_error_set(&placed, QD_ERROR_NONE, line, "%s", remark);
    if (remarks != NULL && remarks->length < MAX_REMARKS) {
        qd_buffer_add(remarks, placed.message);
        qd_buffer_add_char(remarks, '\n');
    }
}

void
qd_transcript_start(QdTranscript *line, const QdGame *game, const void *state, QdBuffer *text)
{
    *line = (QdTranscript){.game = game, .text = text};
    line->number = game->move_number != NULL ? game->move_number(state) : 1;
    qd_state_copy(game, &line->state, state);
}

static bool
is_first_to_move(const QdTranscript *line)
{
    return line->game->turn(&line->state).side == QD_FIRST;
}

QdPhrase
qd_transcript_number(const QdTranscript *line)
{
    return qd_phrase("%d%s", line->number, is_first_to_move(line) ? "." : "...");
}

static void
add_word(QdTranscript *line, const char *word)
{
    if (line->text->length > 0 && qd_span_last(qd_buffer_span(line->text)) != '(')
        qd_buffer_add_char(line->text, ' ');
    qd_buffer_add(line->text, word);
}

void
qd_transcript_advance(QdTranscript *line, const QdMove *move)
{
    qd_state_copy(line->game, &line->previous, &line->state);
    line->previous_number = line->number;
    line->game->apply(&line->state, move);
    line->number += is_first_to_move(line);
    line->has_moved = line->is_bare = line->runs_on = true;
    line->has_branched = false;
    line->n_late_glyphs = 0;
}

void
qd_transcript_add_move(QdTranscript *line, const QdMove *move)
{
    if (is_first_to_move(line) || !line->runs_on)
        add_word(line, qd_transcript_number(line).text);
    add_word(line, line->game->write_move(&line->state, move).text);
    qd_transcript_advance(line, move);
}

/* Braces cannot be escaped, so they become parentheses. */
void
qd_transcript_add_comment(QdTranscript *line, QdSpan comment)
{
    bool is_open = false;
    bool has_gap = false;
    for (const char *at = comment.start; at < comment.end; at++) {
        if ((uint8_t)*at <= ' ' || *at == '\x7F') {
            has_gap = true;
            continue;
        }
        if (!is_open)
            add_word(line, "{");
        else if (has_gap)
            qd_buffer_add_char(line->text, ' ');
        qd_buffer_add_char(line->text, (char)(*at == '{' ? '(' : *at == '}' ? ')' : *at));
        is_open = true;
        has_gap = false;
    }
    if (is_open) {
        qd_buffer_add_char(line->text, '}');
        line->is_bare = line->runs_on = false;
    }
}

void
qd_transcript_add_comment_token(QdTranscript *line, const QdToken *comment)
{
    if (qd_span_first(comment->text) != '%') {
        qd_transcript_add_comment(line, comment->content);
        return;
    }
    qd_buffer_add_char(line->text, '\n');
    qd_buffer_add_span(line->text, qd_span_trim(comment->text));
    qd_buffer_add_char(line->text, '\n');
    line->is_bare = line->runs_on = false;
}

/* Not every program reads a glyph after a move's variations, so it is put before them. */
static void
add_late_glyph(QdTranscript *line, int glyph)
{
    const QdPhrase word = qd_phrase(" $%d ", glyph);
    const size_t length = strlen(word.text);
    const size_t moved = line->text->length - line->branch;
    if (qd_buffer_extend(line->text, length) == NULL)
        return;
    char *place = line->text->bytes + line->branch;
    memmove(place + length, place, moved);
    memcpy(place, word.text, length);
    line->branch += length;
    line->n_late_glyphs++;
}

/* PDN has more marks of a move's strength than PGN's six, such as "(?)" and "!!!". */
static void
add_glyph(QdTranscript *line, const QdDialect *dialect, const QdToken *glyph)
{
    if (!line->has_moved || glyph->value > MAX_GLYPH || line->n_late_glyphs == MAX_LATE_GLYPHS)
        qd_transcript_add_comment(line, glyph->text);
    else if (line->has_branched)
        add_late_glyph(line, glyph->value);
    else if (line->is_bare && dialect->is_draughts && qd_span_has_only(glyph->text, "(!?)"))
        qd_buffer_add_span(line->text, glyph->text);
    else if (line->is_bare && qd_write_suffix(glyph->value) != NULL)
        qd_buffer_add(line->text, qd_write_suffix(glyph->value));
    else
        add_word(line, qd_phrase("$%d", glyph->value).text);
    line->is_bare = false;
}

/* Takes what follows `open`, with the parenthesis that closes it. */
static bool
take_variation(QdScanner *scanner, const QdToken *open, QdScanner *inside, QdError *error)
{
    *inside = *scanner;
    for (int depth = 1; depth > 0;) {
        const QdToken token = qd_scan(scanner);
        if (token.kind == QD_TOKEN_UNCLOSED_COMMENT)
            return qd_fail_on_line(error, QD_ERROR_UNREADABLE, token.line,
                                   _("a comment is never closed"));
        if (token.kind == QD_TOKEN_END)
            return qd_fail_on_line(error, QD_ERROR_UNREADABLE, open->line,
                                   _("a variation is never closed"));
        depth += (token.kind == QD_TOKEN_OPEN) - (token.kind == QD_TOKEN_CLOSE);
        if (depth > QD_MAX_NESTING)
            return qd_fail_on_line(error, QD_ERROR_LIMIT, token.line,
                                   _("variations may be nested at most %d deep"), QD_MAX_NESTING);
        inside->rest.end = token.text.start;
    }
    return true;
}

/* These three call one another for nested variations, to at most QD_MAX_NESTING levels. */
// NOLINTBEGIN(misc-no-recursion)

static bool
play_variation(const QdTranscript *parent, QdScanner inside, QdError *error)
{
    QdTranscript line;
    qd_transcript_start(&line, parent->game, &parent->previous, parent->text);
    line.number = parent->previous_number;
    line.remarks = parent->remarks;

    for (QdToken token = qd_scan(&inside); token.kind != QD_TOKEN_END; token = qd_scan(&inside)) {
        QdMove move;
        if (token.kind == QD_TOKEN_WORD) {
            if (!qd_game_read_recorded_move(line.game, &line.state, token.text, &move, error))
                return false;
            if (move.kind == QD_MOVE_PLAY)
                qd_transcript_add_move(&line, &move);
        } else if (token.kind == QD_TOKEN_RESULT) {
            qd_transcript_add_comment(&line, token.text);
        } else if (token.kind != QD_TOKEN_NUMBER &&
                   !qd_transcript_add_note(&line, &token, &inside, error)) {
            return false;
        }
    }
    return line.has_moved || qd_fail(error, QD_ERROR_UNREADABLE, _("it has no moves"));
}

static void
add_variation(QdTranscript *line, QdScanner inside)
{
    const size_t length = line->text->length;
    QdError fault;
    add_word(line, "(");
    if (line->has_moved ? play_variation(line, inside, &fault)
                        : qd_fail(&fault, QD_ERROR_UNREADABLE, _("it follows no move"))) {
        qd_buffer_add_char(line->text, ')');
        line->branch = line->has_branched ? line->branch : length;
        line->has_branched = true;
        line->is_bare = line->runs_on = false;
        return;
    }
    line->text->length = length;
    qd_transcript_add_comment(line, inside.rest);
    qd_remark_on_line(line->remarks, inside.line,
                      qd_phrase(_("the variation “%s” is kept as a comment: %s"),
                                qd_excerpt(inside.rest).text, fault.message)
                          .text);
}

bool
qd_transcript_add_note(QdTranscript *line, const QdToken *token, QdScanner *scanner, QdError *error)
{
    QdScanner inside;
    switch (token->kind) {
    case QD_TOKEN_GLYPH:
        add_glyph(line, scanner->dialect, token);
        return true;
    case QD_TOKEN_COMMENT:
        qd_transcript_add_comment_token(line, token);
        return true;
    case QD_TOKEN_OPEN:
        if (!take_variation(scanner, token, &inside, error))
            return false;
        add_variation(line, inside);
        return true;
    case QD_TOKEN_UNCLOSED_COMMENT:
        return qd_fail_on_line(error, QD_ERROR_UNREADABLE, token->line,
                               _("a comment is never closed"));
    case QD_TOKEN_CLOSE:
        return qd_fail_on_line(error, QD_ERROR_UNREADABLE, token->line,
                               _("“)” closes no variation"));
    default:
        return qd_fail_on_line(error, QD_ERROR_UNREADABLE, token->line,
                               _("“%s” does not belong among the moves"),
                               qd_excerpt(token->text).text);
    }
}

// NOLINTEND(misc-no-recursion)
