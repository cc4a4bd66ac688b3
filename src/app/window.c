/* Switching between views, and what reaches the window from outside: drops, pastes and closing. */
#include "app/window.h"

#include "app/games/games-view.h"
#include "app/grids/grids-view.h"
#include "app/help.h"
#include "app/neighbour/neighbour-view.h"
#include "app/preferences.h"
#include "app/puzzles/puzzles-view.h"
#include "app/queens/queens-view.h"
#include "app/widgets/activity.h"
#include "app/widgets/banner.h"
#include "app/widgets/board-view.h"
#include "app/widgets/cell-view.h"
#include "app/widgets/clipboard.h"
#include "app/widgets/confetti.h"
#include "app/widgets/picture-actions.h"
#include "app/widgets/piece.h"
#include "app/widgets/split-layout.h"
#include "games/script.h"
#include "host/games.h"
#include "puzzles/text/code.h"

struct _QdWindow {
    AdwApplicationWindow parent;
    AdwViewStack *stack;
    AdwViewSwitcherBar *bar;
    GtkMenuButton *menu_button;
    GMenuModel *menu;
    GtkDropTarget *drop_target;
    QdActivity *drawing;
};

G_DEFINE_FINAL_TYPE(QdWindow, qd_window, ADW_TYPE_APPLICATION_WINDOW)

static const struct {
    const char *name;
    GType (*get_type)(void);
} views[] = {
    {"queens", qd_queens_view_get_type}, {"neighbour", qd_neighbour_view_get_type},
    {"grids", qd_grids_view_get_type},   {"puzzles", qd_puzzles_view_get_type},
    {"games", qd_games_view_get_type},
};

/* NULL until it has been shown. */
static gpointer
peek_view(QdWindow *self, const char *name)
{
    return adw_bin_get_child(ADW_BIN(adw_view_stack_get_child_by_name(self->stack, name)));
}

static void
build_visible_view(QdWindow *self)
{
    const char *name = adw_view_stack_get_visible_child_name(self->stack);
    for (size_t i = 0; i < G_N_ELEMENTS(views); i++) {
        if (g_strcmp0(name, views[i].name) == 0 && peek_view(self, name) == NULL)
            adw_bin_set_child(ADW_BIN(adw_view_stack_get_visible_child(self->stack)),
                              g_object_new(views[i].get_type(), NULL));
    }
}

static void
on_view_changed(QdWindow *self)
{
    const char *name = adw_view_stack_get_visible_child_name(self->stack);
    if (!gtk_widget_get_realized(GTK_WIDGET(self)) || name == NULL)
        return;
    build_visible_view(self);
    qd_hide_other_pages(adw_view_stack_get_visible_child(self->stack));
    g_settings_set_string(qd_preferences(), "view", name);
    if (gtk_window_get_focus(GTK_WINDOW(self)) == NULL)
        gtk_widget_grab_focus(peek_view(self, name));
}

/* Where the switcher does not fit in the header bar it goes below, and only then is built there. */
static gboolean
place_switcher(GtkWidget *title, GdkFrameClock *clock G_GNUC_UNUSED, gpointer window)
{
    const QdWindow *self = window;
    GtkWidget *shown = adw_squeezer_get_visible_child(ADW_SQUEEZER(title));
    const bool narrow = ADW_IS_WINDOW_TITLE(shown);
    if (narrow)
        adw_view_switcher_bar_set_stack(self->bar, self->stack);
    adw_view_switcher_bar_set_reveal(self->bar, narrow);
    qd_hide_other_pages(shown);
    gtk_accessible_update_state(GTK_ACCESSIBLE(self->bar), GTK_ACCESSIBLE_STATE_HIDDEN, !narrow,
                                -1);
    return G_SOURCE_REMOVE;
}

/* The title changes in the midst of a layout, which has left no room for the bar. */
static void
on_title_changed(QdWindow *self, GParamSpec *property G_GNUC_UNUSED, GtkWidget *title)
{
    if (gtk_widget_get_realized(GTK_WIDGET(self)))
        gtk_widget_add_tick_callback(title, place_switcher, self, NULL);
}

gpointer
qd_window_show_view(QdWindow *self, const char *name)
{
    adw_view_stack_set_visible_child_name(self->stack, name);
    build_visible_view(self);
    return peek_view(self, name);
}

static bool
shows(QdWindow *self, const char *name)
{
    return g_str_equal(adw_view_stack_get_visible_child_name(self->stack), name);
}

void
qd_window_open(QdWindow *self, GFile *const *files, int count)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (int i = 0; i < count; i++) {
        g_autofree char *name = g_file_get_parse_name(files[i]);
        g_strv_builder_add(builder,
                           g_file_peek_path(files[i]) != NULL ? g_file_peek_path(files[i]) : name);
    }
    g_auto(GStrv) paths = g_strv_builder_end(builder);
    if (count > 0 && qd_host_is_record_file(paths[0]))
        qd_games_view_open(qd_window_show_view(self, "games"), paths[0]);
    else if (count > 0)
        qd_grids_view_open(qd_window_show_view(self, "grids"), (const char *const *)paths);
}

/* Takes files or text, from a drop or from the clipboard. */
static gboolean
on_drop(QdWindow *self, const GValue *value)
{
    if (G_VALUE_HOLDS_STRING(value)) {
        const char *text = g_value_get_string(value);
        if (shows(self, "queens") &&
            qd_queens_view_take_text(qd_window_show_view(self, "queens"), text))
            return TRUE;
        if (qd_is_puzzle_code(qd_span_trim(qd_span(text))) || shows(self, "puzzles"))
            qd_puzzles_view_open_text(qd_window_show_view(self, "puzzles"), text);
        else if (shows(self, "games") || qd_is_surely_position(text) ||
                 qd_is_record_file(qd_span(text), NULL))
            qd_games_view_open_text(qd_window_show_view(self, "games"), text);
        else
            qd_grids_view_open_text(qd_window_show_view(self, "grids"), _("Pasted cells"), text);
        return TRUE;
    }
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    for (const GSList *link = g_value_get_boxed(value); link != NULL; link = link->next)
        g_ptr_array_add(files, link->data);
    if (shows(self, "puzzles") && files->len == 1 && g_file_peek_path(files->pdata[0]) != NULL)
        qd_puzzles_view_open(peek_view(self, "puzzles"), g_file_peek_path(files->pdata[0]));
    else
        qd_window_open(self, (GFile *const *)files->pdata, (int)files->len);
    return TRUE;
}

static void
on_pasted(gpointer stack, const GValue *value)
{
    on_drop(QD_WINDOW(gtk_widget_get_root(stack)), value);
}

static void
paste(gpointer window)
{
    const bool files = gdk_content_formats_contain_mime_type(
        gdk_clipboard_get_formats(gtk_widget_get_clipboard(window)), "text/uri-list");
    qd_paste(QD_WINDOW(window)->stack, files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING, on_pasted);
}

static void
activate_in_view(gpointer window, const char *view, const char *action)
{
    gtk_widget_activate_action(qd_window_show_view(window, view), action, NULL);
}

static void
open_grid(gpointer window)
{
    activate_in_view(window, "grids", "grids.open");
}

static void
open_game(gpointer window)
{
    activate_in_view(window, "games", "games.open");
}

static void
open_either(gpointer window)
{
    if (shows(window, "puzzles"))
        activate_in_view(window, "puzzles", "puzzles.open");
    else
        (shows(window, "games") ? open_game : open_grid)(window);
}

static void
test_function(gpointer window)
{
    activate_in_view(window, "grids", "grids.test");
}

static void
restore_game(gpointer window)
{
    activate_in_view(window, "games", "games.restore");
}

static GtkWidget *
visible_view(QdWindow *self)
{
    return qd_window_show_view(self, adw_view_stack_get_visible_child_name(self->stack));
}

static void
copy_picture(gpointer window)
{
    qd_copy_picture(visible_view(window), QD_WINDOW(window)->drawing);
}

static void
export_picture(gpointer window)
{
    qd_export_picture(visible_view(window), QD_WINDOW(window)->drawing);
}

static void
print(gpointer window)
{
    qd_print_picture(visible_view(window));
}

static const QdAction actions[] = {
    {"win.open", open_either, "<Control>o"},
    {"win.open-grid", open_grid, NULL},
    {"win.open-game", open_game, NULL},
    {"win.test-function", test_function, NULL},
    {"win.paste", paste, "<Control>v"},
    {"win.copy-picture", copy_picture, "<Control><Alt>c"},
    {"win.save-picture", export_picture, "<Control>e"},
    {"win.open-print-dialog", print, "<Control>p"},
    {"win.help", qd_show_help, "F1"},
    {"win.shortcuts", qd_show_shortcuts, "<Control>question"},
    {"win.restore-game", restore_game, NULL},
    {0},
};

static void
show_view(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *name)
{
    gtk_widget_grab_focus(qd_window_show_view(QD_WINDOW(widget), g_variant_get_string(name, NULL)));
}

static void
play_puzzle(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *puzzle)
{
    const char *kind = NULL;
    const char *text = NULL;
    g_variant_get(puzzle, "(&s&s)", &kind, &text);
    qd_puzzles_view_open_text_as(qd_window_show_view(QD_WINDOW(widget), "puzzles"), kind, text);
}

/* Closing asks each view with unsaved work in turn, and goes on when that has been given up. */

static gboolean
destroy_window(gpointer window)
{
    gtk_window_destroy(window);
    return G_SOURCE_REMOVE;
}

/* The dialog that calls this still points to the window, so it must be gone first. */
static void
close_anyway(gpointer view, gpointer data G_GNUC_UNUSED)
{
    g_idle_add_full(G_PRIORITY_DEFAULT, destroy_window, g_object_ref(gtk_widget_get_root(view)),
                    g_object_unref);
}

/* Each of these three says whether it, or one after it, has asked. */
static bool
ask_about_grids(QdWindow *self)
{
    QdGridsView *grids = peek_view(self, "grids");
    if (grids == NULL || !qd_grids_view_has_unsaved_edits(grids))
        return false;
    qd_grids_view_ask_to_discard(qd_window_show_view(self, "grids"), close_anyway, NULL, NULL);
    return true;
}

static void
close_past_neighbour(gpointer view, gpointer data)
{
    if (!ask_about_grids(QD_WINDOW(gtk_widget_get_root(view))))
        close_anyway(view, data);
}

static bool
ask_about_neighbour(QdWindow *self)
{
    QdNeighbourView *neighbour = peek_view(self, "neighbour");
    if (neighbour == NULL || !qd_neighbour_view_has_unsaved_game(neighbour))
        return ask_about_grids(self);
    qd_neighbour_view_ask_to_discard(qd_window_show_view(self, "neighbour"), close_past_neighbour);
    return true;
}

static void
close_past_games(gpointer view, gpointer data)
{
    if (!ask_about_neighbour(QD_WINDOW(gtk_widget_get_root(view))))
        close_anyway(view, data);
}

static bool
ask_about_games(QdWindow *self)
{
    QdGamesView *games = peek_view(self, "games");
    if (games == NULL || !qd_games_view_has_unsaved_game(games))
        return ask_about_neighbour(self);
    qd_games_view_ask_to_discard(qd_window_show_view(self, "games"), close_past_games);
    return true;
}

static gboolean
on_close_request(QdWindow *self)
{
    return ask_about_games(self) ? GDK_EVENT_STOP : GDK_EVENT_PROPAGATE;
}

/* The views end now, even if something still refers to them, to save a clock and stop an engine. */
static void
dispose(GObject *object)
{
    QdWindow *self = QD_WINDOW(object);
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    if (self->stack != NULL)
        qd_activity_stop(self->drawing);
    for (size_t i = 0; self->stack != NULL && i < G_N_ELEMENTS(views); i++)
        adw_bin_set_child(ADW_BIN(adw_view_stack_get_child_by_name(self->stack, views[i].name)),
                          NULL);
    qd_forget_textures();
    G_OBJECT_CLASS(qd_window_parent_class)->dispose(object);
    self->stack = NULL;
}

static void
qd_window_class_init(QdWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    const GType shared_by_views[] = {QD_TYPE_ACTIVITY, QD_TYPE_BANNER,       QD_TYPE_BOARD_VIEW,
                                     QD_TYPE_CONFETTI, QD_TYPE_SPLIT_LAYOUT, QD_TYPE_CELL_VIEW};
    for (size_t i = 0; i < G_N_ELEMENTS(shared_by_views); i++)
        g_type_ensure(shared_by_views[i]);

    G_OBJECT_CLASS(class)->dispose = dispose;
    qd_class_install_actions(widget_class, actions);
    gtk_widget_class_install_action(widget_class, "win.view", "s", show_view);
    gtk_widget_class_install_action(widget_class, "win.play-puzzle", "(ss)", play_puzzle);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                        NULL);
    for (guint i = 0; i < G_N_ELEMENTS(views); i++)
        gtk_widget_class_add_binding_action(widget_class, GDK_KEY_1 + i, GDK_ALT_MASK, "win.view",
                                            "s", views[i].name);

    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/window.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdWindow, stack);
    gtk_widget_class_bind_template_child(widget_class, QdWindow, bar);
    gtk_widget_class_bind_template_child(widget_class, QdWindow, menu_button);
    gtk_widget_class_bind_template_child(widget_class, QdWindow, menu);
    gtk_widget_class_bind_template_child(widget_class, QdWindow, drop_target);
    gtk_widget_class_bind_template_child(widget_class, QdWindow, drawing);
    gtk_widget_class_bind_template_callback(widget_class, on_close_request);
    gtk_widget_class_bind_template_callback(widget_class, on_drop);
    gtk_widget_class_bind_template_callback(widget_class, on_title_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_view_changed);
}

static void
qd_window_init(QdWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    const GSettingsBindFlags both_ways = G_SETTINGS_BIND_GET | G_SETTINGS_BIND_SET |
                                         G_SETTINGS_BIND_GET_NO_CHANGES |
                                         G_SETTINGS_BIND_NO_SENSITIVITY;
    g_settings_bind(qd_preferences(), "width", self, "default-width", both_ways);
    g_settings_bind(qd_preferences(), "height", self, "default-height", both_ways);
    g_settings_bind(qd_preferences(), "maximized", self, "maximized", both_ways);
    g_autofree char *view = g_settings_get_string(qd_preferences(), "view");
    adw_view_stack_set_visible_child_name(self->stack, view);
    qd_menu_button_offer(self->menu_button, self->menu);
    qd_widget_add_shortcuts(self, actions);
    qd_window_mind_focus(self);
    gtk_drop_target_set_gtypes(self->drop_target, (GType[]){GDK_TYPE_FILE_LIST, G_TYPE_STRING}, 2);
}

QdWindow *
qd_window_new(GtkApplication *application)
{
    return g_object_new(QD_TYPE_WINDOW, "application", application, NULL);
}
