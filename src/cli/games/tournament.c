/* quadrille-cli tournament: every pair of players meets, and all are ranked. */
#include "cli/games/bots.h"
#include "cli/games/ranking.h"
#include "cli/games/saving.h"
#include "cli/input.h"
#include "cli/output.h"
#include "host/arena/bot-command.h"
#include "host/arena/results-file.h"
#include "host/files.h"

enum {
    USUAL_GAMES = 2,
    MOST_JOBS = 1024
};

static struct {
    QdPlayerOptions players;
    char *games;
    char *jobs;
    char *part;
    char *opening;
    QdSaveOptions save;
    gboolean restart;
    gboolean as_table;
} options;

typedef struct {
    QdResults *results;
    int n_games; /* of this part */
    int finished;
    gint64 next_save;
    bool cannot_save;
} Run;

static bool
save(Run *run, QdError *error)
{
    /* The file is written whole, so a long one is written less often. */
    enum {
        PAUSE_PER_SAVE = 20
    };
    const gint64 start = g_get_monotonic_time();
    g_autofree char *copy = NULL;
    run->cannot_save = !qd_results_save(run->results, &copy, error);
    qd_report_copy(options.save.path, copy);
    const gint64 now = g_get_monotonic_time();
    run->next_save = now + PAUSE_PER_SAVE * (now - start);
    return !run->cannot_save;
}

static bool
on_finished(int number, const QdRecord *record, const char *last_words, void *data, QdError *error)
{
    Run *run = data;
    g_autofree char *where =
        g_strdup_printf(_("round %s, %s against %s"), qd_record_tag(record, "Round"),
                        qd_record_tag(record, qd_name_tag(QD_FIRST)),
                        qd_record_tag(record, qd_name_tag(QD_SECOND)));
    qd_report_forfeit(record, where, last_words);
    run->finished++;
    return qd_results_add(run->results, number, record, error);
}

static bool
on_waiting(void *data, QdError *error)
{
    Run *run = data;
    const QdPhrase count =
        qd_phrase(_("Game %d of %d…"), MIN(run->finished + 1, run->n_games), run->n_games);
    return (g_get_monotonic_time() < run->next_save || save(run, error)) &&
           (qd_show_progress(count.text, (double)run->finished / run->n_games) ||
            qd_fail_cancelled(error));
}

static void
print_opening_notes(const Run *run, const QdGame *game)
{
    const char *path = options.save.path;
    if (path == NULL)
        return;
    g_autofree char *name = qd_host_harmless(path);
    const QdRecordFormat *asked = qd_record_format_for(game, path);
    g_autofree char *ending = g_strconcat(".", asked->ending, NULL);
    if (qd_results_format(run->results) != asked && g_str_has_suffix(path, ending))
        qd_print_aside(
            _("%s: note: a %s file cannot say who played in which tournament, so this one is in Quadrille’s own format\n"),
            name, ending);
    if (run->finished > 0)
        qd_print_aside(
            _("%s: note: %d of the %d games are already there; --restart would play them again\n"),
            name, run->finished, run->n_games);
}

/* A file is saved before the first game, to fail early. A stream gets the games at the end. */
static QdExit
play_games(const QdTournament *tournament, QdResults *results, QdGameNumbers part, int n_jobs)
{
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(int));
    for (int number = part.first; number < part.end; number++) {
        if (!qd_results_have(results, number))
            g_array_append_val(numbers, number);
    }
    const bool saves_often = options.save.path != NULL && !qd_host_is_stream(options.save.path);
    Run run = {results, part.end - part.first, .next_save = G_MAXINT64};
    run.finished = run.n_games - (int)numbers->len;
    print_opening_notes(&run, qd_tournament_schedule(tournament)->start->game);

    QdError error;
    qd_catch_interrupt();
    const bool played =
        (!saves_often || save(&run, &error)) &&
        qd_tournament_play(tournament, numbers, n_jobs,
                           &(QdTournamentWatcher){on_finished, on_waiting, &run}, &error);
    if (run.cannot_save || !save(&run, &error))
        return qd_report_unreadable(options.save.path, &error);
    if (!played && saves_often && run.finished > 0)
        qd_complain(_("%d of the %d games are saved; the same command plays the rest"),
                    run.finished, run.n_games);
    qd_honour_interrupt();
    if (!played)
        qd_explain_slow_start(&error);
    return played ? qd_print_standings(qd_results_standings(results), options.as_table)
                  : qd_report_error(&error);
}

static QdExit
hold_tournament(const QdTournamentRules *rules)
{
    int n_jobs = (int)g_get_num_processors();
    int part = 1;
    int n_parts = 1;
    if ((options.jobs != NULL && !qd_parse_whole("--jobs", options.jobs, 1, MOST_JOBS, &n_jobs)) ||
        (options.part != NULL && !qd_parse_part(options.part, &part, &n_parts)))
        return QD_EXIT_TROUBLE;

    QdError error;
    QdGameNumbers games;
    g_autoptr(QdTournament) tournament = qd_tournament_new(rules, &error);
    if (tournament == NULL || !qd_schedule_part(&rules->schedule, part, n_parts, &games, &error))
        return qd_report_error(&error);
    g_autoptr(QdResults) results =
        qd_results_open(tournament, options.save.path, !options.restart, &error);
    if (results == NULL)
        return options.save.path != NULL ? qd_report_unreadable(options.save.path, &error)
                                         : qd_report_error(&error);
    return play_games(tournament, results, games, n_jobs);
}

/* Parts must agree on the seed, and a run that is resumed must keep it. */
static uint64_t
choose_seed(void)
{
    uint64_t seed = qd_common_options()->seed;
    if (qd_common_options()->has_seed)
        return seed;
    if (options.part != NULL)
        return 0;
    if (options.save.path != NULL && !options.restart)
        qd_results_find_seed(options.save.path, &seed);
    return seed;
}

/* A player that is entered twice is “easy” and “easy #2”. */
static bool
enter_players(const QdGame *game, char **words, GArray *seats, GPtrArray *names)
{
    for (; *words != NULL; words++) {
        QdError error;
        QdSeat seat;
        if (!qd_seat_parse(game, qd_span(*words), &seat, &error)) {
            qd_report_error(&error);
            return false;
        }
        if (!qd_admit_bot(&seat, options.players.no_sandbox))
            return false;
        g_autofree char *plain = qd_host_harmless(*words);
        char *name = g_strdup(plain);
        for (int i = 2; g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL); i++) {
            g_free(name);
            name = g_strdup_printf("%s #%d", plain, i);
        }
        g_array_append_val(seats, seat);
        g_ptr_array_add(names, name);
    }
    return true;
}

static QdExit
run_tournament(char **arguments)
{
    const QdGame *game = qd_settle_save_options(&options.save) ? qd_parse_game(arguments[0]) : NULL;
    g_autoptr(GArray) seats = g_array_new(FALSE, FALSE, sizeof(QdSeat));
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_auto(QdPlayers) players = {0};
    int n_rounds = USUAL_GAMES;
    int opening = QD_USUAL_OPENING;
    if (game == NULL || !enter_players(game, arguments + 1, seats, names) ||
        !qd_parse_players(game, &options.players, &players) ||
        (options.games != NULL &&
         !qd_parse_whole("--games", options.games, 1, QD_MAX_RECORD_GAMES, &n_rounds)) ||
        (options.opening != NULL &&
         !qd_parse_whole("--opening", options.opening, 0, QD_MAX_OPENING, &opening)))
        return QD_EXIT_TROUBLE;
    g_autoptr(QdRecord) start = qd_start_game(game, false, choose_seed());
    if (start == NULL)
        return QD_EXIT_TROUBLE;
    qd_players_hide(&players, options.save.path);
    for (guint i = 0; i < seats->len; i++)
        qd_bot_list_files(&g_array_index(seats, QdSeat, i), players.hidden);
    return hold_tournament(&(QdTournamentRules){
        .schedule = {start, (const QdSeat *)(void *)seats->data, (const char *const *)names->pdata,
                     (int)seats->len, n_rounds, opening},
        .milliseconds = players.milliseconds,
        .engine_settings = players.computers[QD_FIRST].engine_settings,
        .bot_settings = players.computers[QD_FIRST].bot_settings,
    });
}

const QdCommand qd_tournament_command = {
    .name = "tournament",
    .parameters = N_("GAME PLAYER…"),
    .summary = N_("Let every pair of computer players meet, and rank them"),
    .details = N_(
        "Each opening is played twice, with the sides changed. With --save, the same command resumes a run that was interrupted.\n\nExamples:\n  quadrille-cli tournament four random easy medium --games 20\n  quadrille-cli tournament four bot:mine.py easy --games 100\n  quadrille-cli tournament chess easy medium --games 100 --part 3/8 --save parts/3.pgn\n"),
    .run = run_tournament,
    .options =
        (const GOptionEntry[]){
            {"games", 0, 0, G_OPTION_ARG_FILENAME, &options.games,
             N_("How many games each pair plays, 2 by default"), "N"},
            {"save", 0, 0, G_OPTION_ARG_FILENAME, &options.save.path,
             N_("Keep the games in this file, and play only those that it lacks"), N_("FILE")},
            {"restart", 0, 0, G_OPTION_ARG_NONE, &options.restart,
             N_("Play even the games that are already saved"), NULL},
            {"jobs", 0, 0, G_OPTION_ARG_FILENAME, &options.jobs,
             N_("How many games to play at once; by default, one for each core"), "J"},
            {"part", 0, 0, G_OPTION_ARG_FILENAME, &options.part, N_("Play only part K of M"),
             "K/M"},
            {"opening", 0, 0, G_OPTION_ARG_FILENAME, &options.opening,
             N_("How many moves are made at random, before the players take over"), "N"},
            QD_TABLE_ENTRY(options.as_table),
            QD_COMPUTER_ENTRIES(options.players),
            G_OPTION_ENTRY_NULL,
        },
    .plays_games = true,
    .prefers_json = true,
    .fewest_arguments = 3,
    .most_arguments = G_MAXINT,
};
