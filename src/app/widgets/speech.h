/* What a screen reader is told. */
#pragma once

#include <adwaita.h>

void qd_widget_name(gpointer widget, const char *name);

/* Orca speaks a new description of the focused widget, and no other change. */
void qd_widget_describe(gpointer widget, const char *description);

/* Tells what a press did, if a button has the focus in the widget's window. */
void qd_describe_focused_button(gpointer widget, const char *description);

/* A stack leaves the pages that it does not show in a screen reader's sight. */
void qd_hide_other_pages(gpointer page);

/* Names the row that holds a list's item. */
void qd_list_item_name(GtkListItem *item, const char *name);

/* GTK 4.8 labels an icon button by its image, so that Orca says "GtkImage Undo". This stops that
 * for every button from now on. */
void qd_silence_icons(void);
