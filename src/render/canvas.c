/* The canvas that draws straight onto a Cairo context. */
#include "render/canvas.h"

#include <pango/pangocairo.h>

void
qd_draw_piece(cairo_t *cr, QdPiece piece, QdRect area)
{
    cairo_save(cr);
    cairo_translate(cr, area.x, area.y);
    cairo_scale(cr, area.width / 100, area.width / 100);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    piece.draw(cr, piece.kind);
    cairo_new_path(cr);
    cairo_restore(cr);
}

static void
fill(const QdCanvas *canvas, QdRect area, unsigned rgb, double opacity)
{
    cairo_t *cr = canvas->target;
    cairo_rectangle(cr, area.x, area.y, area.width, area.height);
    qd_art_colour(cr, rgb, opacity);
    cairo_fill(cr);
}

/* A piece is drawn apart first, because its layers may act on whatever lies beneath them. */
static void
put(const QdCanvas *canvas, QdPiece piece, QdRect area, double opacity)
{
    cairo_t *cr = canvas->target;
    cairo_save(cr);
    cairo_rectangle(cr, area.x, area.y, area.width, area.width);
    cairo_clip(cr);
    cairo_push_group(cr);
    qd_draw_piece(cr, piece, area);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, opacity);
    cairo_restore(cr);
}

static void
write_text(const QdCanvas *canvas, const char *text, double size, unsigned rgb, double x, double y)
{
    cairo_t *cr = canvas->target;
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans");
    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_text(layout, text, -1);

    int width = 0;
    int height = 0;
    pango_layout_get_size(layout, &width, &height);
    cairo_move_to(cr, x - pango_units_to_double(width) / 2, y - pango_units_to_double(height) / 2);
    qd_art_colour(cr, rgb, 1);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

QdCanvas
qd_cairo_canvas(cairo_t *cr, QdPalette palette)
{
    return (QdCanvas){
        .palette = palette, .fill = fill, .put = put, .write = write_text, .target = cr};
}
