/* Showing a grid, and turning what is typed or chosen over it into edits. */
#include "app/grids/editor.h"

#include "app/grids/cell-look.h"
#include "app/grids/shape-menu.h"
#include "app/preferences.h"
#include "app/widgets/cell-view.h"
#include "grid/read/marks.h"

struct _QdGridEditor {
    GtkBox parent;
    QdCellView *table;
    GtkLabel *cell_name;
    GtkEditable *cell_entry;
    QdShapeMenu *shape_menu;

    QdGridItem *item;
    const QdVerdict *verdict;
    const QdGrid *grid;
    int step;
    QdEditKind entered; /* what the entry edits: the cell, or the name of its row or column */
    QdCoord next;       /* where the cursor goes once an edit has been checked; else {-1, -1} */
    bool typing;
    bool mistyped;
    bool filling; /* the entry is being set, and its change is not the user's */
};

G_DEFINE_FINAL_TYPE(QdGridEditor, qd_grid_editor, GTK_TYPE_BOX)

static guint edited_signal;

static bool
is_editable(QdGridEditor *self)
{
    return self->item != NULL && self->grid != NULL && self->grid->n_cells > 0 &&
           gtk_widget_is_visible(GTK_WIDGET(self));
}

/* Queens are shown as pieces, but edited as the marks that the file has for them. */
static const QdGrid *
written_grid(QdGridEditor *self)
{
    return self->verdict != NULL && self->verdict->marks != NULL ? self->verdict->marks
                                                                 : self->grid;
}

static void
decorate(gpointer editor, QdCoord cell, QdSquareContent *look)
{
    const QdGridEditor *self = editor;
    if (self->grid != NULL && qd_grid_contains(self->grid, cell))
        qd_decorate_cell(self->verdict, self->grid, self->step, cell, look);
}

static QdCoord
current_cell(QdGridEditor *self)
{
    return self->next.row >= 0 ? self->next : qd_cell_view_get_cursor(self->table);
}

static char *
describe_entered(QdEditKind kind, QdCoord cell)
{
    const int first = qd_first_number(qd_preferred_counting(), 1);
    if (kind == QD_EDIT_NAME_ROW)
        return g_strdup_printf(_("Name of row %d"), cell.row + first);
    if (kind == QD_EDIT_NAME_COLUMN)
        return g_strdup_printf(_("Name of column %d"), cell.column + first);
    return g_strdup_printf(_("Row %d, column %d"), cell.row + first, cell.column + first);
}

static char *
get_entered_text(const QdGrid *grid, QdEditKind kind, QdCoord cell)
{
    if (kind == QD_EDIT_SET_CELL)
        return qd_grid_get_editable_text(grid, cell);
    return g_strdup(kind == QD_EDIT_NAME_ROW ? qd_grid_row_label(grid, cell.row)
                                             : qd_grid_column_name(grid, cell.column));
}

static void
show_cell(QdGridEditor *self)
{
    const QdGrid *grid = written_grid(self);
    const bool any = grid != NULL && grid->n_cells > 0;
    const QdCoord cell = qd_cell_view_get_cursor(self->table);
    g_autofree char *name = describe_entered(self->entered, cell);
    gtk_label_set_text(self->cell_name, any ? name : _("No cells"));
    qd_widget_name(self->cell_entry,
                   self->entered == QD_EDIT_SET_CELL ? _("Value of the cell") : name);
    qd_widget_set_enabled(self->shape_menu, any, gtk_widget_get_parent(GTK_WIDGET(self)));
    qd_widget_set_enabled(self->cell_entry, any, gtk_widget_get_parent(GTK_WIDGET(self)));
    if (self->typing || self->mistyped)
        return;

    g_autofree char *text = any ? get_entered_text(grid, self->entered, cell) : NULL;
    self->filling = true;
    gtk_editable_set_text(self->cell_entry, text != NULL ? text : "");
    self->filling = false;
    qd_widget_set_class(self->cell_entry, "error", false);
}

static void
on_cursor_moved(QdGridEditor *self)
{
    self->next = (QdCoord){-1, -1};
    qd_grid_editor_forget_typing(self);
    show_cell(self);
}

static void
stop_naming(QdGridEditor *self)
{
    if (self->entered != QD_EDIT_SET_CELL)
        on_cursor_moved(self);
}

static bool
edit(QdGridEditor *self, const char *text, bool merge)
{
    QdError error;
    QdCoord next;
    const QdEdit change = {self->entered, current_cell(self), text};
    const bool ok =
        qd_grid_item_edit(self->item, written_grid(self), &change, merge, &next, &error);
    self->mistyped = !ok;
    qd_widget_set_class(self->cell_entry, "error", !ok);
    g_signal_emit(self, edited_signal, 0, ok ? NULL : &error);
    return ok;
}

static void
on_change_chosen(QdGridEditor *self, QdEditKind kind, gboolean after)
{
    if (!is_editable(self))
        return;
    QdEdit change = {kind, current_cell(self), NULL};
    qd_grid_editor_forget_typing(self);
    if (kind == QD_EDIT_NAME_ROW || kind == QD_EDIT_NAME_COLUMN) {
        self->entered = kind;
        show_cell(self);
        gtk_widget_grab_focus(GTK_WIDGET(self->cell_entry));
        return;
    }
    QdError error;
    change.cell.row += after && kind == QD_EDIT_INSERT_ROW;
    change.cell.column += after && kind == QD_EDIT_INSERT_COLUMN;
    const bool ok =
        qd_grid_item_edit(self->item, written_grid(self), &change, false, &self->next, &error);
    gtk_widget_grab_focus(GTK_WIDGET(self->table));
    g_signal_emit(self, edited_signal, 0, ok ? NULL : &error);
}

static void
on_table_pressed(QdGridEditor *self, int n_presses G_GNUC_UNUSED, double x, double y)
{
    if (!is_editable(self))
        return;
    qd_cell_view_point_at(self->table, x, y);
    qd_shape_menu_pop_up_at(self->shape_menu, GTK_WIDGET(self->table), x, y);
}

static void
on_entry_changed(QdGridEditor *self)
{
    if (!self->filling && is_editable(self))
        self->typing |= edit(self, gtk_editable_get_text(self->cell_entry), self->typing);
}

static void
on_entry_activated(QdGridEditor *self)
{
    self->typing = false;
    stop_naming(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->table));
}

/* Escape takes back what was typed. Up, Down and, after typing, Tab go on to the next cell. */
static gboolean
on_entry_key(QdGridEditor *self, guint keyval, guint keycode G_GNUC_UNUSED, GdkModifierType state)
{
    const QdGrid *grid = self->grid;
    QdCoord cell = qd_cell_view_get_cursor(self->table);
    const bool undoes = keyval == GDK_KEY_z && (state & GDK_CONTROL_MASK);
    if (!is_editable(self))
        return GDK_EVENT_PROPAGATE;

    if (undoes || keyval == GDK_KEY_Escape) {
        const bool edited = self->typing || (undoes && !self->mistyped);
        on_cursor_moved(self);
        if (edited)
            gtk_widget_activate_action(GTK_WIDGET(self), "grids.undo", NULL);
    } else if (keyval == GDK_KEY_Up || keyval == GDK_KEY_Down ||
               (keyval == GDK_KEY_Tab && self->typing)) {
        qd_move_cursor(&cell, keyval == GDK_KEY_Tab ? GDK_KEY_Right : keyval, 0, grid->n_rows,
                       grid->n_columns, 1);
        qd_cell_view_set_cursor(self->table, cell);
    } else {
        return GDK_EVENT_PROPAGATE;
    }
    on_entry_activated(self);
    return GDK_EVENT_STOP;
}

/* A boolean, and so a queen, is toggled. Anything else is opened for typing. */
static void
on_cell_activated(QdGridEditor *self)
{
    if (!is_editable(self))
        return;
    stop_naming(self);
    const QdGrid *shown = self->grid;
    const QdCell value = qd_grid_at(shown, qd_cell_view_get_cursor(self->table));
    if (!qd_cell_is_boolean(value)) {
        gtk_widget_grab_focus(GTK_WIDGET(self->cell_entry));
        return;
    }
    g_autofree char *opposite = qd_mark_in_use(written_grid(self), shown, value == QD_CELL_FALSE);
    if (opposite != NULL)
        edit(self, opposite, false);
}

/* As in a spreadsheet, typing on a cell replaces it. */
static gboolean
on_table_key(QdGridEditor *self, guint keyval, guint keycode G_GNUC_UNUSED, GdkModifierType state)
{
    const gunichar character = gdk_keyval_to_unicode(keyval);
    if (!is_editable(self) || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
        return GDK_EVENT_PROPAGATE;
    stop_naming(self);
    if (keyval == GDK_KEY_Menu || (keyval == GDK_KEY_F10 && (state & GDK_SHIFT_MASK))) {
        qd_shape_menu_pop_up(self->shape_menu);
        return GDK_EVENT_STOP;
    }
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
show_boxes(QdGridEditor *self)
{
    const QdCheck *check =
        self->verdict != NULL && self->grid != NULL ? self->verdict->check : NULL;
    int rows = 0;
    int columns = 0;
    if (check == NULL || check->box_shape == NULL || !check->box_shape(self->grid, &rows, &columns))
        rows = columns = 0;
    qd_cell_view_set_boxes(self->table, rows, columns);
}

static void
follow_edit(QdGridEditor *self)
{
    const QdCoord next = self->next;
    const bool typing = self->typing;
    self->next = (QdCoord){-1, -1};
    if (next.row < 0 || self->grid == NULL)
        return;
    qd_cell_view_set_cursor(self->table, (QdCoord){MIN(next.row, self->grid->n_rows - 1),
                                                   MIN(next.column, self->grid->n_columns - 1)});
    self->typing = typing;
}

void
qd_grid_editor_show(QdGridEditor *self, const QdVerdict *verdict, const QdGrid *grid,
                    bool go_to_fault)
{
    self->verdict = verdict;
    self->grid = grid;
    self->step = verdict != NULL ? verdict->path_length : 0;
    qd_cell_view_set_path(self->table, self->step > 1 ? verdict->path : NULL, self->step);
    qd_cell_view_set_grid(self->table, grid, qd_first_number(qd_preferred_counting(), 1));
    show_boxes(self);
    follow_edit(self);

    int count = 0;
    const QdCoord *faults = verdict != NULL ? qd_verdict_cells(verdict, &count) : NULL;
    if (go_to_fault && count > 0)
        qd_cell_view_set_cursor(self->table, faults[0]);
    show_cell(self);
}

void
qd_grid_editor_show_step(QdGridEditor *self, int step)
{
    self->step = step;
    qd_cell_view_set_path(self->table, self->verdict->path, step);
    qd_cell_view_scroll_to(self->table, self->verdict->path[step - 1]);
    qd_cell_view_refresh(self->table);
}

void
qd_grid_editor_set_item(QdGridEditor *self, QdGridItem *item)
{
    if (g_set_object(&self->item, item))
        self->next = (QdCoord){-1, -1};
}

bool
qd_grid_editor_undo(QdGridEditor *self, int direction)
{
    if (!is_editable(self) || !qd_undo_can_step(&self->item->edits, direction))
        return false;
    qd_grid_editor_forget_typing(self);
    self->next = qd_grid_item_step(self->item, direction);
    return true;
}

void
qd_grid_editor_announce(QdGridEditor *self, const char *text)
{
    qd_widget_describe(self->cell_entry, text);
}

bool
qd_grid_editor_is_typing(QdGridEditor *self)
{
    return self->typing;
}

void
qd_grid_editor_end_typing(QdGridEditor *self)
{
    self->typing = false;
}

bool
qd_grid_editor_is_mistyped(QdGridEditor *self)
{
    return self->mistyped;
}

void
qd_grid_editor_forget_typing(QdGridEditor *self)
{
    self->typing = self->mistyped = false;
    self->entered = QD_EDIT_SET_CELL;
}

static gboolean
grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(QD_GRID_EDITOR(widget)->table));
}

static void
dispose(GObject *object)
{
    QdGridEditor *self = QD_GRID_EDITOR(object);
    g_clear_object(&self->item);
    G_OBJECT_CLASS(qd_grid_editor_parent_class)->dispose(object);
}

static void
qd_grid_editor_class_init(QdGridEditorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    qd_widget_class_steer_focus(widget_class, grab_focus);
    edited_signal = g_signal_new("edited", QD_TYPE_GRID_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

    g_type_ensure(QD_TYPE_SHAPE_MENU);
    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/grid-editor.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdGridEditor, table);
    gtk_widget_class_bind_template_child(widget_class, QdGridEditor, cell_name);
    gtk_widget_class_bind_template_child(widget_class, QdGridEditor, cell_entry);
    gtk_widget_class_bind_template_child(widget_class, QdGridEditor, shape_menu);
    gtk_widget_class_bind_template_callback(widget_class, on_cell_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_change_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_cursor_moved);
    gtk_widget_class_bind_template_callback(widget_class, on_entry_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_entry_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_entry_key);
    gtk_widget_class_bind_template_callback(widget_class, on_table_key);
    gtk_widget_class_bind_template_callback(widget_class, on_table_pressed);
}

static void
qd_grid_editor_init(QdGridEditor *self)
{
    self->next = (QdCoord){-1, -1};
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_cell_view_set_decorator(self->table, decorate, self);
}
