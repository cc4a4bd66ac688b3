/* What a position is worth, in hundredths of a pawn. Each side's features are counted, and feed a
 * network of one small layer. */
#pragma once

#include "base/cpu.h"
#include "games/chess/board.h"

/* The first two units are linear: their sums are the worth on a full board and on a bare one. The
 * hidden ones are not, and so can learn that a weak king matters only beside attackers. */
enum {
    QD_EARLY,
    QD_LATE,
    QD_N_LINEAR_UNITS,
    QD_N_UNITS = 16,
    QD_UNIT_CEILING = 1023, /* a hidden unit gives the square of its sum, from 0 up to this, */
    QD_UNIT_DIVISOR = 1024, /* divided by this */
    QD_OUTPUT_DIVISOR = 1024
};

/* What one feature of a side adds to that side's units, and to the other side's. */
typedef struct {
    _Alignas(32) int16_t own[QD_N_UNITS];
    int16_t other[QD_N_UNITS];
} QdWeight;

/* Of an attack on the king. */
typedef struct {
    QdWeight besieger[QD_KING];   /* bears on the squares round the king */
    QdWeight safe_check[QD_KING]; /* could be given next move */
    QdWeight unsafe_check;
    QdWeight hit;  /* each attack on a square beside the king */
    QdWeight hole; /* an attacked square there that only the king or queen defends */
    QdWeight gap;  /* a file there without a sheltering pawn */
    QdWeight defender;
} QdSiegeWeights;

/* Ranks count from a side's own end. A change here needs new weights: see docs/games/chess.md. */
typedef struct {
    QdWeight material[QD_KING];
    QdWeight square[QD_NO_PIECE][64]; /* mirrored, so that its own king is on the king's side */
    QdWeight per_own_pawn[QD_KING];
    QdWeight mobility[QD_KING];    /* for each safe square */
    QdWeight cramped[QD_KING][6];  /* by the number of those, if it is so small */
    QdWeight to_own_king[QD_KING]; /* this and the next are for each step away */
    QdWeight to_other_king[QD_KING];
    QdWeight outpost[2]; /* this and the next are for a knight, and a bishop */
    QdWeight behind_pawn[2];
    QdWeight bishop_pair;
    QdWeight pawn_on_bishops_colour[2]; /* free, and blocked */
    QdWeight rook_file[2];              /* half open, and open */
    QdWeight rook_holds_king;           /* on the last rank, from the seventh */
    QdWeight pinned;

    QdWeight doubled;
    QdWeight isolated[2]; /* this and the next: behind a pawn of the other side, and exposed */
    QdWeight backward[2];
    QdWeight abreast[8];
    QdWeight supported[8];
    QdWeight blocked[8];
    QdWeight space;

    QdWeight passer[8];
    QdWeight passer_blocked[8];
    QdWeight passer_may_step[8];
    QdWeight passer_may_run[8];
    QdWeight passer_to_own_king[8];
    QdWeight passer_to_other_king[8];
    QdWeight passer_linked[8];
    QdWeight passer_inward;
    QdWeight passer_before_rook;
    QdWeight runaway;
    QdWeight candidate[8]; /* may yet be passed */

    /* By the file, from the edge inwards, and the rank of the nearest pawn; 0 where there is none.
     */
    QdWeight shelter[3][8];
    QdWeight storm[3][8];
    QdWeight storm_blocked;
    QdWeight castling_right;
    QdWeight pawnless_wing;
    QdWeight king_lines;     /* each square from which a queen could see the king */
    QdSiegeWeights siege[4]; /* without a queen; with her and up to one, two or more besiegers */

    /* First for the side that waits, and then for the one that moves. */
    QdWeight threat[2][3][QD_KING]; /* by a pawn, a minor piece or a rook, on each kind */
    QdWeight hanging[2][2];         /* a pawn, and a piece */
    QdWeight threat_by_push[2];
    QdWeight threat_by_king;
    QdWeight harries_queen;
    QdWeight contested;

    QdWeight opposite_wings; /* both sides share this and the next, so only hidden units use them */
    QdWeight opposite_bishops;
    QdWeight tempo;
} QdChessWeights;

enum {
    QD_N_CHESS_WEIGHTS = sizeof(QdChessWeights) / sizeof(QdWeight)
};

typedef struct {
    /* What each hidden unit is worth, early and late. The linear units' places hold 0. */
    int16_t outputs[QD_N_LINEAR_UNITS][QD_N_UNITS];
    union {
        QdWeight all[QD_N_CHESS_WEIGHTS];
        QdChessWeights named;
    };
} QdChessKnowledge;

/* Those that Quadrille comes with. */
extern const QdChessKnowledge qd_chess_knowledge;

/* For the side to move. */
int qd_chess_evaluate(const QdChessBoard *board, const QdChessKnowledge *knowledge, QdIsa isa);

typedef struct {
    int16_t weight; /* its index */
    int16_t times;
} QdChessFeature;

/* One side's features that do not count 0. One may stand more than once. */
typedef struct {
    int count;
    QdChessFeature items[QD_N_CHESS_WEIGHTS];
} QdChessFeatures;

/* How an evaluation came about, from which the trainer learns. */
typedef struct {
    QdChessFeatures features[2];     /* by side */
    float shares[QD_N_LINEAR_UNITS]; /* of the early and the late worth */
} QdChessSurvey;

/* Fails for the endings that are judged by rule. */
bool qd_chess_survey(const QdChessBoard *board, const QdChessKnowledge *knowledge,
                     QdChessSurvey *survey);
