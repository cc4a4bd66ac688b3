/* Names and sentences for grades. */
#include "exercises/report.h"

#include <stdio.h>

static const struct {
    const char *name;
    const char *phrase;
} codes[] = {
    [QD_GRADE_RIGHT] = {"right", NULL},
    [QD_GRADE_WRONG_ANSWER] = {"wrong-answer", N_("gives a wrong answer")},
    [QD_GRADE_RAISED] = {"raised", N_("stops with an error")},
    [QD_GRADE_TIMED_OUT] = {"timed-out", N_("takes too long")},
    [QD_GRADE_OUT_OF_MEMORY] = {"out-of-memory", N_("runs out of memory")},
    [QD_GRADE_CHANGED_INPUT] = {"changed-input", N_("changes its input")},
    [QD_GRADE_NO_FUNCTION] = {"no-function", N_("was not found")},
    [QD_GRADE_DOES_NOT_LOAD] = {"does-not-load", N_("cannot be loaded")},
    [QD_GRADE_FORBIDDEN] = {"forbidden", N_("breaks a rule of the course")},
};

const char *
qd_grade_code_name(QdGradeCode code)
{
    return codes[code].name;
}

const char *
qd_grade_exercise_name(const QdGrade *grade)
{
    return grade->exercise != NULL ? grade->exercise->name : "all";
}

double
qd_grade_share(const QdGrade *grade)
{
    return grade->total > 0 ? (double)grade->passed / grade->total : 0;
}

QdGradeText
qd_grade_describe(const QdGrade *grade)
{
    QdGradeText out;
    if (grade->code == QD_GRADE_RIGHT)
        snprintf(out.text, sizeof out.text, _("passes all %d cases"), grade->total);
    else if (grade->code >= QD_GRADE_NO_FUNCTION)
        snprintf(out.text, sizeof out.text, "%s", _(codes[grade->code].phrase));
    else
        snprintf(out.text, sizeof out.text, _("%s, and passes %d of %d cases"),
                 _(codes[grade->code].phrase), grade->passed, grade->total);
    return out;
}

QdGradeText
qd_grade_headline(const QdGrade *grade)
{
    QdGradeText out;
    if (grade->code == QD_GRADE_DOES_NOT_LOAD && grade->exercise == NULL)
        snprintf(out.text, sizeof out.text, "%s", _("The file cannot be loaded"));
    else if (grade->exercise == NULL)
        snprintf(out.text, sizeof out.text, "%s", _("There is no function to test"));
    else
        snprintf(out.text, sizeof out.text, "%s %s", grade->function,
                 qd_grade_describe(grade).text);
    return out;
}

const char *
qd_grade_summarise(const QdGrade *grade)
{
    if (grade->slip != NULL)
        return grade->slip;
    if (grade->code == QD_GRADE_RAISED)
        return grade->account.got;
    return grade->failure != NULL ? _(codes[grade->code].phrase) : grade->reason;
}

QdGradeText
qd_source_line_describe(const QdSourceLine *place)
{
    QdGradeText out;
    if (place->cell > 0)
        snprintf(out.text, sizeof out.text, _("cell %d, line %d"), place->cell, place->line);
    else
        snprintf(out.text, sizeof out.text, _("line %d"), place->line);
    return out;
}

static void
add_fact(QdFailureFact *facts, int *count, const char *label, const char *text, bool is_code)
{
    if (text[0] == '\0')
        return;
    QdFailureFact *fact = &facts[(*count)++];
    snprintf(fact->label.text, sizeof fact->label.text, "%s", label);
    fact->text = text;
    fact->is_code = is_code;
}

int
qd_grade_list_facts(const QdGrade *grade, QdFailureFact facts[QD_MAX_FACTS])
{
    const QdCallAccount *account = &grade->account;
    int count = 0;
    if (grade->failure != NULL)
        add_fact(facts, &count, _("Expected"), grade->failure->expected, true);
    add_fact(facts, &count, _("Because"), grade->reason, false);
    add_fact(facts, &count, account->end == QD_CALL_RETURNED ? _("Got") : _("Error"), account->got,
             true);
    add_fact(facts, &count, _("Input after"), account->changed_to, true);

    QdGradeText place;
    if (account->place.cell > 0)
        snprintf(place.text, sizeof place.text, _("Cell %d, line %d"), account->place.cell,
                 account->place.line);
    else
        snprintf(place.text, sizeof place.text, _("Line %d"), account->place.line);
    add_fact(facts, &count, place.text, account->place.source, true);
    add_fact(facts, &count, _("Printed"), account->printed, true);
    return count;
}
