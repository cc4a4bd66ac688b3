/* Showing which row and column made a cell of the product. */
#include "app/grids/product-page.h"

#include "app/grids/format-menu.h"
#include "app/preferences.h"
#include "app/widgets/cell-view.h"
#include "base/square.h"
#include "grid/product/product.h"

struct _QdProductPage {
    AdwBin parent;
    QdCellView *left_table;
    QdCellView *right_table;
    QdCellView *product_table;
    GtkLabel *title;
    GtkLabel *factors;
    GtkLabel *cell_name;
    GtkLabel *working;
    GtkLabel *notes;
    GMenu *copy_formats;
    GMenu *save_formats;
    QdGrid *left;
    QdGrid *right;
    QdGrid *product;
};

G_DEFINE_FINAL_TYPE(QdProductPage, qd_product_page, ADW_TYPE_BIN)

static void
decorate_left(gpointer page, QdCoord cell, QdSquareContent *look)
{
    look->flags |= cell.row == qd_cell_view_get_cursor(QD_PRODUCT_PAGE(page)->product_table).row
                       ? QD_LOOK_NEAR
                       : 0U;
}

static void
decorate_right(gpointer page, QdCoord cell, QdSquareContent *look)
{
    look->flags |=
        cell.column == qd_cell_view_get_cursor(QD_PRODUCT_PAGE(page)->product_table).column
            ? QD_LOOK_NEAR
            : 0U;
}

static void
decorate_product(gpointer page, QdCoord cell, QdSquareContent *look)
{
    QdProductPage *self = page;
    if (!qd_coord_equal(cell, qd_cell_view_get_cursor(self->product_table)))
        return;
    g_autofree char *working = qd_explain_product(self->left, self->right, self->product, cell);
    look->flags |= QD_LOOK_CHOSEN;
    g_strlcpy(look->description, working != NULL ? working : "", sizeof look->description);
    qd_drop_cut_character(look->description);
}

static void
show_working(QdProductPage *self)
{
    const QdCoord cell = qd_cell_view_get_cursor(self->product_table);
    const int first = qd_first_number(qd_preferred_counting(), 1);
    g_autofree char *name =
        g_strdup_printf(_("Row %d times column %d"), cell.row + first, cell.column + first);
    g_autofree char *working = qd_explain_product(self->left, self->right, self->product, cell);
    gtk_label_set_text(self->cell_name, name);
    qd_label_show(self->working, working);
    qd_cell_view_scroll_to(self->left_table, (QdCoord){cell.row, 0});
    qd_cell_view_scroll_to(self->right_table, (QdCoord){0, cell.column});
    qd_cell_view_refresh(self->left_table);
    qd_cell_view_refresh(self->right_table);
    qd_cell_view_refresh(self->product_table);
}

static void
show_grids(QdProductPage *self)
{
    if (self->product == NULL)
        return;
    const int first = qd_first_number(qd_preferred_counting(), 1);
    qd_cell_view_set_grid(self->product_table, self->product, first);
    qd_cell_view_set_grid(self->left_table, self->left, first);
    qd_cell_view_set_grid(self->right_table, self->right, first);
    show_working(self);
}

static void
release_grids(QdProductPage *self)
{
    g_clear_pointer(&self->left, qd_grid_free);
    g_clear_pointer(&self->right, qd_grid_free);
    g_clear_pointer(&self->product, qd_grid_free);
}

static void
add_notes(GString *text, const char *name, const QdGrid *factor)
{
    g_autofree char *notes = qd_join_notes(factor);
    if (notes[0] != '\0')
        g_string_append_printf(text, "%s%s: %s", text->len > 0 ? "\n" : "", name, notes);
}

void
qd_product_page_show(QdProductPage *self, const char *left_name, const QdGrid *left,
                     const char *right_name, const QdGrid *right, const QdGrid *product)
{
    release_grids(self);
    self->left = qd_grid_share(left);
    self->right = qd_grid_share(right);
    self->product = qd_grid_share(product);
    show_grids(self);

    g_autofree char *title =
        g_strdup_printf(_("The product is %d × %d"), product->n_rows, product->n_columns);
    g_autofree char *factors = g_strdup_printf("%s × %s", left_name, right_name);
    g_autoptr(GString) notes = g_string_new(NULL);
    add_notes(notes, left_name, left);
    add_notes(notes, right_name, right);
    gtk_label_set_text(self->title, title);
    gtk_label_set_text(self->factors, factors);
    qd_label_show(self->notes, notes->str);
}

const QdGrid *
qd_product_page_get_product(QdProductPage *self)
{
    return self->product;
}

static gboolean
grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(QD_PRODUCT_PAGE(widget)->product_table));
}

static void
finalize(GObject *object)
{
    release_grids(QD_PRODUCT_PAGE(object));
    G_OBJECT_CLASS(qd_product_page_parent_class)->finalize(object);
}

static void
qd_product_page_class_init(QdProductPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    qd_widget_class_steer_focus(widget_class, grab_focus);
    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/product-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdProductPage, left_table);
    gtk_widget_class_bind_template_child(widget_class, QdProductPage, right_table);
    gtk_widget_class_bind_template_child(widget_class, QdProductPage, product_table);
    gtk_widget_class_bind_template_child(widget_class, QdProductPage, title);
    gtk_widget_class_bind_template_child(widget_class, QdProductPage, factors);
    gtk_widget_class_bind_template_child(widget_class, QdProductPage, cell_name);
    gtk_widget_class_bind_template_child(widget_class, QdProductPage, working);
    gtk_widget_class_bind_template_child(widget_class, QdProductPage, notes);
    gtk_widget_class_bind_template_child(widget_class, QdProductPage, copy_formats);
    gtk_widget_class_bind_template_child(widget_class, QdProductPage, save_formats);
    gtk_widget_class_bind_template_callback(widget_class, show_working);
}

static void
qd_product_page_init(QdProductPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    qd_format_menu_fill(self->copy_formats, "grids.copy-as");
    qd_format_menu_fill(self->save_formats, "grids.save-as");
    qd_cell_view_set_decorator(self->left_table, decorate_left, self);
    qd_cell_view_set_decorator(self->right_table, decorate_right, self);
    qd_cell_view_set_decorator(self->product_table, decorate_product, self);
    qd_follow_counting(self, G_CALLBACK(show_grids));
}
