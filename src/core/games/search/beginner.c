/* The easy level, which chooses as a beginner does. It looks at each move and at the replies
 * that it happens to notice, and judges the result roughly. So its moves have a purpose, and its
 * mistakes are a piece left hanging or a threat not seen. */
#include "base/random.h"
#include "games/search/tree.h"

/* A reply that is overlooked is overlooked after every move, as a blind spot is. Taking the piece
 * that has just moved is the reply that even a beginner looks for. */
static bool
is_overlooked(const QdTree *tree, uint64_t mood, QdSearchMove move, QdSearchMove reply)
{
    const int chance = tree->game->oversight / (qd_search_to(reply) == qd_search_to(move) ? 4 : 1);
    return (int)(qd_mix(mood + qd_route_of(reply)) % 100) < chance;
}

static int
judge(QdTree *tree, uint64_t mood, QdSearchMove move)
{
    qd_tree_make(tree, 0, move);
    if (qd_tree_is_drawn(tree, 1))
        return 0;
    QdCandidates replies;
    qd_tree_list(tree, 1, false, &replies);
    if (replies.count == 0)
        return -qd_tree_score_without_moves(tree, 1);

    int worst = QD_SCORE_INFINITE;
    for (int i = 0; i < replies.count && !tree->stopped; i++) {
        if (is_overlooked(tree, mood, move, replies.items[i].move))
            continue;
        qd_tree_make(tree, 1, replies.items[i].move);
        const int score = qd_tree_search(tree, 2, 0, -QD_SCORE_INFINITE, worst);
        worst = QD_MIN(worst, score);
    }
    return worst < QD_SCORE_INFINITE ? worst : -tree->game->evaluate(&tree->frames[1].position);
}

QdSearchResult
qd_search_as_beginner(QdTree *tree, const QdCandidates *moves)
{
    QdRandom *random = tree->thinking->random;
    const uint64_t mood = qd_mix((uint64_t)qd_random_between(random, 0, 1 << 30));
    QdSearchResult choice = {moves->items[0].move, 0};
    int best = -QD_SCORE_INFINITE;
    for (int i = 0; i < moves->count; i++) {
        const int score = judge(tree, mood, moves->items[i].move);
        if (tree->stopped)
            break;
        const int impression = score + qd_random_between(random, 0, tree->game->blur);
        if (impression > best) {
            best = impression;
            choice = (QdSearchResult){moves->items[i].move, score};
        }
    }
    return choice;
}
