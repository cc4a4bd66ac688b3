/* Turning artwork into textures of the size on screen. */
#include "app/widgets/piece.h"

#include "app/preferences.h"
#include "app/widgets/widgets.h"

enum {
    CACHED = 160, /* every piece and mark of a game, in two or three sizes */
    LARGE = 256
};

QdPalette
qd_window_palette(void)
{
    AdwStyleManager *style = adw_style_manager_get_default();
    return qd_palette(adw_style_manager_get_dark(style),
                      adw_style_manager_get_high_contrast(style));
}

void
qd_follow_palette(gpointer widget, GCallback redraw)
{
    AdwStyleManager *style = adw_style_manager_get_default();
    g_signal_connect_object(style, "notify::dark", redraw, widget, G_CONNECT_SWAPPED);
    g_signal_connect_object(style, "notify::high-contrast", redraw, widget, G_CONNECT_SWAPPED);
}

QdPieceStyle
qd_preferred_pieces(void)
{
    return g_settings_get_boolean(qd_preferences(), "plain-pieces") ? QD_PIECES_PLAIN
                                                                    : QD_PIECES_USUAL;
}

QdPiece
qd_art_piece(const QdArt *art, QdSpot spot)
{
    return qd_art_choose_piece(art, spot, qd_preferred_pieces());
}

static GdkTexture *
make_texture(QdPiece piece, int pixels)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels, pixels);
    cairo_t *cr = cairo_create(surface);
    qd_draw_piece(cr, piece, (QdRect){0, 0, pixels, pixels});
    cairo_destroy(cr);
    cairo_surface_flush(surface);

    const gsize stride = (gsize)cairo_image_surface_get_stride(surface);
    g_autoptr(GBytes) bytes =
        g_bytes_new(cairo_image_surface_get_data(surface), stride * (gsize)pixels);
    cairo_surface_destroy(surface);
    return gdk_memory_texture_new(pixels, pixels, GDK_MEMORY_DEFAULT, bytes, stride);
}

static struct {
    QdPiece piece;
    GdkTexture *texture;
} cache[CACHED];

void
qd_forget_textures(void)
{
    for (size_t i = 0; i < CACHED; i++) {
        g_clear_object(&cache[i].texture);
        cache[i].piece = (QdPiece){0};
    }
}

static GdkTexture *
texture_for(QdPiece piece, int pixels)
{
    static size_t oldest;
    size_t slot = CACHED;
    for (size_t i = 0; i < CACHED; i++) {
        if (cache[i].piece.draw != piece.draw || cache[i].piece.kind != piece.kind)
            continue;
        const int width = gdk_texture_get_width(cache[i].texture);
        if (width == pixels)
            return cache[i].texture;

        /* Resizing the window would otherwise fill the cache with whole boards. */
        if (width > LARGE && pixels > LARGE)
            slot = i;
    }
    if (slot == CACHED)
        slot = oldest++ % CACHED;
    g_clear_object(&cache[slot].texture);
    cache[slot].piece = piece;
    return cache[slot].texture = make_texture(piece, pixels);
}

void
qd_piece_snapshot(QdPiece piece, GtkWidget *widget, GtkSnapshot *snapshot, float x, float y,
                  int size)
{
    if (piece.draw != NULL && size > 0)
        gtk_snapshot_append_texture(snapshot,
                                    texture_for(piece, size * gtk_widget_get_scale_factor(widget)),
                                    &GRAPHENE_RECT_INIT(x, y, (float)size, (float)size));
}

static GdkRGBA
to_rgba(unsigned rgb, double opacity)
{
    return (GdkRGBA){(float)(rgb >> 16) / 255, (float)(rgb >> 8 & 0xFF) / 255,
                     (float)(rgb & 0xFF) / 255, (float)opacity};
}

static void
fill(const QdCanvas *canvas, QdRect area, unsigned rgb, double opacity)
{
    const QdSnapshotTarget *target = canvas->target;
    const GdkRGBA colour = to_rgba(rgb, opacity);
    gtk_snapshot_append_color(
        target->snapshot, &colour,
        &GRAPHENE_RECT_INIT((float)area.x, (float)area.y, (float)area.width, (float)area.height));
}

/* On whole pixels, or the texture would be blurred. */
static void
put(const QdCanvas *canvas, QdPiece piece, QdRect area, double opacity)
{
    const QdSnapshotTarget *target = canvas->target;
    gtk_snapshot_push_opacity(target->snapshot, opacity);
    qd_piece_snapshot(piece, target->widget, target->snapshot, (float)round(area.x),
                      (float)round(area.y), (int)lround(area.width));
    gtk_snapshot_pop(target->snapshot);
}

static void
write_text(const QdCanvas *canvas, const char *text, QdLettering lettering, double x, double y)
{
    const QdSnapshotTarget *target = canvas->target;
    const GdkRGBA colour = to_rgba(lettering.rgb, 1);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(target->widget, NULL);
    lettering.size = MAX(floor(lettering.size), 1);
    const double width = qd_set_line(layout, text, lettering);
    int height = 0;
    pango_layout_get_pixel_size(layout, NULL, &height);
    gtk_snapshot_save(target->snapshot);
    gtk_snapshot_translate(target->snapshot, &GRAPHENE_POINT_INIT((float)(x - width / 2),
                                                                  (float)round(y - height / 2.0)));
    gtk_snapshot_append_layout(target->snapshot, layout, &colour);
    gtk_snapshot_restore(target->snapshot);
}

QdCanvas
qd_snapshot_canvas(QdSnapshotTarget *target)
{
    return (QdCanvas){.palette = qd_window_palette(),
                      .fill = fill,
                      .put = put,
                      .write = write_text,
                      .target = target};
}
