/* Alpha-beta below the root. The recursion visits a ply at most three times, and QD_MAX_PLY ends
 * it. */
#include "games/search/pruning.h"

enum {
    NODES_PER_TIME_CHECK = 128, /* at the clock; a tenth of a millisecond or so */
    NODES_PER_REPORT = 32 * NODES_PER_TIME_CHECK,
    WARY_DEPTH = 10,
    PASSING_SURPLUS = 60, /* over beta, below which a pass is not tried; 10 less for each ply */
    DEEP = 14,            /* from here on a better move takes no depth from the rest */
    SINGULAR_DEPTH = 6,
    SINGULAR_PLIES = 40, /* from the root; further on a line is long enough */
    CLEAR_LEAD = 20,     /* over its rivals, for which a move is extended twice */
    MOST_DOUBLE_EXTENSIONS = 4
};

void
qd_tree_list(const QdTree *tree, int ply, bool loud_only, QdCandidates *list)
{
    list->count = 0;
    tree->game->list_moves(qd_tree_head(tree, ply), loud_only, list);
}

static void
arrive(QdTree *tree, int ply, QdSearchMove move)
{
    const uint64_t key = qd_tree_head(tree, ply)->key;
    __builtin_prefetch(&tree->table.facts[key & tree->table.mask]);
    QdFrame *frame = &tree->frames[ply];
    frame->arrival = move;
    frame->landing = 0;
    frame->traits = 0;
    frame->reduction = 0;
    frame->n_double_extensions = frame[-1].n_double_extensions;
    tree->keys[tree->n_history + ply] = key;

    if (++tree->nodes % NODES_PER_TIME_CHECK != 0)
        return;
    if (tree->nodes % NODES_PER_REPORT == 0 &&
        !qd_carry_on(tree->thinking->progress, QD_MIN(1, (double)tree->nodes / tree->budget), NULL))
        tree->cancelled = true;
    tree->stopped =
        tree->cancelled || tree->nodes >= tree->budget || qd_out_of_time(tree->thinking);
}

void
qd_tree_make(QdTree *tree, int ply, QdSearchMove move)
{
    tree->game->make(qd_tree_head(tree, ply), move, &tree->frames[ply + 1].position);
    arrive(tree, ply + 1, move);
}

void
qd_tree_try(QdTree *tree, int ply, QdCandidate candidate)
{
    qd_tree_make(tree, ply, candidate.move);
    tree->frames[ply + 1].landing = qd_landing_of(candidate);
    tree->frames[ply + 1].traits = candidate.traits;
}

int
qd_tree_score_without_moves(const QdTree *tree, int ply)
{
    return tree->game->stalemate_draws && !qd_tree_head(tree, ply)->forced ? 0 : ply - QD_SCORE_WIN;
}

/* One repetition is as good as a draw: whoever could do better would have done so before. */
bool
qd_tree_is_drawn(const QdTree *tree, int ply)
{
    const QdSearchHead *head = qd_tree_head(tree, ply);
    const int now = tree->n_history + ply;
    for (int back = 4; back <= QD_MIN(head->idle_plies, now); back += 2) {
        if (tree->keys[now - back] == head->key)
            return true;
    }
    if (head->idle_plies < tree->game->idle_limit)
        return false;

    QdCandidates list; /* a win on the last move outranks the limit */
    qd_tree_list(tree, ply, false, &list);
    return list.count > 0;
}

/* Whether the table's score says all that the node needs to know. */
static bool
is_settled(const QdVisit *visit)
{
    const QdBound needed = visit->fact.score >= visit->beta ? QD_BOUND_LOWER : QD_BOUND_UPPER;
    return !visit->principal && visit->fact.depth >= visit->depth && (visit->fact.bound & needed);
}

static void
evaluate(QdTree *tree, QdVisit *visit)
{
    QdFrame *frame = &tree->frames[visit->ply];
    QdFact *fact = &visit->fact;
    const bool is_forced = frame->position.head.forced;
    frame->evaluation = is_forced          ? -QD_SCORE_INFINITE
                        : fact->bound != 0 ? fact->evaluation
                                           : qd_tree_evaluate(tree, visit->ply);
    fact->evaluation = (int16_t)frame->evaluation;
    if (qd_is_selective(tree->game) && fact->bound == 0 && !is_forced) {
        /* Most nodes end before they have a score to store, and evaluating is dear. */
        const QdFact bare = {.score = (int16_t)(visit->ply - QD_SCORE_WIN),
                             .evaluation = fact->evaluation,
                             .bound = QD_BOUND_LOWER};
        qd_facts_note(&tree->table, frame->position.head.key, visit->ply, bare);
    }

    /* An evaluation of just 0 is most often a draw by rule, which needs no correcting. */
    if (qd_is_selective(tree->game) && !is_forced && frame->evaluation != 0)
        frame->evaluation += qd_correction_at(tree, visit->ply);
    const bool was_forced =
        qd_is_selective(tree->game) && visit->ply >= 4 && frame[-2].position.head.forced;
    visit->improving = visit->ply < 2 || frame->evaluation > frame[was_forced ? -4 : -2].evaluation;

    const QdBound needed = fact->score > frame->evaluation ? QD_BOUND_LOWER : QD_BOUND_UPPER;
    const bool knows_better = qd_is_selective(tree->game) && !is_forced && (fact->bound & needed) &&
                              !qd_is_decided(fact->score);
    visit->estimate = knows_better ? fact->score : frame->evaluation;
}

/* Passing stands for the least that the side to move can do, so it is searched less deeply. In
 * zugzwang it is more than that, so far from the leaves a real move must bear it out. */
static bool
can_afford_to_pass(QdTree *tree, const QdVisit *visit) // NOLINT(misc-no-recursion)
{
    QdFrame *frame = &tree->frames[visit->ply];
    const int beta = visit->beta;
    const int surplus = visit->estimate - beta;
    if (tree->game->pass == NULL || visit->depth < 2 ||
        surplus < QD_MAX(PASSING_SURPLUS - 10 * visit->depth, 0) || frame->arrival == 0 ||
        frame->must_move || !tree->game->pass(&frame->position, &frame[1].position))
        return false;

    arrive(tree, visit->ply + 1, 0);
    frame[1].expects_cut = false;
    const int depth = visit->depth - 3 - visit->depth / 3 - QD_MIN(surplus / 200, 2);
    bool holds = -qd_tree_search(tree, visit->ply + 1, depth, -beta, 1 - beta) >= beta;
    if (holds && visit->depth >= WARY_DEPTH) {
        frame->must_move = true;
        holds = qd_tree_search(tree, visit->ply, depth, beta - 1, beta) >= beta;
        frame->must_move = false;
    }
    return holds;
}

static bool
is_too_good(QdTree *tree, const QdVisit *visit) // NOLINT(misc-no-recursion)
{
    if (visit->principal || qd_tree_head(tree, visit->ply)->forced || qd_is_decided(visit->beta) ||
        qd_seeks_mate(tree, visit))
        return false;
    return qd_looks_won(tree, visit) || can_afford_to_pass(tree, visit);
}

static bool
leaves_no_reply(QdTree *tree, int ply, QdCandidate candidate)
{
    QdCandidates replies;
    qd_tree_try(tree, ply, candidate);
    qd_tree_list(tree, ply + 1, false, &replies);
    return replies.count == 0;
}

/* An exchange is weighed without regard to pins, so it can take a mate for a sacrifice. */
static bool
is_pruned(QdTree *tree, const QdVisit *visit, QdCandidate candidate)
{
    if (candidate.traits & QD_MAY_CHECK)
        return qd_loses_too_much(tree, visit, candidate) &&
               !leaves_no_reply(tree, visit->ply, candidate);
    return qd_is_futile(tree, visit, candidate) || qd_loses_too_much(tree, visit, candidate);
}

/* After the first move it is cheaper to show that a move is no better than to find its score. */
static int
search_move(QdTree *tree, const QdVisit *visit, int index, int cut) // NOLINT(misc-no-recursion)
{
    const int ply = visit->ply + 1;
    const int depth = visit->depth - 1 + (index == 0 ? visit->extension : 0);
    const int alpha = visit->alpha;
    const bool expects_cut = !tree->frames[visit->ply].expects_cut;
    QdFrame *next = &tree->frames[ply];
    if (index > 0 && visit->depth > 0) {
        next->expects_cut = expects_cut || cut > 0;
        next->reduction = cut;
        int score = -qd_tree_search(tree, ply, depth - cut, -alpha - 1, -alpha);
        next->reduction = 0;
        next->expects_cut = expects_cut;
        if (score > alpha && cut > 0)
            score = -qd_tree_search(tree, ply, depth, -alpha - 1, -alpha);
        if (score <= alpha || score >= visit->beta)
            return score;
    }
    next->expects_cut = expects_cut && !visit->principal;
    next->n_double_extensions += depth > visit->depth;
    return -qd_tree_search(tree, ply, depth, -visit->beta, -alpha);
}

static void
note_line(QdFrame *frame, QdSearchMove move)
{
    frame->line[0] = move;
    frame->line_length = QD_MIN(frame[1].line_length + 1, QD_MAX_LINE);
    memcpy(frame->line + 1, frame[1].line, (size_t)(frame->line_length - 1) * sizeof move);
}

/* A move has beaten all before it. Those after it seldom will, so they get less depth. */
static void
adopt(QdTree *tree, QdVisit *visit, QdCandidate candidate, int score)
{
    visit->alpha = score;
    if (visit->principal)
        note_line(&tree->frames[visit->ply], candidate.move);
    visit->best_takes = candidate.traits & QD_TAKES;
    visit->fact.route = qd_route_of(candidate.move);
    visit->fact.bound = score >= visit->beta ? QD_BOUND_LOWER : QD_BOUND_EXACT;
    visit->depth -= qd_is_selective(tree->game) && score < visit->beta && visit->depth > 2 &&
                    visit->depth < DEEP && !qd_is_decided(score);
}

/* Those of a ranked list, from `first` on. */
static void
// NOLINTNEXTLINE(misc-no-recursion)
search_moves(QdTree *tree, QdVisit *visit, QdCandidates *list, int first)
{
    QdFrame *frame = &tree->frames[visit->ply];
    if (qd_is_selective(tree->game))
        frame[1].killers[0] = frame[1].killers[1] = 0;
    if (visit->ply + 2 <= QD_MAX_PLY)
        frame[2].n_cutoffs = 0;
    visit->fact.bound = QD_BOUND_UPPER;
    for (int i = first; i < list->count && !tree->stopped; i++) {
        const QdCandidate candidate = qd_order_pick(list, i);
        const bool prunes = qd_may_prune(tree, visit);
        if ((prunes && qd_has_tried_enough(visit, candidate, i)) ||
            qd_has_escaped(tree, visit, candidate))
            return;
        if (i == 0)
            visit->starts_loud =
                candidate.promise > 0 && qd_route_of(candidate.move) == visit->fact.route;
        if (prunes && is_pruned(tree, visit, candidate))
            continue;

        qd_tree_try(tree, visit->ply, candidate);
        const int score = search_move(tree, visit, i, qd_reduction(tree, visit, candidate, i));
        visit->best = QD_MAX(visit->best, score);
        if (score > visit->alpha)
            adopt(tree, visit, candidate, score);
        if (score >= visit->beta) {
            if (visit->depth > 0) {
                frame->n_cutoffs++;
                qd_order_learn(tree, visit->ply, visit->depth, list->items + first, i - first);
            }
            return;
        }
    }
}

/* Singular extensions: a short search tells whether any rival comes near the table's move. If none
 * does, much hangs on that move, and it is followed further. Returns whether a rival refutes the
 * move that led here as well, which is then proof enough. */
static bool
weigh_rivals(QdTree *tree, QdVisit *visit, QdCandidates *list) // NOLINT(misc-no-recursion)
{
    const QdFrame *frame = &tree->frames[visit->ply];
    const QdFact *fact = &visit->fact;
    if (!qd_is_selective(tree->game) || visit->depth < SINGULAR_DEPTH ||
        visit->ply > SINGULAR_PLIES || !(fact->bound & QD_BOUND_LOWER) ||
        fact->depth < visit->depth - 3 || qd_is_decided(fact->score) ||
        qd_route_of(qd_order_pick(list, 0).move) != fact->route)
        return false;

    const int bar = fact->score - visit->depth * 3 / 2;
    QdVisit rivals = {visit->ply, (visit->depth - 1) / 2,        bar - 1,
                      bar,        .improving = visit->improving, .best = -QD_SCORE_INFINITE};
    search_moves(tree, &rivals, list, 1);
    if (rivals.best < bar) {
        visit->extension =
            1 + (!visit->principal && rivals.best < bar - CLEAR_LEAD && list->count > 1 &&
                 frame->n_double_extensions < MOST_DOUBLE_EXTENSIONS);
    } else if (bar >= visit->beta) {
        visit->best = bar;
        return true;
    } else {
        visit->extension = fact->score >= visit->beta ? -2 : -frame->expects_cut;
    }
    qd_order_rank(tree, visit->ply, fact->route, list);
    return false;
}

static void
learn(QdTree *tree, QdVisit *visit)
{
    const QdFrame *frame = &tree->frames[visit->ply];
    if (visit->depth > 0 && !visit->principal && visit->fact.bound == QD_BOUND_UPPER)
        qd_order_credit_arrival(tree, visit->ply, visit->depth);

    const int error = visit->best - frame->evaluation;
    if (qd_is_selective(tree->game) && visit->depth > 0 && !frame->position.head.forced &&
        !visit->best_takes && !qd_is_decided(visit->best) &&
        (visit->fact.bound & (error > 0 ? QD_BOUND_LOWER : QD_BOUND_UPPER)))
        qd_correction_learn(tree, visit->ply, visit->depth, error);

    visit->fact.score = (int16_t)visit->best;
    visit->fact.depth = (uint8_t)visit->depth;
    qd_facts_note(&tree->table, frame->position.head.key, visit->ply, visit->fact);
}

int
qd_tree_search(QdTree *tree, int ply, int depth, int alpha, int beta) // NOLINT(misc-no-recursion)
{
    const QdSearchHead *head = qd_tree_head(tree, ply);
    QdVisit visit = {ply,  QD_MAX(depth, 0), alpha,
                     beta, beta - alpha > 1, .best = -QD_SCORE_INFINITE};
    tree->frames[ply].line_length = 0;

    /* 1. Stop at a draw, at the end of the frames, or where a quicker win is known. */
    if (qd_tree_is_drawn(tree, ply))
        return 0;
    if (ply == QD_MAX_PLY)
        return qd_tree_evaluate(tree, ply);
    if (alpha >= QD_SCORE_WIN - ply - 1)
        return alpha;

    /* 2. A forced reply costs no depth. */
    visit.depth += depth > 0 && qd_is_worth_extending(tree, ply);

    /* 3. Ask the table. Where it has no move to try first, search less deeply to find one. */
    visit.fact = qd_facts_recall(&tree->table, head->key, ply);
    if (is_settled(&visit))
        return visit.fact.score;
    visit.depth -= tree->game->reduces && visit.depth >= 4 && visit.fact.route == 0;

    /* 4. Evaluate. With no depth left only captures are played out, and the side to move may
     * stand on the evaluation instead, unless it is forced. */
    evaluate(tree, &visit);
    visit.depth += qd_second_thoughts(tree, &visit);
    const bool loud_only = visit.depth == 0 && !head->forced;
    if (loud_only) {
        visit.best = visit.estimate;
        visit.alpha = QD_MAX(alpha, visit.best);
        if (visit.best >= beta)
            return visit.best;
    }

    /* 5. Give up on a position so good that the opponent will never allow it, or so bad that
     * the side to move will never choose it. */
    if (visit.depth > 0 && is_too_good(tree, &visit))
        return qd_is_selective(tree->game) ? (beta + visit.estimate) / 2 : beta;
    if (visit.depth > 0 && qd_looks_hopeless(tree, &visit)) {
        const int score = qd_tree_search(tree, ply, 0, alpha, beta);
        if (score <= alpha)
            return score;
    }

    /* 6. Try the moves, the likeliest first, until one refutes the move that led here. */
    QdCandidates list;
    qd_tree_list(tree, ply, loud_only, &list);
    if (list.count == 0 && !loud_only)
        return qd_tree_score_without_moves(tree, ply);
    qd_order_rank(tree, ply, visit.fact.route, &list);
    if (weigh_rivals(tree, &visit, &list))
        return visit.best;
    search_moves(tree, &visit, &list, 0);
    if (tree->stopped)
        return 0;

    /* 7. Store the result in the transposition table, and learn from it. */
    learn(tree, &visit);
    return visit.best;
}
