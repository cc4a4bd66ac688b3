/* Following the chains of sectors, after MS-CFB. */
#include "grid/read/workbook/compound.h"

#include "grid/read/workbook/formats.h"

#define LAST_SECTOR 0xFFFFFFFAU /* higher numbers end a chain */

enum {
    /* Offsets in the header. */
    SECTOR_SHIFT = 30,
    FIRST_OF_DIRECTORY = 48,
    FIRST_OF_SMALL_TABLE = 60,
    FIRST_OF_INDEX = 68,
    INDEX_IN_HEADER = 76,
    HEADER_SIZE = 512,

    /* Offsets in an entry of the directory. */
    NAME_LENGTH = 64,
    FIRST_SECTOR = 116,
    STREAM_SIZE = 120,
    ENTRY_SIZE = 128,

    /* A stream below this size lies in small sectors, inside the root's stream. */
    SMALL_STREAM = 4096,
    SMALL_SECTOR = 64,
};

/* Sectors, and the table that gives the next of each. */
typedef struct {
    QdSpan bytes;
    size_t size;
    QdBuffer table;
} Sectors;

/* The last may be cut short. */
static QdSpan
sector_at(const Sectors *sectors, uint64_t index)
{
    const size_t length = qd_span_length(sectors->bytes);
    const size_t start = QD_MIN(index * sectors->size, length);
    return (QdSpan){sectors->bytes.start + start,
                    sectors->bytes.start + QD_MIN(start + sectors->size, length)};
}

/* A chain that is longer than the file runs in a circle. */
static bool
add_chain(const Sectors *sectors, uint64_t index, QdBuffer *out)
{
    const size_t start = out->length;
    for (; index <= LAST_SECTOR;
         index = qd_little_endian(qd_buffer_span(&sectors->table), 4 * index, 4)) {
        const QdSpan sector = sector_at(sectors, index);
        if (qd_span_is_empty(sector) || 4 * index >= sectors->table.length || out->failed ||
            out->length - start > qd_span_length(sectors->bytes))
            return false;
        qd_buffer_add_span(out, sector);
    }
    return true;
}

/* The table's own sectors are listed in the header, and then in a chain of their own. */
static bool
read_table(QdSpan file, Sectors *sectors)
{
    QdSpan list = {file.start + INDEX_IN_HEADER, file.start + HEADER_SIZE};
    uint64_t next = qd_little_endian(file, FIRST_OF_INDEX, 4);
    for (size_t listed = 0; listed <= qd_span_length(file); listed += sectors->size) {
        for (size_t at = 0;
             at < qd_span_length(list) && sectors->table.length <= qd_span_length(file); at += 4) {
            const uint64_t index = qd_little_endian(list, at, 4);
            if (index <= LAST_SECTOR)
                qd_buffer_add_span(&sectors->table, sector_at(sectors, index));
        }
        if (next > LAST_SECTOR)
            return true;
        list = sector_at(sectors, next);
        if (qd_span_length(list) < sectors->size)
            return false;
        next = qd_little_endian(list, sectors->size - 4, 4);
        list.end -= 4;
    }
    return false;
}

static bool
is_named(QdSpan entry, const char *name)
{
    size_t i = 0;
    while (name[i] != '\0' && qd_little_endian(entry, 2 * i, 2) < 0x80 &&
           qd_lower(entry.start[2 * i]) == qd_lower(name[i]))
        i++;
    return name[i] == '\0' && qd_little_endian(entry, NAME_LENGTH, 2) == 2 * i + 2;
}

static bool
add_stream(QdSpan file, const Sectors *sectors, QdSpan root, QdSpan entry, QdBuffer *stream)
{
    const uint64_t size = qd_little_endian(entry, STREAM_SIZE, 4);
    const uint64_t first = qd_little_endian(entry, FIRST_SECTOR, 4);
    QdBuffer small_bytes = {0};
    Sectors small = {.size = SMALL_SECTOR};
    bool ok = size >= SMALL_STREAM ||
              (add_chain(sectors, qd_little_endian(root, FIRST_SECTOR, 4), &small_bytes) &&
               add_chain(sectors, qd_little_endian(file, FIRST_OF_SMALL_TABLE, 4), &small.table));
    small.bytes = qd_buffer_span(&small_bytes);
    ok = ok && add_chain(size >= SMALL_STREAM ? sectors : &small, first, stream) &&
         stream->length >= size;
    stream->length = QD_MIN(stream->length, size);
    qd_buffer_clear(&small_bytes);
    qd_buffer_clear(&small.table);
    return ok;
}

bool
qd_compound_read(QdSpan file, const char *name, QdBuffer *stream, QdError *error)
{
    const uint64_t shift = qd_little_endian(file, SECTOR_SHIFT, 2);
    Sectors sectors = {.size = shift == 12 ? 4096 : HEADER_SIZE};
    QdBuffer directory = {0};
    bool ok = (shift == 9 || shift == 12) && qd_span_length(file) > sectors.size;
    if (ok) {
        sectors.bytes = (QdSpan){file.start + sectors.size, file.end};
        ok = read_table(file, &sectors) &&
             add_chain(&sectors, qd_little_endian(file, FIRST_OF_DIRECTORY, 4), &directory);
    }
    for (size_t at = 0; ok && at + ENTRY_SIZE <= directory.length; at += ENTRY_SIZE) {
        const QdSpan entry = {directory.bytes + at, directory.bytes + at + ENTRY_SIZE};
        if (is_named(entry, name)) {
            ok = add_stream(file, &sectors, qd_buffer_span(&directory), entry, stream);
            break;
        }
    }
    qd_buffer_clear(&directory);
    qd_buffer_clear(&sectors.table);
    return qd_buffer_check(stream, error) &&
           (ok || qd_fail_damaged(error, _("it is cut short, or its parts are mixed up")));
}
