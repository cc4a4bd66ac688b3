/* quadrille-cli play: starts or loads a game, and hands it to a session. */
#include "cli/games/session.h"

#include "cli/input.h"
#include "cli/json.h"
#include "cli/output.h"
#include "host/files.h"

#include <fcntl.h>
#include <unistd.h>

static struct {
    QdPlayerOptions players;
    char *load;
    char *number;
    QdSaveOptions save;
    gboolean resume;
    gboolean own_dice;
    gboolean ascii;
} options;

/* The record has used up standard input, so a person at the terminal is heard there instead. */
static void
listen_to_terminal(void)
{
    const int terminal =
        isatty(fileno(qd_dialogue_stream())) ? open("/dev/tty", O_RDONLY | O_CLOEXEC) : -1;
    if (terminal >= 0) {
        dup2(terminal, STDIN_FILENO);
        close(terminal);
    }
}

/* So that saving to the file puts the game back where it was. */
static bool
note_place(QdSession *session, QdGameFile *file, int index, const QdRecord *record, QdError *error)
{
    if (file->path == NULL || qd_host_is_stream(file->path))
        return true;
    QdSlot *slot = qd_slot_new_in_place(file, index, record, error);
    if (slot != NULL)
        g_ptr_array_add(session->slots, slot);
    return slot != NULL;
}

static QdRecord *
load_game(QdSession *session, const QdGame *game)
{
    QdError error;
    const bool is_piped = g_str_equal(options.load, "-");
    g_autoptr(QdGameFile) file = qd_game_file_open(is_piped ? NULL : options.load, NULL, &error);
    const QdRecordFile *records = file != NULL ? file->records : NULL;
    int number = records != NULL ? records->count : 0;
    if (records != NULL && options.number != NULL &&
        !qd_parse_whole("--game", options.number, 1, records->count, &number))
        return NULL;

    g_autoptr(QdRecord) record =
        records != NULL ? qd_record_file_read_match(records, number - 1, NULL, &error) : NULL;
    if (record != NULL && record->game != game) {
        qd_fail(&error, QD_ERROR_INVALID, _("this is a game of %s, not of %s"), record->game->name,
                game->name);
    } else if (record != NULL && note_place(session, file, number - 1, record, &error)) {
        if (qd_record_number_in_match(record) < records->count && options.number == NULL)
            qd_print_aside(_("This is the last of %d games; --game picks another.\n"),
                           records->count);
        if (records->format != &qd_own_format || qd_common_options()->has_seed)
            record->seed = qd_common_options()->seed;
        if (is_piped)
            listen_to_terminal();
        return g_steal_pointer(&record);
    }
    qd_report_unreadable(options.load, &error);
    return NULL;
}

static QdRecord *
resume_game(QdSession *session, const QdGame *game)
{
    QdError error;
    QdRecord *record = NULL;
    if (qd_autosave_load(session->autosave, game, &record, &error) && record == NULL)
        qd_fail(&error, QD_ERROR_INVALID, _("no game of %s has been kept"), game->name);
    if (record == NULL)
        qd_report_error(&error);
    for (int side = QD_FIRST; record != NULL && side <= QD_SECOND; side++) {
        if (options.players.players[side] == NULL)
            session->players.seats[side] = record->seats[side];
    }
    return record;
}

static QdRecord *
new_game(QdSession *session, const QdGame *game)
{
    QdError error;
    g_autoptr(QdRecord) record = qd_start_game(game, true, qd_common_options()->seed);
    if (record == NULL)
        return NULL;
    memcpy(record->seats, session->players.seats, sizeof record->seats);
    if (!qd_host_label_record(record, &error)) {
        qd_report_error(&error);
        return NULL;
    }
    return g_steal_pointer(&record);
}

/* A file that cannot be written is better found out now than after the game. */
static bool
start_saving(QdSession *session)
{
    QdError error;
    const char *path = options.save.path;
    session->save_slot = qd_session_find_slot(
        session, path, options.save.append ? QD_SAVING_APPENDS : QD_SAVING_ASKS, &error);
    if (session->save_slot >= 0 &&
        (qd_host_is_stream(path) || qd_session_save(session, session->save_slot, &error)))
        return true;
    qd_report_unreadable(path, &error);
    return false;
}

static bool
open_session(QdSession *session, const QdGame *game)
{
    if (options.load != NULL && options.resume) {
        qd_complain(_("--load and --resume exclude each other"));
        return false;
    }
    const bool has_person = session->players.seats[QD_FIRST].kind == QD_SEAT_HUMAN ||
                            session->players.seats[QD_SECOND].kind == QD_SEAT_HUMAN;
    if (options.resume)
        session->autosave = qd_autosave_new("terminal");
    session->record = options.resume         ? resume_game(session, game)
                      : options.load != NULL ? load_game(session, game)
                                             : new_game(session, game);
    if (session->record == NULL ||
        ((options.resume || options.load != NULL) && !qd_game_options_suit(session->record)))
        return false;
    if (session->autosave == NULL && has_person && qd_is_interactive())
        session->autosave = qd_autosave_new("terminal");
    session->is_autosaved = options.resume;
    memcpy(session->record->seats, session->players.seats, sizeof session->record->seats);
    session->record->own_dice |= options.own_dice;
    return options.save.path == NULL || start_saving(session);
}

static QdExit
run_play(char **arguments)
{
    if (!qd_settle_save_options(&options.save))
        return QD_EXIT_TROUBLE;
    const QdGame *game = qd_parse_game(arguments[0]);
    g_autoptr(GPtrArray) slots = g_ptr_array_new_with_free_func((GDestroyNotify)qd_slot_free);
    QdSession session = {.slots = slots, .save_slot = -1, .seated = QD_NOBODY};
    qd_screen_set_up(options.ascii);
    if (game != NULL && qd_parse_players(game, &options.players, &session.players) &&
        open_session(&session, game)) {
        if (qd_record_count_people(session.record) > 0)
            qd_print_line(_("%s. Type a move, such as %s, or “help”."), _(game->title),
                          game->example);
        qd_session_run(&session);
        if (qd_common_options()->json) {
            JsonBuilder *json = qd_json_begin();
            const QdRecord *record = session.record;
            qd_json_record(json, record,
                           qd_record_write_position(record, qd_record_current(record),
                                                    qd_record_needs_curtain(record)
                                                        ? QD_NOBODY
                                                        : qd_record_viewer(record))
                               .text);
            qd_json_print(json);
        }
    } else {
        session.status = QD_EXIT_TROUBLE;
    }
    qd_players_clear(&session.players);
    g_clear_pointer(&session.autosave, qd_autosave_free);
    qd_record_free(session.record);
    g_free(session.pending);
    return session.status;
}

const QdCommand qd_play_command = {
    .name = "play",
    .parameters = N_("GAME"),
    .summary = N_("Play chess, checkers, backgammon, stratego or fox"),
    .details = N_(
        "A PLAYER is human, random, easy, medium, hard or, for chess, uci:COMMAND.\nBoth are human unless you say otherwise.\n\nExamples:\n  quadrille-cli play checkers\n  quadrille-cli play chess --second easy --save game.pgn\n"),
    .run = run_play,
    .options =
        (const GOptionEntry[]){
            QD_PLAYER_ENTRIES(options.players),
            {"load", 0, 0, G_OPTION_ARG_FILENAME, &options.load,
             N_("Go on with the game in this file"), N_("FILE")},
            {"game", 0, 0, G_OPTION_ARG_FILENAME, &options.number,
             N_("Which of the file’s games; by default, the last"), "N"},
            {"save", 0, 0, G_OPTION_ARG_FILENAME, &options.save.path,
             N_("Rewrite this file after every move"), N_("FILE")},
            QD_APPEND_ENTRY(options.save),
            {"resume", 0, 0, G_OPTION_ARG_NONE, &options.resume,
             N_("Go on with the game last played at a terminal"), NULL},
            {"own-dice", 0, 0, G_OPTION_ARG_NONE, &options.own_dice,
             N_("Enter what real dice show"), NULL},
            {"ascii", 0, 0, G_OPTION_ARG_NONE, &options.ascii, N_("Write nothing but ASCII"), NULL},
            G_OPTION_ENTRY_NULL,
        },
    .plays_games = true,
    .fewest_arguments = 1,
    .most_arguments = 1,
};
