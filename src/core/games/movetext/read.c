/* Reading one game of a PGN or PDN file into a record. */
#include "games/movetext/read-notes.h"
#include "games/movetext/tags.h"
#include "games/movetext/variant.h"

typedef struct {
    const QdDialect *dialect;
    QdScanner scanner;
    QdBuffer *remarks;
    QdRecord *record;
    QdLineReader line;
    QdResult result; /* as the file states it */
    int result_line;
} Reader;

static void
remark_on_stray_text(const Reader *reader, QdSpan text, int line)
{
    QdScanner scanner = {reader->dialect, text, .line = line};
    while (qd_peek(scanner).kind == QD_TOKEN_COMMENT)
        qd_scan(&scanner);
    const QdToken stray = qd_scan_stray_text(&scanner);
    if (stray.kind != QD_TOKEN_END)
        qd_remark_on_line(reader->remarks, stray.line,
                          qd_phrase(_("skipped text that is not part of a game: “%s”"),
                                    qd_excerpt(stray.text).text)
                              .text);
}

/* What the file states and the record cannot hold is still not thrown away. */
static bool
keep_as_comment(Reader *reader, const char *tag, const char *value, QdError *error)
{
    const QdPhrase comment = qd_phrase("%s \"%s\"", tag, qd_excerpt(qd_span(value)).text);
    return qd_line_reader_add_comment(&reader->line, qd_span(comment.text), error);
}

static bool
state_result(Reader *reader, QdResult result, int line, QdError *error)
{
    const QdResult earlier = reader->result;
    reader->result = result;
    reader->result_line = line;
    return earlier == QD_RESULT_NONE || earlier == result ||
           keep_as_comment(reader, "Result", qd_write_result(earlier), error);
}

static bool
read_tag(Reader *reader, const QdToken *tag, QdError *error)
{
    QdResult result = QD_RESULT_NONE;
    if (!qd_movetext_read_tag(reader->record, tag, reader->scanner, reader->remarks, error))
        return qd_error_add_line(error, tag->line);
    if (!qd_tag_is(tag->name, "Result"))
        return true;
    const bool is_result = qd_parse_result(reader->dialect, qd_span_trim(tag->content), &result);
    return state_result(reader, is_result ? result : QD_RESULT_NONE, tag->line, error);
}

static bool
read_tags(Reader *reader, QdError *error)
{
    if (!qd_movetext_check_tags(reader->scanner, reader->remarks, error))
        return false;
    reader->line.is_outside = true;
    for (bool ok = true; ok;) {
        const QdToken token = qd_peek(reader->scanner);
        reader->line.is_outside &= token.kind == QD_TOKEN_COMMENT;
        if (token.kind != QD_TOKEN_COMMENT && token.kind != QD_TOKEN_TAG)
            return true;
        qd_scan(&reader->scanner);
        ok = token.kind == QD_TOKEN_TAG
                 ? read_tag(reader, &token, error)
                 : qd_line_reader_add_note(&reader->line, &token, &reader->scanner, error);
    }
    return false;
}

static bool
read_move(Reader *reader, const QdToken *word, QdError *error)
{
    QdRecord *record = reader->record;
    QdError fault;
    if (!qd_record_play_recorded(record, word->text, &fault))
        return qd_fail_on_line(error, fault.code, word->line, _("move %s %s: %s"),
                               qd_movetext_write_number(record, qd_record_current(record)).text,
                               qd_excerpt(word->text).text, fault.message);
    if (qd_node_is(qd_record_current(record), QD_MOVE_PLAY))
        qd_line_reader_move_to(&reader->line, record->history.current);
    return true;
}

/* Comments refer to moves by their numbers, so a game from a position keeps its own count. The
 * later moves of a game whose start is missing may well be legal from the usual one. */
static bool
read_number(Reader *reader, const QdToken *number, QdError *error)
{
    if (qd_record_current(reader->record)->ply > 0 || number->value == 0 ||
        number->value == qd_record_number_after(reader->record, reader->record->history.root))
        return true;
    if (qd_record_tag(reader->record, "FEN") != NULL) {
        if (number->value <= QD_MAX_PLIES)
            reader->record->first_number = number->value;
        return true;
    }
    return qd_fail_on_line(error, QD_ERROR_UNREADABLE, number->line,
                           _("the game starts at move %d, but no FEN tag gives the position"),
                           number->value);
}

static bool
read_result(Reader *reader, const QdToken *token, QdError *error)
{
    const QdResult result =
        token->kind == QD_TOKEN_RESULT ? (QdResult)token->value : QD_RESULT_NONE;
    if (result == QD_RESULT_NONE)
        return qd_span_is(token->text, "*") || qd_record_tag(reader->record, "Result") != NULL ||
               qd_record_set_tag(reader->record, qd_span("Result"), qd_span(QD_DOUBLE_FORFEIT),
                                 error);
    if (reader->result != QD_RESULT_NONE && reader->result != result)
        qd_remark_on_line(reader->remarks, token->line,
                          qd_phrase(_("the result %s overrules the Result tag, which says %s"),
                                    qd_write_result(result), qd_write_result(reader->result))
                              .text);
    return state_result(reader, result, token->line, error);
}

/* In chess "0-0" is also how some write castling. It is the result only as the last word and with
 * no move number; and then if the Result tag agrees, or gives none and the king cannot castle. */
static bool
is_double_forfeit(const Reader *reader, const QdToken *word, bool is_numbered)
{
    if (word->kind != QD_TOKEN_WORD || !qd_span_is(word->text, QD_DOUBLE_FORFEIT) || is_numbered ||
        qd_has_more_moves(reader->scanner))
        return false;
    const QdRecord *record = reader->record;
    const char *stated = qd_record_tag(record, "Result");
    QdMove castling;
    if (stated != NULL)
        return strcmp(stated, QD_DOUBLE_FORFEIT) == 0;
    return reader->result == QD_RESULT_NONE &&
           !record->game->read_move(qd_record_state(record), word->text, &castling, NULL);
}

/* Whatever follows the result within the game's entry. The "0-0" of chess is scanned as a move, so
 * the comments after it count as part of the game's text. */
static bool
read_afterword(Reader *reader, const QdToken *result, QdError *error)
{
    bool ok = true;
    reader->line.is_outside = result->kind == QD_TOKEN_RESULT;
    for (QdToken token; ok && (token = qd_scan(&reader->scanner)).kind != QD_TOKEN_END;) {
        ok = token.kind == QD_TOKEN_COMMENT
                 ? qd_line_reader_add_note(&reader->line, &token, &reader->scanner, error)
                 : qd_line_reader_add_comment(&reader->line, token.text, error);
    }
    reader->line.is_outside = false;
    return ok;
}

static bool
read_moves(Reader *reader, QdError *error)
{
    for (bool ok = true, is_numbered = false; ok;) {
        const QdToken token = qd_scan(&reader->scanner);
        if (token.kind == QD_TOKEN_END)
            return true;
        if (token.kind == QD_TOKEN_RESULT || is_double_forfeit(reader, &token, is_numbered))
            return read_result(reader, &token, error) && read_afterword(reader, &token, error);
        is_numbered = token.kind == QD_TOKEN_NUMBER;
        ok = token.kind == QD_TOKEN_WORD ? read_move(reader, &token, error)
             : is_numbered
                 ? read_number(reader, &token, error)
                 : qd_line_reader_add_note(&reader->line, &token, &reader->scanner, error);
    }
    return false;
}

static bool
declare_result(Reader *reader, QdError *error)
{
    QdRecord *record = reader->record;
    const char *cause = qd_record_tag(record, "Termination");
    const char *other_result = qd_record_tag(record, "Result");
    const bool on_time = cause != NULL && qd_tag_is(qd_span(cause), QD_TIME_FORFEIT);
    const int played = qd_record_current(record)->ply;
    if (!qd_record_declare(record, on_time ? QD_END_TIME : QD_END_RECORDED, reader->result, 1,
                           error))
        return false;

    const QdResult result = qd_record_outcome(record).result;
    const bool is_overruled = reader->result != QD_RESULT_NONE && reader->result != result;
    const bool has_ending = qd_record_current(record)->ply > played;
    if (has_ending)
        qd_line_reader_move_to(&reader->line, record->history.current);
    if (is_overruled)
        qd_remark_on_line(reader->remarks, reader->result_line,
                          qd_phrase(_("the record says %s, but by the rules the result is %s"),
                                    qd_write_result(reader->result), qd_write_result(result))
                              .text);
    return (!is_overruled ||
            keep_as_comment(reader, "Result", qd_write_result(reader->result), error)) &&
           (other_result == NULL || result == QD_RESULT_NONE ||
            keep_as_comment(reader, "Result", other_result, error)) &&
           (!on_time || has_ending || keep_as_comment(reader, "Termination", cause, error));
}

static bool
read_game(Reader *reader, QdError *error)
{
    reader->line = (QdLineReader){.history = &reader->record->history, .remarks = reader->remarks};
    qd_line_reader_move_to(&reader->line, reader->record->history.root);
    return read_tags(reader, error) && read_moves(reader, error) && declare_result(reader, error);
}

/* The fault stays in the message, since the guess may be wrong. */
static void
blame_variant(const char *variant, QdError *error)
{
    if (error == NULL || variant == NULL || error->code == QD_ERROR_MEMORY)
        return;
    const QdError fault = *error;
    qd_fail(
        error, fault.code,
        _("%s; with no GameType tag, this is probably a variant that Quadrille does not play: %s"),
        fault.message, variant);
    error->line = fault.line;
}

QdRecord *
qd_movetext_read(const QdDialect *dialect, const QdRecordFile *file, int index, QdBuffer *remarks,
                 QdError *error)
{
    const QdEntry *entry = &file->entries[index];
    const QdSpan text = qd_buffer_span(&file->text);
    const QdGame *game = qd_game_find(qd_span(dialect->game), error);
    Reader reader = {
        .dialect = dialect,
        .scanner = {dialect, entry->text, .line = entry->line},
        .remarks = remarks,
        .record = game != NULL ? qd_record_new(game, &(QdSettings){{0}}, NULL, error) : NULL,
        .result = QD_RESULT_NONE,
    };
    if (index == 0)
        remark_on_stray_text(&reader, (QdSpan){text.start, entry->text.start}, 1);
    if (reader.record != NULL && read_game(&reader, error)) {
        const char *next = index + 1 < file->count ? entry[1].text.start : text.end;
        remark_on_stray_text(&reader, (QdSpan){entry->text.end, next}, reader.scanner.line);
    } else {
        blame_variant(qd_guess_variant(dialect, entry->text), error);
        qd_record_free(reader.record);
        reader.record = NULL;
    }
    return reader.record;
}
