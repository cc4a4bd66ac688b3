/* A list that is its own model, so that only the rows in view cost anything. */
#include "app/games/record-list.h"

#define QD_TYPE_RECORD_ROW (qd_record_row_get_type())
G_DECLARE_FINAL_TYPE(QdRecordRow, qd_record_row, QD, RECORD_ROW, GtkBox)

struct _QdRecordRow {
    GtkBox parent;
    GtkLabel *number;
    GtkLabel *players;
    GtkLabel *occasion;
    GtkLabel *result;
};

G_DEFINE_FINAL_TYPE(QdRecordRow, qd_record_row, GTK_TYPE_BOX)

static void
qd_record_row_class_init(QdRecordRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/record-row.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdRecordRow, number);
    gtk_widget_class_bind_template_child(widget_class, QdRecordRow, players);
    gtk_widget_class_bind_template_child(widget_class, QdRecordRow, occasion);
    gtk_widget_class_bind_template_child(widget_class, QdRecordRow, result);
}

static void
qd_record_row_init(QdRecordRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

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

/* Records fill what they do not know with question marks. */
static char *
join(QdSpan one, const char *separator, QdSpan other)
{
    enum {
        LONGEST = 200
    };
    g_auto(QdBuffer) text = {0};
    const QdSpan parts[] = {one, other};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        QdSpan part = {parts[i].start, parts[i].start + MIN(qd_span_length(parts[i]), LONGEST)};
        while (qd_take_suffix(&part, ".??") || qd_take_suffix(&part, "-\?\?"))
            continue;
        if (qd_span_is_empty(part) || qd_span_has_only(part, "?*"))
            continue;
        qd_buffer_add(&text, text.length > 0 ? separator : "");
        qd_buffer_add_harmless(&text, part);
    }
    return g_strndup(qd_buffer_span(&text).start, text.length);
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
    const QdEntry *entry = &self->file->records->entries[index];
    QdRecordRow *row = QD_RECORD_ROW(gtk_list_item_get_child(item));
    g_autofree char *players = join(entry->players[QD_FIRST], " – ", entry->players[QD_SECOND]);
    g_autofree char *occasion = join(entry->event, ", ", entry->date);
    g_autofree char *result = join(entry->result, "", qd_span(""));
    const QdPhrase numbered = qd_phrase(_("Game %d"), index + 1);
    const bool named = players[0] != '\0';

    gtk_label_set_text(row->number, qd_phrase("%d", index + 1).text);
    gtk_label_set_text(row->players, named                 ? players
                                     : occasion[0] != '\0' ? occasion
                                                           : numbered.text);
    qd_label_show(row->occasion, named ? occasion : NULL);
    qd_label_show(row->result, g_str_equal(result, "1/2-1/2") ? "½-½" : result);
    qd_list_item_name(item,
                      qd_phrase("%s, %s, %s, %s", numbered.text, players, occasion, result).text);
}

static bool
matches(const QdEntry *entry, const char *wanted)
{
    g_autofree char *players = join(entry->players[QD_FIRST], " ", entry->players[QD_SECOND]);
    g_autofree char *occasion = join(entry->event, " ", entry->date);
    g_autofree char *all = g_strjoin(" ", players, occasion, NULL);
    return g_str_match_string(wanted, all, TRUE);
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
        if (wanted[0] == '\0' || matches(&self->file->records->entries[i], wanted))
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
    widget_class->grab_focus = grab_focus;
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
