/* Changing a record: adding moves, ending the game, undo and redo. */
#include "games/record.h"

#include "base/memory.h"
#include "games/annotation.h"

#define FORFEIT_TAG "Forfeit"

QdRecord *
qd_record_new(const QdGame *game, const QdSettings *settings, const void *start, QdError *error)
{
    QdRecord *record = qd_allocate(1, sizeof *record, error);
    if (record == NULL)
        return NULL;
    record->game = game;
    record->settings = settings != NULL ? *settings : (QdSettings){{0}};
    QdState usual;
    if (start == NULL)
        game->start(&record->settings, &usual);
    if (qd_history_init(&record->history, game, start != NULL ? start : &usual, error))
        return record;
    free(record);
    return NULL;
}

void
qd_record_free(QdRecord *record)
{
    for (QdRecord *earlier = NULL; record != NULL; record = earlier) {
        earlier = record->earlier;
        qd_history_clear(&record->history);
        for (int i = 0; i < record->n_tags; i++) {
            free(record->tags[i].name);
            free(record->tags[i].value);
        }
        free(record->tags);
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
    const QdNode *last = qd_record_current(record);
    QdMove *moves = qd_allocate((size_t)last->ply + 1, sizeof *moves, error);
    QdRecord *copy = moves != NULL ? new_like(record, qd_record_start(record), error) : NULL;
    for (const QdNode *node = last; copy != NULL && node != NULL; node = node->parent)
        moves[node->ply] = node->move;
    for (int ply = 1; copy != NULL && ply <= last->ply; ply++) {
        if (!qd_record_push(copy, &moves[ply], error)) {
            qd_record_free(copy);
            copy = NULL;
        }
    }
    free(moves);
    return copy;
}

QdRecord *
qd_record_fork(const QdRecord *record, const QdNode *node, QdError *error)
{
    QdRecord line = *record;
    line.history.current = (QdNode *)(qd_node_is(node, QD_MOVE_END) ? node->parent : node);
    line.n_tags = 0;
    line.clock.spent = 0;
    for (int side = QD_FIRST; side <= QD_SECOND; side++) {
        if (!qd_node_find_time_left(node, (QdSide)side, &line.clock.left[side]))
            line.clock.left[side] = line.clock.allowance;
        line.clock.left[side] = QD_MIN(line.clock.left[side], QD_MAX_CLOCK);
    }
    QdRecord *fork = qd_record_copy(&line, error);
    if (fork != NULL)
        fork->first_number = record->first_number;
    return fork;
}

QdRecord
qd_record_at(const QdRecord *record, const QdNode *node)
{
    QdRecord position = *record;
    position.history.current = (QdNode *)node;
    position.seats[QD_FIRST].kind = position.seats[QD_SECOND].kind = QD_SEAT_HUMAN;
    position.clock = (QdClock){0};

    /* Any dice may be tried, and those that are rolled must not foretell the game's own. */
    position.own_dice = true;
    position.seed = ~record->seed;
    return position;
}

QdTurn
qd_record_turn(const QdRecord *record)
{
    return record->game->turn(qd_record_state(record));
}

static bool
was_ended(const QdRecord *record)
{
    return qd_node_is(qd_record_current(record), QD_MOVE_END);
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

const char *
qd_record_forfeit_reason(const QdRecord *record)
{
    /* The tag stays when a forfeit is undone, and the game may then end in another way. */
    return was_ended(record) && qd_record_current(record)->move.ending.how == QD_END_RECORDED
               ? qd_record_tag(record, FORFEIT_TAG)
               : NULL;
}

QdOutcome
qd_record_outcome(const QdRecord *record)
{
    if (!was_ended(record))
        return record->game->outcome(qd_record_state(record));
    QdOutcome outcome = qd_outcome_of_ending(&qd_record_current(record)->move);
    if (qd_record_forfeit_reason(record) != NULL)
        outcome.reason = N_("by forfeit");
    return outcome;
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
    return memcmp(usual.bytes, qd_record_start(record), record->game->state_size) == 0;
}

int
qd_record_count(const QdRecord *record, QdMoveKind kind)
{
    return qd_node_count(qd_record_current(record), kind);
}

int
qd_record_number_after(const QdRecord *record, const QdNode *node)
{
    const QdGame *game = record->game;
    const int usual = game->move_number != NULL ? game->move_number(qd_record_start(record)) : 1;
    return (record->first_number > 0 ? record->first_number : usual) + node->rounds;
}

bool
qd_record_push(QdRecord *record, const QdMove *move, QdError *error)
{
    if (!qd_history_play(&record->history, move, error))
        return false;
    if (move->kind == QD_MOVE_ROLL && record->n_rolls < QD_MAX_KNOWN_ROLLS &&
        record->n_rolls < qd_record_count(record, QD_MOVE_ROLL))
        memcpy(record->rolls[record->n_rolls++], move->dice, sizeof move->dice);
    return true;
}

static bool
fail_over(const QdRecord *record, QdError *error)
{
    return qd_fail_game_over(error, QD_ERROR_INVALID, qd_record_outcome(record));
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
qd_record_read_move_or_roll(const QdRecord *record, QdSpan text, QdMove *move, QdError *error)
{
    *move = (QdMove){0};
    if (!record->game->has_dice || qd_record_is_over(record) ||
        !qd_span_is_any(qd_span_trim(text), "roll r"))
        return qd_record_read_typed(record, text, move, error);
    move->kind = QD_MOVE_ROLL;
    return qd_record_turn(record).kind == QD_MOVE_ROLL ||
           qd_fail(error, QD_ERROR_INVALID, _("no roll is due here"));
}

bool
qd_record_check_pieces_move(const QdRecord *record, QdError *error)
{
    const QdMoveKind kind = qd_record_turn(record).kind;
    if (kind == QD_MOVE_ROLL)
        return qd_fail(error, QD_ERROR_INVALID, _("roll the dice first"));
    return kind != QD_MOVE_WORD ||
           qd_fail(error, QD_ERROR_INVALID, "%s", _(record->game->phrases.answer_first));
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

bool
qd_record_forfeit(QdRecord *record, const char *reason, QdError *error)
{
    return qd_record_set_tag(record, qd_span(FORFEIT_TAG), qd_span(reason), error) &&
           qd_record_end(record, qd_record_turn(record).side, QD_END_RECORDED, error);
}

static bool
went_past_a_draw(const QdRecord *record)
{
    for (const QdNode *node = qd_record_current(record); (node = node->parent) != NULL;) {
        if (record->game->outcome(node->state).result != QD_RESULT_NONE)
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
was_a_choice(const QdRecord *record, const QdNode *node)
{
    if (node->move.kind == QD_MOVE_ROLL)
        return record->own_dice;
    if (node->move.kind == QD_MOVE_END)
        return qd_record_forfeit_reason(record) == NULL;
    return record->seats[node->side].kind == QD_SEAT_HUMAN && !qd_is_pass(&node->move);
}

/* Where a person last had a choice, or NULL. */
static const QdNode *
last_choice(const QdRecord *record)
{
    const QdNode *node = qd_record_current(record);
    while (node->parent != NULL && !was_a_choice(record, node))
        node = node->parent;
    return node->parent;
}

bool
qd_record_can_undo(const QdRecord *record)
{
    return last_choice(record) != NULL;
}

bool
qd_record_can_redo(const QdRecord *record)
{
    return qd_record_current(record)->next != NULL;
}

void
qd_record_rewind(QdRecord *record, const QdNode *node)
{
    if (node->ply >= qd_record_current(record)->ply)
        return;
    /* Time is not given back, so a game that was lost on time goes on without the clock. */
    if (record->clock.left[0] <= 0 || record->clock.left[1] <= 0)
        record->clock = (QdClock){0};
    qd_history_go_to(&record->history, node);
}

bool
qd_record_undo(QdRecord *record)
{
    const QdNode *node = last_choice(record);
    if (node != NULL)
        qd_record_rewind(record, node);
    return node != NULL;
}

bool
qd_record_redo(QdRecord *record)
{
    const QdNode *node = qd_record_current(record)->next;
    if (node == NULL)
        return false;
    while (node->next != NULL && !was_a_choice(record, node->next))
        node = node->next;
    qd_history_go_to(&record->history, node);
    return true;
}

bool
qd_record_promote(QdRecord *record, const QdNode *first, QdError *error)
{
    const QdNode *last = qd_record_current(record);
    const QdOutcome outcome = qd_record_outcome(record);
    const bool had_ending = was_ended(record);
    if (!qd_history_promote(&record->history, first, error))
        return false;
    if (outcome.result == QD_RESULT_NONE || qd_record_is_over(record))
        return true;

    const QdEnding how = had_ending ? (QdEnding)last->move.ending.how : QD_END_RECORDED;
    if (had_ending && last->notes.count == 0 && (last->nesting > 0 || last->sibling == NULL))
        qd_history_delete(&record->history, last);
    return push_ending(record, how, outcome.result, outcome.points, error);
}

bool
qd_node_find_time_left(const QdNode *node, QdSide side, int *left)
{
    while (node != NULL && !(qd_node_is(node, QD_MOVE_PLAY) && node->side == side &&
                             qd_move_notes_get_clock(&node->notes, left)))
        node = node->parent;
    return node != NULL;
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

/* It is one of a match if the rules would have let another follow after a smaller win. */
bool
qd_record_ends_match(const QdRecord *record)
{
    QdState state;
    qd_state_copy(record->game, &state, qd_record_start(record));
    const QdOutcome for_nothing = {.result = QD_RESULT_FIRST, .points = 0};
    return record->game->follow != NULL && !qd_record_has_next_game(record) &&
           record->game->follow(&state, for_nothing);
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
