/* Each save reads the file again. Where someone else has changed it, the slot's games are looked
 * for in what is there now, so that two programs can work on different games of one file. */
#include "host/slot.h"

#include "games/records/source.h"
#include "host/backup.h"
#include "host/files.h"

#include <unistd.h>

struct QdSlot {
    QdGameFile *file;
    const QdGame *game;
    const QdRecordFormat *format;
    bool is_whole;
    QdGameRange games;    /* none until the first save, unless a game was read from here */
    QdGameSource *source; /* of that game; or NULL */
    GArray *moves_read;   /* its main line, until a copy of the file has been kept; or NULL */
};

static QdSlot *
new_slot(QdSlot slot)
{
    return g_memdup2(&slot, sizeof slot);
}

static GArray *
list_moves(const QdRecord *record)
{
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(QdMove));
    for (const QdNode *node = record->history.root->next; node != NULL; node = node->next)
        g_array_append_vals(moves, &node->move, 1);
    return moves;
}

QdSlot *
qd_slot_new_in_place(QdGameFile *file, int index, const QdRecord *record, QdError *error)
{
    QdGameSource *source = qd_game_source_new(file->records, index, record, error);
    return source == NULL ? NULL
                          : new_slot((QdSlot){.file = qd_game_file_ref(file),
                                              .game = record->game,
                                              .format = file->records->format,
                                              .games = {index, 1},
                                              .source = source,
                                              .moves_read = list_moves(record)});
}

QdSlot *
qd_slot_new_at_end(QdGameFile *file, const QdGame *game, QdError *error)
{
    if (!qd_game_file_can_take(file, game, error))
        return NULL;
    return new_slot((QdSlot){
        .file = qd_game_file_ref(file),
        .game = game,
        .format =
            file->records != NULL ? file->records->format : qd_record_format_for(game, file->path),
    });
}

QdSlot *
qd_slot_new_whole(const char *path, const QdGame *game)
{
    return new_slot((QdSlot){.file = qd_game_file_new(path, g_bytes_new(NULL, 0), NULL),
                             .game = game,
                             .format = qd_record_format_for(game, path),
                             .is_whole = true});
}

void
qd_slot_free(QdSlot *slot)
{
    if (slot == NULL)
        return;
    qd_game_file_unref(slot->file);
    qd_game_source_free(slot->source);
    g_clear_pointer(&slot->moves_read, g_array_unref);
    g_free(slot);
}

const char *
qd_slot_path(const QdSlot *slot)
{
    return slot->file->path;
}

const QdRecordFormat *
qd_slot_format(const QdSlot *slot)
{
    return slot->format;
}

QdGameFile *
qd_slot_file(const QdSlot *slot)
{
    return slot->file;
}

void
qd_game_text_clear(QdGameText *games)
{
    qd_buffer_clear(&games->text);
    games->n_games = 0;
}

bool
qd_slot_write(const QdSlot *slot, const QdRecord *record, QdGameText *games, QdError *error)
{
    return slot->source != NULL
               ? qd_game_source_write(slot->source, record, &games->n_games, &games->text, error)
               : qd_record_write(slot->format, record, &games->n_games, &games->text, error);
}

/* Takes `file`. */
static void
set_file(QdSlot *slot, QdGameFile *file)
{
    qd_game_file_unref(slot->file);
    slot->file = file;
}

/* Moves the slot to where its games are in `bytes`, if they are still there. */
static bool
follow_change(QdSlot *slot, GBytes *bytes)
{
    const char *path = qd_slot_path(slot);
    g_autoptr(QdGameFile) now = qd_game_file_new(
        path, g_bytes_ref(bytes), qd_record_file_open(qd_span_of_bytes(bytes), path, NULL));
    if (now->records == NULL || now->records->format != slot->format)
        return false;
    if (slot->games.count > 0) {
        g_autoptr(QdRecordFile) old =
            qd_record_file_open(qd_span_of_bytes(slot->file->bytes), path, NULL);
        if (old == NULL || slot->games.first + slot->games.count > old->count ||
            !qd_record_file_find_again(now->records, old, &slot->games))
            return false;
    }
    slot->is_whole = false;
    set_file(slot, g_steal_pointer(&now));
    return true;
}

static bool
save_whole(QdSlot *slot, const QdGameText *games, QdError *error)
{
    const QdSpan text = qd_buffer_span(&games->text);
    if (!qd_host_save_text(qd_slot_path(slot), text, error))
        return false;
    set_file(slot, qd_game_file_new(qd_slot_path(slot),
                                    g_bytes_new(text.start, qd_span_length(text)), NULL));
    slot->is_whole = true;
    slot->games = (QdGameRange){0, games->n_games};
    return true;
}

/* One heading may state the rules for a whole file, and then also for a game that is added. */
static bool
keeps_its_rules(const QdGameFile *file, int index, const QdGameText *games, QdError *error)
{
    g_autoptr(QdRecordFile) alone =
        qd_record_file_open(qd_buffer_span(&games->text), file->path, error);
    g_autoptr(QdRecord) meant = alone != NULL ? qd_record_file_read(alone, 0, NULL, error) : NULL;
    g_autoptr(QdRecord) read =
        meant != NULL ? qd_record_file_read(file->records, index, NULL, error) : NULL;
    return read != NULL &&
           (memcmp(read->settings.values, meant->settings.values, sizeof read->settings.values) ==
                0 ||
            qd_fail(error, QD_ERROR_INVALID, _("the file’s games are played by other rules")));
}

/* The file with the games in their place, once that is known to read as it should. */
static QdGameFile *
splice_games(const QdSlot *slot, const QdGameText *games, QdError *error)
{
    const QdGameFile *old = slot->file;
    g_auto(QdBuffer) spliced = {0};
    if (!qd_record_file_splice(old->records, qd_span_of_bytes(old->bytes), slot->games,
                               qd_buffer_span(&games->text), &spliced, error))
        return NULL;

    QdError cause;
    QdRecordFile *records = qd_record_file_open(qd_buffer_span(&spliced), old->path, &cause);
    char *bytes = g_steal_pointer(&spliced.bytes);
    g_autoptr(QdGameFile) file = qd_game_file_new(
        old->path, g_bytes_new_with_free_func(bytes, spliced.length, free, bytes), records);
    if (records != NULL &&
        (records->count == old->records->count - slot->games.count + games->n_games ||
         qd_fail(&cause, QD_ERROR_INVALID, _("it would run together with a game beside it"))) &&
        (slot->games.count > 0 || keeps_its_rules(file, old->records->count, games, &cause)))
        return g_steal_pointer(&file);
    qd_fail(error, cause.code, _("the game does not fit in this file (%s)"), cause.message);
    return NULL;
}

/* The game is read back from `file`, because only some formats keep the moves that were undone. */
static bool
drops_moves_read(const QdSlot *slot, const QdGameFile *file)
{
    if (slot->moves_read == NULL || slot->moves_read->len == 0)
        return false;
    g_autoptr(QdRecord) saved = qd_record_file_read(file->records, slot->games.first, NULL, NULL);
    const QdNode *node = saved != NULL ? saved->history.root->next : NULL;
    for (guint i = 0; i < slot->moves_read->len; i++, node = node->next) {
        if (node == NULL ||
            !qd_move_equal(&node->move, &g_array_index(slot->moves_read, QdMove, i)))
            return true;
    }
    return false;
}

static bool
save_among_others(QdSlot *slot, const QdGameText *games, GBytes *on_disk, char **copy,
                  QdError *error)
{
    g_autoptr(QdGameFile) file = splice_games(slot, games, error);
    if (file == NULL)
        return false;

    /* An unchanged file keeps its date, but one that is read-only is reported at once. */
    const bool can_skip = g_bytes_equal(file->bytes, on_disk) && access(file->path, W_OK) == 0;
    if (!can_skip && drops_moves_read(slot, file) && !qd_host_back_up(file->path, copy, error))
        return false;
    if (!can_skip && !qd_host_save_text(file->path, qd_span_of_bytes(file->bytes), error))
        return false;
    if (*copy != NULL)
        g_clear_pointer(&slot->moves_read, g_array_unref);
    if (slot->games.count == 0)
        slot->games.first = slot->file->records->count;
    slot->games.count = games->n_games;
    set_file(slot, g_steal_pointer(&file));
    return true;
}

static QdSaveResult
result_of(bool ok)
{
    return ok ? QD_SAVE_DONE : QD_SAVE_FAILED;
}

QdSaveResult
qd_slot_save(QdSlot *slot, const QdGameText *games, char **copy, QdError *error)
{
    const char *path = qd_slot_path(slot);
    *copy = NULL;
    if (qd_host_is_stream(path))
        return result_of(qd_host_save_text(path, qd_buffer_span(&games->text), error));

    G_GNUC_UNUSED g_auto(QdFolderLock) lock = qd_host_lock_folder_of(path);
    if (slot->is_whole && slot->games.count == 0)
        return result_of(qd_host_back_up(path, copy, error) && save_whole(slot, games, error));

    /* A file that has been deleted or emptied has nothing to lose. */
    g_autoptr(GBytes) on_disk = qd_game_file_read_bytes(path, error);
    if (on_disk == NULL)
        return QD_SAVE_FAILED;
    if (g_bytes_get_size(on_disk) > 0 && !g_bytes_equal(on_disk, slot->file->bytes) &&
        !follow_change(slot, on_disk)) {
        qd_fail(error, QD_ERROR_INVALID,
                _("another program has changed the file, so it is left as it is"));
        return QD_SAVE_CONFLICT;
    }
    return result_of(slot->file->records == NULL
                         ? save_whole(slot, games, error)
                         : save_among_others(slot, games, on_disk, copy, error));
}
