/* Weighing an edge of a block against its body. */
#include "grid/read/sheet/labels.h"

#include "grid/tally.h"

enum {
    /* Enough cells to show what a body is made of, and few enough to cost no time. */
    MOST_SAMPLED = 20000,
    /* Numbers and letters are placed in one sequence, the numbers past the last letter. */
    FIRST_NUMBER = 1000,
    /* Two rows and an edge: beside a single row, nothing shows which of the two is the odd one. */
    SMALLEST_TABLE = 3,
    /* The queens puzzle has no solution below 4×4, and a count of three is often a row. */
    SMALLEST_BOARD = 4,
    /* From here on a board has a file called Q, which is also a cell of the board. */
    FILES_BEFORE_Q = 16,
    /* A column of names is weak evidence, since a table may have a column of text. So the rest
     * must be numbers, but for a slip in one cell of this many. */
    CELLS_PER_SLIP = 10,
};

/* A frame seen from its top or from its left, so that one piece of code judges both a header
 * and a column of labels. Position 0 across is the edge. */
typedef struct {
    const QdSheet *sheet;
    const QdGridFrame *frame;
    bool from_left;
    int length; /* of the edge */
    int depth;
} View;

static View
view_of(const QdSheet *sheet, const QdGridFrame *frame, QdEdge edge)
{
    const int width = frame->right - frame->left;
    return edge == QD_EDGE_LEFT ? (View){sheet, frame, true, frame->n_rows, width}
                                : (View){sheet, frame, false, width, frame->n_rows};
}

static QdCell
cell_at(const View *view, int across, int along)
{
    const int row = view->from_left ? along : across;
    return qd_sheet_at(view->sheet, view->frame->lines[row],
                       view->frame->left + (view->from_left ? across : along));
}

/* Where a number or a single letter comes in its sequence; 0 for anything else. */
static int64_t
ordinal(const QdPool *pool, QdCell cell)
{
    const QdSpan text = qd_pool_text(pool, cell);
    if (qd_cell_is_integer(cell))
        return cell >= 0 && cell < INT32_MAX ? cell + FIRST_NUMBER : 0;
    return qd_span_length(text) == 1 && qd_is_letter(*text.start) ? qd_lower(*text.start) : 0;
}

/* Whether the cells from `first` to `end` run 1, 2, 3 or a, b, c, either way. */
static bool
is_series(const View *view, int across, int first, int end)
{
    const QdPool *pool = &view->sheet->cells->pool;
    if (end - first < 2)
        return false;
    const int64_t start = ordinal(pool, cell_at(view, across, first));
    const int64_t step = ordinal(pool, cell_at(view, across, first + 1)) - start;
    for (int along = first; along < end; along++) {
        if (start == 0 || (step != 1 && step != -1) ||
            ordinal(pool, cell_at(view, across, along)) != start + step * (along - first))
            return false;
    }
    return true;
}

static QdLabels
labels_on_edge(const View *view)
{
    for (int along = 0; along < view->length; along++) {
        if (qd_cell_is_text(&view->sheet->cells->pool, cell_at(view, 0, along)))
            return QD_LABELS_NAMES;
    }
    if (view->length == 0)
        return QD_LABELS_NAMES;
    const QdCell lowest = QD_MIN(cell_at(view, 0, 0), cell_at(view, 0, view->length - 1));
    if ((lowest != 0 && lowest != 1) || (view->length > 1 && !is_series(view, 0, 0, view->length)))
        return QD_LABELS_NUMBERS;
    return lowest == 0 ? QD_LABELS_FROM_ZERO : QD_LABELS_FROM_ONE;
}

QdLabels
qd_labels_in_line(const QdSheet *sheet, int line)
{
    const int right = qd_sheet_width(sheet, line);
    const QdGridFrame frame = {.lines = &line,
                               .n_rows = 1,
                               .left = QD_MIN(qd_sheet_indent(sheet, line), right),
                               .right = right};
    const View top = view_of(sheet, &frame, QD_EDGE_TOP);
    return labels_on_edge(&top);
}

QdLabels
qd_labels_in_column(const QdSheet *sheet, const int *lines, int n_lines, int column)
{
    const QdGridFrame frame = {
        .lines = lines, .n_rows = n_lines, .left = column, .right = column + 1};
    const View left = view_of(sheet, &frame, QD_EDGE_LEFT);
    return labels_on_edge(&left);
}

typedef struct {
    QdTally values;
    size_t filled;
    size_t numbers;
    size_t booleans;
    size_t words;
} Summary;

static bool
summarise(const View *view, int first, int end, Summary *summary)
{
    const QdPool *pool = &view->sheet->cells->pool;
    size_t sampled = 0;
    for (int across = first; across < end && sampled < MOST_SAMPLED; across++) {
        for (int along = 0; along < QD_MIN(view->length, MOST_SAMPLED); along++, sampled++) {
            const QdCell cell = cell_at(view, across, along);
            if (cell == QD_CELL_EMPTY)
                continue;
            summary->filled++;
            summary->booleans += qd_cell_is_boolean(cell);
            summary->numbers += qd_cell_is_numeric(pool, cell) && !qd_cell_is_boolean(cell);
            summary->words +=
                qd_cell_is_text(pool, cell) && qd_span_has_word(qd_pool_text(pool, cell));
            if (qd_tally_add(&summary->values, cell, 0, view->sheet->reader->error) == NULL)
                return false;
        }
    }
    return true;
}

/* How many of the edge's values the body holds at least `times` times. */
static size_t
count_shared(const Summary *edge, const Summary *body, uint32_t times)
{
    size_t shared = 0;
    for (size_t slot = 0; slot < edge->values.n_slots; slot++) {
        const QdTallyEntry *entry = edge->values.slots[slot].count > 0
                                        ? qd_tally_find(&body->values, edge->values.slots[slot].key)
                                        : NULL;
        shared += entry != NULL && entry->count >= times;
    }
    return shared;
}

/* Labels all differ, from each other and from the body. Every row has one; a column need not. */
static bool
could_be_labels(const View *view, const Summary *edge, const Summary *body)
{
    const bool full = edge->filled == (size_t)QD_MIN(view->length, MOST_SAMPLED);
    return edge->filled > 0 && body->filled > 0 && edge->values.count == edge->filled &&
           edge->booleans == 0 && (full || !view->from_left) && count_shared(edge, body, 1) == 0;
}

/* Whether the edge is all text, and the body mostly numbers. */
static bool
is_text_beside_values(const View *view, const Summary *edge, const Summary *body)
{
    const size_t values = body->numbers + body->booleans;
    if (edge->numbers > 0 || values == 0)
        return false;
    if (view->from_left)
        return CELLS_PER_SLIP * (body->filled - values) <= body->filled;
    /* Words need only one column of numbers under them, and other text needs half the cells. */
    return edge->words == edge->filled ? values + 1 >= (size_t)view->depth
                                       : 2 * values >= body->filled;
}

/* As a Latin square or a board does: it has no more symbols than a line has cells, allowing for
 * one slip, and each stands about twice or more. */
static bool
repeats_few_symbols(const View *view, const Summary *body)
{
    const size_t symbols = body->values.count;
    return symbols <= (size_t)view->length + 1 && symbols < body->filled &&
           symbols <= body->filled / 2 + 1;
}

static bool
are_unlike(const View *view, const Summary *edge, const Summary *body)
{
    if (!could_be_labels(view, edge, body))
        return false;

    /* A single cell of text may be a slip, unless it is a plain word over a column. */
    const bool is_table = view->depth >= SMALLEST_TABLE;
    if (is_text_beside_values(view, edge, body))
        return view->from_left ? view->length > 1 && (is_table || view->frame->header >= 0)
                               : edge->filled > 1 || (edge->words == 1 && is_table);

    /* Names or a count beside symbols of another kind. */
    const bool series = is_series(view, 0, 0, view->length);
    const bool only_words_here = edge->words == edge->filled && body->words == 0;
    if (!repeats_few_symbols(view, body) || (edge->numbers > 0 && (body->numbers > 0 || !series)))
        return false;
    if (edge->filled == 1)
        return view->length > 1 && only_words_here;
    return series || only_words_here || view->depth == view->length + 1;
}

static bool
counts_beside_board(const View *view)
{
    return view->length >= SMALLEST_BOARD && view->depth == view->length + 1 &&
           labels_on_edge(view) > QD_LABELS_NUMBERS;
}

bool
qd_edge_is_unlike_body(const QdSheet *sheet, const QdGridFrame *frame, QdEdge edge, bool *unlike)
{
    const View view = view_of(sheet, frame, edge);
    *unlike = false;
    if (view.depth < 2 || view.length < 1)
        return true;
    /* Numbers beside numbers are the commonest case by far, and must not cost anything. */
    const bool counts = counts_beside_board(&view);
    if (!counts && qd_cell_is_integer(cell_at(&view, 0, view.length - 1)) &&
        qd_cell_is_integer(cell_at(&view, 1, view.length - 1)))
        return true;

    Summary outer = {0};
    Summary body = {0};
    const bool ok = summarise(&view, 0, 1, &outer) && summarise(&view, 1, view.depth, &body);
    /* 1, 2, 3, 4 is one more row of a Latin square of those numbers, but not of a tour or of a
     * board of bits. A large body is seen only in part, so it has to repeat few symbols. */
    const bool seen_whole = (size_t)view.length * (size_t)view.length <= MOST_SAMPLED;
    *unlike = ok && (are_unlike(&view, &outer, &body) ||
                     (counts && seen_whole && 2 * count_shared(&outer, &body, 2) <= outer.filled &&
                      qd_reader_wants_square(sheet->reader)));
    qd_tally_clear(&outer.values);
    qd_tally_clear(&body.values);
    return ok;
}

static bool
is_filled(const View *view, int first, int end)
{
    for (int along = first; along < end; along++) {
        if (cell_at(view, 0, along) == QD_CELL_EMPTY)
            return false;
    }
    return true;
}

static bool
mirrors_ranks(const View *left, int first, int end)
{
    for (int row = first; row < end; row++) {
        if (cell_at(left, 0, row) != cell_at(left, left->depth - 1, row))
            return false;
    }
    return left->depth >= SMALLEST_TABLE && is_series(left, 0, first, end);
}

bool
qd_has_mirrored_ranks(const QdSheet *sheet, const QdGridFrame *frame)
{
    const View left = view_of(sheet, frame, QD_EDGE_LEFT);
    return mirrors_ranks(&left, 0, left.length);
}

/* The same for any order of the same cells. */
static uint64_t
hash_cells(const QdSheet *sheet, int line)
{
    uint64_t hash = 0;
    for (int column = 0; column < qd_sheet_width(sheet, line); column++)
        hash += qd_mix((uint64_t)qd_sheet_at(sheet, line, column));
    return hash;
}

bool
qd_rows_hold_same_cells(const QdSheet *sheet, int line, int other)
{
    return hash_cells(sheet, line) == hash_cells(sheet, other);
}

/* The rest of a Latin square shows that its corner is only missing. */
static bool
lacks_first_cell(const QdSheet *sheet, const QdGridFrame *frame)
{
    const int *rows = frame->lines + 1;
    const int count = frame->n_rows - 1;
    return count > 1 && frame->n_rows == frame->right - frame->left &&
           qd_labels_in_column(sheet, rows, count, frame->left) <= QD_LABELS_NUMBERS &&
           qd_rows_hold_same_cells(sheet, rows[0], rows[1]) &&
           qd_rows_hold_same_cells(sheet, rows[0], rows[count - 1]);
}

bool
qd_has_empty_corner(const QdSheet *sheet, const QdGridFrame *frame)
{
    const View top = view_of(sheet, frame, QD_EDGE_TOP);
    const View left = view_of(sheet, frame, QD_EDGE_LEFT);
    if (top.length < 2 || left.length < 2 || cell_at(&top, 0, 0) != QD_CELL_EMPTY)
        return false;

    /* A diagram may have its files below too, beside a second empty corner. */
    const int last = left.length - 1;
    const bool files_below = left.length >= SMALLEST_TABLE &&
                             cell_at(&left, 0, last) == QD_CELL_EMPTY &&
                             is_series(&top, last, 1, top.length - 1);
    const int end = left.length - files_below;
    const bool lone_queens =
        sheet->sparse && cell_at(&top, 0, 1) == cell_at(&top, 1, 0) && top.length == 2;
    return !lone_queens && !lacks_first_cell(sheet, frame) && is_filled(&left, 1, end) &&
           is_filled(&top, 1, top.length - mirrors_ranks(&left, 1, end));
}

bool
qd_has_operator_corner(const QdSheet *sheet, const QdGridFrame *frame)
{
    const View top = view_of(sheet, frame, QD_EDGE_TOP);
    const View left = view_of(sheet, frame, QD_EDGE_LEFT);
    if (top.length != left.length || top.length < SMALLEST_TABLE)
        return false;
    const QdCell corner = cell_at(&top, 0, 0);
    if (!qd_span_is_any(qd_pool_text(&sheet->cells->pool, corner), "+ * × · ∘ ⊕ \\"))
        return false;
    for (int i = 1; i < top.length; i++) {
        if (cell_at(&top, 0, i) != cell_at(&left, 0, i) || cell_at(&top, 0, i) == corner ||
            cell_at(&top, 1, i) == corner)
            return false;
    }
    return true;
}

bool
qd_has_files_below(const QdSheet *sheet, const QdGridFrame *frame)
{
    const View top = view_of(sheet, frame, QD_EDGE_TOP);
    const int last = top.depth - 1;
    if (top.depth < SMALLEST_TABLE || top.length < SMALLEST_TABLE)
        return false;

    const bool corner = cell_at(&top, last, 0) == QD_CELL_EMPTY;
    const int end = top.length - (corner && cell_at(&top, last, top.length - 1) == QD_CELL_EMPTY);
    if (!is_series(&top, last, corner, end))
        return false;

    int shared = 0;
    for (int file = corner; file < end; file++) {
        bool above = false;
        for (int along = corner; along < end && !above; along++)
            above = cell_at(&top, last - 1, along) == cell_at(&top, last, file);
        shared += above;
        if (shared > (end > FILES_BEFORE_Q))
            return false;
    }
    const View left = view_of(sheet, frame, QD_EDGE_LEFT);
    return corner ? is_series(&left, 0, 0, last)
                  : top.depth == top.length + 1 &&
                        ordinal(&sheet->cells->pool, cell_at(&top, last, 0)) == 'a';
}

bool
qd_has_named_index(const QdSheet *sheet, const QdGridFrame *frame)
{
    const View left = view_of(sheet, frame, QD_EDGE_LEFT);
    return frame->header >= 0 && is_series(&left, 0, 0, left.length) &&
           qd_span_is_any(
               qd_pool_text(&sheet->cells->pool, qd_sheet_at(sheet, frame->header, frame->left)),
               "id index row # no no. nr (index)");
}
