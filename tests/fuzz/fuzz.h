/* What the fuzz targets share. */
#pragma once

#include "base/span.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Empty input may come as NULL. */
static inline QdSpan
span_of(const uint8_t *data, size_t size)
{
    return size > 0 ? (QdSpan){(const char *)data, (const char *)data + size} : qd_span("");
}

static inline void
require(bool condition)
{
    if (!condition)
        abort();
}

static inline void
require_text(const char *message)
{
    require(message[0] != '\0');
    for (QdSpan rest = qd_span(message); !qd_span_is_empty(rest);) {
        const uint32_t c = qd_take_character(&rest);
        require(c >= ' ' && c != QD_BAD_CHARACTER);
    }
}
