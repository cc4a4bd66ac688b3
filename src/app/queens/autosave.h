/* Keeping the position of queens in the settings, from one start to the next. */
#pragma once

#include "puzzles/queens/position.h"

void qd_queens_autosave(const QdPosition *position);

/* A history of the empty board and then the saved position. */
QdPositionHistory *qd_queens_restore(QdError *error);
