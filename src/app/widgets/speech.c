/* What a screen reader is told. */
#include "app/widgets/speech.h"

void
qd_widget_name(gpointer widget, const char *name)
{
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static gboolean
describe_now(gpointer widget)
{
    g_autofree char *description = g_object_steal_data(widget, "description");
    if (description != NULL)
        gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description,
                                       -1);
    return G_SOURCE_REMOVE;
}

/* Of several changes in a row to the focused widget, only the last is worth hearing. */
void
qd_widget_describe(gpointer widget, const char *description)
{
    g_object_set_data_full(widget, "description", g_strdup(description), g_free);
    if (gtk_widget_is_focus(widget))
        g_idle_add_full(G_PRIORITY_HIGH_IDLE, describe_now, g_object_ref(widget), g_object_unref);
    else
        describe_now(widget);
}

void
qd_describe_focused_button(gpointer widget, const char *description)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
    if (GTK_IS_BUTTON(focus))
        qd_widget_describe(focus, description);
}

void
qd_hide_other_pages(gpointer page)
{
    for (GtkWidget *child = gtk_widget_get_first_child(gtk_widget_get_parent(page)); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        gtk_accessible_update_state(GTK_ACCESSIBLE(child), GTK_ACCESSIBLE_STATE_HIDDEN,
                                    child != page, -1);
}

void
qd_list_item_name(GtkListItem *item, const char *name)
{
    GtkWidget *row = gtk_widget_get_parent(gtk_list_item_get_child(item));
    if (row != NULL)
        qd_widget_name(row, name);
}

static gboolean
on_any_map(GSignalInvocationHint *hint G_GNUC_UNUSED, guint n_values G_GNUC_UNUSED,
           const GValue *values, gpointer data G_GNUC_UNUSED)
{
    gpointer widget = g_value_get_object(values);
    if (GTK_IS_BUTTON(widget) && gtk_button_get_icon_name(widget) != NULL)
        gtk_accessible_reset_relation(widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    return TRUE;
}

void
qd_silence_icons(void)
{
    g_type_class_unref(g_type_class_ref(GTK_TYPE_WIDGET)); /* which makes its signals */
    g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, on_any_map, NULL, NULL);
}
