/* Headlines and icons for verdicts. */
#include "app/grids/wording.h"

static const char passed_icon[] = "quadrille-pass-symbolic";
static const char failed_icon[] = "quadrille-fail-symbolic";

static const struct {
    const char *passed; /* NULL where the finding's own words serve */
    const char *attempted;
    const char *failed;
    const char *unanswered;
    const char *doubted; /* it depends on how the file is read */
} headlines[QD_N_CHECKS] = {
    [QD_CHECK_NO_PRIMES] = {N_("No primes"), NULL, N_("Has primes"),
                            N_("Cannot be checked for primes"), N_("May have primes")},
    [QD_CHECK_NO_DUPLICATES] = {N_("No duplicates"), NULL, N_("Has duplicates"),
                                N_("Cannot be checked for duplicates"), N_("May have duplicates")},
    [QD_CHECK_LATIN] = {NULL, N_("Almost a Latin square"), N_("Not a Latin square"),
                        N_("Cannot be read as a square"), N_("May be a Latin square")},
    [QD_CHECK_TOUR] = {NULL, N_("Almost a knight’s tour"), N_("Not a knight’s tour"),
                       N_("Cannot be read as a tour"), N_("May be a knight’s tour")},
    [QD_CHECK_QUEENS] = {NULL, N_("Almost an N-queens solution"), N_("Not an N-queens solution"),
                         N_("Cannot be read as queens"), N_("May be an N-queens solution")},
};

static char *
describe(const QdFinding *finding)
{
    char reason[QD_REASON_SIZE];
    qd_finding_describe(finding, reason);
    return qd_capitalise(reason);
}

/* The title of the row in “Read As” that would let the check be answered, or NULL. */
static const char *
settling_option(const QdSurvey *survey, QdCheck check)
{
    static const char *const titles[][2] = {
        {"header", N_("Header row")},
        {"row-labels", N_("Row labels")},
        {"skip", N_("Titles and margins")},
        {"sparse", N_("Sparse matrix")},
    };
    const QdGrid *grid = survey->grids[check];
    if (grid == NULL || grid->doubt == NULL || survey->errors[check].code != QD_ERROR_UNREADABLE)
        return NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(titles); i++) {
        if (g_str_equal(grid->doubt->option, titles[i][0]))
            return _(titles[i][1]);
    }
    return NULL;
}

char *
qd_verdict_headline(const QdSurvey *survey, QdCheck check)
{
    const QdFinding *finding = survey->findings[check];
    if (finding == NULL)
        return g_strdup(_(settling_option(survey, check) != NULL ? headlines[check].doubted
                                                                 : headlines[check].unanswered));
    if (qd_finding_passes(finding))
        return headlines[check].passed != NULL ? g_strdup(_(headlines[check].passed))
                                               : describe(finding);
    return g_strdup(_(check == survey->lead && qd_survey_is_attempt(survey, check)
                          ? headlines[check].attempted
                          : headlines[check].failed));
}

char *
qd_verdict_detail(const QdSurvey *survey, QdCheck check)
{
    const QdFinding *finding = survey->findings[check];
    if (finding == NULL) {
        const char *option = settling_option(survey, check);
        g_autofree char *why = qd_capitalise(survey->errors[check].message);
        return option != NULL ? g_strdup_printf(_("%s. Choose under “%s” in Read As."), why, option)
                              : g_steal_pointer(&why);
    }
    if (!qd_finding_passes(finding))
        return describe(finding);
    /* A headline in the finding's own words has the caveat already. */
    return qd_capitalise(headlines[check].passed != NULL ? finding->caveat : "");
}

const char *
qd_verdict_icon(const QdFinding *finding)
{
    return finding == NULL              ? "quadrille-unknown-symbolic"
           : qd_finding_passes(finding) ? passed_icon
                                        : failed_icon;
}

void
qd_verdict_icon_show(GtkImage *image, const char *icon_name)
{
    gtk_image_set_from_icon_name(image, icon_name);
    qd_widget_set_class(image, "success", icon_name == passed_icon);
    qd_widget_set_class(image, "failure", icon_name == failed_icon);
}
