/* The complete search for an exact cover, which learns from each dead end. */
#pragma once

#include "puzzles/solvers/groups.h"

typedef struct QdLearner QdLearner;

typedef enum {
    QD_LEARNER_SOLVED,
    QD_LEARNER_IMPOSSIBLE,
    QD_LEARNER_FAILED, /* with an error */
} QdLearnerResult;

/* `groups` must outlive it. */
QdLearner *qd_learner_new(const QdGroups *groups, QdError *error);
void qd_learner_free(QdLearner *learner);

/* `solution` may be NULL. */
QdLearnerResult qd_learner_search(QdLearner *learner, bool *solution, const QdProgress *progress,
                                  QdError *error);

/* Rules out the solution just found, so that the next search looks for another near it. */
void qd_learner_forbid(QdLearner *learner);
