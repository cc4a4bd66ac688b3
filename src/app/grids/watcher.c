/* File monitors behind one timer. */
#include "app/grids/watcher.h"

enum {
    SETTLING_MS = 200, /* a program may write its output in several pieces */
    MOST_WATCHED = 500
};

struct QdWatcher {
    GPtrArray *monitors;
    guint timer;
    GSourceFunc changed;
    gpointer data;
};

static gboolean
on_settled(gpointer data)
{
    QdWatcher *self = data;
    const gboolean again = self->changed(self->data);
    if (!again)
        self->timer = 0;
    return again;
}

static void
on_file_changed(QdWatcher *self, GFile *file G_GNUC_UNUSED, GFile *other G_GNUC_UNUSED,
                GFileMonitorEvent event)
{
    if (event == G_FILE_MONITOR_EVENT_ATTRIBUTE_CHANGED)
        return;
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add(SETTLING_MS, on_settled, self);
}

QdWatcher *
qd_watcher_new(GSourceFunc changed, gpointer data)
{
    const QdWatcher watcher = {g_ptr_array_new_with_free_func(g_object_unref), 0, changed, data};
    return g_memdup2(&watcher, sizeof watcher);
}

void
qd_watcher_free(QdWatcher *self)
{
    qd_watcher_reset(self);
    g_ptr_array_unref(self->monitors);
    g_free(self);
}

void
qd_watcher_add(QdWatcher *self, const char *path)
{
    g_autofree char *target = self->monitors->len < MOST_WATCHED ? realpath(path, NULL) : NULL;
    g_autoptr(GFile) file = target != NULL ? g_file_new_for_path(target) : NULL;
    GFileMonitor *monitor =
        file != NULL ? g_file_monitor(file, G_FILE_MONITOR_NONE, NULL, NULL) : NULL;
    if (monitor != NULL) {
        g_signal_connect_swapped(monitor, "changed", G_CALLBACK(on_file_changed), self);
        g_ptr_array_add(self->monitors, monitor);
    }
}

void
qd_watcher_remove_all(QdWatcher *self)
{
    for (guint i = 0; i < self->monitors->len; i++) {
        g_signal_handlers_disconnect_by_data(self->monitors->pdata[i], self);
        g_file_monitor_cancel(self->monitors->pdata[i]);
    }
    g_ptr_array_set_size(self->monitors, 0);
}

void
qd_watcher_reset(QdWatcher *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    qd_watcher_remove_all(self);
}
