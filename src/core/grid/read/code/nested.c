/* Parsing nested lists with a stack of open brackets. */
#include "grid/read/code/nested.h"

#include "grid/read/prose.h"
#include "grid/read/table/fields.h"

typedef struct {
    char opener;
    int line;
    bool wrapper; /* a call or an object, which may hold settings beside the data */
    bool keyed;   /* it is itself the value of a key */
    bool after_key;
    bool expects_value;
    bool row_open;
    bool punctuated; /* by commas or semicolons */
    bool after_equals;
    int first_line; /* of the sheet */
    int n_rows;     /* made of its own values */
    int n_lists;    /* without a key */
    int list_depth; /* of those: 1 for rows */
} Group;

typedef struct {
    QdLexer *lexer;
    QdSheet *sheet;
    QdLiteral *literal;
    Group stack[QD_MAX_BRACKETS];
    int depth;
    const char *last_comma;
    int last_token_line;
    QdNumberStyle style;
    QdFieldScanner scanner; /* set up when it is first needed */
    QdBuffer scratch;
    QdError *error;
} Parser;

static bool
fail(const Parser *p, int line, const char *message)
{
    return qd_fail_on_line(p->error, QD_ERROR_UNREADABLE, line, "%s", message);
}

static bool
fail_mixed(const Parser *p)
{
    return fail(
        p, p->lexer->line,
        _("this list mixes values and lists, so it is no grid: put each row in brackets of its own"));
}

static bool
start_row(Parser *p, Group *group)
{
    group->row_open = true;
    group->n_rows++;
    return qd_sheet_add_line(p->sheet, p->lexer->rest.start - 1, p->lexer->line, QD_ROLE_UNDECIDED,
                             0);
}

static bool
add_cell(Parser *p, Group *group, QdCell cell)
{
    group->expects_value = false;
    return (group->row_open || start_row(p, group)) &&
           qd_grid_add_cell(p->sheet->cells, cell, p->error);
}

static bool
on_value(Parser *p, Group *group, QdCodeToken token)
{
    if (group->after_key || (group->wrapper && group->n_lists > 0))
        return true;
    if (token.kind == QD_CODE_TOKEN_BARE && !qd_is_digit(*token.text.start) &&
        qd_is_ellipsis(qd_span_trim(token.text))) {
        /* In MATLAB it joins two lines of one row. */
        QdSpan ahead = p->lexer->rest;
        if (p->depth == 1 && group->n_rows > 0 && p->last_token_line == p->lexer->line &&
            qd_span_is_empty(qd_span_trim(qd_take_line(&ahead)))) {
            p->lexer->rest = ahead;
            p->lexer->line++;
            return true;
        }
        p->literal->surely_data |= group->opener == '[' && group->n_rows > 0;
        return qd_fail_elided(p->error, p->lexer->line);
    }
    if (group->n_lists > 0)
        return fail_mixed(p);

    QdCell cell = QD_CELL_EMPTY;
    const bool is_unknown = p->lexer->in_bars && qd_span_is_any(qd_span_trim(token.text), "_ <>");
    if (!is_unknown &&
        !qd_code_token_value(token, &p->sheet->cells->pool, &p->scratch, &cell, p->error)) {
        p->literal->surely_data = true;
        return qd_error_add_line(p->error, p->lexer->line);
    }
    return add_cell(p, group, cell);
}

/* The fast path: takes the plain values after a comma in a row, each with the comma after it. */
static bool
scan_values(Parser *p, const Group *group)
{
    QdLexer *lexer = p->lexer;
    if (!group->row_open || group->wrapper || group->n_lists > 0 || lexer->in_bars)
        return true;
    if (p->scanner.grid == NULL)
        p->scanner = qd_field_scanner(p->sheet->cells, p->sheet->reader->text, ',', &p->style);
    if (qd_scan_fields(&p->scanner, QD_FIELDS_CODE, &lexer->rest, p->error) == QD_SCAN_FAILED) {
        p->literal->surely_data = true;
        return qd_error_add_line(p->error, lexer->line);
    }
    p->last_comma = lexer->rest.start - 1;
    return true;
}

/* Java prints a blank cell as nothing between two commas. */
static bool
on_comma(Parser *p, Group *group, QdCodeToken token)
{
    const bool blank = group->expects_value && group->n_lists == 0 && !group->wrapper;
    const bool ok = !blank || add_cell(p, group, QD_CELL_EMPTY);
    p->last_comma = token.text.start;
    group->after_key = false;
    group->expects_value = true;
    return ok && scan_values(p, group);
}

/* MATLAB and Julia end a row with the line. Inside a further pair of brackets, or after a comma,
 * a new line is only layout. */
static void
on_newline(Parser *p, Group *group)
{
    bool outermost = group->opener == '[';
    for (int i = 0; i + 1 < p->depth; i++)
        outermost &= p->stack[i].wrapper && p->stack[i].opener == '(';
    if (outermost && !group->expects_value)
        group->row_open = false;
}

static bool
on_open(Parser *p, QdCodeToken token)
{
    Group *parent = p->depth > 0 ? &p->stack[p->depth - 1] : NULL;
    const char opener = qd_span_last(token.text);
    if (p->depth == QD_MAX_BRACKETS) {
        p->literal->surely_data |= parent->n_rows == 0;
        return qd_fail_on_line(p->error, QD_ERROR_LIMIT, p->lexer->line,
                               _("the brackets are nested too deeply: the limit is %d"),
                               QD_MAX_BRACKETS);
    }
    if (opener == '[' && *token.text.start >= 'a' &&
        qd_span_last((QdSpan){token.text.start, token.text.end - 1}) != '!')
        return fail(p, p->lexer->line, _("this is an index, and no list"));
    if (parent != NULL && parent->n_rows > 0 && !parent->after_key) {
        p->literal->surely_data |= p->depth == 1 && parent->opener == '[' &&
                                   !qd_span_has_word(qd_sheet_source(p->sheet, parent->first_line));
        if (!parent->wrapper)
            return fail_mixed(p);
        qd_sheet_truncate(p->sheet, parent->first_line);
        parent->n_rows = 0;
        parent->row_open = false;
    }
    if (parent != NULL) {
        p->literal->has_lists = true;
        p->literal->surely_data |= !parent->wrapper && (parent->opener != '(' || p->depth > 1);
    }
    p->stack[p->depth++] = (Group){
        .opener = opener,
        .line = p->lexer->line,
        .wrapper = opener == '(' && qd_span_length(token.text) > 1,
        .keyed = parent != NULL && parent->after_key,
        .after_equals = qd_span_last(qd_span_trim(
                            (QdSpan){p->sheet->reader->text.start, token.text.start})) == '=',
        .expects_value = true,
        .first_line = qd_sheet_count(p->sheet),
    };
    return true;
}

/* Gives a role to the undecided lines of a group: to those under a key, or to the others. */
static void
cast_lists(Parser *p, const Group *group, bool keyed, QdRole role)
{
    bool first = true;
    for (int line = group->first_line; line < qd_sheet_count(p->sheet); line++) {
        if (qd_sheet_role(p->sheet, line) != QD_ROLE_UNDECIDED ||
            qd_sheet_has(p->sheet, line, QD_LINE_HAS_LABEL) != keyed)
            continue;
        qd_sheet_cast(p->sheet, line, role);
        qd_sheet_flag(p->sheet, line, first ? QD_LINE_STARTS_GRID : 0);
        first = false;
    }
}

/* Returns how deep the group's data is: 0 for none, 1 for a row, 2 for a matrix, and so on. */
static int
finish_group(Parser *p, const Group *group)
{
    const bool passes_on = group->wrapper && group->n_lists == 1;
    const int depth =
        group->n_lists > 0 ? group->list_depth + !passes_on : QD_MIN(group->n_rows, 2);
    if (depth == 2 && !(passes_on && group->list_depth == 2)) {
        cast_lists(p, group, false, QD_ROLE_ROW);
        p->literal->n_matrices++;
    }
    if (depth > 0 && group->wrapper)
        cast_lists(p, group, true, QD_ROLE_NOTHING);
    if (depth == 1 && group->keyed)
        qd_sheet_flag(p->sheet, group->first_line, QD_LINE_HAS_LABEL | QD_LINE_STARTS_GRID);
    return depth;
}

/* NumPy breaks a single row at 75 characters, which looks like a matrix with a short last row. */
static void
rejoin_wrapped(Parser *p, Group *group)
{
    QdGrid *cells = p->sheet->cells;
    if (group->n_rows < 2 || group->punctuated ||
        cells->rows[group->first_line].line != group->line || group->after_equals ||
        qd_grid_width(cells, cells->n_rows - 1) >= qd_grid_width(cells, group->first_line))
        return;
    const size_t length = qd_span_length(qd_sheet_source(p->sheet, group->first_line));
    if (length >= 54 && length <= 75) {
        cells->n_rows = group->first_line + 1;
        group->n_rows = 1;
    }
}

static bool
on_close(Parser *p, Group *group, QdCodeToken token)
{
    const char closer = (char)(group->opener == '(' ? ')' : group->opener + 2);
    if (*token.text.start != closer)
        return qd_fail_on_line(p->error, QD_ERROR_UNREADABLE, p->lexer->line,
                               _("“%c” does not match the bracket “%c” on line %d"),
                               *token.text.start, group->opener, group->line);

    const bool blank_last = group->row_open && group->expects_value &&
                            p->last_comma + 3 == token.text.start &&
                            qd_span_is((QdSpan){p->last_comma, token.text.start}, ",  ");
    if (blank_last && !add_cell(p, group, QD_CELL_EMPTY))
        return false;
    if (group->n_rows == 0 && group->n_lists == 0 && !group->wrapper) {
        if (!start_row(p, group))
            return false;
        qd_sheet_flag(p->sheet, group->first_line,
                      p->depth == 1 || group->keyed ? QD_LINE_IS_EMPTY_LIST : 0);
    }

    rejoin_wrapped(p, group);
    const int depth = finish_group(p, group);
    if (--p->depth == 0 || group->keyed || depth == 0)
        return true;
    Group *parent = &p->stack[p->depth - 1];
    if (parent->n_lists > 0 && parent->list_depth != depth)
        return parent->wrapper ||
               fail(p, group->line,
                    _("these lists are nested to different depths, so they are no grid"));
    if (parent->n_lists++ == 0 && p->depth == 1)
        p->literal->arguments.start = p->lexer->rest.start;
    parent->list_depth = depth;
    parent->expects_value = false;
    return true;
}

static bool
on_token(Parser *p, Group *group, QdCodeToken token)
{
    switch (token.kind) {
    case QD_CODE_TOKEN_OPEN:
        return on_open(p, token);
    case QD_CODE_TOKEN_CLOSE:
        return on_close(p, group, token);
    case QD_CODE_TOKEN_COMMA:
        return on_comma(p, group, token);
    case QD_CODE_TOKEN_SEMICOLON:
        group->row_open = false;
        return true;
    case QD_CODE_TOKEN_NEWLINE:
        on_newline(p, group);
        return true;
    case QD_CODE_TOKEN_KEY:
        group->wrapper = group->after_key = true;
        return true;
    case QD_CODE_TOKEN_UNCLOSED_STRING:
        return fail(p, p->lexer->line, _("a quotation mark is opened and never closed"));
    case QD_CODE_TOKEN_END:
        p->literal->surely_data |= group->opener == '[' && group->n_rows > 0 &&
                                   qd_cell_is_integer(qd_sheet_at(p->sheet, group->first_line, 0));
        return qd_fail_on_line(p->error, QD_ERROR_UNREADABLE, group->line,
                               _("the bracket “%c” is opened and never closed"), group->opener);
    default:
        return on_value(p, group, token);
    }
}

bool
qd_parse_literal(QdLexer *lexer, QdSheet *sheet, QdLiteral *literal, QdError *error)
{
    Parser p = {.lexer = lexer,
                .sheet = sheet,
                .literal = literal,
                .last_comma = lexer->rest.start,
                .style = {.decimal_mark = '.', .insisted = true},
                .error = error};
    *literal = (QdLiteral){0};

    const QdCodeToken first = qd_next_token(lexer);
    bool ok = first.kind == QD_CODE_TOKEN_OPEN ? on_open(&p, first)
                                               : fail(&p, lexer->line, _("a bracket was expected"));
    while (ok && p.depth > 0) {
        Group *group = &p.stack[p.depth - 1];
        lexer->in_object = group->opener == '{';
        const QdCodeToken token = qd_next_token(lexer);
        ok = on_token(&p, group, token);
        p.last_token_line = token.kind == QD_CODE_TOKEN_NEWLINE ? p.last_token_line : lexer->line;
        group->punctuated |=
            token.kind == QD_CODE_TOKEN_COMMA || token.kind == QD_CODE_TOKEN_SEMICOLON;
    }
    if (literal->arguments.start == NULL)
        literal->arguments.start = lexer->rest.start;
    literal->arguments.end = lexer->rest.start;
    qd_field_scanner_clear(&p.scanner);
    qd_buffer_clear(&p.scratch);
    return ok;
}
