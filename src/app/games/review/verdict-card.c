/* A move's verdict, and with it that of the roll before it. */
#include "app/games/review/verdict-card.h"

#include "games/outline.h"
#include "games/review/annotate.h"
#include "games/review/wording.h"

struct _QdVerdictCard {
    GtkBox parent;
    GtkLabel *judgement;
    GtkLabel *explanation;
    GtkLabel *value;
    GtkLabel *figures;
    GtkWidget *better;
    QdPlayModel *model;
    const QdNode *better_line; /* or NULL */
};

G_DEFINE_FINAL_TYPE(QdVerdictCard, qd_verdict_card, GTK_TYPE_BOX)

static void
add(GString *text, const char *between, QdPhrase phrase)
{
    if (phrase.text[0] != '\0')
        g_string_append_printf(text, "%s%s", text->len > 0 ? between : "", phrase.text);
}

static void
add_cube(GString *figures, const QdCubeEquities *cube)
{
    if (cube->is_open)
        add(figures, "\n",
            qd_phrase("%s. %s", qd_cube_describe_action(cube).text,
                      qd_cube_describe_equities(cube).text));
}

static void
add_advice(QdVerdictCard *self, GString *text, const QdNode *node, const QdMoveVerdict *verdict)
{
    const QdGame *game = qd_play_model_get_record(self->model)->game;
    add(text, " ", qd_move_verdict_describe_better(game, node->parent->state, verdict));
    add(text, " ", qd_move_verdict_describe_loss(game, verdict));
    if (self->better_line == NULL)
        self->better_line = qd_review_better_line(node, verdict);
}

static void
show_heading(QdVerdictCard *self, const char *text, QdJudgement judgement)
{
    const QdPhrase colour = qd_phrase("glyph-%d", qd_judgement_glyph(judgement));
    gtk_label_set_text(self->judgement, text);
    gtk_widget_set_css_classes(GTK_WIDGET(self->judgement),
                               (const char *[]){"heading", colour.text, NULL});
}

static void
show_value(QdVerdictCard *self, const QdGame *game, const QdPlayLine *line)
{
    gtk_label_set_text(self->value, qd_line_describe_value(game, line).text);
}

static bool
show_verdict(QdVerdictCard *self, const QdRecord *record, const QdNode *node)
{
    const QdGame *game = record->game;
    g_autoptr(GString) explanation = g_string_new(NULL);
    g_autoptr(GString) figures = g_string_new(NULL);
    QdMoveVerdict verdict;
    QdMoveVerdict roll;
    if (!qd_review_recall(game, node, &verdict))
        return false;
    if (verdict.judgement != QD_JUDGED_SOUND || qd_game_has_equities(game))
        add_advice(self, explanation, node, &verdict);
    show_value(self, game, &verdict.played);
    add(figures, "\n", qd_line_describe_gammons(game, &verdict.played));
    add_cube(figures, &verdict.cube);

    if (qd_node_is(node->parent, QD_MOVE_ROLL) && qd_review_recall(game, node->parent, &roll)) {
        if (roll.judgement != QD_JUDGED_SOUND) {
            /* Translators: %s is a sentence such as "Mistake: misses a double." */
            add(explanation, "\n",
                qd_phrase(_("Before the roll: %s"), qd_move_verdict_describe(&roll).text));
            add_advice(self, explanation, node->parent, &roll);
        }
        add_cube(figures, &roll.cube);
        add(figures, "\n", qd_move_verdict_describe_luck(&roll));
    }
    const QdPhrase heading = qd_phrase("%s · %s", qd_record_write_node(record, node).text,
                                       qd_move_verdict_describe(&verdict).text);
    show_heading(self, heading.text, verdict.judgement);
    qd_label_show(self->explanation, explanation->str);
    qd_label_show(self->figures, figures->str);
    return true;
}

/* For the variation that `first` starts, if the review proposed it. */
static bool
show_better_line(QdVerdictCard *self, const QdRecord *record, const QdNode *first)
{
    const QdNode *played = first->parent->next;
    QdMoveVerdict verdict;
    if (!qd_review_recall(record->game, played, &verdict) ||
        qd_review_better_line(played, &verdict) != first)
        return false;
    show_value(self, record->game, &verdict.best);
    show_heading(self, _("The better line"), QD_JUDGED_SOUND);
    /* Translators: %s is a move, such as "Nf6??". */
    qd_label_show(self->explanation,
                  qd_phrase(_("The game went %s"), qd_record_write_node(record, played).text).text);
    qd_label_show(self->figures, qd_line_describe_gammons(record->game, &verdict.best).text);
    return true;
}

bool
qd_verdict_card_show(QdVerdictCard *self, QdPlayModel *model)
{
    const QdRecord *record = qd_play_model_get_record(model);
    const QdNode *node = qd_study_listed_node(qd_play_model_get_study(model));
    const QdNode *first = qd_node_variation(node);
    self->model = model;
    self->better_line = NULL;
    const bool has_news = show_verdict(self, record, node) ||
                          (first != NULL && show_better_line(self, record, first));
    gtk_widget_set_visible(self->better, self->better_line != NULL);
    return has_news;
}

char *
qd_verdict_card_get_text(QdVerdictCard *self)
{
    return g_strjoin(" ", gtk_label_get_text(self->judgement),
                     gtk_label_get_text(self->explanation), gtk_label_get_text(self->value),
                     gtk_label_get_text(self->figures), NULL);
}

static void
on_better(QdVerdictCard *self)
{
    qd_play_model_browse(self->model, self->better_line);
}

static void
qd_verdict_card_class_init(QdVerdictCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/verdict-card.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdVerdictCard, judgement);
    gtk_widget_class_bind_template_child(widget_class, QdVerdictCard, explanation);
    gtk_widget_class_bind_template_child(widget_class, QdVerdictCard, value);
    gtk_widget_class_bind_template_child(widget_class, QdVerdictCard, figures);
    gtk_widget_class_bind_template_child(widget_class, QdVerdictCard, better);
    gtk_widget_class_bind_template_callback(widget_class, on_better);
}

static void
qd_verdict_card_init(QdVerdictCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
