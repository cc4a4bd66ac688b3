/* The Neighbour view's handlers: starting games and playing rounds. */
#include "app/neighbour/neighbour-private.h"

#include "app/preferences.h"

G_DEFINE_FINAL_TYPE(QdNeighbourView, qd_neighbour_view, ADW_TYPE_BIN)

/* Starts the game that the settings describe. */
static void
restart(QdNeighbourView *self)
{
    if (self->board == NULL)
        return;
    QdError error;
    guint64 seed = 0;
    g_autofree char *typed = g_strstrip(g_strdup(gtk_editable_get_text(self->seed)));
    const bool seeded = g_ascii_string_to_unsigned(typed, 10, 0, G_MAXUINT64, &seed, NULL);
    qd_widget_set_class(self->seed, "error", !seeded);

    self->random = (QdRandom){.state = seed};
    self->played = 0;
    g_clear_pointer(&self->game, qd_neighbour_game_free);
    if (seeded)
        self->game = qd_neighbour_game_new(
            self->board, gtk_spin_button_get_value_as_int(self->rounds), &self->random, &error);
    if (seeded && self->game == NULL)
        qd_banner_show_error(self->banner, NULL, &error);
    gtk_string_list_splice(self->history, 0, g_list_model_get_n_items(G_LIST_MODEL(self->history)),
                           NULL);
    qd_neighbour_view_show_game(self);
}

static void
new_game(gpointer view)
{
    QdNeighbourView *self = view;
    const bool had_focus = gtk_widget_is_focus(self->again);
    const bool abandons = self->played > 0;
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, qd_host_fresh_seed());
    gtk_editable_set_text(self->seed, seed);
    restart(self);
    if (abandons)
        qd_neighbour_view_remember(self);
    if (had_focus)
        gtk_widget_grab_focus(self->play);
}

void
qd_neighbour_view_play(QdNeighbourView *self, int rounds)
{
    const bool had_focus = gtk_widget_get_focus_child(gtk_widget_get_parent(self->play)) != NULL;
    gtk_spin_button_update(self->rounds);
    if (self->game == NULL || qd_neighbour_game_rounds_left(self->game) == 0)
        return;

    for (; rounds > 0 && qd_neighbour_game_play(self->game, &self->round); rounds--) {
        self->played++;
        qd_neighbour_view_list_round(self);
    }
    qd_neighbour_view_show_game(self);
    qd_neighbour_view_remember(self);
    qd_table_scroll_to(self->table, self->round.drawn);
    if (had_focus)
        gtk_widget_grab_focus(GTK_WIDGET(self));
    if (qd_neighbour_game_outcome(self->game) == QD_OUTCOME_WIN)
        qd_confetti_throw(self->confetti);
}

static void
play_round(gpointer view)
{
    qd_neighbour_view_play(view, 1);
}

static void
play_to_the_end(gpointer view)
{
    qd_neighbour_view_play(view, QD_NEIGHBOUR_MAX_ROUNDS);
}

void
qd_neighbour_view_set_board(QdNeighbourView *self, QdGrid *board)
{
    g_clear_pointer(&self->game, qd_neighbour_game_free);
    qd_grid_free(self->board);
    self->board = board;
    self->fingerprint = 0;
    if (self->played > 0)
        qd_neighbour_view_remember(self);
    self->played = 0;
    qd_banner_hide(self->banner);
    qd_table_set_grid(self->table, board, 0);
    new_game(self);
}

static void
on_look_changed(QdNeighbourView *self)
{
    if (self->board != NULL)
        qd_neighbour_view_show_game(self);
}

static const QdAction actions[] = {
    {"neighbour.play", play_round, "<Control>Return"},
    {"neighbour.finish", play_to_the_end, NULL},
    {"neighbour.new", new_game, "<Control>n"},
    {"neighbour.default-board", qd_neighbour_view_use_default_board, NULL},
    {"neighbour.random-board", qd_neighbour_view_use_random_board, NULL},
    {"neighbour.open", qd_neighbour_view_choose_board, NULL},
    {0},
};

static gboolean
grab_focus(GtkWidget *widget)
{
    QdNeighbourView *self = QD_NEIGHBOUR_VIEW(widget);
    return gtk_widget_grab_focus(gtk_widget_get_visible(self->play) ? self->play : self->again);
}

static void
dispose(GObject *object)
{
    QdNeighbourView *self = QD_NEIGHBOUR_VIEW(object);
    g_clear_pointer(&self->game, qd_neighbour_game_free);
    g_clear_pointer(&self->board, qd_grid_free);
    g_clear_pointer(&self->kept, g_variant_unref);
    G_OBJECT_CLASS(qd_neighbour_view_parent_class)->dispose(object);
}

static void
qd_neighbour_view_class_init(QdNeighbourViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->grab_focus = grab_focus;
    qd_class_install_actions(widget_class, actions);

    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/neighbour-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, banner);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, table);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, confetti);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, loader);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, reckoner);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, keeper);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, status);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, story);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, bar);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, own_points);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, computer_points);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, odds);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, play);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, again);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, settings);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, name);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, rounds);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, seed);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, seed_in_use);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, shade);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, board_menu);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, random_size);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, history_frame);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, history);
    gtk_widget_class_bind_template_callback(widget_class, on_look_changed);
    gtk_widget_class_bind_template_callback(widget_class, restart);
}

static void
remember_name(GtkEditable *name)
{
    g_settings_set_string(qd_preferences(), "player-name", gtk_editable_get_text(name));
}

static char *
usual_name(void)
{
    g_autofree char *chosen = g_settings_get_string(qd_preferences(), "player-name");
    g_autofree char *real = g_utf8_make_valid(g_get_real_name(), -1);
    real[strcspn(real, " ")] = '\0';
    const bool known =
        real[0] != '\0' && !g_str_equal(real, "Unknown") && !g_str_equal(real, "root");
    return g_strdup(chosen[0] != '\0' ? chosen : known ? real : _("Player"));
}

static void
qd_neighbour_view_init(QdNeighbourView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_widget_add_shortcuts(self, actions);
    qd_table_set_decorator(self->table, qd_neighbour_view_decorate, self);
    gtk_spin_button_set_range(self->rounds, 1, QD_NEIGHBOUR_MAX_ROUNDS);
    gtk_adjustment_set_lower(gtk_spin_button_get_adjustment(self->random_size),
                             QD_NEIGHBOUR_SMALLEST_BOARD);

    g_autofree char *name = usual_name();
    gtk_editable_set_text(self->name, name);
    g_signal_connect(self->name, "changed", G_CALLBACK(remember_name), NULL);
    qd_neighbour_view_use_default_board(self);
    qd_neighbour_view_recall(self);
}
