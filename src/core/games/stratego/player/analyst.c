/* Analysing Stratego from one side's view. A move is worth what it could expect to gain against all
 * that the hidden pieces might be, so a sound attack that met a bomb is still sound. A line is only
 * its first move, since what follows depends on ranks that the mover did not know. */
#include "base/memory.h"
#include "games/stratego/player/guard.h"
#include "games/stratego/player/player.h"
#include "games/stratego/player/tactics.h"
#include "games/stratego/rules.h"

#include <math.h>

enum {
    DEPTH = 10,
    NODES = 2000000
};

typedef struct {
    const QdStratego *view;
    const QdInquiry *inquiry;
    QdMoveList plays;
    QdRatedStep candidates[QD_MAX_MOVES];
    QdBeliefs beliefs;
    QdRoster roster;
    QdPositionAnalysis deeper;
} Workspace;

/* A lead of the highest piece on the field makes the odds about 3 to 1. */
static QdPlayLine
line_of(const Workspace *work, const QdRatedStep *candidate)
{
    const QdSide side = work->view->turn;
    const int *army = work->roster.worth.army;
    const double lead = army[side] - army[qd_opponent(side)] + candidate->score;
    return (QdPlayLine){
        side,
        {.chance = 1 / (1 + exp(-lead / QD_TOP_WORTH)), .score = lead / QD_TOP_WORTH},
        .length = 1,
        .moves = {qd_one_step(candidate->step.from, candidate->step.to)}};
}

/* Its index among the candidates, or -1. */
static int
find_played(const Workspace *work)
{
    const QdMove *played = work->inquiry->played;
    for (int i = 0; i < work->plays.count && played != NULL; i++) {
        if (memcmp(&work->candidates[i].step, played->steps, sizeof(QdStep)) == 0)
            return i;
    }
    return -1;
}

/* The search scores only its choice in full, so each line is the best of those that are left. It
 * can underrate a move that it dismisses, so the lines and the played move are ranked again. */
static bool
analyse_to_depth(Workspace *work, int depth, const QdThinking *thinking, QdError *error)
{
    const QdTacticsBudget budget = {depth, NODES, .is_focused = true};
    const int count = work->plays.count;
    QdRatedStep *candidates = work->candidates;
    QdPositionAnalysis *analysis = &work->deeper;
    analysis->depth = depth;
    analysis->count = QD_MIN(work->inquiry->n_lines, count);
    for (int i = 0; i < analysis->count; i++) {
        if (!qd_tactics_choose(&work->roster, work->view, candidates + i, count - i, budget,
                               thinking, error))
            return false;
        qd_tactics_rank(candidates, i);
    }

    const int played = find_played(work);
    if (played >= 0) {
        if (played >= analysis->count &&
            !qd_tactics_choose(&work->roster, work->view, candidates + played, 1, budget, thinking,
                               error))
            return false;
        analysis->played = line_of(work, &candidates[played]);
        qd_tactics_rank(candidates, played);
    }
    for (int i = 0; i < analysis->count; i++)
        analysis->lines[i] = line_of(work, &candidates[i]);
    return true;
}

static bool
deepen(Workspace *work, QdPositionAnalysis *analysis, QdError *error)
{
    const QdInquiry *inquiry = work->inquiry;
    const QdThinking unhurried = {.progress = inquiry->thinking.progress};
    for (int depth = 1; depth <= DEPTH; depth += QD_MIN(depth, 2)) {
        if (!analyse_to_depth(work, depth, depth == 1 ? &unhurried : &inquiry->thinking, error))
            return false;
        if (depth > 1 && qd_out_of_time(&inquiry->thinking))
            break;
        *analysis = work->deeper;
        qd_inquiry_tell(inquiry, analysis);
    }
    return true;
}

static Workspace *
survey(const QdStratego *view, QdError *error)
{
    Workspace *work = qd_allocate(1, sizeof *work, error);
    if (work != NULL) {
        work->view = view;
        qd_beliefs_form(view, QD_OBSERVANT, &work->beliefs);
        qd_roster_draw_up(&work->roster, view, &work->beliefs);
    }
    return work;
}

static bool
analyse(const void *view, const QdInquiry *inquiry, QdPositionAnalysis *analysis, QdError *error)
{
    Workspace *work = survey(view, error);
    if (work == NULL)
        return false;
    work->inquiry = inquiry;
    qd_stratego_list_plays(view, &work->plays);
    for (int i = 0; i < work->plays.count; i++)
        work->candidates[i].step = work->plays.moves[i].steps[0];
    qd_plans_weigh(&work->roster, view, work->candidates, work->plays.count);
    qd_guard_weigh(&work->roster, view, work->candidates, work->plays.count);
    const bool ok = deepen(work, analysis, error);
    free(work);
    return ok;
}

/* Whether a piece beside `square` is known to beat the one that moves there. */
static bool
is_beside_stronger(const QdStratego *view, int square, QdRank rank)
{
    for (int direction = 0; direction < 4; direction++) {
        const int next = qd_field_next(square, direction);
        const QdTile tile = next >= 0 ? view->board[next] : 0;
        if (qd_tile_side(tile) == qd_opponent(view->turn) && (tile & QD_TILE_REVEALED) &&
            qd_rank_moves(qd_tile_rank(tile)) && qd_tile_rank(tile) > rank)
            return true;
    }
    return false;
}

/* With `only_losses`, risks and missed chances are passed over. */
static const char *
find_reason(Workspace *work, QdStep played, QdStep best, bool only_losses)
{
    const QdStratego *view = work->view;
    const QdTile target = view->board[played.to];
    const QdClash *clash = target != 0 ? qd_roster_attack(&work->roster, played) : NULL;
    if (clash != NULL && clash->chances[QD_CLASH_LOST] == QD_CERTAIN)
        return qd_tile_rank(target) == QD_BOMB ? _("attacks a known bomb")
                                               : _("attacks a piece that is known to be stronger");
    const bool is_rash = !only_losses && clash != NULL && clash->gain < 0;
    if (is_rash && !(target & (QD_TILE_MOVED | QD_TILE_REVEALED)))
        return _("risks too much on a piece that could be a bomb");
    if (is_rash && !(target & QD_TILE_REVEALED))
        return _("risks too much on an unknown piece");
    if (is_beside_stronger(view, played.to, qd_tile_rank(view->board[played.from])))
        return _("ends beside a piece that is known to be stronger");
    if (!only_losses && view->board[best.to] != 0 &&
        qd_roster_attack(&work->roster, best)->chances[QD_CLASH_WON] == QD_CERTAIN)
        return _("misses a sure capture");
    if (best.from != played.from &&
        is_beside_stronger(view, best.from, qd_tile_rank(view->board[best.from])))
        return _("leaves a piece beside a stronger one");
    return "";
}

static QdPhrase
describe(const void *view, const QdPlayLine *played, const QdPlayLine *best, bool only_losses)
{
    Workspace *work = survey(view, NULL);
    const QdPhrase reason =
        qd_phrase("%s", work != NULL ? find_reason(work, played->moves[0].steps[0],
                                                   best->moves[0].steps[0], only_losses)
                                     : "");
    free(work);
    return reason;
}

static QdPhrase
explain(const void *view, const QdPlayLine *played, const QdPlayLine *best)
{
    return describe(view, played, best, false);
}

static QdPhrase
warn(const void *view, const QdPlayLine *played, const QdPlayLine *best)
{
    return describe(view, played, best, true);
}

const QdAnalyst qd_stratego_analyst = {.analyse = analyse, .explain = explain, .warn = warn};
