/* Rolls, cube actions and plays as text. Reading a play is in read-play.c. */
#include "games/backgammon/backgammon.h"

#include "base/buffer.h"

#include <stdlib.h>

static const char *const words[] = {"double", "take", "drop", "beaver"};
static const char *const spellings[] = {"double doubles redouble redoubles",
                                        "take takes accept accepts",
                                        "drop drops pass passes reject rejects"};

/* One checker's travels in a play. */
typedef struct {
    int n_stops;
    uint8_t stops[QD_MAX_DICE + 1]; /* where it starts, hits and ends */
    bool hits[QD_MAX_DICE + 1];
} Journey;

static int
end_of(const Journey *journey)
{
    return journey->stops[journey->n_stops - 1];
}

static int
compare_steps(const void *a, const void *b)
{
    return memcmp(b, a, sizeof(QdStep));
}

/* From the back forwards, whatever order the steps were taken in. */
static int
list_journeys(const QdBackgammon *game, const QdMove *move, Journey journeys[QD_MAX_DICE])
{
    QdStep steps[QD_MAX_DICE];
    for (int i = 0; i < move->n_steps; i++)
        steps[i] = qd_step_in_points(game->roller, move->steps[i]);
    qsort(steps, move->n_steps, sizeof steps[0], compare_steps);

    QdLayout layout = game->layout;
    int count = 0;
    for (int i = 0; i < move->n_steps; i++) {
        Journey *journey = journeys;
        while (journey < journeys + count && end_of(journey) != steps[i].from)
            journey++;
        if (journey == journeys + count)
            journeys[count++] = (Journey){.n_stops = 1, .stops = {steps[i].from}};
        else if (!journey->hits[journey->n_stops - 1])
            journey->n_stops--;
        journey->stops[journey->n_stops] = steps[i].to;
        journey->hits[journey->n_stops++] = qd_layout_step(&layout, steps[i]);
    }
    return count;
}

static void
add_journey(QdPhrase *text, const Journey *journey)
{
    for (int i = 0; i < journey->n_stops; i++) {
        const int point = journey->stops[i];
        if (point == QD_ON_BAR || point == QD_OFF)
            qd_phrase_add(text, "%s", point == QD_OFF ? "/off" : "bar");
        else
            qd_phrase_add(text, "%s%d%s", i > 0 ? "/" : "", point, journey->hits[i] ? "*" : "");
    }
}

static QdPhrase
write_play(const QdBackgammon *game, const QdMove *move)
{
    Journey journeys[QD_MAX_DICE];
    const int count = list_journeys(game, move, journeys);
    QdPhrase text = {""};
    for (int i = 0, times = 0; i < count; i += times) {
        for (times = 1; i + times < count; times++) {
            if (memcmp(journeys[i].stops, journeys[i + times].stops, sizeof journeys->stops) != 0)
                break;
        }
        qd_phrase_add(&text, "%s", i > 0 ? " " : "");
        add_journey(&text, &journeys[i]);
        if (times > 1)
            qd_phrase_add(&text, "(%d)", times);
    }
    return text;
}

QdPhrase
qd_backgammon_write_move(const void *state, const QdMove *move)
{
    if (move->kind == QD_MOVE_ROLL)
        return qd_phrase("%d%d", move->dice[0], move->dice[1]);
    if (move->kind == QD_MOVE_WORD)
        return qd_phrase("%s", words[move->detail]);
    return write_play(state, move);
}

static QdPhrase
describe_step(QdStep step, bool hits)
{
    if (step.to == QD_OFF)
        return qd_phrase(_("%d off"), step.from);
    if (step.from == QD_ON_BAR)
        return qd_phrase(hits ? _("bar to %d with a hit") : _("bar to %d"), step.to);
    return qd_phrase(hits ? _("%d to %d with a hit") : _("%d to %d"), step.from, step.to);
}

static QdPhrase
describe_play(const QdBackgammon *game, const QdMove *move)
{
    const bool is_white = game->roller == QD_FIRST;
    if (qd_is_pass(move))
        return qd_phrase("%s", is_white ? _("White cannot move.") : _("Black cannot move."));
    QdLayout layout = game->layout;
    QdPhrase steps = {""};
    for (int i = 0; i < move->n_steps; i++) {
        const QdStep step = qd_step_in_points(game->roller, move->steps[i]);
        const QdPhrase description = describe_step(step, qd_layout_step(&layout, step));
        qd_phrase_add(&steps, "%s%s", i > 0 ? ", " : "", description.text);
    }
    return qd_phrase(is_white ? _("White moves: %s.") : _("Black moves: %s."), steps.text);
}

QdPhrase
qd_backgammon_describe_move(const void *state, const QdMove *move)
{
    static const char *const cube_actions[][2] = {
        {N_("White doubles to %d."), N_("Black doubles to %d.")},
        {N_("Black takes the cube at %d."), N_("White takes the cube at %d.")},
        {N_("Black drops the double to %d."), N_("White drops the double to %d.")},
        {N_("Black beavers."), N_("White beavers.")},
    };
    const QdBackgammon *game = state;
    if (move->kind == QD_MOVE_PLAY)
        return describe_play(game, move);
    if (move->kind == QD_MOVE_WORD)
        return qd_phrase(_(cube_actions[move->detail][game->roller ^ game->is_beavered]),
                         2 * qd_backgammon_cube(game));

    const int first = move->dice[0];
    const int second = move->dice[1];
    if (game->stage == QD_STAGE_OPENING)
        return qd_phrase(first > second ? _("White rolls %d and Black %d, so White starts.")
                                        : _("White rolls %d and Black %d, so Black starts."),
                         first, second);
    return qd_phrase(game->roller == QD_FIRST ? _("White rolls %d and %d.")
                                              : _("Black rolls %d and %d."),
                     first, second);
}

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
        if (qd_span_is_any(text, spellings[word])) {
            *move = qd_backgammon_word(word);
            return true;
        }
    }
    return qd_fail(error, QD_ERROR_INVALID, _("the double must be answered with “%s” or “%s”"),
                   words[QD_WORD_TAKE], words[QD_WORD_DROP]);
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
    if (qd_span_is_any(text, spellings[QD_WORD_DOUBLE])) {
        *move = qd_backgammon_word(QD_WORD_DOUBLE);
        return qd_backgammon_may_double(game, error);
    }
    if (game->stage == QD_STAGE_PLAY && qd_span_is_any(text, "pass"))
        text.end = text.start;
    if (qd_span_is_any(text, spellings[QD_WORD_TAKE]) ||
        qd_span_is_any(text, spellings[QD_WORD_DROP]))
        return qd_fail(error, QD_ERROR_INVALID, _("no double has been offered"));
    return game->stage == QD_STAGE_PLAY ? qd_backgammon_read_play(game, text, move, error)
                                        : read_roll(game, text, move, error);
}

bool
qd_backgammon_read_recorded_move(const void *state, QdSpan text, QdMove *move, QdError *error)
{
    if (qd_span_is_any(qd_span_trim(text), spellings[QD_WORD_DOUBLE]) &&
        qd_backgammon_could_double(state, NULL)) {
        *move = qd_backgammon_word(QD_WORD_DOUBLE);
        return true;
    }
    return qd_backgammon_read_move(state, text, move, error);
}
