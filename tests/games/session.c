/* The session, without a front end: each row is a game, what is done to it, and what must follow.
 */
#include "games/session.h"
#include "games/script.h"
#include "support.h"

/* A script's steps are divided by commas:
 *
 *   MOVE, or !MOVE/REASON where it must be refused
 *   undo, redo, resign, forfeit, draw, accept, decline, pause, resume, go on, next game
 *   computer      the computer's move
 *   set up        the proposed set-up
 *   store         the draft as it begins
 *   +MS           time passes unnoticed; "tick" notices it
 *   ?FACT         must be in the session's description, which describe() gives */
typedef struct {
    const char *why;
    const char *game; /* with its options, such as "length=3" or "second=easy" */
    const char *position;
    const char *script;
} Row;

#define MATE_DRAWN "7k/8/8/8/8/8/q7/R6K w - - 100 80"
#define CLOSED_BOARD "XGID=-N-----------------bbbbbbA:0:0:1:00:0:0:0:0:10"

static const Row rows[] = {
    {"people take turns", "chess", NULL,
     "?wants person, ?first to act, ?untouched, e4, ?changed by a move, ?second to act, ?is touched"},
    {"a change is taken once", "chess", NULL, "e4, ?changed by a move, ?unchanged"},
    {"an illegal move changes nothing", "chess", NULL, "!e5/pawn, ?unchanged, ?ply 0"},
    {"the computer is wanted in its turn", "fox second=easy", NULL,
     "e1-d2, ?wants computer, ?not your turn, computer, ?wants person"},
    {"the computer's move alone leaves the autosave to its game", "chess first=easy", NULL,
     "computer, ?changed by a move, ?untouched"},
    {"mate ends the game", "chess", NULL,
     "f3, e5, g4, Qh4, ?wants nothing, ?Black wins, ?the game is over, !a3/already over"},
    {"undo goes back to a person's choice", "chess second=easy", NULL,
     "e4, computer, undo, ?ply 0, ?changed otherwise, redo, ?ply 2"},
    {"nothing to undo", "chess", NULL, "undo, redo, ?unchanged, ?untouched"},
    {"the one person resigns, whoever is due", "chess second=easy", NULL,
     "e4, resign, ?Black wins: by resignation, undo, ?wants computer"},
    {"a forfeit that was undone leaves no trace", "chess second=easy", NULL,
     "e4, forfeit, ?by forfeit, undo, ?ply 0, d4, resign, ?by resignation, undo, ?ply 1"},

    {"a draw is offered to the other person", "chess", NULL,
     "draw, ?wants person on draw, ?unchanged, accept, ?draw: by agreement"},
    {"a declined draw leaves the turn", "chess", NULL, "draw, decline, ?wants person;, ?unchanged"},
    {"a move withdraws the offer", "chess second=easy", NULL,
     "draw, ?wants computer on draw, e4, accept, ?wants computer;"},
    {"a draw that can be claimed is not offered", "chess", MATE_DRAWN,
     "draw, ?wants nothing, ?changed by a move, ?is a draw"},
    {"a game without draws", "backgammon", NULL, "!draw/no draws"},

    {"the opening roll is nobody's choice", "backgammon", NULL,
     "?wants to go on, go on, ?wants person, ?untouched, !roll/no roll is due"},
    {"real dice are asked for", "backgammon own-dice", NULL,
     "?wants dice, ?enter the dice first, 31, ?wants person, ?first to act"},
    {"with a cube, rolling is a choice", "backgammon cube=on own-dice", NULL,
     "31, 8/5 6/5, ?wants person, ?roll the dice first, roll, ?wants dice, !double/dice first, 64, ?ply 3"},
    {"dice cannot be chosen", "backgammon cube=on", "4HPwATDgc/ABMA",
     "!66/computer rolls, roll, ?ply 1"},
    {"a double must be answered", "backgammon cube=on", "4HPwATDgc/ABMA",
     "double, ?take or drop, ?second to act, drop, ?White wins"},
    {"a roll that cannot be played passes", "backgammon", CLOSED_BOARD,
     "?second to act, go on, ?wants to go on, go on, ?first to act, ?ply 2"},
    {"a match goes on", "backgammon length=3", NULL,
     "go on, resign, ?wants next game, next game, ?ply 0, ?wants to go on"},

    {"the clock starts with the first move", "chess clock=60+0", NULL,
     "+5000, e4, ?clock 60000 60000 runs, +2000, e5, ?clock 60000 58000"},
    {"Fischer's increment is added in full", "checkers clock=60+3", NULL,
     "11-15, +1000, 23-19, ?clock 63000 62000"},
    {"Bronstein's gives back no more than was spent", "chess clock=60+3 bronstein", NULL,
     "e4, +1000, e5, +5000, Nf3, ?clock 58000 60000"},
    {"time runs out", "chess clock=1+0", NULL,
     "e4, +999, tick, ?wants person, +1, tick, ?White wins: time ran out, ?changed otherwise"},
    {"a late move is not made", "chess clock=1+5", NULL,
     "e4, +1500, e5, ?White wins, ?clock 6000 0"},
    {"a lone king cannot win on time", "chess clock=1+0", "7k/8/8/8/8/8/q7/7K w - - 0 1",
     "Kg1, +1000, tick, ?is a draw"},
    {"a pause costs nothing", "chess clock=60+0", NULL,
     "e4, +1000, pause, ?wants resuming, ?viewer nobody, +9000, resume, e5, ?clock 60000 59000"},
    {"only a running clock pauses", "chess clock=60+0", NULL, "pause, ?wants person"},
    {"undo returns no time", "chess clock=60+0", NULL,
     "e4, +1000, e5, +2000, undo, ?clock 58000 59000"},
    {"undo after a loss on time drops the clock", "chess clock=1+0", NULL,
     "e4, +1000, tick, undo, ?clock 0 0 stands, ?wants person"},
    {"the computer spends a share of its time", "chess clock=60+2", NULL, "?thinks 3000"},

    {"two people get a curtain", "stratego", NULL,
     "?wants hand-over, ?viewer nobody, resume, ?viewer first, set up, ?wants hand-over, resume, ?viewer second"},
    {"undo brings the curtain down again", "stratego", NULL,
     "resume, set up, resume, undo, ?wants hand-over"},
    {"a set-up that is being arranged is saved, and the curtain stays up", "stratego", NULL,
     "resume, store, ?changed otherwise, ?is touched, ?ply 0, ?wants person, ?keeps an undone move"},
    {"redo does not play a set-up that is being arranged", "stratego", NULL,
     "resume, store, ?changed otherwise, redo, ?ply 0, ?unchanged"},
    {"behind the curtain, redo plays an undone set-up", "stratego", NULL,
     "resume, set up, undo, ?wants hand-over, ?ply 0, redo, ?ply 1"},
    {"redo plays a set-up that has been answered", "stratego second=easy", NULL,
     "set up, computer, undo, ?ply 0, redo, ?ply 2"},
    {"half a play is not saved", "chess", NULL, "store, ?unchanged, ?untouched"},
    {"one person needs none", "stratego second=easy", NULL, "?wants person, set up, ?viewer first"},
    {"undoing the end has given secrets away", "stratego second=easy", NULL,
     "set up, computer, resign, undo, ?warns, ?no warning"},
};

static int64_t microseconds;

static int64_t
fake_now(void)
{
    return microseconds;
}

static void
set_option(QdRecord *record, const char *name, const char *value)
{
    const bool is_seat = g_str_equal(name, "first") || g_str_equal(name, "second");
    if (is_seat) {
        qd_seat_parse(record->game, qd_span(value), &record->seats[name[0] == 's'], NULL);
    } else if (g_str_equal(name, "clock")) {
        char *plus = NULL;
        const int each = 1000 * (int)g_ascii_strtoll(value, &plus, 10);
        record->clock =
            (QdClock){each, 1000 * (int)g_ascii_strtoll(plus, NULL, 10), {each, each}, false, 0};
    }
    record->clock.bronstein |= g_str_equal(name, "bronstein");
    record->own_dice |= g_str_equal(name, "own-dice");
}

static QdSession *
start(const Row *row)
{
    g_auto(GStrv) words = g_strsplit(row->game, " ", -1);
    const QdGame *game = qd_game_find(qd_span(words[0]), NULL);
    QdSettings settings = {{0}};
    for (char **word = words + 1; *word != NULL; word++) {
        g_auto(GStrv) pair = g_strsplit(*word, "=", 2);
        if (pair[1] != NULL)
            qd_settings_set(game, &settings, qd_span(pair[0]), qd_span(pair[1]), NULL);
    }
    QdRecord *record = qd_record_from_position(game, &settings, row->position, NULL);
    g_assert_nonnull(record);
    for (char **word = words + 1; *word != NULL; word++) {
        g_auto(GStrv) pair = g_strsplit(*word, "=", 2);
        set_option(record, pair[0], pair[1]);
    }
    return qd_session_new(record, fake_now, NULL);
}

static char *
describe(QdSession *session)
{
    static const char *const wants[] = {
        [QD_WANTS_NOTHING] = "nothing",
        [QD_WANTS_NEXT_GAME] = "next game",
        [QD_WANTS_RESUMING] = "resuming",
        [QD_WANTS_HAND_OVER] = "hand-over",
        [QD_WANTS_TO_GO_ON] = "to go on",
        [QD_WANTS_DICE] = "dice",
        [QD_WANTS_COMPUTER_MOVE] = "computer",
        [QD_WANTS_PERSON_MOVE] = "person",
        [QD_WANTS_COMPUTER_ON_DRAW] = "computer on draw",
        [QD_WANTS_PERSON_ON_DRAW] = "person on draw",
    };
    static const char *const sides[] = {"first", "second", "nobody"};
    const QdRecord *record = qd_session_record(session);
    QdError refusal = {0};
    qd_session_check_hands_on(session, &refusal);
    return g_strdup_printf(
        "wants %s; %s to act; viewer %s; ply %d; %s; %s; clock %d %d %s; thinks %d; %s %s",
        wants[qd_session_wants(session)], sides[qd_record_turn(record).side],
        sides[qd_session_viewer(session)], qd_record_current(record)->ply,
        qd_record_can_redo(record) ? "keeps an undone move" : "nothing undone",
        qd_session_is_touched(session) ? "is touched" : "untouched", record->clock.left[0],
        record->clock.left[1], qd_session_clock_runs(session) ? "runs" : "stands",
        qd_session_thinking_time(session, 0), qd_record_describe_status(record).text,
        refusal.message);
}

/* The change and the warning are given once, so they are asked for only by name. */
static void
check_fact(QdSession *session, const char *fact)
{
    static const char *const changes[] = {"unchanged", "changed otherwise", "changed by a move"};
    g_autofree char *description = describe(session);
    if (strstr(fact, "changed") != NULL)
        g_assert_cmpstr(changes[qd_session_take_change(session)], ==, fact);
    else if (strstr(fact, "warn") != NULL)
        g_assert_cmpstr(qd_session_take_warning(session) ? "warns" : "no warning", ==, fact);
    else
        assert_contains(description, fact);
}

static void
store_draft(QdSession *session)
{
    QdDraft draft;
    qd_draft_begin(&draft, qd_session_record(session));
    qd_session_store_draft(session, &draft);
}

/* Those that cannot fail. */
static bool
obey(QdSession *session, const char *step)
{
    if (step[0] == '+')
        microseconds += 1000 * g_ascii_strtoll(step, NULL, 10);
    else if (g_str_equal(step, "tick"))
        qd_session_tick(session);
    else if (g_str_equal(step, "pause"))
        qd_session_pause(session);
    else if (g_str_equal(step, "resume"))
        qd_session_resume(session);
    else if (g_str_equal(step, "undo"))
        qd_session_undo(session);
    else if (g_str_equal(step, "redo"))
        qd_session_redo(session);
    else if (g_str_equal(step, "store"))
        store_draft(session);
    else
        return false;
    return true;
}

static bool
act(QdSession *session, const char *step, QdError *error)
{
    const QdRecord *record = qd_session_record(session);
    QdMove move = {0};
    if (g_str_equal(step, "resign"))
        return qd_session_resign(session, error);
    if (g_str_equal(step, "forfeit"))
        return qd_session_forfeit(session, "it was late", error);
    if (g_str_equal(step, "draw"))
        return qd_session_offer_draw(session, error);
    if (g_str_equal(step, "accept") || g_str_equal(step, "decline"))
        return qd_session_answer_draw(session, step[0] == 'a', error);
    if (g_str_equal(step, "go on"))
        return qd_session_go_on(session, error);
    if (g_str_equal(step, "next game"))
        return qd_session_next_game(session, error);
    if (g_str_equal(step, "set up"))
        move = qd_record_propose(record, 0);
    else if (g_str_equal(step, "computer")
                 ? !qd_record_choose(record, &(QdAllowance){0}, &move, error)
                 : !qd_session_read_move(session, qd_span(step), &move, error))
        return false;
    return qd_session_move(session, &move, error);
}

static void
test_row(gconstpointer data)
{
    const Row *row = data;
    QdSession *session = start(row);
    g_auto(GStrv) steps = g_strsplit(row->script, ", ", -1);
    for (char **step = steps; *step != NULL; step++) {
        QdError error = {0};
        if (**step == '?') {
            check_fact(session, *step + 1);
        } else if (**step == '!') {
            g_auto(GStrv) parts = g_strsplit(*step + 1, "/", 2);
            g_assert_false(act(session, parts[0], &error));
            assert_contains(error.message, parts[1]);
        } else if (!obey(session, *step) && !act(session, *step, &error)) {
            g_error("%s: %s", *step, error.message);
        }
    }
    qd_session_free(session);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_ROWS("/session", rows, test_row);
    return g_test_run();
}
