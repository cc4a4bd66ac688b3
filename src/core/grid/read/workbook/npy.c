/* NumPy's .npy: a line of Python that gives the type, the order and the shape, and then the items.
 */
#include "grid/number.h"
#include "grid/read/reader.h"
#include "grid/read/workbook/compound.h"
#include "grid/read/workbook/values.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_DIMENSIONS = 3
};

typedef struct {
    QdReader *reader;
    char kind;
    size_t size; /* of an item, in bytes */
    bool big_endian;
    bool by_columns;
    int shape[MOST_DIMENSIONS]; /* grids, rows, columns */
    QdSpan items;
    QdBuffer text;
} Array;

#define fail(a, message) qd_fail((a)->reader->error, QD_ERROR_UNREADABLE, "%s", message)

static bool
fail_damaged(const Array *a)
{
    return fail(a, _("this NumPy file is damaged or cut short"));
}

/* What follows a key of the header. */
static QdSpan
value_of(QdSpan header, const char *key)
{
    const char *at = qd_span_find(header, key);
    header.start = at != NULL ? at + strlen(key) : header.end;
    while (qd_is_one_of(qd_span_first(header), "'\": "))
        header.start++;
    return header;
}

static bool
read_type(Array *a, QdSpan type)
{
    int count = 0;
    a->big_endian = qd_span_first(type) == '>';
    type.start += qd_is_one_of(qd_span_first(type), "<>|=");
    a->kind = qd_span_first(type);
    if (a->kind == 'O')
        return fail(
            a,
            _("this array holds pickled Python objects, which could run code and are never read: save it with a type of numbers or strings"));
    type.start += a->kind != '\0';
    qd_take_count(&type, &count);
    a->size = (size_t)count * (a->kind == 'U' ? 4 : 1);
    const bool is_word = count == 1 || count == 2 || count == 4 || count == 8;
    return qd_is_one_of(a->kind, "US") ||
           (is_word && qd_is_one_of(a->kind, count > 1 ? "iuf" : "iub")) ||
           fail(a,
                _("this array holds no integers, floats, booleans or strings, so it is no grid"));
}

static bool
read_shape(Array *a, QdSpan shape)
{
    if (!qd_take(&shape, "("))
        return fail_damaged(a);
    int size = 0;
    for (int count = 0; qd_take_count(&shape, &size); count++) {
        if (count == MOST_DIMENSIONS)
            return fail(a, _("this array has more than three dimensions, and a grid has two"));
        memmove(a->shape, a->shape + 1, sizeof a->shape - sizeof *a->shape);
        a->shape[MOST_DIMENSIONS - 1] = size;
        while (qd_is_one_of(qd_span_first(shape), "L, "))
            shape.start++;
    }
    if (!qd_take(&shape, ")"))
        return fail_damaged(a);
    if (a->shape[0] > QD_MAX_GRIDS)
        return qd_fail_too_many_grids(a->reader->error);
    const double cells = (double)a->shape[0] * a->shape[1] * QD_MAX(a->shape[2], 1);
    if (cells > QD_MAX_CELLS)
        return qd_fail_too_many_cells(a->reader->error);
    return (double)a->shape[0] * a->shape[1] * a->shape[2] * (double)a->size <=
               (double)qd_span_length(a->items) ||
           fail_damaged(a);
}

static bool
read_header(Array *a, QdSpan bytes)
{
    enum {
        VERSION = 6,
        HEADER_LENGTH = 8
    };
    const size_t size_of_length = qd_little_endian(bytes, VERSION, 1) == 1 ? 2 : 4;
    const size_t start = HEADER_LENGTH + size_of_length;
    const size_t end = start + qd_little_endian(bytes, HEADER_LENGTH, size_of_length);
    if (end > qd_span_length(bytes))
        return fail_damaged(a);
    const QdSpan header = {bytes.start + start, bytes.start + end};
    a->items = (QdSpan){header.end, bytes.end};
    a->by_columns = qd_span_starts_with(value_of(header, "fortran_order"), "True");
    return read_type(a, value_of(header, "descr")) && read_shape(a, value_of(header, "shape"));
}

static uint64_t
bits_at(const Array *a, const char *item, size_t size)
{
    uint64_t bits = 0;
    for (size_t i = 0; i < size; i++)
        bits = bits << 8 | (uint8_t)item[a->big_endian ? i : size - 1 - i];
    return bits;
}

static double
float_of(uint64_t bits, size_t size)
{
    double wide = 0;
    float single = 0;
    if (size == sizeof wide)
        return *(double *)memcpy(&wide, &bits, sizeof wide);
    if (size == sizeof single)
        return *(float *)memcpy(&single, &(uint32_t){(uint32_t)bits}, sizeof single);
    const int exponent = (int)(bits >> 10 & 31);
    const double fraction = (double)(bits & 1023);
    wide = exponent == 31  ? (fraction > 0 ? NAN : INFINITY)
           : exponent == 0 ? ldexp(fraction, -24)
                           : ldexp(fraction + 1024, exponent - 25);
    return bits >> 15 ? -wide : wide;
}

/* Whether the text comes back as the same float of `size` bytes. */
static bool
names_float(const char *text, double number, size_t size)
{
    if (size != 2)
        return size == sizeof(float) ? strtof(text, NULL) == (float)number
                                     : strtod(text, NULL) == number;
    const double step = ldexp(1, QD_MAX(ilogb(number), -14) - 10);
    return nearbyint(strtod(text, NULL) / step) * step == number;
}

/* With the fewest digits that name it, as NumPy prints it: 0.1, and not 0.100000001490116. */
static bool
read_float(const Array *a, QdPool *pool, double number, QdCell *cell)
{
    QdError *error = a->reader->error;
    char text[32];
    if (!isfinite(number))
        return qd_pool_intern(pool, QD_POOLED_TEXT,
                              qd_span(isnan(number) ? "nan"
                                      : number > 0  ? "inf"
                                                    : "-inf"),
                              cell, error);
    if (fabs(number) <= 0x1p53 && number == nearbyint(number)) {
        *cell = (QdCell)number;
        return true;
    }
    int digits = a->size == sizeof(double) ? 15 : a->size == sizeof(float) ? 6 : 1;
    do
        snprintf(text, sizeof text, "%.*g", digits, number);
    while (digits++ < 17 && !names_float(text, number, a->size));
    return qd_number_parse(pool, qd_span(text), '.', cell, error) != QD_NUMBER_FAILED;
}

/* Strings are padded with NULs. Bytes are taken for Latin-1 where they are no UTF-8. */
static bool
read_string(Array *a, QdPool *pool, const char *item, QdCell *cell)
{
    const size_t unit = a->kind == 'U' ? 4 : 1;
    const bool is_utf8 = unit == 1 && qd_is_utf8((QdSpan){item, item + strnlen(item, a->size)});
    a->text.length = 0;
    for (size_t at = 0; at < a->size; at += unit) {
        const uint32_t c = (uint32_t)bits_at(a, item + at, unit);
        if (c == 0)
            break;
        if (is_utf8)
            qd_buffer_add_char(&a->text, (char)c);
        else
            qd_buffer_add_character(&a->text,
                                    c >= QD_BAD_CHARACTER || c >> 11 == 0xD800 >> 11 ? 0xFFFD : c);
    }
    *cell = QD_CELL_EMPTY;
    return qd_buffer_check(&a->text, a->reader->error) &&
           (qd_span_is_empty(qd_span_trim(qd_buffer_span(&a->text))) ||
            qd_pool_intern(pool, QD_POOLED_TEXT, qd_buffer_span(&a->text), cell, a->reader->error));
}

static bool
read_item(Array *a, QdPool *pool, const char *item, QdCell *cell)
{
    if (qd_is_one_of(a->kind, "US"))
        return read_string(a, pool, item, cell);
    const uint64_t bits = bits_at(a, item, a->size);
    const uint64_t sign = a->kind == 'i' ? (uint64_t)1 << (8 * a->size - 1) : 0;
    if (a->kind == 'f')
        return read_float(a, pool, float_of(bits, a->size), cell);
    if (a->kind == 'b') {
        *cell = bits != 0 ? QD_CELL_TRUE : QD_CELL_FALSE;
        return true;
    }
    if (a->kind == 'i' || bits <= INT64_MAX)
        return qd_number_from_integer(pool, (int64_t)((bits ^ sign) - sign), cell,
                                      a->reader->error);
    char text[24];
    snprintf(text, sizeof text, "%llu", (unsigned long long)bits);
    return qd_number_parse(pool, qd_span(text), '.', cell, a->reader->error) != QD_NUMBER_FAILED;
}

static bool
add_grid(Array *a, size_t index)
{
    const size_t grids = (size_t)a->shape[0];
    const size_t rows = (size_t)a->shape[1];
    const size_t columns = (size_t)a->shape[2];
    QdGrid *grid = qd_grid_new(a->shape[1], a->shape[2], a->reader->error);
    bool ok = grid != NULL;
    for (size_t row = 0; ok && row < rows; row++) {
        for (size_t column = 0; ok && column < columns; column++) {
            const size_t at = a->by_columns ? (column * rows + row) * grids + index
                                            : (index * rows + row) * columns + column;
            ok = read_item(a, &grid->pool, a->items.start + at * a->size,
                           &grid->cells[row * columns + column]);
        }
        ok = ok && qd_carry_on(a->reader->progress, (double)row / (double)rows, a->reader->error);
    }
    if (!ok)
        qd_grid_free(grid);
    return ok && qd_reader_emit(a->reader, grid);
}

QdFormResult
qd_read_npy(QdReader *reader)
{
    Array a = {.reader = reader, .shape = {1, 1, 1}};
    const locale_t before = qd_use_plain_numbers();
    bool ok = (before != NULL || qd_fail_memory(reader->error)) && read_header(&a, reader->text);
    for (int i = 0; ok && i < a.shape[0]; i++)
        ok = add_grid(&a, (size_t)i);
    qd_restore_numbers(before);
    qd_buffer_clear(&a.text);
    return qd_form_result(ok);
}
