/* quadrille-cli perft: how many sequences of moves there are. */
#include "cli/games/options.h"
#include "cli/output.h"

enum {
    DEEPEST = 64
};

static QdExit
run_perft(char **arguments)
{
    int depth = 0;
    if (!qd_parse_whole("DEPTH", arguments[1], 0, DEEPEST, &depth))
        return QD_EXIT_TROUBLE;
    g_autoptr(QdRecord) record = qd_start_question(arguments[0], NULL, false);
    if (record == NULL)
        return QD_EXIT_TROUBLE;

    QdError error;
    uint64_t count = 0;
    qd_catch_interrupt();
    const bool counted = qd_perft(record->game, qd_record_state(record), depth, &count,
                                  qd_terminal_progress(), &error);
    qd_honour_interrupt();
    return counted ? qd_print_count(count) : qd_report_error(&error);
}

const QdCommand qd_perft_command = {
    .name = "perft",
    .parameters = N_("GAME DEPTH"),
    .summary = N_("Count the sequences of moves of a length"),
    .details = N_(
        "As in published counts, an automatic draw ends no sequence.\n\nExample:\n  quadrille-cli perft chess 5\n"),
    .run = run_perft,
    .options = (const GOptionEntry[]){G_OPTION_ENTRY_NULL},
    .plays_games = true,
    .fewest_arguments = 2,
    .most_arguments = 2,
};
