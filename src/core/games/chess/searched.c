/* Chess as the shared search sees it. */
#include "games/chess/chess.h"
#include "games/chess/evaluate.h"

_Static_assert(sizeof(QdChessBoard) <= QD_SEARCH_POSITION_SIZE, "a board must fit a frame");

static const int worth[] = {100, 325, 325, 500, 950, 5000, [QD_NO_PIECE] = 0};

/* What a move wins if both sides go on taking on that square, the cheapest piece first, for as
 * long as it pays. */
static int
weigh_exchange(const void *position, QdSearchMove move)
{
    const QdChessBoard *board = position;
    const int to = qd_search_to(move);
    QdSquares occupied = qd_chess_occupied(board) ^ qd_only(qd_search_from(move));
    QdChessKind exposed = qd_chess_kind_on(board, qd_search_from(move));
    int gains[32] = {worth[qd_chess_victim(board, move)]};
    int n = 0;
    for (QdSide side = qd_opponent(board->head.side);; side = qd_opponent(side)) {
        const QdSquares takers = qd_chess_attackers(board, to, occupied) & board->sides[side];
        if (takers == 0)
            break;
        gains[n + 1] = worth[exposed] - gains[n];
        n++;
        for (exposed = QD_PAWN; !(takers & board->kinds[exposed]);)
            exposed++;
        occupied ^= qd_only(qd_first_of(takers & board->kinds[exposed]));
    }
    for (; n > 0; n--)
        gains[n - 1] = QD_MIN(gains[n - 1], -gains[n]);
    return gains[0];
}

/* The greatest victim first, and of its attackers the least. A piece that steps where a lesser
 * one has it `guarded` is given away. */
static int
promise_of(const QdChessBoard *board, QdSearchMove move, QdSquares guarded)
{
    const QdSquares to = qd_only(qd_search_to(move));
    if (!(board->kinds[QD_PAWN] & qd_only(qd_search_from(move))) &&
        !(qd_chess_occupied(board) & to))
        return guarded & to ? worth[QD_PAWN] - worth[QD_KNIGHT] : 0;

    const QdChessKind promotion = qd_chess_promotion(move);
    const QdChessKind victim = qd_chess_victim(board, move);
    if (promotion != QD_PAWN)
        return promotion == QD_QUEEN ? worth[QD_QUEEN] + worth[victim] : -worth[QD_PAWN];
    if (victim == QD_NO_PIECE)
        return 0;
    const QdChessKind attacker = qd_chess_kind_on(board, qd_search_from(move));
    const int gain = attacker > victim && attacker != QD_KING ? weigh_exchange(board, move) : 0;
    return gain < 0 ? gain : worth[victim] - (int)attacker;
}

static QdSquares
reach_of_all(const QdChessBoard *board, QdSide side, QdChessKind kind)
{
    QdSquares reach = 0;
    for (QdSquares rest = qd_chess_pieces(board, side, kind); rest != 0;)
        reach |= qd_chess_reach(kind, qd_take_first(&rest), qd_chess_occupied(board));
    return reach;
}

/* For each kind of the side to move, the squares that a lesser piece attacks. */
static void
find_guarded(const QdChessBoard *board, QdSquares guarded[QD_NO_PIECE])
{
    const QdSide other = qd_opponent(board->head.side);
    guarded[QD_KNIGHT] = qd_pawn_reach(other, qd_chess_pieces(board, other, QD_PAWN));
    guarded[QD_BISHOP] = guarded[QD_KNIGHT];
    guarded[QD_ROOK] = guarded[QD_BISHOP] | reach_of_all(board, other, QD_KNIGHT) |
                       reach_of_all(board, other, QD_BISHOP);
    guarded[QD_QUEEN] = guarded[QD_ROOK] | reach_of_all(board, other, QD_ROOK);
}

static void
list_moves(const void *position, bool loud_only, QdCandidates *list)
{
    const QdChessBoard *board = position;
    QdSquares guarded[QD_NO_PIECE] = {0};
    if (!loud_only)
        find_guarded(board, guarded);
    (loud_only ? qd_chess_list_loud : qd_chess_list)(board, list);
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        const QdSearchMove move = list->items[i].move;
        const uint8_t mover = list->items[i].mover;
        const int promise = promise_of(board, move, guarded[mover]);
        const bool escapes = guarded[mover] & qd_only(qd_search_from(move));
        if (!loud_only || promise > 0)
            list->items[kept++] = (QdCandidate){move, (int16_t)promise, mover, escapes, 0};
    }
    list->count = kept;
}

static void
make(const void *position, QdSearchMove move, void *after)
{
    qd_chess_make(position, move, after);
}

static int
evaluate(const void *position)
{
    return qd_chess_evaluate(position, &qd_chess_knowledge, QD_ISA_PORTABLE);
}

static int
evaluate_avx2(const void *position)
{
    return qd_chess_evaluate(position, &qd_chess_knowledge, QD_ISA_AVX2);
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
        .pass = pass,
        .weigh_exchange = weigh_exchange,
        .idle_limit = QD_FIFTY_MOVES,
        .stalemate_draws = true,
        .reduces = true,
        .margin = 85,
    };
}
