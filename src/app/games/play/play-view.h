/* A game being played or looked through. */
#pragma once

#include "app/widgets/widgets.h"
#include "host/autosave.h"
#include "host/slot.h"

#define QD_TYPE_PLAY_VIEW (qd_play_view_get_type())
G_DECLARE_FINAL_TYPE(QdPlayView, qd_play_view, QD, PLAY_VIEW, AdwBin)

/* Emits "saved" (QdGameFile *), with the file as it then is. */

typedef enum {
    QD_ORIGIN_NEW,      /* it goes on the shelf at once */
    QD_ORIGIN_AUTOSAVE, /* it is there already */
    QD_ORIGIN_OPENED,   /* it goes there when a person changes it */
} QdOrigin;

/* Takes `match`. `shelf` must outlive the view. */
void qd_play_view_start(QdPlayView *self, QdRecord *record, QdOrigin origin, QdAutosave *autosave);

/* Takes `slot`, which is where the game that has been started came from. */
void qd_play_view_set_slot(QdPlayView *self, QdSlot *slot);

/* Asks first where the file holds other games, or has changed. */
void qd_play_view_save_to(QdPlayView *self, const char *path);

/* Whether the game is saved nowhere, even after another try. */
bool qd_play_view_is_unsaved(QdPlayView *self);

/* Calls `leave` at once or, if the game is saved nowhere, when the user has agreed to lose it.
 * `owner` is this view or a widget that holds it. Frees `data` in any case. */
typedef void (*QdLeaveFunc)(gpointer owner, gpointer data);
void qd_play_view_ask_to_leave(QdPlayView *self, gpointer owner, QdLeaveFunc leave, gpointer data,
                               GDestroyNotify free_data);

/* Stops the clock, if one is running. */
void qd_play_view_pause(QdPlayView *self);

/* Stops the computer and the clock, and lets go of the match. */
void qd_play_view_close(QdPlayView *self);

/* NULL while there is none. */
const QdRecord *qd_play_view_get_record(QdPlayView *self);

/* How long the computer's moves and the dice are left to be seen: 1 is usual, and 0 not at all. */
void qd_play_view_set_pace(QdPlayView *self, double pace);
