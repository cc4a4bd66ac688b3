/* Stepping through solutions, and showing which one is on the board. */
#include "app/queens/solutions.h"

struct _QdQueensSolutions {
    AdwActionRow parent;
    QdSolutionCursor cursor;
};

G_DEFINE_FINAL_TYPE(QdQueensSolutions, qd_queens_solutions, ADW_TYPE_ACTION_ROW)

bool
qd_queens_solutions_reset(QdQueensSolutions *self, const QdPosition *position)
{
    const bool listed = qd_position_can_list_solutions(position);
    self->cursor = (QdSolutionCursor){0};
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self), listed ? "" : _("Too many to list yet"));
    return listed;
}

bool
qd_queens_solutions_step(QdQueensSolutions *self, QdPosition *position, int direction)
{
    const bool found = qd_solution_cursor_step(&self->cursor, position, direction);
    g_autofree char *number =
        g_strdup_printf(_("%d of %d"), self->cursor.number, self->cursor.count);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self), found ? number : _("None with these queens"));
    return found;
}

static void
qd_queens_solutions_class_init(QdQueensSolutionsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                QD_RESOURCE("ui/queens-solutions.ui"));
}

static void
qd_queens_solutions_init(QdQueensSolutions *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
