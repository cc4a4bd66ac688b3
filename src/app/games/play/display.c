/* Showing the match: the board, the news, the curtain and the move list. */
#include "app/games/play/play-private.h"

#include "app/preferences.h"

enum {
    FIGHTER_SIZE = 48,
    LOSS_SIZE = 34,
    LOSSES_A_LINE = 6,
    LONGEST_NOTE = 1500
};

QdSide
qd_play_view_viewer(const QdPlayView *self)
{
    return qd_play_view_is_curtained(self) ? QD_NOBODY : qd_record_viewer(self->record);
}

static QdSide
near_side(const QdPlayView *self)
{
    const QdRecord *record = self->record;
    const QdSide due = qd_record_turn(record).side;
    QdSide near = qd_record_near_side(record);
    if (qd_record_needs_curtain(record) && self->facing != QD_NOBODY)
        near = self->facing;
    else if (qd_record_count_people(record) == 2 && due != QD_NOBODY &&
             g_settings_get_boolean(qd_preferences(), "turn-board"))
        near = due;
    return self->flipped ? qd_opponent(near) : near;
}

/* Only what has been seen of the other side's pieces is worth a mark, and only on request. */
static void
drop_unwanted_marks(QdScene *scene, QdSide viewer)
{
    const bool wanted = g_settings_get_boolean(qd_preferences(), "mark-moved");
    for (int place = 0; place < QD_MAX_PLACES; place++) {
        if (!wanted || scene->spots[place].side == viewer)
            scene->spots[place].marks &= (uint8_t) ~(QD_SPOT_MOVED | QD_SPOT_REVEALED);
    }
}

/* The dice of the last turn lie there, spent, until the next are thrown. */
static void
leave_last_dice(const QdRecord *record, int shown, QdDisplay *display)
{
    const QdNode *last = shown > 0 ? qd_node_ancestor(qd_record_current(record), shown) : NULL;
    if (display->scene.n_dice > 0 || last == NULL || last->move.kind != QD_MOVE_PLAY)
        return;
    QdScene before;
    qd_record_fill_scene(record, qd_node_ancestor(qd_record_current(record), shown - 1), QD_NOBODY,
                         NULL, &before);
    display->scene.n_dice = before.n_dice;
    display->mover = last->side;
    for (int i = 0; i < before.n_dice; i++) {
        display->scene.dice[i] = before.dice[i];
        display->scene.spent[i] = true;
    }
}

static void
compose(const QdPlayView *self, QdDisplay *display)
{
    const QdRecord *record = self->record;
    const bool drafting = qd_play_view_is_drafting(self);
    const QdMove *last =
        qd_node_last_play(qd_node_ancestor(qd_record_current(record), self->shown));
    const QdSide viewer = qd_play_view_viewer(self);
    *display = (QdDisplay){
        .held = drafting ? self->draft.held : QD_NOWHERE,
        .last = last != NULL && !(drafting && self->draft.move.n_steps > 0) ? *last : (QdMove){0},
        .hint = drafting ? self->hinted : (QdMove){0},
        .near = near_side(self),
        .counting = viewer != QD_NOBODY ? viewer : QD_FIRST,
        .mover = record->game->turn(qd_node_ancestor(qd_record_current(record), self->shown)->state)
                     .side,
    };
    qd_record_fill_scene(record, qd_node_ancestor(qd_record_current(record), self->shown), viewer,
                         drafting ? &self->draft.move : NULL, &display->scene);
    drop_unwanted_marks(&display->scene, viewer);
    if (record->game->has_dice)
        leave_last_dice(record, self->shown, display);
    if (drafting && g_settings_get_boolean(qd_preferences(), "mark-moves"))
        qd_draft_survey(&self->draft, display->reach);

    /* Nobody thinks on a stopped clock. */
    if (self->paused) {
        memset(display->scene.spots, 0, sizeof display->scene.spots);
        display->last = (QdMove){0};
    }
}

void
qd_play_view_show_board(QdPlayView *self, const QdMove *move)
{
    QdDisplay display;
    compose(self, &display);
    const bool thinking = qd_record_due(self->record) == QD_DUE_COMPUTER && !self->awaits_dice &&
                          (self->pause_timer != 0 || qd_activity_is_running(self->thinker));
    qd_widget_set_class(self->surface, "bare",
                        !g_settings_get_boolean(qd_preferences(), "coordinates"));
    qd_surface_show(self->surface, &display, move);
    qd_player_bar_show(self->near_bar, self->record, &display.scene, display.near, thinking);
    qd_player_bar_show(self->far_bar, self->record, &display.scene, qd_opponent(display.near),
                       thinking);
    qd_play_view_show_controls(self);
}

static void
show_fight(const QdPlayView *self, QdPieceRow *row, int plies)
{
    QdScene scene;
    qd_record_fill_scene(self->record, qd_node_ancestor(qd_record_current(self->record), plies),
                         QD_NOBODY, NULL, &scene);
    for (size_t i = 0; i < G_N_ELEMENTS(scene.fighters); i++)
        qd_piece_row_add_spot(row, self->record->game, scene.fighters[i]);
}

/* Shows what has happened lately, and returns it. */
static char *
show_news(QdPlayView *self)
{
    const QdRecord *record = self->record;
    const QdScene *scene = &qd_surface_display(self->surface)->scene;
    GString *news = g_string_new(NULL);
    qd_piece_row_clear(self->fight, FIGHTER_SIZE, 2);
    const QdNode *shown = qd_node_ancestor(qd_record_current(record), self->shown);
    for (const QdNode *node = qd_record_start_of_news(record, shown); node != shown;) {
        node = node->next;
        if (!qd_node_is(node, QD_MOVE_END))
            g_string_append_printf(news, "%s ", qd_record_describe_move(record, node).text);
        if (qd_node_is(node, QD_MOVE_PLAY))
            show_fight(self, self->fight, node->ply);
    }
    const QdPhrase remark = qd_record_describe_remark(
        record, qd_node_ancestor(qd_record_current(record), self->shown), scene);
    if (strstr(news->str, remark.text) == NULL)
        g_string_append(news, remark.text);
    if (self->awaits_dice)
        g_string_append(news,
                        qd_record_current(record)->ply > 0
                            ? _("Roll your dice, and type what they show.")
                            : _("Roll one die each, and type what they show, White’s first."));
    if (qd_play_view_is_drafting(self) && qd_record_turn(record).kind == QD_MOVE_SET_UP)
        g_string_append_printf(news, " %s", _("Swap two squares by clicking or dragging."));
    char *text = g_strstrip(g_string_free(news, FALSE));
    qd_label_show(self->news, text);
    return text;
}

static void
show_curtain(QdPlayView *self)
{
    const QdRecord *record = self->record;
    const bool curtained = qd_play_view_is_curtained(self);
    const bool had_focus = gtk_widget_has_focus(GTK_WIDGET(self->curtain_button));
    gtk_widget_set_visible(self->curtain, curtained);
    if (!curtained) {
        if (had_focus)
            gtk_widget_grab_focus(GTK_WIDGET(self->surface));
        return;
    }

    const char *name = _(record->game->sides[qd_record_viewer(record) == QD_SECOND].name);
    qd_piece_row_clear(self->curtain_fight, FIGHTER_SIZE, 0);
    show_fight(self, self->curtain_fight, qd_record_current(record)->ply);
    gtk_label_set_text(self->curtain_title,
                       self->paused ? _("Paused") : qd_phrase(_("Hand Over to %s"), name).text);
    qd_label_show(self->curtain_text,
                  self->paused || qd_record_current(record)->ply == 0
                      ? NULL
                      : qd_record_describe_move(record, qd_record_current(record)).text);
    gtk_button_set_label(self->curtain_button, self->paused ? _("Resume") : _("Show My Army"));
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        gtk_widget_grab_focus(GTK_WIDGET(self->curtain_button));
}

static void
show_losses(QdPlayView *self)
{
    const QdGame *game = self->record->game;
    const QdScene *scene = &qd_surface_display(self->surface)->scene;
    QdPieceRow *const rows[] = {self->first_losses, self->second_losses};
    bool any = false;
    for (int side = QD_FIRST; side <= QD_SECOND; side++) {
        qd_piece_row_clear(rows[side], LOSS_SIZE, LOSSES_A_LINE);
        qd_piece_row_add_losses(rows[side], game, scene, (QdSide)side);
        any |= gtk_widget_get_visible(GTK_WIDGET(rows[side]));
    }
    gtk_widget_set_visible(self->losses, any && game->conceal != NULL);
}

static void
show_notes(QdPlayView *self)
{
    QdBuffer text = {0};
    qd_record_describe_notes(self->record,
                             qd_node_ancestor(qd_record_current(self->record), self->shown),
                             LONGEST_NOTE, &text);
    g_autofree char *notes = qd_buffer_steal(&text, NULL);
    qd_label_show(self->notes, notes);
}

void
qd_play_view_refresh(QdPlayView *self, const QdMove *move)
{
    const QdRecord *record = self->record;
    const QdPhrase status = self->shown < qd_record_current(record)->ply
                                ? qd_phrase("%s", _("Looking back"))
                                : qd_record_headline(record);
    gtk_label_set_text(self->status, status.text);
    const bool ended = self->shown == qd_record_current(record)->ply && qd_record_is_over(record);
    g_autofree char *reason = qd_capitalise(ended ? _(qd_record_outcome(record).reason) : "");
    qd_label_show(self->reason, reason);
    qd_label_show(self->refusal, NULL);
    qd_label_show(self->advice, NULL);
    qd_play_view_show_board(self, move);
    show_curtain(self);
    show_losses(self);
    show_notes(self);
    qd_move_list_view_show(self->moves, record,
                           (QdNotation)g_settings_get_enum(qd_preferences(), "notation"),
                           self->shown);
    qd_play_view_foresee(self);

    g_autofree char *news = show_news(self);
    g_autofree char *spoken = g_strdup_printf("%s %s. %s", news, status.text, reason);
    qd_play_view_announce(self, g_strstrip(spoken));
}

void
qd_play_view_forget_news(QdPlayView *self)
{
    if (self->described != NULL)
        qd_widget_describe(self->described, "");
    g_clear_weak_pointer(&self->described);
}

void
qd_play_view_announce(QdPlayView *self, const char *text)
{
    g_autoptr(GtkWidget) focus = qd_get_focus_within(self);
    qd_play_view_forget_news(self);
    if (qd_surface_announce(self->surface, text) || focus == NULL)
        return;

    /* Screen readers know an entry, and not the text inside it that really has the focus. */
    g_set_weak_pointer(&self->described, GTK_IS_TEXT(focus) ? gtk_widget_get_parent(focus) : focus);
    qd_widget_describe(self->described, text);
}

void
qd_play_view_refuse(QdPlayView *self, const QdError *reason)
{
    g_autofree char *text = qd_capitalise(reason->message);
    qd_label_show(self->advice, NULL);
    qd_label_show(self->refusal, text);
    qd_play_view_announce(self, text);
}
