/* Conflict-driven clause learning, as in a SAT solver (Marques-Silva and Sakallah, 1999).
 *
 * The search decides a variable and draws the consequences. When they break a clause, it follows
 * their reasons back until a single literal of the latest level is to blame, and learns a clause
 * that forbids that literal together with the older causes. It then goes back to the level where
 * the new clause first has an effect. Now and then it starts again, keeping what it has learnt.
 *
 * A problem that outlasts the first run gets two kinds of help. matching.c rules out what counting
 * can. And some runs are "guided": until their first conflict they decide as beliefs.c advises,
 * which finds a solution where there are many, while the plain runs prove that there is none. */
#include "puzzles/solvers/learner.h"

#include "base/error.h"
#include "base/memory.h"
#include "puzzles/solvers/activity.h"
#include "puzzles/solvers/beliefs.h"
#include "puzzles/solvers/matching.h"
#include "puzzles/solvers/trail.h"

enum {
    STEPS_BETWEEN_REPORTS = 200000,
    RESTART_UNIT = 100,      /* conflicts */
    FIRST_FORGETTING = 2000, /* likewise */
    FORGETTING_GROWTH = 100,
    DEEPEST_REASON = 30,
};

/* What the analysis of a conflict knows of a variable. */
typedef enum {
    UNSEEN,
    BLAMED,
    IMPLIED,
    NOT_IMPLIED
} Mark;

struct QdLearner {
    QdTrail *trail;
    QdActivities *activities;
    QdBeliefs *beliefs;
    bool *phase; /* the value that each variable last had, which a decision gives it again */
    uint8_t *marks;
    int *marked;
    int marked_count;
    int *lesson; /* the clause being learnt */
    int lesson_count;
    int64_t *level_met; /* for each level, the last conflict whose lesson had a literal of it */
    int64_t conflicts, restarts, forgettings;
    int64_t next_restart, next_forgetting, next_report;
    int next_matching;    /* how many literals must hold at level 0 for it to be worth another go */
    bool guided;          /* this run */
    bool advised;         /* the next decision */
    int64_t run_start;    /* in steps */
    int64_t guided_steps; /* of the runs before this */
};

QdLearner *
qd_learner_new(const QdGroups *groups, QdError *error)
{
    const size_t variables = (size_t)groups->variables;
    QdLearner *self = qd_allocate(1, sizeof *self, error);
    if (self == NULL)
        return NULL;
    *self = (QdLearner){
        .trail = qd_trail_new(groups, error),
        .activities = qd_activities_new(groups->variables, error),
        .beliefs = qd_beliefs_new(groups, error),
        .phase = qd_allocate(variables, sizeof(bool), error),
        .marks = qd_allocate(variables, sizeof(uint8_t), error),
        .marked = qd_allocate(variables, sizeof(int), error),
        .lesson = qd_allocate(variables, sizeof(int), error),
        .level_met = qd_allocate(variables + 1, sizeof(int64_t), error),
        .next_matching = INT_MAX,
        .next_restart = RESTART_UNIT,
        .next_forgetting = FIRST_FORGETTING,
    };
    if (self->trail == NULL || self->activities == NULL || self->beliefs == NULL ||
        self->phase == NULL || self->marks == NULL || self->marked == NULL ||
        self->lesson == NULL || self->level_met == NULL) {
        qd_learner_free(self);
        return NULL;
    }
    for (size_t variable = 0; variable < variables; variable++)
        self->phase[variable] = true;
    return self;
}

void
qd_learner_free(QdLearner *learner)
{
    if (learner == NULL)
        return;
    qd_trail_free(learner->trail);
    qd_activities_free(learner->activities);
    qd_beliefs_free(learner->beliefs);
    free(learner->phase);
    free(learner->marks);
    free(learner->marked);
    free(learner->lesson);
    free(learner->level_met);
    free(learner);
}

static void
go_back(QdLearner *self, int level)
{
    const QdTrail *trail = self->trail;
    if (level >= trail->level)
        return;
    for (int i = trail->level_start[level]; i < trail->count; i++) {
        self->phase[trail->literals[i] >> 1] = trail->literals[i] % 2 == 0;
        qd_activities_put_back(self->activities, trail->literals[i] >> 1);
    }
    qd_trail_go_back(self->trail, level);
}

static void
mark(QdLearner *self, int variable, Mark how)
{
    self->marks[variable] = (uint8_t)how;
    self->marked[self->marked_count++] = variable;
}

/* Puts the literals of earlier levels into the lesson, and returns how many are of this level. */
static int
blame(QdLearner *self, QdClause clause)
{
    const QdTrail *trail = self->trail;
    int latest = 0;
    for (int i = 0; i < clause.count; i++) {
        const int variable = clause.literals[i] >> 1;
        const int level = trail->level_of[variable];
        if (self->marks[variable] != UNSEEN || level == 0)
            continue;
        mark(self, variable, BLAMED);
        qd_activities_bump(self->activities, variable);
        self->level_met[level] = self->conflicts;
        if (level == trail->level)
            latest++;
        else
            self->lesson[self->lesson_count++] = clause.literals[i];
    }
    return latest;
}

static void
trace_conflict(QdLearner *self, QdClause broken)
{
    const int *literal = self->trail->literals + self->trail->count;
    self->lesson_count = 1;
    for (int latest = blame(self, broken);;) {
        do
            literal--;
        while (self->marks[*literal >> 1] == UNSEEN);
        if (--latest == 0)
            break;
        latest += blame(self, qd_trail_explain(self->trail, *literal >> 1));
    }
    self->lesson[0] = *literal ^ 1;
}

/* Whether a variable's value follows from the rest of the lesson. */
static bool
is_implied(QdLearner *self, int variable, int depth) // NOLINT(misc-no-recursion)
{
    QdTrail *trail = self->trail;
    if (trail->reason_of[variable] == QD_NO_REASON || depth == DEEPEST_REASON ||
        self->level_met[trail->level_of[variable]] != self->conflicts)
        return false;
    const QdClause reason = qd_trail_explain(trail, variable);
    for (int i = 0; i < reason.count; i++) {
        const int cause = reason.literals[i] >> 1;
        if (trail->level_of[cause] == 0)
            continue;
        if (self->marks[cause] == UNSEEN)
            mark(self, cause, is_implied(self, cause, depth + 1) ? IMPLIED : NOT_IMPLIED);
        if (self->marks[cause] == NOT_IMPLIED)
            return false;
    }
    return true;
}

static void
shorten_lesson(QdLearner *self)
{
    int kept = 1;
    for (int i = 1; i < self->lesson_count; i++)
        if (!is_implied(self, self->lesson[i] >> 1, 0))
            self->lesson[kept++] = self->lesson[i];
    self->lesson_count = kept;
    while (self->marked_count > 0)
        self->marks[self->marked[--self->marked_count]] = UNSEEN;
}

static void
learn_from(QdLearner *self, QdClause broken)
{
    self->conflicts++;
    self->advised = false;
    trace_conflict(self, broken);
    shorten_lesson(self);

    int *lesson = self->lesson;
    int glue = 1;
    int latest = 0;
    for (int i = 1; i < self->lesson_count; i++) {
        const int literal = lesson[i];
        const int level = self->trail->level_of[literal >> 1];
        glue += self->level_met[level] != 0;
        self->level_met[level] = 0;
        if (level > latest) {
            latest = level;
            lesson[i] = lesson[1];
            lesson[1] = literal;
        }
    }
    go_back(self, latest);
    qd_trail_learn(self->trail, (QdClause){lesson, self->lesson_count}, glue);
    qd_activities_fade(self->activities);
}

/* Luby's sequence, 1 1 2 1 1 2 4 1 1 2 …, from index 1: mostly short runs, and a few of any length.
 */
static int64_t
luby(int64_t index)
{
    for (;;) {
        int64_t power = 1;
        while (2 * power <= index)
            power *= 2;
        if (index == 2 * power - 1)
            return power;
        index -= power - 1;
    }
}

static void
restart(QdLearner *self)
{
    go_back(self, 0);
    if (self->run_start == 0)
        self->next_matching = 0;
    if (self->guided)
        self->guided_steps += self->trail->steps - self->run_start;
    self->run_start = self->trail->steps;
    /* Guided runs get two thirds of the work. */
    self->guided = self->advised = 3 * self->guided_steps <= 2 * self->trail->steps;
    if (self->guided)
        qd_beliefs_reset(self->beliefs);
    self->next_restart =
        self->conflicts + RESTART_UNIT * (self->guided ? 1 : luby(++self->restarts));
    if (self->conflicts >= self->next_forgetting) {
        qd_trail_forget(self->trail);
        self->next_forgetting =
            self->conflicts + FIRST_FORGETTING + FORGETTING_GROWTH * ++self->forgettings;
    }
}

/* Returns false if every variable has a value. */
static bool
decide(QdLearner *self)
{
    QdTrail *trail = self->trail;
    if (trail->count == trail->groups->variables)
        return false;
    int variable;
    do
        variable = self->advised ? qd_beliefs_choose(self->beliefs, trail->truth, &trail->steps)
                                 : qd_activities_take(self->activities);
    while (trail->truth[qd_literal(variable, true)] != 0);
    qd_trail_decide(trail, qd_literal(variable, self->advised || self->phase[variable]));
    return true;
}

QdLearnerResult
qd_learner_search(QdLearner *learner, bool *solution, const QdProgress *progress, QdError *error)
{
    QdTrail *trail = learner->trail;
    for (;;) {
        if (trail->steps >= learner->next_report) {
            learner->next_report = trail->steps + STEPS_BETWEEN_REPORTS;
            if (!qd_carry_on(progress, -1, error))
                return QD_LEARNER_FAILED;
        }
        const QdClause broken = qd_trail_propagate(trail);
        if (trail->out_of_memory) {
            qd_fail_memory(error);
            return QD_LEARNER_FAILED;
        }
        if (trail->impossible)
            return QD_LEARNER_IMPOSSIBLE;
        if (broken.count > 0) {
            learn_from(learner, broken);
        } else if (trail->level == 0 && trail->count >= learner->next_matching) {
            learner->next_matching = trail->count + 1;
            if (!qd_prune_by_matching(trail, error))
                return QD_LEARNER_FAILED;
        } else if (learner->conflicts >= QD_MIN(learner->next_restart, learner->next_forgetting)) {
            restart(learner);
        } else if (!decide(learner)) {
            for (int i = 0; solution != NULL && i < trail->count; i++)
                solution[trail->literals[i] >> 1] = trail->literals[i] % 2 == 0;
            return QD_LEARNER_SOLVED;
        }
    }
}

/* The decisions alone lead to the solution, so a clause against them rules out no other. */
void
qd_learner_forbid(QdLearner *learner)
{
    QdTrail *trail = learner->trail;
    const int decisions = trail->level;
    if (decisions == 0) {
        qd_trail_require(trail, learner->lesson, 0);
        return;
    }
    for (int i = 0; i < decisions; i++)
        learner->lesson[i] = trail->literals[trail->level_start[decisions - 1 - i]] ^ 1;
    go_back(learner, decisions - 1);
    learner->advised = false;
    qd_trail_learn(trail, (QdClause){learner->lesson, decisions}, 0);
}
