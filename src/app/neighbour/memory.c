/* A game under way outlives the program. A setting names the one that was played last; each is
 * also a file, so that one from a second window is still there when that one has ended. */
#include "app/neighbour/neighbour-private.h"

#include "app/preferences.h"
#include "app/widgets/question.h"
#include "host/neighbour-games.h"

#define KEY "neighbour-game"

typedef struct {
    QdGrid *board;
    guint64 fingerprint;
    GVariant *game; /* that is to be replayed on it */
} Transfer;

static guint64
fingerprint_of(const QdGrid *board)
{
    guint64 fingerprint = 0;
    for (size_t i = 0; i < board->n_cells; i++)
        fingerprint = qd_mix(fingerprint + (guint64)board->cells[i]);
    return fingerprint;
}

static bool
is_default(guint64 fingerprint)
{
    g_autoptr(QdGrid) board = qd_neighbour_default_board(NULL);
    return board != NULL && fingerprint_of(board) == fingerprint;
}

static void
free_transfer(gpointer data)
{
    Transfer *transfer = data;
    qd_grid_free(transfer->board);
    g_clear_pointer(&transfer->game, g_variant_unref);
    g_free(transfer);
}

/* Saving */

static bool
save_board(gpointer data, const QdProgress *progress G_GNUC_UNUSED, QdError *error)
{
    const Transfer *transfer = data;
    return qd_host_keep_neighbour_board(transfer->board, transfer->fingerprint, error);
}

static void
on_board_saved(gpointer view, gpointer data G_GNUC_UNUSED, const QdError *error)
{
    QdNeighbourView *self = view;
    if (error == NULL)
        return;
    self->is_unsaved = self->kept != NULL;
    qd_banner_show_error(self->banner, _("The game’s board"), error);
}

static bool
lacks_board(const QdNeighbourView *self)
{
    g_autofree char *path = qd_host_neighbour_board_path(self->fingerprint);
    return !is_default(self->fingerprint) && !g_file_test(path, G_FILE_TEST_EXISTS);
}

/* `game` is NULL where none is under way. */
static void
keep(QdNeighbourView *self, GVariant *game)
{
    QdError error;
    self->is_unsaved = !qd_host_keep_neighbour_game(self->kept, game, &error);
    if (self->is_unsaved)
        qd_banner_show_error(self->banner, _("The game could not be saved automatically"), &error);
    g_clear_pointer(&self->kept, g_variant_unref);
    self->kept = game != NULL ? g_variant_ref(game) : NULL;
    if (game != NULL)
        g_settings_set_value(qd_preferences(), KEY, game);
    else
        g_settings_reset(qd_preferences(), KEY);
}

void
qd_neighbour_view_remember(QdNeighbourView *self)
{
    static const QdJob job = {N_("Saving"), save_board, on_board_saved, free_transfer};
    const int left = self->game != NULL ? qd_neighbour_game_rounds_left(self->game) : 0;
    if (self->played == 0 || left == 0) {
        keep(self, NULL);
        return;
    }
    if (self->fingerprint == 0)
        self->fingerprint = fingerprint_of(self->board);
    g_autoptr(GVariant) game =
        g_variant_ref_sink(g_variant_new(QD_NEIGHBOUR_GAME_TYPE, gtk_editable_get_text(self->seed),
                                         self->played + left, self->played, self->fingerprint));
    const bool is_new = self->kept == NULL;
    keep(self, game);
    if (lacks_board(self) && (is_new || !qd_activity_is_running(self->keeper)))
        qd_activity_run(self->keeper, &job, self,
                        g_memdup2(&(Transfer){qd_grid_share(self->board), self->fingerprint, NULL},
                                  sizeof(Transfer)));
}

bool
qd_neighbour_view_has_unsaved_game(QdNeighbourView *self)
{
    if (!self->is_unsaved)
        return false;
    qd_neighbour_view_remember(self);
    self->is_unsaved |= lacks_board(self);
    return self->is_unsaved;
}

void
qd_neighbour_view_ask_to_discard(QdNeighbourView *self,
                                 void (*discard)(gpointer view, gpointer data))
{
    qd_ask_to_confirm(self, _("Discard the Game?"),
                      _("The game could not be saved automatically, and will be lost."),
                      _("_Discard"), discard, NULL, NULL);
}

/* Coming back */

/* The first release kept one board, whatever its fingerprint. */
static bool
load_board(gpointer data, const QdProgress *progress, QdError *error)
{
    Transfer *transfer = data;
    g_autofree char *path = qd_host_neighbour_board_path(transfer->fingerprint);
    g_autofree char *old_path =
        g_build_filename(g_get_user_data_dir(), "quadrille", "neighbour-board.csv", NULL);
    transfer->board = qd_neighbour_load_board(
        g_file_test(path, G_FILE_TEST_EXISTS) ? path : old_path, progress, error);
    return transfer->board != NULL;
}

/* Takes the board. A game that has lost its board is forgotten, or it would hide the others. */
static void
replay(QdNeighbourView *self, GVariant *game, QdGrid *board)
{
    g_autofree char *seed = NULL;
    int rounds = 0;
    int played = 0;
    guint64 fingerprint = 0;
    g_variant_get(game, QD_NEIGHBOUR_GAME_TYPE, &seed, &rounds, &played, &fingerprint);
    if (board == NULL || fingerprint != fingerprint_of(board)) {
        g_autofree char *path = qd_host_neighbour_board_path(fingerprint);
        if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
            qd_host_keep_neighbour_game(game, NULL, NULL);
            g_settings_reset(qd_preferences(), KEY);
        }
        qd_grid_free(board);
        return;
    }
    qd_neighbour_view_set_board(self, board);
    gtk_spin_button_set_value(self->rounds, rounds);
    gtk_editable_set_text(self->seed, seed);
    self->fingerprint = fingerprint;
    qd_neighbour_view_play(self, played);
}

static void
on_board_loaded(gpointer view, gpointer data, const QdError *error)
{
    Transfer *transfer = data;
    if (error != NULL)
        qd_banner_show_error(QD_NEIGHBOUR_VIEW(view)->banner, _("The game’s board"), error);
    if (error == NULL || error->code != QD_ERROR_CANCELLED)
        replay(view, transfer->game, g_steal_pointer(&transfer->board));
}

/* NULL where no game is under way. */
static GVariant *
find_game(void)
{
    g_autoptr(GVariant) game = g_settings_get_value(qd_preferences(), KEY);
    int played = 0;
    g_variant_get(game, QD_NEIGHBOUR_GAME_TYPE, NULL, NULL, &played, NULL);
    return played > 0 ? g_steal_pointer(&game) : qd_host_latest_neighbour_game();
}

void
qd_neighbour_view_recall(QdNeighbourView *self)
{
    static const QdJob job = {N_("Reading"), load_board, on_board_loaded, free_transfer};
    g_autoptr(GVariant) game = find_game();
    guint64 fingerprint = 0;
    if (game == NULL)
        return;
    g_variant_get(game, QD_NEIGHBOUR_GAME_TYPE, NULL, NULL, NULL, &fingerprint);
    if (is_default(fingerprint))
        replay(self, game, qd_neighbour_default_board(NULL));
    else
        qd_activity_run(
            self->loader, &job, self,
            g_memdup2(&(Transfer){NULL, fingerprint, g_variant_ref(game)}, sizeof(Transfer)));
}
