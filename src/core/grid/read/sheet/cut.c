/* Cutting a grid out of a sheet along its frame, with notes on what was left behind. */
#include "grid/read/sheet/cut.h"

#include "grid/number.h"
#include "grid/read/prose.h"

#include <stdio.h>

static bool
copy_cells(const QdSheet *sheet, const QdGridFrame *frames, int count, QdGrid *grid)
{
    QdError *error = sheet->reader->error;
    for (int row = 0; row < frames->n_rows; row++) {
        if (!qd_grid_add_row(grid, sheet->cells->rows[frames->lines[row]].line, error))
            return false;
        for (const QdGridFrame *frame = frames; frame < frames + count; frame++) {
            for (int column = 0; column < qd_frame_width(sheet, frame, row); column++) {
                if (!qd_grid_add_copy(grid, sheet->cells,
                                      qd_sheet_at(sheet, frame->lines[row], frame->left + column),
                                      error))
                    return false;
            }
        }
    }
    return true;
}

static bool
add_name(const QdSheet *sheet, int line, int column, QdNames *names)
{
    QdBuffer name = {0};
    if (column >= 0)
        qd_buffer_add_cell(&name, &sheet->cells->pool, qd_sheet_at(sheet, line, column));
    /* In "Mon: 1 2" the colon only ends the label. */
    if (!sheet->delimited && name.length > 1 && qd_span_last(qd_buffer_span(&name)) == ':')
        name.length--;
    const bool ok = qd_buffer_check(&name, sheet->reader->error) &&
                    qd_names_add(names, qd_buffer_span(&name), sheet->reader->error);
    qd_buffer_clear(&name);
    return ok;
}

/* The files under a diagram serve as its header where it has no other. */
static bool
copy_header(const QdSheet *sheet, const QdGridFrame *frame, QdGrid *grid)
{
    const int line = frame->header >= 0 ? frame->header : frame->footer;
    if (line < 0)
        return true;
    const bool lacks_corner = qd_sheet_has(sheet, line, QD_LINE_NAMES_COLUMNS);
    const int first =
        lacks_corner ? qd_sheet_indent(sheet, line) - !frame->has_labels : frame->left;
    if (frame->has_labels && !lacks_corner && grid->corner.count == 0 &&
        !add_name(sheet, line, first - 1, &grid->corner))
        return false;
    for (int column = 0; column < frame->right - frame->left; column++) {
        if (!add_name(sheet, line, first + column, &grid->header))
            return false;
    }
    return true;
}

static bool
copy_names(const QdSheet *sheet, const QdGridFrame *frames, int count, QdGrid *grid)
{
    for (int i = 0; i < count; i++) {
        if (!copy_header(sheet, &frames[i], grid))
            return false;
    }
    for (int row = 0; frames->has_labels && row < frames->n_rows; row++) {
        if (!add_name(sheet, frames->lines[row], frames->left - 1, &grid->row_labels))
            return false;
    }
    return true;
}

/* Closes the frame's cells up where they lie, and takes them and their pool. */
static bool
move_cells(QdSheet *sheet, const QdGridFrame *frame, QdGrid *grid)
{
    QdGrid *from = sheet->cells;
    for (int row = 0; row < frame->n_rows; row++) {
        const int line = frame->lines[row];
        const size_t width = (size_t)qd_frame_width(sheet, frame, row);
        const size_t start = from->rows[line].start + (size_t)frame->left;
        if (!qd_grid_add_row(grid, from->rows[line].line, sheet->reader->error))
            return false;
        if (start != grid->n_cells && width > 0)
            memmove(from->cells + grid->n_cells, from->cells + start, width * sizeof *from->cells);
        grid->n_cells += width;
    }

    QdCell *spare = grid->cells;
    grid->cells = from->cells;
    grid->cell_capacity = from->cell_capacity;
    grid->pool = from->pool;
    from->cells = spare;
    from->pool = (QdPool){0};
    return true;
}

/* Among numbers, an ellipsis means that a program printed only the corners of its matrix. */
static bool
refuse_elided(const QdGrid *grid, QdError *error)
{
    size_t numbers = 0;
    size_t ellipsis = SIZE_MAX;
    for (size_t i = 0; grid->pool.count > 0 && i < grid->n_cells; i++) {
        numbers += qd_cell_is_numeric(&grid->pool, grid->cells[i]);
        if (ellipsis == SIZE_MAX && qd_cell_is_text(&grid->pool, grid->cells[i]) &&
            qd_is_ellipsis(qd_pool_text(&grid->pool, grid->cells[i])))
            ellipsis = i;
    }
    return ellipsis == SIZE_MAX || 3 * numbers < grid->n_cells ||
           qd_fail_elided(error, grid->rows[qd_grid_coord_of(grid, ellipsis).row].line);
}

/* Puzzles are printed with a dot for each number that is missing. */
static bool
empty_the_dots(QdGrid *grid, QdError *error)
{
    QdCell dot = QD_CELL_EMPTY;
    bool has_number = false;
    for (size_t i = 0; grid->pool.count > 0 && i < grid->n_cells; i++) {
        const QdCell cell = grid->cells[i];
        has_number |= qd_cell_is_integer(cell);
        if (cell == dot || !qd_cell_is_text(&grid->pool, cell))
            continue;
        if (dot != QD_CELL_EMPTY || !qd_span_is_any(qd_pool_text(&grid->pool, cell), ". · _"))
            return true;
        dot = cell;
    }
    if (dot == QD_CELL_EMPTY || !has_number)
        return true;
    for (size_t i = 0; i < grid->n_cells; i++)
        grid->cells[i] = grid->cells[i] == dot ? QD_CELL_EMPTY : grid->cells[i];
    return qd_notes_add(&grid->notes, "skip", error, _("took “%s” for an empty cell"),
                        qd_grid_excerpt(grid, dot).text);
}

/* The frame's cells, with the numbers that it left out on weak evidence. */
static bool
copy_with_doubted(const QdSheet *sheet, const QdGridFrame *frame, QdGrid *grid)
{
    QdError *error = sheet->reader->error;
    const QdFrameDoubt *doubt = &frame->doubt;
    for (int row = doubt->title ? -1 : -doubt->above; row < frame->n_rows + doubt->below; row++) {
        const bool is_title = doubt->title && row < 0;
        const int line = is_title ? frame->lines[0] - 1 : frame->lines[row];
        const bool inside = row >= 0 && row < frame->n_rows;
        const bool aligned = inside || ((line == frame->header || line == frame->footer) &&
                                        !qd_sheet_has(sheet, line, QD_LINE_NAMES_COLUMNS));
        const int end =
            inside ? frame->left + qd_frame_width(sheet, frame, row) : qd_sheet_width(sheet, line);
        if (!qd_grid_add_row(grid, sheet->cells->rows[line].line, error))
            return false;
        for (int column = aligned ? frame->left - doubt->labels
                                  : qd_sheet_indent(sheet, line) + is_title;
             column < end; column++) {
            if (!qd_grid_add_copy(grid, sheet->cells, qd_sheet_at(sheet, line, column), error))
                return false;
        }
    }
    return true;
}

static bool
add_doubt(const QdSheet *sheet, const QdGridFrame *frame, QdGrid *grid)
{
    const QdFrameDoubt *doubt = &frame->doubt;
    QdError *error = sheet->reader->error;
    if (doubt->option == NULL)
        return true;

    char question[QD_QUESTION_SIZE];
    const int outside = doubt->above > 0 ? -1 : doubt->below > 0 ? frame->n_rows : 0;
    const int line = sheet->cells->rows[frame->lines[outside] - doubt->title].line;
    if (outside == 0 && !doubt->title)
        snprintf(question, sizeof question, _("the first column may hold labels or cells"));
    else
        snprintf(question, sizeof question,
                 doubt->labels ? _("line %d and the first column may hold labels or cells")
                               : _("line %d may or may not be a row of the grid"),
                 line);
    QdGrid *other = qd_grid_new(0, 0, error);
    return qd_grid_set_doubt(grid, other, doubt->option, question, error) &&
           copy_with_doubted(sheet, frame, other);
}

static bool
note_frame(const QdSheet *sheet, const QdGridFrame *frame, int count, QdGrid *grid)
{
    const QdReadOptions *options = sheet->reader->options;
    QdError *error = sheet->reader->error;
    const QdRow *rows = sheet->cells->rows;
    if (qd_sheet_is_prefaced(sheet))
        return true;
    int gap = 0;
    for (int row = 1; row < frame->n_rows && gap == 0; row++)
        gap = qd_sheet_has(sheet, frame->lines[row], QD_LINE_AFTER_BLANK) && !sheet->sparse
                  ? rows[frame->lines[row]].line
                  : 0;

    return (frame->header < 0 || options->header == QD_OVERRULE_YES ||
            qd_notes_add(&grid->notes, "header", error, _("took line %d for a header"),
                         rows[frame->header].line)) &&
           (frame->footer < 0 || qd_notes_add(&grid->notes, "header", error,
                                              _("took line %d for the names of the columns"),
                                              rows[frame->footer].line)) &&
           (!frame->has_labels || options->row_labels == QD_OVERRULE_YES ||
            qd_notes_add(&grid->notes, "row-labels", error,
                         _("took the first column for row labels"))) &&
           (!frame->was_trimmed ||
            qd_notes_add(&grid->notes, "skip", error, _("left out empty margins"))) &&
           (gap == 0 || qd_notes_add(&grid->notes, "skip", error,
                                     _("read on past an empty row before line %d"), gap)) &&
           (frame->odd_row < 0 ||
            qd_notes_add(&grid->notes, "lines", error,
                         _("read line %d as a row, though the others are complete without it"),
                         rows[frame->odd_row].line)) &&
           (count == 1 || qd_notes_add(&grid->notes, "skip", error,
                                       _("joined %d blocks of columns side by side"), count));
}

QdGrid *
qd_frames_to_grid(QdSheet *sheet, const QdGridFrame *frames, int count, bool may_use_up)
{
    QdError *error = sheet->reader->error;
    QdGrid *grid = qd_grid_new(0, 0, error);
    if (grid == NULL ||
        (frames->n_rows == 1 && qd_sheet_has(sheet, frames->lines[0], QD_LINE_IS_EMPTY_LIST)))
        return grid;

    const bool move =
        may_use_up && count == 1 && !sheet->sparse && 2 * frames->n_rows > qd_sheet_count(sheet);
    const bool guessing = !sheet->literal && sheet->reader->options->skip != QD_OVERRULE_NO;
    if ((count == 1 && !add_doubt(sheet, frames, grid)) ||
        !copy_names(sheet, frames, count, grid) ||
        !(move ? move_cells(sheet, frames, grid) : copy_cells(sheet, frames, count, grid)) ||
        (guessing && (!refuse_elided(grid, error) || !empty_the_dots(grid, error))) ||
        !note_frame(sheet, frames, count, grid)) {
        qd_grid_free(grid);
        return NULL;
    }
    grid->first_column = count == 1 ? frames->left + 1 : 0;
    qd_grid_settle(grid);
    return grid;
}
