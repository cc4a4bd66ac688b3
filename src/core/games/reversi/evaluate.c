/* Reversi's evaluation. */
#include "games/reversi/evaluate.h"

#include "base/macros.h"

static int
side_score(QdBits own, QdBits other, QdBits moves, QdBits empty)
{
    static const int mobility[] = {0,    400,  620,  790,  930,  1050, 1160, 1260, 1350,
                                   1430, 1500, 1570, 1630, 1690, 1740, 1790, 1840};
    const QdBits near = qd_reversi_spread(empty & QD_REVERSI_CORNERS) & own;
    const QdBits rim = QD_REVERSI_SIDES | QD_REVERSI_ENDS;
    int score = mobility[QD_MIN(qd_count_bits(moves), 16)];
    score += 40 * qd_count_bits(qd_reversi_spread(other) & empty);
    score -= 40 * qd_count_bits(qd_reversi_spread(empty) & own);
    score += 700 * qd_count_bits(own & QD_REVERSI_CORNERS);
    score -= 500 * qd_count_bits(near & ~rim) + 150 * qd_count_bits(near & rim);
    if (own & QD_REVERSI_CORNERS)
        score += 100 * qd_count_bits(qd_reversi_stable(own, empty));
    return score;
}

int
qd_reversi_evaluate(QdReversiBoard board, QdBits moves)
{
    const QdBits empty = qd_reversi_empty(board);
    return side_score(board.own, board.other, moves, empty) -
           side_score(board.other, board.own, qd_reversi_moves(qd_reversi_pass(board)), empty);
}

static int
naive_score(QdBits discs)
{
    return 100 * qd_count_bits(discs) +
           100 * qd_count_bits(discs & (QD_REVERSI_SIDES | QD_REVERSI_ENDS)) +
           1200 * qd_count_bits(discs & QD_REVERSI_CORNERS);
}

int
qd_reversi_evaluate_naively(QdReversiBoard board)
{
    return naive_score(board.own) - naive_score(board.other);
}
