/* The legal moves, with what the search wants to know of each before it makes it. */
#include "games/chess/board.h"

static const int worth[] = {100, 325, 325, 500, 950, 5000, [QD_NO_PIECE] = 0};

/* Alpha-beta on one square. Whoever is to take may stop instead, which raises its own bound. */
int
qd_chess_weigh_exchange(const QdChessBoard *board, QdSearchMove move, int least, int most)
{
    const int to = qd_search_to(move);
    QdSquares occupied = qd_chess_occupied(board) ^ qd_only(qd_search_from(move));
    QdChessKind exposed = qd_chess_kind_on(board, qd_search_from(move));
    int balance = -worth[qd_chess_victim(board, move)]; /* these three are the next taker's */
    int alpha = -most;
    int beta = -least;
    for (QdSide side = qd_opponent(board->head.side);; side = qd_opponent(side)) {
        alpha = QD_MIN(QD_MAX(alpha, balance), beta);
        balance += worth[exposed];
        const QdSquares takers = alpha == beta || balance <= alpha
                                     ? 0
                                     : qd_chess_attackers(board, to, occupied) & board->sides[side];
        if (takers == 0)
            return side == board->head.side ? alpha : -alpha;
        exposed = qd_chess_least_kind(board->kinds, takers);
        occupied ^= qd_only(qd_first_of(takers & board->kinds[exposed]));
        const int bound = alpha;
        alpha = -beta;
        beta = -bound;
        balance = -balance;
    }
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

/* One man's view of the terrain. */
typedef struct {
    QdChessRange range;
    QdSquares guarded;
    QdSquares checking;
    int traits; /* that all its moves have */
} Outlook;

static Outlook
outlook_of(const Terrain *terrain, QdChessRange range)
{
    const QdSquares guarded = terrain->guarded[range.kind];
    return (Outlook){range, guarded, terrain->checking[range.kind],
                     (int)((terrain->attacked >> range.from & 1) * QD_FROM_ATTACK |
                           (guarded >> range.from & 1) * QD_ESCAPES |
                           (terrain->screens >> range.from & 1) * QD_MAY_CHECK)};
}

/* A piece that steps where a lesser one guards is given away. */
QD_ALWAYS_INLINE QdCandidate
appraise(const Terrain *terrain, const Outlook *outlook, int to)
{
    const int traits = outlook->traits | (int)((terrain->attacked >> to & 1) * QD_INTO_ATTACK |
                                               (outlook->checking >> to & 1) * QD_MAY_CHECK);
    const int promise = (int)(outlook->guarded >> to & 1) * (worth[QD_PAWN] - worth[QD_KNIGHT]);
    return (QdCandidate){qd_search_move(outlook->range.from, to, QD_PAWN), (int16_t)promise,
                         (uint8_t)outlook->range.kind, (uint8_t)traits, 0};
}

static void
add(QdCandidates *list, QdCandidate candidate, bool is_wanted)
{
    if (list->count < QD_SEARCH_MAX_MOVES) {
        list->items[list->count] = candidate;
        list->count += is_wanted;
    }
}

/* The greatest victim first, and of its attackers the least. */
static void
add_loud(const QdChessBoard *board, QdCandidate candidate, bool loud_only, QdCandidates *list)
{
    const QdChessKind victim = qd_chess_victim(board, candidate.move);
    const QdChessKind attacker = candidate.mover;
    candidate.traits |= QD_TAKES;
    if (attacker == QD_PAWN && qd_rank_of(board->head.side, qd_search_to(candidate.move)) == 7) {
        for (QdChessKind kind = QD_QUEEN; kind > QD_PAWN; kind--) {
            QdCandidate promotion = candidate;
            promotion.move |= qd_search_move(0, 0, kind);
            promotion.promise =
                (int16_t)(kind == QD_QUEEN ? worth[QD_QUEEN] + worth[victim] : -worth[QD_PAWN]);
            add(list, promotion, !loud_only || kind == QD_QUEEN);
        }
        return;
    }
    const bool may_lose = (candidate.traits & (QD_FROM_ATTACK | QD_INTO_ATTACK)) &&
                          worth[attacker] > worth[victim] && attacker != QD_KING;
    const int gain = may_lose ? qd_chess_weigh_exchange(board, candidate.move,
                                                        loud_only ? -1 : -worth[QD_KING], 0)
                              : 0;
    candidate.promise = (int16_t)(gain < 0 ? gain : worth[victim] - (int)attacker);
    add(list, candidate, !loud_only || gain == 0);
}

/* Castling, promotion and en passant are rare enough to count as checks unseen. */
void
qd_chess_list_candidates(const QdChessBoard *board, bool loud_only, QdCandidates *restrict list)
{
    /* For a few captures it is quicker to assume the worst than to find every attack. */
    Terrain terrain = {.attacked = QD_ALL_SQUARES};
    if (!loud_only)
        find_attacks(board, &terrain);
    QdChessRanges ranges;
    qd_chess_find_ranges(board, loud_only, terrain.attacked, &ranges);
    list->count = 0;
    if (ranges.count == 0)
        return;

    const QdSide side = board->head.side;
    const QdSquares special = board->en_passant | qd_whole_rank(side, 7);
    find_checks(board, &terrain);
    terrain.checking[QD_PAWN] |= special;
    terrain.checking[QD_KING] = ~qd_king_reach(qd_chess_king(board, side));
    for (int i = 0; i < ranges.count; i++) {
        const Outlook outlook = outlook_of(&terrain, ranges.items[i]);
        const QdSquares loud =
            board->sides[qd_opponent(side)] | (outlook.range.kind == QD_PAWN ? special : 0);
        for (QdSquares rest = outlook.range.targets & loud; rest != 0;)
            add_loud(board, appraise(&terrain, &outlook, qd_take_first(&rest)), loud_only, list);
        int count = list->count;
        for (QdSquares rest = outlook.range.targets & ~loud;
             rest != 0 && count < QD_SEARCH_MAX_MOVES;)
            list->items[count++] = appraise(&terrain, &outlook, qd_take_first(&rest));
        list->count = count;
    }
}
