/* The features of the pawns and the kings. */
#include "survey.h"

#include <stdlib.h>

/* One side, as it is surveyed. */
typedef struct {
    QdChessFeature *end; /* of the list of its features */
    QdSide side;
    int king, other_king;
    QdSquares pawns, other_pawns;
} Camp;

QD_ALWAYS_INLINE void
add(Camp *us, size_t feature, int times)
{
    us->end = qd_note_feature(us->end, feature, times);
}

QD_ALWAYS_INLINE void
add_by_rank(Camp *us, size_t first, QdSquares set)
{
    while (set != 0)
        add(us, first + (size_t)qd_rank_of(us->side, qd_take_first(&set)), 1);
}

QD_ALWAYS_INLINE void
note_passer(Camp *us, int square)
{
    const int rank = qd_rank_of(us->side, square);
    const int stop = square + qd_pawn_step(us->side);
    const QdSquares linked = qd_pawn_reach(us->side, us->pawns) | qd_beside(us->pawns);
    add(us, QD_FEATURE(passer[rank]), 1);
    add(us, QD_FEATURE(passer_to_own_king[rank]), QD_MIN(qd_distance(us->king, stop), 5) - 3);
    add(us, QD_FEATURE(passer_to_other_king[rank]),
        QD_MIN(qd_distance(us->other_king, stop), 5) - 3);
    add(us, QD_FEATURE(passer_linked[rank]), (linked & qd_only(square)) != 0);
    add(us, QD_FEATURE(passer_inward), qd_inwardness(qd_file_of(square)));
}

QD_ALWAYS_INLINE void
note_formation(Camp *us)
{
    const QdSide other = qd_opponent(us->side);
    const QdSquares pawns = us->pawns;
    const QdSquares ahead = qd_paths_of(us->side, pawns);
    const QdSquares behind = qd_paths_of(other, pawns);
    const QdSquares opposed = qd_paths_of(other, us->other_pawns);
    const QdSquares helped = qd_beside(ahead | pawns); /* by a pawn that is level or behind */
    const QdSquares isolated = pawns & ~helped & ~qd_beside(behind);
    const QdSquares halted =
        qd_ahead_of(other, qd_pawn_reach(other, us->other_pawns) | us->other_pawns);

    for (QdSquares weak = isolated | (pawns & ~helped & halted); weak != 0;) {
        const int square = qd_take_first(&weak);
        const int file = qd_inwardness(qd_file_of(square));
        const bool is_exposed = !(opposed & qd_only(square));
        add(us,
            isolated & qd_only(square) ? QD_FEATURE(isolated[is_exposed][file])
                                       : QD_FEATURE(backward[is_exposed][file]),
            1);
    }
    for (QdSquares doubled = pawns & behind; doubled != 0;) {
        const int file = qd_inwardness(qd_file_of(qd_take_first(&doubled)));
        add(us, QD_FEATURE(doubled[file]), 1);
    }
    add_by_rank(us, QD_FEATURE(abreast), pawns & qd_beside(pawns));
    add_by_rank(us, QD_FEATURE(supported), pawns & qd_pawn_reach(us->side, pawns));
    add_by_rank(us, QD_FEATURE(blocked), pawns & qd_ahead_of(other, us->other_pawns));
    add_by_rank(us, QD_FEATURE(candidate),
                pawns & ~behind & ~opposed & qd_beside(opposed) & helped);
    for (QdSquares passers = qd_find_passers(us->side, pawns, us->other_pawns); passers != 0;)
        note_passer(us, qd_take_first(&passers));

    const unsigned files = (uint8_t)(ahead | behind);
    if (files != 0)
        add(us, QD_FEATURE(pawn_span[31 - __builtin_clz(files) - __builtin_ctz(files)]), 1);
}

QD_ALWAYS_INLINE void
note_squares(Camp *us)
{
    const int view = qd_mirror_for(us->side, us->king);
    for (QdSquares rest = us->pawns; rest != 0;) {
        const int square = qd_take_first(&rest);
        add(us, QD_FEATURE(square[QD_PAWN][square ^ view]), 1);
        add(us, QD_FEATURE(to_own_king[QD_PAWN][qd_distance(us->king, square)]), 1);
    }
    add(us, QD_FEATURE(material[QD_PAWN]), qd_size_of(us->pawns));
    add(us, QD_FEATURE(square[QD_KING][us->king ^ view]), 1);
    add(us, QD_FEATURE(to_other_king[QD_KING][qd_gap_between(us->king, us->other_king)]), 1);

    int nearest = 7;
    for (QdSquares rest = us->other_pawns & ~qd_pawn_reach(qd_opponent(us->side), us->other_pawns);
         rest != 0;) {
        const int distance = qd_distance(us->king, qd_take_first(&rest));
        nearest = QD_MIN(nearest, distance);
    }
    add(us, QD_FEATURE(king_to_target[nearest]), 1);
}

/* Of the one of `pawns` that is nearest the side's own end, or 0 if there is none. */
QD_ALWAYS_INLINE int
lowest_rank(QdSide side, QdSquares pawns)
{
    return pawns == 0 ? 0 : qd_first_of(side == QD_FIRST ? __builtin_bswap64(pawns) : pawns) >> 3;
}

QD_ALWAYS_INLINE void
note_shelter(Camp *us)
{
    const QdSquares front =
        qd_rank_through(us->king) | qd_paths_of(us->side, qd_rank_through(us->king));
    const int middle = QD_MAX(1, QD_MIN(qd_file_of(us->king), 6));
    for (int i = 0; i < 3; i++) {
        const QdSquares file = qd_file_through(middle + (middle < QD_KING_FILE ? i - 1 : 1 - i));
        const int cover = lowest_rank(us->side, us->pawns & file & front);
        const int storm = lowest_rank(us->side, us->other_pawns & file & front);
        add(us, QD_FEATURE(shelter[i][cover]), 1);
        add(us, QD_FEATURE(storm[i][storm]), 1);
        add(us, QD_FEATURE(storm_blocked), cover > 0 && storm == cover + 1);
    }
    const QdSquares wing =
        qd_beside(qd_beside(qd_file_through(middle))) | qd_beside(qd_file_through(middle));
    add(us, QD_FEATURE(pawnless_wing), !((us->pawns | us->other_pawns) & wing));
    add(us, QD_FEATURE(opposite_wings),
        abs(qd_file_of(us->king) - qd_file_of(us->other_king)) >= 3);
}

QD_ALWAYS_INLINE void
note_side(const QdChessBoard *board, QdSide side, QdChessFeatures *features)
{
    const QdSide other = qd_opponent(side);
    Camp us = {features->items + features->count,
               side,
               qd_chess_king(board, side),
               qd_chess_king(board, other),
               qd_chess_pieces(board, side, QD_PAWN),
               qd_chess_pieces(board, other, QD_PAWN)};
    note_squares(&us);
    note_formation(&us);
    note_shelter(&us);
    features->count = (int)(us.end - features->items);
}

void
qd_chess_note_structure(const QdChessBoard *board, QdChessFeatures features[2])
{
    note_side(board, QD_FIRST, &features[QD_FIRST]);
    note_side(board, QD_SECOND, &features[QD_SECOND]);
}
