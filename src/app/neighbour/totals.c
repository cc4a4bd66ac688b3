/* Showing the points, and working out the chances off the main thread. */
#include "app/neighbour/totals.h"

#include "base/error.h"

struct _QdNeighbourTotals {
    GtkBox parent;
    GtkLabel *own_points;
    GtkLabel *computer_points;
    GtkProgressBar *bar;
    GtkLabel *odds;
};

G_DEFINE_FINAL_TYPE(QdNeighbourTotals, qd_neighbour_totals, GTK_TYPE_BOX)

typedef struct {
    QdGrid *board;
    int rounds;
    int needed;
    QdOdds odds;
} Calculation;

static bool
calculate(gpointer data, const QdProgress *progress, QdError *error)
{
    Calculation *calculation = data;
    /* Quick presses queue calculations that are out of date before they start. */
    return qd_carry_on(progress, -1, error) &&
           qd_neighbour_odds(calculation->board, calculation->rounds, &calculation->needed,
                             &calculation->odds, error);
}

/* Only an impossible or a certain result is shown as 0% or 100%. */
static char *
describe_chance(double chance, double of_the_rest)
{
    if (chance == 0 || of_the_rest == 0)
        return g_strdup_printf("%.0f%%", 100 * chance);
    if (chance < 0.001 || of_the_rest < 0.001)
        return g_strdup_printf(chance < 0.001 ? "<%.1f%%" : ">%.1f%%", chance < 0.001 ? 0.1 : 99.9);
    return g_strdup_printf("%.1f%%", 100 * chance);
}

static void
show_odds(gpointer owner, gpointer data, const QdError *error)
{
    const QdOdds *odds = &((Calculation *)data)->odds;
    g_autofree char *win = describe_chance(odds->win, odds->draw + odds->lose);
    g_autofree char *draw = describe_chance(odds->draw, odds->win + odds->lose);
    g_autofree char *lose = describe_chance(odds->lose, odds->win + odds->draw);
    g_autofree char *text = g_strdup_printf(_("Win %s · Draw %s · Lose %s"), win, draw, lose);
    gtk_label_set_text(QD_NEIGHBOUR_TOTALS(owner)->odds, error == NULL ? text : "");
}

static void
free_calculation(gpointer data)
{
    qd_grid_free(((Calculation *)data)->board);
    g_free(data);
}

void
qd_neighbour_totals_show(QdNeighbourTotals *self, const QdNeighbourModel *model, const char *name,
                         QdActivity *activity)
{
    static const QdJob job = {N_("Working out the chances"), calculate, show_odds,
                              free_calculation};
    const int total = qd_neighbour_game_total(model->game);
    const int target = qd_neighbour_game_target(model->game);
    g_autofree char *own = g_strdup_printf("%s: %d", name, total);
    g_autofree char *computer = g_strdup_printf(_("Computer: %d"), target);
    gtk_label_set_text(self->own_points, own);
    gtk_label_set_text(self->computer_points, computer);
    gtk_progress_bar_set_fraction(self->bar, MIN((double)total / target, 1));
    qd_widget_set_class(self->bar, "ahead", total > target);

    const Calculation calculation = {qd_grid_share(model->board),
                                     qd_neighbour_game_rounds_left(model->game),
                                     target - total,
                                     {0, 0, 0}};
    qd_activity_run(activity, &job, self, g_memdup2(&calculation, sizeof calculation));
}

static void
qd_neighbour_totals_class_init(QdNeighbourTotalsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                QD_RESOURCE("ui/neighbour-totals.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourTotals, own_points);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourTotals, computer_points);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourTotals, bar);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourTotals, odds);
}

static void
qd_neighbour_totals_init(QdNeighbourTotals *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
