/* Outside engines: the real Stockfish, and a script that misbehaves in every way. */
#include "host/engine.h"

#include "position.h"

#include <signal.h>

static char *
unruly(const char *fault, const char *log)
{
    return g_strdup_printf("'%s/games/unruly-engine' %s '%s'", g_getenv("DATA"), fault, log);
}

static QdEngine *
start(const char *command, const char *const *options, QdError *error)
{
    return qd_engine_start(command, &(QdEngineSettings){.options = options}, NULL, error);
}

static QdRecord *
record_after(const char *fen, const char *moves)
{
    const QdChessState start = position_after(fen, NULL);
    QdRecord *record = qd_record_new(&qd_chess, &(QdSettings){{0}}, &start, NULL);
    for (QdSpan rest = qd_span(moves); !qd_span_is_empty(rest);)
        g_assert_true(qd_record_play_recorded(record, qd_take_token(&rest), NULL));
    return record;
}

/* The engine's move, or else its error. */
static char *
answer_of(QdEngine *engine, const char *fen, const char *moves)
{
    QdRecord *record = record_after(fen, moves);
    QdMove move;
    QdError error;
    char *answer = qd_engine_choose(engine, record, 50, NULL, &move, &error)
                       ? g_strdup(qd_chess.write_move(qd_record_state(record), &move).text)
                       : g_strdup(error.message);
    qd_record_free(record);
    return answer;
}

static void
assert_answer(QdEngine *engine, const char *fen, const char *moves, const char *expected)
{
    g_autofree char *answer = answer_of(engine, fen, moves);
    assert_contains(answer, expected);
}

/* A process that nobody has reaped yet has no command line. */
static bool
is_running(int process)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/cmdline", process);
    g_autofree char *command = NULL;
    return g_file_get_contents(path, &command, NULL, NULL) && command[0] != '\0';
}

static void
assert_all_end(const char *log, int n_processes)
{
    g_autofree char *text = content_of(log);
    for (QdSpan rest = qd_span(text); !qd_span_is_empty(rest);) {
        QdSpan line = qd_take_line(&rest);
        int process = 0;
        if (!qd_take(&line, "process ") || !qd_take_count(&line, &process))
            continue;
        for (int tries = 0; tries < 2000 && is_running(process); tries++)
            g_usleep(10000);
        g_assert_false(is_running(process));
        n_processes--;
    }
    g_assert_cmpint(n_processes, ==, 0);
}

static gpointer
start_stockfish(gpointer options)
{
    return start("stockfish", options, NULL);
}

/* The window starts an engine on a thread that then ends. */
static void
test_stockfish(void)
{
    const char *options[] = {"hash=1", "Skill Level = 20", NULL};
    g_autoptr(QdEngine) engine = g_thread_join(g_thread_new("starter", start_stockfish, options));
    g_assert_nonnull(engine);
    assert_answer(engine, START, "f3 e5 g4", "Qh4#");
    assert_answer(engine, "6nb/5Ppk/6pp/8/8/8/8/K7 w", "", "f8=N#");

    g_auto(GStrv) installed = qd_engine_find_installed();
    g_assert_true(installed[0] != NULL && g_str_has_suffix(installed[0], "/stockfish"));
}

static void
test_name_is_made_harmless(void)
{
    QdError error;
    g_autofree char *command = unruly("none", "/dev/null");
    g_assert_null(start(command, (const char *[]){"Nonsense=1", NULL}, &error));
    assert_contains(error.message, "Unruly \\x1b[31m1.0");
}

static void
test_protocol(void)
{
    g_autofree char *log = scratch_file("protocol.log", "");
    g_autofree char *command = unruly("none", log);
    const char *options[] = {"Skill Level=-2", "Clear Hash=", "Book File=", "Ponder=TRUE", NULL};
    const char *own_options[] = {"Style=very risky", NULL};
    QdEngine *engine =
        qd_engine_start(command, &(QdEngineSettings){options, own_options, 0}, NULL, NULL);
    assert_answer(engine, START, "", "e4");
    assert_answer(engine, START, "Nf3 a6", "e4");
    assert_answer(engine, "4k2r/8/8/8/8/8/4P3/4K3 b k", "O-O", "e4");
    assert_answer(engine, START, "Nf3 -- Nc3 a6", "e4");
    qd_engine_free(engine);

    g_autofree char *heard = content_of(log);
    assert_contains(heard,
                    "uci\nsetoption name Skill Level value -2\nsetoption name Clear Hash\n"
                    "setoption name Book File value <empty>\nsetoption name Ponder value true\n"
                    "setoption name Style value Very Risky\nisready\n"
                    "ucinewgame\nisready\nposition startpos\ngo movetime 50\n"
                    "isready\nposition startpos moves g1f3 a7a6\ngo movetime 50\n"
                    "ucinewgame\nisready\n"
                    "position fen 4k2r/8/8/8/8/8/4P3/4K3 b k - 0 1 moves e8g8\ngo movetime 50\n"
                    "ucinewgame\nisready\nposition fen "
                    "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 2 2 moves b1c3 a7a6\n");
}

typedef struct {
    const char *why;
    const char *fault;
    const char *option;
    const char *moves; /* NULL where it must not even start */
    const char *expected;
} Fault;

#define REPEATED "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"

static const Fault faults[] = {
    {"it closes its input, which must raise no SIGPIPE", "deaf", NULL, NULL,
     "stopped unexpectedly"},
    {"it dies", "dies", NULL, "", "stopped unexpectedly"},
    {"it hangs", "hangs", NULL, "", "does not answer"},
    {"it moves only when told to stop", "late", NULL, "", "d4"},
    {"an illegal move", "illegal", NULL, "", "illegal move “e2e5”: a pawn moves"},
    {"no move", "resigns", NULL, "", "illegal move “(none)”"},
    {"a line without end", "endless", NULL, "", "line without end"},
    {"a draw is claimed for it", "none", NULL, REPEATED, "draw"},
    {"unless it is ahead, whatever lines follow its score", "ahead", NULL, REPEATED, "e4"},
    {"or is ahead in its best line alone", "many-lines", NULL, REPEATED, "e4"},
    {"a lead in another line does not count", "behind-in-all", NULL, REPEATED, "draw"},
    {"a choice that it does not offer", "none", "Style=Risky", NULL, "one of: Solid, Very Risky"},
    {"no choice", "none", "Style=", NULL, "one of: Solid"},
    {"an unknown option", "none", "Skill=1", NULL, "has no option “Skill”"},
    {"a number out of range", "none", "Skill Level=21", NULL, "from -2 to 20"},
    {"a switch that is neither on nor off", "none", "Ponder=yes", NULL, "true, false"},
    {"an option of two lines", "none", "Ponder=true\nquit", NULL, "NAME=VALUE"},
};

static void
test_fault(gconstpointer data)
{
    const Fault *row = data;
    g_autofree char *log = scratch_file("fault.log", "");
    g_autofree char *command = unruly(row->fault, log);
    QdError error;
    QdEngine *engine = start(command, (const char *[]){row->option, NULL}, &error);
    g_assert_cmpint(engine != NULL, ==, row->moves != NULL);
    if (engine != NULL)
        assert_answer(engine, START, row->moves, row->expected);
    else
        assert_contains(error.message, row->expected);
    qd_engine_free(engine);
    assert_all_end(log, 1);
}

static void
test_endless_greeting(void)
{
    g_autofree char *log = scratch_file("greeting.log", "");
    g_autofree char *command = unruly("babbles", log);
    QdError error;
    g_assert_null(qd_engine_start(command, &(QdEngineSettings){.start_time = 1000}, NULL, &error));
    assert_contains(error.message, "does not answer as a UCI engine");
    assert_all_end(log, 1);
}

static void
test_bad_commands(void)
{
    static const char *const refused[][2] = {
        {"", "is not a command"},
        {"'open", "is not a command"},
        {"no-such-engine", "“no-such-engine” is missing"},
        {"stockfish;", "“stockfish;” is missing"}, /* a shell would have run it */
        {"true", "stopped unexpectedly"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
        QdError error;
        g_assert_null(start(refused[i][0], NULL, &error));
        assert_contains(error.message, refused[i][1]);
    }
}

static void
test_cancelling(void)
{
    g_autofree char *command = unruly("mute", "/dev/null");
    QdError error;
    g_assert_null(qd_engine_start(command, &(QdEngineSettings){0}, &cancelling, &error));
    g_assert_cmpint(error.code, ==, QD_ERROR_CANCELLED);
}

/* The engine ignores signals and the end of its input, and has a child of its own. */
static void
test_never_outlives_us(void)
{
    if (g_test_subprocess()) {
        g_autofree char *command = unruly("clings", g_getenv("ENGINE_LOG"));
        g_autoptr(QdEngine) engine = start(command, NULL, NULL);
        raise(SIGKILL);
    }
    g_autofree char *log = scratch_file("killed.log", "");
    g_setenv("ENGINE_LOG", log, TRUE);
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
    g_test_trap_assert_failed();
    assert_all_end(log, 2);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/engine/never-outlives-us", test_never_outlives_us);
    g_test_add_func("/engine/stockfish", test_stockfish);
    g_test_add_func("/engine/protocol", test_protocol);
    g_test_add_func("/engine/name-is-made-harmless", test_name_is_made_harmless);
    ADD_ROWS("/engine/fault", faults, test_fault);
    g_test_add_func("/engine/endless-greeting", test_endless_greeting);
    g_test_add_func("/engine/bad-commands", test_bad_commands);
    g_test_add_func("/engine/cancelling", test_cancelling);
    return g_test_run();
}
