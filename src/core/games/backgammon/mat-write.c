/* Writing a game in a match file, laid out as GNU Backgammon does. */
#include "games/backgammon/mat.h"

enum {
    NUMBER_WIDTH = 5,
    COLUMN_WIDTH = 28,
    GAP = 2 /* importers find the right column by two spaces */
};

/* A line of the file, filled from left to right. */
typedef struct {
    QdBuffer *text;
    int number;
    int filled; /* columns: 0, 1 or 2 */
    size_t start;
} Row;

static void
pad_to_right_column(QdBuffer *text, size_t start)
{
    const size_t column = NUMBER_WIDTH + COLUMN_WIDTH;
    const size_t used = text->length - start;
    qd_buffer_add_repeated(text, ' ', used + GAP > column ? GAP : column - used);
}

static void
add_heading(QdBuffer *text, const QdRecord *record, const QdBackgammon *start, int number)
{
    qd_buffer_add(text, qd_phrase(" Game %d\n ", number).text);
    const size_t line = text->length;
    const char *session = qd_record_tag(record, QD_MAT_SESSION_SCORE);
    QdSpan scores = qd_span(session != NULL && start->length == 0 ? session : "");
    for (int side = 0; side < 2; side++) {
        const char *name = qd_record_tag(record, qd_name_tag((QdSide)side));
        if (side == QD_SECOND)
            pad_to_right_column(text, line - 2);
        name = name != NULL && *name != '\0' ? name : qd_backgammon.sides[side].name;
        const bool hides_line =
            side == QD_FIRST && qd_is_one_of(name[strspn(name, " \t\r\n:")], ";#");
        qd_mat_add_plain(text, qd_span(name), hides_line ? ":;#" : ":");

        int score = 0;
        qd_take_blanks(&scores);
        if (!qd_take_count(&scores, &score))
            score = start->score[side];
        qd_buffer_add(text, qd_phrase(" : %d", score).text);
    }
    qd_buffer_add_char(text, '\n');
}

/* After a short line, GNU Backgammon 1.07 reads the right column of the line before once more. */
static void
end_row(Row *row)
{
    if (row->filled == 1)
        pad_to_right_column(row->text, row->start);
    if (row->filled > 0)
        qd_buffer_add_char(row->text, '\n');
    row->filled = 0;
}

static void
add_action(Row *row, QdSide side, const char *action, bool is_numbered)
{
    if (row->filled > (int)side || !is_numbered)
        end_row(row);
    if (row->filled == 0) {
        row->start = row->text->length;
        if (is_numbered)
            qd_buffer_add(row->text, qd_phrase("%3d) ", ++row->number).text);
        else
            qd_buffer_add_repeated(row->text, ' ', NUMBER_WIDTH);
    }
    if (side == QD_SECOND)
        pad_to_right_column(row->text, row->start);
    qd_buffer_add(row->text, action);
    row->filled = (int)side + 1;
}

/* A die at a time, with 25 for the bar and 0 for off. `play` is NULL while it is still to come. */
static QdPhrase
write_turn(const QdBackgammon *game, const QdMove *play)
{
    QdPhrase text = qd_phrase("%d%d:%s", game->dice[0], game->dice[1], play == NULL ? " ???" : "");
    QdLayout layout = game->layout;
    for (int i = 0; play != NULL && i < play->n_steps; i++) {
        const QdStep step = qd_step_in_points(game->roller, play->steps[i]);
        qd_phrase_add(&text, " %d/%d%s", step.from, step.to,
                      qd_layout_step(&layout, step) ? "*" : "");
    }
    return text;
}

static QdPhrase
write_cube_action(const QdBackgammon *game, QdCubeWord word)
{
    if (word == QD_WORD_DOUBLE)
        return qd_phrase(" Doubles => %d", 2 * qd_backgammon_cube(game));
    if (word == QD_WORD_BEAVER)
        return qd_phrase(" Beavers => %d", 4 * qd_backgammon_cube(game));
    return qd_phrase(word == QD_WORD_TAKE ? " Takes" : " Drops");
}

/* Comments have lines of their own, and one that ended a row's left column would leave its right
 * to a new row; so they wait for the row's end. */
static void
add_comments(Row *row, const QdRecord *record, const QdNode **done, const QdNode *last)
{
    QdBuffer comments = {0};
    for (const QdNode *node = (*done)->next; node != NULL && node->ply <= last->ply;
         node = node->next)
        qd_mat_write_notes(record, node, &comments);
    *done = last;
    if (comments.length > 0)
        end_row(row);
    qd_buffer_add_span(row->text, qd_buffer_span(&comments));
    row->text->failed |= comments.failed;
    qd_buffer_clear(&comments);
}

/* A double shows the cube's value, and so do the points of a game that is played out. */
static void
add_automatic_doubles(QdBuffer *text, const QdRecord *record, const QdBackgammon *start)
{
    if (start->doublings > 0 && qd_record_count(record, QD_MOVE_WORD) == 0 &&
        qd_backgammon_outcome(qd_record_state(record)).result == QD_RESULT_NONE)
        qd_buffer_add(
            text, qd_phrase("; [" QD_MAT_AUTOMATIC_DOUBLES " \"%d\"]\n", start->doublings).text);
}

static void
add_moves(QdBuffer *text, const QdRecord *record)
{
    Row row = {.text = text};
    const QdHistory *history = &record->history;
    const QdNode *commented = history->root; /* the last move whose comments have been written */
    for (const QdNode *ply = history->root; (ply = qd_history_next(history, ply)) != NULL;) {
        const QdBackgammon *before = ply->parent->state;
        if (row.filled == 2)
            add_comments(&row, record, &commented, ply->parent);
        if (ply->move.kind == QD_MOVE_PLAY)
            add_action(&row, ply->side, write_turn(before, &ply->move).text, true);
        else if (ply->move.kind == QD_MOVE_WORD &&
                 !(before->is_beavered && ply->move.detail == QD_WORD_TAKE))
            add_action(&row, ply->side, write_cube_action(before, ply->move.detail).text, true);
    }
    const QdBackgammon *last = qd_record_state(record);
    if (last->stage == QD_STAGE_PLAY)
        add_action(&row, last->roller, write_turn(last, NULL).text, true);

    const QdOutcome outcome = qd_record_outcome(record);
    if (outcome.result <= QD_RESULT_SECOND) {
        const int points = qd_mat_points(record);
        const QdPhrase wins = qd_phrase(" Wins %d point%s", points, points == 1 ? "" : "s");
        add_action(&row, (QdSide)outcome.result, wins.text, false);
    }
    add_comments(&row, record, &commented, history->current);
    end_row(&row);
}

bool
qd_mat_write(const QdRecord *record, int number, QdBuffer *text, QdError *error)
{
    const QdBackgammon *start = qd_record_start(record);
    if (start->stage != QD_STAGE_OPENING || start->cube_owner != QD_NOBODY ||
        (start->doublings > 0 && start->length > 0))
        return qd_fail(error, QD_ERROR_INVALID,
                       _("a .mat file cannot hold a game from a set position; save it as .%s"),
                       qd_own_format.ending);
    if (qd_record_is_over(record) && !qd_mat_is_possible_win(qd_mat_points(record)))
        return qd_fail(error, QD_ERROR_INVALID, _("the points won are missing or impossible"));
    if (number == 1) {
        qd_mat_write_tags(record, text);
        qd_buffer_add(text, qd_phrase("\n %d point match\n\n", start->length).text);
    }
    add_heading(text, record, start, number);
    add_automatic_doubles(text, record, start);
    qd_mat_write_notes(record, record->history.root, text);
    add_moves(text, record);
    qd_buffer_add_char(text, '\n');
    return qd_buffer_check(text, error);
}
