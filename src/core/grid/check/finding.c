/* Recording what a check finds, and the faults of shape that several checks share. */
#include "grid/check/finding.h"

#include "base/square.h"

#include <stdio.h>
#include <stdlib.h>

bool
qd_finding_conclude(QdFinding *finding, QdFindingKind kind, int64_t first, int64_t second)
{
    finding->kind = kind;
    finding->numbers[0] = first;
    finding->numbers[1] = second;
    return true;
}

bool
qd_finding_mark(QdFinding *finding, QdCoord cell)
{
    for (int i = 0; i < finding->n_witnesses; i++) {
        if (qd_coord_equal(finding->witnesses[i].cell, cell))
            return finding->n_cells < QD_MAX_FAULTS;
    }
    if (finding->n_cells < QD_MAX_FAULTS)
        finding->cells[finding->n_cells++] = cell;
    return finding->n_cells < QD_MAX_FAULTS;
}

void
qd_finding_name(QdFinding *finding, const QdGrid *grid, QdCoord cell)
{
    if (qd_grid_contains(grid, cell) || grid->list.size > 0)
        qd_finding_mark(finding, cell);
    finding->witnesses[finding->n_witnesses++] = (QdWitness){
        .cell = cell,
        .line = qd_grid_line_to_cite(grid, cell.row),
        .value = qd_grid_excerpt(grid, qd_grid_at(grid, cell)),
        .is_text = qd_grid_type(grid, cell) == QD_VALUE_TEXT,
    };
}

void
qd_finding_add_caveat(QdFinding *finding, const QdGrid *grid)
{
    const char *note = qd_grid_program_note(grid);
    snprintf(finding->caveat, sizeof finding->caveat, "%s", note != NULL ? note : "");
    qd_drop_cut_character(finding->caveat);
}

bool
qd_find_not_rectangular(const QdGrid *grid, QdFinding *finding)
{
    if (grid->list.size > 0)
        return false;
    if (grid->n_cells == 0)
        return qd_finding_conclude(finding, QD_FOUND_EMPTY_GRID, 0, 0);
    if (!qd_grid_is_ragged(grid))
        return false;

    const int usual = qd_grid_usual_width(grid);
    for (int row = 0; row < grid->n_rows; row++) {
        const int width = qd_grid_width(grid, row);
        if (width == usual)
            continue;
        if (finding->n_witnesses == 0) {
            qd_finding_conclude(finding, QD_FOUND_RAGGED, width, usual);
            qd_finding_name(finding, grid, (QdCoord){row, 0});
        }
        for (int column = 0; column < width && qd_finding_mark(finding, (QdCoord){row, column});)
            column++;
    }
    return true;
}

bool
qd_find_not_square(const QdGrid *grid, QdFinding *finding)
{
    if (qd_find_not_rectangular(grid, finding))
        return true;
    if (grid->n_rows == grid->n_columns)
        return false;

    if (grid->n_rows == grid->n_columns + 1 && grid->n_columns > 1)
        finding->remedy = QD_REMEDY_HEADER;
    else if (grid->n_columns == grid->n_rows + 1 && grid->n_rows > 1)
        finding->remedy = QD_REMEDY_ROW_LABELS;
    return qd_finding_conclude(finding, QD_FOUND_NOT_SQUARE, grid->n_rows, grid->n_columns);
}

bool
qd_find_other_size(const QdGrid *grid, int rows, int columns, QdFinding *finding)
{
    if (qd_find_not_rectangular(grid, finding))
        return true;
    finding->numbers[2] = rows;
    finding->numbers[3] = columns;
    return (qd_grid_rows(grid) != rows || qd_grid_columns(grid) != columns) &&
           qd_finding_conclude(finding, QD_FOUND_WRONG_SIZE, qd_grid_rows(grid),
                               qd_grid_columns(grid));
}

const QdCoord *
qd_finding_cells(const QdFinding *finding, int *count)
{
    if (count != NULL)
        *count = finding != NULL ? finding->n_cells : 0;
    return finding != NULL ? finding->cells : NULL;
}

void
qd_finding_free(QdFinding *finding)
{
    free(finding);
}
