/* Checking the selected grid, and showing the verdicts beside it and on it. */
#include "app/games/art/art.h"
#include "app/grids/grids-private.h"
#include "app/grids/verdict-row.h"
#include "app/grids/wording.h"
#include "base/square.h"

typedef struct {
    QdGridItem *item;
    QdGridSnapshot *snapshot;
    QdSurvey *survey;
} Checking;

static gpointer
key_of(QdCoord cell)
{
    return GSIZE_TO_POINTER((gsize)cell.row << 32 | (gsize)cell.column);
}

static bool
shows_chessboard(const QdGridsView *self)
{
    return self->chosen->is_on_chessboard &&
           (qd_verdict_is_solution(CHOSEN(self)) || qd_verdict_is_attempt(CHOSEN(self)));
}

void
qd_grids_view_decorate(gpointer view, QdCoord cell, QdLook *look)
{
    const QdGridsView *self = view;
    const QdGrid *grid = qd_grids_view_shown(self);
    if (grid == NULL || !qd_grid_contains(grid, cell))
        return;

    int64_t number = 0;
    const bool whole = qd_grid_get_integer(grid, cell, &number);
    if (shows_chessboard(self))
        look->flags |=
            QD_LOOK_CHEQUERED | (qd_is_dark_square(cell, grid->n_rows) ? QD_LOOK_DARK : 0U);
    if (self->chosen->expectation == QD_EXPECT_QUEENS &&
        qd_grid_type(grid, cell) == QD_VALUE_BOOLEAN && shows_chessboard(self)) {
        look->piece.draw = number == 1 ? qd_draw_queen : NULL;
        look->text[0] = '\0';
        g_strlcpy(look->description, number == 1 ? _("Queen") : _("Empty"),
                  sizeof look->description);
    }

    int64_t reached = 0;
    const int step = (int)gtk_adjustment_get_value(self->step);
    if (gtk_widget_get_visible(self->playback) && step < CHOSEN(self)->path_length &&
        qd_grid_get_integer(grid, CHOSEN(self)->path[step - 1], &reached) && whole)
        look->flags |= number == reached ? QD_LOOK_CHOSEN : number > reached ? QD_LOOK_FAINT : 0U;
    if (gtk_widget_get_visible(self->playback) && qd_coord_equal(cell, CHOSEN(self)->path[0]))
        look->flags |= QD_LOOK_BEST;
    if (g_hash_table_contains(self->faults, key_of(cell))) {
        /* What is merely not done yet is no cause for alarm. */
        const QdFinding *finding = CHOSEN(self)->finding;
        const bool undone = finding != NULL && finding->kind == QD_FOUND_UNFINISHED;
        look->flags |= undone ? QD_LOOK_SHADED : QD_LOOK_FAULT;
        g_strlcat(look->description, _(", at fault"), sizeof look->description);
    }
}

static void
show_remedy(QdGridsView *self, const QdFinding *finding)
{
    const QdRemedy *remedy = finding != NULL && self->source->made == NULL ? finding->remedy : NULL;
    gtk_widget_set_visible(GTK_WIDGET(self->remedy), remedy != NULL);
    if (remedy != NULL)
        gtk_button_set_label(self->remedy, _(remedy->label));
}

static void
show_heading(QdGridsView *self, const QdGrid *grid)
{
    g_autofree char *notes = qd_join_notes(grid);
    const bool unsaved = qd_grid_item_is_unsaved(self->item);
    g_autofree char *shape = g_strdup_printf(unsaved ? _("%d × %d, edited") : _("%d × %d"),
                                             grid->n_rows, grid->n_columns);
    gtk_label_set_text(self->title, self->item->name);
    const guint count = g_list_model_get_n_items(G_LIST_MODEL(self->items));
    g_autofree char *among = g_strdup_printf(
        _("%s · %u of %u"), shape, gtk_single_selection_get_selected(self->selection) + 1, count);
    gtk_label_set_text(self->subtitle, count > 1 ? among : shape);
    qd_label_show(self->notes, notes);
}

/* Shows the chosen verdict's reading of the grid, with its cells marked. */
static void
show_chosen(QdGridsView *self, bool go_to_fault)
{
    const QdFinding *finding = CHOSEN(self)->finding;
    const QdCoord *cells = finding != NULL ? finding->cells : &CHOSEN(self)->error.cell;
    const int count = finding != NULL ? finding->n_cells : cells->row >= 0;
    g_hash_table_remove_all(self->faults);
    for (int i = 0; i < count; i++)
        g_hash_table_add(self->faults, key_of(cells[i]));

    qd_grids_view_reset_playback(self);
    qd_table_set_grid(self->table, qd_grids_view_shown(self), 1);
    if (go_to_fault && count > 0)
        qd_table_set_cursor(self->table, cells[0]);
    show_heading(self, qd_grids_view_shown(self));
    show_remedy(self, finding);
    qd_grids_view_show_cell(self);
}

void
qd_grids_view_on_verdict_chosen(QdGridsView *self, GtkListBoxRow *row)
{
    if (self->showing || row == NULL || self->survey == NULL)
        return;
    self->chosen = self->survey->verdicts[gtk_list_box_row_get_index(row)].check;
    self->follows_lead = self->chosen == self->survey->verdicts[0].check;
    self->typing = self->mistyped = false;
    show_chosen(self, true);
}

static void
show_verdicts(QdGridsView *self)
{
    gtk_widget_show(GTK_WIDGET(self->verdicts));
    self->showing = true;
    for (int index = 0; index < self->survey->count; index++) {
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->verdicts, index);
        const QdVerdict *verdict = &self->survey->verdicts[index];
        qd_verdict_row_show(QD_VERDICT_ROW(gtk_list_box_row_get_child(row)), verdict, index == 0);
        if (verdict->check == self->chosen)
            gtk_list_box_select_row(self->verdicts, row);
    }
    self->showing = false;
}

static bool
check(gpointer data, const QdProgress *progress, QdError *error)
{
    Checking *checking = data;
    checking->survey = qd_grid_snapshot_survey(checking->snapshot, progress, error);
    return checking->survey != NULL;
}

static void
on_checked(gpointer owner, gpointer data, const QdError *error)
{
    QdGridsView *self = owner;
    Checking *checking = data;
    if (error != NULL) {
        qd_banner_show(self->banner,
                       error->code == QD_ERROR_CANCELLED ? _("Checking was cancelled.")
                                                         : error->message,
                       _("Check Again"), "grids.check");
        return;
    }

    const bool another = self->item == NULL || !g_str_equal(self->item->name, checking->item->name);
    const bool edited = self->item == checking->item;
    g_autoptr(QdSurvey) old = self->survey;
    self->survey = g_steal_pointer(&checking->survey);
    g_set_object(&self->item, checking->item);
    self->follows_lead |= another;
    self->typing &= edited;
    self->mistyped &= edited;
    /* Someone who is editing keeps the verdict that they are working towards, unless the grid has
     * become another puzzle's solution. */
    const bool solves = qd_verdict_is_solution(&self->survey->verdicts[0]) && !self->typing;
    if (self->follows_lead && (!edited || solves))
        self->chosen = self->survey->verdicts[0].check;

    qd_grid_item_summarise(self->item, self->survey);
    if (edited)
        qd_widget_describe(self->cell_entry, self->item->summary);
    show_verdicts(self);
    show_chosen(self, !edited);
    if (another)
        qd_grids_view_show_page(self, self->grid_page);
}

static void
checking_free(gpointer data)
{
    Checking *checking = data;
    g_object_unref(checking->item);
    qd_grid_snapshot_free(checking->snapshot);
    qd_survey_free(checking->survey);
    g_free(checking);
}

/* There is nothing, or an unreadable file in a list, to show. */
static void
show_no_grid(QdGridsView *self, const QdGridItem *item)
{
    qd_activity_stop(self->checker);
    qd_table_set_grid(self->table, NULL, 1);
    g_autoptr(QdSurvey) old = g_steal_pointer(&self->survey);
    g_clear_object(&self->item);
    self->typing = self->mistyped = false;
    qd_grids_view_reset_playback(self);
    qd_grids_view_show_cell(self);
    gtk_widget_hide(GTK_WIDGET(self->remedy));
    gtk_label_set_text(self->title, item != NULL ? item->name : "");
    gtk_label_set_text(self->subtitle, _("Cannot be read"));
    qd_label_show(self->notes, item != NULL ? item->summary : NULL);
    qd_grids_view_show_page(self, item != NULL ? self->grid_page : self->empty_page);
    gtk_widget_hide(GTK_WIDGET(self->verdicts));
}

void
qd_grids_view_check(gpointer view)
{
    static const QdJob job = {N_("Checking"), check, on_checked, checking_free};
    QdGridsView *self = view;
    if (self->showing)
        return;
    QdGridItem *item = gtk_single_selection_get_selected_item(self->selection);
    const bool readable = item != NULL && qd_grid_item_is_readable(item);

    gtk_widget_action_set_enabled(view, "grids.multiply", readable);
    gtk_widget_action_set_enabled(view, "grids.undo", readable && qd_grid_item_can_step(item, -1));
    gtk_widget_action_set_enabled(view, "grids.redo", readable && qd_grid_item_can_step(item, 1));
    if (!readable) {
        show_no_grid(self, item);
        return;
    }
    const Checking checking = {g_object_ref(item), qd_grid_item_snapshot(item), NULL};
    qd_activity_run(self->checker, &job, self, g_memdup2(&checking, sizeof checking));
}
