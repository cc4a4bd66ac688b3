/* A Cairo surface for each format, and the size of what is drawn on it. */
#include "render/export.h"

#include "render/pages.h"
#include "render/paint.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <langinfo.h>
#include <math.h>

#define LONGEST_PAGE 14400.0 /* points; PDF readers take no more */
#define POINTS_PER_MILLIMETRE (72 / 25.4)
#define MOST_PIXELS 16e6
#define LONGEST_IMAGE 16000.0
#define SMALLEST_SQUARE 20.0 /* pixels */

static cairo_status_t
append(void *bytes, const unsigned char *data, unsigned length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static bool
check(cairo_status_t status, QdError *error)
{
    return status == CAIRO_STATUS_SUCCESS ||
           qd_fail(error, QD_ERROR_LIMIT, _("the picture cannot be drawn: %s"),
                   cairo_status_to_string(status));
}

/* Takes `surface`. */
static cairo_t *
begin(cairo_surface_t *surface)
{
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cr;
}

/* Takes `cr`. */
static bool
finish(cairo_t *cr, QdError *error)
{
    cairo_surface_t *surface = cairo_get_target(cr);
    cairo_surface_finish(surface);
    const bool ok = check(cairo_status(cr), error) && check(cairo_surface_status(surface), error);
    cairo_destroy(cr);
    return ok;
}

static bool
write_svg(const QdPicture *picture, GByteArray *bytes, QdError *error)
{
    const QdPictureLayout layout = qd_lay_out(picture, QD_PAPER_UNIT);
    const QdRect size = qd_rect_scale(layout.bounds, QD_NATURAL_SCALE);
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(append, bytes, size.width, size.height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
    cairo_t *cr = begin(surface);
    cairo_scale(cr, QD_NATURAL_SCALE, QD_NATURAL_SCALE);
    qd_paint_picture(cr, &layout, qd_print_palette());
    return finish(cr, error);
}

static bool
write_png(const QdPicture *picture, GByteArray *bytes, QdError *error)
{
    const QdPictureLayout layout = qd_lay_out(picture, QD_PAPER_UNIT);
    const QdRect bounds = layout.bounds;
    const double most = fmin(sqrt(MOST_PIXELS / (bounds.width * bounds.height)),
                             LONGEST_IMAGE / fmax(bounds.width, bounds.height));
    const double square = floor(QD_PAPER_UNIT * fmin(most, 2));
    if (square < SMALLEST_SQUARE)
        return qd_fail(error, QD_ERROR_LIMIT,
                       _("the picture is too large for a PNG that can be read: choose SVG or PDF"));

    const double scale = square / QD_PAPER_UNIT;
    cairo_t *cr = begin(cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)(scale * bounds.width),
                                                   (int)(scale * bounds.height)));
    cairo_scale(cr, scale, scale);
    qd_paint_picture(cr, &layout, qd_print_palette());
    const cairo_status_t status =
        cairo_surface_write_to_png_stream(cairo_get_target(cr), append, bytes);
    return finish(cr, error) && check(status, error);
}

/* The C library returns these numbers in place of a pointer. */
static double
ask_paper(nl_item item)
{
    const union {
        const char *text;
        unsigned millimetres;
    } answer = {nl_langinfo(item)};
    return answer.millimetres * POINTS_PER_MILLIMETRE;
}

/* A picture on its own is cut to size, to go into a document. A section gets the locale's paper. */
static QdRect
start_page(cairo_surface_t *surface, const QdListedPicture *first)
{
    if (first->section.per_page > 0) {
        const double width = ask_paper(_NL_PAPER_WIDTH);
        const double height = ask_paper(_NL_PAPER_HEIGHT);
        cairo_pdf_surface_set_size(surface, width, height);
        return qd_inside_margins(width, height);
    }
    const QdRect bounds = qd_lay_out(first->picture, QD_PAPER_UNIT).bounds;
    const QdRect size = qd_rect_scale(
        bounds, fmin(QD_NATURAL_SCALE, LONGEST_PAGE / fmax(bounds.width, bounds.height)));
    cairo_pdf_surface_set_size(surface, size.width, size.height);
    return size;
}

static bool
write_pdf(const QdPictureList *list, GByteArray *bytes, const QdProgress *progress, QdError *error)
{
    cairo_t *cr = begin(cairo_pdf_surface_create_for_stream(append, bytes, 1, 1));
    cairo_surface_t *surface = cairo_get_target(cr);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Quadrille");
    const int n_pages = qd_count_pages(list);
    bool ok = true;
    for (int page = 0; ok && page < n_pages; page++) {
        const QdRect area = start_page(surface, &list->items[qd_first_on_page(list, page)]);
        qd_paint_page(cr, list, page, area);
        cairo_show_page(cr);
        ok = qd_carry_on(progress, (page + 1.0) / n_pages, error);
    }
    return finish(cr, error) && ok;
}

GBytes *
qd_export_pictures(const QdPictureList *list, QdPictureFormat format, const QdProgress *progress,
                   QdError *error)
{
    g_autoptr(GByteArray) bytes = g_byte_array_new();
    bool ok = false;
    if (list->count == 0)
        qd_fail(error, QD_ERROR_INVALID, _("there is nothing to draw"));
    else if (format == QD_PICTURE_PDF)
        ok = write_pdf(list, bytes, progress, error);
    else if (list->count > 1)
        qd_fail(error, QD_ERROR_INVALID,
                _("an SVG or a PNG holds one picture, and there are %zu: choose PDF"), list->count);
    else
        ok = (format == QD_PICTURE_SVG ? write_svg : write_png)(list->items->picture, bytes, error);
    return ok && qd_carry_on(progress, 1, error)
               ? g_byte_array_free_to_bytes(g_steal_pointer(&bytes))
               : NULL;
}
