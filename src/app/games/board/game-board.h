/* What a board of squares and a board of points have in common: each shows a picture, lays a
 * QdSquare over every place, and moves the focus among them. */
#pragma once

#include "app/widgets/square.h"

#define QD_TYPE_GAME_BOARD (qd_game_board_get_type())
G_DECLARE_DERIVABLE_TYPE(QdGameBoard, qd_game_board, QD, GAME_BOARD, GtkWidget)

/* Emits "touched" (place) for a click or a key, and "pointed" (place, or QD_NOWHERE) as the pointer
 * or the focus moves. */
struct _QdGameBoardClass {
    GtkWidgetClass parent_class;

    /* The picture must stay valid until the next is shown. Its strokes are left to the caller.
     * `descriptions` has one for each square. */
    void (*show)(QdGameBoard *self, const QdPicture *picture, char *const *descriptions);

    /* Shrinks the room on offer to what the board would fill. */
    void (*fit)(QdGameBoard *self, int *width, int *height, int *indent);

    /* Where the piece at `index` in a place's stack stands. */
    QdRect (*locate)(QdGameBoard *self, int place, int index);

    QdSquare *(*get_square)(QdGameBoard *self, int place);
};

/* The dice of a board of points have a square too. */
enum {
    QD_DICE_PLACE = QD_N_POINT_PLACES
};

/* Cuts a description that is too long between characters. */
void qd_game_board_describe(QdSquareContent *look, const char *description);
