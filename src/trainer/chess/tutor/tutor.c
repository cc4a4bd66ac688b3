/* The tutor's small network, which turns the features of a position into its worth. Its units work
 * like those in games/chess/evaluate.h. */
#include "tutor.h"

#include "survey.h"

#include "base/random.h"
#include "games/chess/endings.h"

enum {
    EARLY,
    LATE,
    N_LINEAR_UNITS,
    UNIT_CEILING = 1023,
    UNIT_DIVISOR = 1024,
    OUTPUT_DIVISOR = 1024
};

static const struct {
    _Alignas(64) int16_t outputs[N_LINEAR_UNITS][QD_N_TUTOR_UNITS];
    QdWeight weights[QD_N_CHESS_FEATURES];
} tutor = {
#include "weights.inc"
};

_Static_assert(N_WEIGHTS == QD_N_CHESS_FEATURES, "the weights are for other features");

/* Unsigned, so that overflow is defined. */
typedef uint16_t Eight __attribute__((vector_size(16), aligned(2), may_alias));
typedef uint16_t Sixteen __attribute__((vector_size(32), aligned(2), may_alias));

/* The sums stay in registers only as vectors of just the processor's width, so this is made for
 * two widths. Black's features have the two halves of the sums the other way round. */
/* clang-format off */
#define DEFINE_ADD_UP(name, Vector)                                                                \
    QD_ALWAYS_INLINE void                                                                          \
    name(const QdWeight *weights, const QdChessFeatures features[2], QdWeight *total)              \
    {                                                                                              \
        enum { N = sizeof(QdWeight) / sizeof(Vector) };                                            \
        Vector sums[N];                                                                            \
        UNROLLED for (int k = 0; k < N; k++)                                                       \
            sums[k] = ((const Vector *)total)[k];                                                  \
        UNROLLED for (int side = 0; side < 2; side++) {                                            \
            for (int i = 0; i < features[side].count; i++) {                                       \
                const QdChessFeature feature = features[side].items[i];                            \
                UNROLLED for (int k = 0; k < N; k++)                                               \
                    sums[k ^ side * N / 2] +=                                                      \
                        ((const Vector *)&weights[feature.number])[k] * (uint16_t)feature.times;   \
            }                                                                                      \
        }                                                                                          \
        UNROLLED for (int k = 0; k < N; k++)                                                       \
            ((Vector *)total)[k] = sums[k];                                                        \
    }
#define UNROLLED _Pragma("GCC unroll 8")
DEFINE_ADD_UP(add_up_by_eights, Eight)
DEFINE_ADD_UP(add_up_by_sixteens, Sixteen)
/* clang-format on */

QD_ALWAYS_INLINE void
add_up(QdIsa isa, const QdChessFeatures features[2], QdWeight *total)
{
    if (isa == QD_ISA_AVX2)
        add_up_by_sixteens(tutor.weights, features, total);
    else
        add_up_by_eights(tutor.weights, features, total);
}

QD_ALWAYS_INLINE const QdWeight *
weigh_structure(const QdChessBoard *board, QdIsa isa, QdChessStructures *known)
{
    const int kings = 64 * qd_chess_king(board, QD_FIRST) + qd_chess_king(board, QD_SECOND);
    const uint64_t key =
        qd_mix(qd_mix(qd_chess_pieces(board, QD_FIRST, QD_PAWN) << 4 | (uint64_t)kings) ^
               qd_chess_pieces(board, QD_SECOND, QD_PAWN));
    const size_t slot = key % QD_N_STRUCTURES;
    if (known->keys[slot] != key) {
        QdChessFeatures features[2];
        features[QD_FIRST].count = features[QD_SECOND].count = 0;
        qd_chess_note_structure(board, features);
        known->keys[slot] = key;
        known->sums[slot] = (QdWeight){0};
        add_up(isa, features, &known->sums[slot]);
    }
    return &known->sums[slot];
}

QD_ALWAYS_INLINE int16_t
activate(int16_t sum)
{
    const int16_t floored = (int16_t)QD_MAX(sum, 0);
    const int16_t held = (int16_t)QD_MIN(floored, UNIT_CEILING);
    return (int16_t)(held * held / UNIT_DIVISOR);
}

/* White's lead, early and late. */
QD_ALWAYS_INLINE void
weigh_units(const QdWeight *sums, int leads[N_LINEAR_UNITS])
{
    int hidden[N_LINEAR_UNITS] = {0};
    for (int unit = 0; unit < QD_N_TUTOR_UNITS; unit++) {
        const int16_t lead = (int16_t)(activate(sums->own[unit]) - activate(sums->other[unit]));
        hidden[EARLY] += lead * tutor.outputs[EARLY][unit];
        hidden[LATE] += lead * tutor.outputs[LATE][unit];
    }
    for (int k = 0; k < N_LINEAR_UNITS; k++)
        leads[k] = sums->own[k] - sums->other[k] + hidden[k] / OUTPUT_DIVISOR;
}

QD_ALWAYS_INLINE int
evaluate(const QdChessBoard *board, QdIsa isa, QdChessStructures *known)
{
    const QdWeight *structure = weigh_structure(board, isa, known);
    __builtin_prefetch(structure);
    __builtin_prefetch(structure->other);
    QdChessFeatures features[2];
    features[QD_FIRST].count = features[QD_SECOND].count = 0;
    qd_chess_note_activity(board, isa, features);
    QdWeight sums = *structure;
    add_up(isa, features, &sums);
    int leads[N_LINEAR_UNITS];
    weigh_units(&sums, leads);

    /* A tie is broken by the turn, which favours neither colour. */
    const QdSide leader = leads[LATE] == 0 ? board->head.side : leads[LATE] < 0;
    const QdChessBlend blend = qd_chess_blend(board, leader);
    int lead =
        (leads[EARLY] * blend.early + leads[LATE] * blend.late) / QD_WHOLE_BLEND + blend.verdict;
    lead = QD_MAX(-QD_SCORE_DECIDED / 2, QD_MIN(lead, QD_SCORE_DECIDED / 2));
    return board->head.side == QD_FIRST ? lead : -lead;
}

#if QD_HAVE_AVX2
QD_TARGET_AVX2 __attribute__((flatten)) static int
evaluate_avx2(const QdChessBoard *board, QdChessStructures *known)
{
    return evaluate(board, QD_ISA_AVX2, known);
}
#endif

int
qd_tutor_evaluate(const QdChessBoard *board, QdIsa isa, QdChessStructures *known)
{
#if QD_HAVE_AVX2
    if (isa == QD_ISA_AVX2)
        return evaluate_avx2(board, known);
#endif
    (void)isa;
    return evaluate(board, QD_ISA_PORTABLE, known);
}
