/* Handing a sheet's frames to the reader in order, and accounting for every line between them. */
#include "grid/read/sheet/emit.h"

#include "grid/read/prose.h"
#include "grid/read/sheet/cut.h"

/* R, pandas, Octave and MATLAB print a wide matrix as several blocks of columns. */
static bool
continues(const QdSheet *sheet, const QdGridFrame *frame)
{
    const QdGridFrame *before = frame - 1;
    if (frame->n_rows != before->n_rows || frame->n_rows == 0)
        return false;

    QdSpan title = qd_frame_title(sheet, frame);
    int column = 0;
    if (qd_take(&title, "Columns ") || qd_take(&title, "Column "))
        return qd_take_count(&title, &column) && column > 1;
    if (frame->header < 0 || before->header < 0 || !frame->has_labels || !before->has_labels ||
        !qd_span_is_empty(title))
        return false;
    for (int row = 0; row < frame->n_rows; row++) {
        if (qd_sheet_at(sheet, frame->lines[row], 0) != qd_sheet_at(sheet, before->lines[row], 0))
            return false;
    }
    return qd_sheet_has(sheet, frame->header, QD_LINE_NAMES_COLUMNS) &&
           qd_sheet_at(sheet, frame->header, 0) != qd_sheet_at(sheet, before->header, 0);
}

/* Some lines around a grid say that it is not all there: R's "omitted 98 rows", or the
 * "1.0e+03 *" of MATLAB and Octave above numbers that they have divided and rounded. */
static bool
refuse_partial(const QdSheet *sheet, int line)
{
    QdSpan text = qd_span_trim(qd_sheet_source(sheet, line));
    if (qd_span_find(text, "reached getOption(") != NULL ||
        qd_span_find(text, "reached 'max'") != NULL ||
        (qd_span_first(text) == '#' && qd_span_last(text) == 's' &&
         qd_span_find(text, " more rows") != NULL))
        return qd_fail_on_line(sheet->reader->error, QD_ERROR_UNREADABLE,
                               sheet->cells->rows[line].line,
                               _("this says that rows were left out: print the grid in full"));
    const bool scaled =
        qd_span_starts_with(text, "Common scale factor") ||
        (qd_take_suffix(&text, " *") && qd_take(&text, "1.0") && qd_span_has(text, 'e'));
    return !scaled ||
           qd_fail_on_line(
               sheet->reader->error, QD_ERROR_UNREADABLE, sheet->cells->rows[line].line,
               _("the numbers below are scaled and rounded: print them in full (format long g)"));
}

/* Accounts for the lines from `*next` up to `end` that are in no grid. */
static bool
skip_to(const QdSheet *sheet, int *next, int end)
{
    static const QdSkipped kinds[] = {
        [QD_ROLE_ROW] = QD_SKIPPED_COMMENT,     [QD_ROLE_TEXT] = QD_SKIPPED_TITLE,
        [QD_ROLE_COMMENT] = QD_SKIPPED_COMMENT, [QD_ROLE_STRAY] = QD_SKIPPED_STRAY,
        [QD_ROLE_SIZE] = QD_SKIPPED_SIZE,
    };
    for (; *next < end; ++*next) {
        const int line = *next;
        const QdRole role = qd_sheet_role(sheet, line);
        const bool plain_row =
            role == QD_ROLE_ROW && sheet->lines[line].filled != 2 && sheet->lines[line].words == 0;
        if (!sheet->literal && !plain_row && !refuse_partial(sheet, line))
            return false;
        if (role == QD_ROLE_NOTHING && !sheet->literal)
            qd_outline_add(sheet->reader->outline, qd_sheet_source(sheet, line), QD_PART_SKIPPED);
        if (role == QD_ROLE_NOTHING ||
            (role == QD_ROLE_ROW && !qd_sheet_has(sheet, line, QD_LINE_HAS_COMMENT)))
            continue;
        QdSpan text = qd_sheet_source(sheet, line);
        qd_reader_skip(sheet->reader, kinds[role], sheet->cells->rows[line].line,
                       role == QD_ROLE_ROW ? qd_take_end_comment(&text) : text);
    }
    return true;
}

/* The first cell of a line, as it was written. */
static QdSpan
first_cell_text(const QdSheet *sheet, int line)
{
    const char ends[] = {sheet->separator, '|', ':', '\t', '\0'};
    QdSpan rest = qd_sheet_source(sheet, line);
    while (qd_is_one_of(qd_span_first(rest), ends) || qd_span_first(rest) == ' ')
        rest.start++;
    QdSpan cell = {rest.start, rest.start};
    for (bool quoted = false; cell.end < rest.end && (quoted || !qd_is_one_of(*cell.end, ends));)
        quoted ^= *cell.end++ == '"';
    return cell;
}

static void
outline_labels(const QdSheet *sheet, const QdGridFrame *frame)
{
    QdOutline *outline = sheet->reader->outline;
    if (frame->header >= 0)
        qd_outline_add(outline, qd_sheet_source(sheet, frame->header), QD_PART_LABELS);
    if (frame->footer >= 0)
        qd_outline_add(outline, qd_sheet_source(sheet, frame->footer), QD_PART_LABELS);
    for (int row = 0; frame->has_labels && sheet->separator != '\0' && row < frame->n_rows; row++)
        qd_outline_add(outline, first_cell_text(sheet, frame->lines[row]), QD_PART_LABELS);
}

bool
qd_emit_frames(QdSheet *sheet, const QdGridFrame *frames, int count)
{
    int next_line = 0;
    for (int first = 0, end = 1; first < count; first = end++) {
        const QdGridFrame *frame = &frames[first];
        if (frame->n_rows == 0)
            continue;
        while (end < count && !sheet->literal && continues(sheet, &frames[end]))
            end++;

        /* A size line need not use the table's separator, and is then not among its rows. */
        const int above = qd_frame_first_line(frame) - 1;
        if (above >= 0 && qd_sheet_role(sheet, above) == QD_ROLE_TEXT &&
            qd_gives_frame_size(sheet, above, frame))
            qd_sheet_cast(sheet, above, QD_ROLE_SIZE);

        /* Between spaces, a header of words may as well be a sentence. */
        if (frame->header >= 0 && !sheet->delimited && !frame->has_labels &&
            sheet->lines[frame->header].words > 1 &&
            sheet->reader->options->strict == QD_OVERRULE_YES &&
            sheet->reader->options->header != QD_OVERRULE_YES)
            qd_sheet_cast(sheet, frame->header, QD_ROLE_TEXT);
        for (int i = first; sheet->reader->outline != NULL && i < end; i++)
            outline_labels(sheet, &frames[i]);
        if (!skip_to(sheet, &next_line, frames[end - 1].lines[frame->n_rows - 1] + 1) ||
            !qd_reader_emit(sheet->reader,
                            qd_frames_to_grid(sheet, frame, end - first, end == count)))
            return false;
    }
    return skip_to(sheet, &next_line, qd_sheet_count(sheet));
}
