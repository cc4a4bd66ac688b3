/* train-chess SEED GAMES: learns the weights of the evaluation, and prints them as the text of
 * games/chess/weights.inc. The same arguments give the same bytes, on any number of cores.
 *
 * It starts from the values of the pieces alone, and goes on in rounds of at most GAMES in all.
 * Each round plays with the latest weights, and then fits them again. */
#include "../arguments.h"
#include "fit.h"

#include "base/random.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int n_rounds;
    QdPractice round;
    int memory; /* the most lessons that a fit looks back on */
    int passes;
    float decay;
} Stage;

/* Hasty games teach the plain things cheaply. A large λ brings news from far ahead, but luck with
 * it, so the last stage takes a small one and a long memory. */
static const Stage stages[] = {
    {12, {500, 128, 0.9F}, 100000, 6, 0.5F},
    {10, {4000, 128, 0.85F}, 800000, 2, 0.3F},
    {12, {4000, 768, 0.8F}, 1200000, 2, 0.3F},
    {INT_MAX, {6000, 768, 0.55F}, 4000000, 3, 0.1F},
};

static bool
train(QdChessKnowledge *knowledge, int seed, int n_games)
{
    QdRandom random = {.state = (uint64_t)seed};
    QdLessons lessons = {0};
    qd_fit_start(knowledge, &random);
    const Stage *stage = stages;
    int played = 0;
    for (int round = 1; played < n_games; round++) {
        QdPractice practice = stage->round;
        practice.n_games = QD_MIN(practice.n_games, n_games - played);
        if (!qd_lessons_play(&lessons, knowledge, (uint64_t)seed << 32 | (uint64_t)played,
                             practice))
            break;
        played += practice.n_games;
        qd_lessons_forget(&lessons, stage->memory);
        qd_fit(knowledge, &lessons, stage->passes, stage->decay, &random);
        if (round == stage->n_rounds) {
            stage++;
            round = 0;
        }
    }
    free(lessons.items);
    return played == n_games;
}

static void
print_units(const int16_t weights[QD_N_UNITS])
{
    for (int i = 0; i < QD_N_UNITS; i++)
        printf("%c%d", i == 0 ? '{' : ',', weights[i]);
    putchar('}');
}

static void
print_pair(const int16_t first[QD_N_UNITS], const int16_t second[QD_N_UNITS])
{
    putchar('{');
    print_units(first);
    putchar(',');
    print_units(second);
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
    static QdChessKnowledge knowledge;
    if (!train(&knowledge, seed, games)) {
        fputs("train-chess: there is not enough memory\n", stderr);
        return 1;
    }
    printf("/* Made by `train-chess %d %d`. */\n", seed, games);
    printf("#define N_WEIGHTS %d\n.outputs =\n", QD_N_CHESS_FEATURES);
    print_pair(knowledge.outputs[QD_EARLY], knowledge.outputs[QD_LATE]);
    puts(".weights = {");
    for (int i = 0; i < QD_N_CHESS_FEATURES; i++)
        print_pair(knowledge.weights[i].own, knowledge.weights[i].other);
    puts("}");
    return fflush(stdout) == 0 && !ferror(stdout) ? 0 : 1;
}
