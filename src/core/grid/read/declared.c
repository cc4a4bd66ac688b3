/* Formats that declare a matrix's shape and then list its values: Matrix Market, and the text
 * that Octave saves. */
#include "base/memory.h"
#include "grid/read/reader.h"
#include "grid/value.h"

typedef enum {
    LAYOUT_ROWS,
    LAYOUT_COLUMNS,
    LAYOUT_DIAGONAL,
    LAYOUT_COORDINATES,
} Layout;

typedef struct {
    QdReader *reader;
    QdSpan rest;
    int line;
    char comment;
    QdGrid *grid;
    QdBuffer scratch;

    Layout layout;
    int rows;
    int columns;
    int entries;
    int mirror; /* 1 if symmetric, -1 if skew-symmetric */
    bool pattern;
    bool booleans;
} Matrix;

#define fail(m, ...)                                                                               \
    qd_fail_on_line((m)->reader->error, QD_ERROR_UNREADABLE, (m)->line, __VA_ARGS__)

/* Empty at the end of the text. */
static QdSpan
peek_token(Matrix *m)
{
    while (qd_is_blank(qd_span_first(m->rest)) ||
           (m->comment == '%' && qd_span_first(m->rest) == '%')) {
        m->line += *m->rest.start == '\n' || *m->rest.start == '%';
        if (*m->rest.start == '%')
            qd_take_line(&m->rest);
        else
            m->rest.start++;
    }
    QdSpan ahead = m->rest;
    return qd_span_first(ahead) == m->comment ? (QdSpan){ahead.start, ahead.start}
                                              : qd_take_token(&ahead);
}

static bool
take_token(Matrix *m, QdSpan *token)
{
    const int last_line = m->line;
    *token = peek_token(m);
    m->rest.start = token->end;
    m->line = qd_span_is_empty(*token) ? last_line : m->line;
    return !qd_span_is_empty(*token) ||
           fail(m, _("the matrix ends before all the values that it declares"));
}

static bool
take_whole(Matrix *m, int *whole)
{
    QdSpan token;
    if (!take_token(m, &token))
        return false;
    QdSpan rest = token;
    return (qd_take_count(&rest, whole) && qd_span_is_empty(rest)) ||
           fail(m, _("“%s” is not a whole number"), qd_excerpt(token).text);
}

static bool
parse_value(Matrix *m, QdSpan text, QdCell *cell)
{
    QdNumberStyle style = {.decimal_mark = '.', .insisted = true};
    return qd_type_value(&m->grid->pool, text, &style, cell, m->reader->error) ||
           qd_error_add_line(m->reader->error, m->line);
}

static bool
take_value(Matrix *m, QdCoord at)
{
    QdSpan text = qd_span("1");
    QdCell *cells = m->grid->cells;
    QdCell *cell = &cells[(size_t)at.row * (size_t)m->columns + (size_t)at.column];
    if ((!m->pattern && !take_token(m, &text)) || !parse_value(m, text, cell))
        return false;
    if (m->booleans && (*cell == 0 || *cell == 1))
        *cell += QD_CELL_FALSE;
    if (m->mirror == 0 || at.row == at.column)
        return true;

    QdCell *image = &cells[(size_t)at.column * (size_t)m->columns + (size_t)at.row];
    *image = *cell;
    if (m->mirror > 0)
        return true;
    m->scratch.length = 0;
    qd_take(&text, "+");
    qd_buffer_add(&m->scratch, qd_take(&text, "-") ? "" : "-");
    qd_buffer_add_span(&m->scratch, text);
    return qd_buffer_check(&m->scratch, m->reader->error) &&
           parse_value(m, qd_buffer_span(&m->scratch), image);
}

static bool
read_coordinates(Matrix *m)
{
    uint8_t *given = qd_allocate(m->grid->n_cells, 1, m->reader->error);
    bool ok = given != NULL;
    for (int i = 0; ok && i < m->entries; i++) {
        int row = 0;
        int column = 0;
        ok = take_whole(m, &row) && take_whole(m, &column);
        if (ok && (row < 1 || row > m->rows || column < 1 || column > m->columns))
            ok = fail(m, _("row %d, column %d lies outside the declared %d×%d"), row, column,
                      m->rows, m->columns);
        if (!ok)
            break;
        const bool turned = m->mirror != 0 && column > row;
        if (given[(size_t)((turned ? column : row) - 1) * (size_t)m->columns +
                  (size_t)((turned ? row : column) - 1)]++)
            ok = fail(m, _("row %d, column %d is given twice"), row, column);
        ok = ok && take_value(m, (QdCoord){row - 1, column - 1}) &&
             (i % 65536 != 0 ||
              qd_carry_on(m->reader->progress, (double)i / m->entries, m->reader->error));
    }
    free(given);
    return ok;
}

static bool
read_in_order(Matrix *m)
{
    const bool by_rows = m->layout == LAYOUT_ROWS;
    const int n_lines = by_rows ? m->rows : m->columns;
    for (int line = 0; m->grid->n_cells > 0 && line < n_lines; line++) {
        /* A symmetric matrix lists its lower triangle, and a skew one not even its diagonal. */
        const int first =
            m->mirror != 0 || m->layout == LAYOUT_DIAGONAL ? line + (m->mirror < 0) : 0;
        const int end = m->layout == LAYOUT_DIAGONAL ? QD_MIN(line + 1, m->rows)
                        : by_rows                    ? m->columns
                                                     : m->rows;
        for (int i = first; i < end; i++) {
            if (!take_value(m, by_rows ? (QdCoord){line, i} : (QdCoord){i, line}))
                return false;
        }
        if (!qd_carry_on(m->reader->progress, (double)line / n_lines, m->reader->error))
            return false;
    }
    return true;
}

static bool
read_matrix(Matrix *m)
{
    if (m->mirror != 0 && m->rows != m->columns)
        return fail(m, _("a symmetric matrix must be square"));
    m->grid =
        qd_grid_new_filled(m->rows, m->columns, m->booleans ? QD_CELL_FALSE : 0, m->reader->error);
    if (m->grid == NULL)
        return qd_error_add_line(m->reader->error, m->line);

    const bool ok = (m->layout == LAYOUT_COORDINATES ? read_coordinates(m) : read_in_order(m)) &&
                    (qd_span_is_empty(peek_token(m)) ||
                     fail(m, _("the matrix has more values than it declares")));
    qd_buffer_clear(&m->scratch);
    if (!ok)
        qd_grid_free(m->grid);
    return ok && qd_reader_emit(m->reader, m->grid);
}

QdFormResult
qd_read_matrix_market(QdReader *reader)
{
    Matrix m = {.reader = reader, .rest = reader->text, .line = reader->first_line, .comment = '%'};
    QdSpan banner = {m.rest.start, m.rest.start + QD_MIN(qd_span_length(m.rest), 256)};
    if (!qd_span_is_any(qd_take_token(&banner), "%%matrixmarket %matrixmarket"))
        return QD_FORM_OTHER;

    banner = qd_take_line(&banner);
    const QdSpan object = qd_take_token(&banner);
    const QdSpan format = qd_take_token(&banner);
    const QdSpan field = qd_take_token(&banner);
    const QdSpan symmetry = qd_take_token(&banner);
    if (qd_span_is_any(field, "complex"))
        return qd_form_result(
            fail(&m, _("this matrix is complex, and only real numbers can be read")));
    if (!qd_span_is_any(object, "matrix") || !qd_span_is_any(format, "array coordinate") ||
        !qd_span_is_any(field, "real double integer unsigned-integer pattern") ||
        !qd_span_is_any(symmetry, "general symmetric skew-symmetric hermitian"))
        return qd_form_result(fail(
            &m,
            _("this Matrix Market header is not like “%%%%MatrixMarket matrix array real general”")));

    m.layout = qd_span_is_any(format, "array") ? LAYOUT_COLUMNS : LAYOUT_COORDINATES;
    m.pattern = qd_span_is_any(field, "pattern") && m.layout == LAYOUT_COORDINATES;
    m.mirror = qd_span_is_any(symmetry, "general")          ? 0
               : qd_span_is_any(symmetry, "skew-symmetric") ? -1
                                                            : 1;
    return qd_form_result(take_whole(&m, &m.rows) && take_whole(&m, &m.columns) &&
                          (m.layout != LAYOUT_COORDINATES || take_whole(&m, &m.entries)) &&
                          read_matrix(&m));
}

/* Reads the "# key: value" lines before a variable's values. */
static bool
read_octave_header(Matrix *m, QdSpan *type)
{
    int dimensions = 0;
    for (peek_token(m); qd_take(&m->rest, "#"); peek_token(m)) {
        QdSpan line = qd_take_line(&m->rest);
        const QdSpan key = qd_take_token(&line);
        line = qd_span_trim(line);
        m->line++;
        if (qd_span_is(key, "type:"))
            *type = line;
        int *count = qd_span_is(key, "rows:")      ? &m->rows
                     : qd_span_is(key, "columns:") ? &m->columns
                     : qd_span_is(key, "nnz:")     ? &m->entries
                     : qd_span_is(key, "ndims:")   ? &dimensions
                                                   : NULL;
        if (count != NULL)
            qd_take_count(&line, count);
    }
    if (dimensions > 2)
        return fail(m, _("this array has %d dimensions, and a grid has two"), dimensions);
    m->layout = dimensions == 2 ? LAYOUT_COLUMNS : LAYOUT_ROWS;
    return dimensions != 2 || (take_whole(m, &m->rows) && take_whole(m, &m->columns));
}

static bool
read_octave_variable(Matrix *m)
{
    QdSpan type = qd_span("");
    *m = (Matrix){.reader = m->reader,
                  .rest = m->rest,
                  .line = m->line,
                  .comment = '#',
                  .rows = 1,
                  .columns = 1};
    if (!read_octave_header(m, &type))
        return false;
    if (qd_span_is_empty(type) && qd_span_is_empty(m->rest))
        return true;

    const bool matrix =
        qd_span_find(type, "matrix") != NULL && qd_span_find(type, "permutation") == NULL;
    if ((!matrix && qd_span_find(type, "scalar") == NULL && !qd_span_is(type, "bool")) ||
        qd_span_find(type, "complex") != NULL || qd_span_find(type, "struct") != NULL)
        return fail(m, _("a variable of the type “%s” is no grid: save the matrix alone"),
                    qd_excerpt(type).text);
    m->booleans = qd_span_find(type, "bool") != NULL;
    if (qd_span_find(type, "sparse") != NULL)
        m->layout = LAYOUT_COORDINATES;
    if (qd_span_find(type, "diagonal") != NULL)
        m->layout = LAYOUT_DIAGONAL;
    return read_matrix(m);
}

QdFormResult
qd_read_octave_save(QdReader *reader)
{
    const QdSpan head = {reader->text.start,
                         reader->text.start + QD_MIN(qd_span_length(reader->text), 512)};
    if (qd_span_first(head) != '#' || qd_span_find(head, "# name: ") == NULL ||
        qd_span_find(head, "\n# type: ") == NULL)
        return QD_FORM_OTHER;

    Matrix m = {.reader = reader, .rest = reader->text, .line = reader->first_line};
    while (!qd_span_is_empty(m.rest)) {
        if (!read_octave_variable(&m))
            return QD_FORM_FAILED;
    }
    return QD_FORM_READ;
}
