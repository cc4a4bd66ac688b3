/* A transposition table: what a search has found out about the skirmishes that it has met. It
 * meets most of them again, by another order of moves or in its next round. */
#pragma once

#include "games/move.h"

/* Only the scores between these are of interest. */
typedef struct {
    int alpha;
    int beta;
} QdScoreWindow;

typedef struct {
    uint32_t check;
    int32_t score;
    QdStep best;
    int8_t depth;      /* 0 if nothing is known */
    bool is_floor : 1; /* the true score is no lower; both hold for one that is exact */
    bool is_ceiling : 1;
} QdJotting;

/* What a search within `window` has shown. */
static inline QdJotting
qd_jotting(int score, QdStep best, int depth, QdScoreWindow window)
{
    return (QdJotting){.score = score,
                       .best = best,
                       .depth = (int8_t)depth,
                       .is_floor = score > window.alpha,
                       .is_ceiling = score < window.beta};
}

/* Whether its score can stand in for a new search. */
static inline bool
qd_jotting_settles(QdJotting jotting, int depth, QdScoreWindow window)
{
    return jotting.depth >= depth && (jotting.is_floor || jotting.score <= window.alpha) &&
           (jotting.is_ceiling || jotting.score >= window.beta);
}

enum {
    QD_N_JOTTINGS = 1 << 16
};

/* Starts zeroed. */
typedef struct {
    QdJotting slots[QD_N_JOTTINGS];
} QdJottings;

static inline QdJotting
qd_jottings_recall(const QdJottings *jottings, uint64_t key)
{
    const QdJotting jotting = jottings->slots[key % QD_N_JOTTINGS];
    return jotting.check == key >> 32 ? jotting : (QdJotting){0};
}

static inline void
qd_jottings_note(QdJottings *jottings, uint64_t key, QdJotting jotting)
{
    jotting.check = (uint32_t)(key >> 32);
    jottings->slots[key % QD_N_JOTTINGS] = jotting;
}
