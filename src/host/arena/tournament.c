/* Each worker takes the next game, plays it with players of its own, and posts it back. */
#include "host/arena/tournament.h"

#include "base/random.h"
#include "games/session.h"
#include "host/arena/bot-command.h"
#include "host/games.h"
#include "host/stop-flag.h"

struct QdTournament {
    QdTournamentRules rules;
    uint64_t digest;          /* of what all its games share */
    uint64_t *player_digests; /* of what makes each player play as it does */
};

static uint64_t
digest_rules(const QdTournamentRules *rules)
{
    const QdRecord *start = rules->schedule.start;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%s\n%s\n%" G_GUINT64_FORMAT " %d %d", start->game->name,
                    qd_game_write_start(start->game, qd_record_state(start)).text, start->seed,
                    rules->schedule.opening, rules->milliseconds);
    for (int i = 0; i < QD_MAX_SETTINGS; i++)
        g_string_append_printf(text, " %d", start->settings.values[i]);
    return qd_stamp_digest(qd_span(text->str));
}

static uint64_t
digest_player(const QdTournamentRules *rules, int player)
{
    g_autoptr(GString) text = g_string_new(rules->schedule.names[player]);
    const QdSeat *seat = &rules->schedule.seats[player];
    const char *const *option =
        seat->kind == QD_SEAT_ENGINE ? rules->engine_settings.options : NULL;
    if (seat->kind == QD_SEAT_BOT)
        g_string_append_printf(text, "\n%" G_GUINT64_FORMAT, qd_bot_digest(seat->command));
    for (; option != NULL && *option != NULL; option++)
        g_string_append_printf(text, "\n%s", *option);
    return qd_stamp_digest(qd_span(text->str));
}

QdTournament *
qd_tournament_new(const QdTournamentRules *rules, QdError *error)
{
    if (!qd_schedule_check(&rules->schedule, error))
        return NULL;
    QdTournament *tournament = g_new(QdTournament, 1);
    *tournament = (QdTournament){*rules, digest_rules(rules),
                                 g_new(uint64_t, (gsize)rules->schedule.n_players)};
    for (int i = 0; i < rules->schedule.n_players; i++)
        tournament->player_digests[i] = digest_player(rules, i);
    return tournament;
}

void
qd_tournament_free(QdTournament *tournament)
{
    g_free(tournament->player_digests);
    g_free(tournament);
}

const QdSchedule *
qd_tournament_schedule(const QdTournament *tournament)
{
    return &tournament->rules.schedule;
}

QdStamp
qd_tournament_stamp(const QdTournament *tournament, int number)
{
    const QdSchedule *schedule = &tournament->rules.schedule;
    const QdPairing pairing = qd_schedule_pairing(schedule, number);
    uint64_t key = qd_mix(tournament->digest + (uint64_t)(pairing.round / 2));
    for (int side = QD_FIRST; side <= QD_SECOND; side++)
        key = qd_mix(key + tournament->player_digests[pairing.players[side]]);
    return (QdStamp){schedule->start->seed, qd_schedule_count_games(schedule), key};
}

static bool
set_tag(QdRecord *record, const char *name, const char *value, QdError *error)
{
    return qd_record_set_tag(record, qd_span(name), qd_span(value), error);
}

QdRecord *
qd_tournament_start_game(const QdTournament *tournament, int number, QdError *error)
{
    const QdSchedule *schedule = &tournament->rules.schedule;
    const QdPairing pairing = qd_schedule_pairing(schedule, number);
    g_autoptr(QdRecord) record = qd_schedule_start_game(schedule, number, error);
    const bool ok =
        record != NULL && set_tag(record, "Event", "Quadrille tournament", error) &&
        qd_host_label_record(record, error) &&
        set_tag(record, qd_name_tag(QD_FIRST), schedule->names[pairing.players[QD_FIRST]], error) &&
        set_tag(record, qd_name_tag(QD_SECOND), schedule->names[pairing.players[QD_SECOND]],
                error) &&
        set_tag(record, "Round", qd_phrase("%d", pairing.round + 1).text, error) &&
        qd_stamp_write(record, qd_tournament_stamp(tournament, number), error);
    return ok ? g_steal_pointer(&record) : NULL;
}

/* The workers */

typedef struct {
    const QdTournament *tournament;
    const GArray *numbers;
    gint next;
    QdStopFlag stop;
    GAsyncQueue *reports;
} Work;

typedef struct {
    int number;
    QdSession *session; /* NULL where the game could not be played */
    char *last_words;
    QdError error;
} Report;

static void
play_game(Work *work, Report *report)
{
    const QdTournamentRules *rules = &work->tournament->rules;
    const QdComputer model = {.engine_settings = rules->engine_settings,
                              .bot_settings = rules->bot_settings,
                              .engine_can_forfeit = true};
    QdComputer computers[2] = {model, model};
    const QdProgress progress = qd_stop_flag_progress(&work->stop);
    QdError *error = &report->error;
    report->session = qd_session_new(
        qd_tournament_start_game(work->tournament, report->number, error), qd_now, error);
    if (report->session != NULL &&
        !qd_computers_play_out(computers, report->session, rules->milliseconds, &progress, error))
        g_clear_pointer(&report->session, qd_session_free);
    for (int side = QD_FIRST; side <= QD_SECOND; side++) {
        if (computers[side].is_at_fault)
            report->last_words = g_steal_pointer(&computers[side].remarks);
        qd_computer_clear(&computers[side]);
    }
}

static gpointer
run_worker(gpointer data)
{
    Work *work = data;
    for (guint i = 0; !qd_stop_flag_is_raised(&work->stop) &&
                      (i = (guint)g_atomic_int_add(&work->next, 1)) < work->numbers->len;) {
        Report *report = g_new0(Report, 1);
        report->number = g_array_index(work->numbers, int, i);
        play_game(work, report);
        g_async_queue_push(work->reports, report);
    }
    return NULL;
}

/* Takes `report`. */
static bool
pass_on(Report *report, const QdTournamentWatcher *watcher, QdError *error)
{
    const bool ok = report->session != NULL &&
                    watcher->finished(report->number, qd_session_record(report->session),
                                      report->last_words, watcher->data, &report->error);
    if (!ok && error != NULL)
        *error = report->error;
    qd_session_free(report->session);
    g_free(report->last_words);
    g_free(report);
    return ok;
}

static bool
watch(Work *work, const QdTournamentWatcher *watcher, QdError *error)
{
    for (guint left = work->numbers->len; left > 0;) {
        Report *report = g_async_queue_timeout_pop(work->reports, G_USEC_PER_SEC / 10);
        left -= report != NULL;
        if ((report != NULL && !pass_on(report, watcher, error)) ||
            !watcher->waiting(watcher->data, error))
            return false;
    }
    return true;
}

bool
qd_tournament_play(const QdTournament *tournament, const GArray *numbers, int n_jobs,
                   const QdTournamentWatcher *watcher, QdError *error)
{
    g_autoptr(GAsyncQueue) reports = g_async_queue_new();
    g_autoptr(GPtrArray) workers = g_ptr_array_new();
    g_autoptr(GError) cause = NULL;
    Work work = {tournament, numbers, .reports = reports};
    while (workers->len < MIN((guint)n_jobs, numbers->len) && cause == NULL) {
        GThread *worker = g_thread_try_new("tournament", run_worker, &work, &cause);
        if (worker != NULL)
            g_ptr_array_add(workers, worker);
    }

    /* Fewer workers than were asked for play the same games. */
    const bool ok = workers->len == 0 && cause != NULL
                        ? qd_fail(error, QD_ERROR_MEMORY, "%s", cause->message)
                        : watch(&work, watcher, error);
    qd_stop_flag_raise(&work.stop);
    for (guint i = 0; i < workers->len; i++)
        g_thread_join(workers->pdata[i]);
    for (Report *report = NULL; (report = g_async_queue_try_pop(reports)) != NULL;)
        pass_on(report, watcher, NULL);
    return ok;
}
