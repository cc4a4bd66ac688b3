/* The computer's choice. Each level forms beliefs, weighs its plans and looks ahead, as far as it
 * is able. */
#include "games/stratego/player/player.h"

#include "base/memory.h"
#include "games/stratego/player/guard.h"
#include "games/stratego/player/levels.h"
#include "games/stratego/rules.h"

/* Too large for the stack of a thread. */
typedef struct {
    QdMoveList plays;
    QdRatedStep candidates[QD_MAX_MOVES];
    QdBeliefs beliefs;
    QdRoster roster;
} Workspace;

/* Nobody forgets a bomb, or the fight that has just been. */
static void
forget(QdStratego *view, int forgetfulness, QdRandom *random)
{
    for (int square = 0; square < QD_FIELD_SQUARES && forgetfulness > 0; square++) {
        const QdTile tile = view->board[square];
        const QdSide enemy = qd_opponent(view->turn);
        if (qd_tile_side(tile) == enemy && tile & QD_TILE_REVEALED &&
            qd_tile_rank(tile) != QD_BOMB && tile != view->fighters[0] &&
            tile != view->fighters[1] && qd_random_between(random, 1, 100) <= forgetfulness)
            view->board[square] = qd_tile(enemy, QD_UNKNOWN_RANK) | (tile & QD_TILE_MOVED);
    }
}

static double
chance_of(const QdWorth *worth, QdSide side)
{
    const int own = worth->army[side];
    const int enemy = worth->army[qd_opponent(side)];
    return (1 + (double)(own - enemy) / QD_MAX(1, QD_MAX(own, enemy))) / 2;
}

static void
weigh_plays(Workspace *work, const QdStratego *view, const QdStrategoLevel *level, QdRandom *random)
{
    const int count = work->plays.count;
    for (int i = 0; i < count; i++)
        work->candidates[i] = (QdRatedStep){.step = work->plays.moves[i].steps[0],
                                            .merit = qd_random_between(random, 0, level->whim)};
    if (qd_random_between(random, 1, 100) > level->aimlessness)
        qd_plans_weigh(&work->roster, view, work->candidates, count);
    if (level->insight != QD_COUNTING)
        qd_guard_weigh(&work->roster, view, work->candidates, count);
}

static bool
choose(Workspace *work, QdStratego view, const QdThinking *thinking, QdAdvice *advice,
       QdError *error)
{
    const QdStrategoLevel *level = &qd_stratego_levels[thinking->level];
    qd_stratego_list_plays(&view, &work->plays);
    if (work->plays.count == 0)
        return qd_fail(error, QD_ERROR_IMPOSSIBLE, _("there is no move to make"));

    forget(&view, level->forgetfulness, thinking->random);
    qd_beliefs_form(&view, level->insight, &work->beliefs);
    qd_roster_draw_up(&work->roster, &view, &work->beliefs);
    weigh_plays(work, &view, level, thinking->random);
    if (!qd_tactics_choose(&work->roster, &view, work->candidates, work->plays.count, level->budget,
                           thinking, error))
        return false;

    advice->count = 1;
    advice->moves[0] = qd_one_step(work->candidates[0].step.from, work->candidates[0].step.to);
    advice->evaluation.chance = chance_of(&work->roster.worth, view.turn);
    return true;
}

bool
qd_stratego_think(const void *state, const QdThinking *thinking, QdAdvice *advice, QdError *error)
{
    Workspace *work = qd_allocate(1, sizeof *work, error);
    const bool has_chosen = work != NULL && qd_carry_on(thinking->progress, 0, error) &&
                            choose(work, *(const QdStratego *)state, thinking, advice, error);
    free(work);
    return has_chosen;
}
