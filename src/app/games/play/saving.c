/* Saving the game to a user's file, and asking before a game or a file's other games are lost. */
#include "app/games/play/play-private.h"

#include "app/widgets/file-chooser.h"
#include "app/widgets/question.h"
#include "host/files.h"

typedef enum {
    SAVE_IN_OWN_SLOT,
    SAVE_UNLESS_COLLECTION, /* the chooser has asked about the file, but not about its games */
    SAVE_AS_ANSWERED,
} Manner;

typedef struct {
    Manner manner;
    QdSlot *slot;
    QdGameText games;
    char *copy;           /* of what was replaced */
    QdGameFile *obstacle; /* the file, where the user must say what becomes of it */
} Saving;

static void start_saving(QdPlayView *self, QdSlot *slot, Manner manner);

static void
show_failure(QdPlayView *self, const char *path, const QdError *error)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *text = qd_host_locate_error(name, error);
    qd_banner_show(self->banner, text, _("Save As…"), "play.save");
}

/* The question about a file that is in the way */

static void
replace_file(gpointer view, gpointer data)
{
    QdPlayView *self = view;
    const QdGameFile *file = data;
    if (self->record != NULL)
        start_saving(self, qd_slot_new_whole(file->path, self->record->game), SAVE_AS_ANSWERED);
}

static void
add_to_file(gpointer view, gpointer data)
{
    QdPlayView *self = view;
    QdGameFile *file = data;
    QdError error;
    if (self->record == NULL)
        return;
    QdSlot *slot = qd_slot_new_at_end(file, self->record->game, &error);
    if (slot != NULL)
        start_saving(self, slot, SAVE_AS_ANSWERED);
    else
        show_failure(self, file->path, &error);
}

static void
ask_about(QdPlayView *self, QdGameFile *file, bool has_changed)
{
    const int count = file->records != NULL ? file->records->count : 0;
    const bool can_add = qd_game_file_can_take(file, self->record->game, NULL);
    g_autofree char *name = g_filename_display_basename(file->path);
    g_autofree char *body =
        has_changed
            ? g_strdup_printf(
                  _("Another program has changed “%s”. Replacing the file undoes those changes."),
                  name)
            : g_strdup_printf(P_("“%s” holds %d game. Replacing the file leaves only this one.",
                                 "“%s” holds %d games. Replacing the file leaves only this one.",
                                 count),
                              name, count);
    qd_ask_to_choose(self,
                     has_changed ? _("The File Has Changed")
                     : can_add   ? _("Add to the Collection?")
                                 : _("Replace the Collection?"),
                     body, (QdResponse){_("_Replace"), replace_file},
                     (QdResponse){can_add ? _("_Add Game") : NULL, add_to_file},
                     qd_game_file_ref(file), (GDestroyNotify)qd_game_file_unref);
}

/* The job */

static bool
save(gpointer data, const QdProgress *progress G_GNUC_UNUSED, QdError *error)
{
    Saving *saving = data;
    g_autofree char *path = g_strdup(qd_slot_path(saving->slot));
    if (saving->manner == SAVE_UNLESS_COLLECTION) {
        g_autoptr(QdGameFile) file = qd_game_file_inspect(path, NULL);
        if (file != NULL && file->records != NULL && file->records->count > 1) {
            saving->obstacle = g_steal_pointer(&file);
            return true;
        }
    }
    const QdSaveResult result = qd_slot_save(saving->slot, &saving->games, &saving->copy, error);
    if (result == QD_SAVE_CONFLICT)
        saving->obstacle = qd_game_file_inspect(path, error);
    return result == QD_SAVE_DONE || saving->obstacle != NULL;
}

static void
report_success(QdPlayView *self, const char *copy)
{
    qd_banner_hide(self->banner);
    qd_play_view_report_copy(self, copy);
    qd_toast(self, self->record->game->conceal != NULL ? _("Game saved, with both armies")
                                                       : _("Game saved"));
    g_signal_emit_by_name(self, "saved", qd_slot_file(self->slot));
}

static void
on_saved(gpointer view, gpointer data, const QdError *error)
{
    QdPlayView *self = view;
    Saving *saving = data;
    const bool done = error == NULL && saving->obstacle == NULL;
    if (error != NULL)
        show_failure(self, qd_slot_path(saving->slot), error);
    else if (!done)
        ask_about(self, saving->obstacle, saving->manner != SAVE_UNLESS_COLLECTION);
    if (done || saving->manner == SAVE_IN_OWN_SLOT)
        qd_play_view_set_slot(self, g_steal_pointer(&saving->slot));
    if (done) {
        self->is_unsaved = false;
        report_success(self, saving->copy);
    }
}

static void
free_saving(gpointer data)
{
    Saving *saving = data;
    qd_slot_free(saving->slot);
    qd_game_text_clear(&saving->games);
    qd_game_file_unref(saving->obstacle);
    g_free(saving->copy);
    g_free(saving);
}

/* Takes `slot`, which the job has to itself until it is done. */
static void
start_saving(QdPlayView *self, QdSlot *slot, Manner manner)
{
    static const QdJob job = {N_("Saving"), save, on_saved, free_saving};
    Saving *saving = g_memdup2(&(Saving){.manner = manner, .slot = slot}, sizeof(Saving));
    QdError error;
    if (qd_slot_write(slot, self->record, &saving->games, &error)) {
        qd_activity_run(self->saver, &job, self, saving);
    } else {
        on_saved(self, saving, &error);
        free_saving(saving);
    }
}

void
qd_play_view_save_to(QdPlayView *self, const char *path)
{
    const QdGame *game = self->record->game;
    const QdPhrase endings =
        game->format != NULL ? qd_phrase("%s %s txt", game->format->ending, qd_own_format.ending)
                             : qd_phrase("%s txt", qd_own_format.ending);
    QdError error;
    if (self->slot != NULL && qd_host_is_same_file(path, qd_slot_path(self->slot)))
        start_saving(self, g_steal_pointer(&self->slot), SAVE_IN_OWN_SLOT);
    else if (qd_host_check_ending(path, endings.text, &error))
        start_saving(self, qd_slot_new_whole(path, game), SAVE_UNLESS_COLLECTION);
    else
        show_failure(self, path, &error);
}

static void
on_save_chosen(gpointer view, const char *const *paths)
{
    if (QD_PLAY_VIEW(view)->record != NULL)
        qd_play_view_save_to(view, paths[0]);
}

void
qd_play_view_save(gpointer view)
{
    const QdPlayView *self = view;
    const QdGame *game = self->record->game;
    g_autofree char *name =
        self->slot != NULL
            ? g_filename_display_basename(qd_slot_path(self->slot))
            : g_strdup_printf("%s.%s", game->name, qd_record_format_for(game, NULL)->ending);
    qd_choose_to_save(view, _("Save Game"), name, on_save_chosen);
}

/* Leaving a game that is saved nowhere */

typedef struct {
    QdPlayView *view;
    QdLeaveFunc leave;
    gpointer data;
    GDestroyNotify free_data;
} Leaving;

/* The game stays unsaved, in case the leaving is cancelled at a later step. */
static void
discard(gpointer owner, gpointer data)
{
    const Leaving *leaving = data;
    leaving->leave(owner, leaving->data);
}

static void
save_first(gpointer owner G_GNUC_UNUSED, gpointer data)
{
    gtk_widget_activate_action(GTK_WIDGET(((Leaving *)data)->view), "play.save", NULL);
}

static void
free_leaving(gpointer data)
{
    Leaving *leaving = data;
    if (leaving->free_data != NULL)
        leaving->free_data(leaving->data);
    g_free(leaving);
}

bool
qd_play_view_is_unsaved(QdPlayView *self)
{
    if (self->is_unsaved) /* there may be room by now */
        qd_play_view_keep(self);
    return self->is_unsaved;
}

void
qd_play_view_ask_to_leave(QdPlayView *self, gpointer owner, QdLeaveFunc leave, gpointer data,
                          GDestroyNotify free_data)
{
    Leaving *leaving = g_memdup2(&(Leaving){self, leave, data, free_data}, sizeof(Leaving));
    if (qd_play_view_is_unsaved(self)) {
        qd_ask_to_choose(
            owner, _("Save the Game?"),
            _("The game could not be saved automatically. Its latest moves will be lost unless you save it somewhere else."),
            (QdResponse){_("_Discard"), discard}, (QdResponse){_("_Save As…"), save_first}, leaving,
            free_leaving);
    } else {
        leave(owner, data);
        free_leaving(leaving);
    }
}
