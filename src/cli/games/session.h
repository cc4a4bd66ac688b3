/* A game in the terminal: what its files share. */
#pragma once

#include "cli/games/saving.h"
#include "games/describe.h"
#include "games/draft.h"
#include "host/autosave.h"

typedef struct {
    QdRecord *record;
    QdPlayers players;
    GPtrArray *slots;     /* one for each file that the game was loaded from or saved to */
    int save_slot;        /* the index of the one for --save, or -1 */
    char *pending;        /* a line that answered another question than the one that was asked */
    QdAutosave *autosave; /* NULL unless a person is at the terminal */
    QdSide seated;        /* who last came through the curtain */
    bool flipped;
    bool drawn;        /* the board on the screen is up to date */
    bool is_autosaved; /* until a person acts, the shelf is left to the game that is there */
    bool undid_a_secret;
    bool quit;
    QdExit status;
} QdSession;

/* session.c */

/* Plays until the game or the input ends. */
void qd_session_run(QdSession *session);

/* The index of the game's slot in a file. Where it has none yet, one is chosen; -1 if that fails.
 */
int qd_session_find_slot(QdSession *session, const char *path, QdSaving saving, QdError *error);
bool qd_session_save(QdSession *session, int slot, QdError *error);

/* Saves a change that a person made to the match. */
void qd_session_changed(QdSession *session);

/* Makes and tells a legal move. A roll without dice is rolled, or asked for. */
void qd_session_move(QdSession *session, QdMove move);
void qd_session_fail(QdSession *session, const QdError *error);

/* Asks, and quits at the end of the input or on "quit". */
char *qd_session_ask(QdSession *session, const char *prompt);

/* words.c: false if the line is not one of the words. */
bool qd_session_obey_word(QdSession *session, const char *line);

/* A file's name as a person types it, perhaps in quotes or starting with ~/. */
char *qd_typed_path(const char *typed);

/* set-up.c */
void qd_session_arrange(QdSession *session);

/* screen.c */

/* Everything is said in ASCII on request, and where the terminal may know nothing else. */
void qd_screen_set_up(bool ascii);
char *qd_fit_to_terminal(const char *text);

void qd_print_line(const char *format, ...) G_GNUC_PRINTF(1, 2);
void qd_print_wrapped(const char *text);
void qd_print_refusal(const QdError *error);

/* `draft` may be NULL. */
void qd_session_draw(QdSession *session, const QdMove *draft);

/* Hides everything from one person until the other is at the keyboard, where that is needed. */
void qd_session_hand_over(QdSession *session);
