/* The words for a grade, which the terminal and the window share. */
#pragma once

#include "exercises/grade.h"

/* For programs: "wrong-answer". */
const char *qd_grade_code_name(QdGradeCode code);

/* The exercise's name, or "all" for a grade that has none. */
const char *qd_grade_exercise_name(const QdGrade *grade);

/* The share of cases passed, from 0 to 1. */
double qd_grade_share(const QdGrade *grade);

typedef struct {
    char text[256];
} QdGradeText;

/* "gives a wrong answer, and passes 171 of 200 cases", to follow the function's name. */
QdGradeText qd_grade_describe(const QdGrade *grade);

/* A whole sentence without its full stop: "isLatinSquare passes all 200 cases". */
QdGradeText qd_grade_headline(const QdGrade *grade);

/* The most telling thing about a failure, in a line: its slip, its error, or what went wrong. */
const char *qd_grade_summarise(const QdGrade *grade);

/* "line 12", or "cell 3, line 2" in a notebook. */
QdGradeText qd_source_line_describe(const QdSourceLine *place);

enum {
    QD_MAX_FACTS = 8
};

/* One row of what is known about a failure, such as "Expected" and "False". */
typedef struct {
    QdGradeText label;
    const char *text; /* lasts as long as the grade, and may have several lines */
    bool is_code;
} QdFailureFact;

/* All but the boards, the slip, the line to paste and the remarks. Returns their number. */
int qd_grade_list_facts(const QdGrade *grade, QdFailureFact facts[QD_MAX_FACTS]);
