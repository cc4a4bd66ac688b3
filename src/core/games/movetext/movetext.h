/* PGN, for chess, and PDN, for checkers: two dialects of one format. */
#pragma once

#include "games/records/file.h"

extern const QdRecordFormat qd_pgn_format;
extern const QdRecordFormat qd_pdn_format;

/* The value of the FEN tag, where `text` is only tags; otherwise `text`, trimmed. */
QdSpan qd_movetext_unwrap_position(QdSpan text);
