/* The features of the pieces: where they stand, what they reach and what they threaten. */
#include "survey.h"

/* One side, as it is surveyed. */
typedef struct {
    QdChessFeature *end; /* of the list of its features */
    QdSide side;
    bool is_to_move;
    int king;
    QdSquares pawns;
    QdSquares court; /* round the king, and a rank further on */
    QdSquares attacks[QD_NO_PIECE];
    QdSquares all_attacks;
    QdSquares double_attacks;
    int besiegers[QD_KING];
    int hits; /* on the squares beside the other king */
} Army;

QD_ALWAYS_INLINE void
add(Army *us, size_t feature, int times)
{
    us->end = qd_note_feature(us->end, feature, times);
}

QD_ALWAYS_INLINE Army
muster(const QdChessBoard *board, QdSide side, QdChessFeatures *features)
{
    const int king = qd_chess_king(board, side);
    const QdSquares pawns = qd_chess_pieces(board, side, QD_PAWN);
    const QdSquares by_pawns = qd_pawn_reach(side, pawns);
    const QdSquares by_king = qd_king_reach(king);
    return (Army){features->items + features->count,
                  side,
                  board->head.side == side,
                  king,
                  pawns,
                  .court = by_king | qd_ahead_of(side, by_king),
                  .attacks = {[QD_PAWN] = by_pawns, [QD_KING] = by_king},
                  .all_attacks = by_pawns | by_king,
                  .double_attacks = by_pawns & by_king};
}

QD_ALWAYS_INLINE void
note_post(const QdChessBoard *board, Army *us, const Army *them, QdChessKind kind, int square)
{
    if (kind == QD_ROOK) {
        const QdSquares file = qd_file_through(square);
        add(us, QD_FEATURE(rook_file[!(them->pawns & file)]), !(us->pawns & file));
    } else if (kind == QD_BISHOP) {
        const QdSquares hindering = us->pawns & qd_colour_of(square);
        add(us, QD_FEATURE(pawn_on_bishops_colour[0]), qd_size_of(hindering));
        add(us, QD_FEATURE(pawn_on_bishops_colour[1]),
            qd_size_of(hindering & qd_ahead_of(them->side, qd_chess_occupied(board))));
    }
}

/* A bishop sees through a queen, and a rook through a queen or a rook. */
QD_ALWAYS_INLINE void
note_kind(const QdChessBoard *board, Army *us, const Army *them, QdChessKind kind)
{
    const QdSquares stuck = us->pawns & qd_ahead_of(them->side, qd_chess_occupied(board));
    const QdSquares safe = ~(them->attacks[QD_PAWN] | stuck | qd_only(us->king));
    const QdSquares ours = qd_chess_pieces(board, us->side, kind);
    const QdSquares clear = kind == QD_QUEEN ? 0
                                             : qd_chess_pieces(board, us->side, QD_QUEEN) |
                                                   (kind == QD_ROOK ? ours : 0);
    const int view = qd_mirror_for(us->side, us->king);
    for (QdSquares rest = ours; rest != 0;) {
        const int square = qd_take_first(&rest);
        const QdSquares reach = qd_chess_reach(kind, square, qd_chess_occupied(board) ^ clear);
        const int room = qd_size_of(reach & safe) * (kind == QD_QUEEN ? 2 : 3) / 3;
        us->attacks[kind] |= reach;
        us->double_attacks |= reach & us->all_attacks;
        us->all_attacks |= reach;
        us->besiegers[kind] += (reach & them->court) != 0;
        us->hits += qd_size_of(reach & them->attacks[QD_KING]);
        add(us, QD_FEATURE(square[kind][square ^ view]), 1);
        add(us, QD_FEATURE(room[kind][QD_MIN(room, QD_MOST_ROOM)]), 1);
        add(us, QD_FEATURE(to_own_king[kind][qd_distance(us->king, square)]), 1);
        add(us, QD_FEATURE(to_other_king[kind][qd_gap_between(them->king, square)]), 1);
        note_post(board, us, them, kind, square);
    }
    const int count = qd_size_of(ours);
    add(us, QD_FEATURE(material[kind]), count);
    add(us, QD_FEATURE(per_own_pawn[kind]), count * (qd_size_of(us->pawns) - 5));
}

QD_ALWAYS_INLINE void
note_pieces(const QdChessBoard *board, Army *us, const Army *them)
{
    note_kind(board, us, them, QD_KNIGHT);
    note_kind(board, us, them, QD_BISHOP);
    note_kind(board, us, them, QD_ROOK);
    note_kind(board, us, them, QD_QUEEN);

    const QdSquares outposts =
        us->attacks[QD_PAWN] & ~qd_beside(qd_paths_of(them->side, them->pawns)) &
        (qd_whole_rank(us->side, 3) | qd_whole_rank(us->side, 4) | qd_whole_rank(us->side, 5));
    const QdSquares covered = qd_ahead_of(them->side, board->kinds[QD_PAWN]);
    for (int i = 0; i < 2; i++) {
        const QdSquares minors = qd_chess_pieces(board, us->side, i == 0 ? QD_KNIGHT : QD_BISHOP);
        add(us, QD_FEATURE(outpost[i]), qd_size_of(minors & outposts));
        add(us, QD_FEATURE(behind_pawn[i]), qd_size_of(minors & covered));
    }
    add(us, QD_FEATURE(outpost_in_reach),
        (outposts & us->attacks[QD_KNIGHT] & ~board->sides[us->side]) != 0);

    const QdSquares rooks = qd_chess_pieces(board, us->side, QD_ROOK);
    add(us, QD_FEATURE(rooks_in_touch), (rooks & us->attacks[QD_ROOK]) != 0);
    add(us, QD_FEATURE(rook_holds_king),
        qd_size_of(rooks & qd_whole_rank(us->side, 6)) * (qd_rank_of(us->side, them->king) == 7));

    const QdSquares bishops = qd_chess_pieces(board, us->side, QD_BISHOP);
    const QdSquares rivals = board->kinds[QD_BISHOP] ^ bishops;
    add(us, QD_FEATURE(bishop_pair), qd_has_several(bishops));
    add(us, QD_FEATURE(opposite_bishops),
        bishops != 0 && rivals != 0 && !(rivals & qd_colour_of(qd_first_of(bishops))) &&
            !qd_has_several(bishops));
    add(us, QD_FEATURE(castling_right), (board->castling & board->sides[us->side]) != 0);
    add(us, QD_FEATURE(turn), us->is_to_move);
}

QD_ALWAYS_INLINE void
note_passer(const QdChessBoard *board, Army *us, const Army *them, int square)
{
    const int rank = qd_rank_of(us->side, square);
    const QdSquares stop = qd_ahead_of(us->side, qd_only(square));
    const QdSquares path = qd_paths_of(us->side, qd_only(square));
    const QdSquares occupied = qd_chess_occupied(board);
    const QdSquares theirs = board->sides[them->side];
    const QdSquares barred = occupied | (them->all_attacks & ~us->all_attacks);
    const QdSquares rooks_behind = board->kinds[QD_ROOK] & qd_file_through(square) & ~path;
    add(us, QD_FEATURE(passer_blocked[rank]), (theirs & stop) != 0);
    add(us, QD_FEATURE(passer_may_step[rank]), !(barred & stop));
    add(us, QD_FEATURE(passer_may_run[rank]), !((theirs | them->all_attacks) & path));
    add(us, QD_FEATURE(passer_before_rook[(rooks_behind & theirs) != 0]), rooks_behind != 0);

    /* The rule of the square. */
    const int goal = qd_square_at(us->side, qd_file_of(square), 7);
    if (!qd_has_several(theirs ^ them->pawns))
        add(us, QD_FEATURE(runaway),
            !(occupied & path) &&
                qd_distance(them->king, goal) - them->is_to_move > QD_MIN(7 - rank, 5));
}

QD_ALWAYS_INLINE void
note_ground(const QdChessBoard *board, Army *us, const Army *them)
{
    for (QdSquares passers = qd_find_passers(us->side, us->pawns, them->pawns); passers != 0;)
        note_passer(board, us, them, qd_take_first(&passers));

    const QdSquares centre = 0x003C3C3C3C3C3C00U;
    const QdSquares far_half = qd_paths_of(us->side, qd_whole_rank(us->side, 3));
    add(us, QD_FEATURE(space),
        qd_size_of(qd_paths_of(them->side, us->pawns) & centre & ~them->all_attacks));
    add(us, QD_FEATURE(invasion), qd_size_of(far_half & us->all_attacks & ~them->all_attacks));
}

/* The men that stand alone between the other king and a piece that aims at it. */
QD_ALWAYS_INLINE void
note_pins(const QdChessBoard *board, Army *us, const Army *them)
{
    const QdSquares *kinds = board->kinds;
    const QdSquares *diagonals = qd_square_tables.lines[them->king];
    const QdSquares straights = qd_file_through(them->king) | qd_rank_through(them->king);
    QdSquares aiming = board->sides[us->side] &
                       (((diagonals[0] | diagonals[1]) & (kinds[QD_BISHOP] | kinds[QD_QUEEN])) |
                        (straights & (kinds[QD_ROOK] | kinds[QD_QUEEN])));
    while (aiming != 0) {
        const QdSquares shields =
            qd_squares_between(them->king, qd_take_first(&aiming)) & qd_chess_occupied(board);
        add(us,
            shields & board->sides[us->side]
                ? QD_FEATURE(discovery[us->is_to_move])
                : QD_FEATURE(pinned[us->is_to_move][!(shields & them->pawns)]),
            !qd_has_several(shields) && (shields & ~us->pawns) != 0);
    }
}

QD_ALWAYS_INLINE void
note_cover(const QdChessBoard *board, Army *us, const Army *them, int strength)
{
    const QdSquares beside = them->attacks[QD_KING];
    const QdSquares theirs = board->sides[them->side];
    const QdSquares covered = them->pawns | qd_paths_of(us->side, them->pawns);
    const QdSquares wing =
        qd_file_of(them->king) < QD_KING_FILE ? 0x0F * QD_FILE_A : 0xF0 * QD_FILE_A;
    const QdSquares quarter = wing & qd_paths_of(us->side, qd_whole_rank(us->side, 2));
    const int n_flights = qd_size_of(beside & ~theirs & ~us->all_attacks);
    add(us, QD_FEATURE(siege[strength].gap),
        qd_size_of((beside | qd_only(them->king)) & qd_rank_through(them->king) & ~covered));
    add(us, QD_FEATURE(siege[strength].defender),
        qd_size_of(them->court & theirs & (board->kinds[QD_KNIGHT] | board->kinds[QD_BISHOP])));
    add(us, QD_FEATURE(siege[strength].pressure),
        qd_size_of(quarter & us->all_attacks) + qd_size_of(quarter & us->double_attacks) -
            qd_size_of(quarter & them->double_attacks));
    add(us, QD_FEATURE(siege[strength].flights[QD_MIN(n_flights, 3)]), 1);
}

/* Attackers help one another, so everything here has a weight for each strength of the attack. */
QD_ALWAYS_INLINE void
note_siege(const QdChessBoard *board, Army *us, const Army *them)
{
    const int n_besiegers = us->besiegers[QD_KNIGHT] + us->besiegers[QD_BISHOP] +
                            us->besiegers[QD_ROOK] + us->besiegers[QD_QUEEN];
    const int strength = us->attacks[QD_QUEEN] != 0 ? QD_MAX(1, QD_MIN(n_besiegers, 3)) : 0;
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
        add(us, QD_FEATURE(siege[strength].besieger[kind]), us->besiegers[kind]);
        add(us, QD_FEATURE(siege[strength].safe_check[kind]), (checks & safe) != 0);
        unsafe_checks |= checks & ~safe;
    }
    add(us, QD_FEATURE(siege[strength].unsafe_check), qd_size_of(unsafe_checks));
    add(us, QD_FEATURE(siege[strength].hit), us->hits);
    add(us, QD_FEATURE(siege[strength].hole), qd_size_of(weak & them->attacks[QD_KING]));
    if (strength > 0)
        add(us, QD_FEATURE(king_lines), qd_size_of(checking[QD_QUEEN] & ~board->sides[them->side]));
    note_cover(board, us, them, strength);
    note_pins(board, us, them);
}

/* `firm` is where the other side defends too well for anything but a lesser piece to win. */
QD_ALWAYS_INLINE void
note_victims(const QdChessBoard *board, Army *us, const Army *them, QdSquares firm)
{
    const QdSquares *kinds = board->kinds;
    const QdSquares by_minors = us->attacks[QD_KNIGHT] | us->attacks[QD_BISHOP];
    QdSquares victims = board->sides[them->side] & ~kinds[QD_KING] &
                        ((us->all_attacks & ~firm) | (us->attacks[QD_ROOK] & kinds[QD_QUEEN]) |
                         ((us->attacks[QD_PAWN] | by_minors) & ~kinds[QD_PAWN]));
    while (victims != 0) {
        const int square = qd_take_first(&victims);
        const bool is_defended =
            (them->all_attacks & (them->double_attacks | ~us->double_attacks)) >> square & 1;
        add(us,
            QD_FEATURE(threat[us->is_to_move][qd_chess_least_kind(kinds, qd_only(square))]
                             [qd_chess_least_kind(us->attacks, qd_only(square))][is_defended]),
            1);
    }
}

QD_ALWAYS_INLINE void
note_threats(const QdChessBoard *board, Army *us, const Army *them)
{
    const QdSquares pieces = board->sides[them->side] & ~board->kinds[QD_KING] & ~them->pawns;
    const QdSquares firm = them->attacks[QD_PAWN] | (them->double_attacks & ~us->double_attacks);
    note_victims(board, us, them, firm);
    add(us, QD_FEATURE(contested), qd_size_of(us->all_attacks & them->all_attacks & ~firm));

    const QdSquares empty = ~qd_chess_occupied(board);
    QdSquares pushed = qd_ahead_of(us->side, us->pawns) & empty;
    pushed |= qd_ahead_of(us->side, pushed) & empty & qd_whole_rank(us->side, 3);
    pushed &= ~them->attacks[QD_PAWN] & (us->all_attacks | ~them->all_attacks);
    add(us, QD_FEATURE(threat_by_push[us->is_to_move]),
        qd_size_of(pieces & qd_pawn_reach(us->side, pushed)));

    const QdSquares queens = pieces & board->kinds[QD_QUEEN];
    if (queens != 0 && !qd_has_several(queens)) {
        const int queen = qd_first_of(queens);
        const QdSquares sliding = (qd_bishop_reach(queen, ~empty) & us->attacks[QD_BISHOP]) |
                                  (qd_rook_reach(queen, ~empty) & us->attacks[QD_ROOK]);
        const QdSquares attacks =
            (qd_knight_reach(queen) & us->attacks[QD_KNIGHT]) | (sliding & us->double_attacks);
        add(us, QD_FEATURE(harries_queen[us->is_to_move]), (attacks & ~firm & ~us->pawns) != 0);
    }
}

QD_ALWAYS_INLINE void
note_all(const QdChessBoard *board, QdChessFeatures features[2])
{
    Army white = muster(board, QD_FIRST, &features[QD_FIRST]);
    Army black = muster(board, QD_SECOND, &features[QD_SECOND]);
    note_pieces(board, &white, &black);
    note_pieces(board, &black, &white);
    note_ground(board, &white, &black);
    note_siege(board, &white, &black);
    note_threats(board, &white, &black);
    note_ground(board, &black, &white);
    note_siege(board, &black, &white);
    note_threats(board, &black, &white);
    features[QD_FIRST].count = (int)(white.end - features[QD_FIRST].items);
    features[QD_SECOND].count = (int)(black.end - features[QD_SECOND].items);
}

#if QD_HAVE_AVX2
QD_TARGET_AVX2 __attribute__((flatten)) static void
note_all_avx2(const QdChessBoard *restrict board, QdChessFeatures features[restrict 2])
{
    note_all(board, features);
}
#endif

void
qd_chess_note_activity(const QdChessBoard *board, QdIsa isa, QdChessFeatures features[2])
{
#if QD_HAVE_AVX2
    if (isa == QD_ISA_AVX2) {
        note_all_avx2(board, features);
        return;
    }
#endif
    (void)isa;
    note_all(board, features);
}
