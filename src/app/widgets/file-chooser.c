/* The native file chooser. */
#include "app/widgets/file-chooser.h"

#define CHOOSER_KEY "quadrille-file-chooser"

typedef struct {
    gpointer owner;
    QdChosenFunc chosen; /* or else */
    void (*chosen_with_data)(gpointer owner, const char *path, gpointer data);
    gpointer data;
} Request;

static void
on_response(GtkFileChooser *chooser, int response, const Request *request)
{
    g_autoptr(GListModel) files = gtk_file_chooser_get_files(chooser);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (guint i = 0; response == GTK_RESPONSE_ACCEPT && i < g_list_model_get_n_items(files); i++) {
        g_autoptr(GFile) file = g_list_model_get_item(files, i);
        g_autofree char *uri = g_file_get_uri(file);
        g_strv_builder_add(builder, g_file_peek_path(file) != NULL ? g_file_peek_path(file) : uri);
    }

    /* The chooser holds the request and its data, and the answer may open another. */
    g_autoptr(GObject) kept = g_object_steal_data(request->owner, CHOOSER_KEY);
    g_auto(GStrv) paths = g_strv_builder_end(builder);
    if (paths[0] != NULL && request->chosen != NULL)
        request->chosen(request->owner, (const char *const *)paths);
    else if (paths[0] != NULL)
        request->chosen_with_data(request->owner, paths[0], request->data);
}

/* The owner keeps the chooser alive, and takes it along when it goes. */
static GtkFileChooser *
make_chooser(Request asked, const char *title, GtkFileChooserAction action)
{
    GtkFileChooserNative *chooser = gtk_file_chooser_native_new(
        title, GTK_WINDOW(gtk_widget_get_root(asked.owner)), action, NULL, NULL);
    Request *request = g_memdup2(&asked, sizeof *request);
    g_object_set_data_full(G_OBJECT(chooser), "request", request, g_free);
    g_object_set_data_full(asked.owner, CHOOSER_KEY, chooser, g_object_unref);
    g_signal_connect(chooser, "response", G_CALLBACK(on_response), request);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    return GTK_FILE_CHOOSER(chooser);
}

void
qd_choose_to_open(gpointer owner, const char *title, QdChoosing what, QdChosenFunc chosen)
{
    GtkFileChooser *chooser =
        make_chooser((Request){.owner = owner, .chosen = chosen}, title,
                     what == QD_CHOOSE_FOLDER ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                              : GTK_FILE_CHOOSER_ACTION_OPEN);
    gtk_file_chooser_set_select_multiple(chooser, what == QD_CHOOSE_FILES);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

static void
show_to_save(GtkFileChooser *chooser, const char *suggestion)
{
    g_autofree char *name = g_filename_display_basename(suggestion);
    if (g_path_is_absolute(suggestion)) {
        g_autofree char *path = g_path_get_dirname(suggestion);
        g_autoptr(GFile) folder = g_file_new_for_path(path);
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    }
    gtk_file_chooser_set_current_name(chooser, g_path_is_absolute(suggestion) ? name : suggestion);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void
qd_choose_to_save(gpointer owner, const char *title, const char *suggestion, QdChosenFunc chosen)
{
    GtkFileChooser *chooser = make_chooser((Request){.owner = owner, .chosen = chosen}, title,
                                           GTK_FILE_CHOOSER_ACTION_SAVE);
    show_to_save(chooser, suggestion);
}

void
qd_choose_to_save_with_data(gpointer owner, const char *title, const char *suggestion,
                            void (*chosen)(gpointer owner, const char *path, gpointer data),
                            gpointer data, GDestroyNotify free_data)
{
    GtkFileChooser *chooser =
        make_chooser((Request){owner, NULL, chosen, data}, title, GTK_FILE_CHOOSER_ACTION_SAVE);
    g_object_set_data_full(G_OBJECT(chooser), "data", data, free_data);
    show_to_save(chooser, suggestion);
}
