/* Microsoft's compound file, a small file system in which an .xls keeps its workbook. */
#pragma once

#include "base/buffer.h"

#define QD_COMPOUND_SIGNATURE "\xD0\xCF\x11\xE0"

/* Adds the stream of that ASCII name to `stream`, which stays empty where there is none. */
bool qd_compound_read(QdSpan file, const char *name, QdBuffer *stream, QdError *error);

/* A little-endian number of `size` bytes; 0 where it would lie past the end. */
static inline uint64_t
qd_little_endian(QdSpan bytes, size_t offset, size_t size)
{
    uint64_t value = 0;
    for (size_t i = size; offset + size <= qd_span_length(bytes) && i-- > 0;)
        value = value << 8 | (uint8_t)bytes.start[offset + i];
    return value;
}
