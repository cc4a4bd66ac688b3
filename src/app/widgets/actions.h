/* A widget's actions and their keys, from one table. */
#pragma once

#include <adwaita.h>

/* An action without a parameter, and the keys for it, which may be NULL. */
typedef struct {
    const char *name;
    void (*activate)(gpointer widget);
    const char *keys;
} QdAction;

/* Installs `actions`, which end in {0} and must be static, on a class. */
void qd_class_install_actions(GtkWidgetClass *class, const QdAction *actions);

/* Lets their keys work wherever the focus is, for as long as the widget is on show. */
void qd_widget_add_shortcuts(gpointer widget, const QdAction *actions);
