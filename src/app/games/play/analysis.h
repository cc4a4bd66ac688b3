/* What the computer makes of the position on show: a hint, and who wins. */
#pragma once

#include "app/games/play/model.h"
#include "app/widgets/widgets.h"

#define QD_TYPE_ANALYSIS (qd_analysis_get_type())
G_DECLARE_FINAL_TYPE(QdAnalysis, qd_analysis, QD, ANALYSIS, GtkBox)

void qd_analysis_set_model(QdAnalysis *self, QdPlayModel *model);

/* Works out who wins, where that is wanted. */
void qd_analysis_show(QdAnalysis *self);

/* The answer goes to the model. */
void qd_analysis_find_hint(QdAnalysis *self);

/* For when the position on show has gone. */
void qd_analysis_stop(QdAnalysis *self);
