/* Reading a Python list under a preface. Its header and labels stand in comments above it, so that
 * Python gets only the cells. */
#include "grid/read/code/python.h"

#include "grid/number.h"
#include "grid/preface.h"
#include "grid/read/code/lexer.h"

/* Adds the strings on the line. */
static bool
read_names(QdSpan line, QdNames *names, QdError *error)
{
    QdLexer lexer = {.rest = line};
    QdPool pool = {0};
    QdBuffer scratch = {0};
    bool ok = true;
    for (QdCodeToken token = qd_next_token(&lexer);
         ok && token.kind != QD_CODE_TOKEN_END && token.kind != QD_CODE_TOKEN_UNCLOSED_STRING;
         token = qd_next_token(&lexer)) {
        QdCell cell = QD_CELL_EMPTY;
        scratch.length = 0;
        ok = token.kind != QD_CODE_TOKEN_STRING ||
             (qd_code_token_value(token, &pool, &scratch, &cell, error) &&
              qd_names_add(names, qd_pool_text(&pool, cell), error));
    }
    qd_buffer_clear(&scratch);
    qd_pool_clear(&pool);
    return ok;
}

/* Takes the comment if it is next, and returns its list. */
static QdSpan
take_comment(QdSpan *rest, const char *start, int *line)
{
    if (!qd_take(rest, start))
        return qd_span("");
    ++*line;
    return qd_take_line(rest);
}

/* Names that no longer match the list in number have been left behind by an edit. */
static bool
add_names(QdGrid *grid, QdSpan columns, QdSpan rows, QdSpan corner, QdError *error)
{
    qd_names_clear(&grid->header);
    qd_names_clear(&grid->row_labels);
    qd_names_clear(&grid->corner);
    if (!read_names(columns, &grid->header, error) || !read_names(rows, &grid->row_labels, error))
        return false;
    if (grid->header.count != grid->n_columns)
        qd_names_clear(&grid->header);
    if (grid->row_labels.count != grid->n_rows)
        qd_names_clear(&grid->row_labels);
    return !qd_grid_has_header(grid) || !qd_grid_has_row_labels(grid) ||
           read_names(corner, &grid->corner, error);
}

QdFormResult
qd_read_prefaced_python(QdReader *reader, QdSpan rest)
{
    int line = reader->first_line + 1;
    const QdSpan columns = take_comment(&rest, QD_COLUMNS_COMMENT, &line);
    const QdSpan rows = take_comment(&rest, QD_ROWS_COMMENT, &line);
    const QdSpan corner = take_comment(&rest, QD_CORNER_COMMENT, &line);
    if (qd_span_first(rest) != '[')
        return QD_FORM_OTHER;

    /* Code is exact already, except that a list of strings may be taken to spell a board. */
    const QdReadOptions *given = reader->options;
    const QdSpan whole = reader->text;
    const int first_line = reader->first_line;
    QdReadOptions options = *given;
    options.list = QD_LIST_NO;
    reader->options = &options;
    reader->text = rest;
    reader->first_line = line;
    const QdFormResult result = qd_read_code(reader);
    reader->options = given;
    reader->text = whole;
    reader->first_line = first_line;

    if (result != QD_FORM_READ || reader->reading->count != 1 || line == first_line + 1)
        return result;
    return qd_form_result(
        add_names(reader->reading->grids[0], columns, rows, corner, reader->error));
}
