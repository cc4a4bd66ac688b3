/* From a record's bytes to its text, and back in the manner of the file. */
#include "games/records/encoding.h"

#include "grid/read/reader.h"

#include <iconv.h>

static bool
add_decoded(QdSpan bytes, const char *encoding, QdBuffer *text, QdError *error)
{
    QdText decoded = {0};
    const bool ok = qd_decode(bytes, encoding, &decoded, NULL, error);
    if (ok)
        qd_buffer_add_span(text, decoded.span);
    qd_buffer_clear(&decoded.storage);
    return ok;
}

static void
add_line(QdSpan line, QdBuffer *text)
{
    qd_take(&line, "\xEF\xBB\xBF");
    if (qd_is_utf8(line)) {
        qd_buffer_add_span(text, line);
    } else if (!add_decoded(line, "Windows-1252", text, NULL)) {
        for (; line.start < line.end; line.start++) /* Latin-1, which has no gaps */
            qd_buffer_add_character(text, (uint8_t)*line.start);
    }
}

/* UTF-16 and UTF-32 */

typedef struct {
    size_t width; /* of a unit, in bytes; 1 in all other encodings */
    bool big_endian;
} Units;

static Units
units_of(QdSpan bytes)
{
    const char *encoding = qd_span_has(bytes, '\0') ? qd_wide_encoding(bytes) : NULL;
    if (encoding == NULL || strcmp(encoding, "UTF-8") == 0)
        return (Units){.width = 1};
    if (strcmp(encoding, "UTF-32") == 0)
        return (Units){4, bytes.start[0] == '\0'};
    return (Units){2, strcmp(encoding, "UTF-16BE") == 0 || qd_span_starts_with(bytes, "\xFE\xFF")};
}

static uint32_t
take_unit(QdSpan *rest, Units units)
{
    uint32_t unit = 0;
    for (size_t i = 0; i < units.width && rest->start < rest->end; i++)
        unit |= (uint32_t)(uint8_t)*rest->start++
                << 8 * (units.big_endian ? units.width - 1 - i : i);
    return unit;
}

static void
add_unit(QdBuffer *bytes, uint32_t unit, Units units)
{
    for (size_t i = 0; i < units.width; i++)
        qd_buffer_add_char(bytes, (char)(unit >> 8 * (units.big_endian ? units.width - 1 - i : i)));
}

/* Takes valid wide text from `rest` until `text` has `most` bytes of UTF-8. Nothing is tidied, so
 * that a place in the one leads to a place in the other. */
static void
narrow(QdSpan *rest, Units units, size_t most, QdBuffer *text)
{
    while (!qd_span_is_empty(*rest) && text->length < most && !text->failed) {
        uint32_t c = take_unit(rest, units);
        if (c >= 0xD800 && c < 0xDC00)
            c = 0x10000 + ((c & 0x3FF) << 10) + (take_unit(rest, units) & 0x3FF);
        qd_buffer_add_character(text, c);
    }
}

static void
widen(QdSpan text, Units units, QdBuffer *bytes)
{
    while (!qd_span_is_empty(text)) {
        const uint32_t c = qd_take_character(&text);
        const bool is_pair = units.width == 2 && c >= 0x10000;
        if (is_pair)
            add_unit(bytes, 0xD800 + ((c - 0x10000) >> 10), units);
        add_unit(bytes, is_pair ? 0xDC00 + (c & 0x3FF) : c, units);
    }
}

/* Decoding */

static QdSpan
take_to_line_end(QdSpan *rest)
{
    const char *start = rest->start;
    while (rest->start < rest->end && *rest->start != '\n' && *rest->start != '\r')
        rest->start++;
    return (QdSpan){start, rest->start};
}

static bool
take_line_end(QdSpan *rest)
{
    return qd_take(rest, "\n") || qd_take(rest, "\r\n") || qd_take(rest, "\r");
}

static void
add_lines(QdSpan bytes, QdBuffer *text)
{
    qd_take_suffix(&bytes, "\x1A"); /* how DOS ended a file */
    while (!qd_span_is_empty(bytes)) {
        add_line(take_to_line_end(&bytes), text);
        if (take_line_end(&bytes))
            qd_buffer_add_char(text, '\n');
    }
}

static bool
check_wide(QdSpan bytes, QdError *error)
{
    if (units_of(bytes).width == 1)
        return qd_fail(error, QD_ERROR_UNREADABLE, _("this is a binary file, not text"));
    QdBuffer unwanted = {0};
    const bool ok = add_decoded(bytes, qd_wide_encoding(bytes), &unwanted, error);
    qd_buffer_clear(&unwanted);
    return ok;
}

bool
qd_decode_record_file(QdSpan bytes, QdBuffer *text, QdError *error)
{
    QdBuffer narrowed = {0};
    if (qd_span_has(bytes, '\0')) {
        if (!check_wide(bytes, error))
            return false;
        narrow(&bytes, units_of(bytes), SIZE_MAX, &narrowed);
        bytes = qd_buffer_span(&narrowed);
    }
    add_lines(bytes, text);
    const bool ok = qd_buffer_check(&narrowed, error) && qd_buffer_check(text, error);
    qd_buffer_clear(&narrowed);
    return ok;
}

/* From a place in the text to the same place in the bytes */

static size_t
locate_in_lines(QdSpan bytes, size_t offset, QdBuffer *scratch)
{
    QdSpan rest = bytes;
    qd_take_suffix(&rest, "\x1A");
    for (;;) {
        QdSpan line = take_to_line_end(&rest);
        scratch->length = 0;
        add_line(line, scratch);
        if (offset <= scratch->length || !take_line_end(&rest)) {
            const char *text = qd_buffer_span(scratch).start;
            const QdSpan before = {text, text + QD_MIN(offset, scratch->length)};
            qd_take(&line, "\xEF\xBB\xBF");
            return (size_t)(line.start - bytes.start) +
                   (qd_is_utf8(line) ? qd_span_length(before) : qd_span_count_characters(before));
        }
        offset -= scratch->length + 1;
    }
}

bool
qd_locate_in_record_file(QdSpan bytes, size_t offset, const char **place, QdError *error)
{
    const Units units = units_of(bytes);
    QdBuffer narrowed = {0};
    QdBuffer scratch = {0};
    if (units.width == 1) {
        *place = bytes.start + locate_in_lines(bytes, offset, &scratch);
    } else {
        narrow(&(QdSpan){bytes.start, bytes.end}, units, SIZE_MAX, &narrowed);
        const size_t length = locate_in_lines(qd_buffer_span(&narrowed), offset, &scratch);
        narrowed.length = 0;
        narrow(&bytes, units, length, &narrowed);
        *place = bytes.start;
    }
    const bool ok = qd_buffer_check(&narrowed, error) && qd_buffer_check(&scratch, error);
    qd_buffer_clear(&narrowed);
    qd_buffer_clear(&scratch);
    return ok;
}

/* Encoding */

/* NULL where no line ends. */
static const char *
first_line_end(QdSpan rest, Units units)
{
    while (!qd_span_is_empty(rest)) {
        const uint32_t unit = take_unit(&rest, units);
        if (unit == '\n' || unit == '\r')
            return unit == '\n' ? "\n" : take_unit(&rest, units) == '\n' ? "\r\n" : "\r";
    }
    return NULL;
}

/* Adds nothing unless the code page has every character, and the bytes cannot pass for UTF-8. */
static bool
add_in_code_page(QdSpan line, const char *code_page, QdBuffer *bytes)
{
    iconv_t converter = iconv_open(code_page, "UTF-8");
    if ((intptr_t)converter == -1)
        return false;
    const size_t before = bytes->length;
    char *in = (char *)line.start; /* iconv does not write there, whatever its signature says */
    size_t in_left = qd_span_length(line);
    size_t out_left = in_left;
    char *out = qd_buffer_extend(bytes, out_left);
    const bool ok = out != NULL && iconv(converter, &in, &in_left, &out, &out_left) == 0 &&
                    !qd_is_utf8((QdSpan){bytes->bytes + before, out});
    iconv_close(converter);
    bytes->length = ok ? bytes->length - out_left : before;
    return ok;
}

static bool
is_ascii(QdSpan text)
{
    while (text.start < text.end && (uint8_t)*text.start < 0x80)
        text.start++;
    return qd_span_is_empty(text);
}

void
qd_encode_for_record_file(QdSpan text, QdSpan file, QdSpan replaced, QdBuffer *bytes)
{
    const Units units = units_of(file);
    const bool has_code_page =
        units.width == 1 && !qd_is_utf8(is_ascii(replaced) ? file : replaced);
    const char *line_end = first_line_end((QdSpan){replaced.start, file.end}, units);
    line_end = line_end != NULL ? line_end : first_line_end(file, units);

    while (!qd_span_is_empty(text)) {
        const QdSpan line = take_to_line_end(&text);
        const QdSpan end = qd_span(!take_line_end(&text) ? "" : line_end != NULL ? line_end : "\n");
        if (units.width > 1) {
            widen(line, units, bytes);
            widen(end, units, bytes);
            continue;
        }
        if (!has_code_page || is_ascii(line) ||
            !(add_in_code_page(line, "Windows-1252", bytes) ||
              add_in_code_page(line, "ISO-8859-1", bytes)))
            qd_buffer_add_span(bytes, line);
        qd_buffer_add_span(bytes, end);
    }
}
