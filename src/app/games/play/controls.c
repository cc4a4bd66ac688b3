/* Which buttons and actions are on offer, and where the keyboard's focus belongs. */
#include "app/games/play/play-private.h"

static void
enable(QdPlayView *self, const char *action, bool enabled)
{
    gtk_widget_action_set_enabled(GTK_WIDGET(self), action, enabled);
}

static void
offer(QdPlayView *self, gpointer button, bool shown, bool enabled)
{
    enable(self, gtk_actionable_get_action_name(button), shown && enabled);
    gtk_widget_set_visible(button, shown);
}

static const char *
label_for_word(const char *word)
{
    static const QdChoice labels[] = {{"double", N_("Double")},
                                      {"take", N_("Take")},
                                      {"drop", N_("Drop")},
                                      {"draw", N_("Claim Draw")}};
    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++) {
        if (g_str_equal(word, labels[i].name))
            return _(labels[i].title);
    }
    return word;
}

static void
offer_words(QdPlayView *self, bool open)
{
    const QdGame *game = self->record->game;
    const void *state = qd_record_state(self->record);
    GtkButton *const buttons[QD_MAX_WORDS] = {self->first_word, self->second_word};
    QdMove words[QD_MAX_WORDS];
    const int count = open ? qd_game_list_words(game, state, words) : 0;
    for (int i = 0; i < QD_MAX_WORDS; i++) {
        if (i < count)
            gtk_button_set_label(buttons[i],
                                 label_for_word(game->write_move(state, &words[i]).text));
        offer(self, buttons[i], i < count, true);
    }
}

static void
offer_buttons(QdPlayView *self)
{
    static const char *const labels[] = {
        [QD_PROCEED_NOWHERE] = N_("Confirm"),      [QD_PROCEED_TO_LATEST] = N_("Latest"),
        [QD_PROCEED_TO_ROLL] = N_("Roll"),         [QD_PROCEED_TO_CONFIRM] = N_("Confirm"),
        [QD_PROCEED_TO_FIGHT] = N_("Ready"),       [QD_PROCEED_TO_NEXT_GAME] = N_("Next Game"),
        [QD_PROCEED_TO_NEW_GAME] = N_("New Game"),
    };
    const QdRecord *record = self->record;
    const QdProceeding proceeding = qd_play_view_proceeding(self);
    const bool open = qd_play_view_is_open(self);
    const bool curtained = qd_play_view_is_curtained(self);
    const bool answering = open && qd_record_turn(record).kind == QD_MOVE_WORD;
    const bool setting_up = proceeding == QD_PROCEED_TO_FIGHT;
    const bool looking_back = proceeding == QD_PROCEED_TO_LATEST;
    const bool has_steps = qd_play_view_is_drafting(self) && qd_draft_can_take_back(&self->draft);
    const bool takes_back = has_steps && record->game->has_dice;
    const bool has_main =
        proceeding != QD_PROCEED_NOWHERE || (record->game->has_dice && !answering);

    gtk_button_set_label(self->proceed, _(labels[proceeding]));
    offer(self, self->proceed, has_main, proceeding != QD_PROCEED_NOWHERE);
    offer_words(self, open);
    offer(self, self->take_back, takes_back, true);
    enable(self, "play.take-back", qd_play_view_is_drafting(self));
    offer(self, self->shuffle, setting_up, true);
    offer(self, self->branch, looking_back, !curtained);
    offer(self, self->hint,
          !takes_back && !setting_up && !looking_back && !qd_record_is_over(record), open);
    qd_widget_set_class(self->first_word, "suggested-action", answering);
    offer(self, self->pause, record->clock.allowance > 0, self->clock_timer != 0 || self->paused);
    enable(self, "play.let-go", qd_play_view_is_drafting(self));
    enable(self, "play.undo", has_steps || (qd_record_can_undo(record) && !self->paused));
    qd_widget_set_enabled(self->entry, !setting_up && !qd_record_is_over(record), self->surface);
    enable(self, "play.load-set-up", setting_up);
    enable(self, "play.keep-set-up", setting_up);
}

static void
offer_actions(QdPlayView *self)
{
    const QdRecord *record = self->record;
    const bool curtained = qd_play_view_is_curtained(self);
    const QdNode *undone = qd_record_current(record)->next;
    const bool only_a_draft =
        undone != NULL && undone->next == NULL && qd_node_is(undone, QD_MOVE_SET_UP) && !curtained;
    enable(self, "play.redo", qd_record_can_redo(record) && !self->paused && !only_a_draft);
    enable(self, "play.restore", qd_autosave_has_replaced(self->autosave, record->game));
    enable(self, "play.first", self->shown > 0 && !curtained);
    enable(self, "play.previous", self->shown > 0 && !curtained);
    enable(self, "play.next", self->shown < qd_record_current(record)->ply);
    enable(self, "play.last", self->shown < qd_record_current(record)->ply);
    enable(self, "play.draw", record->game->can_draw && qd_play_view_is_open(self));
    enable(self, "play.resign", qd_record_resigner(record) != QD_NOBODY && !curtained);
    enable(self, "play.copy-game", record->game->conceal == NULL || qd_record_is_over(record));
    enable(self, "play.copy-seed", record->game->has_dice && !record->own_dice);
    gtk_widget_set_sensitive(GTK_WIDGET(self->moves), !curtained);
}

/* The keyboard follows the game: to the button that it waits for, and back to the board. */
static void
guide_focus(QdPlayView *self, GtkWidget *focus)
{
    const QdProceeding proceeding = qd_play_view_proceeding(self);
    const bool on_board = gtk_widget_is_ancestor(focus, GTK_WIDGET(self->surface));
    const bool lost = !gtk_widget_is_visible(focus) || !gtk_widget_is_sensitive(focus);
    if (!on_board && !lost)
        return;
    if (proceeding == QD_PROCEED_TO_ROLL || proceeding == QD_PROCEED_TO_CONFIRM)
        gtk_widget_grab_focus(GTK_WIDGET(self->proceed));
    else if (gtk_widget_get_visible(GTK_WIDGET(self->second_word)))
        gtk_widget_grab_focus(GTK_WIDGET(self->first_word));
    else if (lost)
        gtk_widget_grab_focus(GTK_WIDGET(self->surface));
}

void
qd_play_view_show_controls(QdPlayView *self)
{
    g_autoptr(GtkWidget) focus = qd_get_focus_within(self);
    offer_buttons(self);
    offer_actions(self);
    gtk_entry_set_placeholder_text(
        self->entry, self->awaits_dice
                         ? _("The dice, such as 65")
                         : qd_phrase(_("Type a move: %s"), self->record->game->example).text);
    qd_widget_name(self->entry, self->awaits_dice ? _("Dice") : _("Move"));
    if (focus != NULL && gtk_widget_get_root(focus) != NULL)
        guide_focus(self, focus);
}
