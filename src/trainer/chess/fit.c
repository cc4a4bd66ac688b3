/* Gradient descent on the squared error of the expected result, by Adam (Kingma and Ba, 2014). Each
 * weight is also drawn a little towards 0, so that one which is seldom used does not learn luck. */
#include "fit.h"

#include "base/random.h"

#include <math.h>
#include <stdio.h>

enum {
    N_LANES = 2 * QD_N_UNITS,     /* of a weight: its own units, and then the other side's */
    OUTPUTS = QD_N_CHESS_WEIGHTS, /* the row of the early outputs, and then the late ones */
    N_ROWS,
    BATCH = 1024,
    PASSES = 12,
    FIRST_SPREAD = 8, /* this and the next two are how the hidden units start */
    FIRST_SUM = 200,
    FIRST_OUTPUT = 400
};

static const int16_t textbook[QD_KING] = {100, 300, 300, 500, 900};

static const float linear_rate = 1.0F;
static const float linear_decay = 0.2F;

/* Faster, a hidden unit is soon driven below 0 in every position, and learns no more. */
static const float hidden_rate = 0.3F;

/* Compilers do not find the vectors in the two busiest loops by themselves. */
typedef float Four __attribute__((vector_size(16), aligned(4), may_alias));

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
    return lane < QD_N_UNITS ? &knowledge->all[row].own[unit] : &knowledge->all[row].other[unit];
}

static bool
is_hidden(int lane)
{
    return lane % QD_N_UNITS >= QD_N_LINEAR_UNITS;
}

void
qd_fit_start(QdChessKnowledge *knowledge)
{
    *knowledge = (QdChessKnowledge){0};
    for (int kind = 0; kind < QD_KING; kind++)
        knowledge->named.material[kind] = (QdWeight){.own = {textbook[kind], textbook[kind]}};
}

void
qd_fit_wake_units(QdChessKnowledge *knowledge, QdRandom *random)
{
    for (int unit = QD_N_LINEAR_UNITS; unit < QD_N_UNITS; unit++) {
        for (int i = 0; i < QD_N_CHESS_WEIGHTS; i++) {
            QdWeight *weight = &knowledge->all[i];
            weight->own[unit] = (int16_t)qd_random_between(random, -FIRST_SPREAD, FIRST_SPREAD);
            weight->other[unit] = (int16_t)qd_random_between(random, -FIRST_SPREAD, FIRST_SPREAD);
        }
        for (int square = 0; square < 64; square++)
            knowledge->named.square[QD_KING][square].own[unit] = FIRST_SUM;
        for (int k = 0; k < QD_N_LINEAR_UNITS; k++)
            knowledge->outputs[k][unit] = unit % 2 == 0 ? -FIRST_OUTPUT : FIRST_OUTPUT;
    }
}

static void
add_up(const Unknowns *unknowns, const QdChessFeatures *features, float total[N_LANES])
{
    Four sums[N_LANES / 4] = {0};
    for (int i = 0; i < features->count; i++) {
        const Four *values = (const Four *)unknowns->values[features->items[i].weight];
        for (int k = 0; k < N_LANES / 4; k++)
            sums[k] += values[k] * (float)features->items[i].times;
    }
    memcpy(total, sums, sizeof sums);
}

static void
hand_out(Unknowns *unknowns, const QdChessFeatures *features, const float total[N_LANES])
{
    Four gradients[N_LANES / 4];
    memcpy(gradients, total, sizeof gradients);
    for (int i = 0; i < features->count; i++) {
        const QdChessFeature feature = features->items[i];
        Four *slopes = (Four *)unknowns->slopes[feature.weight];
        for (int k = 0; k < N_LANES / 4; k++)
            slopes[k] += gradients[k] * (float)feature.times;
    }
}

/* What a unit gives, and how fast that grows with its sum. */
typedef struct {
    float value;
    float growth;
} Activity;

static Activity
activity_of(int unit, float sum)
{
    if (!is_hidden(unit))
        return (Activity){sum, 1};
    const float held = QD_MAX(0, QD_MIN(sum, QD_UNIT_CEILING));
    return (Activity){held * held / QD_UNIT_DIVISOR, held == sum ? 2 * held / QD_UNIT_DIVISOR : 0};
}

/* The evaluation in floating point, and then backwards. Returns the squared error. */
static float
add_slopes(Unknowns *unknowns, const QdChessSurvey *survey, float whites_share)
{
    float sums[2][N_LANES];
    for (int side = 0; side < 2; side++)
        add_up(unknowns, &survey->features[side], sums[side]);

    const float *outputs = unknowns->values[OUTPUTS];
    const float *shares = survey->shares;
    Activity activities[2][QD_N_UNITS];
    float worths[QD_N_UNITS];
    float lead = 0;
    for (int unit = 0; unit < QD_N_UNITS; unit++) {
        for (int side = 0; side < 2; side++)
            activities[side][unit] =
                activity_of(unit, sums[side][unit] + sums[1 - side][QD_N_UNITS + unit]);
        worths[unit] = !is_hidden(unit) ? shares[unit]
                                        : (shares[QD_EARLY] * outputs[unit] +
                                           shares[QD_LATE] * outputs[QD_N_UNITS + unit]) /
                                              QD_OUTPUT_DIVISOR;
        lead += worths[unit] * (activities[0][unit].value - activities[1][unit].value);
    }

    const float expected = qd_expectation_of(lead);
    const float error = expected - whites_share;
    const float slope = error * 4 * expected * (1 - expected);
    float gradients[2][N_LANES];
    for (int unit = 0; unit < QD_N_UNITS; unit++) {
        for (int side = 0; side < 2; side++) {
            gradients[side][unit] =
                (side == QD_FIRST ? slope : -slope) * worths[unit] * activities[side][unit].growth;
            gradients[1 - side][QD_N_UNITS + unit] = is_hidden(unit) ? gradients[side][unit] : 0;
        }
        const float difference = activities[0][unit].value - activities[1][unit].value;
        for (int k = 0; k < QD_N_LINEAR_UNITS && is_hidden(unit); k++)
            unknowns->slopes[OUTPUTS][k * QD_N_UNITS + unit] +=
                slope * shares[k] * difference / QD_OUTPUT_DIVISOR;
    }
    for (int side = 0; side < 2; side++)
        hand_out(unknowns, &survey->features[side], gradients[side]);
    return error * error;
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
qd_fit(QdChessKnowledge *knowledge, const QdLesson *lessons, int count, float decay,
       QdRandom *random)
{
    static Unknowns unknowns;
    memset(&unknowns, 0, sizeof unknowns);
    for (int row = 0; row < N_ROWS; row++) {
        for (int lane = 0; lane < N_LANES; lane++)
            unknowns.values[row][lane] = *place_of(knowledge, row, lane);
    }

    const int n_steps = QD_MAX(count / BATCH, count > 0) * PASSES;
    double errors = 0;
    for (int step = 0; step < n_steps; step++) {
        for (int i = 0; i < BATCH; i++) {
            const QdLesson *lesson = &lessons[qd_random_between(random, 0, count - 1)];
            const bool is_whites = lesson->board.head.side == QD_FIRST;
            QdChessSurvey survey;
            if (qd_chess_survey(&lesson->board, knowledge, &survey))
                errors +=
                    add_slopes(&unknowns, &survey, is_whites ? lesson->target : 1 - lesson->target);
        }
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
