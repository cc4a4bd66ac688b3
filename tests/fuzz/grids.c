/* A libFuzzer target: any bytes give grids or a message, and every grid can be checked and
 * written. A first byte below 13 picks an option. */
#include "base/square.h"
#include "fuzz.h"
#include "grid/check/check.h"
#include "grid/read/reader.h"

static bool
collect(const char *bytes, size_t length, void *buffer)
{
    qd_buffer_add_span(buffer, (QdSpan){bytes, bytes + length});
    return true;
}

static void
exercise(const QdGrid *grid, const QdCheck *check, QdFormat format)
{
    /* A few bytes can declare millions of cells, or a number that takes seconds to test. */
    if (grid->n_cells > 4096 || qd_grid_rows(grid) > 4096 ||
        (check == qd_check_named("no-primes") && grid->pool.bytes.length > 200))
        return;
    QdError error = {0};
    char reason[QD_REASON_SIZE];
    QdFinding *finding = qd_check(grid, check, &(QdCheckOptions){0}, NULL, &error);
    if (finding != NULL)
        qd_finding_describe(finding, reason);
    require_text(finding != NULL ? reason : error.message);
    for (int i = 0; finding != NULL && i < finding->n_cells; i++)
        require(qd_grid_contains(grid, finding->cells[i]) ||
                qd_on_board(finding->cells[i], grid->list.size));
    for (int i = 0; qd_grid_note(grid, i) != NULL; i++)
        require_text(qd_grid_note(grid, i));
    qd_finding_free(finding);

    QdBuffer written = {0};
    require(qd_grid_write(grid, format, collect, &written, NULL));
    qd_buffer_clear(&written);
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const choices[][2] = {
        {"header", "yes"},       {"header", "no"},     {"row-labels", "yes"},    {"skip", "no"},
        {"strict", "yes"},       {"decimal", "comma"}, {"list", "from-1"},       {"separator", "|"},
        {"separator", "packed"}, {"queen", "x"},       {"encoding", "UTF-16LE"}, {"lines", "2-5"},
        {"sparse", "yes"},
    };
    QdReadOptions options = {.keeps_lists_from = 9};
    if (size > 0 && data[0] < QD_LENGTH(choices)) {
        qd_read_options_set(&options, choices[data[0]][0], choices[data[0]][1], NULL);
        data++;
        size--;
    }

    QdReadings all;
    QdError error = {0};
    if (!qd_read_every_way(data, size, &options, &all, NULL, &error))
        require_text(error.message);
    for (int index = 0; index < qd_check_count(); index++) {
        const QdCheck *check = qd_check_at(index);
        const QdReading *reading = all.readings[check->expectation];
        for (int i = 0; reading != NULL && i < QD_MIN(reading->count, 8); i++)
            exercise(reading->grids[i], check, (QdFormat)(index % 5));
    }
    qd_readings_clear(&all);

    QdOutline *outline = qd_read_outline(data, size, &options,
                                         (QdExpectation)(size % QD_N_EXPECTATIONS), NULL, NULL);
    for (size_t i = 0; outline != NULL && i < outline->n_parts; i++)
        require(outline->parts[i].start >= (i > 0 ? outline->parts[i - 1].end : 0) &&
                outline->parts[i].end <= outline->text.length);
    qd_outline_free(outline);
    return 0;
}
