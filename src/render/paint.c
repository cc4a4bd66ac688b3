/* Painting the board, and the lines, labels and caption around it. */
#include "render/paint.h"

#include "render/points.h"
#include "render/squares.h"
#include "render/strokes.h"

static QdRect
locate(void *layout, int place, int index)
{
    return qd_picture_layout_locate(layout, place, index);
}

static void
trace_rect(cairo_t *cr, QdRect area)
{
    cairo_rectangle(cr, area.x, area.y, area.width, area.height);
}

static void
stroke(cairo_t *cr, unsigned rgb, double width)
{
    qd_art_colour(cr, rgb, 1);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_MITER);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

/* A table has its labels on top, and a board its files below. */
static void
paint_labels(const QdCanvas *canvas, const QdPictureLayout *layout)
{
    const QdPicture *picture = layout->picture;
    const QdBoardPlan *plan = &picture->plan;
    const QdLettering lettering = {.size = layout->label_size, .rgb = canvas->palette.label};
    const bool is_table = picture->row_labels != NULL;
    const double x = layout->board.x - layout->label_width / 2;
    const double y = layout->margin / 2 + (is_table ? 0 : layout->board.y + layout->board.height);
    for (int row = 0; row < plan->rows; row++) {
        const QdRect first = qd_picture_layout_locate(layout, row * plan->columns, 0);
        const QdName rank = qd_plan_row_label(plan, row);
        canvas->write(canvas, is_table ? picture->row_labels[row].text : rank.text, lettering, x,
                      first.y + first.height / 2);
    }
    for (int column = 0; column < plan->columns; column++) {
        const QdRect first = qd_picture_layout_locate(layout, column, 0);
        const QdName file = qd_plan_column_label(plan, column);
        canvas->write(canvas, is_table ? picture->column_labels[column].text : file.text, lettering,
                      first.x + first.width / 2, y);
    }
    canvas->write(canvas, picture->corner.text, lettering, x, y);
}

/* On paper, thin lines part the cells of a table, and a frame goes round any whole board. */
static void
paint_rules(cairo_t *cr, const QdPalette *palette, const QdPictureLayout *layout)
{
    const QdPicture *picture = layout->picture;
    const bool is_ruled = picture->plan.shape == QD_BOARD_FIELD || picture->has_tints;
    bool is_whole = true;
    for (int place = 0; is_ruled && place < picture->n_places; place++) {
        if (picture->places[place].marks & QD_MARK_ABSENT)
            is_whole = false;
        else if (!(picture->places[place].spot.marks & QD_SPOT_BARRED))
            trace_rect(cr, qd_picture_layout_locate(layout, place, 0));
    }
    stroke(cr, palette->rule, layout->unit / 60);
    if (is_whole)
        trace_rect(cr, layout->board);
    stroke(cr, palette->ink, layout->unit / 28);
}

/* They are filled at once, or seams would show between the squares' halves. */
static void
paint_borders(cairo_t *cr, const QdPalette *palette, const QdPictureLayout *layout)
{
    for (int place = 0; place < layout->picture->n_places; place++) {
        const QdBorders borders = qd_find_borders(layout->picture, place);
        QdRect strips[QD_MAX_BORDER_STRIPS];
        const int count =
            qd_list_border_strips(&borders, qd_picture_layout_locate(layout, place, 0), strips);
        for (int i = 0; i < count; i++)
            trace_rect(cr, strips[i]);
    }
    qd_art_colour(cr, palette->ink, 1);
    cairo_fill(cr);
}

static void
paint_mover(cairo_t *cr, const QdPictureLayout *layout)
{
    const QdPicture *picture = layout->picture;
    const QdArt *art = qd_art_for(picture->game);
    const bool is_below = picture->mover == picture->near || picture->plan.is_upright;
    const QdRect board = layout->board;
    const double size = 0.72 * layout->margin;
    const double inset = (layout->margin - size) / 2;
    if (art->draw_side != NULL)
        qd_draw_piece(cr, (QdPiece){art->draw_side, qd_art_code((QdSpot){1, picture->mover, 0, 0})},
                      (QdRect){board.x + board.width + inset,
                               is_below ? board.y + board.height - size : board.y, size, size});
}

static void
paint_squares(cairo_t *cr, const QdCanvas *canvas, const QdPictureLayout *layout)
{
    const QdPicture *picture = layout->picture;
    for (int place = 0; place < picture->n_places; place++) {
        QdPaintedSquare square = qd_picture_square(picture, place, qd_canvas_style(canvas));
        square.writing.size = layout->text_size;
        square.borders = (QdBorders){0};
        if (!(square.marks & QD_MARK_ABSENT))
            qd_paint_square(canvas, &square, qd_picture_layout_locate(layout, place, 0));
    }
    if (canvas->palette.is_print)
        paint_rules(cr, &canvas->palette, layout);
    paint_borders(cr, &canvas->palette, layout);
    if (picture->has_coordinates)
        paint_labels(canvas, layout);
    if (picture->shows_mover)
        paint_mover(cr, layout);
}

static void
paint_caption(cairo_t *cr, const QdPalette *palette, const QdPictureLayout *layout)
{
    g_autoptr(PangoLayout) text = qd_new_text_layout(cr);
    qd_set_paragraph(text, layout->picture->caption,
                     (QdLettering){.size = layout->caption_size, .room = layout->caption.width});
    qd_show_text(cr, text, palette->label, layout->caption.x, layout->caption.y);
}

void
qd_paint_picture(cairo_t *cr, const QdPictureLayout *layout, QdPalette palette)
{
    const QdPicture *picture = layout->picture;
    const QdCanvas canvas = qd_cairo_canvas(cr, palette);
    cairo_save(cr);
    canvas.fill(&canvas, layout->bounds, palette.paper, 1);
    if (picture->plan.shape == QD_BOARD_POINTS)
        qd_paint_points(&canvas, picture, layout->unit);
    else
        paint_squares(cr, &canvas, layout);
    qd_paint_strokes(cr, &palette, picture, locate, (void *)layout);
    if (picture->caption[0] != '\0')
        paint_caption(cr, &palette, layout);
    cairo_restore(cr);
}
