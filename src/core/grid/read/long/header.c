/* Recognising the header of a long form by the words that people use in it. */
#include "grid/read/long/header.h"

#include "base/macros.h"

enum {
    LONGEST_NAME = 24,
    LONGEST_HEAD = 4096, /* bytes before the first plot */
};

/* The best come first, so that a table with a treatment and a value gives its treatments. */
static const char *const words[QD_N_LONG_FIELDS] = {
    [QD_LONG_ROW] = "row rows subject participant patient animal sequence block zeile ligne fila",
    [QD_LONG_COLUMN] = "column col columns cols period session visit spalte colonne columna",
    [QD_LONG_TREATMENT] = "treatment treatments trt treat treatment1 trt1 latin condition variety "
                          "drug symbol letter behandlung traitement tratamiento value val entry",
    [QD_LONG_SECOND_TREATMENT] = "treatment2 trt2 greek",
};

/* "Subject ID" and "row_no" count as subject and row. */
static QdSpan
simplify(QdSpan name, char plain[LONGEST_NAME])
{
    size_t length = 0;
    for (; name.start < name.end && length < LONGEST_NAME; name.start++) {
        if (!qd_is_one_of(*name.start, " \t\r_-.#*`'\""))
            plain[length++] = qd_lower(*name.start);
    }
    QdSpan word = {plain, plain + length};
    static const char *const endings[] = {"id", "index", "idx", "number", "num", "no", "name"};
    for (size_t i = 0; i < QD_LENGTH(endings) && !qd_take_suffix(&word, endings[i]);)
        i++;
    return word;
}

static int
rank_of(QdSpan word, QdLongField field)
{
    QdSpan rest = qd_span(words[field]);
    for (int rank = 1; !qd_span_is_empty(rest); rank++) {
        if (qd_span_equal(qd_take_token(&rest), word))
            return rank;
    }
    return 0;
}

void
qd_long_header_add(QdLongHeader *header, QdSpan name, int place)
{
    char plain[LONGEST_NAME];
    const QdSpan word = simplify(name, plain);
    header->n_names += !qd_span_is_empty(qd_span_trim(name));
    for (QdLongField field = 0; !qd_span_is_empty(word) && field < QD_N_LONG_FIELDS; field++) {
        const int rank = rank_of(word, field);
        header->has_twice |= rank > 0 && rank == header->ranks[field];
        if (rank > 0 && (header->ranks[field] == 0 || rank < header->ranks[field])) {
            header->ranks[field] = rank;
            header->places[field] = place;
        }
    }
}

bool
qd_long_header_is_complete(const QdLongHeader *header)
{
    return header->ranks[QD_LONG_ROW] > 0 && header->ranks[QD_LONG_COLUMN] > 0 &&
           header->ranks[QD_LONG_TREATMENT] > 0 && !header->has_twice;
}

static char
separator_of(QdSpan line)
{
    const char *separator = "\t|;, ";
    while (*separator != ' ' && !qd_span_has(line, *separator))
        separator++;
    return *separator;
}

/* Only roughly, as it pays no heed to quotes. */
static QdLongHeader
read_names(QdSpan line, char separator)
{
    QdLongHeader header = {0};
    for (int place = 0; !qd_span_is_empty(line); place++) {
        QdSpan name = {line.start, line.start};
        while (name.end < line.end && *name.end != separator)
            name.end++;
        line.start = name.end + (name.end < line.end);
        qd_long_header_add(&header, name, place);
    }
    return header;
}

const char *
qd_find_long_header(QdSpan text, char *separator)
{
    text.end = text.start + QD_MIN(qd_span_length(text), LONGEST_HEAD);
    while (!qd_span_is_empty(text)) {
        const QdSpan line = qd_take_line(&text);
        if (qd_span_first(line) == '#')
            continue;
        const char own = (char)(*separator != '\0' ? *separator : separator_of(line));
        const QdLongHeader header = read_names(line, own);
        QdSpan below = text;
        QdLongHeader next = {0};
        while (next.n_names == 0 && !qd_span_is_empty(below))
            next = read_names(qd_take_line(&below), own);

        /* Between spaces, the same words may be a sentence. */
        const bool is_level = next.n_names == header.n_names || next.n_names == header.n_names + 1;
        if (qd_long_header_is_complete(&next))
            continue;
        if (qd_long_header_is_complete(&header) && next.n_names > 0 && (own != ' ' || is_level)) {
            *separator = own;
            return line.start;
        }
        if (header.n_names > 2 && is_level && (own != ' ' || !qd_span_has_word(line)))
            return NULL;
    }
    return NULL;
}
