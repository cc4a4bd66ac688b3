/* quadrille-cli best: the computer's move. */
#include "cli/games/options.h"
#include "cli/json.h"
#include "cli/output.h"
#include "games/review/analyse.h"

static QdPlayerOptions options;
static char *dice;

/* To roll changes nothing until the dice have fallen. */
static void
print_move(const QdRecord *record, const QdMove *move)
{
    const QdGame *game = record->game;
    const void *state = qd_record_state(record);
    const QdPhrase text = qd_write_line_move(game, state, move);
    if (!qd_common_options()->json) {
        puts(text.text[0] == '\0' ? _("The roll cannot be played.") : text.text);
        return;
    }
    QdJson *json = qd_json_begin();
    if (qd_asks_for_dice(move)) {
        qd_json_string(json, "move", text.text);
        qd_json_string(json, "position", game->write_position(state).text);
    } else {
        qd_json_move(json, game, state, move);
    }
    qd_json_print(json);
}

static QdExit
run_best(char **arguments)
{
    g_autoptr(QdRecord) record = qd_start_decision(arguments[0], dice);
    g_auto(QdPlayers) players = {.seats = {{.kind = QD_SEAT_HARD}},
                                 .computers = {{.must_play = true}, {.must_play = true}}};
    if (record == NULL || !qd_parse_players(record->game, &options, &players))
        return QD_EXIT_TROUBLE;
    record->seats[QD_FIRST] = record->seats[QD_SECOND] = players.seats[QD_FIRST];

    QdError error;
    QdMove move = {0};
    bool ok = false;
    if (qd_record_count_people(record) > 0)
        qd_fail(&error, QD_ERROR_INVALID, _("--level: a person is not a level"));
    else if (qd_record_is_over(record))
        qd_fail_game_over(&error, QD_ERROR_IMPOSSIBLE, qd_record_outcome(record));
    else
        ok = qd_players_choose(&players, record, players.milliseconds, NULL, &move, &error);
    if (!ok)
        return qd_report_error(&error);

    print_move(record, &move);
    return QD_EXIT_YES;
}

const QdCommand qd_best_command = {
    .name = "best",
    .parameters = N_("GAME"),
    .summary = N_("Ask the computer for its move"),
    .details = N_(
        "In backgammon without --dice it answers the cube question. The exit status is 1 where the game is over.\n\nExample:\n  quadrille-cli best checkers --after 11-15 --level medium\n"),
    .run = run_best,
    .options =
        (const GOptionEntry[]){
            {"level", 0, 0, G_OPTION_ARG_FILENAME, &options.players[QD_FIRST],
             N_("Which player to ask, hard by default"), N_("PLAYER")},
            QD_DICE_ENTRY(dice),
            QD_COMPUTER_ENTRIES(options),
            G_OPTION_ENTRY_NULL,
        },
    .plays_games = true,
    .prefers_json = true,
    .fewest_arguments = 1,
    .most_arguments = 1,
};
