/* What code does to a literal after writing it down: reshaping it, transposing it, or spelling
 * its rows as strings. */
#pragma once

#include "grid/read/code/nested.h"

/* Obeys matrix(…, nrow = 3), cbind(…), array2d(…), .reshape(3, 3), .T and MATLAB's apostrophe, for
 * the literal whose lines begin at `first`. `name` stood before its first bracket, and `after`
 * follows it. */
bool qd_rearrange(QdSheet *sheet, int first, QdLiteral *literal, QdSpan name, QdSpan *after);

/* Turns each list of strings such as [".Q..", "...Q", …] into the board that it spells. Only in
 * code can strings of letters or digits be that. */
bool qd_unpack_strings(QdReader *reader, bool in_code);
