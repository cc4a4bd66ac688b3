/* A libFuzzer target: any workbook or NumPy array gives grids or a message.
 *
 * Nearly every change to a zip archive only spoils a checksum. So input that starts with a form
 * feed is taken for its parts, each a form feed, a name, a line end and the content, and is zipped
 * here. */
#include "fuzz.h"
#include "grid/read/workbook/workbook.h"

static void
add_number(QdBuffer *out, size_t value, int n_bytes)
{
    for (int i = 0; i < n_bytes; i++)
        qd_buffer_add_char(out, (char)(value >> 8 * i));
}

__attribute__((no_sanitize("address", "undefined"))) static uint32_t
checksum(QdSpan bytes)
{
    uint32_t crc = UINT32_MAX;
    for (; bytes.start < bytes.end; bytes.start++) {
        crc ^= (uint8_t)*bytes.start;
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1) * 0xEDB88320U;
    }
    return ~crc;
}

/* What a part's own header and its entry in the directory share, after APPNOTE.TXT, 4.3. */
static void
add_description(QdBuffer *out, QdSpan name, QdSpan content, uint32_t crc)
{
    qd_buffer_add_repeated(out, '\0', 10); /* version, flags, method and time */
    add_number(out, crc, 4);
    add_number(out, qd_span_length(content), 4);
    add_number(out, qd_span_length(content), 4);
    add_number(out, qd_span_length(name), 4);
}

static void
zip(QdSpan parts, QdBuffer *out)
{
    QdBuffer directory = {0};
    size_t count = 0;
    for (; qd_take(&parts, "\f"); count++) {
        const QdSpan name = qd_take_line(&parts);
        const char *end = memchr(parts.start, '\f', qd_span_length(parts));
        const QdSpan content = {parts.start, end != NULL ? end : parts.end};
        const uint32_t crc = checksum(content);
        parts.start = content.end;

        qd_buffer_add(&directory, "PK\1\2\24\3");
        add_description(&directory, name, content, crc);
        qd_buffer_add_repeated(&directory, '\0', 10); /* comment, disk and attributes */
        add_number(&directory, out->length, 4);
        qd_buffer_add_span(&directory, name);

        qd_buffer_add(out, "PK\3\4");
        add_description(out, name, content, crc);
        qd_buffer_add_span(out, name);
        qd_buffer_add_span(out, content);
    }
    const size_t start = out->length;
    qd_buffer_add_span(out, qd_buffer_span(&directory));
    qd_buffer_add(out, "PK\5\6");
    add_number(out, 0, 4);
    add_number(out, count, 2);
    add_number(out, count, 2);
    add_number(out, directory.length, 4);
    add_number(out, start, 4);
    add_number(out, 0, 2);
    qd_buffer_clear(&directory);
}

static bool
require_utf8(const char *bytes, size_t length, void *data)
{
    (void)data;
    require(qd_is_utf8((QdSpan){bytes, bytes + length}));
    return true;
}

static void
exercise(const QdGrid *grid)
{
    require_text(qd_grid_name(grid, 0).text);
    require_text(qd_grid_place(grid, (QdCoord){0, 0}).text);
    for (int i = 0; qd_grid_note(grid, i) != NULL; i++)
        require_text(qd_grid_note(grid, i));
    require(grid->n_cells > 4096 || qd_grid_write(grid, QD_FORMAT_CSV, require_utf8, NULL, NULL));
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    QdSpan bytes = span_of(data, size);
    QdBuffer archive = {0};
    if (qd_span_first(bytes) == '\f') {
        zip(bytes, &archive);
        bytes = qd_buffer_span(&archive);
    } else if (!qd_is_workbook(bytes) && !qd_span_starts_with(bytes, "\x93NUMPY")) {
        return 0; /* text has a target of its own */
    }

    QdReadOptions options = {0};
    if (size % 7 == 0)
        qd_read_options_set(&options, size % 2 == 0 ? "range" : "sheet",
                            size % 2 == 0 ? "B2:D5" : "Hidden", NULL);
    QdError error = {0};
    QdReading *reading =
        qd_read(bytes.start, qd_span_length(bytes), &options, QD_EXPECT_ANYTHING, NULL, &error);
    if (reading == NULL)
        require_text(error.message);
    for (int i = 0; reading != NULL && i < QD_MIN(qd_reading_count(reading), 8); i++)
        exercise(reading->grids[i]);
    qd_reading_free(reading);
    qd_buffer_clear(&archive);
    return 0;
}
