/* The tokens of a nested list, in the common ground of the languages that write them. */
#pragma once

#include "grid/read/reader.h"

typedef enum {
    QD_CODE_TOKEN_END,
    QD_CODE_TOKEN_OPEN, /* with the name before it, if any: vec![ or np.array( */
    QD_CODE_TOKEN_CLOSE,
    QD_CODE_TOKEN_COMMA,
    QD_CODE_TOKEN_SEMICOLON,
    QD_CODE_TOKEN_NEWLINE,
    QD_CODE_TOKEN_KEY, /* dtype= or "grid": */
    QD_CODE_TOKEN_BARE,
    QD_CODE_TOKEN_STRING,
    QD_CODE_TOKEN_UNCLOSED_STRING,
} QdCodeTokenKind;

typedef struct {
    QdCodeTokenKind kind;
    QdSpan text;
} QdCodeToken;

typedef struct {
    QdSpan rest;
    int line;
    const char *opened_here; /* the last opening bracket on this line that is still open */
    bool commas_here;        /* commas divide the values from here on, so spaces do not */
    bool in_bars;            /* within MiniZinc's [| and |], where a bar ends a row */
    bool in_object;          /* a colon may end a key */
} QdLexer;

QdCodeToken qd_next_token(QdLexer *lexer);

/* Makes the cell for a QD_CODE_TOKEN_BARE or a QD_CODE_TOKEN_STRING. */
bool qd_code_token_value(QdCodeToken token, QdPool *pool, QdBuffer *scratch, QdCell *cell,
                         QdError *error);
