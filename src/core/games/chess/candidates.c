/* The legal moves, with what the search wants to know of each before it makes it. */
#include "games/chess/board.h"

static const int worth[] = {100, 325, 325, 500, 950, 5000, [QD_NO_PIECE] = 0};

int
qd_chess_weigh_exchange(const QdChessBoard *board, QdSearchMove move)
{
    const QdSquares *kinds = board->kinds;
    const int to = qd_search_to(move);
    QdSquares occupied = qd_chess_occupied(board) ^ qd_only(qd_search_from(move));
    QdSquares attackers = qd_chess_attackers(board, to, occupied);
    QdChessKind exposed = qd_chess_kind_on(board, qd_search_from(move));
    int gains[32];
    gains[0] = worth[qd_chess_victim(board, move)];
    int n = 0;
    for (QdSide side = qd_opponent(board->head.side);; side = qd_opponent(side)) {
        const QdSquares takers = attackers & occupied & board->sides[side];
        if (takers == 0)
            break;
        gains[n + 1] = worth[exposed] - gains[n];
        n++;
        for (exposed = QD_PAWN; !(takers & kinds[exposed]);)
            exposed++;
        occupied ^= qd_only(qd_first_of(takers & kinds[exposed]));
        attackers |= qd_chess_sliders(board, to, occupied);
    }
    for (; n > 0; n--)
        gains[n - 1] = QD_MIN(gains[n - 1], -gains[n]);
    return gains[0];
}

/* The greatest victim first, and of its attackers the least. */
static int
promise_of_loud(const QdChessBoard *board, QdCandidate candidate, bool may_be_retaken)
{
    const QdChessKind promotion = qd_chess_promotion(candidate.move);
    const QdChessKind victim = qd_chess_victim(board, candidate.move);
    if (promotion != QD_PAWN)
        return promotion == QD_QUEEN ? worth[QD_QUEEN] + worth[victim] : -worth[QD_PAWN];
    const QdChessKind attacker = candidate.mover;
    const int gain = may_be_retaken && attacker > victim && attacker != QD_KING
                         ? qd_chess_weigh_exchange(board, candidate.move)
                         : 0;
    return gain < 0 ? gain : worth[victim] - (int)attacker;
}

/* For each kind of the side to move, the squares that matter to it. */
typedef struct {
    QdSquares guarded[QD_NO_PIECE];  /* by a lesser piece */
    QdSquares checking[QD_NO_PIECE]; /* from which it would give check */
    QdSquares attacked;
    QdSquares screens; /* stand between a piece of their own and the other king */
} Terrain;

QD_ALWAYS_INLINE QdSquares
reach_of_all(const QdChessBoard *board, QdSide side, QdChessKind kind)
{
    QdSquares reach = 0;
    for (QdSquares rest = qd_chess_pieces(board, side, kind); rest != 0;)
        reach |= qd_chess_reach(kind, qd_take_first(&rest), qd_chess_occupied(board));
    return reach;
}

static void
find_attacks(const QdChessBoard *board, Terrain *terrain)
{
    const QdSide other = qd_opponent(board->head.side);
    QdSquares *guarded = terrain->guarded;
    guarded[QD_KNIGHT] = qd_pawn_reach(other, qd_chess_pieces(board, other, QD_PAWN));
    guarded[QD_BISHOP] = guarded[QD_KNIGHT];
    guarded[QD_ROOK] = guarded[QD_BISHOP] | reach_of_all(board, other, QD_KNIGHT) |
                       reach_of_all(board, other, QD_BISHOP);
    guarded[QD_QUEEN] = guarded[QD_ROOK] | reach_of_all(board, other, QD_ROOK);
    terrain->attacked = guarded[QD_QUEEN] | reach_of_all(board, other, QD_QUEEN) |
                        qd_king_reach(qd_chess_king(board, other));
}

static void
find_checks(const QdChessBoard *board, Terrain *terrain)
{
    const QdSide other = qd_opponent(board->head.side);
    const QdSquares ours = board->sides[board->head.side];
    const QdSquares occupied = qd_chess_occupied(board);
    const int king = qd_chess_king(board, other);
    QdSquares *checking = terrain->checking;
    checking[QD_PAWN] = qd_pawn_reach(other, qd_only(king));
    checking[QD_KNIGHT] = qd_knight_reach(king);
    checking[QD_BISHOP] = qd_bishop_reach(king, occupied);
    checking[QD_ROOK] = qd_rook_reach(king, occupied);
    checking[QD_QUEEN] = checking[QD_BISHOP] | checking[QD_ROOK];

    const QdSquares cleared = occupied & ~(checking[QD_QUEEN] & ours);
    QdSquares aiming = ours & qd_chess_sliders(board, king, cleared);
    while (aiming != 0)
        terrain->screens |= qd_squares_between(king, qd_take_first(&aiming)) & ours;
}

static int
traits_of(const Terrain *terrain, QdCandidate candidate)
{
    const int from = qd_search_from(candidate.move);
    const int to = qd_search_to(candidate.move);
    const QdSquares checks = terrain->checking[candidate.mover] >> to | terrain->screens >> from;
    return (int)((terrain->attacked >> from & 1) * QD_FROM_ATTACK |
                 (terrain->attacked >> to & 1) * QD_INTO_ATTACK |
                 (terrain->guarded[candidate.mover] >> from & 1) * QD_ESCAPES |
                 (checks & 1) * QD_MAY_CHECK);
}

/* A piece that steps where a lesser one guards is given away. Castling, promotion and en passant
 * are rare enough to count as checks unseen. */
static QdCandidate
appraise(const QdChessBoard *board, const Terrain *terrain, QdCandidate candidate)
{
    const QdSide side = board->head.side;
    const int to = qd_search_to(candidate.move);
    const QdSquares special = board->en_passant | qd_whole_rank(side, 7);
    const QdSquares loud =
        board->sides[qd_opponent(side)] | (candidate.mover == QD_PAWN ? special : 0);
    int traits = traits_of(terrain, candidate);
    int promise =
        (int)(terrain->guarded[candidate.mover] >> to & 1) * (worth[QD_PAWN] - worth[QD_KNIGHT]);
    if (loud >> to & 1) {
        promise = promise_of_loud(board, candidate, traits & (QD_FROM_ATTACK | QD_INTO_ATTACK));
        traits |= QD_TAKES;
        if (candidate.mover == QD_PAWN && (qd_only(to) & special))
            traits |= QD_MAY_CHECK;
    } else if (candidate.mover == QD_KING && qd_chess_is_castling(board, candidate.move)) {
        traits |= QD_MAY_CHECK;
    }
    return (QdCandidate){candidate.move, (int16_t)promise, candidate.mover, (uint8_t)traits, 0};
}

void
qd_chess_list_candidates(const QdChessBoard *board, bool loud_only, QdCandidates *list)
{
    (loud_only ? qd_chess_list_loud : qd_chess_list)(board, list);
    if (list->count == 0)
        return;

    /* For a few captures it is quicker to assume the worst than to find every attack. */
    Terrain terrain = {.attacked = QD_ALL_SQUARES};
    if (!loud_only)
        find_attacks(board, &terrain);
    find_checks(board, &terrain);
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        list->items[kept] = appraise(board, &terrain, list->items[i]);
        kept += !loud_only || list->items[kept].promise > 0;
    }
    list->count = kept;
}
