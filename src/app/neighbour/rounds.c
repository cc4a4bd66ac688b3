/* One line for each round played. */
#include "app/neighbour/rounds.h"

struct _QdNeighbourRounds {
    AdwBin parent;
    GtkWidget *list;
    GtkStringList *lines;
};

G_DEFINE_FINAL_TYPE(QdNeighbourRounds, qd_neighbour_rounds, ADW_TYPE_BIN)

void
qd_neighbour_rounds_clear(QdNeighbourRounds *self)
{
    gtk_string_list_splice(self->lines, 0, g_list_model_get_n_items(G_LIST_MODEL(self->lines)),
                           NULL);
}

void
qd_neighbour_rounds_append(QdNeighbourRounds *self, const QdRound *round)
{
    const guint index = g_list_model_get_n_items(G_LIST_MODEL(self->lines));
    g_autofree char *line =
        g_strdup_printf(_("Round %d: row %d, column %d scores %d"), (int)index + 1,
                        round->drawn.row, round->drawn.column, round->score);
    gtk_string_list_append(self->lines, line);
    gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", index);
}

static void
qd_neighbour_rounds_class_init(QdNeighbourRoundsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                QD_RESOURCE("ui/neighbour-rounds.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourRounds, list);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourRounds, lines);
}

static void
qd_neighbour_rounds_init(QdNeighbourRounds *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
