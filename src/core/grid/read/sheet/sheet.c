/* Building a sheet, and looking at its lines. */
#include "grid/read/sheet/sheet.h"

#include "base/memory.h"

bool
qd_sheet_init(QdSheet *sheet, QdReader *reader)
{
    *sheet = (QdSheet){.reader = reader, .cells = qd_grid_new(0, 0, reader->error)};

    /* Room that is never touched costs nothing, and spares moving a large block as it grows. */
    return sheet->cells != NULL &&
           qd_grid_reserve(sheet->cells, qd_span_length(reader->text) / 2 + 1, reader->error);
}

void
qd_sheet_clear(QdSheet *sheet)
{
    qd_grid_free(sheet->cells);
    free(sheet->lines);
}

bool
qd_sheet_add_line(QdSheet *sheet, const char *start, int number, QdRole role, unsigned flags)
{
    QdReader *reader = sheet->reader;
    const int line = qd_sheet_count(sheet);
    const size_t offset = (size_t)(start - reader->text.start);
    QdSheetLine *lines =
        qd_grow(sheet->lines, &sheet->capacity, (size_t)line + 1, sizeof *lines, reader->error);
    if (lines == NULL)
        return false;
    sheet->lines = lines;
    lines[line] = (QdSheetLine){.offset = (uint32_t)offset};
    qd_sheet_cast(sheet, line, role);
    qd_sheet_flag(sheet, line, flags);

    const bool report = line > 0 && offset >> 20 != lines[line - 1].offset >> 20;
    return qd_grid_add_row(sheet->cells, number, reader->error) &&
           (!report ||
            qd_carry_on(reader->progress, (double)offset / (double)qd_span_length(reader->text),
                        reader->error));
}

void
qd_sheet_truncate(QdSheet *sheet, int line)
{
    if (line < qd_sheet_count(sheet)) {
        sheet->cells->n_cells = sheet->cells->rows[line].start;
        sheet->cells->n_rows = line;
    }
}

int
qd_sheet_indent(const QdSheet *sheet, int line)
{
    const QdCell *cells = qd_grid_row(sheet->cells, line);
    const int length = qd_grid_width(sheet->cells, line);
    int indent = 0;
    while (indent < length && cells[indent] == QD_CELL_EMPTY)
        indent++;
    return indent;
}

int
qd_sheet_width(const QdSheet *sheet, int line)
{
    const QdCell *cells = qd_grid_row(sheet->cells, line);
    int width = qd_grid_width(sheet->cells, line);
    while (width > 0 && cells[width - 1] == QD_CELL_EMPTY)
        width--;
    return width;
}

QdSpan
qd_sheet_source(const QdSheet *sheet, int line)
{
    QdSpan rest = {sheet->reader->text.start + sheet->lines[line].offset, sheet->reader->text.end};
    /* Markup may have all its rows on one line. */
    if (!sheet->literal && line + 1 < qd_sheet_count(sheet) &&
        sheet->lines[line + 1].offset > sheet->lines[line].offset)
        rest.end = sheet->reader->text.start + sheet->lines[line + 1].offset;
    return qd_take_line(&rest);
}
