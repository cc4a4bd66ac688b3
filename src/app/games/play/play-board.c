/* From the model to what the board draws, and from the board's clicks back to the model. */
#include "app/games/play/play-board.h"

#include "app/games/board/play-area.h"
#include "app/games/play-layout.h"
#include "app/games/play/choice-popover.h"
#include "app/games/play/guess-popover.h"
#include "app/games/play/input.h"
#include "app/games/player-bar.h"
#include "app/preferences.h"
#include "games/problem.h"
#include "pictures/diagram.h"

struct _QdPlayBoard {
    GtkBox parent;
    QdPlayerBar *far_bar;
    AdwBin *board;
    QdPlayerBar *near_bar;
    QdPlayArea *area;
    QdChoicePopover *popover; /* or NULL */
    QdPlayModel *model;
    QdSide
        facing; /* who last came through the curtain, so that the board does not turn behind it */
    bool flipped;
};

G_DEFINE_FINAL_TYPE(QdPlayBoard, qd_play_board, GTK_TYPE_BOX)

static QdSide
near_side(const QdPlayBoard *self, const QdRecord *record)
{
    const QdSide due = qd_record_turn(record).side;
    QdSide near = qd_record_near_side(record);
    if (qd_play_model_get_study(self->model)->problem != QD_PROBLEM_NONE)
        near = qd_problem_solver(record);
    else if (qd_record_needs_curtain(record) && self->facing != QD_NOBODY)
        near = self->facing;
    else if (qd_record_count_people(record) == 2 && due != QD_NOBODY &&
             g_settings_get_boolean(qd_preferences(), "turn-board"))
        near = due;
    return self->flipped ? qd_opponent(near) : near;
}

static void
compose(const QdPlayBoard *self, QdSide viewer, QdMarkedScene *marked)
{
    const QdRecord *record = qd_play_model_get_record(self->model);
    const QdNode *shown = qd_play_model_get_shown(self->model);
    const QdDraft *draft = qd_play_model_get_draft(self->model);
    qd_marked_scene_fill(marked, record, shown, viewer, draft);
    marked->near = near_side(self, record);
    marked->hint = qd_play_model_get_arrow(self->model);
    qd_scene_thin_marks(&marked->scene, viewer,
                        g_settings_get_boolean(qd_preferences(), "mark-moved"));
    if (!g_settings_get_boolean(qd_preferences(), "mark-moves"))
        memset(marked->reach, 0, sizeof marked->reach);

    /* A pause hides the pieces, so that nobody can study them while the clock stands. */
    if (qd_play_model_wants(self->model) == QD_WANTS_RESUMING) {
        memset(marked->scene.spots, 0, sizeof marked->scene.spots);
        marked->last = (QdMove){0};
    }
}

static void
on_answered(QdPlayModel *model, const QdMove *move)
{
    if (move != NULL)
        qd_play_model_move(model, move);
    else
        qd_input_take_back(model);
}

/* The popover is there for just as long as the draft leaves a choice. */
static void
show_choices(QdPlayBoard *self)
{
    QdMove moves[QD_MAX_COMPLETIONS];
    const int count = qd_input_list_choices(self->model, moves);
    if (count == 0) {
        g_clear_pointer(&self->popover, qd_choice_popover_remove);
    } else if (self->popover == NULL) {
        const int place = moves->steps[moves->n_steps - 1].to;
        self->popover = qd_choice_popover_open(GTK_WIDGET(self->area),
                                               qd_play_area_locate(self->area, place, 0),
                                               qd_play_model_get_draft(self->model), moves, count);
        g_signal_connect_swapped(self->popover, "answered", G_CALLBACK(on_answered), self->model);
    }
}

void
qd_play_board_show(QdPlayBoard *self, const QdMove *move, bool computer_thinks)
{
    const QdRecord *record = qd_play_model_get_record(self->model);
    const QdSide viewer = qd_study_viewer(qd_play_model_get_study(self->model));
    if (viewer != QD_NOBODY && qd_record_needs_curtain(record))
        self->facing = viewer;

    QdMarkedScene marked;
    compose(self, viewer, &marked);
    qd_widget_set_class(self->area, "bare",
                        !g_settings_get_boolean(qd_preferences(), "coordinates"));
    qd_play_area_show(self->area, &marked, move);
    const QdNode *shown = qd_play_model_get_shown(self->model);
    qd_player_bar_show(self->near_bar, record, shown, &marked.scene, marked.near, computer_thinks);
    qd_player_bar_show(self->far_bar, record, shown, &marked.scene, qd_opponent(marked.near),
                       computer_thinks);
    show_choices(self);
}

QdPicture *
qd_play_board_make_picture(QdPlayBoard *self, QdError *error)
{
    QdMarkedScene marked;
    compose(self, qd_study_viewer(qd_play_model_get_study(self->model)), &marked);
    return qd_picture_of_position(qd_play_model_get_record(self->model),
                                  qd_play_model_get_shown(self->model), &marked, error);
}

void
qd_play_board_show_clocks(QdPlayBoard *self)
{
    qd_player_bar_tick(self->near_bar, qd_play_model_get_record(self->model));
    qd_player_bar_tick(self->far_bar, qd_play_model_get_record(self->model));
}

void
qd_play_board_flip(QdPlayBoard *self)
{
    self->flipped = !self->flipped;
}

bool
qd_play_board_announce(QdPlayBoard *self, const char *news)
{
    return qd_play_area_announce(self->area, news);
}

static void
on_touched(QdPlayArea *area, int place, QdPlayModel *model)
{
    if (!qd_offer_guess(area, model, place))
        qd_input_touch(model, place);
}

void
qd_play_board_start(QdPlayBoard *self, QdPlayModel *model)
{
    const QdGame *game = qd_play_model_get_record(model)->game;
    self->model = model;
    self->facing = QD_NOBODY;
    self->flipped = false;
    self->area = qd_play_area_new(game);
    adw_bin_set_child(self->board, GTK_WIDGET(self->area));
    g_signal_connect(self->area, "touched", G_CALLBACK(on_touched), model);
    g_signal_connect_swapped(self->area, "lifted", G_CALLBACK(qd_input_lift), model);
    g_signal_connect_swapped(self->area, "dropped", G_CALLBACK(qd_input_drop), model);
}

void
qd_play_board_stop(QdPlayBoard *self)
{
    g_clear_pointer(&self->popover, qd_choice_popover_remove);
    g_signal_handlers_disconnect_by_data(self->area, self->model);
}

static gboolean
grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(QD_PLAY_BOARD(widget)->area));
}

static void
qd_play_board_class_init(QdPlayBoardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    qd_widget_class_steer_focus(widget_class, grab_focus);
    g_type_ensure(QD_TYPE_PLAYER_BAR);
    gtk_widget_class_set_layout_manager_type(widget_class, QD_TYPE_PLAY_LAYOUT);
    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/play-board.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdPlayBoard, far_bar);
    gtk_widget_class_bind_template_child(widget_class, QdPlayBoard, board);
    gtk_widget_class_bind_template_child(widget_class, QdPlayBoard, near_bar);
}

static void
qd_play_board_init(QdPlayBoard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
