/* At each depth the leading moves and the move in question get exact scores, and any other only has
 * to be shown no better than the last leader. A depth counts once it is finished, so the scores
 * that are compared were always searched alike. */
#include "games/search/lines.h"

#include "base/memory.h"
#include "games/search/tree.h"

#include <math.h>

enum {
    MAX_DEPTH = 64,
    SURE_DEPTH = 2, /* is finished whatever the deadline, since less says nothing */
    WINDOW = 30,
    THOROUGH = 5, /* times the nodes of a quick analysis */
    ENDLESS_NODES = 2000000000
};

typedef struct {
    int score; /* -QD_SCORE_INFINITE where it is only known not to lead */
    int length;
    QdSearchMove moves[QD_MAX_LINE];
    uint8_t mover; /* of the first */
} Branch;

typedef struct {
    const QdLineSearch *search;
    const QdInquiry *inquiry;
    QdTree *tree;
    QdSearchMove played; /* or 0 */
    int n_leaders;
    int count;
    Branch branches[QD_SEARCH_MAX_MOVES]; /* the best first */
    QdMoveList plays;
} Root;

QdEvaluation
qd_evaluation_of_lead(const QdAnalyst *analyst, double score)
{
    return (QdEvaluation){.chance = 1 / (1 + exp(-score / analyst->spread)), .score = score};
}

/* Equals keep their order. */
static void
move_up(Branch *branches, int index)
{
    const Branch branch = branches[index];
    for (; index > 0 && branches[index - 1].score < branch.score; index--)
        branches[index] = branches[index - 1];
    branches[index] = branch;
}

static void
list_branches(Root *root)
{
    QdTree *tree = root->tree;
    QdCandidates moves;
    qd_tree_list(tree, 0, false, &moves);
    for (; root->count < moves.count; root->count++) {
        const QdSearchMove move = moves.items[root->count].move;
        qd_tree_make(tree, 0, move);
        root->branches[root->count] =
            (Branch){-qd_tree_evaluate(tree, 1), 1, {move}, moves.items[root->count].mover};
        move_up(root->branches, root->count);
    }
    root->n_leaders = QD_MIN(root->inquiry->n_lines, root->count);
}

/* A narrow window round the guess is quicker, and is widened on the side where it fails. */
static void
score_exactly(QdTree *tree, Branch *branch, int depth, int guess)
{
    int width = qd_is_decided(guess) ? 2 * QD_SCORE_INFINITE : WINDOW;
    int alpha = QD_MAX(guess - width, -QD_SCORE_INFINITE);
    int beta = QD_MIN(guess + width, QD_SCORE_INFINITE);
    tree->frames[1].expects_cut = false;
    for (; !tree->stopped; width = QD_MIN(3 * width, 2 * QD_SCORE_INFINITE)) {
        branch->score = -qd_tree_search(tree, 1, depth - 1, -beta, -alpha);
        if (branch->score <= alpha)
            alpha = QD_MAX(branch->score - width, -QD_SCORE_INFINITE);
        else if (branch->score >= beta)
            beta = QD_MIN(branch->score + width, QD_SCORE_INFINITE);
        else
            break;
    }
    const QdFrame *reply = &tree->frames[1];
    branch->length = QD_MIN(reply->line_length + 1, QD_MAX_LINE);
    memcpy(branch->moves + 1, reply->line, (size_t)(branch->length - 1) * sizeof *reply->line);
}

static void
search_to_depth(Root *root, int depth)
{
    QdTree *tree = root->tree;
    tree->frames[2].n_cutoffs = 0;
    tree->lead = root->branches[0].score;
    for (int i = 0; i < root->count && !tree->stopped; i++) {
        Branch *branch = &root->branches[i];
        const int bar = root->branches[root->n_leaders - 1].score;
        qd_tree_try(tree, 0, (QdCandidate){branch->moves[0], .mover = branch->mover});
        tree->frames[1].expects_cut = true;
        if (i < root->n_leaders || branch->moves[0] == root->played)
            score_exactly(tree, branch, depth, branch->score);
        else if (-qd_tree_search(tree, 1, depth - 1, -bar - 1, -bar) > bar)
            score_exactly(tree, branch, depth, bar);
        else
            branch->score = -QD_SCORE_INFINITE;
        move_up(root->branches, i);
    }
}

static const QdMove *
find_play(Root *root, const void *state, QdSearchMove move)
{
    root->plays.count = 0;
    root->search->game->list_plays(state, &root->plays);
    for (int i = 0; i < root->plays.count; i++) {
        if (root->search->move_of(&root->plays.moves[i]) == move)
            return &root->plays.moves[i];
    }
    return NULL;
}

static QdPlayLine
line_of(Root *root, const Branch *branch)
{
    const QdGame *game = root->search->game;
    QdPlayLine line = {game->turn(root->search->state).side,
                       .evaluation = qd_evaluation_of_lead(game->analyst, branch->score / 100.0)};
    if (qd_is_decided(branch->score))
        line.evaluation = (QdEvaluation){branch->score > 0, true,
                                         .moves_to_win = abs(qd_score_moves_to_win(branch->score))};
    QdState state;
    qd_state_copy(game, &state, root->search->state);
    while (line.length < branch->length) {
        const QdMove *play = find_play(root, &state, branch->moves[line.length]);
        if (play == NULL)
            break;
        line.moves[line.length++] = *play;
        game->apply(&state, play);
        if (game->outcome(&state).result != QD_RESULT_NONE)
            break;
    }
    return line;
}

static void
conclude(Root *root, int depth, QdPositionAnalysis *analysis)
{
    analysis->depth = depth;
    analysis->count = root->n_leaders;
    for (int i = 0; i < root->count; i++) {
        if (i < root->n_leaders)
            analysis->lines[i] = line_of(root, &root->branches[i]);
        if (root->branches[i].moves[0] == root->played)
            analysis->played = line_of(root, &root->branches[i]);
    }
}

/* Pruning can hide a quicker win, though hardly from twice the depth. */
static bool
is_all_decided(const Root *root, int depth)
{
    for (int i = 0; i < root->count; i++) {
        const Branch *branch = &root->branches[i];
        if ((i < root->n_leaders || branch->moves[0] == root->played) &&
            depth < 2 * (QD_SCORE_WIN - abs(branch->score)))
            return false;
    }
    return true;
}

/* A depth that starts after a third of the budget would seldom be finished. */
static void
deepen(Root *root, QdPositionAnalysis *analysis)
{
    QdTree *tree = root->tree;
    const QdThinking unhurried = {.progress = root->inquiry->thinking.progress};
    tree->thinking = &unhurried;
    tree->tries_all_replies = true;
    list_branches(root);
    conclude(root, 1, analysis);
    for (int depth = 1; depth <= MAX_DEPTH && tree->nodes < tree->budget / 3; depth++) {
        search_to_depth(root, depth);
        if (tree->stopped)
            break;
        conclude(root, depth, analysis);
        if (depth >= SURE_DEPTH) {
            tree->thinking = &root->inquiry->thinking;
            qd_inquiry_tell(root->inquiry, analysis);
        }
        if (is_all_decided(root, depth))
            break;
    }
    tree->thinking = &root->inquiry->thinking;
}

/* The most that may be spent; about half of it usually is. */
static int
budget_of(const QdLineSearch *search, QdThoroughness thoroughness)
{
    switch (thoroughness) {
    case QD_ANALYSE_QUICKLY:
        return 2 * search->nodes;
    case QD_ANALYSE_THOROUGHLY:
        return 2 * THOROUGH * search->nodes;
    case QD_ANALYSE_TO_DEADLINE:
        return ENDLESS_NODES;
    default:
        return search->nodes / 16; /* only to give a solver its first guess */
    }
}

bool
qd_search_lines(const QdLineSearch *search, const QdInquiry *inquiry, QdPositionAnalysis *analysis,
                QdError *error)
{
    Root *root = qd_allocate(1, sizeof *root, error);
    if (root == NULL)
        return false;
    root->search = search;
    root->inquiry = inquiry;
    root->played = inquiry->played != NULL ? search->move_of(inquiry->played) : 0;
    root->tree = qd_tree_new(&search->task, &inquiry->thinking,
                             budget_of(search, inquiry->thoroughness), error);
    if (root->tree != NULL)
        deepen(root, analysis);
    const bool ok = root->tree != NULL && qd_tree_finish(root->tree, error);
    free(root);
    return ok;
}
