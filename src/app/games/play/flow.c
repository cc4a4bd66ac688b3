/* How a game goes on by itself: the computer's turn, the dice, the clock, and the save after
 * every move. */
#include "app/games/play/play-private.h"

/* In milliseconds: long enough to see what has just happened. */
enum {
    AFTER_A_MOVE = 350,
    AFTER_A_ROLL = 800,
    AFTER_NEWS = 1400,
    CLOCK_TICK = 100
};

void
qd_play_view_keep(QdPlayView *self)
{
    QdError error;
    const bool failed =
        self->is_autosaved && !qd_autosave_save(self->autosave, self->record, &error);
    g_autofree char *displaced = qd_autosave_take_displaced(self->autosave);
    self->is_unsaved =
        failed && (self->record->history.root->next != NULL || self->record->earlier != NULL);
    if (displaced != NULL)
        qd_toast_with_button(self, _("Another window’s game was set aside"), _("Restore"),
                             "win.restore-game");
    if (failed) {
        g_autofree char *text =
            g_strdup_printf(_("The game could not be saved automatically: %s"), error.message);
        qd_banner_show(self->banner, text, _("Save As…"), "play.save");
    }
}

/* The clock */

/* False if the time of the side that is due has run out. */
static bool
charge_clock(QdPlayView *self)
{
    if (self->clock_timer == 0)
        return true;
    const int spent = (int)MIN((g_get_monotonic_time() - self->clock_mark) / 1000, QD_MAX_CLOCK);
    self->clock_mark += (gint64)spent * 1000;
    qd_record_spend_time(self->record, spent, NULL);
    return !qd_record_is_over(self->record);
}

static gboolean
on_tick(gpointer data)
{
    QdPlayView *self = data;
    if (!charge_clock(self))
        qd_play_view_changed(self);
    qd_player_bar_tick(self->near_bar, self->record);
    qd_player_bar_tick(self->far_bar, self->record);
    return G_SOURCE_CONTINUE;
}

void
qd_play_view_halt(QdPlayView *self)
{
    g_clear_handle_id(&self->clock_timer, g_source_remove);
    g_clear_handle_id(&self->pause_timer, g_source_remove);
    qd_play_view_drop_chooser(self);
    qd_activity_stop(self->thinker);
    qd_activity_stop(self->adviser);
    qd_activity_stop(self->forecaster);
}

void
qd_play_view_pause(QdPlayView *self)
{
    if (self->clock_timer == 0)
        return;
    self->paused = charge_clock(self);
    qd_play_view_keep(self);
    qd_play_view_carry_on(self);
}

/* Moves */

/* False where the move was not made, and the view has dealt with that. */
static bool
make_move(QdPlayView *self, QdMove move)
{
    QdRecord *record = self->record;
    QdError error;
    if (move.kind == QD_MOVE_ROLL && !record->own_dice)
        move = qd_record_roll(record);
    self->awaits_dice = move.kind == QD_MOVE_ROLL && move.dice[0] == 0;
    if (self->awaits_dice) {
        qd_play_view_refresh(self, NULL);
        gtk_widget_grab_focus(GTK_WIDGET(self->entry));
        return false;
    }
    if (!charge_clock(self))
        return true;
    if (!qd_record_push(record, &move, &error)) {
        qd_banner_show_error(self->banner, NULL, &error);
        return false;
    }
    qd_record_press_clock(record);

    const QdResult result = qd_record_outcome(record).result;
    if (result <= QD_RESULT_SECOND && record->seats[result].kind == QD_SEAT_HUMAN)
        qd_confetti_throw(self->confetti);
    return true;
}

void
qd_play_view_move(QdPlayView *self, QdMove move)
{
    if (make_move(self, move))
        qd_play_view_changed(self);
}

static void
move_by_itself(QdPlayView *self, QdMove move)
{
    if (!make_move(self, move))
        return;
    qd_play_view_keep(self);
    qd_play_view_carry_on(self);
}

/* The computer */

typedef struct {
    QdRecord *record;
    QdComputer computer;
    QdMove move;
} Thought;

static bool
think(gpointer data, const QdProgress *progress, QdError *error)
{
    Thought *thought = data;
    if (thought->record == NULL)
        return qd_fail_memory(error);

    /* Even with all the time in the world, an engine answers as promptly as our own player. */
    const int affordable = qd_record_affordable_time(thought->record);
    return qd_computer_choose(&thought->computer, thought->record, MIN(affordable, 2000), progress,
                              &thought->move, error);
}

static void
on_thought(gpointer view, gpointer data, const QdError *error)
{
    QdPlayView *self = view;
    Thought *thought = data;
    self->computer = thought->computer;
    thought->computer = (QdComputer){0};
    if (error == NULL) {
        move_by_itself(self, thought->move);
        return;
    }
    g_autofree char *text = qd_capitalise(error->message);
    qd_play_view_halt(self);
    qd_play_view_refresh(self, NULL);
    qd_banner_show(self->banner, text, _("Try Again"), "play.lift");
}

static void
free_thought(gpointer data)
{
    Thought *thought = data;
    qd_computer_clear(&thought->computer);
    qd_record_free(thought->record);
    g_free(thought);
}

static gboolean
act(gpointer data)
{
    static const QdJob job = {N_("Thinking…"), think, on_thought, free_thought};
    QdPlayView *self = data;
    const QdDue due = qd_record_due(self->record);
    self->pause_timer = 0;
    if (due != QD_DUE_COMPUTER) {
        move_by_itself(self, (QdMove){.kind = due == QD_DUE_DICE ? QD_MOVE_ROLL : QD_MOVE_PLAY});
        return G_SOURCE_REMOVE;
    }
    Thought *thought = g_new0(Thought, 1);
    thought->record = qd_record_copy(self->record, NULL);
    thought->computer = self->computer;
    self->computer = (QdComputer){0};
    qd_activity_run(self->thinker, &job, self, thought);
    return G_SOURCE_REMOVE;
}

static guint
pause_before(const QdPlayView *self, QdDue due)
{
    const QdRecord *record = self->record;
    if (qd_record_current(record)->ply == 0 || record->clock.allowance > 0)
        return 0;
    QdScene scene;
    qd_record_fill_scene(record, qd_record_current(record), QD_NOBODY, NULL, &scene);
    const QdMoveKind last = qd_record_current(record)->move.kind;
    const int usual = due == QD_DUE_PASS || scene.fighters[0].count > 0 ? AFTER_NEWS
                      : last == QD_MOVE_ROLL || last == QD_MOVE_WORD    ? AFTER_A_ROLL
                                                                        : AFTER_A_MOVE;
    return (guint)(usual * self->pace);
}

void
qd_play_view_carry_on(QdPlayView *self)
{
    const QdRecord *record = self->record;
    const QdDue due = qd_record_due(record);
    const bool advanced = qd_record_current(record)->ply > self->shown;
    qd_play_view_halt(self);
    self->shown = qd_record_current(record)->ply;
    self->hinted = (QdMove){0};
    self->awaits_dice = false;
    if (self->seated != qd_record_viewer(record))
        self->seated = QD_NOBODY;
    self->paused &= due != QD_DUE_NOTHING;
    if (due == QD_DUE_PERSON)
        qd_draft_begin(&self->draft, record);
    if (due != QD_DUE_PERSON && due != QD_DUE_NOTHING && !self->paused)
        self->pause_timer = g_timeout_add(pause_before(self, due), act, self);

    /* The clock starts with the first move. */
    if (record->clock.allowance > 0 && qd_record_current(record)->ply > 0 &&
        due != QD_DUE_NOTHING && !self->paused) {
        self->clock_mark = g_get_monotonic_time();
        self->clock_timer = g_timeout_add(CLOCK_TICK, on_tick, self);
    }
    qd_play_view_refresh(self, advanced ? &qd_record_current(record)->move : NULL);
}

void
qd_play_view_start_autosaving(QdPlayView *self)
{
    g_autofree char *replaced =
        self->is_autosaved ? NULL : qd_autosave_make_room(self->autosave, self->record->game);
    if (replaced != NULL)
        qd_toast_with_button(self, _("Previous game set aside"), _("Restore"), "win.restore-game");
    self->is_autosaved = true;
    qd_banner_hide(self->banner);
    qd_play_view_keep(self);
}

void
qd_play_view_changed(QdPlayView *self)
{
    qd_play_view_start_autosaving(self);
    qd_play_view_carry_on(self);
}
