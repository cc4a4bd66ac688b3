/* Stratego: what the computer believes, and that it plays sensibly. */
#include "field.h"
#include "games/stratego/army.h"
#include "games/stratego/player/beliefs.h"

/* Pieces that are out of the way, so that neither side is down to its last. */
#define RESERVES " rB@a2 rB@b1 r4@d1 r4@e1 r5@f1 bB@i10 bB@j9 b4@f10 b5@g10"

typedef struct {
    const char *why;
    const char *pieces;
    const char *wanted;  /* moves, one of which it makes; or NULL */
    const char *shunned; /* or NULL */
} Choice;

static const Choice choices[] = {
    {"it takes what it knows to be weaker", "r8@e5 b7*@e6" RESERVES, "e5-e6", NULL},
    {"it remembers what is stronger", "r7*@e5 b8*@e6" RESERVES, "e5-e4 e5-f5", NULL},
    {"it remembers a bomb", "r8@e6 bB=@e7" RESERVES, NULL, "e6-e7"},
    {"the spy takes the marshal", "r1@e5 bM*@e6" RESERVES, "e5-e6", NULL},
    {"it leaves a guarded bait", "r9@e6 b4*@e7 bM*@e8" RESERVES, NULL, "e6-e7"},
    {"the marshal takes what has moved", "rM*@e7 b8+@d7 bB@f7 bB@e8" RESERVES, "e7-d7", NULL},
    {"the marshal leaves what may be a bomb",
     "rM*@e9 r2@a8 b4@e10 bB@c9 bB@d10 bB@b10 b9*@j5" RESERVES, NULL, "e9-e10"},
    {"it takes a flag that it is sure of", "r4*@j9 r9@c2 b3*@b2 rB@a2 rB@b1", "j9-j10", NULL},
    {"it stops a miner at its bombs", "r6@c2 b3*@b2 r8@j5 b6*@j6 bF@j10" RESERVES, "c2-b2", NULL},
    {"it screens its flag from a scout", "r6@b2 b2*@a9 b5@f10 r4@h1", "b2-a2", NULL},
    {"a miner goes through the bombs", "r3@j8 bB=@j9 bB=@i10 b9*@a9 r4@d1 rB@a2 rB@b1", "j8-j9",
     NULL},
};

static void
test_choice(gconstpointer data)
{
    const Choice *row = data;
    const QdStratego position = field_of(row->pieces, "");
    for (QdLevel level = QD_LEVEL_MEDIUM; level <= QD_LEVEL_HARD; level++) {
        const QdMove move = field_think(&position, level, 1);
        const QdPhrase text = qd_stratego.write_move(&position, &move);
        if (row->wanted != NULL)
            assert_contains(row->wanted, text.text);
        g_assert_cmpstr(text.text, !=, row->shunned);
    }
}

typedef struct {
    const char *why;
    const char *pieces;
    QdLevel level;
} Ending;

static const Ending endings[] = {
    {"it digs out the flag", "r3@b2 r9*@c2 rB@a2 rB@b1 bB@i10 bB@j9 bB@e9 bB@b10 b5*@e8",
     QD_LEVEL_MEDIUM},
    {"it hunts down the last piece", "r8*@b2 r9*@c2 rB@a2 rB@b1 bB=@i10 bB=@j9 b5*@e8",
     QD_LEVEL_HARD},
    {"it traps a piece by the two-squares rule", "r9*@b9 rB@a2 rB@b1 bB=@i10 bB=@j9 b5*@a9",
     QD_LEVEL_HARD},
};

static void
test_ending(gconstpointer data)
{
    const Ending *row = data;
    QdStratego position = field_of(row->pieces, "");
    for (uint64_t ply = 0; qd_stratego.outcome(&position).result == QD_RESULT_NONE; ply++) {
        const QdMove move = field_think(&position, row->level, ply);
        qd_stratego.apply(&position, &move);
    }
    g_assert_cmpint(qd_stratego.outcome(&position).result, ==, QD_RESULT_FIRST);
}

static void
test_beliefs(void)
{
    /* Two pieces have moved, so they are the major and the spy, and the other four stay. */
    const QdStratego position =
        field_of("r6*@e5 b7@e7 b1+@a7 bB@i10 bB@j9 bB@a10 r4@b2", "b2-b3 e7-e6");
    const QdStratego view = field_view(&position, QD_FIRST);
    QdBeliefs beliefs;
    const int *bold = beliefs.chances[field_square("e6")];

    qd_beliefs_form(&view, QD_COUNTING, &beliefs);
    g_assert_cmpint(bold[QD_MAJOR], ==, QD_CERTAIN / 2);
    g_assert_cmpint(bold[QD_SPY], ==, QD_CERTAIN / 2);
    g_assert_cmpint(beliefs.chances[field_square("a10")][QD_FLAG], ==, QD_CERTAIN / 4);
    g_assert_cmpint(beliefs.chances[field_square("a10")][QD_BOMB], ==, 3 * QD_CERTAIN / 4);

    /* One has stepped up to a captain, and the flag is likeliest behind two of the bombs. */
    qd_beliefs_form(&view, QD_SHREWD, &beliefs);
    g_assert_cmpint(bold[QD_MAJOR], >, QD_CERTAIN * 3 / 5);
    g_assert_cmpint(beliefs.chances[field_square("j10")][QD_FLAG], >, QD_CERTAIN / 2);
}

typedef struct {
    const char *why;
    const char *pieces;
    const char *moves;
    const char *square; /* of the major; the other piece that has moved is a sergeant */
} Tell;

static const Tell tells[] = {
    {"it steps up to a captain", "r6*@e5 b7+@e7 b4+@a7 r4@b2", "b2-b3 e7-e6", "e6"},
    {"the other leaves a miner alone", "r3*@e5 b4+@e6 b7+@a7 r4@b2", "b2-b3 a7-a6", "a6"},
    {"it goes towards a captain", "r6*@e4 b7+@e7 b4+@a7 r4@b2", "b2-b3 e7-e6", "e6"},
    {"the other backs away from one", "r6*@b5 b4@b7 b7@i7 r4@e2", "e2-d2 i7-i8 d2-d3 b7-b8", "i8"},
};

static void
test_tell(gconstpointer data)
{
    const Tell *row = data;
    const QdStratego position = field_of(row->pieces, row->moves);
    const QdStratego view = field_view(&position, QD_FIRST);
    QdBeliefs beliefs;
    qd_beliefs_form(&view, QD_OBSERVANT, &beliefs);
    g_assert_cmpint(beliefs.chances[field_square(row->square)][QD_MAJOR], >, QD_CERTAIN / 2);
}

static void
test_trails(void)
{
    const QdStratego position = field_of("r6*@e5 r4@b2 b7@e8 b4@a7", "b2-b3 e8-e7 b3-b4 e7-e6 "
                                                                     "b4-a4 a7-a6");
    const QdPieceTrail *trail = &position.trails[field_square("e6")];
    g_assert_cmpint(trail->origin, ==, field_square("e8"));
    g_assert_cmpint(trail->steps, ==, 2);
    g_assert_cmpint(trail->waits, ==, 1);
    g_assert_cmpint(trail->dared, ==, QD_CAPTAIN);
    g_assert_cmpint(trail->spared, ==, QD_CAPTAIN);
    g_assert_cmpint(trail->stalked, ==, QD_CAPTAIN);
    g_assert_cmpint(trail->shunned, ==, 0);
    g_assert_false(trail->held_fire);
}

/* It leaves a miner for a piece of which it knows only that it has moved. */
static void
test_bearings(void)
{
    const QdStratego position = field_of("r3*@g8 rM@a8 r4@e3 b7@e8", "a8-b8 e8-d8 e3-e4 d8-c8");
    const QdPieceTrail *trail = &position.trails[field_square("c8")];
    g_assert_cmpint(trail->shunned, ==, QD_MINER);
    g_assert_cmpint(trail->stalked, ==, 0);
    g_assert_cmpint(trail->aim, ==, qd_tile(QD_FIRST, QD_UNKNOWN_RANK) | QD_TILE_MOVED);
    g_assert_cmpint(trail->manners[0], ==, 0);
    g_assert_cmpint(trail->manners[1], ==, QD_TRAIL_APPROACHED);
    g_assert_true(trail->held_fire);
}

/* The flag is on every row now and then, mostly on the last, and always behind bombs. */
static void
test_flags(void)
{
    QdRandom random = {.state = 1};
    int rows[QD_ARMY_ROWS] = {0};
    for (int i = 0; i < 200; i++) {
        const QdStratego position = field_deployed(QD_CLASSIC, &random);
        const QdTile *flag = memchr(position.board, qd_tile(QD_FIRST, QD_FLAG), QD_FIELD_SQUARES);
        const int square = (int)(flag - position.board);
        rows[qd_army_index(QD_FIRST, square) / QD_FIELD_SIZE]++;
        for (int direction = 0; direction < 4; direction++) {
            const int next = qd_field_next(square, direction);
            g_assert_true(next < 0 || position.board[next] == qd_tile(QD_FIRST, QD_BOMB));
        }
    }
    g_assert_true(rows[0] > 0 && rows[1] > 0 && rows[2] > 0);
    g_assert_true(rows[3] > 120 && rows[3] < 170);
}

static void
test_stopping(void)
{
    QdRandom random = {.state = 1};
    const QdStratego position = field_deployed(QD_CLASSIC, &random);
    const QdStratego view = field_view(&position, QD_FIRST);
    QdThinking thinking = {.level = QD_LEVEL_HARD, .random = &random, .deadline = 1};
    QdAdvice advice = {0};
    QdError error;

    g_assert_true(qd_stratego.think(&view, &thinking, &advice, NULL));
    g_assert_true(field_lists(&position, advice.moves[0].steps[0]));

    thinking.progress = &cancelling;
    g_assert_false(qd_stratego.think(&view, &thinking, &advice, &error));
    g_assert_cmpint(error.code, ==, QD_ERROR_CANCELLED);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_ROWS("/stratego/choice", choices, test_choice);
    ADD_ROWS("/stratego/won-ending", endings, test_ending);
    g_test_add_func("/stratego/beliefs", test_beliefs);
    ADD_ROWS("/stratego/tell", tells, test_tell);
    g_test_add_func("/stratego/trails", test_trails);
    g_test_add_func("/stratego/bearings", test_bearings);
    g_test_add_func("/stratego/flags", test_flags);
    g_test_add_func("/stratego/stopping", test_stopping);
    return g_test_run();
}
