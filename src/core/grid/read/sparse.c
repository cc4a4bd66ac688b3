/* A sparse matrix: its size, and then a row, a column and a value for each cell that is not 0.
 *
 *     rows=3          3 x 3        <… with 2 stored elements and shape (3, 3)>
 *     cols=3          (0, 0, 2)      Coords  Values
 *     (0, 0, 2)       (1, 2, 5)      (0, 0)  2
 */
#include "base/memory.h"
#include "grid/number.h"
#include "grid/read/prose.h"
#include "grid/read/reader.h"
#include "grid/value.h"

enum {
    MOST_HEAD_LINES = 20,
    LONGEST_HEAD_LINE = 256
};

typedef struct {
    QdCoord at; /* as it was written */
    QdSpan value;
    bool bracketed;
} Entry;

typedef struct {
    QdReader *reader;
    int rows;
    int columns;
    bool named; /* the size stands in words, so the entries need no brackets */
    QdSpan entries;
    int first_line; /* of the entries */

    int count;
    bool has_zero;
    bool has_last; /* an index that only counting from 1 allows */
    bool fits;     /* no index lies past the size */
    bool all_bracketed;
} Sparse;

static void
take_gap(QdSpan *rest, const char *gaps)
{
    while (qd_is_one_of(qd_span_first(*rest), gaps))
        rest->start++;
}

/* A line, or the next of several bracketed entries on it. Counts the lines that it takes. */
static QdSpan
take_entry(QdSpan *rest, int *lines)
{
    const char *at = rest->start;
    while (at < rest->end && !qd_is_one_of(*at, ")\n"))
        at++;
    QdSpan after = {at, rest->end};
    const QdSpan entry = {rest->start, qd_take(&after, ")") ? after.start : at};
    take_gap(&after, " ,");
    if (qd_span_first(after) == '(' && qd_span_first(qd_span_trim(entry)) == '(') {
        *rest = after;
        return entry;
    }
    ++*lines;
    return qd_take_line(rest);
}

static bool
parse_entry(QdSpan line, Entry *entry)
{
    line = qd_span_trim(line);
    entry->bracketed = qd_take(&line, "(");
    take_gap(&line, " ");
    if (!qd_take_count(&line, &entry->at.row) || !qd_is_one_of(qd_span_first(line), " \t,"))
        return false;
    take_gap(&line, " \t,");
    if (!qd_take_count(&line, &entry->at.column) || !qd_is_one_of(qd_span_first(line), " \t,)"))
        return false;
    take_gap(&line, " \t,)");
    qd_take_suffix(&line, ",");
    qd_take_suffix(&line, ")");
    entry->value = qd_span_trim(line);
    return qd_number_recognise(entry->value, '.') == QD_NUMBER_PLAIN;
}

/* Reads "rows=3", "cols: 4", "shape (3, 4)", "3x4" or "3 4", wherever the line has them. */
static bool
parse_size(Sparse *s, QdSpan line)
{
    QdSpan rest = qd_span_trim(line);
    int rows = 0;
    int columns = 0;
    if (qd_take_count(&rest, &rows)) {
        take_gap(&rest, " \t,x");
        qd_take(&rest, "×");
        take_gap(&rest, " ");
        if (!qd_take_count(&rest, &columns) || !qd_span_is_empty(rest))
            return false;
        s->rows = rows;
        s->columns = columns;
        return true;
    }
    bool found = false;
    while (!qd_span_is_empty(rest)) {
        const QdSpan word = qd_take_letters(&rest);
        rest.start += qd_span_is_empty(word);
        take_gap(&rest, " =:(");
        const bool is_shape = qd_span_is_any(word, "shape size");
        int *count = is_shape || qd_span_is_any(word, "rows nrows numrows") ? &s->rows
                     : qd_span_is_any(word, "cols columns ncols numcols")   ? &s->columns
                                                                            : NULL;
        if (count == NULL || !qd_is_digit(qd_span_first(rest)))
            continue;
        found = qd_take_count(&rest, count);
        s->named |= !qd_span_is_any(word, "size");
        take_gap(&rest, is_shape ? " ,x" : "");
        if (is_shape && !qd_take_count(&rest, &s->columns))
            s->columns = s->rows;
    }
    return found;
}

/* Finds where the entries begin. With `account`, tells the reader of the lines before them. */
static bool
read_head(Sparse *s, bool account)
{
    QdSpan rest = s->reader->text;
    Entry entry;
    for (int i = 0; i < MOST_HEAD_LINES && !qd_span_is_empty(rest); i++) {
        s->entries = rest;
        s->first_line = s->reader->first_line + i;
        const QdSpan line = qd_take_line(&rest);
        if (parse_entry(take_entry(&(QdSpan){line.start, line.end}, &(int){0}), &entry))
            return s->rows > 0 && s->columns > 0 && (s->named || entry.bracketed);
        if (qd_span_length(line) > LONGEST_HEAD_LINE)
            return false;
        const bool is_size = parse_size(s, line);
        const bool is_blank = qd_span_is_empty(qd_span_trim(line));
        if (!is_size && !is_blank && !qd_has_prose(line))
            return false;
        if (account && !is_blank)
            qd_reader_skip(s->reader, is_size ? QD_SKIPPED_SIZE : QD_SKIPPED_TITLE, s->first_line,
                           line);
    }
    return false;
}

/* Fails where a line is neither an entry nor words. */
static bool
survey_entries(Sparse *s)
{
    s->fits = s->all_bracketed = true;
    for (QdSpan rest = s->entries; !qd_span_is_empty(rest);) {
        const QdSpan line = qd_span_trim(take_entry(&rest, &(int){0}));
        Entry entry;
        if (!parse_entry(line, &entry)) {
            /* A fault among bracketed entries is reported later, with its line. */
            if (!qd_span_is_empty(line) && !qd_has_prose(line) && qd_span_first(line) != '(')
                return false;
            continue;
        }
        s->count++;
        s->has_zero |= entry.at.row == 0 || entry.at.column == 0;
        s->has_last |= entry.at.row == s->rows || entry.at.column == s->columns;
        s->fits &= entry.at.row <= s->rows && entry.at.column <= s->columns;
        s->all_bracketed &= entry.bracketed;
    }
    return true;
}

static bool
add_entry(const Sparse *s, QdGrid *grid, uint8_t *given, const Entry *entry, int origin)
{
    QdError *error = s->reader->error;
    const QdCoord at = {entry->at.row - origin, entry->at.column - origin};
    if (!qd_grid_contains(grid, at))
        return qd_fail(error, QD_ERROR_UNREADABLE,
                       _("row %d, column %d lies outside the declared %d×%d, counted from %d"),
                       entry->at.row, entry->at.column, s->rows, s->columns, origin);
    const size_t index = (size_t)at.row * (size_t)s->columns + (size_t)at.column;
    if (given[index]++)
        return qd_fail(error, QD_ERROR_UNREADABLE, _("row %d, column %d is given twice"),
                       entry->at.row, entry->at.column);
    QdNumberStyle style = {.decimal_mark = '.', .insisted = true};
    return qd_type_value(&grid->pool, entry->value, &style, &grid->cells[index], error);
}

static bool
fill(const Sparse *s, QdGrid *grid, int origin)
{
    QdError *error = s->reader->error;
    uint8_t *given = qd_allocate(grid->n_cells, 1, error);
    bool ok = given != NULL;
    int next = s->first_line;
    for (QdSpan rest = s->entries; ok && !qd_span_is_empty(rest);) {
        const int number = next;
        const QdSpan line = qd_span_trim(take_entry(&rest, &next));
        Entry entry;
        if (parse_entry(line, &entry))
            ok = add_entry(s, grid, given, &entry, origin) || qd_error_add_line(error, number);
        else if (qd_span_first(line) == '(')
            ok = qd_fail_on_line(error, QD_ERROR_UNREADABLE, number,
                                 _("“%s” is not a row, a column and a number"),
                                 qd_excerpt(line).text);
        else if (!qd_span_is_empty(line))
            qd_reader_skip(s->reader, QD_SKIPPED_COMMENT, number, line);
        ok = ok && (number % 65536 != 0 || qd_carry_on(s->reader->progress, -1, error));
    }
    free(given);
    return ok;
}

/* Three numbers for each of the declared rows may be the rows themselves. */
static bool
add_dense_doubt(const Sparse *s, QdGrid *grid)
{
    QdError *error = s->reader->error;
    QdGrid *dense = qd_grid_new_filled(s->rows, s->columns, 0, error);
    bool ok =
        qd_grid_set_doubt(grid, dense, "sparse",
                          _("the lines may be the entries of a sparse matrix, or its rows"), error);
    QdCell *cell = ok ? dense->cells : NULL;
    for (QdSpan rest = s->entries; ok && !qd_span_is_empty(rest);) {
        QdNumberStyle style = {.decimal_mark = '.', .insisted = true};
        Entry entry;
        if (!parse_entry(take_entry(&rest, &(int){0}), &entry))
            continue;
        *cell++ = entry.at.row;
        *cell++ = entry.at.column;
        ok = qd_type_value(&dense->pool, entry.value, &style, cell++, error);
    }
    return ok;
}

QdFormResult
qd_read_sparse_list(QdReader *reader)
{
    const QdReadOptions *options = reader->options;
    Sparse s = {.reader = reader};
    if (options->sparse == QD_OVERRULE_NO || !read_head(&s, false) || !survey_entries(&s))
        return QD_FORM_OTHER;
    const bool may_be_dense =
        options->sparse != QD_OVERRULE_YES && s.columns == 3 && s.count == s.rows;
    if (may_be_dense && (!s.all_bracketed || !s.fits || (s.has_zero && s.has_last)))
        return QD_FORM_OTHER;

    const int origin = options->list == QD_LIST_FROM_ONE ||
                       (options->list != QD_LIST_FROM_ZERO && s.has_last && !s.has_zero);
    read_head(&s, true);
    QdGrid *grid = qd_grid_new_filled(s.rows, s.columns, 0, reader->error);
    if (grid != NULL &&
        (!fill(&s, grid, origin) || (may_be_dense && !add_dense_doubt(&s, grid)) ||
         !qd_notes_add(&grid->notes, may_be_dense ? "sparse" : "list", reader->error,
                       _("read the entries of a sparse matrix, counted from %d"), origin))) {
        qd_grid_free(grid);
        grid = NULL;
    }
    return qd_form_result(qd_reader_emit(reader, grid));
}
