/* Moves and positions as text. */
#include "table.h"

typedef struct {
    const char *why;
    const char *white, *black, *moves;
    const char *typed;
    const char *written; /* or NULL where it is refused */
    const char *reason;
} Typing;

#define START OPENING, OPENING

static const Typing typings[] = {
    {"two checkers", START, "63", "24/18 13/10", "24/18 13/10", NULL},
    {"in the other order, with a comma", START, "63", "13/10,24/18", "24/18 13/10", NULL},
    {"dashes", START, "63", "24-18 13-10", "24/18 13/10", NULL},
    {"one checker with both dice", START, "65", "24/13", "24/13", NULL},
    {"its steps out of order", START, "65", "18/13 24/18", "24/13", NULL},
    {"pairs", START, "33", "8/5(2) 6/3 (2)", "8/5(2) 6/3(2)", NULL},
    {"a pair that goes twice", START, "44", "13/9/5(2)", "13/5(2)", NULL},
    {"the bar as a number", "25 13", "6x2", "52", "25/20 13/11", "bar/20 13/11", NULL},
    {"entering comes first", "25 13", "6x2", "52", "13/11 Bar/20", "bar/20 13/11", NULL},
    {"off as a number", "6 5", "6x2", "65", "6/0 5/Off", "6/off 5/off", NULL},
    {"off with pips to spare", "9", "6x2", "65", "9/off", "9/off", NULL},
    {"one step for two dice at the very end", "4", "6x2", "61", "4/off", "4/off", NULL},
    {"a hit without its star", "13x2", "18", "62", "13/7 7/5", "13/7*/5", NULL},
    {"an unwritten stop hits nothing", "13x2", "18", "62", "13/5", "13/5", NULL},
    {"unless it is the only way", "13x2", "18 14x2", "62", "13/5", "13/7*/5", NULL},
    {"a pair that hits", "8x4", "21", "22", "8/4*(2)", "8/4*(2)", NULL},
    {"a lost turn", "25", "6x2 5x2", "65", "pass", "", NULL},
    {"a roll", START, "", "5-6", "65", NULL},
    {"a double is passed", START, "double", "Pass", "drop", NULL},

    {"a hit either way", "13x2", "18 14", "62", "13/5", NULL, "name its stop"},
    {"a star without a blot", START, "63", "24/18* 13/10", NULL, "no blot to hit on point 18"},
    {"half a play", START, "63", "24/18", NULL, "both dice"},
    {"no play", START, "63", "", NULL, "both dice"},
    {"three steps of four", START, "33", "13/10(3)", NULL, "as much of a double"},
    {"the lower die", "24", "12x2", "65", "24/19", NULL, "higher die, as in 24/18"},
    {"a surplus step", START, "63", "24/18 13/10 8/5", NULL, "all the dice"},
    {"many surplus steps", START, "33", "13/10(99999999999)", NULL, "more steps than dice"},
    {"the wrong distance", START, "65", "13/4", NULL, "9 pips cannot be made with a 6 and a 5"},
    {"one die twice", START, "63", "24/18(2)", NULL, "the 3 that is left"},
    {"a block", START, "51", "24/19 6/5", NULL, "point 19 is blocked"},
    {"a block on the way", START, "55", "24/4", NULL, "point 19 is blocked"},
    {"backwards", START, "21", "6/8 6/7", NULL, "higher points to lower"},
    {"an empty point", START, "21", "7/5 6/5", NULL, "no checker on point 7"},
    {"leaving the bar for later", "25 13x2", "6x2", "52", "13/8 13/11", NULL, "first enter"},
    {"bearing off too soon", START, "61", "6/off 6/5", NULL, "all your checkers are home"},
    {"a high die from a low point", "5x2 2", "6x2", "64", "2/off 5/1", NULL, "further back"},
    {"no such point", START, "21", "26/24 6/5", NULL, "is not a play"},
    {"no such die", START, "", "71", NULL, "two dice from 1 to 6"},
    {"a double after the roll", START, "21", "double", NULL, "before you roll"},
    {"a double without the cube", START, "double; take", "double", NULL, "owns the cube"},
    {"a take out of the blue", START, "", "take", NULL, "no double"},
    {"a roll instead of an answer", START, "double", "65", NULL, "“take” or “drop”"},
};

static void
test_typing(gconstpointer data)
{
    const Typing *row = data;
    QdBackgammon game = game_of(row->white, row->black);
    play(&game, row->moves);
    QdMove move = {0};
    QdError error = {0};
    if (qd_backgammon.read_move(&game, qd_span(row->typed), &move, &error))
        g_assert_cmpstr(qd_backgammon.write_move(&game, &move).text, ==, row->written);
    else
        assert_contains(error.message, row->reason != NULL ? row->reason : "no refusal");
}

static void
test_opening_roll(void)
{
    QdBackgammon game;
    qd_backgammon.start(&(QdSettings){{0}}, &game);
    QdMove roll;
    g_assert_false(qd_backgammon.read_move(&game, qd_span("33"), &roll, NULL));
    play(&game, "13");
    g_assert_cmpint(qd_backgammon.turn(&game).side, ==, QD_SECOND);
}

typedef struct {
    const char *why;
    const char *text;
    const char *expected; /* the full ID, or part of the error */
} Id;

#define XG_START "-b----E-C---eE---c-e----B-"

static const Id ids[] = {
    {"the start", "4HPwATDgc/ABMA", "4HPwATDgc/ABMA:MAEAAAAAAAAE"},
    {"as GNU Backgammon prints it",
     " GNU Backgammon  Position ID: 4HPwATDgc/ABMA\n  Match ID   : QYkqASAAIAAA\n",
     "4HPwATDgc/ABMA:QYkqASAAIAAE"},
    {"the Match ID first", "GNUbg ID: QYkqASAAIAAA 4HPwATDgc/ABMA", "4HPwATDgc/ABMA:QYkqASAAIAAE"},
    {"an XGID with its drawing", "XGID=" XG_START ":1:-1:-1:52:4:2:0:9:10\n\nX:Player 1",
     "4HPwATDgc/ABMA:AYEqASAAIAAE"},
    {"an early XGID without its label", XG_START ":0:0:-1:00:0:0:0:0",
     "4HPwATDgc/ABMA:MAEAAAAAAAAE"},
    {"an XGID's double", "XGID=" XG_START ":0:0:1:D:0:0:0:0:10", "4HPwATDgc/ABMA:cBEAAAAAAAAE"},
    {"half an XGID", "XGID=" XG_START ":0:0:1", "not an XGID"},
    {"an XGID's beaver", "XGID=" XG_START ":0:0:1:B:0:0:2:0:10", "beavers"},
    {"an XGID's sixteenth checker", "XGID=-b----F-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10",
     "more than 15"},
    {"too short", "4HPwATDgc/ABM", "not a Position ID"},
    {"too long", "4HPwATDgc/ABMAA", "not a Position ID"},
    {"half a Match ID", "4HPwATDgc/ABMA:cAkA", "Match ID"},
    {"sixteen checkers", "//8AAAABAAAAAA", "more than 15"},
    {"both sides on a point", "AQAAAAAAAgAAAA", "on one point"},
    {"no checkers", "AAAAAAAAAAAAAA", "empty"},
    {"bits to spare", "AQAABAAAAAAAgA", "beyond the last point"},
    {"a die of seven", "4HPwATDgc/ABMA:cIkHAAAAAAAA", "1 to 6"},
};

static void
test_id(gconstpointer data)
{
    const Id *row = data;
    QdBackgammon game;
    QdError error = {0};
    if (qd_backgammon.read_position(qd_span(row->text), &(QdSettings){{0}}, &game, &error))
        g_assert_cmpstr(qd_backgammon.write_start(&game).text, ==, row->expected);
    else
        assert_contains(error.message, row->expected);
}

/* The example in GNU Backgammon's manual. */
static void
test_match_id(void)
{
    QdBackgammon game;
    g_assert_true(qd_backgammon.read_position(qd_span("4HPwATDgc/ABMA:QYkqASAAIAAA"),
                                              &(QdSettings){{0}}, &game, NULL));
    g_assert_true(game.length == 9 && game.score[0] == 2 && game.score[1] == 4);
    g_assert_true(qd_backgammon_cube(&game) == 2 && game.cube_owner == QD_FIRST);
    g_assert_true(game.roller == QD_SECOND && game.dice[0] == 5 && game.dice[1] == 2);
}

static void
test_deadlock_is_refused(void)
{
    const char *closed = "25 6x2 5x2 4x2 3x2 2x2 1x2";
    QdBackgammon game = game_of(closed, closed);
    const QdPhrase id = qd_backgammon.write_position(&game);
    QdError error = {0};
    g_assert_false(
        qd_backgammon.read_position(qd_span(id.text), &(QdSettings){{0}}, &game, &error));
    assert_contains(error.message, "closed board");
}

static void
assert_survives_text(const QdBackgammon *game, const QdSettings *settings)
{
    QdBackgammon read;
    const QdPhrase id = qd_backgammon.write_start(game);
    g_assert_true(qd_backgammon.read_position(qd_span(id.text), settings, &read, NULL));
    g_assert_true(memcmp(&read, game, sizeof read) == 0);

    g_autofree QdMoveList *plays = plays_of(game);
    for (int i = 0; i < plays->count; i += 1 + plays->count / 20) {
        const QdPhrase text = qd_backgammon.write_move(game, &plays->moves[i]);
        QdMove move;
        g_assert_true(qd_backgammon.read_move(game, qd_span(text.text), &move, NULL));
        g_assert_true(qd_move_equal(&move, &plays->moves[i]));
    }
}

static void
test_whole_matches_survive_text(void)
{
    QdRandom random = {.state = 3};
    for (int length = 0; length < 10; length++) {
        const QdSettings settings = {{1, length}};
        QdBackgammon game;
        qd_backgammon.start(&settings, &game);
        do {
            while (qd_backgammon.outcome(&game).result == QD_RESULT_NONE) {
                assert_survives_text(&game, &settings);
                const QdMove move = random_move(&game, &random);
                qd_backgammon.apply(&game, &move);
            }
            assert_survives_text(&game, &settings);
        } while (qd_backgammon.follow(&game, qd_backgammon.outcome(&game)));
    }
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_ROWS("/typing", typings, test_typing);
    ADD_ROWS("/id", ids, test_id);
    g_test_add_func("/opening-roll", test_opening_roll);
    g_test_add_func("/match-id", test_match_id);
    g_test_add_func("/deadlock-is-refused", test_deadlock_is_refused);
    g_test_add_func("/whole-matches-survive-text", test_whole_matches_survive_text);
    return g_test_run();
}
