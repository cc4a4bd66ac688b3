/* A board of points. It is painted as a whole, and an empty square lies over each point, bar and
 * tray and over the dice, to take the focus and to be read out. */
#include "app/games/board/points-board.h"

#include "render/points.h"

enum {
    N_SQUARES = QD_DICE_PLACE + 1,
    SMALLEST_UNIT = 14,
    USUAL_UNIT = 40
};

struct _QdPointsBoard {
    QdGameBoard parent;
    const QdPicture *picture;
    QdSquare *squares[N_SQUARES];
    int cursor;
    int unit; /* a checker's width in pixels */
};

G_DEFINE_FINAL_TYPE(QdPointsBoard, qd_points_board, QD_TYPE_GAME_BOARD)

static QdBerth
berth_of(const QdPointsBoard *self, int place)
{
    return qd_berth_of(place, self->picture->near);
}

static QdRect
locate(QdGameBoard *board, int place, int index)
{
    const QdPointsBoard *self = QD_POINTS_BOARD(board);
    return qd_rect_scale(qd_checker_area(berth_of(self, place), index), self->unit);
}

static void
snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const QdPointsBoard *self = QD_POINTS_BOARD(widget);
    QdSnapshotTarget target = {widget, snapshot};
    const QdCanvas canvas = qd_snapshot_canvas(&target);
    qd_paint_points(&canvas, self->picture, self->unit);
    GTK_WIDGET_CLASS(qd_points_board_parent_class)->snapshot(widget, snapshot);
}

static QdPhrase
name_place(const QdPicture *picture, int place)
{
    const QdSideNames *sides = picture->game->sides;
    if (place == QD_DICE_PLACE)
        return qd_phrase("%s", _("Dice"));
    if (place < QD_N_POINTS)
        return qd_phrase(_("Point %d"), picture->places[place].number);
    return place < QD_TRAY ? qd_phrase(_("Bar, %s"), _(sides[place - QD_BAR].name))
                           : qd_phrase(_("Off, %s"), _(sides[place - QD_TRAY].name));
}

static void
show(QdGameBoard *board, const QdPicture *picture, char *const *descriptions)
{
    QdPointsBoard *self = QD_POINTS_BOARD(board);
    self->picture = picture;
    for (int place = 0; place < N_SQUARES; place++) {
        QdSquareContent look = {0};
        qd_game_board_describe(&look, descriptions[place]);
        qd_square_place(self->squares[place], (QdCoord){0, place}, name_place(picture, place).text);
        qd_square_set_look(self->squares[place], &look);
    }
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static QdSquare *
get_square(QdGameBoard *board, int place)
{
    return QD_POINTS_BOARD(board)->squares[place];
}

static void
move_cursor(QdPointsBoard *self, int place)
{
    const int old = self->cursor;
    self->cursor = place;
    qd_pass_focus(self->squares[old], self->squares[place]);
}

static void
on_square_activated(QdPointsBoard *self, QdSquare *square)
{
    const int place = qd_square_get_coord(square).column;
    gtk_widget_remove_css_class(GTK_WIDGET(self), "keyed");
    if (place != QD_DICE_PLACE)
        move_cursor(self, place);
    g_signal_emit_by_name(self, "touched", place);
}

static gboolean
on_key_pressed(QdPointsBoard *self, guint keyval, guint keycode G_GNUC_UNUSED,
               GdkModifierType state)
{
    const QdBerth berth = berth_of(self, self->cursor);
    QdCoord cursor = {berth.below, berth.column};
    if (qd_is_activation(keyval, state))
        g_signal_emit_by_name(self, "touched", self->cursor);
    else if (qd_move_cursor(&cursor, keyval, state, 2, QD_N_COLUMNS, 1))
        move_cursor(self, qd_place_in((QdBerth){cursor.column, cursor.row}, self->picture->near));
    else
        return GDK_EVENT_PROPAGATE;
    gtk_widget_add_css_class(GTK_WIDGET(self), "keyed");
    return GDK_EVENT_STOP;
}

static gboolean
grab_focus(GtkWidget *widget)
{
    QdPointsBoard *self = QD_POINTS_BOARD(widget);
    return gtk_widget_grab_focus(GTK_WIDGET(self->squares[self->cursor]));
}

static int
unit_for(int width, int height)
{
    return MAX((int)MIN(width / QD_POINTS_WIDTH, height / QD_POINTS_HEIGHT), 1);
}

static void
fit(QdGameBoard *board G_GNUC_UNUSED, int *width, int *height, int *indent)
{
    const double unit = unit_for(*width, *height);
    *width = (int)ceil(QD_POINTS_WIDTH * unit);
    *height = (int)ceil(QD_POINTS_HEIGHT * unit);
    *indent = 0;
}

static void
measure(GtkWidget *widget G_GNUC_UNUSED, GtkOrientation orientation, int for_size G_GNUC_UNUSED,
        int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
    const double units =
        orientation == GTK_ORIENTATION_HORIZONTAL ? QD_POINTS_WIDTH : QD_POINTS_HEIGHT;
    *minimum = (int)ceil(units * SMALLEST_UNIT);
    *natural = (int)ceil(units * USUAL_UNIT);
    *minimum_baseline = *natural_baseline = -1;
}

static void
size_allocate(GtkWidget *widget, int width, int height, int baseline G_GNUC_UNUSED)
{
    QdPointsBoard *self = QD_POINTS_BOARD(widget);
    self->unit = unit_for(width, height);
    for (int place = 0; place < N_SQUARES; place++) {
        const QdRect area =
            qd_rect_scale(place == QD_DICE_PLACE ? qd_dice_area(self->picture)
                                                 : qd_berth_area(berth_of(self, place)),
                          self->unit);
        qd_widget_allocate(self->squares[place], (int)lround(area.x), (int)lround(area.y),
                           (int)lround(area.width), (int)lround(area.height));
    }
}

static void
qd_points_board_class_init(QdPointsBoardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    QdGameBoardClass *board_class = QD_GAME_BOARD_CLASS(class);
    widget_class->grab_focus = grab_focus;
    widget_class->measure = measure;
    widget_class->size_allocate = size_allocate;
    widget_class->snapshot = snapshot;
    board_class->show = show;
    board_class->fit = fit;
    board_class->locate = locate;
    board_class->get_square = get_square;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
qd_points_board_init(QdPointsBoard *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_add_css_class(widget, "points");
    qd_widget_name(self, _("Board"));
    for (int place = 0; place < N_SQUARES; place++) {
        self->squares[place] = qd_square_new();
        gtk_widget_set_parent(GTK_WIDGET(self->squares[place]), widget);
        g_signal_connect_swapped(self->squares[place], "activated", G_CALLBACK(on_square_activated),
                                 self);
    }
    self->cursor = QD_N_POINTS / 2;
    gtk_widget_set_focusable(GTK_WIDGET(self->squares[self->cursor]), TRUE);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    gtk_widget_add_controller(widget, keys);
    qd_follow_palette(self, G_CALLBACK(gtk_widget_queue_draw));
}
