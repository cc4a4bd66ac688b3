/* Starts and lists of moves. */
#include "games/script.h"

#include "base/buffer.h"
#include "games/movetext/movetext.h"
#include "games/players.h"

QdMatch *
qd_match_from_position(const QdGame *game, const QdSettings *settings, const char *position,
                       QdError *error)
{
    QdState start;
    if (position == NULL)
        return qd_match_new(game, settings, NULL, error);
    return game->read_position(qd_movetext_unwrap_position(qd_span(position)), settings, &start,
                               error)
               ? qd_match_new(game, settings, &start, error)
               : NULL;
}

QdMatch *
qd_match_for_question(const QdGame *game, const QdSettings *settings, const char *position,
                      QdError *error)
{
    QdState start;
    game->start(settings, &start);
    const QdPhrase usual = game->write_position(&start);
    const bool undecided = position == NULL && game->turn(&start).side == QD_NOBODY;
    return qd_match_from_position(game, settings, undecided ? usual.text : position, error);
}

QdMatch *
qd_match_from_pasted(const QdMatch *current, const char *position, QdError *error)
{
    QdMatch *match = NULL;
    if (current == NULL)
        qd_fail(error, QD_ERROR_UNREADABLE,
                _("this is neither a record nor a position of any game"));
    else
        match = qd_match_from_position(current->game, &current->settings, position, error);
    if (match != NULL)
        memcpy(match->seats, current->seats, sizeof match->seats);

    for (int i = 0; match == NULL && qd_game_at(i) != NULL; i++) {
        const QdSettings usual = qd_settings_usual(qd_game_at(i));
        match = qd_match_from_position(qd_game_at(i), &usual, position, NULL);
    }
    return match;
}

bool
qd_match_set_up(QdMatch *match, QdError *error)
{
    while (!qd_match_is_over(match) && qd_match_turn(match).kind == QD_MOVE_SET_UP) {
        const QdMove set_up = qd_match_propose(match, 0);
        if (!qd_match_push(match, &set_up, error))
            return false;
    }
    return true;
}

static QdSpan
take_until(QdSpan *rest, const char *ends)
{
    const char *start = rest->start;
    while (!qd_span_is_empty(*rest) && !qd_is_one_of(*rest->start, ends))
        rest->start++;
    const QdSpan taken = {start, rest->start};
    rest->start += !qd_span_is_empty(*rest);
    return qd_span_trim(taken);
}

static bool
play_turn_with_dice(QdMatch *match, QdSpan turn, QdError *error)
{
    const bool has_play = qd_span_has(turn, ':');
    QdSpan roll = take_until(&turn, ":");

    /* The first side starts, so the higher die of an opening roll is its own. */
    const char ordered[] = {QD_MAX(qd_span_first(roll), qd_span_last(roll)),
                            QD_MIN(qd_span_first(roll), qd_span_last(roll))};
    if (qd_match_turn(match).side == QD_NOBODY && qd_span_length(roll) == sizeof ordered)
        roll = (QdSpan){ordered, ordered + sizeof ordered};
    return qd_match_play(match, roll, error) && (!has_play || qd_match_play(match, turn, error));
}

static bool
play_word(QdMatch *match, QdSpan word, QdError *error)
{
    QdSpan rest = word;
    if (!qd_span_is_empty(qd_take_digits(&rest)) && qd_span_first(rest) == '.') {
        while (qd_take(&rest, "."))
            word = rest;
    }
    if (qd_span_is_empty(word))
        return true;

    /* A set-up is far longer than any play. */
    if (qd_span_length(word) < QD_MAX_STEPS && !qd_match_set_up(match, error))
        return false;
    return qd_match_play(match, word, error);
}

bool
qd_match_play_list(QdMatch *match, QdSpan list, QdError *error)
{
    const bool dice = match->game->has_dice;
    while (!qd_span_is_empty(list)) {
        const QdSpan item = take_until(&list, dice ? ";\n" : " \t\r\n,;");
        const int number = qd_match_count(match, QD_MOVE_PLAY) + 1;
        QdError cause;
        if (!qd_span_is_empty(item) &&
            !(dice ? play_turn_with_dice(match, item, &cause) : play_word(match, item, &cause)))
            return qd_fail(error, cause.code, _("move %d, “%s”: %s"), number, qd_excerpt(item).text,
                           cause.message);
    }
    return true;
}
