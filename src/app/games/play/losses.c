/* A row of lost pieces for each side. */
#include "app/games/play/losses.h"

#include "app/games/game-pieces.h"

enum {
    PIECE_SIZE = 34,
    PIECES_A_LINE = 6
};

struct _QdLosses {
    GtkBox parent;
    QdPieceRow *first;
    QdPieceRow *second;
};

G_DEFINE_FINAL_TYPE(QdLosses, qd_losses, GTK_TYPE_BOX)

void
qd_losses_show(QdLosses *self, QdPlayModel *model)
{
    const QdGame *game = qd_play_model_get_record(model)->game;
    QdPieceRow *const rows[] = {self->first, self->second};
    QdScene scene;
    bool any = false;
    qd_play_model_fill_scene(model, &scene);
    for (int side = QD_FIRST; side <= QD_SECOND && game->has_many_kinds; side++) {
        qd_piece_row_clear(rows[side], PIECE_SIZE, PIECES_A_LINE);
        qd_piece_row_add_losses(rows[side], game, &scene, (QdSide)side);
        any |= gtk_widget_get_visible(GTK_WIDGET(rows[side]));
    }
    gtk_widget_set_visible(GTK_WIDGET(self), any);
}

static void
qd_losses_class_init(QdLossesClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(QD_TYPE_PIECE_ROW);
    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/losses.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdLosses, first);
    gtk_widget_class_bind_template_child(widget_class, QdLosses, second);
}

static void
qd_losses_init(QdLosses *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
