/* The Grids view: open a grid, and see what it is. */
#pragma once

#include "app/widgets/widgets.h"

#define QD_TYPE_GRIDS_VIEW (qd_grids_view_get_type())
G_DECLARE_FINAL_TYPE(QdGridsView, qd_grids_view, QD, GRIDS_VIEW, AdwBin)

/* Each asks first if edits would be lost. `paths` are files or folders, and end in NULL. */
void qd_grids_view_open(QdGridsView *self, const char *const *paths);
void qd_grids_view_open_text(QdGridsView *self, const char *name, const char *text);
void qd_grids_view_open_grid(QdGridsView *self, const char *name, const QdGrid *grid);

/* Shows the product of the grid on show and the one in a file. */
void qd_grids_view_multiply(QdGridsView *self, const char *path);

/* Asks first if the file is an open one that has changed since it was read. */
void qd_grids_view_save(QdGridsView *self, const char *path);

bool qd_grids_view_has_unsaved_edits(QdGridsView *self);

/* Calls `discard` once the edits have been given up, or saved. */
void qd_grids_view_ask_to_discard(QdGridsView *self, void (*discard)(gpointer view, gpointer data),
                                  gpointer data, GDestroyNotify free_data);
