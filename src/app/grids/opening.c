/* Opening grids, reading them in another way, and following their files. */
#include "app/grids/grids-private.h"
#include "app/grids/read-as.h"

enum {
    LIST_ROW_HEIGHT = 52,
    TALLEST_LIST = 230
};

typedef struct {
    QdGridSource *source;
    bool same;
    QdGridFile *only; /* the one file to read again, among others that stay as they are */
    guint n_changes;  /* when it began */
    GPtrArray *items;
} Loading;

static void
loading_free(gpointer data)
{
    Loading *loading = data;
    g_clear_pointer(&loading->source, qd_grid_source_free);
    g_clear_pointer(&loading->only, qd_grid_file_unref);
    g_clear_pointer(&loading->items, g_ptr_array_unref);
    g_free(loading);
}

/* The rows of the list from `first` up to `end`. */
typedef struct {
    guint first;
    guint end;
} Rows;

/* Those of `only` one file, or all. */
static Rows
find_rows(QdGridsView *self, const QdGridFile *only)
{
    const guint count = g_list_model_get_n_items(G_LIST_MODEL(self->items));
    if (only == NULL)
        return (Rows){0, count};
    guint first = 0;
    while (first < count &&
           g_strcmp0(qd_grids_view_item_at(self, first)->file->path, only->path) != 0)
        first++;
    guint end = first;
    while (end < count &&
           qd_grids_view_item_at(self, end)->file == qd_grids_view_item_at(self, first)->file)
        end++;
    return (Rows){first, end};
}

static guint
count_changes(QdGridsView *self, Rows rows)
{
    guint count = 0;
    for (guint i = rows.first; i < rows.end; i++)
        count += qd_grids_view_item_at(self, i)->n_changes;
    return count;
}

/* A folder's monitor does not see into the folders below it, so the items are watched as well. */
static void
start_watching(QdGridsView *self, GPtrArray *items)
{
    const char *last = NULL;
    qd_watcher_remove_all(self->watcher);
    for (GStrv path = self->source->paths; path != NULL && *path != NULL; path++)
        qd_watcher_add(self->watcher, last = *path);
    for (guint i = 0; i < items->len; i++) {
        const char *path = ((QdGridItem *)items->pdata[i])->file->path;
        if (path != NULL && g_strcmp0(path, last) != 0)
            qd_watcher_add(self->watcher, last = path);
    }
}

/* The item that has the selected one's name, or else the first of its file. */
static guint
find_successor(QdGridsView *self, GPtrArray *items)
{
    const QdGridItem *selected = gtk_single_selection_get_selected_item(self->selection);
    guint found = 0;
    for (guint i = items->len; selected != NULL && i-- > 0;) {
        const QdGridItem *item = items->pdata[i];
        if (g_strcmp0(item->file->path, selected->file->path) != 0)
            continue;
        found = i;
        if (g_str_equal(item->name, selected->name))
            break;
    }
    return found;
}

static void
forget_refused(QdGridsView *self)
{
    g_clear_pointer(&self->refused, qd_grid_source_free);
    g_clear_pointer(&self->refused_file, qd_grid_file_unref);
}

static void
replace_items(QdGridsView *self, Rows rows, GPtrArray *items, bool same)
{
    const guint selected = rows.first + (same ? find_successor(self, items) : 0);
    self->showing = true;
    g_list_store_splice(self->items, rows.first, rows.end - rows.first, items->pdata, items->len);
    gtk_single_selection_set_selected(self->selection, selected);
    self->showing = false;

    const int count = (int)g_list_model_get_n_items(G_LIST_MODEL(self->items));
    gtk_widget_set_visible(self->list_frame, count > 1);
    gtk_widget_set_size_request(self->list_frame, -1, MIN(count * LIST_ROW_HEIGHT, TALLEST_LIST));
    qd_banner_hide(self->banner);
    forget_refused(self);
    if (!same) {
        g_clear_object(&self->item);
        qd_activity_stop(self->worker);
    }
    qd_grids_view_check(self);
}

static bool
read_source(gpointer data, const QdProgress *progress, QdError *error)
{
    Loading *loading = data;
    loading->items = qd_grid_source_load(loading->source, loading->only, progress, error);
    return loading->items != NULL;
}

static void
on_read(gpointer owner, gpointer data, const QdError *error)
{
    QdGridsView *self = owner;
    Loading *loading = data;
    const QdGridItem *first = error == NULL ? loading->items->pdata[0] : NULL;
    const Rows rows = find_rows(self, loading->only);

    if (error != NULL) {
        qd_banner_show_error(self->banner, NULL, error);
    } else if (loading->only == NULL && loading->items->len == 1 &&
               !qd_grid_item_is_readable(first)) {
        const bool exists = first->file->path == NULL || S_ISREG(first->file->status.st_mode);
        qd_banner_show(self->banner, first->problems[QD_EXPECT_ANYTHING],
                       exists ? _("Read As…") : NULL, "grids.read-as");
        forget_refused(self);
        self->refused = g_steal_pointer(&loading->source);
        self->refused_file = qd_grid_file_ref(first->file);
    } else if (count_changes(self, rows) != loading->n_changes &&
               qd_grids_view_has_unsaved_edits(self)) {
        qd_banner_show(self->banner,
                       _("The grid was edited while a file was being read, so it stays on show."),
                       NULL, NULL);
    } else {
        if (!loading->same)
            qd_watcher_reset(self->watcher);
        g_clear_pointer(&self->source, qd_grid_source_free);
        self->source = g_steal_pointer(&loading->source);
        if (loading->only == NULL)
            start_watching(self, loading->items);
        replace_items(self, rows, loading->items, loading->same);
    }
}

/* Takes what `data` holds. Without a source, closes what is open. */
static void
load(gpointer view, gpointer data)
{
    static const QdJob job = {N_("Reading"), read_source, on_read, loading_free};
    QdGridsView *self = view;
    Loading *asked = data;
    if (asked->source != NULL) {
        asked->n_changes = count_changes(self, find_rows(self, asked->only));
        qd_activity_run(self->loader, &job, self, g_memdup2(asked, sizeof *asked));
        *asked = (Loading){0};
        return;
    }
    g_autoptr(GPtrArray) nothing = g_ptr_array_new();
    qd_activity_stop(self->loader);
    qd_watcher_reset(self->watcher);
    g_clear_pointer(&self->source, qd_grid_source_free);
    replace_items(self, find_rows(self, NULL), nothing, false);
}

static void
load_if_confirmed(QdGridsView *self, Loading loading)
{
    qd_grids_view_guard_edits(self, loading.only, load, g_memdup2(&loading, sizeof loading),
                              loading_free);
}

void
qd_grids_view_load_if_confirmed(QdGridsView *self, QdGridSource *source, bool same)
{
    load_if_confirmed(self, (Loading){.source = source, .same = same});
}

gboolean
qd_grids_view_on_files_changed(gpointer view)
{
    QdGridsView *self = view;
    /* What the user has asked for goes first. */
    if (qd_activity_is_running(self->loader) || qd_activity_is_running(self->saver))
        return G_SOURCE_CONTINUE;
    if (qd_grids_view_has_unsaved_edits(self))
        qd_banner_show(self->banner, _("The file has changed. Your edits are still on show."),
                       _("Reload…"), "grids.reload");
    else
        qd_grids_view_reload(self);
    return G_SOURCE_REMOVE;
}

void
qd_grids_view_open(QdGridsView *self, const char *const *paths)
{
    qd_grids_view_load_if_confirmed(self, qd_grid_source_new_files(paths), false);
}

void
qd_grids_view_open_text(QdGridsView *self, const char *name, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, text != NULL ? strlen(text) : 0);
    qd_grids_view_load_if_confirmed(self, qd_grid_source_new_bytes(name, bytes), false);
}

void
qd_grids_view_open_grid(QdGridsView *self, const char *name, const QdGrid *grid)
{
    qd_grids_view_load_if_confirmed(self, qd_grid_source_new_made(name, grid), false);
}

void
qd_grids_view_reload(gpointer view)
{
    QdGridsView *self = view;
    if (self->source != NULL)
        qd_grids_view_load_if_confirmed(self, qd_grid_source_copy(self->source), true);
}

/* Whether other files are open beside this one. */
static bool
is_among_others(QdGridsView *self, const QdGridSource *source, const QdGridFile *file)
{
    const Rows rows = find_rows(self, file);
    return self->source != NULL && self->source->paths != NULL && source->paths != NULL &&
           g_strv_equal((const char *const *)source->paths,
                        (const char *const *)self->source->paths) &&
           rows.end > rows.first && rows.end - rows.first < find_rows(self, NULL).end;
}

/* Reads one file of `source` again with other options, or all if `file` is NULL. */
static void
read_again(gpointer view, const QdGridSource *source, QdGridFile *file,
           const QdGridOptions *options)
{
    Loading loading = {.source = qd_grid_source_copy(source), .same = true};
    qd_grid_source_set_options(loading.source, file, options);
    if (file != NULL && is_among_others(view, source, file))
        loading.only = qd_grid_file_ref(file);
    load_if_confirmed(view, loading);
}

void
qd_grids_view_read_as(gpointer view)
{
    QdGridsView *self = view;
    const QdGridItem *item = gtk_single_selection_get_selected_item(self->selection);
    if (self->refused != NULL && gtk_widget_get_visible(GTK_WIDGET(self->banner)))
        qd_read_as_present(view, self->refused, self->refused_file, QD_EXPECT_SQUARE, false,
                           read_again);
    else if (item != NULL)
        qd_read_as_present(view, self->source, item->file, self->chosen->expectation,
                           is_among_others(self, self->source, item->file), read_again);
}

void
qd_grids_view_apply_remedy(gpointer view)
{
    QdGridsView *self = view;
    const QdFinding *finding = self->survey != NULL ? CHOSEN(self)->finding : NULL;
    if (self->item == NULL || finding == NULL || finding->remedy == NULL)
        return;

    QdGridFile *file = self->item->file;
    QdGridOptions options = file->options;
    qd_apply_remedy(finding->remedy, &options.reading, &options.checking);
    /* Another way of checking needs no new reading, so it can keep the edits. */
    if (options.checking.tour_flags != file->options.checking.tour_flags &&
        qd_grids_view_has_unsaved_edits(self)) {
        file->options.checking = options.checking;
        qd_grid_source_set_options(self->source, file, &options);
        qd_grids_view_check(self);
    } else {
        read_again(self, self->source, file, &options);
    }
}
