/* train-chess SEED GAMES: learns the weights of the evaluation, and prints them as the text of
 * games/chess/weights.inc. The same arguments give the same bytes, on any number of cores.
 *
 * It plays in rounds, and while one is played the weights are fitted to all the rounds before it.
 * The tutor judges alone in the first half of the games, and then the weights have an equal say. */
#include "../arguments.h"
#include "fit.h"
#include "practice.h"

#include "base/random.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    ROUND = 5000,   /* games */
    LAST_PASSES = 4 /* over all the lessons, once the games are over */
};

typedef struct {
    int views; /* of old and new lessons, for each new one */
    QdStride stride;
} Stage;

/* A long fit is wasted while there are few lessons. */
static const Stage alone = {5, {2.5F, 1.5e-4F}};
static const Stage together = {24, {0.8F, 1.6e-4F}};

static void
study(const QdLessons *lessons, int64_t n_views, QdStride stride, QdRandom *random)
{
    if (n_views > 0)
        fprintf(stderr, "%d positions, off by %.4f\n", lessons->count,
                qd_fit_study(lessons, n_views, stride, random));
}

/* NULL for lack of memory. */
static const QdChessKnowledge *
train(QdLessons *lessons, int seed, int n_games)
{
    QdRandom random = {.state = (uint64_t)seed};
    const QdChessKnowledge *knowledge = qd_fit_start(&random);
    int n_studied = 0;
    for (int played = 0, size = 0; played < n_games; played += size) {
        const Stage *stage = played < n_games / 2 ? &alone : &together;
        size = QD_MIN(QD_MIN(ROUND, n_games / 4 + 1), n_games - played);
        QdRound *round = qd_round_start(stage == &together ? knowledge : NULL,
                                        (uint64_t)seed << 32 | (uint64_t)played, size);
        if (round == NULL)
            return NULL;
        study(lessons, (int64_t)(lessons->count - n_studied) * stage->views, stage->stride,
              &random);
        n_studied = lessons->count;
        if (!qd_round_finish(round, lessons))
            return NULL;
    }
    study(lessons, (int64_t)lessons->count * LAST_PASSES, together.stride, &random);
    return knowledge;
}

static void
print_rows(const char *name, const int16_t (*rows)[QD_N_UNITS], size_t count)
{
    printf(".%s = {\n", name);
    for (size_t row = 0; row < count; row++) {
        for (int unit = 0; unit < QD_N_UNITS; unit++)
            printf("%c%d", unit == 0 ? '{' : ',', rows[row][unit]);
        puts("},");
    }
    puts("},");
}

int
main(int argc, char **argv)
{
    int seed = 0;
    int games = 0;
    if (argc != 3 || !qd_read_count(argv[1], &seed) || !qd_read_count(argv[2], &games)) {
        fputs("Usage: train-chess SEED GAMES > src/core/games/chess/weights.inc\n", stderr);
        return 2;
    }
    QdLessons lessons = {0};
    const QdChessKnowledge *knowledge = train(&lessons, seed, games);
    free(lessons.items);
    if (knowledge == NULL) {
        fputs("train-chess: there is not enough memory\n", stderr);
        return 1;
    }
    printf("/* Made by `train-chess %d %d`. */\n", seed, games);
    printf("#define N_WEIGHTS %d\n", QD_N_INPUTS * QD_N_UNITS);
    print_rows("outputs", knowledge->outputs, QD_LENGTH(knowledge->outputs));
    print_rows("weights", knowledge->weights, QD_LENGTH(knowledge->weights));
    return fflush(stdout) == 0 && !ferror(stdout) ? 0 : 1;
}
