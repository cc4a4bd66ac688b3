/* How the lines of a table divide into cells. */
#pragma once

#include "grid/read/marks.h"
#include "grid/read/reader.h"
#include "grid/value.h"

typedef enum {
    QD_SPLIT_AT_SEPARATOR,
    QD_SPLIT_AT_SPACES,
    QD_SPLIT_PACKED,  /* .Q.. */
    QD_SPLIT_BOXED,   /* [ ][Q][ ][ ] */
    QD_SPLIT_ALIGNED, /* one mark a line, whose place among spaces gives its column */
} QdSplit;

typedef struct {
    QdSplit split;
    char separator;
    bool bars_are_rules; /* Sudoku bands and frames: a | divides no cells of its own */
    bool outer_bars;     /* a | opens and closes each row */
    bool ends_in_semicolon;
    size_t width;         /* of the lines that hold only values between spaces, or 0 */
    bool has_line_breaks; /* a backslash or <br> ends each row */
    bool has_sep_line;    /* Excel's "sep=;" */
    QdAlphabet alphabet;  /* of packed rows; none if every line is to be unpacked */
    size_t indent;        /* of aligned marks */
    size_t pitch;
    QdNumberStyle numbers;
} QdTableDialect;

/* Judges by the first lines, and notes its guesses. */
bool qd_detect_dialect(QdReader *reader, QdTableDialect *dialect);

/* Whether a line of a packed table is one of its rows, and not a title. */
bool qd_is_packed_row(const QdTableDialect *dialect, QdSpan line);

/* The lines that a dialect is judged by: no comments, captions or rules. */
typedef struct {
    QdSpan lines[200];
    bool after_gap[200];
    size_t count;
    bool complete; /* the file has no more */
} QdSample;

/* Each changes `dialect` only if the sample is of its kind. */
bool qd_detect_packed(QdReader *reader, const QdSample *sample, QdTableDialect *dialect);
bool qd_detect_aligned(const QdSample *sample, QdTableDialect *dialect);
bool qd_detect_boxed(const QdSample *sample, QdTableDialect *dialect);
