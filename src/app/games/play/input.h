/* What a person's clicks, drags and typing mean. */
#pragma once

#include "app/games/play/model.h"

void qd_input_touch(QdPlayModel *model, int place);
void qd_input_lift(QdPlayModel *model, int place);
void qd_input_drop(QdPlayModel *model, int place);
void qd_input_take_back(QdPlayModel *model);

/* Reads a typed move, or else refuses it. */
bool qd_input_read(QdPlayModel *model, QdSpan text, QdMove *move);

/* Whether a roll, or a play that is whole, waits only for a press. */
bool qd_input_awaits_press(QdPlayModel *model);

/* Makes that move, or the set-up as it stands. */
void qd_input_confirm(QdPlayModel *model);

/* The moves that share the draft's steps, where a person must choose between them; or else 0. */
int qd_input_list_choices(QdPlayModel *model, QdMove moves[QD_MAX_COMPLETIONS]);
