/* Splitting the lines of a table into typed cells, by its dialect. */
#include "grid/number.h"
#include "grid/read/code/rearrange.h"
#include "grid/read/prose.h"
#include "grid/read/table/dialect.h"
#include "grid/read/table/fields.h"

typedef struct {
    QdSheet sheet;
    QdTableDialect dialect;
    QdFieldScanner scanner;
    size_t next_report; /* the count of cells at which progress is due */
    QdSpan rest;        /* the text after the current line */
    int number;         /* of the current line */
    bool guessing;
    QdBuffer scratch;
    QdError *error;
} Splitter;

static bool
add_value(Splitter *s, QdSpan text)
{
    QdGrid *cells = s->sheet.cells;
    QdCell cell = QD_CELL_EMPTY;
    if (cells->n_cells >= s->next_report) {
        const QdSpan whole = s->sheet.reader->text;
        const double done = (double)(s->rest.start - whole.start) / (double)qd_span_length(whole);
        s->next_report = cells->n_cells + QD_MOST_FIELDS;
        if (!qd_carry_on(s->sheet.reader->progress, done, s->error))
            return false;
    }
    return (qd_type_value(&cells->pool, text, &s->dialect.numbers, &cell, s->error) ||
            qd_error_add_line(s->error, s->number)) &&
           qd_grid_add_cell(cells, cell, s->error);
}

static QdScanEnd
scan_fields(Splitter *s, QdFieldKinds kinds, QdSpan *line)
{
    const QdScanEnd end = qd_scan_fields(&s->scanner, kinds, line, s->error);
    if (end == QD_SCAN_FAILED)
        qd_error_add_line(s->error, s->number);
    return end;
}

/* The quote that closes the one at `open`; a doubled quote closes nothing. */
static const char *
closing_quote(const char *open, const char *end)
{
    for (const char *at = open + 1; at < end; at++) {
        if (*at == '"' && (at + 1 == end || at[1] != '"'))
            return at;
        at += *at == '"';
    }
    return NULL;
}

static bool
add_quoted(Splitter *s, const char *open, const char *close)
{
    s->scratch.length = 0;
    for (const char *at = open + 1; at < close; at += *at == '"' ? 2 : 1) {
        if (*at != '\r' || at[1] != '\n')
            qd_buffer_add_char(&s->scratch, *at);
    }
    return qd_buffer_check(&s->scratch, s->error) && add_value(s, qd_buffer_span(&s->scratch));
}

static void
skip_spaces(QdSpan *line, char separator)
{
    while (qd_is_one_of(qd_span_first(*line), " \t") && *line->start != separator)
        line->start++;
}

/* Takes a quoted cell, which may go on over further lines. Leaves `line` as it is where the
 * quotes turn out to be part of the text. */
static bool
take_quoted_field(Splitter *s, QdSpan *line, bool *taken)
{
    const char *open = line->start;
    const char *close = closing_quote(open, s->rest.end);
    QdSpan following = s->rest;
    QdSpan after = *line;

    if (close != NULL) {
        after.start = close + 1;
        if (close >= line->end) {
            following.start = close + 1;
            after = qd_take_line(&following);
        }
        skip_spaces(&after, s->dialect.separator);
        *taken = qd_span_is_empty(after) || *after.start == s->dialect.separator;
    }
    if (!*taken)
        return (close != NULL && close < line->end) ||
               qd_fail_on_line(s->error, QD_ERROR_UNREADABLE, s->number,
                               _("a quotation mark is opened and never closed"));

    for (const char *at = open; at < close && !s->sheet.reader->is_worksheet; at++)
        s->number += *at == '\n';
    s->rest = following;
    *line = after;
    return add_quoted(s, open, close);
}

/* Markdown sets a cell in bold or as code, and escapes punctuation with a backslash. */
static bool
take_markdown_field(Splitter *s, QdSpan *line)
{
    QdSpan field = {line->start, line->start};
    while (field.end < line->end && *field.end != '|')
        field.end += *field.end == '\\' && field.end + 1 < line->end ? 2 : 1;
    line->start = field.end;

    field = qd_span_trim(field);
    QdSpan inner = field;
    if (((qd_take(&inner, "**") && qd_take_suffix(&inner, "**")) ||
         (qd_take(&inner, "`") && qd_take_suffix(&inner, "`"))) &&
        !qd_span_is_empty(inner))
        field = inner;
    s->scratch.length = 0;
    for (const char *at = field.start; at < field.end; at++) {
        at += *at == '\\' && at + 1 < field.end && qd_is_one_of(at[1], "\\|*_`<>[]&~$\"#");
        qd_buffer_add_char(&s->scratch, *at);
    }
    return qd_buffer_check(&s->scratch, s->error) && add_value(s, qd_buffer_span(&s->scratch));
}

static bool
take_field(Splitter *s, QdSpan *line)
{
    const char separator = s->dialect.separator;
    bool taken = false;
    skip_spaces(line, separator);
    if (qd_span_first(*line) == '"' && !take_quoted_field(s, line, &taken))
        return false;
    if (taken)
        return true;
    if (separator == '|')
        return take_markdown_field(s, line);

    QdSpan field = {line->start, line->start};
    while (field.end < line->end && *field.end != separator)
        field.end++;
    line->start = field.end;
    return add_value(s, qd_span_trim(field));
}

static bool
split_at_separator(Splitter *s, QdSpan line)
{
    const bool marked_up = s->dialect.separator == '|' && qd_span_has_any(line, "\\*`");
    for (;; line.start++) {
        const QdScanEnd end =
            scan_fields(s, marked_up ? QD_FIELDS_NUMBERS : QD_FIELDS_TABLE, &line);
        if (end != QD_SCAN_STOPPED)
            return end == QD_SCAN_FINISHED;
        if (!take_field(s, &line))
            return false;
        if (qd_span_is_empty(line))
            return true;
    }
}

/* Fortran fills each field, so a minus may touch the exponent before it: 0.7D+01-0.2D+01. */
static const char *
end_of_field(QdSpan token)
{
    enum {
        EXPONENT = 4,
        LONGEST = 64
    };
    const char *end = token.start + QD_MIN(qd_span_length(token), LONGEST);
    for (const char *at = token.start + 1; at + EXPONENT + 1 < end; at++) {
        if (at[EXPONENT] == '-' && qd_is_one_of(*at, "DEde") && qd_is_one_of(at[1], "+-") &&
            qd_number_recognise((QdSpan){token.start, at + EXPONENT}, '.') == QD_NUMBER_PLAIN)
            return at + EXPONENT;
    }
    return token.end;
}

static bool
split_at_spaces(Splitter *s, QdSpan line)
{
    bool quotes_close = true;
    const bool only_spaces = s->dialect.separator == ' ' &&
                             !qd_span_has_any(line, s->dialect.bars_are_rules ? "\t\r|" : "\t\r");
    for (;;) {
        const QdScanEnd end =
            only_spaces && quotes_close ? scan_fields(s, QD_FIELDS_TABLE, &line) : QD_SCAN_STOPPED;
        if (end != QD_SCAN_STOPPED)
            return end == QD_SCAN_FINISHED;
        QdSpan token = qd_take_spaced_cell(&line, s->dialect.bars_are_rules);
        if (qd_span_is_empty(token))
            return true;
        const char *close =
            quotes_close && *token.start == '"' ? closing_quote(token.start, line.end) : NULL;
        const bool quoted = close != NULL && (close + 1 == line.end || qd_is_blank(close[1]));
        quotes_close &= *token.start != '"' || close != NULL;
        line.start = token.end = quoted ? close + 1 : end_of_field(token);
        if (!(quoted ? add_quoted(s, token.start, close) : add_value(s, token)))
            return false;
    }
}

static bool
split_packed(Splitter *s, QdSpan line)
{
    const QdAlphabet *alphabet = &s->dialect.alphabet;
    for (QdSpan token; !qd_span_is_empty(token = qd_take_spaced_cell(&line, true));) {
        const bool rank =
            alphabet->count > 0 && !alphabet->has_digit && qd_span_has_only(token, "0123456789");
        while (!qd_span_is_empty(token)) {
            const char *start = token.start;
            qd_take_character(&token);
            token.start = rank ? token.end : token.start;
            if (!add_value(s, (QdSpan){start, token.start}))
                return false;
        }
    }
    return true;
}

static bool
split_boxed(Splitter *s, QdSpan line)
{
    for (qd_take_blanks(&line); !qd_span_is_empty(line); qd_take_blanks(&line)) {
        const bool box = qd_take(&line, "[");
        QdSpan cell = {line.start, line.start};
        while (cell.end < line.end && !qd_is_one_of(*cell.end, box ? "]" : " \t\r["))
            cell.end++;
        line.start = cell.end;
        qd_take(&line, "]");
        if (!add_value(s, qd_span_trim(cell)))
            return false;
    }
    return true;
}

static bool
split_aligned(Splitter *s, QdSpan line)
{
    size_t column = 0;
    for (size_t place = 0; !qd_span_is_empty(line); place++) {
        const char *start = line.start;
        if (qd_take_character(&line) == ' ')
            continue;
        for (; s->dialect.indent + column * s->dialect.pitch < place; column++) {
            if (!add_value(s, qd_span("")))
                return false;
        }
        column++;
        if (!add_value(s, (QdSpan){start, line.start}))
            return false;
    }
    return true;
}

static bool
split(Splitter *s, QdSpan line)
{
    const QdTableDialect *dialect = &s->dialect;
    if (dialect->split == QD_SPLIT_PACKED && qd_is_packed_row(dialect, line))
        return split_packed(s, line);
    if (dialect->split == QD_SPLIT_BOXED)
        return split_boxed(s, line);
    if (dialect->split == QD_SPLIT_ALIGNED && !qd_span_has_word(line))
        return split_aligned(s, line);
    if (dialect->split != QD_SPLIT_AT_SEPARATOR)
        return split_at_spaces(s, line);

    /* The files around a boxed diagram stand outside its bars. */
    if (dialect->separator == '|' && s->guessing && !qd_span_has(line, '|'))
        return split_at_spaces(s, line);
    if (dialect->outer_bars) {
        line = qd_span_trim(line);
        qd_take(&line, "|");
        qd_take_suffix(&line, "|");
    }
    return split_at_separator(s, line);
}

static bool
is_surely_comment(const Splitter *s, QdSpan line)
{
    QdSpan rest = line;
    if (!qd_looks_like_comment(line) || qd_is_single_marks(line) || qd_looks_like_rule(line))
        return false;
    if (s->dialect.split == QD_SPLIT_PACKED)
        return qd_span_has_word(line) && !qd_is_packed_row(&s->dialect, line);
    const QdSpan opener = qd_take_token(&rest);
    if (qd_span_starts_with(opener, "#+") || qd_span_starts_with(opener, "#!"))
        return qd_span_has_word(opener);
    return qd_span_has_only(opener, "#%/") && !qd_span_starts_with(rest, "\t");
}

/* Reads a line's look, and takes off what is not cells. */
static unsigned
strip(const Splitter *s, QdSpan *line, QdSpan *label)
{
    unsigned flags = 0;
    flags |= qd_looks_like_rule(*line) ? QD_LINE_LIKE_RULE : 0;
    flags |= qd_looks_like_comment(*line) && s->dialect.split != QD_SPLIT_PACKED
                 ? QD_LINE_LIKE_COMMENT
                 : 0;
    flags |= qd_starts_like_title(*line) ? QD_LINE_LIKE_TITLE : 0;
    flags |= qd_span_is_empty(qd_take_end_comment(line)) ? 0 : QD_LINE_HAS_COMMENT;
    *label = qd_take_row_label(line);
    flags |= qd_span_is_empty(*label) ? 0 : QD_LINE_HAS_LABEL;

    QdSpan bare = {line->start, qd_span_trim(*line).end};
    if (s->dialect.ends_in_semicolon && s->dialect.separator != ';' && qd_take_suffix(&bare, ";"))
        *line = bare;
    if (s->dialect.split == QD_SPLIT_AT_SPACES && qd_take_suffix(&bare, "  \\")) {
        *line = bare;
        flags |= QD_LINE_GOES_ON_BELOW;
    }
    return flags;
}

/* A line of nothing but numbers is no title or comment, so its look need not be read. Takes all
 * of the line or none. */
static QdScanEnd
scan_number_line(Splitter *s, QdSpan line)
{
    QdGrid *cells = s->sheet.cells;
    if (s->dialect.split > QD_SPLIT_AT_SPACES || s->dialect.outer_bars)
        return QD_SCAN_STOPPED;

    const size_t first = cells->n_cells;
    const QdNumberStyle style = s->dialect.numbers;
    const QdScanEnd end = scan_fields(s, QD_FIELDS_NUMBERS, &line);
    if (end == QD_SCAN_FINISHED) {
        s->sheet.lines[cells->n_rows - 1].filled =
            (uint16_t)QD_MIN(cells->n_cells - first, QD_MOST_COUNTED);
    } else {
        cells->n_cells = first;
        s->dialect.numbers = style;
    }
    return end;
}

static bool
add_line(Splitter *s, QdSpan line, unsigned flags)
{
    QdSheet *sheet = &s->sheet;
    const int index = qd_sheet_count(sheet);
    if (!qd_sheet_add_line(sheet, line.start, s->number, QD_ROLE_UNDECIDED, flags))
        return false;
    const QdScanEnd end = scan_number_line(s, line);
    if (end != QD_SCAN_STOPPED)
        return end == QD_SCAN_FINISHED;

    if (s->guessing) {
        const bool comment = is_surely_comment(s, line);
        const bool in_cells = s->dialect.split == QD_SPLIT_AT_SEPARATOR &&
                              !qd_starts_like_title(line) &&
                              (qd_looks_like_rule(line) || qd_span_has(line, '"'));
        /* "1 solution found" under a drawn table. */
        const bool outside_bars = s->dialect.outer_bars && !qd_span_has(line, '|') &&
                                  qd_is_digit(qd_span_first(line)) && qd_has_prose(line);
        if (comment || outside_bars ||
            (!in_cells && !qd_looks_like_rule(line) && qd_is_caption(line))) {
            qd_sheet_cast(sheet, index, comment ? QD_ROLE_COMMENT : QD_ROLE_TEXT);
            return true;
        }
        QdSpan label;
        qd_sheet_flag(sheet, index, strip(s, &line, &label));
        if (!qd_span_is_empty(label) && !add_value(s, label))
            return false;
    }
    return split(s, line);
}

/* Takes off the words that follow a full row, as when a program prints no last line end. */
static QdSpan
take_words_after_row(const Splitter *s, QdSpan *line)
{
    QdSpan rest = *line;
    if (!s->guessing || s->dialect.width == 0 || s->sheet.reader->only_figures)
        return qd_span("");
    for (size_t i = 0; i < s->dialect.width; i++) {
        const QdSpan token = qd_take_token(&rest);
        if (qd_span_is_empty(token) ||
            (!qd_is_digit(qd_span_last(token)) && qd_span_count_characters(token) > 1) ||
            qd_is_one_of(*token.start, "\"#%"))
            return qd_span("");
    }
    const QdSpan row = {line->start, rest.start};
    const QdSpan words = qd_span_trim(rest);
    if (!qd_has_prose(qd_take_token(&rest)) || qd_has_prose(row))
        return qd_span("");
    *line = row;
    return words;
}

static bool
split_lines(Splitter *s)
{
    unsigned flags = 0;
    if (s->dialect.has_sep_line) {
        qd_take_line(&s->rest);
        s->number++;
    }
    while (!qd_span_is_empty(s->rest)) {
        s->number++;
        if (qd_take(&s->rest, "\n")) {
            flags = QD_LINE_AFTER_BLANK;
            continue;
        }
        QdSpan line = qd_take_line(&s->rest);
        if (s->dialect.has_line_breaks)
            qd_take_line_break(&line);
        const bool blank = qd_span_has_only(line, s->dialect.separator == '\t' ? " " : " \t");
        const QdSpan words = take_words_after_row(s, &line);
        if ((!blank && !add_line(s, line, flags)) ||
            (!qd_span_is_empty(words) &&
             !qd_sheet_add_line(&s->sheet, words.start, s->number, QD_ROLE_COMMENT, 0)))
            return false;
        flags = blank ? QD_LINE_AFTER_BLANK : 0;
    }
    qd_pool_drop_slots(&s->sheet.cells->pool);
    return true;
}

QdFormResult
qd_read_table(QdReader *reader)
{
    Splitter s = {
        .rest = reader->text,
        .number = reader->first_line - 1,
        .guessing = reader->options->skip != QD_OVERRULE_NO,
        .error = reader->error,
    };
    bool ok = qd_sheet_init(&s.sheet, reader) && qd_detect_dialect(reader, &s.dialect);
    s.scanner =
        qd_field_scanner(s.sheet.cells, reader->text, s.dialect.separator, &s.dialect.numbers);
    s.sheet.drawn = s.dialect.outer_bars;
    s.sheet.separator = s.dialect.separator;
    s.sheet.delimited = s.dialect.split != QD_SPLIT_AT_SPACES && s.dialect.split != QD_SPLIT_PACKED;
    ok = ok &&
         qd_reader_check_size(reader,
                              (char)(s.dialect.split == QD_SPLIT_PACKED ? QD_SEPARATOR_PACKED
                                                                        : s.dialect.separator)) &&
         split_lines(&s) && qd_reader_note_numbers(reader, &s.dialect.numbers) &&
         qd_sheet_find_rows(&s.sheet) && qd_sheet_emit_grids(&s.sheet) &&
         qd_unpack_strings(reader, false);

    qd_field_scanner_clear(&s.scanner);
    qd_buffer_clear(&s.scratch);
    qd_sheet_clear(&s.sheet);
    return qd_form_result(ok);
}
