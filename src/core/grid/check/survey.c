/* Running every check on a grid, and choosing the one that speaks for it. */
#include "grid/check/survey.h"

#include "base/error.h"
#include "base/memory.h"
#include "grid/read/marks.h"

#define LIKE_AN_ATTEMPT 0.5

/* A solved puzzle says most, then an attempt at one; primes and duplicates fit any grid. */
static double
interest(QdCheck check, const QdFinding *finding)
{
    if (finding == NULL)
        return -1;
    if (check >= QD_CHECK_LATIN)
        return qd_finding_passes(finding)             ? 2
               : finding->likeness >= LIKE_AN_ATTEMPT ? finding->likeness
                                                      : 0;
    return qd_finding_passes(finding) ? LIKE_AN_ATTEMPT - 0.05 : LIKE_AN_ATTEMPT - 0.1;
}

bool
qd_survey_is_attempt(const QdSurvey *survey, QdCheck check)
{
    const QdFinding *finding = survey->findings[check];
    return finding != NULL && !qd_finding_passes(finding) && finding->likeness >= LIKE_AN_ATTEMPT;
}

/* Each check's progress is a fifth of the whole. */
typedef struct {
    const QdProgress *whole;
    QdCheck check;
} Share;

static bool
report_share(double fraction, void *data)
{
    const Share *share = data;
    return qd_carry_on(share->whole, (share->check + QD_MAX(fraction, 0)) / QD_N_CHECKS, NULL);
}

/* A board that was kept as a list has no cells to show or to mark. */
static void
show_list_as_written(QdSurvey *survey, const QdGrid *written)
{
    qd_grid_free(survey->grids[QD_CHECK_QUEENS]);
    survey->grids[QD_CHECK_QUEENS] =
        written != NULL ? qd_grid_share(written) : qd_grid_new(0, 0, NULL);
    if (survey->findings[QD_CHECK_QUEENS] != NULL)
        survey->findings[QD_CHECK_QUEENS]->n_cells = 0;
}

QdSurvey *
qd_survey_new(QdGrid *const *grids, const QdError *errors, const QdCheckOptions *options,
              const QdProgress *progress, QdError *error)
{
    QdSurvey *survey = qd_allocate(1, sizeof *survey, error);
    if (survey == NULL)
        return NULL;

    for (QdCheck check = 0; check < QD_N_CHECKS; check++) {
        const QdExpectation expectation = qd_check_expectation(check);
        Share share = {progress, check};
        if (grids[expectation] == NULL) {
            survey->errors[check] = errors[expectation];
            continue;
        }
        survey->grids[check] = qd_grid_share(grids[expectation]);
        survey->findings[check] =
            qd_check(survey->grids[check], check, options, &(QdProgress){report_share, &share},
                     &survey->errors[check]);
        if (survey->errors[check].code == QD_ERROR_CANCELLED || !report_share(1, &share)) {
            qd_fail_cancelled(error);
            qd_survey_free(survey);
            return NULL;
        }
        if (survey->grids[survey->lead] == NULL ||
            interest(check, survey->findings[check]) >
                interest(survey->lead, survey->findings[survey->lead]))
            survey->lead = check;
    }
    if (grids[QD_EXPECT_QUEENS] != NULL && grids[QD_EXPECT_QUEENS]->list.size > 0)
        show_list_as_written(survey, grids[QD_EXPECT_ANYTHING]);
    else if (grids[QD_EXPECT_QUEENS] != NULL)
        survey->marks = qd_marks_of_board(grids[QD_EXPECT_SQUARE], grids[QD_EXPECT_QUEENS], NULL);
    if (interest(QD_CHECK_TOUR, survey->findings[QD_CHECK_TOUR]) >= LIKE_AN_ATTEMPT)
        survey->path = qd_trace_tour(survey->grids[QD_CHECK_TOUR], &survey->path_length, NULL);
    return survey;
}

void
qd_survey_free(QdSurvey *survey)
{
    if (survey == NULL)
        return;
    for (QdCheck check = 0; check < QD_N_CHECKS; check++) {
        qd_grid_free(survey->grids[check]);
        qd_finding_free(survey->findings[check]);
    }
    qd_grid_free(survey->marks);
    free(survey->path);
    free(survey);
}

void
qd_apply_remedy(QdRemedy remedy, QdReadOptions *reading, QdCheckOptions *checking)
{
    if (remedy == QD_REMEDY_HEADER || remedy == QD_REMEDY_ROW_LABELS)
        qd_read_options_set(reading, remedy == QD_REMEDY_HEADER ? "header" : "row-labels", "yes",
                            NULL);
    else if (remedy != QD_REMEDY_NONE)
        checking->tour_flags |=
            remedy == QD_REMEDY_FROM_ZERO ? QD_TOUR_FROM_ZERO : QD_TOUR_ANY_SHAPE;
}
