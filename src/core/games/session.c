/* The state of a running game that its record does not hold. */
#include "games/session.h"

#include "base/memory.h"
#include "games/annotation.h"

struct QdSession {
    QdRecord *record;
    QdDue due;
    QdNowFunc now;
    int64_t charged_until;
    QdSide seated; /* who has come through the curtain; nobody while it is down */
    QdChange change;
    bool paused;
    bool awaits_dice; /* the side that is due has chosen to roll real ones */
    bool offers_draw;
    bool touched;
    bool undid_a_secret;
};

QdSession *
qd_session_new(QdRecord *record, QdNowFunc now, QdError *error)
{
    QdSession *session = record != NULL ? qd_allocate(1, sizeof *session, error) : NULL;
    if (session == NULL) {
        qd_record_free(record);
        return NULL;
    }
    *session = (QdSession){.record = record,
                           .due = qd_record_due(record),
                           .now = now,
                           .charged_until = now(),
                           .seated = QD_NOBODY};
    return session;
}

void
qd_session_free(QdSession *session)
{
    if (session != NULL)
        qd_record_free(session->record);
    free(session);
}

QdRecord *
qd_session_record(const QdSession *session)
{
    return session->record;
}

static bool
is_curtained(const QdSession *session)
{
    return qd_record_needs_curtain(session->record) &&
           qd_record_viewer(session->record) != session->seated;
}

QdWant
qd_session_wants(const QdSession *session)
{
    const QdRecord *record = session->record;
    if (session->due == QD_DUE_NOTHING)
        return qd_record_has_next_game(record) ? QD_WANTS_NEXT_GAME : QD_WANTS_NOTHING;
    if (session->paused)
        return QD_WANTS_RESUMING;
    if (is_curtained(session))
        return QD_WANTS_HAND_OVER;
    if (session->offers_draw)
        return qd_record_count_people(record) == 2 ? QD_WANTS_PERSON_ON_DRAW
                                                   : QD_WANTS_COMPUTER_ON_DRAW;
    if (session->awaits_dice || (session->due == QD_DUE_DICE && record->own_dice))
        return QD_WANTS_DICE;
    if (session->due == QD_DUE_DICE || session->due == QD_DUE_PASS)
        return QD_WANTS_TO_GO_ON;
    return session->due == QD_DUE_PERSON ? QD_WANTS_PERSON_MOVE : QD_WANTS_COMPUTER_MOVE;
}

QdSide
qd_session_viewer(const QdSession *session)
{
    return session->paused || is_curtained(session) ? QD_NOBODY : qd_record_viewer(session->record);
}

/* Whatever was pending belonged to the position before. */
static bool
note_change(QdSession *session, QdChange change, bool by_person)
{
    session->due = qd_record_due(session->record);
    session->change = change;
    session->touched |= by_person;
    session->awaits_dice = session->offers_draw = false;
    session->paused &= session->due != QD_DUE_NOTHING;
    if (session->seated != qd_record_viewer(session->record))
        session->seated = QD_NOBODY;
    return true;
}

/* The clock */

bool
qd_session_clock_runs(const QdSession *session)
{
    const QdRecord *record = session->record;
    return record->clock.allowance > 0 && qd_record_current(record)->ply > 0 &&
           session->due != QD_DUE_NOTHING && !session->paused;
}

/* False if that has ended the game. */
static bool
charge_clock(QdSession *session)
{
    QdRecord *record = session->record;
    QdClock *clock = &record->clock;
    if (clock->allowance == 0)
        return true;
    const int64_t passed = (session->now() - session->charged_until) / 1000;
    const int spent = (int)QD_MIN(passed, QD_MAX_CLOCK);
    const QdSide side = qd_record_turn(record).side;
    session->charged_until += passed * 1000;
    if (!qd_session_clock_runs(session) || side == QD_NOBODY)
        return true;

    clock->spent = QD_MIN(clock->spent + spent, QD_MAX_CLOCK);
    clock->left[side] = QD_MAX(clock->left[side] - spent, 0);
    if (clock->left[side] > 0 || !qd_record_end(record, side, QD_END_TIME, NULL))
        return true;
    note_change(session, QD_CHANGE_OTHER, true);
    return false;
}

/* Gives its increment to the side that has just moved, and notes the time beside the move. */
static void
press_clock(QdClock *clock, QdNode *last)
{
    const int added = clock->bronstein ? QD_MIN(clock->increment, clock->spent) : clock->increment;
    if (clock->allowance > 0 && qd_node_is(last, QD_MOVE_PLAY)) {
        clock->left[last->side] = QD_MIN(clock->left[last->side] + added, QD_MAX_CLOCK);
        qd_move_notes_set_clock(&last->notes, clock->left[last->side], NULL);
    }
    clock->spent = 0;
}

void
qd_session_tick(QdSession *session)
{
    charge_clock(session);
}

void
qd_session_pause(QdSession *session)
{
    if (qd_session_clock_runs(session) && charge_clock(session)) {
        session->paused = true;
        note_change(session, QD_CHANGE_OTHER, false);
    }
}

void
qd_session_resume(QdSession *session)
{
    charge_clock(session);
    session->paused = false;
    session->seated = qd_record_viewer(session->record);
}

int
qd_session_thinking_time(const QdSession *session, int limit)
{
    enum {
        MOVES_TO_GO = 30,
        LARGEST_SHARE = 4
    };
    const QdClock *clock = &session->record->clock;
    const QdSide side = qd_record_turn(session->record).side;
    if (clock->allowance == 0 || side == QD_NOBODY)
        return limit;
    const int left = clock->left[side];
    const int afforded = QD_MIN(left / MOVES_TO_GO + clock->increment / 2, left / LARGEST_SHARE);
    return QD_MAX(1, limit > 0 ? QD_MIN(afforded, limit) : afforded);
}

/* Moves */

static bool
refuse(QdError *error, const char *reason)
{
    return qd_fail(error, QD_ERROR_INVALID, "%s", reason);
}

bool
qd_session_read_move(const QdSession *session, QdSpan text, QdMove *move, QdError *error)
{
    if (qd_session_wants(session) != QD_WANTS_DICE)
        return qd_record_read_move_or_roll(session->record, text, move, error);
    *move = (QdMove){0};
    return qd_record_read_typed(session->record, text, move, error) &&
           (move->kind == QD_MOVE_ROLL || refuse(error, _("enter the dice first")));
}

bool
qd_session_check_hands_on(const QdSession *session, QdError *error)
{
    if (session->due == QD_DUE_NOTHING)
        return refuse(error, _("the game is over"));
    if (qd_session_wants(session) == QD_WANTS_DICE)
        return refuse(error, _("enter the dice first"));
    if (session->due != QD_DUE_PERSON || qd_session_viewer(session) == QD_NOBODY)
        return refuse(error, _("it is not your turn"));
    return qd_record_check_pieces_move(session->record, error);
}

bool
qd_session_move(QdSession *session, const QdMove *move, QdError *error)
{
    QdRecord *record = session->record;
    const bool rolls = move->kind == QD_MOVE_ROLL;
    const QdMove made = rolls && !record->own_dice ? qd_record_roll(record) : *move;
    const bool by_person = session->due == QD_DUE_PERSON || (rolls && record->own_dice);
    if (rolls && made.dice[0] == 0) {
        session->awaits_dice = true;
        return true;
    }
    if (!charge_clock(session))
        return true;
    if (!qd_record_push(record, &made, error))
        return false;
    press_clock(&record->clock, record->history.current);
    return note_change(session, QD_CHANGE_MOVE, by_person);
}

bool
qd_session_go_on(QdSession *session, QdError *error)
{
    if (qd_session_wants(session) != QD_WANTS_TO_GO_ON)
        return true;
    return qd_session_move(
        session, &(QdMove){.kind = session->due == QD_DUE_DICE ? QD_MOVE_ROLL : QD_MOVE_PLAY},
        error);
}

static bool
end_game(QdSession *session, QdEnding how, QdError *error)
{
    return !charge_clock(session) ||
           (qd_record_end(session->record, qd_record_resigner(session->record), how, error) &&
            note_change(session, QD_CHANGE_OTHER, true));
}

bool
qd_session_offer_draw(QdSession *session, QdError *error)
{
    QdMove claim = {0};
    if (qd_record_find_claim(session->record, &claim))
        return qd_session_move(session, &claim, error);
    /* The record says why no draw can be agreed. */
    if (session->due == QD_DUE_NOTHING || !session->record->game->can_draw)
        return end_game(session, QD_END_AGREEMENT, error);
    session->offers_draw = true;
    return true;
}

bool
qd_session_answer_draw(QdSession *session, bool accepted, QdError *error)
{
    const bool agreed = session->offers_draw && accepted;
    session->offers_draw = false;
    return !agreed || end_game(session, QD_END_AGREEMENT, error);
}

bool
qd_session_resign(QdSession *session, QdError *error)
{
    return end_game(session, QD_END_RESIGNATION, error);
}

bool
qd_session_forfeit(QdSession *session, const char *reason, QdError *error)
{
    return !charge_clock(session) || (qd_record_forfeit(session->record, reason, error) &&
                                      note_change(session, QD_CHANGE_OTHER, false));
}

bool
qd_session_next_game(QdSession *session, QdError *error)
{
    QdRecord *next = qd_record_next_game(session->record, error);
    if (next != NULL)
        session->record = next;
    return next != NULL && note_change(session, QD_CHANGE_OTHER, qd_record_count_people(next) > 0);
}

void
qd_session_set_players(QdSession *session, const QdSeat seats[2])
{
    charge_clock(session);
    memcpy(session->record->seats, seats, sizeof session->record->seats);
    session->seated = QD_NOBODY;
    note_change(session, QD_CHANGE_OTHER, true);
}

/* After moves may have been taken back or played again, from `before`. */
static bool
note_jump(QdSession *session, const QdNode *before)
{
    if (qd_record_current(session->record) == before)
        return false;
    session->undid_a_secret = qd_record_undid_a_secret(session->record, before);
    return note_change(session, QD_CHANGE_OTHER, true);
}

bool
qd_session_undo(QdSession *session)
{
    charge_clock(session);
    const QdNode *before = qd_record_current(session->record);
    qd_record_undo(session->record);
    return note_jump(session, before);
}

/* A set-up that is being arranged is kept as an undone move, which must not be played for its
 * owner. Behind the curtain nobody is arranging one. */
bool
qd_session_can_redo(const QdSession *session)
{
    const QdNode *undone = qd_record_current(session->record)->next;
    return undone != NULL &&
           (undone->next != NULL || !qd_node_is(undone, QD_MOVE_SET_UP) || is_curtained(session));
}

bool
qd_session_redo(QdSession *session)
{
    charge_clock(session);
    if (!qd_session_can_redo(session))
        return false;
    const QdNode *before = qd_record_current(session->record);
    qd_record_redo(session->record);
    return note_jump(session, before);
}

/* A finished game is not brought back from its automatic save, so it should not take that place. */
void
qd_session_note_edit(QdSession *session)
{
    charge_clock(session);
    note_change(session, QD_CHANGE_OTHER, qd_record_is_under_way(session->record));
}

bool
qd_session_take_warning(QdSession *session)
{
    const bool warns = session->undid_a_secret;
    session->undid_a_secret = false;
    return warns;
}

QdChange
qd_session_take_change(QdSession *session)
{
    const QdChange change = session->change;
    session->change = QD_CHANGE_NONE;
    return change;
}

bool
qd_session_store_draft(QdSession *session, const QdDraft *draft)
{
    return draft->held == QD_NOWHERE && qd_draft_store_set_up(draft, session->record) &&
           note_change(session, QD_CHANGE_OTHER, true);
}

bool
qd_session_is_touched(const QdSession *session)
{
    return session->touched;
}
