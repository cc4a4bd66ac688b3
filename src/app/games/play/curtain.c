/* The curtain, which shows only what both sides know. */
#include "app/games/play/curtain.h"

#include "app/games/game-pieces.h"

struct _QdCurtain {
    GtkBox parent;
    GtkLabel *title;
    QdPieceRow *fight;
    GtkLabel *text;
    GtkButton *button;
};

G_DEFINE_FINAL_TYPE(QdCurtain, qd_curtain, GTK_TYPE_BOX)

void
qd_curtain_show(QdCurtain *self, QdPlayModel *model)
{
    gtk_widget_set_visible(GTK_WIDGET(self), qd_play_model_is_curtained(model));
    if (!qd_play_model_is_curtained(model))
        return;

    const QdRecord *record = qd_play_model_get_record(model);
    const QdNode *last = qd_record_current(record);
    const bool paused = qd_play_model_wants(model) == QD_WANTS_RESUMING;
    const char *name = _(record->game->sides[qd_record_viewer(record) == QD_SECOND].name);
    qd_piece_row_clear(self->fight, QD_FIGHTER_SIZE, 0);
    qd_piece_row_add_fight(self->fight, record, last);
    gtk_label_set_text(self->title,
                       paused ? _("Paused") : qd_phrase(_("Hand Over to %s"), name).text);
    qd_label_show(self->text, paused ? NULL : qd_record_describe_move(record, last).text);
    gtk_button_set_label(self->button,
                         paused ? _("Resume") : _(record->game->phrases.show_secrets));
}

static gboolean
grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(QD_CURTAIN(widget)->button));
}

static void
qd_curtain_class_init(QdCurtainClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    qd_widget_class_steer_focus(widget_class, grab_focus);
    g_type_ensure(QD_TYPE_PIECE_ROW);
    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/curtain.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdCurtain, title);
    gtk_widget_class_bind_template_child(widget_class, QdCurtain, fight);
    gtk_widget_class_bind_template_child(widget_class, QdCurtain, text);
    gtk_widget_class_bind_template_child(widget_class, QdCurtain, button);
}

static void
qd_curtain_init(QdCurtain *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
