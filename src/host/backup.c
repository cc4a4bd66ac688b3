/* A copy is named after the file and its content, so a script that runs again and again leaves one
 * copy of each content, and none ever replaces another. */
#include "host/backup.h"

#include "host/files.h"

#include <glib/gstdio.h>
#include <unistd.h>

bool
qd_host_has_content(const char *path)
{
    GStatBuf status;
    return !qd_host_is_stream(path) && g_stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
           status.st_size > 0;
}

/* NULL where that fails. */
static char *
copy_to(const char *folder, const char *name, QdSpan content, GError **cause)
{
    g_autofree char *copy = g_build_filename(folder, name, NULL);
    g_mkdir_with_parents(folder, 0700);
    return g_file_set_contents_full(copy, content.start, (gssize)qd_span_length(content),
                                    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                    0600, cause)
               ? g_steal_pointer(&copy)
               : NULL;
}

bool
qd_host_back_up(const char *path, char **copy, QdError *error)
{
    *copy = NULL;
    if (!qd_host_has_content(path) || g_access(path, W_OK) != 0)
        return true;

    g_autoptr(GError) cause = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, &cause);
    if (file != NULL) {
        g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(file);
        g_autofree char *sum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
        g_autofree char *mark = g_strndup(sum, 12);
        g_autofree char *marked = qd_host_vary_name(path, mark);
        g_autofree char *name = g_path_get_basename(marked);
        g_autofree char *beside = g_path_get_dirname(path);
        g_autofree char *usual =
            g_build_filename(g_get_user_data_dir(), "quadrille", "replaced", NULL);
        *copy = copy_to(usual, name, qd_span_of_bytes(bytes), NULL);
        if (*copy == NULL)
            *copy = copy_to(beside, name, qd_span_of_bytes(bytes), &cause);
    }
    if (*copy != NULL)
        return true;
    g_autofree char *shown = qd_host_harmless(cause->message);
    return qd_fail(error, QD_ERROR_INVALID,
                   _("the file is left as it is, because no copy of it can be kept (%s)"), shown);
}
