/* The model of a list whose rows are known by their positions, and of which one unbroken range can
 * be selected. It takes no memory for a row, where GtkMultiSelection holds each selected item. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

#define QD_TYPE_ROW_RANGE (qd_row_range_get_type())
G_DECLARE_FINAL_TYPE(QdRowRange, qd_row_range, QD, ROW_RANGE, GObject)

/* Leaves nothing selected, if the count is another. */
void qd_row_range_set_count(QdRowRange *self, guint count);

/* The rows from `first` up to `end`. Returns whether any is selected. */
bool qd_row_range_get_selected(QdRowRange *self, guint *first, guint *end);
void qd_row_range_select(QdRowRange *self, guint first, guint end);
