/* Plays backtracking step by step, for someone who is learning it. */
#pragma once

#include "app/widgets/widgets.h"
#include "puzzles/queens/backtrack.h"

#define QD_TYPE_QUEENS_WATCHER (qd_queens_watcher_get_type())
G_DECLARE_FINAL_TYPE(QdQueensWatcher, qd_queens_watcher, QD, QUEENS_WATCHER, GtkBox)

/* Emits "stepped" (a line that describes the step). */

/* Sets up a paused search around the queens of `position`, or on an empty board if they leave it
 * nothing to try. */
void qd_queens_watcher_start(QdQueensWatcher *self, const QdPosition *position);
void qd_queens_watcher_stop(QdQueensWatcher *self);

/* These do nothing without a search. */
void qd_queens_watcher_play_or_pause(QdQueensWatcher *self);
void qd_queens_watcher_step(QdQueensWatcher *self);

/* Both are NULL without a search. The step is QD_STEP_FINISHED until the first is taken. */
const QdPosition *qd_queens_watcher_get_position(QdQueensWatcher *self);
const QdBacktrackStep *qd_queens_watcher_get_step(QdQueensWatcher *self);
