/* What the play view's buttons, menu and shortcuts do. */
#include "app/games/play/play-private.h"

#include "app/games/new-game.h"
#include "app/widgets/page-window.h"
#include "app/widgets/question.h"

static void
play_word(QdPlayView *self, int index)
{
    QdMove words[QD_MAX_WORDS];
    if (index < qd_game_list_words(self->record->game, qd_record_state(self->record), words))
        qd_play_view_move(self, words[index]);
}

static void
play_first_word(gpointer view)
{
    play_word(view, 0);
}

static void
play_second_word(gpointer view)
{
    play_word(view, 1);
}

static void
shuffle(gpointer view)
{
    QdPlayView *self = view;
    qd_draft_shuffle(&self->draft, self->record);
    qd_play_view_show_draft(self, NULL);
}

static void
after_going_back(QdPlayView *self, const QdNode *before)
{
    if (qd_record_undid_a_secret(self->record, before))
        qd_toast(self, _("What was undone had revealed something"));
    qd_play_view_changed(self);
}

static void
undo(gpointer view)
{
    QdPlayView *self = view;
    const QdNode *before = qd_record_current(self->record);
    if (qd_play_view_is_drafting(self) && qd_draft_can_take_back(&self->draft))
        qd_play_view_take_back(self);
    else if (qd_record_undo(self->record))
        after_going_back(self, before);
}

static void
let_go(gpointer view)
{
    QdPlayView *self = view;
    qd_draft_let_go(&self->draft);
    qd_play_view_show_board(self, NULL);
}

static void
redo(gpointer view)
{
    if (qd_record_redo(QD_PLAY_VIEW(view)->record))
        qd_play_view_changed(view);
}

static void
play_from_here(gpointer view)
{
    QdPlayView *self = view;
    const QdNode *before = qd_record_current(self->record);
    qd_record_rewind(self->record, qd_node_ancestor(qd_record_current(self->record), self->shown));
    after_going_back(self, before);
}

/* What follows the last item of the list, a result or a roll, is shown with it. */
void
qd_play_view_browse(QdPlayView *self, int plies)
{
    const QdRecord *record = self->record;
    const bool forward = plies > self->shown;
    const bool is_last = plies > 0 && qd_move_list_view_step(self->moves, plies, true) == plies;
    self->shown = is_last ? qd_record_current(record)->ply : plies;
    qd_activity_stop(self->adviser);
    qd_play_view_refresh(
        self, forward ? qd_node_last_play(qd_node_ancestor(qd_record_current(record), self->shown))
                      : NULL);
}

static void
go_first(gpointer view)
{
    qd_play_view_browse(view, 0);
}

static void
go_previous(gpointer view)
{
    QdPlayView *self = view;
    const int item = qd_move_list_view_step(self->moves, self->shown + 1, false);
    qd_play_view_browse(self, qd_move_list_view_step(self->moves, item, false));
}

static void
go_last(gpointer view)
{
    qd_play_view_browse(view, qd_record_current(QD_PLAY_VIEW(view)->record)->ply);
}

static void
go_next(gpointer view)
{
    QdPlayView *self = view;
    const int next = qd_move_list_view_step(self->moves, self->shown, true);
    qd_play_view_browse(self, next > self->shown ? next : qd_record_current(self->record)->ply);
}

static void
flip(gpointer view)
{
    QdPlayView *self = view;
    self->flipped = !self->flipped;
    qd_play_view_show_board(self, NULL);
}

/* The game may have ended, or another begun, while the question stood. */
static void
on_resignation_confirmed(gpointer view, gpointer asked_about)
{
    QdPlayView *self = view;
    if (self->record == asked_about &&
        qd_record_end(self->record, qd_record_resigner(self->record), QD_END_RESIGNATION, NULL))
        qd_play_view_changed(self);
}

static void
resign(gpointer view)
{
    QdRecord *record = QD_PLAY_VIEW(view)->record;
    const QdSide side = qd_record_resigner(record);
    if (side == QD_NOBODY)
        return;
    /* Translators: %s is a sentence such as “White wins” or “The hounds win”. */
    const QdPhrase body =
        qd_phrase(_("%s if you resign."), _(record->game->sides[qd_opponent(side)].wins));
    qd_ask_to_confirm(view, _("Resign the Game?"), body.text, _("_Resign"),
                      on_resignation_confirmed, record, NULL);
}

/* Ends a pause, a hand-over, or the wait after an engine has failed. */
static void
lift_curtain(gpointer view)
{
    QdPlayView *self = view;
    self->seated = self->facing = qd_record_viewer(self->record);
    self->paused = false;
    qd_banner_hide(self->banner);
    qd_play_view_carry_on(self);
}

static void
pause_game(gpointer view)
{
    if (QD_PLAY_VIEW(view)->paused)
        lift_curtain(view);
    else
        qd_play_view_pause(view);
}

static void
restore(gpointer view)
{
    gtk_widget_activate_action(view, "games.restore", NULL);
}

static void
show_rules(gpointer view)
{
    const QdGame *game = QD_PLAY_VIEW(view)->record->game;
    qd_show_page(view, qd_phrase(_("Rules of %s"), _(game->title)).text, game->rules);
}

static void
on_new_game(gpointer view, QdRecord *record)
{
    qd_play_view_start(view, record, QD_ORIGIN_NEW, QD_PLAY_VIEW(view)->autosave);
}

static void
ask_for_new_game(gpointer view, gpointer data G_GNUC_UNUSED)
{
    const QdRecord *record = QD_PLAY_VIEW(view)->record;
    if (record != NULL)
        qd_ask_for_game(view, record->game, record, false, on_new_game);
}

static void
new_game(gpointer view)
{
    qd_play_view_ask_to_leave(view, view, ask_for_new_game, NULL, NULL);
}

static void
on_players_chosen(gpointer view, QdRecord *chosen)
{
    QdPlayView *self = view;
    if (self->record != NULL && self->record->game == chosen->game) {
        qd_play_view_halt(self);
        qd_computer_clear(&self->computer);
        memcpy(self->record->seats, chosen->seats, sizeof chosen->seats);
        self->seated = QD_NOBODY;
        qd_play_view_changed(self);
    }
    qd_record_free(chosen);
}

static void
change_players(gpointer view)
{
    const QdRecord *record = QD_PLAY_VIEW(view)->record;
    qd_ask_for_game(view, record->game, record, true, on_players_chosen);
}

static void
type_move(gpointer view)
{
    gtk_widget_grab_focus(GTK_WIDGET(QD_PLAY_VIEW(view)->entry));
}

const QdAction qd_play_actions[] = {
    {"play.proceed", qd_play_view_proceed, "<Control>Return"},
    {"play.first-word", play_first_word, NULL},
    {"play.second-word", play_second_word, NULL},
    {"play.take-back", qd_play_view_take_back, "BackSpace"},
    {"play.let-go", let_go, "Escape"},
    {"play.shuffle", shuffle, NULL},
    {"play.hint", qd_play_view_hint, "<Control>h"},
    {"play.undo", undo, "<Control>z"},
    {"play.redo", redo, "<Control><Shift>z|<Control>y"},
    {"play.branch", play_from_here, NULL},
    {"play.first", go_first, "<Alt>Home"},
    {"play.previous", go_previous, "<Alt>Left"},
    {"play.next", go_next, "<Alt>Right"},
    {"play.last", go_last, "<Alt>End"},
    {"play.flip", flip, "<Control>b"},
    {"play.resign", resign, NULL},
    {"play.draw", qd_play_view_offer_draw, NULL},
    {"play.pause", pause_game, "<Control>p|Pause"},
    {"play.lift", lift_curtain, NULL},
    {"play.rules", show_rules, "<Control>r"},
    {"play.new", new_game, "<Control>n"},
    {"play.restore", restore, NULL},
    {"play.players", change_players, NULL},
    {"play.type", type_move, "<Control>l"},
    {"play.save", qd_play_view_save, "<Control>s"},
    {"play.copy-position", qd_play_view_copy_position, "<Control>c"},
    {"play.copy-game", qd_play_view_copy_game, "<Control><Shift>c"},
    {"play.copy-seed", qd_play_view_copy_seed, NULL},
    {"play.load-set-up", qd_play_view_load_set_up, NULL},
    {"play.keep-set-up", qd_play_view_keep_set_up, NULL},
    {0},
};
