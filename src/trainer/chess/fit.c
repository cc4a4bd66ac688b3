/* Gradient descent on the squared error of the expected result, by Adam (Kingma and Ba, 2014). Each
 * weight is also drawn a little towards 0, so that one which is seldom used does not learn luck. */
#include "fit.h"

#include "base/random.h"
#include "games/chess/endings.h"

#include <math.h>
#include <stdio.h>

enum {
    N_LANES = 2 * QD_N_UNITS,      /* of a weight: its own units, and then the other side's */
    OUTPUTS = QD_N_CHESS_FEATURES, /* the row of the early outputs, and then the late ones */
    N_ROWS,
    BATCH = 1024,
    FIRST_SPREAD = 8, /* this and the next two are how the hidden units start */
    FIRST_SUM = 200,
    FIRST_OUTPUT = 400
};

static const int16_t textbook[QD_KING] = {100, 300, 300, 500, 900};

static const float linear_rate = 0.6F;
static const float linear_decay = 0.2F;

/* Faster, a hidden unit is soon driven below 0 in every position, and learns no more. */
static const float hidden_rate = 0.3F;

/* Compilers do not find the vectors in the two busiest loops by themselves. */
typedef float Eight __attribute__((vector_size(32), aligned(4), may_alias));

typedef struct {
    _Alignas(64) float values[N_ROWS][N_LANES];
    float slopes[N_ROWS][N_LANES];
    float means[N_ROWS][N_LANES]; /* this and the next are running means of the slope */
    float squares[N_ROWS][N_LANES];
} Unknowns;

static int16_t *
place_of(QdChessKnowledge *knowledge, int row, int lane)
{
    const int unit = lane % QD_N_UNITS;
    if (row == OUTPUTS)
        return &knowledge->outputs[lane / QD_N_UNITS][unit];
    return lane < QD_N_UNITS ? &knowledge->weights[row].own[unit]
                             : &knowledge->weights[row].other[unit];
}

static bool
is_hidden(int lane)
{
    return lane % QD_N_UNITS >= QD_N_LINEAR_UNITS;
}

void
qd_fit_start(QdChessKnowledge *knowledge, QdRandom *random)
{
    *knowledge = (QdChessKnowledge){0};
    for (int kind = 0; kind < QD_KING; kind++)
        knowledge->weights[QD_FEATURE(material[kind])] =
            (QdWeight){.own = {textbook[kind], textbook[kind]}};
    for (int unit = QD_N_LINEAR_UNITS; unit < QD_N_UNITS; unit++) {
        for (int i = 0; i < QD_N_CHESS_FEATURES; i++) {
            QdWeight *weight = &knowledge->weights[i];
            weight->own[unit] = (int16_t)qd_random_between(random, -FIRST_SPREAD, FIRST_SPREAD);
            weight->other[unit] = (int16_t)qd_random_between(random, -FIRST_SPREAD, FIRST_SPREAD);
        }
        for (int square = 0; square < 64; square++)
            knowledge->weights[QD_FEATURE(square[QD_KING][square])].own[unit] = FIRST_SUM;
        for (int k = 0; k < QD_N_LINEAR_UNITS; k++)
            knowledge->outputs[k][unit] = unit % 2 == 0 ? -FIRST_OUTPUT : FIRST_OUTPUT;
    }
}

QD_ALWAYS_INLINE void
add_up(const Unknowns *unknowns, const QdChessFeatures *features, float total[N_LANES])
{
    Eight sums[N_LANES / 8] = {0};
    for (int i = 0; i < features->count; i++) {
        const Eight *values = (const Eight *)unknowns->values[features->items[i].number];
#pragma GCC unroll 16
        for (int k = 0; k < N_LANES / 8; k++)
            sums[k] += values[k] * (float)features->items[i].times;
    }
    memcpy(total, sums, sizeof sums);
}

QD_ALWAYS_INLINE void
hand_out(Unknowns *unknowns, const QdChessFeatures *features, const float total[N_LANES])
{
    Eight gradients[N_LANES / 8];
    memcpy(gradients, total, sizeof gradients);
    for (int i = 0; i < features->count; i++) {
        const QdChessFeature feature = features->items[i];
        Eight *slopes = (Eight *)unknowns->slopes[feature.number];
#pragma GCC unroll 16
        for (int k = 0; k < N_LANES / 8; k++)
            slopes[k] += gradients[k] * (float)feature.times;
    }
}

/* The evaluation of one position, in floating point, with what is needed to trace it backwards. */
typedef struct {
    QdChessFeatures features[2];
    float growths[2][QD_N_UNITS];    /* by side: how fast what a unit gives grows with its sum */
    float differences[QD_N_UNITS];   /* what it gives White, less what it gives Black */
    float shares[QD_N_LINEAR_UNITS]; /* of the early and the late worth */
    float lead;
} Trace;

/* A linear unit takes nothing from the other side's features: those weights stay 0. */
QD_ALWAYS_INLINE void
trace_units(const Unknowns *unknowns, Trace *trace)
{
    float sums[2][N_LANES];
    float values[2][QD_N_UNITS];
    for (int side = 0; side < 2; side++)
        add_up(unknowns, &trace->features[side], sums[side]);
    for (int side = 0; side < 2; side++) {
        for (int unit = 0; unit < QD_N_UNITS; unit++) {
            const float sum = sums[side][unit] + sums[1 - side][QD_N_UNITS + unit];
            const float held = QD_MAX(0, QD_MIN(sum, QD_UNIT_CEILING));
            values[side][unit] = held * held / QD_UNIT_DIVISOR;
            trace->growths[side][unit] = (float)(held == sum) * 2 * held / QD_UNIT_DIVISOR;
        }
        for (int unit = 0; unit < QD_N_LINEAR_UNITS; unit++) {
            values[side][unit] = sums[side][unit];
            trace->growths[side][unit] = 1;
        }
    }
    for (int unit = 0; unit < QD_N_UNITS; unit++)
        trace->differences[unit] = values[QD_FIRST][unit] - values[QD_SECOND][unit];
}

/* Fails for the endings that are judged by rule. */
QD_ALWAYS_INLINE bool
trace_lead(const Unknowns *unknowns, const QdChessBoard *board, Trace *trace)
{
    float leads[QD_N_LINEAR_UNITS] = {trace->differences[QD_EARLY], trace->differences[QD_LATE]};
    for (int unit = QD_N_LINEAR_UNITS; unit < QD_N_UNITS; unit++) {
        for (int k = 0; k < QD_N_LINEAR_UNITS; k++)
            leads[k] += trace->differences[unit] *
                        unknowns->values[OUTPUTS][k * QD_N_UNITS + unit] / QD_OUTPUT_DIVISOR;
    }
    const QdChessBlend blend = qd_chess_blend(board, leads[QD_LATE] < 0 ? QD_SECOND : QD_FIRST);
    trace->shares[QD_EARLY] = (float)blend.early / QD_WHOLE_BLEND;
    trace->shares[QD_LATE] = (float)blend.late / QD_WHOLE_BLEND;
    trace->lead =
        trace->shares[QD_EARLY] * leads[QD_EARLY] + trace->shares[QD_LATE] * leads[QD_LATE];
    return blend.early + blend.late > 0;
}

/* `slope` is how fast the error grows with White's lead. */
QD_ALWAYS_INLINE void
trace_back(Unknowns *unknowns, const Trace *trace, float slope)
{
    const float *outputs = unknowns->values[OUTPUTS];
    const float early = slope * trace->shares[QD_EARLY];
    const float late = slope * trace->shares[QD_LATE];
    float gradients[2][N_LANES] = {{early, late}, {-early, -late}};
    for (int unit = QD_N_LINEAR_UNITS; unit < QD_N_UNITS; unit++) {
        const float worth =
            (early * outputs[unit] + late * outputs[QD_N_UNITS + unit]) / QD_OUTPUT_DIVISOR;
        gradients[QD_FIRST][unit] = gradients[QD_SECOND][QD_N_UNITS + unit] =
            worth * trace->growths[QD_FIRST][unit];
        gradients[QD_SECOND][unit] = gradients[QD_FIRST][QD_N_UNITS + unit] =
            -worth * trace->growths[QD_SECOND][unit];
        unknowns->slopes[OUTPUTS][unit] += early * trace->differences[unit] / QD_OUTPUT_DIVISOR;
        unknowns->slopes[OUTPUTS][QD_N_UNITS + unit] +=
            late * trace->differences[unit] / QD_OUTPUT_DIVISOR;
    }
    for (int side = 0; side < 2; side++)
        hand_out(unknowns, &trace->features[side], gradients[side]);
}

/* Returns the squared error. */
QD_ALWAYS_INLINE float
add_slopes(Unknowns *unknowns, const QdLesson *lesson, QdIsa isa)
{
    const QdChessBoard *board = &lesson->board;
    Trace trace;
    trace.features[QD_FIRST].count = trace.features[QD_SECOND].count = 0;
    qd_chess_note_structure(board, trace.features);
    qd_chess_note_activity(board, isa, trace.features);
    trace_units(unknowns, &trace);
    if (!trace_lead(unknowns, board, &trace))
        return 0;
    const float expected = qd_expectation_of(trace.lead);
    const float error =
        expected - (board->head.side == QD_FIRST ? lesson->target : 1 - lesson->target);
    trace_back(unknowns, &trace, error * 4 * expected * (1 - expected));
    return error * error;
}

#if QD_HAVE_AVX2
QD_TARGET_AVX2 __attribute__((flatten)) static float
add_slopes_avx2(Unknowns *unknowns, const QdLesson *lesson)
{
    return add_slopes(unknowns, lesson, QD_ISA_AVX2);
}
#endif

/* The lessons are gathered first, so that the waits for memory overlap. */
static double
study_batch(Unknowns *unknowns, const QdLessons *lessons, QdRandom *random)
{
    static QdLesson batch[BATCH];
    for (int i = 0; i < BATCH; i++)
        batch[i] = lessons->items[qd_random_between(random, 0, lessons->count - 1)];

    double errors = 0;
#if QD_HAVE_AVX2
    if (qd_best_isa() == QD_ISA_AVX2) {
        for (int i = 0; i < BATCH; i++)
            errors += add_slopes_avx2(unknowns, &batch[i]);
        return errors;
    }
#endif
    for (int i = 0; i < BATCH; i++)
        errors += add_slopes(unknowns, &batch[i], QD_ISA_PORTABLE);
    return errors;
}

/* `pace` falls from 1 to 0 over the fit, and `portion` is a batch's share of the lessons. */
static void
descend(Unknowns *unknowns, float pace, float portion, float hidden_decay)
{
    float rates[N_LANES];
    float stiffnesses[N_LANES];
    for (int lane = 0; lane < N_LANES; lane++) {
        rates[lane] = pace * (is_hidden(lane) ? hidden_rate : linear_rate);
        stiffnesses[lane] = portion * (is_hidden(lane) ? hidden_decay : linear_decay);
    }
    for (int row = 0; row < N_ROWS; row++) {
        const float decays =
            row >= QD_KING && row != OUTPUTS ? 1.0F : 0.0F; /* not the pieces' values */
        for (int lane = 0; lane < N_LANES; lane++) {
            float *value = &unknowns->values[row][lane];
            float *mean = &unknowns->means[row][lane];
            float *square = &unknowns->squares[row][lane];
            const float slope =
                unknowns->slopes[row][lane] + decays * stiffnesses[lane] * *value + 1e-12F;
            *mean += (slope - *mean) * 0.1F;
            *square += (slope * slope - *square) * 0.005F;
            *value -= rates[lane] * *mean / (sqrtf(*square) + 1e-3F);
            unknowns->slopes[row][lane] = 0;
        }
    }
}

void
qd_fit(QdChessKnowledge *knowledge, const QdLessons *lessons, int passes, float decay,
       QdRandom *random)
{
    const int count = lessons->count;
    static Unknowns unknowns;
    memset(&unknowns, 0, sizeof unknowns);
    for (int row = 0; row < N_ROWS; row++) {
        for (int lane = 0; lane < N_LANES; lane++)
            unknowns.values[row][lane] = *place_of(knowledge, row, lane);
    }

    const int n_steps = QD_MAX(count / BATCH, count > 0) * passes;
    double errors = 0;
    for (int step = 0; step < n_steps; step++) {
        errors += study_batch(&unknowns, lessons, random);
        descend(&unknowns, (float)(n_steps - step) / (float)n_steps, (float)BATCH / (float)count,
                decay);
    }
    fprintf(stderr, "%d positions, off by %.4f\n", count,
            sqrt(errors / BATCH / QD_MAX(n_steps, 1)));

    for (int row = 0; row < N_ROWS; row++) {
        for (int lane = 0; lane < N_LANES; lane++)
            *place_of(knowledge, row, lane) = (int16_t)roundf(unknowns.values[row][lane]);
    }
}
