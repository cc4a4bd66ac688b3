/* Filling the template of a rule, and painting its diagram. */
#include "app/games/rules/rules-page.h"

#include "app/widgets/page-window.h"
#include "app/widgets/piece.h"
#include "pictures/rule.h"
#include "render/paint.h"

enum {
    PAGE_WIDTH = 700,
    DIAGRAM_WIDTH = 290
};

/* Whole squares keep their edges crisp. */
static QdPictureLayout
lay_out(const QdPicture *picture)
{
    enum {
        TRIAL_UNIT = 100
    };
    return qd_lay_out(
        picture, floor(TRIAL_UNIT * DIAGRAM_WIDTH / qd_lay_out(picture, TRIAL_UNIT).bounds.width));
}

static void
draw_diagram(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width G_GNUC_UNUSED,
             int height G_GNUC_UNUSED, gpointer picture)
{
    const QdPictureLayout layout = lay_out(picture);
    qd_paint_picture(cr, &layout, qd_window_palette());
}

static void
show_diagram(GtkDrawingArea *area, const QdGame *game, const QdRuleDiagram *diagram)
{
    QdError error;
    QdPicture *picture = qd_picture_of_diagram(game, diagram, &error);
    if (picture == NULL)
        g_error("%s", error.message);
    const QdRect bounds = lay_out(picture).bounds;
    gtk_drawing_area_set_content_width(area, (int)ceil(bounds.width));
    gtk_drawing_area_set_content_height(area, (int)ceil(bounds.height));
    gtk_drawing_area_set_draw_func(area, draw_diagram, picture, (GDestroyNotify)qd_picture_free);
    qd_follow_palette(area, G_CALLBACK(gtk_widget_queue_draw));
    qd_widget_name(area, _(diagram->caption));
}

static void
add_rule(QdPageWindow *page, const QdGame *game, const QdRule *rule)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(QD_RESOURCE("ui/rule.ui"));
    gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "heading")), _(rule->heading));
    gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "text")), _(rule->text));
    gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(builder, "caption")),
                       _(rule->diagram.caption));
    show_diagram(GTK_DRAWING_AREA(gtk_builder_get_object(builder, "diagram")), game,
                 &rule->diagram);
    qd_page_window_add(page, GTK_WIDGET(gtk_builder_get_object(builder, "rule")));
}

void
qd_show_rules(gpointer owner, const QdGame *game)
{
    QdPageWindow *page =
        qd_page_window_new(owner, qd_phrase(_("Rules of %s"), _(game->title)).text);
    g_object_set(page, "default-width", PAGE_WIDTH, NULL);
    for (const QdRule *rule = game->rules; rule->heading != NULL; rule++)
        add_rule(page, game, rule);
    qd_present_dialog(page);
}
