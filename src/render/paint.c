/* Laying out a picture: the board, and the coordinates around it. */
#include "render/paint.h"

#include "render/points.h"
#include "render/squares.h"
#include "render/strokes.h"

#include <math.h>

typedef struct {
    const QdPicture *picture;
    double unit;
} Layout;

/* It is the same on all sides. A whole number keeps the squares' edges crisp in an image. */
static double
margin_of(const QdPicture *picture, double unit)
{
    return picture->has_coordinates ? ceil(unit * (picture->plan.rows < 100 ? 0.5 : 1)) : 0;
}

QdRect
qd_picture_bounds(const QdPicture *picture, double unit)
{
    const double margins = 2 * margin_of(picture, unit);
    if (picture->plan.shape == QD_BOARD_POINTS)
        return (QdRect){0, 0, QD_POINTS_WIDTH * unit, QD_POINTS_HEIGHT * unit};
    return (QdRect){0, 0, picture->plan.columns * unit + margins,
                    picture->plan.rows * unit + margins};
}

QdRect
qd_picture_locate(const QdPicture *picture, double unit, int place, int index)
{
    const QdBoardPlan *plan = &picture->plan;
    if (plan->shape == QD_BOARD_POINTS)
        return qd_rect_scale(qd_checker_area(qd_berth_of(place, picture->near), index), unit);
    const QdCoord shown =
        qd_plan_turn(plan, qd_plan_square(plan, place), qd_plan_is_turned(plan, picture->near));
    const double margin = margin_of(picture, unit);
    return (QdRect){margin + shown.column * unit, margin + shown.row * unit, unit, unit};
}

static QdRect
locate(void *data, int place, int index)
{
    const Layout *layout = data;
    return qd_picture_locate(layout->picture, layout->unit, place, index);
}

static void
paint_coordinates(const QdCanvas *canvas, const QdPicture *picture, double unit)
{
    const QdBoardPlan *plan = &picture->plan;
    const double margin = margin_of(picture, unit);
    const double size = 0.3 * unit;
    for (int row = 0; row < plan->rows; row++) {
        const QdRect first = qd_picture_locate(picture, unit, row * plan->columns, 0);
        canvas->write(canvas, qd_plan_row_label(plan, row).text, size, canvas->palette.label,
                      margin / 2, first.y + unit / 2);
    }
    for (int column = 0; column < plan->columns; column++) {
        const QdRect first = qd_picture_locate(picture, unit, column, 0);
        canvas->write(canvas, qd_plan_column_label(plan, column).text, size, canvas->palette.label,
                      first.x + unit / 2, 1.5 * margin + plan->rows * unit);
    }
}

static void
paint_squares(const QdCanvas *canvas, const QdPicture *picture, double unit)
{
    for (int place = 0; place < picture->n_places; place++) {
        const QdPaintedSquare square = qd_picture_square(picture, place, canvas->has_plain_pieces);
        qd_paint_square(canvas, &square, qd_picture_locate(picture, unit, place, 0));
    }
    if (picture->has_coordinates)
        paint_coordinates(canvas, picture, unit);
}

void
qd_paint_picture(cairo_t *cr, const QdPicture *picture, const QdPaintOptions *options)
{
    QdCanvas canvas = qd_cairo_canvas(cr, options->palette);
    canvas.has_plain_pieces = options->has_plain_pieces;
    cairo_save(cr);
    canvas.fill(&canvas, qd_picture_bounds(picture, options->unit), canvas.palette.paper, 1);
    if (picture->plan.shape == QD_BOARD_POINTS)
        qd_paint_points(&canvas, picture, options->unit);
    else
        paint_squares(&canvas, picture, options->unit);
    qd_paint_strokes(cr, &canvas.palette, picture, locate, &(Layout){picture, options->unit});
    cairo_restore(cr);
}
