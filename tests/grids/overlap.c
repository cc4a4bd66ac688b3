/* In every view, empty or full, Tab reaches each button, and no two widgets overlap at any of
 * three widths. */
#include "grading/classroom.h"

static const int widths[] = {360, 700, 1100};

static const struct State {
    const char *why;
    const char *view;
    const char *buttons[4]; /* that lead there from a first start */
} states[] = {
    {"queens-empty", "queens", {NULL}},
    {"queens-full", "queens", {"Solve"}},
    {"queens-watched", "queens", {"Watch"}},
    {"neighbour-empty", "neighbour", {NULL}},
    {"neighbour-full", "neighbour", {"Play Round", "Play All Remaining Rounds"}},
    {"grids-empty", "grids", {NULL}},
    {"grids-full", "grids", {"Knight’s tour"}},
    {"puzzles-empty", "puzzles", {NULL}},
    {"puzzles-full", "puzzles", {"Hint"}},
    {"games-empty", "games", {NULL}},
    {"games-full", "games", {"Chess", "Start"}},
};

/* One thing to a person, whatever it is made of. */
static bool
is_whole(GtkWidget *widget)
{
    const GtkAccessibleRole role = gtk_accessible_get_accessible_role(GTK_ACCESSIBLE(widget));
    return GTK_IS_LABEL(widget) || GTK_IS_IMAGE(widget) || GTK_IS_BUTTON(widget) ||
           GTK_IS_EDITABLE(widget) || GTK_IS_SWITCH(widget) || GTK_IS_SCALE(widget) ||
           GTK_IS_CHECK_BUTTON(widget) || GTK_IS_PROGRESS_BAR(widget) ||
           role == GTK_ACCESSIBLE_ROLE_GRID;
}

/* These are meant to lie over the rest. */
static bool
floats(GtkWidget *widget, GtkWidget *parent)
{
    return GTK_IS_NATIVE(widget) || GTK_IS_SCROLLBAR(widget) ||
           (GTK_IS_OVERLAY(parent) && widget != gtk_overlay_get_child(GTK_OVERLAY(parent))) ||
           (ADW_IS_TOAST_OVERLAY(parent) &&
            widget != adw_toast_overlay_get_child(ADW_TOAST_OVERLAY(parent)));
}

/* Whether it is a whole thing on show, and then the part of the window that it covers. */
static bool
find_area(GtkWidget *widget, GtkWidget *window, graphene_rect_t *area)
{
    if (!gtk_widget_get_mapped(widget) || !is_whole(widget) ||
        !gtk_widget_compute_bounds(widget, window, area))
        return false;
    for (GtkWidget *parent; widget != window; widget = parent) {
        graphene_rect_t clip;
        parent = gtk_widget_get_parent(widget);
        if (is_whole(parent) || floats(widget, parent))
            return false;
        if (GTK_IS_SCROLLED_WINDOW(parent) && gtk_widget_compute_bounds(parent, window, &clip) &&
            !graphene_rect_intersection(area, &clip, area))
            return false;
    }
    return true;
}

static const char *
name_of(GtkWidget *widget)
{
    if (gtk_widget_get_has_tooltip(widget))
        return gtk_widget_get_tooltip_text(widget);
    g_autoptr(GPtrArray) parts = list_widgets(widget);
    for (guint i = 0; i < parts->len; i++) {
        if (GTK_IS_LABEL(parts->pdata[i]))
            return gtk_label_get_text(parts->pdata[i]);
    }
    return G_OBJECT_TYPE_NAME(widget);
}

static void
assert_nothing_overlaps(GtkWidget *window)
{
    g_autoptr(GPtrArray) widgets = list_widgets(window);
    int compared = 0;
    for (guint i = 0; i < widgets->len; i++) {
        graphene_rect_t one;
        graphene_rect_t other;
        graphene_rect_t both;
        for (guint j = find_area(widgets->pdata[i], window, &one) ? 0 : i; j < i; j++) {
            if (!find_area(widgets->pdata[j], window, &other))
                continue;
            compared++;
            /* Linked buttons share a border. */
            if (graphene_rect_intersection(&one, &other, &both) && both.size.width > 1 &&
                both.size.height > 1)
                g_error("at %d px, “%s” overlaps “%s”", gtk_widget_get_width(window),
                        name_of(widgets->pdata[i]), name_of(widgets->pdata[j]));
        }
    }
    g_assert_cmpint(compared, >, 20);
}

/* Within a list, and in libadwaita 1.9's view switcher, it is the arrow keys that move on. */
static void
assert_tab_reaches_all(GtkWidget *window)
{
    g_autoptr(GHashTable) reached = g_hash_table_new(NULL, NULL);
    gtk_window_set_focus(GTK_WINDOW(window), NULL);
    for (int i = 0; i < 200; i++) {
        gtk_widget_child_focus(window, GTK_DIR_TAB_FORWARD);
        g_hash_table_add(reached, gtk_window_get_focus(GTK_WINDOW(window)));
    }
    g_autoptr(GPtrArray) widgets = list_widgets(window);
    for (guint i = 0; i < widgets->len; i++) {
        GtkWidget *widget = widgets->pdata[i];
        if (GTK_IS_BUTTON(widget) && gtk_widget_get_mapped(widget) &&
            gtk_widget_is_sensitive(widget) && gtk_widget_get_focusable(widget) &&
            gtk_widget_get_can_focus(widget) &&
            gtk_widget_get_ancestor(widget, GTK_TYPE_LIST_BASE) == NULL &&
            gtk_widget_get_ancestor(widget, ADW_TYPE_VIEW_SWITCHER) == NULL &&
            !g_hash_table_contains(reached, widget))
            g_error("Tab does not reach “%s”", name_of(widget));
    }
}

static void
resize(Fixture *f, int width)
{
    enum {
        FRAME = 12, /* which a window has without a compositor */
        MOST_TRIES = 200
    };
    gtk_window_set_default_size(GTK_WINDOW(f->window), width, 700);
    for (int tries = 0; abs(gtk_widget_get_width(GTK_WIDGET(f->window)) - width) > FRAME; tries++) {
        if (tries == MOST_TRIES)
            g_error("the window does not fit into %d px", width);
        settle(f);
    }
    settle(f);
}

static void
check_at_each_width(Fixture *f)
{
    for (size_t i = 0; i < G_N_ELEMENTS(widths); i++) {
        resize(f, widths[i]);
        assert_nothing_overlaps(GTK_WIDGET(f->window));
    }
    assert_tab_reaches_all(GTK_WIDGET(f->window));
}

/* These states are reached by opening files. */
static void
test_grading(Fixture *f, gconstpointer data G_GNUC_UNUSED)
{
    g_autofree char *path = scratch_file("hw8.py", LATIN_BY_ROWS);
    open_path(f, path);
    check_at_each_width(f);
    agree_to_run(f, "Run and Test");
    check_at_each_width(f);

    g_autofree char *folder = make_class("class");
    open_path(f, folder);
    agree_to_run(f, "Run and Mark 3 Files");
    gtk_list_box_select_row(part(f, "groups"), gtk_list_box_get_row_at_index(part(f, "groups"), 0));
    check_at_each_width(f);
}

static void
test_state(Fixture *f, gconstpointer data G_GNUC_UNUSED)
{
    const struct State *state = states;
    while (!g_str_has_suffix(g_test_get_path(), state->why))
        state++;
    for (const char *const *button = state->buttons; *button != NULL; button++)
        press(f, *button);
    check_at_each_width(f);
}

int
main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    for (size_t i = 0; i < G_N_ELEMENTS(states); i++) {
        g_autofree char *path = g_strconcat("/overlap/", states[i].why, NULL);
        add_window_test(path, states[i].view, test_state);
    }
    add_window_test("/overlap/grading", "grids", test_grading);
    return run_tests();
}
