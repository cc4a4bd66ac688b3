/* Finding where each game of a file starts. No move is played, and no fault in one game reaches
 * into the next. */
#include "games/movetext/tokens.h"

enum {
    GLIMPSE = 256 /* bytes; a limit, because a comment may be as long as the file */
};

/* Two tokens distinguish moves from a title such as "1. Round" or "e4 games". A mistyped first move
 * still counts, so that it is reported. */
static bool
starts_with_moves(QdScanner scanner, const QdToken *first)
{
    if (first->kind != QD_TOKEN_NUMBER &&
        (first->kind != QD_TOKEN_WORD || qd_dialect_of_move(first->text) == NULL))
        return false;
    qd_scan(&scanner);
    scanner.rest.end = scanner.rest.start + QD_MIN(qd_span_length(scanner.rest), GLIMPSE);

    const QdToken next = qd_scan(&scanner);
    const bool is_move_one = qd_span_is(first->text, "1.");
    if (next.kind == QD_TOKEN_WORD)
        return qd_dialect_of_move(next.text) != NULL ||
               (is_move_one &&
                (qd_is_digit(qd_span_last(next.text)) || qd_span_is(next.text, "--")));
    return first->kind == QD_TOKEN_WORD || (is_move_one && next.kind != QD_TOKEN_NUMBER);
}

static bool
starts_game(QdScanner scanner, const QdToken *first)
{
    return qd_is_tag_token(first) || starts_with_moves(scanner, first);
}

bool
qd_has_more_moves(QdScanner scanner)
{
    QdToken token = qd_scan(&scanner);
    while (token.kind == QD_TOKEN_COMMENT)
        token = qd_scan(&scanner);
    if (token.kind == QD_TOKEN_WORD)
        return !token.starts_line || qd_dialect_of_move(token.text) != NULL;
    return token.kind != QD_TOKEN_END && !qd_is_tag_token(&token) && !qd_span_is(token.text, "1.");
}

QdToken
qd_scan_stray_text(QdScanner *scanner)
{
    QdToken first = {.kind = QD_TOKEN_END};
    for (;;) {
        QdToken next = qd_peek(*scanner);
        if (next.kind == QD_TOKEN_END || next.kind == QD_TOKEN_COMMENT ||
            starts_game(*scanner, &next))
            return first;

        /* A brace that is never closed goes whole, so that it is not scanned again and again. */
        if (next.kind == QD_TOKEN_UNCLOSED_COMMENT) {
            qd_scan(scanner);
        } else {
            *scanner = (QdScanner){
                scanner->dialect, {next.text.start, scanner->rest.end}, .line = next.line};
            next.text = qd_take_line(&scanner->rest);
            scanner->line++;
        }
        if (first.kind == QD_TOKEN_END)
            first = (QdToken){.kind = QD_TOKEN_WORD, .text = next.text, .line = next.line};
    }
}

static void
skip_comments(QdScanner *scanner)
{
    while (qd_peek(*scanner).kind == QD_TOKEN_COMMENT)
        qd_scan(scanner);
}

/* Stops before the comments that lead straight up to the next game, or else at the end. */
static void
skip_to_game(QdScanner *scanner)
{
    for (QdScanner ahead = *scanner;;) {
        qd_scan_stray_text(&ahead);
        *scanner = ahead;
        skip_comments(&ahead);
        const QdToken next = qd_peek(ahead);
        if (next.kind == QD_TOKEN_END)
            *scanner = ahead;
        if (next.kind == QD_TOKEN_END || starts_game(ahead, &next))
            return;
    }
}

static void
note_tag(const QdDialect *dialect, const QdToken *tag, QdEntry *entry)
{
    if (qd_tag_is(tag->name, dialect->players[QD_FIRST]))
        entry->players[QD_FIRST] = tag->content;
    else if (qd_tag_is(tag->name, dialect->players[QD_SECOND]))
        entry->players[QD_SECOND] = tag->content;
    else if (qd_tag_is(tag->name, "Event"))
        entry->event = tag->content;
    else if (qd_tag_is(tag->name, "Date"))
        entry->date = tag->content;
    else if (qd_tag_is(tag->name, "Result"))
        entry->result = tag->content;
}

/* Where a game has only tags, the next starts when its first tag comes round again. */
static void
skip_tags(QdScanner *scanner, QdEntry *entry)
{
    const QdToken first = qd_peek(*scanner);
    QdScanner ahead = *scanner;
    for (bool has_others = false;;) {
        const QdToken token = qd_scan(&ahead);
        if (token.kind == QD_TOKEN_COMMENT)
            continue;
        if (!qd_is_tag_token(&token))
            return;
        const bool recurs =
            token.text.start > first.text.start && qd_span_equal(token.name, first.name);
        if (recurs && (has_others || token.line > scanner->line + 1))
            return;
        has_others = has_others || !qd_span_equal(token.name, first.name);
        if (token.kind == QD_TOKEN_TAG)
            note_tag(scanner->dialect, &token, entry);
        *scanner = ahead;
    }
}

/* Without a result, the moves end at the next tag, or where a line starts again from move 1. */
static void
skip_moves(QdScanner *scanner, QdEntry *entry)
{
    int depth = 0;
    int n_moves = 0;
    for (;;) {
        QdScanner ahead = *scanner;
        const QdToken token = qd_scan(&ahead);
        const bool follows_gap = token.line > scanner->line + 1;
        if (token.kind == QD_TOKEN_END || qd_is_tag_token(&token))
            return;
        if (token.starts_line && n_moves >= 2 && (depth == 0 || follows_gap) &&
            qd_span_is(token.text, "1."))
            return;

        *scanner = ahead;
        n_moves += token.kind == QD_TOKEN_WORD && (n_moves > 1 || qd_dialect_of_move(token.text));
        depth += (token.kind == QD_TOKEN_OPEN) - (token.kind == QD_TOKEN_CLOSE && depth > 0);
        if (token.kind == QD_TOKEN_RESULT && depth == 0) {
            if (token.value != QD_RESULT_NONE || qd_span_is_empty(entry->result))
                entry->result = token.text;
            return;
        }
        if (depth == 0 && qd_span_is(token.text, QD_DOUBLE_FORFEIT) &&
            qd_span_is(entry->result, QD_DOUBLE_FORFEIT) && !qd_has_more_moves(*scanner))
            return;
    }
}

/* Comments after the result are the game's, unless a blank line sets them before the next. */
static void
skip_afterword(QdScanner *scanner)
{
    for (QdToken next = qd_peek(*scanner);
         next.kind == QD_TOKEN_COMMENT && next.line <= scanner->line + 1; next = qd_peek(*scanner))
        qd_scan(scanner);

    QdScanner ahead = *scanner;
    skip_comments(&ahead);
    const QdToken next = qd_peek(ahead);
    if (!starts_game(ahead, &next))
        *scanner = ahead;
}

/* Just past the blank lines with which `rest` starts. */
static const char *
end_of_blank_lines(QdSpan rest)
{
    const char *end = rest.start;
    for (const char *at = rest.start; at < rest.end && qd_is_blank(*at); at++)
        end = *at == '\n' ? at + 1 : end;
    return end;
}

/* A game's text is all that reading it keeps, and the blank lines after that. So it can be
 * replaced, and titles or other text between the games stay as they are. */
bool
qd_movetext_index(const QdDialect *dialect, QdRecordFile *file, QdError *error)
{
    QdScanner scanner = {dialect, qd_buffer_span(&file->text), .line = 1};
    for (;;) {
        skip_to_game(&scanner);
        const QdToken first = qd_peek(scanner);
        if (first.kind == QD_TOKEN_END)
            return true;
        QdEntry entry = {.text = first.text, .line = first.line};
        skip_comments(&scanner);
        skip_tags(&scanner, &entry);
        skip_moves(&scanner, &entry);
        skip_afterword(&scanner);
        entry.text.end = end_of_blank_lines(scanner.rest);
        if (!qd_record_file_add(file, &entry, error))
            return false;
    }
}
