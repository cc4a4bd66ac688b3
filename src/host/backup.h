/* Keeping what a save is about to replace. */
#pragma once

#include "host/host.h"

/* Whether writing to `path` would lose anything. */
bool qd_host_has_content(const char *path);

/* Copies the file to the user's data folder or, failing that, to a name beside it. Sets `copy` to
 * the copy's path, or to NULL where there is nothing to keep. */
bool qd_host_back_up(const char *path, char **copy, QdError *error);
