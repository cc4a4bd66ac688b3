/* What the search is told about each move. */
#include "position.h"

static bool
is_attacked(const QdChessBoard *board, int square)
{
    return qd_chess_attackers(board, square, qd_chess_occupied(board)) &
           board->sides[qd_opponent(board->head.side)];
}

static const QdCandidate *
find(const QdCandidates *list, QdSearchMove move)
{
    for (int i = 0; i < list->count; i++) {
        if (list->items[i].move == move)
            return &list->items[i];
    }
    return NULL;
}

/* Each trait is borne out by making the move. */
static void
check_traits(const QdChessBoard *board, const QdCandidate *candidate)
{
    const QdSearchMove move = candidate->move;
    const int traits = candidate->traits;
    QdChessBoard after;
    qd_chess_make(board, move, &after);
    g_assert_cmpint(!!(traits & QD_FROM_ATTACK), ==, is_attacked(board, qd_search_from(move)));
    g_assert_cmpint(!!(traits & QD_INTO_ATTACK), ==, is_attacked(board, qd_search_to(move)));
    g_assert_cmpint(!!(traits & QD_TAKES), ==,
                    qd_chess_victim(board, move) != QD_NO_PIECE ||
                        qd_chess_promotion(move) != QD_PAWN);
    if (after.head.forced)
        g_assert_true(traits & QD_MAY_CHECK);
}

static const int worth[] = {100, 325, 325, 500, 950, 5000, 0};

/* What taking `victim` with the man on `from` wins, found the long way. */
static int
// NOLINTNEXTLINE(misc-no-recursion)
exchange(const QdChessBoard *board, QdSquares occupied, int from, int to, QdChessKind victim)
{
    occupied ^= qd_only(from);
    const QdSquares takers = qd_chess_attackers(board, to, occupied) &
                             board->sides[qd_opponent(qd_chess_side_on(board, from))];
    for (int kind = QD_PAWN; kind <= QD_KING; kind++) {
        if (takers & board->kinds[kind]) {
            const int answer = exchange(board, occupied, qd_first_of(takers & board->kinds[kind]),
                                        to, qd_chess_kind_on(board, from));
            return worth[victim] - MAX(answer, 0);
        }
    }
    return worth[victim];
}

static void
check_exchange(const QdChessBoard *board, QdSearchMove move)
{
    static const int bounds[][2] = {{-9000, 9000}, {-1, 0}, {-226, -225}, {100, 400}};
    const int gain = exchange(board, qd_chess_occupied(board), qd_search_from(move),
                              qd_search_to(move), qd_chess_victim(board, move));
    for (size_t i = 0; i < G_N_ELEMENTS(bounds); i++)
        g_assert_cmpint(qd_chess_weigh_exchange(board, move, bounds[i][0], bounds[i][1]), ==,
                        CLAMP(gain, bounds[i][0], bounds[i][1]));
}

/* The long list has the legal moves, and the short one those of them that promise something. */
static void
check_position(const QdChessState *game)
{
    const QdChessBoard *board = &game->board;
    QdCandidates legal;
    QdCandidates all;
    QdCandidates loud;
    qd_chess_list(board, &legal);
    qd_chess_list_candidates(board, false, &all);
    qd_chess_list_candidates(board, true, &loud);
    g_assert_cmpint(all.count, ==, legal.count);
    int n_loud = 0;
    for (int i = 0; i < legal.count; i++) {
        const QdSearchMove move = legal.items[i].move;
        const QdCandidate *candidate = find(&all, move);
        g_assert_nonnull(candidate);
        g_assert_cmpint(candidate->promise > 0, ==, find(&loud, move) != NULL);
        n_loud += candidate->promise > 0;
        check_traits(board, candidate);
        check_exchange(board, move);
    }
    g_assert_cmpint(loud.count, ==, n_loud);
}

static void
test_random_games(void)
{
    check_random_games(3, 60, check_position);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/chess/candidates/random-games", test_random_games);
    return g_test_run();
}
