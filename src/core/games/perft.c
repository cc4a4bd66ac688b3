/* Counting move sequences, by which a game's rules are compared with another program's. */
#include "games/game.h"

#include "base/memory.h"

typedef struct {
    QdState state;
    QdMoveList plays;
    int next;
} Level;

static void
open_level(const QdGame *game, Level *level)
{
    level->plays.count = level->next = 0;
    game->list_plays(&level->state, &level->plays);

    /* Where sides pass, published counts have them pass on after the end. */
    if (level->plays.count == 0 && game->has_passes)
        qd_list_add(&level->plays, (QdMove){0});
}

bool
qd_perft(const QdGame *game, const void *state, int depth, uint64_t *count,
         const QdProgress *progress, QdError *error)
{
    if (game->has_dice)
        return qd_fail(error, QD_ERROR_INVALID, _("a game with dice has no perft"));
    *count = depth == 0;
    if (depth == 0)
        return true;
    Level *levels = qd_allocate((size_t)depth, sizeof *levels, error);
    if (levels == NULL)
        return false;

    qd_state_copy(game, &levels[0].state, state);
    open_level(game, &levels[0]);
    bool ok = true;
    for (int at = 0, visits = 0; ok && at >= 0; visits = (visits + 1) % (1 << 16)) {
        Level *level = &levels[at];
        if (at == depth - 1)
            *count += (uint64_t)level->plays.count;
        if (at == depth - 1 || level->next == level->plays.count) {
            at--;
            continue;
        }
        qd_state_copy(game, &level[1].state, &level->state);
        game->apply(&level[1].state, &level->plays.moves[level->next++]);
        open_level(game, &levels[++at]);
        if (visits < 2)
            ok = qd_carry_on(progress, (levels[0].next - 1.0) / levels[0].plays.count, error);
    }
    free(levels);
    return ok;
}
