/* A backgammon board. It is painted as a whole, and an empty square lies over each point, bar and
 * tray and over the dice, to take the focus and to be read out. */
#include "app/games/board/points-surface.h"

#include "render/art/backgammon.h"
#include "render/points-plan.h"

enum {
    N_SQUARES = QD_DICE_PLACE + 1,
    SMALLEST_UNIT = 14,
    USUAL_UNIT = 40
};

struct _QdPointsSurface {
    QdSurface parent;
    QdSquare *squares[N_SQUARES];
    int cursor;
    int unit; /* a checker's width in pixels */
    GdkTexture *board;
    bool board_is_dark;
};

G_DEFINE_FINAL_TYPE(QdPointsSurface, qd_points_surface, QD_TYPE_SURFACE)

static const QdDisplay *
display_of(QdPointsSurface *self)
{
    return qd_surface_display(QD_SURFACE(self));
}

static QdBerth
berth_of(QdPointsSurface *self, int place)
{
    return qd_berth_of(place, display_of(self)->near);
}

static graphene_rect_t
in_pixels(const QdPointsSurface *self, graphene_rect_t area)
{
    const float unit = (float)self->unit;
    return GRAPHENE_RECT_INIT(roundf(area.origin.x * unit), roundf(area.origin.y * unit),
                              roundf(area.size.width * unit), roundf(area.size.height * unit));
}

static graphene_rect_t
locate(QdSurface *surface, int place, int index)
{
    QdPointsSurface *self = QD_POINTS_SURFACE(surface);
    return in_pixels(self, qd_checker_area(berth_of(self, place), index));
}

static graphene_rect_t
dice_area(QdPointsSurface *self)
{
    return qd_dice_area(display_of(self)->mover != qd_opponent(display_of(self)->near));
}

/* Painting */

static void
put(QdPointsSurface *self, GtkSnapshot *snapshot, QdPiece piece, graphene_rect_t area)
{
    const graphene_rect_t pixels = in_pixels(self, area);
    qd_piece_snapshot(piece, GTK_WIDGET(self), snapshot, pixels.origin.x, pixels.origin.y,
                      (int)pixels.size.width);
}

static void
put_number(QdPointsSurface *self, GtkSnapshot *snapshot, int number, double size, bool light,
           float x, float y)
{
    static const GdkRGBA inks[] = {{0.14F, 0.12F, 0.19F, 1}, {0.97F, 0.93F, 0.85F, 1}};
    qd_snapshot_text(GTK_WIDGET(self), snapshot, qd_phrase("%d", number).text,
                     MAX(size * self->unit, 8), &inks[light], 4 * self->unit,
                     (double)x * self->unit, (double)y * self->unit);
}

static void
paint_board(cairo_t *cr, int dark_style)
{
    cairo_scale(cr, 100 / QD_POINTS_WIDTH, 100 / QD_POINTS_WIDTH);
    qd_draw_backgammon_board(cr, dark_style);
}

static void
snapshot_marks(QdPointsSurface *self, GtkSnapshot *snapshot, int place, int count)
{
    const QdDisplay *display = display_of(self);
    const QdBerth berth = berth_of(self, place);
    const bool has_room = count < qd_berth_room(berth);
    int arrived = 0;
    for (int i = 0; i < display->last.n_steps; i++)
        arrived += (display->last.steps[i].to == place) - (display->last.steps[i].from == place);
    for (int i = 0; i < MIN(arrived, count) && place < QD_TRAY; i++) {
        if (count <= qd_berth_room(berth) || i == 0)
            put(self, snapshot, (QdPiece){qd_draw_point_mark, QD_MARK_ARRIVED},
                qd_checker_area(berth, count <= qd_berth_room(berth) ? count - 1 - i
                                                                     : qd_berth_room(berth) - 2));
    }
    if (arrived < 0 && has_room)
        put(self, snapshot, (QdPiece){qd_draw_point_mark, QD_MARK_LEFT},
            qd_checker_area(berth, count));

    const QdReach reach = display->reach[place];
    const bool hits = display->scene.spots[place].side != display->mover;
    if (place == display->held && count == display->scene.spots[place].count)
        put(self, snapshot, (QdPiece){qd_draw_point_mark, QD_MARK_HELD},
            qd_checker_area(berth, count - 1));
    if (reach == QD_REACH_STEP || reach == QD_REACH_CHAIN)
        put(self, snapshot,
            (QdPiece){qd_draw_point_mark, reach == QD_REACH_STEP ? QD_MARK_STEP : QD_MARK_CHAIN},
            qd_checker_area(berth, place >= QD_TRAY ? MAX(count + 1, 2)
                                   : hits           ? 0
                                                    : count));
}

static void
snapshot_place(QdPointsSurface *self, GtkSnapshot *snapshot, int place)
{
    const QdSpot spot = qd_surface_resting(QD_SURFACE(self), place);
    const QdBerth berth = berth_of(self, place);
    const float middle = qd_column_left(berth.column) + 0.5F;
    const QdPiece piece = place >= QD_TRAY ? (QdPiece){qd_draw_borne_off, spot.side}
                                           : qd_surface_piece(QD_SURFACE(self), spot);
    for (int i = 0; i < MIN(spot.count, qd_berth_room(berth)); i++)
        put(self, snapshot, piece, qd_checker_area(berth, i));
    if (spot.count > qd_berth_room(berth))
        put_number(self, snapshot, spot.count, 0.46, spot.side == QD_SECOND, middle,
                   qd_checker_area(berth, spot.count).origin.y + 0.5F);
    if (place < QD_N_POINTS)
        put_number(self, snapshot, qd_point_number(place, display_of(self)->counting), 0.34, true,
                   middle, berth.below ? QD_POINTS_HEIGHT - QD_POINTS_RIM / 2 : QD_POINTS_RIM / 2);
    snapshot_marks(self, snapshot, place, spot.count);
}

static void
put_cube(QdPointsSurface *self, GtkSnapshot *snapshot, int stake, float size, float x, float y)
{
    put(self, snapshot, (QdPiece){qd_draw_cube, 0}, GRAPHENE_RECT_INIT(x, y, size, size));
    put_number(self, snapshot, stake, size * (stake < 100 ? 0.52 : 0.3), false, x + size / 2,
               y + size / 2);
}

static void
snapshot_dice_and_cube(QdPointsSurface *self, GtkSnapshot *snapshot)
{
    const QdDisplay *display = display_of(self);
    const QdScene *scene = &display->scene;
    const graphene_rect_t area = dice_area(self);
    const float left = area.origin.x + (area.size.width - 1.2F * (float)scene->n_dice) / 2;
    for (int i = 0; i < scene->n_dice; i++) {
        gtk_snapshot_push_opacity(snapshot, scene->spent[i] ? 0.35 : 1);
        put(self, snapshot,
            (QdPiece){qd_draw_die, (display->mover == QD_SECOND) + 2 * scene->dice[i]},
            GRAPHENE_RECT_INIT(left + 1.2F * (float)i + 0.05F, area.origin.y + 0.1F, 1.1F, 1.1F));
        gtk_snapshot_pop(snapshot);
    }
    if (scene->cube_offered > 0) {
        put_cube(self, snapshot, scene->cube_offered, 1.4F, left - 0.7F,
                 QD_POINTS_HEIGHT / 2 - 0.7F);
    } else if (scene->cube > 0) {
        const float y = scene->cube_owner == QD_NOBODY       ? QD_POINTS_HEIGHT / 2 - 0.5F
                        : scene->cube_owner == display->near ? QD_POINTS_HEIGHT - QD_POINTS_RIM - 1
                                                             : QD_POINTS_RIM;
        put_cube(self, snapshot, scene->cube, 1, qd_column_left(QD_BAR_COLUMN), y);
    }
}

static void
snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    QdPointsSurface *self = QD_POINTS_SURFACE(widget);
    const int width = (int)ceilf(QD_POINTS_WIDTH * (float)self->unit);
    const int pixels = width * gtk_widget_get_scale_factor(widget);
    const bool dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    if (self->board == NULL || gdk_texture_get_width(self->board) != pixels ||
        dark != self->board_is_dark) {
        g_clear_object(&self->board);
        self->board = qd_piece_render((QdPiece){paint_board, dark}, pixels);
        self->board_is_dark = dark;
    }
    gtk_snapshot_push_clip(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)width, QD_POINTS_HEIGHT * (float)self->unit));
    gtk_snapshot_append_texture(snapshot, self->board,
                                &GRAPHENE_RECT_INIT(0, 0, (float)width, (float)width));
    gtk_snapshot_pop(snapshot);
    for (int place = 0; place < QD_N_POINT_PLACES; place++)
        snapshot_place(self, snapshot, place);
    snapshot_dice_and_cube(self, snapshot);
    GTK_WIDGET_CLASS(qd_points_surface_parent_class)->snapshot(widget, snapshot);
}

/* The squares */

static QdPhrase
name_place(QdPointsSurface *self, int place)
{
    const QdSideNames *sides = qd_surface_game(QD_SURFACE(self))->sides;
    if (place < QD_N_POINTS)
        return qd_phrase(_("Point %d"), qd_point_number(place, display_of(self)->counting));
    return place < QD_TRAY ? qd_phrase(_("Bar, %s"), _(sides[place - QD_BAR].name))
                           : qd_phrase(_("Off, %s"), _(sides[place - QD_TRAY].name));
}

static void
update(QdSurface *surface)
{
    QdPointsSurface *self = QD_POINTS_SURFACE(surface);
    const QdScene *scene = &display_of(self)->scene;
    for (int place = 0; place < QD_N_POINT_PLACES; place++) {
        QdLook look = {0};
        qd_surface_describe(surface, place, NULL, &look);
        qd_square_place(self->squares[place], (QdCoord){0, place}, name_place(self, place).text);
        qd_square_set_look(self->squares[place], &look);
    }
    QdLook look = {0};
    g_autofree char *dice = qd_describe_dice(qd_surface_game(surface), scene);
    g_strlcpy(look.description, dice, sizeof look.description);
    qd_square_set_look(self->squares[QD_DICE_PLACE], &look);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static QdSquare *
square_for(QdSurface *surface, int place)
{
    return place < N_SQUARES ? QD_POINTS_SURFACE(surface)->squares[place] : NULL;
}

static void
move_cursor(QdPointsSurface *self, int place)
{
    const int old = self->cursor;
    self->cursor = place;
    qd_pass_focus(self->squares[old], self->squares[place]);
}

static void
on_square_activated(QdPointsSurface *self, QdSquare *square)
{
    const int place = qd_square_get_coord(square).column;
    gtk_widget_remove_css_class(GTK_WIDGET(self), "keyed");
    if (place != QD_DICE_PLACE)
        move_cursor(self, place);
    qd_surface_touch(QD_SURFACE(self), place);
}

static gboolean
on_key_pressed(QdPointsSurface *self, guint keyval, guint keycode G_GNUC_UNUSED,
               GdkModifierType state)
{
    const QdBerth berth = berth_of(self, self->cursor);
    QdCoord cursor = {berth.below, berth.column};
    if (qd_is_activation(keyval, state))
        qd_surface_touch(QD_SURFACE(self), self->cursor);
    else if (qd_move_cursor(&cursor, keyval, state, 2, QD_N_COLUMNS, 1))
        move_cursor(self,
                    qd_place_in((QdBerth){cursor.column, cursor.row}, display_of(self)->near));
    else
        return GDK_EVENT_PROPAGATE;
    gtk_widget_add_css_class(GTK_WIDGET(self), "keyed");
    return GDK_EVENT_STOP;
}

static gboolean
grab_focus(GtkWidget *widget)
{
    QdPointsSurface *self = QD_POINTS_SURFACE(widget);
    return gtk_widget_grab_focus(GTK_WIDGET(self->squares[self->cursor]));
}

static int
unit_for(int width, int height)
{
    return MAX((int)MIN((float)width / QD_POINTS_WIDTH, (float)height / QD_POINTS_HEIGHT), 1);
}

static void
fit(QdSurface *surface G_GNUC_UNUSED, int *width, int *height, int *indent)
{
    const float unit = (float)unit_for(*width, *height);
    *width = (int)ceilf(QD_POINTS_WIDTH * unit);
    *height = (int)ceilf(QD_POINTS_HEIGHT * unit);
    *indent = 0;
}

static void
measure(GtkWidget *widget G_GNUC_UNUSED, GtkOrientation orientation, int for_size G_GNUC_UNUSED,
        int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
    const float units =
        orientation == GTK_ORIENTATION_HORIZONTAL ? QD_POINTS_WIDTH : QD_POINTS_HEIGHT;
    *minimum = (int)ceilf(units * SMALLEST_UNIT);
    *natural = (int)ceilf(units * USUAL_UNIT);
    *minimum_baseline = *natural_baseline = -1;
}

static void
size_allocate(GtkWidget *widget, int width, int height, int baseline G_GNUC_UNUSED)
{
    QdPointsSurface *self = QD_POINTS_SURFACE(widget);
    self->unit = unit_for(width, height);
    for (int place = 0; place < N_SQUARES; place++) {
        const graphene_rect_t area = in_pixels(
            self, place == QD_DICE_PLACE ? dice_area(self) : qd_berth_area(berth_of(self, place)));
        qd_widget_allocate(self->squares[place], (int)area.origin.x, (int)area.origin.y,
                           (int)area.size.width, (int)area.size.height);
    }
}

static void
dispose(GObject *object)
{
    g_clear_object(&QD_POINTS_SURFACE(object)->board);
    G_OBJECT_CLASS(qd_points_surface_parent_class)->dispose(object);
}

static void
qd_points_surface_class_init(QdPointsSurfaceClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    QdSurfaceClass *surface_class = QD_SURFACE_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->grab_focus = grab_focus;
    widget_class->measure = measure;
    widget_class->size_allocate = size_allocate;
    widget_class->snapshot = snapshot;
    surface_class->update = update;
    surface_class->fit = fit;
    surface_class->locate = locate;
    surface_class->square_for = square_for;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
qd_points_surface_init(QdPointsSurface *self)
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
    qd_square_place(self->squares[QD_DICE_PLACE], (QdCoord){0, QD_DICE_PLACE}, _("Dice"));
    self->cursor = QD_N_POINTS / 2;
    gtk_widget_set_focusable(GTK_WIDGET(self->squares[self->cursor]), TRUE);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    gtk_widget_add_controller(widget, keys);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
