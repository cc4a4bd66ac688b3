/* The Queens view holds the position with its history. It turns its parts' signals and its actions
 * into changes of the position, and shows each change in every part. */
#include "app/queens/queens-view.h"

#include "app/preferences.h"
#include "app/queens/autosave.h"
#include "app/queens/board.h"
#include "app/queens/controls.h"
#include "app/queens/menu.h"
#include "app/queens/solutions.h"
#include "app/queens/solver.h"
#include "app/queens/watch/watcher.h"
#include "app/widgets/picture-source.h"

struct _QdQueensView {
    AdwBin parent;
    QdBanner *banner;
    GtkStack *pages;
    GtkWidget *placing;
    QdQueensBoard *board_area;
    GtkLabel *status;
    QdQueensSolver *solver;
    QdQueensMenu *position_menu;
    QdQueensControls *controls;
    GtkLabel *attacks;
    GtkSpinButton *size;
    GtkSwitch *shade;
    GtkSwitch *foresee;
    QdQueensSolutions *solutions;
    QdActivity *solving;
    QdActivity *transferring;

    QdQueensWatcher *watcher; /* NULL until it is first wanted */
    QdPositionHistory *history;
};

static void implement_picture_source(QdPictureSourceInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(QdQueensView, qd_queens_view, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(QD_TYPE_PICTURE_SOURCE,
                                                    implement_picture_source))

/* Showing the position */

static const QdPosition *
position_on_show(QdQueensView *self)
{
    return qd_history_current(self->history);
}

static char *
describe_attacks(const QdPosition *position)
{
    enum {
        MOST_NAMED = 6
    };
    QdAttack attacks[MOST_NAMED];
    const size_t count = qd_queens_attacks(position->queens, position->count, attacks, MOST_NAMED);
    GString *words = g_string_new(NULL);
    for (size_t i = 0; i < MIN(count, MOST_NAMED); i++)
        g_string_append_printf(
            words, "%s%s", i > 0 ? "\n" : "",
            qd_describe_attack(&attacks[i], position->size, qd_preferred_counting()).text);
    if (count > MOST_NAMED)
        g_string_append_printf(
            words, P_("\nand %zu more pair", "\nand %zu more pairs", count - MOST_NAMED),
            count - MOST_NAMED);
    return g_string_free(words, FALSE);
}

static void
show_position(QdQueensView *self)
{
    const QdPosition *position = position_on_show(self);
    const bool solved = qd_position_is_solved(position);
    g_autofree char *status =
        g_strdup_printf(solved ? _("Solved! %d of %d queens") : _("%d of %d queens"),
                        position->count, position->size);
    g_autofree char *attacks = describe_attacks(position);
    g_autofree char *news = g_strdup_printf("%s. %s", status, attacks);

    gtk_label_set_text(self->status, status);
    qd_widget_set_class(self->status, "success", solved);
    qd_label_show(self->attacks, attacks);
    qd_queens_menu_set_position(self->position_menu, position);
    qd_queens_board_show(self->board_area, position, gtk_switch_get_active(self->shade), news);
}

static void
look_ahead(QdQueensView *self)
{
    const QdPosition *position = position_on_show(self);
    if (qd_position_is_solved(position))
        qd_queens_solver_show_text(self->solver, _("No queen can take another"));
    else if (!gtk_switch_get_active(self->foresee))
        qd_queens_solver_show_text(self->solver, _("Click a square to place or lift a queen"));
    else
        qd_queens_solver_look_ahead(self->solver, position);
}

static bool
is_watching(QdQueensView *self)
{
    return gtk_stack_get_visible_child(self->pages) != self->placing;
}

static void
refresh(QdQueensView *self)
{
    const QdPosition *position = position_on_show(self);
    const bool placing = !is_watching(self);
    const bool open = placing && !qd_position_is_solved(position);
    const struct {
        const char *action;
        bool is_enabled;
    } states[] = {
        {"queens.undo", placing && qd_history_can_step(self->history, -1)},
        {"queens.redo", placing && qd_history_can_step(self->history, 1)},
        {"queens.clear", placing && position->count > 0},
        {"queens.hint", open},
        {"queens.solve", open},
        {"queens.copy", placing},
        {"queens.save", placing},
        {"queens.watch-stop", !placing},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(states); i++)
        gtk_widget_action_set_enabled(GTK_WIDGET(self), states[i].action, states[i].is_enabled);
    gtk_spin_button_set_value(self->size, position->size);
    qd_queens_board_set_to_lift(self->board_area, NULL);
    qd_queens_autosave(position_on_show(self));
    show_position(self);
    look_ahead(self);
}

static void
reset_solutions(QdQueensView *self)
{
    const bool listed = qd_queens_solutions_reset(self->solutions, position_on_show(self));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "queens.next", listed);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "queens.previous", listed);
}

static void
on_outlook_found(QdQueensView *self, const QdPosition *to_lift)
{
    qd_queens_board_set_to_lift(self->board_area, to_lift);
    show_position(self);
}

/* Watching a program search */

static void
show_page(QdQueensView *self, gpointer page)
{
    gtk_stack_set_visible_child(self->pages, page);
    qd_hide_other_pages(page);
    refresh(self);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void
stop_watching(gpointer view)
{
    QdQueensView *self = view;
    if (is_watching(self))
        show_page(self, self->placing);
}

/* The watcher is built when it is first wanted, which shortens the start. */
static void
watch(gpointer view)
{
    QdQueensView *self = view;
    if (self->watcher == NULL) {
        self->watcher = g_object_new(QD_TYPE_QUEENS_WATCHER, NULL);
        qd_widget_name(gtk_stack_add_child(self->pages, GTK_WIDGET(self->watcher)),
                       _("Backtracking"));
    }
    qd_queens_watcher_start(self->watcher, position_on_show(self));
    show_page(self, self->watcher);
}

/* Changing the position */

static void
commit(QdQueensView *self, const QdPosition *position)
{
    QdError error;
    stop_watching(self);
    qd_banner_hide(self->banner);
    if (!qd_history_push(self->history, position, &error))
        qd_banner_show_error(self->banner, NULL, &error);
    reset_solutions(self);
    refresh(self);
    if (qd_position_is_solved(position))
        qd_queens_board_celebrate(self->board_area);
}

static void
on_square_activated(QdQueensView *self, int row, int column)
{
    QdPosition position = *position_on_show(self);
    qd_position_toggle(&position, (QdCoord){row, column});
    qd_queens_board_set_last_changed(self->board_area, (QdCoord){row, column});
    commit(self, &position);
}

static void
on_squares_typed(QdQueensView *self, const char *text)
{
    QdError error;
    QdPosition position = *position_on_show(self);
    if (qd_position_place_counted(&position, text, qd_preferred_counting(), &error)) {
        commit(self, &position);
        qd_queens_controls_accept(self->controls, gtk_label_get_text(self->status));
    } else {
        qd_queens_controls_refuse(self->controls, &error);
    }
}

static void
on_queens_added(QdQueensView *self, const QdPosition *position)
{
    qd_queens_board_set_last_changed(self->board_area, position->queens[position->count - 1]);
    commit(self, position);
}

static void
on_size_changed(QdQueensView *self)
{
    if (self->history == NULL ||
        gtk_spin_button_get_value_as_int(self->size) == position_on_show(self)->size)
        return;
    QdPosition position = *position_on_show(self);
    qd_position_resize(&position, gtk_spin_button_get_value_as_int(self->size));
    commit(self, &position);
}

static void
step_history(QdQueensView *self, int direction)
{
    qd_history_step(self->history, direction);
    reset_solutions(self);
    refresh(self);
}

static void
step_solutions(QdQueensView *self, int direction)
{
    QdPosition position = *position_on_show(self);
    if (!qd_queens_solutions_step(self->solutions, &position, direction))
        return;
    qd_history_push(self->history, &position, NULL);
    refresh(self);
}

/* Actions */

static void
undo(gpointer view)
{
    step_history(view, -1);
}

static void
redo(gpointer view)
{
    step_history(view, 1);
}

static void
clear(gpointer view)
{
    commit(view, &(QdPosition){.size = position_on_show(view)->size});
}

static void
hint(gpointer view)
{
    qd_queens_solver_add_queens(QD_QUEENS_VIEW(view)->solver, position_on_show(view), 1);
}

static void
solve(gpointer view)
{
    qd_queens_solver_add_queens(QD_QUEENS_VIEW(view)->solver, position_on_show(view),
                                QD_POSITION_MAX_SIZE);
}

static void
next_solution(gpointer view)
{
    step_solutions(view, 1);
}

static void
previous_solution(gpointer view)
{
    step_solutions(view, -1);
}

static void
copy_board(gpointer view)
{
    qd_queens_menu_copy_board(QD_QUEENS_VIEW(view)->position_menu);
}

static void
copy_squares(gpointer view)
{
    qd_queens_menu_copy_squares(QD_QUEENS_VIEW(view)->position_menu);
}

static void
paste(gpointer view)
{
    qd_queens_menu_paste(QD_QUEENS_VIEW(view)->position_menu);
}

static void
choose_to_save(gpointer view)
{
    qd_queens_menu_choose_to_save(QD_QUEENS_VIEW(view)->position_menu);
}

static void
choose_to_open(gpointer view)
{
    qd_queens_menu_choose_to_open(QD_QUEENS_VIEW(view)->position_menu);
}

static const QdAction actions[] = {
    {"queens.undo", undo, "<Control>z"},
    {"queens.redo", redo, "<Control><Shift>z|<Control>y"},
    {"queens.clear", clear, "<Control>n"},
    {"queens.hint", hint, "<Control>h"},
    {"queens.solve", solve, NULL},
    {"queens.next", next_solution, NULL},
    {"queens.previous", previous_solution, NULL},
    {"queens.watch", watch, NULL},
    {"queens.watch-stop", stop_watching, "Escape"},
    {"queens.copy", copy_board, "<Control>c"},
    {"queens.copy-squares", copy_squares, NULL},
    {"queens.paste", paste, NULL},
    {"queens.save", choose_to_save, "<Control>s"},
    {"queens.open", choose_to_open, NULL},
    {0},
};

bool
qd_queens_view_take_text(QdQueensView *self, const char *text)
{
    return qd_queens_menu_take_text(self->position_menu, text);
}

static gboolean
grab_focus(GtkWidget *widget)
{
    QdQueensView *self = QD_QUEENS_VIEW(widget);
    return gtk_widget_grab_focus(is_watching(self) ? GTK_WIDGET(self->watcher)
                                                   : GTK_WIDGET(self->board_area));
}

static void
dispose(GObject *object)
{
    g_clear_pointer(&QD_QUEENS_VIEW(object)->history, qd_history_free);
    G_OBJECT_CLASS(qd_queens_view_parent_class)->dispose(object);
}

static QdPicture *
draw_position(QdQueensView *self, QdError *error)
{
    const QdPosition *position = position_on_show(self);
    QdPicture *picture =
        qd_picture_of_queens(position->size, position->queens, position->count, error);
    const bool is_shaded = picture != NULL && gtk_switch_get_active(self->shade);
    for (int place = 0; is_shaded && place < picture->n_places; place++) {
        const QdCoord square = qd_plan_square(&picture->plan, place);
        if (!qd_position_has(position, square) && qd_position_attackers(position, square) > 0)
            picture->places[place].marks |= QD_MARK_SHADED;
    }
    return picture;
}

static QdPicture *
make_picture(QdPictureSource *source, QdError *error)
{
    QdQueensView *self = QD_QUEENS_VIEW(source);
    const QdCounting counting = qd_preferred_counting();
    g_autoptr(QdPicture) picture = is_watching(self)
                                       ? qd_queens_watcher_make_picture(self->watcher, error)
                                       : draw_position(self, error);
    if (picture != NULL && counting != QD_COUNT_AS_USUAL &&
        !qd_picture_number_lines(picture, qd_first_number(counting, 0), error))
        return NULL;
    return g_steal_pointer(&picture);
}

static char *
suggest_name(QdPictureSource *source G_GNUC_UNUSED)
{
    return g_strdup(_("Queens"));
}

static void
implement_picture_source(QdPictureSourceInterface *interface)
{
    interface->make_picture = make_picture;
    interface->suggest_name = suggest_name;
}

static void
qd_queens_view_class_init(QdQueensViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    qd_widget_class_steer_focus(widget_class, grab_focus);
    qd_class_install_actions(widget_class, actions);

    g_type_ensure(QD_TYPE_QUEENS_BOARD);
    g_type_ensure(QD_TYPE_QUEENS_CONTROLS);
    g_type_ensure(QD_TYPE_QUEENS_MENU);
    g_type_ensure(QD_TYPE_QUEENS_SOLUTIONS);
    g_type_ensure(QD_TYPE_QUEENS_SOLVER);

    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/queens-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdQueensView, banner);
    gtk_widget_class_bind_template_child(widget_class, QdQueensView, pages);
    gtk_widget_class_bind_template_child(widget_class, QdQueensView, placing);
    gtk_widget_class_bind_template_child(widget_class, QdQueensView, board_area);
    gtk_widget_class_bind_template_child(widget_class, QdQueensView, status);
    gtk_widget_class_bind_template_child(widget_class, QdQueensView, solver);
    gtk_widget_class_bind_template_child(widget_class, QdQueensView, position_menu);
    gtk_widget_class_bind_template_child(widget_class, QdQueensView, controls);
    gtk_widget_class_bind_template_child(widget_class, QdQueensView, attacks);
    gtk_widget_class_bind_template_child(widget_class, QdQueensView, size);
    gtk_widget_class_bind_template_child(widget_class, QdQueensView, shade);
    gtk_widget_class_bind_template_child(widget_class, QdQueensView, foresee);
    gtk_widget_class_bind_template_child(widget_class, QdQueensView, solutions);
    gtk_widget_class_bind_template_child(widget_class, QdQueensView, solving);
    gtk_widget_class_bind_template_child(widget_class, QdQueensView, transferring);
    gtk_widget_class_bind_template_callback(widget_class, commit);
    gtk_widget_class_bind_template_callback(widget_class, look_ahead);
    gtk_widget_class_bind_template_callback(widget_class, on_outlook_found);
    gtk_widget_class_bind_template_callback(widget_class, on_queens_added);
    gtk_widget_class_bind_template_callback(widget_class, on_size_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_square_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_squares_typed);
    gtk_widget_class_bind_template_callback(widget_class, show_position);
}

static void
qd_queens_view_init(QdQueensView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_widget_name(gtk_stack_get_page(self->pages, self->placing), _("Queens"));
    qd_widget_keep_words_whole(self->placing);
    qd_widget_add_shortcuts(self, actions);
    qd_follow_counting(self, G_CALLBACK(refresh));
    qd_queens_solver_set_up(self->solver, self->solving, self->banner);
    qd_queens_menu_set_up(self->position_menu, self->transferring, self->banner);
    gtk_spin_button_set_range(self->size, QD_POSITION_MIN_SIZE, QD_POSITION_MAX_SIZE);

    QdError error;
    self->history = qd_queens_restore(&error);
    if (self->history == NULL)
        g_error("%s", error.message);
    reset_solutions(self);
    refresh(self);
}
