/* Which buttons are on offer, and what they do. */
#include "app/games/play/controls.h"

#include "app/games/play/input.h"

struct _QdPlayControls {
    GtkBox parent;
    GtkButton *proceed;
    GtkButton *first_word;
    GtkButton *second_word;
    GtkWidget *take_back;
    GtkWidget *shuffle;
    GtkWidget *back_to_game;
    GtkWidget *hint;
    GtkWidget *history;
    GtkWidget *pause;
    QdPlayModel *model;
};

G_DEFINE_FINAL_TYPE(QdPlayControls, qd_play_controls, GTK_TYPE_BOX)

static QdPlayModel *
model_of(gpointer controls)
{
    return QD_PLAY_CONTROLS(controls)->model;
}

static QdSession *
session_of(gpointer controls)
{
    return qd_play_model_get_session(model_of(controls));
}

static const QdRecord *
position_of(QdPlayModel *model)
{
    return qd_study_position(qd_play_model_get_study(model));
}

static bool
can_take_back(QdPlayModel *model)
{
    const QdDraft *draft = qd_play_model_get_draft(model);
    return draft != NULL && qd_draft_can_take_back(draft);
}

/* The main button */

typedef struct {
    const char *label;
    void (*press)(gpointer controls); /* NULL while there is nothing to do */
} MainButton;

static void
start_next_game(gpointer controls)
{
    QdError error;
    qd_play_model_acted(model_of(controls),
                        qd_session_next_game(session_of(controls), &error) ? NULL : &error);
}

static void
start_new_game(gpointer controls)
{
    gtk_widget_activate_action(controls, "play.new", NULL);
}

static void
confirm(gpointer controls)
{
    qd_input_confirm(model_of(controls));
}

static MainButton
choose_main_button(QdPlayModel *model)
{
    const bool is_idle = !qd_play_model_is_looking_back(model) && !can_take_back(model);
    if (is_idle && qd_play_model_wants(model) == QD_WANTS_NEXT_GAME)
        return (MainButton){_("Next Game"), start_next_game};
    if (is_idle && qd_play_model_wants(model) == QD_WANTS_NOTHING)
        return (MainButton){_("New Game"), start_new_game};
    if (qd_play_model_is_setting_up(model))
        return (MainButton){_("Ready"), confirm};
    if (!qd_input_awaits_press(model))
        return (MainButton){_("Confirm"), NULL};
    const bool rolls = qd_record_turn(position_of(model)).kind == QD_MOVE_ROLL;
    return (MainButton){rolls ? _("Roll") : _("Confirm"), confirm};
}

static void
proceed(gpointer controls)
{
    const MainButton button = choose_main_button(model_of(controls));
    if (button.press != NULL)
        button.press(controls);
}

/* The other actions */

static void
play_word(QdPlayModel *model, int index)
{
    const QdRecord *record = position_of(model);
    QdMove words[QD_MAX_WORDS];
    if (index < qd_game_list_words(record->game, qd_record_state(record), words))
        qd_play_model_move(model, &words[index]);
}

static void
play_first_word(gpointer controls)
{
    play_word(model_of(controls), 0);
}

static void
play_second_word(gpointer controls)
{
    play_word(model_of(controls), 1);
}

static void
take_back(gpointer controls)
{
    qd_input_take_back(model_of(controls));
}

static void
let_go(gpointer controls)
{
    QdDraft *draft = qd_play_model_get_draft(model_of(controls));
    if (draft->held == QD_NOWHERE)
        return;
    qd_draft_let_go(draft);
    qd_play_model_drafted(model_of(controls), NULL);
}

static void
shuffle(gpointer controls)
{
    QdPlayModel *model = model_of(controls);
    qd_draft_shuffle(qd_play_model_get_draft(model), qd_play_model_get_record(model));
    qd_play_model_drafted(model, NULL);
}

static void
ask_for_hint(gpointer controls)
{
    g_signal_emit_by_name(controls, "hint-wanted");
}

static void
undo(gpointer controls)
{
    if (can_take_back(model_of(controls)))
        take_back(controls);
    else
        qd_play_model_undo(model_of(controls));
}

static void
redo(gpointer controls)
{
    qd_session_redo(session_of(controls));
    qd_play_model_acted(model_of(controls), NULL);
}

static void
go_back_to_game(gpointer controls)
{
    QdPlayModel *model = model_of(controls);
    const bool is_in_variation = qd_node_variation(qd_play_model_get_shown(model)) != NULL;
    qd_play_model_step(model, is_in_variation && qd_record_is_over(qd_play_model_get_record(model))
                                  ? QD_STEP_OUT
                                  : QD_STEP_LATEST);
}

static void
pause_or_resume(gpointer controls)
{
    if (qd_session_clock_runs(session_of(controls)))
        qd_play_model_pause(model_of(controls));
    else
        qd_play_model_resume(model_of(controls));
}

static const QdAction actions[] = {
    {"play.proceed", proceed, "<Control>Return"},
    {"play.first-word", play_first_word, NULL},
    {"play.second-word", play_second_word, NULL},
    {"play.take-back", take_back, "BackSpace"},
    {"play.let-go", let_go, "Escape"},
    {"play.shuffle", shuffle, NULL},
    {"play.hint", ask_for_hint, "<Control>h"},
    {"play.undo", undo, "<Control>z"},
    {"play.redo", redo, "<Control><Shift>z|<Control>y"},
    {"play.back-to-game", go_back_to_game, NULL},
    {"play.pause", pause_or_resume, "<Control><Shift>p|Pause"},
    {0},
};

/* What is on offer */

static void
enable(QdPlayControls *self, const char *action, bool enabled)
{
    gtk_widget_action_set_enabled(GTK_WIDGET(self), action, enabled);
}

static void
offer(QdPlayControls *self, gpointer button, bool shown, bool enabled)
{
    enable(self, gtk_actionable_get_action_name(button), shown && enabled);
    gtk_widget_set_visible(button, shown);
}

static void
label_word(GtkButton *button, const QdGame *game, const char *word)
{
    for (const QdChoice *known = game->words; known != NULL && known->name != NULL; known++) {
        if (g_str_equal(word, known->name))
            gtk_button_set_label(button, _(known->title));
    }
}

static void
offer_words(QdPlayControls *self, const QdRecord *record, bool open)
{
    const QdGame *game = record->game;
    const void *state = qd_record_state(record);
    GtkButton *const buttons[QD_MAX_WORDS] = {self->first_word, self->second_word};
    QdMove words[QD_MAX_WORDS];
    const int count = open ? qd_game_list_words(game, state, words) : 0;
    for (int i = 0; i < QD_MAX_WORDS; i++) {
        if (i < count)
            label_word(buttons[i], game, game->write_move(state, &words[i]).text);
        offer(self, buttons[i], i < count, true);
    }
}

/* What belongs to the game, and not to the position on show. */
static void
offer_game_buttons(QdPlayControls *self, bool paused)
{
    QdPlayModel *model = self->model;
    const QdStudy *study = qd_play_model_get_study(model);
    const QdRecord *record = qd_play_model_get_record(model);
    const bool looking_back = qd_play_model_is_looking_back(model);
    const bool is_in_variation = qd_node_variation(study->shown) != NULL;
    const bool is_aside = looking_back || study->problem == QD_PROBLEM_OPEN;
    offer(self, self->back_to_game,
          study->hidden == NULL &&
              (is_in_variation || (looking_back && !qd_record_is_over(record))),
          true);
    gtk_widget_set_visible(self->history, !is_aside && !study->is_history);
    offer(self, self->pause, record->clock.allowance > 0 && !qd_record_is_over(record),
          paused || qd_session_clock_runs(session_of(self)));
    enable(self, "play.undo", can_take_back(model) || qd_study_can_undo(study));
    enable(self, "play.redo", qd_session_can_redo(session_of(self)) && !paused && !is_aside);
}

void
qd_play_controls_show(QdPlayControls *self, bool review_leads)
{
    QdPlayModel *model = self->model;
    QdStudy *study = qd_play_model_get_study(model);
    const QdGame *game = qd_play_model_get_record(model)->game;
    const MainButton button = choose_main_button(model);
    const bool is_at_end = button.press == start_new_game || button.press == start_next_game;
    const bool open = qd_play_model_is_open(model) && !is_at_end;
    const bool drafting = qd_play_model_get_draft(model) != NULL;
    const bool setting_up = qd_play_model_is_setting_up(model);
    const bool answering = open && qd_record_turn(position_of(model)).kind == QD_MOVE_WORD;
    const bool advises = qd_study_allows_advice(study);
    const bool takes_back = can_take_back(model) && game->confirms_plays;

    gtk_button_set_label(self->proceed, button.label);
    qd_widget_set_class(self->proceed, "suggested-action",
                        !review_leads || (drafting && !is_at_end));
    offer(self, self->proceed, button.press != NULL || (game->confirms_plays && !answering),
          button.press != NULL);
    offer_words(self, position_of(model), open);
    qd_widget_set_class(self->first_word, "suggested-action", answering);
    gtk_widget_set_visible(self->take_back, takes_back);
    offer(self, self->shuffle, setting_up, true);
    offer(self, self->hint, !takes_back && !setting_up && (!is_at_end || advises),
          (open || qd_study_is_exploring(study)) && advises);
    enable(self, "play.take-back", drafting);
    enable(self, "play.let-go", drafting);
    offer_game_buttons(self, qd_play_model_wants(model) == QD_WANTS_RESUMING);
}

void
qd_play_controls_set_model(QdPlayControls *self, QdPlayModel *model)
{
    self->model = model;
}

static gboolean
grab_focus(GtkWidget *widget)
{
    QdPlayControls *self = QD_PLAY_CONTROLS(widget);
    if (qd_input_awaits_press(self->model))
        return gtk_widget_grab_focus(GTK_WIDGET(self->proceed));
    return gtk_widget_get_visible(GTK_WIDGET(self->second_word)) &&
           gtk_widget_grab_focus(GTK_WIDGET(self->first_word));
}

static void
qd_play_controls_class_init(QdPlayControlsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    qd_widget_class_steer_focus(widget_class, grab_focus);
    qd_class_install_actions(widget_class, actions);
    g_signal_new("hint-wanted", QD_TYPE_PLAY_CONTROLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/play-controls.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdPlayControls, proceed);
    gtk_widget_class_bind_template_child(widget_class, QdPlayControls, first_word);
    gtk_widget_class_bind_template_child(widget_class, QdPlayControls, second_word);
    gtk_widget_class_bind_template_child(widget_class, QdPlayControls, take_back);
    gtk_widget_class_bind_template_child(widget_class, QdPlayControls, shuffle);
    gtk_widget_class_bind_template_child(widget_class, QdPlayControls, back_to_game);
    gtk_widget_class_bind_template_child(widget_class, QdPlayControls, history);
    gtk_widget_class_bind_template_child(widget_class, QdPlayControls, hint);
    gtk_widget_class_bind_template_child(widget_class, QdPlayControls, pause);
}

static void
qd_play_controls_init(QdPlayControls *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_widget_add_shortcuts(self, actions);
}
