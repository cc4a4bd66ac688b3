/* Alpha-beta below the root. The recursion visits a ply at most three times, and QD_MAX_PLY ends
 * it. */
#include "games/search/tree.h"

enum {
    NODES_PER_TIME_CHECK = 128, /* at the clock; a tenth of a millisecond or so */
    NODES_PER_REPORT = 32 * NODES_PER_TIME_CHECK,
    FUTILE_DEPTH = 6, /* the evaluation is trusted to prune no further from the leaves */
    HOPELESS_DEPTH = 3,
    WARY_DEPTH = 10,
    FAILED_MERIT = -2500 /* for each ply of depth */
};

/* One position while it is searched. */
typedef struct {
    int ply;
    int depth;
    int alpha;
    int beta;
    bool principal; /* its exact score is wanted, not only which side of a bound it lies */
    bool improving; /* the side to move stands better than a move ago */
    int estimate;   /* the evaluation, or the table's score where that knows better */
    int best;
    QdFact fact;
} Node;

static const QdSearchHead *
head_at(const QdTree *tree, int ply)
{
    return &tree->frames[ply].position.head;
}

void
qd_tree_list(const QdTree *tree, int ply, bool loud_only, QdCandidates *list)
{
    list->count = 0;
    tree->game->list_moves(head_at(tree, ply), loud_only, list);
}

static void
arrive(QdTree *tree, int ply, QdSearchMove move)
{
    const uint64_t key = head_at(tree, ply)->key;
    __builtin_prefetch(&tree->table.facts[key & tree->table.mask]);
    tree->frames[ply].arrival = move;
    tree->frames[ply].landing = 0;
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
    tree->game->make(head_at(tree, ply), move, &tree->frames[ply + 1].position);
    arrive(tree, ply + 1, move);
}

void
qd_tree_try(QdTree *tree, int ply, QdCandidate candidate)
{
    qd_tree_make(tree, ply, candidate.move);
    tree->frames[ply + 1].landing = qd_landing_of(candidate);
}

int
qd_tree_score_without_moves(const QdTree *tree, int ply)
{
    return tree->game->stalemate_draws && !head_at(tree, ply)->forced ? 0 : ply - QD_SCORE_WIN;
}

/* One repetition is as good as a draw: whoever could do better would have done so before. */
bool
qd_tree_is_drawn(const QdTree *tree, int ply)
{
    const QdSearchHead *head = head_at(tree, ply);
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
is_settled(const Node *node)
{
    const QdBound needed = node->fact.score >= node->beta ? QD_BOUND_LOWER : QD_BOUND_UPPER;
    return !node->principal && node->fact.depth >= node->depth && (node->fact.bound & needed);
}

static void
evaluate(QdTree *tree, Node *node)
{
    QdFrame *frame = &tree->frames[node->ply];
    QdFact *fact = &node->fact;
    const bool is_forced = frame->position.head.forced;
    frame->evaluation = is_forced          ? -QD_SCORE_INFINITE
                        : fact->bound != 0 ? fact->evaluation
                                           : tree->game->evaluate(&frame->position);
    fact->evaluation = (int16_t)frame->evaluation;
    if (qd_is_selective(tree->game) && fact->bound == 0 && !is_forced) {
        /* Most nodes end before they have a score to store, and evaluating is dear. */
        const QdFact bare = {.score = (int16_t)(node->ply - QD_SCORE_WIN),
                             .evaluation = fact->evaluation,
                             .bound = QD_BOUND_LOWER};
        qd_facts_note(&tree->table, frame->position.head.key, node->ply, bare);
    }
    node->improving = node->ply < 2 || frame->evaluation > frame[-2].evaluation;

    const QdBound needed = fact->score > frame->evaluation ? QD_BOUND_LOWER : QD_BOUND_UPPER;
    const bool knows_better = qd_is_selective(tree->game) && !is_forced && (fact->bound & needed) &&
                              !qd_is_decided(fact->score);
    node->estimate = knows_better ? fact->score : frame->evaluation;
}

/* Passing stands for the least that the side to move can do, so it is searched less deeply. In
 * zugzwang it is more than that, so far from the leaves a real move must bear it out. */
static bool
can_afford_to_pass(QdTree *tree, const Node *node) // NOLINT(misc-no-recursion)
{
    QdFrame *frame = &tree->frames[node->ply];
    const int beta = node->beta;
    const int surplus = node->estimate - beta;
    if (tree->game->pass == NULL || node->depth < 2 || surplus < 0 || frame->arrival == 0 ||
        frame->must_move || !tree->game->pass(&frame->position, &frame[1].position))
        return false;

    arrive(tree, node->ply + 1, 0);
    frame[1].expects_cut = false;
    const int depth = node->depth - 4 - node->depth / 4 - QD_MIN(surplus / 200, 2);
    bool holds = -qd_tree_search(tree, node->ply + 1, depth, -beta, 1 - beta) >= beta;
    if (holds && node->depth >= WARY_DEPTH) {
        frame->must_move = true;
        holds = qd_tree_search(tree, node->ply, depth, beta - 1, beta) >= beta;
        frame->must_move = false;
    }
    return holds;
}

static bool
is_too_good(QdTree *tree, const Node *node) // NOLINT(misc-no-recursion)
{
    if (node->principal || head_at(tree, node->ply)->forced || qd_is_decided(node->beta))
        return false;
    const int margin = tree->game->margin;
    if (margin > 0 && node->depth <= FUTILE_DEPTH &&
        node->estimate - margin * (node->depth - node->improving) - margin / 6 > node->beta)
        return true;
    return can_afford_to_pass(tree, node);
}

static bool
may_be_selective(const QdTree *tree, const Node *node)
{
    return qd_is_selective(tree->game) && !qd_is_decided(node->alpha) &&
           !head_at(tree, node->ply)->forced && !(tree->tries_all_replies && node->ply == 1);
}

/* Razoring: so far behind, and so near the leaves, that only captures could help. A side that has
 * just given check may have sacrificed for a mate. */
static bool
looks_hopeless(const QdTree *tree, const Node *node)
{
    return !node->principal && node->depth <= HOPELESS_DEPTH && may_be_selective(tree, node) &&
           node->estimate + tree->game->margin * node->depth * 7 / 3 < node->alpha &&
           (tree->is_careless || !head_at(tree, node->ply - 1)->forced);
}

/* Near the leaves, once a move has been found that does not lose outright. */
static bool
may_prune(const QdTree *tree, const Node *node)
{
    return node->depth <= FUTILE_DEPTH && !qd_is_decided(node->best) &&
           may_be_selective(tree, node);
}

/* So many moves have failed that the rest, which look worse, are not worth trying. */
static bool
has_tried_enough(const Node *node, QdCandidate next, int index)
{
    const int enough = (5 + node->depth * node->depth) * (node->improving ? 3 : 2) / 2;
    return next.promise <= 0 && index >= enough;
}

/* While captures are played out, one way out of check is enough, unless the next is a sound
 * capture. */
static bool
has_escaped(const QdTree *tree, const Node *node, QdCandidate next)
{
    return qd_is_selective(tree->game) && node->depth == 0 && next.promise <= 0 &&
           !qd_is_decided(node->best);
}

/* The move gives away too much, has failed too often, or cannot make up the deficit. */
static bool
is_futile(const QdTree *tree, const Node *node, QdCandidate candidate)
{
    const int margin = tree->game->margin;
    const int evaluation = tree->frames[node->ply].evaluation;
    if (node->depth == 0)
        return evaluation + candidate.promise * 5 / 4 + 2 * margin <= node->alpha;
    if (candidate.promise != 0)
        return candidate.promise < -margin * node->depth;
    return candidate.rank < FAILED_MERIT * node->depth ||
           evaluation + margin * (node->depth + 1) <= node->alpha;
}

static bool
is_mated(const QdTree *tree, int ply)
{
    if (!head_at(tree, ply)->forced)
        return false;
    QdCandidates replies;
    qd_tree_list(tree, ply, false, &replies);
    return replies.count == 0;
}

/* Static exchange evaluation, put off until the move is tried. It prunes checks too. It knows
 * nothing of pins, and so can take a mate for a sacrifice. */
static bool
loses_too_much(const QdTree *tree, const Node *node, QdCandidate candidate)
{
    if (node->depth == 0 || candidate.promise > 0)
        return false;
    const bool is_irreversible =
        candidate.promise < 0 && head_at(tree, node->ply + 1)->idle_plies == 0;
    const int allowed = tree->game->margin * node->depth * (is_irreversible ? 5 : 3) / 5;
    return tree->game->weigh_exchange(head_at(tree, node->ply), candidate.move) < -allowed &&
           (tree->is_careless || !is_mated(tree, node->ply + 1));
}

/* Sixteen times the binary logarithm, near enough, and the same on every machine. */
static int
logarithm(int number)
{
    const int whole = 31 - __builtin_clz((unsigned)number);
    return 16 * whole + (16 * number >> whole) - 16;
}

/* By how many plies a move's first search is cut short. */
static int
reduction(const QdTree *tree, const Node *node, QdCandidate candidate, int index)
{
    const int n_spared = qd_is_selective(tree->game) && !node->principal ? 1 : 2;
    if (!tree->game->reduces || node->depth < 3 || index < n_spared || candidate.promise > 0 ||
        head_at(tree, node->ply)->forced)
        return 0;
    const int merit = qd_order_merit(tree, node->ply, candidate);
    const int plies = (900 + logarithm(node->depth) * logarithm(index)) / 1200 + !node->improving -
                      node->principal - head_at(tree, node->ply + 1)->forced - merit / 6000 +
                      (qd_is_selective(tree->game) && tree->frames[node->ply].expects_cut);
    return QD_MAX(0, QD_MIN(plies, node->depth - 2));
}

/* After the first move it is cheaper to show that a move is no better than to find its score. */
static int
search_move(QdTree *tree, const Node *node, int index, int cut) // NOLINT(misc-no-recursion)
{
    const int ply = node->ply + 1;
    const int depth = node->depth - 1;
    const int alpha = node->alpha;
    const bool expects_cut = !tree->frames[node->ply].expects_cut;
    QdFrame *next = &tree->frames[ply];
    if (index > 0 && node->depth > 0) {
        next->expects_cut = expects_cut || cut > 0;
        int score = -qd_tree_search(tree, ply, depth - cut, -alpha - 1, -alpha);
        next->expects_cut = expects_cut;
        if (score > alpha && cut > 0)
            score = -qd_tree_search(tree, ply, depth, -alpha - 1, -alpha);
        if (score <= alpha || score >= node->beta)
            return score;
    }
    next->expects_cut = expects_cut && !node->principal;
    return -qd_tree_search(tree, ply, depth, -node->beta, -alpha);
}

static void
note_line(QdFrame *frame, QdSearchMove move)
{
    frame->line[0] = move;
    frame->line_length = QD_MIN(frame[1].line_length + 1, QD_MAX_LINE);
    memcpy(frame->line + 1, frame[1].line, (size_t)(frame->line_length - 1) * sizeof move);
}

static void
search_moves(QdTree *tree, Node *node, QdCandidates *list) // NOLINT(misc-no-recursion)
{
    QdFrame *next = &tree->frames[node->ply + 1];
    if (qd_is_selective(tree->game))
        next->killers[0] = next->killers[1] = 0;
    qd_order_rank(tree, node->ply, node->fact.route, list);
    node->fact.bound = QD_BOUND_UPPER;
    for (int i = 0; i < list->count && !tree->stopped; i++) {
        const QdCandidate candidate = qd_order_pick(list, i);
        const bool prunes = may_prune(tree, node);
        if ((prunes && has_tried_enough(node, candidate, i)) || has_escaped(tree, node, candidate))
            return;
        qd_tree_try(tree, node->ply, candidate);
        if (prunes && ((!next->position.head.forced && is_futile(tree, node, candidate)) ||
                       loses_too_much(tree, node, candidate)))
            continue;

        const int score = search_move(tree, node, i, reduction(tree, node, candidate, i));
        node->best = QD_MAX(node->best, score);
        if (score <= node->alpha)
            continue;
        node->alpha = score;
        if (node->principal)
            note_line(&tree->frames[node->ply], candidate.move);
        node->fact.route = qd_route_of(candidate.move);
        node->fact.bound = score >= node->beta ? QD_BOUND_LOWER : QD_BOUND_EXACT;
        if (score >= node->beta) {
            if (node->depth > 0)
                qd_order_learn(tree, node->ply, node->depth, list, i);
            return;
        }
    }
}

/* A check that only gives a piece away is not worth following further than any other move. */
static bool
is_worth_extending(const QdTree *tree, int ply)
{
    const QdSearchMove arrival = tree->frames[ply].arrival;
    return head_at(tree, ply)->forced &&
           (!qd_is_selective(tree->game) ||
            tree->game->weigh_exchange(head_at(tree, ply - 1), arrival) >= 0);
}

int
qd_tree_search(QdTree *tree, int ply, int depth, int alpha, int beta) // NOLINT(misc-no-recursion)
{
    const QdSearchHead *head = head_at(tree, ply);
    Node node = {ply, QD_MAX(depth, 0), alpha, beta, beta - alpha > 1, .best = -QD_SCORE_INFINITE};
    tree->frames[ply].line_length = 0;

    /* 1. Stop at a draw, at the end of the frames, or where a quicker win is known. */
    if (qd_tree_is_drawn(tree, ply))
        return 0;
    if (ply == QD_MAX_PLY)
        return tree->game->evaluate(head);
    if (alpha >= QD_SCORE_WIN - ply - 1)
        return alpha;

    /* 2. A forced reply costs no depth. */
    node.depth += depth > 0 && is_worth_extending(tree, ply);

    /* 3. Ask the table. Where it has no move to try first, search less deeply to find one. */
    node.fact = qd_facts_recall(&tree->table, head->key, ply);
    if (is_settled(&node))
        return node.fact.score;
    node.depth -= tree->game->reduces && node.depth >= 4 && node.fact.route == 0;

    /* 4. Evaluate. With no depth left only captures are played out, and the side to move may
     * stand on the evaluation instead, unless it is forced. */
    evaluate(tree, &node);
    const bool loud_only = node.depth == 0 && !head->forced;
    if (loud_only) {
        node.best = node.estimate;
        node.alpha = QD_MAX(alpha, node.best);
        if (node.best >= beta)
            return node.best;
    }

    /* 5. Give up on a position so good that the opponent will never allow it, or so bad that
     * the side to move will never choose it. */
    if (node.depth > 0 && is_too_good(tree, &node))
        return qd_is_selective(tree->game) ? (beta + node.estimate) / 2 : beta;
    if (node.depth > 0 && looks_hopeless(tree, &node)) {
        const int score = qd_tree_search(tree, ply, 0, alpha, beta);
        if (score <= alpha)
            return score;
    }

    /* 6. Try the moves, the likeliest first, until one refutes the move that led here. */
    QdCandidates list;
    qd_tree_list(tree, ply, loud_only, &list);
    if (list.count == 0 && !loud_only)
        return qd_tree_score_without_moves(tree, ply);
    search_moves(tree, &node, &list);
    if (tree->stopped)
        return 0;
    if (node.depth > 0 && !node.principal && node.fact.bound == QD_BOUND_UPPER)
        qd_order_credit_arrival(tree, ply, node.depth);

    /* 7. Store the result in the transposition table. */
    node.fact.score = (int16_t)node.best;
    node.fact.depth = (uint8_t)node.depth;
    qd_facts_note(&tree->table, head->key, ply, node.fact);
    return node.best;
}
