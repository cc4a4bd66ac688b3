/* For match.c, the one thing it needs of a match's notes. */
#pragma once

#include "games/record.h"

/* Where the moves that were undone carry notes, spells them as a variation, so that playing on
 * from the middle of an annotated game loses none. Otherwise leaves `variation` NULL. */
bool qd_record_write_undone(const QdRecord *record, char **variation, QdError *error);
