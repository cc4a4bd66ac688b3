/* The files in which other programs keep Reversi games. */
#pragma once

#include "games/records/file.h"

extern const QdRecordFormat qd_transcript_format;
extern const QdRecordFormat qd_ggf_format;

extern const QdGame qd_reversi;

/* Takes a record's word for the result of an unfinished game. In a finished one the discs decide,
 * and a word against them gets a remark. */
static inline bool
qd_reversi_declare(QdRecord *record, QdEnding how, QdResult result, QdBuffer *remarks,
                   QdError *error)
{
    if (result != QD_RESULT_NONE && qd_record_is_over(record) &&
        result != qd_record_outcome(record).result) {
        qd_buffer_add(remarks, _("the recorded result is not that of the discs, which stands"));
        qd_buffer_add_char(remarks, '\n');
    }
    return qd_record_declare(record, how, result, result != QD_RESULT_DRAW, error);
}
