/* What a person may type instead of a move. */
#include "cli/games/session.h"

#include "cli/output.h"

#include <inttypes.h>

static QdAllowance
allowance_of(const QdSession *session)
{
    return (QdAllowance){.milliseconds = session->players.milliseconds};
}

static void
list_moves(QdSession *session, const char *argument G_GNUC_UNUSED)
{
    const QdGame *game = session->record->game;
    const void *state = qd_record_state(session->record);
    QdMoveList list = {0};
    g_autoptr(GString) text = g_string_new(NULL);
    if (!qd_record_is_over(session->record)) {
        game->list_plays(state, &list);
        list.count += qd_game_list_words(game, state, &list.moves[list.count]);
        g_string_append(text, qd_record_turn(session->record).kind == QD_MOVE_ROLL ? "roll" : "");
    }
    for (int i = 0; i < list.count; i++)
        g_string_append_printf(text, "%s%s", text->len > 0 ? "  " : "",
                               game->write_move(state, &list.moves[i]).text);
    qd_print_wrapped(text->len > 0 ? text->str : _("There are no moves."));
}

static void
hint(QdSession *session, const char *argument G_GNUC_UNUSED)
{
    const QdAllowance allowance = allowance_of(session);
    QdAdvice advice;
    QdError error;
    if (!qd_record_advise(session->record, QD_LEVEL_HARD, &allowance, &advice, &error)) {
        qd_print_refusal(&error);
        return;
    }
    for (int i = 0; i < MAX(advice.count, 1); i++)
        qd_print_line(i == 0 ? _("Hint: %s") : _("  or: %s"),
                      qd_record_describe_advice(session->record, &advice, i).text);
}

static void
undo(QdSession *session, const char *argument G_GNUC_UNUSED)
{
    const QdNode *before = qd_record_current(session->record);
    if (!qd_record_undo(session->record)) {
        qd_print_line("%s", _("There is nothing to undo."));
        return;
    }
    session->undid_a_secret = qd_record_undid_a_secret(session->record, before);
    qd_session_changed(session);
}

static void
redo(QdSession *session, const char *argument G_GNUC_UNUSED)
{
    if (qd_record_redo(session->record))
        qd_session_changed(session);
    else
        qd_print_line("%s", _("There is nothing to redo."));
}

char *
qd_typed_path(const char *typed)
{
    char *unquoted = qd_is_one_of(typed[0], "\"'") ? g_shell_unquote(typed, NULL) : NULL;
    if (unquoted != NULL)
        return unquoted;
    return g_str_has_prefix(typed, "~/") ? g_strconcat(g_get_home_dir(), typed + 1, NULL)
                                         : g_strdup(typed);
}

static void
save(QdSession *session, const char *typed)
{
    QdError error;
    g_autofree char *path = qd_typed_path(g_str_equal(typed, "-") ? "/dev/stdout" : typed);
    if (path[0] == '\0') {
        qd_print_line("%s", _("Name the file too: save FILE"));
        return;
    }
    const int slot = qd_session_find_slot(session, path, QD_SAVING_ASKS, &error);
    if (slot >= 0 && qd_session_save(session, slot, &error)) {
        qd_print_line("%s", _("Saved."));
    } else {
        g_autofree char *message = qd_host_locate_error(path, &error);
        qd_complain("%s", message);
    }
}

static void
end_game(QdSession *session, QdEnding how)
{
    QdError error;
    if (qd_record_end(session->record, qd_record_resigner(session->record), how, &error))
        qd_session_changed(session);
    else
        qd_print_refusal(&error);
}

static void
resign(QdSession *session, const char *argument G_GNUC_UNUSED)
{
    const QdSide side = qd_record_resigner(session->record);
    if (side != QD_NOBODY && qd_is_interactive()) {
        g_autofree char *prompt = g_strdup_printf(_("%s, do you really resign? (yes or no) "),
                                                  _(session->record->game->sides[side].name));
        g_autofree char *answer = qd_session_ask(session, prompt);
        if (!qd_is_yes(answer))
            return;
    }
    end_game(session, QD_END_RESIGNATION);
}

static bool
is_draw_accepted(QdSession *session)
{
    const QdRecord *record = session->record;
    const QdAllowance allowance = allowance_of(session);
    bool accepted = false;
    if (qd_record_count_people(record) < 2)
        return qd_record_weigh_draw(record, &allowance, &accepted, NULL) && accepted;

    const QdSide other = qd_opponent(qd_record_turn(record).side);
    g_autofree char *prompt = g_strdup_printf(_("%s, do you accept a draw? (yes or no) "),
                                              _(record->game->sides[other].name));
    g_autofree char *answer = qd_session_ask(session, prompt);
    if (answer == NULL || qd_is_yes(answer) || qd_span_is_any(qd_span(answer), "accept draw"))
        return answer != NULL;

    /* Playing on declines too. */
    if (answer[0] != '\0' && !qd_span_is_any(qd_span(answer), "n no decline nein non"))
        session->pending = g_steal_pointer(&answer);
    return false;
}

/* A draw is claimed where the rules allow it, and offered elsewhere. */
static void
offer_draw(QdSession *session, const char *argument G_GNUC_UNUSED)
{
    const QdRecord *record = session->record;
    QdMove claim = {0};
    if (qd_record_find_claim(record, &claim))
        qd_session_move(session, claim);
    else if (qd_record_is_over(record) || !record->game->can_draw || is_draw_accepted(session))
        end_game(session, QD_END_AGREEMENT);
    else if (!session->quit)
        qd_print_line("%s", _("The offer of a draw is declined."));
}

static void
redraw(QdSession *session, const char *argument G_GNUC_UNUSED)
{
    session->drawn = false;
}

static void
flip(QdSession *session, const char *argument G_GNUC_UNUSED)
{
    session->flipped = !session->flipped;
    session->drawn = false;
}

static void
show_position(QdSession *session, const char *argument G_GNUC_UNUSED)
{
    const QdRecord *record = session->record;
    qd_print_line(
        "%s",
        qd_record_write_position(record, qd_record_current(record), qd_record_viewer(record)).text);
}

static void
show_seed(QdSession *session, const char *argument G_GNUC_UNUSED)
{
    if (!qd_record_keeps_secrets(session->record))
        qd_print_line("%" PRIu64, session->record->seed);
    else
        qd_print_line("%s", _("The seed would give the set-ups away."));
}

static void
show_rules(QdSession *session, const char *argument G_GNUC_UNUSED)
{
    for (const QdRule *rule = session->record->game->rules; rule->heading != NULL; rule++) {
        qd_print_line("\n%s%s%s", qd_style(QD_STYLE_BOLD), _(rule->heading),
                      qd_style(QD_STYLE_PLAIN));
        qd_print_wrapped(_(rule->text));
    }
}

static void help(QdSession *session, const char *argument);

static const struct {
    const char *word;
    void (*run)(QdSession *session, const char *argument);
    const char *help;
} words[] = {
    {"moves", list_moves, N_("list the legal moves")},
    {"hint", hint, N_("suggest a move")},
    {"undo", undo, N_("take back your last move")},
    {"redo", redo, N_("play it again")},
    {"save", save, N_("write the game to a file: save FILE")},
    {"draw", offer_draw, N_("claim a draw, or offer one")},
    {"resign", resign, N_("give the game up")},
    {"board", redraw, N_("show the board again")},
    {"flip", flip, N_("turn the board round")},
    {"position", show_position, N_("print the position as text")},
    {"seed", show_seed, N_("print the seed, with which --seed repeats the game")},
    {"rules", show_rules, N_("show the rules in force")},
    {"help", help, N_("show this list")},
};

static void
help(QdSession *session, const char *argument G_GNUC_UNUSED)
{
    const QdGame *game = session->record->game;
    qd_print_line(_("Type a move, such as %s, or one of these words:"), game->example);
    if (game->has_dice)
        qd_print_line(
            "  %-10s%s", "roll",
            _("roll the dice, where you could also say double; the answers are take and drop"));
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        if (words[i].run != offer_draw || game->can_draw)
            qd_print_line("  %-10s%s", words[i].word, _(words[i].help));
    }
    qd_print_line("  %-10s%s", "quit", _("leave"));
}

bool
qd_session_obey_word(QdSession *session, const char *line)
{
    QdSpan rest = qd_span(g_str_equal(line, "?") ? "help" : line);
    const QdSpan word = qd_take_token(&rest);
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++) {
        if (qd_span_is_any(word, words[i].word)) {
            words[i].run(session, qd_span_trim(rest).start);
            return true;
        }
    }
    return false;
}
