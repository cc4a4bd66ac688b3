/* Views, headlines and the move list. */
#include "games/telling.h"

#include "games/players.h"

QdSide
qd_match_viewer(const QdMatch *match)
{
    if (qd_match_count_people(match) == 1)
        return match->seats[QD_FIRST].kind == QD_SEAT_HUMAN ? QD_FIRST : QD_SECOND;
    return qd_match_count_people(match) == 2 ? qd_match_turn(match).side : QD_NOBODY;
}

QdSide
qd_match_near_side(const QdMatch *match)
{
    const bool has_own_seat = qd_match_count_people(match) == 1 || qd_match_needs_curtain(match);
    return has_own_seat ? qd_match_viewer(match) : QD_FIRST;
}

bool
qd_match_may_show_seed(const QdMatch *match)
{
    return match->game->conceal == NULL || qd_match_is_over(match);
}

bool
qd_match_needs_curtain(const QdMatch *match)
{
    return match->game->conceal != NULL && qd_match_count_people(match) == 2 &&
           !qd_match_is_over(match);
}

static void
view_at(const QdMatch *match, int plies, QdSide viewer, QdState *view)
{
    if (qd_match_is_over(match))
        qd_state_copy(match->game, view, qd_match_state_at(match, plies));
    else
        qd_game_view(match->game, qd_match_state_at(match, plies), viewer, view);
}

void
qd_match_look(const QdMatch *match, int plies, QdSide viewer, const QdMove *draft, QdScene *scene)
{
    QdState view;
    view_at(match, plies, viewer, &view);
    memset(scene, 0, sizeof *scene);
    match->game->look(&view, draft, scene);

    const QdMove *last = plies > 0 ? &match->plies[plies - 1].move : NULL;
    if (last != NULL && last->kind == QD_MOVE_END && match->game->show_ending != NULL)
        match->game->show_ending(&view, qd_outcome_of_ending(last), scene);
}

QdPhrase
qd_match_spell_position(const QdMatch *match, int plies, QdSide viewer)
{
    QdState view;
    view_at(match, plies, viewer, &view);
    return match->game->write_position(&view);
}

const QdMove *
qd_match_last_play(const QdMatch *match, int plies)
{
    while (plies > 0 && match->plies[plies - 1].move.kind != QD_MOVE_PLAY)
        plies--;
    return plies > 0 ? &match->plies[plies - 1].move : NULL;
}

bool
qd_match_undid_a_secret(const QdMatch *match, int before)
{
    for (int i = match->played; match->game->conceal != NULL && i < before; i++) {
        QdScene scene;
        const QdPly *ply = &match->plies[i];
        qd_match_look(match, i + 1, QD_NOBODY, NULL, &scene);
        if (scene.fighters[0].count > 0 || ply->move.kind == QD_MOVE_END ||
            match->game->outcome(ply->after).result != QD_RESULT_NONE)
            return true;
    }
    return false;
}

QdPhrase
qd_match_headline(const QdMatch *match)
{
    const QdOutcome outcome = qd_match_outcome(match);
    const QdTurn turn = qd_match_turn(match);
    if (outcome.result == QD_RESULT_DRAW)
        return qd_phrase("%s", _("The game is a draw"));
    if (outcome.result != QD_RESULT_NONE) {
        const char *wins = _(match->game->sides[outcome.result].wins);
        /* Translators: %s is a sentence such as "White wins". */
        return outcome.points > 1 ? qd_phrase(P_("%s (%d point)", "%s (%d points)", outcome.points),
                                              wins, outcome.points)
                                  : qd_phrase("%s", wins);
    }
    if (turn.side == QD_NOBODY)
        return qd_phrase("%s", _("The opening roll"));

    const QdSideNames *names = &match->game->sides[turn.side];
    if (turn.kind == QD_MOVE_PLAY)
        return qd_phrase("%s", _(names->to_move));
    /* Translators: %s is a side, such as "Red". */
    return qd_phrase(turn.kind == QD_MOVE_ROLL     ? _("%s to roll")
                     : turn.kind == QD_MOVE_SET_UP ? _("%s to set up")
                                                   : _("%s to answer"),
                     _(names->name));
}

QdPhrase
qd_match_tell_status(const QdMatch *match)
{
    const QdPhrase headline = qd_match_headline(match);
    return qd_match_is_over(match)
               ? qd_phrase(_("%s: %s."), headline.text, _(qd_match_outcome(match).reason))
               : qd_phrase("%s.", headline.text);
}

QdPhrase
qd_match_tell_ply(const QdMatch *match, int index)
{
    const QdMove *move = &match->plies[index].move;
    return move->kind == QD_MOVE_END
               ? (QdPhrase){""}
               : match->game->tell_move(qd_match_state_at(match, index), move);
}

int
qd_match_start_of_news(const QdMatch *match, int plies)
{
    int start = plies;
    while (start > 0 && (match->plies[start - 1].move.kind == QD_MOVE_ROLL ||
                         match->plies[start - 1].move.kind == QD_MOVE_END))
        start--;
    if (start == 0 || --start == 0)
        return start;

    QdScene before;
    qd_match_look(match, start, QD_NOBODY, NULL, &before);
    const bool answered = match->seats[match->plies[start].side].kind != QD_SEAT_HUMAN &&
                          before.fighters[0].count > 0;
    return start - (answered || match->plies[start - 1].move.kind == QD_MOVE_ROLL);
}

QdPhrase
qd_match_tell_remark(const QdMatch *match, int plies, const QdScene *scene)
{
    const bool ended = plies > 0 && match->plies[plies - 1].move.kind == QD_MOVE_END;
    return ended && match->game->show_ending == NULL ? (QdPhrase){""} : scene->remark;
}

void
qd_match_tell_notes(const QdMatch *match, int plies, size_t most, QdBuffer *text)
{
    while (plies > 0 && match->plies[plies - 1].move.kind == QD_MOVE_END)
        plies--;
    const char *notes = plies > 0 ? match->plies[plies - 1].notes : match->preface;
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
spell_in_public(const QdGame *game, const void *state, const QdMove *move)
{
    if (move->kind == QD_MOVE_SET_UP)
        return qd_phrase("%s", _("set-up"));
    const QdPhrase text = game->write_move(state, move);
    return text.text[0] == '\0' ? qd_phrase("%s", _("no play")) : text;
}

QdPhrase
qd_match_tell_advice(const QdMatch *match, const QdAdvice *advice, int index)
{
    QdPhrase text = advice->count == 0 ? qd_phrase("roll")
                                       : spell_in_public(match->game, qd_match_state(match),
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
spell_in(QdNotation notation, const QdGame *game, const void *state, const QdPly *ply)
{
    const bool has_forms = game->write_uci != NULL && ply->move.kind == QD_MOVE_PLAY;
    if (notation == QD_NOTATION_WORDS && ply->move.kind != QD_MOVE_ROLL)
        return game->tell_move(state, &ply->move);
    if (notation == QD_NOTATION_COORDINATES && has_forms)
        return game->write_uci(state, &ply->move);
    const QdPhrase text = spell_in_public(game, state, &ply->move);
    return notation == QD_NOTATION_FIGURINES && has_forms ? with_figurines(ply->side, text.text)
                                                          : text;
}

bool
qd_match_list_next(const QdMatch *match, QdNotation notation, QdListedMove *item)
{
    const QdGame *game = match->game;
    if (item->end >= match->played || match->plies[item->end].move.kind == QD_MOVE_END)
        return false;

    const QdPly *ply = &match->plies[item->end];
    const void *before = qd_match_state_at(match, item->end++);
    if (item->row == 0 || ply->side <= item->side) {
        item->row++;
        item->number = match->first_number > 0     ? match->first_number + item->row - 1
                       : game->move_number != NULL ? game->move_number(before)
                                                   : item->row;
    }
    item->side = ply->side;
    item->text = spell_in(notation, game, before, ply);
    if (ply->move.kind == QD_MOVE_ROLL && item->end < match->played &&
        ply[1].move.kind == QD_MOVE_PLAY) {
        qd_phrase_add(&item->text, ": %s", spell_in(notation, game, ply->after, &ply[1]).text);
        item->end++;
    }
    return true;
}
