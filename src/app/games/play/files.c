/* Copying a game, and favourite set-ups. */
#include "app/games/play/play-private.h"

#include "app/widgets/clipboard.h"
#include "app/widgets/file-chooser.h"
#include "games/records/set-up.h"
#include "host/backup.h"
#include "host/files.h"

#include <inttypes.h>

static void
report(QdPlayView *self, bool ok, const char *success, const char *path, const QdError *error)
{
    g_autofree char *name = g_filename_display_basename(path);
    if (ok)
        qd_toast(self, success);
    else
        qd_banner_show_error(self->banner, name, error);
}

void
qd_play_view_report_copy(QdPlayView *self, const char *copy)
{
    if (copy == NULL)
        return;
    g_autofree char *shown = qd_host_harmless(copy);
    g_autofree char *text = g_strdup_printf(_("What the file held before is kept in %s"), shown);
    qd_banner_show(self->banner, text, NULL, NULL);
}

void
qd_play_view_copy_position(gpointer view)
{
    const QdPlayView *self = view;
    const QdSide viewer = qd_play_view_viewer(self);
    qd_copy(view,
            qd_record_write_position(self->record,
                                     qd_node_ancestor(qd_record_current(self->record), self->shown),
                                     viewer)
                .text,
            self->record->game->conceal != NULL && !qd_record_is_over(self->record)
                ? _("Position copied, without hidden ranks")
                : _("Position copied"));
}

void
qd_play_view_copy_game(gpointer view)
{
    QdPlayView *self = view;
    g_auto(QdBuffer) records = {0};
    g_autofree char *text = NULL;
    QdError error;
    int n_games = 0;
    if (qd_record_write(qd_record_format_for(self->record->game, NULL), self->record, &n_games,
                        &records, &error) &&
        (text = qd_buffer_steal(&records, &error)) != NULL)
        qd_copy(view, text, _("Game copied"));
    else
        qd_banner_show_error(self->banner, NULL, &error);
}

void
qd_play_view_copy_seed(gpointer view)
{
    const QdPhrase seed = qd_phrase("%" PRIu64, QD_PLAY_VIEW(view)->record->seed);
    qd_copy(view, seed.text, qd_phrase(_("Seed %s copied"), seed.text).text);
}

static bool
is_setting_up(const QdPlayView *self)
{
    return self->record != NULL && qd_play_view_proceeding(self) == QD_PROCEED_TO_FIGHT;
}

static void
on_set_up_chosen(gpointer view, const char *const *paths)
{
    QdPlayView *self = view;
    QdError error;
    if (!is_setting_up(self))
        return;
    QdMove set_up;
    const bool ok = qd_host_load_set_up(paths[0], self->record, &set_up, &error);
    if (ok) {
        qd_draft_rearrange(&self->draft, set_up);
        qd_play_view_show_draft(self, NULL);
    }
    report(self, ok, _("Set-up loaded"), paths[0], &error);
}

void
qd_play_view_load_set_up(gpointer view)
{
    qd_choose_to_open(view, _("Load Set-Up"), QD_CHOOSE_FILE, on_set_up_chosen);
}

static void
on_place_for_set_up_chosen(gpointer view, const char *const *paths)
{
    QdPlayView *self = view;
    QdError error;
    g_autofree char *copy = NULL;
    if (!is_setting_up(self))
        return;
    const bool ok = qd_host_check_ending(paths[0], QD_SET_UP_ENDING " txt", &error) &&
                    qd_host_back_up(paths[0], &copy, &error) &&
                    qd_host_save_set_up(paths[0], self->record, &self->draft.move, &error);
    qd_play_view_report_copy(self, copy);
    report(self, ok, _("Set-up saved"), paths[0], &error);
}

void
qd_play_view_keep_set_up(gpointer view)
{
    QdPlayView *self = view;
    QdMove moves[QD_MAX_COMPLETIONS];
    QdError error;
    g_autofree char *name = g_strconcat(_("favourite"), "." QD_SET_UP_ENDING, NULL);
    if (qd_draft_complete(&self->draft, moves, &error) > 0)
        qd_choose_to_save(view, _("Save Set-Up"), name, on_place_for_set_up_chosen);
    else
        qd_play_view_refuse(self, &error);
}
