/* The network, which turns the men on their squares into a position's worth. */
#include "games/chess/evaluate.h"

#include "games/chess/endings.h"

/* The weights that each side sees for one man. */
typedef struct {
    const int16_t *of[2];
} Rows;

/* Takes the first of `men`. Where none is left, the weights are 0. */
QD_ALWAYS_INLINE Rows
take_rows(const QdChessKnowledge *knowledge, const QdChessBoard *board, const int views[2],
          QdSquares *men)
{
    static _Alignas(64) const int16_t nothing[QD_N_UNITS];
    if (*men == 0)
        return (Rows){{nothing, nothing}};
    const int input = qd_chess_input_on(board, qd_take_first(men));
    return (Rows){{knowledge->weights[input ^ views[0]], knowledge->weights[input ^ views[1]]}};
}

QD_ALWAYS_INLINE void
exchange(int16_t *restrict sums, const int16_t *restrict gone, const int16_t *restrict come)
{
    for (int unit = 0; unit < QD_N_UNITS; unit++)
        sums[unit] = (int16_t)(sums[unit] - gone[unit] + come[unit]);
}

QD_ALWAYS_INLINE const QdChessTally *
add_up(const QdChessBoard *board, const QdChessKnowledge *knowledge, QdChessTallies *tallies)
{
    const int views[2] = {qd_view_from(QD_FIRST, qd_chess_king(board, QD_FIRST)),
                          qd_view_from(QD_SECOND, qd_chess_king(board, QD_SECOND))};
    QdChessTally *tally = &tallies->latest[views[QD_FIRST] & 1][views[QD_SECOND] & 1];
    QdSquares changed = board->sides[QD_FIRST] ^ tally->board.sides[QD_FIRST];
    for (int kind = 0; kind < QD_NO_PIECE; kind++)
        changed |= board->kinds[kind] ^ tally->board.kinds[kind];

    QdSquares left = changed & qd_chess_occupied(&tally->board);
    QdSquares arrived = changed & qd_chess_occupied(board);
    while ((left | arrived) != 0) {
        const Rows gone = take_rows(knowledge, &tally->board, views, &left);
        const Rows come = take_rows(knowledge, board, views, &arrived);
        for (int side = 0; side < 2; side++)
            exchange(tally->sums[side], gone.of[side], come.of[side]);
    }
    tally->board = *board;
    return tally;
}

/* Adds one side's worth, early and late, times `sign`. Compilers find the short vector instructions
 * only with two loops, and where the division is the high half of a product. */
QD_ALWAYS_INLINE void
weigh_units(const int16_t sums[QD_N_UNITS], const int16_t (*outputs)[QD_N_UNITS], int sign,
            int leads[QD_N_LINEAR_UNITS])
{
    int16_t values[QD_N_UNITS];
    for (int unit = 0; unit < QD_N_UNITS; unit++) {
        const int16_t floored = (int16_t)QD_MAX(sums[unit], 0);
        const int16_t scaled = (int16_t)(8 * (int16_t)QD_MIN(floored, QD_UNIT_CEILING));
        values[unit] = (int16_t)(scaled * scaled / (8 * 8 * QD_UNIT_DIVISOR));
    }
    int hidden[QD_N_LINEAR_UNITS] = {0};
    for (int unit = 0; unit < QD_N_UNITS; unit++) {
        hidden[QD_EARLY] += values[unit] * outputs[QD_EARLY][unit];
        hidden[QD_LATE] += values[unit] * outputs[QD_LATE][unit];
    }
    for (int k = 0; k < QD_N_LINEAR_UNITS; k++)
        leads[k] += sign * (sums[k] + hidden[k] / QD_OUTPUT_DIVISOR);
}

QD_ALWAYS_INLINE int
evaluate(const QdChessBoard *board, const QdChessKnowledge *knowledge, QdChessTallies *tallies)
{
    const QdSide side = board->head.side;
    const QdChessTally *tally = add_up(board, knowledge, tallies);
    int leads[QD_N_LINEAR_UNITS] = {0};
    weigh_units(tally->sums[side], knowledge->outputs, 1, leads);
    weigh_units(tally->sums[qd_opponent(side)], knowledge->outputs + QD_N_LINEAR_UNITS, -1, leads);

    const QdChessBlend blend = qd_chess_blend(board, leads[QD_LATE] < 0 ? qd_opponent(side) : side);
    const int lead =
        (leads[QD_EARLY] * blend.early + leads[QD_LATE] * blend.late) / QD_WHOLE_BLEND +
        (side == QD_FIRST ? blend.verdict : -blend.verdict);
    return QD_MAX(-QD_SCORE_DECIDED / 2, QD_MIN(lead, QD_SCORE_DECIDED / 2));
}

#if QD_HAVE_AVX2
QD_TARGET_AVX2 __attribute__((flatten)) static int
evaluate_avx2(const QdChessBoard *board, const QdChessKnowledge *knowledge, QdChessTallies *tallies)
{
    return evaluate(board, knowledge, tallies);
}
#endif

int
qd_chess_evaluate(const QdChessBoard *board, const QdChessKnowledge *knowledge, QdIsa isa,
                  QdChessTallies *tallies)
{
#if QD_HAVE_AVX2
    if (isa == QD_ISA_AVX2)
        return evaluate_avx2(board, knowledge, tallies);
#endif
    (void)isa;
    return evaluate(board, knowledge, tallies);
}
