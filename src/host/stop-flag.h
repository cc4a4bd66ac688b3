/* Telling the threads that share a job to stop. */
#pragma once

#include <glib.h>
#include <quadrille/base.h>

/* Starts as {0}. Any thread may raise it, and it stays raised. */
typedef struct {
    int is_raised; /* atomic */
} QdStopFlag;

/* True for the first caller only, who may then note the reason. */
bool qd_stop_flag_raise(QdStopFlag *flag);
bool qd_stop_flag_is_raised(const QdStopFlag *flag);

/* Cancels the work that it is given to, once the flag is raised. */
QdProgress qd_stop_flag_progress(QdStopFlag *flag);
