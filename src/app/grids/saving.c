/* Saving grids, and the questions that keep edits and files from being lost on the way. */
#include "app/grids/grids-private.h"
#include "app/widgets/file-chooser.h"
#include "app/widgets/question.h"
#include "host/files.h"

/* An action that waits until the edits have been saved or given up. Counts its references. */
typedef struct {
    QdGridFile *only; /* the file whose edits are at stake, or NULL for all */
    void (*go_on)(gpointer view, gpointer data);
    gpointer data;
    GDestroyNotify free_data;
} Waiting;

/* One grid on its way to a file, as it was when that was asked for. Counts its references. */
typedef struct {
    QdGridItem *item; /* not to be touched by the job */
    guint n_applied;
    QdGridSnapshot *snapshot;
    QdExpectation expectation;
    char *path;
    Waiting *waiting; /* may be NULL */
} Saving;

static void save_next(gpointer view, gpointer data);

static void
waiting_clear(gpointer data)
{
    Waiting *waiting = data;
    g_clear_pointer(&waiting->only, qd_grid_file_unref);
    if (waiting->free_data != NULL)
        waiting->free_data(waiting->data);
}

static void
waiting_unref(gpointer waiting)
{
    g_rc_box_release_full(waiting, waiting_clear);
}

static void
saving_clear(gpointer data)
{
    Saving *saving = data;
    g_object_unref(saving->item);
    qd_grid_snapshot_free(saving->snapshot);
    g_free(saving->path);
    g_clear_pointer(&saving->waiting, waiting_unref);
}

static void
saving_unref(gpointer saving)
{
    g_rc_box_release_full(saving, saving_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Saving, saving_unref)

/* Takes `item`, and gives NULL if that is NULL. */
static Saving *
saving_new(QdGridsView *self, QdGridItem *item, Waiting *waiting)
{
    if (item == NULL)
        return NULL;
    Saving *saving = g_rc_box_new0(Saving);
    saving->item = item;
    saving->n_applied = item->n_applied;
    saving->snapshot = qd_grid_item_snapshot(item);
    saving->expectation = item == self->item ? self->chosen->expectation : QD_EXPECT_SQUARE;
    saving->waiting = waiting != NULL ? g_rc_box_acquire(waiting) : NULL;
    self->typing = false;
    return saving;
}

/* A lone grid that has been saved is that file from then on. */
static void
follow_save(QdGridsView *self, QdGridItem *item, const char *path)
{
    const bool lone =
        item == self->item && g_list_model_get_n_items(G_LIST_MODEL(self->items)) == 1;
    if (!lone && (item->file->n_grids > 1 || !qd_host_is_same_file(item->file->path, path)))
        return;

    /* The new file has the same marks for queens, but is laid out in our way. */
    QdGridOptions options = {.checking = item->file->options.checking};
    qd_read_options_set(&options.reading, "queen", item->file->options.reading.queen, NULL);
    g_autofree char *name = lone ? g_filename_display_basename(path) : g_strdup(item->file->name);
    g_autoptr(QdGridFile) file =
        qd_grid_file_new(name, lone ? path : item->file->path, NULL, &options);
    qd_grid_item_move(item, file);
    if (lone) {
        qd_grid_source_free(self->source);
        self->source = qd_grid_source_new_files((const char *[]){path, NULL});
        qd_watcher_reset(self->watcher);
        qd_watcher_add(self->watcher, path);
    }
    qd_grid_source_set_options(self->source, file, &options);
}

static bool
write_grid(gpointer data, const QdProgress *progress G_GNUC_UNUSED, QdError *error)
{
    const Saving *saving = data;
    if (!qd_host_check_ending(saving->path, "csv tsv json md markdown txt", error))
        return false;
    g_autoptr(QdGrid) grid = qd_grid_snapshot_grid(saving->snapshot, saving->expectation, error);
    return grid != NULL &&
           qd_host_save_grid(saving->path, grid, qd_host_format_for(saving->path, QD_FORMAT_CSV),
                             error);
}

static void
on_written(gpointer view, gpointer data, const QdError *error)
{
    QdGridsView *self = view;
    const Saving *saving = data;
    if (error != NULL) {
        g_autofree char *name = g_filename_display_basename(saving->path);
        qd_banner_show_error(self->banner, name, error);
        return;
    }
    saving->item->n_saved = saving->n_applied;
    follow_save(self, saving->item, saving->path);
    qd_banner_hide(self->banner);
    qd_toast(self, _("Grid saved"));
    qd_grids_view_check(self);
    if (saving->waiting != NULL)
        save_next(self, saving->waiting);
}

static void
save_anyway(gpointer view, gpointer saving)
{
    static const QdJob job = {N_("Saving"), write_grid, on_written, saving_unref};
    qd_activity_run(QD_GRIDS_VIEW(view)->saver, &job, view, g_rc_box_acquire(saving));
}

static bool
has_changed_on_disk(QdGridsView *self, const Saving *saving)
{
    bool changed = qd_grid_file_has_changed(saving->item->file, saving->path);
    for (guint i = 0; !changed && i < g_list_model_get_n_items(G_LIST_MODEL(self->items)); i++)
        changed = qd_grid_file_has_changed(qd_grids_view_item_at(self, i)->file, saving->path);
    return changed;
}

static void choose_path(gpointer view, gpointer data);

static void
save_unless_changed(gpointer view, gpointer saving)
{
    if (has_changed_on_disk(view, saving))
        qd_ask_to_choose(
            view, _("Replace the Changed File?"),
            _("The file has changed since it was read. Replacing it loses those changes."),
            (QdResponse){_("_Replace"), save_anyway}, (QdResponse){_("_Save As…"), choose_path},
            g_rc_box_acquire(saving), saving_unref);
    else
        save_anyway(view, saving);
}

static void
on_path_chosen(gpointer view, const char *path, gpointer data)
{
    Saving *saving = data;
    g_free(saving->path);
    saving->path = g_strdup(path);
    if (qd_host_is_same_file(saving->item->file->path, path) &&
        !qd_grid_item_is_whole_file(saving->item))
        qd_ask_to_confirm(view, _("Keep Only These Cells?"),
                          _("The file’s other grids, titles, headers and labels will be lost."),
                          _("_Replace"), save_unless_changed, g_rc_box_acquire(saving),
                          saving_unref);
    else
        save_unless_changed(view, saving);
}

static void
choose_path(gpointer view, gpointer data)
{
    QdGridsView *self = view;
    const Saving *saving = data;
    const bool product = saving->waiting == NULL && self->page == GTK_WIDGET(self->product_page);
    /* Several grids may be asked about in turn. */
    g_autofree char *title = saving->item == self->item || product
                                 ? g_strdup(_("Save Grid"))
                                 : g_strdup_printf(_("Save “%s”"), saving->item->name);
    qd_choose_to_save_with_data(view, title, product ? _("product.csv") : _("grid.csv"),
                                on_path_chosen, g_rc_box_acquire(data), saving_unref);
}

void
qd_grids_view_choose_to_save(gpointer view)
{
    g_autoptr(Saving) saving = saving_new(view, qd_grids_view_ref_shown_item(view), NULL);
    if (saving != NULL)
        choose_path(view, saving);
}

void
qd_grids_view_save(QdGridsView *self, const char *path)
{
    g_autoptr(Saving) saving = saving_new(self, qd_grids_view_ref_shown_item(self), NULL);
    if (saving == NULL)
        return;
    saving->path = g_strdup(path);
    save_unless_changed(self, saving);
}

static bool
is_at_stake(const QdGridItem *item, const QdGridFile *only)
{
    return item != NULL && (only == NULL || g_strcmp0(item->file->path, only->path) == 0);
}

static QdGridItem *
find_unsaved(QdGridsView *self, const QdGridFile *only)
{
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->items)); i++) {
        QdGridItem *item = qd_grids_view_item_at(self, i);
        if (is_at_stake(item, only) && qd_grid_item_is_unsaved(item))
            return item;
    }
    return NULL;
}

static void
go_on(gpointer view, gpointer data)
{
    const Waiting *waiting = data;
    waiting->go_on(view, waiting->data);
}

/* A grid goes back into its file where that has a form that we write, and holds nothing else. */
static void
save_next(gpointer view, gpointer data)
{
    Waiting *waiting = data;
    QdGridItem *item = find_unsaved(view, waiting->only);
    if (item == NULL) {
        go_on(view, waiting);
        return;
    }
    g_autoptr(Saving) saving = saving_new(view, g_object_ref(item), waiting);
    const char *path = item->file->path;
    if (path != NULL && qd_host_format_for(path, QD_FORMAT_TABLE) != QD_FORMAT_TABLE &&
        qd_grid_item_is_whole_file(item))
        on_path_chosen(view, path, saving);
    else
        choose_path(view, saving);
}

bool
qd_grids_view_has_unsaved_edits(QdGridsView *self)
{
    return self->mistyped || find_unsaved(self, NULL) != NULL;
}

void
qd_grids_view_guard_edits(QdGridsView *self, QdGridFile *only,
                          void (*action)(gpointer view, gpointer data), gpointer data,
                          GDestroyNotify free_data)
{
    Waiting filled = {only != NULL ? qd_grid_file_ref(only) : NULL, action, data, free_data};
    Waiting *waiting = g_rc_box_dup(sizeof filled, &filled);
    if (self->mistyped && is_at_stake(self->item, only)) {
        qd_ask_to_confirm(
            self, _("Discard Edits?"),
            _("The cell that is being typed cannot be saved as it is. Go back to mend it, or lose it with any other edits."),
            _("_Discard"), go_on, waiting, waiting_unref);
    } else if (find_unsaved(self, only) != NULL) {
        qd_ask_to_choose(self, _("Discard Edits?"), _("A grid has edits that have not been saved."),
                         (QdResponse){_("_Discard"), go_on}, (QdResponse){_("_Save"), save_next},
                         waiting, waiting_unref);
    } else {
        go_on(self, waiting);
        waiting_unref(waiting);
    }
}

void
qd_grids_view_ask_to_discard(QdGridsView *self, void (*discard)(gpointer view, gpointer data),
                             gpointer data, GDestroyNotify free_data)
{
    qd_grids_view_guard_edits(self, NULL, discard, data, free_data);
}
