/* Pieces in the air, and the arrows of a hint. */
#include "app/games/board/overlays.h"

void
qd_snapshot_piece(QdSurface *self, GtkSnapshot *snapshot, QdSpot spot, const graphene_rect_t *where)
{
    qd_piece_snapshot(qd_surface_piece(self, spot), GTK_WIDGET(self), snapshot,
                      roundf(where->origin.x), roundf(where->origin.y),
                      (int)lroundf(where->size.width));
}

void
qd_snapshot_motion(QdSurface *self, GtkSnapshot *snapshot, const QdMotion *motion, double progress)
{
    const int legs = motion->length - 1;
    const int leg = CLAMP((int)(progress * legs), 0, MAX(legs - 1, 0));
    const graphene_rect_t from =
        qd_surface_locate(self, motion->path[leg], leg == 0 ? motion->from_index : 0);
    const graphene_rect_t to = qd_surface_locate(self, motion->path[MIN(leg + 1, legs)],
                                                 leg == legs - 1 ? motion->to_index : 0);
    graphene_rect_t where;
    graphene_rect_interpolate(&from, &to, progress * legs - leg, &where);
    gtk_snapshot_push_opacity(snapshot, motion->lands ? 1 : 1 - pow(progress, 4));
    qd_snapshot_piece(self, snapshot, motion->piece, &where);
    gtk_snapshot_pop(snapshot);
}

static void
add_arrow(cairo_t *cr, const graphene_rect_t *from, const graphene_rect_t *to)
{
    const double unit = from->size.width;
    const double across = to->origin.x - from->origin.x;
    const double down = to->origin.y - from->origin.y;
    const double tip = hypot(across, down);
    const double neck = tip - 0.42 * unit;
    cairo_save(cr);
    cairo_translate(cr, from->origin.x + unit / 2, from->origin.y + unit / 2);
    cairo_rotate(cr, atan2(down, across));
    cairo_new_sub_path(cr);
    cairo_arc(cr, 0.2 * unit, 0, 0.085 * unit, G_PI_2, -G_PI_2);
    cairo_line_to(cr, neck, -0.085 * unit);
    cairo_line_to(cr, neck, -0.25 * unit);
    cairo_line_to(cr, tip, 0);
    cairo_line_to(cr, neck, 0.25 * unit);
    cairo_line_to(cr, neck, 0.085 * unit);
    cairo_close_path(cr);
    cairo_restore(cr);
}

void
qd_snapshot_hint(QdSurface *self, GtkSnapshot *snapshot)
{
    const QdDisplay *display = qd_surface_display(self);
    GtkWidget *widget = GTK_WIDGET(self);
    const GdkRGBA colour = qd_widget_get_colour(widget);
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                      (float)gtk_widget_get_height(widget)));
    int stacks[QD_MAX_PLACES];
    for (int place = 0; place < QD_MAX_PLACES; place++)
        stacks[place] = display->scene.spots[place].count;
    for (int i = 0; i < display->hint.n_steps; i++) {
        const QdStep step = display->hint.steps[i];
        const graphene_rect_t from = qd_surface_locate(self, step.from, --stacks[step.from]);
        const graphene_rect_t to = qd_surface_locate(self, step.to, stacks[step.to]++);
        add_arrow(cr, &from, &to);
    }
    cairo_set_source_rgba(cr, 1, 1, 1, 0.7);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke_preserve(cr);
    gdk_cairo_set_source_rgba(cr, &colour);
    cairo_fill(cr);
    cairo_destroy(cr);
}
