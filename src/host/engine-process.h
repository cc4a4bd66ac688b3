/* Another program, spoken to line by line. It cannot make us wait without end, and neither it nor
 * its children outlive us. */
#pragma once

#include "host/host.h"

typedef struct QdProcess QdProcess;

typedef enum {
    QD_TALK_DONE,
    QD_TALK_LATE,
    QD_TALK_CLOSED,
    QD_TALK_OVERLONG, /* a line that no engine would write */
    QD_TALK_CANCELLED,
} QdTalk;

/* How long to wait. */
typedef struct {
    int64_t deadline; /* by qd_now() */
    const QdProgress *progress;
} QdPatience;

/* `words` starts with the program's path. */
QdProcess *qd_process_start(const char *const *words, GError **error);

/* Kills it, and all that it started. */
void qd_process_free(QdProcess *process);

QdTalk qd_process_send(QdProcess *process, const char *text, QdPatience patience);

/* `line` lasts until the next call. */
QdTalk qd_process_hear(QdProcess *process, QdSpan *line, QdPatience patience);
