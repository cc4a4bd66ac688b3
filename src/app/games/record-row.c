/* A game's players, occasion and result, without what its record does not know. */
#include "app/games/record-row.h"

struct _QdRecordRow {
    GtkBox parent;
    GtkLabel *number;
    GtkLabel *players;
    GtkLabel *occasion;
    GtkLabel *result;
};

G_DEFINE_FINAL_TYPE(QdRecordRow, qd_record_row, GTK_TYPE_BOX)

/* Records fill what they do not know with question marks. */
static char *
join(QdSpan one, const char *separator, QdSpan other)
{
    enum {
        LONGEST = 200
    };
    g_auto(QdBuffer) text = {0};
    const QdSpan parts[] = {one, other};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        QdSpan part = {parts[i].start, parts[i].start + MIN(qd_span_length(parts[i]), LONGEST)};
        while (qd_take_suffix(&part, ".??") || qd_take_suffix(&part, "-\?\?"))
            continue;
        if (qd_span_is_empty(part) || qd_span_has_only(part, "?*"))
            continue;
        qd_buffer_add(&text, text.length > 0 ? separator : "");
        qd_buffer_add_harmless(&text, part);
    }
    return g_strndup(qd_buffer_span(&text).start, text.length);
}

void
qd_record_row_bind(GtkListItem *item, const QdEntry *entry, int index)
{
    QdRecordRow *row = QD_RECORD_ROW(gtk_list_item_get_child(item));
    g_autofree char *players = join(entry->players[QD_FIRST], " – ", entry->players[QD_SECOND]);
    g_autofree char *occasion = join(entry->event, ", ", entry->date);
    g_autofree char *result = join(entry->result, "", qd_span(""));
    const QdPhrase numbered = qd_phrase(_("Game %d"), index + 1);
    const bool named = players[0] != '\0';

    gtk_label_set_text(row->number, qd_phrase("%d", index + 1).text);
    gtk_label_set_text(row->players, named                 ? players
                                     : occasion[0] != '\0' ? occasion
                                                           : numbered.text);
    qd_label_show(row->occasion, named ? occasion : NULL);
    qd_label_show(row->result, g_str_equal(result, "1/2-1/2") ? "½-½" : result);
    qd_list_item_name(item,
                      qd_phrase("%s, %s, %s, %s", numbered.text, players, occasion, result).text);
}

bool
qd_record_row_matches(const QdEntry *entry, const char *wanted)
{
    g_autofree char *players = join(entry->players[QD_FIRST], " ", entry->players[QD_SECOND]);
    g_autofree char *occasion = join(entry->event, " ", entry->date);
    g_autofree char *all = g_strjoin(" ", players, occasion, NULL);
    return g_str_match_string(wanted, all, TRUE);
}

static void
qd_record_row_class_init(QdRecordRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, QD_RESOURCE("ui/record-row.ui"));
    gtk_widget_class_bind_template_child(widget_class, QdRecordRow, number);
    gtk_widget_class_bind_template_child(widget_class, QdRecordRow, players);
    gtk_widget_class_bind_template_child(widget_class, QdRecordRow, occasion);
    gtk_widget_class_bind_template_child(widget_class, QdRecordRow, result);
}

static void
qd_record_row_init(QdRecordRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
