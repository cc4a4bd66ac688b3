/* A libFuzzer target: whatever a student's program prints is a value that can be shown and
 * compared, or is known not to be one. */
#include "exercises/call.h"
#include "exercises/notation.h"
#include "fuzz.h"

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QdSpan text = span_of(data, size);
    QdCallAccount account;
    qd_copy_text(account.got, sizeof account.got, text);
    qd_copy_lines(account.printed, sizeof account.printed, text);
    require(qd_is_utf8(qd_span(account.got)) && qd_is_utf8(qd_span(account.printed)));

    QdDatum datum;
    qd_datum_read(text, &datum);
    if (datum.kind == QD_DATUM_OTHER)
        return 0;
    require(qd_datum_size(&datum) <= QD_DATUM_MAX_CELLS && qd_datum_agrees(&datum, &datum));

    QdBuffer written = {0};
    qd_datum_write(&datum, &written);
    QdJson json = qd_json_into(&written);
    qd_json_datum(&json, NULL, &datum);
    require(qd_json_finish(&json, NULL));
    qd_buffer_clear(&written);
    return 0;
}
