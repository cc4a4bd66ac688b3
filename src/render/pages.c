/* Sharing out pictures among pages, and a page among its pictures. */
#include "render/pages.h"

#include "render/paint.h"

#include <math.h>

#define MARGIN 42.0
#define GAP 18.0
#define HEADING_SIZE 15.0
#define FOLIO_SIZE 9.0
#define LARGEST_SCALE 1.0
#define SMALLEST_SQUARE 4.5

static int
count_on_page(const QdPictureList *list, size_t first)
{
    const QdSection *section = &list->items[first].section;
    size_t end = first + 1;
    while (end < list->count && end - first < (size_t)section->per_page &&
           list->items[end].section.first == section->first)
        end++;
    return (int)(end - first);
}

int
qd_count_pages(const QdPictureList *list)
{
    int pages = 0;
    for (size_t first = 0; first < list->count; first += (size_t)count_on_page(list, first))
        pages++;
    return pages;
}

size_t
qd_first_on_page(const QdPictureList *list, int page)
{
    size_t first = 0;
    for (int i = 0; i < page; i++)
        first += (size_t)count_on_page(list, first);
    return first;
}

QdRect
qd_inside_margins(double width, double height)
{
    const double margin = fmin(MARGIN, fmin(width, height) / 10);
    return (QdRect){margin, margin, width - 2 * margin, height - 2 * margin};
}

static double
scale_to_fit(QdRect bounds, QdRect area)
{
    return fmin(area.width / bounds.width, area.height / bounds.height);
}

bool
qd_is_legible_in(const QdPictureLayout *layout, QdRect area)
{
    return layout->unit * scale_to_fit(layout->bounds, area) >= SMALLEST_SQUARE;
}

/* Returns the area that is left between the heading and the page number. */
static QdRect
paint_heading(cairo_t *cr, const char *heading, int page, int n_pages, QdRect area)
{
    g_autoptr(PangoLayout) text = qd_new_text_layout(cr);
    const unsigned ink = qd_print_palette().ink;
    if (heading[0] != '\0') {
        const QdLettering lettering = {.size = HEADING_SIZE, .is_bold = true, .room = area.width};
        const double height = qd_set_paragraph(text, heading, lettering) + GAP;
        qd_show_text(cr, text, ink, area.x, area.y);
        area.y += height;
        area.height -= height;
    }
    if (n_pages > 1) {
        const double height =
            qd_set_paragraph(text, qd_phrase("%d / %d", page + 1, n_pages).text,
                             (QdLettering){.size = FOLIO_SIZE, .room = area.width});
        qd_show_text(cr, text, ink, area.x, area.y + area.height - height);
        area.height -= height + GAP / 2;
    }
    return area;
}

/* The room for picture `index` of `per_page`, where they stand in so many columns. */
static QdRect
find_slot(QdRect area, int per_page, int columns, int index)
{
    const int rows = (per_page + columns - 1) / columns;
    const int row = index / columns;
    const double across = (area.width + GAP) / columns;
    const double down = (area.height + GAP) / rows;
    return (QdRect){area.x + across * (index % columns), area.y + down * row, across - GAP,
                    down - GAP};
}

/* As many as let the pictures be largest. */
static int
choose_columns(QdRect largest, QdRect area, int per_page)
{
    int best = 1;
    for (int columns = 2; columns <= per_page; columns++) {
        if (scale_to_fit(largest, find_slot(area, per_page, columns, 0)) >
            scale_to_fit(largest, find_slot(area, per_page, best, 0)))
            best = columns;
    }
    return best;
}

void
qd_paint_page(cairo_t *cr, const QdPictureList *list, int page, QdRect area)
{
    const size_t first = qd_first_on_page(list, page);
    const QdListedPicture *items = &list->items[first];
    const int count = count_on_page(list, first);
    const int per_page = MAX(items->section.per_page, 1);
    if (items->section.per_page > 0)
        area = paint_heading(cr, items->section.heading, page, qd_count_pages(list), area);

    QdPictureLayout *layouts = g_new(QdPictureLayout, (gsize)count);
    QdRect largest = {0};
    for (int i = 0; i < count; i++) {
        layouts[i] = qd_lay_out(items[i].picture, QD_PAPER_UNIT);
        largest.width = fmax(largest.width, layouts[i].bounds.width);
        largest.height = fmax(largest.height, layouts[i].bounds.height);
    }
    const int columns = choose_columns(largest, area, per_page);
    for (int i = 0; i < count; i++) {
        const QdRect slot = find_slot(area, per_page, columns, i);
        const double scale = CLAMP(scale_to_fit(largest, slot), 0.001, LARGEST_SCALE);
        cairo_save(cr);
        cairo_translate(cr, slot.x + (slot.width - scale * layouts[i].bounds.width) / 2, slot.y);
        cairo_scale(cr, scale, scale);
        qd_paint_picture(cr, &layouts[i], qd_print_palette());
        cairo_restore(cr);
    }
    g_free(layouts);
}
