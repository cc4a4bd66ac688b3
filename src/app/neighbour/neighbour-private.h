/* What the files of the Neighbour view share. */
#pragma once

#include "app/neighbour/neighbour-view.h"
#include "app/widgets/activity.h"
#include "app/widgets/banner.h"
#include "app/widgets/confetti.h"
#include "app/widgets/table.h"
#include "base/random.h"
#include "puzzles/neighbour/neighbour.h"

struct _QdNeighbourView {
    AdwBin parent;
    QdBanner *banner;
    QdTable *table;
    QdConfetti *confetti;
    QdActivity *loader;
    QdActivity *reckoner;
    QdActivity *keeper;
    GtkLabel *status;
    GtkLabel *story;
    GtkProgressBar *bar;
    GtkLabel *own_points;
    GtkLabel *computer_points;
    GtkLabel *odds;
    GtkWidget *play;
    GtkWidget *again;
    GtkWidget *settings;
    GtkEditable *name;
    GtkSpinButton *rounds;
    GtkEditable *seed;
    GtkLabel *seed_in_use;
    GtkSwitch *shade;
    GtkMenuButton *board_menu;
    GtkSpinButton *random_size;
    GtkWidget *history_frame;
    GtkStringList *history;

    QdGrid *board;
    guint64 fingerprint; /* of the board, once that is known; else 0 */
    GVariant *kept;      /* the game as it was last saved; or NULL */
    bool is_unsaved;
    QdRandom random;
    QdNeighbourGame *game;
    int played;
    QdRound round; /* the last one, once one is played */
};

/* neighbour-view.c. Takes the board. */
void qd_neighbour_view_set_board(QdNeighbourView *self, QdGrid *board);
void qd_neighbour_view_play(QdNeighbourView *self, int rounds);

/* memory.c */
void qd_neighbour_view_remember(QdNeighbourView *self);
void qd_neighbour_view_recall(QdNeighbourView *self);

/* display.c */
void qd_neighbour_view_decorate(gpointer view, QdCoord cell, QdLook *look);
void qd_neighbour_view_show_game(QdNeighbourView *self);
void qd_neighbour_view_list_round(QdNeighbourView *self);

/* boards.c */
QdGrid *qd_neighbour_load_board(const char *path, const QdProgress *progress, QdError *error);
void qd_neighbour_view_use_default_board(gpointer view);
void qd_neighbour_view_use_random_board(gpointer view);
void qd_neighbour_view_choose_board(gpointer view);
