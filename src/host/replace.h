/* Writing a file whole or not at all. */
#pragma once

#include "host/host.h"

/* What a file is called until it is whole. */
#define QD_DRAFT_PREFIX ".quadrille-"

/* Writes a file's content through `write`. */
typedef bool (*QdContentFunc)(QdWriteFunc write, void *sink, gconstpointer content, QdError *error);

/* The file keeps its links, its owner and its permissions. A stream is added to instead. */
bool qd_host_replace_file(const char *path, QdContentFunc produce, gconstpointer content,
                          QdError *error);

/* Whether the name is of a pipe, a device or an open descriptor such as /dev/stdout. */
bool qd_host_is_stream(const char *path);

/* Makes other copies of Quadrille wait while this one reads and rewrites a file in the folder. */
typedef int QdFolderLock;
QdFolderLock qd_host_lock_folder_of(const char *path);
void qd_host_unlock_folder(QdFolderLock lock);
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(QdFolderLock, qd_host_unlock_folder, -1)
