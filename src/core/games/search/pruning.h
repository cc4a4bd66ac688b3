/* Which moves the search leaves out, and which it follows less far. These only judge; tree.c does
 * the searching. They stand in a header so that they are compiled into its loop. */
#pragma once

#include "games/search/tree.h"

enum {
    QD_FUTILE_DEPTH = 6, /* the evaluation is trusted to prune moves no further from the leaves */
    QD_WON_DEPTH = 9,
    QD_HOPELESS_DEPTH = 3,
    QD_WINNING_LEAD = 400,
    QD_AMPLE_NODES = 4096,
    QD_CAPTURE_MERIT = 12000, /* a sound capture is reduced as a quiet move of this merit is */
    QD_FAILED_MERIT = -2500   /* for each ply of depth */
};

/* One position while it is searched. */
typedef struct {
    int ply;
    int depth;
    int alpha;
    int beta;
    bool principal;   /* its exact score is wanted, not only which side of a bound it lies */
    bool improving;   /* the side to move stands better than a move ago */
    bool starts_loud; /* the table's move is a sound capture */
    bool best_takes;
    int estimate; /* the evaluation, or the table's score where that knows better */
    int best;
    int extension; /* of the first move, in plies; it may be below 0 */
    QdFact fact;
} QdVisit;

/* The plies to add in hindsight, where the move that led here was searched less deeply: one if it
 * was cut by three or more and yet has gained ground, and one fewer if it has lost much. */
static inline int
qd_second_thoughts(const QdTree *tree, const QdVisit *visit)
{
    const QdFrame *frame = &tree->frames[visit->ply];
    if (!qd_is_selective(tree->game) || frame->reduction == 0 || visit->depth == 0 ||
        frame->position.head.forced)
        return 0;
    const int loss = frame[-1].evaluation + frame->evaluation;
    if (loss < 0)
        return frame->reduction >= 3;
    return loss > tree->game->margin && visit->depth >= 2 ? -1 : 0;
}

/* So far ahead, and so near the leaves, that no reply will make it up. */
static inline bool
qd_looks_won(const QdTree *tree, const QdVisit *visit)
{
    const int margin = tree->game->margin;
    return qd_is_selective(tree->game) && visit->depth <= QD_WON_DEPTH &&
           visit->estimate - margin * (5 * (visit->depth - visit->improving) + 3) / 8 > visit->beta;
}

/* Pruning hides sacrifices and zugzwang. A search that is winning anyway, and not tiny, can afford
 * to look at every mate in two. */
static inline bool
qd_seeks_mate(const QdTree *tree, const QdVisit *visit)
{
    return visit->ply <= 2 && tree->lead > QD_WINNING_LEAD && tree->nodes > QD_AMPLE_NODES;
}

static inline bool
qd_may_be_selective(const QdTree *tree, const QdVisit *visit)
{
    return qd_is_selective(tree->game) && !qd_is_decided(visit->alpha) &&
           !qd_tree_head(tree, visit->ply)->forced &&
           !(tree->tries_all_replies && visit->ply == 1) && !qd_seeks_mate(tree, visit);
}

/* Razoring: so far behind, and so near the leaves, that only captures could help. A side that has
 * just given check may have sacrificed for a mate. */
static inline bool
qd_looks_hopeless(const QdTree *tree, const QdVisit *visit)
{
    return !visit->principal && visit->depth <= QD_HOPELESS_DEPTH &&
           qd_may_be_selective(tree, visit) &&
           visit->estimate + tree->game->margin * visit->depth * 4 / 3 < visit->alpha &&
           !qd_tree_head(tree, visit->ply - 1)->forced;
}

/* Near the leaves, once a move has been found that does not lose outright. */
static inline bool
qd_may_prune(const QdTree *tree, const QdVisit *visit)
{
    return visit->depth <= QD_FUTILE_DEPTH && !qd_is_decided(visit->best) &&
           qd_may_be_selective(tree, visit);
}

/* So many moves have failed that the rest, which look worse, are not worth trying. */
static inline bool
qd_has_tried_enough(const QdVisit *visit, QdCandidate next, int index)
{
    const int enough = (3 + visit->depth * visit->depth) * (visit->improving ? 3 : 2) / 2;
    return next.promise <= 0 && index >= enough;
}

/* While captures are played out, one way out of check is enough, unless the next is a sound
 * capture. */
static inline bool
qd_has_escaped(const QdTree *tree, const QdVisit *visit, QdCandidate next)
{
    return qd_is_selective(tree->game) && visit->depth == 0 && next.promise <= 0 &&
           !qd_is_decided(visit->best);
}

/* The move gives away too much, has failed too often, or cannot make up the deficit. */
static inline bool
qd_is_futile(const QdTree *tree, const QdVisit *visit, QdCandidate candidate)
{
    const int margin = tree->game->margin;
    const int evaluation = tree->frames[visit->ply].evaluation;
    if (visit->depth == 0)
        return evaluation + candidate.promise * 5 / 4 + 2 * margin <= visit->alpha;
    if (candidate.promise != 0)
        return candidate.promise < -margin * visit->depth;
    return candidate.rank < QD_FAILED_MERIT * visit->depth ||
           evaluation + margin * (visit->depth + 1) * 3 / 4 <= visit->alpha;
}

/* Static exchange evaluation, put off until the move is tried. */
static inline bool
qd_loses_too_much(const QdTree *tree, const QdVisit *visit, QdCandidate candidate)
{
    return visit->depth > 0 && candidate.promise <= 0 && (candidate.traits & QD_INTO_ATTACK) &&
           tree->game->loses_more(qd_tree_head(tree, visit->ply), candidate.move,
                                  tree->game->margin * visit->depth);
}

/* Sixteen times the binary logarithm, near enough, and the same on every machine. */
static inline int
qd_logarithm(int number)
{
    const int whole = 31 - __builtin_clz((unsigned)number);
    return 16 * whole + (16 * number >> whole) - 16;
}

/* By how many plies the first search of a move is cut short, once it has been made. */
static inline int
qd_reduction(const QdTree *tree, const QdVisit *visit, QdCandidate candidate, int index)
{
    const QdFrame *frame = &tree->frames[visit->ply];
    const bool is_selective = qd_is_selective(tree->game);
    const int n_spared = is_selective && !visit->principal ? 1 : 2;
    if (!tree->game->reduces || visit->depth < 3 || index < n_spared ||
        (candidate.promise > 0 && !is_selective) || frame->position.head.forced)
        return 0;
    const int lateness = 900 + qd_logarithm(visit->depth) * qd_logarithm(index);
    const int merit =
        candidate.promise > 0 ? QD_CAPTURE_MERIT : qd_order_merit(tree, visit->ply, candidate);
    int plies = !visit->improving - visit->principal - frame[1].position.head.forced;
    if (is_selective) {
        /* Rounded only once, so that small reasons can add up. */
        plies += frame->expects_cut + visit->starts_loud + (frame[1].n_cutoffs > 3);
        plies = (1000 * plies + lateness - merit / 4) / 1000;
    } else {
        plies += lateness / 1200 - merit / 6000;
    }
    return QD_MAX(0, QD_MIN(plies, visit->depth - 2));
}

/* A check that only gives a piece away is not worth following further than any other move. */
static inline bool
qd_is_worth_extending(const QdTree *tree, int ply)
{
    const QdFrame *frame = &tree->frames[ply];
    return frame->position.head.forced &&
           (!qd_is_selective(tree->game) ||
            !tree->game->loses_more(&frame[-1].position, frame->arrival, 0));
}
