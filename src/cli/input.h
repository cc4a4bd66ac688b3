/* The grid files that a command is given. "-" is standard input. */
#pragma once

#include "cli/command.h"
#include "grid/check/check.h"

GBytes *qd_load_bytes(const char *file, QdError *error);
QdReading *qd_load_grids(const char *file, QdExpectation expectation, QdError *error);
QdReading *qd_load_grids_with(const char *file, const QdReadOptions *options,
                              QdExpectation expectation, QdError *error);

/* Where a verdict failed on the grid's doubt, adds the option that settles it to the message. */
void qd_name_settling_option(QdError *error, const QdGrid *grid);

/* Prints why, also as JSON where that was asked for. */
QdExit qd_report_unreadable(const char *file, const QdError *error);

/* Prints the reader's guesses on standard error, with the option that overrules each. */
void qd_print_note_list(const char *name, const QdNotes *notes);
void qd_print_notes(const char *name, const QdGrid *grid);

/* "plan.csv", or "plan.csv, grid 2" in a file of several. `grid` may be NULL. */
char *qd_name_grid(const char *file, const QdGrid *grid, int index, int count);

/* The finding in words, with the option that would settle a near miss. */
char *qd_explain_finding(const QdFinding *finding);

/* Finds a check by its name, or complains. With `all_too`, "all" is accepted and gives NULL. */
bool qd_parse_check(const char *what, const char *text, bool all_too, const QdCheck **check);
