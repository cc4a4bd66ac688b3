/* A game's board in the terminal. */
#pragma once

#include "games/describe.h"

/* Starts as {0}. */
typedef struct {
    bool flipped;
    bool is_current; /* the board that was last drawn is up to date */
} QdScreen;

/* Draws the board unless it is current. `draft` may be NULL. */
void qd_screen_update(QdScreen *screen, const QdRecord *record, const QdMove *draft);

/* Takes everything off the screen and out of its scroll-back. */
void qd_screen_clear(QdScreen *screen);

/* The record's last move, in notation and in words. */
void qd_print_move(const QdRecord *record);
