/* Automatic saves, in the user's data folder. Behind the game that is kept stands a queue of those
 * that it replaced. Several programs may share a folder: each knows its own last save by its bytes,
 * and the one that saves puts the other's game in the queue and takes its own out. */
#include "host/autosave.h"

#include "games/players.h"
#include "host/backup.h"
#include "host/files.h"
#include "host/game-file.h"

#include <errno.h>
#include <glib/gstdio.h>

enum {
    MOST_REPLACED = 50
};

struct QdAutosave {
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
path_for(const QdAutosave *autosave, const QdGame *game)
{
    return g_strdup_printf("%s/%s.%s", autosave->folder, game->name, qd_own_format.ending);
}

static QdFolderLock
lock_autosave(const QdAutosave *autosave, const QdGame *game)
{
    g_autofree char *path = path_for(autosave, game);
    return qd_host_lock_folder_of(path);
}

static void
look_at(QdAutosave *autosave, const QdGame *game)
{
    g_autofree char *path = path_for(autosave, game);
    g_hash_table_insert(autosave->seen, (gpointer)game, qd_game_file_read_bytes(path, NULL));
}

/* Whether the file holds just what we last read or wrote. */
static bool
is_as_seen(const QdAutosave *autosave, const QdGame *game, const char *path)
{
    GBytes *seen = g_hash_table_lookup(autosave->seen, game);
    g_autoptr(GBytes) bytes = qd_game_file_read_bytes(path, NULL);
    return seen != NULL && bytes != NULL && g_bytes_equal(bytes, seen);
}

QdAutosave *
qd_autosave_new(const char *name)
{
    QdAutosave *autosave = g_new0(QdAutosave, 1);
    autosave->folder = g_build_filename(g_get_user_data_dir(), "quadrille", name, NULL);
    autosave->replaceable = g_hash_table_new(NULL, NULL);
    autosave->seen = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_bytes_unref);
    for (int i = 0; qd_game_at(i) != NULL; i++)
        look_at(autosave, qd_game_at(i));
    sweep_drafts(autosave->folder);
    return autosave;
}

void
qd_autosave_free(QdAutosave *autosave)
{
    g_hash_table_unref(autosave->replaceable);
    g_hash_table_unref(autosave->seen);
    g_free(autosave->displaced);
    g_free(autosave->folder);
    g_free(autosave);
}

static QdRecord *
read_kept(const char *path, const QdGame *game, QdError *error)
{
    g_autoptr(QdRecordFile) records = qd_host_open_record_file(path, NULL, error);
    g_autoptr(QdRecord) record = NULL;
    for (int i = 0; records != NULL && i < records->count; i++) {
        QdRecord *later = qd_record_file_read(records, i, NULL, error);
        if (later == NULL)
            return NULL;
        later->earlier = record;
        record = later;
        if (record->game != game) {
            qd_fail(error, QD_ERROR_UNREADABLE, _("this is a game of %s, not of %s"),
                    record->game->name, game->name);
            return NULL;
        }
    }
    return g_steal_pointer(&record);
}

static bool
set_aside(QdAutosave *autosave, const QdGame *game, const char *path, const QdError *cause,
          QdError *error)
{
    g_autofree char *aside = NULL;
    for (int i = 1; aside == NULL || g_file_test(aside, G_FILE_TEST_EXISTS); i++) {
        g_free(aside);
        aside = g_strdup_printf("%s/%s-unreadable-%d.%s", autosave->folder, game->name, i,
                                qd_own_format.ending);
    }
    const bool moved = g_rename(path, aside) == 0;
    if (moved)
        g_hash_table_add(autosave->replaceable, (gpointer)game);
    g_autofree char *shown = qd_host_harmless(moved ? aside : path);
    return qd_fail(error, QD_ERROR_UNREADABLE,
                   moved ? _("a saved game could not be read, and was set aside as %s (%s)")
                         : _("a saved game could not be read, and is left as it is in %s (%s)"),
                   shown, cause->message);
}

bool
qd_autosave_load(QdAutosave *autosave, const QdGame *game, QdRecord **record, QdError *error)
{
    g_autofree char *path = path_for(autosave, game);
    QdError cause;
    G_GNUC_UNUSED g_auto(QdFolderLock) lock = lock_autosave(autosave, game);
    *record = NULL;
    look_at(autosave, game);
    if (g_file_test(path, G_FILE_TEST_EXISTS) && (*record = read_kept(path, game, &cause)) == NULL)
        return set_aside(autosave, game, path, &cause, error);
    g_hash_table_add(autosave->replaceable, (gpointer)game);
    return true;
}

/* The latest is number 1, and 0 is the game that is kept. */
static char *
path_in_queue(const QdAutosave *autosave, const QdGame *game, int number)
{
    return number == 0 ? path_for(autosave, game)
                       : g_strdup_printf("%s/%s-replaced-%d.%s", autosave->folder, game->name,
                                         number, qd_own_format.ending);
}

static bool
is_in_queue(const QdAutosave *autosave, const QdGame *game, int number)
{
    g_autofree char *path = path_in_queue(autosave, game, number);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static bool
renumber(const QdAutosave *autosave, const QdGame *game, int from, int to)
{
    g_autofree char *old_path = path_in_queue(autosave, game, from);
    g_autofree char *new_path = path_in_queue(autosave, game, to);
    return g_rename(old_path, new_path) == 0;
}

static int
first_free_number(const QdAutosave *autosave, const QdGame *game)
{
    int number = 1;
    while (is_in_queue(autosave, game, number))
        number++;
    return number;
}

/* Moves the game that is kept to the head of the queue. */
static bool
push(const QdAutosave *autosave, const QdGame *game)
{
    bool ok = true;
    for (int number = MIN(first_free_number(autosave, game), MOST_REPLACED); ok && number > 0;
         number--)
        ok = renumber(autosave, game, number - 1, number);
    return ok;
}

/* Moves up the games behind `number`, the first of them into its place. */
static bool
close_up(const QdAutosave *autosave, const QdGame *game, int number)
{
    bool ok = true;
    for (number++; ok && is_in_queue(autosave, game, number); number++)
        ok = renumber(autosave, game, number, number - 1);
    return ok;
}

/* Without this, two programs that take turns would fill the queue with their earlier moves. */
static void
drop_from_queue(const QdAutosave *autosave, const QdGame *game, GBytes *outdated)
{
    for (int number = 1; is_in_queue(autosave, game, number); number++) {
        g_autofree char *path = path_in_queue(autosave, game, number);
        g_autoptr(GBytes) bytes = qd_game_file_read_bytes(path, NULL);
        if (bytes != NULL && g_bytes_equal(bytes, outdated) && g_unlink(path) == 0) {
            close_up(autosave, game, number);
            return;
        }
    }
}

static bool
is_worth_keeping(const QdAutosave *autosave, const QdGame *game, bool even_if_over)
{
    g_autofree char *path = path_for(autosave, game);
    g_autoptr(QdRecord) kept = read_kept(path, game, NULL);
    if (kept == NULL)
        return even_if_over && qd_host_has_content(path);
    return qd_record_is_under_way(kept) ||
           (even_if_over && qd_record_count(kept, QD_MOVE_PLAY) > 0);
}

static bool
fail_to_keep(QdError *error)
{
    return qd_fail(error, QD_ERROR_INVALID, _("the file cannot be written: %s"), g_strerror(errno));
}

static bool
keep_text(QdAutosave *autosave, const QdGame *game, QdSpan text, QdError *error)
{
    g_autofree char *path = path_for(autosave, game);
    G_GNUC_UNUSED g_auto(QdFolderLock) lock = lock_autosave(autosave, game);
    const bool is_ours = is_as_seen(autosave, game, path);
    const bool displaces = !is_ours && is_worth_keeping(autosave, game, true);
    if (displaces && !push(autosave, game))
        return fail_to_keep(error);
    if (!qd_host_save_text(path, text, error)) {
        if (displaces)
            close_up(autosave, game, 0);
        return false;
    }

    GBytes *outdated = g_hash_table_lookup(autosave->seen, game);
    if (!is_ours && outdated != NULL)
        drop_from_queue(autosave, game, outdated);
    g_hash_table_insert(autosave->seen, (gpointer)game,
                        g_bytes_new(text.start, qd_span_length(text)));
    if (displaces && !autosave->has_displaced)
        autosave->displaced = path_in_queue(autosave, game, 1);
    autosave->has_displaced |= displaces;
    return true;
}

bool
qd_autosave_save(QdAutosave *autosave, const QdRecord *record, QdError *error)
{
    g_autoptr(QdRecord) kept = NULL;
    if (!g_hash_table_contains(autosave->replaceable, record->game) &&
        !qd_autosave_load(autosave, record->game, &kept, error))
        return false;
    if (kept != NULL) /* which is not this game, as nobody had asked for it */
        g_hash_table_remove(autosave->seen, record->game);
    if (g_mkdir_with_parents(autosave->folder, 0700) != 0)
        return fail_to_keep(error);

    g_auto(QdBuffer) text = {0};
    int n_games = 0;
    return qd_record_write(&qd_own_format, record, &n_games, &text, error) &&
           keep_text(autosave, record->game, qd_buffer_span(&text), error);
}

char *
qd_autosave_take_displaced(QdAutosave *autosave)
{
    return g_steal_pointer(&autosave->displaced);
}

char *
qd_autosave_make_room(QdAutosave *autosave, const QdGame *game)
{
    g_autofree char *path = path_for(autosave, game);
    G_GNUC_UNUSED g_auto(QdFolderLock) lock = lock_autosave(autosave, game);
    const bool is_needed = is_worth_keeping(autosave, game, !is_as_seen(autosave, game, path));
    if (is_needed && !push(autosave, game)) {
        g_hash_table_remove(autosave->seen, game); /* so that the next save does not replace it */
        return NULL;
    }
    g_autoptr(QdRecord) left = read_kept(path, game, NULL);
    if (is_needed || left != NULL)
        g_hash_table_add(autosave->replaceable, (gpointer)game);
    look_at(autosave, game);
    return is_needed ? path_in_queue(autosave, game, 1) : NULL;
}

bool
qd_autosave_has_replaced(const QdAutosave *autosave, const QdGame *game)
{
    return is_in_queue(autosave, game, 1);
}

bool
qd_autosave_swap_back(QdAutosave *autosave, const QdGame *game)
{
    G_GNUC_UNUSED g_auto(QdFolderLock) lock = lock_autosave(autosave, game);
    const int end = first_free_number(autosave, game);
    return end > 1 &&
           (!is_worth_keeping(autosave, game, true) || renumber(autosave, game, 0, end)) &&
           close_up(autosave, game, 0);
}

const QdGame *
qd_autosave_latest(const QdAutosave *autosave)
{
    const QdGame *latest = NULL;
    gint64 latest_time = G_MININT64;
    for (int i = 0; qd_game_at(i) != NULL; i++) {
        g_autofree char *path = path_for(autosave, qd_game_at(i));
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
