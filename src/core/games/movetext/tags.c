/* Reading and writing tags. All are kept, in their order and with their repeats, but those that
 * the moves can contradict are written as the record has them. */
#include "games/movetext/tags.h"

#include "games/movetext/read-notes.h"
#include "games/movetext/variant.h"

/* Reading */

/* An odds game is ordinary chess without some pieces, unless its start is shuffled as well. */
static bool
names_odds(QdSpan variant)
{
    bool has_odds = false;
    while (!qd_span_is_empty(variant)) {
        const QdSpan word = qd_take_letters(&variant);
        if (qd_span_is_any(word,
                           "fischer fischerandom fischerrandom frc freestyle random shuffle") ||
            qd_span_starts_with(variant, "960"))
            return false;
        has_odds |= qd_span_is_any(word, "odds handicap");
        variant.start += qd_span_is_empty(word);
    }
    return has_odds;
}

/* Castling rights that a shuffled start cannot have by our rules are real there, and not stale, so
 * the position must be sound as it stands. */
static bool
check_named_start(const QdDialect *dialect, const QdToken *variant, QdSpan fen, QdBuffer *remarks,
                  QdError *error)
{
    const QdGame *game = qd_game_find(qd_span(dialect->game), NULL);
    const QdExcerpt name = qd_excerpt(qd_span_trim(variant->content));
    QdState start;
    const bool is_odds = names_odds(variant->content) && !qd_span_has_only(qd_span_trim(fen), "?.");
    if (!is_odds &&
        (game == NULL || !game->read_position(qd_span_trim(fen), &(QdSettings){{0}}, &start, NULL)))
        return qd_refuse_variant(name.text, error) || qd_error_add_line(error, variant->line);
    qd_remark_on_line(
        remarks, variant->line,
        qd_phrase(_("the variant “%s” is read as the usual rules from the FEN tag’s position"),
                  name.text)
            .text);
    return true;
}

/* The variant is settled first, because it is why a position from another would be refused. */
bool
qd_movetext_check_tags(QdScanner scanner, QdBuffer *remarks, QdError *error)
{
    QdToken variant = {.kind = QD_TOKEN_END};
    QdSpan fen = qd_span("");
    for (;;) {
        const QdToken token = qd_scan(&scanner);
        if (token.kind == QD_TOKEN_BROKEN_TAG)
            return qd_fail_on_line(error, QD_ERROR_UNREADABLE, token.line,
                                   _("“%s” is not a tag such as %s"), qd_excerpt(token.text).text,
                                   "[Event \"Final\"]");
        if (token.kind == QD_TOKEN_COMMENT)
            continue;
        if (token.kind != QD_TOKEN_TAG)
            break;
        if (!qd_dialect_admits(scanner.dialect, token.name, token.content, error))
            return qd_error_add_line(error, token.line);
        if (qd_tag_is(token.name, "FEN"))
            fen = token.content;
        if (qd_tag_is(token.name, "Variant") &&
            !qd_dialect_is_named(scanner.dialect, token.content))
            variant = token;
    }
    return variant.kind == QD_TOKEN_END ||
           check_named_start(scanner.dialect, &variant, fen, remarks, error);
}

/* PDN writes "?" for a side to move that is not known, which is read as Black. The first move may
 * show that it is White. */
static void
settle_side(QdRecord *record, QdSpan fen, QdScanner scanner)
{
    QdToken first = qd_scan(&scanner);
    while (first.kind != QD_TOKEN_WORD && first.kind != QD_TOKEN_END)
        first = qd_scan(&scanner);
    QdMove move;
    QdState start;
    QdBuffer other = {0};
    qd_buffer_add_char(&other, 'W');
    qd_buffer_add_span(&other, (QdSpan){fen.start + 1, fen.end});
    if (record->game->read_position(qd_buffer_span(&other), &record->settings, &start, NULL) &&
        record->game->read_move(&start, first.text, &move, NULL))
        qd_state_copy(record->game, qd_record_start(record), &start);
    qd_buffer_clear(&other);
}

static bool
read_start(QdRecord *record, const QdToken *tag, QdScanner after, QdBuffer *remarks, QdError *error)
{
    const QdSpan fen = qd_span_trim(tag->content);
    QdPhrase remark = {""};
    QdError fault;
    if (!record->game->read_recorded_position(fen, &record->settings, qd_record_start(record),
                                              &remark, &fault))
        return qd_fail(error, fault.code, _("the FEN tag: %s"), fault.message);
    if (remark.text[0] != '\0')
        qd_remark_on_line(remarks, tag->line, qd_phrase(_("the FEN tag: %s"), remark.text).text);
    if (qd_span_first(fen) == '?')
        settle_side(record, fen, after);
    return true;
}

static bool
keep_tag(QdRecord *record, QdSpan name, QdSpan escaped, QdError *error)
{
    QdBuffer value = {0};
    for (QdSpan rest = escaped; !qd_span_is_empty(rest);) {
        if (qd_take(&rest, "\n")) {
            qd_take_blanks(&rest);
            qd_buffer_add(&value, qd_span_last(qd_buffer_span(&value)) == ' ' ? "" : " ");
            continue;
        }
        rest.start += qd_span_starts_with(rest, "\\\\") || qd_span_starts_with(rest, "\\\"");
        qd_buffer_add_char(&value, *rest.start++);
    }
    const bool ok = qd_buffer_check(&value, error) &&
                    qd_record_add_tag(record, name, qd_buffer_span(&value), error);
    qd_buffer_clear(&value);
    return ok;
}

bool
qd_movetext_read_tag(QdRecord *record, const QdToken *tag, QdScanner after, QdBuffer *remarks,
                     QdError *error)
{
    const QdSpan value = qd_span_trim(tag->content);
    const bool is_unknown = qd_span_has_only(value, "?.");
    QdResult result = QD_RESULT_NONE;

    if (qd_tag_is(tag->name, "SetUp"))
        return true;
    if (qd_tag_is(tag->name, "FEN"))
        return is_unknown || (read_start(record, tag, after, remarks, error) &&
                              keep_tag(record, qd_span("FEN"), value, error));

    /* A record has a place for a winner or a draw, but not for "0-0" or "adjourned". */
    if (qd_tag_is(tag->name, "Result"))
        return is_unknown || qd_span_is(value, "*") ||
               (qd_parse_result(after.dialect, value, &result) && result != QD_RESULT_NONE) ||
               keep_tag(record, qd_span("Result"), value, error);

    for (int i = 0; i < QD_N_ROSTER_TAGS; i++) {
        const QdRosterTag known = qd_roster_tag(after.dialect, i);
        if (qd_tag_is(tag->name, known.name))
            return is_unknown || keep_tag(record, qd_span(known.kept_as), tag->content, error);

        /* A file's own tag called First must not be taken for a player. */
        if (qd_tag_is(tag->name, known.kept_as))
            return keep_tag(record, qd_span(qd_phrase("_%s", qd_excerpt(tag->name).text).text),
                            tag->content, error);
    }
    return keep_tag(record, tag->name, tag->content, error);
}

/* Writing */

static void
write_tag(const char *name, const char *value, QdBuffer *text)
{
    qd_buffer_add(text, qd_is_letter(*name) ? "[" : "[Tag");
    for (; *name != '\0'; name++)
        qd_buffer_add_char(text, (char)(qd_is_letter(*name) || qd_is_digit(*name) ? *name : '_'));
    qd_buffer_add(text, " \"");
    for (; *value != '\0'; value++) {
        if (*value == '"' || *value == '\\')
            qd_buffer_add_char(text, '\\');
        qd_buffer_add_char(text, (char)((uint8_t)*value < ' ' ? ' ' : *value));
    }
    qd_buffer_add(text, "\"]\n");
}

static void
write_roster_tag(const QdRecord *record, QdRosterTag known, QdBuffer *text)
{
    if (qd_record_tag(record, known.kept_as) == NULL)
        write_tag(known.name, known.unknown, text);
    for (int i = 0; i < record->n_tags; i++) {
        if (strcmp(record->tags[i].name, known.kept_as) == 0)
            write_tag(known.name, record->tags[i].value, text);
    }
}

static void
write_result(const QdDialect *dialect, const QdRecord *record, QdBuffer *text)
{
    const QdResult result = qd_record_outcome(record).result;
    const char *kept = qd_record_tag(record, "Result");
    QdResult stated = QD_RESULT_NONE;
    const bool holds = kept != NULL && result == QD_RESULT_NONE &&
                       (!qd_parse_result(dialect, qd_span(kept), &stated) || stated == result);
    write_tag("Result", holds ? kept : qd_write_result(result), text);
}

/* A FEN of draughts can hold more than a position does, such as that the side to move is not known,
 * so it stays as it was while it means the same. One of chess is put in the standard form. */
static void
write_start(const QdDialect *dialect, const QdRecord *record, QdBuffer *text)
{
    const QdGame *game = record->game;
    const char *kept = qd_record_tag(record, "FEN");
    QdState start;
    const bool holds = dialect->is_draughts && kept != NULL &&
                       game->read_position(qd_span(kept), &record->settings, &start, NULL) &&
                       memcmp(start.bytes, qd_record_start(record), game->state_size) == 0;
    write_tag("SetUp", "1", text);
    write_tag("FEN", holds ? kept : game->write_position(qd_record_start(record)).text, text);
}

/* Whether a tag is written from the history, or would contradict it. */
static bool
is_overruled(const QdDialect *dialect, const QdRecord *record, const QdTag *tag)
{
    const QdSpan name = qd_span(tag->name);
    for (int i = 0; i < QD_N_ROSTER_TAGS; i++) {
        const QdRosterTag known = qd_roster_tag(dialect, i);
        if (qd_tag_is(name, known.name) || qd_tag_is(name, known.kept_as))
            return true;
    }
    if (qd_tag_is(name, "Variant") && !qd_dialect_is_named(dialect, qd_span(tag->value)) &&
        qd_record_tag(record, "FEN") == NULL)
        return true;
    return qd_span_is_any(name, "result fen setup") ||
           !qd_dialect_admits(dialect, name, qd_span(tag->value), NULL);
}

static bool
ended_on_time(const QdRecord *record)
{
    const QdMove *last =
        qd_record_current(record)->ply > 0 ? &qd_record_current(record)->move : NULL;
    return last != NULL && last->kind == QD_MOVE_END && last->ending.how == QD_END_TIME;
}

/* A game that was opened may since have been taken back and played to another end. */
static void
write_kept_tag(const QdRecord *record, const QdTag *tag, QdBuffer *text)
{
    if (strcmp(tag->name, "PlyCount") == 0)
        write_tag(tag->name, qd_phrase("%d", qd_record_count(record, QD_MOVE_PLAY)).text, text);
    else if (qd_span_is_any(qd_span(tag->name), "_first _second"))
        write_tag(tag->name + 1, tag->value, text);
    else if (strcmp(tag->name, "Termination") != 0 || ended_on_time(record) ||
             !qd_tag_is(qd_span(tag->value), QD_TIME_FORFEIT))
        write_tag(tag->name, tag->value, text);
}

static bool
has_tag_in_any_case(const QdRecord *record, const char *name)
{
    for (int i = 0; i < record->n_tags; i++) {
        if (qd_tag_is(qd_span(record->tags[i].name), name))
            return true;
    }
    return false;
}

void
qd_movetext_write_tags(const QdDialect *dialect, const QdRecord *record, QdBuffer *text)
{
    const char *fen = qd_record_tag(record, "FEN");
    for (int i = 0; i < QD_N_ROSTER_TAGS; i++)
        write_roster_tag(record, qd_roster_tag(dialect, i), text);
    write_result(dialect, record, text);

    if (dialect->game_type != NULL && !has_tag_in_any_case(record, "GameType"))
        write_tag("GameType", dialect->game_type, text);
    for (int i = 0; i < record->n_tags; i++) {
        if (record->tags[i].value == fen)
            write_start(dialect, record, text);
        else if (!is_overruled(dialect, record, &record->tags[i]))
            write_kept_tag(record, &record->tags[i], text);
    }
    if (ended_on_time(record) && qd_record_tag(record, "Termination") == NULL)
        write_tag("Termination", QD_TIME_FORFEIT, text);
    if (fen == NULL && !qd_record_has_usual_start(record))
        write_start(dialect, record, text);
}
