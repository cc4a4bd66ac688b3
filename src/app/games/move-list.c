/* The move list, as a grid of two columns that is changed no more than it must be. */
#include "app/games/move-list.h"

struct _QdMoveListView {
    AdwBin parent;
    GtkWidget *empty;
    GtkWidget *grid;
    GtkSingleSelection *selection;
    GtkStringList *items;
    GPtrArray
        *ends; /* for each item, the node of its last move; for a gap, that of the item before */
    const QdNode *root;
    const QdNode *shown;
    const QdNode *latest;
    bool updating;
    guint scroller;
};

G_DEFINE_FINAL_TYPE(QdMoveListView, qd_move_list_view, ADW_TYPE_BIN)

static guint chosen_signal;

static void
on_setup(QdMoveListView *self G_GNUC_UNUSED, GtkListItem *item)
{
    gtk_list_item_set_child(
        item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

static void
on_bind(QdMoveListView *self G_GNUC_UNUSED, GtkListItem *item)
{
    enum {
        FITS = 16
    };
    const char *text = gtk_string_object_get_string(gtk_list_item_get_item(item));
    GtkWidget *label = gtk_list_item_get_child(item);
    gtk_label_set_text(GTK_LABEL(label), text);
    gtk_widget_set_tooltip_text(label, g_utf8_strlen(text, -1) > FITS ? text : NULL);
    qd_list_item_name(item, text);
}

/* The last item that ends before `ply`, or the root. */
static const QdNode *
item_before(const QdMoveListView *self, int ply)
{
    for (guint i = self->ends->len; i > 0; i--) {
        const QdNode *end = self->ends->pdata[i - 1];
        if (end->ply < ply)
            return end;
    }
    return self->root;
}

/* What follows the last item, a result or a roll, is shown with it. */
static void
choose(QdMoveListView *self, const QdNode *node)
{
    const bool is_last = node != self->root && node == item_before(self, G_MAXINT);
    g_signal_emit(self, chosen_signal, 0, is_last ? self->latest : node);
}

static void
go_first(gpointer list)
{
    choose(list, QD_MOVE_LIST_VIEW(list)->root);
}

static void
go_previous(gpointer list)
{
    const QdNode *selected = item_before(list, QD_MOVE_LIST_VIEW(list)->shown->ply + 1);
    choose(list, item_before(list, selected->ply));
}

static void
go_next(gpointer list)
{
    QdMoveListView *self = list;
    const QdNode *next = self->latest;
    for (guint i = self->ends->len; i > 0; i--) {
        const QdNode *end = self->ends->pdata[i - 1];
        next = end->ply > self->shown->ply ? end : next;
    }
    choose(self, next);
}

static void
go_last(gpointer list)
{
    choose(list, QD_MOVE_LIST_VIEW(list)->latest);
}

static const QdAction actions[] = {
    {"play.first", go_first, "<Alt>Home"},
    {"play.previous", go_previous, "<Alt>Left"},
    {"play.next", go_next, "<Alt>Right"},
    {"play.last", go_last, "<Alt>End"},
    {0},
};

static void
on_selection_changed(QdMoveListView *self)
{
    const guint selected = gtk_single_selection_get_selected(self->selection);
    if (!self->updating && selected < self->ends->len)
        choose(self, self->ends->pdata[selected]);
}

static void
add_item(QdMoveListView *self, GPtrArray *texts, int number, const char *text, const QdNode *end)
{
    g_ptr_array_add(texts,
                    texts->len % 2 == 0 ? g_strdup_printf("%d. %s", number, text) : g_strdup(text));
    g_ptr_array_add(self->ends, (gpointer)end);
}

static GPtrArray *
list_items(QdMoveListView *self, const QdRecord *record, QdNotation notation)
{
    GPtrArray *texts = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    g_ptr_array_set_size(self->ends, 0);
    const QdNode *end = self->root;
    for (QdListedMove item = {0}; qd_record_list_next(record, notation, &item); end = item.node) {
        while ((int)texts->len < 2 * (item.row - 1) + (int)item.side)
            add_item(self, texts, item.number, "…", end);
        add_item(self, texts, item.number, item.text.text, item.node);
    }
    return texts;
}

/* A list cannot scroll to an item before it has been laid out with it. */
static gboolean
scroll_to_selection(gpointer data)
{
    QdMoveListView *self = data;
    const guint selected = gtk_single_selection_get_selected(self->selection);
    self->scroller = 0;
    if (self->ends->len > 0)
        gtk_widget_activate_action(self->grid, "list.scroll-to-item", "u",
                                   selected < self->ends->len ? selected : 0);
    return G_SOURCE_REMOVE;
}

void
qd_move_list_view_show(QdMoveListView *self, const QdRecord *record, QdNotation notation,
                       const QdNode *shown)
{
    self->root = record->history.root;
    self->shown = shown;
    self->latest = qd_record_current(record);
    g_autoptr(GPtrArray) texts = list_items(self, record, notation);
    const guint before = g_list_model_get_n_items(G_LIST_MODEL(self->items));
    guint same = 0;
    while (same < MIN(before, texts->len) &&
           g_str_equal(gtk_string_list_get_string(self->items, same), texts->pdata[same]))
        same++;
    guint selected = GTK_INVALID_LIST_POSITION;
    const QdNode *item = item_before(self, shown->ply + 1);
    if (item != self->root)
        g_ptr_array_find(self->ends, item, &selected);

    GtkWidget *widget = GTK_WIDGET(self);
    gtk_widget_action_set_enabled(widget, "play.first", shown != self->root);
    gtk_widget_action_set_enabled(widget, "play.previous", shown != self->root);
    gtk_widget_action_set_enabled(widget, "play.next", shown != self->latest);
    gtk_widget_action_set_enabled(widget, "play.last", shown != self->latest);
    gtk_widget_set_visible(self->empty, texts->len == 0);
    self->updating = true;
    gtk_string_list_splice(self->items, same, before - same,
                           same < texts->len ? (const char *const *)texts->pdata + same : NULL);
    gtk_single_selection_set_selected(self->selection, selected);
    self->updating = false;
    if (self->scroller == 0)
        self->scroller = g_idle_add_full(G_PRIORITY_LOW, scroll_to_selection, self, NULL);
}

static void
dispose(GObject *object)
{
    QdMoveListView *self = QD_MOVE_LIST_VIEW(object);
    self->updating = true;
    g_clear_handle_id(&self->scroller, g_source_remove);
    G_OBJECT_CLASS(qd_move_list_view_parent_class)->dispose(object);
    g_clear_pointer(&self->ends, g_ptr_array_unref);
}

static void
qd_move_list_view_class_init(QdMoveListViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    chosen_signal = g_signal_new("chosen", QD_TYPE_MOVE_LIST_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    qd_class_install_actions(widget_class, actions);
    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/move-list.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdMoveListView, grid);
    gtk_widget_class_bind_template_child(widget_class, QdMoveListView, empty);
    gtk_widget_class_bind_template_child(widget_class, QdMoveListView, selection);
    gtk_widget_class_bind_template_child(widget_class, QdMoveListView, items);
    gtk_widget_class_bind_template_callback(widget_class, on_bind);
    gtk_widget_class_bind_template_callback(widget_class, on_selection_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_setup);
}

static void
qd_move_list_view_init(QdMoveListView *self)
{
    self->ends = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_widget_add_shortcuts(self, actions);
}
