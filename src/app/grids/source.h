/* Where the grids on show came from, and how they are to be read and checked. */
#pragma once

#include "app/grids/item.h"

typedef struct {
    GStrv paths; /* files and folders; or else */
    GBytes *bytes;
    QdGrid *made;
    char *name; /* of the bytes, or of the grid that was made */

    QdGridOptions options; /* for every file but these: */
    GHashTable *options_by_path;
} QdGridSource;

QdGridSource *qd_grid_source_new_files(const char *const *paths);
QdGridSource *qd_grid_source_new_bytes(const char *name, GBytes *bytes);
QdGridSource *qd_grid_source_new_made(const char *name, const QdGrid *grid);
QdGridSource *qd_grid_source_copy(const QdGridSource *source);
void qd_grid_source_free(gpointer data);

/* For one of its files, or for all if `file` is NULL. */
void qd_grid_source_set_options(QdGridSource *source, const QdGridFile *file,
                                const QdGridOptions *options);

/* Reads it, or `only` one of its files, into an array of QdGridItem. They have their summaries if
 * there are others. A file that cannot be read is an item too. Safe on any thread. */
GPtrArray *qd_grid_source_load(const QdGridSource *source, const QdGridFile *only,
                               const QdProgress *progress, QdError *error);
