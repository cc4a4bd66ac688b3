/* Scoring, the cube, matches, the dice, and moving a checker at a time. */
#include "table.h"

typedef struct {
    const char *why;
    const char *white, *black, *moves;
    QdResult result;
    int points;
} Ending;

static const Ending endings[] = {
    {"a single game", "1", "23x14", "21; 1/off", QD_RESULT_FIRST, 1},
    {"a gammon", "1", "18x15", "21; 1/off", QD_RESULT_FIRST, 2},
    {"a backgammon in the winner's home", "1", "19 6x14", "21; 1/off", QD_RESULT_FIRST, 3},
    {"a backgammon on the bar", "1", "25 6x14", "21; 1/off", QD_RESULT_FIRST, 3},
    {"the cube multiplies a gammon", "1", "6x15", "double; take; 21; 1/off", QD_RESULT_FIRST, 4},
    {"a drop costs the old stake", OPENING, OPENING, "double; drop", QD_RESULT_FIRST, 1},
    {"a dropped redouble", OPENING, OPENING, "double; take; 65; 24/13; double; drop",
     QD_RESULT_SECOND, 2},
    {"the second side's gammon", "13x15", "2", "21; 13/10; 21; 2/off", QD_RESULT_SECOND, 2},
};

static void
test_ending(gconstpointer data)
{
    const Ending *row = data;
    QdBackgammon game = game_of(row->white, row->black);
    play(&game, row->moves);
    g_assert_cmpint(qd_backgammon.outcome(&game).result, ==, row->result);
    g_assert_cmpint(qd_backgammon.outcome(&game).points, ==, row->points);
    QdMove words[QD_MAX_WORDS];
    g_assert_cmpint(qd_backgammon.list_words(&game, words), ==, 0);
}

static const Ending resignations[] = {
    {"at the start", OPENING, OPENING, "", QD_RESULT_FIRST, 1},
    {"with the cube turned", OPENING, OPENING, "double; take", QD_RESULT_FIRST, 2},
    {"to escape a gammon", "2x4", "13x15", "", QD_RESULT_FIRST, 2},
    {"when a drop would do", "2x4", "13x15", "double", QD_RESULT_FIRST, 1},
};

static void
test_resignation(gconstpointer data)
{
    const Ending *row = data;
    QdBackgammon game = game_of(row->white, row->black);
    play(&game, row->moves);
    const QdOutcome outcome = qd_backgammon.forfeit(&game, QD_SECOND, QD_END_RESIGNATION);
    g_assert_cmpint(outcome.result, ==, row->result);
    g_assert_cmpint(outcome.points, ==, row->points);
}

typedef struct {
    const char *why;
    int length;
    int wins[4];         /* White's are positive */
    const char *doubles; /* whether each side may in the next game; NULL if the match is over */
} Sequel;

static const Sequel sequels[] = {
    {"single games have no sequel", 0, {1}, NULL},
    {"both may double early on", 5, {2, -1}, "yy"},
    {"the Crawford game", 5, {4}, "nn"},
    {"after it only the trailer has a use for the cube", 5, {4, -1}, "ny"},
    {"there is only one Crawford game", 5, {-4, 1, 2}, "yn"},
    {"the match is won", 5, {4, 1}, NULL},
    {"and may be won by more", 5, {-12288}, NULL},
};

static void
test_sequel(gconstpointer data)
{
    const Sequel *row = data;
    QdBackgammon game;
    qd_backgammon.start(&(QdSettings){{1, row->length}}, &game);
    bool goes_on = true;
    for (const int *win = row->wins; *win != 0; win++) {
        g_assert_true(goes_on);
        goes_on = qd_backgammon.follow(&game, (QdOutcome){*win < 0, ABS(*win), NULL});
    }
    g_assert_cmpint(goes_on, ==, row->doubles != NULL);
    if (row->doubles == NULL)
        return;
    play(&game, "56; 24/13");
    g_assert_cmpint(qd_backgammon_may_double(&game, NULL), ==, row->doubles[0] == 'y');
    play(&game, "65; 24/13");
    g_assert_cmpint(qd_backgammon_may_double(&game, NULL), ==, row->doubles[1] == 'y');
}

/* Each of the 30 opening rolls, and of the 36 later ones, comes within four standard deviations. */
static void
test_dice_are_fair(void)
{
    QdRandom random = {.state = 1};
    QdBackgammon game = game_of(OPENING, OPENING);
    for (int is_opening = 0; is_opening < 2; is_opening++) {
        int counts[7][7] = {{0}};
        game.stage = is_opening ? QD_STAGE_OPENING : QD_STAGE_ROLL;
        for (int i = 0; i < (is_opening ? 30 : 36) * 2500; i++) {
            QdMove roll;
            qd_backgammon.generate(&game, &random, &roll);
            counts[roll.dice[0]][roll.dice[1]]++;
        }
        for (int i = 0; i < 36; i++) {
            const int a = i / 6 + 1;
            const int b = i % 6 + 1;
            const int ways = is_opening ? a != b : (a >= b) + (a > b);
            g_assert_cmpint(ABS(counts[a][b] - 2500 * ways), <=, 200L * ways);
        }
    }
}

static void
add_result(GHashTable *results, const QdBackgammon *game, const QdMove *move)
{
    QdBackgammon after = *game;
    qd_backgammon.apply(&after, move);
    g_hash_table_add(results, g_strdup(qd_backgammon.write_position(&after).text));
}

static void
// NOLINTNEXTLINE(misc-no-recursion): one level for each die
add_results_by_hand(GHashTable *results, const QdBackgammon *game, QdMove draft)
{
    QdStep steps[QD_MAX_PLACES];
    const int count = qd_backgammon.list_steps(game, &draft, steps);
    if (count == 0)
        add_result(results, game, &draft);
    for (int i = 0; i < count; i++) {
        QdMove longer = draft;
        longer.steps[longer.n_steps++] = steps[i];
        add_results_by_hand(results, game, longer);
    }
}

static void
test_steps_reach_the_plays(void)
{
    QdRandom random = {.state = 2};
    for (int i = 0; i < 12; i++) {
        QdBackgammon game = game_of(OPENING, OPENING);
        game.has_cube = false;
        while (qd_backgammon.outcome(&game).result == QD_RESULT_NONE) {
            g_autofree QdMoveList *plays = plays_of(&game);
            if (plays->count > 0 && plays->count < 40) {
                g_autoptr(GHashTable) results =
                    g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
                add_results_by_hand(results, &game, (QdMove){0});
                g_assert_cmpint(g_hash_table_size(results), ==, plays->count);
                for (int j = 0; j < plays->count; j++)
                    add_result(results, &game, &plays->moves[j]);
                g_assert_cmpint(g_hash_table_size(results), ==, plays->count);
            }
            const QdMove move = random_move(&game, &random);
            qd_backgammon.apply(&game, &move);
        }
    }
}

static void
test_draft_is_shown(void)
{
    QdBackgammon game = game_of("13x2", "15 6x2");
    play(&game, "53");
    const QdMove draft = qd_one_step(12, 9);
    QdScene scene = {0};
    qd_backgammon.fill_scene(&game, &draft, &scene);
    g_assert_true(scene.spots[9].count == 1 && scene.spots[9].side == QD_FIRST);
    g_assert_cmpint(scene.spots[QD_BAR + QD_SECOND].count, ==, 1);
    g_assert_cmpint(scene.spots[QD_TRAY + QD_SECOND].count, ==, 12);
    g_assert_true(scene.n_dice == 2 && scene.dice[1] == 3 && scene.spent[1] && !scene.spent[0]);
    g_assert_cmpstr(scene.standing[QD_SECOND].text, ==, "37 pips");
}

static void
test_offered_cube_is_shown(void)
{
    QdBackgammon game = game_of(OPENING, OPENING);
    QdScene scene = {0};
    play(&game, "double; take; 65; 24/13; double");
    qd_backgammon.fill_scene(&game, NULL, &scene);
    g_assert_true(scene.cube == 2 && scene.cube_offered == 4);
    play(&game, "take");
    qd_backgammon.fill_scene(&game, NULL, &scene);
    g_assert_true(scene.cube == 4 && scene.cube_offered == 0 && scene.cube_owner == QD_FIRST);
}

typedef struct {
    const char *why;
    const char *white, *black, *moves;
    QdStep places;
    const char *reason;
} Refusal;

static const Refusal refusals[] = {
    {"before the roll", OPENING, OPENING, "", {12, 7}, "rolled first"},
    {"the other side's checker", OPENING, OPENING, "65", {0, 0}, "no checker on point 1"},
    {"the other side's tray", "6", "6", "65", {5, QD_TRAY + 1}, "cannot go there"},
    {"a checker with no way out", "24 13x2", "6x2 7x2", "65", {23, 23}, "19 and 18 are blocked"},
    {"a blocked point two dice away", OPENING, OPENING, "41", {23, 18}, "point 19 is blocked"},
    {"a step that wastes the other die", "24 8", "7x2", "64", {7, 3}, "both dice"},
    {"the lower die where only one plays", "24", "12x2", "65", {23, 18}, "higher die"},
};

static void
test_refusal(gconstpointer data)
{
    const Refusal *row = data;
    QdBackgammon game = game_of(row->white, row->black);
    play(&game, row->moves);
    QdError error = {0};
    qd_backgammon.refuse_step(&game, NULL, row->places, &error);
    assert_contains(error.message, row->reason);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_ROWS("/ending", endings, test_ending);
    ADD_ROWS("/resignation", resignations, test_resignation);
    ADD_ROWS("/next-game", sequels, test_sequel);
    ADD_ROWS("/refusal", refusals, test_refusal);
    g_test_add_func("/dice-are-fair", test_dice_are_fair);
    g_test_add_func("/steps-reach-the-plays", test_steps_reach_the_plays);
    g_test_add_func("/draft-is-shown", test_draft_is_shown);
    g_test_add_func("/offered-cube-is-shown", test_offered_cube_is_shown);
    return g_test_run();
}
