/* The options that overrule the reader's guesses, set by name. */
#include "base/memory.h"
#include "base/square.h"
#include "grid/read/reader.h"

#include <limits.h>

QdReadOptions *
qd_read_options_new(QdError *error)
{
    return qd_allocate(1, sizeof(QdReadOptions), error);
}

void
qd_read_options_free(QdReadOptions *options)
{
    free(options);
}

/* The position of `value` among the comma-separated `choices`; -1, with an error, if none. */
static int
choose(const char *value, const char *choices, QdError *error)
{
    QdSpan rest = qd_span(choices);
    for (int index = 0; !qd_span_is_empty(rest); index++) {
        QdSpan choice = qd_take_token(&rest);
        qd_take_suffix(&choice, ",");
        if (qd_span_is(choice, value))
            return index;
    }
    qd_fail(error, QD_ERROR_INVALID, _("“%s” is not one of: %s"), qd_excerpt(qd_span(value)).text,
            choices);
    return -1;
}

static bool
set_choice(QdOverrule *choice, const char *value, QdError *error)
{
    const int index = choose(value, "auto, yes, no", error);
    if (index >= 0)
        *choice = (QdOverrule)index;
    return index >= 0;
}

static bool
set_separator(QdReadOptions *options, const char *value, QdError *error)
{
    static const char named[] = {0, '\t', '\t', ' ', ',', ';', '|', QD_SEPARATOR_PACKED};
    const char c = value[0];
    if (c != '\0' && value[1] == '\0' &&
        (c == '\t' || (c >= ' ' && c <= '~' && c != '"' && !qd_is_digit(c)))) {
        options->separator = c;
        return true;
    }
    const int index = choose(value, "auto, tab, \\t, space, comma, semicolon, pipe, packed", NULL);
    if (index < 0)
        return qd_fail(
            error, QD_ERROR_INVALID,
            _("“%s” is not a separator: give one ASCII character that is no digit or quote, or tab, space or packed"),
            qd_excerpt(qd_span(value)).text);
    options->separator = named[index];
    return true;
}

static bool
set_text(char *field, size_t size, const char *value, QdError *error)
{
    if (strlen(value) >= size)
        return qd_fail(error, QD_ERROR_INVALID, _("“%s” is too long"),
                       qd_excerpt(qd_span(value)).text);
    if (strcmp(value, "auto") == 0)
        value = "";
    memcpy(field, value, strlen(value) + 1);
    return true;
}

/* "3-9", "3-" to the end, "-9" from the start, or "3" alone. */
static bool
set_lines(QdReadOptions *options, const char *value, QdError *error)
{
    QdSpan rest = qd_span(value);
    int first = 0;
    int last = 0;
    const bool has_first = qd_take_count(&rest, &first);
    const bool is_range = qd_take(&rest, "-") || qd_take(&rest, "–");
    const bool has_last = is_range && qd_take_count(&rest, &last);
    first = has_first ? first : 1;
    last = has_last ? last : is_range ? INT_MAX : first;

    if (strcmp(value, "auto") == 0)
        first = last = 0;
    else if ((!has_first && !has_last) || !qd_span_is_empty(rest) || first < 1 || last < first)
        return qd_fail(error, QD_ERROR_INVALID,
                       _("“%s” is not a range of lines such as 3-10, counted from 1"),
                       qd_excerpt(qd_span(value)).text);
    options->first_line = first;
    options->last_line = last;
    return true;
}

static bool
set_range(QdReadOptions *options, const char *value, QdError *error)
{
    if (strcmp(value, "auto") == 0) {
        options->range = (QdRange){0};
        return true;
    }
    return qd_parse_range(qd_span(value), &options->range) ||
           qd_fail(error, QD_ERROR_INVALID, _("“%s” is not a range of cells such as B2:J10"),
                   qd_excerpt(qd_span(value)).text);
}

bool
qd_read_options_set(QdReadOptions *options, const char *name, const char *value, QdError *error)
{
    if (!qd_require(options, error) || !qd_require(name, error) || !qd_require(value, error))
        return false;
    int index = 0;
    switch (choose(
        name,
        "separator, decimal, header, row-labels, skip, strict, list, queen, encoding, lines, sparse, sheet, range",
        error)) {
    case 0:
        return set_separator(options, value, error);
    case 1:
        index = choose(value, "auto, point, comma", error);
        if (index >= 0)
            options->decimal_mark = "\0.,"[index];
        return index >= 0;
    case 2:
        return set_choice(&options->header, value, error);
    case 3:
        return set_choice(&options->row_labels, value, error);
    case 4:
        return set_choice(&options->skip, value, error);
    case 5:
        return set_choice(&options->strict, value, error);
    case 6:
        index = choose(value, "auto, no, from-0, from-1", error);
        if (index >= 0)
            options->list = (QdListChoice)index;
        return index >= 0;
    case 7:
        return set_text(options->queen, sizeof options->queen, value, error);
    case 8:
        if (strcmp(value, "auto") != 0 && !qd_is_known_encoding(value))
            return qd_fail(error, QD_ERROR_INVALID,
                           _("“%s” is not a known encoding: try UTF-8, UTF-16 or Windows-1252"),
                           qd_excerpt(qd_span(value)).text);
        return set_text(options->encoding, sizeof options->encoding, value, error);
    case 9:
        return set_lines(options, value, error);
    case 10:
        return set_choice(&options->sparse, value, error);
    case 11:
        return set_text(options->sheet, sizeof options->sheet, value, error);
    case 12:
        return set_range(options, value, error);
    default:
        return false;
    }
}

bool
qd_read_options_has(const QdReadOptions *options, const char *name, const char *value)
{
    QdReadOptions set = *options;
    return qd_read_options_set(&set, name, value, NULL) && set.separator == options->separator &&
           set.decimal_mark == options->decimal_mark && set.header == options->header &&
           set.row_labels == options->row_labels && set.skip == options->skip &&
           set.strict == options->strict && set.sparse == options->sparse &&
           set.list == options->list && set.first_line == options->first_line &&
           set.last_line == options->last_line && strcmp(set.encoding, options->encoding) == 0 &&
           strcmp(set.queen, options->queen) == 0 && strcmp(set.sheet, options->sheet) == 0 &&
           qd_coord_equal(set.range.first, options->range.first) &&
           qd_coord_equal(set.range.end, options->range.end);
}
