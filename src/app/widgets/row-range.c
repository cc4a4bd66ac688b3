/* A count of rows and a selected range, as a GtkSelectionModel. */
#include "app/widgets/row-range.h"

struct _QdRowRange {
    GObject parent;
    guint count;
    guint first;
    guint end;
};

static GType
get_item_type(GListModel *model G_GNUC_UNUSED)
{
    return G_TYPE_OBJECT;
}

static guint
get_n_items(GListModel *model)
{
    return QD_ROW_RANGE(model)->count;
}

static gpointer
get_item(GListModel *model, guint position)
{
    return position < QD_ROW_RANGE(model)->count ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

static GtkBitset *
get_selection_in_range(GtkSelectionModel *model, guint position G_GNUC_UNUSED,
                       guint count G_GNUC_UNUSED)
{
    const QdRowRange *self = QD_ROW_RANGE(model);
    return gtk_bitset_new_range(self->first, self->end - self->first);
}

static gboolean
is_selected(GtkSelectionModel *model, guint position)
{
    return position >= QD_ROW_RANGE(model)->first && position < QD_ROW_RANGE(model)->end;
}

/* Whatever lies between two selected rows is selected too. */
static gboolean
set_selection(GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
    g_autoptr(GtkBitset) rows = get_selection_in_range(model, 0, 0);
    g_autoptr(GtkBitset) added = gtk_bitset_copy(selected);
    gtk_bitset_intersect(added, mask);
    gtk_bitset_subtract(rows, mask);
    gtk_bitset_union(rows, added);
    if (gtk_bitset_is_empty(rows))
        qd_row_range_select(QD_ROW_RANGE(model), 0, 0);
    else
        qd_row_range_select(QD_ROW_RANGE(model), gtk_bitset_get_minimum(rows),
                            gtk_bitset_get_maximum(rows) + 1);
    return TRUE;
}

static void
selection_model_init(GtkSelectionModelInterface *interface)
{
    interface->get_selection_in_range = get_selection_in_range;
    interface->is_selected = is_selected;
    interface->set_selection = set_selection;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(QdRowRange, qd_row_range, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init)
                                  G_IMPLEMENT_INTERFACE(GTK_TYPE_SELECTION_MODEL,
                                                        selection_model_init))

static void
qd_row_range_class_init(QdRowRangeClass *class G_GNUC_UNUSED)
{
}

static void
qd_row_range_init(QdRowRange *self G_GNUC_UNUSED)
{
}

void
qd_row_range_set_count(QdRowRange *self, guint count)
{
    const guint old = self->count;
    if (count == old)
        return;
    self->count = count;
    self->first = self->end = 0;
    g_list_model_items_changed(G_LIST_MODEL(self), 0, old, count);
}

bool
qd_row_range_get_selected(QdRowRange *self, guint *first, guint *end)
{
    *first = self->first;
    *end = self->end;
    return self->first < self->end;
}

void
qd_row_range_select(QdRowRange *self, guint first, guint end)
{
    end = MIN(end, self->count);
    first = MIN(first, end);
    if (first == self->first && end == self->end)
        return;
    self->first = first;
    self->end = end;
    gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(self), 0, self->count);
}
