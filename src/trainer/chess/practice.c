/* Short searches play each other from random openings. A position's target is a blend of the
 * scores that followed it, which is TD(λ) learning: it has less luck in it than the result. */
#include "practice.h"

#include "tutor/tutor.h"

#include "base/random.h"
#include "games/chess/chess.h"

#include <limits.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    FEWEST_RANDOM_PLIES = 3,
    MOST_RANDOM_PLIES = 10,
    MOST_PLIES = 240,
    NODES = 128,    /* for a move; more games teach more than better ones */
    HOPELESS = 800, /* a game ends at this score */
    MAX_HELPERS = 63
};

/* In a target, each later score counts so many times as much as the one before. */
static const float lambda = 0.55F;

typedef struct {
    int count; /* -1 for lack of memory */
    QdLesson lessons[MOST_PLIES];
} Game;

struct QdRound {
    uint64_t first_seed;
    bool has_pupil;
    atomic_int next;
    int n_helpers;
    pthread_t helpers[MAX_HELPERS];
    int n_games;
    Game games[];
};

typedef struct {
    QdChessTallies tallies;
    QdChessStructures structures;
} Notes;

/* The search passes no weights to an evaluation. */
static QdChessKnowledge current;
static QdIsa isa;

static int
ask_tutor(const void *board, void *notes)
{
    return qd_tutor_evaluate(board, isa, &((Notes *)notes)->structures);
}

/* The two err in different ways, so their mean is better than either. */
static int
ask_both(const void *board, void *notes)
{
    const int own = qd_chess_evaluate(board, &current, isa, &((Notes *)notes)->tallies);
    return (own + ask_tutor(board, notes)) / 2;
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

static bool
is_quiet(const QdChessBoard *board, QdSearchMove best)
{
    return !board->head.forced && qd_chess_promotion(best) == QD_PAWN &&
           qd_chess_victim(board, best) == QD_NO_PIECE;
}

/* Returns how many lessons it gave, or -1. */
static int
play(uint64_t seed, bool has_pupil, void **memory, QdLesson lessons[MOST_PLIES])
{
    QdRandom random = {.state = qd_mix(seed)};
    QdSearchGame rules = qd_chess_for_search();
    rules.evaluate = has_pupil ? ask_both : ask_tutor;
    rules.notes_size = sizeof(Notes);
    QdChessState game;
    open_at_random(&game, &random);

    bool teaches[MOST_PLIES] = {0};
    float targets[MOST_PLIES] = {0};
    QdSearchResult result = {0};
    int count = 0;
    for (; count < MOST_PLIES && abs(result.score) < HOPELESS && !is_over(&game); count++) {
        const QdSearchTask task = {
            &rules,          &game.board, game.earlier, game.n_earlier, .level = {.nodes = NODES},
            QD_RECALL_ALWAYS};
        if (!qd_search(&task, &(QdThinking){.random = &random, .memory = memory}, &result, NULL))
            return -1;
        targets[count] = qd_expectation_of((float)result.score);
        teaches[count] = is_quiet(&game.board, result.move) &&
                         qd_lesson_of(&game.board, result.score, &lessons[count]);
        apply(&game, result.move);
    }
    if (count > 0 && abs(result.score) < HOPELESS && is_over(&game))
        targets[count - 1] = 0.5F;
    for (int i = count - 2; i >= 0; i--)
        targets[i] += lambda * (1 - targets[i + 1] - targets[i]);

    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (teaches[i]) {
            lessons[kept] = lessons[i];
            lessons[kept++].target = (uint16_t)(targets[i] * QD_WHOLE_POINT);
        }
    }
    return kept;
}

static void *
work(void *data)
{
    QdRound *round = data;
    for (int i = round->next++; i < round->n_games; i = round->next++) {
        void *memory = NULL;
        Game *game = &round->games[i];
        game->count =
            play(round->first_seed + (uint64_t)i, round->has_pupil, &memory, game->lessons);
        free(memory);
    }
    return NULL;
}

QdRound *
qd_round_start(const QdChessKnowledge *pupil, uint64_t first_seed, int n_games)
{
    QdRound *round = calloc(1, sizeof *round + (size_t)n_games * sizeof(Game));
    if (round == NULL)
        return NULL;
    if (pupil != NULL)
        current = *pupil;
    isa = qd_best_isa();
    round->first_seed = first_seed;
    round->has_pupil = pupil != NULL;
    round->n_games = n_games;
    while (round->n_helpers < QD_MIN(qd_count_cores() - 1, MAX_HELPERS) &&
           pthread_create(&round->helpers[round->n_helpers], NULL, work, round) == 0)
        round->n_helpers++;
    return round;
}

bool
qd_round_finish(QdRound *round, QdLessons *lessons)
{
    work(round);
    while (round->n_helpers > 0)
        pthread_join(round->helpers[--round->n_helpers], NULL);

    const size_t room = (size_t)lessons->count + (size_t)round->n_games * MOST_PLIES;
    QdLesson *items = room <= INT_MAX ? realloc(lessons->items, room * sizeof *items) : NULL;
    bool ok = items != NULL;
    if (ok)
        lessons->items = items;
    for (int i = 0; i < round->n_games && ok; i++) {
        const Game *game = &round->games[i];
        ok = game->count >= 0;
        for (int k = 0; k < game->count; k++)
            items[lessons->count++] = game->lessons[k];
    }
    free(round);
    return ok;
}
