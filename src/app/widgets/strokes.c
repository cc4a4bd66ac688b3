/* Choosing the lines that are in view, and where their squares lie. */
#include "app/widgets/strokes.h"

#include "app/widgets/piece.h"
#include "render/strokes.h"

struct _QdStrokes {
    GtkWidget parent;
    const QdCoord *ends;
    int count;
    bool path;
    GdkRectangle first;
};

G_DEFINE_FINAL_TYPE(QdStrokes, qd_strokes, GTK_TYPE_WIDGET)

static QdRect
locate(const QdStrokes *self, QdCoord square)
{
    const GdkRectangle *cell = &self->first;
    return (QdRect){cell->x + (double)square.column * cell->width,
                    cell->y + (double)square.row * cell->height, cell->width, cell->height};
}

static void
snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    QdStrokes *self = QD_STROKES(widget);
    const GdkRectangle *cell = &self->first;
    const int width = gtk_widget_get_width(widget);
    const int height = gtk_widget_get_height(widget);
    if (self->count < 2 || cell->width <= 0 || cell->height <= 0)
        return;

    const QdStrokeKind kind = self->path ? QD_STROKE_PATH : QD_STROKE_ATTACK;
    const QdCoord top = {-cell->y / cell->height, -cell->x / cell->width};
    const QdCoord bottom = {(height - cell->y) / cell->height, (width - cell->x) / cell->width};
    cairo_t *cr =
        gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height));
    for (int i = 0; i + 1 < self->count; i += self->path ? 1 : 2) {
        const QdCoord from = self->ends[i];
        const QdCoord to = self->ends[i + 1];
        if (MAX(from.row, to.row) >= top.row && MIN(from.row, to.row) <= bottom.row &&
            MAX(from.column, to.column) >= top.column &&
            MIN(from.column, to.column) <= bottom.column)
            qd_trace_stroke(cr, kind, locate(self, from), locate(self, to));
    }

    const QdPalette palette = qd_window_palette();
    qd_ink_strokes(cr, &palette, kind, cell->height);
    cairo_destroy(cr);
}

static void
qd_strokes_class_init(QdStrokesClass *class)
{
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "strokes");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
qd_strokes_init(QdStrokes *self)
{
    gtk_widget_set_can_target(GTK_WIDGET(self), FALSE);
    qd_follow_palette(self, G_CALLBACK(gtk_widget_queue_draw));
}

void
qd_strokes_set(QdStrokes *self, const QdCoord *ends, int count, bool path)
{
    self->ends = ends;
    self->count = count;
    self->path = path;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void
qd_strokes_set_geometry(QdStrokes *self, const GdkRectangle *first)
{
    self->first = *first;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
