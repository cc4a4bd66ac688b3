/* Recognising the variants of chess and draughts that are not played here. */
#pragma once

#include "games/movetext/dialect.h"

/* Fails, naming the variant, if the tag says that the game has other rules than ours. */
bool qd_dialect_admits(const QdDialect *dialect, QdSpan tag, QdSpan value, QdError *error);

/* Whether a Variant tag is one of the names of our game. Any other that is admitted can only be
 * the name of a start, and so needs a FEN tag. */
bool qd_dialect_is_named(const QdDialect *dialect, QdSpan variant);

/* Returns false. */
bool qd_refuse_variant(const char *name, QdError *error);

/* The translated name of the variant that a game of draughts without a GameType tag looks like;
 * NULL where it looks like ours. */
const char *qd_guess_variant(const QdDialect *dialect, QdSpan game);
