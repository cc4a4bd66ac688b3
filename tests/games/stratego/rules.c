/* Stratego: moving, fighting, and how games end. */
#include "field.h"

typedef struct {
    const char *why;
    const char *pieces;
    const char *move;
    const char *refusal;
} Move;

static const Move moves[] = {
    {"a step forward", "r5@e4", "e4-e5", NULL},
    {"a step back", "r5@e4", "e4-e3", NULL},
    {"a step sideways", "r5@e4", "e4-d4", NULL},
    {"no diagonal step", "r5@e4", "e4-f5", "a row or a column"},
    {"no step round the edge", "r5@j4", "j4-a3", "a row or a column"},
    {"one square only", "rM@e4", "e4-e6", "only a scout"},
    {"not onto a friend", "r5@e4 r6@e5", "e4-e5", "your own piece is on e5"},
    {"not into the western lake", "r5@c4", "c4-c5", "lake on c5"},
    {"not into the eastern lake", "r5@i6", "i6-h6", "lake on h6"},
    {"a bomb stays", "rB@e4 r5@a4", "e4-e5", "never move"},
    {"the flag stays", "rF@e4 r5@a4", "e4-e5", "never move"},
    {"Red moves first", "r5@e4 b5@e7", "e7-e6", "not yours"},
    {"an empty square", "r5@e4", "e3-e2", "no piece on e3"},
    {"a scout runs a column", "r2@e1", "e1-e10", NULL},
    {"a scout runs a row", "r2@a4", "a4-j4", NULL},
    {"a scout runs and attacks", "r2@e1 b9@e9", "e1-e9", NULL},
    {"a scout jumps no friend", "r2@e1 r5@e3", "e1-e5", "e3 is in the way"},
    {"a scout jumps no enemy", "r2@e1 b5@e7", "e1-e8", "e7 is in the way"},
    {"a scout jumps no lake", "r2@d4", "d4-d7", "lake on d5"},
    {"a piece that is hemmed in", "r5@c4 rB@b4 rB@d4 r6@c3", "c4-c4", "c4 is blocked"},
};

static void
test_move(gconstpointer data)
{
    const Move *row = data;
    const QdStratego position = field_of(row->pieces, "");
    field_check_move(&position, row->move, row->refusal);
}

static void
test_lakes(void)
{
    static const char *const lakes[] = {"c5", "d5", "c6", "d6", "g5", "h5", "g6", "h6"};
    const QdStratego position = field_of("r5@e4", "");
    QdScene scene = {0};
    int count = 0;
    qd_stratego.fill_scene(&position, NULL, &scene);
    for (int square = 0; square < QD_FIELD_SQUARES; square++)
        count += scene.spots[square].marks == QD_SPOT_BARRED;
    g_assert_cmpint(count, ==, G_N_ELEMENTS(lakes));
    for (size_t i = 0; i < G_N_ELEMENTS(lakes); i++)
        g_assert_cmpint(scene.spots[field_square(lakes[i])].marks, ==, QD_SPOT_BARRED);
}

typedef struct {
    const char *why;
    char attacker;
    const char *results; /* against F123456789MB: it wins, ties or loses */
} Fights;

static const Fights fights[] = {
    {"spy", '1', "W=llllllllWl"},        {"scout", '2', "WW=lllllllll"},
    {"miner", '3', "WWW=lllllllW"},      {"sergeant", '4', "WWWW=lllllll"},
    {"lieutenant", '5', "WWWWW=llllll"}, {"captain", '6', "WWWWWW=lllll"},
    {"major", '7', "WWWWWWW=llll"},      {"colonel", '8', "WWWWWWWW=lll"},
    {"general", '9', "WWWWWWWWW=ll"},    {"marshal", 'M', "WWWWWWWWWW=l"},
};

static void
check_fight(QdSide side, char attacker, QdRank defender, char result)
{
    const QdSide other = qd_opponent(side);
    const QdPhrase pieces = qd_phrase("%c%c@e5 %c%c@e6 r4@b2", "rb"[side], attacker, "rb"[other],
                                      QD_RANK_LETTERS[defender]);
    QdStratego position = field_of(pieces.text, side == QD_FIRST ? "" : "b2-b3");
    QdScene before = {0};
    QdScene after = {0};
    qd_stratego.fill_scene(&position, NULL, &before);
    field_play(&position, "e5-e6");
    position = field_view(&position, QD_NOBODY);
    qd_stratego.fill_scene(&position, NULL, &after);

    const int rank = after.fighters[0].kind;
    g_assert_cmpint(QD_RANK_LETTERS[rank], ==, attacker);
    g_assert_cmpint(after.fighters[1].kind, ==, defender);
    g_assert_cmpint(after.lost[side][rank] - before.lost[side][rank], ==, result != 'W');
    g_assert_cmpint(after.lost[other][defender] - before.lost[other][defender], ==, result != 'l');

    const QdSpot winner = after.spots[field_square("e6")];
    g_assert_cmpint(after.spots[field_square("e5")].count, ==, 0);
    g_assert_cmpint(winner.count, ==, result != '=');
    if (result != '=') {
        g_assert_cmpint(winner.side, ==, result == 'W' ? side : other);
        g_assert_cmpint(winner.kind, ==, result == 'W' ? rank : (int)defender);
    }
}

static void
test_fights(gconstpointer data)
{
    const Fights *row = data;
    for (QdRank defender = 0; defender < QD_N_RANKS; defender++) {
        check_fight(QD_FIRST, row->attacker, defender, row->results[defender]);
        check_fight(QD_SECOND, row->attacker, defender, row->results[defender]);
    }
}

typedef struct {
    const char *why;
    const char *pieces;
    const char *moves;
    QdResult result;
    const char *reason;
} Ending;

static const Ending endings[] = {
    {"Red takes the flag", "r1@j9 b5@a9", "j9-j10", QD_RESULT_FIRST, "flag"},
    {"Blue takes the flag", "r5@e4 b2@a9", "e4-e5 a9-a1", QD_RESULT_SECOND, "flag"},
    {"the last piece is taken", "r6@e5 b5@e6 bB@a9", "e5-e6", QD_RESULT_FIRST, "Blue has no"},
    {"the last pieces both fall", "r5@e5 b5@e6", "e5-e6", QD_RESULT_FIRST, "Blue has no"},
    {"blocked by bombs", "r9@b1 rB@b2 rB@c1 b2@e9", "", QD_RESULT_SECOND, "Red has no"},
    {"a hopeless attack is a move", "r4@b1 rB@b2 bM@c1", "", QD_RESULT_NONE, NULL},
    {"blocked by the two-squares rule", "r9@b1 rB@b2 rB@c2 rB@d1 b5@e9",
     "b1-c1 e9-e8 c1-b1 e8-e7 b1-c1 e7-e6", QD_RESULT_SECOND, "Red has no"},
};

static void
test_ending(gconstpointer data)
{
    const Ending *row = data;
    const QdStratego position = field_of(row->pieces, row->moves);
    const QdOutcome outcome = qd_stratego.outcome(&position);
    g_assert_cmpint(outcome.result, ==, row->result);
    g_assert_cmpint(field_plays(&position)->count > 0, ==, row->result == QD_RESULT_NONE);
    if (row->reason != NULL)
        assert_contains(outcome.reason, row->reason);
}

static void
test_draw(void)
{
    static const char *const laps[] = {"e2-e3", "e9-e8", "e3-f3", "e8-f8",
                                       "f3-f2", "f8-f9", "f2-e2", "f9-e9"};
    QdStratego position = field_of("r5@e2 b5@e9 r4@a5 b3@a6 r6@j5 b6@j6", "a5-a6 j6-j5");
    for (size_t i = 0; i < 200; i++) {
        g_assert_cmpint(qd_stratego.outcome(&position).result, ==, QD_RESULT_NONE);
        field_play(&position, laps[i % G_N_ELEMENTS(laps)]);
    }
    g_assert_cmpint(qd_stratego.outcome(&position).result, ==, QD_RESULT_DRAW);

    /* An attack starts the count again. */
    position = field_of("r5@e2 b5@e9 r4@a5 b3@a6", "");
    position.quiet = 199;
    field_play(&position, "a5-a6 e9-e8");
    g_assert_cmpint(position.quiet, ==, 1);
    g_assert_cmpint(qd_stratego.outcome(&position).result, ==, QD_RESULT_NONE);
}

/* The reader of moves and the list of them are written apart, so each checks the other. */
static void
test_reader_against_list(void)
{
    QdRandom random = {.state = 1};
    QdStratego position = field_deployed(QD_CLASSIC, &random);
    for (int ply = 0; qd_stratego.outcome(&position).result == QD_RESULT_NONE; ply++) {
        for (int i = 0; i < QD_FIELD_SQUARES * QD_FIELD_SQUARES && ply % 100 == 0; i++) {
            QdMove move = qd_one_step(i / QD_FIELD_SQUARES, i % QD_FIELD_SQUARES);
            const QdPhrase text = qd_stratego.write_move(&position, &move);
            const bool is_listed = field_lists(&position, move.steps[0]);
            g_assert_cmpint(qd_stratego.read_move(&position, qd_span(text.text), &move, NULL), ==,
                            is_listed);
        }
        const QdMove move = field_random_play(&position, &random);
        qd_stratego.apply(&position, &move);
    }
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_ROWS("/stratego/move", moves, test_move);
    g_test_add_func("/stratego/lakes", test_lakes);
    ADD_ROWS("/stratego/fights", fights, test_fights);
    ADD_ROWS("/stratego/ending", endings, test_ending);
    g_test_add_func("/stratego/draw", test_draw);
    g_test_add_func("/stratego/reader-against-list", test_reader_against_list);
    return g_test_run();
}
