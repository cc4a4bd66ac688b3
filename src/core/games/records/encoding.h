/* The encodings and line ends of records. */
#pragma once

#include "base/buffer.h"

/* Adds `bytes` as UTF-8, with LF for every line end and no byte-order mark. Collections are
 * joined from many files, so each line that is not UTF-8 is read as Windows-1252 on its own. */
bool qd_decode_record_file(QdSpan bytes, QdBuffer *text, QdError *error);

/* The place in `bytes` that `offset` in their decoded text stands for. */
bool qd_locate_in_record_file(QdSpan bytes, size_t offset, const char **place, QdError *error);

/* Adds `text` with the encoding and the line ends that `file` has around `replaced`, which is a
 * part of it and may be empty. */
void qd_encode_for_record_file(QdSpan text, QdSpan file, QdSpan replaced, QdBuffer *bytes);
