/* Reshaping, transposing and unpacking what was read from code. */
#include "grid/read/code/rearrange.h"

#include "base/memory.h"
#include "base/square.h"
#include "grid/read/marks.h"
#include "grid/value.h"

/* Deals the `rows` × `columns` cells from line `first` on into new rows. */
static bool
deal(QdSheet *sheet, int first, int rows, int columns, bool by_columns)
{
    QdError *error = sheet->reader->error;
    const size_t count = (size_t)rows * (size_t)columns;
    const char *start = sheet->reader->text.start + sheet->lines[first].offset;
    const int number = sheet->cells->rows[first].line;
    QdCell *cells = qd_allocate(count, sizeof *cells, error);
    if (cells == NULL)
        return false;
    memcpy(cells, qd_grid_row(sheet->cells, first), count * sizeof *cells);
    qd_sheet_truncate(sheet, first);

    bool ok = true;
    for (int row = 0; ok && row < rows; row++) {
        ok = qd_sheet_add_line(sheet, start, number, QD_ROLE_ROW,
                               row == 0 ? QD_LINE_STARTS_GRID : 0);
        for (int column = 0; ok && column < columns; column++)
            ok = qd_grid_add_cell(sheet->cells,
                                  cells[by_columns ? column * rows + row : row * columns + column],
                                  error);
    }
    free(cells);
    return ok;
}

static bool
transpose(QdSheet *sheet, int first)
{
    const int width = qd_grid_width(sheet->cells, first);
    for (int line = first; line < qd_sheet_count(sheet); line++) {
        if (qd_grid_width(sheet->cells, line) != width ||
            qd_sheet_role(sheet, line) == QD_ROLE_NOTHING)
            return qd_fail_on_line(
                sheet->reader->error, QD_ERROR_UNREADABLE, sheet->cells->rows[line].line,
                _("these lists cannot be turned into columns, because their lengths differ"));
    }
    return deal(sheet, first, width, qd_sheet_count(sheet) - first, true);
}

/* Reads "3, 4", "ncol = 4" or "dim = c(3L, 4L)". What is not given, or is -1, stays 0. */
static void
parse_shape(QdSpan arguments, int shape[2], bool *by_rows)
{
    int next = 0;
    while (!qd_span_is_empty(arguments)) {
        const QdSpan word = qd_take_letters(&arguments);
        const bool open = qd_take(&arguments, "-");
        int count = 0;
        if (qd_span_is_any(word, "dimnames dtype"))
            return;
        if (qd_span_is_any(word, "nrow ncol"))
            next = qd_span_is(word, "ncol");
        else if (qd_span_is_any(word, "t true f"))
            *by_rows = qd_lower(*word.start) == 't';
        else if (qd_take_count(&arguments, &count) && next < 2)
            shape[next++] = open ? 0 : count;
        else if (qd_span_is_empty(word) && !qd_span_is_empty(arguments))
            arguments.start++;
    }
}

static bool
give_shape(QdSheet *sheet, int first, int count, const int shape[2], bool by_rows,
           QdLiteral *literal)
{
    if (shape[0] <= 0 && shape[1] <= 0)
        return true;

    const int rows = shape[0] > 0 ? shape[0] : count / shape[1];
    const int columns = shape[1] > 0 ? shape[1] : count / shape[0];
    if ((int64_t)rows * columns != count || count == 0)
        return qd_fail_on_line(
            sheet->reader->error, QD_ERROR_UNREADABLE, sheet->cells->rows[first].line,
            _("the list’s %d values do not fill the shape that is given for it"), count);
    literal->n_matrices = 1;
    return deal(sheet, first, rows, columns, !by_rows);
}

static bool
reshape(QdSheet *sheet, int first, QdSpan arguments, bool by_rows, QdLiteral *literal)
{
    int shape[2] = {0, 0};
    parse_shape(arguments, shape, &by_rows);
    return give_shape(sheet, first, qd_grid_width(sheet->cells, first), shape, by_rows, literal);
}

/* MiniZinc's array2d(1..3, 1..3, […]). Where the ranges are names, the list must fill a square. */
static bool
reshape_to_ranges(QdSheet *sheet, int first, QdSpan call, QdLiteral *literal)
{
    const size_t count = sheet->cells->n_cells - sheet->cells->rows[first].start;
    int shape[2] = {0, 0};
    for (size_t i = 0; i < QD_LENGTH(shape); i++) {
        QdSpan range = qd_take_list_item(&call);
        int low = 0;
        int high = 0;
        qd_take(&range, "(");
        if (qd_take_count(&range, &low) && qd_take(&range, "..") && qd_take_count(&range, &high))
            shape[i] = QD_MIN(high - low, QD_MAX_CELLS) + 1;
    }
    if (shape[0] <= 0 && shape[1] <= 0) {
        for (shape[0] = 1; (size_t)shape[0] * (size_t)shape[0] < count;)
            shape[0]++;
        shape[1] = shape[0];
    }
    return give_shape(sheet, first, (int)count, shape, true, literal);
}

bool
qd_rearrange(QdSheet *sheet, int first, QdLiteral *literal, QdSpan name, QdSpan *after)
{
    if (first == qd_sheet_count(sheet))
        return true;
    if (literal->n_matrices == 0 && qd_span_is_any(name, "matrix structure array reshape") &&
        !reshape(sheet, first, literal->arguments, false, literal))
        return false;
    if (qd_span_is(name, "array2d") &&
        !reshape_to_ranges(sheet, first, (QdSpan){name.end, after->start}, literal))
        return false;
    if (literal->n_matrices == 0 && qd_take(after, ".reshape(")) {
        const char *start = after->start;
        while (qd_is_one_of(qd_span_first(*after), "0123456789-,() "))
            after->start++;
        if (!reshape(sheet, first, (QdSpan){start, after->start}, true, literal))
            return false;
    }

    QdSpan ahead = *after;
    const bool turned = (qd_take(&ahead, "'") || qd_take(&ahead, ".'") || qd_take(&ahead, ".T") ||
                         qd_take(&ahead, ".transpose()")) &&
                        (qd_span_is_empty(ahead) || qd_is_one_of(*ahead.start, "; \r\n"));
    if (turned)
        *after = ahead;
    if (literal->n_matrices > 1 || turned == qd_span_is_any(name, "cbind t"))
        return true;
    literal->n_matrices = 1;
    return transpose(sheet, first);
}

/* Whether `count` cells are strings of `count` characters. */
static bool
packs_square(const QdGrid *grid, const QdCell *cells, int count, QdAlphabet *alphabet)
{
    for (int i = 0; i < count; i++) {
        const QdSpan text = qd_pool_text(&grid->pool, cells[i]);
        if (!qd_cell_is_text(&grid->pool, cells[i]) ||
            qd_span_count_characters(text) != (size_t)count)
            return false;
        qd_alphabet_add(alphabet, text);
    }
    return count > 1;
}

static QdGrid *
unpack(const QdGrid *grid, size_t first, int size, QdError *error)
{
    QdGrid *board = qd_grid_new(0, 0, error);
    QdNumberStyle style = {.decimal_mark = '.'};
    bool ok = board != NULL && qd_notes_add_all(&board->notes, &grid->notes, error) &&
              qd_notes_add(&board->notes, "list", error,
                           _("took each string for a row, and each character for a cell"));

    for (size_t i = first; ok && i < first + (size_t)size; i++) {
        ok = qd_grid_add_row(board, grid->rows[qd_grid_coord_of(grid, i).row].line, error);
        for (QdSpan rest = qd_pool_text(&grid->pool, grid->cells[i]);
             ok && !qd_span_is_empty(rest);) {
            const char *start = rest.start;
            QdCell cell = QD_CELL_EMPTY;
            qd_take_character(&rest);
            ok = qd_type_value(&board->pool, (QdSpan){start, rest.start}, &style, &cell, error) &&
                 qd_grid_add_cell(board, cell, error);
        }
    }
    if (!ok)
        qd_grid_free(board);
    return ok ? board : NULL;
}

/* The side of the boards that the grid spells, one for each row or one in its only column; else 0.
 */
static int
packed_size(QdReader *reader, const QdGrid *grid, bool in_code)
{
    const int size = grid->n_columns == 1 ? grid->n_rows : grid->n_columns;
    QdAlphabet alphabet = {0};
    if (qd_grid_is_ragged(grid) || grid->n_cells == 0)
        return 0;
    for (size_t first = 0; first < grid->n_cells; first += (size_t)size) {
        if (!packs_square(grid, grid->cells + first, size, &alphabet))
            return 0;
    }
    const bool one_list = grid->n_cells == (size_t)size;
    if (!in_code && (grid->n_columns > 1 || reader->options->separator != 0))
        return 0;
    return qd_alphabet_draws_board(&alphabet) ||
                   (in_code && one_list && qd_reader_wants_square(reader))
               ? size
               : 0;
}

bool
qd_unpack_strings(QdReader *reader, bool in_code)
{
    QdReading *packed = reader->reading;
    QdReading *unpacked = qd_allocate(1, sizeof *unpacked, reader->error);
    bool ok = unpacked != NULL;

    for (int i = 0; ok && i < packed->count; i++) {
        const QdGrid *grid = packed->grids[i];
        const int size =
            reader->options->list == QD_LIST_NO ? 0 : packed_size(reader, grid, in_code);
        if (size == 0)
            ok = qd_reading_append(unpacked, qd_grid_share(grid), reader->error);
        for (size_t first = 0; ok && size > 0 && first < grid->n_cells; first += (size_t)size)
            ok = qd_reading_append(unpacked, unpack(grid, first, size, reader->error),
                                   reader->error);
    }
    reader->reading = ok ? unpacked : packed;
    qd_reading_free(ok ? packed : unpacked);
    return ok;
}
