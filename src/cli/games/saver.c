/* Saving a game in the terminal after every change. */
#include "cli/games/saver.h"

#include "cli/output.h"
#include "host/files.h"

struct QdSaver {
    GPtrArray *slots;     /* one for each file that the game was loaded from or saved to */
    int followed;         /* the index of the one for --save, or -1 */
    QdAutosave *autosave; /* NULL unless a person is at the terminal */
    bool is_autosaved;
    bool failed;
};

QdSaver *
qd_saver_new(void)
{
    QdSaver *saver = g_new0(QdSaver, 1);
    saver->slots = g_ptr_array_new_with_free_func((GDestroyNotify)qd_slot_free);
    saver->followed = -1;
    return saver;
}

void
qd_saver_free(QdSaver *saver)
{
    g_ptr_array_unref(saver->slots);
    g_clear_pointer(&saver->autosave, qd_autosave_free);
    g_free(saver);
}

void
qd_saver_add_slot(QdSaver *saver, QdSlot *slot)
{
    g_ptr_array_add(saver->slots, slot);
}

void
qd_saver_set_autosave(QdSaver *saver, QdAutosave *autosave, bool holds_game)
{
    saver->autosave = autosave;
    saver->is_autosaved = holds_game;
}

/* The index of the game's slot in a file. Where it has none yet, one is chosen; -1 if that fails.
 */
static int
find_slot(QdSaver *saver, const char *path, const QdGame *game, QdSaving saving, QdError *error)
{
    for (int i = (int)saver->slots->len - 1; saving != QD_SAVING_APPENDS && i >= 0; i--) {
        if (qd_host_is_same_file(path, qd_slot_path(saver->slots->pdata[i])))
            return i;
    }
    QdSlot *slot = qd_choose_slot(path, game, saving, error);
    if (slot == NULL)
        return -1;
    qd_saver_add_slot(saver, slot);
    return (int)saver->slots->len - 1;
}

static bool
save_to_slot(QdSaver *saver, int index, const QdRecord *record, QdError *error)
{
    QdSlot *slot = saver->slots->pdata[index];
    const QdSaveResult result = qd_save_record(&slot, record, error);
    saver->slots->pdata[index] = slot;
    saver->failed |= result == QD_SAVE_CONFLICT;
    return result != QD_SAVE_FAILED;
}

bool
qd_saver_follow(QdSaver *saver, const QdSaveOptions *options, const QdRecord *record,
                QdError *error)
{
    saver->followed = find_slot(saver, options->path, record->game,
                                options->append ? QD_SAVING_APPENDS : QD_SAVING_ASKS, error);
    return saver->followed >= 0 && (qd_host_is_stream(options->path) ||
                                    save_to_slot(saver, saver->followed, record, error));
}

bool
qd_saver_save_as(QdSaver *saver, const char *path, const QdRecord *record, QdError *error)
{
    const int index = find_slot(saver, path, record->game, QD_SAVING_ASKS, error);
    return index >= 0 && save_to_slot(saver, index, record, error);
}

/* What is written to a stream cannot be taken back, so a stream gets the game once, at the end. */
static void
save_to_followed(QdSaver *saver, const QdRecord *record, bool at_end)
{
    QdError error;
    const int index = saver->followed;
    if (index < 0 || qd_host_is_stream(qd_slot_path(saver->slots->pdata[index])) != at_end ||
        save_to_slot(saver, index, record, &error))
        return;
    g_autofree char *message =
        qd_host_locate_error(qd_slot_path(saver->slots->pdata[index]), &error);
    qd_complain("%s", message);
    saver->failed = true;
}

/* Takes `path`, which may be NULL. */
static void
report_replaced(char *path)
{
    g_autofree char *shown = path != NULL ? qd_host_harmless(path) : NULL;
    if (shown != NULL)
        qd_print_aside(_("The game that --resume had is now in %s\n"), shown);
    g_free(path);
}

void
qd_saver_update(QdSaver *saver, const QdSession *session)
{
    const QdRecord *record = qd_session_record(session);
    QdError error;
    save_to_followed(saver, record, false);
    if (saver->autosave == NULL || (!saver->is_autosaved && !qd_session_is_touched(session)))
        return;
    if (!saver->is_autosaved)
        report_replaced(qd_autosave_make_room(saver->autosave, record->game));
    saver->is_autosaved = true;
    if (!qd_autosave_save(saver->autosave, record, &error))
        qd_complain(_("the game is not being kept for --resume: %s"), error.message);
    report_replaced(qd_autosave_take_displaced(saver->autosave));
}

bool
qd_saver_finish(QdSaver *saver, const QdRecord *record)
{
    save_to_followed(saver, record, true);
    return !saver->failed;
}

bool
qd_saver_can_resume(const QdSaver *saver)
{
    return saver->is_autosaved;
}
