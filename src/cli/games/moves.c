/* quadrille-cli moves: the legal moves, and where each leads. */
#include "cli/games/options.h"
#include "cli/json.h"
#include "cli/output.h"
#include "games/describe.h"

static char *dice;

static QdExit
run_moves(char **arguments)
{
    g_autoptr(QdRecord) record = qd_start_question(arguments[0], dice, true);
    if (record == NULL)
        return QD_EXIT_TROUBLE;
    const QdGame *game = record->game;
    const void *state = qd_record_state(record);
    QdMoveList plays = {0};
    const QdDue due = qd_record_due(record);

    /* A pass is listed where the game has a word for it. */
    if (due == QD_DUE_PERSON ||
        (due == QD_DUE_PASS && game->write_move(state, &(QdMove){0}).text[0] != '\0'))
        game->list_plays(state, &plays);

    if (!qd_common_options()->json) {
        for (int i = 0; i < plays.count; i++)
            puts(game->write_move(state, &plays.moves[i]).text);
        if (plays.count == 0)
            puts(qd_record_is_over(record) ? qd_record_describe_status(record).text
                                           : _("The roll cannot be played."));
        return QD_EXIT_YES;
    }

    QdJson *json = qd_json_begin();
    qd_json_string(json, "position", game->write_position(state).text);
    qd_json_open_array(json, "moves");
    for (int i = 0; i < plays.count; i++) {
        qd_json_open_object(json, NULL);
        qd_json_move(json, game, state, &plays.moves[i]);
        qd_json_close_object(json);
    }
    qd_json_close_array(json);
    qd_json_string(json, "result", qd_result_name(qd_record_outcome(record).result));
    qd_json_print(json);
    return QD_EXIT_YES;
}

const QdCommand qd_moves_command = {
    .name = "moves",
    .parameters = N_("GAME"),
    .summary = N_("List the legal moves in a position"),
    .details = N_(
        "Examples:\n  quadrille-cli moves chess --after \"e4 e5\"\n  quadrille-cli moves backgammon --dice 65\n"),
    .run = run_moves,
    .options = (const GOptionEntry[]){QD_DICE_ENTRY(dice), G_OPTION_ENTRY_NULL},
    .plays_games = true,
    .prefers_json = true,
    .fewest_arguments = 1,
    .most_arguments = 1,
};
