/* Counting each line's cells by kind, which is all that classifying knows of their values. */
#include "base/memory.h"
#include "grid/read/marks.h"
#include "grid/read/sheet/sheet.h"

/* Where a text has stood: the first time, and the last. */
typedef struct {
    uint16_t column[2];
    uint16_t length[2];
    bool is_symbol;
} Sightings;

/* A word that turns up in different columns of equally long lines is a symbol of the grid, as
 * "red" is in a Latin square of colours. The words of titles stay in their places. */
static void
find_symbols(const QdGrid *cells, Sightings *sightings)
{
    for (int line = 0; line < cells->n_rows; line++) {
        const uint16_t length = (uint16_t)qd_grid_width(cells, line);
        for (uint16_t column = 0; column < length; column++) {
            const QdCell cell = qd_grid_row(cells, line)[column];
            if (!qd_cell_is_pooled(cell))
                continue;
            Sightings *seen = &sightings[qd_pool_index(cell)];
            for (int i = 0; i < 2; i++)
                seen->is_symbol |= seen->length[i] == length && seen->column[i] != column;
            seen->column[seen->length[0] != 0] = column;
            seen->length[seen->length[0] != 0] = length;
        }
    }
}

/* R numbers its rows "[1,]". */
static bool
is_row_number(QdSpan text)
{
    return qd_take(&text, "[") && !qd_span_is_empty(qd_take_digits(&text)) &&
           qd_span_is(text, ",]");
}

typedef struct {
    int texts;
    int words;
    bool has_phrase;
} Texts;

static void
count_text(Texts *counts, QdSpan text)
{
    /* These stand for a number that is missing. */
    const bool word = qd_span_has_word(text) && !qd_span_is_any(text, "na nan inf -inf");
    counts->texts++;
    counts->words += word;
    counts->has_phrase |= word && qd_span_has(text, ' ');
}

static void
profile_line(QdSheet *sheet, int line, const Sightings *sightings)
{
    const QdPool *pool = &sheet->cells->pool;
    const QdCell *cells = qd_grid_row(sheet->cells, line);
    int filled = 0;
    Texts all = {0};
    Texts strange = {0};

    for (int column = qd_sheet_has(sheet, line, QD_LINE_HAS_LABEL);
         column < qd_grid_width(sheet->cells, line); column++) {
        const QdSpan text = qd_pool_text(pool, cells[column]);
        filled += cells[column] != QD_CELL_EMPTY;
        if (!qd_cell_is_text(pool, cells[column]) || qd_span_count_characters(text) == 1 ||
            is_row_number(text) || qd_is_numbered_queen(text))
            continue;
        count_text(&all, text);
        if (!sightings[qd_pool_index(cells[column])].is_symbol)
            count_text(&strange, text);
    }

    /* Sentences share a word now and then, so symbols count only where they prevail. */
    const bool symbolic = 2 * strange.texts <= all.texts &&
                          (strange.texts == 0 || !qd_sheet_has(sheet, line, QD_LINE_LIKE_TITLE));
    const Texts *texts = symbolic ? &strange : &all;
    const int scale = filled / QD_MOST_COUNTED + 1;
    sheet->lines[line].filled = (uint16_t)((filled + scale - 1) / scale);
    sheet->lines[line].texts = (uint16_t)((texts->texts + scale - 1) / scale);
    sheet->lines[line].words = (unsigned)((texts->words + scale - 1) / scale) & QD_MOST_COUNTED;
    qd_sheet_flag(sheet, line, texts->has_phrase ? QD_LINE_HAS_PHRASE : 0);
}

bool
qd_sheet_profile(QdSheet *sheet)
{
    Sightings *sightings =
        qd_allocate(sheet->cells->pool.count, sizeof *sightings, sheet->reader->error);
    if (sightings == NULL)
        return false;
    if (sheet->cells->pool.count > 0)
        find_symbols(sheet->cells, sightings);
    for (int line = 0; line < qd_sheet_count(sheet); line++) {
        if (sheet->lines[line].filled == 0)
            profile_line(sheet, line, sightings);
    }
    free(sightings);
    return true;
}
