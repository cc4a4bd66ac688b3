/* Clicks and drags, and which pieces are in the air. */
#include "app/games/board/surface.h"

#include "app/games/board/overlays.h"
#include "app/games/board/points-surface.h"
#include "app/games/board/squares-surface.h"

enum {
    DRAG_THRESHOLD = 6,
    GLIDE_MS = 240,
    HOP_MS = 130
};

typedef struct {
    const QdGame *game;
    const QdArt *art;
    QdDisplay display;

    QdMotion motions[QD_MAX_MOTIONS];
    int n_motions;
    AdwAnimation *glide;

    int pressed; /* the place under the button that is down */
    bool dragging;
    bool dropping;
    graphene_point_t pointer;

    int news_place;
    char *news;
} QdSurfacePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(QdSurface, qd_surface, GTK_TYPE_WIDGET)

enum {
    TOUCHED,
    LIFTED,
    DROPPED,
    N_SIGNALS
};

static guint signals[N_SIGNALS];

static QdSurfacePrivate *
private_of(gpointer self)
{
    return qd_surface_get_instance_private(self);
}

static void
update(QdSurface *self)
{
    QD_SURFACE_GET_CLASS(self)->update(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* The place whose square is `widget`, or QD_NOWHERE. */
static int
place_of(QdSurface *self, gconstpointer widget)
{
    QdSquare *square = NULL;
    for (int place = 0; (square = QD_SURFACE_GET_CLASS(self)->square_for(self, place)) != NULL;
         place++) {
        if (square == widget)
            return place;
    }
    return QD_NOWHERE;
}

int
qd_surface_place_at(QdSurface *self, graphene_point_t point)
{
    return place_of(self, gtk_widget_pick(GTK_WIDGET(self), point.x, point.y, GTK_PICK_DEFAULT));
}

static void
on_drag_begin(QdSurface *self, double x, double y, GtkGesture *gesture)
{
    QdSurfacePrivate *state = private_of(self);
    state->pointer = GRAPHENE_POINT_INIT((float)x, (float)y);
    state->pressed = qd_surface_place_at(self, state->pointer);
    gtk_gesture_set_state(gesture, state->pressed != QD_NOWHERE ? GTK_EVENT_SEQUENCE_CLAIMED
                                                                : GTK_EVENT_SEQUENCE_DENIED);
}

static void
on_drag_update(QdSurface *self, double across, double down, GtkGestureDrag *gesture)
{
    QdSurfacePrivate *state = private_of(self);
    double x = 0;
    double y = 0;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    state->pointer = GRAPHENE_POINT_INIT((float)(x + across), (float)(y + down));
    if (!state->dragging && state->pressed != QD_NOWHERE && hypot(across, down) > DRAG_THRESHOLD) {
        g_signal_emit(self, signals[LIFTED], 0, state->pressed);
        state->dragging = state->display.held == state->pressed;
        update(self);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* A piece that is dropped where it was, or off the board, stays held, as after a click. */
static void
on_drag_end(QdSurface *self)
{
    QdSurfacePrivate *state = private_of(self);
    const int from = state->pressed;
    const int to = qd_surface_place_at(self, state->pointer);
    const bool dragged = state->dragging;
    state->pressed = QD_NOWHERE;
    state->dragging = false;
    if (from == QD_NOWHERE)
        return;
    update(self);
    if (!dragged && to == from) {
        gtk_widget_activate_action(GTK_WIDGET(QD_SURFACE_GET_CLASS(self)->square_for(self, to)),
                                   "click", NULL);
    } else if (dragged && to != from && to != QD_NOWHERE) {
        state->dropping = true;
        g_signal_emit(self, signals[DROPPED], 0, to);
        state->dropping = false;
    }
}

static void
snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    QdSurface *self = QD_SURFACE(widget);
    const QdSurfacePrivate *state = private_of(self);
    GTK_WIDGET_CLASS(qd_surface_parent_class)->snapshot(widget, snapshot);
    if (state->display.hint.n_steps > 0)
        qd_snapshot_hint(self, snapshot);
    for (int i = 0; i < state->n_motions; i++)
        qd_snapshot_motion(self, snapshot, &state->motions[i],
                           adw_animation_get_value(state->glide));
    if (state->dragging) {
        graphene_rect_t where = qd_surface_locate(self, state->pressed, 0);
        where.origin.x = state->pointer.x - where.size.width / 2;
        where.origin.y = state->pointer.y - where.size.height / 2;
        qd_snapshot_piece(self, snapshot, state->display.scene.spots[state->pressed], &where);
    }
}

static void
on_glide(double value G_GNUC_UNUSED, gpointer self)
{
    gtk_widget_queue_draw(self);
}

static void
on_landed(QdSurface *self)
{
    private_of(self)->n_motions = 0;
    update(self);
}

static void
dispose(GObject *object)
{
    QdSurfacePrivate *state = private_of(object);
    if (state->glide != NULL)
        g_signal_handlers_disconnect_by_data(state->glide, object);
    g_clear_object(&state->glide);
    g_clear_pointer(&state->news, g_free);
    qd_widget_unparent_children(object);
    G_OBJECT_CLASS(qd_surface_parent_class)->dispose(object);
}

static void
qd_surface_class_init(QdSurfaceClass *class)
{
    static const char *const names[N_SIGNALS] = {"touched", "lifted", "dropped"};
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "surface");
    for (int i = 0; i < N_SIGNALS; i++)
        signals[i] = g_signal_new(names[i], QD_TYPE_SURFACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
qd_surface_init(QdSurface *self)
{
    QdSurfacePrivate *state = private_of(self);
    state->pressed = state->news_place = state->display.held = QD_NOWHERE;
    state->glide = adw_timed_animation_new(GTK_WIDGET(self), 0, 1, GLIDE_MS,
                                           adw_callback_animation_target_new(on_glide, self, NULL));
    adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(state->glide), ADW_EASE_IN_OUT_SINE);
    g_signal_connect_swapped(state->glide, "done", G_CALLBACK(on_landed), self);

    /* It goes before the squares' own gestures, which would act on the press that starts a drag. */
    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
    gtk_event_controller_set_propagation_phase(drag, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    gtk_widget_add_controller(GTK_WIDGET(self), drag);
}

QdSurface *
qd_surface_new(const QdGame *game)
{
    QdSurface *self = g_object_new(game->board.shape == QD_BOARD_POINTS ? QD_TYPE_POINTS_SURFACE
                                                                        : QD_TYPE_SQUARES_SURFACE,
                                   NULL);
    private_of(self)->game = game;
    private_of(self)->art = qd_art_for(game);
    update(self);
    return self;
}

void
qd_surface_show(QdSurface *self, const QdDisplay *display, const QdMove *move)
{
    QdSurfacePrivate *state = private_of(self);
    const QdSpot *before = state->display.scene.spots;
    const bool changed = memcmp(before, display->scene.spots, sizeof display->scene.spots) != 0;
    if (changed)
        state->n_motions =
            state->dropping ? 0
                            : qd_plan_motions(before, display->scene.spots, move, state->motions);
    state->dragging &= display->held == state->pressed;
    state->news_place = QD_NOWHERE;
    state->display = *display;
    update(self);
    if (!changed || state->n_motions == 0)
        return;

    int longest = 2;
    for (int i = 0; i < state->n_motions; i++)
        longest = MAX(longest, state->motions[i].length);
    adw_timed_animation_set_duration(ADW_TIMED_ANIMATION(state->glide),
                                     (guint)(GLIDE_MS + HOP_MS * (longest - 2)));
    adw_animation_play(state->glide);
}

bool
qd_surface_announce(QdSurface *self, const char *news)
{
    QdSurfacePrivate *state = private_of(self);
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    state->news_place = root != NULL ? place_of(self, gtk_root_get_focus(root)) : QD_NOWHERE;
    g_free(state->news);
    state->news = g_strdup(news);
    update(self);
    return state->news_place != QD_NOWHERE;
}

void
qd_surface_fit(QdSurface *self, int *width, int *height, int *indent)
{
    QD_SURFACE_GET_CLASS(self)->fit(self, width, height, indent);
}

graphene_rect_t
qd_surface_locate(QdSurface *self, int place, int index)
{
    return QD_SURFACE_GET_CLASS(self)->locate(self, place, MAX(index, 0));
}

const QdGame *
qd_surface_game(QdSurface *self)
{
    return private_of(self)->game;
}

const QdDisplay *
qd_surface_display(QdSurface *self)
{
    return &private_of(self)->display;
}

QdSpot
qd_surface_resting(QdSurface *self, int place)
{
    const QdSurfacePrivate *state = private_of(self);
    QdSpot spot = state->display.scene.spots[place];
    int away = state->dragging && state->pressed == place;
    for (int i = 0; i < state->n_motions; i++) {
        const QdMotion *motion = &state->motions[i];
        away += motion->lands && motion->path[motion->length - 1] == place;
    }
    spot.count = (uint8_t)MAX(spot.count - away, 0);
    return spot;
}

QdPiece
qd_surface_piece(QdSurface *self, QdSpot spot)
{
    return spot.count > 0 ? qd_art_piece(private_of(self)->art, spot) : (QdPiece){0};
}

void
qd_surface_describe(QdSurface *self, int place, const char *detail, QdLook *look)
{
    const QdSurfacePrivate *state = private_of(self);
    g_autofree char *text = qd_describe_place(state->game, &state->display, place, detail);
    const bool has_news = place == state->news_place;
    g_snprintf(look->description, sizeof look->description, "%s%s%s", text, has_news ? ". " : "",
               has_news ? state->news : "");
    qd_drop_cut_character(look->description);
}

void
qd_surface_touch(QdSurface *self, int place)
{
    g_signal_emit(self, signals[TOUCHED], 0, place);
}
