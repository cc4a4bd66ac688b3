/* Copying, saving and opening positions, in forms that the Grids view reads. */
#include "host/files.h"

#include "app/queens/queens-private.h"
#include "app/widgets/clipboard.h"
#include "app/widgets/file-chooser.h"

typedef struct {
    char *path;
    QdPosition position;
    char *pasted; /* instead of a file */
} Transfer;

static Transfer *
transfer_new(QdQueensView *self, const char *path)
{
    Transfer *transfer = g_new(Transfer, 1);
    *transfer = (Transfer){g_strdup(path), *qd_queens_view_position(self), NULL};
    return transfer;
}

static void
transfer_free(gpointer data)
{
    g_free(((Transfer *)data)->path);
    g_free(((Transfer *)data)->pasted);
    g_free(data);
}

static QdGrid *
to_grid(const QdPosition *position, QdError *error)
{
    return qd_queens_to_grid(position->size, position->queens, position->count, error);
}

static void
copy(QdQueensView *self, const char *text, const QdError *error)
{
    if (text == NULL) {
        qd_banner_show_error(self->banner, NULL, error);
        return;
    }
    qd_copy(self, text, _("Position copied"));
}

void
qd_queens_view_copy_board(gpointer view)
{
    QdError error;
    g_autoptr(QdGrid) grid = to_grid(qd_queens_view_position(view), &error);
    g_autofree char *text =
        grid != NULL ? qd_host_grid_to_text(grid, QD_FORMAT_TABLE, &error) : NULL;
    copy(view, text, &error);
}

void
qd_queens_view_copy_squares(gpointer view)
{
    QdError error;
    g_autofree char *text = qd_position_to_list(qd_queens_view_position(view), &error);
    copy(view, text, &error);
}

static bool
save(gpointer data, const QdProgress *progress G_GNUC_UNUSED, QdError *error)
{
    const Transfer *transfer = data;
    if (!qd_host_check_ending(transfer->path, "txt csv tsv json md markdown", error))
        return false;
    g_autoptr(QdGrid) grid = to_grid(&transfer->position, error);
    return grid != NULL &&
           qd_host_save_grid(transfer->path, grid,
                             qd_host_format_for(transfer->path, QD_FORMAT_TABLE), error);
}

static void
on_saved(gpointer owner, gpointer data, const QdError *error)
{
    g_autofree char *name = g_filename_display_basename(((Transfer *)data)->path);
    if (error != NULL)
        qd_banner_show_error(QD_QUEENS_VIEW(owner)->banner, name, error);
    else
        qd_toast(owner, _("Position saved"));
}

void
qd_queens_view_save(QdQueensView *self, const char *path)
{
    static const QdJob job = {N_("Saving"), save, on_saved, transfer_free};
    qd_activity_run(self->files, &job, self, transfer_new(self, path));
}

static void
on_chosen_to_save(gpointer view, const char *const *paths)
{
    qd_queens_view_save(view, paths[0]);
}

void
qd_queens_view_choose_to_save(gpointer view)
{
    qd_choose_to_save(view, _("Save Position"), _("queens.txt"), on_chosen_to_save);
}

static bool
load(gpointer data, const QdProgress *progress, QdError *error)
{
    Transfer *transfer = data;
    g_autoptr(GBytes) bytes = transfer->pasted != NULL
                                  ? g_bytes_new_static(transfer->pasted, strlen(transfer->pasted))
                                  : qd_host_read_file(transfer->path, progress, error);
    return bytes != NULL && qd_position_read(&transfer->position, g_bytes_get_data(bytes, NULL),
                                             g_bytes_get_size(bytes), progress, error);
}

static void
on_loaded(gpointer owner, gpointer data, const QdError *error)
{
    const Transfer *transfer = data;
    g_autofree char *name = g_filename_display_basename(transfer->path);
    if (error != NULL)
        qd_banner_show_error(QD_QUEENS_VIEW(owner)->banner, name, error);
    else
        qd_queens_view_commit(owner, &transfer->position);
}

static const QdJob loading = {N_("Reading"), load, on_loaded, transfer_free};

void
qd_queens_view_open(QdQueensView *self, const char *path)
{
    qd_activity_run(self->files, &loading, self, transfer_new(self, path));
}

static void
on_pasted(gpointer view, const GValue *text)
{
    QdQueensView *self = view;
    Transfer *transfer = transfer_new(self, _("Clipboard"));
    transfer->pasted = g_value_dup_string(text);
    qd_activity_run(self->files, &loading, self, transfer);
}

void
qd_queens_view_paste(gpointer view)
{
    qd_paste(view, G_TYPE_STRING, on_pasted);
}

static void
on_chosen_to_open(gpointer view, const char *const *paths)
{
    qd_queens_view_open(view, paths[0]);
}

void
qd_queens_view_choose_to_open(gpointer view)
{
    qd_choose_to_open(view, _("Open Position"), QD_CHOOSE_FILE, on_chosen_to_open);
}
