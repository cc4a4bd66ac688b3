/* How a cell looks under a verdict: as a chess square, a queen, a step of a tour or a fault. */
#pragma once

#include "app/widgets/square.h"
#include "grid/check/survey.h"

/* The cells that a verdict marks: those at fault, or the one that kept it from being answered. */
const QdCoord *qd_verdict_cells(const QdVerdict *verdict, int *count);

/* `grid` is the one on show, and `step` is how far the verdict's path has been played. */
void qd_decorate_cell(const QdVerdict *verdict, const QdGrid *grid, int step, QdCoord cell,
                      QdSquareContent *look);
