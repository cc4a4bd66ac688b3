/* Reversi's evaluation is the sum of learnt weights. docs/games/reversi.md gives the command that
 * makes them. */
#include "games/reversi/evaluate.h"

#include "base/macros.h"
#include "games/reversi/patterns.h"

#include <stddef.h>

/* For each feature, its weight in the opening and then in the ending. */
static const int8_t weights[] = {
#include "games/reversi/weights.inc"
};

_Static_assert(QD_LENGTH(weights) / 2 == QD_REVERSI_N_FEATURES,
               "the weights are for other patterns");

int
qd_reversi_evaluate(QdReversiBoard board, QdBits moves)
{
    uint16_t found[QD_REVERSI_N_FOUND];
    int opening = 0;
    int ending = 0;
    qd_reversi_find_features(board, moves, found);
    for (int i = 0; i < QD_REVERSI_N_FOUND; i++) {
        const int8_t *pair = &weights[2 * (size_t)found[i]];
        opening += pair[0];
        ending += pair[1];
    }
    const int share = qd_reversi_opening_share(board);
    const int score = (opening * share + ending * (QD_REVERSI_FULL_SHARE - share)) *
                      QD_REVERSI_DISC / (QD_REVERSI_FULL_SHARE * QD_REVERSI_WEIGHT_UNIT);
    const int most = QD_REVERSI_SQUARES * QD_REVERSI_DISC;
    return QD_MAX(-most, QD_MIN(score, most));
}

static int
naive_score(QdBits discs)
{
    return QD_REVERSI_DISC *
           (qd_count_bits(discs) + qd_count_bits(discs & (QD_REVERSI_SIDES | QD_REVERSI_ENDS)) +
            12 * qd_count_bits(discs & QD_REVERSI_CORNERS));
}

int
qd_reversi_evaluate_naively(QdReversiBoard board)
{
    return naive_score(board.own) - naive_score(board.other);
}
