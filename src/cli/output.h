/* Talking to the person at the terminal: messages, colour, progress and questions. */
#pragma once

#include "cli/command.h"

#include <stdio.h>

/* On standard error. A complaint gets the program's name and a line end. */
void qd_complain(const char *format, ...) G_GNUC_PRINTF(1, 2);
void qd_print_aside(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Reports a failed call, also as JSON where that was asked for. What does not exist is a no. */
QdExit qd_report_error(const QdError *error);

QdExit qd_print_version(void);
QdExit qd_print_count(uint64_t count);

typedef enum {
    QD_STYLE_PLAIN,
    QD_STYLE_GOOD,
    QD_STYLE_BAD,
    QD_STYLE_FAINT,
    QD_STYLE_BOLD,
} QdStyle;

/* The escape for standard output, or "" where that is no terminal or NO_COLOR is set. */
const char *qd_style(QdStyle style);

/* For anything that may hold users' text. A file or a pipe gets it exactly. A terminal gets its
 * tabs and line ends, and escapes such as \x1b for whatever else could steer it. */
bool qd_print_text(QdSpan text);
QdExit qd_print_grid(const QdGrid *grid, QdFormat format);

/* Shows a line of progress on a terminal, once the work has taken a moment. */
const QdProgress *qd_terminal_progress(void);
void qd_clear_progress(void);

/* From now on Ctrl+C cancels through the progress callback, instead of ending the program. */
void qd_catch_interrupt(void);

/* Ends the program as Ctrl+C would have, if that was pressed. */
void qd_honour_interrupt(void);

/* Standard output, unless that is kept for JSON. */
FILE *qd_dialogue_stream(void);
bool qd_is_interactive(void);

/* Prints a prompt and returns the trimmed answer; NULL, with a complaint, at the end of input.
 * Without a terminal the answer is printed too, so that the output reads as a dialogue. */
char *qd_ask(const char *prompt);

/* The same where the input may end. The answer is as it was typed, and not yet harmless. */
char *qd_ask_if_there(const char *prompt);

/* Asks until the answer is a whole number in the range. */
bool qd_ask_whole(const char *prompt, int lowest, int highest, int *value);
