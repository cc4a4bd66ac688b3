/* Views, headlines and the move list. */
#include "games/describe.h"

#include "games/players.h"

QdSide
qd_record_viewer(const QdRecord *record)
{
    if (qd_record_count_people(record) == 1)
        return record->seats[QD_FIRST].kind == QD_SEAT_HUMAN ? QD_FIRST : QD_SECOND;
    return qd_record_count_people(record) == 2 ? qd_record_turn(record).side : QD_NOBODY;
}

QdSide
qd_record_near_side(const QdRecord *record)
{
    const bool has_own_seat =
        qd_record_count_people(record) == 1 || qd_record_needs_curtain(record);
    return has_own_seat ? qd_record_viewer(record) : QD_FIRST;
}

bool
qd_record_may_show_seed(const QdRecord *record)
{
    return record->game->conceal == NULL || qd_record_is_over(record);
}

bool
qd_record_needs_curtain(const QdRecord *record)
{
    return record->game->conceal != NULL && qd_record_count_people(record) == 2 &&
           !qd_record_is_over(record);
}

static void
view_at(const QdRecord *record, int plies, QdSide viewer, QdState *view)
{
    if (qd_record_is_over(record))
        qd_state_copy(record->game, view, qd_record_state_at(record, plies));
    else
        qd_game_view(record->game, qd_record_state_at(record, plies), viewer, view);
}

void
qd_record_fill_scene(const QdRecord *record, int plies, QdSide viewer, const QdMove *draft,
                     QdScene *scene)
{
    QdState view;
    view_at(record, plies, viewer, &view);
    memset(scene, 0, sizeof *scene);
    record->game->fill_scene(&view, draft, scene);

    const QdMove *last = plies > 0 ? &record->plies[plies - 1].move : NULL;
    if (last != NULL && last->kind == QD_MOVE_END && record->game->show_ending != NULL)
        record->game->show_ending(&view, qd_outcome_of_ending(last), scene);
}

QdPhrase
qd_record_write_position(const QdRecord *record, int plies, QdSide viewer)
{
    QdState view;
    view_at(record, plies, viewer, &view);
    return record->game->write_position(&view);
}

const QdMove *
qd_record_last_play(const QdRecord *record, int plies)
{
    while (plies > 0 && record->plies[plies - 1].move.kind != QD_MOVE_PLAY)
        plies--;
    return plies > 0 ? &record->plies[plies - 1].move : NULL;
}

bool
qd_record_undid_a_secret(const QdRecord *record, int before)
{
    for (int i = record->played; record->game->conceal != NULL && i < before; i++) {
        QdScene scene;
        const QdPly *ply = &record->plies[i];
        qd_record_fill_scene(record, i + 1, QD_NOBODY, NULL, &scene);
        if (scene.fighters[0].count > 0 || ply->move.kind == QD_MOVE_END ||
            record->game->outcome(ply->after).result != QD_RESULT_NONE)
            return true;
    }
    return false;
}

QdPhrase
qd_record_headline(const QdRecord *record)
{
    const QdOutcome outcome = qd_record_outcome(record);
    const QdTurn turn = qd_record_turn(record);
    if (outcome.result == QD_RESULT_DRAW)
        return qd_phrase("%s", _("The game is a draw"));
    if (outcome.result != QD_RESULT_NONE) {
        const char *wins = _(record->game->sides[outcome.result].wins);
        /* Translators: %s is a sentence such as "White wins". */
        return outcome.points > 1 ? qd_phrase(P_("%s (%d point)", "%s (%d points)", outcome.points),
                                              wins, outcome.points)
                                  : qd_phrase("%s", wins);
    }
    if (turn.side == QD_NOBODY)
        return qd_phrase("%s", _("The opening roll"));

    const QdSideNames *names = &record->game->sides[turn.side];
    if (turn.kind == QD_MOVE_PLAY)
        return qd_phrase("%s", _(names->to_move));
    /* Translators: %s is a side, such as "Red". */
    return qd_phrase(turn.kind == QD_MOVE_ROLL     ? _("%s to roll")
                     : turn.kind == QD_MOVE_SET_UP ? _("%s to set up")
                                                   : _("%s to answer"),
                     _(names->name));
}

QdPhrase
qd_record_describe_status(const QdRecord *record)
{
    const QdPhrase headline = qd_record_headline(record);
    return qd_record_is_over(record)
               ? qd_phrase(_("%s: %s."), headline.text, _(qd_record_outcome(record).reason))
               : qd_phrase("%s.", headline.text);
}

QdPhrase
qd_record_describe_ply(const QdRecord *record, int index)
{
    const QdMove *move = &record->plies[index].move;
    return move->kind == QD_MOVE_END
               ? (QdPhrase){""}
               : record->game->describe_move(qd_record_state_at(record, index), move);
}

int
qd_record_start_of_news(const QdRecord *record, int plies)
{
    int start = plies;
    while (start > 0 && (record->plies[start - 1].move.kind == QD_MOVE_ROLL ||
                         record->plies[start - 1].move.kind == QD_MOVE_END))
        start--;
    if (start == 0 || --start == 0)
        return start;

    QdScene before;
    qd_record_fill_scene(record, start, QD_NOBODY, NULL, &before);
    const bool answered = record->seats[record->plies[start].side].kind != QD_SEAT_HUMAN &&
                          before.fighters[0].count > 0;
    return start - (answered || record->plies[start - 1].move.kind == QD_MOVE_ROLL);
}

QdPhrase
qd_record_describe_remark(const QdRecord *record, int plies, const QdScene *scene)
{
    const bool ended = plies > 0 && record->plies[plies - 1].move.kind == QD_MOVE_END;
    return ended && record->game->show_ending == NULL ? (QdPhrase){""} : scene->remark;
}

void
qd_record_describe_notes(const QdRecord *record, int plies, size_t most, QdBuffer *text)
{
    while (plies > 0 && record->plies[plies - 1].move.kind == QD_MOVE_END)
        plies--;
    const char *notes = plies > 0 ? record->plies[plies - 1].notes : record->preface;
    QdSpan rest = qd_span(notes != NULL ? notes : "");
    bool in_command = false; /* such as [%clk 0:03:00], which is meant for programs */
    for (QdSpan word; text->length < most && !qd_span_is_empty(word = qd_take_token(&rest));) {
        const bool starts_line = word.start > notes && word.start[-1] == '\n';
        if (starts_line && qd_span_first(word) == '%') {
            qd_take_line(&rest); /* which is meant for programs too */
            continue;
        }
        if (starts_line && qd_is_one_of(qd_span_first(word), ";#"))
            word.start++;
        qd_take(&word, "{");
        qd_take_suffix(&word, "}");
        in_command |= qd_span_starts_with(word, "[%");
        if (!in_command && !qd_span_is_empty(word) && qd_span_first(word) != '$') {
            qd_buffer_add(text, text->length > 0 ? " " : "");
            qd_buffer_add_harmless(
                text, (QdSpan){word.start, word.start + QD_MIN(qd_span_length(word), most)});
        }
        in_command &= qd_span_last(word) != ']';
    }
    qd_buffer_add(text, qd_span_is_empty(qd_span_trim(rest)) ? "" : "…");
}

/* A set-up's own text would give the army away. */
static QdPhrase
write_in_public(const QdGame *game, const void *state, const QdMove *move)
{
    if (move->kind == QD_MOVE_SET_UP)
        return qd_phrase("%s", _("set-up"));
    const QdPhrase text = game->write_move(state, move);
    return text.text[0] == '\0' ? qd_phrase("%s", _("no play")) : text;
}

QdPhrase
qd_record_describe_advice(const QdRecord *record, const QdAdvice *advice, int index)
{
    QdPhrase text = advice->count == 0 ? qd_phrase("roll")
                                       : write_in_public(record->game, qd_record_state(record),
                                                         &advice->moves[index]);
    if (advice->comments[index].text[0] != '\0')
        qd_phrase_add(&text, " (%s)", advice->comments[index].text);
    return text;
}

static QdPhrase
with_figurines(QdSide side, const char *text)
{
    static const char letters[] = "KQRBN";
    static const char *const figurines[][5] = {{"♔", "♕", "♖", "♗", "♘"},
                                               {"♚", "♛", "♜", "♝", "♞"}};
    QdPhrase result = {""};
    for (; *text != '\0'; text++) {
        const char *letter = strchr(letters, *text);
        qd_phrase_add(&result, "%s",
                      letter != NULL ? figurines[side][letter - letters] : (char[]){*text, 0});
    }
    return result;
}

static QdPhrase
write_in(QdNotation notation, const QdGame *game, const void *state, const QdPly *ply)
{
    const bool has_forms = game->write_uci != NULL && ply->move.kind == QD_MOVE_PLAY;
    if (notation == QD_NOTATION_WORDS && ply->move.kind != QD_MOVE_ROLL)
        return game->describe_move(state, &ply->move);
    if (notation == QD_NOTATION_COORDINATES && has_forms)
        return game->write_uci(state, &ply->move);
    const QdPhrase text = write_in_public(game, state, &ply->move);
    return notation == QD_NOTATION_FIGURINES && has_forms ? with_figurines(ply->side, text.text)
                                                          : text;
}

bool
qd_record_list_next(const QdRecord *record, QdNotation notation, QdListedMove *item)
{
    const QdGame *game = record->game;
    if (item->end >= record->played || record->plies[item->end].move.kind == QD_MOVE_END)
        return false;

    const QdPly *ply = &record->plies[item->end];
    const void *before = qd_record_state_at(record, item->end++);
    if (item->row == 0 || ply->side <= item->side) {
        item->row++;
        item->number = record->first_number > 0    ? record->first_number + item->row - 1
                       : game->move_number != NULL ? game->move_number(before)
                                                   : item->row;
    }
    item->side = ply->side;
    item->text = write_in(notation, game, before, ply);
    if (ply->move.kind == QD_MOVE_ROLL && item->end < record->played &&
        ply[1].move.kind == QD_MOVE_PLAY) {
        qd_phrase_add(&item->text, ": %s", write_in(notation, game, ply->after, &ply[1]).text);
        item->end++;
    }
    return true;
}
