/* What must be known of a game that was read from a file, to write it for the same place. */
#pragma once

#include "games/records/collection.h"

typedef struct QdGameSource QdGameSource;

/* `record` is what qd_record_file_read_match() gave for `index`, before any change. */
QdGameSource *qd_game_source_new(const QdRecordFile *file, int index, const QdRecord *record,
                                 QdError *error);
void qd_game_source_free(QdGameSource *source);

/* Adds the game as it is now, and any that have followed it in its match; `n_games` counts them.
 * While nothing has changed, that is the very text that was read. */
bool qd_game_source_write(const QdGameSource *source, const QdRecord *record, int *n_games,
                          QdBuffer *text, QdError *error);
