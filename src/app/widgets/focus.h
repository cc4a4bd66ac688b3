/* The keyboard's focus. */
#pragma once

#include <adwaita.h>

/* A new reference to the widget with the focus, if that lies within `widget`. */
GtkWidget *qd_get_focus_within(gpointer widget);

/* For a container whose `grab_focus` picks one of its parts. GTK would use that for Tab as well,
 * and so skip whatever comes before the part. */
void qd_widget_class_steer_focus(GtkWidgetClass *class, gboolean (*grab_focus)(GtkWidget *widget));

/* Among squares, of which Tab stops on only one. The two may be the same. */
void qd_pass_focus(gpointer from, gpointer to);

/* An entry that is disabled while it has the focus never learns that it has lost it, so this first
 * moves the focus to `refuge`. */
void qd_widget_set_enabled(gpointer widget, bool enabled, gpointer refuge);

/* Makes up for GTK 4.8's faults in following the focus. Every window of ours needs it. */
void qd_window_mind_focus(gpointer window);
