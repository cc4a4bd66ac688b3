/* The order of the stages of reading, for one expectation or for all of them. */
#include "grid/read/text.h"

#include "base/memory.h"
#include "grid/read/long/long.h"
#include "grid/read/prefaced.h"

/* Decoded text, and what goes with every reading of it. */
typedef struct {
    QdText text;
    QdSpan chosen; /* the lines of it that are read */
    QdNotes notes;
    QdOutline *outline;
    bool is_worksheet;
    int lines_before;
    const QdReadOptions *options;
    const QdProgress *progress;
} Source;

static bool
decode_source(Source *source, const QdTextInput *input, QdError *error)
{
    *source = (Source){.is_worksheet = input->is_worksheet,
                       .lines_before = input->lines_before,
                       .options = input->options,
                       .progress = input->progress};
    return qd_decode(input->bytes, input->options->encoding, &source->text, &source->notes, error);
}

static bool
choose_lines(Source *source, QdError *error)
{
    const QdReadOptions *options = source->options;
    QdSpan rest = source->chosen = source->text.span;
    int count = source->lines_before;
    if (options->first_line == 0)
        return true;
    while (count < options->last_line && !qd_span_is_empty(rest)) {
        if (++count == options->first_line)
            source->chosen.start = rest.start;
        qd_take_line(&rest);
    }
    source->chosen.end = rest.start;
    return count >= options->first_line ||
           qd_fail(error, QD_ERROR_UNREADABLE,
                   P_("there is no line %d to start from: the file has %d line",
                      "there is no line %d to start from: the file has %d lines", count),
                   options->first_line, count);
}

static bool
open_source(Source *source, const QdTextInput *input, QdError *error)
{
    return decode_source(source, input, error) && choose_lines(source, error);
}

static void
close_source(Source *source)
{
    qd_buffer_clear(&source->text.storage);
    qd_notes_clear(&source->notes);
}

static bool
start_reader(QdReader *reader, const Source *source, bool wants_square, QdError *error)
{
    *reader = (QdReader){
        .text = source->chosen,
        .first_line = QD_MAX(source->options->first_line, source->lines_before + 1),
        .is_worksheet = source->is_worksheet,
        .outline = source->outline,
        .only_figures = source->text.only_figures,
        .options = source->options,
        .progress = source->progress,
        .error = error,
        .reading = qd_allocate(1, sizeof(QdReading), error),
        .wants_square = wants_square,
    };
    return reader->reading != NULL && qd_notes_add_all(&reader->notes, &source->notes, error);
}

static QdReading *
end_reader(QdReader *reader, bool ok)
{
    ok = ok && qd_reader_finish(reader);
    qd_notes_clear(&reader->notes);
    if (!ok)
        qd_reading_free(reader->reading);
    return ok ? reader->reading : NULL;
}

static QdReading *
read_grids(const Source *source, bool wants_square, bool *wanting_mattered, QdError *error)
{
    /* Those that are surest of themselves come first. The last two are tables, and the very last
     * takes whatever is left. */
    static QdFormResult (*const families[])(QdReader *) = {
        qd_read_prefaced, qd_read_matrix_market, qd_read_octave_save, qd_read_sparse_list,
        qd_read_html,     qd_read_latex,         qd_read_fen,         qd_read_sudoku_line,
        qd_read_code,     qd_read_long_form,     qd_read_table,
    };
    QdReader reader;
    QdFormResult result =
        start_reader(&reader, source, wants_square, error) ? QD_FORM_OTHER : QD_FORM_FAILED;
    const bool table = source->options->separator != 0 ||
                       (source->text.only_figures && qd_span_length(source->chosen) > 4096);
    const size_t first = table ? QD_LENGTH(families) - 2 : 0;

    for (size_t i = first; result == QD_FORM_OTHER && i < QD_LENGTH(families); i++) {
        qd_outline_restart(reader.outline);
        result = families[i](&reader);
    }
    *wanting_mattered = reader.wanting_mattered;
    return end_reader(&reader, result == QD_FORM_READ);
}

static QdFormResult
read_list(const Source *source, QdExpectation expectation, QdReading **reading, QdError *error)
{
    if (expectation < QD_EXPECT_QUEENS || source->options->list == QD_LIST_NO)
        return QD_FORM_OTHER;
    QdReader reader;
    QdFormResult result =
        start_reader(&reader, source, true, error) ? QD_FORM_OTHER : QD_FORM_FAILED;
    if (result == QD_FORM_OTHER && expectation == QD_EXPECT_QUEENS)
        result = qd_read_queens_dictionary(&reader);
    if (result == QD_FORM_OTHER)
        result = qd_read_square_list(&reader, expectation);
    *reading = end_reader(&reader, result == QD_FORM_READ);
    return result;
}

QdReading *
qd_read_text(const QdTextInput *input, QdExpectation expectation, QdError *error)
{
    Source source;
    QdReading *reading = NULL;
    if (open_source(&source, input, error) &&
        read_list(&source, expectation, &reading, error) == QD_FORM_OTHER) {
        bool mattered = false;
        QdReading *plain = read_grids(&source, expectation != QD_EXPECT_ANYTHING, &mattered, error);
        if (plain != NULL)
            reading = qd_interpret_all(plain, expectation, source.options, error);
        qd_reading_free(plain);
    }
    close_source(&source);
    return reading;
}

/* Reads the source for the sake of its outline, which is left empty where there is no grid. */
static bool
fill_outline(Source *source, QdExpectation expectation, QdError *error)
{
    QdError fault = {0};
    QdReading *reading = NULL;
    bool mattered = false;
    if (choose_lines(source, &fault) &&
        read_list(source, expectation, &reading, &fault) == QD_FORM_OTHER)
        reading = read_grids(source, expectation != QD_EXPECT_ANYTHING, &mattered, &fault);
    const bool found = reading != NULL;
    qd_reading_free(reading);
    if (found)
        return qd_outline_finish(source->outline, source->chosen, error);
    qd_outline_restart(source->outline);
    return fault.code != QD_ERROR_CANCELLED || qd_fail_cancelled(error);
}

QdOutline *
qd_outline_text(const QdTextInput *input, QdExpectation expectation, QdError *error)
{
    Source source;
    if (decode_source(&source, input, error))
        source.outline = qd_allocate(1, sizeof *source.outline, error);
    QdOutline *outline = source.outline;
    if (outline != NULL) {
        outline->origin = source.text.span.start;
        qd_buffer_add_span(&outline->text, source.text.span);
    }
    const bool ok = outline != NULL && qd_buffer_check(&outline->text, error) &&
                    fill_outline(&source, expectation, error);
    close_source(&source);
    if (!ok)
        qd_outline_free(outline);
    return ok ? outline : NULL;
}

/* Reads for `expectation` from what the simpler expectation `base` has given. */
static void
derive(const Source *source, QdReadings *all, QdExpectation base, QdExpectation expectation)
{
    QdError *error = &all->errors[expectation];
    if (all->errors[base].code == QD_ERROR_CANCELLED) {
        *error = all->errors[base];
    } else if (read_list(source, expectation, &all->readings[expectation], error) ==
               QD_FORM_OTHER) {
        *error = all->errors[base];
        if (all->readings[base] != NULL)
            all->readings[expectation] =
                qd_interpret_all(all->readings[base], expectation, source->options, error);
    }
}

void
qd_read_text_every_way(const QdTextInput *input, QdReadings *readings)
{
    Source source;
    if (open_source(&source, input, &readings->errors[QD_EXPECT_ANYTHING])) {
        bool mattered = false;
        readings->readings[QD_EXPECT_ANYTHING] =
            read_grids(&source, false, &mattered, &readings->errors[QD_EXPECT_ANYTHING]);
        if (mattered)
            readings->readings[QD_EXPECT_SQUARE] =
                read_grids(&source, true, &mattered, &readings->errors[QD_EXPECT_SQUARE]);
        else
            derive(&source, readings, QD_EXPECT_ANYTHING, QD_EXPECT_SQUARE);
        derive(&source, readings, QD_EXPECT_SQUARE, QD_EXPECT_QUEENS);
        derive(&source, readings, QD_EXPECT_SQUARE, QD_EXPECT_TOUR);
    }
    close_source(&source);
}
