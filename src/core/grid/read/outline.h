/* A file's text, with what the reader took for cells and for labels, to show beside the grid. */
#pragma once

#include "base/buffer.h"

#include <quadrille/read.h>

typedef enum {
    QD_PART_CELLS,
    QD_PART_LABELS, /* a header, row labels, or the files under a diagram */
    QD_PART_SKIPPED,
} QdPartRole;

/* The bytes of the text from `start` up to `end`. */
typedef struct {
    size_t start;
    size_t end;
    QdPartRole role;
} QdPart;

typedef struct {
    QdBuffer text; /* UTF-8, with LF or CRLF; its lines are those that the option `lines` counts */
    QdPart *parts; /* cells and labels, in order; whatever lies between them was skipped */
    size_t n_parts;
    size_t capacity;
    const char *origin; /* of the text that is being read */
    bool failed;
} QdOutline;

/* Text in which no grid is found has no parts, so that the user can still choose lines of it.
 * Fails where the bytes are no text. */
QdOutline *qd_read_outline(const void *bytes, size_t length, const QdReadOptions *options,
                           QdExpectation expectation, const QdProgress *progress, QdError *error);
void qd_outline_free(QdOutline *outline);

/* For the reader, which names all that is not cells, in any order. `outline` may be NULL. */
void qd_outline_add(QdOutline *outline, QdSpan span, QdPartRole role);
void qd_outline_restart(QdOutline *outline);

/* Makes cells of the rest of `read`, the stretch of the text that was read. */
bool qd_outline_finish(QdOutline *outline, QdSpan read, QdError *error);
