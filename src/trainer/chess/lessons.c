/* Short searches play each other from random openings. A position's target is a blend of the
 * scores that followed it, which is TD(λ) learning: it has less luck in it than the result. */
#include "lessons.h"

#include "base/random.h"
#include "games/chess/chess.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    FEWEST_RANDOM_PLIES = 2,
    MOST_RANDOM_PLIES = 9,
    MAX_PLIES = 240,
    HOPELESS = 800, /* a game ends at this score */
    MAX_THREADS = 64
};

static const float spread = 160; /* the score that makes the odds of a win e to one */

typedef struct {
    uint64_t first_seed;
    QdPractice practice;
    atomic_int next;
    atomic_bool has_failed;
    QdLesson *lessons; /* MAX_PLIES places for each game */
    int *counts;
} Round;

/* The search passes no weights to an evaluation. */
static const QdChessKnowledge *current;
static QdIsa isa;

static int
evaluate(const void *board, void *notes)
{
    return qd_chess_evaluate(board, current, isa, notes);
}

/* A logistic curve. The exponential is a limit, since libm's may differ between machines. */
float
qd_expectation_of(float score)
{
    float power = 1 - QD_MAX(-2000, QD_MIN(score, 2000)) / (spread * 1024);
    for (int i = 0; i < 10; i++)
        power *= power;
    return 1 / (1 + power);
}

static bool
is_over(const QdChessState *game)
{
    return qd_chess_outcome(game).result != QD_RESULT_NONE || qd_chess_claim(game) != QD_CLAIM_NONE;
}

static void
apply(QdChessState *game, QdSearchMove move)
{
    const QdMove play = qd_chess_play_of(move);
    qd_chess_apply(game, &play);
}

static void
open_at_random(QdChessState *game, QdRandom *random)
{
    qd_chess_start(NULL, game);
    for (int n = qd_random_between(random, FEWEST_RANDOM_PLIES, MOST_RANDOM_PLIES);
         n > 0 && !is_over(game); n--) {
        QdCandidates moves;
        qd_chess_list(&game->board, &moves);
        apply(game, moves.items[qd_random_between(random, 0, moves.count - 1)].move);
    }
}

/* Returns how many lessons it gave, or -1. */
static int
play(uint64_t seed, const QdPractice *practice, void **memory, QdLesson lessons[MAX_PLIES])
{
    QdRandom random = {.state = qd_mix(seed)};
    QdSearchGame rules = qd_chess_for_search();
    rules.evaluate = evaluate;
    QdChessState game;
    open_at_random(&game, &random);

    bool is_quiet[MAX_PLIES] = {0};
    QdSearchResult result = {0};
    int count = 0;
    for (; count < MAX_PLIES && abs(result.score) < HOPELESS && !is_over(&game); count++) {
        const QdSearchTask task = {&rules,
                                   &game.board,
                                   game.earlier,
                                   game.n_earlier,
                                   .level = {.nodes = practice->nodes},
                                   QD_RECALL_ALWAYS};
        if (!qd_search(&task, &(QdThinking){.random = &random, .memory = memory}, &result, NULL))
            return -1;
        lessons[count] = (QdLesson){game.board, qd_expectation_of((float)result.score)};
        is_quiet[count] = !game.board.head.forced && qd_chess_promotion(result.move) == QD_PAWN &&
                          qd_chess_victim(&game.board, result.move) == QD_NO_PIECE;
        apply(&game, result.move);
    }
    if (count > 0 && abs(result.score) < HOPELESS && is_over(&game))
        lessons[count - 1].target = 0.5F;
    for (int i = count - 2; i >= 0; i--)
        lessons[i].target += practice->lambda * (1 - lessons[i + 1].target - lessons[i].target);

    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (is_quiet[i])
            lessons[kept++] = lessons[i];
    }
    return kept;
}

static void *
work(void *data)
{
    Round *round = data;
    for (int i = round->next++; i < round->practice.n_games; i = round->next++) {
        void *memory = NULL;
        round->counts[i] = play(round->first_seed + (uint64_t)i, &round->practice, &memory,
                                &round->lessons[(size_t)i * MAX_PLIES]);
        free(memory);
        if (round->counts[i] < 0)
            round->has_failed = true;
    }
    return NULL;
}

static void
work_on_all_cores(Round *round)
{
    pthread_t helpers[MAX_THREADS];
    int count = 0;
    while (count + 1 < QD_MIN(qd_count_cores(), MAX_THREADS) &&
           pthread_create(&helpers[count], NULL, work, round) == 0)
        count++;
    work(round);
    while (count > 0)
        pthread_join(helpers[--count], NULL);
}

bool
qd_lessons_play(QdLessons *lessons, const QdChessKnowledge *knowledge, uint64_t first_seed,
                QdPractice practice)
{
    const int n_games = practice.n_games;
    current = knowledge;
    isa = qd_best_isa();
    const size_t room = (size_t)lessons->count + (size_t)n_games * MAX_PLIES + 1;
    QdLesson *items = realloc(lessons->items, room * sizeof *items);
    if (items == NULL)
        return false;
    lessons->items = items;
    Round round = {first_seed, practice, .lessons = items + lessons->count,
                   .counts = calloc((size_t)n_games + 1, sizeof(int))};
    if (round.counts == NULL)
        return false;
    work_on_all_cores(&round);
    for (int i = 0; i < n_games && !round.has_failed; i++) {
        memmove(&items[lessons->count], &round.lessons[(size_t)i * MAX_PLIES],
                (size_t)round.counts[i] * sizeof *items);
        lessons->count += round.counts[i];
    }
    free(round.counts);
    return !round.has_failed;
}

void
qd_lessons_forget(QdLessons *lessons, int kept)
{
    if (lessons->count <= kept)
        return;
    memmove(lessons->items, lessons->items + lessons->count - kept,
            (size_t)kept * sizeof(QdLesson));
    lessons->count = kept;
}
