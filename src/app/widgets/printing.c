/* A print operation around the pages of a list of pictures. */
#include "app/widgets/printing.h"

#include "app/widgets/question.h"
#include "render/pages.h"

/* The application remembers the printer and the paper until it quits. */
#define SETTINGS_KEY "quadrille-print-settings"

static GtkPrintSettings *
recall_settings(void)
{
    return g_object_get_data(G_OBJECT(g_application_get_default()), SETTINGS_KEY);
}

/* The margins are ours, unless the printer needs wider ones. */
static QdRect
find_printable_area(GtkPageSetup *setup)
{
    const double width = gtk_page_setup_get_paper_width(setup, GTK_UNIT_POINTS);
    const double height = gtk_page_setup_get_paper_height(setup, GTK_UNIT_POINTS);
    const QdRect ours = qd_inside_margins(width, height);
    const double left = MAX(ours.x, gtk_page_setup_get_left_margin(setup, GTK_UNIT_POINTS));
    const double right = MAX(ours.x, gtk_page_setup_get_right_margin(setup, GTK_UNIT_POINTS));
    const double top = MAX(ours.y, gtk_page_setup_get_top_margin(setup, GTK_UNIT_POINTS));
    const double bottom = MAX(ours.y, gtk_page_setup_get_bottom_margin(setup, GTK_UNIT_POINTS));
    return (QdRect){left, top, width - left - right, height - top - bottom};
}

static void
on_draw_page(const QdPictureList *list, GtkPrintContext *context, int page)
{
    qd_paint_page(gtk_print_context_get_cairo_context(context), list, page,
                  find_printable_area(gtk_print_context_get_page_setup(context)));
}

/* The paper is turned for a single picture that is too wide to stand upright at its natural size.
 */
static GtkPageSetup *
choose_paper(const QdPictureList *list, QdError *error)
{
    g_autoptr(GtkPageSetup) setup = gtk_page_setup_new();
    GtkPaperSize *paper =
        recall_settings() != NULL ? gtk_print_settings_get_paper_size(recall_settings()) : NULL;
    if (paper != NULL) {
        gtk_page_setup_set_paper_size(setup, paper);
        gtk_paper_size_free(paper);
    }
    for (size_t i = 0; i < list->count; i++) {
        const QdPictureLayout layout = qd_lay_out(list->items[i].picture, QD_PAPER_UNIT);
        const QdRect size = qd_rect_scale(layout.bounds, QD_NATURAL_SCALE);
        if (list->count == 1 && size.width > 1.1 * size.height &&
            size.width > find_printable_area(setup).width)
            gtk_page_setup_set_orientation(setup, GTK_PAGE_ORIENTATION_LANDSCAPE);
        if (!qd_is_legible_in(&layout, find_printable_area(setup))) {
            qd_fail(error, QD_ERROR_LIMIT,
                    _("the picture would be too small to read on one sheet: export it as PDF or "
                      "SVG instead"));
            return NULL;
        }
    }
    return g_steal_pointer(&setup);
}

static void
free_list(gpointer list)
{
    qd_picture_list_clear(list);
    g_free(list);
}

GtkPrintOperation *
qd_print_operation_new(QdPictureList *list, const char *job_name, QdError *error)
{
    g_autoptr(GtkPageSetup) setup = choose_paper(list, error);
    if (setup == NULL) {
        qd_picture_list_clear(list);
        return NULL;
    }
    QdPictureList *kept = g_memdup2(list, sizeof *list);
    *list = (QdPictureList){0};

    GtkPrintOperation *operation = gtk_print_operation_new();
    g_object_set_data_full(G_OBJECT(operation), "pictures", kept, free_list);
    g_signal_connect_swapped(operation, "draw-page", G_CALLBACK(on_draw_page), kept);
    gtk_print_operation_set_job_name(operation, job_name);
    gtk_print_operation_set_n_pages(operation, qd_count_pages(kept));
    gtk_print_operation_set_unit(operation, GTK_UNIT_POINTS);
    gtk_print_operation_set_use_full_page(operation, TRUE);
    gtk_print_operation_set_print_settings(operation, recall_settings());
    gtk_print_operation_set_default_page_setup(operation, setup);
    gtk_print_operation_set_embed_page_setup(operation, TRUE);
    return operation;
}

static void
on_done(GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWidget *window)
{
    g_autoptr(GError) error = NULL;
    if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
        g_object_set_data_full(
            G_OBJECT(g_application_get_default()), SETTINGS_KEY,
            gtk_print_settings_copy(gtk_print_operation_get_print_settings(operation)),
            g_object_unref);
    if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
        gtk_print_operation_get_error(operation, &error);
    if (error != NULL && gtk_widget_get_realized(window))
        qd_tell(window, _("Could Not Print"), error->message);
}

void
qd_print_pictures(gpointer widget, QdPictureList *list, const char *job_name)
{
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(widget));
    QdError error;
    g_autoptr(GtkPrintOperation) operation = qd_print_operation_new(list, job_name, &error);
    if (operation == NULL) {
        qd_tell(widget, _("Could Not Print"), error.message);
        return;
    }
    g_signal_connect_object(operation, "done", G_CALLBACK(on_done), window, 0);
    gtk_print_operation_set_allow_async(operation, TRUE);
    gtk_print_operation_set_show_progress(operation, TRUE);
    gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, NULL);
}
