/* The search that several games share: alpha-beta, deepened one ply at a time.
 *
 * It has its own compact moves and positions, because it makes millions of them. Scores are for
 * the side to move, in hundredths of a pawn or a man. */
#pragma once

#include "games/thinking.h"

enum {
    QD_SEARCH_POSITION_SIZE = 128,
    QD_SEARCH_MAX_MOVES = 256,
    QD_SEARCH_MAX_HISTORY = 160,
    QD_SEARCH_MAX_KINDS = 6,
    QD_N_ASPECTS = 3,
    QD_SCORE_DECIDED = 20000, /* an evaluation stays short of this, either way */
    QD_SCORE_WIN = 30000      /* less one for each ply that it takes */
};

/* Two squares from 0 to 63, and above them whatever else the game needs. Never 0. */
typedef uint64_t QdSearchMove;

static inline QdSearchMove
qd_search_move(int from, int to, uint32_t extra)
{
    return (uint64_t)from | (uint64_t)to << 6 | (uint64_t)extra << 12;
}

static inline int
qd_search_from(QdSearchMove move)
{
    return (int)(move & 63);
}

static inline int
qd_search_to(QdSearchMove move)
{
    return (int)(move >> 6 & 63);
}

static inline uint32_t
qd_search_extra(QdSearchMove move)
{
    return (uint32_t)(move >> 12);
}

typedef enum {
    QD_FROM_ATTACK = 1, /* the other side attacks the square that it leaves */
    QD_INTO_ATTACK = 2, /* or the one that it lands on */
    QD_ESCAPES = 4,     /* from the attack of a lesser piece */
    QD_TAKES = 8,       /* or is promoted */
    QD_MAY_CHECK = 16
} QdMoveTrait;

typedef struct {
    QdSearchMove move;

    /* Up to 30,000 for a capture or a promotion, the most tempting highest. Below 0, by what it may
     * cost, for any move that looks like losing material. Otherwise 0. */
    int16_t promise;
    uint8_t mover;  /* the kind of piece, below QD_SEARCH_MAX_KINDS; may be left 0 */
    uint8_t traits; /* of QdMoveTrait; only a selective search needs them */
    int rank;       /* the search's own */
} QdCandidate;

typedef struct {
    int count;
    QdCandidate items[QD_SEARCH_MAX_MOVES];
} QdCandidates;

static inline void
qd_candidates_add(QdCandidates *list, QdSearchMove move, int promise)
{
    if (list->count < QD_SEARCH_MAX_MOVES)
        list->items[list->count++] = (QdCandidate){.move = move, .promise = (int16_t)promise};
}

/* The first member of a game's position. */
typedef struct {
    uint64_t key;        /* well mixed, and the same for positions that count as a repetition */
    uint16_t idle_plies; /* since a move that can never be taken back */
    uint8_t side;        /* to move */
    bool forced;         /* it is in check or must capture, so its evaluation means little */
} QdSearchHead;

typedef struct {
    size_t position_size; /* at most QD_SEARCH_POSITION_SIZE */

    /* Adds the legal moves. With `loud_only`, which is never set for a forced position, only
     * those of positive promise are wanted. */
    void (*list_moves)(const void *position, bool loud_only, QdCandidates *list);
    void (*make)(const void *position, QdSearchMove move, void *after);

    /* `notes` are its own to keep: `notes_size` bytes, which start as 0 and last with the tree. */
    int (*evaluate)(const void *position, void *notes);
    size_t notes_size;

    /* Optional, for null-move pruning: hands over the turn, unless having to move may be a
     * burden here. `after` has no idle plies. */
    bool (*pass)(const void *position, void *after);

    /* Only for a selective search: whether a move has lost more than `limit` once the captures on
     * its square are over. */
    bool (*loses_more)(const void *position, QdSearchMove move, int limit);

    /* Likewise: keys to parts of a position that the evaluation may misjudge. */
    void (*find_aspects)(const void *position, uint64_t keys[QD_N_ASPECTS]);

    int idle_limit;       /* so many idle plies draw */
    bool stalemate_draws; /* having no move loses only in a forced position */
    bool reduces;         /* late quiet moves are searched less deeply at first */

    /* What a ply of quiet play might gain. Above 0 it makes the search selective: it prunes by the
     * evaluation, and takes a promise for material. */
    int margin;
} QdSearchGame;

/* How well a level plays. */
typedef struct {
    int nodes; /* its budget; without one it chooses as a beginner does */
    int blur;  /* it misjudges each move by up to this much */

    /* Of a hundred replies, a beginner overlooks so many, */
    int oversight;
    int rashness; /* and so many of those that take the piece just moved. */

    /* On so many turns in a hundred it would take a stalemate for a triumph, */
    int confusion;
    int missed_mates; /* and on so many it would not see that a move wins. */
} QdSearchLevel;

/* Whether a search starts from what the last one left in the player's memory. */
typedef enum {
    QD_RECALL_NEVER,
    QD_RECALL_IN_HASTE, /* where it is time and not the budget that ends it */
    QD_RECALL_ALWAYS,
} QdRecall;

typedef struct {
    const QdSearchGame *game;
    const void *position;    /* in which there is a legal move */
    const uint64_t *history; /* the keys of the positions before it, the latest last */
    int n_history;
    int variety; /* each move gets a random bonus of up to this much, as suits an opening */
    QdSearchLevel level;
    QdRecall recall;
} QdSearchTask;

typedef struct {
    QdSearchMove move;
    int score;
} QdSearchResult;

/* Fails only when cancelled or out of memory. */
bool qd_search(const QdSearchTask *task, const QdThinking *thinking, QdSearchResult *result,
               QdError *error);

QdEvaluation qd_score_evaluation(int score);

/* The winner's moves until the end: negative for a loss, and 0 where no end is in sight. */
int qd_score_moves_to_win(int score);
