/* The base class of the games' boards. */
#include "app/games/board/game-board.h"

G_DEFINE_ABSTRACT_TYPE(QdGameBoard, qd_game_board, GTK_TYPE_WIDGET)

static void
dispose(GObject *object)
{
    qd_widget_unparent_children(object);
    G_OBJECT_CLASS(qd_game_board_parent_class)->dispose(object);
}

static void
qd_game_board_class_init(QdGameBoardClass *class)
{
    static const char *const signals[] = {"touched", "pointed"};
    G_OBJECT_CLASS(class)->dispose = dispose;
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_new(signals[i], QD_TYPE_GAME_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
qd_game_board_init(QdGameBoard *self G_GNUC_UNUSED)
{
}

void
qd_game_board_describe(QdSquareContent *look, const char *description)
{
    g_strlcpy(look->description, description, sizeof look->description);
    qd_drop_cut_character(look->description);
}
