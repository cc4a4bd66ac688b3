/* Counting the features of a position. */
#include "games/chess/evaluate.h"

#include <stdlib.h>

enum {
    FULL_PHASE = 24,
    FULL_SCALE = 16
};

static const int phases[] = {[QD_KNIGHT] = 1, [QD_BISHOP] = 1, [QD_ROOK] = 2, [QD_QUEEN] = 4};

/* Unsigned, so that overflow is defined. */
typedef uint16_t Sums __attribute__((vector_size(QD_N_UNITS * sizeof(uint16_t)), may_alias));
typedef uint16_t Eight __attribute__((vector_size(16), may_alias)); /* as every processor has */

/* One side, as it is surveyed. */
typedef struct {
    Sums own, other;
    const QdChessWeights *weights;
    bool is_listed;
    QdChessFeature *next; /* in the list of its features */
    bool is_to_move;
    QdSide side;
    int king;
    int view; /* turns a square into its place in the table of squares */
    QdSquares pawns;
    QdSquares court; /* round the king, and a rank further on */
    QdSquares attacks[QD_NO_PIECE];
    QdSquares all_attacks;
    QdSquares double_attacks;
    int besiegers[QD_KING];
    int hits;  /* on the squares beside the other king */
    int gaps;  /* in its own king's shelter */
    int force; /* the phase of its pieces */
} Army;

/* Adding at once is quickest where the sums fit in registers. Elsewhere a list is made first. */
QD_ALWAYS_INLINE void
add(Army *army, const QdWeight *weight, int times)
{
    if (army->is_listed) {
        const ptrdiff_t index = weight - (const QdWeight *)army->weights;
        *army->next = (QdChessFeature){(int16_t)index, (int16_t)times};
        army->next += times != 0;
    } else {
        army->own += *(const Sums *)weight->own * (uint16_t)times;
        army->other += *(const Sums *)weight->other * (uint16_t)times;
    }
}

QD_ALWAYS_INLINE void
add_up_list(Army *army, const QdChessKnowledge *knowledge, QdChessFeatures *features)
{
    Eight sums[4] = {0};
    _Static_assert(sizeof sums == sizeof(QdWeight), "a weight is added in four parts");
    features->count = (int)(army->next - features->items);
    for (const QdChessFeature *feature = features->items; feature < army->next; feature++) {
        const Eight *weight = (const Eight *)&knowledge->all[feature->weight];
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++)
            sums[i] += weight[i] * (uint16_t)feature->times;
    }
    memcpy(&army->own, &sums[0], sizeof army->own);
    memcpy(&army->other, &sums[2], sizeof army->other);
}

/* From 0 on the edge to 3. */
QD_ALWAYS_INLINE int
inwardness(int line)
{
    return QD_MIN(line, 7 - line);
}

QD_ALWAYS_INLINE int
centrality(int square)
{
    return inwardness(qd_file_of(square)) + inwardness(square >> 3);
}

/* In a king's moves. */
QD_ALWAYS_INLINE int
distance(int a, int b)
{
    return QD_MAX(abs(qd_file_of(a) - qd_file_of(b)), abs((a >> 3) - (b >> 3)));
}

/* The squares that lie before any of `set`, on their files. */
QD_ALWAYS_INLINE QdSquares
paths_of(QdSide side, QdSquares set)
{
    for (int shift = 8; shift <= 32; shift *= 2)
        set |= side == QD_FIRST ? set >> shift : set << shift;
    return qd_ahead_of(side, set);
}

QD_ALWAYS_INLINE QdSquares
colour_of(int square)
{
    return qd_only(square) & QD_LIGHT_SQUARES ? QD_LIGHT_SQUARES : ~QD_LIGHT_SQUARES;
}

QD_ALWAYS_INLINE void
muster(const QdChessBoard *board, Army *us)
{
    us->is_to_move = board->head.side == us->side;
    us->king = qd_chess_king(board, us->side);
    us->view = (us->side == QD_FIRST ? 0 : 56) | (qd_file_of(us->king) < QD_KING_FILE ? 7 : 0);
    us->pawns = qd_chess_pieces(board, us->side, QD_PAWN);
    us->attacks[QD_PAWN] = qd_pawn_reach(us->side, us->pawns);
    us->attacks[QD_KING] = qd_king_reach(us->king);
    us->court = us->attacks[QD_KING] | qd_ahead_of(us->side, us->attacks[QD_KING]);
    us->all_attacks = us->attacks[QD_PAWN] | us->attacks[QD_KING];
    us->double_attacks = us->attacks[QD_PAWN] & us->attacks[QD_KING];
}

QD_ALWAYS_INLINE void
weigh_post(const QdChessBoard *board, Army *us, const Army *them, QdChessKind kind, int square)
{
    const QdChessWeights *weights = us->weights;
    if (kind == QD_ROOK) {
        const QdSquares file = qd_file_through(square);
        add(us, &weights->rook_file[!(them->pawns & file)], !(us->pawns & file));
        add(us, &weights->rook_holds_king,
            qd_rank_of(us->side, square) == 6 && qd_rank_of(us->side, them->king) == 7);
    } else if (kind == QD_BISHOP) {
        const QdSquares hindering = us->pawns & colour_of(square);
        add(us, &weights->pawn_on_bishops_colour[0], qd_size_of(hindering));
        add(us, &weights->pawn_on_bishops_colour[1],
            qd_size_of(hindering & qd_ahead_of(them->side, qd_chess_occupied(board))));
    }
}

/* A bishop sees through a queen, and a rook through a queen or a rook. */
QD_ALWAYS_INLINE void
weigh_kind(const QdChessBoard *board, Army *us, const Army *them, QdChessKind kind)
{
    const QdChessWeights *weights = us->weights;
    const QdSquares stuck = us->pawns & qd_ahead_of(them->side, qd_chess_occupied(board));
    const QdSquares safe = ~(them->attacks[QD_PAWN] | stuck | qd_only(us->king));
    const QdSquares ours = qd_chess_pieces(board, us->side, kind);
    const QdSquares clear = kind == QD_QUEEN ? 0
                                             : qd_chess_pieces(board, us->side, QD_QUEEN) |
                                                   (kind == QD_ROOK ? ours : 0);
    for (QdSquares rest = ours; rest != 0;) {
        const int square = qd_take_first(&rest);
        const QdSquares reach = qd_chess_reach(kind, square, qd_chess_occupied(board) ^ clear);
        const int room = qd_size_of(reach & safe);
        us->attacks[kind] |= reach;
        us->double_attacks |= reach & us->all_attacks;
        us->all_attacks |= reach;
        us->besiegers[kind] += (reach & them->court) != 0;
        us->hits += qd_size_of(reach & them->attacks[QD_KING]);
        add(us, &weights->square[kind][square ^ us->view], 1);
        add(us, &weights->mobility[kind], room - 5);
        add(us, &weights->cramped[kind][QD_MIN(room, 5)], room <= 5);
        add(us, &weights->to_own_king[kind], distance(square, us->king) - 3);
        add(us, &weights->to_other_king[kind], distance(square, them->king) - 5);
        weigh_post(board, us, them, kind, square);
    }
    const int count = qd_size_of(ours);
    us->force += phases[kind] * count;
    add(us, &weights->material[kind], count);
    add(us, &weights->per_own_pawn[kind], count * (qd_size_of(us->pawns) - 5));
}

QD_ALWAYS_INLINE void
weigh_pieces(const QdChessBoard *board, Army *us, const Army *them)
{
    weigh_kind(board, us, them, QD_KNIGHT);
    weigh_kind(board, us, them, QD_BISHOP);
    weigh_kind(board, us, them, QD_ROOK);
    weigh_kind(board, us, them, QD_QUEEN);

    const QdSquares outposts =
        us->attacks[QD_PAWN] & ~qd_beside(paths_of(them->side, them->pawns)) &
        (qd_whole_rank(us->side, 3) | qd_whole_rank(us->side, 4) | qd_whole_rank(us->side, 5));
    const QdSquares covered = qd_ahead_of(them->side, board->kinds[QD_PAWN]);
    for (int i = 0; i < 2; i++) {
        const QdSquares minors = qd_chess_pieces(board, us->side, i == 0 ? QD_KNIGHT : QD_BISHOP);
        add(us, &us->weights->outpost[i], qd_size_of(minors & outposts));
        add(us, &us->weights->behind_pawn[i], qd_size_of(minors & covered));
    }
    const QdSquares bishops = qd_chess_pieces(board, us->side, QD_BISHOP);
    const QdSquares rivals = board->kinds[QD_BISHOP] ^ bishops;
    add(us, &us->weights->bishop_pair, qd_has_several(bishops));
    add(us, &us->weights->opposite_bishops,
        bishops != 0 && rivals != 0 && !(rivals & colour_of(qd_first_of(bishops))) &&
            !qd_has_several(bishops));
}

QD_ALWAYS_INLINE void
weigh_passer(const QdChessBoard *board, Army *us, const Army *them, int square)
{
    const QdChessWeights *weights = us->weights;
    const int rank = qd_rank_of(us->side, square);
    const int stop = square + qd_pawn_step(us->side);
    const QdSquares path = paths_of(us->side, qd_only(square));
    const QdSquares occupied = qd_chess_occupied(board);
    const QdSquares barred = occupied | (them->all_attacks & ~us->all_attacks);
    add(us, &weights->passer[rank], 1);
    add(us, &weights->passer_blocked[rank], (board->sides[them->side] & qd_only(stop)) != 0);
    add(us, &weights->passer_may_step[rank], !(barred & qd_only(stop)));
    add(us, &weights->passer_may_run[rank],
        !((board->sides[them->side] | them->all_attacks) & path));
    add(us, &weights->passer_to_own_king[rank], QD_MIN(distance(us->king, stop), 5) - 3);
    add(us, &weights->passer_to_other_king[rank], QD_MIN(distance(them->king, stop), 5) - 3);
    add(us, &weights->passer_linked[rank],
        ((us->attacks[QD_PAWN] | qd_beside(us->pawns)) & qd_only(square)) != 0);
    add(us, &weights->passer_inward, inwardness(qd_file_of(square)));
    add(us, &weights->passer_before_rook,
        (qd_chess_pieces(board, us->side, QD_ROOK) & qd_file_through(square) & ~path) != 0);

    /* The rule of the square. */
    const int goal = qd_square_at(us->side, qd_file_of(square), 7);
    add(us, &weights->runaway,
        them->force == 0 && !(occupied & path) &&
            distance(them->king, goal) - them->is_to_move > QD_MIN(7 - rank, 5));
}

QD_ALWAYS_INLINE void
add_by_rank(Army *us, const QdWeight weights[8], QdSquares set)
{
    while (set != 0)
        add(us, &weights[qd_rank_of(us->side, qd_take_first(&set))], 1);
}

QD_ALWAYS_INLINE void
weigh_pawns(const QdChessBoard *board, Army *us, const Army *them)
{
    const QdChessWeights *weights = us->weights;
    const QdSquares pawns = us->pawns;
    const QdSquares ahead = paths_of(us->side, pawns);
    const QdSquares behind = paths_of(them->side, pawns);
    const QdSquares opposed = paths_of(them->side, them->pawns);
    const QdSquares isolated = pawns & ~qd_beside(ahead | pawns | behind);
    const QdSquares backward = pawns & ~isolated & ~qd_beside(ahead | pawns) &
                               qd_ahead_of(them->side, them->attacks[QD_PAWN] | them->pawns);
    const QdSquares free = pawns & ~behind & ~opposed;

    add(us, &weights->material[QD_PAWN], qd_size_of(pawns));
    for (QdSquares rest = pawns; rest != 0;)
        add(us, &weights->square[QD_PAWN][qd_take_first(&rest) ^ us->view], 1);
    add(us, &weights->doubled, qd_size_of(pawns & behind));
    for (int i = 0; i < 2; i++) {
        add(us, &weights->isolated[i], qd_size_of(isolated & (i == 0 ? opposed : ~opposed)));
        add(us, &weights->backward[i], qd_size_of(backward & (i == 0 ? opposed : ~opposed)));
    }
    add_by_rank(us, weights->abreast, pawns & qd_beside(pawns));
    add_by_rank(us, weights->supported, pawns & us->attacks[QD_PAWN]);
    add_by_rank(us, weights->blocked, pawns & qd_ahead_of(them->side, them->pawns));
    add_by_rank(us, weights->candidate, free & qd_beside(opposed) & qd_beside(ahead | pawns));
    for (QdSquares passers = free & ~qd_beside(opposed); passers != 0;)
        weigh_passer(board, us, them, qd_take_first(&passers));

    const QdSquares centre = 0x003C3C3C3C3C3C00U;
    add(us, &weights->space, qd_size_of(behind & centre & ~them->all_attacks));
}

/* Of the one of `pawns` that is nearest the side's own end, or 0 if there is none. */
QD_ALWAYS_INLINE int
lowest_rank(QdSide side, QdSquares pawns)
{
    return pawns == 0 ? 0 : qd_first_of(side == QD_FIRST ? __builtin_bswap64(pawns) : pawns) >> 3;
}

QD_ALWAYS_INLINE void
weigh_king(const QdChessBoard *board, Army *us, const Army *them)
{
    const QdChessWeights *weights = us->weights;
    const QdSquares front =
        qd_rank_through(us->king) | paths_of(us->side, qd_rank_through(us->king));
    const int middle = QD_MAX(1, QD_MIN(qd_file_of(us->king), 6));
    for (int i = 0; i < 3; i++) {
        const QdSquares file = qd_file_through(middle + (middle < QD_KING_FILE ? i - 1 : 1 - i));
        const int cover = lowest_rank(us->side, us->pawns & file & front);
        const int storm = lowest_rank(us->side, them->pawns & file & front);
        add(us, &weights->shelter[i][cover], 1);
        add(us, &weights->storm[i][storm], 1);
        add(us, &weights->storm_blocked, cover > 0 && storm == cover + 1);
        us->gaps += cover == 0;
    }
    const QdSquares wing =
        qd_beside(qd_beside(qd_file_through(middle))) | qd_beside(qd_file_through(middle));
    add(us, &weights->pawnless_wing, !(board->kinds[QD_PAWN] & wing));
    add(us, &weights->square[QD_KING][us->king ^ us->view], 1);
    add(us, &weights->opposite_wings, abs(qd_file_of(us->king) - qd_file_of(them->king)) >= 3);
    add(us, &weights->castling_right, (board->castling & board->sides[us->side]) != 0);
}

/* The pieces of the other side that stand alone between their king and one of `pinners`. */
QD_ALWAYS_INLINE int
count_pins(const QdChessBoard *board, const Army *them, QdSquares pinners)
{
    int count = 0;
    while (pinners != 0) {
        const QdSquares shields =
            qd_squares_between(them->king, qd_take_first(&pinners)) & qd_chess_occupied(board);
        count += !qd_has_several(shields) && (shields & ~them->pawns) != 0;
    }
    return count;
}

/* Attackers help one another, so everything here has a weight for each strength of the attack. */
QD_ALWAYS_INLINE void
weigh_siege(const QdChessBoard *board, Army *us, const Army *them)
{
    const int n_besiegers = us->besiegers[QD_KNIGHT] + us->besiegers[QD_BISHOP] +
                            us->besiegers[QD_ROOK] + us->besiegers[QD_QUEEN];
    const QdSiegeWeights *weights =
        &us->weights->siege[us->attacks[QD_QUEEN] != 0 ? QD_MAX(1, QD_MIN(n_besiegers, 3)) : 0];
    const QdSquares weak = us->all_attacks & ~them->double_attacks &
                           (~them->all_attacks | them->attacks[QD_KING] | them->attacks[QD_QUEEN]);
    const QdSquares safe = ~them->all_attacks | (weak & us->double_attacks);
    const QdSquares diagonal = qd_bishop_reach(them->king, qd_chess_occupied(board));
    const QdSquares straight = qd_rook_reach(them->king, qd_chess_occupied(board));
    const QdSquares checking[] = {0, qd_knight_reach(them->king), diagonal, straight,
                                  diagonal | straight};
    QdSquares unsafe_checks = 0;
#pragma GCC unroll 4
    for (QdChessKind kind = QD_KNIGHT; kind <= QD_QUEEN; kind++) {
        const QdSquares checks = checking[kind] & us->attacks[kind] & ~board->sides[us->side];
        add(us, &weights->besieger[kind], us->besiegers[kind]);
        add(us, &weights->safe_check[kind], (checks & safe) != 0);
        unsafe_checks |= checks & ~safe;
    }
    const QdSquares minors = board->kinds[QD_KNIGHT] | board->kinds[QD_BISHOP];
    add(us, &weights->unsafe_check, qd_size_of(unsafe_checks));
    add(us, &weights->hit, us->hits);
    add(us, &weights->hole, qd_size_of(weak & them->attacks[QD_KING]));
    add(us, &weights->gap, them->gaps);
    add(us, &weights->defender, qd_size_of(them->court & minors & board->sides[them->side]));
    if (us->attacks[QD_QUEEN] != 0)
        add(us, &us->weights->king_lines,
            qd_size_of(checking[QD_QUEEN] & ~board->sides[them->side]));

    const QdSquares ours = board->sides[us->side];
    const QdSquares *kinds = board->kinds;
    add(us, &us->weights->pinned,
        count_pins(board, them,
                   ours &
                       ((qd_bishop_reach(them->king, ours) & (kinds[QD_BISHOP] | kinds[QD_QUEEN])) |
                        (qd_rook_reach(them->king, ours) & (kinds[QD_ROOK] | kinds[QD_QUEEN])))));
}

QD_ALWAYS_INLINE void
weigh_threats(const QdChessBoard *board, Army *us, const Army *them)
{
    const QdChessWeights *weights = us->weights;
    const int turn = us->is_to_move;
    const QdSquares targets = board->sides[them->side] & ~board->kinds[QD_KING];
    const QdSquares pieces = targets & ~them->pawns;
    const QdSquares firm = them->attacks[QD_PAWN] | (them->double_attacks & ~us->double_attacks);
    const QdSquares threatened[] = {
        us->attacks[QD_PAWN] & pieces,
        (us->attacks[QD_KNIGHT] | us->attacks[QD_BISHOP]) & (pieces | (targets & ~firm)),
        us->attacks[QD_ROOK] & targets & (~firm | board->kinds[QD_QUEEN])};
#pragma GCC unroll 3
    for (int by = 0; by < 3; by++) {
#pragma GCC unroll 5
        for (QdChessKind kind = QD_PAWN; kind < QD_KING; kind++)
            add(us, &weights->threat[turn][by][kind],
                qd_size_of(threatened[by] & board->kinds[kind]));
    }
    const QdSquares loose = us->all_attacks & ~them->all_attacks;
    add(us, &weights->hanging[turn][0], qd_size_of(loose & them->pawns));
    add(us, &weights->hanging[turn][1], qd_size_of(loose & pieces));
    add(us, &weights->threat_by_king, (us->attacks[QD_KING] & targets & ~firm) != 0);
    add(us, &weights->contested, qd_size_of(us->all_attacks & them->all_attacks & ~firm));

    const QdSquares empty = ~qd_chess_occupied(board);
    QdSquares pushed = qd_ahead_of(us->side, us->pawns) & empty;
    pushed |= qd_ahead_of(us->side, pushed) & empty & qd_whole_rank(us->side, 3);
    pushed &= ~them->attacks[QD_PAWN] & (us->all_attacks | ~them->all_attacks);
    add(us, &weights->threat_by_push[turn], qd_size_of(pieces & qd_pawn_reach(us->side, pushed)));

    const QdSquares queens = pieces & board->kinds[QD_QUEEN];
    if (queens != 0) {
        const int queen = qd_first_of(queens);
        const QdSquares sliding = (qd_bishop_reach(queen, ~empty) & us->attacks[QD_BISHOP]) |
                                  (qd_rook_reach(queen, ~empty) & us->attacks[QD_ROOK]);
        const QdSquares attacks =
            (qd_knight_reach(queen) & us->attacks[QD_KNIGHT]) | (sliding & us->double_attacks);
        add(us, &weights->harries_queen, !qd_has_several(queens) && (attacks & ~firm & ~us->pawns));
    }
}

/* A bare king is driven to the edge, and by bishop and knight to a corner that the bishop sees. */
QD_ALWAYS_INLINE int
weigh_hunt(const QdChessBoard *board, const Army *us, const Army *them)
{
    const int file = qd_file_of(them->king);
    const int row = them->king >> 3;
    int cornering = 6 - centrality(them->king);
    if (us->force == 2 && board->kinds[QD_BISHOP] != 0 && board->kinds[QD_KNIGHT] != 0)
        cornering =
            3 * abs(board->kinds[QD_BISHOP] & QD_LIGHT_SQUARES ? 7 - file - row : file - row);
    const int gap = abs(qd_file_of(us->king) - file) + abs((us->king >> 3) - row);
    return 400 + 20 * cornering - 16 * gap;
}

/* Pawns on a rook's file never get past a king in their corner, even with the wrong bishop. */
QD_ALWAYS_INLINE bool
is_cornered(const QdChessBoard *board, const Army *us, const Army *them)
{
    const int file = us->pawns & QD_FILE_A ? 0 : 7;
    const int corner = qd_square_at(us->side, file, 7);
    const QdSquares idle = (us->pawns & qd_file_through(file)) | qd_only(us->king) |
                           (board->kinds[QD_BISHOP] & ~colour_of(corner));
    return !(board->sides[us->side] & ~idle) && distance(them->king, corner) <= 1;
}

/* How much of its advantage in an ending the stronger side can expect to use, of FULL_SCALE. */
QD_ALWAYS_INLINE int
winning_chances(const QdChessBoard *board, const Army *us, const Army *them)
{
    const QdSquares bishops = board->kinds[QD_BISHOP];
    const int n_pawns = qd_size_of(us->pawns);
    if (n_pawns == 0) {
        /* One minor piece cannot force mate, nor can two knights; one piece more seldom wins. */
        if (us->force <= 1 ||
            (us->force == 2 && qd_has_several(qd_chess_pieces(board, us->side, QD_KNIGHT))) ||
            !qd_chess_could_mate(board, us->side))
            return 0;
        return us->force - them->force <= 1 ? FULL_SCALE / 4 : FULL_SCALE;
    }
    if (us->force <= 1 && is_cornered(board, us, them))
        return 0;
    if (us->force == 1 && them->force == 1 && (bishops & QD_LIGHT_SQUARES) &&
        (bishops & ~QD_LIGHT_SQUARES))
        return FULL_SCALE / 4 + n_pawns; /* bishops that can never meet */
    if (us->force > 0 && us->force - them->force <= 1)
        return QD_MIN(FULL_SCALE / 2 + 2 * n_pawns, FULL_SCALE); /* the last pawns may be traded */
    return FULL_SCALE;
}

QD_ALWAYS_INLINE int16_t
activate(int16_t sum)
{
    const int held = QD_MAX(0, QD_MIN(sum, QD_UNIT_CEILING));
    return (int16_t)(held * held / QD_UNIT_DIVISOR);
}

/* White's lead, early and late. */
QD_ALWAYS_INLINE void
weigh_units(const QdChessKnowledge *knowledge, const Army *white, const Army *black,
            int leads[QD_N_LINEAR_UNITS])
{
    const Sums whites = white->own + black->other;
    const Sums blacks = black->own + white->other;
    int16_t sums[2][QD_N_UNITS];
    memcpy(sums[0], &whites, sizeof whites);
    memcpy(sums[1], &blacks, sizeof blacks);
    int hidden[QD_N_LINEAR_UNITS] = {0};
    for (int unit = 0; unit < QD_N_UNITS; unit++) {
        const int16_t lead = (int16_t)(activate(sums[0][unit]) - activate(sums[1][unit]));
        hidden[QD_EARLY] += lead * knowledge->outputs[QD_EARLY][unit];
        hidden[QD_LATE] += lead * knowledge->outputs[QD_LATE][unit];
    }
    for (int k = 0; k < QD_N_LINEAR_UNITS; k++)
        leads[k] = sums[0][k] - sums[1][k] + hidden[k] / QD_OUTPUT_DIVISOR;
}

QD_ALWAYS_INLINE void
count_features(const QdChessBoard *board, Army *white, Army *black)
{
    muster(board, white);
    muster(board, black);
    weigh_pieces(board, white, black);
    weigh_pieces(board, black, white);
    weigh_king(board, white, black);
    weigh_king(board, black, white);
    weigh_pawns(board, white, black);
    weigh_pawns(board, black, white);
    weigh_siege(board, white, black);
    weigh_siege(board, black, white);
    weigh_threats(board, white, black);
    weigh_threats(board, black, white);
    add(white, &white->weights->tempo, white->is_to_move);
    add(black, &black->weights->tempo, black->is_to_move);
}

/* `survey` may be NULL. Its shares are left alone where a rule has had a say. */
QD_ALWAYS_INLINE int
evaluate(const QdChessBoard *board, const QdChessKnowledge *knowledge, QdChessSurvey *survey)
{
    Army white = {.weights = &knowledge->named, .is_listed = survey != NULL, .side = QD_FIRST};
    Army black = {.weights = &knowledge->named, .is_listed = survey != NULL, .side = QD_SECOND};
    if (survey != NULL) {
        white.next = survey->features[QD_FIRST].items;
        black.next = survey->features[QD_SECOND].items;
    }
    count_features(board, &white, &black);
    if (survey != NULL) {
        add_up_list(&white, knowledge, &survey->features[QD_FIRST]);
        add_up_list(&black, knowledge, &survey->features[QD_SECOND]);
    }

    int leads[QD_N_LINEAR_UNITS];
    weigh_units(knowledge, &white, &black, leads);
    const int early = leads[QD_EARLY];
    const int late = leads[QD_LATE];
    const int phase = QD_MIN(white.force + black.force, FULL_PHASE);
    const int scale = late > 0   ? winning_chances(board, &white, &black)
                      : late < 0 ? winning_chances(board, &black, &white)
                                 : FULL_SCALE;
    const int early_share = scale == 0 ? 0 : phase * FULL_SCALE;
    const int late_share = (FULL_PHASE - phase) * scale;
    int lead = (early * early_share + late * late_share) / (FULL_PHASE * FULL_SCALE);

    if (scale > 0 && white.force >= 2 && !qd_has_several(board->sides[QD_SECOND]))
        lead += weigh_hunt(board, &white, &black);
    else if (scale > 0 && black.force >= 2 && !qd_has_several(board->sides[QD_FIRST]))
        lead -= weigh_hunt(board, &black, &white);
    else if (survey != NULL) {
        survey->shares[QD_EARLY] = (float)early_share / (FULL_PHASE * FULL_SCALE);
        survey->shares[QD_LATE] = (float)late_share / (FULL_PHASE * FULL_SCALE);
    }
    lead = QD_MAX(-QD_SCORE_DECIDED / 2, QD_MIN(lead, QD_SCORE_DECIDED / 2));
    return white.is_to_move ? lead : -lead;
}

#if QD_HAVE_AVX2
QD_TARGET_AVX2 __attribute__((flatten)) static int
evaluate_avx2(const QdChessBoard *board, const QdChessKnowledge *knowledge)
{
    return evaluate(board, knowledge, NULL);
}
#endif

__attribute__((nonnull)) static int
evaluate_portably(const QdChessBoard *board, const QdChessKnowledge *knowledge,
                  QdChessSurvey *survey)
{
    return evaluate(board, knowledge, survey);
}

int
qd_chess_evaluate(const QdChessBoard *board, const QdChessKnowledge *knowledge, QdIsa isa)
{
#if QD_HAVE_AVX2
    if (isa == QD_ISA_AVX2)
        return evaluate_avx2(board, knowledge);
#endif
    (void)isa;
    QdChessSurvey survey;
    return evaluate_portably(board, knowledge, &survey);
}

bool
qd_chess_survey(const QdChessBoard *board, const QdChessKnowledge *knowledge, QdChessSurvey *survey)
{
    survey->shares[QD_EARLY] = survey->shares[QD_LATE] = 0;
    evaluate_portably(board, knowledge, survey);
    return survey->shares[QD_EARLY] + survey->shares[QD_LATE] > 0;
}
