/* Turning a display into the looks of a chessboard's squares. */
#include "app/games/board/squares-surface.h"

#include "app/widgets/board-view.h"

struct _QdSquaresSurface {
    QdSurface parent;
    QdBoardView *board;
    bool has_had_focus;
};

G_DEFINE_FINAL_TYPE(QdSquaresSurface, qd_squares_surface, QD_TYPE_SURFACE)

static int
size_of(QdSurface *surface)
{
    return qd_surface_game(surface)->board.columns;
}

static QdCoord
coord_of(QdSurface *surface, int place)
{
    return (QdCoord){place / size_of(surface), place % size_of(surface)};
}

static bool
is_barred(QdSurface *surface, int row, int column)
{
    const int size = size_of(surface);
    return row >= 0 && row < size && column >= 0 && column < size &&
           qd_surface_display(surface)->scene.spots[row * size + column].marks & QD_SPOT_BARRED;
}

static QdPiece
barred_piece(QdSurface *surface, int place, bool flipped)
{
    const QdCoord at = coord_of(surface, place);
    const int on = flipped ? -1 : 1;
    return (QdPiece){qd_art_for(qd_surface_game(surface))->draw_barred,
                     (is_barred(surface, at.row - on, at.column) ? QD_JOINS_ABOVE : 0) |
                         (is_barred(surface, at.row, at.column + on) ? QD_JOINS_RIGHT : 0) |
                         (is_barred(surface, at.row + on, at.column) ? QD_JOINS_BELOW : 0) |
                         (is_barred(surface, at.row, at.column - on) ? QD_JOINS_LEFT : 0)};
}

static unsigned
flags_of(const QdDisplay *display, int place)
{
    const unsigned marks = display->scene.spots[place].marks;
    return (qd_move_visits(&display->last, place) ? QD_LOOK_LAST : 0U) |
           (place == display->held ? QD_LOOK_HELD : 0U) |
           (display->reach[place] == QD_REACH_STEP ? QD_LOOK_REACH : 0U) |
           (display->reach[place] == QD_REACH_CHAIN ? QD_LOOK_FURTHER : 0U) |
           (marks & QD_SPOT_THREATENED ? QD_LOOK_THREATENED : 0U) |
           (marks & QD_SPOT_OBLIGED ? QD_LOOK_NEAR : 0U) |
           (marks & QD_SPOT_JUMPED ? QD_LOOK_FAINT : 0U);
}

static void
update(QdSurface *surface)
{
    QdBoardView *board = QD_SQUARES_SURFACE(surface)->board;
    const QdGame *game = qd_surface_game(surface);
    const QdBoardPlan *plan = &game->board;
    const QdDisplay *display = qd_surface_display(surface);
    const bool flipped = display->near != plan->home;
    qd_widget_set_class(board, "field", plan->shape == QD_BOARD_FIELD);
    gtk_widget_set_has_tooltip(GTK_WIDGET(surface), game->conceal != NULL);
    qd_board_view_set_size(board, plan->columns);
    qd_board_view_set_flipped(board, flipped);

    for (int place = 0; place < plan->columns * plan->columns; place++) {
        const QdSpot spot = qd_surface_resting(surface, place);
        const int number = plan->number != NULL ? plan->number(place) : 0;
        QdLook look = {.flags = flags_of(display, place),
                       .piece = spot.marks & QD_SPOT_BARRED ? barred_piece(surface, place, flipped)
                                                            : qd_surface_piece(surface, spot)};
        if (number > 0)
            g_snprintf(look.corner, sizeof look.corner, "%d", number);
        qd_surface_describe(surface, place,
                            number > 0 ? qd_phrase(_("square %d"), number).text : NULL, &look);
        qd_board_view_set_look(board, coord_of(surface, place), &look);
    }
}

static void
fit(QdSurface *surface, int *width, int *height, int *indent)
{
    qd_board_view_fit(QD_SQUARES_SURFACE(surface)->board, width, height, indent);
}

static QdSquare *
square_for(QdSurface *surface, int place)
{
    return place < size_of(surface) * size_of(surface)
               ? qd_board_view_get_square(QD_SQUARES_SURFACE(surface)->board,
                                          coord_of(surface, place))
               : NULL;
}

static graphene_rect_t
locate(QdSurface *surface, int place, int index G_GNUC_UNUSED)
{
    graphene_rect_t bounds;
    return gtk_widget_compute_bounds(GTK_WIDGET(square_for(surface, place)), GTK_WIDGET(surface),
                                     &bounds)
               ? bounds
               : *graphene_rect_zero();
}

static void
on_square_activated(QdSurface *surface, int row, int column)
{
    qd_surface_touch(surface, row * size_of(surface) + column);
}

/* The keyboard starts on the near side's piece that is nearest to the centre. */
static QdCoord
first_cursor(QdSurface *surface)
{
    const QdDisplay *display = qd_surface_display(surface);
    const int size = size_of(surface);
    QdCoord best = {size / 2, size / 2};
    int least = INT_MAX;
    for (int place = 0; place < size * size; place++) {
        const QdCoord at = coord_of(surface, place);
        const int distance = abs(2 * at.row - size + 1) + abs(2 * at.column - size + 1);
        const QdSpot spot = display->scene.spots[place];
        if (spot.count > 0 && spot.side == display->near && distance <= least) {
            best = at;
            least = distance;
        }
    }
    return best;
}

static gboolean
grab_focus(GtkWidget *widget)
{
    QdSquaresSurface *self = QD_SQUARES_SURFACE(widget);
    if (!self->has_had_focus && gtk_widget_get_focus_child(widget) == NULL)
        qd_board_view_set_cursor(self->board, first_cursor(QD_SURFACE(self)));
    self->has_had_focus = true;
    return gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

/* Where ranks are numbers and emblems, their names are a hover away. A square's own tooltip would
 * replace its description. */
static gboolean
query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard G_GNUC_UNUSED,
              GtkTooltip *tooltip)
{
    QdSurface *surface = QD_SURFACE(widget);
    const int place = qd_surface_place_at(surface, GRAPHENE_POINT_INIT((float)x, (float)y));
    const QdSpot spot = place != QD_NOWHERE ? qd_surface_resting(surface, place) : (QdSpot){0};
    if (spot.count > 0) {
        g_autofree char *name =
            qd_capitalise(_(qd_surface_game(surface)->pieces[spot.kind].name[spot.side]));
        gtk_tooltip_set_text(tooltip, name);
    }
    return spot.count > 0;
}

static void
qd_squares_surface_class_init(QdSquaresSurfaceClass *class)
{
    QdSurfaceClass *surface_class = QD_SURFACE_CLASS(class);
    surface_class->update = update;
    surface_class->fit = fit;
    surface_class->locate = locate;
    surface_class->square_for = square_for;
    GTK_WIDGET_CLASS(class)->grab_focus = grab_focus;
    GTK_WIDGET_CLASS(class)->query_tooltip = query_tooltip;
    gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(class), GTK_TYPE_BIN_LAYOUT);
}

static void
qd_squares_surface_init(QdSquaresSurface *self)
{
    self->board = g_object_new(QD_TYPE_BOARD_VIEW, NULL);
    gtk_widget_set_parent(GTK_WIDGET(self->board), GTK_WIDGET(self));
    g_signal_connect_swapped(self->board, "square-activated", G_CALLBACK(on_square_activated),
                             self);
}
