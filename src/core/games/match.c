/* A match's history: adding moves, ending the game, undo and redo. */
#include "games/match.h"

#include "base/memory.h"
#include "games/notes.h"

QdMatch *
qd_match_new(const QdGame *game, const QdSettings *settings, const void *start, QdError *error)
{
    QdMatch *match = qd_allocate(1, sizeof *match, error);
    if (match == NULL)
        return NULL;
    match->game = game;
    match->settings = settings != NULL ? *settings : (QdSettings){{0}};
    if (start != NULL)
        qd_state_copy(game, &match->start, start);
    else
        game->start(&match->settings, &match->start);
    return match;
}

static void
forget_from(QdMatch *match, int first)
{
    while (match->count > first) {
        match->count--;
        free(match->plies[match->count].after);
        free(match->plies[match->count].notes);
    }
}

void
qd_match_free(QdMatch *match)
{
    for (QdMatch *earlier = NULL; match != NULL; match = earlier) {
        earlier = match->earlier;
        forget_from(match, 0);
        for (int i = 0; i < match->n_tags; i++) {
            free(match->tags[i].name);
            free(match->tags[i].value);
        }
        free(match->tags);
        free(match->preface);
        free(match->plies);
        free(match);
    }
}

/* A new game between the same players. */
static QdMatch *
new_like(const QdMatch *model, const void *start, QdError *error)
{
    QdMatch *match = qd_match_new(model->game, &model->settings, start, error);
    if (match == NULL)
        return NULL;
    memcpy(match->seats, model->seats, sizeof match->seats);
    match->seed = model->seed;
    match->own_dice = model->own_dice;
    match->clock = model->clock;
    for (int i = 0; i < model->n_tags; i++) {
        if (!qd_match_add_tag(match, qd_span(model->tags[i].name), qd_span(model->tags[i].value),
                              error)) {
            qd_match_free(match);
            return NULL;
        }
    }
    return match;
}

QdMatch *
qd_match_copy(const QdMatch *match, QdError *error)
{
    QdMatch *copy = new_like(match, &match->start, error);
    for (int i = 0; copy != NULL && i < match->played; i++) {
        if (!qd_match_push(copy, &match->plies[i].move, error)) {
            qd_match_free(copy);
            return NULL;
        }
    }
    return copy;
}

const void *
qd_match_state_at(const QdMatch *match, int plies)
{
    return plies == 0 ? &match->start : match->plies[plies - 1].after;
}

const void *
qd_match_state(const QdMatch *match)
{
    return qd_match_state_at(match, match->played);
}

QdTurn
qd_match_turn(const QdMatch *match)
{
    return match->game->turn(qd_match_state(match));
}

static bool
was_ended(const QdMatch *match)
{
    return match->played > 0 && match->plies[match->played - 1].move.kind == QD_MOVE_END;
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
qd_match_outcome(const QdMatch *match)
{
    return was_ended(match) ? qd_outcome_of_ending(&match->plies[match->played - 1].move)
                            : match->game->outcome(qd_match_state(match));
}

bool
qd_match_is_over(const QdMatch *match)
{
    return qd_match_outcome(match).result != QD_RESULT_NONE;
}

bool
qd_match_has_usual_start(const QdMatch *match)
{
    QdState usual;
    match->game->start(&match->settings, &usual);
    return memcmp(usual.bytes, match->start.bytes, match->game->state_size) == 0;
}

int
qd_match_count(const QdMatch *match, QdMoveKind kind)
{
    int count = 0;
    for (int i = 0; i < match->played; i++)
        count += match->plies[i].move.kind == kind;
    return count;
}

bool
qd_match_push(QdMatch *match, const QdMove *move, QdError *error)
{
    const QdGame *game = match->game;
    if (match->played < match->count && qd_move_equal(move, &match->plies[match->played].move)) {
        match->played++;
        return true;
    }
    if (match->played == QD_MAX_PLIES)
        return qd_fail(error, QD_ERROR_LIMIT, _("the game passes the limit of %d moves"),
                       QD_MAX_PLIES);

    QdPly *plies =
        qd_grow(match->plies, &match->capacity, (size_t)match->played + 1, sizeof *plies, error);
    if (plies == NULL)
        return false;
    match->plies = plies;
    QdPly ply = {*move, qd_match_turn(match).side, qd_allocate(1, game->state_size, error), NULL};
    if (ply.after == NULL || !qd_match_spell_undone(match, &ply.notes, error)) {
        free(ply.after);
        return false;
    }

    qd_state_copy(game, ply.after, qd_match_state(match));
    if (move->kind != QD_MOVE_END)
        game->apply(ply.after, move);
    if (move->kind == QD_MOVE_ROLL)
        ply.side = game->turn(ply.after).side;
    if (move->kind == QD_MOVE_ROLL && match->n_rolls < QD_MAX_KNOWN_ROLLS &&
        match->n_rolls == qd_match_count(match, QD_MOVE_ROLL))
        memcpy(match->rolls[match->n_rolls++], move->dice, sizeof move->dice);
    forget_from(match, match->played);
    plies[match->played] = ply;
    match->count = ++match->played;
    return true;
}

static bool
fail_over(const QdMatch *match, QdError *error)
{
    return qd_fail(error, QD_ERROR_INVALID, _("the game is already over (%s)"),
                   _(qd_match_outcome(match).reason));
}

bool
qd_match_play(QdMatch *match, QdSpan text, QdError *error)
{
    QdMove move = {0};
    if (qd_match_is_over(match))
        return fail_over(match, error);
    return match->game->read_move(qd_match_state(match), qd_span_trim(text), &move, error) &&
           qd_match_push(match, &move, error);
}

static bool
is_listed_word(const QdMatch *match, const QdMove *move)
{
    QdMove words[QD_MAX_WORDS];
    int count = qd_game_list_words(match->game, qd_match_state(match), words);
    while (count > 0 && !qd_move_equal(move, &words[count - 1]))
        count--;
    return count > 0;
}

bool
qd_match_read_typed(const QdMatch *match, QdSpan text, QdMove *move, QdError *error)
{
    if (qd_match_is_over(match))
        return fail_over(match, error);
    if (!match->game->read_move(qd_match_state(match), qd_span_trim(text), move, error))
        return false;
    if (move->kind == QD_MOVE_ROLL && !match->own_dice)
        return qd_fail(error, QD_ERROR_INVALID, _("the computer rolls the dice in this game"));
    return move->kind != QD_MOVE_WORD || is_listed_word(match, move) ||
           qd_fail(error, QD_ERROR_INVALID, _("that is read in records, but not played here"));
}

bool
qd_match_find_claim(const QdMatch *match, QdMove *claim)
{
    return qd_match_read_typed(match, qd_span("draw"), claim, NULL);
}

static bool
is_automatic_draw(const QdMatch *match)
{
    if (was_ended(match) || qd_match_outcome(match).result != QD_RESULT_DRAW)
        return false;
    QdMoveList plays;
    plays.count = 0;
    match->game->list_plays(qd_match_state(match), &plays);
    return plays.count > 0;
}

bool
qd_match_play_recorded(QdMatch *match, QdSpan text, QdError *error)
{
    QdMove move = {0};
    if (qd_match_is_over(match) && !is_automatic_draw(match))
        return fail_over(match, error);
    return qd_game_read_recorded_move(match->game, qd_match_state(match), qd_span_trim(text), &move,
                                      error) &&
           qd_match_push(match, &move, error);
}

static bool
push_ending(QdMatch *match, QdEnding how, QdResult result, int points, QdError *error)
{
    QdMove move = {.kind = QD_MOVE_END};
    const int kept = result == QD_RESULT_DRAW ? 0 : QD_MIN(points, UINT16_MAX);
    move.ending.how = (uint8_t)how;
    move.ending.result = (uint8_t)result;
    move.ending.points[0] = (uint8_t)kept;
    move.ending.points[1] = (uint8_t)(kept >> 8);
    return qd_match_push(match, &move, error);
}

bool
qd_match_end(QdMatch *match, QdSide side, QdEnding how, QdError *error)
{
    const QdGame *game = match->game;
    if (qd_match_is_over(match))
        return fail_over(match, error);
    if (side == QD_NOBODY && how != QD_END_AGREEMENT)
        return qd_fail(error, QD_ERROR_INVALID, _("the game has not begun"));
    if (how == QD_END_AGREEMENT)
        return game->can_draw ? push_ending(match, how, QD_RESULT_DRAW, 0, error)
                              : qd_fail(error, QD_ERROR_INVALID, _("this game has no draws"));

    const QdOutcome outcome = game->forfeit != NULL
                                  ? game->forfeit(qd_match_state(match), side, how)
                                  : (QdOutcome){qd_win_for(qd_opponent(side)), 1, NULL};
    return push_ending(match, how, outcome.result, outcome.points, error);
}

static bool
went_past_a_draw(const QdMatch *match)
{
    for (int i = 0; i < match->played; i++) {
        if (match->game->outcome(qd_match_state_at(match, i)).result != QD_RESULT_NONE)
            return true;
    }
    return false;
}

bool
qd_match_declare(QdMatch *match, QdEnding how, QdResult result, int points, QdError *error)
{
    /* Players who overlooked one automatic draw were not stopped by the last one either. */
    const bool open =
        !qd_match_is_over(match) ||
        (result != QD_RESULT_DRAW && is_automatic_draw(match) && went_past_a_draw(match));
    return !open || result == QD_RESULT_NONE || push_ending(match, how, result, points, error);
}

static bool
was_a_choice(const QdMatch *match, const QdPly *ply)
{
    if (ply->move.kind == QD_MOVE_ROLL)
        return match->own_dice;
    return ply->move.kind == QD_MOVE_END ||
           (match->seats[ply->side].kind == QD_SEAT_HUMAN && !qd_is_pass(&ply->move));
}

/* -1 where there is none. */
static int
last_choice(const QdMatch *match)
{
    int ply = match->played - 1;
    while (ply >= 0 && !was_a_choice(match, &match->plies[ply]))
        ply--;
    return ply;
}

bool
qd_match_can_undo(const QdMatch *match)
{
    return last_choice(match) >= 0;
}

bool
qd_match_can_redo(const QdMatch *match)
{
    return match->played < match->count;
}

void
qd_match_rewind(QdMatch *match, int plies)
{
    /* Time is not given back, so a game that was lost on time goes on without the clock. */
    if (plies < match->played && (match->clock.left[0] <= 0 || match->clock.left[1] <= 0))
        match->clock = (QdClock){0};
    match->played = QD_MIN(plies, match->played);
}

bool
qd_match_undo(QdMatch *match)
{
    const int ply = last_choice(match);
    if (ply >= 0)
        qd_match_rewind(match, ply);
    return ply >= 0;
}

bool
qd_match_redo(QdMatch *match)
{
    if (!qd_match_can_redo(match))
        return false;
    do
        match->played++;
    while (qd_match_can_redo(match) && !was_a_choice(match, &match->plies[match->played]));
    return true;
}

int
qd_match_count_series(const QdMatch *match)
{
    int count = 0;
    for (; match != NULL; match = match->earlier)
        count++;
    return count;
}

bool
qd_match_next_start(const QdMatch *match, QdState *start)
{
    qd_state_copy(match->game, start, qd_match_state(match));
    return match->game->follow != NULL && qd_match_is_over(match) &&
           match->game->follow(start, qd_match_outcome(match));
}

bool
qd_match_has_sequel(const QdMatch *match)
{
    QdState start;
    return qd_match_next_start(match, &start);
}

QdMatch *
qd_match_sequel(QdMatch *match, QdError *error)
{
    QdState start;
    if (!qd_match_next_start(match, &start)) {
        qd_fail(error, QD_ERROR_INVALID, _("no game follows this one"));
        return NULL;
    }
    QdMatch *sequel = new_like(match, &start, error);
    if (sequel != NULL)
        sequel->earlier = match;
    return sequel;
}
