/* A match's history: adding moves, ending the game, undo and redo. */
#include "games/record.h"

#include "base/memory.h"
#include "games/notes.h"

QdRecord *
qd_record_new(const QdGame *game, const QdSettings *settings, const void *start, QdError *error)
{
    QdRecord *record = qd_allocate(1, sizeof *record, error);
    if (record == NULL)
        return NULL;
    record->game = game;
    record->settings = settings != NULL ? *settings : (QdSettings){{0}};
    if (start != NULL)
        qd_state_copy(game, &record->start, start);
    else
        game->start(&record->settings, &record->start);
    return record;
}

static void
forget_from(QdRecord *record, int first)
{
    while (record->count > first) {
        record->count--;
        free(record->plies[record->count].after);
        free(record->plies[record->count].notes);
    }
}

void
qd_record_free(QdRecord *record)
{
    for (QdRecord *earlier = NULL; record != NULL; record = earlier) {
        earlier = record->earlier;
        forget_from(record, 0);
        for (int i = 0; i < record->n_tags; i++) {
            free(record->tags[i].name);
            free(record->tags[i].value);
        }
        free(record->tags);
        free(record->preface);
        free(record->plies);
        free(record);
    }
}

/* A new game between the same players. */
static QdRecord *
new_like(const QdRecord *model, const void *start, QdError *error)
{
    QdRecord *record = qd_record_new(model->game, &model->settings, start, error);
    if (record == NULL)
        return NULL;
    memcpy(record->seats, model->seats, sizeof record->seats);
    record->seed = model->seed;
    record->own_dice = model->own_dice;
    record->clock = model->clock;
    for (int i = 0; i < model->n_tags; i++) {
        if (!qd_record_add_tag(record, qd_span(model->tags[i].name), qd_span(model->tags[i].value),
                               error)) {
            qd_record_free(record);
            return NULL;
        }
    }
    return record;
}

QdRecord *
qd_record_copy(const QdRecord *record, QdError *error)
{
    QdRecord *copy = new_like(record, &record->start, error);
    for (int i = 0; copy != NULL && i < record->played; i++) {
        if (!qd_record_push(copy, &record->plies[i].move, error)) {
            qd_record_free(copy);
            return NULL;
        }
    }
    return copy;
}

const void *
qd_record_state_at(const QdRecord *record, int plies)
{
    return plies == 0 ? &record->start : record->plies[plies - 1].after;
}

const void *
qd_record_state(const QdRecord *record)
{
    return qd_record_state_at(record, record->played);
}

QdTurn
qd_record_turn(const QdRecord *record)
{
    return record->game->turn(qd_record_state(record));
}

static bool
was_ended(const QdRecord *record)
{
    return record->played > 0 && record->plies[record->played - 1].move.kind == QD_MOVE_END;
}

QdOutcome
qd_outcome_of_ending(const QdMove *move)
{
    static const char *const reasons[] = {
        [QD_END_RECORDED] = N_("according to the record"),
        [QD_END_RESIGNATION] = N_("by resignation"),
        [QD_END_AGREEMENT] = N_("by agreement"),
        [QD_END_TIME] = N_("time ran out"),
    };
    const bool spared = move->ending.how == QD_END_TIME && move->ending.result == QD_RESULT_DRAW;
    return (QdOutcome){move->ending.result, move->ending.points[0] | move->ending.points[1] << 8,
                       spared ? N_("time ran out, but the other side cannot win")
                              : reasons[move->ending.how]};
}

QdOutcome
qd_record_outcome(const QdRecord *record)
{
    return was_ended(record) ? qd_outcome_of_ending(&record->plies[record->played - 1].move)
                             : record->game->outcome(qd_record_state(record));
}

bool
qd_record_is_over(const QdRecord *record)
{
    return qd_record_outcome(record).result != QD_RESULT_NONE;
}

bool
qd_record_has_usual_start(const QdRecord *record)
{
    QdState usual;
    record->game->start(&record->settings, &usual);
    return memcmp(usual.bytes, record->start.bytes, record->game->state_size) == 0;
}

int
qd_record_count(const QdRecord *record, QdMoveKind kind)
{
    int count = 0;
    for (int i = 0; i < record->played; i++)
        count += record->plies[i].move.kind == kind;
    return count;
}

bool
qd_record_push(QdRecord *record, const QdMove *move, QdError *error)
{
    const QdGame *game = record->game;
    if (record->played < record->count &&
        qd_move_equal(move, &record->plies[record->played].move)) {
        record->played++;
        return true;
    }
    if (record->played == QD_MAX_PLIES)
        return qd_fail(error, QD_ERROR_LIMIT, _("the game passes the limit of %d moves"),
                       QD_MAX_PLIES);

    QdPly *plies =
        qd_grow(record->plies, &record->capacity, (size_t)record->played + 1, sizeof *plies, error);
    if (plies == NULL)
        return false;
    record->plies = plies;
    QdPly ply = {*move, qd_record_turn(record).side, qd_allocate(1, game->state_size, error), NULL};
    if (ply.after == NULL || !qd_record_write_undone(record, &ply.notes, error)) {
        free(ply.after);
        return false;
    }

    qd_state_copy(game, ply.after, qd_record_state(record));
    if (move->kind != QD_MOVE_END)
        game->apply(ply.after, move);
    if (move->kind == QD_MOVE_ROLL)
        ply.side = game->turn(ply.after).side;
    if (move->kind == QD_MOVE_ROLL && record->n_rolls < QD_MAX_KNOWN_ROLLS &&
        record->n_rolls == qd_record_count(record, QD_MOVE_ROLL))
        memcpy(record->rolls[record->n_rolls++], move->dice, sizeof move->dice);
    forget_from(record, record->played);
    plies[record->played] = ply;
    record->count = ++record->played;
    return true;
}

static bool
fail_over(const QdRecord *record, QdError *error)
{
    return qd_fail(error, QD_ERROR_INVALID, _("the game is already over (%s)"),
                   _(qd_record_outcome(record).reason));
}

bool
qd_record_play(QdRecord *record, QdSpan text, QdError *error)
{
    QdMove move = {0};
    if (qd_record_is_over(record))
        return fail_over(record, error);
    return record->game->read_move(qd_record_state(record), qd_span_trim(text), &move, error) &&
           qd_record_push(record, &move, error);
}

static bool
is_listed_word(const QdRecord *record, const QdMove *move)
{
    QdMove words[QD_MAX_WORDS];
    int count = qd_game_list_words(record->game, qd_record_state(record), words);
    while (count > 0 && !qd_move_equal(move, &words[count - 1]))
        count--;
    return count > 0;
}

bool
qd_record_read_typed(const QdRecord *record, QdSpan text, QdMove *move, QdError *error)
{
    if (qd_record_is_over(record))
        return fail_over(record, error);
    if (!record->game->read_move(qd_record_state(record), qd_span_trim(text), move, error))
        return false;
    if (move->kind == QD_MOVE_ROLL && !record->own_dice)
        return qd_fail(error, QD_ERROR_INVALID, _("the computer rolls the dice in this game"));
    return move->kind != QD_MOVE_WORD || is_listed_word(record, move) ||
           qd_fail(error, QD_ERROR_INVALID, _("that is read in records, but not played here"));
}

bool
qd_record_find_claim(const QdRecord *record, QdMove *claim)
{
    return qd_record_read_typed(record, qd_span("draw"), claim, NULL);
}

static bool
is_automatic_draw(const QdRecord *record)
{
    if (was_ended(record) || qd_record_outcome(record).result != QD_RESULT_DRAW)
        return false;
    QdMoveList plays;
    plays.count = 0;
    record->game->list_plays(qd_record_state(record), &plays);
    return plays.count > 0;
}

bool
qd_record_play_recorded(QdRecord *record, QdSpan text, QdError *error)
{
    QdMove move = {0};
    if (qd_record_is_over(record) && !is_automatic_draw(record))
        return fail_over(record, error);
    return qd_game_read_recorded_move(record->game, qd_record_state(record), qd_span_trim(text),
                                      &move, error) &&
           qd_record_push(record, &move, error);
}

static bool
push_ending(QdRecord *record, QdEnding how, QdResult result, int points, QdError *error)
{
    QdMove move = {.kind = QD_MOVE_END};
    const int kept = result == QD_RESULT_DRAW ? 0 : QD_MIN(points, UINT16_MAX);
    move.ending.how = (uint8_t)how;
    move.ending.result = (uint8_t)result;
    move.ending.points[0] = (uint8_t)kept;
    move.ending.points[1] = (uint8_t)(kept >> 8);
    return qd_record_push(record, &move, error);
}

bool
qd_record_end(QdRecord *record, QdSide side, QdEnding how, QdError *error)
{
    const QdGame *game = record->game;
    if (qd_record_is_over(record))
        return fail_over(record, error);
    if (side == QD_NOBODY && how != QD_END_AGREEMENT)
        return qd_fail(error, QD_ERROR_INVALID, _("the game has not begun"));
    if (how == QD_END_AGREEMENT)
        return game->can_draw ? push_ending(record, how, QD_RESULT_DRAW, 0, error)
                              : qd_fail(error, QD_ERROR_INVALID, _("this game has no draws"));

    const QdOutcome outcome = game->forfeit != NULL
                                  ? game->forfeit(qd_record_state(record), side, how)
                                  : (QdOutcome){qd_win_for(qd_opponent(side)), 1, NULL};
    return push_ending(record, how, outcome.result, outcome.points, error);
}

static bool
went_past_a_draw(const QdRecord *record)
{
    for (int i = 0; i < record->played; i++) {
        if (record->game->outcome(qd_record_state_at(record, i)).result != QD_RESULT_NONE)
            return true;
    }
    return false;
}

bool
qd_record_declare(QdRecord *record, QdEnding how, QdResult result, int points, QdError *error)
{
    /* Players who overlooked one automatic draw were not stopped by the last one either. */
    const bool open =
        !qd_record_is_over(record) ||
        (result != QD_RESULT_DRAW && is_automatic_draw(record) && went_past_a_draw(record));
    return !open || result == QD_RESULT_NONE || push_ending(record, how, result, points, error);
}

static bool
was_a_choice(const QdRecord *record, const QdPly *ply)
{
    if (ply->move.kind == QD_MOVE_ROLL)
        return record->own_dice;
    return ply->move.kind == QD_MOVE_END ||
           (record->seats[ply->side].kind == QD_SEAT_HUMAN && !qd_is_pass(&ply->move));
}

/* -1 where there is none. */
static int
last_choice(const QdRecord *record)
{
    int ply = record->played - 1;
    while (ply >= 0 && !was_a_choice(record, &record->plies[ply]))
        ply--;
    return ply;
}

bool
qd_record_can_undo(const QdRecord *record)
{
    return last_choice(record) >= 0;
}

bool
qd_record_can_redo(const QdRecord *record)
{
    return record->played < record->count;
}

void
qd_record_rewind(QdRecord *record, int plies)
{
    /* Time is not given back, so a game that was lost on time goes on without the clock. */
    if (plies < record->played && (record->clock.left[0] <= 0 || record->clock.left[1] <= 0))
        record->clock = (QdClock){0};
    record->played = QD_MIN(plies, record->played);
}

bool
qd_record_undo(QdRecord *record)
{
    const int ply = last_choice(record);
    if (ply >= 0)
        qd_record_rewind(record, ply);
    return ply >= 0;
}

bool
qd_record_redo(QdRecord *record)
{
    if (!qd_record_can_redo(record))
        return false;
    do
        record->played++;
    while (qd_record_can_redo(record) && !was_a_choice(record, &record->plies[record->played]));
    return true;
}

int
qd_record_number_in_match(const QdRecord *record)
{
    int count = 0;
    for (; record != NULL; record = record->earlier)
        count++;
    return count;
}

bool
qd_record_next_start(const QdRecord *record, QdState *start)
{
    qd_state_copy(record->game, start, qd_record_state(record));
    return record->game->follow != NULL && qd_record_is_over(record) &&
           record->game->follow(start, qd_record_outcome(record));
}

bool
qd_record_has_next_game(const QdRecord *record)
{
    QdState start;
    return qd_record_next_start(record, &start);
}

QdRecord *
qd_record_next_game(QdRecord *record, QdError *error)
{
    QdState start;
    if (!qd_record_next_start(record, &start)) {
        qd_fail(error, QD_ERROR_INVALID, _("no game follows this one"));
        return NULL;
    }
    QdRecord *next_game = new_like(record, &start, error);
    if (next_game != NULL)
        next_game->earlier = record;
    return next_game;
}
