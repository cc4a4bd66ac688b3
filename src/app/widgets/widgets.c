/* Small things that every view needs. */
#include "app/widgets/widgets.h"

char *
qd_capitalise(const char *text)
{
    GString *result = g_string_new(NULL);
    if (text[0] != '\0') {
        g_string_append_unichar(result, g_unichar_totitle(g_utf8_get_char(text)));
        g_string_append(result, g_utf8_next_char(text));
    }
    return g_string_free(result, FALSE);
}

char *
qd_join_notes(const QdGrid *grid)
{
    GString *notes = g_string_new(NULL);
    for (int i = 0; qd_grid_note(grid, i) != NULL; i++) {
        g_autofree char *note = qd_capitalise(qd_grid_note(grid, i));
        g_string_append_printf(notes, "%s%s.", i > 0 ? " " : "", note);
    }
    return g_string_free(notes, FALSE);
}

void
qd_label_show(GtkLabel *label, const char *text)
{
    gtk_label_set_text(label, text != NULL ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(label), text != NULL && text[0] != '\0');
}

void
qd_widget_set_class(gpointer widget, const char *name, bool wanted)
{
    if (wanted)
        gtk_widget_add_css_class(widget, name);
    else
        gtk_widget_remove_css_class(widget, name);
}

static void
build_menu(GtkMenuButton *button, gpointer menu)
{
    if (gtk_menu_button_get_popover(button) == NULL)
        gtk_menu_button_set_menu_model(button, menu);
}

void
qd_menu_button_offer(GtkMenuButton *button, GMenuModel *menu)
{
    gtk_menu_button_set_create_popup_func(button, build_menu, g_object_ref(menu), g_object_unref);
}

void
qd_present_dialog(gpointer dialog)
{
    GtkWindow *parent = gtk_window_get_transient_for(dialog);
    int width = 0;
    int height = 0;
    gtk_window_get_default_size(dialog, &width, &height);
    gtk_window_set_default_size(dialog, MIN(width, gtk_widget_get_width(GTK_WIDGET(parent))),
                                height);
    qd_window_mind_focus(dialog);
    gtk_window_present(dialog);
}

GdkRGBA
qd_widget_get_colour(GtkWidget *widget)
{
    /* The one use of a style context: gtk_widget_get_color() came only with GTK 4.10. */
    GdkRGBA colour;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &colour);
    return colour;
}

void
qd_snapshot_text(GtkWidget *widget, GtkSnapshot *snapshot, const char *text, double size,
                 const GdkRGBA *colour, int room, double x, double y)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, text);
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_absolute_size(font, floor(size) * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_width(layout, room * PANGO_SCALE);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);

    int height = 0;
    pango_layout_get_pixel_size(layout, NULL, &height);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(
        snapshot, &GRAPHENE_POINT_INIT((float)(x - room / 2.0), (float)round(y - height / 2.0)));
    gtk_snapshot_append_layout(snapshot, layout, colour);
    gtk_snapshot_restore(snapshot);
}

void
qd_widget_keep_words_whole(gpointer widget) // NOLINT(misc-no-recursion)
{
    if (GTK_IS_LABEL(widget) && gtk_widget_get_ancestor(widget, ADW_TYPE_ACTION_ROW) != NULL)
        gtk_label_set_wrap_mode(widget, PANGO_WRAP_WORD);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        qd_widget_keep_words_whole(child);
}

int
qd_widget_minimum(GtkWidget *widget, GtkOrientation orientation)
{
    int minimum = 0;
    gtk_widget_measure(widget, orientation, -1, &minimum, NULL, NULL, NULL);
    return minimum;
}

void
qd_widget_allocate(gpointer widget, int x, int y, int width, int height)
{
    /* GTK insists on being asked, and on at least the minimum. */
    int least_height = 0;
    const int least_width = qd_widget_minimum(widget, GTK_ORIENTATION_HORIZONTAL);
    width = MAX(width, least_width);
    gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, width, &least_height, NULL, NULL, NULL);
    gtk_widget_size_allocate(widget, &(GtkAllocation){x, y, width, MAX(height, least_height)}, -1);
}

void
qd_widget_unparent_children(gpointer widget)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(widget)) != NULL;)
        gtk_widget_unparent(child);
}
