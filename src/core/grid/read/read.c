/* Telling text from a workbook or a NumPy array, and gathering the grids of a workbook's sheets. */
#include "base/memory.h"
#include "grid/read/text.h"
#include "grid/read/workbook/workbook.h"

#define ARRAY_SIGNATURE "\x93NUMPY"

enum {
    EVERY_WAY = -1 /* in place of an expectation */
};

static bool
open_input(QdTextInput *input, const void *bytes, size_t length, const QdReadOptions *options,
           const QdProgress *progress, QdError *error)
{
    static const QdReadOptions guess_everything;
    if (length > 0 && !qd_require(bytes, error))
        return false;
    const char *start = length > 0 ? bytes : "";
    *input = (QdTextInput){.bytes = {start, start + length},
                           .options = options != NULL ? options : &guess_everything,
                           .progress = progress};
    if (length > QD_MAX_INPUT_BYTES)
        return qd_fail_too_large(error);
    return qd_is_workbook(input->bytes) ||
           (input->options->sheet[0] == '\0' && input->options->range.end.row == 0) ||
           qd_fail(error, QD_ERROR_INVALID,
                   _("this is no workbook, so it has no sheet or range to choose"));
}

static bool
is_wanted(int wanted, int expectation)
{
    return wanted == EVERY_WAY || wanted == expectation;
}

static void
fail_every_way(QdReadings *all, const QdError *error)
{
    qd_readings_clear(all);
    for (int i = 0; i < QD_N_EXPECTATIONS; i++)
        all->errors[i] = *error;
}

static void
read_text(const QdTextInput *input, int wanted, QdReadings *all)
{
    if (wanted == EVERY_WAY)
        qd_read_text_every_way(input, all);
    else
        all->readings[wanted] = qd_read_text(input, (QdExpectation)wanted, &all->errors[wanted]);
}

static void
read_array(const QdTextInput *input, int wanted, QdReadings *all)
{
    QdError error = {0};
    QdReader reader = {.text = input->bytes,
                       .options = input->options,
                       .progress = input->progress,
                       .error = &error,
                       .reading = qd_allocate(1, sizeof(QdReading), &error)};
    const bool ok =
        reader.reading != NULL &&
        (input->options->first_line == 0 ||
         qd_fail(&error, QD_ERROR_INVALID, _("this file is not text, so it has no lines"))) &&
        qd_read_npy(&reader) == QD_FORM_READ &&
        (reader.reading->count > 0 || qd_fail_no_grid(&error));
    if (!ok)
        fail_every_way(all, &error);
    for (int i = 0; ok && i < QD_N_EXPECTATIONS; i++) {
        if (is_wanted(wanted, i))
            all->readings[i] =
                qd_interpret_all(reader.reading, (QdExpectation)i, input->options, &all->errors[i]);
    }
    qd_reading_free(reader.reading);
}

/* Readings may share a grid, which then has its origin already. */
static bool
set_origin(QdGrid *grid, const QdWorkbook *workbook, const QdWorksheet *sheet, int first_column,
           QdError *error)
{
    const QdSpan hidden = qd_buffer_span(&workbook->hidden);
    if (grid->sheet != NULL)
        return true;
    grid->sheet = strdup(sheet->name);
    grid->first_column += grid->first_column > 0 ? first_column : 0;
    return (grid->sheet != NULL || qd_fail_memory(error)) &&
           (sheet->doubtful.text[0] == '\0' ||
            qd_notes_add(
                &grid->notes, "range", error,
                _("took the saved value of the formula in %s, which may never have been worked out"),
                sheet->doubtful.text)) &&
           (qd_span_is_empty(hidden) ||
            qd_notes_add(&grid->notes, "sheet", error, _("left out what is hidden: %.*s"),
                         (int)qd_span_length(hidden), hidden.start));
}

static void
add_sheet_to_error(QdError *error, const QdError *cause, const char *sheet)
{
    qd_error_set(error, cause->code, 0, _("sheet “%s”: %s"), qd_excerpt(qd_span(sheet)).text,
                 cause->message);
    error->cell = cause->cell;
}

static void
add_sheet(const QdTextInput *input, const QdWorkbook *workbook, const QdWorksheet *sheet,
          int wanted, QdReadings *all)
{
    QdReadOptions options = *input->options;
    options.separator = ',';
    options.decimal_mark = '.';
    memcpy(options.encoding, "UTF-8", sizeof "UTF-8");
    QdReadings own = {0};
    read_text(&(QdTextInput){qd_buffer_span(&sheet->csv), &options, input->progress, true,
                             options.range.first.row},
              wanted, &own);

    /* Where one way of reading runs a sheet's grids together, the next sheet still starts level. */
    const int count = qd_readings_count(&own);
    for (int i = 0; i < QD_N_EXPECTATIONS; i++) {
        const QdReading *reading = own.readings[i];
        bool ok = reading != NULL;
        if (all->readings[i] == NULL)
            continue;
        for (int index = 0; ok && reading->count > 0 && index < count; index++) {
            QdGrid *grid = reading->grids[QD_MIN(index, reading->count - 1)];
            ok = set_origin(grid, workbook, sheet, options.range.first.column, &own.errors[i]) &&
                 qd_reading_append(all->readings[i], qd_grid_share(grid), &own.errors[i]);
        }
        if (!ok) {
            add_sheet_to_error(&all->errors[i],
                               &own.errors[own.errors[i].code != QD_ERROR_NONE ? i : 0],
                               sheet->name);
            qd_reading_free(all->readings[i]);
            all->readings[i] = NULL;
        }
    }
    qd_readings_clear(&own);
}

static bool
is_any_left(const QdReadings *all)
{
    for (int i = 0; i < QD_N_EXPECTATIONS; i++) {
        if (all->readings[i] != NULL)
            return true;
    }
    return false;
}

static void
read_workbook(const QdTextInput *input, int wanted, QdReadings *all)
{
    QdError error = {0};
    QdWorkbook workbook = {0};
    const bool ok =
        qd_workbook_read(&workbook, input->bytes, input->options, input->progress, &error);
    if (!ok)
        fail_every_way(all, &error);
    for (int i = 0; ok && i < QD_N_EXPECTATIONS; i++) {
        if (is_wanted(wanted, i))
            all->readings[i] = qd_allocate(1, sizeof(QdReading), &all->errors[i]);
    }
    for (size_t i = 0; ok && i < workbook.count && is_any_left(all); i++)
        add_sheet(input, &workbook, &workbook.sheets[i], wanted, all);
    for (int i = 0; i < QD_N_EXPECTATIONS; i++) {
        if (all->readings[i] != NULL && all->readings[i]->count == 0) {
            qd_fail_no_grid(&all->errors[i]);
            qd_reading_free(all->readings[i]);
            all->readings[i] = NULL;
        }
    }
    qd_workbook_clear(&workbook);
}

static void
read_input(const QdTextInput *input, int wanted, QdReadings *all)
{
    if (qd_is_workbook(input->bytes))
        read_workbook(input, wanted, all);
    else if (qd_span_starts_with(input->bytes, ARRAY_SIGNATURE))
        read_array(input, wanted, all);
    else
        read_text(input, wanted, all);
}

QdReading *
qd_read(const void *bytes, size_t length, const QdReadOptions *options, QdExpectation expectation,
        const QdProgress *progress, QdError *error)
{
    QdTextInput input;
    QdReadings all = {0};
    if ((unsigned)expectation >= QD_N_EXPECTATIONS)
        expectation = QD_EXPECT_ANYTHING;
    if (!open_input(&input, bytes, length, options, progress, error))
        return NULL;
    read_input(&input, (int)expectation, &all);
    if (all.readings[expectation] == NULL && error != NULL)
        *error = all.errors[expectation];
    return all.readings[expectation];
}

QdOutline *
qd_read_outline(const void *bytes, size_t length, const QdReadOptions *options,
                QdExpectation expectation, const QdProgress *progress, QdError *error)
{
    QdTextInput input;
    const bool ok =
        open_input(&input, bytes, length, options, progress, error) &&
        (!(qd_is_workbook(input.bytes) || qd_span_starts_with(input.bytes, ARRAY_SIGNATURE)) ||
         qd_fail(error, QD_ERROR_INVALID, _("this file is not text, so it has no lines")));
    return ok ? qd_outline_text(&input, expectation, error) : NULL;
}

bool
qd_read_every_way(const void *bytes, size_t length, const QdReadOptions *options,
                  QdReadings *readings, const QdProgress *progress, QdError *error)
{
    QdTextInput input;
    QdReadOptions own = options != NULL ? *options : (QdReadOptions){0};
    if (own.keeps_lists_from == 0)
        own.keeps_lists_from = QD_LARGEST_BOARD_ON_SHOW + 1;
    *readings = (QdReadings){0};
    if (open_input(&input, bytes, length, &own, progress, &readings->errors[QD_EXPECT_ANYTHING]))
        read_input(&input, EVERY_WAY, readings);

    if (qd_readings_count(readings) == 0 && error != NULL)
        *error = readings->errors[QD_EXPECT_ANYTHING];
    return qd_readings_count(readings) > 0;
}

int
qd_readings_count(const QdReadings *readings)
{
    int count = 0;
    for (int i = 0; i < QD_N_EXPECTATIONS; i++) {
        if (readings->readings[i] != NULL)
            count = QD_MAX(count, readings->readings[i]->count);
    }
    return count;
}

void
qd_readings_clear(QdReadings *readings)
{
    for (int i = 0; i < QD_N_EXPECTATIONS; i++)
        qd_reading_free(readings->readings[i]);
    *readings = (QdReadings){0};
}
