/* The five checks side by side: their names, what each expects, and their public faces. */
#include "base/error.h"
#include "base/memory.h"
#include "grid/check/finding.h"

static const struct {
    const char *name;
    QdExpectation expectation;
} checks[QD_N_CHECKS] = {
    [QD_CHECK_NO_PRIMES] = {"no-primes", QD_EXPECT_ANYTHING},
    [QD_CHECK_NO_DUPLICATES] = {"no-duplicates", QD_EXPECT_ANYTHING},
    [QD_CHECK_LATIN] = {"latin", QD_EXPECT_SQUARE},
    [QD_CHECK_TOUR] = {"knights-tour", QD_EXPECT_TOUR},
    [QD_CHECK_QUEENS] = {"queens", QD_EXPECT_QUEENS},
};

const char *
qd_check_name(QdCheck check)
{
    return checks[check].name;
}

QdExpectation
qd_check_expectation(QdCheck check)
{
    return checks[check].expectation;
}

static bool
find(const QdGrid *grid, QdCheck check, const QdCheckOptions *options, QdFinding *finding,
     const QdProgress *progress, QdError *error)
{
    if (options->rows > 0 && qd_find_other_size(grid, options->rows, options->columns, finding))
        return true;

    switch (check) {
    case QD_CHECK_NO_PRIMES:
        return qd_find_primes(grid, finding, progress, error);
    case QD_CHECK_NO_DUPLICATES:
        return qd_find_duplicates(grid, finding, progress, error);
    case QD_CHECK_LATIN:
        return qd_find_latin_faults(grid, finding, progress, error);
    case QD_CHECK_TOUR:
        return qd_find_tour_faults(grid, options->tour_flags, finding, error);
    default:
        return qd_find_queens_faults(grid, finding, error);
    }
}

/* Fails where the numbers that the reader left out on weak evidence would change the verdict. */
static bool
holds_despite_doubt(const QdGrid *grid, QdCheck check, const QdCheckOptions *options,
                    const QdFinding *finding, const QdProgress *progress, QdError *error)
{
    QdFinding other = {0};
    return grid->doubt == NULL ||
           (find(grid->doubt->other, check, options, &other, progress, error) &&
            (qd_finding_passes(&other) == qd_finding_passes(finding) ||
             qd_fail_in_doubt(grid, error)));
}

QdFinding *
qd_check(const QdGrid *grid, QdCheck check, const QdCheckOptions *options,
         const QdProgress *progress, QdError *error)
{
    if (!qd_require(grid, error))
        return NULL;
    QdFinding *finding = qd_allocate(1, sizeof *finding, error);
    if (finding == NULL || !find(grid, check, options, finding, progress, error) ||
        !holds_despite_doubt(grid, check, options, finding, progress, error)) {
        free(finding);
        return NULL;
    }
    qd_finding_add_caveat(finding, grid);
    return finding;
}

static QdAnswer
ask(const QdGrid *grid, QdCheck check, unsigned flags, QdFinding **result,
    const QdProgress *progress, QdError *error)
{
    QdFinding *finding =
        qd_check(grid, check, &(QdCheckOptions){.tour_flags = flags}, progress, error);
    const QdAnswer answer = finding == NULL              ? QD_UNANSWERED
                            : qd_finding_passes(finding) ? QD_YES
                                                         : QD_NO;
    if (result != NULL)
        *result = finding;
    else
        free(finding);
    return answer;
}

QdAnswer
qd_has_no_primes(const QdGrid *grid, QdFinding **finding, const QdProgress *progress,
                 QdError *error)
{
    return ask(grid, QD_CHECK_NO_PRIMES, 0, finding, progress, error);
}

QdAnswer
qd_has_duplicates(const QdGrid *grid, QdFinding **finding, const QdProgress *progress,
                  QdError *error)
{
    const QdAnswer none = ask(grid, QD_CHECK_NO_DUPLICATES, 0, finding, progress, error);
    return none == QD_UNANSWERED ? none : none == QD_YES ? QD_NO : QD_YES;
}

QdAnswer
qd_is_latin_square(const QdGrid *grid, QdFinding **finding, const QdProgress *progress,
                   QdError *error)
{
    return ask(grid, QD_CHECK_LATIN, 0, finding, progress, error);
}

QdAnswer
qd_is_knights_tour(const QdGrid *grid, unsigned flags, QdFinding **finding,
                   const QdProgress *progress, QdError *error)
{
    return ask(grid, QD_CHECK_TOUR, flags, finding, progress, error);
}

QdAnswer
qd_is_queens_solution(const QdGrid *grid, QdFinding **finding, const QdProgress *progress,
                      QdError *error)
{
    return ask(grid, QD_CHECK_QUEENS, 0, finding, progress, error);
}
