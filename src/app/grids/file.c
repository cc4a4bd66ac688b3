/* A file that grids were read from, and whether it is still the same. */
#include "app/grids/file.h"

#include "host/files.h"

QdGridFile *
qd_grid_file_new(const char *name, const char *path, GBytes *bytes, const QdGridOptions *options)
{
    QdGridFile *file = g_atomic_rc_box_new0(QdGridFile);
    file->name = g_strdup(name);
    file->path = g_strdup(path);
    file->bytes = bytes != NULL ? g_bytes_ref(bytes) : NULL;
    if (options != NULL)
        file->options = *options;
    if (path != NULL)
        stat(path, &file->status);
    return file;
}

QdGridFile *
qd_grid_file_ref(QdGridFile *file)
{
    return g_atomic_rc_box_acquire(file);
}

static void
clear(gpointer data)
{
    QdGridFile *file = data;
    g_free(file->name);
    g_free(file->path);
    g_bytes_unref(file->bytes);
}

void
qd_grid_file_unref(QdGridFile *file)
{
    g_atomic_rc_box_release_full(file, clear);
}

GBytes *
qd_grid_file_read(const QdGridFile *file, const QdProgress *progress, QdError *error)
{
    return file->bytes != NULL ? g_bytes_ref(file->bytes)
                               : qd_host_read_file(file->path, progress, error);
}

bool
qd_grid_file_has_changed(const QdGridFile *file, const char *path)
{
    /* A copy can keep a file's time of modification, but not that of its last change of status. */
    const struct stat *then = &file->status;
    struct stat now;
    return qd_host_is_same_file(file->path, path) && stat(path, &now) == 0 &&
           S_ISREG(now.st_mode) &&
           (now.st_ino != then->st_ino || now.st_size != then->st_size ||
            now.st_ctim.tv_sec != then->st_ctim.tv_sec ||
            now.st_ctim.tv_nsec != then->st_ctim.tv_nsec);
}
