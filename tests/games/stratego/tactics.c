/* Stratego: how the top level looks ahead. */
#include "base/random.h"
#include "field.h"
#include "games/bits.h"
#include "games/stratego/player/guard.h"
#include "games/stratego/player/jottings.h"
#include "games/stratego/player/levels.h"
#include "games/stratego/player/skirmish.h"
#include "games/stratego/rules.h"

/* The flags are out of reach. */
#define WALLS " rB=@a2 rB=@b1 bB=@i10 bB=@j9"

enum {
    PLIES = 10
};

static bool
has_lost_any(const QdStratego *position, QdSide side)
{
    for (QdRank rank = 0; rank < QD_N_RANKS; rank++) {
        if (position->lost[side][rank] > 0)
            return true;
    }
    return false;
}

/* Whether Red can force the win of a piece in so many moves, and lose none on the way or in reply.
 */
static bool
wins_piece(const QdStratego *position, int plies) // NOLINT(misc-no-recursion)
{
    const bool is_red = position->turn == QD_FIRST;
    const bool has_won = has_lost_any(position, QD_SECOND);
    if (has_lost_any(position, QD_FIRST) || (is_red && (has_won || plies <= 0)))
        return has_won && !has_lost_any(position, QD_FIRST);

    const QdMoveList *plays = field_plays(position);
    QdStep steps[QD_MAX_REACH];
    const int count = plays->count;
    g_assert_cmpint(count, <=, QD_MAX_REACH);
    for (int i = 0; i < count; i++)
        steps[i] = plays->moves[i].steps[0];
    for (int i = 0; i < count; i++) {
        const QdMove move = qd_one_step(steps[i].from, steps[i].to);
        QdStratego next = *position;
        qd_stratego.apply(&next, &move);
        if (wins_piece(&next, plies - 1) == is_red)
            return is_red;
    }
    return !is_red;
}

static QdRoster *
roster_of(const QdStratego *view)
{
    QdRoster *roster = g_new0(QdRoster, 1);
    QdBeliefs beliefs;
    qd_beliefs_form(view, QD_OBSERVANT, &beliefs);
    qd_roster_draw_up(roster, view, &beliefs);
    return roster;
}

/* What the search expects `step` to gain. */
static int
score_of(const QdStratego *position, QdStep step, QdTacticsBudget budget)
{
    const QdStratego view = field_view(position, position->turn);
    g_autofree QdRoster *roster = roster_of(&view);
    QdRatedStep candidate = {.step = step};
    g_assert_true(qd_tactics_choose(roster, &view, &candidate, 1, budget, &(QdThinking){0}, NULL));
    return candidate.score;
}

typedef struct {
    const char *why;
    const char *pieces;
    const char *move;
    bool wins;
} Chase;

/* A plain search of six moves misjudges each of these. */
static const Chase chases[] = {
    {"a long chase ends in the corner", "r8*@d9 r7*@b7 b5*@a9 b9*@e10" WALLS, "d9-c9", true},
    {"a second piece closes the trap", "r8*@b6 r7*@c9 b5*@a8 b9*@e7" WALLS, "b6-a6", true},
    {"the general comes up in time", "r8*@c10 r7*@b8 b5*@a9 b9*@a6" WALLS, "c10-b10", false},
    {"the general follows the chaser", "r8*@c9 r7*@e6 b5*@d7 b9*@b10" WALLS, "c9-c8", false},
};

static void
test_chase(gconstpointer data)
{
    const Chase *row = data;
    QdStratego position = field_of(row->pieces, "");
    const QdMove move = field_move(&position, qd_span(row->move));
    const int score = score_of(&position, move.steps[0], qd_stratego_levels[QD_LEVEL_HARD].budget);
    g_assert_cmpint(score > 0, ==, row->wins);

    memset(position.lost, 0, sizeof position.lost);
    qd_stratego.apply(&position, &move);
    g_assert_cmpint(wins_piece(&position, PLIES), ==, row->wins);
}

/* So shallow a search has nothing to leave out. */
static void
test_shallow(void)
{
    QdRandom random = {.state = 1};
    QdStratego position = field_deployed(QD_CLASSIC, &random);
    int n_fights = 0;
    for (uint64_t ply = 0; ply < 300 && qd_stratego_is_in_play(&position); ply++) {
        const QdMove move = field_think(&position, QD_LEVEL_MEDIUM, ply);
        const int score = score_of(&position, move.steps[0], (QdTacticsBudget){2, 100000, false});
        g_assert_cmpint(score_of(&position, move.steps[0], (QdTacticsBudget){2, 100000, true}), ==,
                        score);
        n_fights += score != 0;
        qd_stratego.apply(&position, &move);
    }
    g_assert_cmpint(n_fights, >, 30);
}

static uint64_t
key_after(const char *moves)
{
    const QdStratego start = field_of("r8*@e4 r7*@g4 b5*@e8 b9*@g8" WALLS, "");
    g_autofree QdRoster *roster = roster_of(&start);
    g_auto(GStrv) names = g_strsplit_set(moves, " -", -1);
    QdSkirmish skirmish;
    qd_skirmish_begin(&skirmish, roster, &start);
    for (char **name = names; *name != NULL; name += 2)
        qd_skirmish_step(&skirmish,
                         (QdStep){(uint8_t)field_square(name[0]), (uint8_t)field_square(name[1])});
    return qd_skirmish_key(&skirmish);
}

static void
test_keys(void)
{
    const uint64_t key = key_after("e4-e3 e8-e9 g4-g3 g8-g9");
    g_assert_cmpuint(key, ==, key_after("g4-g3 g8-g9 e4-e3 e8-e9"));
    g_assert_cmpuint(key, !=, key_after("e4-e3 e8-e9 g4-g3 g8-g7"));

    /* The pieces stand alike, but one colonel has less left of its three moves to and fro. */
    g_assert_cmpuint(key_after("e4-e3 e8-e9 e3-e4 e9-f9 e4-e3"), !=,
                     key_after("e4-f4 e8-e9 f4-f3 e9-f9 f3-e3"));
}

typedef struct {
    const char *why;
    int score; /* of a search to depth 4, between 0 and 10 */
    int depth;
    QdScoreWindow window;
    bool settles;
} Reuse;

static const Reuse reuses[] = {
    {"an exact score serves any window", 5, 4, {-50, 50}, true},
    {"but no deeper search", 5, 5, {0, 10}, false},
    {"at least 10 is enough for 8", 10, 3, {0, 8}, true},
    {"at least 10 may be 15", 10, 4, {0, 20}, false},
    {"at least 10 may be over 30", 10, 4, {30, 40}, false},
    {"at most 0 is too little for 2", 0, 4, {2, 10}, true},
    {"at most 0 may be -5", 0, 4, {-10, 10}, false},
    {"at most 0 may be under -30", 0, 4, {-40, -30}, false},
};

static void
test_reuse(gconstpointer data)
{
    const Reuse *row = data;
    const uint64_t key = qd_mix(1);
    g_autofree QdJottings *jottings = g_new0(QdJottings, 1);
    qd_jottings_note(jottings, key, qd_jotting(row->score, (QdStep){0}, 4, (QdScoreWindow){0, 10}));
    g_assert_cmpint(qd_jotting_settles(qd_jottings_recall(jottings, key), row->depth, row->window),
                    ==, row->settles);
    g_assert_cmpint(qd_jottings_recall(jottings, key ^ qd_bit(63)).depth, ==, 0);
}

/* Of the captain's step home, while the sergeant is already in time for the miner. */
static int
merit_of_reserve(const char *pieces)
{
    const QdStratego position = field_of(pieces, "");
    const QdStratego view = field_view(&position, QD_FIRST);
    g_autofree QdRoster *roster = roster_of(&view);
    QdRatedStep home = {.step = field_move(&position, qd_span("f2-e2")).steps[0]};
    qd_guard_weigh(roster, &view, &home, 1);
    return home.merit;
}

static void
test_reserve(void)
{
    const int ahead = merit_of_reserve("r4@b2 r6@f2 b3*@a6 b5=@f10" WALLS);
    const int behind = merit_of_reserve("r4@b2 r6@f2 b3*@a6 bM=@f10" WALLS);
    g_assert_cmpint(behind, >, 0);
    g_assert_cmpint(ahead, >, behind);
}

/* The search dismisses j2-i2 at first, and then finds it better than its own choice. */
static void
test_ranking(void)
{
    const char *text = "bBFB...BB../.bB......r6*./b4+.B......./........../..~~..~~../..~~..~~../"
                       ".....r6*..../.....r5*2b4+../r3.BB.....5/r3BBFB32B.3 r 17 "
                       "f6-f5 f4-g4 e3-f3 g4-h4 f5-f4 h4-h3";
    QdStratego position;
    g_assert_true(qd_stratego.read_position(qd_span(text), &(QdSettings){{0}}, &position, NULL));
    const QdStratego view = field_view(&position, QD_FIRST);
    const QdMove played = field_move(&position, qd_span("j2-i2"));
    g_autofree QdPositionAnalysis *analysis = g_new0(QdPositionAnalysis, 1);
    for (int n_lines = 1; n_lines <= 3; n_lines++) {
        const QdInquiry inquiry = {.n_lines = n_lines, .played = &played};
        g_assert_true(qd_stratego.analyst->analyse(&view, &inquiry, analysis, NULL));
        const QdPlayLine *lines = analysis->lines;
        g_assert_cmpfloat(lines[0].evaluation.score, >=, analysis->played.evaluation.score);
        for (int i = 1; i < n_lines; i++)
            g_assert_cmpfloat(lines[i - 1].evaluation.score, >=, lines[i].evaluation.score);
    }
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_ROWS("/stratego/chase", chases, test_chase);
    g_test_add_func("/stratego/shallow-search", test_shallow);
    g_test_add_func("/stratego/keys", test_keys);
    ADD_ROWS("/stratego/reuse", reuses, test_reuse);
    g_test_add_func("/stratego/reserve", test_reserve);
    g_test_add_func("/stratego/ranking", test_ranking);
    return g_test_run();
}
