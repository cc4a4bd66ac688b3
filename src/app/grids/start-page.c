/* The page that offers to open a grid, with some examples, or to test a function. */
#include "app/grids/start-page.h"

struct _QdStartPage {
    AdwBin parent;
    GtkWidget *open_button;
    GtkFlowBox *homework;
    GtkFlowBox *examples;
};

G_DEFINE_FINAL_TYPE(QdStartPage, qd_start_page, ADW_TYPE_BIN)

typedef struct {
    const char *file; /* in resources/examples */
    const char *title;
    const char *subtitle;
} Example;

static const Example examples[] = {
    {"latin-square.txt", N_("Latin square"), N_("Letters under a title")},
    {"sudoku-slip.txt", N_("Sudoku with a slip"), N_("Two digits have changed places")},
    {"knights-tour.txt", N_("Knight’s tour"), N_("As NumPy prints it")},
    {"broken-tour.csv", N_("Broken tour"), N_("One leap is no knight’s move")},
    {"eight-queens.txt", N_("Eight queens"), N_("A chess diagram")},
    {"queens-at-war.txt", N_("Queens at war"), N_("A list of squares")},
    {"hidden-prime.csv", N_("Hidden prime"), N_("Among numbers that only look prime")},
    {"fractions.txt", N_("Matrix of fractions"), N_("Equal values in disguise")},
};

/* `target` may be NULL. */
static void
add_card(GtkFlowBox *cards, const char *title, const char *subtitle, const char *action,
         const char *target)
{
    g_autoptr(GtkBuilder) card = gtk_builder_new_from_resource(QD_RESOURCE("ui/example-card.ui"));
    gpointer button = gtk_builder_get_object(card, "button");
    gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(card, "title")), title);
    gtk_label_set_text(GTK_LABEL(gtk_builder_get_object(card, "subtitle")), subtitle);
    gtk_accessible_update_property(button, GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
    if (target != NULL)
        gtk_actionable_set_action_target(button, "s", target);
    gtk_actionable_set_action_name(button, action);
    gtk_flow_box_append(cards, GTK_WIDGET(gtk_builder_get_object(card, "card")));
}

static gboolean
grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(QD_START_PAGE(widget)->open_button);
}

static void
qd_start_page_class_init(QdStartPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    qd_widget_class_steer_focus(widget_class, grab_focus);

    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/start-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdStartPage, open_button);
    gtk_widget_class_bind_template_child(widget_class, QdStartPage, homework);
    gtk_widget_class_bind_template_child(widget_class, QdStartPage, examples);
}

static void
qd_start_page_init(QdStartPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    add_card(self->homework, _("Test a Function"), _("See the smallest grid that breaks it"),
             "grids.test", NULL);
    add_card(self->homework, _("Get a Starter File"), _("The exercises, ready to be written"),
             "grids.starter", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(examples); i++)
        add_card(self->examples, _(examples[i].title), _(examples[i].subtitle), "grids.example",
                 examples[i].file);
}
