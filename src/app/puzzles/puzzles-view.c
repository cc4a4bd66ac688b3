/* The Puzzles view holds the model, fetches puzzles for it, and turns actions into calls on it. */
#include "app/puzzles/puzzles-view.h"

#include "app/preferences.h"
#include "app/puzzles/board.h"
#include "app/puzzles/chooser.h"
#include "app/puzzles/coach.h"
#include "app/puzzles/keypad.h"
#include "app/puzzles/status.h"
#include "app/puzzles/timer.h"
#include "app/puzzles/typing.h"
#include "app/puzzles/worksheet.h"
#include "app/widgets/banner.h"
#include "app/widgets/clipboard.h"
#include "app/widgets/file-chooser.h"
#include "app/widgets/picture-source.h"
#include "app/widgets/question.h"
#include "app/widgets/style.h"
#include "pictures/attempt.h"
#include "puzzles/make.h"
#include "puzzles/play/describe.h"
#include "puzzles/text/code.h"

struct _QdPuzzlesView {
    AdwBin parent;
    QdBanner *banner;
    GtkBox *kinds;
    QdPuzzleArea *area;
    GtkWidget *panel;
    QdPuzzleStatus *status;
    QdPuzzleTimer *timer;
    GtkMenuButton *menu_button;
    GMenuModel *menu;
    GtkButton *hint;
    GtkToggleButton *pencil;
    GtkWidget *marks_row;
    GtkSwitch *marks;
    QdPuzzleKeypad *keypad;
    QdPuzzleCoach *coach;
    QdPuzzleChooser *chooser;
    QdActivity *fetching;
    QdActivity *hinting;
    QdActivity *printing;

    QdPuzzleModel *model;
    GSimpleAction *kind_action; /* its state is the name of the kind on show */
};

static void implement_picture_source(QdPictureSourceInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(QdPuzzlesView, qd_puzzles_view, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(QD_TYPE_PICTURE_SOURCE,
                                                    implement_picture_source))

static const QdPuzzleKind *
current_kind(void)
{
    g_autofree char *name = g_settings_get_string(qd_preferences(), "puzzle-kind");
    const QdPuzzleKind *kind = qd_puzzle_kind_named(name);
    return kind != NULL ? kind : qd_puzzle_kind_at(0);
}

/* Fetching puzzles */

static void
play(gpointer view, gpointer data)
{
    QdPuzzlesView *self = view;
    QdAttempt **attempt = data;
    const char *kind = qd_attempt_board(*attempt)->puzzle.kind->name;
    g_settings_set_string(qd_preferences(), "puzzle-kind", kind);
    g_simple_action_set_state(self->kind_action, g_variant_new_string(kind));
    gtk_widget_set_sensitive(self->panel, TRUE);
    qd_puzzle_model_replace(self->model, g_steal_pointer(attempt));
    if (gtk_widget_get_mapped(view) && gtk_widget_get_focus_child(GTK_WIDGET(self->kinds)) == NULL)
        gtk_widget_grab_focus(view);
}

static void
free_held_attempt(gpointer data)
{
    qd_attempt_free(*(QdAttempt **)data);
    g_free(data);
}

static void
on_fetched(gpointer view, QdPuzzleDelivery *delivery)
{
    QdPuzzlesView *self = view;
    if (delivery->problem != NULL)
        qd_banner_show(self->banner, delivery->problem, NULL, NULL);
    if (delivery->attempt == NULL) {
        /* The view must not stay empty because the first thing that it was given is no puzzle. */
        if (qd_puzzle_model_get_attempt(self->model) == NULL && delivery->origin != QD_PUZZLE_KEPT)
            qd_fetch_puzzle(self->fetching, &(QdPuzzleOrder){.kind = current_kind()}, self,
                            on_fetched);
        return;
    }
    if (delivery->count > 1)
        qd_toast(self, qd_phrase(_("This is the first of %d puzzles"), delivery->count).text);
    if (!delivery->replaces_work) {
        play(self, &delivery->attempt);
        return;
    }
    QdAttempt **held = g_new(QdAttempt *, 1);
    *held = g_steal_pointer(&delivery->attempt);
    if (qd_puzzle_model_get_attempt(self->model) == NULL)
        qd_fetch_puzzle(self->fetching, &(QdPuzzleOrder){.kind = delivery->puzzle.kind}, self,
                        on_fetched);
    qd_ask_to_confirm(
        self, _("Start Another Puzzle?"),
        _("You have not finished the last puzzle of this kind. Your work on it will be lost."),
        _("_Start"), play, held, free_held_attempt);
}

static void
fetch(QdPuzzlesView *self, QdPuzzleOrder order)
{
    qd_banner_hide(self->banner);
    qd_puzzle_model_keep(self->model);
    qd_fetch_puzzle(self->fetching, &order, self, on_fetched);
}

static void
on_kind_chosen(QdPuzzlesView *self, GVariant *name)
{
    const QdPuzzleKind *kind = qd_puzzle_kind_named(g_variant_get_string(name, NULL));
    if (kind != NULL)
        fetch(self, (QdPuzzleOrder){.origin = QD_PUZZLE_KEPT, .kind = kind});
}

void
qd_puzzles_view_open(QdPuzzlesView *self, const char *path)
{
    fetch(self, (QdPuzzleOrder){.origin = QD_PUZZLE_IN_FILE, .kind = current_kind(), .text = path});
}

void
qd_puzzles_view_open_text_as(QdPuzzlesView *self, const char *kind, const char *text)
{
    g_return_if_fail(qd_puzzle_kind_named(kind) != NULL);
    fetch(self, (QdPuzzleOrder){
                    .origin = QD_PUZZLE_IN_TEXT, .kind = qd_puzzle_kind_named(kind), .text = text});
}

void
qd_puzzles_view_open_text(QdPuzzlesView *self, const char *text)
{
    qd_puzzles_view_open_text_as(self, current_kind()->name, text);
}

static void
make_new(gpointer view)
{
    fetch(view, qd_puzzle_chooser_order(QD_PUZZLES_VIEW(view)->chooser, QD_PUZZLE_NEW));
}

static void
make_daily(gpointer view)
{
    fetch(view, qd_puzzle_chooser_order(QD_PUZZLES_VIEW(view)->chooser, QD_PUZZLE_DAILY));
}

static void
make_empty(gpointer view)
{
    fetch(view, qd_puzzle_chooser_order(QD_PUZZLES_VIEW(view)->chooser, QD_PUZZLE_EMPTY));
}

static void
on_typed(gpointer view, const char *text)
{
    qd_puzzles_view_open_text(view, text);
}

static void
type_in(gpointer view)
{
    qd_ask_for_puzzle(view, current_kind(), on_typed);
}

static void
on_file_chosen(gpointer view, const char *const *paths)
{
    qd_puzzles_view_open(view, paths[0]);
}

static void
choose_file(gpointer view)
{
    qd_choose_to_open(view, _("Open Puzzle"), QD_CHOOSE_FILE, on_file_chosen);
}

/* Playing */

static void
hint(gpointer view)
{
    qd_puzzle_coach_ask(QD_PUZZLES_VIEW(view)->coach);
}

static void
close_hint(gpointer view)
{
    qd_puzzle_model_set_hint(QD_PUZZLES_VIEW(view)->model, NULL);
}

static void
undo(gpointer view)
{
    qd_puzzle_model_step(QD_PUZZLES_VIEW(view)->model, -1);
}

static void
redo(gpointer view)
{
    qd_puzzle_model_step(QD_PUZZLES_VIEW(view)->model, 1);
}

static void
erase(gpointer view)
{
    qd_puzzle_model_erase(QD_PUZZLES_VIEW(view)->model);
}

static void
swap_pencil(gpointer view)
{
    QdPuzzleModel *model = QD_PUZZLES_VIEW(view)->model;
    qd_puzzle_model_set_pencil(model, !qd_puzzle_model_get_hand(model)->has_pencil);
}

static void
on_pencil_toggled(QdPuzzlesView *self)
{
    qd_puzzle_model_set_pencil(self->model, gtk_toggle_button_get_active(self->pencil));
}

static void
on_marks_switched(QdPuzzlesView *self)
{
    qd_puzzle_model_set_automatic_marks(self->model, gtk_switch_get_active(self->marks));
}

static void
restart(gpointer view)
{
    qd_puzzle_model_restart(QD_PUZZLES_VIEW(view)->model);
}

static void
give_up(gpointer view)
{
    qd_puzzle_model_give_up(QD_PUZZLES_VIEW(view)->model);
}

static void
copy_code(gpointer view)
{
    g_autofree char *code = qd_puzzle_write_code(
        &qd_puzzle_model_get_board(QD_PUZZLES_VIEW(view)->model)->puzzle, NULL);
    if (code != NULL)
        qd_copy(view, code, qd_phrase(_("Copied %s"), qd_excerpt(qd_span(code)).text).text);
}

static void
print_worksheet(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *count)
{
    QdPuzzlesView *self = QD_PUZZLES_VIEW(widget);
    const QdPuzzleOrder order = qd_puzzle_chooser_order(self->chooser, QD_PUZZLE_NEW);
    qd_print_worksheet(self->printing, &order, g_variant_get_int32(count), self);
}

static const QdAction actions[] = {
    {"puzzles.hint", hint, "<Control>h"},
    {"puzzles.close-hint", close_hint, "Escape"},
    {"puzzles.undo", undo, "<Control>z"},
    {"puzzles.redo", redo, "<Control><Shift>z|<Control>y"},
    {"puzzles.erase", erase, NULL},
    {"puzzles.pencil", swap_pencil, "period"},
    {"puzzles.restart", restart, NULL},
    {"puzzles.give-up", give_up, NULL},
    {"puzzles.new", make_new, "<Control>n"},
    {"puzzles.daily", make_daily, NULL},
    {"puzzles.ride", make_empty, NULL},
    {"puzzles.type-in", type_in, NULL},
    {"puzzles.open", choose_file, NULL},
    {"puzzles.copy-code", copy_code, "<Control>c"},
    {0},
};

/* Showing */

static void
enable_all_actions(QdPuzzlesView *self, bool enabled)
{
    for (const QdAction *action = actions; action->name != NULL; action++)
        gtk_widget_action_set_enabled(GTK_WIDGET(self), action->name, enabled);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "puzzles.worksheet", enabled);
}

static void
on_replaced(QdPuzzlesView *self)
{
    const QdPuzzle *puzzle = &qd_puzzle_model_get_board(self->model)->puzzle;
    const bool has_marks = puzzle->kind->style != QD_PUZZLE_OF_STEPS;
    enable_all_actions(self, true);
    gtk_widget_set_visible(GTK_WIDGET(self->pencil), has_marks);
    /* A path's keypad is long and seldom needed, and would push the hints out of sight. */
    GtkWidget *const parts[] = {GTK_WIDGET(self->keypad), GTK_WIDGET(self->coach)};
    gtk_box_reorder_child_after(GTK_BOX(self->panel), parts[has_marks], parts[!has_marks]);
    gtk_widget_set_visible(self->marks_row, has_marks);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "puzzles.pencil", has_marks);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "puzzles.daily",
                                  !qd_is_puzzle_of_day(puzzle, qd_host_seed_of_today()));
}

static void
show(QdPuzzlesView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    const QdAttempt *attempt = qd_puzzle_model_get_attempt(self->model);
    const QdPuzzleHint *shown = qd_puzzle_model_get_hint(self->model);
    const bool is_open = !qd_puzzle_board_is_solved(qd_attempt_board(attempt));
    const char *const hint_labels[] = {_("Hint"), _("Why?"), _("Make the Move"), _("Hint")};

    if (!is_open && gtk_widget_has_focus(GTK_WIDGET(self->hint)))
        gtk_widget_grab_focus(widget);
    gtk_button_set_label(self->hint, hint_labels[shown != NULL ? shown->stage : QD_HINT_NONE]);
    qd_widget_set_class(self->hint, "suggested-action", is_open);
    gtk_widget_action_set_enabled(widget, "puzzles.hint", is_open);
    gtk_widget_action_set_enabled(widget, "puzzles.close-hint", shown != NULL);
    gtk_widget_action_set_enabled(widget, "puzzles.erase", is_open);
    gtk_widget_action_set_enabled(widget, "puzzles.give-up", is_open);
    gtk_widget_action_set_enabled(widget, "puzzles.undo", qd_attempt_can_step(attempt, -1));
    gtk_widget_action_set_enabled(widget, "puzzles.redo", qd_attempt_can_step(attempt, 1));
    gtk_widget_action_set_enabled(widget, "puzzles.restart", qd_attempt_can_step(attempt, -1));
    gtk_toggle_button_set_active(self->pencil, qd_puzzle_model_get_hand(self->model)->has_pencil);
    gtk_switch_set_active(self->marks, qd_attempt_board(attempt)->has_automatic_marks);
}

static void
on_failed(QdPuzzlesView *self, const QdError *error)
{
    qd_banner_show_error(self->banner, _("Saving the puzzle"), error);
}

static QdPicture *
make_picture(QdPictureSource *source, QdError *error)
{
    QdPuzzleModel *model = QD_PUZZLES_VIEW(source)->model;
    if (qd_puzzle_model_get_attempt(model) == NULL) {
        qd_fail(error, QD_ERROR_INVALID, _("choose a puzzle first"));
        return NULL;
    }
    const QdPuzzleBoard *board = qd_puzzle_model_get_board(model);
    QdPicture *picture = qd_picture_of_attempt(board, NULL, NULL, error);
    if (picture != NULL)
        qd_picture_set_caption(picture, "%s. %s", _(board->puzzle.kind->title),
                               qd_describe_difficulty(board).text);
    return picture;
}

static char *
suggest_name(QdPictureSource *source G_GNUC_UNUSED)
{
    return g_strdup(_(current_kind()->title));
}

static void
implement_picture_source(QdPictureSourceInterface *interface)
{
    interface->make_picture = make_picture;
    interface->suggest_name = suggest_name;
}

static gboolean
grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(QD_PUZZLES_VIEW(widget)->area));
}

/* The parts use the model until they have gone. */
static void
finalize(GObject *object)
{
    g_object_unref(QD_PUZZLES_VIEW(object)->model);
    g_object_unref(QD_PUZZLES_VIEW(object)->kind_action);
    G_OBJECT_CLASS(qd_puzzles_view_parent_class)->finalize(object);
}

static void
qd_puzzles_view_class_init(QdPuzzlesViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    const GType parts[] = {QD_TYPE_PUZZLE_AREA,   QD_TYPE_PUZZLE_CHOOSER, QD_TYPE_PUZZLE_COACH,
                           QD_TYPE_PUZZLE_KEYPAD, QD_TYPE_PUZZLE_STATUS,  QD_TYPE_PUZZLE_TIMER};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        g_type_ensure(parts[i]);
    qd_load_style(QD_RESOURCE("resources/puzzles.css"));

    G_OBJECT_CLASS(class)->finalize = finalize;
    qd_widget_class_steer_focus(widget_class, grab_focus);
    qd_class_install_actions(widget_class, actions);
    gtk_widget_class_install_action(widget_class, "puzzles.worksheet", "i", print_worksheet);

    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/puzzles-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdPuzzlesView, banner);
    gtk_widget_class_bind_template_child(widget_class, QdPuzzlesView, kinds);
    gtk_widget_class_bind_template_child(widget_class, QdPuzzlesView, area);
    gtk_widget_class_bind_template_child(widget_class, QdPuzzlesView, panel);
    gtk_widget_class_bind_template_child(widget_class, QdPuzzlesView, status);
    gtk_widget_class_bind_template_child(widget_class, QdPuzzlesView, timer);
    gtk_widget_class_bind_template_child(widget_class, QdPuzzlesView, menu_button);
    gtk_widget_class_bind_template_child(widget_class, QdPuzzlesView, menu);
    gtk_widget_class_bind_template_child(widget_class, QdPuzzlesView, hint);
    gtk_widget_class_bind_template_child(widget_class, QdPuzzlesView, pencil);
    gtk_widget_class_bind_template_child(widget_class, QdPuzzlesView, marks_row);
    gtk_widget_class_bind_template_child(widget_class, QdPuzzlesView, marks);
    gtk_widget_class_bind_template_child(widget_class, QdPuzzlesView, keypad);
    gtk_widget_class_bind_template_child(widget_class, QdPuzzlesView, coach);
    gtk_widget_class_bind_template_child(widget_class, QdPuzzlesView, chooser);
    gtk_widget_class_bind_template_child(widget_class, QdPuzzlesView, fetching);
    gtk_widget_class_bind_template_child(widget_class, QdPuzzlesView, hinting);
    gtk_widget_class_bind_template_child(widget_class, QdPuzzlesView, printing);
    gtk_widget_class_bind_template_callback(widget_class, on_marks_switched);
    gtk_widget_class_bind_template_callback(widget_class, on_pencil_toggled);
}

/* The actions that have a state, and a button for each kind. */
static void
add_choices(QdPuzzlesView *self)
{
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_autoptr(GAction) timer = g_settings_create_action(qd_preferences(), "puzzle-timer");
    self->kind_action = g_simple_action_new_stateful("kind", G_VARIANT_TYPE_STRING,
                                                     g_variant_new_string(current_kind()->name));
    g_signal_connect_object(self->kind_action, "activate", G_CALLBACK(on_kind_chosen), self,
                            G_CONNECT_SWAPPED);
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(self->kind_action));
    g_action_map_add_action(G_ACTION_MAP(group), timer);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "choice", G_ACTION_GROUP(group));

    for (int i = 0; qd_puzzle_kind_at(i) != NULL; i++) {
        GtkWidget *button = gtk_toggle_button_new_with_label(_(qd_puzzle_kind_at(i)->short_title));
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", qd_puzzle_kind_at(i)->name);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "choice.kind");
        gtk_widget_set_focus_on_click(button, FALSE);
        gtk_box_append(self->kinds, button);
    }
}

static void
qd_puzzles_view_init(QdPuzzlesView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_widget_add_shortcuts(self, actions);
    qd_menu_button_offer(self->menu_button, self->menu);
    add_choices(self);
    enable_all_actions(self, false);

    self->model = qd_puzzle_model_new();
    qd_puzzle_area_set_model(self->area, self->model);
    qd_puzzle_chooser_set_model(self->chooser, self->model);
    qd_puzzle_coach_set_up(self->coach, self->model, self->hinting);
    qd_puzzle_keypad_set_model(self->keypad, self->model);
    qd_puzzle_status_set_model(self->status, self->model);
    qd_puzzle_timer_set_model(self->timer, self->model);
    qd_puzzle_model_follow(self->model, self, G_CALLBACK(show));
    g_signal_connect_object(self->model, "replaced", G_CALLBACK(on_replaced), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->model, "failed", G_CALLBACK(on_failed), self, G_CONNECT_SWAPPED);
    fetch(self, (QdPuzzleOrder){.origin = QD_PUZZLE_KEPT, .kind = current_kind()});
}
