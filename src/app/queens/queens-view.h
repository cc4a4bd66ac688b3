/* The Queens view: a board to place queens on. */
#pragma once

#include "app/widgets/widgets.h"

#define QD_TYPE_QUEENS_VIEW (qd_queens_view_get_type())
G_DECLARE_FINAL_TYPE(QdQueensView, qd_queens_view, QD, QUEENS_VIEW, AdwBin)

/* Takes the position in pasted text, as a step that can be undone. False, with nothing done, if it
 * is no position of queens. */
bool qd_queens_view_take_text(QdQueensView *self, const char *text);
