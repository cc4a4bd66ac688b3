/* Building an exact-cover problem, and counting its solutions up to two. */
#include "puzzles/solvers/cover.h"

#include "base/error.h"
#include "base/memory.h"
#include "puzzles/solvers/learner.h"

struct QdCover {
    int variables;
    int groups;
    bool *exact;
    int *first_member;
    int *members;
    size_t exact_capacity, first_capacity, member_capacity;
};

QdCover *
qd_cover_new(int variables, QdError *error)
{
    QdCover *cover = qd_allocate(1, sizeof *cover, error);
    if (cover == NULL)
        return NULL;
    cover->variables = variables;
    cover->first_capacity = 1;
    cover->first_member = qd_allocate(1, sizeof(int), error);
    if (cover->first_member == NULL) {
        free(cover);
        return NULL;
    }
    return cover;
}

void
qd_cover_free(QdCover *cover)
{
    if (cover == NULL)
        return;
    free(cover->exact);
    free(cover->first_member);
    free(cover->members);
    free(cover);
}

bool
qd_cover_add_group(QdCover *cover, QdGroupRule rule, const int *members, int count, QdError *error)
{
    const size_t groups = (size_t)cover->groups + 1;
    const int start = cover->first_member[cover->groups];
    bool *exact = qd_grow(cover->exact, &cover->exact_capacity, groups, sizeof *exact, error);
    if (exact == NULL)
        return false;
    cover->exact = exact;
    int *first =
        qd_grow(cover->first_member, &cover->first_capacity, groups + 1, sizeof *first, error);
    if (first == NULL)
        return false;
    cover->first_member = first;
    int *all = qd_grow(cover->members, &cover->member_capacity, (size_t)start + (size_t)count + 1,
                       sizeof *all, error);
    if (all == NULL)
        return false;
    cover->members = all;

    for (int i = 0; i < count; i++)
        all[start + i] = members[i];
    exact[cover->groups++] = rule == QD_EXACTLY_ONE;
    first[cover->groups] = start + count;
    return true;
}

/* A counting sort of the memberships by variable. `first_owner` starts as zeros. */
static void
list_owners(const QdCover *cover, int *first_owner, int *owners)
{
    for (int i = 0; i < cover->first_member[cover->groups]; i++)
        first_owner[cover->members[i]]++;
    for (int variable = 0; variable < cover->variables; variable++)
        first_owner[variable + 1] += first_owner[variable];
    for (int group = cover->groups - 1; group >= 0; group--)
        for (int i = cover->first_member[group]; i < cover->first_member[group + 1]; i++)
            owners[--first_owner[cover->members[i]]] = group;
}

static int
count_solutions(QdLearner *learner, bool *first, bool *second, const QdProgress *progress,
                QdError *error)
{
    for (int found = 0; found < 2; found++) {
        const QdLearnerResult verdict =
            qd_learner_search(learner, found == 0 ? first : second, progress, error);
        if (verdict != QD_LEARNER_SOLVED)
            return verdict == QD_LEARNER_FAILED ? -1 : found;
        if (found == 0)
            qd_learner_forbid(learner);
    }
    return 2;
}

int
qd_cover_solve(const QdCover *cover, bool *first, bool *second, const QdProgress *progress,
               QdError *error)
{
    const size_t firsts = (size_t)cover->variables + 1;
    int *index =
        qd_allocate(firsts + (size_t)cover->first_member[cover->groups], sizeof *index, error);
    if (index == NULL)
        return -1;
    list_owners(cover, index, index + firsts);
    const QdGroups groups = {cover->variables, cover->groups, cover->exact,  cover->first_member,
                             cover->members,   index,         index + firsts};
    QdLearner *learner = qd_learner_new(&groups, error);
    const int count =
        learner != NULL ? count_solutions(learner, first, second, progress, error) : -1;
    qd_learner_free(learner);
    free(index);
    return count;
}
