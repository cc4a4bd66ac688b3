/* Reading a board of Highest Neighbour from a file. */
#pragma once

#include "host/files.h"
#include "puzzles/neighbour/neighbour.h"

static inline QdGrid *
qd_neighbour_read_board_file(const char *path, const QdProgress *progress, QdError *error)
{
    g_autoptr(GBytes) bytes = qd_host_read_file(path, progress, error);
    return bytes != NULL ? qd_neighbour_read_board(g_bytes_get_data(bytes, NULL),
                                                   g_bytes_get_size(bytes), NULL, progress, error)
                         : NULL;
}
