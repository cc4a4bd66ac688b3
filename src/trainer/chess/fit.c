/* Gradient descent on the squared error of the expected result, by Adam (Kingma and Ba, 2014).
 *
 * A weight is learnt as the sum of four parts: one for its square alone, and one each that it
 * shares with the same man on that file, on that rank and anywhere. In the hidden units the parts
 * are drawn towards 0, and the square's own the most. So a square that is seldom used learns from
 * its neighbours, and not from luck. */
#include "fit.h"

#include "base/random.h"
#include "games/chess/endings.h"

#include <math.h>
#include <string.h>

enum {
    N_SORTS = QD_N_INPUTS / 64, /* of men */
    N_PARTS = 4,

    /* Where the rows of the unknowns start, after those of the squares. */
    FILES = QD_N_INPUTS,
    RANKS = FILES + 8 * N_SORTS,
    SORTS = RANKS + 8 * N_SORTS,
    OUTPUTS = SORTS + N_SORTS,
    N_ROWS = OUTPUTS + 2 * QD_N_LINEAR_UNITS,

    BATCH = 2048,
    FIRST_SPREAD = 20, /* this and the next two are how the hidden units start */
    FIRST_SUM = 200,
    FIRST_OUTPUT = 100
};

static const float textbook[QD_KING] = {100, 300, 300, 500, 900};

/* As shares of the rate. */
static const float linear_rate = 0.5F;
static const float shared_rate = 0.6F; /* of the other parts, and of the outputs */

/* Compilers do not keep the busiest loops' sums in registers by themselves. */
typedef float Eight __attribute__((vector_size(32), may_alias));
typedef uint16_t Sixteen __attribute__((vector_size(32), may_alias));

static struct {
    QdChessKnowledge knowledge; /* the values, added up and rounded */
    float values[N_ROWS][QD_N_UNITS];
    float slopes[N_ROWS][QD_N_UNITS];
    float means[N_ROWS][QD_N_UNITS]; /* this and the next are running means of the slope */
    float squares[N_ROWS][QD_N_UNITS];
    float paces[QD_N_UNITS]; /* this and the next: a unit's share of the rate and of the decay */
    float pulls[QD_N_UNITS];
} fit;

QD_ALWAYS_INLINE int
row_of_part(int input, int part)
{
    const int rows[N_PARTS] = {input, FILES + input / 64 * 8 + input % 8, RANKS + input / 8,
                               SORTS + input / 64};
    return rows[part];
}

QD_ALWAYS_INLINE int16_t
round_off(float value)
{
    return (int16_t)(value + copysignf(0.5F, value));
}

QD_ALWAYS_INLINE void
gather_knowledge(void)
{
    for (int input = 0; input < QD_N_INPUTS; input++) {
        for (int unit = 0; unit < QD_N_UNITS; unit++) {
            float sum = 0;
            for (int part = 0; part < N_PARTS; part++)
                sum += fit.values[row_of_part(input, part)][unit];
            fit.knowledge.weights[input][unit] = round_off(sum);
        }
    }
    for (int row = OUTPUTS; row < N_ROWS; row++) {
        for (int unit = 0; unit < QD_N_UNITS; unit++)
            fit.knowledge.outputs[row - OUTPUTS][unit] = round_off(fit.values[row][unit]);
    }
}

const QdChessKnowledge *
qd_fit_start(QdRandom *random)
{
    for (QdChessKind kind = QD_PAWN; kind < QD_KING; kind++) {
        float *values = fit.values[SORTS + qd_input_of(QD_FIRST, kind, 0) / 64];
        values[QD_EARLY] = values[QD_LATE] = textbook[kind];
    }
    for (int unit = QD_N_LINEAR_UNITS; unit < QD_N_UNITS; unit++) {
        for (int row = 0; row < SORTS; row++)
            fit.values[row][unit] = (float)qd_random_between(random, -FIRST_SPREAD, FIRST_SPREAD);
        fit.values[SORTS + qd_input_of(QD_FIRST, QD_KING, 0) / 64][unit] = FIRST_SUM;
        for (int row = OUTPUTS; row < N_ROWS; row++)
            fit.values[row][unit] = unit % 2 == 0 ? -FIRST_OUTPUT : FIRST_OUTPUT;
    }
    for (int unit = 0; unit < QD_N_UNITS; unit++) {
        fit.paces[unit] = unit < QD_N_LINEAR_UNITS ? linear_rate : 1;
        fit.pulls[unit] = unit < QD_N_LINEAR_UNITS ? 0 : 1;
    }
    gather_knowledge();
    return &fit.knowledge;
}

/* One side's part in an evaluation, with what is needed to trace it backwards. */
typedef struct {
    _Alignas(32) float values[QD_N_UNITS]; /* what each unit gives */
    float growths[QD_N_UNITS];             /* how fast that grows with its sum */
    const int *inputs;
    int n_inputs;
    int outputs; /* the first of its rows */
} Trace;

QD_ALWAYS_INLINE void
add_up(const Trace *trace, int16_t total[QD_N_UNITS])
{
    for (int first = 0; first < QD_N_UNITS; first += 8 * 16) {
        Sixteen sums[8] = {0};
        for (int i = 0; i < trace->n_inputs; i++) {
            const Sixteen *weights = (const void *)&fit.knowledge.weights[trace->inputs[i]][first];
#pragma GCC unroll 8
            for (int k = 0; k < 8; k++)
                sums[k] += weights[k];
        }
        memcpy(&total[first], sums, sizeof sums);
    }
}

QD_ALWAYS_INLINE void
add_row(float *restrict sums, const float *restrict row)
{
#pragma GCC unroll 32
    for (int k = 0; k < QD_N_UNITS / 8; k++)
        ((Eight *)sums)[k] += ((const Eight *)row)[k];
}

/* Returns the side's worth. */
QD_ALWAYS_INLINE float
trace_forth(Trace *trace, const float shares[QD_N_LINEAR_UNITS])
{
    int16_t sums[QD_N_UNITS];
    add_up(trace, sums);
    for (int unit = 0; unit < QD_N_UNITS; unit++) {
        const int16_t floored = (int16_t)QD_MAX(sums[unit], 0);
        const int16_t held = (int16_t)QD_MIN(floored, QD_UNIT_CEILING);
        const int16_t rising = (int16_t)(held & -(floored <= QD_UNIT_CEILING));
        trace->values[unit] = (float)held * (float)held / QD_UNIT_DIVISOR;
        trace->growths[unit] = (float)rising * 2 / QD_UNIT_DIVISOR;
    }

    float worth = 0;
    for (int k = 0; k < QD_N_LINEAR_UNITS; k++)
        trace->values[k] = 0;
    for (int k = 0; k < QD_N_LINEAR_UNITS; k++) {
        const Eight *outputs = (const Eight *)fit.values[trace->outputs + k];
        Eight hidden = {0};
        for (int i = 0; i < QD_N_UNITS / 8; i++)
            hidden += ((const Eight *)trace->values)[i] * outputs[i];
        for (int i = 1; i < 8; i++)
            hidden[0] += hidden[i];
        worth += shares[k] * ((float)sums[k] + hidden[0] / QD_OUTPUT_DIVISOR);
    }
    return worth;
}

/* `slope` is how fast the error grows with the side's worth. */
QD_ALWAYS_INLINE void
trace_back(const Trace *trace, const float shares[QD_N_LINEAR_UNITS], float slope)
{
    _Alignas(32) float gradients[QD_N_UNITS] = {0};
    for (int k = 0; k < QD_N_LINEAR_UNITS; k++) {
        const int row = trace->outputs + k;
        const float share = slope * shares[k] / QD_OUTPUT_DIVISOR;
        for (int unit = 0; unit < QD_N_UNITS; unit++) {
            gradients[unit] += share * fit.values[row][unit] * trace->growths[unit];
            fit.slopes[row][unit] += share * trace->values[unit];
        }
        gradients[k] = slope * shares[k];
    }
    for (int i = 0; i < trace->n_inputs; i++)
        add_row(fit.slopes[trace->inputs[i]], gradients);
}

/* Returns the squared error. */
QD_ALWAYS_INLINE float
add_slopes(const QdLesson *lesson)
{
    int inputs[2][32];
    const int n_inputs = qd_lesson_inputs(lesson, inputs);
    const float shares[] = {(float)lesson->shares[QD_EARLY] / QD_WHOLE_BLEND,
                            (float)lesson->shares[QD_LATE] / QD_WHOLE_BLEND};
    Trace traces[2];
    float worths[2];
    for (int turn = 0; turn < 2; turn++) {
        traces[turn].inputs = inputs[turn];
        traces[turn].n_inputs = n_inputs;
        traces[turn].outputs = OUTPUTS + turn * QD_N_LINEAR_UNITS;
        worths[turn] = trace_forth(&traces[turn], shares);
    }
    const float expected = qd_expectation_of(worths[0] - worths[1]);
    const float error = expected - (float)lesson->target / QD_WHOLE_POINT;
    const float slope = error * 4 * expected * (1 - expected);
    for (int turn = 0; turn < 2; turn++)
        trace_back(&traces[turn], shares, turn == 0 ? slope : -slope);
    return error * error;
}

QD_ALWAYS_INLINE void
share_slopes(void)
{
    for (int input = 0; input < QD_N_INPUTS; input++) {
        for (int part = 1; part < N_PARTS; part++)
            add_row(fit.slopes[row_of_part(input, part)], fit.slopes[input]);
    }
}

QD_ALWAYS_INLINE void
descend(int row, QdStride step)
{
    const float decay = row < FILES ? step.decay : row < OUTPUTS ? step.decay / 3 : 0;
    const float pace = row < FILES ? step.rate : step.rate * shared_rate;
    for (int unit = 0; unit < QD_N_UNITS; unit++) {
        float *value = &fit.values[row][unit];
        float *mean = &fit.means[row][unit];
        float *square = &fit.squares[row][unit];
        const float slope = fit.slopes[row][unit] + 1e-12F; /* keeps clear of denormals */
        *mean += (slope - *mean) * 0.1F;
        *square += (slope * slope - *square) * 0.005F;
        *value -= pace * (fit.paces[unit] * *mean / (sqrtf(*square) + 1e-3F) +
                          fit.pulls[unit] * decay * *value);
        fit.slopes[row][unit] = 0;
    }
}

QD_ALWAYS_INLINE double
take_step(const QdLesson batch[BATCH], QdStride step)
{
    double errors = 0;
    for (int i = 0; i < BATCH; i++)
        errors += add_slopes(&batch[i]);
    share_slopes();
    for (int row = 0; row < N_ROWS; row++)
        descend(row, step);
    gather_knowledge();
    return errors / BATCH;
}

#if QD_HAVE_AVX2
QD_TARGET_AVX2 __attribute__((flatten)) static double
take_step_avx2(const QdLesson batch[BATCH], QdStride step)
{
    return take_step(batch, step);
}
#endif

/* The lessons are gathered first, so that the waits for memory overlap. */
static double
study_batch(const QdLessons *lessons, QdStride step, QdRandom *random)
{
    static QdLesson batch[BATCH];
    for (int i = 0; i < BATCH; i++)
        batch[i] = lessons->items[qd_random_between(random, 0, lessons->count - 1)];
#if QD_HAVE_AVX2
    if (qd_best_isa() == QD_ISA_AVX2)
        return take_step_avx2(batch, step);
#endif
    return take_step(batch, step);
}

double
qd_fit_study(const QdLessons *lessons, int64_t n_views, QdStride first, QdRandom *random)
{
    const int n_steps = (int)((n_views + BATCH - 1) / BATCH);
    double errors = 0;
    for (int left = n_steps; left > 0; left--) {
        const QdStride step = {first.rate * (float)left / (float)n_steps, first.decay};
        errors += study_batch(lessons, step, random);
    }
    return sqrt(errors / QD_MAX(n_steps, 1));
}
