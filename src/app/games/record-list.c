/* A list that is its own model, so that only the rows in view cost anything. */
#include "app/games/record-list.h"

#include "app/games/record-row.h"

struct _QdRecordList {
    AdwBin parent;
    GtkLabel *title;
    GtkLabel *count;
    GtkEditable *search;
    GtkWidget *empty;
    GtkListView *rows;
    QdGameFile *file;
    GArray *found; /* the indices of the games on show */
};

static void list_model_init(GListModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(QdRecordList, qd_record_list, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static guint chosen_signal;

static GType
get_item_type(GListModel *model G_GNUC_UNUSED)
{
    return G_TYPE_OBJECT;
}

static guint
get_n_items(GListModel *model)
{
    return QD_RECORD_LIST(model)->found->len;
}

/* A row goes by its position, so an item holds nothing. */
static gpointer
get_item(GListModel *model, guint position)
{
    return position < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

static void
on_setup(QdRecordList *self G_GNUC_UNUSED, GtkListItem *item)
{
    gtk_list_item_set_child(item, g_object_new(QD_TYPE_RECORD_ROW, NULL));
}

static void
on_bind(QdRecordList *self, GtkListItem *item)
{
    const int index = g_array_index(self->found, int, gtk_list_item_get_position(item));
    qd_record_row_bind(item, &self->file->records->entries[index], index);
}

static void
on_search_changed(QdRecordList *self)
{
    const char *wanted = gtk_editable_get_text(self->search);
    const int total = self->file != NULL ? self->file->records->count : 0;
    const guint before = self->found->len;
    g_array_set_size(self->found, 0);
    g_list_model_items_changed(G_LIST_MODEL(self), 0, before, 0);
    for (int i = 0; i < total; i++) {
        if (wanted[0] == '\0' || qd_record_row_matches(&self->file->records->entries[i], wanted))
            g_array_append_val(self->found, i);
    }
    g_list_model_items_changed(G_LIST_MODEL(self), 0, 0, self->found->len);
    gtk_widget_set_visible(self->empty, self->found->len == 0);
    gtk_label_set_text(self->count, wanted[0] == '\0'
                                        ? qd_phrase(P_("%d game", "%d games", total), total).text
                                        : qd_phrase(P_("%d of %d game", "%d of %d games", total),
                                                    (int)self->found->len, total)
                                              .text);
}

static void
on_activate(QdRecordList *self, guint position)
{
    g_signal_emit(self, chosen_signal, 0, g_array_index(self->found, int, position));
}

static void
on_search_entered(QdRecordList *self)
{
    on_search_changed(self);
    if (self->found->len > 0)
        on_activate(self, 0);
}

static gboolean
grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(QD_RECORD_LIST(widget)->search));
}

/* The list view holds its model, which is this widget, so it lets go when the window does. */
static void
root(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(qd_record_list_parent_class)->root(widget);
    g_autoptr(GtkNoSelection) model = gtk_no_selection_new(G_LIST_MODEL(g_object_ref(widget)));
    gtk_list_view_set_model(QD_RECORD_LIST(widget)->rows, GTK_SELECTION_MODEL(model));
}

static void
unroot(GtkWidget *widget)
{
    gtk_list_view_set_model(QD_RECORD_LIST(widget)->rows, NULL);
    GTK_WIDGET_CLASS(qd_record_list_parent_class)->unroot(widget);
}

static void
finalize(GObject *object)
{
    qd_game_file_unref(QD_RECORD_LIST(object)->file);
    g_array_unref(QD_RECORD_LIST(object)->found);
    G_OBJECT_CLASS(qd_record_list_parent_class)->finalize(object);
}

static void
qd_record_list_class_init(QdRecordListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    qd_widget_class_steer_focus(widget_class, grab_focus);
    widget_class->root = root;
    widget_class->unroot = unroot;
    chosen_signal = g_signal_new("game-chosen", QD_TYPE_RECORD_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/record-list.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdRecordList, title);
    gtk_widget_class_bind_template_child(widget_class, QdRecordList, count);
    gtk_widget_class_bind_template_child(widget_class, QdRecordList, search);
    gtk_widget_class_bind_template_child(widget_class, QdRecordList, rows);
    gtk_widget_class_bind_template_child(widget_class, QdRecordList, empty);
    gtk_widget_class_bind_template_callback(widget_class, on_activate);
    gtk_widget_class_bind_template_callback(widget_class, on_bind);
    gtk_widget_class_bind_template_callback(widget_class, on_search_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_search_entered);
    gtk_widget_class_bind_template_callback(widget_class, on_setup);
}

static void
qd_record_list_init(QdRecordList *self)
{
    self->found = g_array_new(FALSE, FALSE, sizeof(int));
    gtk_widget_init_template(GTK_WIDGET(self));
}

void
qd_record_list_update(QdRecordList *self, QdGameFile *file)
{
    g_autoptr(QdGameFile) old = self->file;
    self->file = file != NULL ? qd_game_file_ref(file) : NULL;
    on_search_changed(self);
}

void
qd_record_list_set(QdRecordList *self, QdGameFile *file, const char *name)
{
    gtk_editable_set_text(self->search, "");
    gtk_label_set_text(self->title, name);
    qd_record_list_update(self, file);
}

QdGameFile *
qd_record_list_get(QdRecordList *self)
{
    return self->file;
}

const char *
qd_record_list_get_name(QdRecordList *self)
{
    return gtk_label_get_text(self->title);
}
