/* The line that says what can still become of a position. It also finds hints and solutions. */
#pragma once

#include "app/widgets/activity.h"
#include "app/widgets/banner.h"
#include "puzzles/queens/position.h"

#define QD_TYPE_QUEENS_SOLVER (qd_queens_solver_get_type())
G_DECLARE_FINAL_TYPE(QdQueensSolver, qd_queens_solver, QD, QUEENS_SOLVER, AdwBin)

/* Emits "outlook-found" with the queens to lift at a dead end, and "queens-added" with the answer
 * to qd_queens_solver_add_queens(). Each is a const QdPosition *. */

/* Where its work runs and its errors are shown. */
void qd_queens_solver_set_up(QdQueensSolver *self, QdActivity *activity, QdBanner *banner);

/* Each of these replaces the work under way. */
void qd_queens_solver_look_ahead(QdQueensSolver *self, const QdPosition *position);
void qd_queens_solver_add_queens(QdQueensSolver *self, const QdPosition *position, int most);
void qd_queens_solver_show_text(QdQueensSolver *self, const char *text);
