/* Small things that every view needs. */
#pragma once

#include "app/widgets/actions.h"
#include "app/widgets/focus.h"
#include "app/widgets/speech.h"
#include "app/widgets/toast.h"
#include "host/host.h"

#include <adwaita.h>
#include <math.h>

#define QD_RESOURCE(path) "/org/quadrille/Quadrille/" path

/* The library's reasons start in lower case, to follow a colon. */
char *qd_capitalise(const char *text);

/* The notes on a grid's reading, as sentences. */
char *qd_join_notes(const QdGrid *grid);

/* Sets the text, and hides the label while there is none. */
void qd_label_show(GtkLabel *label, const char *text);

void qd_widget_set_class(gpointer widget, const char *name, bool wanted);

/* Makes the action rows inside `widget` wrap only between words. Their labels may otherwise break
 * anywhere, so that GTK measures them letter by letter, which is slow. Not for users' text. */
void qd_widget_keep_words_whole(gpointer widget);

/* Builds the menu only when it is first opened, which shortens the start. */
void qd_menu_button_offer(GtkMenuButton *button, GMenuModel *menu);

/* No wider than its parent, if it can shrink that far. */
void qd_present_dialog(gpointer dialog);

/* The `color` that the style sheet gives it. */
GdkRGBA qd_widget_get_colour(GtkWidget *widget);

/* Centres text of `size` pixels on a point, and cuts it short to `room` pixels. */
void qd_snapshot_text(GtkWidget *widget, GtkSnapshot *snapshot, const char *text, double size,
                      const GdkRGBA *colour, int room, double x, double y);

int qd_widget_minimum(GtkWidget *widget, GtkOrientation orientation);
void qd_widget_allocate(gpointer widget, int x, int y, int width, int height);

/* For the dispose of a widget that derives from GtkWidget itself. */
void qd_widget_unparent_children(gpointer widget);
