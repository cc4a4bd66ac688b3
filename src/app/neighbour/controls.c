/* Swapping the buttons as the game goes on. */
#include "app/neighbour/controls.h"

struct _QdNeighbourControls {
    GtkBox parent;
    GtkWidget *play;
    GtkWidget *keep;
    GtkWidget *reroll;
    GtkWidget *again;
    GtkWidget *restart;
};

G_DEFINE_FINAL_TYPE(QdNeighbourControls, qd_neighbour_controls, GTK_TYPE_BOX)

static GtkWidget *
main_button(QdNeighbourControls *self)
{
    if (gtk_widget_get_visible(self->keep))
        return self->keep;
    return gtk_widget_get_visible(self->again) ? self->again : self->play;
}

static gboolean
grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(main_button(QD_NEIGHBOUR_CONTROLS(widget)));
}

void
qd_neighbour_controls_show(QdNeighbourControls *self, const QdNeighbourSession *session)
{
    const bool is_over =
        session != NULL && qd_neighbour_session_outcome(session) != QD_OUTCOME_OPEN;
    const bool is_deciding = session != NULL && qd_neighbour_session_is_deciding(session);
    if (is_deciding) {
        g_autofree char *keep =
            g_strdup_printf(_("Keep %d"), qd_neighbour_session_last(session)->round.score);
        gtk_button_set_label(GTK_BUTTON(self->keep), keep);
    }
    gtk_widget_set_visible(self->play, !is_over && !is_deciding);
    gtk_widget_set_visible(self->keep, is_deciding);
    gtk_widget_set_visible(self->again, is_over);
    gtk_widget_set_visible(self->restart, !is_over);
}

void
qd_neighbour_controls_tell(QdNeighbourControls *self, const char *news)
{
    qd_widget_describe(main_button(self), news);
    qd_widget_describe(self->reroll, news);
}

static void
qd_neighbour_controls_class_init(QdNeighbourControlsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    qd_widget_class_steer_focus(widget_class, grab_focus);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                QD_RESOURCE("ui/neighbour-controls.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourControls, play);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourControls, keep);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourControls, reroll);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourControls, again);
    gtk_widget_class_bind_template_child(widget_class, QdNeighbourControls, restart);
}

static void
qd_neighbour_controls_init(QdNeighbourControls *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
