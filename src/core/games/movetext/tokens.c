/* Cutting PGN and PDN into tokens. It follows the PGN standard's import format, and adds what real
 * files and text copied from web pages hold. */
#include "games/movetext/tokens.h"

#define NO_BREAK_SPACE "\xC2\xA0"

enum {
    N_SUFFIXES = 6,
    FORCED_MOVE = 7,
    NOVELTY = 146,
    MAX_BROKEN_VALUE = 4096 /* bytes; how far a tag's value is followed past the end of its line */
};

/* The six suffixes come first, in the order of their numbers. */
static const struct {
    const char *text;
    int number;
} glyphs[] = {
    {"!", 1},    {"?", 2},   {"!!", 3},   {"??", 4},   {"!?", 5},   {"?!", 6},
    {"□", 7},    {"∞", 13},  {"+=", 14},  {"+/=", 14}, {"⩲", 14},   {"=+", 15},
    {"=/+", 15}, {"⩱", 15},  {"+/-", 16}, {"±", 16},   {"-/+", 17}, {"∓", 17},
    {"+-", 18},  {"+−", 18}, {"-+", 19},  {"−+", 19},  {"=", 10},
};

const char *
qd_write_suffix(int glyph)
{
    return glyph >= 1 && glyph <= N_SUFFIXES ? glyphs[glyph - 1].text : NULL;
}

bool
qd_tag_is(QdSpan name, const char *wanted)
{
    for (; !qd_span_is_empty(name) && *wanted != '\0'; name.start++, wanted++) {
        if (qd_lower(*name.start) != qd_lower(*wanted))
            return false;
    }
    return qd_span_is_empty(name) && *wanted == '\0';
}

static void
take_spaces(QdSpan *rest)
{
    while (qd_span_first(*rest) == ' ' || qd_span_first(*rest) == '\t')
        rest->start++;
}

static void
take_rest_of_line(QdSpan *rest)
{
    const char *end = memchr(rest->start, '\n', qd_span_length(*rest));
    rest->start = end != NULL ? end : rest->end;
}

/* A value may be broken over lines, but not where its line ends as a tag does, or the next starts
 * as one: then a quote is missing. */
static bool
runs_over(QdSpan so_far, QdSpan next)
{
    take_spaces(&next);
    return qd_span_length(so_far) < MAX_BROKEN_VALUE && qd_span_last(qd_span_trim(so_far)) != ']' &&
           qd_span_first(next) != '[';
}

/* A value ends at the first quote that a bracket follows, because files leave quotes unescaped.
 * An escaped one serves where there is no other, as in "C:\". */
static bool
take_value(QdSpan *rest, QdSpan *value)
{
    const char *start = rest->start;
    bool is_escaped = false;
    bool found = false;
    for (const char *at = start; at < rest->end; at++) {
        if (*at == '\n' && !runs_over((QdSpan){start, at}, (QdSpan){at + 1, rest->end}))
            break;
        if (*at == '"') {
            QdSpan after = {at + 1, rest->end};
            qd_take_blanks(&after);
            if (qd_take(&after, "]")) {
                *value = (QdSpan){start, at};
                *rest = after;
                found = true;
                if (!is_escaped)
                    break;
            }
        }
        is_escaped = *at == '\\' && !is_escaped;
    }
    return found;
}

/* What follows an opening bracket. */
static QdTokenKind
take_tag(QdSpan *rest, QdToken *token)
{
    const QdSpan whole = *rest;
    qd_take_blanks(rest);
    token->name.start = rest->start;
    while (qd_is_letter(qd_span_first(*rest)) || qd_is_one_of(qd_span_first(*rest), "0123456789_-"))
        rest->start++;
    token->name.end = rest->start;
    qd_take_blanks(rest);

    const bool is_named = qd_is_letter(qd_span_first(token->name));
    if (is_named && qd_take(rest, "\"") && take_value(rest, &token->content))
        return QD_TOKEN_TAG;
    *rest = whole;
    take_rest_of_line(rest);
    return is_named && token->name.start < rest->start && token->starts_line ? QD_TOKEN_BROKEN_TAG
                                                                             : QD_TOKEN_WORD;
}

static QdTokenKind
scan_tag(QdScanner *scanner, QdToken *token)
{
    const QdTokenKind kind = take_tag(&scanner->rest, token);
    for (const char *at = token->text.start; at < scanner->rest.start; at++)
        scanner->line += *at == '\n';
    return kind;
}

static bool
starts_with_tag(QdSpan text)
{
    QdToken token = {0};
    take_spaces(&text);
    return qd_take(&text, "[") && take_tag(&text, &token) == QD_TOKEN_TAG;
}

/* A comment may quote tags. But if another opens after them and before this one has closed, then
 * they were the next game's. */
static QdTokenKind
take_comment(QdScanner *scanner, QdToken *token)
{
    QdScanner at_tags = {0};
    QdSpan *rest = &scanner->rest;
    token->content.start = rest->start;

    for (; !qd_span_is_empty(*rest); rest->start++) {
        const char c = *rest->start;
        if (c == '}') {
            token->content.end = rest->start++;
            return QD_TOKEN_COMMENT;
        }
        if (c == '{' && at_tags.dialect != NULL)
            break;
        if (c != '\n')
            continue;
        if (at_tags.dialect == NULL && starts_with_tag((QdSpan){rest->start + 1, rest->end}))
            at_tags = *scanner;
        scanner->line++;
    }
    if (at_tags.dialect != NULL)
        *scanner = at_tags;
    token->content.end = rest->start;
    return QD_TOKEN_UNCLOSED_COMMENT;
}

static bool
is_in_word(QdSpan rest)
{
    static const bool ends_word[256] = {
        ['{'] = true, ['}'] = true, ['('] = true, [')'] = true, ['['] = true, [';'] = true,
        ['$'] = true, ['!'] = true, ['?'] = true, ['*'] = true, [','] = true,
    };
    const uint8_t c = (uint8_t)qd_span_first(rest);
    return c > ' ' && !ends_word[c] && (c < 0x80 || !qd_span_starts_with(rest, NO_BREAK_SPACE));
}

/* Old draughts files pad their moves into columns: "11 - 15", " 9- 6". */
static bool
take_hop(QdSpan *rest)
{
    QdSpan after = *rest;
    take_spaces(&after);
    if (!qd_is_one_of(qd_span_first(after), "-x"))
        return false;
    after.start++;
    take_spaces(&after);
    if (qd_span_is_empty(qd_take_digits(&after)))
        return false;
    *rest = after;
    return true;
}

static bool
take_dots(QdSpan *rest)
{
    const char *start = rest->start;
    while (qd_take(rest, ".") || qd_take(rest, "…"))
        continue;
    return rest->start > start;
}

/* A glyph such as ± is left to be the next token, if it is written on a move. */
static QdTokenKind
classify_word(QdScanner *scanner, QdSpan word, QdToken *token)
{
    QdResult result = QD_RESULT_NONE;
    if (!qd_is_letter(*word.start) && qd_parse_result(scanner->dialect, word, &result)) {
        token->value = (int)result;
        return QD_TOKEN_RESULT;
    }
    if (qd_span_is(word, "N")) {
        token->value = NOVELTY;
        return QD_TOKEN_GLYPH;
    }
    if (qd_is_digit(qd_span_last(word)) || qd_is_letter(qd_span_last(word)))
        return QD_TOKEN_WORD;

    size_t longest = 0;
    for (size_t i = 0; i < QD_LENGTH(glyphs); i++) {
        QdSpan move = word;
        if (qd_take_suffix(&move, glyphs[i].text) && strlen(glyphs[i].text) > longest) {
            longest = strlen(glyphs[i].text);
            token->value = glyphs[i].number;
        }
    }
    if (longest == qd_span_length(word))
        return QD_TOKEN_GLYPH;
    scanner->rest.start -= longest;
    return QD_TOKEN_WORD;
}

static QdTokenKind
take_word(QdScanner *scanner, QdToken *token)
{
    QdSpan *rest = &scanner->rest;
    const char *start = rest->start;

    if (qd_take_count(rest, &token->value)) {
        if (!take_hop(rest) && token->value > 0 && (take_dots(rest) || !is_in_word(*rest)))
            return QD_TOKEN_NUMBER;
        while (take_hop(rest))
            continue;
    } else if (!qd_is_letter(*start) && take_dots(rest)) {
        return QD_TOKEN_NUMBER;
    } else {
        rest->start++;
    }
    while (is_in_word(*rest))
        rest->start++;
    return classify_word(scanner, (QdSpan){start, rest->start}, token);
}

/* A longer run such as "!!!" counts as its first two. */
static QdTokenKind
take_suffix(QdScanner *scanner, QdToken *token)
{
    const char *start = scanner->rest.start;
    while (qd_is_one_of(qd_span_first(scanner->rest), "!?"))
        scanner->rest.start++;
    return classify_word(scanner, (QdSpan){start, start + QD_MIN(2, scanner->rest.start - start)},
                         token);
}

/* PDN may put a move's strength in parentheses, as in 11-15(?). The first has been taken. */
static QdTokenKind
take_parenthesis(QdScanner *scanner, QdToken *token)
{
    QdScanner ahead = *scanner;
    if (!qd_is_one_of(qd_span_first(ahead.rest), "!?"))
        return QD_TOKEN_OPEN;
    take_suffix(&ahead, token);
    if (!qd_take(&ahead.rest, ")"))
        return QD_TOKEN_OPEN;
    *scanner = ahead;
    return QD_TOKEN_GLYPH;
}

/* Also passes over commas, and the "e.p." of an en passant capture. */
static void
take_gap(QdScanner *scanner)
{
    QdSpan *rest = &scanner->rest;
    while (!qd_span_is_empty(*rest)) {
        const uint8_t c = (uint8_t)*rest->start;
        if (c == '\n') {
            scanner->line++;
            scanner->is_mid_line = false;
        }
        if (c <= ' ' || c == ',')
            rest->start++;
        else if (!(c == 'e' && qd_take(rest, "e.p.")) &&
                 !(c >= 0x80 && qd_take(rest, NO_BREAK_SPACE)))
            break;
    }
}

/* What follows an opening quote. */
static QdTokenKind
take_quoted_move(QdSpan *rest, QdToken *token)
{
    token->content.start = rest->start;
    while (!qd_span_is_empty(*rest) && !qd_is_one_of(*rest->start, "\"\n"))
        rest->start++;
    token->content.end = rest->start;
    qd_take(rest, "\"");
    return QD_TOKEN_WORD;
}

static QdTokenKind
take_token(QdScanner *scanner, QdToken *token)
{
    QdSpan *rest = &scanner->rest;
    const char first = *rest->start++;
    if (first == '"' && scanner->dialect->quotes_moves)
        return take_quoted_move(rest, token);
    switch (token->starts_line && qd_is_one_of(first, scanner->dialect->line_marks) ? ';' : first) {
    case '[':
        return scan_tag(scanner, token);
    case '{':
        return take_comment(scanner, token);
    case ';':
        take_rest_of_line(rest);
        token->content = (QdSpan){token->text.start + 1, rest->start};
        return QD_TOKEN_COMMENT;
    case '(':
        return take_parenthesis(scanner, token);
    case ')':
        return QD_TOKEN_CLOSE;
    case '$':
        return qd_take_count(rest, &token->value) ? QD_TOKEN_GLYPH : QD_TOKEN_WORD;
    case '*':
        if (scanner->dialect->is_draughts && !token->starts_line &&
            qd_is_one_of(token->text.start[-1], "0123456789!?")) {
            token->value = FORCED_MOVE;
            return QD_TOKEN_GLYPH;
        }
        token->value = QD_RESULT_NONE;
        return QD_TOKEN_RESULT;
    default:
        rest->start--;
        return *rest->start == '!' || *rest->start == '?' ? take_suffix(scanner, token)
                                                          : take_word(scanner, token);
    }
}

QdToken
qd_scan(QdScanner *scanner)
{
    take_gap(scanner);
    QdToken token = {
        .text.start = scanner->rest.start,
        .line = scanner->line,
        .starts_line = !scanner->is_mid_line,
    };
    if (!qd_span_is_empty(scanner->rest))
        token.kind = take_token(scanner, &token);
    token.text.end = scanner->rest.start;
    scanner->is_mid_line = true;
    return token;
}
