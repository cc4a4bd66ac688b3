/* A person's clicks, drags and typing, passed to the draft. */
#include "app/games/play/play-private.h"

bool
qd_play_view_is_curtained(const QdPlayView *self)
{
    return self->paused || (qd_record_needs_curtain(self->record) &&
                            qd_record_viewer(self->record) != self->seated);
}

bool
qd_play_view_is_open(const QdPlayView *self)
{
    return !qd_play_view_is_curtained(self) &&
           self->shown == qd_record_current(self->record)->ply &&
           qd_record_due(self->record) == QD_DUE_PERSON && !self->awaits_dice;
}

bool
qd_play_view_is_drafting(const QdPlayView *self)
{
    const QdMoveKind kind = qd_record_turn(self->record).kind;
    return qd_play_view_is_open(self) && (kind == QD_MOVE_PLAY || kind == QD_MOVE_SET_UP);
}

QdProceeding
qd_play_view_proceeding(const QdPlayView *self)
{
    const QdMoveKind kind = qd_record_turn(self->record).kind;
    QdMove moves[QD_MAX_COMPLETIONS];
    if (self->shown < qd_record_current(self->record)->ply)
        return QD_PROCEED_TO_LATEST;
    if (qd_record_is_over(self->record))
        return qd_record_has_next_game(self->record) ? QD_PROCEED_TO_NEXT_GAME
                                                     : QD_PROCEED_TO_NEW_GAME;
    if (!qd_play_view_is_open(self) || kind == QD_MOVE_WORD)
        return QD_PROCEED_NOWHERE;
    if (kind != QD_MOVE_PLAY)
        return kind == QD_MOVE_ROLL ? QD_PROCEED_TO_ROLL : QD_PROCEED_TO_FIGHT;
    return self->record->game->has_dice && qd_draft_complete(&self->draft, moves, NULL) > 0
               ? QD_PROCEED_TO_CONFIRM
               : QD_PROCEED_NOWHERE;
}

static void
start_next_game(QdPlayView *self)
{
    QdError error;
    QdRecord *next_game = qd_record_next_game(self->record, &error);
    if (next_game == NULL) {
        qd_play_view_refuse(self, &error);
        return;
    }
    self->record = next_game;
    qd_play_view_changed(self);
}

void
qd_play_view_proceed(gpointer view)
{
    QdPlayView *self = view;
    const QdProceeding proceeding = qd_play_view_proceeding(self);
    QdMove moves[QD_MAX_COMPLETIONS];
    QdError error;
    if (proceeding == QD_PROCEED_TO_LATEST)
        gtk_widget_activate_action(view, "play.last", NULL);
    else if (proceeding == QD_PROCEED_TO_NEW_GAME)
        gtk_widget_activate_action(view, "play.new", NULL);
    else if (proceeding == QD_PROCEED_TO_NEXT_GAME)
        start_next_game(self);
    else if (proceeding == QD_PROCEED_TO_ROLL)
        qd_play_view_move(self, (QdMove){.kind = QD_MOVE_ROLL});
    else if (proceeding != QD_PROCEED_NOWHERE && qd_draft_complete(&self->draft, moves, &error) > 0)
        qd_play_view_move(self, moves[0]);
    else if (proceeding != QD_PROCEED_NOWHERE)
        qd_play_view_refuse(self, &error);
}

void
qd_play_view_show_draft(QdPlayView *self, const QdMove *added)
{
    if (self->draft.held == QD_NOWHERE && qd_draft_store_set_up(&self->draft, self->record))
        qd_play_view_start_autosaving(self);
    qd_play_view_show_board(self, added);
}

void
qd_play_view_take_back(gpointer view)
{
    QdPlayView *self = view;
    qd_draft_take_back(&self->draft);
    qd_play_view_show_draft(self, NULL);
}

/* A choice between moves with the same steps */

static void
on_choice_made(QdPlayView *self, GObject *button)
{
    self->choice = *(const QdMove *)g_object_get_data(button, "move");
    gtk_popover_popdown(GTK_POPOVER(self->chooser));
}

static gboolean
follow_choice(gpointer data)
{
    QdPlayView *self = data;
    self->pause_timer = 0;
    if (self->choice.n_steps > 0)
        qd_play_view_move(self, self->choice);
    else
        qd_play_view_take_back(self);
    return G_SOURCE_REMOVE;
}

/* A popover that is removed while it handles an event keeps its grab for ever. */
static void
on_chooser_closed(QdPlayView *self)
{
    if (self->pause_timer == 0)
        self->pause_timer = g_idle_add(follow_choice, self);
}

void
qd_play_view_drop_chooser(QdPlayView *self)
{
    if (self->chooser == NULL)
        return;
    g_signal_handlers_disconnect_by_data(self->chooser, self);
    gtk_popover_popdown(GTK_POPOVER(self->chooser));
    g_clear_pointer(&self->chooser, gtk_widget_unparent);
}

static GtkWidget *
make_choice(QdPlayView *self, const QdMove *move)
{
    const QdGame *game = self->record->game;
    const QdSpot spot = qd_draft_foresee(&self->draft, move);
    QdPieceRow *picture = g_object_new(QD_TYPE_PIECE_ROW, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", picture, "has-frame", FALSE, NULL);
    g_autofree char *name = qd_capitalise(_(game->pieces[spot.kind].name[spot.side]));
    qd_piece_row_clear(picture, 52, 0);
    qd_piece_row_add_spot(picture, game, spot);
    qd_widget_name(button, name);
    g_object_set_data_full(G_OBJECT(button), "move", g_memdup2(move, sizeof *move), g_free);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_choice_made), self);
    return button;
}

static void
ask_to_choose(QdPlayView *self, const QdMove *moves, int count)
{
    const graphene_rect_t square =
        qd_surface_locate(self->surface, moves->steps[moves->n_steps - 1].to, 0);
    GtkWidget *choices = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    for (int i = 0; i < count; i++)
        gtk_box_append(GTK_BOX(choices), make_choice(self, &moves[i]));

    qd_play_view_drop_chooser(self);
    self->choice = (QdMove){0};
    self->chooser = g_object_new(GTK_TYPE_POPOVER, "child", choices, "pointing-to",
                                 &(GdkRectangle){(int)square.origin.x, (int)square.origin.y,
                                                 (int)square.size.width, (int)square.size.height},
                                 NULL);
    qd_widget_name(self->chooser, _("Promote To"));
    gtk_widget_set_parent(self->chooser, GTK_WIDGET(self->surface));
    g_signal_connect_swapped(self->chooser, "closed", G_CALLBACK(on_chooser_closed), self);
    gtk_popover_popup(GTK_POPOVER(self->chooser));
}

/* The board */

/* Shows the draft, and makes the move once it is whole and needs no confirming. */
static void
follow_draft(QdPlayView *self, const QdMove *before, const QdError *refusal)
{
    const QdMove *now = &self->draft.move;
    QdMove added = {0};
    QdMove moves[QD_MAX_COMPLETIONS];
    for (int i = before->n_steps; now->kind == QD_MOVE_PLAY && i < now->n_steps; i++)
        added.steps[added.n_steps++] = now->steps[i];
    if (added.n_steps > 0)
        self->hinted = (QdMove){0};

    const int count = added.n_steps > 0 && !self->record->game->has_dice
                          ? qd_draft_complete(&self->draft, moves, NULL)
                          : 0;
    qd_label_show(self->refusal, NULL);
    if (count == 1) {
        qd_play_view_move(self, moves[0]);
        return;
    }
    qd_play_view_show_draft(self, &added);
    if (count > 1)
        ask_to_choose(self, moves, count);
    else if (refusal != NULL)
        qd_play_view_refuse(self, refusal);
}

static const char *
why_closed(const QdPlayView *self)
{
    if (self->shown < qd_record_current(self->record)->ply)
        return _("this is an earlier position: go to the latest, or play from here");
    if (qd_record_is_over(self->record))
        return _("the game is over");
    if (!qd_play_view_is_open(self))
        return self->awaits_dice ? _("enter the dice first") : _("it is not your turn");
    return qd_record_turn(self->record).kind == QD_MOVE_ROLL ? _("roll the dice first")
                                                             : _("take or drop the double first");
}

static void
refuse_while_closed(QdPlayView *self)
{
    QdError reason;
    qd_fail(&reason, QD_ERROR_INVALID, "%s", why_closed(self));
    if (!qd_play_view_is_curtained(self))
        qd_play_view_refuse(self, &reason);
}

static bool
is_dice(const QdPlayView *self, int place)
{
    return self->record->game->has_dice && place == QD_DICE_PLACE;
}

void
qd_play_view_touch(QdPlayView *self, int place)
{
    const QdMove before = self->draft.move;
    const QdProceeding proceeding = qd_play_view_proceeding(self);
    QdError error;
    if (is_dice(self, place)) {
        if (proceeding == QD_PROCEED_TO_ROLL || proceeding == QD_PROCEED_TO_CONFIRM)
            qd_play_view_proceed(self);
    } else if (!qd_play_view_is_drafting(self)) {
        refuse_while_closed(self);
    } else {
        follow_draft(self, &before, qd_draft_touch(&self->draft, place, &error) ? NULL : &error);
    }
}

void
qd_play_view_lift(QdPlayView *self, int place)
{
    const QdMove before = self->draft.move;
    QdError error;
    if (is_dice(self, place))
        return;
    if (qd_play_view_is_drafting(self))
        follow_draft(self, &before, qd_draft_pick_up(&self->draft, place, &error) ? NULL : &error);
    else
        refuse_while_closed(self);
}

void
qd_play_view_drop(QdPlayView *self, int place)
{
    const QdMove before = self->draft.move;
    QdError error;
    if (qd_play_view_is_drafting(self) && !is_dice(self, place))
        follow_draft(self, &before, qd_draft_put_down(&self->draft, place, &error) ? NULL : &error);
}

/* "roll" does what the button does: it gives a roll without dice. */
static bool
read_typed(const QdPlayView *self, QdSpan text, QdMove *move, QdError *error)
{
    if (!self->record->game->has_dice || !qd_span_is_any(text, "roll r"))
        return qd_record_read_typed(self->record, text, move, error);
    *move = (QdMove){.kind = QD_MOVE_ROLL};
    return qd_record_turn(self->record).kind == QD_MOVE_ROLL ||
           qd_fail(error, QD_ERROR_INVALID, _("no roll is due here"));
}

void
qd_play_view_enter(QdPlayView *self)
{
    const QdSpan text = qd_span_trim(qd_span(gtk_editable_get_text(GTK_EDITABLE(self->entry))));
    QdMove move = {0};
    QdError error;
    const bool legal = read_typed(self, text, &move, &error);
    const bool wanted =
        self->awaits_dice ? !legal || move.kind == QD_MOVE_ROLL : qd_play_view_is_open(self);
    if (qd_span_is_empty(text)) {
        qd_play_view_proceed(self);
    } else if (!wanted) {
        refuse_while_closed(self);
    } else if (!legal) {
        qd_play_view_refuse(self, &error);
    } else {
        gtk_editable_set_text(GTK_EDITABLE(self->entry), "");
        qd_play_view_move(self, move);
    }
}
