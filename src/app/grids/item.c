/* An opened grid, its edits, and snapshots of both. */
#include "app/grids/item.h"

#include "app/grids/wording.h"
#include "base/square.h"

typedef struct {
    QdCoord cell;
    char *text;
} Edit;

struct QdGridSnapshot {
    QdGrid *grids[QD_N_EXPECTATIONS];
    QdError errors[QD_N_EXPECTATIONS];
    QdGrid *edited;
    GArray *edits;
    QdGridOptions options;
};

G_DEFINE_FINAL_TYPE(QdGridItem, qd_grid_item, G_TYPE_OBJECT)

static guint changed_signal;

static void
clear_edit(gpointer edit)
{
    g_free(((Edit *)edit)->text);
}

static void
finalize(GObject *object)
{
    QdGridItem *self = QD_GRID_ITEM(object);
    for (int i = 0; i < QD_N_EXPECTATIONS; i++) {
        qd_grid_free(self->grids[i]);
        g_free(self->problems[i]);
    }
    qd_grid_free(self->edited);
    qd_undo_clear(&self->edits);
    g_free(self->summary);
    qd_grid_file_unref(self->file);
    g_free(self->name);
    G_OBJECT_CLASS(qd_grid_item_parent_class)->finalize(object);
}

static void
qd_grid_item_class_init(QdGridItemClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    changed_signal = g_signal_new("changed", QD_TYPE_GRID_ITEM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
qd_grid_item_init(QdGridItem *self)
{
    self->edits = (QdUndo){.step_size = sizeof(Edit), .clear_step = clear_edit};
}

static QdGridItem *
new_named(const char *name, QdGridFile *file)
{
    QdGridItem *self = g_object_new(QD_TYPE_GRID_ITEM, NULL);
    self->name = qd_host_harmless(name);
    self->file = qd_grid_file_ref(file);
    return self;
}

QdGridItem *
qd_grid_item_new(QdGridFile *file, const QdReadings *readings, int index)
{
    const QdGrid *plain = qd_reading_grid(readings->readings[QD_EXPECT_ANYTHING], index);
    g_autofree char *numbered =
        g_strdup_printf("%s, %s", file->name, qd_grid_name(plain, index).text);
    QdGridItem *self = new_named(file->n_grids > 1 ? numbered : file->name, file);
    for (int i = 0; i < QD_N_EXPECTATIONS; i++) {
        /* A reading that found fewer grids has run them together. */
        const QdReading *reading = readings->readings[i];
        if (reading != NULL)
            self->grids[i] =
                qd_grid_share(qd_reading_grid(reading, MIN(index, qd_reading_count(reading) - 1)));
        else
            self->problems[i] = g_strdup(readings->errors[i].message);
    }
    return self;
}

QdGridItem *
qd_grid_item_new_made(QdGridFile *file, const QdGrid *grid)
{
    QdGridItem *self = new_named(file->name, file);
    for (int i = 0; i < QD_N_EXPECTATIONS; i++)
        self->grids[i] = qd_grid_share(grid);
    return self;
}

QdGridItem *
qd_grid_item_new_unreadable(QdGridFile *file, const QdError *error)
{
    QdGridItem *self = new_named(file->name, file);
    self->summary = qd_capitalise(error->message);
    self->icon_name = qd_verdict_icon(NULL);
    self->problems[QD_EXPECT_ANYTHING] = qd_host_locate_error(file->name, error);
    return self;
}

void
qd_grid_item_move(QdGridItem *self, QdGridFile *file)
{
    qd_grid_file_unref(self->file);
    self->file = qd_grid_file_ref(file);
    self->moved = true;
    g_free(self->name);
    self->name = qd_host_harmless(file->name);
}

bool
qd_grid_item_is_from(const QdGridItem *self, const QdGridFile *file)
{
    return self != NULL && (file == NULL || g_strcmp0(self->file->path, file->path) == 0);
}

bool
qd_grid_item_is_unsaved(const QdGridItem *self)
{
    return qd_undo_version(&self->edits) != self->saved_version;
}

bool
qd_grid_item_is_whole_file(const QdGridItem *self)
{
    const QdReadOptions *reading = &self->file->options.reading;
    const bool whole = self->file->n_grids <= 1 && reading->header != QD_OVERRULE_YES &&
                       reading->row_labels != QD_OVERRULE_YES && reading->first_line == 0;
    const QdGrid *grid = self->edited != NULL ? self->edited : self->grids[QD_EXPECT_SQUARE];
    return whole && (self->moved || (grid != NULL && qd_grid_note(grid, 0) == NULL));
}

bool
qd_grid_item_is_readable(const QdGridItem *self)
{
    for (int i = 0; i < QD_N_EXPECTATIONS; i++) {
        if (self->grids[i] != NULL)
            return true;
    }
    return false;
}

bool
qd_grid_item_edit(QdGridItem *self, const QdGrid *shown, QdCoord cell, const char *text, bool merge,
                  QdError *error)
{
    g_autoptr(QdGrid) trial = qd_grid_new(1, 1, error);
    if (trial == NULL || !qd_grid_set(trial, (QdCoord){0, 0}, text, error))
        return false;

    const Edit *last = qd_undo_get(&self->edits, self->edits.n_done - 1);
    if (last == NULL) {
        qd_grid_free(self->edited);
        self->edited = qd_grid_share(shown);
    } else if (merge && qd_coord_equal(last->cell, cell)) {
        qd_undo_step(&self->edits, -1);
    }
    self->n_changes++;
    return qd_undo_push(&self->edits, &(Edit){cell, g_strdup(text)}, error);
}

QdCoord
qd_grid_item_step(QdGridItem *self, int direction)
{
    const Edit *edit = qd_undo_step(&self->edits, direction);
    self->n_changes++;
    return edit->cell;
}

void
qd_grid_item_summarise(QdGridItem *self, const QdSurvey *survey)
{
    const QdVerdict *lead = &survey->verdicts[0];
    g_autofree char *headline = qd_verdict_headline(lead, true);
    g_autofree char *detail = qd_verdict_detail(lead);
    g_free(self->summary);
    self->summary = detail[0] != '\0' ? g_strdup_printf("%s. %s", headline, detail)
                                      : g_steal_pointer(&headline);
    self->icon_name = qd_verdict_icon(lead->finding);
    g_signal_emit(self, changed_signal, 0);
}

QdGridSnapshot *
qd_grid_item_snapshot(const QdGridItem *self)
{
    QdGridSnapshot *snapshot = g_new0(QdGridSnapshot, 1);
    for (int i = 0; i < QD_N_EXPECTATIONS; i++) {
        if (self->grids[i] != NULL)
            snapshot->grids[i] = qd_grid_share(self->grids[i]);
        else
            qd_fail(&snapshot->errors[i], QD_ERROR_UNREADABLE, "%s", self->problems[i]);
    }
    snapshot->edited = self->edits.n_done > 0 ? qd_grid_share(self->edited) : NULL;
    snapshot->options = self->file->options;
    snapshot->edits = g_array_new(FALSE, FALSE, sizeof(Edit));
    g_array_set_clear_func(snapshot->edits, clear_edit);
    for (int i = 0; i < self->edits.n_done; i++) {
        const Edit *edit = qd_undo_get(&self->edits, i);
        g_array_append_vals(snapshot->edits, &(Edit){edit->cell, g_strdup(edit->text)}, 1);
    }
    return snapshot;
}

void
qd_grid_snapshot_free(QdGridSnapshot *snapshot)
{
    for (int i = 0; i < QD_N_EXPECTATIONS; i++)
        qd_grid_free(snapshot->grids[i]);
    qd_grid_free(snapshot->edited);
    g_array_unref(snapshot->edits);
    g_free(snapshot);
}

QdGrid *
qd_grid_snapshot_grid(const QdGridSnapshot *snapshot, QdExpectation expectation, QdError *error)
{
    if (snapshot->edited == NULL && snapshot->grids[expectation] == NULL) {
        *error = snapshot->errors[expectation];
        return NULL;
    }
    if (snapshot->edited == NULL)
        return qd_grid_share(snapshot->grids[expectation]);

    bool inside = true;
    for (guint i = 0; i < snapshot->edits->len; i++)
        inside &= qd_grid_contains(snapshot->edited, g_array_index(snapshot->edits, Edit, i).cell);
    g_autoptr(QdGrid) grid = inside ? qd_grid_copy(snapshot->edited, error)
                                    : qd_grid_copy_padded(snapshot->edited, error);
    for (guint i = 0; grid != NULL && i < snapshot->edits->len; i++) {
        const Edit *edit = &g_array_index(snapshot->edits, Edit, i);
        if (!qd_grid_set(grid, edit->cell, edit->text, error))
            return NULL;
    }
    return g_steal_pointer(&grid);
}

QdSurvey *
qd_grid_snapshot_survey(const QdGridSnapshot *snapshot, const QdProgress *progress, QdError *error)
{
    const QdReadOptions *reading = &snapshot->options.reading;
    const QdCheckOptions *checking = &snapshot->options.checking;
    if (snapshot->edited == NULL)
        return qd_survey_new(snapshot->grids, snapshot->errors, checking, progress, error);

    g_autoptr(QdGrid) edited = qd_grid_snapshot_grid(snapshot, QD_EXPECT_ANYTHING, error);
    if (edited == NULL)
        return NULL;
    QdGrid *grids[QD_N_EXPECTATIONS];
    QdError errors[QD_N_EXPECTATIONS];
    QdReadOptions options = *reading;
    options.keeps_lists_from = QD_LARGEST_BOARD_ON_SHOW + 1;
    for (int i = 0; i < QD_N_EXPECTATIONS; i++)
        grids[i] = qd_interpret(edited, (QdExpectation)i, &options, &errors[i]);
    QdSurvey *survey = qd_survey_new(grids, errors, checking, progress, error);
    for (int i = 0; i < QD_N_EXPECTATIONS; i++)
        qd_grid_free(grids[i]);
    return survey;
}
