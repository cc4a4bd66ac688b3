/* Chess as the shared search sees it. */
#include "base/random.h"
#include "games/chess/chess.h"
#include "games/chess/endings.h"
#include "games/chess/evaluate.h"

#include <stdlib.h>

enum {
    ROUT = 15 /* a greater lead in material, in pawns */
};

_Static_assert(sizeof(QdChessBoard) <= QD_SEARCH_POSITION_SIZE, "a board must fit a frame");

static void
list_moves(const void *position, bool loud_only, QdCandidates *list)
{
    qd_chess_list_candidates(position, loud_only, list);
}

static bool
loses_more(const void *position, QdSearchMove move, int limit)
{
    return qd_chess_weigh_exchange(position, move, -limit - 1, -limit) < -limit;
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

/* The network has learnt only from games that were still open, and can be far out in a rout. There
 * the material decides who is ahead, unless a rule does. */
QD_ALWAYS_INLINE int
judge(const QdChessBoard *board, QdIsa isa, void *notes)
{
    const QdSide side = board->head.side;
    const int lead = qd_chess_material(board, side) - qd_chess_material(board, qd_opponent(side));
    const int score = qd_chess_evaluate(board, &qd_chess_knowledge, isa, notes);
    if (abs(lead) <= ROUT || qd_chess_blend(board, lead > 0 ? side : qd_opponent(side)).early == 0)
        return score;
    const int sign = lead > 0 ? 1 : -1;
    return sign * (QD_MAX(sign * score, 0) + 100 * (abs(lead) - ROUT));
}

static int
evaluate(const void *position, void *notes)
{
    return judge(position, QD_ISA_PORTABLE, notes);
}

#if QD_HAVE_AVX2
QD_TARGET_AVX2
#endif
static int
evaluate_avx2(const void *position, void *notes)
{
    return judge(position, QD_ISA_AVX2, notes);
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
        .notes_size = sizeof(QdChessTallies),
        .pass = pass,
        .find_aspects = find_aspects,
        .loses_more = loses_more,
        .idle_limit = QD_FIFTY_MOVES,
        .stalemate_draws = true,
        .reduces = true,
        .margin = 85,
    };
}
