/* Listing a file's grades, and choosing among them. */
#include "app/grading/report-page.h"

#include "app/grading/grade-details.h"
#include "app/grids/verdict-row.h"
#include "exercises/report.h"

struct _QdReportPage {
    GtkBox parent;
    GtkScrolledWindow *scroller;
    QdGradeDetails *details;
    GtkLabel *summary;
    GtkListBox *functions;
    GtkLabel *remarks;

    const QdMarkedFile *file;
    const QdGrade *chosen;
};

G_DEFINE_FINAL_TYPE(QdReportPage, qd_report_page, GTK_TYPE_BOX)

const QdMarkedFile *
qd_report_page_get_file(QdReportPage *self)
{
    return self->file;
}

const QdGrade *
qd_report_page_get_grade(QdReportPage *self)
{
    return self->chosen;
}

static void
on_function_chosen(QdReportPage *self, GtkListBoxRow *row)
{
    if (self->file == NULL || row == NULL)
        return;
    self->chosen = self->file->grades->pdata[gtk_list_box_row_get_index(row)];
    qd_grade_details_show(self->details, self->chosen);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static const QdGrade *
choose_grade(const QdMarkedFile *file, const QdExercise *exercise)
{
    const QdGrade *wanted = qd_marked_file_find(file, exercise);
    for (guint i = 0; wanted == NULL && i < file->grades->len; i++) {
        if (((const QdGrade *)file->grades->pdata[i])->code != QD_GRADE_RIGHT)
            wanted = file->grades->pdata[i];
    }
    return wanted != NULL ? wanted : file->grades->pdata[0];
}

static void
list_functions(QdReportPage *self, const GPtrArray *grades)
{
    guint n_right = 0;
    qd_verdict_list_resize(self->functions, (int)grades->len);
    for (guint i = 0; i < grades->len; i++) {
        const QdGrade *grade = grades->pdata[i];
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->functions, (int)i);
        const bool is_named = grade->exercise != NULL;
        g_autofree char *detail =
            qd_capitalise(is_named ? qd_grade_describe(grade).text : grade->reason);
        qd_verdict_row_show_outcome(
            QD_VERDICT_ROW(gtk_list_box_row_get_child(row)), grade->code == QD_GRADE_RIGHT,
            is_named ? grade->function : qd_grade_headline(grade).text, detail);
        n_right += grade->code == QD_GRADE_RIGHT;
        if (grade == self->chosen)
            gtk_list_box_select_row(self->functions, row);
    }
    g_autofree char *summary =
        g_strdup_printf(_("Functions that pass: %u of %u"), n_right, grades->len);
    qd_label_show(self->summary, self->chosen->exercise != NULL ? summary : NULL);
}

void
qd_report_page_show(QdReportPage *self, const QdMarkedFile *file, const QdExercise *exercise)
{
    /* While there is no file, a change of the selection is not the user's. */
    self->file = NULL;
    self->chosen = NULL;
    if (file == NULL)
        return;
    self->chosen = choose_grade(file, exercise);
    list_functions(self, file->grades);
    self->file = file;
    qd_grade_details_show(self->details, self->chosen);

    g_autoptr(GString) remarks = g_string_new(NULL);
    for (guint i = 0; i < file->remarks->len; i++)
        g_string_append_printf(remarks, "%s%s", i > 0 ? "\n\n" : "",
                               (const char *)file->remarks->pdata[i]);
    qd_label_show(self->remarks, remarks->str);
}

static gboolean
grab_focus(GtkWidget *widget)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(QD_REPORT_PAGE(widget)->functions);
    return row != NULL && gtk_widget_grab_focus(GTK_WIDGET(row));
}

static void
qd_report_page_class_init(QdReportPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    qd_widget_class_steer_focus(widget_class, grab_focus);
    g_type_ensure(QD_TYPE_GRADE_DETAILS);
    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/report-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdReportPage, scroller);
    gtk_widget_class_bind_template_child(widget_class, QdReportPage, details);
    gtk_widget_class_bind_template_child(widget_class, QdReportPage, summary);
    gtk_widget_class_bind_template_child(widget_class, QdReportPage, functions);
    gtk_widget_class_bind_template_child(widget_class, QdReportPage, remarks);
    gtk_widget_class_bind_template_callback(widget_class, on_function_chosen);
}

static void
qd_report_page_init(QdReportPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
