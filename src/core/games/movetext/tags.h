/* A game's tags, into a record and out of it again. */
#pragma once

#include "games/movetext/tokens.h"

/* `scanner` stands before a game's tags. Fails if one is broken or names another variant. */
bool qd_movetext_check_tags(QdScanner scanner, QdBuffer *remarks, QdError *error);

/* Keeps a tag in the record. A FEN tag also sets the start, for which `after` may be searched for
 * the first move. */
bool qd_movetext_read_tag(QdRecord *record, const QdToken *tag, QdScanner after, QdBuffer *remarks,
                          QdError *error);

void qd_movetext_write_tags(const QdDialect *dialect, const QdRecord *record, QdBuffer *text);
