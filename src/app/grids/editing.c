/* Editing cells, through the entry above the table. */
#include "app/grids/grids-private.h"
#include "grid/read/marks.h"

/* Edits go to the item on show, so not while another is on its way. */
static bool
is_editable(QdGridsView *self)
{
    const QdGrid *grid = qd_grids_view_shown(self);
    return grid != NULL && grid->n_cells > 0 &&
           self->item == gtk_single_selection_get_selected_item(self->selection) &&
           gtk_widget_get_visible(self->grid_page);
}

/* Queens are shown as pieces, but edited as the marks that the file has for them. */
static const QdGrid *
written_grid(QdGridsView *self)
{
    return self->survey != NULL && CHOSEN(self)->marks != NULL ? CHOSEN(self)->marks
                                                               : qd_grids_view_shown(self);
}

void
qd_grids_view_show_cell(QdGridsView *self)
{
    const QdGrid *grid = written_grid(self);
    const bool any = grid != NULL && grid->n_cells > 0;
    const QdCoord cell = qd_table_get_cursor(self->table);
    g_autofree char *name = g_strdup_printf(_("Row %d, column %d"), cell.row + 1, cell.column + 1);
    gtk_label_set_text(self->cell_name, any ? name : _("No cells"));
    qd_widget_set_enabled(self->cell_entry, any, self);
    if (self->typing || self->mistyped)
        return;

    g_autofree char *text = any ? qd_grid_get_editable_text(grid, cell) : NULL;
    const bool was_showing = self->showing;
    self->showing = true;
    gtk_editable_set_text(self->cell_entry, text != NULL ? text : "");
    self->showing = was_showing;
    qd_widget_set_class(self->cell_entry, "error", false);
}

void
qd_grids_view_on_cursor_moved(QdGridsView *self)
{
    self->typing = self->mistyped = false;
    qd_grids_view_show_cell(self);
}

static bool
edit(QdGridsView *self, const char *text, bool merge)
{
    QdError error;
    const bool ok = qd_grid_item_edit(self->item, written_grid(self),
                                      qd_table_get_cursor(self->table), text, merge, &error);
    self->mistyped = !ok;
    qd_widget_set_class(self->cell_entry, "error", !ok);
    qd_banner_hide(self->banner);
    if (ok)
        qd_grids_view_check(self);
    else
        qd_banner_show_error(self->banner, NULL, &error);
    return ok;
}

void
qd_grids_view_on_entry_changed(QdGridsView *self)
{
    if (!self->showing && is_editable(self))
        self->typing |= edit(self, gtk_editable_get_text(self->cell_entry), self->typing);
}

void
qd_grids_view_on_entry_activated(QdGridsView *self)
{
    self->typing = false;
    gtk_widget_grab_focus(GTK_WIDGET(self->table));
}

/* Escape takes back what was typed. Up, Down and, after typing, Tab go on to the next cell. */
gboolean
qd_grids_view_on_entry_key(QdGridsView *self, guint keyval, guint keycode G_GNUC_UNUSED,
                           GdkModifierType state)
{
    const QdGrid *grid = qd_grids_view_shown(self);
    QdCoord cell = qd_table_get_cursor(self->table);
    const bool undoes = keyval == GDK_KEY_z && (state & GDK_CONTROL_MASK);
    if (!is_editable(self))
        return GDK_EVENT_PROPAGATE;

    if (undoes || keyval == GDK_KEY_Escape) {
        const bool edited = self->typing || (undoes && !self->mistyped);
        qd_grids_view_on_cursor_moved(self);
        if (edited)
            qd_grids_view_undo(self);
    } else if (keyval == GDK_KEY_Up || keyval == GDK_KEY_Down ||
               (keyval == GDK_KEY_Tab && self->typing)) {
        qd_move_cursor(&cell, keyval == GDK_KEY_Tab ? GDK_KEY_Right : keyval, 0, grid->n_rows,
                       grid->n_columns, 1);
        qd_table_set_cursor(self->table, cell);
    } else {
        return GDK_EVENT_PROPAGATE;
    }
    qd_grids_view_on_entry_activated(self);
    return GDK_EVENT_STOP;
}

/* A boolean, and so a queen, is turned over. Anything else is opened for typing. */
void
qd_grids_view_on_cell_activated(QdGridsView *self)
{
    if (!is_editable(self))
        return;
    const QdGrid *shown = qd_grids_view_shown(self);
    const QdCell value = qd_grid_at(shown, qd_table_get_cursor(self->table));
    if (!qd_cell_is_boolean(value)) {
        gtk_widget_grab_focus(GTK_WIDGET(self->cell_entry));
        return;
    }
    g_autofree char *opposite = qd_mark_in_use(written_grid(self), shown, value == QD_CELL_FALSE);
    if (opposite != NULL)
        edit(self, opposite, false);
}

/* As in a spreadsheet, typing on a cell replaces it. */
gboolean
qd_grids_view_on_table_key(QdGridsView *self, guint keyval, guint keycode G_GNUC_UNUSED,
                           GdkModifierType state)
{
    const gunichar character = gdk_keyval_to_unicode(keyval);
    if (!is_editable(self) || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
        return GDK_EVENT_PROPAGATE;
    if (keyval == GDK_KEY_Delete || keyval == GDK_KEY_BackSpace) {
        edit(self, "", false);
        return GDK_EVENT_STOP;
    }
    if (!g_unichar_isgraph(character))
        return GDK_EVENT_PROPAGATE;

    char text[8] = {0};
    g_unichar_to_utf8(character, text);
    gtk_widget_grab_focus(GTK_WIDGET(self->cell_entry));
    gtk_editable_set_text(self->cell_entry, text);
    gtk_editable_set_position(self->cell_entry, -1);
    return GDK_EVENT_STOP;
}

static void
step_edits(QdGridsView *self, int step)
{
    if (!is_editable(self) || !qd_grid_item_can_step(self->item, step))
        return;
    qd_table_set_cursor(self->table, qd_grid_item_step(self->item, step));
    qd_grids_view_check(self);
}

void
qd_grids_view_undo(gpointer view)
{
    step_edits(view, -1);
}

void
qd_grids_view_redo(gpointer view)
{
    step_edits(view, 1);
}
