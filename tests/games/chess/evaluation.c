/* What the computer knows of a position without searching it. */
#include "position.h"

#include "games/chess/endings.h"
#include "games/chess/evaluate.h"

static int
evaluate_afresh(const QdChessBoard *board, QdIsa isa)
{
    QdChessTallies none = {0};
    return qd_chess_evaluate(board, &qd_chess_knowledge, isa, &none);
}

static QdChessBoard
with_colours_exchanged(const QdChessBoard *board)
{
    QdChessBoard mirror = {.head.side = (uint8_t)qd_opponent(board->head.side),
                           .castling = __builtin_bswap64(board->castling)};
    for (QdSquares rest = qd_chess_occupied(board); rest != 0;) {
        const int square = qd_take_first(&rest);
        qd_chess_toggle(&mirror, qd_opponent(qd_chess_side_on(board, square)),
                        qd_chess_kind_on(board, square), square ^ 56);
    }
    qd_chess_settle(&mirror, __builtin_bswap64(board->en_passant));
    return mirror;
}

/* Neither the colours, nor the processor, nor the positions that it has met before matter. */
static void
check_evaluation(const QdChessState *game)
{
    const QdChessBoard *board = &game->board;
    static QdChessTallies known;
    const QdChessBoard mirror = with_colours_exchanged(board);
    g_assert_cmpint(evaluate_afresh(&mirror, QD_ISA_PORTABLE), ==,
                    qd_chess_evaluate(board, &qd_chess_knowledge, qd_best_isa(), &known));
}

static void
test_random_games(void)
{
    check_random_games(2, 60, check_evaluation);
}

static int
judge_afresh(const QdChessBoard *board)
{
    QdChessTallies none = {0};
    return qd_chess_for_search().evaluate(board, &none);
}

/* The sums have 16 bits, and the trainer has never seen so much material. */
static void
test_nine_queens(void)
{
    static const char *const fens[] = {"6rk/6pp/8/8/8/8/QQQQQ3/QQQQKBNR w",
                                       "k7/p7/8/8/8/8/1RRQQQ1N/1QQQQQQK w"};
    for (size_t i = 0; i < G_N_ELEMENTS(fens); i++) {
        const QdChessState game = position_after(fens[i], NULL);
        QdChessBoard passed;
        qd_chess_pass(&game.board, &passed);
        g_assert_cmpint(judge_afresh(&game.board), >, 3000);
        g_assert_cmpint(judge_afresh(&passed), <, -3000);
    }
}

/* Bishops of one colour cannot mate, however many there are. */
static void
test_useless_material(void)
{
    const QdChessState game = position_after("k7/8/8/8/8/B1B1B3/8/B1B1B1BK w", NULL);
    g_assert_cmpint(judge_afresh(&game.board), ==, 0);
}

/* White's king and pawn against the king, solved without the rules under test. The indices are the
 * side to move, the pawn, White's king and Black's. */
static bool wins[2][64][64][64];

static bool
touch(int a, int b)
{
    return abs(a % 8 - b % 8) <= 1 && abs(a / 8 - b / 8) <= 1;
}

static bool
pawn_attacks(int pawn, int square)
{
    return square / 8 == pawn / 8 - 1 && abs(square % 8 - pawn % 8) == 1;
}

static bool
is_legal(QdSide side, int pawn, int white, int black)
{
    return pawn != white && pawn != black && !touch(white, black) &&
           (side == QD_SECOND || !pawn_attacks(pawn, black));
}

/* Where a safe queen would stalemate, a rook wins instead. */
static bool
white_can_win(int pawn, int white, int black)
{
    for (QdSquares steps = qd_king_reach(white); steps != 0;) {
        if (wins[QD_SECOND][pawn][qd_take_first(&steps)][black])
            return true;
    }
    const int ahead = pawn - 8;
    if (ahead == white || ahead == black)
        return false;
    if (ahead < 8)
        return touch(white, ahead) || !touch(black, ahead);
    return wins[QD_SECOND][ahead][white][black] ||
           (pawn >= 48 && wins[QD_SECOND][ahead - 8][white][black]);
}

static bool
black_must_lose(int pawn, int white, int black)
{
    bool can_move = false;
    for (QdSquares steps = qd_king_reach(black); steps != 0;) {
        const int to = qd_take_first(&steps);
        if (touch(to, white) || pawn_attacks(pawn, to))
            continue;
        if (!wins[QD_FIRST][pawn][white][to])
            return false;
        can_move = true;
    }
    return can_move;
}

/* Returns how many more wins it has found. */
static int
sweep(QdSide side, int pawn)
{
    int found = 0;
    for (int kings = 0; kings < 64 * 64; kings++) {
        const int white = kings / 64;
        const int black = kings % 64;
        if (!wins[side][pawn][white][black] && is_legal(side, pawn, white, black) &&
            (side == QD_FIRST ? white_can_win : black_must_lose)(pawn, white, black)) {
            wins[side][pawn][white][black] = true;
            found++;
        }
    }
    return found;
}

/* Returns whether the rule calls it a win. A stalemate is for the search to see. */
static bool
check_verdict(QdSide side, int pawn, int white, int black)
{
    QdChessBoard board = {.head.side = (uint8_t)side};
    qd_chess_toggle(&board, QD_FIRST, QD_PAWN, pawn);
    qd_chess_toggle(&board, QD_FIRST, QD_KING, white);
    qd_chess_toggle(&board, QD_SECOND, QD_KING, black);
    qd_chess_settle(&board, 0);
    if (qd_chess_blend(&board, QD_FIRST).verdict == 0)
        return false;
    QdCandidates moves;
    qd_chess_list(&board, &moves);
    if (!wins[side][pawn][white][black] && moves.count > 0)
        g_error("side %d, pawn %d, kings %d and %d: no win", side, pawn, white, black);
    return true;
}

static void
test_key_squares(void)
{
    int n_wins[2] = {0};
    int n_verdicts = 0;
    for (int pawn = 8; pawn < 56; pawn++) {
        for (int before = -1; before < n_wins[QD_FIRST] + n_wins[QD_SECOND];) {
            before = n_wins[QD_FIRST] + n_wins[QD_SECOND];
            for (QdSide side = QD_FIRST; side <= QD_SECOND; side++)
                n_wins[side] += sweep(side, pawn);
        }
        for (int i = 0; i < 2 * 64 * 64; i++) {
            const QdSide side = i % 2;
            n_verdicts += is_legal(side, pawn, i / 128, i / 2 % 64) &&
                          check_verdict(side, pawn, i / 128, i / 2 % 64);
        }
    }

    /* The counts of the published endgame tables. */
    g_assert_cmpint(n_wins[QD_FIRST], ==, 124960);
    g_assert_cmpint(n_wins[QD_SECOND], ==, 97604);
    g_assert_cmpint(n_verdicts, >, 10000);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/chess/evaluation/random-games", test_random_games);
    g_test_add_func("/chess/evaluation/nine-queens", test_nine_queens);
    g_test_add_func("/chess/evaluation/useless-material", test_useless_material);
    g_test_add_func("/chess/evaluation/key-squares", test_key_squares);
    return g_test_run();
}
