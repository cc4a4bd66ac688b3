/* Reading the text of a file, or of one sheet of a workbook. */
#pragma once

#include "grid/read/reader.h"

typedef struct {
    QdSpan bytes;
    const QdReadOptions *options; /* never NULL */
    const QdProgress *progress;
    bool is_worksheet; /* see QdReader */
    int lines_before;  /* the rows of the sheet above the text */
} QdTextInput;

QdReading *qd_read_text(const QdTextInput *input, QdExpectation expectation, QdError *error);
QdOutline *qd_outline_text(const QdTextInput *input, QdExpectation expectation, QdError *error);

/* `readings` starts as {0}. */
void qd_read_text_every_way(const QdTextInput *input, QdReadings *readings);
