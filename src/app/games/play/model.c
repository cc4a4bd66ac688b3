/* Keeping the position on show and the draft in step with the session. */
#include "app/games/play/model.h"

struct _QdPlayModel {
    GObject parent;
    QdSession *session;
    const QdNode *shown;
    QdDraft draft;
    QdMove hint;
};

G_DEFINE_FINAL_TYPE(QdPlayModel, qd_play_model, G_TYPE_OBJECT)

QdSession *
qd_play_model_get_session(QdPlayModel *self)
{
    return self->session;
}

QdRecord *
qd_play_model_get_record(QdPlayModel *self)
{
    return self->session != NULL ? qd_session_record(self->session) : NULL;
}

static const QdNode *
latest(QdPlayModel *self)
{
    return qd_record_current(qd_session_record(self->session));
}

static void
begin_draft(QdPlayModel *self)
{
    const QdRecord *record = qd_session_record(self->session);
    self->hint = (QdMove){0};
    if (qd_record_due(record) == QD_DUE_PERSON)
        qd_draft_begin(&self->draft, record);
}

void
qd_play_model_set_record(QdPlayModel *self, QdRecord *record)
{
    QdError error;
    g_clear_pointer(&self->session, qd_session_free);
    if (record == NULL)
        return;
    self->session = qd_session_new(record, qd_now, &error);
    if (self->session == NULL)
        g_error("%s", error.message); /* as GLib does when memory runs out */

    /* This pause changes nothing that needs saving. */
    qd_session_pause(self->session);
    qd_session_take_change(self->session);
    self->shown = latest(self);
    begin_draft(self);
}

QdWant
qd_play_model_wants(QdPlayModel *self)
{
    return qd_session_wants(self->session);
}

bool
qd_play_model_is_curtained(QdPlayModel *self)
{
    const QdWant want = qd_session_wants(self->session);
    return want == QD_WANTS_RESUMING || want == QD_WANTS_HAND_OVER;
}

/* Whoever has offered a draw may still move, which withdraws the offer. */
bool
qd_play_model_is_open(QdPlayModel *self)
{
    const QdWant want = qd_session_wants(self->session);
    return self->shown == latest(self) &&
           (want == QD_WANTS_PERSON_MOVE || want == QD_WANTS_PERSON_ON_DRAW ||
            want == QD_WANTS_COMPUTER_ON_DRAW);
}

/* Changing the game */

static void
update(QdPlayModel *self, QdChange change)
{
    const bool advanced = latest(self)->ply > self->shown->ply;
    self->shown = latest(self);
    if (change != QD_CHANGE_NONE) {
        begin_draft(self);
        g_signal_emit_by_name(self, "record-changed", change);
    }
    g_signal_emit_by_name(self, "updated", advanced ? &self->shown->move : NULL);
}

void
qd_play_model_update(QdPlayModel *self)
{
    update(self, qd_session_take_change(self->session));
}

void
qd_play_model_acted(QdPlayModel *self, const QdError *refusal)
{
    g_signal_emit_by_name(self, "acted");
    qd_play_model_update(self);
    if (refusal != NULL)
        qd_play_model_refuse(self, refusal);
}

void
qd_play_model_move(QdPlayModel *self, const QdMove *move)
{
    QdError error;
    qd_play_model_acted(self, qd_session_move(self->session, move, &error) ? NULL : &error);
}

void
qd_play_model_tick(QdPlayModel *self)
{
    qd_session_tick(self->session);
    const QdChange change = qd_session_take_change(self->session);
    if (change != QD_CHANGE_NONE)
        update(self, change);
    else
        g_signal_emit_by_name(self, "ticked");
}

void
qd_play_model_pause(QdPlayModel *self)
{
    if (!qd_session_clock_runs(self->session))
        return;
    qd_session_pause(self->session);
    qd_play_model_update(self);
}

void
qd_play_model_resume(QdPlayModel *self)
{
    qd_session_resume(self->session);
    qd_play_model_acted(self, NULL);
}

/* The position on show */

const QdNode *
qd_play_model_get_shown(QdPlayModel *self)
{
    return self->shown;
}

bool
qd_play_model_is_looking_back(QdPlayModel *self)
{
    return self->shown != latest(self);
}

void
qd_play_model_browse(QdPlayModel *self, const QdNode *node)
{
    const bool forward = node->ply > self->shown->ply;
    self->shown = node;
    g_signal_emit_by_name(self, "browsed", forward ? qd_node_last_play(node) : NULL);
}

void
qd_play_model_fill_scene(QdPlayModel *self, QdScene *scene)
{
    const QdDraft *draft = qd_play_model_get_draft(self);
    qd_record_fill_scene(qd_session_record(self->session), self->shown,
                         qd_session_viewer(self->session), draft != NULL ? &draft->move : NULL,
                         scene);
}

/* The draft */

QdDraft *
qd_play_model_get_draft(QdPlayModel *self)
{
    return self->shown == latest(self) && qd_session_check_hands_on(self->session, NULL)
               ? &self->draft
               : NULL;
}

bool
qd_play_model_is_setting_up(QdPlayModel *self)
{
    return qd_play_model_get_draft(self) != NULL && self->draft.move.kind == QD_MOVE_SET_UP;
}

void
qd_play_model_drafted(QdPlayModel *self, const QdMove *added)
{
    if (added != NULL && added->n_steps > 0)
        self->hint = (QdMove){0};
    if (qd_session_store_draft(self->session, &self->draft)) {
        g_signal_emit_by_name(self, "acted");
        g_signal_emit_by_name(self, "record-changed", qd_session_take_change(self->session));
    }
    g_signal_emit_by_name(self, "drafted", added);
}

const QdMove *
qd_play_model_get_hint(QdPlayModel *self)
{
    return &self->hint;
}

void
qd_play_model_set_hint(QdPlayModel *self, const QdMove *hint)
{
    begin_draft(self);
    self->hint = *hint;
    g_signal_emit_by_name(self, "drafted", NULL);
}

/* Messages for the player */

void
qd_play_model_refuse(QdPlayModel *self, const QdError *reason)
{
    g_signal_emit_by_name(self, "refused", reason);
}

void
qd_play_model_advise(QdPlayModel *self, const char *text)
{
    g_signal_emit_by_name(self, "advised", text);
}

static void
finalize(GObject *object)
{
    qd_session_free(QD_PLAY_MODEL(object)->session);
    G_OBJECT_CLASS(qd_play_model_parent_class)->finalize(object);
}

static void
qd_play_model_class_init(QdPlayModelClass *class)
{
    static const struct {
        const char *name;
        GType parameter;
    } signals[] = {
        {"acted", G_TYPE_NONE},      {"record-changed", G_TYPE_INT}, {"updated", G_TYPE_POINTER},
        {"browsed", G_TYPE_POINTER}, {"drafted", G_TYPE_POINTER},    {"ticked", G_TYPE_NONE},
        {"refused", G_TYPE_POINTER}, {"advised", G_TYPE_STRING},
    };
    G_OBJECT_CLASS(class)->finalize = finalize;
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_new(signals[i].name, QD_TYPE_PLAY_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, signals[i].parameter != G_TYPE_NONE, signals[i].parameter);
}

static void
qd_play_model_init(QdPlayModel *self G_GNUC_UNUSED)
{
}
