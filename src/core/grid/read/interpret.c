/* What a check makes of a grid that is only a notation for its board. */
#include "base/memory.h"
#include "grid/read/lists.h"
#include "grid/read/marks.h"

/* The highest cell, if all are whole numbers from `lowest` to `limit`; else -1. */
static int64_t
highest_within(const QdGrid *grid, int64_t lowest, int64_t limit)
{
    int64_t highest = 0;
    for (size_t i = 0; i < grid->n_cells; i++) {
        if (grid->cells[i] < lowest || grid->cells[i] > limit)
            return -1;
        highest = QD_MAX(highest, grid->cells[i]);
    }
    return highest;
}

static bool
lists_columns(const QdGrid *grid, bool insisted)
{
    const int64_t count = (int64_t)grid->n_cells;
    return (grid->n_rows == 1 || grid->n_columns == 1) && (count > 1 || insisted) &&
           highest_within(grid, -1, 2 * count) > (insisted    ? -1
                                                  : count > 2 ? 1
                                                              : 0);
}

/* A tour repeats its coordinates often, and queens stand about one to a row. */
static bool
lists_pairs(const QdGrid *grid, QdExpectation expectation)
{
    const int64_t count = grid->n_rows;
    return grid->n_columns == 2 && count > 2 &&
           highest_within(grid, 0, expectation == QD_EXPECT_TOUR ? QD_MAX(count, 5) : count + 2) >
               1;
}

static QdGrid *
read_numbers_as_list(const QdGrid *grid, QdListed listed, QdExpectation expectation,
                     const QdReadOptions *options, QdError *error)
{
    const size_t count = listed == QD_LISTED_PAIRS ? grid->n_cells / 2 : grid->n_cells;
    QdCoord *squares = qd_allocate(count, sizeof *squares, error);
    if (squares == NULL)
        return NULL;
    for (size_t i = 0; i < count; i++) {
        squares[i] = listed == QD_LISTED_PAIRS
                         ? (QdCoord){(int)grid->cells[2 * i], (int)grid->cells[2 * i + 1]}
                         : (QdCoord){(int)i, (int)grid->cells[i]};
    }
    QdGrid *board = qd_board_of_list(squares, (int)count, listed, expectation, options, error);
    free(squares);
    if (board != NULL && !qd_notes_add_all(&board->notes, &grid->notes, error)) {
        qd_grid_free(board);
        return NULL;
    }
    return board;
}

static QdGrid *
interpret(const QdGrid *grid, QdExpectation expectation, const QdReadOptions *options,
          QdError *error)
{
    if (expectation < QD_EXPECT_QUEENS || grid->n_cells == 0)
        return qd_grid_share(grid);

    if (options->list != QD_LIST_NO && !qd_grid_is_ragged(grid)) {
        if (expectation == QD_EXPECT_QUEENS && lists_columns(grid, options->list != QD_LIST_AUTO))
            return read_numbers_as_list(grid, QD_LISTED_COLUMNS, expectation, options, error);
        if (lists_pairs(grid, expectation))
            return read_numbers_as_list(grid, QD_LISTED_PAIRS, expectation, options, error);
    }
    return expectation == QD_EXPECT_QUEENS ? qd_marks_to_booleans(grid, options->queen, error)
                                           : qd_grid_share(grid);
}

QdGrid *
qd_interpret(const QdGrid *grid, QdExpectation expectation, const QdReadOptions *options,
             QdError *error)
{
    QdGrid *board = interpret(grid, expectation, options, error);
    const QdDoubt *doubt = grid->doubt;
    if (board == NULL || doubt == NULL || (board == grid && expectation != QD_EXPECT_QUEENS))
        return board;

    /* The other reading needs interpreting too, and a shared grid must not change. */
    if (board == grid) {
        qd_grid_free(board);
        board = qd_grid_copy(grid, error);
    }
    if (board == NULL ||
        qd_grid_set_doubt(board, interpret(doubt->other, expectation, options, error),
                          doubt->option, doubt->question, error))
        return board;
    qd_grid_free(board);
    return NULL;
}

/* A grid that is square, or is but for a header or labels, is a board or nothing. */
static bool
lists_solutions(const QdGrid *grid)
{
    return grid->n_rows > 1 && grid->n_columns > 3 && abs(grid->n_rows - grid->n_columns) > 1 &&
           !qd_grid_is_ragged(grid) &&
           highest_within(grid, 0, grid->n_columns) >= grid->n_columns - 1;
}

/* Where each row lists the columns of another solution of the queens puzzle, each gives a board. */
static bool
interpret_into(QdReading *reading, const QdGrid *grid, QdExpectation expectation,
               const QdReadOptions *options, QdError *error)
{
    if (expectation != QD_EXPECT_QUEENS || options->list == QD_LIST_NO || !lists_solutions(grid))
        return qd_reading_append(reading, qd_interpret(grid, expectation, options, error), error);

    QdGrid *list = qd_grid_new_filled(1, grid->n_columns, 0, error);
    bool ok = list != NULL && qd_notes_add_all(&list->notes, &grid->notes, error);
    for (int row = 0; ok && row < grid->n_rows; row++) {
        memcpy(list->cells, qd_grid_row(grid, row), list->n_cells * sizeof *list->cells);
        ok = qd_reading_append(
            reading, read_numbers_as_list(list, QD_LISTED_COLUMNS, expectation, options, error),
            error);
    }
    qd_grid_free(list);
    return ok;
}

QdReading *
qd_interpret_all(const QdReading *plain, QdExpectation expectation, const QdReadOptions *options,
                 QdError *error)
{
    QdReading *reading = qd_allocate(1, sizeof *reading, error);
    for (int i = 0; reading != NULL && i < plain->count; i++) {
        if (!interpret_into(reading, plain->grids[i], expectation, options, error)) {
            qd_reading_free(reading);
            return NULL;
        }
    }
    return reading;
}
