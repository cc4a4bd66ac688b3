/* Setting up positions for the chess tests. */
#pragma once

#include "games/chess/chess.h"
#include "support.h"

#define START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

/* `moves` are separated by spaces, and may be NULL. */
static inline QdChessState
position_after(const char *fen, const char *moves)
{
    QdChessState game;
    QdError error;
    if (!qd_chess.read_position(qd_span(fen), NULL, &game, &error))
        g_error("%s: %s", fen, error.message);
    for (QdSpan rest = qd_span(moves != NULL ? moves : ""); !qd_span_is_empty(rest);) {
        QdMove move;
        if (!qd_chess.read_move(&game, qd_take_token(&rest), &move, &error))
            g_error("%s: %s", moves, error.message);
        qd_chess.apply(&game, &move);
    }
    return game;
}

static inline bool
is_over(const QdChessState *game)
{
    return qd_chess.outcome(game).result != QD_RESULT_NONE;
}

static inline QdMove
random_play(const QdChessState *game, QdRandom *random)
{
    QdCandidates moves;
    qd_chess_list(&game->board, &moves);
    return qd_chess_play_of(moves.items[qd_random_between(random, 0, moves.count - 1)].move);
}

/* Checks every position that so many random games come to. */
static inline void
check_random_games(uint64_t seed, int n_games, void (*check)(const QdChessState *game))
{
    QdRandom random = {.state = seed};
    for (int i = 0; i < n_games; i++) {
        for (QdChessState game = position_after(START, NULL); !is_over(&game);) {
            const QdMove move = random_play(&game, &random);
            qd_chess.apply(&game, &move);
            check(&game);
        }
    }
}
