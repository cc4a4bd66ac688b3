/* Reading a roll or a cube action, or handing a play to read-play.c. */
#include "games/backgammon/backgammon.h"

#include "base/buffer.h"

static const char *const synonyms[] = {"double doubles redouble redoubles",
                                       "take takes accept accepts",
                                       "drop drops pass passes reject rejects"};

static bool
take_die(QdSpan *rest, int *die)
{
    *die = qd_span_first(*rest) - '0';
    if (*die < 1 || *die > 6)
        return false;
    rest->start++;
    return true;
}

static bool
read_roll(const QdBackgammon *game, QdSpan text, QdMove *move, QdError *error)
{
    QdSpan rest = text;
    int first = 0;
    int second = 0;
    const bool has_first = take_die(&rest, &first);
    while (qd_is_one_of(qd_span_first(rest), " -,"))
        rest.start++;
    if (!has_first || !take_die(&rest, &second) || !qd_span_is_empty(rest))
        return qd_fail(error, QD_ERROR_INVALID,
                       _("a roll is due, and “%s” is not two dice from 1 to 6, such as 65"),
                       qd_excerpt(text).text);
    if (game->stage == QD_STAGE_OPENING && first == second)
        return qd_fail(error, QD_ERROR_INVALID,
                       _("the opening roll cannot be a double, as a tie is rolled again"));
    *move = qd_backgammon_roll(game, first, second);
    return true;
}

static bool
read_answer(const QdBackgammon *game, QdSpan text, QdMove *move, QdError *error)
{
    *move = qd_backgammon_word(QD_WORD_BEAVER);
    if (qd_span_is_any(text, "beaver beavers") && game->length == 0 && !game->is_beavered &&
        game->doublings + 2 <= QD_MAX_DOUBLINGS)
        return true;
    for (QdCubeWord word = QD_WORD_TAKE; word <= QD_WORD_DROP; word++) {
        if (qd_span_is_any(text, synonyms[word])) {
            *move = qd_backgammon_word(word);
            return true;
        }
    }
    return qd_fail(error, QD_ERROR_INVALID, _("the double must be answered with “%s” or “%s”"),
                   "take", "drop");
}

bool
qd_backgammon_read_move(const void *state, QdSpan text, QdMove *move, QdError *error)
{
    const QdBackgammon *game = state;
    text = qd_span_trim(text);
    if (qd_backgammon_outcome(game).result != QD_RESULT_NONE)
        return qd_fail(error, QD_ERROR_INVALID, _("the game is over"));
    if (game->stage == QD_STAGE_DOUBLED)
        return read_answer(game, text, move, error);
    if (qd_span_is_any(text, synonyms[QD_WORD_DOUBLE])) {
        *move = qd_backgammon_word(QD_WORD_DOUBLE);
        return qd_backgammon_may_double(game, error);
    }
    if (game->stage == QD_STAGE_PLAY && qd_span_is_any(text, "pass"))
        text.end = text.start;
    if (qd_span_is_any(text, synonyms[QD_WORD_TAKE]) ||
        qd_span_is_any(text, synonyms[QD_WORD_DROP]))
        return qd_fail(error, QD_ERROR_INVALID, _("no double has been offered"));
    return game->stage == QD_STAGE_PLAY ? qd_backgammon_read_play(game, text, move, error)
                                        : read_roll(game, text, move, error);
}

bool
qd_backgammon_read_recorded_move(const void *state, QdSpan text, QdMove *move, QdError *error)
{
    if (qd_span_is_any(qd_span_trim(text), synonyms[QD_WORD_DOUBLE]) &&
        qd_backgammon_could_double(state, NULL)) {
        *move = qd_backgammon_word(QD_WORD_DOUBLE);
        return true;
    }
    return qd_backgammon_read_move(state, text, move, error);
}
