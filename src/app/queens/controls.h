/* The buttons and the entry for placing queens by hand. */
#pragma once

#include "app/widgets/widgets.h"

#define QD_TYPE_QUEENS_CONTROLS (qd_queens_controls_get_type())
G_DECLARE_FINAL_TYPE(QdQueensControls, qd_queens_controls, QD, QUEENS_CONTROLS, GtkBox)

/* Emits "squares-typed" (text), whose handler answers with one of these. */
void qd_queens_controls_accept(QdQueensControls *self, const char *news);
void qd_queens_controls_refuse(QdQueensControls *self, const QdError *error);
