/* Holding a search's timeline, and moving along it by hand, on a timer or on another thread. */
#include "app/queens/watch/player.h"

#include "puzzles/watch/narration.h"

enum {
    MOST_FRAMES_A_SECOND = 32
};

struct _QdWatchPlayer {
    GtkBox parent;
    GtkRange *scrubber;
    GtkLabel *counter;
    GtkButton *play;
    GtkRange *speed;
    GtkWidget *forward;
    QdActivity *activity;

    QdTimeline *timeline;
    guint timer;
    bool is_showing; /* so the slider is not being moved by a person */
};

G_DEFINE_FINAL_TYPE(QdWatchPlayer, qd_watch_player, GTK_TYPE_BOX)

const QdSearch *
qd_watch_player_get_search(QdWatchPlayer *self)
{
    return qd_timeline_now(self->timeline);
}

static int
current_step(QdWatchPlayer *self)
{
    return qd_watch_player_get_search(self)->work.steps;
}

static void
show_playing(QdWatchPlayer *self)
{
    const char *name = self->timer != 0 ? _("Pause") : _("Play");
    gtk_button_set_icon_name(self->play, self->timer != 0 ? "media-playback-pause-symbolic"
                                                          : "media-playback-start-symbolic");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->play), name);
    qd_widget_name(self->play, name);
}

static void
show_step(QdWatchPlayer *self)
{
    const int reach = qd_timeline_reach(self->timeline);
    const QdPhrase step = qd_write_large_number(current_step(self));
    gtk_label_set_text(
        self->counter,
        qd_timeline_reaches_end(self->timeline)
            ? qd_phrase(_("Step %s of %s"), step.text, qd_write_large_number(reach).text).text
            : qd_phrase(_("Step %s"), step.text).text);
    self->is_showing = true;
    gtk_range_set_range(self->scrubber, 0, reach);
    gtk_range_set_value(self->scrubber, current_step(self));
    self->is_showing = false;
    g_signal_emit_by_name(self, "stepped");
}

static void
halt(QdWatchPlayer *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    qd_activity_stop(self->activity);
    show_playing(self);
}

static void
take_timeline(QdWatchPlayer *self, QdTimeline *timeline)
{
    if (timeline == NULL)
        g_error("There is no memory for a timeline");
    free(self->timeline);
    self->timeline = timeline;
    show_step(self);
}

void
qd_watch_player_load(QdWatchPlayer *self, const QdProblem *problem)
{
    halt(self);
    take_timeline(self, qd_timeline_new(problem, NULL));
}

void
qd_watch_player_seek(QdWatchPlayer *self, int step)
{
    halt(self);
    qd_timeline_seek(self->timeline, step);
    show_step(self);
}

static void
on_scrubbed(QdWatchPlayer *self)
{
    if (!self->is_showing)
        qd_watch_player_seek(self, (int)lround(gtk_range_get_value(self->scrubber)));
}

static gboolean
on_timer(gpointer data)
{
    QdWatchPlayer *self = data;
    const double steps_a_second = pow(2, gtk_range_get_value(self->speed));
    const double steps = ceil(steps_a_second / MOST_FRAMES_A_SECOND);
    qd_timeline_run(self->timeline, (int)steps, NULL, NULL);

    const QdSearch *search = qd_watch_player_get_search(self);
    self->timer =
        search->kind != QD_STEP_FOUND && qd_search_can_step(search)
            ? g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, (guint)(1000 * steps / steps_a_second),
                                 on_timer, self, NULL)
            : 0;
    if (self->timer == 0)
        show_playing(self);
    show_step(self);
    return G_SOURCE_REMOVE;
}

static void
play_or_pause(gpointer player)
{
    QdWatchPlayer *self = player;
    const bool was_playing = self->timer != 0;
    halt(self);
    if (was_playing) {
        show_step(self);
        return;
    }
    if (!qd_search_can_step(qd_watch_player_get_search(self)))
        qd_timeline_seek(self->timeline, 0);
    on_timer(self);
    show_playing(self);
}

static void
step_forward(gpointer player)
{
    QdWatchPlayer *self = player;
    halt(self);
    qd_timeline_run(self->timeline, 1, NULL, NULL);
    show_step(self);
}

static void
step_back(gpointer player)
{
    qd_watch_player_seek(player, current_step(player) - 1);
}

static void
restart(gpointer player)
{
    qd_watch_player_seek(player, 0);
}

static bool
run(gpointer timeline, const QdProgress *progress, QdError *error)
{
    return qd_timeline_run(timeline, QD_MOST_WATCHED_STEPS, progress, error);
}

/* A cancelled run shows how far it came. */
static void
on_run(gpointer player, gpointer timeline, const QdError *error G_GNUC_UNUSED)
{
    take_timeline(player, qd_timeline_copy(timeline, NULL));
}

static void
run_to_solution(gpointer player)
{
    static const QdJob job = {N_("Looking for a solution"), run, on_run, free};
    QdWatchPlayer *self = player;
    QdError error;
    halt(self);
    QdTimeline *copy = qd_timeline_copy(self->timeline, &error);
    if (copy != NULL)
        qd_activity_run(self->activity, &job, self, copy);
    else
        qd_toast(self, error.message);
}

static const QdAction actions[] = {
    {"watch.restart", restart, "<Alt>Home"},
    {"watch.back", step_back, "<Alt>Left"},
    {"watch.play", play_or_pause, "F5"},
    {"watch.forward", step_forward, "<Alt>Right"},
    {"watch.next-solution", run_to_solution, "<Alt>End"},
    {0},
};

void
qd_watch_player_announce(QdWatchPlayer *self, const char *news)
{
    if (self->timer != 0 || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    qd_widget_describe(self->scrubber, news);
    qd_describe_focused_button(self, news);
}

void
qd_watch_player_set_up(QdWatchPlayer *self, QdActivity *activity)
{
    self->activity = activity;
}

static gboolean
grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(QD_WATCH_PLAYER(widget)->forward);
}

static void
unmap(GtkWidget *widget)
{
    halt(QD_WATCH_PLAYER(widget));
    GTK_WIDGET_CLASS(qd_watch_player_parent_class)->unmap(widget);
}

static void
dispose(GObject *object)
{
    QdWatchPlayer *self = QD_WATCH_PLAYER(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->timeline, free);
    G_OBJECT_CLASS(qd_watch_player_parent_class)->dispose(object);
}

static void
qd_watch_player_class_init(QdWatchPlayerClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    qd_widget_class_steer_focus(widget_class, grab_focus);
    widget_class->unmap = unmap;
    qd_class_install_actions(widget_class, actions);
    g_signal_new("stepped", QD_TYPE_WATCH_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                QD_RESOURCE("ui/queens-watch-player.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdWatchPlayer, scrubber);
    gtk_widget_class_bind_template_child(widget_class, QdWatchPlayer, counter);
    gtk_widget_class_bind_template_child(widget_class, QdWatchPlayer, play);
    gtk_widget_class_bind_template_child(widget_class, QdWatchPlayer, speed);
    gtk_widget_class_bind_template_child(widget_class, QdWatchPlayer, forward);
    gtk_widget_class_bind_template_callback(widget_class, on_scrubbed);
}

static void
qd_watch_player_init(QdWatchPlayer *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_widget_add_shortcuts(self, actions);
}
