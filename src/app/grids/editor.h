/* A grid with a verdict's marks on it, and the entry that edits its cells. */
#pragma once

#include "app/grids/item.h"
#include "app/widgets/widgets.h"

#define QD_TYPE_GRID_EDITOR (qd_grid_editor_get_type())
G_DECLARE_FINAL_TYPE(QdGridEditor, qd_grid_editor, QD, GRID_EDITOR, GtkBox)

/* Emits "edited" with NULL after an edit, or with the QdError for text that no cell can take. */

/* The verdict and the grid must stay valid until they are replaced. Both may be NULL. */
void qd_grid_editor_show(QdGridEditor *self, const QdVerdict *verdict, const QdGrid *grid,
                         bool go_to_fault);

/* Draws the verdict's path only as far as `step`, from 1. */
void qd_grid_editor_show_step(QdGridEditor *self, int step);

/* Sets the item that takes the edits. With NULL, nothing can be edited. */
void qd_grid_editor_set_item(QdGridEditor *self, QdGridItem *item);

/* A direction of -1 undoes and 1 redoes. Returns whether the item changed. */
bool qd_grid_editor_undo(QdGridEditor *self, int direction);

/* Has a screen reader speak the text if the entry has the focus. */
void qd_grid_editor_announce(QdGridEditor *self, const char *text);

/* While the user is typing, each key amends the last edit instead of making a new one. */
bool qd_grid_editor_is_typing(QdGridEditor *self);
void qd_grid_editor_end_typing(QdGridEditor *self);

/* Whether the entry holds text that no cell can take, which is therefore in no item. */
bool qd_grid_editor_is_mistyped(QdGridEditor *self);

/* Ends the typing, and lets the next qd_grid_editor_show() replace even mistyped text. */
void qd_grid_editor_forget_typing(QdGridEditor *self);
