/* Asks which of several moves with the same steps is meant. */
#pragma once

#include "app/widgets/widgets.h"
#include "games/draft.h"

#define QD_TYPE_CHOICE_POPOVER (qd_choice_popover_get_type())
G_DECLARE_FINAL_TYPE(QdChoicePopover, qd_choice_popover, QD, CHOICE_POPOVER, GtkPopover)

/* Emits "answered" (QdMove *) once it has closed, with NULL if nothing was chosen. */

/* Opens one that points to `square` in `parent`. */
QdChoicePopover *qd_choice_popover_open(GtkWidget *parent, graphene_rect_t square,
                                        const QdDraft *draft, const QdMove *moves, int count);

/* Takes it away without an answer. */
void qd_choice_popover_remove(QdChoicePopover *self);
