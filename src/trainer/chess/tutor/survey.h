/* What the tutor sees in a position: a list of features for each side. */
#pragma once

#include "base/cpu.h"
#include "games/chess/board.h"

#include <stddef.h>

/* One byte stands for each feature, so that a feature's offset is its number. */
typedef char QdSlot;

/* Of an attack on the king. */
typedef struct {
    QdSlot besieger[QD_KING];   /* bears on the squares round the king */
    QdSlot safe_check[QD_KING]; /* could be given next move */
    QdSlot unsafe_check;
    QdSlot hit;        /* each attack on a square beside the king */
    QdSlot hole;       /* an attacked square there that only the king or queen defends */
    QdSlot gap;        /* a file there without a sheltering pawn */
    QdSlot defender;   /* a knight or a bishop */
    QdSlot pressure;   /* each attack on the king's quarter of the board, less each defence */
    QdSlot flights[4]; /* by the number of squares that the king could step to */
} QdSiegeLayout;

enum {
    QD_MOST_ROOM = 15
};

/* Ranks count from a side's own end. The tutor's weights are in this order. */
typedef struct {
    QdSlot material[QD_KING];
    QdSlot square[QD_NO_PIECE][64]; /* mirrored, so that its own king is on the king's side */
    QdSlot to_own_king[QD_KING][8];
    QdSlot to_other_king[QD_NO_PIECE][QD_N_GAPS];
    QdSlot per_own_pawn[QD_KING];
    QdSlot room[QD_KING][QD_MOST_ROOM + 1]; /* by safe squares; a queen's count two thirds */
    QdSlot outpost[2];                      /* this and the next are for a knight, and a bishop */
    QdSlot behind_pawn[2];
    QdSlot outpost_in_reach;
    QdSlot bishop_pair;
    QdSlot pawn_on_bishops_colour[2]; /* free, and blocked */
    QdSlot rook_file[2];              /* half open, and open */
    QdSlot rook_holds_king;           /* on the last rank, from the seventh */
    QdSlot rooks_in_touch;

    QdSlot doubled[4];     /* this and the next two are by the file, from the edge inwards */
    QdSlot isolated[2][4]; /* this and the next: behind a pawn of the other side, and exposed */
    QdSlot backward[2][4];
    QdSlot abreast[8];
    QdSlot supported[8];
    QdSlot blocked[8];
    QdSlot candidate[8];      /* may yet be passed */
    QdSlot pawn_span[8];      /* from the leftmost to the rightmost */
    QdSlot king_to_target[8]; /* the nearest pawn of the other side that no pawn defends */
    QdSlot space;

    QdSlot passer[8];
    QdSlot passer_to_own_king[8];
    QdSlot passer_to_other_king[8];
    QdSlot passer_linked[8];
    QdSlot passer_inward;
    QdSlot passer_blocked[8];
    QdSlot passer_may_step[8];
    QdSlot passer_may_run[8];
    QdSlot passer_before_rook[2]; /* its own, and the other side's */
    QdSlot runaway;

    /* By the file, from the edge inwards, and the rank of the nearest pawn, or 0 without one. */
    QdSlot shelter[3][8];
    QdSlot storm[3][8];
    QdSlot storm_blocked;
    QdSlot castling_right;
    QdSlot pawnless_wing;
    QdSlot king_lines;      /* each square from which a queen could see the king */
    QdSiegeLayout siege[4]; /* without a queen; with her and up to one, two or more besiegers */

    /* These are first for the side that waits, and then for the one that moves. */
    QdSlot threat[2][QD_KING][QD_NO_PIECE][2]; /* by victim and least attacker; loose, defended */
    QdSlot threat_by_push[2];
    QdSlot harries_queen[2];
    QdSlot pinned[2][2]; /* a pawn, and a piece */
    QdSlot discovery[2]; /* a piece could uncover a check */

    QdSlot turn;
    QdSlot contested;
    QdSlot invasion;       /* each square of the other half that only this side attacks */
    QdSlot opposite_wings; /* both sides share this and the next, so only hidden units use them */
    QdSlot opposite_bishops;
} QdChessLayout;

#define QD_FEATURE(name) offsetof(QdChessLayout, name)

enum {
    QD_N_CHESS_FEATURES = sizeof(QdChessLayout),
    QD_MOST_FEATURES = 320 /* of one side: at most 20 for a pawn, 8 for a piece and 90 more */
};

typedef struct {
    uint16_t number;
    int16_t times;
} QdChessFeature;

/* One side's features that do not count 0. One may stand more than once. */
typedef struct {
    int count;
    QdChessFeature items[QD_MOST_FEATURES];
} QdChessFeatures;

/* Writes without a branch, which the processor would often guess wrong. Returns the new end. */
QD_ALWAYS_INLINE QdChessFeature *
qd_note_feature(QdChessFeature *end, size_t number, int times)
{
    *end = (QdChessFeature){(uint16_t)number, (int16_t)times};
    return end + (times != 0);
}

/* What turns a square into its place in the table of squares, by exclusive or. */
static inline int
qd_mirror_for(QdSide side, int king)
{
    return (side == QD_FIRST ? 0 : 56) | (qd_file_of(king) < QD_KING_FILE ? 7 : 0);
}

/* The squares that lie before any of `set`, on their files. */
static inline QdSquares
qd_paths_of(QdSide side, QdSquares set)
{
    for (int shift = 8; shift <= 32; shift *= 2)
        set |= side == QD_FIRST ? set >> shift : set << shift;
    return qd_ahead_of(side, set);
}

/* The pawns that no pawn of the other side can stop, and none of their own is in front of. */
QD_ALWAYS_INLINE QdSquares
qd_find_passers(QdSide side, QdSquares ours, QdSquares theirs)
{
    const QdSquares opposed = qd_paths_of(qd_opponent(side), theirs);
    return ours & ~qd_paths_of(qd_opponent(side), ours) & ~opposed & ~qd_beside(opposed);
}

/* Each of these two adds to both sides' lists. */

/* structure.c: the features that depend on the pawns and the kings alone. */
void qd_chess_note_structure(const QdChessBoard *board, QdChessFeatures features[2]);

/* activity.c: all the others. */
void qd_chess_note_activity(const QdChessBoard *board, QdIsa isa, QdChessFeatures features[2]);
