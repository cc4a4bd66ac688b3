/* Transcripts: a game to a line, with its squares run together and its passes left out.
 *
 * A line may start with a position, and end with Black's and White's scores, as in "f5d6c3 0-64".
 * A semicolon or # starts a comment. */
#include "games/reversi/formats.h"

#include "games/reversi/notation.h"
#include "games/script.h"

enum {
    SURE_PLAYS = 5 /* so many legal ones are no list of queens, and no knight's tour */
};

typedef struct {
    QdSpan position;
    QdSpan moves;
    QdSpan score;
    QdResult result; /* by that score */
    QdSpan comment;  /* with its mark */
} Line;

/* Half a position is taken too, so that a mistyped one is reported as a position. */
static QdSpan
take_position(QdSpan *rest)
{
    const char *end = rest->start;
    while (end < rest->end && qd_is_one_of(*end, "XxOo*-./ \t"))
        end++;
    if (end - rest->start < QD_REVERSI_SQUARES / 2)
        end = rest->start;
    const QdSpan position = {rest->start, end};
    rest->start = end;
    return position;
}

static void
take_score(Line *line)
{
    QdSpan score = {line->moves.end, line->moves.end};
    while (score.start > line->moves.start && !qd_is_blank(score.start[-1]))
        score.start--;

    QdSpan rest = score;
    int black = 0;
    int white = 0;
    if (!qd_take_count(&rest, &black) || !(qd_take(&rest, "-") || qd_take(&rest, "–")) ||
        !qd_take_count(&rest, &white) || !qd_span_is_empty(rest))
        return;
    line->score = score;
    line->moves = qd_span_trim((QdSpan){line->moves.start, score.start});
    line->result = black == white ? QD_RESULT_DRAW
                                  : qd_win_for(black > white ? QD_REVERSI_BLACK : QD_REVERSI_WHITE);
}

static Line
split_line(QdSpan text)
{
    QdSpan rest = {text.start, text.start};
    while (rest.end < text.end && !qd_is_one_of(*rest.end, ";#"))
        rest.end++;
    Line line = {.score = {rest.end, rest.end},
                 .result = QD_RESULT_NONE,
                 .comment = qd_span_trim((QdSpan){rest.end, text.end})};
    rest = qd_span_trim(rest);
    line.position = take_position(&rest);
    line.moves = rest;
    take_score(&line);
    return line;
}

static bool
holds_a_game(const Line *line)
{
    return !qd_span_is_empty(line->position) || !qd_span_is_empty(line->moves) ||
           !qd_span_is_empty(line->score);
}

static QdRecord *
start_game(const Line *line, QdError *error)
{
    QdReversi start;
    qd_reversi_start(NULL, &start);
    if (!qd_span_is_empty(line->position) &&
        !qd_reversi_read_position(line->position, NULL, &start, error))
        return NULL;
    return qd_record_new(&qd_reversi, &(QdSettings){{0}}, &start, error);
}

static bool
starts_with_two_squares(QdSpan moves)
{
    int column = 0;
    int rank = 0;
    bool ok = true;
    for (int i = 0; i < 2; i++)
        ok &= qd_take_square(&moves, &column, &rank) && column < 8 && rank <= 8;
    return ok;
}

/* A lone position is not claimed, and nor is what could be a list of squares in a grid file. */
static bool
claims(QdSpan text)
{
    Line line = split_line(qd_take_line(&text));
    while (!holds_a_game(&line) && !qd_span_is_empty(text))
        line = split_line(qd_take_line(&text));
    QdRecord *record = start_game(&line, NULL);
    if (record == NULL)
        return false;
    const bool is_legal = qd_record_play_list(record, line.moves, NULL);
    const int n_plays = qd_record_count(record, QD_MOVE_PLAY);
    qd_record_free(record);

    const bool is_closed = qd_span_is(line.comment, ";") || line.result != QD_RESULT_NONE;
    if (!qd_span_is_empty(line.position))
        return is_closed || qd_span_first(line.comment) == ';' || !qd_span_is_empty(line.moves);
    return n_plays >= SURE_PLAYS ||
           (n_plays > 0 && (starts_with_two_squares(line.moves) || (is_legal && is_closed)));
}

static bool
index_games(QdRecordFile *records, QdError *error)
{
    QdSpan rest = qd_buffer_span(&records->text);
    for (int number = 1; !qd_span_is_empty(rest); number++) {
        const QdSpan text = qd_take_line(&rest);
        const Line line = split_line(text);
        const QdEntry entry = {.text = text, .line = number, .result = line.score};
        if (holds_a_game(&line) && !qd_record_file_add(records, &entry, error))
            return false;
    }
    return true;
}

static QdRecord *
read_game(const QdRecordFile *records, int index, QdBuffer *remarks, QdError *error)
{
    const QdEntry *entry = &records->entries[index];
    const Line line = split_line(entry->text);
    QdError cause;
    QdRecord *record = start_game(&line, &cause);
    if (record != NULL && qd_record_play_list(record, line.moves, &cause) &&
        qd_reversi_declare(record, QD_END_RECORDED, line.result, remarks, &cause))
        return record;
    qd_record_free(record);
    qd_fail_on_line(error, cause.code, entry->line, "%s", cause.message);
    return NULL;
}

static bool
write_game(const QdRecord *record, int number, QdBuffer *text, QdError *error)
{
    static const char *const scores[] = {
        [QD_RESULT_FIRST] = " 64-0", [QD_RESULT_SECOND] = " 0-64", [QD_RESULT_DRAW] = " 32-32"};
    (void)number;
    const int n_plays = qd_record_count(record, QD_MOVE_PLAY);
    if (n_plays == 0 || !qd_record_has_usual_start(record)) {
        qd_buffer_add(text, qd_reversi_write_position(qd_record_start(record)).text);
        qd_buffer_add(text, n_plays > 0 ? " " : "");
    }

    int n_squares = 0;
    for (const QdNode *node = record->history.root; node != NULL;
         node = qd_history_next(&record->history, node)) {
        if (qd_node_is(node, QD_MOVE_PLAY) && !qd_is_pass(&node->move)) {
            qd_buffer_add(text, qd_reversi_write_move(node->parent->state, &node->move).text);
            n_squares++;
        }
    }

    /* Without the semicolon, so short a game would be taken for a position or for one square. */
    if (qd_node_is(qd_record_current(record), QD_MOVE_END))
        qd_buffer_add(text, scores[qd_record_outcome(record).result]);
    else if (n_squares < 2)
        qd_buffer_add_char(text, ';');
    qd_buffer_add_char(text, '\n');
    return qd_buffer_check(text, error);
}

const QdRecordFormat qd_transcript_format = {
    .name = "Reversi transcript",
    .ending = "transcript",
    .claims = claims,
    .index = index_games,
    .read = read_game,
    .write = write_game,
};
