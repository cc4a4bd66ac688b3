/* What the user has agreed to run, running it, and which page shows the result. */
#include "app/grading/grading-view.h"

#include "app/grading/class-page.h"
#include "app/grading/consent-page.h"
#include "app/grading/report-page.h"
#include "app/grids/watcher.h"
#include "app/widgets/activity.h"
#include "app/widgets/banner.h"
#include "app/widgets/file-chooser.h"
#include "app/widgets/picture-source.h"
#include "app/widgets/style.h"
#include "exercises/grade-picture.h"
#include "host/files.h"

struct _QdGradingView {
    AdwBin parent;
    GtkWidget *close_button;
    GtkWidget *back_button;
    GtkLabel *title;
    GtkLabel *subtitle;
    GtkWidget *again_button;
    GtkWidget *save_button;
    QdBanner *news;
    QdConsentPage *consent_page;
    QdReportPage *report_page;
    QdClassPage *class_page;
    QdActivity *activity;

    gpointer page; /* the one on show */
    QdHomework *homework;
    QdGradingOptions options;
    bool is_agreed; /* to run this homework, with or without a sandbox as the options say */
    QdWatcher *watcher;
    QdMarking *marking; /* which the pages point into */
    char *run_description;
};

static bool
is_class(const QdGradingView *self)
{
    return self->homework->files[1] != NULL;
}

static QdPicture *
make_picture(QdPictureSource *source, QdError *error)
{
    const QdGradingView *self = (QdGradingView *)source;
    const QdGrade *grade = self->page == self->class_page
                               ? qd_class_page_get_grade(self->class_page)
                               : qd_report_page_get_grade(self->report_page);
    return qd_picture_of_grade(grade, error);
}

static void
picture_source_init(QdPictureSourceInterface *interface)
{
    interface->make_picture = make_picture;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(QdGradingView, qd_grading_view, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(QD_TYPE_PICTURE_SOURCE, picture_source_init))

static void
show_heading(QdGradingView *self, bool is_student_of_class)
{
    const QdHomework *homework = self->homework;
    g_autofree char *folder = g_path_get_basename(homework->folder);
    g_autofree char *name =
        qd_homework_name_file(homework, is_class(self) ? folder : homework->files[0]);
    gtk_label_set_text(
        self->title, is_student_of_class ? qd_report_page_get_file(self->report_page)->name : name);

    gtk_label_set_text(self->subtitle,
                       self->marking != NULL ? self->run_description : _("Not run yet"));
}

static void
show_page(QdGradingView *self, gpointer page)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkWidget *old = self->page;
    const bool can_go_back = page == self->report_page && is_class(self);
    self->page = page;
    gtk_widget_show(page);
    if (old != page && gtk_widget_get_mapped(widget))
        gtk_widget_grab_focus(page);
    if (old != page)
        gtk_widget_hide(old);

    gtk_widget_set_visible(self->back_button, can_go_back);
    gtk_widget_set_visible(self->close_button, !can_go_back);
    gtk_widget_set_visible(self->again_button, page != self->consent_page);
    gtk_widget_set_visible(self->save_button, page == self->class_page);
    gtk_widget_action_set_enabled(widget, "grading.back", can_go_back);
    gtk_widget_action_set_enabled(widget, "grading.save", self->marking != NULL);
    show_heading(self, can_go_back);
}

static void
show_file(QdGradingView *self, const QdMarkedFile *file, const QdExercise *exercise)
{
    qd_report_page_show(self->report_page, file, exercise);
    show_page(self, self->report_page);
}

static char *
describe_run(const QdGradingOptions *options)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *time = g_date_time_format(now, "%X");
    GString *text = g_string_new(NULL);
    g_string_printf(
        text, options->without_sandbox ? _("Run at %s without a sandbox") : _("Run at %s"), time);
    if (options->forbids_recursion)
        g_string_append_printf(text, " · %s", _("no recursion"));
    if (options->seed != QD_DEFAULT_CASES_SEED)
        g_string_append_printf(text, " · %s %" G_GUINT64_FORMAT, _("Seed"), options->seed);
    return g_string_free(text, FALSE);
}

/* Takes the marking. Whoever was looking at one function of one file goes on seeing it. */
static void
show_marking(QdGradingView *self, QdMarking *marking)
{
    g_autoptr(QdMarking) old = self->marking;
    self->marking = marking;
    g_free(self->run_description);
    self->run_description = describe_run(&self->options);

    const QdMarkedFile *seen = qd_report_page_get_file(self->report_page);
    const QdGrade *grade = qd_report_page_get_grade(self->report_page);
    const QdMarkedFile *file = is_class(self) ? NULL : marking->files->pdata[0];
    for (guint i = 0; self->page == self->report_page && i < marking->files->len; i++) {
        if (g_str_equal(((const QdMarkedFile *)marking->files->pdata[i])->path, seen->path))
            file = marking->files->pdata[i];
    }
    qd_class_page_show(self->class_page, is_class(self) ? marking : NULL);
    qd_report_page_show(self->report_page, file, grade != NULL ? grade->exercise : NULL);
    show_page(self, file != NULL ? (gpointer)self->report_page : self->class_page);
}

/* Ends the agreement, and drops what has come of it. */
static void
forget_results(QdGradingView *self)
{
    self->is_agreed = false;
    self->options.without_sandbox = false;
    qd_activity_stop(self->activity);
    qd_watcher_reset(self->watcher);
    qd_report_page_show(self->report_page, NULL, NULL);
    qd_class_page_show(self->class_page, NULL);
    g_clear_pointer(&self->marking, qd_marking_free);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "grading.run-unconfined", FALSE);
}

static void
ask_to_run(QdGradingView *self)
{
    forget_results(self);
    qd_consent_page_ask(self->consent_page, g_strv_length(self->homework->files));
    show_page(self, self->consent_page);
}

typedef struct {
    QdHomework *homework;
    QdGradingOptions options;
    QdMarking *marking;
} Run;

static bool
mark(gpointer data, const QdProgress *progress, QdError *error)
{
    Run *run = data;
    run->marking = qd_homework_mark(run->homework, &run->options, progress, error);
    return run->marking != NULL;
}

static void
on_marked(gpointer owner, gpointer data, const QdError *error)
{
    QdGradingView *self = owner;
    Run *run = data;
    if (error == NULL) {
        show_marking(self, g_steal_pointer(&run->marking));
    } else if (error->code == QD_ERROR_IMPOSSIBLE) {
        ask_to_run(self);
        qd_consent_page_warn(self->consent_page, error->message);
        gtk_widget_action_set_enabled(owner, "grading.run-unconfined", TRUE);
        gtk_widget_grab_focus(GTK_WIDGET(self->consent_page));
    } else if (error->code == QD_ERROR_CANCELLED && self->marking != NULL) {
        qd_banner_show(self->news, _("The run was cancelled. These results are from before."),
                       _("Run Again"), "grids.reload");
    } else {
        ask_to_run(self);
        qd_banner_show_error(self->news, NULL, error);
    }
}

static void
run_free(gpointer data)
{
    Run *run = data;
    qd_homework_unref(run->homework);
    g_clear_pointer(&run->marking, qd_marking_free);
    g_free(run);
}

/* The only way to running code. */
static void
run_if_agreed(QdGradingView *self)
{
    static const QdJob testing = {N_("Testing"), mark, on_marked, run_free};
    static const QdJob marking = {N_("Marking"), mark, on_marked, run_free};
    if (!self->is_agreed)
        return;
    const Run run = {qd_homework_ref(self->homework), self->options, NULL};
    qd_banner_hide(self->news);
    qd_activity_run(self->activity, is_class(self) ? &marking : &testing, self,
                    g_memdup2(&run, sizeof run));
}

/* A class takes a while to mark, and the teacher may be reading, so she chooses when. */
static gboolean
on_files_changed(gpointer view)
{
    QdGradingView *self = view;
    if (is_class(self))
        qd_banner_show(self->news, _("Some files have changed since they were run."),
                       _("Run Again"), "grids.reload");
    else
        run_if_agreed(self);
    return G_SOURCE_REMOVE;
}

static void
agree(gpointer view)
{
    QdGradingView *self = view;
    if (self->is_agreed || self->homework == NULL)
        return;
    self->is_agreed = true;
    self->options.seed = qd_consent_page_get_seed(self->consent_page);
    for (GStrv file = self->homework->files; *file != NULL; file++)
        qd_watcher_add(self->watcher, *file);
    run_if_agreed(self);
}

static void
agree_without_sandbox(gpointer view)
{
    QD_GRADING_VIEW(view)->options.without_sandbox = true;
    agree(view);
}

void
qd_grading_view_open(QdGradingView *self, QdHomework *homework)
{
    QdHomework *old = self->homework;
    const bool is_same =
        homework != NULL && old != NULL &&
        g_strv_equal((const char *const *)homework->files, (const char *const *)old->files);
    self->homework = homework != NULL ? qd_homework_ref(homework) : NULL;
    g_clear_pointer(&old, qd_homework_unref);
    qd_banner_hide(self->news);
    if (homework == NULL)
        forget_results(self);
    else if (is_same && self->is_agreed)
        run_if_agreed(self);
    else
        ask_to_run(self);
}

const char *const *
qd_grading_view_get_paths(QdGradingView *self)
{
    return (const char *const *)self->homework->paths;
}

void
qd_grading_view_save(QdGradingView *self, const char *path)
{
    if (self->marking == NULL)
        return;
    QdError error;
    g_autofree char *csv = qd_marking_write_csv(self->marking);
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *news = g_strdup_printf(_("Saved the marks in %s"), name);
    if (qd_host_check_ending(path, "csv", &error) && qd_host_save_text(path, qd_span(csv), &error))
        qd_toast(self, news);
    else
        qd_banner_show_error(self->news, name, &error);
}

static void
on_name_chosen(gpointer view, const char *const *paths)
{
    qd_grading_view_save(view, paths[0]);
}

static void
choose_name(gpointer view)
{
    g_autofree char *name = g_strconcat(_("marks"), ".csv", NULL);
    qd_choose_to_save(view, _("Save Marks"), name, on_name_chosen);
}

static void
go_back(gpointer view)
{
    QdGradingView *self = view;
    if (self->marking != NULL)
        show_page(self, self->class_page);
}

static void
forbid_recursion(GSimpleAction *action, GVariant *state, gpointer view)
{
    QdGradingView *self = view;
    g_simple_action_set_state(action, state);
    self->options.forbids_recursion = g_variant_get_boolean(state);
    run_if_agreed(self);
}

static const QdAction actions[] = {
    {"grading.run", agree, NULL},
    {"grading.run-unconfined", agree_without_sandbox, NULL},
    {"grading.save", choose_name, "<Control>s"},
    {"grading.back", go_back, "Escape|<Alt>Left"},
    {0},
};

static gboolean
grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(QD_GRADING_VIEW(widget)->page);
}

static void
dispose(GObject *object)
{
    QdGradingView *self = QD_GRADING_VIEW(object);
    if (self->watcher != NULL)
        qd_grading_view_open(self, NULL);
    g_clear_pointer(&self->watcher, qd_watcher_free);
    g_clear_pointer(&self->run_description, g_free);
    G_OBJECT_CLASS(qd_grading_view_parent_class)->dispose(object);
}

static void
qd_grading_view_class_init(QdGradingViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    qd_widget_class_steer_focus(widget_class, grab_focus);
    qd_class_install_actions(widget_class, actions);
    qd_load_style(QD_RESOURCE("resources/grading.css"));
    g_type_ensure(QD_TYPE_CLASS_PAGE);
    g_type_ensure(QD_TYPE_CONSENT_PAGE);
    g_type_ensure(QD_TYPE_REPORT_PAGE);

    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/grading-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdGradingView, close_button);
    gtk_widget_class_bind_template_child(widget_class, QdGradingView, back_button);
    gtk_widget_class_bind_template_child(widget_class, QdGradingView, title);
    gtk_widget_class_bind_template_child(widget_class, QdGradingView, subtitle);
    gtk_widget_class_bind_template_child(widget_class, QdGradingView, again_button);
    gtk_widget_class_bind_template_child(widget_class, QdGradingView, save_button);
    gtk_widget_class_bind_template_child(widget_class, QdGradingView, news);
    gtk_widget_class_bind_template_child(widget_class, QdGradingView, consent_page);
    gtk_widget_class_bind_template_child(widget_class, QdGradingView, report_page);
    gtk_widget_class_bind_template_child(widget_class, QdGradingView, class_page);
    gtk_widget_class_bind_template_child(widget_class, QdGradingView, activity);
    gtk_widget_class_bind_template_callback(widget_class, show_file);
}

static void
qd_grading_view_init(QdGradingView *self)
{
    static const GActionEntry options[] = {
        {.name = "forbid-recursion", .state = "false", .change_state = forbid_recursion},
    };
    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), options, G_N_ELEMENTS(options), self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "course", G_ACTION_GROUP(group));

    gtk_widget_init_template(GTK_WIDGET(self));
    qd_widget_add_shortcuts(self, actions);
    self->page = self->consent_page;
    self->options = QD_GRADING_DEFAULTS;
    self->watcher = qd_watcher_new(on_files_changed, self);
}
