/* Telling a block's rows from the debris beside it, by the rule in debris.h. */
#include "grid/read/sheet/debris.h"

#include "grid/number.h"
#include "grid/read/prose.h"
#include "grid/read/sheet/labels.h"

enum {
    /* A preamble or a result is a few lines of a few numbers. The limits also bound the work,
     * since each of their cells is looked for in the block. */
    MOST_LINES_WEIGHED = 16,
    MOST_CELLS_WEIGHED = 16,
    /* In a grid that repeats its symbols, this many rows hold each of them twice. */
    MOST_ROWS_SAMPLED = 8,
};

int
qd_count_cells(const QdSheet *sheet, int line)
{
    return sheet->sparse ? qd_grid_width(sheet->cells, line)
                         : qd_sheet_width(sheet, line) - qd_sheet_indent(sheet, line);
}

bool
qd_is_table(const QdSheet *sheet, QdRun run)
{
    for (int i = 0; i < run.count; i++) {
        if (qd_count_cells(sheet, run.lines[i]) != qd_count_cells(sheet, run.lines[0]))
            return false;
    }
    return run.count > 1 && qd_count_cells(sheet, run.lines[0]) >= run.count;
}

int
qd_sized_rows(const QdSheet *sheet, QdRun run, bool *weak)
{
    const int *lines = run.lines;
    int rows = 0;
    int columns = 0;
    if (run.count < 2 || !qd_parse_size(qd_sheet_source(sheet, lines[0]), &rows, &columns) ||
        rows < 1 || rows >= run.count)
        return 0;
    const int own = qd_count_cells(sheet, lines[0]);
    const bool fits =
        qd_count_cells(sheet, lines[1]) == columns || qd_count_cells(sheet, lines[rows]) == columns;
    const bool ends = rows + 1 == run.count || qd_count_cells(sheet, lines[rows + 1]) == own;
    const bool has_hole =
        own < columns && qd_grid_width(sheet->cells, lines[0]) == columns && 2 * own > columns;
    *weak = own == columns;
    return fits && ends && !has_hole ? rows : 0;
}

/* The width of the lines that hold most of the cells, by a weighted majority vote. */
static int
commonest_width(const QdSheet *sheet, QdRun run)
{
    int commonest = 0;
    int64_t lead = 0;
    for (int i = 0; i < run.count; i++) {
        const int width = qd_count_cells(sheet, run.lines[i]);
        lead += width == commonest ? width : -width;
        if (lead < 0) {
            commonest = width;
            lead = -lead;
        }
    }
    return commonest;
}

/* Whether the line has a number or a letter for each column but those of the ranks. Numbers must
 * count from where the ranks do. */
static bool
numbers_columns(const QdSheet *sheet, int line, QdRun block, int width)
{
    const int missing = width - qd_count_cells(sheet, line);
    const int left = qd_sheet_indent(sheet, block.lines[0]);
    const QdGridFrame frame = {
        .lines = block.lines, .n_rows = block.count, .left = left, .right = left + width};
    if (block.count < 2 || width - missing < 2 || qd_sheet_indent(sheet, line) > left ||
        missing != 1 + qd_has_mirrored_ranks(sheet, &frame))
        return false;

    /* "Row 3:" is a label beyond doubt. */
    if (qd_sheet_has(sheet, block.lines[0], QD_LINE_HAS_LABEL) &&
        qd_labels_in_line(sheet, line) > QD_LABELS_NUMBERS)
        return true;
    const QdLabels ranks = qd_labels_in_column(sheet, block.lines, block.count, left);
    if (ranks <= QD_LABELS_NUMBERS ||
        qd_rows_hold_same_cells(sheet, block.lines[0], block.lines[1]))
        return false;
    bool letters = true;
    for (int file = 0; letters && file < width - missing; file++) {
        const QdSpan text =
            qd_pool_text(&sheet->cells->pool, qd_sheet_at(sheet, line, left + file));
        letters = qd_span_length(text) == 1 && qd_lower(*text.start) == 'a' + file;
    }
    return letters || (qd_labels_in_line(sheet, line) == ranks &&
                       qd_sheet_at(sheet, line, left) < qd_sheet_at(sheet, line, left + 1));
}

/* ",Mon,Tue" over "Ann,1,2": a name for each column but the first, over which it has an empty cell.
 */
static bool
has_names_after_corner(const QdSheet *sheet, int line, QdRun block, int width)
{
    return qd_sheet_indent(sheet, line) == qd_sheet_indent(sheet, block.lines[0]) + 1 &&
           qd_count_cells(sheet, line) == width - 1 && width > 2 &&
           sheet->lines[line].texts == width - 1;
}

static bool
is_outside_block(const QdSheet *sheet, int line, int width)
{
    return qd_count_cells(sheet, line) != width &&
           !qd_sheet_has(sheet, line, QD_LINE_NAMES_COLUMNS);
}

QdRun
qd_find_block(QdSheet *sheet, QdRun run)
{
    const int width = commonest_width(sheet, run);
    int first = 0;
    int end = run.count;
    while (first < end && is_outside_block(sheet, run.lines[first], width))
        first++;
    while (end > first && is_outside_block(sheet, run.lines[end - 1], width))
        end--;
    if (first == end)
        return run;

    const bool has_header = qd_sheet_has(sheet, run.lines[first], QD_LINE_NAMES_COLUMNS);
    const bool has_footer = qd_sheet_has(sheet, run.lines[end - 1], QD_LINE_NAMES_COLUMNS);
    const QdRun rows = {run.lines + first + has_header, end - first - has_header - has_footer};
    if (rows.count > 0 && sheet->reader->options->header != QD_OVERRULE_NO) {
        if (first > 0 && !has_header && numbers_columns(sheet, run.lines[first - 1], rows, width))
            qd_sheet_flag(sheet, run.lines[--first], QD_LINE_NAMES_COLUMNS);
        else if (first > 0 && !has_header &&
                 has_names_after_corner(sheet, run.lines[first - 1], rows, width))
            first--;
        if (end < run.count && !has_footer && numbers_columns(sheet, run.lines[end], rows, width))
            qd_sheet_flag(sheet, run.lines[end++], QD_LINE_NAMES_COLUMNS);
    }
    return (QdRun){run.lines + first, end - first};
}

typedef enum {
    KIND_EMPTY = 0,
    KIND_WHOLE = 1 << 0,
    KIND_FRACTION = 1 << 1,
    KIND_BOOLEAN = 1 << 2,
    KIND_TEXT = 1 << 3,
} Kind;

static unsigned
kind_of(const QdPool *pool, QdCell cell)
{
    if (qd_cell_is_integer(cell))
        return KIND_WHOLE;
    if (qd_cell_is_decimal(cell))
        return KIND_FRACTION;
    if (!qd_cell_is_pooled(cell))
        return cell == QD_CELL_EMPTY ? KIND_EMPTY : KIND_BOOLEAN;
    if (qd_cell_is_text(pool, cell))
        return KIND_TEXT;
    return qd_number_is_whole(pool, cell) ? KIND_WHOLE : KIND_FRACTION;
}

/* The kinds of cell that a row of the block could hold. Ranks that count are no cells. */
static unsigned
kinds_in(const QdSheet *sheet, QdRun block)
{
    const int left = qd_sheet_indent(sheet, block.lines[0]);
    const bool ranked =
        qd_labels_in_column(sheet, block.lines, block.count, left) > QD_LABELS_NUMBERS;
    unsigned kinds = 0;
    for (int row = 0; row < block.count; row++) {
        const int line = block.lines[row];
        for (int column = ranked ? left + 1 : 0; column < qd_grid_width(sheet->cells, line);
             column++)
            kinds |= kind_of(&sheet->cells->pool, qd_sheet_at(sheet, line, column));
    }
    /* Among decimals a whole number is at home, and text may be a slip anywhere. */
    return kinds | (kinds & KIND_FRACTION ? KIND_WHOLE : 0) | KIND_TEXT;
}

static bool
recurs(const QdSheet *sheet, QdRun block, QdCell cell)
{
    int count = 0;
    for (int row = 0; row < QD_MIN(block.count, MOST_ROWS_SAMPLED) && count < 2; row++) {
        const int line = block.lines[row];
        for (int column = 0; column < qd_grid_width(sheet->cells, line); column++)
            count += qd_sheet_at(sheet, line, column) == cell;
    }
    return count >= 2;
}

/* Whether the line is made of the symbols that the block repeats. */
static bool
has_symbols_of(const QdSheet *sheet, int line, QdRun block)
{
    const int first = qd_sheet_indent(sheet, line);
    const int count = QD_MIN(qd_sheet_width(sheet, line) - first, MOST_CELLS_WEIGHED);
    int known = 0;
    for (int column = first; column < first + count; column++)
        known += recurs(sheet, block, qd_sheet_at(sheet, line, column));
    return 2 * known > count;
}

typedef enum {
    IS_DEBRIS,
    IS_PERHAPS_DEBRIS,
    IS_ROW,
} Judgement;

typedef struct {
    const QdSheet *sheet;
    QdRun block;
    unsigned kinds;
    bool complete;
} Block;

/* One of the square's symbols, or the next after them, as 4 is under a square of 1 to 3. */
static bool
could_start_row(const Block *b, QdCell cell)
{
    return recurs(b->sheet, b->block, cell) ||
           (cell == b->block.count + 1 && recurs(b->sheet, b->block, cell - 1));
}

/* A program prints its questions before its answer, so numbers above a complete square are
 * debris. Below it they need more: a gap, or to stand alone and be none of its symbols. */
static Judgement
judge(const Block *b, int line, bool set_off)
{
    const QdSheet *sheet = b->sheet;
    const QdCell first = qd_sheet_at(sheet, line, qd_sheet_indent(sheet, line));
    const bool alone = qd_sheet_width(sheet, line) - qd_sheet_indent(sheet, line) == 1;
    const unsigned kind = kind_of(&sheet->cells->pool, first);
    /* With all its separators, it has the block's width. */
    const bool padded = sheet->delimited && qd_grid_width(sheet->cells, line) ==
                                                qd_grid_width(sheet->cells, b->block.lines[0]);
    if (alone && kind != KIND_EMPTY && (kind & b->kinds) == 0 && (!padded || b->complete))
        return IS_DEBRIS;
    if (!b->complete)
        return IS_ROW;
    if (!set_off)
        return alone && !padded && kind != KIND_TEXT && !could_start_row(b, first) ? IS_DEBRIS
                                                                                   : IS_ROW;
    return alone || !has_symbols_of(sheet, line, b->block) ? IS_DEBRIS : IS_PERHAPS_DEBRIS;
}

/* Of the `count` lines that lead away from the block from `*line` on, by `step`, says how many are
 * rows, and how many more may be. Debris between two rows is a row. */
static int
count_rows(const Block *b, const int *line, int count, int step, int *weak)
{
    const QdRun side = {step > 0 ? line : line - (count - 1), count};
    int rows = 0;
    int doubted = 0;
    bool set_off = step < 0;
    if (qd_is_table(b->sheet, side))
        return count;
    for (int i = 0; i < count; i++) {
        const int own = line[(ptrdiff_t)i * step];
        set_off |= qd_sheet_has(b->sheet, own, QD_LINE_AFTER_ANY);
        const Judgement judgement = i < MOST_LINES_WEIGHED   ? judge(b, own, set_off)
                                    : b->complete && set_off ? IS_DEBRIS
                                                             : IS_ROW;
        rows = judgement == IS_ROW ? i + 1 : rows;
        doubted = judgement != IS_DEBRIS ? i + 1 : doubted;
    }
    *weak = doubted - rows;
    return rows;
}

QdBody
qd_find_body(const QdSheet *sheet, QdRun run, QdRun block, bool complete)
{
    const int above = (int)(block.lines - run.lines);
    const int below = run.count - above - block.count;
    QdBody body = {.rows = run};
    if (block.count < 2 || above + below == 0)
        return body;

    const Block b = {sheet, block, kinds_in(sheet, block), complete};
    const int rows_above =
        above == 0 ? 0 : count_rows(&b, block.lines - 1, above, -1, &body.weak_above);
    const int rows_below = count_rows(&b, block.lines + block.count, below, 1, &body.weak_below);
    body.rows = (QdRun){block.lines - rows_above, rows_above + block.count + rows_below};
    return body;
}
