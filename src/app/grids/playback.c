/* Drawing a tour as a path, and playing it back move by move. */
#include "app/grids/grids-private.h"

enum {
    MOVE_MS = 250
};

static void
stop(QdGridsView *self)
{
    g_clear_handle_id(&self->playback_timer, g_source_remove);
    gtk_button_set_label(self->play, _("Play Tour"));
}

void
qd_grids_view_on_step_changed(QdGridsView *self)
{
    if (!gtk_widget_get_visible(self->playback))
        return;
    const int step = (int)gtk_adjustment_get_value(self->step);
    qd_table_set_path(self->table, CHOSEN(self)->path, step);
    qd_table_scroll_to(self->table, CHOSEN(self)->path[step - 1]);
    qd_table_refresh(self->table);
}

void
qd_grids_view_reset_playback(QdGridsView *self)
{
    const int length = self->survey != NULL ? CHOSEN(self)->path_length : 0;
    stop(self);
    gtk_widget_hide(self->playback);
    gtk_adjustment_configure(self->step, MAX(length, 1), 1, MAX(length, 1), 1, 10, 0);
    gtk_widget_set_visible(self->playback, length > 1);
    qd_table_set_path(self->table, length > 1 ? CHOSEN(self)->path : NULL, length);
}

static gboolean
on_timer(gpointer data)
{
    QdGridsView *self = data;
    gtk_adjustment_set_value(self->step, gtk_adjustment_get_value(self->step) + 1);
    if (gtk_adjustment_get_value(self->step) >= gtk_adjustment_get_upper(self->step) ||
        !gtk_widget_get_mapped(self->playback))
        stop(self);
    return G_SOURCE_CONTINUE;
}

void
qd_grids_view_toggle_playback(gpointer view)
{
    QdGridsView *self = view;
    if (self->playback_timer != 0 || !gtk_widget_get_visible(self->playback)) {
        stop(self);
        return;
    }
    if (gtk_adjustment_get_value(self->step) >= gtk_adjustment_get_upper(self->step))
        gtk_adjustment_set_value(self->step, 1);
    self->playback_timer = g_timeout_add(MOVE_MS, on_timer, self);
    gtk_button_set_label(self->play, _("Pause"));
}
