/* The text of our own files. */
#pragma once

#include "games/records/encoding.h"

/* Takes the first line of one of our own files: `name` and a version up to `newest`. */
bool qd_take_version(QdSpan *rest, const char *name, int newest, QdError *error);
