/* The inside of a search, which its few files share. */
#pragma once

#include "games/analysis.h"
#include "games/search/search.h"

#include <stdlib.h>

enum {
    QD_MAX_PLY = 100,
    QD_SCORE_INFINITE = QD_SCORE_WIN + 1,
    QD_N_ROUTES = 64 * 64,
    QD_N_LANDINGS = 64 * QD_SEARCH_MAX_KINDS,
    QD_N_PRIZES = 16,
    QD_N_ASPECT_SLOTS = 4096,
    QD_MAX_MERIT = 1 << 14
};

/* A move's two squares as one number. */
static inline uint16_t
qd_route_of(QdSearchMove move)
{
    return (uint16_t)(move % QD_N_ROUTES);
}

/* A move's kind of piece and where it goes, as one number. */
static inline uint16_t
qd_landing_of(QdCandidate candidate)
{
    return (uint16_t)(64 * candidate.mover + qd_search_to(candidate.move));
}

static inline bool
qd_is_decided(int score)
{
    return abs(score) >= QD_SCORE_DECIDED;
}

static inline bool
qd_is_selective(const QdSearchGame *game)
{
    return game->margin > 0;
}

typedef enum {
    QD_BOUND_LOWER = 1,
    QD_BOUND_UPPER = 2,
    QD_BOUND_EXACT = QD_BOUND_LOWER | QD_BOUND_UPPER,
} QdBound;

/* What is known of one position. `bound` is 0 where nothing is. */
typedef struct {
    uint32_t check;
    uint16_t route; /* of the best move, or 0 */
    int16_t score;
    int16_t evaluation;
    uint8_t depth;
    uint8_t bound : 2;
    uint8_t search : 6; /* which one learnt it */
} QdFact;

/* The transposition table. */
typedef struct {
    QdFact *facts;
    size_t mask;
    uint8_t search; /* counts those that have used it */
} QdFacts;

/* One position on the line that is being searched. */
typedef struct {
    union {
        QdSearchHead head;
        unsigned char bytes[QD_SEARCH_POSITION_SIZE];
    } position;
    QdSearchMove arrival; /* the move that led here; 0 for a pass */
    uint16_t landing;     /* this and the next are of that move */
    uint8_t traits;
    int reduction;           /* of its search, in plies */
    int n_double_extensions; /* on the line so far */
    int n_cutoffs;           /* found at this ply, under the same position two plies up */
    int evaluation;
    bool expects_cut;    /* one of its moves will probably refute the move that led here */
    bool must_move;      /* while a pass from here is being borne out */
    uint16_t killers[2]; /* quiet routes that refuted this position's siblings */

    /* The best play from here, once the position has been given an exact score. */
    int line_length;
    QdSearchMove line[QD_MAX_LINE];
} QdFrame;

/* What only a selective search learns about one side. */
typedef struct {
    /* The merit of a landing after the other side's last one, and after the side's own. */
    int16_t sequels[2][QD_N_LANDINGS][QD_N_LANDINGS];
    int16_t captures[QD_N_LANDINGS][QD_N_PRIZES]; /* by the size of the promise */

    /* Of the evaluation: by each of the game's aspects, and then by the last two moves. */
    int16_t errors[QD_N_ASPECTS + 1][QD_N_ASPECT_SLOTS];
} QdFineMerits;

typedef struct {
    const QdSearchGame *game;
    const QdThinking *thinking;
    int nodes;
    int budget;
    bool stopped; /* from then on scores mean nothing */
    bool cancelled;
    bool is_kept;           /* in the player's memory */
    bool tries_all_replies; /* to a move at the root, however little depth is left */
    int lead;               /* the root's score at the last depth */

    QdFacts table;
    QdFrame frames[QD_MAX_PLY + 1];
    uint64_t keys[QD_SEARCH_MAX_HISTORY + QD_MAX_PLY + 1]; /* the game's, and then the line's */
    int n_history;

    /* How often a quiet route has refuted a move, by side and by which of its ends are attacked. */
    int16_t merit[2][(QD_FROM_ATTACK | QD_INTO_ATTACK) + 1][QD_N_ROUTES];
    uint16_t answers[2][QD_N_ROUTES]; /* by side: the route that last refuted each route */
    QdFineMerits *fine;               /* one for each side, or NULL */
    void *notes;                      /* the evaluation's */
} QdTree;

static inline const QdSearchHead *
qd_tree_head(const QdTree *tree, int ply)
{
    return &tree->frames[ply].position.head;
}

static inline int
qd_tree_evaluate(const QdTree *tree, int ply)
{
    return tree->game->evaluate(&tree->frames[ply].position, tree->notes);
}

/* The nearer a merit is to its limit the less it moves that way, so it never passes it. */
static inline void
qd_merit_adjust(int16_t *merit, int change)
{
    *merit = (int16_t)(*merit + change - *merit * abs(change) / QD_MAX_MERIT);
}

/* transpositions.c. A win is stored by its distance from the position, and given by that from the
 * root. */
size_t qd_facts_count_for(int64_t nodes);
QdFact qd_facts_recall(const QdFacts *table, uint64_t key, int ply);
void qd_facts_note(QdFacts *table, uint64_t key, int ply, QdFact fact);

/* order.c */
void qd_order_rank(const QdTree *tree, int ply, uint16_t best_route, QdCandidates *list);
int qd_order_merit(const QdTree *tree, int ply, QdCandidate candidate); /* if it promises nothing */
QdCandidate qd_order_pick(QdCandidates *list, int index); /* brings the best of the rest there */
void qd_order_learn(QdTree *tree, int ply, int depth, const QdCandidate *tried, int refutation);

/* Rewards the quiet move that led here, since no reply refuted it. */
void qd_order_credit_arrival(QdTree *tree, int ply, int depth);

/* correction.c, for a selective search. `error` is a search's score less the evaluation. */
int qd_correction_at(const QdTree *tree, int ply);
void qd_correction_learn(QdTree *tree, int ply, int depth, int error);

/* planting.c */
QdTree *qd_tree_new(const QdSearchTask *task, const QdThinking *thinking, int budget,
                    QdError *error);
bool qd_tree_finish(QdTree *tree, QdError *error); /* frees it, and fails if it was cancelled */

/* tree.c */
void qd_tree_list(const QdTree *tree, int ply, bool loud_only, QdCandidates *list);
void qd_tree_make(QdTree *tree, int ply, QdSearchMove move);    /* into the frame of `ply` + 1 */
void qd_tree_try(QdTree *tree, int ply, QdCandidate candidate); /* likewise, noting its landing */
bool qd_tree_is_drawn(const QdTree *tree, int ply);
int qd_tree_score_without_moves(const QdTree *tree, int ply);
int qd_tree_search(QdTree *tree, int ply, int depth, int alpha, int beta);

/* beginner.c */
QdSearchResult qd_search_as_beginner(QdTree *tree, const QdSearchLevel *level,
                                     const QdCandidates *moves);
