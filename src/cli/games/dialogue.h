/* Talking with the people who play in the terminal. */
#pragma once

#include "host/host.h"

/* Everything is printed in ASCII on request, and where the terminal may know nothing else. */
void qd_dialogue_set_up(bool ascii);
bool qd_is_ascii_only(void);
char *qd_fit_to_terminal(const char *text);

void qd_print_line(const char *format, ...) G_GNUC_PRINTF(1, 2);
void qd_print_wrapped(const char *text);

/* Breaks lines at `separator`, which is dropped there. */
void qd_print_in_lines(const char *text, const char *separator);
void qd_print_refusal(const QdError *error);

/* Starts as {0}. */
typedef struct {
    char *pending; /* a line that answered another question than the one that was asked */
    bool quit;
    bool failed;
} QdDialogue;

/* NULL, and quits, at the end of the input or on "quit". */
char *qd_dialogue_ask(QdDialogue *dialogue, const char *prompt);

/* The same; but a person at a terminal gets `milliseconds` to answer, and then it is NULL. */
char *qd_dialogue_ask_within(QdDialogue *dialogue, const char *prompt, int milliseconds);

/* Reports the error, and quits. */
void qd_dialogue_fail(QdDialogue *dialogue, const QdError *error);

/* A file's name as a person types it, perhaps in quotes or starting with ~/. */
char *qd_typed_path(const char *typed);
