/* Asking the computer for something other than its move: a hint, who wins, or a draw. */
#include "app/games/play/play-private.h"

#include "app/preferences.h"
#include "app/widgets/question.h"

typedef struct {
    QdRecord *record;
    QdAdvice advice;
    bool accepted;
} Hint;

static bool
advise(gpointer data, const QdProgress *progress, QdError *error)
{
    Hint *request = data;
    return qd_record_advise(request->record, QD_LEVEL_HARD, &(QdAllowance){.progress = progress},
                            &request->advice, error);
}

static bool
weigh_draw(gpointer data, const QdProgress *progress, QdError *error)
{
    Hint *request = data;
    return qd_record_weigh_draw(request->record, &(QdAllowance){.progress = progress},
                                &request->accepted, error);
}

static void
free_hint(gpointer data)
{
    qd_record_free(((Hint *)data)->record);
    g_free(data);
}

/* About the position on show. */
static void
consult(QdPlayView *self, QdActivity *activity, const QdJob *job)
{
    QdError error;
    QdRecord *copy = qd_record_copy(self->record, &error);
    if (copy == NULL) {
        qd_banner_show_error(self->banner, NULL, &error);
        return;
    }
    Hint *request = g_new0(Hint, 1);
    request->record = copy;
    qd_record_rewind(copy, qd_node_ancestor(qd_record_current(copy), self->shown));
    qd_activity_run(activity, job, self, request);
}

static void
on_hint(gpointer view, gpointer data, const QdError *error)
{
    QdPlayView *self = view;
    const QdAdvice *advice = &((Hint *)data)->advice;
    if (error != NULL) {
        qd_play_view_refuse(self, error);
        return;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, _("Hint: %s"), qd_record_describe_advice(self->record, advice, 0).text);
    for (int i = 1; i < advice->count; i++) {
        g_string_append_c(text, '\n');
        g_string_append_printf(text, _("or %s"),
                               qd_record_describe_advice(self->record, advice, i).text);
    }
    if (advice->count > 0 && advice->moves[0].kind == QD_MOVE_PLAY) {
        self->hinted = advice->moves[0];
        qd_draft_begin(&self->draft, self->record);
    }
    qd_play_view_show_board(self, NULL);
    qd_label_show(self->advice, text->str);
    qd_play_view_announce(self, text->str);
}

void
qd_play_view_hint(gpointer view)
{
    static const QdJob job = {N_("Thinking…"), advise, on_hint, free_hint};
    QdPlayView *self = view;
    qd_label_show(self->advice, _("Thinking…"));
    consult(self, self->adviser, &job);
}

static void
on_forecast(gpointer view, gpointer data, const QdError *error)
{
    g_autofree char *text =
        error == NULL ? qd_capitalise(((Hint *)data)->advice.comments[0].text) : NULL;
    qd_label_show(QD_PLAY_VIEW(view)->forecast, text);
}

void
qd_play_view_foresee(QdPlayView *self)
{
    static const QdJob job = {N_("Thinking…"), advise, on_forecast, free_hint};
    if (self->record->game->has_forecast && g_settings_get_boolean(qd_preferences(), "forecast")) {
        consult(self, self->forecaster, &job);
    } else {
        qd_activity_stop(self->forecaster);
        qd_label_show(self->forecast, NULL);
    }
}

static void
agree_to_draw(gpointer view, gpointer data G_GNUC_UNUSED)
{
    QdPlayView *self = view;
    if (self->record != NULL &&
        qd_record_end(self->record, qd_record_turn(self->record).side, QD_END_AGREEMENT, NULL))
        qd_play_view_changed(self);
}

static void
on_draw_weighed(gpointer view, gpointer data, const QdError *error)
{
    QdPlayView *self = view;
    if (error == NULL && ((Hint *)data)->accepted) {
        agree_to_draw(self, NULL);
    } else {
        qd_label_show(self->advice, _("The offer of a draw is declined."));
        qd_play_view_announce(self, gtk_label_get_text(self->advice));
    }
}

void
qd_play_view_offer_draw(gpointer view)
{
    static const QdJob job = {N_("Thinking…"), weigh_draw, on_draw_weighed, free_hint};
    QdPlayView *self = view;
    const QdSideNames *sides = self->record->game->sides;
    const QdSide side = qd_record_turn(self->record).side;
    QdMove claim = {0};
    if (qd_record_find_claim(self->record, &claim)) {
        qd_play_view_move(self, claim);
    } else if (qd_record_count_people(self->record) == 2) {
        qd_ask_to_agree(
            self, _("Agree to a Draw?"),
            qd_phrase(_("%s, a draw has been offered to you."), _(sides[qd_opponent(side)].name))
                .text,
            _("_Decline"), _("_Accept"), agree_to_draw);
    } else {
        qd_label_show(self->advice, _("Thinking…"));
        consult(self, self->adviser, &job);
    }
}
