/* Alpha-beta search with chance nodes. The enemy's ranks are never guessed outright, which would
 * let the search act on what the player cannot know: a fight is worth its average over them, and
 * play goes on from its two likeliest ends. A score is what the side to move has yet to gain. */
#include "games/stratego/player/tactics.h"

#include "games/stratego/player/skirmish.h"

enum {
    UNBOUNDED = 100 * QD_VICTORY,
    PATIENCE = QD_CERTAIN * 92 / 100,
    MAX_EXCHANGES = 5,
    NODES_BETWEEN_CHECKS = 128
};

typedef struct {
    QdRoster *roster;
    const QdThinking *thinking;
    QdError *error;
    int nodes;
    int most_nodes;
    bool has_stopped;
    bool is_cancelled;
} Search;

typedef struct {
    int alpha;
    int beta;
} Window;

static int search_node(Search *search, const QdSkirmish *skirmish, int depth, Window window);

static bool
must_stop(Search *search)
{
    if (!search->has_stopped && ++search->nodes % NODES_BETWEEN_CHECKS == 0) {
        search->is_cancelled =
            !qd_carry_on(search->thinking->progress,
                         QD_MIN(1, (double)search->nodes / search->most_nodes), search->error);
        search->has_stopped = search->is_cancelled || search->nodes >= search->most_nodes ||
                              qd_out_of_time(search->thinking);
    }
    return search->has_stopped;
}

static int
undo_share(int score, int share)
{
    return (int)QD_MAX(-UNBOUNDED, QD_MIN(UNBOUNDED, (int64_t)score * QD_CERTAIN / share));
}

/* Every call below is to a lesser depth, and search_node() stops at -MAX_EXCHANGES. */
// NOLINTBEGIN(misc-no-recursion)

/* A share of what `next` is worth to the side that has brought it about. */
static int
search_share(Search *search, const QdSkirmish *next, int mover, int share, int depth, Window window)
{
    /* The margin makes up for rounding. */
    const int margin = QD_CERTAIN / share + 1;
    const Window whole = {undo_share(window.alpha, share) - margin,
                          undo_share(window.beta, share) + margin};
    const int score = next->mover == mover
                          ? search_node(search, next, depth, whole)
                          : -search_node(search, next, depth, (Window){-whole.beta, -whole.alpha});
    return (int)((int64_t)score * share / QD_CERTAIN);
}

static int
search_attack(Search *search, const QdSkirmish *skirmish, QdSortie attack, int depth, Window window)
{
    const QdClash *clash = attack.clash;
    int score = clash->gain;
    int share = QD_CERTAIN - clash->chances[QD_CLASH_FINAL];

    /* The less likely end gets a shallow look, and if it is rare, none. */
    for (int i = 1; i >= 0; i--) {
        const QdClashEnd end = clash->likeliest[i];
        const int chance = i == 0 ? share : clash->chances[end];
        if (end == QD_CLASH_FINAL || chance < QD_CERTAIN / 8)
            continue;
        QdSkirmish next = *skirmish;
        qd_skirmish_fight(&next, attack, end);
        score += i == 0 ? search_share(search, &next, skirmish->mover, chance, depth - 1,
                                       (Window){window.alpha - score, window.beta - score})
                        : search_share(search, &next, skirmish->mover, chance, QD_MIN(depth - 1, 1),
                                       (Window){-UNBOUNDED, UNBOUNDED});
        share -= chance;
    }
    return score;
}

/* What comes after a quiet move counts for less, so that a gain is taken and not put off. */
static int
search_sortie(Search *search, const QdSkirmish *skirmish, QdSortie sortie, int depth, Window window)
{
    if (sortie.clash != NULL)
        return search_attack(search, skirmish, sortie, depth, window);

    QdSkirmish next = *skirmish;
    if (sortie.step.from == sortie.step.to)
        qd_skirmish_pass(&next);
    else
        qd_skirmish_step(&next, sortie.step);
    return search_share(search, &next, skirmish->mover, PATIENCE, depth - 1, window);
}

static int
search_sorties(Search *search, const QdSkirmish *skirmish, const QdSortie *sorties, int count,
               int depth, Window window, int best)
{
    for (int i = 0; i < count && best < window.beta; i++) {
        window.alpha = QD_MAX(window.alpha, best);
        const int score = search_sortie(search, skirmish, sorties[i], depth, window);
        best = QD_MAX(best, score);
    }
    return best;
}

static int
search_node(Search *search, const QdSkirmish *skirmish, int depth, Window window)
{
    if (must_stop(search) || depth <= -MAX_EXCHANGES)
        return 0;
    if (skirmish->fighters[skirmish->mover] == 0)
        return -QD_VICTORY / 2;

    const bool may_stand = depth <= 0 || skirmish->has_passed;
    int best = may_stand ? 0 : -UNBOUNDED;
    const int raid = skirmish->mover == QD_ENEMY ? qd_skirmish_raid(skirmish, search->roster) : 0;
    if (raid > 0)
        best = raid;
    if (best >= window.beta)
        return best;

    QdSortie sorties[QD_MAX_SORTIES + 1];
    int count = qd_skirmish_list_attacks(skirmish, search->roster, depth > 0, sorties);
    if (!may_stand)
        sorties[count++] = (QdSortie){0};
    best = search_sorties(search, skirmish, sorties, count, depth, window, best);
    if (depth <= 0 || best >= window.beta)
        return best;

    count = qd_skirmish_list_steps(skirmish, search->roster, depth > 1, sorties);
    return search_sorties(search, skirmish, sorties, count, depth, window, best);
}

// NOLINTEND(misc-no-recursion)

static QdSortie
sortie_of(QdRoster *roster, const QdStratego *view, QdStep step)
{
    return (QdSortie){step, view->board[step.to] == 0 ? NULL : qd_roster_attack(roster, step)};
}

static void
promote(QdRatedStep *candidates, int index, int place)
{
    const QdRatedStep candidate = candidates[index];
    memmove(candidates + place + 1, candidates + place, (size_t)(index - place) * sizeof candidate);
    candidates[place] = candidate;
}

/* The best so far comes first and is searched first, so a round that is cut short still counts. */
static void
search_root(Search *search, const QdStratego *view, QdRatedStep *candidates, int count, int depth)
{
    QdSkirmish skirmish;
    qd_skirmish_begin(&skirmish, search->roster, view);
    for (int i = 0; i < count; i++) {
        const int best = i == 0 ? -UNBOUNDED : candidates[0].score;
        const int score =
            candidates[i].merit +
            search_sortie(search, &skirmish, sortie_of(search->roster, view, candidates[i].step),
                          depth, (Window){best - candidates[i].merit, UNBOUNDED});
        if (search->has_stopped)
            return;
        candidates[i].score = score;
        if (score > best)
            promote(candidates, i, 0);
    }
}

bool
qd_tactics_choose(QdRoster *roster, const QdStratego *view, QdRatedStep *candidates, int count,
                  QdTacticsBudget budget, const QdThinking *thinking, QdError *error)
{
    /* Without looking ahead, a move is worth its merit and what it takes. */
    for (int i = 0; i < count; i++) {
        const QdClash *clash = sortie_of(roster, view, candidates[i].step).clash;
        candidates[i].score = candidates[i].merit + (clash != NULL ? clash->gain : 0);
        int place = i;
        while (place > 0 && candidates[place - 1].score < candidates[i].score)
            place--;
        promote(candidates, i, place);
    }

    Search search = {
        .roster = roster, .thinking = thinking, .error = error, .most_nodes = budget.nodes};
    for (int depth = 1; depth <= budget.depth && !search.has_stopped; depth++)
        search_root(&search, view, candidates, count, depth);
    return !search.is_cancelled;
}
