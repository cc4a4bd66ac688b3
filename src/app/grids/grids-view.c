/* The Grids view's template, its actions and its three pages. */
#include "app/grids/grids-private.h"
#include "app/grids/verdict-row.h"
#include "app/widgets/file-chooser.h"

G_DEFINE_FINAL_TYPE(QdGridsView, qd_grids_view, ADW_TYPE_BIN)

void
qd_grids_view_show_page(QdGridsView *self, gpointer page)
{
    GtkWidget *old = self->page;
    self->page = page;
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "grids.copy", page != self->empty_page);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "grids.save", page != self->empty_page);
    if (old == NULL || old == page)
        return;

    gtk_widget_show(page);
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        gtk_widget_grab_focus(GTK_WIDGET(self));
    gtk_widget_hide(old);
}

static void
on_chosen(gpointer view, const char *const *paths)
{
    qd_grids_view_open(view, paths);
}

static void
choose_files(gpointer view)
{
    qd_choose_to_open(view, _("Open Grid"), QD_CHOOSE_FILES, on_chosen);
}

static void
choose_folder(gpointer view)
{
    qd_choose_to_open(view, _("Open Folder"), QD_CHOOSE_FOLDER, on_chosen);
}

static void
open_example(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *file)
{
    const char *name = g_variant_get_string(file, NULL);
    g_autofree char *path = g_strconcat(QD_RESOURCE("examples/"), name, NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    if (bytes != NULL)
        qd_grids_view_load_if_confirmed(QD_GRIDS_VIEW(widget),
                                        qd_grid_source_new_bytes(name, bytes), false);
}

static void
close_grids(gpointer view)
{
    qd_grids_view_load_if_confirmed(view, NULL, false);
}

static void
leave_product(gpointer view)
{
    QdGridsView *self = view;
    if (gtk_widget_get_visible(GTK_WIDGET(self->product_page)))
        qd_grids_view_show_page(self, self->grid_page);
}

static void
check_product(gpointer view)
{
    const QdGrid *product = qd_product_page_get_product(QD_GRIDS_VIEW(view)->product_page);
    if (product != NULL)
        qd_grids_view_open_grid(view, _("Product"), product);
}

static void
check_again(gpointer view)
{
    qd_banner_hide(QD_GRIDS_VIEW(view)->banner);
    qd_grids_view_check(view);
}

static const QdAction actions[] = {
    {"grids.open", choose_files, NULL},
    {"grids.open-folder", choose_folder, "<Control><Shift>o"},
    {"grids.close", close_grids, NULL},
    {"grids.reload", qd_grids_view_reload, "<Control>r"},
    {"grids.check", check_again, NULL},
    {"grids.read-as", qd_grids_view_read_as, NULL},
    {"grids.remedy", qd_grids_view_apply_remedy, NULL},
    {"grids.undo", qd_grids_view_undo, "<Control>z"},
    {"grids.redo", qd_grids_view_redo, "<Control><Shift>z|<Control>y"},
    {"grids.copy", qd_grids_view_copy, "<Control>c"},
    {"grids.save", qd_grids_view_choose_to_save, "<Control>s"},
    {"grids.multiply", qd_grids_view_choose_factor, NULL},
    {"grids.leave-product", leave_product, "Escape"},
    {"grids.check-product", check_product, NULL},
    {"grids.make", qd_grids_view_make, "<Control>n"},
    {"grids.play", qd_grids_view_toggle_playback, NULL},
    {0},
};

static gboolean
grab_focus(GtkWidget *widget)
{
    QdGridsView *self = QD_GRIDS_VIEW(widget);
    GtkListBoxRow *verdict = gtk_list_box_get_selected_row(self->verdicts);
    if (self->page == self->grid_page)
        return verdict != NULL && gtk_widget_grab_focus(GTK_WIDGET(verdict));
    return gtk_widget_grab_focus(self->page == self->empty_page ? self->open_button
                                                                : GTK_WIDGET(self->product_page));
}

static void
dispose(GObject *object)
{
    QdGridsView *self = QD_GRIDS_VIEW(object);
    self->showing = true;
    g_clear_pointer(&self->watcher, qd_watcher_free);
    g_clear_handle_id(&self->playback_timer, g_source_remove);
    G_OBJECT_CLASS(qd_grids_view_parent_class)->dispose(object);
}

static void
finalize(GObject *object)
{
    QdGridsView *self = QD_GRIDS_VIEW(object);
    g_clear_pointer(&self->source, qd_grid_source_free);
    g_clear_pointer(&self->refused, qd_grid_source_free);
    g_clear_pointer(&self->refused_file, qd_grid_file_unref);
    g_clear_object(&self->selection);
    g_clear_object(&self->item);
    qd_survey_free(self->survey);
    g_hash_table_unref(self->faults);
    G_OBJECT_CLASS(qd_grids_view_parent_class)->finalize(object);
}

static void
qd_grids_view_class_init(QdGridsViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    widget_class->grab_focus = grab_focus;
    qd_class_install_actions(widget_class, actions);
    gtk_widget_class_install_action(widget_class, "grids.example", "s", open_example);

    g_type_ensure(QD_TYPE_PRODUCT_PAGE);
    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/grids-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, banner);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, loader);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, checker);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, saver);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, worker);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, empty_page);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, open_button);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, grid_page);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, product_page);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, table);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, cell_name);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, cell_entry);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, title);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, subtitle);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, list_frame);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, list);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, verdicts);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, remedy);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, playback);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, play);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, step);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, notes);
    gtk_widget_class_bind_template_callback(widget_class, qd_grids_view_on_cell_activated);
    gtk_widget_class_bind_template_callback(widget_class, qd_grids_view_on_cursor_moved);
    gtk_widget_class_bind_template_callback(widget_class, qd_grids_view_on_entry_activated);
    gtk_widget_class_bind_template_callback(widget_class, qd_grids_view_on_entry_changed);
    gtk_widget_class_bind_template_callback(widget_class, qd_grids_view_on_entry_key);
    gtk_widget_class_bind_template_callback(widget_class, qd_grids_view_on_step_changed);
    gtk_widget_class_bind_template_callback(widget_class, qd_grids_view_on_table_key);
    gtk_widget_class_bind_template_callback(widget_class, qd_grids_view_on_verdict_chosen);
}

static void
qd_grids_view_init(QdGridsView *self)
{
    self->faults = g_hash_table_new(NULL, NULL);
    self->watcher = qd_watcher_new(qd_grids_view_on_files_changed, self);
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_widget_add_shortcuts(self, actions);
    qd_table_set_decorator(self->table, qd_grids_view_decorate, self);
    self->chosen = qd_check_at(0);
    for (int i = 0; i < qd_check_count(); i++)
        gtk_list_box_append(self->verdicts, g_object_new(QD_TYPE_VERDICT_ROW, NULL));

    g_autoptr(GtkListItemFactory) factory = qd_verdict_row_new_factory();
    self->items = g_list_store_new(QD_TYPE_GRID_ITEM);
    self->selection = gtk_single_selection_new(G_LIST_MODEL(self->items));
    gtk_list_view_set_factory(self->list, factory);
    gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(self->selection));
    g_signal_connect_object(self->selection, "selection-changed", G_CALLBACK(qd_grids_view_check),
                            self, G_CONNECT_SWAPPED);
    qd_grids_view_show_page(self, self->empty_page);
    qd_grids_view_check(self);
}
