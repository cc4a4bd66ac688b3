/* The Neighbour view holds the game. It starts games, plays rounds, and shows each change in every
 * part. */
#include "app/neighbour/neighbour-view.h"

#include "app/neighbour/autosave.h"
#include "app/neighbour/chooser.h"
#include "app/neighbour/controls.h"
#include "app/neighbour/forecast.h"
#include "app/neighbour/reveal.h"
#include "app/neighbour/review.h"
#include "app/neighbour/rounds.h"
#include "app/neighbour/settings.h"
#include "app/neighbour/simulator.h"
#include "app/neighbour/tally.h"
#include "app/neighbour/totals.h"
#include "app/neighbour/wording.h"
#include "app/preferences.h"
#include "app/widgets/picture-source.h"
#include "app/widgets/question.h"
#include "app/widgets/style.h"
#include "pictures/neighbour.h"

struct _QdNeighbourView {
    AdwBin parent;
    QdBanner *banner;
    QdNeighbourBoard *board_area;
    QdNeighbourReveal *reveal;
    GtkLabel *status;
    GtkLabel *rerolls_left;
    GtkLabel *story;
    QdNeighbourTotals *totals;
    QdNeighbourControls *controls;
    QdNeighbourReviewList *review;
    QdNeighbourSettings *settings;
    GtkToggleButton *heat;
    QdNeighbourChooser *chooser;
    QdNeighbourTallyCard *tally;
    QdNeighbourRounds *history;
    GtkLabel *seed_in_use;
    QdActivity *loading;
    QdActivity *calculating;
    QdActivity *saving;

    QdNeighbourModel model;
    QdNeighbourAutosave *autosave;
};

static void implement_picture_source(QdPictureSourceInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(QdNeighbourView, qd_neighbour_view, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(QD_TYPE_PICTURE_SOURCE,
                                                    implement_picture_source))

/* Showing the game */

static bool
is_over(QdNeighbourView *self)
{
    return self->model.session != NULL &&
           qd_neighbour_session_outcome(self->model.session) != QD_OUTCOME_OPEN;
}

static void
tell_news(QdNeighbourView *self, QdNeighbourOutcome certain)
{
    g_autofree char *news = qd_neighbour_describe_news(self->model.session, certain);
    qd_neighbour_controls_tell(self->controls, news);
}

static void
show_forecast(gpointer view, const QdNeighbourForecast *forecast)
{
    QdNeighbourView *self = view;
    qd_neighbour_totals_show_odds(self->totals, forecast != NULL ? &forecast->odds : NULL);
    qd_neighbour_review_list_show(self->review, forecast != NULL ? forecast->review : NULL);
    if (forecast != NULL && forecast->certain != QD_OUTCOME_OPEN) {
        qd_neighbour_totals_show_certain(self->totals, forecast->certain);
        tell_news(self, forecast->certain);
    }
}

static void
show_words(QdNeighbourView *self, const QdNeighbourDraw *draw)
{
    const QdNeighbourSession *session = self->model.session;
    g_autofree char *status = qd_neighbour_describe_status(session);
    g_autofree char *rerolls = qd_neighbour_describe_rerolls(session);
    g_autofree char *story = qd_neighbour_describe_draw(draw);
    g_autofree char *seed = draw != NULL ? g_strdup_printf(_("Seed %s"), self->model.seed) : NULL;
    gtk_label_set_text(self->status, status);
    qd_widget_set_class(self->status, "success",
                        is_over(self) && qd_neighbour_session_outcome(session) == QD_OUTCOME_WIN);
    qd_label_show(self->rerolls_left, rerolls);
    gtk_label_set_text(self->story, story);
    qd_label_show(self->seed_in_use, seed);
    tell_news(self, QD_OUTCOME_OPEN);
}

/* The main button takes over from a widget that had the focus and has been hidden. */
static void
pass_focus_on(QdNeighbourView *self, GtkWidget *focus)
{
    if (focus != NULL && !gtk_widget_is_visible(focus))
        gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void
show_game(QdNeighbourView *self)
{
    const QdNeighbourSession *session = self->model.session;
    const QdNeighbourDraw *draw = qd_neighbour_model_last_draw(&self->model);
    g_autoptr(GtkWidget) focus = qd_get_focus_within(self);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "neighbour.play", session != NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "neighbour.finish", session != NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "neighbour.simulate", session != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->settings), draw == NULL);
    qd_neighbour_controls_show(self->controls, session);
    show_words(self, draw);
    qd_neighbour_board_show(self->board_area, draw != NULL ? &draw->round : NULL, QD_STEP_HIGHEST);
    if (session != NULL) {
        qd_neighbour_rounds_show(self->history, session);
        qd_neighbour_totals_show(self->totals, session,
                                 qd_neighbour_settings_get_name(self->settings));
        qd_neighbour_forecast(&self->model, self->calculating, show_forecast, self);
    }
    pass_focus_on(self, focus);
}

static void
show_heat(QdNeighbourView *self)
{
    qd_neighbour_board_set_heat(self->board_area, gtk_toggle_button_get_active(self->heat));
}

static void
recount(QdNeighbourView *self)
{
    qd_neighbour_reveal_skip(self->reveal);
    qd_neighbour_rounds_clear(self->history);
    show_game(self);
}

/* Starting a game */

/* Starts the game that the settings describe. */
static void
restart(QdNeighbourView *self)
{
    QdError error;
    if (self->model.board == NULL)
        return;
    if (!qd_neighbour_model_start(&self->model, qd_neighbour_settings_get_seed(self->settings),
                                  qd_neighbour_settings_get_rounds(self->settings),
                                  qd_neighbour_settings_get_rerolls(self->settings), &error))
        qd_banner_show_error(self->banner, NULL, &error);
    qd_neighbour_settings_mark_seed(self->settings, self->model.seed_is_valid);
    qd_activity_stop(self->calculating);
    qd_neighbour_review_list_show(self->review, NULL);
    qd_neighbour_rounds_clear(self->history);
    show_game(self);
}

static void
abandon_game(QdNeighbourView *self)
{
    qd_neighbour_reveal_skip(self->reveal);
    if (qd_neighbour_model_last_draw(&self->model) != NULL)
        qd_neighbour_autosave_forget(self->autosave);
}

static void
new_game(gpointer view)
{
    QdNeighbourView *self = view;
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, qd_host_fresh_seed());
    abandon_game(self);
    qd_neighbour_settings_set_seed(self->settings, seed);
    restart(self);
}

static void
set_board(QdNeighbourView *self, const QdGrid *board)
{
    abandon_game(self);
    qd_neighbour_model_set_board(&self->model, board);
    qd_neighbour_board_set_grid(self->board_area, board);
    qd_banner_hide(self->banner);
    new_game(self);
}

/* Playing it. The game moves on at once, and the panel follows when the round has been seen. */

static void
catch_up(QdNeighbourView *self)
{
    show_game(self);
    if (!is_over(self))
        return;
    qd_neighbour_autosave_forget(self->autosave);
    qd_neighbour_tally_card_count(self->tally, &self->model);
    if (qd_neighbour_session_outcome(self->model.session) == QD_OUTCOME_WIN)
        qd_neighbour_board_celebrate(self->board_area);
}

/* A game that is over stays saved until it has been seen and counted. */
static void
reveal_last_draw(QdNeighbourView *self, unsigned parts)
{
    const QdNeighbourDraw *draw = qd_neighbour_session_last(self->model.session);
    g_autoptr(GtkWidget) focus = qd_get_focus_within(self);
    gtk_widget_hide(GTK_WIDGET(self->settings));
    pass_focus_on(self, focus);
    qd_activity_stop(self->calculating);
    qd_neighbour_reveal_play(self->reveal, self->model.board, &draw->round,
                             parts | (draw->fate == QD_DRAW_KEPT ? QD_REVEAL_SCORE : 0U));
    if (!is_over(self) || qd_neighbour_reveal_is_playing(self->reveal))
        qd_neighbour_autosave_save(self->autosave);
}

/* A press while a round is being revealed only hurries it, so no score is decided unseen. */
static bool
can_decide(QdNeighbourView *self)
{
    return !qd_neighbour_reveal_skip(self->reveal) && self->model.session != NULL;
}

static void
keep(gpointer view)
{
    QdNeighbourView *self = view;
    if (!can_decide(self) || !qd_neighbour_session_keep(self->model.session))
        return;
    g_autoptr(GtkWidget) focus = qd_get_focus_within(self);
    if (!is_over(self))
        qd_neighbour_controls_show(self->controls, self->model.session);
    pass_focus_on(self, focus);
    reveal_last_draw(self, 0);
}

static void
reroll(gpointer view)
{
    QdNeighbourView *self = view;
    if (can_decide(self) && qd_neighbour_session_reroll(self->model.session))
        reveal_last_draw(self, QD_REVEAL_DRAW);
}

/* Its keys also keep a score that is waiting. */
static void
play_round(gpointer view)
{
    QdNeighbourView *self = view;
    if (qd_neighbour_session_is_deciding(self->model.session)) {
        keep(self);
        return;
    }
    qd_neighbour_reveal_skip(self->reveal);
    qd_neighbour_settings_finish_typing(self->settings);
    if (qd_neighbour_session_draw(self->model.session))
        reveal_last_draw(self, QD_REVEAL_DRAW);
}

static void
jump_to_last_draw(QdNeighbourView *self)
{
    qd_neighbour_board_scroll_to(self->board_area,
                                 qd_neighbour_session_last(self->model.session)->round.drawn);
    catch_up(self);
}

static void
play_to_the_end(gpointer view)
{
    QdNeighbourView *self = view;
    qd_neighbour_reveal_skip(self->reveal);
    qd_neighbour_settings_finish_typing(self->settings);
    if (qd_neighbour_session_finish(self->model.session))
        jump_to_last_draw(self);
}

static void
resume(gpointer view, const QdGrid *board, const QdSavedNeighbour *game)
{
    QdNeighbourView *self = view;
    set_board(self, board);
    qd_neighbour_settings_set_rounds(self->settings, game->rounds);
    qd_neighbour_settings_set_rerolls(self->settings, game->rerolls);
    qd_neighbour_settings_set_seed(self->settings, game->seed);
    if (qd_neighbour_model_replay(&self->model, game)) {
        qd_neighbour_autosave_save(self->autosave);
        jump_to_last_draw(self);
        return;
    }
    qd_host_keep_neighbour_game(game, NULL, NULL);
    qd_neighbour_autosave_forget(self->autosave);
    new_game(self);
    qd_banner_show(self->banner, _("The saved game is damaged, so a new one was started."), NULL,
                   NULL);
}

/* The other actions */

static void
simulate(gpointer view)
{
    QdNeighbourView *self = view;
    qd_neighbour_settings_finish_typing(self->settings);
    qd_neighbour_simulate_in_window(self, self->model.board,
                                    qd_neighbour_session_start(self->model.session));
}

static void
use_default_board(gpointer view)
{
    qd_neighbour_chooser_use_default(QD_NEIGHBOUR_VIEW(view)->chooser);
}

static void
use_random_board(gpointer view)
{
    qd_neighbour_chooser_use_random(QD_NEIGHBOUR_VIEW(view)->chooser);
}

static void
choose_board(gpointer view)
{
    qd_neighbour_chooser_ask_for_file(QD_NEIGHBOUR_VIEW(view)->chooser);
}

static const QdAction actions[] = {
    {"neighbour.play", play_round, "<Control>Return"},
    {"neighbour.keep", keep, NULL},
    {"neighbour.reroll", reroll, "<Control>r"},
    {"neighbour.simulate", simulate, NULL},
    {"neighbour.finish", play_to_the_end, NULL},
    {"neighbour.new", new_game, "<Control>n"},
    {"neighbour.default-board", use_default_board, NULL},
    {"neighbour.random-board", use_random_board, NULL},
    {"neighbour.open", choose_board, NULL},
    {0},
};

bool
qd_neighbour_view_has_unsaved_game(QdNeighbourView *self)
{
    qd_neighbour_reveal_skip(self->reveal);
    return qd_neighbour_autosave_has_failed(self->autosave);
}

void
qd_neighbour_view_ask_to_discard(QdNeighbourView *self,
                                 void (*discard)(gpointer view, gpointer data))
{
    qd_ask_to_confirm(self, _("Discard the Game?"),
                      _("The game could not be saved automatically, and will be lost."),
                      _("_Discard"), discard, NULL, NULL);
}

static gboolean
grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(QD_NEIGHBOUR_VIEW(widget)->controls));
}

static void
dispose(GObject *object)
{
    QdNeighbourView *self = QD_NEIGHBOUR_VIEW(object);
    g_clear_pointer(&self->autosave, qd_neighbour_autosave_free);
    qd_neighbour_model_clear(&self->model);
    G_OBJECT_CLASS(qd_neighbour_view_parent_class)->dispose(object);
}

static QdPicture *
make_picture(QdPictureSource *source, QdError *error)
{
    const QdNeighbourView *self = QD_NEIGHBOUR_VIEW(source);
    const QdNeighbourModel *model = &self->model;
    if (model->board == NULL) {
        qd_fail(error, QD_ERROR_INVALID, _("there is no board to draw yet"));
        return NULL;
    }
    const QdNeighbourDraw *draw = qd_neighbour_model_last_draw(model);
    g_autofree char *story = qd_neighbour_describe_draw(draw);
    QdPicture *picture = qd_picture_of_neighbour(model->board, draw != NULL ? &draw->round : NULL,
                                                 gtk_toggle_button_get_active(self->heat),
                                                 qd_neighbour_first_number(), error);
    if (picture != NULL && draw != NULL)
        qd_picture_set_caption(picture, "%s", story);
    return picture;
}

static char *
suggest_name(QdPictureSource *source G_GNUC_UNUSED)
{
    return g_strdup(_("Neighbour"));
}

static void
implement_picture_source(QdPictureSourceInterface *interface)
{
    interface->make_picture = make_picture;
    interface->suggest_name = suggest_name;
}

static void
qd_neighbour_view_class_init(QdNeighbourViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    qd_widget_class_steer_focus(widget_class, grab_focus);
    qd_class_install_actions(widget_class, actions);
    qd_load_style(QD_RESOURCE("resources/neighbour.css"));

    g_type_ensure(QD_TYPE_NEIGHBOUR_BOARD);
    g_type_ensure(QD_TYPE_NEIGHBOUR_CHOOSER);
    g_type_ensure(QD_TYPE_NEIGHBOUR_CONTROLS);
    g_type_ensure(QD_TYPE_NEIGHBOUR_REVEAL);
    g_type_ensure(QD_TYPE_NEIGHBOUR_REVIEW_LIST);
    g_type_ensure(QD_TYPE_NEIGHBOUR_ROUNDS);
    g_type_ensure(QD_TYPE_NEIGHBOUR_SETTINGS);
    g_type_ensure(QD_TYPE_NEIGHBOUR_TALLY_CARD);
    g_type_ensure(QD_TYPE_NEIGHBOUR_TOTALS);

    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/neighbour-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, banner);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, board_area);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, reveal);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, status);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, rerolls_left);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, story);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, totals);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, controls);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, review);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, settings);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, heat);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, chooser);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, tally);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, history);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, seed_in_use);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, loading);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, calculating);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourView, saving);
    gtk_widget_class_bind_template_callback(widget_class, catch_up);
    gtk_widget_class_bind_template_callback(widget_class, show_heat);
    gtk_widget_class_bind_template_callback(widget_class, restart);
    gtk_widget_class_bind_template_callback(widget_class, set_board);
    gtk_widget_class_bind_template_callback(widget_class, show_game);
}

static void
qd_neighbour_view_init(QdNeighbourView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_widget_add_shortcuts(self, actions);
    qd_follow_counting(self, G_CALLBACK(recount));
    qd_neighbour_reveal_set_up(self->reveal, self->board_area,
                               qd_neighbour_totals_get_points(self->totals));
    self->autosave = qd_neighbour_autosave_new(&self->model, self->saving, self->banner);
    qd_neighbour_chooser_set_up(self->chooser, self->loading, self->banner);
    qd_neighbour_chooser_use_default(self->chooser);
    qd_neighbour_autosave_restore(self->autosave, self->loading, resume, self);
}
