/* Automatic saves, in the user's data folder. Behind the game that is kept stands a queue of those
 * that it replaced. Several programs may share a shelf: each knows its own last save by its bytes,
 * and the one that saves puts the other's game in the queue and takes its own out. */
#include "host/shelf.h"

#include "games/players.h"
#include "host/backup.h"
#include "host/files.h"
#include "host/game-file.h"

#include <errno.h>
#include <glib/gstdio.h>

enum {
    MOST_REPLACED = 50
};

struct QdShelf {
    char *folder;
    GHashTable *replaceable; /* the games whose files were read, set aside or absent */
    GHashTable *seen;        /* for each game, its file's bytes when we last read or wrote it */
    char *displaced;
    bool has_displaced;
};

/* A kill in the middle of a save leaves its draft behind. */
static void
sweep_drafts(const char *path)
{
    const gint64 an_hour_ago = g_get_real_time() / G_USEC_PER_SEC - 3600;
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder != NULL && (name = g_dir_read_name(folder)) != NULL;) {
        g_autofree char *draft = g_build_filename(path, name, NULL);
        GStatBuf status;
        if (g_str_has_prefix(name, QD_DRAFT_PREFIX) && g_stat(draft, &status) == 0 &&
            status.st_mtime < an_hour_ago)
            g_unlink(draft);
    }
}

static char *
path_for(const QdShelf *shelf, const QdGame *game)
{
    return g_strdup_printf("%s/%s.%s", shelf->folder, game->name, qd_own_format.ending);
}

static QdFolderLock
lock_shelf(const QdShelf *shelf, const QdGame *game)
{
    g_autofree char *path = path_for(shelf, game);
    return qd_host_lock_folder_of(path);
}

static void
look_at(QdShelf *shelf, const QdGame *game)
{
    g_autofree char *path = path_for(shelf, game);
    g_hash_table_insert(shelf->seen, (gpointer)game, qd_game_file_read_bytes(path, NULL));
}

/* Whether the file holds just what we last read or wrote. */
static bool
is_as_seen(const QdShelf *shelf, const QdGame *game, const char *path)
{
    GBytes *seen = g_hash_table_lookup(shelf->seen, game);
    g_autoptr(GBytes) bytes = qd_game_file_read_bytes(path, NULL);
    return seen != NULL && bytes != NULL && g_bytes_equal(bytes, seen);
}

QdShelf *
qd_shelf_new(const char *name)
{
    QdShelf *shelf = g_new0(QdShelf, 1);
    shelf->folder = g_build_filename(g_get_user_data_dir(), "quadrille", name, NULL);
    shelf->replaceable = g_hash_table_new(NULL, NULL);
    shelf->seen = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_bytes_unref);
    for (int i = 0; qd_game_at(i) != NULL; i++)
        look_at(shelf, qd_game_at(i));
    sweep_drafts(shelf->folder);
    return shelf;
}

void
qd_shelf_free(QdShelf *shelf)
{
    g_hash_table_unref(shelf->replaceable);
    g_hash_table_unref(shelf->seen);
    g_free(shelf->displaced);
    g_free(shelf->folder);
    g_free(shelf);
}

static QdMatch *
read_kept(const char *path, const QdGame *game, QdError *error)
{
    g_autoptr(QdRecord) record = qd_host_open_record(path, NULL, error);
    g_autoptr(QdMatch) match = NULL;
    for (int i = 0; record != NULL && i < record->count; i++) {
        QdMatch *later = qd_record_read(record, i, NULL, error);
        if (later == NULL)
            return NULL;
        later->earlier = match;
        match = later;
        if (match->game != game) {
            qd_fail(error, QD_ERROR_UNREADABLE, _("this is a game of %s, not of %s"),
                    match->game->name, game->name);
            return NULL;
        }
    }
    return g_steal_pointer(&match);
}

static bool
set_aside(QdShelf *shelf, const QdGame *game, const char *path, const QdError *cause,
          QdError *error)
{
    g_autofree char *aside = NULL;
    for (int i = 1; aside == NULL || g_file_test(aside, G_FILE_TEST_EXISTS); i++) {
        g_free(aside);
        aside = g_strdup_printf("%s/%s-unreadable-%d.%s", shelf->folder, game->name, i,
                                qd_own_format.ending);
    }
    const bool moved = g_rename(path, aside) == 0;
    if (moved)
        g_hash_table_add(shelf->replaceable, (gpointer)game);
    g_autofree char *shown = qd_host_harmless(moved ? aside : path);
    return qd_fail(error, QD_ERROR_UNREADABLE,
                   moved ? _("a saved game could not be read, and was set aside as %s (%s)")
                         : _("a saved game could not be read, and is left as it is in %s (%s)"),
                   shown, cause->message);
}

bool
qd_shelf_fetch(QdShelf *shelf, const QdGame *game, QdMatch **match, QdError *error)
{
    g_autofree char *path = path_for(shelf, game);
    QdError cause;
    G_GNUC_UNUSED g_auto(QdFolderLock) lock = lock_shelf(shelf, game);
    *match = NULL;
    look_at(shelf, game);
    if (g_file_test(path, G_FILE_TEST_EXISTS) && (*match = read_kept(path, game, &cause)) == NULL)
        return set_aside(shelf, game, path, &cause, error);
    g_hash_table_add(shelf->replaceable, (gpointer)game);
    return true;
}

/* The latest is number 1, and 0 is the game that is kept. */
static char *
path_in_queue(const QdShelf *shelf, const QdGame *game, int number)
{
    return number == 0 ? path_for(shelf, game)
                       : g_strdup_printf("%s/%s-replaced-%d.%s", shelf->folder, game->name, number,
                                         qd_own_format.ending);
}

static bool
is_in_queue(const QdShelf *shelf, const QdGame *game, int number)
{
    g_autofree char *path = path_in_queue(shelf, game, number);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static bool
renumber(const QdShelf *shelf, const QdGame *game, int from, int to)
{
    g_autofree char *old_path = path_in_queue(shelf, game, from);
    g_autofree char *new_path = path_in_queue(shelf, game, to);
    return g_rename(old_path, new_path) == 0;
}

static int
first_free_number(const QdShelf *shelf, const QdGame *game)
{
    int number = 1;
    while (is_in_queue(shelf, game, number))
        number++;
    return number;
}

/* Moves the game that is kept to the head of the queue. */
static bool
push(const QdShelf *shelf, const QdGame *game)
{
    bool ok = true;
    for (int number = MIN(first_free_number(shelf, game), MOST_REPLACED); ok && number > 0;
         number--)
        ok = renumber(shelf, game, number - 1, number);
    return ok;
}

/* Moves up the games behind `number`, the first of them into its place. */
static bool
close_up(const QdShelf *shelf, const QdGame *game, int number)
{
    bool ok = true;
    for (number++; ok && is_in_queue(shelf, game, number); number++)
        ok = renumber(shelf, game, number, number - 1);
    return ok;
}

/* Without this, two programs that take turns would fill the queue with their earlier moves. */
static void
drop_from_queue(const QdShelf *shelf, const QdGame *game, GBytes *outdated)
{
    for (int number = 1; is_in_queue(shelf, game, number); number++) {
        g_autofree char *path = path_in_queue(shelf, game, number);
        g_autoptr(GBytes) bytes = qd_game_file_read_bytes(path, NULL);
        if (bytes != NULL && g_bytes_equal(bytes, outdated) && g_unlink(path) == 0) {
            close_up(shelf, game, number);
            return;
        }
    }
}

static bool
is_worth_keeping(const QdShelf *shelf, const QdGame *game, bool even_if_over)
{
    g_autofree char *path = path_for(shelf, game);
    g_autoptr(QdMatch) kept = read_kept(path, game, NULL);
    if (kept == NULL)
        return even_if_over && qd_host_has_content(path);
    return qd_match_is_under_way(kept) || (even_if_over && qd_match_count(kept, QD_MOVE_PLAY) > 0);
}

static bool
fail_to_keep(QdError *error)
{
    return qd_fail(error, QD_ERROR_INVALID, _("the file cannot be written: %s"), g_strerror(errno));
}

static bool
keep_text(QdShelf *shelf, const QdGame *game, QdSpan text, QdError *error)
{
    g_autofree char *path = path_for(shelf, game);
    G_GNUC_UNUSED g_auto(QdFolderLock) lock = lock_shelf(shelf, game);
    const bool is_ours = is_as_seen(shelf, game, path);
    const bool displaces = !is_ours && is_worth_keeping(shelf, game, true);
    if (displaces && !push(shelf, game))
        return fail_to_keep(error);
    if (!qd_host_save_text(path, text, error)) {
        if (displaces)
            close_up(shelf, game, 0);
        return false;
    }

    GBytes *outdated = g_hash_table_lookup(shelf->seen, game);
    if (!is_ours && outdated != NULL)
        drop_from_queue(shelf, game, outdated);
    g_hash_table_insert(shelf->seen, (gpointer)game, g_bytes_new(text.start, qd_span_length(text)));
    if (displaces && !shelf->has_displaced)
        shelf->displaced = path_in_queue(shelf, game, 1);
    shelf->has_displaced |= displaces;
    return true;
}

bool
qd_shelf_keep(QdShelf *shelf, const QdMatch *match, QdError *error)
{
    g_autoptr(QdMatch) kept = NULL;
    if (!g_hash_table_contains(shelf->replaceable, match->game) &&
        !qd_shelf_fetch(shelf, match->game, &kept, error))
        return false;
    if (kept != NULL) /* which is not this game, as nobody had asked for it */
        g_hash_table_remove(shelf->seen, match->game);
    if (g_mkdir_with_parents(shelf->folder, 0700) != 0)
        return fail_to_keep(error);

    g_auto(QdBuffer) text = {0};
    int n_games = 0;
    return qd_record_write(&qd_own_format, match, &n_games, &text, error) &&
           keep_text(shelf, match->game, qd_buffer_span(&text), error);
}

char *
qd_shelf_take_displaced(QdShelf *shelf)
{
    return g_steal_pointer(&shelf->displaced);
}

char *
qd_shelf_make_room(QdShelf *shelf, const QdGame *game)
{
    g_autofree char *path = path_for(shelf, game);
    G_GNUC_UNUSED g_auto(QdFolderLock) lock = lock_shelf(shelf, game);
    const bool is_needed = is_worth_keeping(shelf, game, !is_as_seen(shelf, game, path));
    if (is_needed && !push(shelf, game)) {
        g_hash_table_remove(shelf->seen, game); /* so that the next save does not replace it */
        return NULL;
    }
    g_autoptr(QdMatch) left = read_kept(path, game, NULL);
    if (is_needed || left != NULL)
        g_hash_table_add(shelf->replaceable, (gpointer)game);
    look_at(shelf, game);
    return is_needed ? path_in_queue(shelf, game, 1) : NULL;
}

bool
qd_shelf_has_replaced(const QdShelf *shelf, const QdGame *game)
{
    return is_in_queue(shelf, game, 1);
}

bool
qd_shelf_swap_back(QdShelf *shelf, const QdGame *game)
{
    G_GNUC_UNUSED g_auto(QdFolderLock) lock = lock_shelf(shelf, game);
    const int end = first_free_number(shelf, game);
    return end > 1 && (!is_worth_keeping(shelf, game, true) || renumber(shelf, game, 0, end)) &&
           close_up(shelf, game, 0);
}

const QdGame *
qd_shelf_latest(const QdShelf *shelf)
{
    const QdGame *latest = NULL;
    gint64 latest_time = G_MININT64;
    for (int i = 0; qd_game_at(i) != NULL; i++) {
        g_autofree char *path = path_for(shelf, qd_game_at(i));
        GStatBuf status;
        if (g_stat(path, &status) != 0)
            continue;
        const gint64 time = status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000;
        if (time > latest_time) {
            latest = qd_game_at(i);
            latest_time = time;
        }
    }
    return latest;
}
