/* Changing some games of a file, and leaving every other byte of it as it is. */
#pragma once

#include "games/records/file.h"

/* Games that follow one another in a file. */
typedef struct {
    int first;
    int count;
} QdGameRange;

/* The text of one or more games, without the titles, comments and blank lines around it. */
QdSpan qd_record_file_extent(const QdRecordFile *file, QdGameRange games);

/* Finds games of `old` in `file`, a later state of it, and moves `games` to them. Fails
 * if they have changed themselves, or can no longer be distinguished from others. */
bool qd_record_file_find_again(const QdRecordFile *file, const QdRecordFile *old,
                               QdGameRange *games);

/* Adds `bytes`, which `file` was opened from, to `spliced`, with `text` in place of `games`.
 * Where those are none, `text` goes at the end. `text` is in the file's format. */
bool qd_record_file_splice(const QdRecordFile *file, QdSpan bytes, QdGameRange games, QdSpan text,
                           QdBuffer *spliced, QdError *error);
