/* Narrowing the table of a class to a group, or to a name. */
#include "app/grading/class-page.h"

#include "app/grading/class-table.h"
#include "app/grading/failure-boards.h"
#include "app/grids/verdict-row.h"

enum {
    BOARD_HEIGHT = 220,
    LONGEST_CALL = 90 /* in characters */
};

struct _QdClassPage {
    GtkBox parent;
    GtkEditable *search;
    QdClassTable *table;
    GtkWidget *no_match;
    GtkWidget *everyone; /* a button */
    GtkLabel *summary;
    GtkWidget *no_groups;
    GtkListBox *groups;

    const QdMarking *marking;
    const QdFailureGroup *chosen; /* or NULL */
    QdFailureBoards *boards;      /* in the chosen group's row */
};

G_DEFINE_FINAL_TYPE(QdClassPage, qd_class_page, GTK_TYPE_BOX)

static guint opened_signal;

const QdGrade *
qd_class_page_get_grade(QdClassPage *self)
{
    return self->chosen != NULL ? self->chosen->grade : NULL;
}

static void
fill_table(QdClassPage *self)
{
    if (self->marking == NULL)
        return;
    const GPtrArray *files = self->chosen != NULL ? self->chosen->files : self->marking->files;
    g_autofree char *wanted = g_utf8_casefold(gtk_editable_get_text(self->search), -1);
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    for (guint i = 0; i < files->len; i++) {
        g_autofree char *name = g_utf8_casefold(((const QdMarkedFile *)files->pdata[i])->name, -1);
        if (strstr(name, wanted) != NULL)
            g_ptr_array_add(found, files->pdata[i]);
    }
    qd_class_table_set_rows(self->table, found);
    gtk_widget_set_visible(self->no_match, found->len == 0);
    gtk_widget_set_visible(self->everyone, self->chosen != NULL);
}

static void
on_group_chosen(QdClassPage *self, GtkListBoxRow *row)
{
    if (self->marking == NULL)
        return;
    if (self->boards != NULL)
        gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->boards)));
    self->chosen =
        row != NULL ? self->marking->groups->pdata[gtk_list_box_row_get_index(row)] : NULL;
    if (row != NULL) {
        self->boards = g_object_new(QD_TYPE_FAILURE_BOARDS, NULL);
        gtk_box_append(GTK_BOX(gtk_list_box_row_get_child(row)), GTK_WIDGET(self->boards));
        qd_failure_boards_show(self->boards, self->chosen->grade->failure, BOARD_HEIGHT);
    }
    fill_table(self);
}

static void
show_everyone(QdClassPage *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
    gtk_list_box_unselect_all(self->groups);
}

static void
on_file_opened(QdClassPage *self, const QdMarkedFile *file, const QdExercise *exercise)
{
    if (exercise == NULL && self->chosen != NULL)
        exercise = self->chosen->grade->exercise;
    g_signal_emit(self, opened_signal, 0, file, exercise);
}

static void
add_group(QdClassPage *self, const QdFailureGroup *group)
{
    const QdGrade *grade = group->grade;
    const guint count = group->files->len;
    g_autofree char *headline =
        g_strdup_printf(P_("%u fails %s", "%u fail %s", count), count, grade->exercise->function);
    const bool is_short =
        g_utf8_strlen(grade->failure->call, -1) + g_utf8_strlen(grade->failure->expected, -1) <=
        LONGEST_CALL;
    g_autofree char *detail = is_short
                                  ? g_strdup_printf(_("%s should return %s"), grade->failure->call,
                                                    grade->failure->expected)
                                  : qd_capitalise(grade->reason);

    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    QdVerdictRow *verdict = g_object_new(QD_TYPE_VERDICT_ROW, NULL);
    gtk_box_append(GTK_BOX(content), GTK_WIDGET(verdict));
    gtk_list_box_append(self->groups, content);
    qd_verdict_row_show_outcome(verdict, false, headline, detail);
    qd_widget_name(gtk_widget_get_parent(content), headline);
    qd_widget_describe(gtk_widget_get_parent(content), detail);
}

void
qd_class_page_show(QdClassPage *self, const QdMarking *marking)
{
    self->marking = NULL;
    self->chosen = NULL;
    self->boards = NULL;
    for (GtkListBoxRow *old; (old = gtk_list_box_get_row_at_index(self->groups, 0)) != NULL;)
        gtk_list_box_remove(self->groups, GTK_WIDGET(old));
    qd_class_table_set_columns(self->table, marking);
    if (marking == NULL) {
        gtk_editable_set_text(self->search, "");
        return;
    }

    g_autofree char *summary =
        g_strdup_printf(_("Files that pass: %u of %u"),
                        (guint)qd_marking_count_passes(marking, NULL), marking->files->len);
    gtk_label_set_text(self->summary, summary);
    for (guint i = 0; i < marking->groups->len; i++)
        add_group(self, marking->groups->pdata[i]);
    gtk_widget_set_visible(GTK_WIDGET(self->groups), marking->groups->len > 0);
    gtk_widget_set_visible(self->no_groups, marking->groups->len == 0);
    self->marking = marking;
    fill_table(self);
}

static gboolean
grab_focus(GtkWidget *widget)
{
    QdClassPage *self = QD_CLASS_PAGE(widget);
    return gtk_widget_grab_focus(GTK_WIDGET(self->table)) ||
           gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

static void
dispose(GObject *object)
{
    QD_CLASS_PAGE(object)->marking = NULL;
    G_OBJECT_CLASS(qd_class_page_parent_class)->dispose(object);
}

static void
qd_class_page_class_init(QdClassPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    qd_widget_class_steer_focus(widget_class, grab_focus);
    opened_signal = g_signal_new("opened", QD_TYPE_CLASS_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
    g_type_ensure(QD_TYPE_CLASS_TABLE);
    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/class-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdClassPage, search);
    gtk_widget_class_bind_template_child(widget_class, QdClassPage, table);
    gtk_widget_class_bind_template_child(widget_class, QdClassPage, no_match);
    gtk_widget_class_bind_template_child(widget_class, QdClassPage, everyone);
    gtk_widget_class_bind_template_child(widget_class, QdClassPage, summary);
    gtk_widget_class_bind_template_child(widget_class, QdClassPage, no_groups);
    gtk_widget_class_bind_template_child(widget_class, QdClassPage, groups);
    gtk_widget_class_bind_template_callback(widget_class, fill_table);
    gtk_widget_class_bind_template_callback(widget_class, on_file_opened);
    gtk_widget_class_bind_template_callback(widget_class, on_group_chosen);
    gtk_widget_class_bind_template_callback(widget_class, show_everyone);
}

static void
qd_class_page_init(QdClassPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
