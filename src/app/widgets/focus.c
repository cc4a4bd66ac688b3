/* The keyboard's focus. */
#include "app/widgets/focus.h"

GtkWidget *
qd_get_focus_within(gpointer widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;
    return focus != NULL && gtk_widget_is_ancestor(focus, widget) ? g_object_ref(focus) : NULL;
}

static gboolean
move_focus(GtkWidget *widget, GtkDirectionType direction)
{
    const bool forwards = direction == GTK_DIR_TAB_FORWARD;
    g_autoptr(GtkWidget) focus = qd_get_focus_within(widget);
    if (focus != NULL || (!forwards && direction != GTK_DIR_TAB_BACKWARD))
        return GTK_WIDGET_CLASS(g_type_class_peek(GTK_TYPE_WIDGET))->focus(widget, direction);

    GtkWidget *child = (forwards ? gtk_widget_get_first_child : gtk_widget_get_last_child)(widget);
    while (child != NULL && !gtk_widget_child_focus(child, direction))
        child = (forwards ? gtk_widget_get_next_sibling : gtk_widget_get_prev_sibling)(child);
    return child != NULL;
}

void
qd_widget_class_steer_focus(GtkWidgetClass *class, gboolean (*grab_focus)(GtkWidget *widget))
{
    class->grab_focus = grab_focus;
    class->focus = move_focus;
}

void
qd_pass_focus(gpointer from, gpointer to)
{
    gtk_widget_set_focusable(to, TRUE);
    gtk_widget_grab_focus(to);
    gtk_widget_set_focusable(from, from == to);
}

void
qd_widget_set_enabled(gpointer widget, bool enabled, gpointer refuge)
{
    g_autoptr(GtkWidget) focus = enabled ? NULL : qd_get_focus_within(widget);
    if (focus != NULL && !gtk_widget_grab_focus(refuge))
        gtk_root_set_focus(gtk_widget_get_root(widget), NULL);
    gtk_widget_set_sensitive(widget, enabled);
}

/* GTK 4.8 does not tell a screen reader where the focus is in a window that becomes active. */
static void
on_activity_changed(GtkWindow *window)
{
    /* Text is left alone: taking the focus from it would end an edit, or select it all. */
    GtkWidget *focus = gtk_window_get_focus(window);
    if (gtk_window_is_active(window) && focus != NULL && !GTK_IS_TEXT(focus) &&
        gtk_widget_get_native(focus) == GTK_NATIVE(window)) {
        gtk_window_set_focus(window, NULL);
        gtk_window_set_focus(window, focus);
    }
}

/* GTK 4.8 moves the focus off a hidden widget only at the next frame, and leaks that widget if
 * anything around the focus is hidden or removed before then. It moves the focus all the same. */
static void
on_focus_unmapped(GtkWindow *window)
{
    gtk_window_set_focus(window, NULL);
}

void
qd_window_mind_focus(gpointer window)
{
    g_signal_connect(window, "notify::is-active", G_CALLBACK(on_activity_changed), NULL);

    GSignalGroup *focus = g_signal_group_new(GTK_TYPE_WIDGET);
    g_signal_group_connect_swapped(focus, "unmap", G_CALLBACK(on_focus_unmapped), window);
    g_object_bind_property(window, "focus-widget", focus, "target", G_BINDING_SYNC_CREATE);
    g_object_set_data_full(window, "focus-signals", focus, g_object_unref);
}
