/* Finding the lines of an outline, and spelling one at a time. */
#include "app/grids/text-lines.h"

enum {
    MOST_LINES = 5000000, /* a list's height in pixels must fit an int */
    LONGEST_LINE = 240    /* bytes that are shown */
};

QdTextLines *
qd_text_lines_new(GBytes *bytes, const QdReadOptions *options, QdExpectation expectation,
                  const QdProgress *progress, QdError *error)
{
    QdOutline *outline = qd_read_outline(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                                         options, expectation, progress, error);
    if (outline == NULL)
        return NULL;
    QdTextLines *self = g_new0(QdTextLines, 1);
    self->outline = outline;
    self->starts = g_array_new(FALSE, FALSE, sizeof(guint32));

    const QdSpan text = qd_buffer_span(&outline->text);
    QdSpan rest = text;
    for (; !qd_span_is_empty(rest) && self->starts->len < MOST_LINES; qd_take_line(&rest))
        g_array_append_vals(self->starts, &(guint32){(guint32)(rest.start - text.start)}, 1);
    self->has_more = !qd_span_is_empty(rest);
    return self;
}

void
qd_text_lines_free(QdTextLines *self)
{
    qd_outline_free(self->outline);
    g_array_unref(self->starts);
    g_free(self);
}

/* The role of the byte at `offset`, and where that role ends. */
static QdPartRole
role_at(const QdOutline *outline, size_t offset, size_t *end)
{
    size_t low = 0;
    for (size_t high = outline->n_parts; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (outline->parts[middle].end <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == outline->n_parts) {
        *end = outline->text.length;
        return QD_PART_SKIPPED;
    }
    const QdPart *part = &outline->parts[low];
    *end = offset < part->start ? part->start : part->end;
    return offset < part->start ? QD_PART_SKIPPED : part->role;
}

/* Tabs are kept, so that columns stay aligned. */
static char *
make_harmless(QdSpan text)
{
    QdBuffer shown = {0};
    while (!qd_span_is_empty(text)) {
        const char *start = text.start;
        if (qd_take_character(&text) == '\t')
            qd_buffer_add_char(&shown, '\t');
        else
            qd_buffer_add_harmless(&shown, (QdSpan){start, text.start});
    }
    return qd_buffer_steal(&shown, NULL);
}

static void
add_piece(QdSpan piece, QdPartRole role, GString *markup, GString *spoken)
{
    static const char *const tags[] = {[QD_PART_CELLS] = QD_MARKUP_CELLS,
                                       [QD_PART_LABELS] = QD_MARKUP_LABELS,
                                       [QD_PART_SKIPPED] = QD_MARKUP_SKIPPED};
    static const char *const names[] = {[QD_PART_CELLS] = N_("Cells"),
                                        [QD_PART_LABELS] = N_("Labels"),
                                        [QD_PART_SKIPPED] = N_("Skipped")};
    /* A line through or under the blanks around a word would only distract. */
    const QdSpan bare = qd_span_trim(piece);
    g_autofree char *text = make_harmless(bare);
    if (text == NULL || text[0] == '\0') {
        g_string_append_len(markup, piece.start, piece.end - piece.start);
        return;
    }
    g_autofree char *tagged = g_markup_printf_escaped(tags[role], text);
    g_string_append_len(markup, piece.start, bare.start - piece.start);
    g_string_append(markup, tagged);
    g_string_append_len(markup, bare.end, piece.end - bare.end);
    g_string_append_printf(spoken, ". %s: %s", _(names[role]), text);
}

void
qd_text_lines_write(const QdTextLines *self, guint line, char **markup, char **spoken)
{
    const QdSpan text = qd_buffer_span(&self->outline->text);
    const char *start = text.start + g_array_index(self->starts, guint32, line);
    QdSpan head = {start, start + MIN(text.end - start, LONGEST_LINE + 1)};
    QdSpan rest = qd_take_line(&head);
    qd_take_suffix(&rest, "\r");
    const bool is_cut = qd_span_length(rest) > LONGEST_LINE;
    if (is_cut)
        rest.end = g_utf8_find_prev_char(rest.start, rest.end);

    GString *tagged = g_string_new(NULL);
    GString *words = g_string_new(NULL);
    g_string_printf(words, _("Line %u"), line + 1);
    while (!qd_span_is_empty(rest)) {
        size_t end = 0;
        const QdPartRole role = role_at(self->outline, (size_t)(rest.start - text.start), &end);
        const QdSpan piece = {rest.start, MIN(text.start + end, rest.end)};
        add_piece(piece, role, tagged, words);
        rest.start = piece.end;
    }
    g_string_append(tagged, is_cut ? "…" : "");
    *markup = g_string_free(tagged, FALSE);
    *spoken = g_string_free(words, FALSE);
}
