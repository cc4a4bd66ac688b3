/* The wording of the two questions before code is run. */
#include "app/grading/consent-page.h"

#include "exercises/grade.h"

struct _QdConsentPage {
    AdwBin parent;
    AdwStatusPage *status;
    GtkWidget *run;
    GtkWidget *run_unconfined;
    GtkWidget *seed_row;
    GtkSpinButton *seed;
    GtkWidget *as_grids;
};

G_DEFINE_FINAL_TYPE(QdConsentPage, qd_consent_page, ADW_TYPE_BIN)

static void
show(QdConsentPage *self, bool is_warning, const char *title, const char *description)
{
    g_autofree char *markup = g_markup_escape_text(description, -1);
    adw_status_page_set_icon_name(self->status, is_warning ? "dialog-warning-symbolic"
                                                           : "quadrille-grids-symbolic");
    adw_status_page_set_title(self->status, title);
    adw_status_page_set_description(self->status, markup);
    gtk_widget_set_visible(self->run, !is_warning);
    gtk_widget_set_visible(self->run_unconfined, is_warning);
}

void
qd_consent_page_ask(QdConsentPage *self, guint n_files)
{
    const bool is_class = n_files > 1;
    g_autofree char *run_all =
        g_strdup_printf(P_("Run and Mark %u File", "Run and Mark %u Files", n_files), n_files);
    gtk_widget_set_visible(self->seed_row, is_class);
    gtk_button_set_label(GTK_BUTTON(self->run), is_class ? run_all : _("Run and Test"));
    gtk_button_set_label(GTK_BUTTON(self->as_grids),
                         is_class ? _("Open as Grids") : _("Open as a Grid"));
    show(
        self, false, is_class ? _("Mark a Class") : _("Test a Function"),
        is_class
            ? _("To mark these files, Quadrille runs the code in them. It does so in a sandbox, away from your other files and the network.")
            : _("To test this file, Quadrille runs the code in it: now, and again whenever it is saved. It does so in a sandbox, away from your other files and the network."));
}

uint64_t
qd_consent_page_get_seed(QdConsentPage *self)
{
    gtk_spin_button_update(self->seed);
    return gtk_widget_get_visible(self->seed_row) ? (uint64_t)gtk_spin_button_get_value(self->seed)
                                                  : QD_DEFAULT_CASES_SEED;
}

void
qd_consent_page_warn(QdConsentPage *self, const char *reason)
{
    g_autofree char *cause = qd_capitalise(reason);
    g_autofree char *description = g_strdup_printf(
        _("%s. Nothing was run.\n\nWithout a sandbox, the code can read, change and delete your files, and use the network. Run it only if you trust it."),
        cause);
    show(self, true, _("No Sandbox Here"), description);
}

/* The risky button never gets the focus by itself, so that a second Enter does not press it. */
static gboolean
grab_focus(GtkWidget *widget)
{
    QdConsentPage *self = QD_CONSENT_PAGE(widget);
    return gtk_widget_grab_focus(gtk_widget_get_visible(self->run) ? self->run : self->as_grids);
}

static void
qd_consent_page_class_init(QdConsentPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    qd_widget_class_steer_focus(widget_class, grab_focus);
    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/consent-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdConsentPage, status);
    gtk_widget_class_bind_template_child(widget_class, QdConsentPage, run);
    gtk_widget_class_bind_template_child(widget_class, QdConsentPage, run_unconfined);
    gtk_widget_class_bind_template_child(widget_class, QdConsentPage, seed_row);
    gtk_widget_class_bind_template_child(widget_class, QdConsentPage, seed);
    gtk_widget_class_bind_template_child(widget_class, QdConsentPage, as_grids);
}

static void
qd_consent_page_init(QdConsentPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_spin_button_set_value(self->seed, QD_DEFAULT_CASES_SEED);
}
