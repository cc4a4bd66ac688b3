/* A widget's actions and their keys, from one table. */
#include "app/widgets/actions.h"

static void
activate_action(GtkWidget *widget, const char *name, GVariant *parameter G_GNUC_UNUSED)
{
    const QdAction *action = g_type_get_qdata(G_OBJECT_TYPE(widget), g_quark_from_string(name));
    action->activate(widget);
}

void
qd_class_install_actions(GtkWidgetClass *class, const QdAction *actions)
{
    for (const QdAction *action = actions; action->name != NULL; action++) {
        g_type_set_qdata(G_TYPE_FROM_CLASS(class), g_quark_from_static_string(action->name),
                         (gpointer)action);
        gtk_widget_class_install_action(class, action->name, NULL, activate_action);
    }
}

void
qd_widget_add_shortcuts(gpointer widget, const QdAction *actions)
{
    GtkShortcutController *controller = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());
    gtk_shortcut_controller_set_scope(controller, GTK_SHORTCUT_SCOPE_MANAGED);
    for (const QdAction *action = actions; action->name != NULL; action++) {
        if (action->keys != NULL)
            gtk_shortcut_controller_add_shortcut(
                controller, gtk_shortcut_new(gtk_shortcut_trigger_parse_string(action->keys),
                                             gtk_named_action_new(action->name)));
    }
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(controller));
}
