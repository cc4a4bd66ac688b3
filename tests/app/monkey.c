/* Seeded random actions across all views, without waiting for the work that they start. Any
 * warning is fatal, no widget may outlive its window, and memory must not keep growing.
 * MONKEY_ACTIONS and MONKEY_SEED ask for another run. */
#include "app/games/games-view.h"
#include "app/games/play/play-view.h"
#include "driver.h"
#include "pictures/list.h"

#include <malloc.h>

enum {
    USUAL_ACTIONS = 600,
    WINDOWS = 10,         /* GTK keeps about 40 KiB of each */
    MOST_GROWTH = 3 << 20 /* over the run's second half; most of the caches fill in the first */
};

static const char *const views[] = {"queens", "neighbour", "grids", "puzzles",
                                    "games",  "games",     "games"};

static const char *const typed[] = {
    "e4",    "e5", "Nf3", "11-15",  "24/18 13/10", "65", "31",
    "B5 d3", "7",  "1/3", "double", "<b>&",        "",   "e4-e5",
};

static const char *const pasted[] = {
    "8/P6k/8/8/8/8/6p1/4K3 w - - 0 1",
    "B:W6,7,14,15:B2,K30",
    "F:c7:d6,f8,h8,e7",
    "+L4PAAAmAAAAAA",
    "1. e4 {a} e5 (1... c5) 2. Nf3 *",
    "quadrille-games 1\ngame chess\nplayer second hard\nclock 900 0 900 900\nend\n",
    "quadrille-games 1\ngame stratego\nset variant barrage\nplayer second hard\nend\n",
    "XO------------------------------------------------------XO------ X",
    "quadrille-games 1\ngame four\nplayer second easy\nend\n",
    "nonsense",
};

static GRand *chance;
static GPtrArray *files;

static guint
below(gsize count)
{
    return (guint)g_rand_int_range(chance, 0, (gint32)count);
}

/* The file chooser and the print dialog are GTK's, and leak. The linker puts these in their place,
 * so it is as if they were cancelled at once. */
void cancel_opening(void) __asm__("__wrap_qd_choose_to_open");
void cancel_saving(void) __asm__("__wrap_qd_choose_to_save");
void cancel_saving_data(gpointer owner, const char *title, const char *suggestion, GCallback chosen,
                        gpointer data,
                        GDestroyNotify free_data) __asm__("__wrap_qd_choose_to_save_with_data");
void cancel_printing(gpointer widget, QdPictureList *list) __asm__("__wrap_qd_print_pictures");

void
cancel_opening(void)
{
}

void
cancel_saving(void)
{
}

void
cancel_saving_data(gpointer owner G_GNUC_UNUSED, const char *title G_GNUC_UNUSED,
                   const char *suggestion G_GNUC_UNUSED, GCallback chosen G_GNUC_UNUSED,
                   gpointer data, GDestroyNotify free_data)
{
    if (free_data != NULL)
        free_data(data);
}

void
cancel_printing(gpointer widget G_GNUC_UNUSED, QdPictureList *list)
{
    qd_picture_list_clear(list);
}

/* Opening a popover makes GTK 4.8 start its timer for tooltips, and it complains if the popover has
 * lost its surface half a second later. Nobody but the monkey is so quick. */
static gboolean
drop_tooltip(GSignalInvocationHint *hint G_GNUC_UNUSED, guint n_values G_GNUC_UNUSED,
             const GValue *values, gpointer data G_GNUC_UNUSED)
{
    if (GTK_IS_POPOVER(g_value_get_object(values)))
        g_object_set_data(G_OBJECT(gdk_display_get_default()), "gdk-display-current-tooltip", NULL);
    return TRUE;
}

/* Quitting is done by `reopen`. */
static bool
is_out_of_bounds(const char *action)
{
    return action != NULL && g_regex_match_simple("^app\\.|^window\\.(m|t)", action, 0, 0);
}

static GPtrArray *
list_actions(GtkWidget *widget)
{
    GPtrArray *names = g_ptr_array_new();
    const char *name = NULL;
    const GVariantType *parameter = NULL;
    GType owner = 0;
    const char *property = NULL;
    for (guint i = 0; gtk_widget_class_query_action(GTK_WIDGET_GET_CLASS(widget), i, &owner, &name,
                                                    &parameter, &property);
         i++) {
        if (parameter == NULL && g_str_has_prefix(g_type_name(owner), "Qd") &&
            !is_out_of_bounds(name))
            g_ptr_array_add(names, (gpointer)name);
    }
    return names;
}

static void
activate_any_action(GtkWidget *widget)
{
    g_autoptr(GPtrArray) names = list_actions(widget);
    if (names->len > 0)
        gtk_widget_activate_action(widget, names->pdata[below(names->len)], NULL);
}

static bool
is_usable(GtkWidget *widget, guint kind)
{
    if (!gtk_widget_get_mapped(widget) || !gtk_widget_is_sensitive(widget) ||
        gtk_widget_get_ancestor(widget, GTK_TYPE_WINDOW_CONTROLS) != NULL ||
        gtk_widget_get_ancestor(widget, GTK_TYPE_MENU_BUTTON) != NULL)
        return false;
    if (kind == 0)
        return QD_IS_SQUARE(widget) && !gtk_widget_has_css_class(widget, "axis");
    if (kind == 1)
        return GTK_IS_BUTTON(widget) &&
               !is_out_of_bounds(gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)));
    if (kind == 2) {
        g_autoptr(GPtrArray) names = list_actions(widget);
        return names->len > 0 && (ADW_IS_BIN(widget) || GTK_IS_BOX(widget));
    }
    return GTK_IS_ENTRY(widget) || GTK_IS_SWITCH(widget) || ADW_IS_COMBO_ROW(widget) ||
           (GTK_IS_LIST_VIEW(widget) &&
            gtk_list_view_get_single_click_activate(GTK_LIST_VIEW(widget)));
}

/* A dialog, while there is one. */
static GtkWindow *
window_on_top(Fixture *fixture)
{
    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *link = windows; link != NULL; link = link->next) {
        if (link->data != fixture->window && gtk_widget_get_visible(link->data))
            return link->data;
    }
    return GTK_WINDOW(fixture->window);
}

/* Random clicks would seldom finish a move, so a marked square is preferred. */
static GtkWidget *
pick(GtkWindow *window, guint kind)
{
    g_autoptr(GPtrArray) widgets = list_widgets(window);
    g_autoptr(GPtrArray) usable = g_ptr_array_new();
    g_autoptr(GPtrArray) marked = g_ptr_array_new();
    for (guint i = 0; i < widgets->len; i++) {
        if (!is_usable(widgets->pdata[i], kind))
            continue;
        g_ptr_array_add(usable, widgets->pdata[i]);
        if (kind == 0 && strstr(qd_square_get_look(widgets->pdata[i])->description, "legal move"))
            g_ptr_array_add(marked, widgets->pdata[i]);
    }
    const GPtrArray *pool = marked->len > 0 && below(4) > 0 ? marked : usable;
    return pool->len > 0 ? g_object_ref(pool->pdata[below(pool->len)]) : NULL;
}

static void
use(GtkWidget *widget)
{
    if (!ADW_IS_BIN(widget) && !GTK_IS_BOX(widget))
        gtk_widget_grab_focus(widget); /* as a click would */
    if (GTK_IS_BUTTON(widget)) {
        g_signal_emit_by_name(widget, "clicked");
    } else if (GTK_IS_ENTRY(widget)) {
        gtk_editable_set_text(GTK_EDITABLE(widget), typed[below(G_N_ELEMENTS(typed))]);
        g_signal_emit_by_name(widget, "activate");
    } else if (GTK_IS_SWITCH(widget)) {
        gtk_switch_set_active(GTK_SWITCH(widget), !gtk_switch_get_active(GTK_SWITCH(widget)));
    } else if (ADW_IS_COMBO_ROW(widget)) {
        AdwComboRow *row = ADW_COMBO_ROW(widget);
        adw_combo_row_set_selected(row,
                                   below(g_list_model_get_n_items(adw_combo_row_get_model(row))));
    } else if (GTK_IS_LIST_VIEW(widget)) {
        gtk_widget_activate_action(widget, "list.activate-item", "u", below(3));
    } else {
        activate_any_action(widget);
    }
}

static void
act(Fixture *fixture)
{
    static const guint kinds[] = {0, 0, 0, 0, 0, 1, 1, 2, 3};
    GtkWindow *window = window_on_top(fixture);
    const guint what = below(100);
    if (window != GTK_WINDOW(fixture->window) && what < 20) {
        gtk_window_close(window);
    } else if (what < 3) {
        qd_window_show_view(fixture->window, views[below(G_N_ELEMENTS(views))]);
    } else if (what < 5) {
        g_autoptr(GFile) file = g_file_new_for_path(files->pdata[below(files->len)]);
        qd_window_open(fixture->window, &file, 1);
    } else if (what < 7) {
        fixture->view = qd_window_show_view(fixture->window, "games");
        qd_play_view_set_pace(part(fixture, "play"), 0);
        qd_games_view_open_text(fixture->view, pasted[below(G_N_ELEMENTS(pasted))]);
    } else {
        g_autoptr(GtkWidget) widget = pick(window, kinds[below(G_N_ELEMENTS(kinds))]);
        if (widget == NULL)
            widget = pick(window, 1);
        if (widget != NULL)
            use(widget);
    }
    for (guint turns = below(6); turns > 0; turns--)
        g_main_context_iteration(NULL, FALSE);
}

static gint64
bytes_in_use(void)
{
#ifdef __SANITIZE_ADDRESS__
    extern size_t __sanitizer_get_current_allocated_bytes(void);
    return (gint64)__sanitizer_get_current_allocated_bytes();
#else
    return (gint64)(mallinfo2().uordblks + mallinfo2().hblkhd);
#endif
}

static guint64
number_from(const char *variable, guint64 usual)
{
    return g_getenv(variable) != NULL ? g_ascii_strtoull(g_getenv(variable), NULL, 10) : usual;
}

/* The monkey may save over a file that it has opened. */
static GPtrArray *
copy_test_data(void)
{
    const char *data = g_getenv("DATA");
    g_autoptr(GPtrArray) originals = qd_host_list_folder(data, NULL);
    GPtrArray *copies = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < originals->len; i++) {
        const char *original = originals->pdata[i];
        char *copy = scratch_file(original + strlen(data), NULL);
        g_autoptr(GFile) from = g_file_new_for_path(original);
        g_autoptr(GFile) to = g_file_new_for_path(copy);
        g_assert_true(g_file_copy(from, to, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
        g_ptr_array_add(copies, copy);
    }
    return copies;
}

static void
test_monkey(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    const guint64 actions = number_from("MONKEY_ACTIONS", USUAL_ACTIONS);
    gint64 halfway = 0;
    gint64 now = 0;
    chance = g_rand_new_with_seed((guint32)number_from("MONKEY_SEED", 1));
    files = copy_test_data();
    g_signal_add_emission_hook(g_signal_lookup("unrealize", GTK_TYPE_WIDGET), 0, drop_tooltip, NULL,
                               NULL);
    for (guint64 window = 0; window < WINDOWS; window++) {
        qd_window_show_view(fixture->window, views[window % G_N_ELEMENTS(views)]);
        for (guint64 i = 0; i < actions / WINDOWS; i++)
            act(fixture);
        reopen(fixture, "grids");
        now = bytes_in_use();
        halfway = window <= WINDOWS / 2 ? now : halfway;
        g_test_message("%" G_GINT64_FORMAT " KiB in use", now >> 10);
    }
    g_assert_cmpint(now - halfway, <, MOST_GROWTH);
    g_ptr_array_unref(files);
    g_rand_free(chance);
}

int
main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    add_window_test("/monkey", "queens", test_monkey);
    return run_tests();
}
