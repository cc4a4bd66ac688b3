/* Taking the margins, the header and the row labels off a block, on evidence only. */
#include "grid/read/sheet/frame.h"

#include "grid/read/prose.h"
#include "grid/read/sheet/labels.h"

static void
fit_margins(const QdSheet *sheet, QdGridFrame *frame, bool trim)
{
    int longest = 0;
    frame->left = trim ? INT32_MAX : 0;
    frame->right = 0;
    frame->terminated = trim;
    for (int row = 0; row < frame->n_rows; row++) {
        const int line = frame->lines[row];
        const int width = trim ? qd_sheet_width(sheet, line) : qd_grid_width(sheet->cells, line);
        longest = QD_MAX(longest, qd_grid_width(sheet->cells, line));
        frame->right = QD_MAX(frame->right, width);
        frame->terminated &= width < qd_grid_width(sheet->cells, line);
        if (trim && width > 0)
            frame->left = QD_MIN(frame->left, qd_sheet_indent(sheet, line));
    }
    frame->left = QD_MIN(frame->left, frame->right);
    frame->was_trimmed = frame->left > 0 || frame->right < longest;
}

static int
drop_first_row(QdGridFrame *frame)
{
    frame->n_rows--;
    return *frame->lines++;
}

static int
drop_last_row(QdGridFrame *frame)
{
    return frame->lines[--frame->n_rows];
}

static void
drop_empty_rows(const QdSheet *sheet, QdGridFrame *frame, int keep)
{
    while (frame->n_rows > keep && qd_sheet_width(sheet, frame->lines[frame->n_rows - 1]) == 0)
        drop_last_row(frame);
    while (frame->n_rows > keep && qd_sheet_width(sheet, frame->lines[0]) == 0)
        drop_first_row(frame);
}

/* On a sparse board an empty edge may be a rank or a file without a queen, and trimming it could
 * turn a failure into a smaller solution. So only as much is trimmed as makes the board square,
 * unless the marks are set off from the corner and make a square by themselves. */
static void
square_up(const QdSheet *sheet, const QdGridFrame *marks, QdGridFrame *whole)
{
    const int width = marks->right - marks->left;
    fit_margins(sheet, whole, false);
    if (whole->n_rows == whole->right)
        return;
    if (marks->lines > whole->lines && marks->left > 0 && marks->n_rows == width) {
        *whole = *marks;
        return;
    }
    drop_empty_rows(sheet, whole, QD_MAX(whole->right, marks->n_rows));
    whole->right = QD_MAX(marks->right, whole->n_rows);
    whole->left = QD_MAX(0, QD_MIN(marks->left, whole->right - whole->n_rows));
    whole->was_trimmed = true;
}

/* With a name in the corner, each edge is unlike only what lies inside both. */
static bool
are_both_edges_unlike(const QdSheet *sheet, const QdGridFrame *frame, bool *unlike)
{
    QdGridFrame right = *frame;
    QdGridFrame below = *frame;
    right.left++;
    below.header = drop_first_row(&below);
    return below.n_rows < 2 ||
           (qd_edge_is_unlike_body(sheet, &right, QD_EDGE_TOP, unlike) &&
            (!*unlike || qd_edge_is_unlike_body(sheet, &below, QD_EDGE_LEFT, unlike)));
}

/* What shows that a frame has both a header and row labels. */
typedef enum {
    CORNER_NONE,
    CORNER_EMPTY, /* which may also be a missing cell */
    CORNER_OPERATOR,
} Corner;

static Corner
find_corner(const QdSheet *sheet, const QdGridFrame *frame)
{
    return qd_has_operator_corner(sheet, frame) ? CORNER_OPERATOR
           : qd_has_empty_corner(sheet, frame)  ? CORNER_EMPTY
                                                : CORNER_NONE;
}

static bool
find_header(const QdSheet *sheet, QdGridFrame *frame, Corner *corner)
{
    const QdOverrule choice = sheet->reader->options->header;
    if (frame->header >= 0 || choice == QD_OVERRULE_NO || frame->n_rows == 0)
        return true;
    const bool declared =
        choice == QD_OVERRULE_YES || qd_sheet_has(sheet, frame->lines[0], QD_LINE_IS_HEADER);
    const bool guess =
        !sheet->literal && (declared || !qd_sheet_has(sheet, frame->lines[0], QD_LINE_HAS_LABEL));

    const Corner found = guess ? find_corner(sheet, frame) : CORNER_NONE;
    bool unlike = false;
    *corner = QD_MAX(*corner, found);
    if (guess && *corner == CORNER_NONE &&
        (!qd_edge_is_unlike_body(sheet, frame, QD_EDGE_TOP, &unlike) ||
         (!unlike && !are_both_edges_unlike(sheet, frame, &unlike))))
        return false;
    if (declared || found != CORNER_NONE || unlike)
        frame->header = drop_first_row(frame);
    return true;
}

static bool
find_labels(const QdSheet *sheet, QdGridFrame *frame, Corner corner)
{
    const QdOverrule choice = sheet->reader->options->row_labels;
    const bool guess = !sheet->literal;
    if (choice == QD_OVERRULE_NO || frame->n_rows == 0 || frame->right == frame->left)
        return true;

    frame->has_labels = choice == QD_OVERRULE_YES || corner != CORNER_NONE ||
                        ((guess || qd_sheet_is_prefaced(sheet)) &&
                         qd_sheet_has(sheet, frame->lines[0], QD_LINE_HAS_LABEL)) ||
                        (guess && qd_has_named_index(sheet, frame));
    QdGridFrame inner = *frame;
    inner.right -= guess && qd_has_mirrored_ranks(sheet, frame);
    if (!frame->has_labels && guess &&
        !qd_edge_is_unlike_body(sheet, &inner, QD_EDGE_LEFT, &frame->has_labels))
        return false;
    if (frame->has_labels) {
        frame->left++;
        /* A body as wide as it is high has no ranks on its right. */
        frame->right = inner.right - frame->left == frame->n_rows ? inner.right : frame->right;
    }
    return true;
}

static bool
is_line_of_bare_numbers(const QdSheet *sheet, int line)
{
    return line >= 0 && !qd_sheet_has(sheet, line, QD_LINE_IS_HEADER) &&
           qd_labels_in_line(sheet, line) == QD_LABELS_NUMBERS;
}

/* An empty corner is weak evidence that the numbers beside it are labels, unless they count from 0
 * or 1. Where a square is expected it is enough that the other edge counts or holds names. The
 * user's word on one edge settles both, since they share the corner. */
static void
weigh_empty_corner(const QdSheet *sheet, QdGridFrame *frame)
{
    const QdReadOptions *options = sheet->reader->options;
    if (options->header == QD_OVERRULE_YES || options->row_labels == QD_OVERRULE_YES)
        return;
    QdFrameDoubt doubt = {
        .above = is_line_of_bare_numbers(sheet, frame->header),
        .below = is_line_of_bare_numbers(sheet, frame->footer),
        .labels = frame->has_labels && !qd_sheet_has(sheet, frame->lines[0], QD_LINE_HAS_LABEL) &&
                  qd_labels_in_column(sheet, frame->lines, frame->n_rows, frame->left - 1) ==
                      QD_LABELS_NUMBERS,
    };
    const int n_edges = (frame->header >= 0) + (frame->footer >= 0) + frame->has_labels;
    const int n_weak = doubt.above + doubt.below + doubt.labels;
    if (n_weak == 0 || (n_weak < n_edges && qd_reader_wants_square(sheet->reader)))
        return;
    doubt.option = doubt.above + doubt.below > 0 ? "header" : "row-labels";
    frame->doubt = doubt;
}

bool
qd_find_frame(const QdSheet *sheet, const int *lines, int n_lines, QdGridFrame *frame)
{
    const QdReadOptions *options = sheet->reader->options;
    const bool trim = !sheet->literal && options->skip != QD_OVERRULE_NO;
    const bool may_have_header = options->header != QD_OVERRULE_NO;
    QdGridFrame whole = {
        .lines = lines, .n_rows = n_lines, .header = -1, .footer = -1, .odd_row = -1};
    *frame = whole;

    if (trim)
        drop_empty_rows(sheet, frame, 0);
    if (may_have_header && frame->n_rows > 1 &&
        qd_sheet_has(sheet, frame->lines[0], QD_LINE_NAMES_COLUMNS))
        frame->header = drop_first_row(frame);
    if (may_have_header && frame->n_rows > 1 &&
        qd_sheet_has(sheet, frame->lines[frame->n_rows - 1], QD_LINE_NAMES_COLUMNS))
        frame->footer = drop_last_row(frame);
    Corner corner = frame->header >= 0 || frame->footer >= 0 ? CORNER_EMPTY : CORNER_NONE;

    fit_margins(sheet, frame, trim);
    if (!find_header(sheet, frame, &corner))
        return false;
    if (trim && may_have_header && frame->footer < 0 && qd_has_files_below(sheet, frame)) {
        frame->footer = drop_last_row(frame);
        if (qd_sheet_at(sheet, frame->footer, frame->left) == QD_CELL_EMPTY)
            corner = QD_MAX(corner, CORNER_EMPTY);
    }
    if (!find_labels(sheet, frame, corner))
        return false;
    if (corner == CORNER_EMPTY)
        weigh_empty_corner(sheet, frame);

    if (sheet->sparse && frame->header < 0 && frame->footer < 0 && !frame->has_labels) {
        square_up(sheet, frame, &whole);
        *frame = whole;
    } else if (sheet->sparse) {
        frame->right = QD_MAX(frame->right, frame->left + frame->n_rows);
    }
    return true;
}

int
qd_frame_width(const QdSheet *sheet, const QdGridFrame *frame, int row)
{
    const int end = sheet->sparse
                        ? frame->right
                        : QD_MIN(qd_grid_width(sheet->cells, frame->lines[row]) - frame->terminated,
                                 frame->right);
    return QD_MAX(end - frame->left, 0);
}

bool
qd_frame_is_square(const QdSheet *sheet, const QdGridFrame *frame)
{
    for (int row = 0; row < frame->n_rows; row++) {
        if (qd_frame_width(sheet, frame, row) != frame->n_rows)
            return false;
    }
    return frame->n_rows > 0;
}

int
qd_frame_first_line(const QdGridFrame *frame)
{
    return frame->header >= 0 ? frame->header : frame->lines[0];
}

QdSpan
qd_frame_title(const QdSheet *sheet, const QdGridFrame *frame)
{
    int line = qd_frame_first_line(frame) - 1;
    while (line >= 0 && qd_sheet_role(sheet, line) == QD_ROLE_NOTHING)
        line--;
    QdSpan title = line >= 0 && qd_sheet_role(sheet, line) == QD_ROLE_TEXT
                       ? qd_sheet_source(sheet, line)
                       : qd_span("");
    while (!qd_span_is_empty(title) && !qd_is_letter(*title.start))
        title.start++;
    return title;
}

bool
qd_gives_frame_size(const QdSheet *sheet, int line, const QdGridFrame *frame)
{
    int rows = 0;
    int columns = 0;
    return qd_parse_size(qd_sheet_source(sheet, line), &rows, &columns) && rows == frame->n_rows &&
           columns == frame->right - frame->left;
}
