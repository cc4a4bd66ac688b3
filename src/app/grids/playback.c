/* Playing a tour back move by move. */
#include "app/grids/playback.h"

enum {
    MOVE_MS = 250
};

struct _QdPlayback {
    GtkBox parent;
    GtkButton *play;
    GtkAdjustment *step;
    guint timer;
};

G_DEFINE_FINAL_TYPE(QdPlayback, qd_playback, GTK_TYPE_BOX)

static guint stepped_signal;

static void
stop(QdPlayback *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    gtk_button_set_label(self->play, _("Play Tour"));
}

static bool
is_at_end(QdPlayback *self)
{
    return gtk_adjustment_get_value(self->step) >= gtk_adjustment_get_upper(self->step);
}

static void
on_step_changed(QdPlayback *self)
{
    if (gtk_widget_get_visible(GTK_WIDGET(self)))
        g_signal_emit(self, stepped_signal, 0, (int)gtk_adjustment_get_value(self->step));
}

void
qd_playback_reset(QdPlayback *self, int n_steps)
{
    stop(self);
    gtk_widget_hide(GTK_WIDGET(self));
    gtk_adjustment_configure(self->step, MAX(n_steps, 1), 1, MAX(n_steps, 1), 1, 10, 0);
    gtk_widget_set_visible(GTK_WIDGET(self), n_steps > 1);
}

static gboolean
on_timer(gpointer data)
{
    QdPlayback *self = data;
    gtk_adjustment_set_value(self->step, gtk_adjustment_get_value(self->step) + 1);
    if (is_at_end(self) || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        stop(self);
    return G_SOURCE_CONTINUE;
}

static void
on_play_clicked(QdPlayback *self)
{
    if (self->timer != 0) {
        stop(self);
        return;
    }
    if (is_at_end(self))
        gtk_adjustment_set_value(self->step, 1);
    self->timer = g_timeout_add(MOVE_MS, on_timer, self);
    gtk_button_set_label(self->play, _("Pause"));
}

static void
dispose(GObject *object)
{
    QdPlayback *self = QD_PLAYBACK(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    G_OBJECT_CLASS(qd_playback_parent_class)->dispose(object);
}

static void
qd_playback_class_init(QdPlaybackClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    stepped_signal = g_signal_new("stepped", QD_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_INT);

    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/playback.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdPlayback, play);
    gtk_widget_class_bind_template_child(widget_class, QdPlayback, step);
    gtk_widget_class_bind_template_callback(widget_class, on_play_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_step_changed);
}

static void
qd_playback_init(QdPlayback *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
