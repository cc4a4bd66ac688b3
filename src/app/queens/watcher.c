/* Stepping a backtracking search, by hand or on a timer. */
#include "app/queens/watcher.h"

struct _QdQueensWatcher {
    GtkBox parent;
    GtkButton *watch_play;
    GtkRange *watch_speed;

    QdBacktracker *search; /* NULL while none is being watched */
    QdBacktrackStep step;
    guint timer;
};

G_DEFINE_FINAL_TYPE(QdQueensWatcher, qd_queens_watcher, GTK_TYPE_BOX)

static char *
describe_step(const QdBacktracker *search, QdBacktrackStep step)
{
    const int size = search->position.size;
    const QdName square = qd_name_of(step.square, size);
    switch (step.kind) {
    case QD_STEP_REJECTED:
        return g_strdup_printf(_("%s is attacked by %s"), square.text,
                               qd_name_of(step.attacker, size).text);
    case QD_STEP_PLACED:
        return g_strdup_printf(_("%s is safe: place a queen"), square.text);
    case QD_STEP_SOLVED:
        return g_strdup_printf(_("solution %d found"), search->solutions);
    case QD_STEP_LIFTED:
        return g_strdup_printf(_("no way on: lift %s"), square.text);
    default:
        return g_strdup_printf(
            P_("all tried, %d solution", "all tried, %d solutions", search->solutions),
            search->solutions);
    }
}

static void
show_playing(QdQueensWatcher *self)
{
    gtk_button_set_label(self->watch_play, self->timer != 0 ? _("Pause") : _("Continue"));
}

static void
pause_search(QdQueensWatcher *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    show_playing(self);
}

static void
take_step(QdQueensWatcher *self, bool by_hand)
{
    self->step = qd_backtracker_step(self->search);
    g_autofree char *what = describe_step(self->search, self->step);
    g_autofree char *line = g_strdup_printf(_("Step %ld: %s"), (long)self->search->steps, what);
    g_signal_emit_by_name(self, "stepped", line);
    if (by_hand)
        qd_describe_focused_button(self, line);
}

static gboolean
on_timer(gpointer data)
{
    QdQueensWatcher *self = data;
    const double steps_per_second = pow(2, gtk_range_get_value(self->watch_speed));
    take_step(self, false);

    const bool goes_on = self->step.kind != QD_STEP_SOLVED && self->step.kind != QD_STEP_FINISHED &&
                         gtk_widget_get_mapped(data);
    self->timer = goes_on
                      ? g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE,
                                           (guint)(1000 / steps_per_second), on_timer, self, NULL)
                      : 0;
    show_playing(self);
    return G_SOURCE_REMOVE;
}

void
qd_queens_watcher_start(QdQueensWatcher *self, const QdPosition *position)
{
    const QdPosition empty = {.size = position->size};
    qd_queens_watcher_stop(self);
    self->search = g_new(QdBacktracker, 1);
    self->step = (QdBacktrackStep){.kind = QD_STEP_FINISHED};
    qd_backtracker_init(self->search, qd_position_can_be_searched(position) ? position : &empty);
}

void
qd_queens_watcher_stop(QdQueensWatcher *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->search, g_free);
}

void
qd_queens_watcher_play_or_pause(QdQueensWatcher *self)
{
    if (self->timer != 0)
        pause_search(self);
    else if (self->search != NULL)
        on_timer(self);
}

void
qd_queens_watcher_step(QdQueensWatcher *self)
{
    if (self->search == NULL)
        return;
    pause_search(self);
    take_step(self, true);
}

const QdPosition *
qd_queens_watcher_get_position(QdQueensWatcher *self)
{
    return self->search != NULL ? &self->search->position : NULL;
}

const QdBacktrackStep *
qd_queens_watcher_get_step(QdQueensWatcher *self)
{
    return self->search != NULL ? &self->step : NULL;
}

static gboolean
grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(QD_QUEENS_WATCHER(widget)->watch_play));
}

static void
dispose(GObject *object)
{
    qd_queens_watcher_stop(QD_QUEENS_WATCHER(object));
    G_OBJECT_CLASS(qd_queens_watcher_parent_class)->dispose(object);
}

static void
qd_queens_watcher_class_init(QdQueensWatcherClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->grab_focus = grab_focus;
    g_signal_new("stepped", QD_TYPE_QUEENS_WATCHER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_STRING);
    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/queens-watcher.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdQueensWatcher, watch_play);
    gtk_widget_class_bind_template_child(widget_class, QdQueensWatcher, watch_speed);
}

static void
qd_queens_watcher_init(QdQueensWatcher *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
