/* What can be done with the grid on show: copying and multiplying it; and making one. */
#include "app/grids/grids-private.h"
#include "app/grids/maker.h"
#include "app/widgets/clipboard.h"
#include "app/widgets/file-chooser.h"
#include "base/random.h"
#include "host/files.h"

typedef struct {
    QdGridItem *item; /* not to be touched by the job */
    QdGridSnapshot *snapshot;
    QdExpectation expectation;
    char *path;
    QdRecipe recipe;

    char *text;
    QdGrid *left;
    QdGrid *right;
    QdGrid *result;
} Task;

static void
task_free(gpointer data)
{
    Task *task = data;
    g_clear_object(&task->item);
    g_clear_pointer(&task->snapshot, qd_grid_snapshot_free);
    g_free(task->path);
    free(task->text);
    qd_grid_free(task->left);
    qd_grid_free(task->right);
    qd_grid_free(task->result);
    g_free(task);
}

/* Runs a job on what is on show. */
static void
run(QdGridsView *self, const QdJob *job, const char *path, QdExpectation expectation)
{
    if (self->item == NULL)
        return;
    Task *task = g_new0(Task, 1);
    task->item = qd_grids_view_ref_shown_item(self);
    task->snapshot = qd_grid_item_snapshot(task->item);
    task->expectation = expectation;
    task->path = g_strdup(path);
    self->typing = false;
    qd_activity_run(self->worker, job, self, task);
}

static bool
take_grid(Task *task, QdError *error)
{
    task->left = qd_grid_snapshot_grid(task->snapshot, task->expectation, error);
    return task->left != NULL;
}

/* Returns whether there was an error to tell of. */
static bool
complain(gpointer view, const char *path, const QdError *error)
{
    g_autofree char *name = path != NULL ? g_filename_display_basename(path) : NULL;
    if (error != NULL)
        qd_banner_show_error(QD_GRIDS_VIEW(view)->banner, name, error);
    return error != NULL;
}

static bool
write_text(gpointer data, const QdProgress *progress G_GNUC_UNUSED, QdError *error)
{
    Task *task = data;
    return take_grid(task, error) &&
           (task->text = qd_host_grid_to_text(task->left, QD_FORMAT_TSV, error)) != NULL;
}

static void
on_written(gpointer view, gpointer data, const QdError *error)
{
    if (complain(view, NULL, error))
        return;
    qd_copy(view, ((Task *)data)->text, _("Cells copied"));
}

void
qd_grids_view_copy(gpointer view)
{
    static const QdJob job = {N_("Copying"), write_text, on_written, task_free};
    run(view, &job, NULL, QD_GRIDS_VIEW(view)->chosen->expectation);
}

static bool
multiply(gpointer data, const QdProgress *progress, QdError *error)
{
    Task *task = data;
    g_autoptr(GBytes) bytes = qd_host_read_file(task->path, progress, error);
    g_autoptr(QdReading) reading = NULL;
    if (bytes != NULL)
        reading = qd_read(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL,
                          QD_EXPECT_ANYTHING, progress, error);
    return reading != NULL && (task->right = qd_reading_only_grid(reading, error)) != NULL &&
           take_grid(task, error) &&
           (task->result = qd_multiply(task->left, task->right, progress, error)) != NULL;
}

static void
on_multiplied(gpointer view, gpointer data, const QdError *error)
{
    QdGridsView *self = view;
    const Task *task = data;
    if (complain(view, task->right == NULL ? task->path : NULL, error))
        return;
    g_autofree char *file = g_filename_display_basename(task->path);
    g_autofree char *name = qd_host_harmless(file);
    qd_banner_hide(self->banner);
    qd_product_page_show(self->product_page, task->item->name, task->left, name, task->right,
                         task->result);
    qd_grids_view_show_page(self, self->product_page);
}

void
qd_grids_view_multiply(QdGridsView *self, const char *path)
{
    static const QdJob job = {N_("Multiplying"), multiply, on_multiplied, task_free};
    run(self, &job, path, QD_EXPECT_ANYTHING);
}

static void
on_factor_chosen(gpointer view, const char *const *paths)
{
    qd_grids_view_multiply(view, paths[0]);
}

void
qd_grids_view_choose_factor(gpointer view)
{
    qd_choose_to_open(view, _("Multiply by"), QD_CHOOSE_FILE, on_factor_chosen);
}

static bool
make(gpointer data, const QdProgress *progress, QdError *error)
{
    Task *task = data;
    const QdRecipe *recipe = &task->recipe;
    QdRandom random = {.state = qd_host_fresh_seed()};
    task->result = recipe->tour ? qd_make_tour(recipe->size, recipe->start, recipe->closed, &random,
                                               progress, error)
                                : qd_random_latin_square(recipe->size, &random, error);
    return task->result != NULL;
}

static void
on_made(gpointer view, gpointer data, const QdError *error)
{
    const Task *task = data;
    if (!complain(view, NULL, error))
        qd_grids_view_open_grid(view, task->recipe.tour ? _("Knight’s tour") : _("Latin square"),
                                task->result);
}

static void
on_recipe(gpointer view, const QdRecipe *recipe)
{
    static const QdJob job = {N_("Making the grid"), make, on_made, task_free};
    qd_activity_run(QD_GRIDS_VIEW(view)->worker, &job, view,
                    g_memdup2(&(Task){.recipe = *recipe}, sizeof(Task)));
}

void
qd_grids_view_make(gpointer view)
{
    qd_maker_present(view, on_recipe);
}
