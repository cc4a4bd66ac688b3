/* Lines that fit the terminal, and the answers to questions. */
#include "cli/games/dialogue.h"

#include "cli/output.h"

#include <poll.h>
#include <termios.h>
#include <unistd.h>

enum {
    LINE_WIDTH = 78
};

static bool ascii_only;

void
qd_dialogue_set_up(bool ascii)
{
    ascii_only = ascii || !g_get_charset(NULL) || g_strcmp0(g_getenv("TERM"), "dumb") == 0;
}

bool
qd_is_ascii_only(void)
{
    return ascii_only;
}

char *
qd_fit_to_terminal(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return ascii_only ? g_str_to_ascii(valid, NULL) : g_steal_pointer(&valid);
}

void
qd_print_line(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *fitted = qd_fit_to_terminal(text);
    fprintf(qd_dialogue_stream(), "%s\n", fitted);
}

void
qd_print_in_lines(const char *text, const char *separator)
{
    g_autofree char *fitted = qd_fit_to_terminal(text);
    g_auto(GStrv) items = g_strsplit(fitted, separator, -1);
    glong column = 0;
    for (char **item = items; *item != NULL; item++) {
        const glong width = g_utf8_strlen(*item, -1) + (glong)strlen(separator);
        if (column > 0 && column + width > LINE_WIDTH) {
            fputc('\n', qd_dialogue_stream());
            column = 0;
        }
        fprintf(qd_dialogue_stream(), "%s%s", column > 0 ? separator : "", *item);
        column += width;
    }
    fputc('\n', qd_dialogue_stream());
}

void
qd_print_wrapped(const char *text)
{
    qd_print_in_lines(text, strstr(text, "  ") != NULL ? "  " : " ");
}

void
qd_print_refusal(const QdError *error)
{
    g_autofree char *fitted = qd_fit_to_terminal(error->message);
    qd_print_aside(_("No: %s.\n"), fitted);
}

char *
qd_dialogue_ask(QdDialogue *dialogue, const char *prompt)
{
    g_autofree char *fitted = qd_fit_to_terminal(prompt);
    char *line =
        dialogue->pending != NULL ? g_steal_pointer(&dialogue->pending) : qd_ask_if_there(fitted);
    dialogue->failed |= line == NULL && !feof(stdin);
    if (line != NULL && !qd_span_is_any(qd_span(line), "quit exit"))
        return line;
    g_free(line);
    dialogue->quit = true;
    return NULL;
}

char *
qd_dialogue_ask_within(QdDialogue *dialogue, const char *prompt, int milliseconds)
{
    /* A terminal hands over one line at a time, so none can be waiting in stdin's buffer. */
    if (dialogue->pending != NULL || !qd_is_interactive())
        return qd_dialogue_ask(dialogue, prompt);
    g_autofree char *fitted = qd_fit_to_terminal(prompt);
    fputs(fitted, qd_dialogue_stream());
    fflush(qd_dialogue_stream());
    if (poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, milliseconds) != 0)
        return qd_dialogue_ask(dialogue, "");
    /* A half-typed move must not reach the shell. */
    tcflush(STDIN_FILENO, TCIFLUSH);
    qd_print_line("%s", "");
    return NULL;
}

void
qd_dialogue_fail(QdDialogue *dialogue, const QdError *error)
{
    qd_report_error(error);
    dialogue->failed = dialogue->quit = true;
}

char *
qd_typed_path(const char *typed)
{
    char *unquoted = qd_is_one_of(typed[0], "\"'") ? g_shell_unquote(typed, NULL) : NULL;
    if (unquoted != NULL)
        return unquoted;
    return g_str_has_prefix(typed, "~/") ? g_strconcat(g_get_home_dir(), typed + 1, NULL)
                                         : g_strdup(typed);
}
