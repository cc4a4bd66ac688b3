/* Marking the cells of the board: the rim, what each would score, and the last round. */
#include "app/neighbour/board.h"

#include "app/widgets/cell-view.h"
#include "app/widgets/confetti.h"
#include "base/square.h"

struct _QdNeighbourBoard {
    AdwBin parent;
    QdCellView *table;
    QdConfetti *confetti;

    QdGrid *grid;
    bool shade_by_score;
    bool has_round;
    QdRound round;
};

G_DEFINE_FINAL_TYPE(QdNeighbourBoard, qd_neighbour_board, ADW_TYPE_BIN)

static void
decorate(gpointer board, QdCoord cell, QdSquareContent *look)
{
    const QdNeighbourBoard *self = board;
    const bool inner = qd_neighbour_is_inner(self->grid, cell);
    const char *role = NULL;

    look->flags |= inner ? 0U : QD_LOOK_DARK;
    if (inner && self->shade_by_score) {
        const int score = qd_neighbour_score(self->grid, cell);
        look->flags |= (unsigned)QD_LOOK_HEAT_1 << qd_neighbour_score_band(score, QD_N_HEATS);
        g_snprintf(look->note, sizeof look->note, "→ %d", score);
        g_snprintf(look->description, sizeof look->description, _("%s, would score %d"), look->text,
                   score);
    }
    if (self->has_round && qd_coord_equal(cell, self->round.drawn)) {
        look->flags |= QD_LOOK_CHOSEN;
        role = _("drawn");
    } else if (self->has_round && qd_coord_equal(cell, self->round.highest)) {
        look->flags |= QD_LOOK_BEST;
        role = _("highest");
    } else if (self->has_round && qd_are_neighbours(cell, self->round.drawn)) {
        look->flags |= QD_LOOK_NEAR;
        g_snprintf(look->description, sizeof look->description, _("%s, a neighbour"), look->text);
    }
    if (role != NULL) {
        g_strlcpy(look->note, role, sizeof look->note);
        qd_drop_cut_character(look->note);
        g_snprintf(look->description, sizeof look->description, "%s, %s", look->text, role);
    }
}

void
qd_neighbour_board_set_grid(QdNeighbourBoard *self, const QdGrid *grid)
{
    qd_grid_free(self->grid);
    self->grid = qd_grid_share(grid);
    self->has_round = false;
    qd_cell_view_set_grid(self->table, grid, 0);
}

void
qd_neighbour_board_show(QdNeighbourBoard *self, const QdRound *round, bool shade_by_score)
{
    self->shade_by_score = shade_by_score;
    self->has_round = round != NULL;
    if (round != NULL)
        self->round = *round;
    qd_cell_view_refresh(self->table);
}

void
qd_neighbour_board_scroll_to(QdNeighbourBoard *self, QdCoord cell)
{
    qd_cell_view_scroll_to(self->table, cell);
}

void
qd_neighbour_board_celebrate(QdNeighbourBoard *self)
{
    qd_confetti_throw(self->confetti);
}

static void
finalize(GObject *object)
{
    qd_grid_free(QD_NEIGHBOUR_BOARD(object)->grid);
    G_OBJECT_CLASS(qd_neighbour_board_parent_class)->finalize(object);
}

static void
qd_neighbour_board_class_init(QdNeighbourBoardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/neighbour-board.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourBoard, table);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourBoard, confetti);
}

static void
qd_neighbour_board_init(QdNeighbourBoard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_cell_view_set_decorator(self->table, decorate, self);
}
