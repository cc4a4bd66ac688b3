/* Fits the weights of Stratego's habits to games that the computer plays against itself, and prints
 * weights.inc. It is logistic regression: each hidden piece is an example of its rank. */
#include "games/stratego/stratego.h"

#include "base/random.h"
#include "games/stratego/army.h"
#include "games/stratego/player/habits.h"

#include <math.h>
#include <stdio.h>

enum {
    LEVEL = 7, /* the strongest that does not itself go by these weights */
    MOST_EXAMPLES = 1 << 20,
    PASSES = 6
};

static const double RATE = 0.1;
static const double SHRINKING = 0.002; /* keeps a rare sign from being trusted too far */

typedef struct {
    uint8_t signs[QD_N_RANKS][QD_SIGNS_SHOWN];
    uint8_t hidden[QD_N_RANKS]; /* how many pieces of each rank it could be */
    uint8_t rank;
} Example;

typedef struct {
    QdRandom random;
    int count;
    Example examples[MOST_EXAMPLES];
    double weights[QD_N_SIGNS][QD_N_RANKS];
    double squared_slopes[QD_N_SIGNS][QD_N_RANKS];
} Training;

static bool
is_hidden_enemy(const QdStratego *position, int square)
{
    const QdTile tile = position->board[square];
    return qd_tile_side(tile) == qd_opponent(position->turn) && !(tile & QD_TILE_REVEALED);
}

static Example
example_of(const QdStratego *position, const QdStratego *view, int square)
{
    Example example = {.rank = (uint8_t)qd_tile_rank(position->board[square])};
    for (int other = 0; other < QD_FIELD_SQUARES; other++) {
        const QdRank rank = qd_tile_rank(position->board[other]);
        if (is_hidden_enemy(position, other) &&
            (qd_rank_moves(rank) || !(position->board[square] & QD_TILE_MOVED)))
            example.hidden[rank]++;
    }
    for (QdRank rank = 0; rank < QD_N_RANKS; rank++) {
        int signs[QD_SIGNS_SHOWN];
        qd_habits_read(view, square, rank, signs);
        for (int i = 0; i < QD_SIGNS_SHOWN; i++)
            example.signs[rank][i] = (uint8_t)signs[i];
    }
    return example;
}

/* A piece that is on the move matters most, and one at rest is much the same from turn to turn. */
static void
collect(Training *training, const QdStratego *position, const QdStratego *view)
{
    for (int square = 0; square < QD_FIELD_SQUARES && training->count < MOST_EXAMPLES; square++) {
        const int rarity = square == position->recent[0].to          ? 2
                           : position->board[square] & QD_TILE_MOVED ? 20
                                                                     : 40;
        if (is_hidden_enemy(position, square) &&
            qd_random_between(&training->random, 1, rarity) == 1)
            training->examples[training->count++] = example_of(position, view, square);
    }
}

static bool
play_game(Training *training, QdStrategoVariant variant)
{
    const QdThinking thinking = {.level = (QdLevel)LEVEL, .random = &training->random};
    QdStratego position;
    qd_stratego.start(&(QdSettings){{(int)variant}}, &position);
    while (qd_stratego.outcome(&position).result == QD_RESULT_NONE) {
        QdAdvice advice = {0};
        QdStratego view = position;
        qd_stratego.conceal(&view, view.turn);
        if (position.n_armies < 2)
            qd_stratego.generate(&view, &training->random, &advice.moves[0]);
        else if (qd_stratego.think(&view, &thinking, &advice, NULL))
            collect(training, &position, &view);
        else
            return false;
        qd_stratego.apply(&position, &advice.moves[0]);
    }
    return true;
}

/* One step down the slope, shorter for a weight that has been moved often (AdaGrad). */
static void
learn(Training *training, const Example *example)
{
    double odds[QD_N_RANKS];
    double total = 0;
    for (QdRank rank = 0; rank < QD_N_RANKS; rank++) {
        double sum = 0;
        for (int i = 0; i < QD_SIGNS_SHOWN; i++)
            sum += training->weights[example->signs[rank][i]][rank];
        odds[rank] = example->hidden[rank] * exp2(sum);
        total += odds[rank];
    }
    for (QdRank rank = 0; rank < QD_N_RANKS; rank++) {
        for (int i = 0; i < QD_SIGNS_SHOWN && example->hidden[rank] > 0; i++) {
            double *weight = &training->weights[example->signs[rank][i]][rank];
            double *squares = &training->squared_slopes[example->signs[rank][i]][rank];
            const double slope = odds[rank] / total - (rank == example->rank) + SHRINKING * *weight;
            *squares += slope * slope;
            *weight -= RATE * slope / sqrt(*squares + 0.01);
        }
    }
}

static void
print_weights(const Training *training)
{
    puts("{");
    for (int sign = 0; sign < QD_N_SIGNS; sign++) {
        for (QdRank rank = 0; rank < QD_N_RANKS; rank++)
            printf("%s%ld", rank == 0 ? "    {" : ", ",
                   lround(training->weights[sign][rank] * QD_HABIT_DOUBLING));
        puts("},");
    }
    puts("},");
}

static bool
train(QdStrategoVariant variant, int games)
{
    Training *training = calloc(1, sizeof *training);
    bool ok = training != NULL;
    for (int game = 0; game < games && ok; game++)
        ok = play_game(training, variant);
    for (int i = 0; ok && i < PASSES * training->count; i++)
        learn(training,
              &training->examples[qd_random_between(&training->random, 0, training->count - 1)]);
    if (ok)
        print_weights(training);
    free(training);
    return ok;
}

int
main(void)
{
    puts("/* Made by `train-stratego`. */");
    if (!train(QD_CLASSIC, 600) || !train(QD_BARRAGE, 2000)) {
        fputs("train-stratego: out of memory\n", stderr);
        return EXIT_FAILURE;
    }
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
