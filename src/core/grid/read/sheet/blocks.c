/* Dividing a sheet's rows into grids. debris.h has the rule for the numbers that stand by one. */
#include "base/memory.h"
#include "grid/read/prose.h"
#include "grid/read/sheet/debris.h"
#include "grid/read/sheet/emit.h"

enum {
    /* The queens puzzle has no solution for 2 or 3. */
    FEWEST_LISTED_QUEENS = 4
};

typedef struct {
    QdSheet *sheet;
    QdGridFrame *frames;
    int count;
    size_t capacity;
    int *with_empty; /* room for every line of the sheet, once a run has needed it */
} Blocks;

static QdRun
part_of(QdRun run, int first, int end)
{
    return (QdRun){run.lines + first, end - first};
}

static QdGridFrame *
last_frame(const Blocks *blocks)
{
    return &blocks->frames[blocks->count - 1];
}

static bool
add_block(Blocks *blocks, QdRun run)
{
    QdError *error = blocks->sheet->reader->error;
    if (blocks->count > QD_MAX_GRIDS)
        return qd_fail_too_many_grids(error);
    QdGridFrame *frames = qd_grow(blocks->frames, &blocks->capacity, (size_t)blocks->count + 1,
                                  sizeof *frames, error);
    if (frames == NULL)
        return false;
    blocks->frames = frames;
    return qd_find_frame(blocks->sheet, run.lines, run.count, &frames[blocks->count++]);
}

static void
cast_all(QdSheet *sheet, const int *line, const int *end, QdRole role)
{
    for (; line < end; line++)
        qd_sheet_cast(sheet, *line, role);
}

/* Says that lines next to a frame were left out on weak evidence, unless the user has agreed. */
static void
doubt_lines(const QdSheet *sheet, QdGridFrame *frame, int above, int below)
{
    if (above + below > 0 && sheet->reader->options->skip != QD_OVERRULE_YES &&
        frame->doubt.option == NULL && frame->header < 0 && frame->footer < 0 && !sheet->sparse)
        frame->doubt = (QdFrameDoubt){.above = above, .below = below, .option = "skip"};
}

static int
find_gap(const QdSheet *sheet, QdRun run, int after, unsigned gaps)
{
    int end = after + 1;
    while (end < run.count && !qd_sheet_has(sheet, run.lines[end], gaps))
        end++;
    return end;
}

/* Divides the run at the `gaps`, but only if every part is then a square; of one size, unless
 * comments divide them. */
static bool
try_squares(Blocks *blocks, QdRun run, unsigned gaps, bool *done)
{
    const QdSheet *sheet = blocks->sheet;
    const int first = blocks->count;
    bool squares = true;

    for (int start = 0, end = 0; squares && start < run.count; start = end) {
        end = find_gap(sheet, run, start, gaps);
        if (gaps != 0 && end - start == run.count)
            return true;
        if (!add_block(blocks, part_of(run, start, end)))
            return false;
        const QdGridFrame *frame = last_frame(blocks);
        squares = frame->n_rows > 1 && qd_frame_is_square(sheet, frame) &&
                  (gaps == QD_LINE_AFTER_COMMENT || frame->n_rows == blocks->frames[first].n_rows);
    }
    *done = squares;
    blocks->count = squares ? blocks->count : first;
    return true;
}

/* The two factors of a product may have any shapes, so one gap is enough to divide them. */
static bool
try_two_factors(Blocks *blocks, QdRun run, bool *done)
{
    const QdSheet *sheet = blocks->sheet;
    const int gap = find_gap(sheet, run, 0, QD_LINE_AFTER_ANY);
    *done = sheet->reader->options->wants_two_grids && gap < run.count &&
            find_gap(sheet, run, gap, QD_LINE_AFTER_ANY) == run.count;
    return !*done || (add_block(blocks, part_of(run, 0, gap)) &&
                      add_block(blocks, part_of(run, gap, run.count)));
}

static bool
try_dividing(Blocks *blocks, QdRun run, bool *done)
{
    static const unsigned gaps[] = {QD_LINE_AFTER_COMMENT, QD_LINE_AFTER_BLANK, QD_LINE_AFTER_ANY};
    for (size_t i = 0; !*done && i < QD_LENGTH(gaps); i++) {
        if (!try_squares(blocks, run, gaps[i], done))
            return false;
    }
    return true;
}

/* A line of nothing but separators. */
static bool
is_empty_row(const QdSheet *sheet, int line)
{
    return line >= 0 && line < qd_sheet_count(sheet) &&
           qd_sheet_role(sheet, line) == QD_ROLE_NOTHING && qd_grid_width(sheet->cells, line) > 1 &&
           qd_sheet_width(sheet, line) == 0;
}

/* Going up (-1) or down (1) from a row. */
static int
last_empty_row(const QdSheet *sheet, int row, int step, bool past_rules)
{
    for (int line = row + step; line >= 0 && line < qd_sheet_count(sheet); line += step) {
        if (is_empty_row(sheet, line))
            row = line;
        else if (qd_sheet_role(sheet, line) != QD_ROLE_NOTHING || !past_rules)
            break;
    }
    return row;
}

/* The rows and the empty rows from line `first` to `last`. */
static QdRun
list_with_empty_rows(const Blocks *blocks, int first, int last)
{
    int count = 0;
    for (int line = first; line <= last; line++) {
        if (qd_sheet_role(blocks->sheet, line) == QD_ROLE_ROW || is_empty_row(blocks->sheet, line))
            blocks->with_empty[first + count++] = line;
    }
    return (QdRun){blocks->with_empty + first, count};
}

static bool
has_empty_cell(const QdSheet *sheet, const QdGridFrame *frame)
{
    for (int row = 0; row < frame->n_rows; row++) {
        for (int column = frame->left; column < frame->right; column++) {
            if (qd_sheet_at(sheet, frame->lines[row], column) == QD_CELL_EMPTY)
                return true;
        }
    }
    return false;
}

/* Empty rows are spacing, and empty edges are margins, except where they are what makes a partly
 * filled grid square. Changes the last frame, which is that of `run`. */
static bool
keep_empty_rows(Blocks *blocks, QdRun run)
{
    QdSheet *sheet = blocks->sheet;
    int first = run.lines[0];
    int last = run.lines[run.count - 1];
    if (!sheet->delimited || sheet->sparse || sheet->literal ||
        (last - first < run.count &&
         (!last_frame(blocks)->was_trimmed && !is_empty_row(sheet, first - 1) &&
          !is_empty_row(sheet, last + 1))))
        return true;
    if (blocks->with_empty == NULL)
        blocks->with_empty =
            qd_allocate((size_t)qd_sheet_count(sheet), sizeof(int), sheet->reader->error);
    if (blocks->with_empty == NULL)
        return false;

    QdGridFrame frame;
    QdRun all = list_with_empty_rows(blocks, first, last);
    if (!qd_find_frame(sheet, all.lines, all.count, &frame))
        return false;
    const bool drawn_larger = sheet->drawn && frame.was_trimmed;
    if (drawn_larger || !qd_frame_is_square(sheet, &frame)) {
        if (frame.header >= 0 || frame.has_labels ||
            (!drawn_larger && !has_empty_cell(sheet, &frame)))
            return true;
        all = list_with_empty_rows(blocks, last_empty_row(sheet, first, -1, drawn_larger),
                                   last_empty_row(sheet, last, 1, drawn_larger));
        frame = (QdGridFrame){all.lines, all.count, 0, all.count, -1, -1, .odd_row = -1};
        for (int row = 0; row < all.count; row++) {
            if (qd_grid_width(sheet->cells, all.lines[row]) != all.count)
                return true;
        }
    }
    for (int row = 0; row < frame.n_rows; row++) {
        if (row > 0 && is_empty_row(sheet, frame.lines[row] - 1))
            sheet->lines[frame.lines[row]].flags &= (uint16_t)~QD_LINE_AFTER_BLANK;
    }
    cast_all(sheet, frame.lines, frame.lines + frame.n_rows, QD_ROLE_ROW);
    *last_frame(blocks) = frame;
    return true;
}

/* "Matrix: 7 11 13" may be the first row, unless it is a size or the square is complete without it.
 */
static void
doubt_title(const QdSheet *sheet, QdGridFrame *frame)
{
    const int title = frame->n_rows > 0 ? frame->lines[0] - 1 : -1;
    if (title < 0 || frame->doubt.option != NULL || frame->header >= 0 ||
        sheet->reader->options->skip == QD_OVERRULE_YES ||
        qd_sheet_role(sheet, title) != QD_ROLE_TEXT ||
        !qd_sheet_has(sheet, title, QD_LINE_HAS_LABEL) ||
        qd_sheet_has(sheet, title + 1, QD_LINE_AFTER_ANY) || sheet->lines[title].texts > 0 ||
        qd_sheet_width(sheet, title) != 1 + frame->right - frame->left ||
        (qd_sheet_width(sheet, title) == 3 && qd_sheet_at(sheet, title, 1) == frame->n_rows &&
         qd_sheet_at(sheet, title, 2) == 2) ||
        (qd_frame_is_square(sheet, frame) && qd_reader_wants_square(sheet->reader)))
        return;
    frame->doubt = (QdFrameDoubt){.title = true, .option = "skip"};
}

/* Adds the rows of a run that has no size line, and leaves out the debris around them. */
static bool
add_body(Blocks *blocks, QdRun run)
{
    QdSheet *sheet = blocks->sheet;
    const int first = blocks->count;
    const QdRun block = qd_find_block(sheet, run);
    bool squares = false;
    if (block.count < run.count && block.count > 1 &&
        (!try_dividing(blocks, block, &squares) ||
         (!squares && !try_squares(blocks, block, 0, &squares))))
        return false;

    const bool complete = squares && qd_reader_wants_square(sheet->reader);
    QdBody body = qd_find_body(sheet, run, block, complete);
    if (complete && body.rows.count > block.count)
        body = qd_find_body(sheet, run, block, false);
    const int *end = body.rows.lines + body.rows.count;
    cast_all(sheet, run.lines, body.rows.lines, QD_ROLE_STRAY);
    cast_all(sheet, end, run.lines + run.count, QD_ROLE_STRAY);

    if (squares && body.rows.count == block.count) {
        doubt_lines(sheet, &blocks->frames[first], body.weak_above,
                    blocks->count == first + 1 ? body.weak_below : 0);
        doubt_lines(sheet, last_frame(blocks), 0, body.weak_below);
        return true;
    }
    blocks->count = first;
    if (!add_block(blocks, body.rows))
        return false;
    if (complete)
        last_frame(blocks)->odd_row =
            end > block.lines + block.count ? block.lines[block.count] : block.lines[-1];
    doubt_title(sheet, last_frame(blocks));
    return body.rows.count < run.count || keep_empty_rows(blocks, run);
}

/* "3 2" over three rows of two numbers may be a row itself. It is taken for a size only between
 * spaces, where programs write sizes, and only if size lines account for the whole run. */
static bool
trusts_weak_size(const QdSheet *sheet, QdRun run, int rows)
{
    bool weak = false;
    if (sheet->delimited || rows < 2 || qd_count_cells(sheet, run.lines[0]) != 2)
        return false;
    for (int more = 0; (more = qd_sized_rows(sheet, run, &weak)) > 1;)
        run = part_of(run, more + 1, run.count);
    return run.count == 0;
}

/* Adds the grids at the start of the run that have size lines, and takes them off it. */
static bool
add_sized(Blocks *blocks, QdRun *run)
{
    QdSheet *sheet = blocks->sheet;
    const int *lines = run->lines;

    /* "4" over "2 4 1 3" is the size of a board, and its queens' columns. */
    if (run->count == 2 && qd_count_cells(sheet, lines[0]) == 1 &&
        qd_count_cells(sheet, lines[1]) >= FEWEST_LISTED_QUEENS &&
        qd_sheet_at(sheet, lines[0], 0) == qd_count_cells(sheet, lines[1]) &&
        qd_reader_wants_square(sheet->reader)) {
        qd_sheet_cast(sheet, lines[0], QD_ROLE_SIZE);
        *run = part_of(*run, 1, 2);
        return true;
    }
    /* A run time under the last grid must not hide that the size is right. */
    if (qd_parse_size(qd_sheet_source(sheet, lines[0]), &(int){0}, &(int){0})) {
        const QdRun rows = qd_find_body(sheet, *run, qd_find_block(sheet, *run), false).rows;
        cast_all(sheet, rows.lines + rows.count, lines + run->count, QD_ROLE_STRAY);
        run->count = (int)(rows.lines - lines) + rows.count;
    }
    bool weak = false;
    bool trusted = false;
    for (int rows = 0; (rows = qd_sized_rows(sheet, *run, &weak)) > 0;
         *run = part_of(*run, rows + 1, run->count)) {
        trusted = trusted || (weak && trusts_weak_size(sheet, *run, rows));
        if (weak && !trusted)
            break;
        qd_sheet_cast(sheet, run->lines[0], QD_ROLE_SIZE);
        if (!add_block(blocks, part_of(*run, 1, rows + 1)))
            return false;
        doubt_lines(sheet, last_frame(blocks), weak, 0);
    }
    return true;
}

/* A run is the rows between two titles. */
static bool
add_run(Blocks *blocks, QdRun run)
{
    QdSheet *sheet = blocks->sheet;
    bool done = false;
    if (sheet->reader->options->skip == QD_OVERRULE_NO)
        return add_block(blocks, run);
    if (!sheet->literal && !add_sized(blocks, &run))
        return false;
    if (run.count == 0)
        return true;
    if (!try_dividing(blocks, run, &done) || (!done && !try_two_factors(blocks, run, &done)))
        return false;
    return done || (sheet->literal ? add_block(blocks, run) : add_body(blocks, run));
}

static QdRole
role_beside(QdSheet *sheet, const QdGridFrame *frame, const QdGridFrame *main)
{
    QdSpan own_title = qd_frame_title(sheet, frame);
    QdSpan main_title = qd_frame_title(sheet, main);
    const QdSpan word = qd_take_letters(&own_title);
    const bool alike = !qd_span_is_empty(word) && qd_span_equal(word, qd_take_letters(&main_title));
    if (alike || frame->header >= 0 ||
        (frame->n_rows > 1 && frame->right - frame->left > 1 &&
         frame->n_rows + 1 >= main->n_rows) ||
        qd_is_table(sheet, (QdRun){frame->lines, frame->n_rows}))
        return QD_ROLE_ROW;
    for (int row = 0; row < frame->n_rows; row++) {
        if (qd_frame_width(sheet, frame, row) == main->n_rows)
            return QD_ROLE_ROW;
    }

    if (frame->n_rows == 1 && frame + 1 == main &&
        qd_gives_frame_size(sheet, frame->lines[0], main))
        return QD_ROLE_SIZE;
    return qd_reader_wants_square(sheet->reader) ? QD_ROLE_STRAY : QD_ROLE_ROW;
}

/* Numbers that titles cut off from a square, such as the answer to a prompt, are no grids of
 * their own. Nor is a block without cells. */
static void
drop_strays(Blocks *blocks)
{
    QdSheet *sheet = blocks->sheet;
    const QdGridFrame *main = NULL;
    for (const QdGridFrame *frame = blocks->frames;
         main == NULL && frame < blocks->frames + blocks->count; frame++)
        main = frame->n_rows > 1 && qd_frame_is_square(sheet, frame) ? frame : NULL;

    for (QdGridFrame *frame = blocks->frames; frame < blocks->frames + blocks->count; frame++) {
        if (frame->n_rows > 0 && frame->right == frame->left && frame->header < 0 &&
            !frame->has_labels)
            frame->n_rows = 0;
        const QdRole role = main == NULL || frame == main || frame->n_rows == 0
                                ? QD_ROLE_ROW
                                : role_beside(sheet, frame, main);
        cast_all(sheet, frame->lines, frame->lines + frame->n_rows, role);
        frame->n_rows = role == QD_ROLE_ROW ? frame->n_rows : 0;
    }
}

bool
qd_sheet_emit_grids(QdSheet *sheet)
{
    Blocks blocks = {.sheet = sheet};
    int *rows = qd_allocate((size_t)qd_sheet_count(sheet), sizeof *rows, sheet->reader->error);
    bool ok = rows != NULL;
    int n_rows = 0;
    int start = 0;

    for (int line = 0; ok && line <= qd_sheet_count(sheet); line++) {
        const QdRole role =
            line < qd_sheet_count(sheet) ? qd_sheet_role(sheet, line) : QD_ROLE_TEXT;
        if (n_rows > start &&
            (role == QD_ROLE_TEXT || qd_sheet_has(sheet, line, QD_LINE_STARTS_GRID))) {
            ok = add_run(&blocks, (QdRun){rows + start, n_rows - start});
            start = n_rows;
        }
        if (role == QD_ROLE_ROW)
            rows[n_rows++] = line;
    }
    if (ok && blocks.count > 0 && !sheet->literal && sheet->reader->options->skip != QD_OVERRULE_NO)
        drop_strays(&blocks);
    ok = ok && qd_emit_frames(sheet, blocks.frames, blocks.count);
    free(blocks.frames);
    free(blocks.with_empty);
    free(rows);
    return ok;
}
