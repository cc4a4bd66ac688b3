/* How a game of chess ends, what the board shows, and the board's own bookkeeping. */
#include "position.h"

#define SHUFFLE "Nf3 Nf6 Ng1 Ng8"
#define ROOK_AT(idle_plies) "7k/8/6K1/8/8/8/P7/1R6 w - - " #idle_plies " 90"

typedef struct {
    const char *why;
    const char *fen;
    const char *moves;
    QdResult result;
    bool may_claim;
} Ending;

static const Ending endings[] = {
    {"fool's mate", START, "f3 e5 g4 Qh4", QD_RESULT_SECOND, false},
    {"twice is nothing", START, SHUFFLE " Nf3 Nf6", QD_RESULT_NONE, false},
    {"one ply short of three times", START, SHUFFLE " Nf3 Nf6 Ng1", QD_RESULT_NONE, false},
    {"three times", START, SHUFFLE " " SHUFFLE, QD_RESULT_NONE, true},
    {"a claim ends the game", START, SHUFFLE " " SHUFFLE " draw", QD_RESULT_DRAW, false},
    {"a claim lapses", START, SHUFFLE " " SHUFFLE " Nc3", QD_RESULT_NONE, false},
    {"four times", START, SHUFFLE " " SHUFFLE " " SHUFFLE, QD_RESULT_NONE, true},
    {"five times", START, SHUFFLE " " SHUFFLE " " SHUFFLE " " SHUFFLE, QD_RESULT_DRAW, false},
    {"a castling right makes a difference", "4k3/8/8/8/8/8/8/R3K3 w Q",
     "Ra2 Kd8 Ra1 Ke8 Ra3 Kf8 Ra1 Ke8", QD_RESULT_NONE, false},
    {"so does a legal en passant", "4k3/8/8/3pP3/8/8/8/4K3 w - d6",
     "Kd1 Kd8 Ke1 Ke8 Kf1 Kf8 Ke1 Ke8", QD_RESULT_NONE, false},
    {"but not a double step alone", "4k3/8/8/3p4/4P3/8/8/4K3 w - d6",
     "Kd1 Kd8 Ke1 Ke8 Kf1 Kf8 Ke1 Ke8", QD_RESULT_NONE, true},
    {"one ply short of fifty moves", ROOK_AT(99), NULL, QD_RESULT_NONE, false},
    {"fifty moves", ROOK_AT(100), NULL, QD_RESULT_NONE, true},
    {"a pawn move starts the count again", ROOK_AT(149), "a3", QD_RESULT_NONE, false},
    {"seventy-five moves", ROOK_AT(149), "Rb2", QD_RESULT_DRAW, false},
    {"a lone knight", "4k3/8/8/8/8/8/8/4KN2 w", NULL, QD_RESULT_DRAW, false},
    {"two knights could mate", "4k3/8/8/8/8/8/8/4KNN1 w", NULL, QD_RESULT_NONE, false},
    {"so could knight against knight", "4kn2/8/8/8/8/8/8/4KN2 w", NULL, QD_RESULT_NONE, false},
    {"and opposite bishops", "4kb2/8/8/8/8/8/8/4KB2 w", NULL, QD_RESULT_NONE, false},
};

static void
test_ending(gconstpointer data)
{
    const Ending *row = data;
    const QdChessState game = position_after(row->fen, row->moves);
    QdMove words[QD_MAX_WORDS];
    g_assert_cmpint(qd_chess.outcome(&game).result, ==, row->result);
    g_assert_cmpint(qd_chess.list_words(&game, words), ==, row->may_claim);
}

typedef struct {
    const char *why;
    const char *fen; /* in which Black's time runs out */
    QdResult result;
} Flag;

static const Flag flags[] = {
    {"a pawn wins", "4k3/8/8/8/8/8/P7/4K3 b", QD_RESULT_FIRST},
    {"a bare king does not", "q3k3/8/8/8/8/8/8/4K3 b", QD_RESULT_DRAW},
    {"a knight wins against a rook", "r3k3/8/8/8/8/8/8/4KN2 b", QD_RESULT_FIRST},
    {"but not against a queen", "q3k3/8/8/8/8/8/8/4KN2 b", QD_RESULT_DRAW},
    {"a bishop wins against a pawn", "4k3/p7/8/8/8/8/8/4KB2 b", QD_RESULT_FIRST},
    {"but not against a rook", "r3k3/8/8/8/8/8/8/4KB2 b", QD_RESULT_DRAW},
};

static void
test_flag(gconstpointer data)
{
    const Flag *row = data;
    const QdChessState game = position_after(row->fen, NULL);
    g_assert_cmpint(qd_chess.forfeit(&game, QD_SECOND, QD_END_TIME).result, ==, row->result);
    g_assert_cmpint(qd_chess.forfeit(&game, QD_SECOND, QD_END_RESIGNATION).result, ==,
                    QD_RESULT_FIRST);
}

static void
test_scene(void)
{
    const QdChessState game =
        position_after(START, "e4 d5 exd5 c6 dxc6 Nf6 cxb7 e6 bxa8=Q Qa5 Bb5+");
    QdScene scene = {0};
    qd_chess.fill_scene(&game, NULL, &scene);
    g_assert_true(scene.spots[0].side == QD_FIRST && scene.spots[0].kind == QD_QUEEN);
    g_assert_cmpint(scene.spots[4].marks, ==, QD_SPOT_THREATENED);
    g_assert_cmpstr(scene.remark.text, ==, "Check.");
    g_assert_cmpint(scene.lost[QD_FIRST][QD_PAWN], ==, 0);
    g_assert_cmpint(scene.lost[QD_SECOND][QD_PAWN], ==, 3);
    g_assert_cmpint(scene.lost[QD_SECOND][QD_ROOK], ==, 1);
    g_assert_cmpstr(scene.standing[QD_FIRST].text, ==, "+16");
    g_assert_cmpstr(scene.standing[QD_SECOND].text, ==, "");
}

/* An old record may go on long after the seventy-fifth move. */
static void
test_playing_on(void)
{
    g_autoptr(GString) moves = g_string_new("Nc3 Nc6");
    for (int i = 0; i < 100; i++)
        g_string_append(moves, " " SHUFFLE);
    g_string_append(moves, " e4");
    const QdChessState game = position_after(START, moves->str);
    g_assert_false(is_over(&game));
    g_assert_cmpint(qd_chess.move_number(&game), ==, 202);
}

/* The key that moves have led to is the one that the FEN gives. */
static void
check_board(const QdChessState *game)
{
    const QdChessBoard *board = &game->board;
    const QdChessState fresh = position_after(qd_chess.write_position(game).text, NULL);
    g_assert_cmphex(fresh.board.head.key, ==, board->head.key);
    g_assert_cmpint(fresh.board.head.forced, ==, board->head.forced);
}

static void
test_random_games(void)
{
    check_random_games(1, 100, check_board);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_ROWS("/chess/ending", endings, test_ending);
    ADD_ROWS("/chess/flag", flags, test_flag);
    g_test_add_func("/chess/scene", test_scene);
    g_test_add_func("/chess/playing-on", test_playing_on);
    g_test_add_func("/chess/random-games", test_random_games);
    return g_test_run();
}
