/* Starting an engine so that it dies with us, and talking to it without blocking.
 *
 * The engine gets a process group of its own and the reading end of a pipe, the lifeline, whose
 * other end only we hold. Linux is asked to report any event on that pipe by sending SIGKILL to
 * the group, and the only event is our end closing. Unlike PR_SET_PDEATHSIG, this reaches an
 * engine behind a wrapper script, and does not fire when the thread that started it ends. */
#include "host/engine-process.h"

#include "games/thinking.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    LIFELINE_FD = 100, /* in the engine: out of the way of a script's own redirections */
    MAX_LINE = 1 << 16,
    POLL_MILLISECONDS = 10
};

struct QdProcess {
    GSubprocess *child;
    int input; /* a socket, because send() can be told to raise no SIGPIPE */
    int output;
    int lifeline;
    size_t n_heard;
    size_t n_taken;
    char heard[MAX_LINE];
};

/* Runs in the child, between fork() and exec(). */
static void
tie_to_lifeline(gpointer data G_GNUC_UNUSED)
{
    if (setpgid(0, 0) != 0 || fcntl(LIFELINE_FD, F_SETOWN, -getpid()) != 0 ||
        fcntl(LIFELINE_FD, F_SETSIG, SIGKILL) != 0 || fcntl(LIFELINE_FD, F_SETFL, O_ASYNC) != 0)
        _exit(EXIT_FAILURE);
}

/* The launcher owns the child's ends. */
static bool
connect_ends(QdProcess *process, GSubprocessLauncher *launcher)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return false;
    g_subprocess_launcher_take_stdin_fd(launcher, ends[0]);
    process->input = ends[1];

    if (pipe2(ends, O_CLOEXEC) != 0)
        return false;
    process->output = ends[0];
    g_subprocess_launcher_take_stdout_fd(launcher, ends[1]);

    if (pipe2(ends, O_CLOEXEC) != 0)
        return false;
    g_subprocess_launcher_take_fd(launcher, ends[0], LIFELINE_FD);
    process->lifeline = ends[1];
    return true;
}

QdProcess *
qd_process_start(const char *const *words, GError **error)
{
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDERR_SILENCE);
    g_subprocess_launcher_set_child_setup(launcher, tie_to_lifeline, NULL, NULL);
    QdProcess *process = g_new0(QdProcess, 1);
    process->input = process->output = process->lifeline = -1;

    if (connect_ends(process, launcher))
        process->child = g_subprocess_launcher_spawnv(launcher, words, error);
    else
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, g_strerror(errno));
    if (process->child == NULL)
        g_clear_pointer(&process, qd_process_free);
    return process;
}

void
qd_process_free(QdProcess *process)
{
    const int ends[] = {process->lifeline, process->input, process->output};
    for (size_t i = 0; i < G_N_ELEMENTS(ends); i++) {
        if (ends[i] >= 0)
            close(ends[i]);
    }
    if (process->child != NULL) {
        g_subprocess_force_exit(process->child);
        g_subprocess_wait(process->child, NULL, NULL);
        g_object_unref(process->child);
    }
    g_free(process);
}

static QdTalk
wait_for(int fd, short event, QdPatience patience)
{
    for (;;) {
        if (!qd_carry_on(patience.progress, -1, NULL))
            return QD_TALK_CANCELLED;
        if (qd_now() >= patience.deadline)
            return QD_TALK_LATE;
        if (poll(&(struct pollfd){fd, event, 0}, 1, POLL_MILLISECONDS) > 0)
            return QD_TALK_DONE;
    }
}

QdTalk
qd_process_send(QdProcess *process, const char *text, QdPatience patience)
{
    for (QdSpan rest = qd_span(text); !qd_span_is_empty(rest);) {
        const QdTalk talk = wait_for(process->input, POLLOUT, patience);
        if (talk != QD_TALK_DONE)
            return talk;
        const ssize_t sent =
            send(process->input, rest.start, qd_span_length(rest), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent < 0 && errno != EINTR && errno != EAGAIN)
            return QD_TALK_CLOSED;
        rest.start += MAX(sent, 0);
    }
    return QD_TALK_DONE;
}

QdTalk
qd_process_hear(QdProcess *process, QdSpan *line, QdPatience patience)
{
    for (;;) {
        const char *start = process->heard + process->n_taken;
        const size_t length = process->n_heard - process->n_taken;
        const char *end = memchr(start, '\n', length);
        if (end != NULL) {
            process->n_taken += (size_t)(end - start) + 1;
            *line = qd_span_trim((QdSpan){start, end});
            return QD_TALK_DONE;
        }
        if (length == MAX_LINE)
            return QD_TALK_OVERLONG;
        memmove(process->heard, start, length);
        process->n_heard = length;
        process->n_taken = 0;

        const QdTalk talk = wait_for(process->output, POLLIN, patience);
        if (talk != QD_TALK_DONE)
            return talk;
        const ssize_t count = read(process->output, process->heard + length, MAX_LINE - length);
        if (count == 0 || (count < 0 && errno != EINTR))
            return QD_TALK_CLOSED;
        process->n_heard += (size_t)MAX(count, 0);
    }
}
