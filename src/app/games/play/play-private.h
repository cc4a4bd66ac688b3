/* What the files of the play view share. */
#pragma once

#include "app/games/board/surface.h"
#include "app/games/move-list.h"
#include "app/games/play/play-view.h"
#include "app/games/player-bar.h"
#include "app/widgets/activity.h"
#include "app/widgets/banner.h"
#include "app/widgets/confetti.h"
#include "host/computer.h"

struct _QdPlayView {
    AdwBin parent;
    QdBanner *banner;
    QdActivity *thinker;
    QdActivity *adviser;
    QdActivity *forecaster;
    QdActivity *saver;
    QdPlayerBar *far_bar;
    QdPlayerBar *near_bar;
    AdwBin *board;
    QdConfetti *confetti;
    GtkWidget *curtain;
    GtkLabel *curtain_title;
    QdPieceRow *curtain_fight;
    GtkLabel *curtain_text;
    GtkButton *curtain_button;
    GtkLabel *title;
    GtkLabel *status;
    GtkLabel *reason;
    GtkButton *proceed;
    GtkButton *first_word;
    GtkButton *second_word;
    GtkWidget *take_back;
    GtkWidget *shuffle;
    GtkWidget *branch;
    GtkWidget *hint;
    GtkWidget *pause;
    QdPieceRow *fight;
    GtkLabel *news;
    GtkLabel *refusal;
    GtkLabel *advice;
    GtkLabel *forecast;
    GtkWidget *losses;
    QdPieceRow *first_losses;
    QdPieceRow *second_losses;
    GtkEntry *entry;
    GtkLabel *notes;
    QdMoveListView *moves;
    GMenu *game_options;

    QdRecord *record;
    QdAutosave *autosave;
    bool is_autosaved;
    bool is_unsaved; /* the automatic save failed, and no other has been made since */
    QdSlot *slot;    /* in the file that it was opened from or last saved to; or NULL */
    QdSurface *surface;
    GtkWidget *chooser; /* the popover that asks what a pawn becomes */
    QdMove choice;
    GtkWidget *described; /* the control that was last given the news; weak */

    int shown; /* how many moves the board shows; fewer than were played while looking back */
    QdDraft draft;
    QdMove hinted;
    QdSide seated; /* who has come through the curtain; nobody while it is down */
    QdSide facing; /* who last did */
    bool flipped;
    bool paused;
    bool awaits_dice; /* real ones, to be typed */

    QdComputer computer; /* a job has it while the computer thinks */
    double pace;
    guint pause_timer;
    guint clock_timer;
    gint64 clock_mark;
};

/* What the main button does. */
typedef enum {
    QD_PROCEED_NOWHERE,
    QD_PROCEED_TO_LATEST,
    QD_PROCEED_TO_ROLL,
    QD_PROCEED_TO_CONFIRM,
    QD_PROCEED_TO_FIGHT, /* the set-up stands */
    QD_PROCEED_TO_NEXT_GAME,
    QD_PROCEED_TO_NEW_GAME,
} QdProceeding;

/* actions.c */

extern const QdAction qd_play_actions[];

/* Shows the position after so many moves. */
void qd_play_view_browse(QdPlayView *self, int plies);

/* flow.c */

/* Goes on from the match as it stands: sets the computer or the dice going, or waits for a person.
 */
void qd_play_view_carry_on(QdPlayView *self);

/* The same after a person has changed the match, which is saved first. */
void qd_play_view_changed(QdPlayView *self);

/* Makes a person's move. A roll without dice is rolled, or asked for. */
void qd_play_view_move(QdPlayView *self, QdMove move);
void qd_play_view_halt(QdPlayView *self);
void qd_play_view_keep(QdPlayView *self);

/* Makes this the game in progress of its kind. */
void qd_play_view_start_autosaving(QdPlayView *self);

/* counsel.c */

void qd_play_view_hint(gpointer view);
void qd_play_view_offer_draw(gpointer view);
void qd_play_view_foresee(QdPlayView *self);

/* input.c */

bool qd_play_view_is_curtained(const QdPlayView *self);

/* Whether a person may act on the position on show, and whether by moving pieces. */
bool qd_play_view_is_open(const QdPlayView *self);
bool qd_play_view_is_drafting(const QdPlayView *self);
QdProceeding qd_play_view_proceeding(const QdPlayView *self);

void qd_play_view_touch(QdPlayView *self, int place);
void qd_play_view_lift(QdPlayView *self, int place);
void qd_play_view_drop(QdPlayView *self, int place);
void qd_play_view_enter(QdPlayView *self);
void qd_play_view_proceed(gpointer view);
void qd_play_view_take_back(gpointer view);
void qd_play_view_drop_chooser(QdPlayView *self);

/* Shows the draft after a change, and saves it if it is a set-up. */
void qd_play_view_show_draft(QdPlayView *self, const QdMove *added);

/* display.c */

/* Whose secrets may be shown: nobody's behind the curtain. */
QdSide qd_play_view_viewer(const QdPlayView *self);

/* `move`, which may be NULL, is what the pieces glide along. */
void qd_play_view_show_board(QdPlayView *self, const QdMove *move);
void qd_play_view_refresh(QdPlayView *self, const QdMove *move);
void qd_play_view_forget_news(QdPlayView *self);
void qd_play_view_announce(QdPlayView *self, const char *text);
void qd_play_view_refuse(QdPlayView *self, const QdError *reason);

/* controls.c */

void qd_play_view_show_controls(QdPlayView *self);

/* files.c */

/* Says where a replaced file's content went, unless `copy` is NULL. */
void qd_play_view_report_copy(QdPlayView *self, const char *copy);
void qd_play_view_copy_position(gpointer view);
void qd_play_view_copy_game(gpointer view);
void qd_play_view_copy_seed(gpointer view);
void qd_play_view_load_set_up(gpointer view);
void qd_play_view_keep_set_up(gpointer view);

/* saving.c */

void qd_play_view_save(gpointer view);
