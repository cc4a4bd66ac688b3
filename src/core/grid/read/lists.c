/* From a list of squares to its board. */
#include "grid/read/lists.h"

#include "base/memory.h"
#include "base/square.h"

enum {
    /* As many queens as can be solved for. */
    LARGEST_LISTED_BOARD = 10000000
};

/* Makes the squares count from 0, with row 0 on top, and returns whether they counted from 0. */
static bool
normalise(QdCoord *squares, int count, QdListed listed, QdListChoice choice, QdCoord *extent)
{
    bool from_zero = choice == QD_LIST_FROM_ZERO;
    for (int i = 0; i < count && choice == QD_LIST_AUTO; i++)
        from_zero |= squares[i].column == 0 || (listed == QD_LISTED_PAIRS && squares[i].row == 0);

    for (int i = 0; i < count; i++) {
        squares[i].row -= listed == QD_LISTED_SQUARES || (listed == QD_LISTED_PAIRS && !from_zero);
        squares[i].column -= listed != QD_LISTED_SQUARES && !from_zero;
        extent->row = QD_MAX(extent->row, QD_MIN(squares[i].row, QD_MAX_CELLS) + 1);
        extent->column = QD_MAX(extent->column, QD_MIN(squares[i].column, QD_MAX_CELLS) + 1);
    }
    return from_zero;
}

static bool
note_list(QdGrid *board, QdListed listed, bool from_zero, QdError *error)
{
    if (listed == QD_LISTED_SQUARES)
        return qd_notes_add(&board->notes, "list", error,
                            _("read a list of squares onto the %d×%d board"), qd_grid_rows(board),
                            qd_grid_columns(board));
    return qd_notes_add(&board->notes, "list", error,
                        listed == QD_LISTED_PAIRS
                            ? _("read pairs of row and column, counted from %d")
                            : _("read one column number for each row, counted from %d"),
                        !from_zero);
}

/* Puts row 0 on top, and leaves out the -1 by which programs mark a row without a queen. */
static bool
place_on_board(QdCoord *squares, int *count, QdListed listed, bool from_zero, int rows,
               QdError *error)
{
    int kept = 0;
    for (int i = 0; i < *count; i++) {
        const QdCoord at = {listed == QD_LISTED_SQUARES ? rows - 1 - squares[i].row
                                                        : squares[i].row,
                            squares[i].column};
        if (listed == QD_LISTED_COLUMNS && at.column + !from_zero < 0)
            continue;
        if (at.row < 0 || at.column < 0)
            return qd_fail(error, QD_ERROR_UNREADABLE,
                           _("entry %d of the list holds 0, where counting starts from 1"), i + 1);
        squares[kept++] = at;
    }
    *count = kept;
    return true;
}

static void
note_repeat(QdGrid *board, QdCoord square)
{
    board->repeat = board->has_repeat ? board->repeat : square;
    board->has_repeat = true;
}

static QdGrid *
fill_board(const QdCoord *squares, int count, QdCoord extent, bool tour, QdError *error)
{
    const QdCell vacant = tour ? QD_CELL_EMPTY : QD_CELL_FALSE;
    QdGrid *board = qd_grid_new_filled(extent.row, extent.column, vacant, error);
    for (int i = 0; board != NULL && i < count; i++) {
        QdCell *cell = &board->cells[(size_t)squares[i].row * (size_t)extent.column +
                                     (size_t)squares[i].column];
        if (*cell == vacant)
            *cell = tour ? i + 1 : QD_CELL_TRUE;
        else
            note_repeat(board, squares[i]);
    }
    return board;
}

static int
compare_squares(const void *a, const void *b)
{
    const QdCoord *left = a;
    const QdCoord *right = b;
    return left->row != right->row ? left->row - right->row : left->column - right->column;
}

static QdGrid *
keep_as_list(QdCoord *queens, int count, int size, QdError *error)
{
    QdGrid *board = qd_grid_new(0, 0, error);
    QdCoord *kept = board != NULL ? qd_allocate((size_t)count, sizeof *kept, error) : NULL;
    if (kept == NULL) {
        qd_grid_free(board);
        return NULL;
    }
    board->list = (QdQueenList){.size = size, .queens = kept};
    int sorted = 1;
    while (sorted < count && compare_squares(&queens[sorted - 1], &queens[sorted]) <= 0)
        sorted++;
    if (sorted < count)
        qsort(queens, (size_t)count, sizeof *queens, compare_squares);
    for (int i = 0; i < count; i++) {
        if (i > 0 && qd_coord_equal(queens[i - 1], queens[i]))
            note_repeat(board, queens[i]);
        else
            kept[board->list.count++] = queens[i];
    }
    return board;
}

QdGrid *
qd_board_of_list(QdCoord *squares, int count, QdListed listed, QdExpectation expectation,
                 const QdReadOptions *options, QdError *error)
{
    const bool tour = expectation == QD_EXPECT_TOUR;
    QdCoord extent = {0, 0};
    const bool from_zero = normalise(squares, count, listed, options->list, &extent);

    /* A closed tour is often written back to its start. Only a tour that fills its rectangle is
     * taken to be on one. */
    count -= tour && count > 2 && qd_coord_equal(squares[0], squares[count - 1]) &&
             qd_is_knights_move(squares[count - 2], squares[0]);
    if (!tour || (int64_t)extent.row * extent.column != count)
        extent.row = extent.column = QD_MAX(extent.row, extent.column);
    if (extent.row > LARGEST_LISTED_BOARD) {
        qd_fail(error, QD_ERROR_LIMIT, _("the list’s board is too large: the limit is %d ranks"),
                LARGEST_LISTED_BOARD);
        return NULL;
    }
    if (!place_on_board(squares, &count, listed, from_zero, extent.row, error))
        return NULL;

    const bool as_list =
        !tour && options->keeps_lists_from > 0 && extent.row >= options->keeps_lists_from;
    QdGrid *board = as_list ? keep_as_list(squares, count, extent.row, error)
                            : fill_board(squares, count, extent, tour, error);
    if (board == NULL || note_list(board, listed, from_zero, error))
        return board;
    qd_grid_free(board);
    return NULL;
}
