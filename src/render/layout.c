/* Measuring a picture's text, and making room for it. Lengths are in squares until they are stored.
 */
#include "render/layout.h"

#include "render/points-plan.h"

#include <math.h>

#define LABEL_SIZE 0.3
#define LARGEST_TEXT 0.52
#define SMALLEST_TEXT 0.3 /* in a square; text that would be smaller gets a wider cell */
#define TEXT_ROOM 0.64    /* inside the ring that marks a fault */
#define WIDE_TEXT 0.38
#define WIDEST_EVEN_COLUMN 3.0
#define NARROWEST_CAPTION 7.0

/* As a multiple of the font's size. */
static double
measure(PangoLayout *ruler, const char *text, bool is_bold)
{
    const QdLettering lettering = {.size = 100, .is_bold = is_bold};
    return text[0] != '\0' ? qd_set_line(ruler, text, lettering) / lettering.size : 0;
}

static double
measure_column(PangoLayout *ruler, const QdPicture *picture, int column)
{
    double widest = 0;
    for (int place = column; place < picture->n_places; place += picture->plan.columns) {
        const QdPicturePlace *cell = &picture->places[place];
        widest = fmax(widest, measure(ruler, cell->text.text, cell->marks & QD_MARK_GIVEN));
    }
    return widest;
}

static bool
has_path(const QdPicture *picture)
{
    for (int i = 0; i < picture->n_places; i++) {
        if (picture->places[i].marks & QD_MARK_VISITED)
            return true;
    }
    return false;
}

/* All cells have one size of text. Returns 0 if it does not fit in a square. */
static double
fit_text_in_square(const QdPicture *picture, double widest)
{
    /* A tour's numbers stay clear of its lines, and its board stays square. */
    if (has_path(picture) && widest < 3.5)
        return fmin(0.32, 0.42 / widest);
    return widest * SMALLEST_TEXT <= TEXT_ROOM ? fmin(LARGEST_TEXT, TEXT_ROOM / widest) : 0;
}

static void
lay_out_columns(QdPictureLayout *layout, PangoLayout *ruler)
{
    const QdPicture *picture = layout->picture;
    const int columns = picture->plan.columns;
    double widths[QD_MAX_PICTURE_SIDE] = {0};
    double widest_text = 0.1;
    for (int column = 0; column < columns; column++) {
        widths[column] = measure_column(ruler, picture, column);
        widest_text = fmax(widest_text, widths[column]);
    }
    const double fitted = fit_text_in_square(picture, widest_text);
    layout->text_size = fitted > 0 ? fitted : WIDE_TEXT;

    double widest = 1;
    for (int column = 0; column < columns; column++) {
        const char *label = picture->column_labels ? picture->column_labels[column].text : "";
        widths[column] = fmax(fitted > 0 ? 1 : fmax(widths[column] * WIDE_TEXT + 0.5, 1),
                              measure(ruler, label, false) * LABEL_SIZE + 0.2);
        widest = fmax(widest, widths[column]);
    }
    for (int column = 0; column < columns; column++)
        layout->lefts[column + 1] =
            layout->lefts[column] +
            ceil(layout->unit * (widest <= WIDEST_EVEN_COLUMN ? widest : widths[column]));
}

static double
measure_row_labels(PangoLayout *ruler, const QdPicture *picture)
{
    double widest = measure(ruler, picture->corner.text, false);
    for (int row = 0; row < picture->plan.rows; row++) {
        const QdName rank = qd_plan_row_label(&picture->plan, row);
        const char *label = picture->row_labels ? picture->row_labels[row].text : rank.text;
        widest = fmax(widest, measure(ruler, label, false));
    }
    return widest * LABEL_SIZE;
}

/* Whole numbers keep the squares' edges crisp in an image. */
static void
lay_out_squares(QdPictureLayout *layout, PangoLayout *ruler)
{
    const QdPicture *picture = layout->picture;
    const double unit = layout->unit;
    lay_out_columns(layout, ruler);
    layout->label_size = LABEL_SIZE * unit;
    layout->margin = ceil(unit * (picture->has_coordinates || picture->shows_mover ? 0.5 : 0.1));
    layout->label_width = picture->has_coordinates
                              ? ceil(unit * fmax(measure_row_labels(ruler, picture) + 0.26, 0.5))
                              : layout->margin;
    layout->board = (QdRect){layout->label_width, layout->margin,
                             layout->lefts[picture->plan.columns], picture->plan.rows * unit};
}

/* The caption grows with a large board, which is shown smaller. */
static void
add_caption(QdPictureLayout *layout, PangoLayout *ruler)
{
    QdRect *bounds = &layout->bounds;
    const double size = fmax(0.32 * layout->unit, fmin(bounds->width, bounds->height) / 30);
    const QdLettering lettering = {.size = size};
    const double wanted = qd_set_line(ruler, layout->picture->caption, lettering) + 2 * size;
    const double width = fmax(bounds->width, fmin(ceil(wanted), NARROWEST_CAPTION * layout->unit));
    layout->board.x += floor((width - bounds->width) / 2);

    /* Under a table no files stand in the margin. */
    const double top = layout->picture->column_labels != NULL
                           ? bounds->height - layout->margin + 0.8 * size
                           : bounds->height + 0.4 * size;
    const double height = qd_set_paragraph(ruler, layout->picture->caption,
                                           (QdLettering){.size = size, .room = width - size});
    layout->caption_size = size;
    layout->caption = (QdRect){size / 2, top, width - size, height};
    *bounds = (QdRect){0, 0, width, ceil(top + height + 0.6 * size)};
}

QdPictureLayout
qd_lay_out(const QdPicture *picture, double unit)
{
    g_autoptr(PangoLayout) ruler = qd_new_text_layout(NULL);
    QdPictureLayout layout = {.picture = picture, .unit = unit};
    if (picture->plan.shape == QD_BOARD_POINTS)
        layout.board = (QdRect){0, 0, QD_POINTS_WIDTH * unit, QD_POINTS_HEIGHT * unit};
    else
        lay_out_squares(&layout, ruler);
    layout.bounds = (QdRect){0, 0, layout.board.x + layout.board.width + layout.margin,
                             layout.board.height + 2 * layout.margin};
    if (picture->caption[0] != '\0')
        add_caption(&layout, ruler);
    return layout;
}

QdRect
qd_picture_layout_locate(const QdPictureLayout *layout, int place, int index)
{
    const QdPicture *picture = layout->picture;
    const QdBoardPlan *plan = &picture->plan;
    if (plan->shape == QD_BOARD_POINTS)
        return qd_rect_scale(qd_checker_area(qd_berth_of(place, picture->near), index),
                             layout->unit);
    const QdCoord shown =
        qd_plan_turn(plan, qd_plan_square(plan, place), qd_plan_is_turned(plan, picture->near));
    const double left = layout->lefts[shown.column];
    return (QdRect){layout->board.x + left, layout->board.y + shown.row * layout->unit,
                    layout->lefts[shown.column + 1] - left, layout->unit};
}
