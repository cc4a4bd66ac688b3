/* Reading the name of a range of cells. */
#include "grid/read/range.h"

#include "base/macros.h"

enum {
    MOST_LETTERS = 3,
    MOST_ROWS = 1 << 24
};

static bool
take_cell(QdSpan *rest, QdCoord *cell)
{
    int column = 0;
    int row = 0;
    qd_take(rest, "$");
    for (int i = 0; i < MOST_LETTERS && qd_is_letter(qd_span_first(*rest)); i++)
        column = 26 * column + qd_lower(*rest->start++) - 'a' + 1;
    qd_take(rest, "$");
    if (column == 0 || !qd_take_count(rest, &row) || row < 1 || row > MOST_ROWS)
        return false;
    *cell = (QdCoord){row - 1, column - 1};
    return true;
}

bool
qd_parse_range(QdSpan text, QdRange *range)
{
    QdCoord a;
    if (!take_cell(&text, &a))
        return false;
    QdCoord b = a;
    if ((qd_take(&text, ":") && !take_cell(&text, &b)) || !qd_span_is_empty(text))
        return false;
    *range = (QdRange){{QD_MIN(a.row, b.row), QD_MIN(a.column, b.column)},
                       {QD_MAX(a.row, b.row) + 1, QD_MAX(a.column, b.column) + 1}};
    return true;
}
