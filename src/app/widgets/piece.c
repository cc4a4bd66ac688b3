/* Turning artwork into textures of the size on screen. */
#include "app/widgets/piece.h"

#include "app/preferences.h"

enum {
    CACHED = 160 /* every piece of a game, in two or three sizes */
};

QdPiece
qd_art_piece(const QdArt *art, QdSpot spot)
{
    const bool plain =
        art->draw_plain_piece != NULL && g_settings_get_boolean(qd_preferences(), "plain-pieces");
    return (QdPiece){plain ? art->draw_plain_piece : art->draw_piece, qd_art_code(spot)};
}

GdkTexture *
qd_piece_render(QdPiece piece, int pixels)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels, pixels);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, pixels / 100.0, pixels / 100.0);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    piece.draw(cr, piece.kind);
    cairo_destroy(cr);
    cairo_surface_flush(surface);

    const gsize stride = (gsize)cairo_image_surface_get_stride(surface);
    g_autoptr(GBytes) bytes =
        g_bytes_new(cairo_image_surface_get_data(surface), stride * (gsize)pixels);
    cairo_surface_destroy(surface);
    return gdk_memory_texture_new(pixels, pixels, GDK_MEMORY_DEFAULT, bytes, stride);
}

static GdkTexture *
texture_for(QdPiece piece, int pixels)
{
    static struct {
        QdPiece piece;
        GdkTexture *texture;
    } cache[CACHED];
    static size_t oldest;

    for (size_t i = 0; i < CACHED; i++) {
        if (cache[i].piece.draw == piece.draw && cache[i].piece.kind == piece.kind &&
            gdk_texture_get_width(cache[i].texture) == pixels)
            return cache[i].texture;
    }
    const size_t slot = oldest++ % CACHED;
    g_clear_object(&cache[slot].texture);
    cache[slot].piece = piece;
    return cache[slot].texture = qd_piece_render(piece, pixels);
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
