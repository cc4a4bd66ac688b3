/* Alpha-beta search with chance nodes. The enemy's ranks are never guessed outright, which would
 * let the search act on what the player cannot know: a fight is worth its average over them, and
 * play goes on from its two likeliest ends. A score is what the side to move has yet to gain. */
#include "games/stratego/player/tactics.h"

#include "base/memory.h"
#include "games/stratego/player/jottings.h"
#include "games/stratego/player/skirmish.h"

enum {
    UNBOUNDED = 100 * QD_VICTORY,
    PATIENCE = QD_CERTAIN * 92 / 100,
    MAX_EXCHANGES = 5,
    GLANCE = 1, /* the depth for the less likely end of a fight */
    FOCUSED_GLANCE = 3,
    AID_DEPTH = 4, /* the least at which help can arrive in time */
    NODES_BETWEEN_CHECKS = 128
};

typedef struct {
    QdRoster *roster;
    bool is_focused;
    QdJottings *jottings; /* only if it is */
    const QdThinking *thinking;
    QdError *error;
    int depth; /* of this round */
    int nodes;
    int most_nodes;
    bool has_stopped;
    bool is_cancelled;
} Search;

/* A skirmish that is being searched. */
typedef struct {
    const QdSkirmish *skirmish;
    int depth;
    QdScoreWindow window;
    QdJotting known; /* from an earlier visit */
    int score;       /* the best so far */
    QdStep best;
} Node;

static int search_node(Search *search, const QdSkirmish *skirmish, int depth, QdScoreWindow window);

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
search_share(Search *search, const QdSkirmish *next, int mover, int share, int depth,
             QdScoreWindow window)
{
    /* The margin makes up for rounding. */
    const int margin = QD_CERTAIN / share + 1;
    const QdScoreWindow whole = {undo_share(window.alpha, share) - margin,
                                 undo_share(window.beta, share) + margin};
    const int score =
        next->mover == mover
            ? search_node(search, next, depth, whole)
            : -search_node(search, next, depth, (QdScoreWindow){-whole.beta, -whole.alpha});
    return (int)((int64_t)score * share / QD_CERTAIN);
}

static int
search_attack(Search *search, const QdSkirmish *skirmish, QdSortie attack, int depth,
              QdScoreWindow window)
{
    const QdClash *clash = attack.clash;
    int score = clash->gain;
    const int glance = QD_MIN(depth - 1, search->is_focused ? FOCUSED_GLANCE : GLANCE);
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
                                       (QdScoreWindow){window.alpha - score, window.beta - score})
                        : search_share(search, &next, skirmish->mover, chance, glance,
                                       (QdScoreWindow){-UNBOUNDED, UNBOUNDED});
        share -= chance;
    }
    return score;
}

/* What comes after a quiet move counts for less, so that a gain is taken and not put off. */
static int
search_sortie(Search *search, const QdSkirmish *skirmish, QdSortie sortie, int depth,
              QdScoreWindow window)
{
    if (sortie.clash != NULL)
        return search_attack(search, skirmish, sortie, depth, window);

    QdSkirmish next = *skirmish;
    if (qd_step_is_pass(sortie.step))
        qd_skirmish_pass(&next);
    else
        qd_skirmish_step(&next, sortie.step);
    return search_share(search, &next, skirmish->mover, PATIENCE, depth - 1, window);
}

/* Tries the one that was best on an earlier visit first. */
static void
try_sorties(Search *search, Node *node, QdSortie *sorties, int count)
{
    for (int i = 1; i < count && node->known.depth > 0; i++) {
        const QdSortie sortie = sorties[i];
        if (memcmp(&sortie.step, &node->known.best, sizeof sortie.step) == 0) {
            memmove(sorties + 1, sorties, (size_t)i * sizeof sortie);
            sorties[0] = sortie;
        }
    }
    for (int i = 0; i < count && node->score < node->window.beta; i++) {
        const QdScoreWindow window = {QD_MAX(node->window.alpha, node->score), node->window.beta};
        const int score = search_sortie(search, node->skirmish, sorties[i], node->depth, window);
        if (score > node->score) {
            node->score = score;
            node->best = sorties[i].step;
        }
    }
}

/* From where a piece may make a threat. The enemy's first reply is free, unless it gets only a
 * glance. */
static QdSquares
zone_of(const Search *search, const Node *node)
{
    if (node->depth <= 1)
        return 0;
    const bool is_free = !search->is_focused || node->depth == search->depth - 1;
    return is_free ? ~(QdSquares)0 : qd_skirmish_scene(node->skirmish);
}

/* The search of a pass has shown what the other side would do, and so where help is needed. */
static int
list_aid(const Search *search, const QdSkirmish *skirmish, QdSortie sorties[QD_MAX_SORTIES])
{
    QdSkirmish next = *skirmish;
    qd_skirmish_pass(&next);
    const QdJotting threat = qd_jottings_recall(search->jottings, qd_skirmish_key(&next));
    return threat.score > 0 && !qd_step_is_pass(threat.best)
               ? qd_skirmish_list_aid(skirmish, threat.best.to, sorties)
               : 0;
}

static void
try_all(Search *search, Node *node)
{
    const QdSkirmish *skirmish = node->skirmish;
    QdSortie sorties[QD_MAX_SORTIES + 1];
    int count = qd_skirmish_list_attacks(skirmish, search->roster, node->depth > 0, sorties);
    if (node->depth > 0 && !skirmish->has_passed)
        sorties[count++] = (QdSortie){0};
    try_sorties(search, node, sorties, count);
    if (node->depth <= 0 || node->score >= node->window.beta)
        return;

    count = qd_skirmish_list_steps(skirmish, search->roster, zone_of(search, node), sorties);
    try_sorties(search, node, sorties, count);

    const bool is_losing = node->score < QD_MIN(0, node->window.beta);
    if (search->is_focused && node->depth >= AID_DEPTH && is_losing)
        try_sorties(search, node, sorties, list_aid(search, skirmish, sorties));
}

static int
recall_or_try(Search *search, Node *node)
{
    const uint64_t key = qd_skirmish_key(node->skirmish);
    node->known = qd_jottings_recall(search->jottings, key);
    if (qd_jotting_settles(node->known, node->depth, node->window))
        return node->known.score;
    try_all(search, node);
    qd_jottings_note(search->jottings, key,
                     qd_jotting(node->score, node->best, node->depth, node->window));
    return node->score;
}

static int
search_node(Search *search, const QdSkirmish *skirmish, int depth, QdScoreWindow window)
{
    if (must_stop(search) || depth <= -MAX_EXCHANGES)
        return 0;
    if (skirmish->fighters[skirmish->mover] == 0)
        return -QD_VICTORY / 2;

    const bool may_stand = depth <= 0 || skirmish->has_passed;
    Node node = {skirmish, depth, window, .score = may_stand ? 0 : -UNBOUNDED};
    const int raid = skirmish->mover == QD_ENEMY ? qd_skirmish_raid(skirmish, search->roster) : 0;
    if (raid > 0)
        node.score = raid;
    if (node.score >= window.beta)
        return node.score;
    if (search->is_focused && depth > 0)
        return recall_or_try(search, &node);
    try_all(search, &node);
    return node.score;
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

void
qd_tactics_rank(QdRatedStep *candidates, int index)
{
    int place = 0;
    while (place < index && candidates[place].score >= candidates[index].score)
        place++;
    promote(candidates, index, place);
}

/* The best so far comes first and is searched first, so a round that is cut short still counts. */
static void
search_root(Search *search, const QdStratego *view, QdRatedStep *candidates, int count)
{
    QdSkirmish skirmish;
    qd_skirmish_begin(&skirmish, search->roster, view);
    for (int i = 0; i < count; i++) {
        const int best = i == 0 ? -UNBOUNDED : candidates[0].score;
        const int score =
            candidates[i].merit +
            search_sortie(search, &skirmish, sortie_of(search->roster, view, candidates[i].step),
                          search->depth, (QdScoreWindow){best - candidates[i].merit, UNBOUNDED});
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
        qd_tactics_rank(candidates, i);
    }

    Search search = {.roster = roster,
                     .is_focused = budget.is_focused,
                     .thinking = thinking,
                     .error = error,
                     .most_nodes = budget.nodes};
    if (budget.is_focused) {
        search.jottings = qd_allocate(1, sizeof *search.jottings, error);
        if (search.jottings == NULL)
            return false;
    }

    /* One move more changes little in a focused search, so each of its rounds adds two. */
    const int stride = budget.is_focused ? 2 : 1;
    for (search.depth = 1 + (budget.depth - 1) % stride;
         search.depth <= budget.depth && !search.has_stopped; search.depth += stride)
        search_root(&search, view, candidates, count);
    free(search.jottings);
    return !search.is_cancelled;
}
