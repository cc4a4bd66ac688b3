/* The header of a long form, which says what each of its fields holds. */
#pragma once

#include "base/span.h"

typedef enum {
    QD_LONG_ROW,
    QD_LONG_COLUMN,
    QD_LONG_TREATMENT,
    QD_LONG_SECOND_TREATMENT, /* only a Graeco-Latin square has one */
    QD_N_LONG_FIELDS
} QdLongField;

/* Starts as {0}. */
typedef struct {
    int n_names;
    int places[QD_N_LONG_FIELDS]; /* from 0 */
    int ranks[QD_N_LONG_FIELDS]; /* how well its name suits each field, from 1; 0 where none does */
    bool has_twice;              /* a field's best name */
} QdLongHeader;

/* Takes the next name of a line that may be a header. */
void qd_long_header_add(QdLongHeader *header, QdSpan name, int place);

bool qd_long_header_is_complete(const QdLongHeader *header);

/* Looks among the first lines of `text` for a header with no grid above it. Gives where its line
 * starts, or NULL. `separator` is set from that line, unless it is set already. */
const char *qd_find_long_header(QdSpan text, char *separator);
