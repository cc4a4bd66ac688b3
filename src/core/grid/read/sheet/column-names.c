/* Recognising a line that names the columns of the labelled rows beside it. */
#include "grid/read/prose.h"
#include "grid/read/sheet/classify.h"

/* Whether `line` names the columns of `row` but not its label, as pandas, R and chess diagrams
 * do. It must then be a cell or two short, and show by its indent or its quotes where. */
static bool
names_columns(const QdSheet *sheet, int line, int row)
{
    const int missing = qd_grid_width(sheet->cells, row) - qd_sheet_width(sheet, line);
    const int beyond = neighbour(sheet, row, row > line ? 1 : -1);
    if (missing < 1 || missing > 2 || qd_sheet_indent(sheet, line) > 0 ||
        qd_sheet_has(sheet, line, QD_LINE_LIKE_TITLE | QD_LINE_HAS_LABEL))
        return false;
    if (missing == 2 && sheet->lines[line].words > 0)
        return false;

    QdSpan own = qd_sheet_source(sheet, line);
    QdSpan other = qd_sheet_source(sheet, row);
    const bool all_text = sheet->lines[line].texts == sheet->lines[line].filled;
    if (all_text && line < row && missing == 1 && qd_span_first(own) == '"' &&
        qd_span_first(other) == '"' &&
        (sheet->lines[line].filled > 1 || sheet->lines[row].texts <= 1))
        return !qd_sheet_has(sheet, line, QD_LINE_HAS_PHRASE) || sheet->lines[line].filled > 1;

    const QdSpan own_start = own;
    const QdSpan other_start = other;
    const ptrdiff_t indent = qd_take_token(&own).start - own_start.start;
    const QdSpan label = qd_take_spaced_cell(&other, true);
    if (indent <= label.end - other_start.start ||
        (sheet->delimited && !qd_span_has(other_start, '|')))
        return false;

    const bool flush =
        qd_span_count_characters((QdSpan){own_start.start, qd_span_trim(own_start).end}) ==
        qd_span_count_characters((QdSpan){other_start.start, qd_span_trim(other_start).end});
    const bool table =
        beyond != NONE && qd_grid_width(sheet->cells, beyond) == qd_grid_width(sheet->cells, row);
    if (sheet->lines[line].words > 0)
        return line < row && (flush || qd_sheet_has(sheet, line, QD_LINE_GOES_ON_BELOW) ||
                              qd_cell_is_text(&sheet->cells->pool, qd_sheet_at(sheet, row, 0)));
    if (qd_cell_is_integer(qd_sheet_at(sheet, line, 0)) && line > row)
        return table && sheet->lines[row].texts == 0 && qd_sheet_at(sheet, line, 0) <= 1 &&
               qd_sheet_at(sheet, line, 1) == qd_sheet_at(sheet, line, 0) + 1;
    return table || (!is_row(sheet, beyond) && (flush || all_text));
}

void
qd_find_column_names(QdSheet *sheet)
{
    for (int line = 0; line < qd_sheet_count(sheet); line++) {
        if ((!is_open(sheet, line) && !is_row(sheet, line)) ||
            qd_sheet_has(sheet, line, QD_LINE_NAMES_COLUMNS))
            continue;
        const int above = neighbour(sheet, line, -1);
        const int below = neighbour(sheet, line, 1);
        const bool closes = is_row(sheet, above) && touches(sheet, line, above) &&
                            !qd_sheet_has(sheet, above, QD_LINE_NAMES_COLUMNS);
        const bool opens = is_row(sheet, below) && touches(sheet, line, below) &&
                           names_columns(sheet, line, below);

        /* Between two rows, a short line of values is only a ragged row. */
        if (opens && closes && sheet->lines[line].texts == 0 && sheet->lines[above].words == 0)
            continue;
        if (opens || (closes && !(touches(sheet, line, below) && same_width(sheet, above, below)) &&
                      names_columns(sheet, line, above))) {
            qd_sheet_cast(sheet, line, QD_ROLE_ROW);
            qd_sheet_flag(sheet, line,
                          opens ? QD_LINE_NAMES_COLUMNS | QD_LINE_STARTS_GRID
                                : QD_LINE_NAMES_COLUMNS);
        }
    }
}
