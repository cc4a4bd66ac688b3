/* The dialog that overrules the reader's guesses. */
#pragma once

#include "app/grids/source.h"
#include "app/widgets/widgets.h"

#define QD_TYPE_READ_AS (qd_read_as_get_type())
G_DECLARE_FINAL_TYPE(QdReadAs, qd_read_as, QD, READ_AS, AdwWindow)

/* Gets a `file` of NULL where the options are for all of the source's files. */
typedef void (*QdReadAsFunc)(gpointer owner, const QdGridSource *source, QdGridFile *file,
                             const QdGridOptions *options);

/* Asks how to read one file of `source`, whose text is shown as `expectation` reads it.
 * `among_others` offers to read them all that way. */
void qd_read_as_present(gpointer owner, const QdGridSource *source, QdGridFile *file,
                        QdExpectation expectation, bool among_others, QdReadAsFunc apply);
