/* A square board with a piece, or none, on each square. */
#include "base/error.h"
#include "base/memory.h"
#include "base/square.h"
#include "grid/limits.h"

struct QdBoard {
    int size;
    char pieces[][QD_PIECE_MAX_BYTES + 1];
};

QdBoard *
qd_board_new(int size, QdError *error)
{
    if (size < 1 || size > QD_MAX_SIDE) {
        qd_fail(error, QD_ERROR_INVALID, _("a board’s size must be from 1 to %d"), QD_MAX_SIDE);
        return NULL;
    }
    QdBoard *board =
        qd_allocate(1, sizeof *board + (size_t)(size * size) * sizeof *board->pieces, error);
    if (board != NULL)
        board->size = size;
    return board;
}

void
qd_board_free(QdBoard *board)
{
    free(board);
}

bool
qd_board_put(QdBoard *board, QdCoord square, const char *piece)
{
    if (board == NULL || piece == NULL || !qd_on_board(square, board->size) ||
        strlen(piece) > QD_PIECE_MAX_BYTES)
        return false;
    memmove(board->pieces[square.row * board->size + square.column], piece, strlen(piece) + 1);
    return true;
}

const char *
qd_board_get(const QdBoard *board, QdCoord square)
{
    return board != NULL && qd_on_board(square, board->size)
               ? board->pieces[square.row * board->size + square.column]
               : NULL;
}
