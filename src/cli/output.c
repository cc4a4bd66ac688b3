/* Messages, colour, progress and questions. */
#include "cli/output.h"

#include "cli/json.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static bool progress_shown;
static volatile sig_atomic_t interrupted;

static bool
is_fancy_terminal(int fd)
{
    const char *no_colour = g_getenv("NO_COLOR");
    return isatty(fd) && (no_colour == NULL || no_colour[0] == '\0') &&
           g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

void
qd_clear_progress(void)
{
    if (progress_shown)
        fputs("\r\x1B[K", stderr);
    progress_shown = false;
}

G_GNUC_PRINTF(2, 0)
static void
print_aside(const char *prefix, const char *format, va_list arguments)
{
    qd_clear_progress();
    fflush(stdout);
    fputs(prefix, stderr);
    vfprintf(stderr, format, arguments);
}

void
qd_complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_aside("quadrille-cli: ", format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
}

void
qd_print_aside(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_aside("", format, arguments);
    va_end(arguments);
}

QdExit
qd_report_error(const QdError *error)
{
    qd_complain("%s", error->message);
    if (qd_common_options()->json) {
        JsonBuilder *json = qd_json_begin();
        qd_json_string(json, error->code == QD_ERROR_IMPOSSIBLE ? "reason" : "error",
                       error->message);
        qd_json_print(json);
    }
    return error->code == QD_ERROR_IMPOSSIBLE ? QD_EXIT_NO : QD_EXIT_TROUBLE;
}

QdExit
qd_print_version(void)
{
    puts("quadrille-cli " QD_VERSION);
    return QD_EXIT_YES;
}

QdExit
qd_print_count(uint64_t count)
{
    if (qd_common_options()->json) {
        JsonBuilder *json = qd_json_begin();
        qd_json_integer(json, "count", (gint64)count);
        qd_json_print(json);
    } else {
        printf("%" G_GUINT64_FORMAT "\n", count);
    }
    return QD_EXIT_YES;
}

const char *
qd_style(QdStyle style)
{
    static const char *const escapes[] = {"\x1B[0m", "\x1B[1;32m", "\x1B[1;31m", "\x1B[2m",
                                          "\x1B[1m"};
    static int fancy = -1;
    if (fancy < 0)
        fancy = is_fancy_terminal(STDOUT_FILENO);
    return fancy ? escapes[style] : "";
}

bool
qd_print_text(QdSpan text)
{
    g_auto(QdBuffer) shown = {0};
    if (isatty(STDOUT_FILENO)) {
        while (!qd_span_is_empty(text)) {
            const char *start = text.start;
            while (text.start < text.end && !qd_is_one_of(*text.start, "\t\n"))
                text.start++;
            qd_buffer_add_harmless(&shown, (QdSpan){start, text.start});
            if (text.start < text.end)
                qd_buffer_add_char(&shown, *text.start++);
        }
        text = qd_buffer_span(&shown);
    }
    return fwrite(text.start, 1, qd_span_length(text), stdout) == qd_span_length(text) &&
           !shown.failed;
}

/* A grid comes in whole cells, so no character is cut in two. */
static bool
write_to_stdout(const char *bytes, size_t length, void *data G_GNUC_UNUSED)
{
    return qd_print_text((QdSpan){bytes, bytes + length});
}

QdExit
qd_print_grid(const QdGrid *grid, QdFormat format)
{
    QdError error;
    qd_clear_progress();
    if (qd_grid_write(grid, format, write_to_stdout, NULL, &error))
        return QD_EXIT_YES;
    /* main() says why the output failed. */
    return error.code == QD_ERROR_CANCELLED ? QD_EXIT_TROUBLE : qd_report_error(&error);
}

static bool
show_progress(double fraction, void *data G_GNUC_UNUSED)
{
    static gint64 next;
    const gint64 now = g_get_monotonic_time();
    if (next == 0)
        next = is_fancy_terminal(STDERR_FILENO) ? now + G_USEC_PER_SEC / 2 : G_MAXINT64;
    if (now >= next) {
        next = now + G_USEC_PER_SEC / 10;
        progress_shown = true;
        if (fraction < 0)
            fprintf(stderr, "\r\x1B[K%s", _("Working…"));
        else
            fprintf(stderr, "\r\x1B[K%s %.1f%%", _("Working…"), 100 * fraction);
    }
    return !interrupted;
}

const QdProgress *
qd_terminal_progress(void)
{
    static const QdProgress progress = {show_progress, NULL};
    return &progress;
}

static void
on_interrupt(int number G_GNUC_UNUSED)
{
    interrupted = true;
}

void
qd_catch_interrupt(void)
{
    sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt}, NULL);
}

void
qd_honour_interrupt(void)
{
    qd_clear_progress();
    signal(SIGINT, SIG_DFL);
    if (!interrupted)
        return;
    /* A shell stops its loop only if the child really died of the signal. */
    qd_complain(_("interrupted before the answer was known"));
    raise(SIGINT);
}

FILE *
qd_dialogue_stream(void)
{
    return qd_common_options()->json ? stderr : stdout;
}

bool
qd_is_interactive(void)
{
    return isatty(STDIN_FILENO) && isatty(fileno(qd_dialogue_stream()));
}

char *
qd_ask_if_there(const char *prompt)
{
    enum {
        LONGEST_ANSWER = 4096
    };
    FILE *stream = qd_dialogue_stream();
    fputs(prompt, stream);
    fflush(stream);

    g_autoptr(GString) answer = g_string_new(NULL);
    int c = getchar();
    const bool ended = c == EOF;
    for (; c != EOF && c != '\n' && answer->len < LONGEST_ANSWER; c = getchar())
        g_string_append_c(answer, c == '\0' ? ' ' : (char)c);
    if (ended || answer->len == LONGEST_ANSWER) {
        fputc('\n', stream);
        if (!ended)
            qd_complain(_("the answer is too long"));
        return NULL;
    }

    g_autofree char *harmless = qd_host_harmless(g_strstrip(answer->str));
    if (!qd_is_interactive())
        fprintf(stream, "%s\n", harmless);
    return g_strdup(answer->str);
}

char *
qd_ask(const char *prompt)
{
    g_autofree char *answer = qd_ask_if_there(prompt);
    if (answer == NULL && (feof(stdin) || ferror(stdin)))
        qd_complain(_("the input ended before the question was answered"));
    return answer != NULL ? qd_host_harmless(answer) : NULL;
}

bool
qd_ask_whole(const char *prompt, int lowest, int highest, int *value)
{
    for (;;) {
        g_autofree char *answer = qd_ask(prompt);
        gint64 number = 0;
        if (answer == NULL)
            return false;
        if (g_ascii_string_to_signed(answer, 10, lowest, highest, &number, NULL)) {
            *value = (int)number;
            return true;
        }
        qd_print_aside(_("Please enter a whole number from %d to %d.\n"), lowest, highest);
    }
}
