/* The tokens of PGN and PDN. Scanning never fails: what is malformed is a token too. */
#pragma once

#include "games/movetext/dialect.h"

typedef enum {
    QD_TOKEN_END,
    QD_TOKEN_TAG,
    QD_TOKEN_BROKEN_TAG,
    QD_TOKEN_COMMENT,          /* in braces, after a semicolon, or a line that starts with % */
    QD_TOKEN_UNCLOSED_COMMENT, /* it runs as far as the next game's tags */
    QD_TOKEN_OPEN,
    QD_TOKEN_CLOSE,
    QD_TOKEN_NUMBER, /* of a move, with its dots */
    QD_TOKEN_GLYPH,
    QD_TOKEN_RESULT,
    QD_TOKEN_WORD, /* a move, if all is well */
} QdTokenKind;

typedef struct {
    QdTokenKind kind;
    QdSpan text;    /* all of it */
    QdSpan name;    /* of a tag */
    QdSpan content; /* of a comment, of a quoted move, or of a tag with its escapes */
    int value;      /* a move's number, a glyph's number or a QdResult */
    int line;
    bool starts_line;
} QdToken;

/* A copy of a scanner can look ahead. */
typedef struct {
    const QdDialect *dialect;
    QdSpan rest;
    int line;
    bool is_mid_line;
} QdScanner;

QdToken qd_scan(QdScanner *scanner);

static inline QdToken
qd_peek(QdScanner scanner)
{
    return qd_scan(&scanner);
}

static inline bool
qd_is_tag_token(const QdToken *token)
{
    return token->kind == QD_TOKEN_TAG || token->kind == QD_TOKEN_BROKEN_TAG;
}

/* Takes what stands before the next game or comment, such as a title or a mail header. The token
 * is its first line, or QD_TOKEN_END where there is nothing to take. */
QdToken qd_scan_stray_text(QdScanner *scanner);

/* Whether more of the same game follows, leaving comments aside. */
bool qd_has_more_moves(QdScanner scanner);

/* Files write the names of tags in any case. */
bool qd_tag_is(QdSpan name, const char *wanted);

bool qd_parse_result(const QdDialect *dialect, QdSpan text, QdResult *result);
const char *qd_write_result(QdResult result);

/* "!?" for the six glyphs that are written on a move, or NULL. */
const char *qd_write_suffix(int glyph);
