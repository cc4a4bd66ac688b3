/* train-chess SEED GAMES: learns the weights of the evaluation, and prints them as the text of
 * games/chess/weights.inc. The same arguments give the same bytes, on any number of cores.
 *
 * It starts from the values of the pieces alone, and goes on in rounds of at most GAMES in all.
 * Each round plays with the latest weights, and then fits them again. */
#include "../arguments.h"
#include "fit.h"

#include "base/random.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    FIRST_GAMES = 300,
    EARLY_GAMES = 18900, /* six rounds, each twice as long as the last */
    FORGOTTEN_ONE_IN = 8,
    LATER_GAMES = 12000 /* in each round after those */
};

typedef struct {
    QdChessKnowledge *knowledge;
    QdRandom random;
    QdLessons lessons;
    uint64_t first_seed;
    int played;
    int wanted;
} Course;

static bool
play_round(Course *course, int most_games, float lambda)
{
    const uint64_t seed = course->first_seed + (uint64_t)course->played;
    const int n_games = QD_MIN(most_games, course->wanted - course->played);
    course->played += n_games;
    return qd_lessons_play(&course->lessons, course->knowledge, seed, n_games, lambda);
}

/* The linear units have few weights, and so can learn from how a game goes many moves on. The
 * hidden ones join in for the last fit. */
static bool
play_first_rounds(Course *course)
{
    const QdLessons *lessons = &course->lessons;
    while (course->played < QD_MIN(EARLY_GAMES, course->wanted)) {
        if (!play_round(course, course->played + FIRST_GAMES, 0.94F))
            return false;
        if (course->played == QD_MIN(EARLY_GAMES, course->wanted))
            qd_fit_wake_units(course->knowledge, &course->random);
        const int forgotten = lessons->count / FORGOTTEN_ONE_IN;
        qd_fit(course->knowledge, lessons->items + forgotten, lessons->count - forgotten, 0.7F,
               &course->random);
    }
    return true;
}

/* The hidden units would overfit distant results, so they go on with a smaller λ. */
static bool
play_later_rounds(Course *course)
{
    course->lessons.count = 0;
    while (course->played + LATER_GAMES <= course->wanted) {
        if (!play_round(course, LATER_GAMES, 0.6F))
            return false;
        qd_fit(course->knowledge, course->lessons.items, course->lessons.count, 0.1F,
               &course->random);
    }
    return true;
}

static bool
train(QdChessKnowledge *knowledge, int seed, int n_games)
{
    Course course = {knowledge,
                     {.state = (uint64_t)seed},
                     .first_seed = (uint64_t)seed << 32,
                     .wanted = n_games};
    qd_fit_start(knowledge);
    const bool ok = play_first_rounds(&course) && play_later_rounds(&course);
    free(course.lessons.items);
    return ok;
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
    printf("#define N_WEIGHTS %d\n.outputs =\n", QD_N_CHESS_WEIGHTS);
    print_pair(knowledge.outputs[QD_EARLY], knowledge.outputs[QD_LATE]);
    puts(".all = {");
    for (int i = 0; i < QD_N_CHESS_WEIGHTS; i++)
        print_pair(knowledge.all[i].own, knowledge.all[i].other);
    puts("}");
    return fflush(stdout) == 0 && !ferror(stdout) ? 0 : 1;
}
