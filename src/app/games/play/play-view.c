/* The play view's template, and taking a match on. */
#include "app/games/play/play-private.h"

#include "app/games/new-game.h"
#include "app/games/play-layout.h"
#include "app/preferences.h"

G_DEFINE_FINAL_TYPE(QdPlayView, qd_play_view, ADW_TYPE_BIN)

static void
enable_all(QdPlayView *self, bool enabled)
{
    for (const QdAction *action = qd_play_actions; action->name != NULL; action++)
        gtk_widget_action_set_enabled(GTK_WIDGET(self), action->name, enabled);
}

static void
on_preference_changed(QdPlayView *self)
{
    if (self->record != NULL)
        qd_play_view_refresh(self, NULL);
}

static void
lay_table(QdPlayView *self, const QdGame *game)
{
    self->surface = qd_surface_new(game);
    gtk_widget_add_css_class(GTK_WIDGET(self->surface), game->name);
    gtk_label_set_text(self->title, _(game->title));
    adw_bin_set_child(self->board, GTK_WIDGET(self->surface));
    g_signal_connect_swapped(self->surface, "touched", G_CALLBACK(qd_play_view_touch), self);
    g_signal_connect_swapped(self->surface, "lifted", G_CALLBACK(qd_play_view_lift), self);
    g_signal_connect_swapped(self->surface, "dropped", G_CALLBACK(qd_play_view_drop), self);

    g_menu_remove_all(self->game_options);
    if (qd_art_for(game)->draw_plain_piece != NULL)
        g_menu_append(self->game_options, _("Pla_in Pieces"), "preferences.plain-pieces");
    if (game->has_forecast)
        g_menu_append(self->game_options, _("Show _Who Wins"), "preferences.forecast");
    if (game->conceal != NULL)
        g_menu_append(self->game_options, _("Mark Pieces That Have _Moved"),
                      "preferences.mark-moved");
}

void
qd_play_view_start(QdPlayView *self, QdRecord *record, QdOrigin origin, QdAutosave *autosave)
{
    qd_play_view_close(self);
    qd_vet_engines(record);
    self->record = record;
    self->autosave = autosave;
    self->is_autosaved = origin == QD_ORIGIN_AUTOSAVE;
    self->shown = qd_record_current(record)->ply;
    self->seated = self->facing = QD_NOBODY;
    self->flipped = false;
    self->paused = record->clock.allowance > 0 && qd_record_current(record)->ply > 0;
    enable_all(self, true);
    lay_table(self, record->game);
    qd_banner_hide(self->banner);
    gtk_editable_set_text(GTK_EDITABLE(self->entry), "");
    if (origin == QD_ORIGIN_NEW)
        qd_play_view_changed(self);
    else
        qd_play_view_carry_on(self);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

void
qd_play_view_close(QdPlayView *self)
{
    if (self->record == NULL)
        return;
    qd_play_view_pause(self);
    qd_play_view_halt(self);
    qd_play_view_forget_news(self);
    qd_computer_clear(&self->computer);
    qd_activity_stop(self->saver);
    qd_play_view_set_slot(self, NULL);
    self->is_unsaved = false;
    g_clear_pointer(&self->record, qd_record_free);
    g_signal_handlers_disconnect_by_data(self->surface, self);
    enable_all(self, false);
}

void
qd_play_view_set_slot(QdPlayView *self, QdSlot *slot)
{
    qd_slot_free(self->slot);
    self->slot = slot;
}

const QdRecord *
qd_play_view_get_record(QdPlayView *self)
{
    return self->record;
}

void
qd_play_view_set_pace(QdPlayView *self, double pace)
{
    self->pace = pace;
}

static gboolean
grab_focus(GtkWidget *widget)
{
    QdPlayView *self = QD_PLAY_VIEW(widget);
    return self->record != NULL &&
           gtk_widget_grab_focus(qd_play_view_is_curtained(self) ? GTK_WIDGET(self->curtain_button)
                                                                 : GTK_WIDGET(self->surface));
}

static void
dispose(GObject *object)
{
    qd_play_view_close(QD_PLAY_VIEW(object));
    G_OBJECT_CLASS(qd_play_view_parent_class)->dispose(object);
}

static void
qd_play_view_class_init(QdPlayViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->grab_focus = grab_focus;
    qd_class_install_actions(widget_class, qd_play_actions);
    g_signal_new("saved", QD_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_POINTER);

    g_type_ensure(QD_TYPE_MOVE_LIST_VIEW);
    g_type_ensure(QD_TYPE_PIECE_ROW);
    g_type_ensure(QD_TYPE_PLAYER_BAR);
    g_type_ensure(QD_TYPE_PLAY_LAYOUT);
    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/play-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, banner);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, thinker);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, adviser);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, forecaster);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, saver);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, far_bar);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, near_bar);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, board);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, confetti);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, curtain);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, curtain_title);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, curtain_fight);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, curtain_text);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, curtain_button);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, status);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, title);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, reason);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, proceed);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, first_word);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, second_word);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, take_back);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, shuffle);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, branch);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, hint);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, pause);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, fight);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, news);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, refusal);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, advice);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, forecast);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, losses);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, first_losses);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, second_losses);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, entry);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, notes);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, moves);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, game_options);
    gtk_widget_class_bind_template_callback(widget_class, qd_play_view_browse);
    gtk_widget_class_bind_template_callback(widget_class, qd_play_view_enter);
    gtk_widget_class_bind_template_callback(widget_class, qd_play_view_pause);
}

static void
qd_play_view_init(QdPlayView *self)
{
    static const char *const keys[] = {"coordinates", "forecast",     "mark-moved", "mark-moves",
                                       "notation",    "plain-pieces", "turn-board"};
    g_autoptr(GSimpleActionGroup) preferences = g_simple_action_group_new();
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autoptr(GAction) action = g_settings_create_action(qd_preferences(), keys[i]);
        g_action_map_add_action(G_ACTION_MAP(preferences), action);
    }
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "preferences", G_ACTION_GROUP(preferences));
    g_signal_connect_object(preferences, "action-state-changed", G_CALLBACK(on_preference_changed),
                            self, G_CONNECT_SWAPPED);
    qd_widget_add_shortcuts(self, qd_play_actions);
    enable_all(self, false);
    self->pace = 1;
}
