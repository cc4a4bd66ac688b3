/* The options that a UCI engine declares, and the commands that set them. */
#pragma once

#include "host/host.h"

typedef struct QdEngineOptions QdEngineOptions;

QdEngineOptions *qd_engine_options_new(void);
void qd_engine_options_free(QdEngineOptions *options);

/* Takes note of what follows "option name" on an engine's line. */
void qd_engine_options_declare(QdEngineOptions *options, QdSpan declaration);

/* Adds the command for NAME=VALUE, if the engine has such an option and can use the value. */
bool qd_engine_options_set(const QdEngineOptions *options, const char *engine_name,
                           const char *setting, GString *commands, QdError *error);

/* UCI's lines are keywords with values. This is what follows `word`: nothing, at the end of the
 * line, where it does not occur. `value` is then left as it is. */
QdSpan qd_uci_after(QdSpan line, const char *word);
bool qd_uci_integer_after(QdSpan line, const char *word, int *value);
