/* Cutting code into tokens, and giving its literals their values. */
#include "grid/read/code/lexer.h"

#include "grid/number.h"
#include "grid/value.h"

static bool
is_name_part(char c)
{
    return qd_is_letter(c) || qd_is_digit(c) || c == '_';
}

static void
skip_spaces(QdSpan *rest)
{
    while (qd_is_one_of(qd_span_first(*rest), " \t\r"))
        rest->start++;
}

/* Java prints [#, Q, #] without quotes, so a # starts no comment in a list that closes later on
 * its line. */
static bool
is_at_line_comment(const QdLexer *lexer)
{
    QdSpan ahead = lexer->rest;
    if (qd_span_starts_with(ahead, "//"))
        return true;
    if (!qd_is_one_of(qd_span_first(ahead), "#%"))
        return false;
    while (lexer->opened_here != NULL && !qd_span_is_empty(ahead) &&
           !qd_is_one_of(*ahead.start, "\n[({])}"))
        ahead.start++;
    return !qd_is_one_of(qd_span_first(ahead), "])}");
}

/* A backslash that continues the line. */
static void
skip_line_break(QdSpan *rest)
{
    QdSpan ahead = *rest;
    if (!qd_take(&ahead, "\\"))
        return;
    skip_spaces(&ahead);
    if (qd_span_first(ahead) == '\n')
        *rest = ahead;
}

static void
skip_comments(QdLexer *lexer)
{
    QdSpan *rest = &lexer->rest;
    for (skip_spaces(rest); qd_take(rest, "/*"); skip_spaces(rest)) {
        while (!qd_span_is_empty(*rest) && !qd_take(rest, "*/"))
            lexer->line += *rest->start++ == '\n';
    }
    skip_line_break(rest);
    if (is_at_line_comment(lexer)) {
        while (!qd_span_is_empty(*rest) && *rest->start != '\n')
            rest->start++;
    }
}

static bool
has_commas_ahead(QdSpan rest)
{
    while (!qd_span_is_empty(rest) && !qd_is_one_of(*rest.start, ",;\n[({])}#%"))
        rest.start++;
    return qd_span_first(rest) == ',';
}

/* These wrap one value, and make no list: np.int64(3), Fraction(1, 2), Some(4). */
static bool
is_value_wrapper(QdSpan name)
{
    for (const char *at = name.start; at < name.end; at++)
        name.start = *at == '.' ? at + 1 : name.start;
    return qd_span_is_any(
        qd_take_letters(&name),
        "int uint float str bool fraction rational decimal some mpz integer biginteger");
}

/* Takes a name that leads straight to a bracket: "vec!", "np.array", "new int[][] ", "&". */
static bool
take_prefix(QdSpan *rest)
{
    QdSpan ahead = *rest;
    qd_take(&ahead, "new ");
    if (!qd_is_letter(qd_span_first(ahead)) && qd_span_first(ahead) != '&')
        return false;
    while (is_name_part(qd_span_first(ahead)) || qd_is_one_of(qd_span_first(ahead), ".!&<>") ||
           qd_span_starts_with(ahead, "::"))
        ahead.start += *ahead.start == ':' ? 2 : 1;

    QdSpan typed = ahead;
    while (qd_take(&typed, "[]"))
        skip_spaces(&typed);
    if (qd_span_first(typed) == '{')
        ahead = typed;
    if (!qd_is_one_of(qd_span_first(ahead), "[({"))
        return false;
    *rest = ahead;
    return true;
}

static QdCodeTokenKind
take_string(QdSpan *rest)
{
    const char quote = *rest->start++;
    while (!qd_span_is_empty(*rest) && *rest->start != quote && *rest->start != '\n')
        rest->start +=
            *rest->start == '\\' && qd_span_length(*rest) > 1 && rest->start[1] != '\n' ? 2 : 1;
    if (qd_span_first(*rest) != quote)
        return QD_CODE_TOKEN_UNCLOSED_STRING;
    rest->start++;
    return QD_CODE_TOKEN_STRING;
}

static bool
take_key_mark(QdLexer *lexer)
{
    QdSpan ahead = lexer->rest;
    skip_spaces(&ahead);
    if (!qd_take(&ahead, "=") && !(lexer->in_object && qd_take(&ahead, ":")))
        return false;
    lexer->rest = ahead;
    return true;
}

static QdCodeTokenKind
take_bare(QdLexer *lexer)
{
    QdSpan *rest = &lexer->rest;
    const QdSpan whole = *rest;
    const bool named = qd_is_letter(*rest->start) || *rest->start == '.' ||
                       (lexer->in_object && qd_is_digit(*rest->start));

    while (named && (is_name_part(qd_span_first(*rest)) || qd_span_first(*rest) == '.'))
        rest->start++;
    if (named && take_key_mark(lexer))
        return QD_CODE_TOKEN_KEY;
    /* MiniZinc may put an index before each column and each row. */
    while (lexer->in_bars && is_name_part(qd_span_first(*rest)))
        rest->start++;
    if (lexer->in_bars && qd_take(rest, ":")) {
        lexer->commas_here = has_commas_ahead(*rest);
        return QD_CODE_TOKEN_SEMICOLON;
    }

    for (rest->start = whole.start + 1; !qd_span_is_empty(*rest); rest->start++) {
        const char c = *rest->start;
        if (qd_is_digit(c))
            continue;
        const bool comment = (qd_is_blank(rest->start[-1]) && qd_is_one_of(c, "#%")) ||
                             qd_span_starts_with(*rest, "/*") ||
                             (qd_span_starts_with(*rest, "//") && !qd_is_digit(rest->start[-1]));
        if (qd_is_one_of(c, ",;\n[({])}") || comment || (qd_is_blank(c) && !lexer->commas_here) ||
            (c == '|' && lexer->in_bars) ||
            (c == '\\' && qd_is_blank(qd_span_first((QdSpan){rest->start + 1, rest->end}))))
            break;
    }
    return QD_CODE_TOKEN_BARE;
}

static QdCodeTokenKind
take_token(QdLexer *lexer)
{
    QdSpan *rest = &lexer->rest;
    const char *start = rest->start;

    if (take_prefix(rest) && *rest->start == '(' &&
        is_value_wrapper((QdSpan){start, rest->start})) {
        while (!qd_span_is_empty(*rest) && *rest->start != '\n' && *rest->start++ != ')')
            continue;
        return QD_CODE_TOKEN_BARE;
    }
    if (lexer->in_bars && qd_take(rest, "|"))
        return QD_CODE_TOKEN_SEMICOLON;
    switch (*rest->start) {
    case '[':
    case '(':
    case '{':
        lexer->in_bars = qd_span_starts_with(*rest, "[|");
        lexer->opened_here = rest->start++;
        lexer->commas_here = has_commas_ahead(*rest);
        return QD_CODE_TOKEN_OPEN;
    case ']':
    case ')':
    case '}':
        lexer->opened_here = NULL;
        lexer->in_bars = false;
        rest->start++;
        (void)(qd_take(rest, ".to_vec()") || qd_take(rest, ".into()"));
        return QD_CODE_TOKEN_CLOSE;
    case ',':
        rest->start++;
        lexer->commas_here = true;
        return QD_CODE_TOKEN_COMMA;
    case ';':
    case '\n':
        lexer->line += *rest->start == '\n';
        lexer->opened_here = *rest->start++ == '\n' ? NULL : lexer->opened_here;
        lexer->commas_here = has_commas_ahead(*rest);
        return *start == ';' ? QD_CODE_TOKEN_SEMICOLON : QD_CODE_TOKEN_NEWLINE;
    case '"':
    case '\'':
        if (take_string(rest) == QD_CODE_TOKEN_UNCLOSED_STRING)
            return QD_CODE_TOKEN_UNCLOSED_STRING;
        return take_key_mark(lexer) ? QD_CODE_TOKEN_KEY : QD_CODE_TOKEN_STRING;
    default:
        return take_bare(lexer);
    }
}

QdCodeToken
qd_next_token(QdLexer *lexer)
{
    if (!qd_is_digit(qd_span_first(lexer->rest)))
        skip_comments(lexer);
    const char *start = lexer->rest.start;
    const QdCodeTokenKind kind =
        qd_span_is_empty(lexer->rest) ? QD_CODE_TOKEN_END : take_token(lexer);
    return (QdCodeToken){kind,
                         {start, kind == QD_CODE_TOKEN_CLOSE ? start + 1 : lexer->rest.start}};
}

static bool
take_hex(QdSpan *rest, size_t length, uint32_t *value)
{
    *value = 0;
    if (qd_span_length(*rest) < length ||
        !qd_span_has_only((QdSpan){rest->start, rest->start + length}, "0123456789abcdefABCDEF"))
        return false;
    for (; length > 0; length--, rest->start++)
        *value =
            *value << 4 | (uint32_t)(qd_is_digit(*rest->start) ? *rest->start - '0'
                                                               : qd_lower(*rest->start) - 'a' + 10);
    return true;
}

/* Takes what follows a backslash. One that no language knows, or that stands for no character of
 * a text, is kept as it was written. */
static void
add_escape(QdBuffer *text, QdSpan *rest)
{
    static const char written[] = "ntrbf\\/\"'";
    static const char meant[] = "\n\t\r\b\f\\/\"'";
    QdSpan ahead = *rest;
    uint32_t c = 0;
    uint32_t low = 0;

    if (qd_is_one_of(qd_span_first(ahead), written))
        c = (uint8_t)meant[strchr(written, *ahead.start++) - written];
    else if (!(qd_take(&ahead, "x")   ? take_hex(&ahead, 2, &c)
               : qd_take(&ahead, "u") ? take_hex(&ahead, 4, &c)
                                      : qd_take(&ahead, "U") && take_hex(&ahead, 8, &c)))
        c = 0;
    if (c >> 10 == 0xD800 >> 10 && qd_take(&ahead, "\\u") && take_hex(&ahead, 4, &low) &&
        low >> 10 == 0xDC00 >> 10)
        c = 0x10000 + ((c & 0x3FF) << 10 | (low & 0x3FF));

    if (c == 0 || c > 0x10FFFF || (c >= 0xD800 && c < 0xE000)) {
        qd_buffer_add_char(text, '\\');
    } else {
        qd_buffer_add_character(text, c);
        *rest = ahead;
    }
}

static bool
string_value(QdSpan quoted, QdPool *pool, QdBuffer *scratch, QdCell *cell, QdError *error)
{
    for (QdSpan rest = {quoted.start + 1, quoted.end - 1}; !qd_span_is_empty(rest);) {
        if (qd_take(&rest, "\\"))
            add_escape(scratch, &rest);
        else
            qd_buffer_add_char(scratch, *rest.start++);
    }
    *cell = QD_CELL_EMPTY;
    return qd_buffer_check(scratch, error) &&
           ((scratch->length < 2 && qd_span_is_empty(qd_span_trim(qd_buffer_span(scratch)))) ||
            qd_pool_intern(pool, QD_POOLED_TEXT, qd_buffer_span(scratch), cell, error));
}

/* Rewrites a literal such as 1_000u32, 3L, 0x1F or Fraction(1, 2) as a plain number. */
static void
add_plain_number(QdBuffer *plain, QdSpan text)
{
    const char *open = qd_span_last(text) == ')' ? qd_span_find(text, "(") : NULL;
    if (open != NULL)
        text = (QdSpan){open + 1, text.end - 1};

    QdSpan hex = text;
    uint32_t value = 0;
    if (qd_take(&hex, "0x") && qd_span_length(hex) - 1 < 8 &&
        take_hex(&hex, qd_span_length(hex), &value)) {
        qd_buffer_add_integer(plain, value);
        return;
    }

    QdSpan suffix = text;
    while (!qd_span_is_empty(suffix) &&
           (!qd_is_letter(*suffix.start) || qd_lower(*suffix.start) == 'e'))
        suffix.start++;
    if (suffix.start > text.start &&
        qd_span_is_any(
            suffix,
            "l ll u ul ull f d n i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64"))
        text.end = suffix.start;
    for (const char *at = text.start; at < text.end; at++) {
        const bool dropped = open != NULL ? qd_is_one_of(*at, " '\"")
                                          : *at == '_' && at > text.start && qd_is_digit(at[-1]);
        if (!dropped)
            qd_buffer_add_char(plain, (char)(*at == ',' ? '/' : *at));
    }
}

bool
qd_code_token_value(QdCodeToken token, QdPool *pool, QdBuffer *scratch, QdCell *cell,
                    QdError *error)
{
    QdSpan text = qd_span_trim(token.text);
    QdNumberStyle style = {.decimal_mark = '.', .insisted = true};
    scratch->length = 0;

    if (qd_take(&text, "np.str_(") && qd_take_suffix(&text, ")") && qd_span_length(text) >= 2)
        return string_value(text, pool, scratch, cell, error);
    if (token.kind == QD_CODE_TOKEN_STRING)
        return string_value(text, pool, scratch, cell, error);
    if (qd_span_has_only(text, "-0123456789"))
        return qd_type_value(pool, text, &style, cell, error);
    if (qd_span_is_any(text, "none null nil nothing missing undefined"))
        text.end = text.start;
    if (qd_take(&text, "np."))
        qd_take_suffix(&text, "_");

    add_plain_number(scratch, text);
    const bool number = qd_number_recognise(qd_buffer_span(scratch), '.') == QD_NUMBER_PLAIN;
    if (!number && qd_number_recognise(text, '.') == QD_NUMBER_GROUPED)
        return qd_pool_intern(pool, QD_POOLED_TEXT, text, cell, error);
    return qd_buffer_check(scratch, error) &&
           qd_type_value(pool, number ? qd_buffer_span(scratch) : text, &style, cell, error);
}
