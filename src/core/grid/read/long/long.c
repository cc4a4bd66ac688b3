/* Reading the lines of a long form. The reader of tables splits them, with its guessing off. */
#include "grid/read/long/long.h"

#include "base/memory.h"
#include "grid/number.h"
#include "grid/read/long/header.h"
#include "grid/read/long/plots.h"
#include "grid/read/prose.h"

/* A line of only these is a rule, a fence or an empty row. */
#define RULES "-=+:|`~,; \t\r"

/* One line of the table, whose empty margin may have been cut off. */
typedef struct {
    const QdGrid *table;
    int row;
} Line;

typedef struct {
    QdReader *reader;
    char separator;
    QdSpan rest; /* of the text, from line `number` on */
    int number;

    QdLongHeader header;
    int width;     /* of the header */
    int shift;     /* 1 where each line starts with a name that the header lacks, as R writes */
    QdGrid *plots; /* under the last header */
    QdBuffer text;
} LongForm;

static int
number_of(Line line)
{
    return line.table->rows[line.row].line;
}

static int
margin_of(Line line)
{
    return QD_MAX(line.table->first_column - 1, 0);
}

static QdCell
cell_at(Line line, int place)
{
    return qd_grid_at(line.table, (QdCoord){line.row, place - margin_of(line)});
}

/* Up to its last filled cell. */
static int
width_of(Line line)
{
    int width = margin_of(line) + qd_grid_width(line.table, line.row);
    while (width > 0 && cell_at(line, width - 1) == QD_CELL_EMPTY)
        width--;
    return width;
}

static QdSpan
source_of(LongForm *f, int number)
{
    for (; f->number < number; f->number++)
        qd_take_line(&f->rest);
    QdSpan rest = f->rest;
    return qd_take_line(&rest);
}

static QdLongHeader
read_as_header(LongForm *f, Line line)
{
    QdLongHeader header = {0};
    for (int place = 0, width = width_of(line); place < width; place++) {
        f->text.length = 0;
        qd_buffer_add_cell(&f->text, &line.table->pool, cell_at(line, place));
        qd_long_header_add(&header, qd_buffer_span(&f->text), place);
    }
    return header;
}

static bool
emit_plots(LongForm *f)
{
    QdGrid *plots = f->plots;
    f->plots = NULL;
    const bool ok = plots == NULL || plots->n_rows == 0 ||
                    qd_reader_emit(f->reader, qd_grid_of_plots(plots, f->reader->error));
    qd_grid_free(plots);
    return ok;
}

static bool
start_plots(LongForm *f, QdLongHeader header, int width)
{
    QdError *error = f->reader->error;
    if (!emit_plots(f))
        return false;
    f->header = header;
    f->width = width;
    f->plots = qd_grid_new(0, 0, error);
    return f->plots != NULL &&
           qd_notes_add(&f->plots->notes, "sparse", error,
                        _("read the long form: a row, a column and a treatment on each line"));
}

static bool
is_used(const QdLongHeader *header, int place)
{
    for (QdLongField field = 0; field < QD_N_LONG_FIELDS; field++) {
        if (header->ranks[field] > 0 && header->places[field] == place)
            return true;
    }
    return false;
}

static bool
take_header(LongForm *f, Line line, QdLongHeader header)
{
    qd_outline_add(f->reader->outline, source_of(f, number_of(line)), QD_PART_LABELS);
    if (!start_plots(f, header, width_of(line)))
        return false;
    QdBuffer *unused = &f->text;
    unused->length = 0;
    for (int place = 0; place < f->width && unused->length < sizeof(QdExcerpt); place++) {
        if (!is_used(&header, place) && cell_at(line, place) != QD_CELL_EMPTY) {
            qd_buffer_add(unused, unused->length > 0 ? ", " : "");
            qd_buffer_add_cell(unused, &line.table->pool, cell_at(line, place));
        }
    }
    return unused->length == 0 || qd_notes_add(&f->plots->notes, "sparse", f->reader->error,
                                               _("left out the other columns: %s"),
                                               qd_excerpt(qd_buffer_span(unused)).text);
}

static QdCell
field_of(const LongForm *f, Line line, QdLongField field)
{
    return f->header.ranks[field] > 0 ? cell_at(line, f->header.places[field] + f->shift)
                                      : QD_CELL_EMPTY;
}

/* Two treatments share a cell as “A:1”. */
static bool
add_treatment(LongForm *f, Line line)
{
    QdError *error = f->reader->error;
    QdCell cell = field_of(f, line, QD_LONG_TREATMENT);
    const QdCell second = field_of(f, line, QD_LONG_SECOND_TREATMENT);
    if (second == QD_CELL_EMPTY)
        return qd_grid_add_copy(f->plots, line.table, cell, error);
    f->text.length = 0;
    qd_buffer_add_cell(&f->text, &line.table->pool, cell);
    qd_buffer_add_char(&f->text, ':');
    qd_buffer_add_cell(&f->text, &line.table->pool, second);
    return qd_buffer_check(&f->text, error) &&
           qd_pool_intern(&f->plots->pool, QD_POOLED_TEXT, qd_buffer_span(&f->text), &cell,
                          error) &&
           qd_grid_add_cell(f->plots, cell, error);
}

/* A title, a comment or a total may stand among the plots. */
static bool
take_other_line(LongForm *f, Line line, int width)
{
    const int number = number_of(line);
    const QdSpan source = source_of(f, number);
    const bool has_treatment = field_of(f, line, QD_LONG_TREATMENT) != QD_CELL_EMPTY;
    QdSpan start = source;
    while (qd_is_one_of(qd_span_first(start), " \t\",;|"))
        start.start++;
    if (qd_span_first(start) == '#' ||
        qd_span_is_any(qd_take_letters(&start), "total totals sum mean average") ||
        ((!has_treatment || f->separator == ' ') && qd_has_prose(source))) {
        qd_reader_skip(f->reader, QD_SKIPPED_TITLE, number, source);
        return true;
    }
    if (width > f->width + f->shift)
        return qd_fail_on_line(f->reader->error, QD_ERROR_UNREADABLE, number,
                               _("“%s” has more fields than the header: put a name in quotes if it "
                                 "holds the separator"),
                               qd_excerpt(qd_span_trim(source)).text);
    return qd_fail_on_line(
        f->reader->error, QD_ERROR_UNREADABLE, number,
        _("“%s” is not a row, a column and a treatment: give all three on every line"),
        qd_excerpt(qd_span_trim(source)).text);
}

/* Under the header may stand "-" or "[kg]", or the "<int>" of R. */
static bool
gives_units(const LongForm *f, Line line)
{
    for (QdLongField field = QD_LONG_ROW; field <= QD_LONG_COLUMN; field++) {
        const QdExcerpt label = qd_grid_excerpt(line.table, field_of(f, line, field));
        if (strcmp(label.text, "-") != 0 && !qd_is_one_of(label.text[0], "([<"))
            return false;
    }
    return true;
}

static bool
take_line(LongForm *f, Line line)
{
    QdError *error = f->reader->error;
    const int width = width_of(line);
    const QdSpan source = source_of(f, number_of(line));
    if (width == 0 || qd_span_has_only(source, RULES))
        return true;
    if (!qd_cell_is_integer(cell_at(line, width - 1)) &&
        !qd_cell_is_integer(field_of(f, line, QD_LONG_COLUMN))) {
        const QdLongHeader header = read_as_header(f, line);
        if (qd_long_header_is_complete(&header))
            return take_header(f, line, header);
    }

    if (f->plots->n_rows == 0 && gives_units(f, line)) {
        qd_reader_skip(f->reader, QD_SKIPPED_COMMENT, number_of(line), source);
        return true;
    }
    if (f->plots->n_rows == 0)
        f->shift = width == f->width + 1;
    const QdCell row = field_of(f, line, QD_LONG_ROW);
    const QdCell column = field_of(f, line, QD_LONG_COLUMN);
    /* Without a separator to mark an empty field, a short line has slipped. */
    const bool fits =
        f->separator == ' ' || f->shift > 0 ? width == f->width + f->shift : width <= f->width;
    if (!fits || row == QD_CELL_EMPTY || column == QD_CELL_EMPTY || qd_span_first(source) == '#')
        return take_other_line(f, line, width);
    return qd_grid_add_row(f->plots, number_of(line), error) &&
           qd_grid_add_copy(f->plots, line.table, row, error) &&
           qd_grid_add_copy(f->plots, line.table, column, error) && add_treatment(f, line);
}

/* The cells of the text from `start` on, in as many grids as gaps divide it into. */
static QdReading *
split_lines(LongForm *f, const char *start, QdNotes *notes)
{
    QdReadOptions options = *f->reader->options;
    options.separator = f->separator;
    options.header = options.row_labels = options.skip = QD_OVERRULE_NO;
    QdReader table = *f->reader;
    for (; table.text.start < start; table.first_line++)
        qd_take_line(&table.text);
    table.options = &options;
    table.outline = NULL;
    table.notes = (QdNotes){0};
    table.reading = qd_allocate(1, sizeof(QdReading), table.error);
    const bool ok = table.reading != NULL && qd_read_table(&table) == QD_FORM_READ;
    *notes = table.notes;
    if (!ok)
        qd_reading_free(table.reading);
    return ok ? table.reading : NULL;
}

/* Where the user insists, the fields are taken in the usual order. The first line is then a header
 * if it says so, or if no other line names its row. */
static bool
start_unnamed(LongForm *f, const QdGrid *table, int *first_row)
{
    bool comes_again = false;
    for (int row = 1; row < table->n_rows; row++)
        comes_again |= qd_grid_at(table, (QdCoord){row, 0}) == table->cells[0];
    const QdOverrule header = f->reader->options->header;
    *first_row = header == QD_OVERRULE_YES || (header == QD_OVERRULE_NOT && !comes_again &&
                                               qd_cell_is_text(&table->pool, table->cells[0]));
    const int left = margin_of((Line){table, 0});
    return start_plots(f, (QdLongHeader){.places = {left, left + 1, left + 2}, .ranks = {1, 1, 1}},
                       left + 3) &&
           (*first_row == 0 || qd_notes_add(&f->plots->notes, "header", f->reader->error,
                                            _("took line %d for a header"), table->rows[0].line));
}

static QdFormResult
read_lines(LongForm *f, const QdReading *tables, const QdNotes *notes)
{
    QdReader *reader = f->reader;
    const Line top = {qd_reading_grid(tables, 0), 0};
    if (top.table == NULL || top.table->n_cells == 0)
        return QD_FORM_OTHER;
    const QdLongHeader header = read_as_header(f, top);
    const bool is_named = qd_long_header_is_complete(&header);
    if (!is_named && (reader->options->sparse != QD_OVERRULE_YES || top.table->n_columns != 3 ||
                      top.table->n_rows <= 3))
        return QD_FORM_OTHER;

    while (f->number < number_of(top)) {
        const QdSpan title = source_of(f, f->number);
        if (!qd_span_has_only(title, RULES))
            qd_reader_skip(reader, QD_SKIPPED_TITLE, f->number, title);
        source_of(f, f->number + 1);
    }
    int row = 1;
    bool ok = qd_notes_add_all(&reader->notes, notes, reader->error) &&
              (is_named ? take_header(f, top, header) : start_unnamed(f, top.table, &row));
    for (int i = 0; i < tables->count; i++, row = 0) {
        for (; ok && row < tables->grids[i]->n_rows; row++)
            ok = take_line(f, (Line){tables->grids[i], row}) &&
                 (row % 65536 != 0 || qd_carry_on(reader->progress, -1, reader->error));
    }
    return qd_form_result(ok && emit_plots(f));
}

QdFormResult
qd_read_long_form(QdReader *reader)
{
    const QdReadOptions *options = reader->options;
    const bool insisted = options->sparse == QD_OVERRULE_YES;
    if (options->sparse == QD_OVERRULE_NO ||
        (!insisted && (options->header == QD_OVERRULE_NO || options->skip == QD_OVERRULE_NO)))
        return QD_FORM_OTHER;
    LongForm f = {.reader = reader,
                  .separator = options->separator,
                  .rest = reader->text,
                  .number = reader->first_line};
    const char *header = qd_find_long_header(reader->text, &f.separator);
    if (header == NULL && !insisted)
        return QD_FORM_OTHER;

    QdNotes notes = {0};
    QdReading *tables = split_lines(&f, header != NULL ? header : reader->text.start, &notes);
    const QdFormResult result = tables != NULL ? read_lines(&f, tables, &notes) : QD_FORM_FAILED;
    qd_notes_clear(&notes);
    qd_reading_free(tables);
    qd_grid_free(f.plots);
    qd_buffer_clear(&f.text);
    return result;
}
