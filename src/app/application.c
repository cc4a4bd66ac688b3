/* Starting up, opening files from the command line, About and Quit. */
#include "app/application.h"

#include "app/preferences.h"
#include "app/widgets/style.h"
#include "app/window.h"

struct _QdApplication {
    AdwApplication parent;
};

G_DEFINE_FINAL_TYPE(QdApplication, qd_application, ADW_TYPE_APPLICATION)

static QdWindow *
get_window(gpointer application)
{
    GList *windows = gtk_application_get_windows(application);
    return windows != NULL ? windows->data : qd_window_new(application);
}

static void
on_about(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
         gpointer application)
{
    adw_show_about_window(GTK_WINDOW(get_window(application)), "application-name", _("Quadrille"),
                          "application-icon", QD_APPLICATION_ID, "version", QD_VERSION,
                          "developer-name", _("The Quadrille authors"), "comments",
                          _("Everything played or checked on a grid"), "translator-credits",
                          /* Translators: say who made the translation. */
                          _("translator-credits"), "license-type", GTK_LICENSE_MIT_X11, NULL);
}

/* Closing gives the window its chance to ask about unsaved work. */
static void
on_quit(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
        gpointer application)
{
    gtk_window_close(GTK_WINDOW(get_window(application)));
}

static void
startup(GApplication *application)
{
    static const GActionEntry actions[] = {{.name = "about", .activate = on_about},
                                           {.name = "quit", .activate = on_quit}};
    G_APPLICATION_CLASS(qd_application_parent_class)->startup(application);
    qd_silence_icons();
    qd_load_style_while("dark", QD_RESOURCE("resources/dark.css"));
    qd_load_style_while("high-contrast", QD_RESOURCE("resources/high-contrast.css"));
    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                    application);
    g_autoptr(GAction) counting = g_settings_create_action(qd_preferences(), "counting");
    g_action_map_add_action(G_ACTION_MAP(application), counting);
    gtk_application_set_accels_for_action(GTK_APPLICATION(application), "app.quit",
                                          (const char *[]){"<Control>q", NULL});
    gtk_window_set_default_icon_name(QD_APPLICATION_ID);
}

static void
activate(GApplication *application)
{
    gtk_window_present(GTK_WINDOW(get_window(application)));
}

static void
open_files(GApplication *application, GFile **files, int count, const char *hint G_GNUC_UNUSED)
{
    qd_window_open(get_window(application), files, count);
    activate(application);
}

static int
handle_local_options(GApplication *application G_GNUC_UNUSED, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("quadrille %s\n", QD_VERSION);
    return 0;
}

static void
qd_application_class_init(QdApplicationClass *class)
{
    GApplicationClass *application_class = G_APPLICATION_CLASS(class);
    application_class->activate = activate;
    application_class->handle_local_options = handle_local_options;
    application_class->open = open_files;
    application_class->startup = startup;
}

static void
qd_application_init(QdApplication *self)
{
    GApplication *application = G_APPLICATION(self);
    g_set_application_name(_("Quadrille"));
    g_application_set_option_context_parameter_string(application, _("[FILE…]"));
    g_application_set_option_context_description(
        application,
        _("Example:\n  quadrille plan.csv\n\nFor the terminal, see quadrille-cli --help."));
    g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                  _("Print the version"), NULL);
}

QdApplication *
qd_application_new(GApplicationFlags flags)
{
    return g_object_new(QD_TYPE_APPLICATION, "application-id", QD_APPLICATION_ID, "flags",
                        flags | G_APPLICATION_HANDLES_OPEN, NULL);
}
