/* The root of the search: its budget, its deepening, and the choice of a move. */
#include "base/random.h"
#include "games/search/tree.h"

enum {
    MAX_DEPTH = 64,
    BEGINNER_NODES = 1 << 16, /* only a freak position has so many captures to play out */
    WINDOW = 25,              /* how far a score is expected to move from one depth to the next */
    SELECTIVE_WINDOW = 11,
    MOST_HASTE = 2 /* plies */
};

typedef struct {
    QdTree *tree;
    QdCandidates moves; /* the best first; `rank` holds each one's bonus */
    int score;
} Root;

/* Captures come first and the rest by chance, which so decides between equals. */
static void
list_root_moves(Root *root, int variety)
{
    QdRandom *random = root->tree->thinking->random;
    QdCandidates *moves = &root->moves;
    qd_tree_list(root->tree, 0, false, moves);
    for (int i = 0; i < moves->count; i++)
        moves->items[i].rank = 256 * moves->items[i].promise + qd_random_between(random, 0, 255);
    for (int i = 0; i < moves->count; i++) {
        qd_order_pick(moves, i);
        moves->items[i].rank = qd_random_between(random, 0, variety);
    }
}

static int
score_move(Root *root, int index, int depth, int alpha, int beta)
{
    const int bonus = root->moves.items[index].rank;
    const int shift = qd_is_decided(alpha) ? 0 : bonus;
    qd_tree_try(root->tree, 0, root->moves.items[index]);
    root->tree->frames[1].expects_cut = beta == alpha + 1;
    const int score = -qd_tree_search(root->tree, 1, depth - 1, shift - beta, shift - alpha);
    return qd_is_decided(score) ? score : score + bonus;
}

static void
bring_to_front(QdCandidate *moves, int index)
{
    const QdCandidate move = moves[index];
    memmove(moves + 1, moves, (size_t)index * sizeof *moves);
    moves[0] = move;
}

/* A selective search first looks at a late quiet move less deeply. */
static bool
might_be_better(Root *root, int index, int depth, int alpha)
{
    if (qd_is_selective(root->tree->game) && index > 2 && depth > 3 &&
        root->moves.items[index].promise <= 0 &&
        score_move(root, index, depth - (index > 8 && depth > 6 ? 2 : 1), alpha, alpha + 1) <=
            alpha)
        return false;
    return index == 0 || score_move(root, index, depth, alpha, alpha + 1) > alpha;
}

/* A move that proves better goes to the front at once, so an unfinished pass is not wasted. */
static int
search_root(Root *root, int depth, int alpha, int beta)
{
    root->tree->frames[2].n_cutoffs = 0;
    for (int i = 0; i < root->moves.count && alpha < beta && !root->tree->stopped; i++) {
        if (!might_be_better(root, i, depth, alpha))
            continue;
        const int score = score_move(root, i, depth, alpha, beta);
        if (score <= alpha || root->tree->stopped)
            continue;
        bring_to_front(root->moves.items, i);
        root->score = alpha = score;
    }
    return alpha;
}

/* A narrow window round the last score is quicker, and is widened if the score falls outside. A
 * selective search is content to see less deeply how good a move is that has proved too good. */
static void
search_to_depth(Root *root, int depth)
{
    const bool is_selective = qd_is_selective(root->tree->game);
    const int narrow = is_selective ? SELECTIVE_WINDOW : WINDOW;
    int width = depth < 4 || qd_is_decided(root->score) ? 2 * QD_SCORE_INFINITE : narrow;
    for (int haste = 0; !root->tree->stopped; width *= 3) {
        const int alpha = QD_MAX(root->score - width, -QD_SCORE_INFINITE);
        const int beta = QD_MIN(root->score + width, QD_SCORE_INFINITE);
        const int score = search_root(root, depth - haste, alpha, beta);
        if (score > alpha && score < beta)
            return;
        haste = is_selective && score >= beta && !qd_is_decided(score)
                    ? QD_MIN(haste + 1, MOST_HASTE)
                    : 0;
    }
}

/* A table that is kept from the last search usually knows the best move here. */
static void
start_with_known_move(Root *root)
{
    const QdTree *tree = root->tree;
    const QdFact fact = qd_facts_recall(&tree->table, tree->frames[0].position.head.key, 0);
    for (int i = 0; i < root->moves.count && fact.route != 0; i++) {
        if (qd_route_of(root->moves.items[i].move) == fact.route) {
            bring_to_front(root->moves.items, i);
            return;
        }
    }
}

static QdSearchResult
deepen(Root *root)
{
    start_with_known_move(root);

    /* An only move is searched just enough to say how the game stands. */
    const int last = root->moves.count == 1 ? 4 : MAX_DEPTH;
    for (int depth = 1; depth <= last && !root->tree->stopped; depth++) {
        search_to_depth(root, depth);
        root->tree->lead = root->score;

        /* Pruning can hide a quicker win, though hardly from twice the depth. */
        if (depth >= 2 * (QD_SCORE_WIN - abs(root->score)))
            break;
    }
    const QdCandidate *best = &root->moves.items[0];
    return (QdSearchResult){best->move,
                            root->score - (qd_is_decided(root->score) ? 0 : best->rank)};
}

bool
qd_search(const QdSearchTask *task, const QdThinking *thinking, QdSearchResult *result,
          QdError *error)
{
    if (!qd_carry_on(thinking->progress, 0, error))
        return false;
    const QdSearchLevel *level = &task->level;
    const bool is_beginner = level->nodes == 0;
    Root root = {
        .tree = qd_tree_new(task, thinking, is_beginner ? BEGINNER_NODES : level->nodes, error)};
    if (root.tree == NULL)
        return false;

    list_root_moves(&root, QD_MAX(task->variety, level->blur));
    *result = is_beginner ? qd_search_as_beginner(root.tree, level, &root.moves) : deepen(&root);
    return qd_tree_finish(root.tree, error);
}

QdEvaluation
qd_score_evaluation(int score)
{
    return qd_is_decided(score)
               ? (QdEvaluation){score > 0, .is_proved = true}
               : (QdEvaluation){(1 + score / (abs(score) + 300.0)) / 2, .is_proved = false};
}

int
qd_score_moves_to_win(int score)
{
    const int moves = qd_is_decided(score) ? (QD_SCORE_WIN - abs(score) + 1) / 2 : 0;
    return score > 0 ? moves : -moves;
}
