/* The part of a block of rows that is the grid, inside its margins, header and labels. */
#pragma once

#include "grid/read/sheet/sheet.h"

/* Numbers that were left out of a frame on weak evidence. A check then looks at the grid with them
 * too, and gives no verdict if they change it. */
typedef struct {
    int above; /* how many lines before the frame's first row, the header included */
    int below;
    bool labels;
    bool title;         /* the values after the label on the line above */
    const char *option; /* that settles the question; NULL where there is no doubt */
} QdFrameDoubt;

typedef struct {
    const int *lines; /* of the sheet */
    int n_rows;
    int left; /* the columns from `left` up to `right` */
    int right;
    int header; /* the line that was taken for one, or -1 */
    int footer; /* the same for the files under a diagram */
    bool has_labels;
    bool was_trimmed;
    bool terminated; /* a separator follows the last cell of every row */
    int odd_row;     /* the line of a row that stands outside a complete square, or -1 */
    QdFrameDoubt doubt;
} QdGridFrame;

/* Whether the file says itself where its header and labels are, by the flags of the sheet's lines.
 */
static inline bool
qd_sheet_is_prefaced(const QdSheet *sheet)
{
    return sheet->literal && sheet->delimited;
}

bool qd_find_frame(const QdSheet *sheet, const int *lines, int n_lines, QdGridFrame *frame);

/* How many cells a row has within the frame. */
int qd_frame_width(const QdSheet *sheet, const QdGridFrame *frame, int row);

bool qd_frame_is_square(const QdSheet *sheet, const QdGridFrame *frame);

/* With its header. */
int qd_frame_first_line(const QdGridFrame *frame);

/* The title just above a frame, from its first letter on; empty if there is none. */
QdSpan qd_frame_title(const QdSheet *sheet, const QdGridFrame *frame);

/* Whether the line reads "5" or "3 4", and that is the frame's size. */
bool qd_gives_frame_size(const QdSheet *sheet, int line, const QdGridFrame *frame);
