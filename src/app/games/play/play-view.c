/* Passes the model's changes on to the parts of the view, and guides the keyboard and the screen
 * reader between them. */
#include "app/games/play/play-view.h"

#include "app/games/explore/move-list.h"
#include "app/games/explore/problem-panel.h"
#include "app/games/explore/step-bar.h"
#include "app/games/new-game.h"
#include "app/games/play/analysis.h"
#include "app/games/play/bot-banner.h"
#include "app/games/play/coach.h"
#include "app/games/play/controls.h"
#include "app/games/play/curtain.h"
#include "app/games/play/game-menu.h"
#include "app/games/play/input.h"
#include "app/games/play/loop.h"
#include "app/games/play/losses.h"
#include "app/games/play/news.h"
#include "app/games/play/play-board.h"
#include "app/games/review/chance-graph.h"
#include "app/games/review/live-lines.h"
#include "app/games/review/review-panel.h"
#include "app/games/rules/rules-page.h"
#include "app/preferences.h"
#include "app/widgets/confetti.h"
#include "app/widgets/style.h"
#include "games/outline.h"
#include "games/problem.h"
#include "host/computer.h"
#include "host/games.h"

struct _QdPlayView {
    AdwBin parent;
    QdBanner *banner;
    QdActivity *thinker;
    QdFileSaver *file_saver;
    GtkWidget *split;
    QdPlayBoard *play_board;
    QdConfetti *confetti;
    QdCurtain *curtain;
    GtkLabel *title;
    GtkWidget *flip_button;
    GtkLabel *status;
    GtkLabel *reason;
    QdGameMenu *menu;
    QdPlayControls *controls;
    QdCoach *coach;
    QdNews *news;
    QdAnalysis *analysis;
    QdLosses *losses;
    GtkEntry *entry;
    QdProblemPanel *problem;
    QdReviewPanel *review_panel;
    QdLiveLines *live_lines;
    QdChanceGraph *graph;
    QdMoveListView *moves;
    QdCollectionBar *collection;
    QdStepBar *steps;

    QdPlayModel *model;
    QdPlayLoop *loop;
    QdAutosaver autosaver;
    GtkWidget *described; /* the control that was last given the news; weak */
};

G_DEFINE_FINAL_TYPE(QdPlayView, qd_play_view, ADW_TYPE_BIN)

const QdRecord *
qd_play_view_get_record(QdPlayView *self)
{
    return qd_play_model_get_record(self->model);
}

QdPicture *
qd_play_view_make_picture(QdPlayView *self, QdError *error)
{
    if (qd_play_view_get_record(self) == NULL)
        qd_fail(error, QD_ERROR_INVALID, _("start or open a game first"));
    else if (qd_play_model_wants(self->model) == QD_WANTS_RESUMING)
        qd_fail(error, QD_ERROR_INVALID, _("the board is hidden during a pause"));
    else if (qd_play_model_is_curtained(self->model))
        qd_fail(error, QD_ERROR_INVALID, _("the board is hidden between turns"));
    else
        return qd_play_board_make_picture(self->play_board, error);
    return NULL;
}

/* The keyboard and the screen reader */

/* The keyboard follows the game: to the button that it waits for, and back to the board. `focus` is
 * where it was before the change, or NULL. */
static void
guide_focus(QdPlayView *self, GtkWidget *focus)
{
    if (focus == NULL || gtk_widget_get_root(focus) == NULL)
        return;
    const bool on_board = gtk_widget_is_ancestor(focus, GTK_WIDGET(self->play_board));
    const bool lost = !gtk_widget_is_visible(focus) || !gtk_widget_is_sensitive(focus);
    if ((on_board || lost) && !gtk_widget_grab_focus(GTK_WIDGET(self->controls)) && lost)
        gtk_widget_grab_focus(GTK_WIDGET(self->play_board));
}

static gboolean
grab_focus(GtkWidget *widget)
{
    QdPlayView *self = QD_PLAY_VIEW(widget);
    if (qd_play_view_get_record(self) == NULL)
        return FALSE;
    if (qd_play_model_is_curtained(self->model))
        return gtk_widget_grab_focus(GTK_WIDGET(self->curtain));
    return gtk_widget_grab_focus(qd_play_model_wants(self->model) == QD_WANTS_DICE
                                     ? GTK_WIDGET(self->entry)
                                     : GTK_WIDGET(self->play_board));
}

static void
forget_announcement(QdPlayView *self)
{
    if (self->described != NULL)
        qd_widget_describe(self->described, "");
    g_clear_weak_pointer(&self->described);
}

static void
announce(QdPlayView *self, const char *text)
{
    g_autoptr(GtkWidget) focus = qd_get_focus_within(self);
    forget_announcement(self);
    if (qd_play_board_announce(self->play_board, text) || focus == NULL)
        return;

    /* Screen readers know an entry, and not the text inside it that really has the focus. */
    g_set_weak_pointer(&self->described, GTK_IS_TEXT(focus) ? gtk_widget_get_parent(focus) : focus);
    qd_widget_describe(self->described, text);
}

static void
announce_position(QdPlayView *self)
{
    const QdStudy *study = qd_play_model_get_study(self->model);
    g_auto(QdBuffer) comment = {0};
    qd_describe_comment(&qd_study_annotated_node(study)->notes, &comment);
    g_autofree char *verdict = qd_review_panel_get_text(self->review_panel);
    g_autofree char *text = g_strdup_printf(
        "%s %s. %s %s %s%s %.*s", qd_news_get_text(self->news), gtk_label_get_text(self->status),
        gtk_label_get_text(self->reason), qd_problem_panel_get_text(self->problem), verdict,
        qd_coach_get_text(self->coach), (int)comment.length, qd_buffer_span(&comment).start);
    announce(self, g_strstrip(text));
}

/* Showing the model */

static void
show_status(QdPlayView *self)
{
    QdPhrase detail;
    const QdPhrase headline = qd_study_headline(qd_play_model_get_study(self->model), &detail);
    g_autofree char *reason = qd_capitalise(detail.text);
    gtk_label_set_text(self->status, headline.text);
    qd_label_show(self->reason, reason);
}

static void
show_entry(QdPlayView *self, const QdRecord *record)
{
    const bool wants_dice = qd_play_model_wants(self->model) == QD_WANTS_DICE &&
                            !qd_play_model_is_looking_back(self->model);
    gtk_entry_set_placeholder_text(
        self->entry, wants_dice ? _("The dice, such as 65")
                                : qd_phrase(_("Type a move: %s"), record->game->example).text);
    qd_widget_name(self->entry, wants_dice ? _("Dice") : _("Move"));
    qd_widget_set_enabled(
        self->entry,
        !qd_play_model_is_setting_up(self->model) &&
            !qd_record_is_over(qd_study_position(qd_play_model_get_study(self->model))),
        self->play_board);
}

/* What depends on the draft. */
static void
show_board(QdPlayView *self, const QdMove *move)
{
    qd_play_board_show(self->play_board, move, qd_play_loop_is_thinking(self->loop));
    qd_play_controls_show(self->controls, qd_review_panel_leads(self->review_panel));
}

/* What depends on the notes and the variations. */
static void
show_notes(QdPlayView *self, bool keeps_place)
{
    qd_review_panel_show(self->review_panel);
    qd_chance_graph_show(self->graph);
    qd_move_list_view_show(self->moves, keeps_place);
    qd_step_bar_show(self->steps);

    /* In a narrow window the board makes room for a graph or a task. */
    const bool has_graph = gtk_widget_get_visible(GTK_WIDGET(self->graph));
    const bool has_task = qd_play_model_get_study(self->model)->problem != QD_PROBLEM_NONE;
    qd_widget_set_class(self->split, "tall-hero", !has_graph && !has_task);
    qd_widget_set_class(self, "reviewed", has_graph);
}

static void
show_position(QdPlayView *self, const QdMove *move)
{
    const QdRecord *record = qd_play_view_get_record(self);
    g_autoptr(GtkWidget) focus = qd_get_focus_within(self);
    show_notes(self, false);
    show_board(self, move);
    show_status(self);
    show_entry(self, record);
    qd_problem_panel_show(self->problem);
    qd_live_lines_show(self->live_lines);
    qd_curtain_show(self->curtain, self->model);
    qd_game_menu_show(self->menu);
    qd_news_show(self->news, self->model, qd_review_panel_tells_of_move(self->review_panel));
    qd_analysis_show(self->analysis);
    qd_losses_show(self->losses, self->model);
    guide_focus(self, focus);
}

static void
offer_restoring(QdPlayView *self)
{
    gtk_widget_action_set_enabled(
        GTK_WIDGET(self), "play.restore",
        qd_autosave_has_replaced(self->autosaver.autosave, qd_play_view_get_record(self)->game));
}

static void
on_record_changed(QdPlayView *self, QdChange change)
{
    const QdRecord *record = qd_play_view_get_record(self);
    const QdResult result = qd_record_outcome(record).result;
    if (qd_session_take_warning(qd_play_model_get_session(self->model)))
        qd_toast(self, _("What was undone had revealed something"));
    if (change == QD_CHANGE_MOVE && result <= QD_RESULT_SECOND &&
        record->seats[result].kind == QD_SEAT_HUMAN)
        qd_confetti_throw(self->confetti);
    qd_autosaver_save(&self->autosaver);
    offer_restoring(self);
}

/* The loop gives the session what it wants of the machine, and the view asks people. */
static void
on_updated(QdPlayView *self, const QdMove *move)
{
    const QdWant want = qd_play_model_wants(self->model);
    qd_analysis_stop(self->analysis);
    qd_play_loop_run(self->loop);
    show_position(self, move);
    if ((want == QD_WANTS_DICE || qd_play_model_is_curtained(self->model)) &&
        gtk_widget_get_mapped(GTK_WIDGET(self)))
        gtk_widget_grab_focus(GTK_WIDGET(self));
    announce_position(self);
    if (want == QD_WANTS_PERSON_ON_DRAW)
        qd_game_menu_ask_about_draw(self->menu);
    else if (want == QD_WANTS_COMPUTER_ON_DRAW)
        qd_news_set_advice(self->news, _("Thinking…"));
}

static void
on_browsed(QdPlayView *self, const QdMove *move)
{
    qd_analysis_stop(self->analysis);
    show_position(self, move);
    announce_position(self);
}

static void
on_suggested(QdPlayView *self)
{
    show_board(self, NULL);
}

static void
on_annotated(QdPlayView *self)
{
    show_notes(self, true);
}

static void
on_preference_changed(QdPlayView *self)
{
    if (qd_play_view_get_record(self) != NULL)
        on_browsed(self, NULL);
}

static void
on_drafted(QdPlayView *self, const QdMove *added)
{
    g_autoptr(GtkWidget) focus = qd_get_focus_within(self);
    qd_news_set_refusal(self->news, NULL);
    show_board(self, added);
    guide_focus(self, focus);
}

static void
on_refused(QdPlayView *self, const QdError *reason)
{
    g_autofree char *text = qd_capitalise(reason->message);
    qd_news_set_refusal(self->news, text);
    announce(self, text);
}

static void
on_advised(QdPlayView *self, const char *text)
{
    qd_news_set_advice(self->news, text);
    announce(self, text);
}

/* What the parts ask for */

static void
on_hint_wanted(QdPlayView *self)
{
    qd_news_set_advice(self->news, _("Thinking…"));
    qd_analysis_find_hint(self->analysis);
}

static void
on_entered(QdPlayView *self, GtkEditable *entry)
{
    const QdSpan text = qd_span_trim(qd_span(gtk_editable_get_text(entry)));
    QdMove move;
    if (qd_span_is_empty(text)) {
        gtk_widget_activate_action(GTK_WIDGET(self->controls), "play.proceed", NULL);
    } else if (qd_input_read(self->model, text, &move)) {
        gtk_editable_set_text(entry, "");
        qd_play_model_move(self->model, &move);
    }
}

/* Actions */

static void
flip(gpointer view)
{
    qd_play_board_flip(QD_PLAY_VIEW(view)->play_board);
    show_board(view, NULL);
}

/* Ends a pause, a hand-over, or the wait after an engine has failed. */
static void
lift_curtain(gpointer view)
{
    qd_play_model_resume(QD_PLAY_VIEW(view)->model);
}

static void
show_rules(gpointer view)
{
    qd_show_rules(view, qd_play_view_get_record(view)->game);
}

static void
on_new_game(gpointer view, QdRecord *record)
{
    qd_play_view_start(view, record, QD_ORIGIN_NEW, QD_PLAY_VIEW(view)->autosaver.autosave);
}

static void
ask_for_new_game(gpointer view, gpointer data G_GNUC_UNUSED)
{
    const QdRecord *record = qd_play_view_get_record(view);
    if (record != NULL)
        qd_ask_for_game(view, record->game, record, false, on_new_game);
}

static void
new_game(gpointer view)
{
    qd_autosaver_ask_to_leave(&QD_PLAY_VIEW(view)->autosaver, view, ask_for_new_game, NULL, NULL);
}

static void
ask_for_next_level(gpointer view, gpointer data G_GNUC_UNUSED)
{
    const QdRecord *record = qd_play_view_get_record(view);
    g_autoptr(QdRecord) model = record != NULL ? qd_record_copy(record, NULL) : NULL;
    if (model != NULL) {
        qd_coach_seat_next_level(QD_PLAY_VIEW(view)->coach, model);
        qd_ask_for_game(view, model->game, model, false, on_new_game);
    }
}

static void
next_level(gpointer view)
{
    qd_autosaver_ask_to_leave(&QD_PLAY_VIEW(view)->autosaver, view, ask_for_next_level, NULL, NULL);
}

static void
start_from_here(gpointer view, gpointer data G_GNUC_UNUSED)
{
    QdPlayView *self = view;
    const QdRecord *record = qd_play_view_get_record(self);
    if (record == NULL)
        return;

    /* The two people of a finished record are not those who now play on from it. */
    const QdStudy *study = qd_play_model_get_study(self->model);
    const bool same_people = !study->is_history || qd_record_count_people(record) == 1;
    QdError error;
    QdRecord *fork = qd_host_fork_record(record, study->shown, same_people, &error);
    if (fork != NULL)
        on_new_game(self, fork);
    else
        qd_banner_show_error(self->banner, NULL, &error);
}

static void
on_fork_wanted(QdPlayView *self)
{
    qd_autosaver_ask_to_leave(&self->autosaver, self, start_from_here, NULL, NULL);
}

static void
restore(gpointer view)
{
    gtk_widget_activate_action(view, "games.restore", NULL);
}

static void
on_players_chosen(gpointer view, QdRecord *chosen)
{
    QdPlayView *self = view;
    const QdRecord *record = qd_play_view_get_record(self);
    QdError error;
    if (record != NULL && record->game == chosen->game) {
        qd_play_loop_stop(self->loop);
        const bool ok = qd_study_set_players(qd_play_model_get_study(self->model), chosen, &error);
        qd_play_model_acted(self->model, ok ? NULL : &error);
    }
    qd_record_free(chosen);
}

static void
change_players(gpointer view)
{
    const QdRecord *record = qd_play_view_get_record(view);
    qd_ask_for_game(view, record->game, record, true, on_players_chosen);
}

static void
run_bot(gpointer view)
{
    qd_consent_to_bot(QD_PLAY_VIEW(view)->model);
}

static void
run_bot_freely(gpointer view)
{
    qd_consent_to_free_bot(view, QD_PLAY_VIEW(view)->model);
}

static void
type_move(gpointer view)
{
    gtk_widget_grab_focus(GTK_WIDGET(QD_PLAY_VIEW(view)->entry));
}

static void
save(gpointer view)
{
    if (qd_play_view_get_record(view) != NULL)
        qd_file_saver_choose_file(QD_PLAY_VIEW(view)->file_saver);
}

static void
save_whole(gpointer view)
{
    if (qd_play_view_get_record(view) != NULL)
        qd_file_saver_choose_own_file(QD_PLAY_VIEW(view)->file_saver);
}

static const QdAction actions[] = {
    {"play.flip", flip, "<Control>b"},
    {"play.lift", lift_curtain, NULL},
    {"play.rules", show_rules, "<Control>r"},
    {"play.new", new_game, "<Control>n"},
    {"play.next-level", next_level, NULL},
    {"play.restore", restore, NULL},
    {"play.players", change_players, NULL},
    {"play.run-bot", run_bot, NULL},
    {"play.run-bot-freely", run_bot_freely, NULL},
    {"play.type", type_move, "<Control>l"},
    {"play.save", save, "<Control>s"},
    {"play.save-whole", save_whole, NULL},
    {0},
};

/* Starting and closing */

void
qd_play_view_pause(QdPlayView *self)
{
    if (qd_play_view_get_record(self) != NULL)
        qd_play_model_pause(self->model);
}

static void
drop_game(QdPlayView *self)
{
    if (qd_play_view_get_record(self) == NULL)
        return;
    qd_play_model_pause(self->model);
    qd_play_loop_stop(self->loop);
    qd_analysis_stop(self->analysis);
    qd_play_board_stop(self->play_board);
    qd_step_bar_stop(self->steps);
    qd_problem_panel_stop(self->problem);
    qd_review_panel_stop(self->review_panel);
    qd_live_lines_stop(self->live_lines);
    qd_collection_bar_show(self->collection, 0, 0);
    qd_file_saver_set_slot(self->file_saver, NULL);
    qd_autosaver_forget_failure(&self->autosaver);
    forget_announcement(self);
    qd_play_model_set_record(self->model, NULL, false);
}

void
qd_play_view_start(QdPlayView *self, QdRecord *record, QdOrigin origin, QdAutosave *autosave)
{
    drop_game(self);
    qd_computer_vet_engines(record);
    qd_play_model_set_record(self->model, record,
                             origin == QD_ORIGIN_OPENED && qd_record_is_problem(record));
    gtk_widget_set_sensitive(GTK_WIDGET(self), TRUE);
    gtk_label_set_text(self->title, _(record->game->title));
    gtk_widget_set_visible(self->flip_button, !record->game->board.is_upright);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "play.flip", !record->game->board.is_upright);
    gtk_editable_set_text(GTK_EDITABLE(self->entry), "");
    qd_banner_hide(self->banner);
    qd_play_board_start(self->play_board, self->model);
    qd_coach_start(self->coach);
    qd_game_menu_start(self->menu, self->model, self->banner);
    qd_review_panel_start(self->review_panel, self->model, origin == QD_ORIGIN_OPENED,
                          self->banner);
    qd_autosaver_start(&self->autosaver, self->model, origin, autosave, self->banner);
    offer_restoring(self);
    qd_play_model_update(self->model);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

/* The view stays on screen while it fades, and its parts must then take no input. */
void
qd_play_view_close(QdPlayView *self)
{
    drop_game(self);
    qd_widget_set_enabled(self, false, self);
}

void
qd_play_view_analyse(QdPlayView *self)
{
    qd_live_lines_turn_on(self->live_lines);
}

QdPlayModel *
qd_play_view_get_model(QdPlayView *self)
{
    return self->model;
}

QdAutosaver *
qd_play_view_get_autosaver(QdPlayView *self)
{
    return &self->autosaver;
}

QdCollectionBar *
qd_play_view_get_collection_bar(QdPlayView *self)
{
    return self->collection;
}

QdFileSaver *
qd_play_view_get_file_saver(QdPlayView *self)
{
    return self->file_saver;
}

void
qd_play_view_set_pace(QdPlayView *self, double pace)
{
    qd_play_loop_set_pace(self->loop, pace);
}

static void
dispose(GObject *object)
{
    drop_game(QD_PLAY_VIEW(object));
    G_OBJECT_CLASS(qd_play_view_parent_class)->dispose(object);
}

static void
finalize(GObject *object)
{
    g_free(QD_PLAY_VIEW(object)->loop);
    g_object_unref(QD_PLAY_VIEW(object)->model);
    G_OBJECT_CLASS(qd_play_view_parent_class)->finalize(object);
}

static void
qd_play_view_class_init(QdPlayViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    qd_widget_class_steer_focus(widget_class, grab_focus);
    qd_class_install_actions(widget_class, actions);

    const GType parts[] = {
        QD_TYPE_ANALYSIS,   QD_TYPE_COACH,         QD_TYPE_CURTAIN,        QD_TYPE_FILE_SAVER,
        QD_TYPE_GAME_MENU,  QD_TYPE_LOSSES,        QD_TYPE_MOVE_LIST_VIEW, QD_TYPE_NEWS,
        QD_TYPE_PLAY_BOARD, QD_TYPE_PLAY_CONTROLS, QD_TYPE_COLLECTION_BAR, QD_TYPE_PROBLEM_PANEL,
        QD_TYPE_STEP_BAR,   QD_TYPE_REVIEW_PANEL,  QD_TYPE_LIVE_LINES,     QD_TYPE_CHANCE_GRAPH};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        g_type_ensure(parts[i]);
    qd_load_style(QD_RESOURCE("resources/games.css"));
    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/play-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, banner);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, thinker);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, file_saver);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, play_board);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, confetti);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, curtain);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, title);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, flip_button);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, status);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, reason);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, menu);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, controls);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, coach);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, news);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, analysis);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, losses);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, entry);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, problem);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, split);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, review_panel);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, live_lines);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, graph);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, collection);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, steps);
    gtk_widget_class_bind_template_callback(widget_class, on_fork_wanted);
    gtk_widget_class_bind_template_child(widget_class, QdPlayView, moves);
    gtk_widget_class_bind_template_callback(widget_class, on_entered);
    gtk_widget_class_bind_template_callback(widget_class, on_hint_wanted);
    gtk_widget_class_bind_template_callback(widget_class, qd_play_view_pause);
}

static void
add_preferences(QdPlayView *self)
{
    static const char *const keys[] = {"coordinates", "forecast",     "mark-moved", "mark-moves",
                                       "notation",    "plain-pieces", "turn-board", "warnings"};
    g_autoptr(GSimpleActionGroup) preferences = g_simple_action_group_new();
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autoptr(GAction) action = g_settings_create_action(qd_preferences(), keys[i]);
        g_action_map_add_action(G_ACTION_MAP(preferences), action);
    }
    gtk_widget_insert_action_group(GTK_WIDGET(self), "preferences", G_ACTION_GROUP(preferences));
    g_signal_connect_object(preferences, "action-state-changed", G_CALLBACK(on_preference_changed),
                            self, G_CONNECT_SWAPPED);
}

static void
qd_play_view_init(QdPlayView *self)
{
    QdPlayModel *model = self->model = g_object_new(QD_TYPE_PLAY_MODEL, NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_widget_add_shortcuts(self, actions);
    add_preferences(self);
    self->loop = qd_play_loop_new(model, self->thinker, self->banner);
    qd_analysis_set_model(self->analysis, model);
    qd_file_saver_set_model(self->file_saver, model, self->banner);
    qd_play_controls_set_model(self->controls, model);
    qd_coach_set_model(self->coach, model);
    qd_problem_panel_set_model(self->problem, model);
    qd_move_list_view_set_model(self->moves, model);
    qd_step_bar_set_model(self->steps, model);
    qd_live_lines_set_model(self->live_lines, model);
    qd_chance_graph_set_model(self->graph, model);

    g_signal_connect_swapped(model, "acted", G_CALLBACK(qd_banner_hide), self->banner);
    g_signal_connect_swapped(model, "record-changed", G_CALLBACK(on_record_changed), self);
    g_signal_connect_swapped(model, "updated", G_CALLBACK(on_updated), self);
    g_signal_connect_swapped(model, "browsed", G_CALLBACK(on_browsed), self);
    g_signal_connect_swapped(model, "annotated", G_CALLBACK(on_annotated), self);
    g_signal_connect_swapped(model, "suggested", G_CALLBACK(on_suggested), self);
    g_signal_connect_swapped(model, "drafted", G_CALLBACK(on_drafted), self);
    g_signal_connect_swapped(model, "ticked", G_CALLBACK(qd_play_board_show_clocks),
                             self->play_board);
    g_signal_connect_swapped(model, "refused", G_CALLBACK(on_refused), self);
    g_signal_connect_swapped(model, "advised", G_CALLBACK(on_advised), self);
    g_signal_connect_swapped(self->moves, "menu-wanted", G_CALLBACK(qd_step_bar_open_menu),
                             self->steps);
    g_signal_connect_swapped(self->problem, "solved", G_CALLBACK(qd_confetti_throw),
                             self->confetti);
    g_signal_connect_swapped(self->file_saver, "saved", G_CALLBACK(qd_autosaver_forget_failure),
                             &self->autosaver);
}
