/* Seats, the streams of chance and the built-in players. */
#include "games/players.h"

#include "base/buffer.h"
#include "base/random.h"

#include <stdlib.h>

static const char *const seat_names[] = {"human", "random", "easy", "medium", "hard"};

static const char *
prefix_of(QdSeatKind kind)
{
    return kind == QD_SEAT_ENGINE ? "uci:" : "bot:";
}

static QdPhrase
name_level(QdLevel level)
{
    return qd_phrase("level-%d", (int)level);
}

QdPhrase
qd_seat_list_names(const QdGame *game, bool human_too)
{
    QdPhrase names = {""};
    for (size_t kind = human_too ? 0 : QD_SEAT_HUMAN + 1; kind < QD_LENGTH(seat_names); kind++)
        qd_phrase_add(&names, "%s, ", seat_names[kind]);
    qd_phrase_add(&names, "%s..%s, ", name_level(QD_LEVEL_LOWEST).text,
                  name_level(QD_LEVEL_HARD).text);
    if (game == NULL || qd_game_takes_engines(game))
        qd_phrase_add(&names, "%sCOMMAND, ", prefix_of(QD_SEAT_ENGINE));
    qd_phrase_add(&names, "%sCOMMAND", prefix_of(QD_SEAT_BOT));
    return names;
}

static bool
parse_program(const QdGame *game, QdSeatKind kind, QdSpan command, QdSeat *seat, QdError *error)
{
    if (kind == QD_SEAT_ENGINE && !qd_game_takes_engines(game))
        return qd_fail(error, QD_ERROR_INVALID, _("UCI engines do not play %s"), game->name);
    if (qd_span_is_empty(qd_span_trim(command)) || qd_span_length(command) >= sizeof seat->command)
        return qd_fail(error, QD_ERROR_INVALID,
                       _("“%s” must be followed by a command of 1 to %d bytes"), prefix_of(kind),
                       (int)sizeof seat->command - 1);
    *seat = (QdSeat){.kind = kind};
    memcpy(seat->command, command.start, qd_span_length(command));
    return true;
}

bool
qd_seat_parse(const QdGame *game, QdSpan text, QdSeat *seat, QdError *error)
{
    for (size_t kind = 0; kind < QD_LENGTH(seat_names); kind++) {
        if (qd_span_is_any(text, seat_names[kind])) {
            *seat = (QdSeat){.kind = (QdSeatKind)kind};
            return true;
        }
    }
    for (QdLevel level = QD_LEVEL_LOWEST; level <= QD_LEVEL_HARD; level++) {
        if (qd_span_is_any(text, name_level(level).text)) {
            *seat = (QdSeat){.kind = QD_SEAT_LEVEL, .level = level};
            return true;
        }
    }
    for (QdSeatKind kind = QD_SEAT_ENGINE; kind <= QD_SEAT_BOT; kind++) {
        if (qd_take(&text, prefix_of(kind)))
            return parse_program(game, kind, text, seat, error);
    }
    return qd_fail(error, QD_ERROR_INVALID, _("“%s” is not one of the players: %s"),
                   qd_excerpt(text).text, qd_seat_list_names(game, true).text);
}

QdPhrase
qd_seat_write(const QdSeat *seat)
{
    if (seat->kind == QD_SEAT_LEVEL)
        return name_level(seat->level);
    return seat->kind >= QD_SEAT_ENGINE ? qd_phrase("%s%s", prefix_of(seat->kind), seat->command)
                                        : qd_phrase("%s", seat_names[seat->kind]);
}

QdLevel
qd_seat_level(const QdSeat *seat)
{
    static const QdLevel named[QD_SEAT_LEVEL] = {[QD_SEAT_EASY] = QD_LEVEL_EASY,
                                                 [QD_SEAT_MEDIUM] = QD_LEVEL_MEDIUM,
                                                 [QD_SEAT_HARD] = QD_LEVEL_HARD};
    return seat->kind == QD_SEAT_LEVEL ? seat->level : named[seat->kind];
}

QdSeatKind
qd_seat_named_near(QdLevel level)
{
    if (2 * level < QD_LEVEL_EASY + QD_LEVEL_MEDIUM)
        return QD_SEAT_EASY;
    return 2 * level < QD_LEVEL_MEDIUM + QD_LEVEL_HARD ? QD_SEAT_MEDIUM : QD_SEAT_HARD;
}

int
qd_record_count_people(const QdRecord *record)
{
    return (record->seats[QD_FIRST].kind == QD_SEAT_HUMAN) +
           (record->seats[QD_SECOND].kind == QD_SEAT_HUMAN);
}

bool
qd_record_is_under_way(const QdRecord *record)
{
    const bool begun = qd_record_can_undo(record) || qd_record_can_redo(record) ||
                       record->earlier != NULL || !qd_record_has_usual_start(record);
    return begun && (!qd_record_is_over(record) || qd_record_has_next_game(record));
}

QdSide
qd_record_viewer(const QdRecord *record)
{
    if (qd_record_count_people(record) == 1)
        return record->seats[QD_FIRST].kind == QD_SEAT_HUMAN ? QD_FIRST : QD_SECOND;
    return qd_record_count_people(record) == 2 ? qd_record_turn(record).side : QD_NOBODY;
}

QdSide
qd_record_resigner(const QdRecord *record)
{
    return qd_record_is_over(record) ? QD_NOBODY : qd_record_viewer(record);
}

static bool
must_pass(const QdRecord *record)
{
    QdMoveList plays;
    plays.count = 0;
    record->game->list_plays(qd_record_state(record), &plays);
    return plays.count == 1 && qd_is_pass(&plays.moves[0]);
}

QdDue
qd_record_due(const QdRecord *record)
{
    const QdTurn turn = qd_record_turn(record);
    QdMove words[QD_MAX_WORDS];
    if (qd_record_is_over(record))
        return QD_DUE_NOTHING;
    if (turn.kind == QD_MOVE_ROLL &&
        qd_game_list_words(record->game, qd_record_state(record), words) == 0)
        return QD_DUE_DICE;
    if (record->game->has_passes && must_pass(record))
        return QD_DUE_PASS;
    return record->seats[turn.side].kind == QD_SEAT_HUMAN ? QD_DUE_PERSON : QD_DUE_COMPUTER;
}

/* Saved seeds must go on giving the same dice, so these never change. */
typedef enum {
    STREAM_DICE = 1,
    STREAM_SET_UP = 2,
    STREAM_THINKING = 3,
} Stream;

static QdRandom
open_stream(const QdRecord *record, Stream stream, uint64_t major, uint64_t minor)
{
    return (QdRandom){
        .state = qd_mix(qd_mix(qd_mix(record->seed + 1) + stream) + (major << 32) + minor)};
}

QdMove
qd_record_roll(const QdRecord *record)
{
    const int index = qd_record_count(record, QD_MOVE_ROLL);
    QdRandom random = open_stream(record, STREAM_DICE, (uint64_t)qd_record_number_in_match(record),
                                  (uint64_t)index);
    QdMove roll = {0};
    record->game->generate(qd_record_state(record), &random, &roll);
    if (index < record->n_rolls)
        memcpy(roll.dice, record->rolls[index], sizeof roll.dice);
    return roll;
}

QdMove
qd_record_propose(const QdRecord *record, int attempt)
{
    const QdSide side = qd_record_turn(record).side;
    QdRandom random = open_stream(record, STREAM_SET_UP, side, (uint64_t)attempt);
    QdState view;
    QdMove set_up = {0};
    qd_game_view(record->game, qd_record_state(record), side, &view);
    record->game->generate(&view, &random, &set_up);
    return set_up;
}

static bool
think_about(const QdRecord *record, const void *view, QdLevel level, const QdAllowance *allowance,
            QdAdvice *advice, QdError *error)
{
    /* Some of the time is kept for noticing the deadline and for answering. */
    const int64_t span = (int64_t)allowance->milliseconds * (record->game->is_punctual ? 980 : 900);
    QdRandom random =
        open_stream(record, STREAM_THINKING, 0, (uint64_t)qd_record_current(record)->ply);
    void *scratch = NULL;
    const QdThinking thinking = {level, &random, span > 0 ? qd_now() + span : 0,
                                 allowance->progress,
                                 allowance->memory != NULL ? allowance->memory : &scratch};
    *advice = (QdAdvice){0};
    const bool ok = record->game->think(view, &thinking, advice, error);
    free(scratch);
    return ok;
}

bool
qd_record_advise(const QdRecord *record, QdLevel level, const QdAllowance *allowance,
                 QdAdvice *advice, QdError *error)
{
    const QdTurn turn = qd_record_turn(record);
    const QdDue due = qd_record_due(record);
    if (due == QD_DUE_NOTHING)
        return qd_fail_game_over(error, QD_ERROR_IMPOSSIBLE, qd_record_outcome(record));
    if (due == QD_DUE_DICE || due == QD_DUE_PASS || turn.kind == QD_MOVE_SET_UP) {
        *advice = (QdAdvice){.count = due != QD_DUE_DICE};
        if (turn.kind == QD_MOVE_SET_UP)
            advice->moves[0] = qd_record_propose(record, 0);
        return true;
    }
    QdState view;
    qd_game_view(record->game, qd_record_state(record), turn.side, &view);
    return think_about(record, &view, level, allowance, advice, error);
}

static QdMove
choose_at_random(const QdRecord *record)
{
    QdRandom random =
        open_stream(record, STREAM_THINKING, 0, (uint64_t)qd_record_current(record)->ply);
    QdMoveList list;
    list.count = 0;
    if (qd_record_turn(record).kind == QD_MOVE_WORD)
        list.count = qd_game_list_words(record->game, qd_record_state(record), list.moves);
    else
        record->game->list_plays(qd_record_state(record), &list);
    return list.count > 0 ? list.moves[qd_random_between(&random, 0, list.count - 1)]
                          : (QdMove){.kind = QD_MOVE_ROLL};
}

bool
qd_record_choose(const QdRecord *record, const QdAllowance *allowance, QdMove *move, QdError *error)
{
    const QdTurn turn = qd_record_turn(record);
    const QdSeat *seat = &record->seats[turn.side];
    if (seat->kind == QD_SEAT_RANDOM && turn.kind != QD_MOVE_SET_UP) {
        *move = choose_at_random(record);
        return true;
    }
    const QdLevel level = qd_seat_level(seat) != 0 ? qd_seat_level(seat) : QD_LEVEL_HARD;
    QdAdvice advice;
    if (!qd_record_advise(record, level, allowance, &advice, error))
        return false;
    const bool skips_claim = allowance->must_play && turn.kind == QD_MOVE_PLAY &&
                             advice.count > 1 && advice.moves[0].kind == QD_MOVE_WORD;
    *move = advice.count > 0 ? advice.moves[skips_claim] : (QdMove){.kind = QD_MOVE_ROLL};
    return true;
}

bool
qd_record_weigh_draw(const QdRecord *record, const QdAllowance *allowance, bool *accepted,
                     QdError *error)
{
    enum {
        EARLIEST_LEVEL_DRAW = 30 /* plays; until then there is a game to be had */
    };
    const QdTurn turn = qd_record_turn(record);
    QdAdvice advice;
    *accepted = false;
    if (turn.kind != QD_MOVE_PLAY || qd_record_is_over(record))
        return true;

    /* With secrets it may not judge from the other side's view, so it recalls its own last turn. */
    const bool secret = qd_game_has_secrets(record->game);
    const QdNode *current = qd_record_current(record);
    const void *state = qd_node_ancestor(current, current->ply - secret)->state;
    const QdTurn judged = record->game->turn(state);
    if (judged.kind != QD_MOVE_PLAY || (secret && judged.side == turn.side))
        return true;
    QdState view;
    qd_game_view(record->game, state, judged.side, &view);
    if (!think_about(record, &view, QD_LEVEL_HARD, allowance, &advice, error))
        return false;
    const double chance = advice.evaluation.chance;
    *accepted = (judged.side == turn.side ? 1 - chance : chance) <
                (qd_record_count(record, QD_MOVE_PLAY) < EARLIEST_LEVEL_DRAW ? 0.4 : 0.525);
    return true;
}
