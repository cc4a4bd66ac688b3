/* Match files as other programs write them, and ours read back. */
#include "games/backgammon/mat.h"
#include "host/games.h"
#include "table.h"

#define HEAD " 5 point match\n\n Game 1\n Ann : 0                        Bob : 0\n"
#define MONEY " 0 point match\n\n Game 1\n Ann : 7                        Bob : 30\n"
#define PREAMBLE                                                                                   \
    "; [Match ID \"7\"]\n# by hand\n; [Note \"a\"]\n; [Note \"b\"]\n; [Jacoby \"On\"]\n"           \
    "; [Beaver \"On\"]\n; [CubeLimit \"1024\"]\n"
#define RIGHT "                                 "
#define FIRST_ROW "  1) 31: 8/5 6/5                 64: 8/2 6/2\n"

typedef struct {
    const char *why;
    const char *text;
    const char *expected; /* part of what is written back, or of the error */
} Sample;

static const Sample samples[] = {
    {"the usual layout", HEAD FIRST_ROW, FIRST_ROW},
    {"the right column starts", HEAD "  1)                             13: 8/5 6/5\n",
     "  1)                             31: 8/5 6/5\n"},
    {"tabs", HEAD "1)\t\t\t31: 8/5 6/5\n2)\t65: 24/13\n", "  2) 65: 24/18 18/13\n"},
    {"single spaces", HEAD "1) 31: 8/5 6/5 64: 8/2 6/2", FIRST_ROW},
    {"tags", "; [Site \"Hull\"]\n; [Player 1 \"Ann\"]\n; [EventDate \"2020.01.02\"]\n" HEAD,
     "; [Site \"Hull\"]\n; [Player 1 \"Ann\"]\n; [EventDate \"2020.01.02\"]\n"},
    {"rules, repeats and comments", PREAMBLE MONEY, PREAMBLE "\n 0 point match"},
    {"no word of the Jacoby rule", MONEY, "; [CubeLimit \"4096\"]\n\n 0 point"},
    {"comments among the moves", HEAD "; before\n" FIRST_ROW "# {so}\n  2) 65: 24/13 ; run\n",
     "; before\n" FIRST_ROW "# {so}\n  2) 65: 24/18 18/13\n; run\n"},
    {"the tags of another match", HEAD FIRST_ROW "\n; [Site \"York\"]\n" HEAD, FIRST_ROW "\n"},
    {"a name with a semicolon", " 1 point match\n Game 1\n A;n #1 : 0  Bob : 0\n", "A;n #1 : 0"},
    {"points that the rules do not give",
     HEAD FIRST_ROW "  2)  Doubles => 2  Drops\n  Wins 3 points", "Wins 3 points"},
    {"a resignation in words", HEAD FIRST_ROW "      Resigned Game\n      Wins 1 points",
     "\n      Wins 1 point\n"},
    {"one that is accepted", HEAD FIRST_ROW "  2)  Resigns gammon  Accepts\n" RIGHT "Wins 2 points",
     RIGHT " Wins 2 points"},
    {"one without a winner", HEAD FIRST_ROW "      Resigned Game", "; Resigned Game\n"},
    {"other arrows",
     HEAD FIRST_ROW "  2) Doubles ==> 2  Takes\n  3) 65: 24/13  Doubles->4\n 4) Takes.",
     "Doubles => 4\n  4)  Takes"},
    {"no roll", HEAD FIRST_ROW "  2) 00: ????\n" RIGHT "Wins 1 point",
     FIRST_ROW RIGHT " Wins 1 point"},
    {"two rows on a line", HEAD FIRST_ROW "  2) 65: 24/13     2)  Losses 1 point     Wins 1 point",
     "18/13\n" RIGHT " Wins 1 point"},
    {"a double of a dead cube",
     " 1 point match\n Game 1\n Ann : 0  Bob : 0\n" FIRST_ROW "  2)  Doubles => 2  Takes",
     "Doubles => 2"},
    {"an automatic double that a double shows", MONEY FIRST_ROW "  2)  Doubles => 4  Drops",
     "Doubles => 4                Drops\n      Wins 2 points"},
    {"two that only the points show", MONEY FIRST_ROW "  2)  Doubles => 2  Drops\n  Wins 4 points",
     "Doubles => 8                Drops\n      Wins 4 points"},
    {"one in words, after a tie",
     MONEY "  1) 33:\n Automatic double\n" FIRST_ROW "  2)  Doubles => 4",
     "; Automatic double\n" FIRST_ROW "  2)  Doubles => 4"},
    {"one that nothing else shows", MONEY "; [AutoDoubles \"2\"]\n" FIRST_ROW,
     "30\n; [AutoDoubles \"2\"]\n" FIRST_ROW},
    {"names with spaces and colons", " 1 point match\n Game 1\n Ann Lee : 0  Bot v2:b: 0\n",
     "Bot v2 b : 0"},
    {"a money session's running score", MONEY FIRST_ROW, "Ann : 7                        Bob : 30"},
    {"a drop", HEAD FIRST_ROW "  2)  Doubles => 2                Drops\n      Wins 1 point\n",
     "Drops\n      Wins 1 point\n"},
    {"a resigned gammon", HEAD FIRST_ROW RIGHT " Wins 2 points\n", RIGHT " Wins 2 points\n"},
    {"a resignation after rolling", HEAD FIRST_ROW "  2) 21: ????                     Wins 1 point",
     "21: ???\n" RIGHT " Wins 1 point"},
    {"both columns give the result",
     HEAD FIRST_ROW "  2)  Losses 1 point              Wins 1 point and the match",
     RIGHT " Wins 1 point"},
    {"a roll still to be played", HEAD FIRST_ROW "  2) 21:", "  2) 21: ???\n"},
    {"a lost turn in words",
     HEAD "  1) 21: 24/22 24/23             55: 8/3*(2) 13/8(2)\n  2) 63: Cannot Move\n",
     "  2) 63:\n"},

    {"an illegal play", HEAD FIRST_ROW "  2) 51: 24/19 6/5",
     "line 6: “51: 24/19 6/5”: point 19 is blocked"},
    {"a surplus step", HEAD "  1) 31: 8/5 6/5 24/23", "line 5: “31: 8/5 6/5 24/23”: all the dice"},
    {"a skipped roll", HEAD "  1) 31:                         64: 8/2 6/2", "31, has not been"},
    {"a missing turn", HEAD "  1) 31: 8/5 6/5\n  2) 64: 8/2 6/2", "the turn of Bob"},
    {"an opening double", HEAD "  1) 33: 8/5(2) 6/3(2)", "opening roll"},
    {"a double in the Crawford game",
     " 5 point match\n Game 1\n Ann : 0  Bob : 4\n" FIRST_ROW "  2)  Doubles => 2", "Crawford"},
    {"the wrong cube", HEAD FIRST_ROW "  2)  Doubles => 4", "goes to 2"},
    {"a beaver in a match", HEAD FIRST_ROW "  2)  Doubles => 2                Beavers => 4",
     "take"},
    {"the wrong winner", HEAD FIRST_ROW "  2)  Doubles => 2  Drops\n" RIGHT "Wins 1 point",
     "the winner is Ann"},
    {"a result that has lost its indent", HEAD FIRST_ROW "Wins 1 point\nGame 2\nAnn : 0  Bob : 1",
     "line 8: the score gives the game before it to Bob"},
    {"a move after the end", HEAD FIRST_ROW "      Wins 1 point\n  2) 65: 24/13", "already over"},
    {"prose", HEAD FIRST_ROW "What a game!", "line 6: “What a game!”"},
    {"no names", " 5 point match\n Game 1\n" FIRST_ROW, "line 3: a game must start"},
    {"no length", " Game 1\n Ann : 0  Bob : 0\n", "7 point match"},
    {"a match that is over", " 5 point match\n Game 1\n Ann : 5  Bob : 0\n", "already over"},
    {"too long a match", " 100 point match\n Game 1\n Ann : 0  Bob : 0\n", "at most 99"},
    {"another variant", "; [Variation \"NackGammon\"]\n" HEAD, "NackGammon"},
};

/* Read, put through our own format and written again. */
static void
assert_is_written_the_same(QdSpan text)
{
    const QdRecordFormat *const formats[] = {&qd_own_format, &qd_mat_format};
    g_auto(QdBuffer) written = {0};
    qd_buffer_add_span(&written, text);
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_autoptr(QdRecordFile) file = qd_record_file_open(qd_buffer_span(&written), NULL, NULL);
        g_autoptr(QdRecord) record = qd_record_file_read(file, 0, NULL, NULL);
        written.length = 0;
        g_assert_true(formats[i]->write(record, 1, &written, NULL));
    }
    g_assert_true(qd_span_equal(qd_buffer_span(&written), text));
}

static void
test_sample(gconstpointer data)
{
    const Sample *row = data;
    QdError error = {0};
    g_autoptr(QdRecordFile) file = qd_record_file_open(qd_span(row->text), "game.mat", &error);
    g_autoptr(QdRecord) record = file != NULL ? qd_record_file_read(file, 0, NULL, &error) : NULL;
    QdBuffer text = {0};
    if (record != NULL) {
        g_assert_true(qd_mat_write(record, 1, &text, NULL));
        assert_is_written_the_same(qd_buffer_span(&text));
    }
    g_autofree char *padded = qd_buffer_steal(&text, NULL);
    g_autoptr(GRegex) padding = g_regex_new(" +$", G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *written = g_regex_replace(padding, padded, -1, 0, "", 0, NULL);
    assert_contains(record != NULL ? written : error.message, row->expected);
}

static void
test_other_points_are_remarked(void)
{
    const char *text = HEAD FIRST_ROW "  2)  Doubles => 2  Drops\n  Wins 2 points";
    g_autoptr(QdRecordFile) file = qd_record_file_open(qd_span(text), NULL, NULL);
    QdBuffer remarks = {0};
    g_autoptr(QdRecord) record = qd_record_file_read(file, 0, &remarks, NULL);
    g_autofree char *description = qd_buffer_steal(&remarks, NULL);
    g_assert_cmpint(qd_record_outcome(record).points, ==, 1);
    assert_contains(description, "line 7: the record scores this win as 2");
}

static void
test_each_match_has_its_own_tags(void)
{
    const char *text = "; [Site \"Hull\"]\n" HEAD FIRST_ROW "\n; [Site \"York\"]\n" HEAD FIRST_ROW
                       " Game 2\n Ann : 1  Bob : 0\n";
    const char *const sites[] = {"Hull", "York", "York"};
    g_autoptr(QdRecordFile) file = qd_record_file_open(qd_span(text), NULL, NULL);
    for (int i = 0; i < (int)G_N_ELEMENTS(sites); i++) {
        g_autoptr(QdRecord) record = qd_record_file_read(file, i, NULL, NULL);
        g_assert_cmpstr(qd_record_tag(record, "Site"), ==, sites[i]);
    }
}

static void
assert_loads_again(const QdRecord *record)
{
    g_auto(QdBuffer) text = {0};
    int n_games = 0;
    g_assert_true(qd_record_write(&qd_mat_format, record, &n_games, &text, NULL));
    g_autoptr(QdRecordFile) file = qd_record_file_open(qd_buffer_span(&text), NULL, NULL);
    g_autoptr(QdRecord) loaded = qd_record_file_read_match(file, n_games - 1, NULL, NULL);
    g_assert_nonnull(loaded);
    g_assert_cmpint(qd_record_number_in_match(loaded), ==, n_games);
    g_assert_cmpint(qd_record_current(loaded)->ply, ==, qd_record_current(record)->ply);
    g_assert_true(memcmp(qd_record_state(loaded), qd_record_state(record), sizeof(QdBackgammon)) ==
                  0);
    g_assert_cmpint(qd_record_outcome(loaded).points, ==, qd_record_outcome(record).points);
}

/* At any moment of a match, with doubles, resignations and the Crawford game. */
static void
test_matches_load_again(void)
{
    QdRandom random = {.state = 4};
    for (int length = 0; length < 12; length++) {
        g_autoptr(QdRecord) record =
            qd_record_new(&qd_backgammon, &(QdSettings){{length != 2, length}}, NULL, NULL);
        while (!qd_record_is_over(record) || qd_record_has_next_game(record)) {
            if (qd_record_is_over(record))
                record = qd_record_next_game(record, NULL);
            const QdMove move = random_move(qd_record_state(record), &random);
            g_assert_true(qd_random_between(&random, 0, 300) == 0
                              ? qd_record_end(record, QD_SECOND, QD_END_RESIGNATION, NULL)
                              : qd_record_push(record, &move, NULL));
            if (qd_record_is_over(record) || qd_random_between(&random, 0, 40) == 0)
                assert_loads_again(record);
        }
    }
}

static void
test_lone_game_after_crawford(void)
{
    QdBackgammon start;
    const QdSettings settings = {{1, 5}};
    qd_backgammon.start(&settings, &start);
    start.score[QD_FIRST] = 4;
    g_autoptr(QdRecord) record = qd_record_new(&qd_backgammon, &settings, &start, NULL);
    assert_loads_again(record);
}

static void
test_set_position_is_refused(void)
{
    const QdBackgammon start = game_of("6x2", "6x2");
    g_autoptr(QdRecord) record = qd_record_new(&qd_backgammon, NULL, &start, NULL);
    g_auto(QdBuffer) text = {0};
    QdError error = {0};
    g_assert_false(qd_mat_write(record, 1, &text, &error));
    assert_contains(error.message, ".quadrille");
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_ROWS("/sample", samples, test_sample);
    g_test_add_func("/other-points-are-remarked", test_other_points_are_remarked);
    g_test_add_func("/each-match-has-its-own-tags", test_each_match_has_its_own_tags);
    g_test_add_func("/matches-load-again", test_matches_load_again);
    g_test_add_func("/lone-game-after-crawford", test_lone_game_after_crawford);
    g_test_add_func("/set-position-is-refused", test_set_position_is_refused);
    return g_test_run();
}
