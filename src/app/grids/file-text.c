/* A list with a row for each line of a file, and an entry that names the selected rows. */
#include "app/grids/file-text.h"

#include "app/grids/text-lines.h"
#include "app/widgets/activity.h"
#include "app/widgets/row-range.h"

#include <limits.h>

struct _QdFileText {
    AdwBin parent;
    GtkEditable *lines_entry;
    GtkWidget *all_lines;
    GtkWidget *frame;
    GtkListView *text_list;
    QdRowRange *range;
    GtkLabel *legend;
    GtkLabel *remark;
    QdActivity *outliner;

    QdGridFile *file;
    GBytes *bytes; /* once they have been read */
    QdReadOptions options;
    QdExpectation expectation;
    QdTextLines *lines;
    GPtrArray *rows; /* the GtkListItems that have a line */
    bool showing;    /* widgets are being set, and their signals are not the user's */
};

G_DEFINE_FINAL_TYPE(QdFileText, qd_file_text, ADW_TYPE_BIN)

static void
show_row(GtkListItem *row, QdFileText *self)
{
    const guint line = gtk_list_item_get_position(row);
    if (self->lines == NULL || line >= self->lines->starts->len)
        return;
    GtkWidget *box = gtk_list_item_get_child(row);
    GtkLabel *gutter = GTK_LABEL(gtk_widget_get_first_child(box));
    g_autofree char *number = g_strdup_printf("%u", line + 1);
    g_autofree char *markup = NULL;
    g_autofree char *spoken = NULL;
    qd_text_lines_write(self->lines, line, &markup, &spoken);
    gtk_label_set_text(gutter, number);
    gtk_label_set_width_chars(gutter, (int)log10(self->lines->starts->len) + 1);
    gtk_label_set_markup(GTK_LABEL(gtk_widget_get_last_child(box)), markup);
    qd_list_item_name(row, spoken);
}

static void
on_setup(QdFileText *self G_GNUC_UNUSED, GtkListItem *row)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "css-classes",
                                     (const char *[]){"dim-label", NULL}, NULL));
    gtk_box_append(box, gtk_label_new(NULL));
    gtk_list_item_set_child(row, GTK_WIDGET(box));
    gtk_list_item_set_activatable(row, FALSE);
}

static void
on_bind(QdFileText *self, GtkListItem *row)
{
    g_ptr_array_add(self->rows, row);
    show_row(row, self);
}

static void
on_unbind(QdFileText *self, GtkListItem *row)
{
    g_ptr_array_remove_fast(self->rows, row);
}

static void
select_chosen_lines(QdFileText *self, bool scroll)
{
    guint first = (guint)MAX(self->options.first_line - 1, 0);
    guint end = (guint)self->options.last_line;
    self->showing = true;
    qd_row_range_select(self->range, first, end);
    self->showing = false;
    if (scroll && qd_row_range_get_selected(self->range, &first, &end))
        gtk_widget_activate_action(GTK_WIDGET(self->text_list), "list.scroll-to-item", "u", first);
}

typedef struct {
    QdGridFile *file;
    GBytes *bytes;
    QdReadOptions options;
    QdExpectation expectation;
    QdTextLines *lines;
} Outlining;

static void
outlining_free(gpointer data)
{
    Outlining *outlining = data;
    qd_grid_file_unref(outlining->file);
    g_bytes_unref(outlining->bytes);
    g_clear_pointer(&outlining->lines, qd_text_lines_free);
    g_free(outlining);
}

static bool
outline(gpointer data, const QdProgress *progress, QdError *error)
{
    Outlining *outlining = data;
    if (outlining->bytes == NULL)
        outlining->bytes = qd_grid_file_read(outlining->file, progress, error);
    if (outlining->bytes != NULL)
        outlining->lines = qd_text_lines_new(outlining->bytes, &outlining->options,
                                             outlining->expectation, progress, error);
    return outlining->lines != NULL;
}

static char *
remark_on(const QdTextLines *lines, const QdError *error)
{
    if (error != NULL)
        return qd_capitalise(error->message);
    if (lines->outline->n_parts == 0)
        return g_strdup(_("No grid is found this way. Select its lines, or change an option."));
    if (lines->has_more)
        return g_strdup_printf(_("Only the first %u lines are shown."), lines->starts->len);
    return NULL;
}

static void
on_outlined(gpointer owner, gpointer data, const QdError *error)
{
    QdFileText *self = owner;
    Outlining *outlining = data;
    const bool is_first = self->lines == NULL;
    if (self->bytes == NULL)
        self->bytes = g_steal_pointer(&outlining->bytes);
    g_clear_pointer(&self->lines, qd_text_lines_free);
    self->lines = g_steal_pointer(&outlining->lines);

    g_autofree char *remark = remark_on(self->lines, error);
    qd_label_show(self->remark, remark);
    qd_row_range_set_count(self->range, self->lines != NULL ? self->lines->starts->len : 0);
    for (guint i = 0; i < self->rows->len; i++)
        show_row(self->rows->pdata[i], self);
    select_chosen_lines(self, is_first);
}

static void
refresh(QdFileText *self)
{
    static const QdJob job = {N_("Reading"), outline, on_outlined, outlining_free};
    if (self->file == NULL)
        return;
    const Outlining outlining = {qd_grid_file_ref(self->file),
                                 self->bytes != NULL ? g_bytes_ref(self->bytes) : NULL,
                                 self->options, self->expectation, NULL};
    qd_activity_run(self->outliner, &job, self, g_memdup2(&outlining, sizeof outlining));
}

static bool
parse_lines(QdFileText *self, QdReadOptions *options, QdError *error)
{
    g_autoptr(GString) typed = g_string_new(gtk_editable_get_text(self->lines_entry));
    g_string_replace(typed, " ", "", 0);
    const bool ok =
        qd_read_options_set(options, "lines", typed->len > 0 ? typed->str : "auto", error);
    qd_widget_set_class(self->lines_entry, "error", !ok);
    return ok;
}

/* The arrow keys select each line that they pass. Reading each by itself would make every line look
 * like cells, so one line is not previewed. */
static void
on_lines_changed(QdFileText *self)
{
    qd_widget_set_enabled(self->all_lines, gtk_editable_get_text(self->lines_entry)[0] != '\0',
                          self->lines_entry);
    if (!parse_lines(self, &self->options, NULL))
        return;
    if (!self->showing)
        select_chosen_lines(self, true);
    if (self->options.first_line == 0 || self->options.first_line < self->options.last_line)
        refresh(self);
}

static void
name_lines(QdFileText *self, int first, int last)
{
    g_autofree char *text = first == 0        ? g_strdup("")
                            : first == last   ? g_strdup_printf("%d", first)
                            : last == INT_MAX ? g_strdup_printf("%d-", first)
                                              : g_strdup_printf("%d-%d", first, last);
    /* Setting the text first empties it, and that is no choice of the user's. */
    g_signal_handlers_block_by_func(self->lines_entry, G_GNUC_EXTENSION(gpointer) on_lines_changed,
                                    self);
    gtk_editable_set_text(self->lines_entry, text);
    g_signal_handlers_unblock_by_func(self->lines_entry,
                                      G_GNUC_EXTENSION(gpointer) on_lines_changed, self);
    self->showing = true;
    on_lines_changed(self);
    self->showing = false;
}

static void
on_selection_changed(QdFileText *self)
{
    guint first = 0;
    guint end = 0;
    const bool any = qd_row_range_get_selected(self->range, &first, &end);
    if (!self->showing)
        name_lines(self, any ? (int)first + 1 : 0, (int)end);
}

static void
on_all_lines_clicked(QdFileText *self)
{
    gtk_editable_set_text(self->lines_entry, "");
}

/* In GTK 4.8 Tab would stop on every line of the file. */
static gboolean
on_list_key(QdFileText *self, guint keyval)
{
    if (keyval != GDK_KEY_Tab && keyval != GDK_KEY_ISO_Left_Tab)
        return GDK_EVENT_PROPAGATE;
    gtk_widget_set_can_focus(self->frame, FALSE);
    g_signal_emit_by_name(gtk_widget_get_root(self->frame), "move-focus",
                          keyval == GDK_KEY_Tab ? GTK_DIR_TAB_FORWARD : GTK_DIR_TAB_BACKWARD);
    gtk_widget_set_can_focus(self->frame, TRUE);
    return GDK_EVENT_STOP;
}

void
qd_file_text_show(QdFileText *self, QdGridFile *file, QdExpectation expectation)
{
    /* A pipe has given its text once, and would wait for more. */
    if (file->bytes == NULL && !S_ISREG(file->status.st_mode)) {
        qd_label_show(self->remark, _("This grid has no text to show."));
        gtk_widget_set_sensitive(GTK_WIDGET(self->lines_entry), FALSE);
        return;
    }
    g_clear_pointer(&self->file, qd_grid_file_unref);
    self->file = qd_grid_file_ref(file);
    self->options = file->options.reading;
    self->expectation = expectation;
    name_lines(self, self->options.first_line, self->options.last_line);
    if (!qd_activity_is_running(self->outliner))
        refresh(self);
}

void
qd_file_text_preview(QdFileText *self, const QdReadOptions *options)
{
    self->options = *options;
    parse_lines(self, &self->options, NULL);
    refresh(self);
}

bool
qd_file_text_get_lines(QdFileText *self, QdReadOptions *options)
{
    QdError error;
    if (parse_lines(self, options, &error))
        return true;
    qd_label_show(self->remark, error.message);
    qd_widget_describe(self->lines_entry, error.message);
    gtk_widget_grab_focus(GTK_WIDGET(self->lines_entry));
    return false;
}

static void
finalize(GObject *object)
{
    QdFileText *self = QD_FILE_TEXT(object);
    g_clear_pointer(&self->file, qd_grid_file_unref);
    g_clear_pointer(&self->lines, qd_text_lines_free);
    g_bytes_unref(self->bytes);
    g_ptr_array_unref(self->rows);
    G_OBJECT_CLASS(qd_file_text_parent_class)->finalize(object);
}

static void
qd_file_text_class_init(QdFileTextClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(QD_TYPE_ROW_RANGE);
    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/file-text.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdFileText, lines_entry);
    gtk_widget_class_bind_template_child(widget_class, QdFileText, all_lines);
    gtk_widget_class_bind_template_child(widget_class, QdFileText, frame);
    gtk_widget_class_bind_template_child(widget_class, QdFileText, text_list);
    gtk_widget_class_bind_template_child(widget_class, QdFileText, range);
    gtk_widget_class_bind_template_child(widget_class, QdFileText, legend);
    gtk_widget_class_bind_template_child(widget_class, QdFileText, remark);
    gtk_widget_class_bind_template_child(widget_class, QdFileText, outliner);
    gtk_widget_class_bind_template_callback(widget_class, on_all_lines_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_bind);
    gtk_widget_class_bind_template_callback(widget_class, on_lines_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_list_key);
    gtk_widget_class_bind_template_callback(widget_class, on_selection_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_setup);
    gtk_widget_class_bind_template_callback(widget_class, on_unbind);
}

static void
qd_file_text_init(QdFileText *self)
{
    self->rows = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autofree char *legend =
        g_markup_printf_escaped(QD_MARKUP_CELLS "   " QD_MARKUP_LABELS "   " QD_MARKUP_SKIPPED,
                                _("Cells"), _("Labels"), _("Skipped"));
    gtk_label_set_markup(self->legend, legend);
}
