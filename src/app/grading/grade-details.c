/* A grade as labels and boards. No label takes markup, because they quote students' text. */
#include "app/grading/grade-details.h"

#include "app/grading/failure-boards.h"
#include "app/widgets/clipboard.h"
#include "exercises/report.h"

enum {
    BOARD_HEIGHT = 280
};

struct _QdGradeDetails {
    GtkBox parent;
    GtkWidget *passed_icon;
    GtkLabel *headline;
    GtkLabel *lead;
    GtkLabel *slip;
    QdFailureBoards *boards;
    GtkGrid *facts;
    GtkWidget *repeat;
    GtkLabel *paste;
    GtkLabel *remarks;
};

G_DEFINE_FINAL_TYPE(QdGradeDetails, qd_grade_details, GTK_TYPE_BOX)

static void
show_headline(QdGradeDetails *self, const QdGrade *grade)
{
    const bool is_named = grade->exercise != NULL;
    g_autofree char *outcome = qd_capitalise(qd_grade_describe(grade).text);
    g_autofree char *lead = g_strdup_printf(_("%s. The smallest input that fails:"), outcome);
    gtk_label_set_text(self->headline, is_named ? grade->function : qd_grade_headline(grade).text);
    qd_label_show(self->lead, !is_named ? NULL : grade->failure != NULL ? lead : outcome);
}

static void
show_facts(QdGradeDetails *self, const QdGrade *grade)
{
    QdFailureFact facts[QD_MAX_FACTS];
    const int count = qd_grade_list_facts(grade, facts);
    qd_widget_unparent_children(self->facts);
    gtk_widget_set_visible(GTK_WIDGET(self->facts), count > 0);
    for (int i = 0; i < count; i++) {
        g_autoptr(GtkBuilder) row = gtk_builder_new_from_resource(QD_RESOURCE("ui/fact.ui"));
        gpointer name = gtk_builder_get_object(row, "name");
        gpointer value = gtk_builder_get_object(row, "value");
        g_autofree char *text = g_strchomp(g_strdup(facts[i].text));
        gtk_label_set_text(name, facts[i].label.text);
        gtk_label_set_text(value, text);
        qd_widget_set_class(value, "monospace", facts[i].is_code);
        gtk_grid_attach(self->facts, name, 0, i, 1, 1);
        gtk_grid_attach(self->facts, value, 1, i, 1, 1);
    }
}

static void
show_remarks(QdGradeDetails *self, const QdGrade *grade)
{
    g_autoptr(GString) remarks = g_string_new(NULL);
    for (int i = 0; i < grade->n_remarks; i++)
        g_string_append_printf(remarks, "%s%s", i > 0 ? "\n" : "", grade->remarks[i]);
    qd_label_show(self->remarks, remarks->str);
}

void
qd_grade_details_show(QdGradeDetails *self, const QdGrade *grade)
{
    const bool passes = grade->code == QD_GRADE_RIGHT;
    const QdFailure *failure = grade->failure;
    gtk_widget_set_visible(self->passed_icon, passes);
    gtk_widget_set_valign(GTK_WIDGET(self), failure != NULL ? GTK_ALIGN_START : GTK_ALIGN_CENTER);
    show_headline(self, grade);
    g_autofree char *slip = qd_capitalise(grade->slip != NULL ? grade->slip : "");
    qd_label_show(self->slip, slip);
    qd_failure_boards_show(self->boards, failure, BOARD_HEIGHT);
    show_facts(self, grade);
    gtk_widget_set_visible(self->repeat, failure != NULL);
    gtk_label_set_text(self->paste, failure != NULL ? failure->paste : "");
    show_remarks(self, grade);
}

static void
on_copy_clicked(QdGradeDetails *self)
{
    qd_copy(self, gtk_label_get_text(self->paste), _("Copied a line that repeats the failure"));
}

static void
qd_grade_details_class_init(QdGradeDetailsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(QD_TYPE_FAILURE_BOARDS);
    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/grade-details.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdGradeDetails, passed_icon);
    gtk_widget_class_bind_template_child(widget_class, QdGradeDetails, headline);
    gtk_widget_class_bind_template_child(widget_class, QdGradeDetails, lead);
    gtk_widget_class_bind_template_child(widget_class, QdGradeDetails, slip);
    gtk_widget_class_bind_template_child(widget_class, QdGradeDetails, boards);
    gtk_widget_class_bind_template_child(widget_class, QdGradeDetails, facts);
    gtk_widget_class_bind_template_child(widget_class, QdGradeDetails, repeat);
    gtk_widget_class_bind_template_child(widget_class, QdGradeDetails, paste);
    gtk_widget_class_bind_template_child(widget_class, QdGradeDetails, remarks);
    gtk_widget_class_bind_template_callback(widget_class, on_copy_clicked);
}

static void
qd_grade_details_init(QdGradeDetails *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
