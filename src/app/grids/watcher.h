/* Calls back when files have changed, once the writing has settled. */
#pragma once

#include <gio/gio.h>

typedef struct QdWatcher QdWatcher;

/* `changed` returns G_SOURCE_CONTINUE to be called again in a moment. */
QdWatcher *qd_watcher_new(GSourceFunc changed, gpointer data);
void qd_watcher_free(QdWatcher *self);

/* A file or a folder. Those past the first few hundred are not watched. */
void qd_watcher_add(QdWatcher *self, const char *path);

/* Stops watching, but still reports a change that has been seen. */
void qd_watcher_remove_all(QdWatcher *self);

/* Stops watching, and forgets such a change. */
void qd_watcher_reset(QdWatcher *self);
