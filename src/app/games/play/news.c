/* The news in words, and the pieces of a fight beside it. */
#include "app/games/play/news.h"

#include "app/games/game-pieces.h"

struct _QdNews {
    GtkBox parent;
    QdPieceRow *fight;
    GtkLabel *text;
    GtkLabel *refusal;
    GtkLabel *advice;
};

G_DEFINE_FINAL_TYPE(QdNews, qd_news, GTK_TYPE_BOX)

void
qd_news_show(QdNews *self, QdPlayModel *model, bool is_only_spoken)
{
    const QdRecord *record = qd_play_model_get_record(model);
    const QdNode *shown = qd_play_model_get_shown(model);
    const QdSide viewer = qd_study_viewer(qd_play_model_get_study(model));
    g_autoptr(GString) news = g_string_new(NULL);
    qd_piece_row_clear(self->fight, QD_FIGHTER_SIZE, 2);
    for (const QdNode *node = qd_record_start_of_news(record, shown); node != shown;) {
        node = qd_node_ancestor(shown, node->ply + 1);
        if (!qd_node_is(node, QD_MOVE_END))
            g_string_append_printf(news, "%s ",
                                   qd_record_describe_move_for(record, node, viewer).text);
        if (qd_node_is(node, QD_MOVE_PLAY) && !is_only_spoken)
            qd_piece_row_add_fight(self->fight, record, node);
    }

    QdScene scene;
    qd_play_model_fill_scene(model, &scene);
    const QdPhrase remark = qd_record_describe_remark(record, shown, &scene);
    if (strstr(news->str, remark.text) == NULL)
        g_string_append(news, remark.text);
    if (qd_play_model_wants(model) == QD_WANTS_DICE && !qd_play_model_is_looking_back(model))
        g_string_append(news, qd_record_turn(record).side == QD_NOBODY
                                  ? _(record->game->phrases.opening_roll)
                                  : _("Roll your dice, and type what they show."));
    if (qd_play_model_is_setting_up(model))
        g_string_append_printf(news, " %s", _("Swap two squares by clicking or dragging."));
    qd_label_show(self->text, g_strstrip(news->str));
    if (is_only_spoken)
        gtk_widget_hide(GTK_WIDGET(self->text));
    qd_label_show(self->refusal, NULL);
    qd_label_show(self->advice, NULL);
}

const char *
qd_news_get_text(QdNews *self)
{
    return gtk_label_get_text(self->text);
}

void
qd_news_set_refusal(QdNews *self, const char *text)
{
    qd_label_show(self->refusal, text);
    if (text != NULL)
        qd_label_show(self->advice, NULL);
}

void
qd_news_set_advice(QdNews *self, const char *text)
{
    qd_label_show(self->advice, text);
}

static void
qd_news_class_init(QdNewsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(QD_TYPE_PIECE_ROW);
    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/news.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdNews, fight);
    gtk_widget_class_bind_template_child(widget_class, QdNews, text);
    gtk_widget_class_bind_template_child(widget_class, QdNews, refusal);
    gtk_widget_class_bind_template_child(widget_class, QdNews, advice);
}

static void
qd_news_init(QdNews *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
