/* Telling a table's rows from the text around them. Numbers around them are left to debris.h.
 *
 * Lines that are clearly rows come first: those made of numbers and marks or, in a table of
 * words, those of the usual width. Every other line is then judged beside the nearest such row,
 * so that one mistyped cell does not turn its row into a title. */
#include "grid/read/sheet/classify.h"

#include "base/square.h"
#include "grid/read/prose.h"

static bool
is_plain_values(const QdSheet *sheet, int line)
{
    return is_mostly_values(sheet, line) && sheet->lines[line].words == 0 &&
           !qd_sheet_has(sheet, line, QD_LINE_HAS_LABEL);
}

/* "Mon: 1 2 3" is a labelled row, unless the file has a table without such labels. */
static void
settle_labelled(QdSheet *sheet)
{
    int plain_rows = 0;
    for (int line = 0; plain_rows < 2 && line < qd_sheet_count(sheet); line++)
        plain_rows += is_open(sheet, line) && !qd_sheet_has(sheet, line, QD_LINE_HAS_LABEL) &&
                      sheet->lines[line].filled > 1 &&
                      (is_mostly_values(sheet, line) || sheet->delimited);
    const bool has_plain_table = plain_rows == 2;

    for (int line = 0; line < qd_sheet_count(sheet); line++) {
        if (!is_open(sheet, line) || !qd_sheet_has(sheet, line, QD_LINE_HAS_LABEL))
            continue;
        qd_sheet_cast(sheet, line, has_plain_table ? QD_ROLE_TEXT : QD_ROLE_ROW);
        if (qd_sheet_has(sheet, line, QD_LINE_LIKE_TITLE))
            qd_sheet_flag(sheet, line, QD_LINE_STARTS_GRID);
    }
}

static bool
is_table_of_values(const QdSheet *sheet)
{
    size_t paired_values = 0;
    size_t paired_words = 0;
    size_t lone_values = 0;
    size_t lone_words = 0;
    for (int line = 0; line < qd_sheet_count(sheet) && paired_values < 10000; line++) {
        if (!is_open(sheet, line) && !is_row(sheet, line))
            continue;
        const int above = neighbour(sheet, line, -1);
        const size_t filled = sheet->lines[line].filled;
        const bool paired = same_width(sheet, line, above);
        lone_words += sheet->lines[line].words;
        if (is_mostly_values(sheet, line)) {
            paired_values += paired && is_mostly_values(sheet, above) ? filled : 0;
            lone_values += filled;
        } else if (paired && !is_mostly_values(sheet, above) && touches(sheet, line, above) &&
                   !qd_sheet_has(sheet, line, QD_LINE_LIKE_TITLE)) {
            paired_words += sheet->delimited ? filled : QD_MIN(filled, 2);
        }
    }
    return paired_words == 0
               ? lone_values > 1 || (lone_values == 1 && lone_words < 4)
               : paired_values >= 2 && (paired_values >= paired_words || paired_values >= 6);
}

/* The "B" over a second matrix. */
static bool
is_lone_letter(const QdSheet *sheet, int line)
{
    const int below = neighbour(sheet, line, 1);
    const QdSpan text = qd_pool_text(&sheet->cells->pool, qd_sheet_at(sheet, line, 0));
    return qd_span_length(text) == 1 && qd_is_letter(*text.start) &&
           qd_sheet_width(sheet, line) == 1 && below != NONE &&
           qd_grid_width(sheet->cells, line) == 1 && sheet->lines[below].filled > 1 &&
           qd_cell_is_integer(qd_sheet_at(sheet, below, 0)) &&
           qd_cell_is_integer(qd_sheet_at(sheet, below, 1));
}

static bool
starts_alike(const QdSheet *sheet, int line, int other)
{
    QdSpan own = qd_span_trim(qd_sheet_source(sheet, line));
    QdSpan others = qd_span_trim(qd_sheet_source(sheet, other));
    return qd_span_equal(qd_take_letters(&own), qd_take_letters(&others));
}

/* "Trial1 4 5 6" only looks like a title if the line beside it is "Trial2 7 8 9". Between
 * separators, neither does a full row in the middle of a table. */
static bool
is_title(const QdSheet *sheet, int line)
{
    int fitting = 0;
    for (int step = -1; qd_sheet_has(sheet, line, QD_LINE_LIKE_TITLE) && step <= 1; step += 2) {
        const int other = neighbour(sheet, line, step);
        if (same_width(sheet, line, other) && touches(sheet, line, other) &&
            is_mostly_values(sheet, line))
            fitting += starts_alike(sheet, line, other) ? 2 : sheet->delimited;
    }
    return qd_sheet_has(sheet, line, QD_LINE_LIKE_TITLE) && fitting < 2;
}

/* Returns whether there is a row. */
static bool
seed_values(QdSheet *sheet)
{
    bool any = false;
    for (int line = 0; line < qd_sheet_count(sheet); line++) {
        any |= is_row(sheet, line);
        if (!is_open(sheet, line) || !is_mostly_values(sheet, line))
            continue;
        bool row = is_plain_values(sheet, line) && !is_lone_letter(sheet, line);
        for (int step = -1; !row && step <= 1; step += 2) {
            const int other = neighbour(sheet, line, step);
            row = same_width(sheet, line, other) &&
                  (is_mostly_values(sheet, other) ||
                   (sheet->delimited && touches(sheet, line, other))) &&
                  !is_title(sheet, line);
        }
        if (row)
            qd_sheet_cast(sheet, line, QD_ROLE_ROW);
        any |= row;
    }
    return any;
}

/* Under any separator, because a row may have been typed with the wrong one. */
static int
count_items(QdSpan line)
{
    int count = 0;
    while (!qd_span_is_empty(qd_take_list_item(&line)))
        count++;
    return count;
}

/* Whether a line with text in it belongs to the table of values that `row` is part of. */
static bool
joins_values(const QdSheet *sheet, int line, int row)
{
    const QdSheetLine *own = &sheet->lines[line];
    const int far = neighbour(sheet, line, line < row ? -1 : 1);
    const bool between =
        is_row(sheet, far) && touches(sheet, line, far) && touches(sheet, line, row);
    const bool phrase = qd_sheet_has(sheet, line, QD_LINE_HAS_PHRASE);
    const bool titled = qd_sheet_has(sheet, line, QD_LINE_LIKE_TITLE);
    const QdCell first = qd_sheet_at(sheet, line, qd_sheet_indent(sheet, line));
    const bool starts_with_word = qd_span_has_word(qd_pool_text(&sheet->cells->pool, first));

    if (is_lone_letter(sheet, line) || (sheet->sparse && own->filled == 1 && (phrase || titled)) ||
        qd_sheet_has(sheet, row, QD_LINE_NAMES_COLUMNS))
        return false;
    if (own->words == 0 && (between || qd_is_ellipsis(qd_pool_text(&sheet->cells->pool, first))))
        return true;
    if (sheet->delimited && own->texts < own->filled && !starts_with_word && !phrase)
        return true;
    if (sheet->delimited && own->texts == 1 && own->filled > 1 && sheet->lines[row].texts == 1 &&
        touches(sheet, line, row) && !titled)
        return true; /* both have a label */
    if (!touches(sheet, line, row))
        return same_width(sheet, line, row) && own->words == 0;
    if (titled && !(sheet->delimited && line < row && own->texts == own->filled && own->filled > 1))
        return false;

    if (!same_width(sheet, line, row)) {
        const bool padded = qd_grid_width(sheet->cells, line) == qd_grid_width(sheet->cells, row);
        if (own->words == 0)
            return count_items(qd_sheet_source(sheet, line)) == qd_sheet_width(sheet, row) ||
                   (line > row && qd_cell_is_integer(first) && 2 * own->texts <= own->filled);
        return sheet->delimited && !phrase &&
               ((between && own->filled > 1) ||
                (padded && line > row && 2 * own->filled >= qd_sheet_width(sheet, row)));
    }
    if (sheet->delimited)
        return !phrase || (own->filled > 1 && (between || line < row || own->texts < own->filled));
    return own->words <= 1 || between || (line < row && own->texts == own->filled);
}

static void
spread_values(QdSheet *sheet)
{
    for (int step = 1; step >= -1; step -= 2) {
        for (int i = 0; i < qd_sheet_count(sheet); i++) {
            const int line = step > 0 ? i : qd_sheet_count(sheet) - 1 - i;
            const int row = is_open(sheet, line) ? neighbour(sheet, line, -step) : NONE;
            if (is_row(sheet, row) && joins_values(sheet, line, row))
                qd_sheet_cast(sheet, line, QD_ROLE_ROW);
        }
    }
}

static void
cast_open_lines(QdSheet *sheet, QdRole role)
{
    for (int line = 0; line < qd_sheet_count(sheet); line++) {
        if (is_open(sheet, line))
            qd_sheet_cast(sheet, line, role);
    }
}

bool
qd_sheet_find_rows(QdSheet *sheet)
{
    if (sheet->reader->options->skip == QD_OVERRULE_NO) {
        cast_open_lines(sheet, QD_ROLE_ROW);
        return true;
    }
    if (!qd_sheet_profile(sheet))
        return false;
    qd_settle_syntax(sheet);
    settle_labelled(sheet);

    if ((sheet->sparse || is_table_of_values(sheet)) && seed_values(sheet)) {
        qd_find_column_names(sheet);
        spread_values(sheet);
    } else if (!qd_classify_words(sheet)) {
        return false;
    }
    qd_find_column_names(sheet);
    cast_open_lines(sheet, QD_ROLE_TEXT);
    return true;
}
