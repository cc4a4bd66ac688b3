/* A file's text line by line, with its cells, its labels and what was skipped set differently. */
#pragma once

#include "grid/read/outline.h"
#include "host/host.h"

/* Pango's tags for each part, which differ in more than colour. */
#define QD_MARKUP_CELLS "<span weight='bold'>%s</span>"
#define QD_MARKUP_LABELS "<span style='italic' underline='single'>%s</span>"
#define QD_MARKUP_SKIPPED "<span strikethrough='true' alpha='70%%'>%s</span>"

typedef struct {
    QdOutline *outline;
    GArray *starts; /* of the lines that are shown, as offsets of type guint32 */
    bool has_more;  /* than a list can show */
} QdTextLines;

/* Safe on any thread. */
QdTextLines *qd_text_lines_new(GBytes *bytes, const QdReadOptions *options,
                               QdExpectation expectation, const QdProgress *progress,
                               QdError *error);
void qd_text_lines_free(QdTextLines *self);

/* Gives the start of a line, which counts from 0, as markup and as words for a screen reader. */
void qd_text_lines_write(const QdTextLines *self, guint line, char **markup, char **spoken);
