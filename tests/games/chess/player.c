/* The computer at chess, and through it the shared search. */
#include "position.h"

#define SHUFFLES "Kd1 Kd8 Ke1 Ke8 Kd1 Kd8 Ke1 Ke8"

static bool
think(const QdChessState *game, QdThinking thinking, uint64_t seed, QdAdvice *advice,
      QdError *error)
{
    QdRandom random = {.state = seed};
    thinking.random = &random;
    *advice = (QdAdvice){0};
    return qd_chess.think(game, &thinking, advice, error);
}

static QdAdvice
advice_of(const QdChessState *game, QdLevel level, uint64_t seed)
{
    QdAdvice advice;
    g_assert_true(think(game, (QdThinking){.level = level}, seed, &advice, NULL));
    g_assert_cmpint(advice.count, ==, advice.moves[0].kind == QD_MOVE_WORD ? 2 : 1);
    return advice;
}

typedef struct {
    const char *why;
    const char *fen;
    const char *moves;
    QdLevel level;
    const char *best;
    const char *comment; /* NULL where it is a number */
} Puzzle;

static const Puzzle puzzles[] = {
    {"even easy sees a mate in one", "7k/8/6K1/8/8/8/8/R7 w", NULL, QD_LEVEL_EASY, "Ra8#",
     "mates in 1 move"},
    {"a mate outranks the fifty moves", "7k/8/6K1/8/8/8/8/R7 w - - 99 90", NULL, QD_LEVEL_MEDIUM,
     "Ra8#", "mates in 1 move"},
    {"Morphy's mate in two, by zugzwang", "kbK5/pp6/1P6/8/8/8/8/R7 w", NULL, QD_LEVEL_HARD, "Ra6",
     "mates in 2 moves"},
    {"Philidor's smothered mate", "r6k/6pp/8/6N1/2Q5/8/8/6K1 w", NULL, QD_LEVEL_HARD, "Nf7+",
     "mates in 4 moves"},
    {"the Opera game's queen sacrifice", "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k", NULL,
     7, "Qb8+", "mates in 2 moves"},
    {"a mate by a knight that only a pinned pawn attacks",
     "r1bqkb1r/pp1npppp/2p2n2/8/3PN3/8/PPP1QPPP/R1B1KBNR w KQkq", NULL, QD_LEVEL_MEDIUM, "Nd6#",
     "mates in 1 move"},
    {"a mate that cannot be stopped", "7k/8/5KP1/8/8/8/8/1R6 b", NULL, QD_LEVEL_MEDIUM, "Kg8",
     "is mated in 1 move"},
    {"a fork by underpromotion", "8/2q1P1k1/8/8/8/8/P7/K7 w", NULL, QD_LEVEL_MEDIUM, "e8=N+", NULL},
    {"a rook, since a queen stalemates", "8/k1P5/2K5/8/8/8/8/8 w", NULL, QD_LEVEL_HARD, "c8=R",
     "mates in 2 moves"},
    {"it claims when behind", "r3k3/8/8/8/8/8/8/4K3 w", SHUFFLES, QD_LEVEL_MEDIUM, "draw", NULL},
    {"it plays on when ahead", "4k3/8/8/8/8/8/n7/R3K3 w", SHUFFLES, QD_LEVEL_MEDIUM, "Rxa2", NULL},
    {"it heads for a repetition when lost", "rr2k3/8/8/8/8/8/8/4K3 w", "Kd1 Kf8 Ke1 Ke8",
     QD_LEVEL_MEDIUM, "Kd1", "+0.00"},
};

static void
test_puzzle(gconstpointer data)
{
    const Puzzle *row = data;
    const QdChessState game = position_after(row->fen, row->moves);
    const QdAdvice advice = advice_of(&game, row->level, 1);
    const QdPhrase chosen = qd_chess.write_move(&game, &advice.moves[0]);
    g_assert_cmpstr(chosen.text, ==, row->best);
    if (row->comment != NULL)
        g_assert_cmpstr(advice.comments[0].text, ==, row->comment);
}

typedef struct {
    const char *why;
    const char *fen;
    QdLevel level; /* White's, against medium */
    int n_games;
} Win;

static const Win wins[] = {
    {"a rook at medium", "8/8/8/4k3/8/8/8/R3K3 w", QD_LEVEL_MEDIUM, 10},
    {"a rook at hard", "8/8/8/8/8/2k5/8/R3K3 w", QD_LEVEL_HARD, 1},
    {"a queen at medium", "8/8/8/4k3/8/8/8/3QK3 w", QD_LEVEL_MEDIUM, 5},
    {"two bishops at medium", "8/8/8/4k3/8/8/8/2B1KB2 w", QD_LEVEL_MEDIUM, 2},
    {"a pawn at medium", "4k3/8/4K3/4P3/8/8/8/8 w", QD_LEVEL_MEDIUM, 5},
};

static void
test_win(gconstpointer data)
{
    const Win *row = data;
    uint64_t seed = 0;
    for (int i = 0; i < row->n_games; i++) {
        QdChessState game = position_after(row->fen, NULL);
        while (!is_over(&game)) {
            const bool is_white = qd_chess.turn(&game).side == QD_FIRST;
            const QdAdvice advice =
                advice_of(&game, is_white ? row->level : QD_LEVEL_MEDIUM, seed++);
            qd_chess.apply(&game, &advice.moves[0]);
        }
        g_assert_cmpint(qd_chess.outcome(&game).result, ==, QD_RESULT_FIRST);
    }
}

static void
test_openings_vary_by_seed(void)
{
    const QdChessState game = position_after(START, NULL);
    QdSquares targets = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        const QdAdvice once = advice_of(&game, QD_LEVEL_MEDIUM, seed);
        const QdAdvice again = advice_of(&game, QD_LEVEL_MEDIUM, seed);
        g_assert_true(qd_move_equal(&once.moves[0], &again.moves[0]));
        targets |= qd_only(once.moves[0].steps[0].to);
    }
    g_assert_cmpint(qd_size_of(targets), >=, 3);
}

/* Black threatens mate on f2. Medium always sees it; easy sometimes does. */
static void
test_easy_overlooks_threats(void)
{
    int n_mated[QD_LEVEL_MEDIUM + 1] = {0};
    for (uint64_t seed = 0; seed < 40; seed++) {
        for (QdLevel level = QD_LEVEL_EASY; level <= QD_LEVEL_MEDIUM; level++) {
            QdChessState game = position_after(START, "e4 e5 Nc3 Bc5 Bc4 Qf6");
            const QdAdvice defence = advice_of(&game, level, seed);
            qd_chess.apply(&game, &defence.moves[0]);
            n_mated[level] += advice_of(&game, QD_LEVEL_MEDIUM, seed).evaluation.chance == 1;
        }
    }
    g_assert_cmpint(n_mated[QD_LEVEL_EASY], >, 0);
    g_assert_cmpint(n_mated[QD_LEVEL_EASY], <, 30);
    g_assert_cmpint(n_mated[QD_LEVEL_MEDIUM], ==, 0);
}

/* After Ngf6 the knight would mate on d6, where only a pinned pawn seems to take it. */
static void
test_level_7_sees_a_pin(void)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        QdChessState game = position_after(START, "e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nd7 Qe2");
        const QdAdvice defence = advice_of(&game, 7, seed);
        const QdPhrase chosen = qd_chess.write_move(&game, &defence.moves[0]);
        g_assert_cmpstr(chosen.text, !=, "Ngf6");
    }
}

static bool
cancel_once_begun(double fraction, void *data G_GNUC_UNUSED)
{
    return fraction == 0;
}

static void
test_stopping(void)
{
    /* With so many captures, even the first depth is long. */
    const QdChessState game = position_after("k7/8/qqqqqqqq/8/8/QQQQQQQQ/8/K7 w", NULL);
    const QdProgress progress = {cancel_once_begun, NULL};
    for (QdLevel level = QD_LEVEL_EASY; level <= QD_LEVEL_HARD; level++) {
        QdAdvice advice;
        QdMove move;
        g_assert_true(think(&game, (QdThinking){.level = level, .deadline = 1}, 1, &advice, NULL));
        const QdPhrase text = qd_chess.write_uci(&game, &advice.moves[0]);
        g_assert_true(qd_chess.read_move(&game, qd_span(text.text), &move, NULL));
    }
    QdAdvice advice;
    QdError error;
    g_assert_false(think(&game, (QdThinking){.level = QD_LEVEL_HARD, .progress = &progress}, 1,
                         &advice, &error));
    g_assert_cmpint(error.code, ==, QD_ERROR_CANCELLED);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_ROWS("/chess/puzzle", puzzles, test_puzzle);
    ADD_ROWS("/chess/win", wins, test_win);
    g_test_add_func("/chess/openings-vary-by-seed", test_openings_vary_by_seed);
    g_test_add_func("/chess/easy-overlooks-threats", test_easy_overlooks_threats);
    g_test_add_func("/chess/level-7-sees-a-pin", test_level_7_sees_a_pin);
    g_test_add_func("/chess/stopping", test_stopping);
    return g_test_run();
}
