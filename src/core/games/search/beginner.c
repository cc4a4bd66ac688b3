/* The low levels, which choose as a beginner does. They look at each move and at the replies that
 * they happen to notice, and judge the result roughly. So their moves have a purpose, and their
 * mistakes are a piece left hanging, a threat not seen or a stalemate. */
#include "base/random.h"
#include "games/search/tree.h"

typedef struct {
    QdTree *tree;
    const QdSearchLevel *level;
    uint64_t mood; /* decides what is overlooked on this turn */
} Beginner;

/* What is overlooked is overlooked after every move, as a blind spot is. */
static bool
overlooks(const Beginner *beginner, uint16_t route, int chance)
{
    return (int)(qd_mix(beginner->mood + route) % 100) < chance;
}

static bool
overlooks_reply(const Beginner *beginner, QdSearchMove move, QdSearchMove reply)
{
    const bool takes_it = qd_search_to(reply) == qd_search_to(move);
    return overlooks(beginner, qd_route_of(reply),
                     takes_it ? beginner->level->rashness : beginner->level->oversight);
}

static int
estimate_move(const QdTree *tree)
{
    return -qd_tree_evaluate(tree, 1);
}

/* The move leaves no reply. Routes that go nowhere name the two blind spots. */
static int
judge_ending(const Beginner *beginner)
{
    const QdSearchLevel *level = beginner->level;
    const int score = -qd_tree_score_without_moves(beginner->tree, 1);
    if (score == 0 && overlooks(beginner, qd_route_of(qd_search_move(0, 0, 0)), level->confusion))
        return estimate_move(beginner->tree) + level->blur;
    return score > 0 &&
                   overlooks(beginner, qd_route_of(qd_search_move(1, 1, 0)), level->missed_mates)
               ? estimate_move(beginner->tree)
               : score;
}

static int
judge(const Beginner *beginner, QdSearchMove move)
{
    QdTree *tree = beginner->tree;
    qd_tree_make(tree, 0, move);
    if (qd_tree_is_drawn(tree, 1))
        return 0;
    QdCandidates replies;
    qd_tree_list(tree, 1, false, &replies);
    if (replies.count == 0)
        return judge_ending(beginner);

    int worst = QD_SCORE_INFINITE;
    for (int i = 0; i < replies.count && !tree->stopped; i++) {
        if (overlooks_reply(beginner, move, replies.items[i].move))
            continue;
        qd_tree_make(tree, 1, replies.items[i].move);
        const int score = qd_tree_search(tree, 2, 0, -QD_SCORE_INFINITE, worst);
        worst = QD_MIN(worst, score);
    }
    return worst < QD_SCORE_INFINITE ? worst : estimate_move(tree);
}

QdSearchResult
qd_search_as_beginner(QdTree *tree, const QdSearchLevel *level, const QdCandidates *moves)
{
    QdRandom *random = tree->thinking->random;
    const Beginner beginner = {tree, level,
                               qd_mix((uint64_t)qd_random_between(random, 0, 1 << 30))};
    QdSearchResult choice = {moves->items[0].move, 0};
    int best = -QD_SCORE_INFINITE;
    for (int i = 0; i < moves->count; i++) {
        const int score = judge(&beginner, moves->items[i].move);
        if (tree->stopped)
            break;
        const int impression =
            qd_is_decided(score) ? score : score + qd_random_between(random, 0, level->blur);
        if (impression > best) {
            best = impression;
            choice = (QdSearchResult){moves->items[i].move, score};
        }
    }
    return choice;
}
