/* The Generic Game Format of the Internet Othello servers, as defined at
 * https://www.skatgame.net/mburo/ggsa/ggf. A game is a list of properties between "(;" and ";)":
 *
 *     (;GM[Othello]PB[Ann]PW[Bob]RE[+64.00:r]BO[8 … *]B[f5//1.20]W[d6/-0.50];)
 *
 * A move may be followed by an evaluation and a time, which are kept as a note. */
#include "games/reversi/formats.h"

#include "games/players.h"
#include "games/reversi/notation.h"

#define MOVE_NOTE "[%ggf "

typedef struct {
    QdSpan name;
    QdSpan value;
} Property;

/* The other properties are kept as tags with an underscore before their names. */
static const struct {
    const char *property;
    const char *tag;
} shared_tags[] = {{"PB", "First"}, {"PW", "Second"}, {"PC", "Site"}, {"DT", "Date"}};

/* The marks after a score. */
static const char endings[] = {[QD_END_RECORDED] = 's',
                               [QD_END_RESIGNATION] = 'r',
                               [QD_END_AGREEMENT] = 's',
                               [QD_END_TIME] = 't'};

static int
count_lines(const char *start, const char *end)
{
    int count = 0;
    for (; start < end; start++)
        count += *start == '\n';
    return count;
}

/* Takes any blanks, even where no property follows. */
static bool
take_property(QdSpan *rest, Property *property)
{
    qd_take_blanks(rest);
    QdSpan ahead = *rest;
    property->name = qd_take_letters(&ahead);
    if (qd_span_is_empty(property->name) || !qd_take(&ahead, "["))
        return false;
    const char *end = ahead.start;
    while (end < ahead.end && *end != ']' && *end != '[')
        end++;
    if (end == ahead.end || *end == '[')
        return false;
    property->value = qd_span_trim((QdSpan){ahead.start, end});
    rest->start = end + 1;
    return true;
}

/* Empty where the game has none. */
static QdSpan
find_value(QdSpan game, const char *name)
{
    qd_take(&game, "(;");
    for (Property property; take_property(&game, &property);) {
        if (qd_span_is(property.name, name))
            return property.value;
    }
    return (QdSpan){game.start, game.start};
}

/* The servers' archives put the number of games in a match before them. SGF looks alike, but it
 * gives its games numbers for names. */
static bool
claims(QdSpan text)
{
    qd_take_blanks(&text);
    qd_take_digits(&text);
    qd_take_blanks(&text);
    return qd_span_starts_with(text, "(;") && qd_is_letter(qd_span_first(find_value(text, "GM")));
}

/* A game that is damaged runs to the start of the next. */
static QdSpan
take_game(QdSpan *rest)
{
    const char *start = rest->start;
    qd_take(rest, "(;");
    for (Property property; take_property(rest, &property);)
        continue;
    if (!qd_take(rest, ";)")) {
        const char *next = qd_span_find(*rest, "(;");
        rest->start = next != NULL ? next : rest->end;
    }
    return qd_span_trim((QdSpan){start, rest->start});
}

static bool
index_games(QdRecordFile *records, QdError *error)
{
    QdSpan rest = qd_buffer_span(&records->text);
    const char *counted = rest.start;
    for (int line = 1;;) {
        while (qd_is_one_of(qd_span_first(rest), "0123456789 \t\n;)"))
            rest.start++;
        if (qd_span_is_empty(rest))
            return true;
        line += count_lines(counted, rest.start);
        counted = rest.start;
        const QdSpan game = take_game(&rest);
        const QdEntry entry = {game,
                               line,
                               {find_value(game, "PB"), find_value(game, "PW")},
                               find_value(game, "PC"),
                               find_value(game, "DT"),
                               find_value(game, "RE")};
        if (!qd_record_file_add(records, &entry, error))
            return false;
    }
}

static QdRecord *
start_game(QdSpan game, QdError *error)
{
    const QdSpan name = find_value(game, "GM");
    QdSpan type = find_value(game, "TY");
    QdSpan board = find_value(game, "BO");
    QdReversi start;
    qd_reversi_start(NULL, &start);
    qd_take(&type, "s"); /* one of two games that are played side by side */
    const QdSpan size = qd_take_digits(qd_span_is_empty(board) ? &type : &board);

    if (!qd_span_is_empty(name) && !qd_span_is_any(name, "othello reversi"))
        qd_fail(error, QD_ERROR_UNREADABLE, _("this is “%s”, and only Reversi is read from GGF"),
                qd_excerpt(name).text);
    else if (!qd_span_is_empty(size) && !qd_span_is(size, "8"))
        qd_fail(error, QD_ERROR_UNREADABLE, _("only the board of 8×8 is played here"));
    else if (qd_span_has(type, 'a'))
        qd_fail(error, QD_ERROR_UNREADABLE,
                _("in this game the fewest discs win, which is not played here"));
    else if (qd_span_is_empty(board) || qd_reversi_read_position(board, NULL, &start, error))
        return qd_record_new(&qd_reversi, &(QdSettings){{0}}, &start, error);
    return NULL;
}

static bool
keep_numbers(QdRecord *record, QdSpan numbers, QdError *error)
{
    if (qd_span_is_empty(numbers) || qd_span_length(numbers) >= sizeof(QdExcerpt) / 2 ||
        !qd_span_has_only(numbers, "0123456789/.,:+-eE"))
        return true;
    const QdPhrase note = qd_phrase("%s%s]", MOVE_NOTE, qd_excerpt(numbers).text);
    return qd_move_notes_add(&record->history.current->notes,
                             (QdMoveNote){.kind = QD_MOVE_NOTE_COMMENT}, qd_span(note.text), error);
}

static bool
play_move(QdRecord *record, QdSide side, QdSpan value, QdError *error)
{
    const char *slash = qd_span_find(value, "/");
    const QdSpan move = qd_span_trim((QdSpan){value.start, slash != NULL ? slash : value.end});
    const int number = qd_record_count(record, QD_MOVE_PLAY) + 1;

    /* Some programs leave passes out, and some add them after the end. */
    if (qd_record_is_over(record) && qd_span_is_any(move, "pa pass"))
        return true;
    if (qd_record_turn(record).side != side && qd_record_due(record) == QD_DUE_PASS &&
        !qd_record_push(record, &(QdMove){0}, error))
        return false;

    QdError cause;
    if (!qd_record_is_over(record) && qd_record_turn(record).side != side)
        qd_fail(&cause, QD_ERROR_INVALID, _("it is the other side’s move"));
    else if (qd_record_play(record, move, &cause))
        return keep_numbers(record, (QdSpan){slash != NULL ? slash : value.end, value.end}, error);
    return qd_fail(error, cause.code, _("move %d, “%s”: %s"), number, qd_excerpt(move).text,
                   cause.message);
}

static bool
read_property(QdRecord *record, Property property, QdError *error)
{
    if (qd_span_is_any(property.name, "b w"))
        return play_move(record,
                         qd_span_is_any(property.name, "b") ? QD_REVERSI_BLACK : QD_REVERSI_WHITE,
                         property.value, error);
    if (qd_span_is_any(property.name, "gm bo re"))
        return true;

    QdPhrase tag = qd_phrase("_%s", qd_excerpt(property.name).text);
    for (size_t i = 0; i < QD_LENGTH(shared_tags); i++) {
        if (qd_span_is(property.name, shared_tags[i].property))
            tag = qd_phrase("%s", shared_tags[i].tag);
    }
    return qd_record_add_tag(record, qd_span(tag.text), property.value, error);
}

/* Black's lead, and perhaps a mark: "-64.00:r". A game that is unfinished has "?", or a bare 0. */
static bool
read_result(QdRecord *record, QdSpan value, QdBuffer *remarks, QdError *error)
{
    QdSpan rest = value;
    const bool is_loss = qd_take(&rest, "-");
    qd_take(&rest, "+");
    const char *colon = qd_span_find(rest, ":");
    const QdSpan lead = {rest.start, colon != NULL ? colon : rest.end};
    if (qd_span_is_empty(value) || qd_span_is(lead, "?"))
        return true;
    if (qd_span_is_empty(lead) || !qd_span_has_only(lead, "0123456789."))
        return qd_fail(error, QD_ERROR_UNREADABLE, _("“%s” is not a result such as %s"),
                       qd_excerpt(value).text, "+12.00");

    const bool is_level = qd_span_has_only(lead, "0.");
    if (is_level && colon == NULL && !qd_record_is_over(record))
        return true;
    const char mark = qd_span_last(value);
    const QdEnding how = is_level      ? (mark == 's' ? QD_END_AGREEMENT : QD_END_RECORDED)
                         : mark == 'r' ? QD_END_RESIGNATION
                         : mark == 't' ? QD_END_TIME
                                       : QD_END_RECORDED;
    const QdResult winner = qd_win_for(is_loss ? QD_REVERSI_WHITE : QD_REVERSI_BLACK);
    return qd_reversi_declare(record, how, is_level ? QD_RESULT_DRAW : winner, remarks, error);
}

/* On failure `rest` starts at the fault. */
static bool
read_properties(QdRecord *record, QdSpan *rest, QdError *error)
{
    if (!qd_take(rest, "(;"))
        return qd_fail(error, QD_ERROR_UNREADABLE, _("“%s” stands where “%s” is expected"),
                       qd_excerpt(*rest).text, "(;");
    for (Property property; take_property(rest, &property);) {
        if (!read_property(record, property, error))
            return false;
    }
    if (qd_span_is_empty(*rest))
        return qd_fail(error, QD_ERROR_UNREADABLE, _("the game is cut short: it must end in “;)”"));
    return qd_span_is(*rest, ";)") ||
           qd_fail(error, QD_ERROR_UNREADABLE, _("“%s” is not a property such as %s"),
                   qd_excerpt(*rest).text, "B[f5]");
}

static QdRecord *
read_game(const QdRecordFile *records, int index, QdBuffer *remarks, QdError *error)
{
    const QdEntry *entry = &records->entries[index];
    QdSpan rest = entry->text;
    QdError cause;
    QdRecord *record = start_game(entry->text, &cause);
    if (record != NULL && read_properties(record, &rest, &cause) &&
        read_result(record, find_value(entry->text, "RE"), remarks, &cause))
        return record;
    qd_record_free(record);
    qd_fail_on_line(error, cause.code, entry->line + count_lines(entry->text.start, rest.start),
                    "%s", cause.message);
    return NULL;
}

/* The format has no escape for a bracket. */
static void
add_property(QdBuffer *text, const char *name, const char *value)
{
    qd_buffer_add(text, name);
    qd_buffer_add_char(text, '[');
    for (; *value != '\0'; value++)
        qd_buffer_add_char(text, (char)(*value == '[' ? '(' : *value == ']' ? ')' : *value));
    qd_buffer_add_char(text, ']');
}

static void
add_tags(const QdRecord *record, QdBuffer *text)
{
    for (const QdTag *tag = record->tags; tag < record->tags + record->n_tags; tag++) {
        QdSpan name = qd_span(tag->name);
        if (qd_take(&name, "_") && qd_span_length(qd_take_letters(&name)) > 0 &&
            qd_span_is_empty(name))
            add_property(text, tag->name + 1, tag->value);
        for (size_t i = 0; i < QD_LENGTH(shared_tags); i++) {
            if (strcmp(tag->name, shared_tags[i].tag) == 0)
                add_property(text, shared_tags[i].property, tag->value);
        }
    }
}

static QdPhrase
write_result(const QdRecord *record)
{
    static const int leads[] = {
        [QD_RESULT_FIRST] = 64, [QD_RESULT_SECOND] = -64, [QD_RESULT_DRAW] = 0};
    const QdNode *last = qd_record_current(record);
    const QdReversi *game = last->state;
    if (qd_node_is(last, QD_MOVE_END))
        return qd_phrase("%+d.00:%c", leads[qd_record_outcome(record).result],
                         endings[last->move.ending.how]);
    if (!qd_record_is_over(record))
        return qd_phrase("?");
    const int lead = qd_reversi_final_lead(game->board);
    return qd_phrase("%+d.00", game->side == QD_REVERSI_BLACK ? lead : -lead);
}

static QdPhrase
write_board(const QdReversi *start)
{
    const QdPhrase position = qd_reversi_write_position(start);
    QdPhrase board = {"8"};
    for (int i = 0; position.text[i] != '\0'; i++)
        qd_phrase_add(&board, "%s%c", i % 8 == 0 && i < QD_REVERSI_SQUARES ? " " : "",
                      position.text[i] == 'X' ? '*' : position.text[i]);
    return board;
}

static void
add_move(const QdNode *node, QdBuffer *text)
{
    QdPhrase value = qd_is_pass(&node->move)
                         ? qd_phrase("PA")
                         : qd_reversi_write_move(node->parent->state, &node->move);
    for (size_t i = 0; i < node->notes.count; i++) {
        QdSpan note = qd_span(node->notes.items[i].text);
        if (qd_take(&note, MOVE_NOTE) && qd_take_suffix(&note, "]"))
            qd_phrase_add(&value, "%s", qd_excerpt(note).text);
    }
    add_property(text, node->side == QD_REVERSI_BLACK ? "B" : "W", value.text);
}

static bool
write_game(const QdRecord *record, int number, QdBuffer *text, QdError *error)
{
    (void)number;
    qd_buffer_add(text, "(;GM[Othello]");
    add_tags(record, text);
    if (qd_record_tag(record, "_TY") == NULL)
        add_property(text, "TY", "8");
    add_property(text, "RE", write_result(record).text);
    add_property(text, "BO", write_board(qd_record_start(record)).text);
    for (const QdNode *node = record->history.root; node != NULL;
         node = qd_history_next(&record->history, node)) {
        if (qd_node_is(node, QD_MOVE_PLAY))
            add_move(node, text);
    }
    qd_buffer_add(text, ";)\n");
    return qd_buffer_check(text, error);
}

const QdRecordFormat qd_ggf_format = {
    .name = "GGF",
    .ending = "ggf",
    .claims = claims,
    .index = index_games,
    .read = read_game,
    .write = write_game,
};
