/* A player that is not a person: one of ours, or an outside engine. Used by one thread at a time.
 */
#pragma once

#include "games/players.h"
#include "host/engine.h"

/* Starts as {0}. */
typedef struct {
    QdEngineSettings engine_settings;
    bool must_play;
    QdEngine *engine; /* started when it is first due */
    void *memory;
} QdComputer;

void qd_computer_clear(QdComputer *computer);

/* As qd_record_choose(), for any seat. Without `milliseconds` an engine gets a second. */
bool qd_computer_choose(QdComputer *computer, const QdRecord *record, int milliseconds,
                        const QdProgress *progress, QdMove *move, QdError *error);
