/* Whose turn it is in the terminal, and keeping the game after every move. */
#include "cli/games/session.h"

#include "cli/output.h"
#include "host/files.h"

void
qd_session_fail(QdSession *session, const QdError *error)
{
    qd_report_error(error);
    session->status = QD_EXIT_TROUBLE;
    session->quit = true;
}

int
qd_session_find_slot(QdSession *session, const char *path, QdSaving saving, QdError *error)
{
    for (int i = (int)session->slots->len - 1; saving != QD_SAVING_APPENDS && i >= 0; i--) {
        if (qd_host_is_same_file(path, qd_slot_path(session->slots->pdata[i])))
            return i;
    }
    QdSlot *slot = qd_choose_slot(path, session->match->game, saving, error);
    if (slot == NULL)
        return -1;
    g_ptr_array_add(session->slots, slot);
    return (int)session->slots->len - 1;
}

bool
qd_session_save(QdSession *session, int slot, QdError *error)
{
    QdSlot *place = session->slots->pdata[slot];
    const QdSaveResult result = qd_save_match(&place, session->match, error);
    session->slots->pdata[slot] = place;
    if (result == QD_SAVE_CONFLICT)
        session->status = QD_EXIT_TROUBLE;
    return result != QD_SAVE_FAILED;
}

/* Takes `path`, which may be NULL. */
static void
tell_of_replaced(char *path)
{
    g_autofree char *shown = path != NULL ? qd_host_harmless(path) : NULL;
    if (shown != NULL)
        qd_say_aside(_("The game that --resume had is now in %s\n"), shown);
    g_free(path);
}

static void
claim_shelf(QdSession *session)
{
    if (session->shelf != NULL && !session->shelved)
        tell_of_replaced(qd_shelf_make_room(session->shelf, session->match->game));
    session->shelved = true;
}

/* What is written to a stream cannot be taken back, so a stream gets the game once, at the end. */
static void
save_for_option(QdSession *session, bool at_end)
{
    QdError error;
    const int slot = session->save_slot;
    if (slot < 0 || qd_host_is_stream(qd_slot_path(session->slots->pdata[slot])) != at_end ||
        qd_session_save(session, slot, &error))
        return;
    g_autofree char *message =
        qd_host_locate_error(qd_slot_path(session->slots->pdata[slot]), &error);
    qd_complain("%s", message);
    session->status = QD_EXIT_TROUBLE;
}

/* The game goes on after a failure, so that it can be saved somewhere else. */
static void
keep(QdSession *session)
{
    QdError error;
    session->drawn = false;
    save_for_option(session, false);
    if (session->shelf == NULL || !session->shelved)
        return;
    if (!qd_shelf_keep(session->shelf, session->match, &error))
        qd_complain(_("the game is not being kept for --resume: %s"), error.message);
    tell_of_replaced(qd_shelf_take_displaced(session->shelf));
}

void
qd_session_changed(QdSession *session)
{
    claim_shelf(session);
    keep(session);
}

char *
qd_session_ask(QdSession *session, const char *prompt)
{
    g_autofree char *fitted = qd_fit_to_terminal(prompt);
    char *line =
        session->pending != NULL ? g_steal_pointer(&session->pending) : qd_ask_if_there(fitted);
    if (line == NULL && !feof(stdin))
        session->status = QD_EXIT_TROUBLE;
    if (line != NULL && !qd_span_is_any(qd_span(line), "quit exit"))
        return line;
    g_free(line);
    session->quit = true;
    return NULL;
}

static bool
ask_for_dice(QdSession *session, QdMove *roll)
{
    const QdMatch *match = session->match;
    const QdSide side = qd_match_turn(match).side;
    const QdSideNames *sides = match->game->sides;
    g_autofree char *prompt =
        side == QD_NOBODY ? g_strdup_printf(_("The opening dice of %s and of %s: "),
                                            _(sides[QD_FIRST].name), _(sides[QD_SECOND].name))
                          : g_strdup_printf(_("The dice of %s: "), _(sides[side].name));
    g_autofree char *line = qd_session_ask(session, prompt);
    QdError error;
    if (line == NULL || qd_session_obey_word(session, line))
        return false;
    if (qd_match_read_typed(match, qd_span(line), roll, &error) &&
        (roll->kind == QD_MOVE_ROLL ||
         qd_fail(&error, QD_ERROR_INVALID, _("enter the dice first"))))
        return true;
    qd_say_refusal(&error);
    return false;
}

void
qd_session_move(QdSession *session, QdMove move)
{
    QdMatch *match = session->match;
    QdError error;
    const bool by_person = qd_match_due(match) == QD_DUE_PERSON;
    if (move.kind == QD_MOVE_ROLL && !match->own_dice)
        move = qd_match_roll(match);
    else if (move.kind == QD_MOVE_ROLL && move.dice[0] == 0 && !ask_for_dice(session, &move))
        return;
    if (!qd_match_push(match, &move, &error)) {
        qd_session_fail(session, &error);
        return;
    }
    if (by_person)
        claim_shelf(session);
    keep(session);

    const QdPhrase told = qd_match_tell_ply(match, match->played - 1);
    if (move.kind == QD_MOVE_PLAY && !qd_is_pass(&move))
        qd_say("%s%s%s  %s", qd_style(QD_STYLE_BOLD),
               match->game->write_move(qd_match_state_at(match, match->played - 1), &move).text,
               qd_style(QD_STYLE_PLAIN), told.text);
    else
        qd_say("%s", told.text);
}

static void
play_typed(QdSession *session, const char *line)
{
    const QdMatch *match = session->match;
    QdError error;
    QdMove move = {0};
    if (qd_match_turn(match).kind == QD_MOVE_ROLL && !qd_match_is_over(match) &&
        (line[0] == '\0' || qd_span_is_any(qd_span(line), "roll r")))
        qd_session_move(session, (QdMove){.kind = QD_MOVE_ROLL});
    else if (line[0] != '\0' && qd_match_read_typed(match, qd_span(line), &move, &error))
        qd_session_move(session, move);
    else if (line[0] != '\0')
        qd_say_refusal(&error);
}

static void
ask_person(QdSession *session)
{
    const QdMatch *match = session->match;
    const QdTurn turn = qd_match_turn(match);
    const char *name = _(match->game->sides[turn.side == QD_SECOND].name);
    g_autofree char *prompt =
        qd_match_is_over(match)     ? g_strdup(_("Game over (undo, save FILE or quit): "))
        : turn.kind == QD_MOVE_ROLL ? g_strdup_printf(_("%s (Enter rolls, or double): "), name)
        : turn.kind == QD_MOVE_WORD ? g_strdup_printf(_("%s (take or drop): "), name)
                                    : g_strdup_printf(_("%s: "), name);
    g_autofree char *line = qd_session_ask(session, prompt);
    if (line != NULL && !qd_session_obey_word(session, line))
        play_typed(session, line);
}

static void
serve_person(QdSession *session)
{
    qd_session_hand_over(session);
    if (session->quit)
        return;
    if (session->undid_a_secret)
        qd_say("%s", _("What was undone had revealed something, which stays known."));
    session->undid_a_secret = false;

    if (qd_match_turn(session->match).kind == QD_MOVE_SET_UP && !qd_match_is_over(session->match)) {
        qd_session_arrange(session);
        return;
    }
    if (!session->drawn)
        qd_session_draw(session, NULL);
    ask_person(session);
}

static void
serve_computer(QdSession *session)
{
    QdError error;
    QdMove move = {0};
    const bool watched = qd_match_count_people(session->match) == 0;
    if (watched && !session->drawn && qd_match_turn(session->match).kind == QD_MOVE_PLAY)
        qd_session_draw(session, NULL);
    fflush(qd_dialogue_stream());
    if (qd_players_choose(&session->players, session->match, NULL, &move, &error))
        qd_session_move(session, move);
    else
        qd_session_fail(session, &error);
}

static void
offer_sequel(QdSession *session)
{
    if (qd_match_count_people(session->match) > 0) {
        g_autofree char *line = qd_session_ask(session, _("Press Enter for the next game: "));
        if (line == NULL || qd_session_obey_word(session, line))
            return;
        session->pending = line[0] != '\0' ? g_steal_pointer(&line) : NULL;
    }
    QdError error;
    QdMatch *sequel = qd_match_sequel(session->match, &error);
    if (sequel == NULL)
        qd_session_fail(session, &error);
    else
        session->match = sequel;
}

/* At a terminal a game that has just ended returns to the shell, since --resume can go back into
 * it. Elsewhere the rest of the input is still obeyed. */
static void
serve_end(QdSession *session, bool just_ended)
{
    if (!session->drawn)
        qd_session_draw(session, NULL);
    if (qd_match_has_sequel(session->match)) {
        offer_sequel(session);
    } else if (qd_match_count_people(session->match) == 0) {
        session->quit = true;
    } else if (just_ended && session->shelf != NULL && session->shelved) {
        qd_say(_("To save this game or to go back into it: quadrille-cli play %s --resume"),
               session->match->game->name);
        session->quit = true;
    } else {
        ask_person(session);
    }
}

void
qd_session_run(QdSession *session)
{
    for (QdDue before = QD_DUE_NOTHING, due; !session->quit; before = due) {
        due = qd_match_due(session->match);
        if (due == QD_DUE_NOTHING)
            serve_end(session, before != QD_DUE_NOTHING);
        else if (due == QD_DUE_COMPUTER)
            serve_computer(session);
        else if (due == QD_DUE_PERSON)
            serve_person(session);
        else
            qd_session_move(session,
                            (QdMove){.kind = due == QD_DUE_DICE ? QD_MOVE_ROLL : QD_MOVE_PLAY});
    }
    save_for_option(session, true);
}
