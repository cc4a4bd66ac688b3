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
    QdSlot *slot = qd_choose_slot(path, session->record->game, saving, error);
    if (slot == NULL)
        return -1;
    g_ptr_array_add(session->slots, slot);
    return (int)session->slots->len - 1;
}

bool
qd_session_save(QdSession *session, int slot, QdError *error)
{
    QdSlot *place = session->slots->pdata[slot];
    const QdSaveResult result = qd_save_record(&place, session->record, error);
    session->slots->pdata[slot] = place;
    if (result == QD_SAVE_CONFLICT)
        session->status = QD_EXIT_TROUBLE;
    return result != QD_SAVE_FAILED;
}

/* Takes `path`, which may be NULL. */
static void
report_replaced(char *path)
{
    g_autofree char *shown = path != NULL ? qd_host_harmless(path) : NULL;
    if (shown != NULL)
        qd_print_aside(_("The game that --resume had is now in %s\n"), shown);
    g_free(path);
}

static void
claim_autosave(QdSession *session)
{
    if (session->autosave != NULL && !session->is_autosaved)
        report_replaced(qd_autosave_make_room(session->autosave, session->record->game));
    session->is_autosaved = true;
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
    if (session->autosave == NULL || !session->is_autosaved)
        return;
    if (!qd_autosave_save(session->autosave, session->record, &error))
        qd_complain(_("the game is not being kept for --resume: %s"), error.message);
    report_replaced(qd_autosave_take_displaced(session->autosave));
}

void
qd_session_changed(QdSession *session)
{
    claim_autosave(session);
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
    const QdRecord *record = session->record;
    const QdSide side = qd_record_turn(record).side;
    const QdSideNames *sides = record->game->sides;
    g_autofree char *prompt =
        side == QD_NOBODY ? g_strdup_printf(_("The opening dice of %s and of %s: "),
                                            _(sides[QD_FIRST].name), _(sides[QD_SECOND].name))
                          : g_strdup_printf(_("The dice of %s: "), _(sides[side].name));
    g_autofree char *line = qd_session_ask(session, prompt);
    QdError error;
    if (line == NULL || qd_session_obey_word(session, line))
        return false;
    if (qd_record_read_typed(record, qd_span(line), roll, &error) &&
        (roll->kind == QD_MOVE_ROLL ||
         qd_fail(&error, QD_ERROR_INVALID, _("enter the dice first"))))
        return true;
    qd_print_refusal(&error);
    return false;
}

void
qd_session_move(QdSession *session, QdMove move)
{
    QdRecord *record = session->record;
    QdError error;
    const bool by_person = qd_record_due(record) == QD_DUE_PERSON;
    if (move.kind == QD_MOVE_ROLL && !record->own_dice)
        move = qd_record_roll(record);
    else if (move.kind == QD_MOVE_ROLL && move.dice[0] == 0 && !ask_for_dice(session, &move))
        return;
    if (!qd_record_push(record, &move, &error)) {
        qd_session_fail(session, &error);
        return;
    }
    if (by_person)
        claim_autosave(session);
    keep(session);

    const QdPhrase description = qd_record_describe_move(record, qd_record_current(record));
    if (move.kind == QD_MOVE_PLAY && !qd_is_pass(&move))
        qd_print_line(
            "%s%s%s  %s", qd_style(QD_STYLE_BOLD),
            record->game->write_move(qd_record_current(record)->parent->state, &move).text,
            qd_style(QD_STYLE_PLAIN), description.text);
    else
        qd_print_line("%s", description.text);
}

static void
play_typed(QdSession *session, const char *line)
{
    const QdRecord *record = session->record;
    QdError error;
    QdMove move = {0};
    if (qd_record_turn(record).kind == QD_MOVE_ROLL && !qd_record_is_over(record) &&
        (line[0] == '\0' || qd_span_is_any(qd_span(line), "roll r")))
        qd_session_move(session, (QdMove){.kind = QD_MOVE_ROLL});
    else if (line[0] != '\0' && qd_record_read_typed(record, qd_span(line), &move, &error))
        qd_session_move(session, move);
    else if (line[0] != '\0')
        qd_print_refusal(&error);
}

static void
ask_person(QdSession *session)
{
    const QdRecord *record = session->record;
    const QdTurn turn = qd_record_turn(record);
    const char *name = _(record->game->sides[turn.side == QD_SECOND].name);
    g_autofree char *prompt =
        qd_record_is_over(record)   ? g_strdup(_("Game over (undo, save FILE or quit): "))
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
        qd_print_line("%s", _("What was undone had revealed something, which stays known."));
    session->undid_a_secret = false;

    if (qd_record_turn(session->record).kind == QD_MOVE_SET_UP &&
        !qd_record_is_over(session->record)) {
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
    const bool watched = qd_record_count_people(session->record) == 0;
    if (watched && !session->drawn && qd_record_turn(session->record).kind == QD_MOVE_PLAY)
        qd_session_draw(session, NULL);
    fflush(qd_dialogue_stream());
    if (qd_players_choose(&session->players, session->record, NULL, &move, &error))
        qd_session_move(session, move);
    else
        qd_session_fail(session, &error);
}

static void
offer_next_game(QdSession *session)
{
    if (qd_record_count_people(session->record) > 0) {
        g_autofree char *line = qd_session_ask(session, _("Press Enter for the next game: "));
        if (line == NULL || qd_session_obey_word(session, line))
            return;
        session->pending = line[0] != '\0' ? g_steal_pointer(&line) : NULL;
    }
    QdError error;
    QdRecord *next_game = qd_record_next_game(session->record, &error);
    if (next_game == NULL)
        qd_session_fail(session, &error);
    else
        session->record = next_game;
}

/* At a terminal a game that has just ended returns to the shell, since --resume can go back into
 * it. Elsewhere the rest of the input is still obeyed. */
static void
serve_end(QdSession *session, bool just_ended)
{
    if (!session->drawn)
        qd_session_draw(session, NULL);
    if (qd_record_has_next_game(session->record)) {
        offer_next_game(session);
    } else if (qd_record_count_people(session->record) == 0) {
        session->quit = true;
    } else if (just_ended && session->autosave != NULL && session->is_autosaved) {
        qd_print_line(_("To save this game or to go back into it: quadrille-cli play %s --resume"),
                      session->record->game->name);
        session->quit = true;
    } else {
        ask_person(session);
    }
}

void
qd_session_run(QdSession *session)
{
    for (QdDue before = QD_DUE_NOTHING, due; !session->quit; before = due) {
        due = qd_record_due(session->record);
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
