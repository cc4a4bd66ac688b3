/* A match file's outline: its tags and length, and the heading of each game. */
#include "games/backgammon/mat.h"

enum {
    MAX_PREAMBLE = 1 << 16 /* bytes before the first game, which every game reads again */
};

/* " 7 point match", where 0 is a session for money. */
static bool
read_length(QdSpan line, int *length)
{
    QdSpan number = qd_take_token(&line);
    return qd_take_count(&number, length) && qd_span_is_empty(number) &&
           qd_span_is_any(qd_take_token(&line), "point points") &&
           qd_span_is_any(qd_take_token(&line), "match");
}

static bool
starts_game(QdSpan line)
{
    if (!qd_span_is_any(qd_take_token(&line), "game"))
        return false;
    line = qd_span_trim(line);
    return !qd_span_is_empty(qd_take_digits(&line)) && qd_span_is_empty(line);
}

/* -1 where none is given. */
static int
find_length(QdSpan preamble)
{
    int length = 0;
    while (!qd_span_is_empty(preamble)) {
        if (read_length(qd_take_line(&preamble), &length))
            return length;
    }
    return -1;
}

/* What stands between the game before, if any, and the game `index`. */
static QdSpan
gap_before(const QdRecordFile *file, int index)
{
    return (QdSpan){index > 0 ? file->entries[index - 1].text.end : file->text.bytes,
                    file->entries[index].text.start};
}

/* That of the game's own match, as a file may hold several. The game's event lies within it. */
static QdSpan
preamble_of(const QdRecordFile *file, int index)
{
    int first = 0;
    for (int last = index; first < last;) {
        const int middle = first + (last - first) / 2;
        if (file->entries[middle].text.start < file->entries[index].event.start)
            first = middle + 1;
        else
            last = middle;
    }
    return gap_before(file, first);
}

bool
qd_mat_claims(QdSpan text)
{
    QdSpan line = qd_take_line(&text);
    while (qd_mat_is_comment(line) && !qd_span_is_empty(text))
        line = qd_take_line(&text);
    int length = 0;
    return read_length(line, &length);
}

/* The name may itself hold a colon, so the score is the first that a number follows. */
static bool
take_player(QdSpan *rest, QdSpan *name, int *score)
{
    for (const char *colon = rest->start; colon < rest->end; colon++) {
        if (*colon != ':')
            continue;
        QdSpan after = {colon + 1, rest->end};
        QdSpan number = qd_take_token(&after);
        if (qd_take_count(&number, score) && qd_span_is_empty(number)) {
            *name = qd_span_trim((QdSpan){rest->start, colon});
            *rest = after;
            return true;
        }
    }
    return false;
}

bool
qd_mat_take_score(const QdRecordFile *file, int index, QdMatScore *score, QdSpan *rest, int *line)
{
    *rest = file->entries[index].text;
    *line = file->entries[index].line;
    qd_take_line(rest);
    while (!qd_span_is_empty(*rest)) {
        QdSpan text = qd_take_line(rest);
        ++*line;
        if (!qd_mat_is_comment(text))
            return take_player(&text, &score->names[QD_FIRST], &score->score[QD_FIRST]) &&
                   take_player(&text, &score->names[QD_SECOND], &score->score[QD_SECOND]) &&
                   qd_span_is_empty(qd_span_trim(text));
    }
    return false;
}

static bool
peek_score(const QdRecordFile *file, int index, QdMatScore *score)
{
    QdSpan rest;
    int line = 0;
    return qd_mat_take_score(file, index, score, &rest, &line);
}

/* Each game runs to the next, or to the tags and heading of another match of the same length. */
static bool
find_games(QdRecordFile *file, QdError *error)
{
    QdSpan rest = qd_buffer_span(&file->text);
    int length = -1;
    bool is_in_game = false;
    const char *before_tags = NULL; /* the end of the game, if only tags and comments follow */
    for (int number = 1; !qd_span_is_empty(rest); number++) {
        const QdSpan line = qd_take_line(&rest);
        int stated = 0;
        if (read_length(line, &stated)) {
            if (length >= 0 && stated != length)
                return qd_fail_on_line(error, QD_ERROR_UNREADABLE, number,
                                       _("a match of another length needs a file of its own"));
            if (is_in_game && before_tags != NULL)
                file->entries[file->count - 1].text.end = before_tags;
            length = stated;
            is_in_game = false;
        } else if (starts_game(line)) {
            if (length < 0)
                return qd_fail_on_line(error, QD_ERROR_UNREADABLE, number,
                                       _("a line such as “%s” must come before the first game"),
                                       "7 point match");
            if (!qd_record_file_add(file, &(QdEntry){.text = line, .line = number}, error))
                return false;
            is_in_game = true;
            before_tags = NULL;
        } else if (is_in_game) {
            QdSpan name;
            QdSpan value;
            if (!qd_mat_is_comment(line))
                before_tags = NULL;
            else if (before_tags == NULL && qd_mat_read_tag(line, &name, &value) &&
                     !qd_span_is(name, QD_MAT_AUTOMATIC_DOUBLES))
                before_tags = file->entries[file->count - 1].text.end;
            file->entries[file->count - 1].text.end = line.end;
        } else if (length >= 0 && !qd_mat_is_comment(line)) {
            return qd_fail_on_line(error, QD_ERROR_UNREADABLE, number,
                                   _("“%s” stands where “%s” is expected"),
                                   qd_excerpt(qd_span_trim(line)).text, "Game 1");
        }
    }
    return true;
}

static bool
check_preamble(QdSpan preamble, QdError *error)
{
    if (qd_span_length(preamble) > MAX_PREAMBLE)
        return qd_fail(error, QD_ERROR_LIMIT, _("at most %d KiB may come before the first game"),
                       MAX_PREAMBLE >> 10);
    if (find_length(preamble) > QD_MAX_MATCH_LENGTH)
        return qd_fail(error, QD_ERROR_LIMIT, _("a match may be to at most %d points"),
                       QD_MAX_MATCH_LENGTH);
    const QdSpan variation = qd_mat_find_tag(preamble, "Variation");
    if (!qd_span_is_empty(variation) && !qd_span_is_any(variation, "backgammon"))
        return qd_fail(error, QD_ERROR_UNREADABLE,
                       _("this is “%s”, and only standard backgammon is played here"),
                       qd_excerpt(variation).text);
    return true;
}

bool
qd_mat_index(QdRecordFile *file, QdError *error)
{
    if (!find_games(file, error))
        return false;
    QdSpan event = {0};
    QdSpan date = {0};
    for (int i = 0; i < file->count; i++) {
        const QdSpan gap = gap_before(file, i);
        QdMatScore score;
        if (find_length(gap) >= 0) {
            if (!check_preamble(gap, error))
                return false;
            event = qd_mat_find_tag(gap, "Event");
            date = qd_mat_find_tag(gap, "EventDate");
        }
        if (peek_score(file, i, &score))
            memcpy(file->entries[i].players, score.names, sizeof score.names);
        file->entries[i].event = event;
        file->entries[i].date = date;
    }
    return true;
}

/* It is the first game in which either side needs one point. */
static bool
is_crawford(const QdRecordFile *file, int index, const QdBackgammon *start)
{
    QdMatScore before = {0};
    if (index > 0 && !peek_score(file, index - 1, &before))
        before = (QdMatScore){0};
    return qd_backgammon_is_match_point(start) &&
           start->score[QD_FIRST] != start->score[QD_SECOND] &&
           QD_MAX(before.score[QD_FIRST], before.score[QD_SECOND]) < start->length - 1 &&
           !qd_span_is_any(qd_mat_find_tag(preamble_of(file, index), "Crawford"), "off");
}

static bool
copy_tags(QdSpan preamble, const QdMatScore *score, QdRecord *record, QdError *error)
{
    const QdPhrase so_far = qd_phrase("%d %d", score->score[QD_FIRST], score->score[QD_SECOND]);
    return qd_mat_keep_tags(preamble, record, error) &&
           qd_record_set_tag(record, qd_span(qd_name_tag(QD_FIRST)), score->names[QD_FIRST],
                             error) &&
           qd_record_set_tag(record, qd_span(qd_name_tag(QD_SECOND)), score->names[QD_SECOND],
                             error) &&
           (record->settings.values[QD_SETTING_LENGTH] > 0 ||
            qd_record_set_tag(record, qd_span(QD_MAT_SESSION_SCORE), qd_span(so_far.text), error));
}

QdRecord *
qd_mat_start_game(const QdRecordFile *file, int index, const QdMatScore *score, QdError *error)
{
    const QdSpan preamble = preamble_of(file, index);
    const QdSettings settings = {{
        [QD_SETTING_CUBE] = !qd_span_is(qd_mat_find_tag(preamble, "CubeLimit"), "1"),
        [QD_SETTING_LENGTH] = find_length(preamble),
    }};
    QdBackgammon start;
    qd_backgammon_start(&settings, &start);
    for (int side = 0; start.length > 0 && side < 2; side++) {
        if (score->score[side] >= start.length) {
            qd_fail(error, QD_ERROR_UNREADABLE, _("at this score the match is already over"));
            return NULL;
        }
        start.score[side] = (uint8_t)score->score[side];
    }
    start.is_crawford = is_crawford(file, index, &start);
    start.has_jacoby = start.has_cube && start.length == 0 &&
                       qd_span_is_any(qd_mat_find_tag(preamble, "Jacoby"), "on");

    QdRecord *record = qd_record_new(&qd_backgammon, &settings, &start, error);
    if (record != NULL && !copy_tags(preamble, score, record, error)) {
        qd_record_free(record);
        return NULL;
    }
    return record;
}
