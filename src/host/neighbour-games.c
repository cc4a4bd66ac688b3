/* A board is FINGERPRINT.csv, and each game on it is FINGERPRINT-SEED-ROUNDS.game. */
#include "host/neighbour-games.h"

#include "host/files.h"

#include <glib/gstdio.h>

#define HEADING "quadrille-neighbour 1\n"

static char *
folder_path(void)
{
    return g_build_filename(g_get_user_data_dir(), "quadrille", "neighbour", NULL);
}

static char *
path_for(guint64 fingerprint, const char *rest)
{
    g_autofree char *folder = folder_path();
    return g_strdup_printf("%s/%016" G_GINT64_MODIFIER "x%s", folder, fingerprint, rest);
}

static void
make_folder(void)
{
    g_autofree char *folder = folder_path();
    g_mkdir_with_parents(folder, 0700);
}

char *
qd_host_neighbour_board_path(guint64 fingerprint)
{
    return path_for(fingerprint, ".csv");
}

bool
qd_host_keep_neighbour_board(const QdGrid *board, guint64 fingerprint, QdError *error)
{
    g_autofree char *path = qd_host_neighbour_board_path(fingerprint);
    make_folder();
    return qd_host_save_grid(path, board, QD_FORMAT_CSV, error);
}

static char *
path_of_game(GVariant *game)
{
    g_autofree char *seed = NULL;
    int rounds = 0;
    guint64 fingerprint = 0;
    g_variant_get(game, QD_NEIGHBOUR_GAME_TYPE, &seed, &rounds, NULL, &fingerprint);
    g_autofree char *rest =
        g_strdup_printf("-%.40s-%d.game", g_strcanon(seed, "0123456789", '_'), rounds);
    return path_for(fingerprint, rest);
}

/* NULL for any other file. */
static GVariant *
read_game(const char *path)
{
    g_autofree char *text = NULL;
    return g_str_has_suffix(path, ".game") && g_file_get_contents(path, &text, NULL, NULL) &&
                   g_str_has_prefix(text, HEADING)
               ? g_variant_parse(G_VARIANT_TYPE(QD_NEIGHBOUR_GAME_TYPE), text + strlen(HEADING),
                                 NULL, NULL, NULL)
               : NULL;
}

static void
forget(GVariant *game)
{
    guint64 fingerprint = 0;
    g_variant_get(game, QD_NEIGHBOUR_GAME_TYPE, NULL, NULL, NULL, &fingerprint);
    g_autofree char *path = path_of_game(game);
    g_unlink(path);

    g_autofree char *folder = folder_path();
    g_autofree char *on_this_board = path_for(fingerprint, "-");
    g_autoptr(GPtrArray) files = qd_host_list_folder(folder, NULL);
    for (guint i = 0; files != NULL && i < files->len; i++) {
        if (g_str_has_prefix(files->pdata[i], on_this_board))
            return;
    }
    g_autofree char *board = qd_host_neighbour_board_path(fingerprint);
    g_unlink(board);
}

bool
qd_host_keep_neighbour_game(GVariant *earlier, GVariant *game, QdError *error)
{
    g_autofree char *path = game != NULL ? path_of_game(game) : NULL;
    g_autofree char *earlier_path = earlier != NULL ? path_of_game(earlier) : NULL;
    if (game != NULL) {
        g_autofree char *value = g_variant_print(game, FALSE);
        g_autofree char *text = g_strconcat(HEADING, value, "\n", NULL);
        make_folder();
        if (!qd_host_save_text(path, qd_span(text), error))
            return false;
    }
    if (earlier != NULL && g_strcmp0(path, earlier_path) != 0)
        forget(earlier);
    return true;
}

GVariant *
qd_host_latest_neighbour_game(void)
{
    g_autofree char *folder = folder_path();
    g_autoptr(GPtrArray) files = qd_host_list_folder(folder, NULL);
    g_autoptr(GVariant) latest = NULL;
    time_t latest_time = 0;
    for (guint i = 0; files != NULL && i < files->len; i++) {
        g_autoptr(GVariant) game = read_game(files->pdata[i]);
        GStatBuf status;
        if (game != NULL && g_stat(files->pdata[i], &status) == 0 &&
            status.st_mtime >= latest_time) {
            g_clear_pointer(&latest, g_variant_unref);
            latest = g_steal_pointer(&game);
            latest_time = status.st_mtime;
        }
    }
    return g_steal_pointer(&latest);
}
