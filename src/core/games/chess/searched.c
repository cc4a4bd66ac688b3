/* Chess as the shared search sees it. */
#include "base/random.h"
#include "games/chess/chess.h"
#include "games/chess/evaluate.h"

_Static_assert(sizeof(QdChessBoard) <= QD_SEARCH_POSITION_SIZE, "a board must fit a frame");

static void
list_moves(const void *position, bool loud_only, QdCandidates *list)
{
    qd_chess_list_candidates(position, loud_only, list);
}

static int
weigh_exchange(const void *position, QdSearchMove move)
{
    return qd_chess_weigh_exchange(position, move);
}

/* The pawns, and where each side's pieces stand. */
static void
find_aspects(const void *position, uint64_t keys[QD_N_ASPECTS])
{
    const QdChessBoard *board = position;
    const QdSquares pawns = board->kinds[QD_PAWN];
    keys[0] = qd_mix(pawns);
    keys[1] = qd_mix(board->sides[QD_FIRST] & ~pawns);
    keys[2] = qd_mix(board->sides[QD_SECOND] & ~pawns);
}

static void
make(const void *position, QdSearchMove move, void *after)
{
    qd_chess_make(position, move, after);
}

static int
evaluate(const void *position, void *notes)
{
    return qd_chess_evaluate(position, &qd_chess_knowledge, QD_ISA_PORTABLE, notes);
}

static int
evaluate_avx2(const void *position, void *notes)
{
    return qd_chess_evaluate(position, &qd_chess_knowledge, QD_ISA_AVX2, notes);
}

/* Zugzwang is common where either side is down to its king and pawns. */
static bool
pass(const void *position, void *after)
{
    const QdChessBoard *board = position;
    const QdSquares pieces = ~(board->kinds[QD_PAWN] | board->kinds[QD_KING]);
    if (!(board->sides[QD_FIRST] & pieces) || !(board->sides[QD_SECOND] & pieces))
        return false;
    qd_chess_pass(board, after);
    return true;
}

QdSearchGame
qd_chess_for_search(void)
{
    return (QdSearchGame){
        .position_size = sizeof(QdChessBoard),
        .list_moves = list_moves,
        .make = make,
        .evaluate = qd_best_isa() == QD_ISA_AVX2 ? evaluate_avx2 : evaluate,
        .notes_size = sizeof(QdChessStructures),
        .pass = pass,
        .find_aspects = find_aspects,
        .weigh_exchange = weigh_exchange,
        .idle_limit = QD_FIFTY_MOVES,
        .stalemate_draws = true,
        .reduces = true,
        .margin = 85,
    };
}
