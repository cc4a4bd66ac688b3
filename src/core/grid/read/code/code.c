/* Finding the nested lists in a program or its output, and deciding whether they are the grid. */
#include "base/square.h"
#include "grid/read/code/rearrange.h"
#include "grid/read/prose.h"

typedef struct {
    QdSheet sheet;
    QdLexer lexer;
    int n_matrices;
    int n_lists;          /* that stand alone */
    size_t values_inside; /* of those lists and matrices */
    size_t values_outside;
    int table_lines; /* outside, that look like rows */
    int prose_lines;
    bool has_object;
    QdSpan statement; /* the first that holds a literal */
    int statement_line;
    unsigned next_flags;
    const char *no_equals_before;
} Scanner;

static bool
ends_or_has_bracket(QdSpan rest)
{
    qd_take_blanks(&rest);
    for (const char *at = rest.start; at < rest.end; at++) {
        if (qd_is_one_of(*at, "[({"))
            return true;
    }
    return qd_span_is_empty(rest);
}

/* Passes over "int a[3][3] =", whose brackets are no data, but not over "[1, 3], score = 6". */
static void
skip_declaration(Scanner *s, QdSpan *line)
{
    int depth = 0;
    const char *at = line->start;
    for (; at >= s->no_equals_before && at < line->end && *at != '"' && *at != '#'; at++) {
        depth += qd_is_one_of(*at, "[({") - qd_is_one_of(*at, "])}");
        if (*at == '=' && depth == 0) {
            if (!ends_or_has_bracket((QdSpan){at + 1, line->end}))
                break;
            line->start = at + 1;
            return;
        }
    }
    s->no_equals_before = QD_MAX(at, s->no_equals_before);
}

/* The brace of a function or a class is followed by a statement or by nothing. */
static bool
opens_block(const Scanner *s, const char *brace)
{
    const char before = qd_span_last(qd_span_trim((QdSpan){s->sheet.reader->text.start, brace}));
    const char after = qd_span_first(qd_span_trim((QdSpan){brace + 1, s->lexer.rest.end}));
    return (before == ')' || qd_is_letter(before)) &&
           (qd_is_letter(after) || qd_is_one_of(after, "/}#"));
}

/* Where the next literal on the line starts, with the name of its call; NULL if there is none. */
static const char *
find_literal(Scanner *s, QdSpan line, QdSpan *name)
{
    if (!qd_is_one_of(qd_span_first(qd_span_trim(line)), "[({"))
        skip_declaration(s, &line);
    bool quoted = false;
    for (const char *at = line.start; at < line.end; at++) {
        quoted ^= *at == '"';
        if (quoted || !qd_is_one_of(*at, "[({") || (*at == '{' && opens_block(s, at)))
            continue;
        QdSpan typed = {at, line.end};
        while (qd_take(&typed, "[]"))
            qd_take_blanks(&typed);
        at = qd_span_first(typed) == '{' ? typed.start : at;

        *name = (QdSpan){at, at};
        while (*at == '(' && name->start > line.start &&
               (qd_is_letter(name->start[-1]) || qd_is_digit(name->start[-1]) ||
                name->start[-1] == '.'))
            name->start--;
        while (name->start < at && !qd_is_letter(*name->start))
            name->start++;
        if (*at == '{' && at > line.start && qd_is_letter(at[-1]) &&
            qd_is_letter(qd_span_first((QdSpan){at + 1, line.end})))
            continue; /* Julia's Matrix{Int64} */
        return name->start;
    }
    return NULL;
}

static bool
add_prose(Scanner *s, QdSpan line)
{
    if (qd_span_has_only(line, " \t\r,;{}")) {
        s->next_flags |= qd_span_is_empty(qd_span_trim(line)) ? QD_LINE_AFTER_BLANK : 0;
        return true;
    }
    const bool comment = qd_looks_like_comment(line) && qd_span_has_word(line);
    const bool rule = qd_looks_like_rule(line);
    QdSpan sample = {line.start, line.start + QD_MIN(qd_span_length(line), 4096)};
    size_t values = 0;
    size_t words = 0;
    for (QdSpan item; !comment && !qd_span_is_empty(item = qd_take_list_item(&sample));) {
        const bool word = qd_span_has_word(item) && !qd_span_is_any(item, "true false");
        words += word;
        values +=
            word ? 0
                 : QD_MAX(qd_span_has_only(item, "0123456789") ? 1 : qd_span_length(item) / 2, 1);
    }
    const bool row = !rule && values > words && !qd_is_caption(line) && !qd_is_statement(line);
    s->table_lines += row;
    s->values_outside += row ? values : 0;
    s->prose_lines +=
        !row && !comment && !rule && !qd_is_caption(line) && !qd_starts_like_title(line);

    /* "board =" on a line of its own belongs to the list below. */
    const bool syntax = rule || qd_span_last(qd_span_trim(line)) == '=';
    s->next_flags |= comment ? QD_LINE_AFTER_COMMENT : QD_LINE_AFTER_RULE;
    return qd_sheet_add_line(&s->sheet, line.start, s->lexer.line,
                             comment  ? QD_ROLE_COMMENT
                             : syntax ? QD_ROLE_NOTHING
                                      : QD_ROLE_TEXT,
                             0);
}

/* What follows a literal on its line, past the punctuation of its language. */
static QdSpan
trailer_of(const Scanner *s)
{
    enum {
        LONGEST = 256 /* a longer one is no remark, and looking further would cost time */
    };
    QdSpan rest = s->lexer.rest;
    while (qd_is_one_of(qd_span_first(rest), " \t\r,;"))
        rest.start++;
    rest.end = rest.start + QD_MIN(qd_span_length(rest), LONGEST);
    QdSpan trailer = qd_take_line(&rest);
    qd_take_line_break(&trailer);
    return qd_span_trim(trailer);
}

/* ", score = 6" or "<- the best": words, where a table would go on with cells. */
static bool
is_remark(QdSpan trailer)
{
    if (qd_span_has_only(trailer, ".!✓✔ ") || qd_span_first(trailer) == '(' ||
        (qd_span_has_only(trailer, "0123456789.e-") && qd_span_has(trailer, '.')))
        return true;
    size_t values = 0;
    for (QdSpan item; !qd_span_is_empty(item = qd_take_list_item(&trailer));) {
        if (qd_span_has_word(item))
            return values < 2;
        values += qd_is_digit(qd_span_last(item));
    }
    return false;
}

/* Whether a list that holds only values is a row, and not an aside in a title or an index. */
static bool
stands_alone(const Scanner *s, QdSpan before, QdSpan name, char opener, int line)
{
    const QdSpan after = trailer_of(s);
    const int width = qd_grid_width(s->sheet.cells, line);
    const QdSpan list = {name.end, s->lexer.rest.start};
    if ((qd_span_starts_with(list, "[,") && qd_is_digit(list.start[2])) || qd_is_caption(list))
        return false; /* R's "[,1]", or the "[3 rows x 3 columns]" of pandas */
    if (!qd_span_is_empty(after) && !qd_looks_like_comment(after) &&
        !(*after.start == opener && width > 1) &&
        !(opener == '[' && width > 1 && is_remark(after) &&
          qd_cell_is_numeric(&s->sheet.cells->pool, qd_sheet_at(&s->sheet, line, 0))))
        return false;
    if (opener == '(' && !qd_span_is_empty(name))
        return qd_span_is_any(name, "c list.of arrays.aslist array") && width > 1;

    const QdSpan lead = qd_span_trim(before);
    if (qd_span_has_only(lead, ",;") || qd_is_one_of(qd_span_last(lead), ":=!"))
        return opener != '(' || width > 1 || s->lexer.rest.start[-2] == ',';
    return opener == '[' && width > 1 && qd_is_blank(qd_span_last(before));
}

static bool
is_row_label(QdSpan before)
{
    before = qd_span_trim(before);
    (void)(qd_take(&before, "Row") || qd_take(&before, "row"));
    return qd_span_has_only(before, " 0123456789:=,;");
}

static void
accept_lists(Scanner *s, int first, QdSpan before, const QdLiteral *literal)
{
    QdSheet *sheet = &s->sheet;
    const bool titled = !is_row_label(before);
    qd_sheet_flag(sheet, first, s->next_flags | (titled ? QD_LINE_STARTS_GRID : 0));
    s->next_flags = titled || literal->n_matrices > 0 ? QD_LINE_STARTS_GRID : 0;
    s->n_matrices += literal->n_matrices;
    qd_outline_add(sheet->reader->outline, before, QD_PART_SKIPPED);

    for (int line = first; line < qd_sheet_count(sheet); line++) {
        const QdRole role = qd_sheet_role(sheet, line);
        if (role == QD_ROLE_UNDECIDED && literal->n_matrices > 0)
            qd_sheet_cast(sheet, line, QD_ROLE_NOTHING);
        s->n_lists += qd_sheet_role(sheet, line) == QD_ROLE_UNDECIDED;
        s->values_inside += (size_t)qd_grid_width(sheet->cells, line);
    }
}

/* Reads the literal at `start` if it is data, and otherwise leaves everything as it was. */
static QdFormResult
try_literal(Scanner *s, QdSpan before, QdSpan name)
{
    QdSheet *sheet = &s->sheet;
    QdError *error = sheet->reader->error;
    const QdLexer saved = s->lexer;
    const int first = qd_sheet_count(sheet);
    const char opener = *name.end;
    const bool in_cell = !qd_span_has_only(before, " \t,;") &&
                         qd_is_one_of(qd_span_last(qd_span_trim(before)), ",;|");
    QdError fault = {0};
    QdLiteral literal = {0};

    s->lexer.rest.start = name.start;
    sheet->reader->error = &fault;
    const bool parsed = !in_cell && qd_parse_literal(&s->lexer, sheet, &literal, &fault);
    sheet->reader->error = error;
    const bool limit = fault.code == QD_ERROR_LIMIT && fault.line == 0;
    if (!parsed && (literal.surely_data || limit || fault.code == QD_ERROR_MEMORY ||
                    fault.code == QD_ERROR_CANCELLED)) {
        if (error != NULL)
            *error = fault;
        return QD_FORM_FAILED;
    }
    if (parsed && !qd_rearrange(sheet, first, &literal, name, &s->lexer.rest))
        return QD_FORM_FAILED;

    s->has_object |=
        parsed && opener == '{' && qd_span_has_only(before, " ") && first == qd_sheet_count(sheet);
    if (parsed && first < qd_sheet_count(sheet) &&
        (literal.n_matrices > 0 || literal.has_lists ||
         stands_alone(s, before, name, opener, first))) {
        accept_lists(s, first, before, &literal);
        return QD_FORM_READ;
    }
    qd_sheet_truncate(sheet, first);
    s->lexer = saved;
    return QD_FORM_OTHER;
}

/* Text after the last literal of a line is passed over as a comment is. The comments of a
 * language belong to its syntax. */
static bool
add_trailer(Scanner *s)
{
    const QdSpan trailer = trailer_of(s);
    if (!qd_span_has_only(trailer, " ])}!✓✔") && !qd_looks_like_comment(trailer) &&
        qd_span_first(trailer) != '.' && !qd_span_starts_with(trailer, "/*"))
        return qd_sheet_add_line(&s->sheet, trailer.start, s->lexer.line, QD_ROLE_COMMENT, 0);
    qd_outline_add(s->sheet.reader->outline, trailer, QD_PART_SKIPPED);
    return true;
}

static bool
scan_line(Scanner *s)
{
    QdSpan next = s->lexer.rest;
    QdSpan line = qd_take_line(&next);
    const QdSpan whole = line;
    const int number = s->lexer.line;
    bool found = false;

    while (!qd_looks_like_comment(line)) {
        QdSpan name;
        const char *start = find_literal(s, line, &name);
        /* After a list, parentheses hold a remark such as "(0.2 seconds)". */
        if (start == NULL || (found && *start == '(' && line.start[-1] == ']'))
            break;
        const QdFormResult result = try_literal(s, (QdSpan){line.start, start}, name);
        if (result == QD_FORM_FAILED)
            return false;
        if (result == QD_FORM_OTHER)
            break;
        found = true;
        line.start = s->lexer.rest.start;
        if (line.start > line.end) {
            next = s->lexer.rest;
            line = qd_take_line(&next);
        }
    }
    if (!(found ? add_trailer(s) : add_prose(s, whole)))
        return false;
    if (found && s->statement_line == 0 && qd_is_statement(whole)) {
        s->statement_line = number;
        s->statement = whole;
    }
    s->lexer = (QdLexer){.rest = next, .line = s->lexer.line + 1};
    return true;
}

static bool
is_outweighed(const Scanner *s)
{
    if (s->n_matrices > 0)
        return s->table_lines > 1 && s->values_outside > s->values_inside;
    return s->n_lists == 0 || (s->table_lines > 1 && s->values_outside >= s->values_inside) ||
           (s->n_lists == 1 && s->prose_lines > 1 && s->values_inside < 4);
}

QdFormResult
qd_read_code(QdReader *reader)
{
    const QdSpan text = reader->text;
    if (!qd_span_has(text, '[') && !qd_span_has(text, '{') && !qd_span_has(text, '('))
        return QD_FORM_OTHER;

    Scanner s = {.lexer = {.rest = text, .line = reader->first_line},
                 .no_equals_before = text.start};
    bool ok = qd_sheet_init(&s.sheet, reader) && qd_reader_check_size(reader, ',');
    s.sheet.literal = true;
    /* A long table has shown what it is well before its end. */
    while (ok && !qd_span_is_empty(s.lexer.rest) && !(s.table_lines > 1000 && is_outweighed(&s)))
        ok = scan_line(&s);

    QdFormResult result = ok && is_outweighed(&s) ? QD_FORM_OTHER : qd_form_result(ok);
    if (result == QD_FORM_OTHER && s.has_object && s.table_lines < 2 &&
        qd_span_first(qd_span_trim(text)) == '{')
        result = qd_form_result(
            qd_fail(reader->error, QD_ERROR_UNREADABLE,
                    _("this object holds no list of rows (from pandas, use orient=\"values\")")));
    if (result == QD_FORM_READ) {
        for (int line = 0; line < qd_sheet_count(&s.sheet); line++) {
            if (qd_sheet_role(&s.sheet, line) == QD_ROLE_UNDECIDED)
                qd_sheet_cast(&s.sheet, line, s.n_matrices > 0 ? QD_ROLE_TEXT : QD_ROLE_ROW);
        }
        result = qd_form_result(qd_sheet_emit_grids(&s.sheet) && qd_unpack_strings(reader, true));
        if (s.statement_line > 0)
            qd_reader_notice_statement(reader, s.statement_line, s.statement);
    }
    qd_sheet_clear(&s.sheet);
    return result;
}
