/* The Grids view: its pages, its actions, and the checking of the selected grid. */
#include "app/grids/grids-view.h"

#include "app/grading/grading-view.h"
#include "app/grading/starter.h"
#include "app/grids/format-menu.h"
#include "app/grids/opener.h"
#include "app/grids/recount.h"
#include "app/grids/start-page.h"
#include "app/grids/tools.h"
#include "app/preferences.h"
#include "app/widgets/activity.h"
#include "app/widgets/file-chooser.h"
#include "app/widgets/picture-source.h"
#include "pictures/grid.h"

struct _QdGridsView {
    AdwBin parent;
    GtkBox *pages;
    QdBanner *banner;
    QdStartPage *start_page;
    QdGridPage *grid_page;
    QdProductPage *product_page;
    QdGridOpener *opener;
    QdActivity *checker;
    QdGridSaver *saver;
    QdGridTools *tools;

    QdGradingView *grading; /* NULL until it is needed */
    gpointer page;          /* the one on show */
};

static QdPicture *
make_picture(QdPictureSource *source, QdError *error)
{
    QdGridsView *self = (QdGridsView *)source;
    if (self->page == self->grading)
        return qd_picture_source_make_picture(self->page, error);
    if (self->page != self->product_page)
        return qd_grid_page_make_picture(self->grid_page, error);
    const QdGrid *product = qd_product_page_get_product(self->product_page);
    g_autoptr(QdPicture) picture = qd_picture_of_grid(product, NULL, NULL, error);
    return picture != NULL &&
                   qd_picture_label_grid(picture, product, qd_preferred_counting(), error)
               ? g_steal_pointer(&picture)
               : NULL;
}

static char *
suggest_name(QdPictureSource *source)
{
    const QdGridsView *self = (QdGridsView *)source;
    const QdGridItem *item = qd_grid_page_get_item(self->grid_page);
    if (self->page == self->product_page || item == NULL)
        return g_strdup(item != NULL ? _("product") : _("grid"));
    char *name = g_path_get_basename(item->file->name);
    char *dot = strrchr(name, '.');
    if (dot != NULL && dot > name)
        *dot = '\0';
    return name;
}

static void
picture_source_init(QdPictureSourceInterface *interface)
{
    interface->make_picture = make_picture;
    interface->suggest_name = suggest_name;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(QdGridsView, qd_grids_view, ADW_TYPE_BIN,
                              G_IMPLEMENT_INTERFACE(QD_TYPE_PICTURE_SOURCE, picture_source_init))

static void
show_page(QdGridsView *self, gpointer page)
{
    GtkWidget *old = self->page;
    self->page = page;
    const bool has_grid = page == self->grid_page || page == self->product_page;
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "grids.copy", has_grid);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "grids.save", has_grid);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "grids.copy-as", has_grid);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "grids.save-as", has_grid);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "grids.leave-product",
                                  page == self->product_page);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "grids.open-as-grids", page == self->grading);
    if (old == NULL || old == page)
        return;

    gtk_widget_show(page);
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        gtk_widget_grab_focus(GTK_WIDGET(self));
    gtk_widget_hide(old);
    if (old == GTK_WIDGET(self->grading))
        qd_grading_view_open(self->grading, NULL);
}

typedef struct {
    QdGridItem *item;
    QdGridSnapshot *snapshot;
    QdSurvey *survey;
} Checking;

static bool
check(gpointer data, const QdProgress *progress, QdError *error)
{
    Checking *checking = data;
    checking->survey = qd_grid_snapshot_survey(checking->snapshot, progress, error);
    return checking->survey != NULL;
}

static void
on_checked(gpointer owner, gpointer data, const QdError *error)
{
    QdGridsView *self = owner;
    Checking *checking = data;
    if (error != NULL)
        qd_banner_show(self->banner,
                       error->code == QD_ERROR_CANCELLED ? _("Checking was cancelled.")
                                                         : error->message,
                       _("Check Again"), "grids.check");
    else if (qd_grid_page_show(self->grid_page, checking->item, g_steal_pointer(&checking->survey)))
        show_page(self, self->grid_page);
}

static void
checking_free(gpointer data)
{
    Checking *checking = data;
    g_object_unref(checking->item);
    qd_grid_snapshot_free(checking->snapshot);
    qd_survey_free(checking->survey);
    g_free(checking);
}

static void
check_selected(QdGridsView *self)
{
    static const QdJob job = {N_("Checking"), check, on_checked, checking_free};
    GtkWidget *widget = GTK_WIDGET(self);
    QdGridItem *item = qd_grid_list_get_selected(qd_grid_page_get_list(self->grid_page));
    const bool readable = item != NULL && qd_grid_item_is_readable(item);
    const char *path = item != NULL ? item->file->path : NULL;

    gtk_widget_action_set_enabled(widget, "grids.open-as-homework",
                                  path != NULL && qd_is_submission(path));
    gtk_widget_action_set_enabled(widget, "grids.multiply", readable);
    gtk_widget_action_set_enabled(widget, "grids.undo",
                                  readable && qd_undo_can_step(&item->edits, -1));
    gtk_widget_action_set_enabled(widget, "grids.redo",
                                  readable && qd_undo_can_step(&item->edits, 1));
    if (!readable) {
        qd_activity_stop(self->checker);
        show_page(self, item != NULL ? (gpointer)self->grid_page : self->start_page);
        qd_grid_page_show_unreadable(self->grid_page, item);
        return;
    }
    qd_grid_page_follow_selection(self->grid_page);
    const Checking checking = {g_object_ref(item), qd_grid_item_snapshot(item), NULL};
    qd_activity_run(self->checker, &job, self, g_memdup2(&checking, sizeof checking));
}

static void
check_again(gpointer view)
{
    qd_banner_hide(QD_GRIDS_VIEW(view)->banner);
    check_selected(view);
}

static void
on_counting_changed(QdGridsView *self)
{
    QdGridList *list = qd_grid_page_get_list(self->grid_page);
    if (qd_grid_list_get_count(list) > 0 && self->page != self->grading)
        qd_recount_grids(list, self->checker, self, check_again);
}

static void
on_edited(QdGridsView *self, const QdError *error)
{
    if (error != NULL)
        qd_banner_show_error(self->banner, NULL, error);
    else
        check_again(self);
}

static void
on_opened(QdGridsView *self, gboolean same)
{
    if (!same) {
        qd_grid_page_forget_item(self->grid_page);
        qd_grid_tools_stop(self->tools);
    }
    check_selected(self);
}

static void
on_homework_found(QdGridsView *self, QdHomework *homework)
{
    if (self->grading == NULL) {
        self->grading = g_object_new(QD_TYPE_GRADING_VIEW, "visible", FALSE, NULL);
        gtk_box_append(self->pages, GTK_WIDGET(self->grading));
    }
    if (self->page != self->grading)
        on_opened(self, FALSE);
    qd_activity_stop(self->checker);
    qd_grading_view_open(self->grading, homework);
    show_page(self, self->grading);
}

static void
on_multiplied(QdGridsView *self)
{
    show_page(self, self->product_page);
}

/* A new reference to the product, or else to the grid on show, or else NULL. What is typed after
 * this is a new edit. */
static QdGridItem *
take_shown_item(QdGridsView *self)
{
    QdGridItem *item = qd_grid_page_get_item(self->grid_page);
    qd_grid_editor_end_typing(qd_grid_page_get_editor(self->grid_page));
    if (self->page != self->product_page)
        return item != NULL ? g_object_ref(item) : NULL;
    g_autoptr(QdGridFile) nowhere = qd_grid_file_new("", NULL, NULL, NULL);
    return qd_grid_item_new_made(nowhere, qd_product_page_get_product(self->product_page));
}

void
qd_grids_view_open(QdGridsView *self, const char *const *paths)
{
    qd_grid_opener_open_files(self->opener, paths, QD_OPEN_AS_EITHER);
}

void
qd_grids_view_open_text(QdGridsView *self, const char *name, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, text != NULL ? strlen(text) : 0);
    qd_grid_opener_open(self->opener, qd_grid_source_new_bytes(name, bytes));
}

void
qd_grids_view_open_grid(QdGridsView *self, const char *name, const QdGrid *grid)
{
    qd_grid_opener_open(self->opener, qd_grid_source_new_made(name, grid));
}

void
qd_grids_view_multiply(QdGridsView *self, const char *path)
{
    g_autoptr(QdGridItem) item = take_shown_item(self);
    if (item != NULL)
        qd_grid_tools_multiply(self->tools, item, path);
}

void
qd_grids_view_save(QdGridsView *self, const char *path)
{
    g_autoptr(QdGridItem) item = take_shown_item(self);
    if (item != NULL)
        qd_grid_saver_save(self->saver, item, path);
}

bool
qd_grids_view_has_unsaved_edits(QdGridsView *self)
{
    return qd_grid_saver_has_unsaved_edits(self->saver);
}

void
qd_grids_view_ask_to_discard(QdGridsView *self, void (*discard)(gpointer view, gpointer data),
                             gpointer data, GDestroyNotify free_data)
{
    qd_grid_saver_guard_edits(self->saver, NULL, discard, self, data, free_data);
}

static void
on_chosen(gpointer view, const char *const *paths)
{
    qd_grids_view_open(view, paths);
}

static void
choose_files(gpointer view)
{
    qd_choose_to_open(view, _("Open Grid"), QD_CHOOSE_FILES, on_chosen);
}

static void
choose_folder(gpointer view)
{
    qd_choose_to_open(view, _("Open Folder"), QD_CHOOSE_FOLDER, on_chosen);
}

static void
open_homework(gpointer view, const char *const *paths)
{
    qd_grid_opener_open_files(QD_GRIDS_VIEW(view)->opener, paths, QD_OPEN_AS_HOMEWORK);
}

static void
choose_homework(gpointer view)
{
    qd_choose_to_open(view, _("Test a Function"), QD_CHOOSE_FILES, open_homework);
}

static void
choose_class(gpointer view)
{
    qd_choose_to_open(view, _("Mark a Class"), QD_CHOOSE_FOLDER, open_homework);
}

static void
offer_starter(gpointer view)
{
    qd_starter_present(view, open_homework);
}

static void
open_as_homework(gpointer view)
{
    const QdGridSource *source =
        qd_grid_list_get_source(qd_grid_page_get_list(QD_GRIDS_VIEW(view)->grid_page));
    if (source != NULL && source->paths != NULL)
        open_homework(view, (const char *const *)source->paths);
}

static void
open_as_grids(gpointer view)
{
    QdGridsView *self = view;
    qd_grid_opener_open_files(self->opener, qd_grading_view_get_paths(self->grading),
                              QD_OPEN_AS_GRIDS);
}

static void
open_example(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *file)
{
    const char *name = g_variant_get_string(file, NULL);
    g_autofree char *path = g_strconcat(QD_RESOURCE("examples/"), name, NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    if (bytes != NULL)
        qd_grid_opener_open(QD_GRIDS_VIEW(widget)->opener, qd_grid_source_new_bytes(name, bytes));
}

static void
close_grids(gpointer view)
{
    qd_grid_opener_open(QD_GRIDS_VIEW(view)->opener, NULL);
}

static void
leave_product(gpointer view)
{
    QdGridsView *self = view;
    show_page(self, self->grid_page);
}

static void
check_product(gpointer view)
{
    const QdGrid *product = qd_product_page_get_product(QD_GRIDS_VIEW(view)->product_page);
    if (product != NULL)
        qd_grids_view_open_grid(view, _("Product"), product);
}

static void
reload(gpointer view)
{
    QdGridsView *self = view;
    if (self->page == self->grading)
        open_homework(self, qd_grading_view_get_paths(self->grading));
    else
        qd_grid_opener_reload(self->opener);
}

static void
read_as(gpointer view)
{
    QdGridsView *self = view;
    qd_grid_opener_read_as(self->opener, qd_grid_page_get_expectation(self->grid_page));
}

static void
apply_remedy(gpointer view)
{
    QdGridsView *self = view;
    const QdRemedy *remedy = qd_grid_page_get_remedy(self->grid_page);
    if (remedy != NULL)
        qd_grid_opener_apply_remedy(self->opener, qd_grid_page_get_item(self->grid_page)->file,
                                    remedy);
}

static void
undo(gpointer view)
{
    if (qd_grid_editor_undo(qd_grid_page_get_editor(QD_GRIDS_VIEW(view)->grid_page), -1))
        check_selected(view);
}

static void
redo(gpointer view)
{
    if (qd_grid_editor_undo(qd_grid_page_get_editor(QD_GRIDS_VIEW(view)->grid_page), 1))
        check_selected(view);
}

static void
copy(gpointer view)
{
    QdGridsView *self = view;
    g_autoptr(QdGridItem) item = take_shown_item(self);
    if (item != NULL)
        qd_grid_tools_copy(self->tools, item, qd_grid_page_get_expectation(self->grid_page));
}

static void
copy_in_format(GtkWidget *view, const char *action G_GNUC_UNUSED, GVariant *target)
{
    QdGridsView *self = QD_GRIDS_VIEW(view);
    g_autoptr(QdGridItem) item = take_shown_item(self);
    if (item != NULL)
        qd_grid_tools_copy_as(self->tools, item, qd_grid_page_get_expectation(self->grid_page),
                              qd_format_menu_choice(target));
}

static void
save_in_format(GtkWidget *view, const char *action G_GNUC_UNUSED, GVariant *target)
{
    QdGridsView *self = QD_GRIDS_VIEW(view);
    g_autoptr(QdGridItem) item = take_shown_item(self);
    if (item != NULL)
        qd_grid_saver_save_as(self->saver, item, qd_format_menu_choice(target));
}

static void
save_as(gpointer view)
{
    save_in_format(view, NULL, NULL);
}

static void
on_factor_chosen(gpointer view, const char *const *paths)
{
    qd_grids_view_multiply(view, paths[0]);
}

static void
choose_factor(gpointer view)
{
    qd_choose_to_open(view, _("Multiply by"), QD_CHOOSE_FILE, on_factor_chosen);
}

static void
make(gpointer view)
{
    qd_grid_tools_make(QD_GRIDS_VIEW(view)->tools);
}

static const QdAction actions[] = {
    {"grids.open", choose_files, NULL},
    {"grids.open-folder", choose_folder, "<Control><Shift>o"},
    {"grids.test", choose_homework, NULL},
    {"grids.mark-folder", choose_class, NULL},
    {"grids.starter", offer_starter, NULL},
    {"grids.open-as-homework", open_as_homework, NULL},
    {"grids.open-as-grids", open_as_grids, NULL},
    {"grids.close", close_grids, NULL},
    {"grids.reload", reload, "<Control>r"},
    {"grids.check", check_again, NULL},
    {"grids.read-as", read_as, NULL},
    {"grids.remedy", apply_remedy, NULL},
    {"grids.undo", undo, "<Control>z"},
    {"grids.redo", redo, "<Control><Shift>z|<Control>y"},
    {"grids.copy", copy, "<Control>c"},
    {"grids.save", save_as, "<Control>s"},
    {"grids.multiply", choose_factor, NULL},
    {"grids.leave-product", leave_product, "Escape"},
    {"grids.check-product", check_product, NULL},
    {"grids.make", make, "<Control>n"},
    {0},
};

static gboolean
grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(QD_GRIDS_VIEW(widget)->page);
}

static void
qd_grids_view_class_init(QdGridsViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    qd_widget_class_steer_focus(widget_class, grab_focus);
    qd_class_install_actions(widget_class, actions);
    gtk_widget_class_install_action(widget_class, "grids.example", "s", open_example);
    gtk_widget_class_install_action(widget_class, "grids.copy-as", "s", copy_in_format);
    gtk_widget_class_install_action(widget_class, "grids.save-as", "s", save_in_format);
    g_type_ensure(QD_TYPE_START_PAGE);
    g_type_ensure(QD_TYPE_GRID_PAGE);
    g_type_ensure(QD_TYPE_PRODUCT_PAGE);
    g_type_ensure(QD_TYPE_GRID_OPENER);
    g_type_ensure(QD_TYPE_GRID_SAVER);
    g_type_ensure(QD_TYPE_GRID_TOOLS);

    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/grids-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, pages);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, banner);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, start_page);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, grid_page);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, product_page);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, opener);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, checker);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, saver);
    gtk_widget_class_bind_template_child(widget_class, QdGridsView, tools);
    gtk_widget_class_bind_template_callback(widget_class, check_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_homework_found);
    gtk_widget_class_bind_template_callback(widget_class, on_multiplied);
    gtk_widget_class_bind_template_callback(widget_class, on_opened);
    gtk_widget_class_bind_template_callback(widget_class, qd_grids_view_open_grid);
}

static void
qd_grids_view_init(QdGridsView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_object(qd_grid_page_get_offer(self->grid_page), "solved",
                            G_CALLBACK(qd_grids_view_open_grid), self, G_CONNECT_SWAPPED);
    qd_widget_add_shortcuts(self, actions);
    qd_follow_counting(self, G_CALLBACK(on_counting_changed));

    QdGridList *list = qd_grid_page_get_list(self->grid_page);
    qd_grid_saver_attach(self->saver, self->grid_page, self->banner);
    qd_grid_opener_attach(self->opener, list, self->saver, self->banner);
    qd_grid_tools_attach(self->tools, self->product_page, self->banner);
    g_signal_connect_object(list, "selected", G_CALLBACK(check_selected), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(qd_grid_page_get_editor(self->grid_page), "edited",
                            G_CALLBACK(on_edited), self, G_CONNECT_SWAPPED);
    check_selected(self);
}
