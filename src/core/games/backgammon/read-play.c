/* Reading a play. The text names ways from point to point, in any order and with any number of
 * dice to each; the dice are fitted to them by trying every order. */
#include "games/backgammon/backgammon.h"

#include "base/buffer.h"

typedef struct {
    int count;
    QdStep ways[QD_MAX_DICE];
    uint32_t stars; /* bit n where point n is marked as a hit */
} Ways;

typedef struct {
    const QdPlayList *legal;
    const QdPlay *best;
    bool is_ambiguous;
    bool fell_short; /* all the ways could be travelled, but that was not a whole play */

    /* Where the attempt that came furthest got stuck. */
    QdMidPlay stuck;
    Ways left;
} Fitting;

static bool
take_point(QdSpan *rest, int *point)
{
    if (qd_take_count(rest, point))
        return *point <= QD_ON_BAR;
    const QdSpan word = qd_take_letters(rest);
    *point = qd_span_is_any(word, "bar b") ? QD_ON_BAR : QD_OFF;
    return qd_span_is_any(word, "bar b off o");
}

static bool
take_stroke(QdSpan *rest)
{
    QdSpan after = *rest;
    qd_take_blanks(&after);
    if (!qd_take(&after, "/") && !qd_take(&after, "-"))
        return false;
    qd_take_blanks(&after);
    *rest = after;
    return true;
}

static void
take_star(QdSpan *rest, Ways *ways, int point)
{
    if (qd_take(rest, "*"))
        ways->stars |= 1U << point;
}

/* Counts one more than it can hold, so that the caller sees when there are too many. */
static void
add_way(Ways *ways, QdStep way)
{
    if (ways->count < QD_MAX_DICE)
        ways->ways[ways->count] = way;
    ways->count = QD_MIN(ways->count, QD_MAX_DICE) + 1;
}

/* One checker's stops, and how many checkers make them: 24/18, 8/5(2). */
static bool
take_journey(QdSpan *rest, Ways *ways)
{
    const int first = ways->count;
    int from = 0;
    int to = 0;
    if (!take_point(rest, &from) || !take_stroke(rest))
        return false;
    do {
        if (!take_point(rest, &to))
            return false;
        take_star(rest, ways, to);
        add_way(ways, (QdStep){(uint8_t)from, (uint8_t)to});
        from = to;
    } while (take_stroke(rest));

    int times = 1;
    qd_take_blanks(rest);
    if (qd_take(rest, "(") && (!qd_take_count(rest, &times) || !qd_take(rest, ")") || times < 1))
        return false;
    take_star(rest, ways, to);
    const int last = QD_MIN(ways->count, QD_MAX_DICE);
    for (int time = 1; time < QD_MIN(times, QD_MAX_DICE + 1); time++) {
        for (int i = first; i < last; i++)
            add_way(ways, ways->ways[i]);
    }
    return true;
}

static bool
read_ways(QdSpan text, Ways *ways, QdError *error)
{
    for (QdSpan rest = text; !qd_span_is_empty(rest);) {
        if (!take_journey(&rest, ways))
            return qd_fail(error, QD_ERROR_INVALID, _("“%s” is not a play, such as %s"),
                           qd_excerpt(text).text, "24/18 13/10, 8/5(2), bar/20, 6/off");
        while (qd_is_one_of(qd_span_first(rest), ", \t"))
            rest.start++;
    }
    return ways->count <= QD_MAX_DICE ||
           qd_fail(error, QD_ERROR_INVALID, _("there are more steps than dice"));
}

/* A hit on the way must be written, as in GNU Backgammon, so the reading with fewest hits wins. */
static void
consider(Fitting *fitting, const QdLayout *after)
{
    const QdPlay *play = qd_find_play(fitting->legal, after);
    fitting->fell_short = fitting->fell_short || play == NULL;
    if (play == NULL || play == fitting->best)
        return;
    const int hits = after->other[QD_ON_BAR];
    if (fitting->best == NULL || hits < fitting->best->after.other[QD_ON_BAR]) {
        fitting->best = play;
        fitting->is_ambiguous = false;
    } else if (hits == fitting->best->after.other[QD_ON_BAR]) {
        fitting->is_ambiguous = true;
    }
}

static QdStep
rearmost_way(const Ways *ways)
{
    QdStep rearmost = ways->ways[0];
    for (int i = 1; i < ways->count; i++)
        rearmost = ways->ways[i].from > rearmost.from ? ways->ways[i] : rearmost;
    return rearmost;
}

static void
// NOLINTNEXTLINE(misc-no-recursion): one level for each die
fit(Fitting *fitting, const QdMidPlay *now, const Ways *ways)
{
    if (ways->count == 0) {
        consider(fitting, &now->layout);
        return;
    }
    if (ways->count < fitting->left.count ||
        (ways->count == fitting->left.count && now->dice.count < fitting->stuck.dice.count)) {
        fitting->stuck = *now;
        fitting->left = *ways;
    }
    for (int w = 0; w < ways->count; w++) {
        const QdStep way = ways->ways[w];
        for (int i = 0; i < now->dice.count; i++) {
            if (!qd_die_can_start(now, i, way))
                continue;
            const QdStep step = qd_step_by(way.from, now->dice.pips[i]);
            QdMidPlay next = {now->layout, qd_dice_without(now->dice, i)};
            qd_layout_step(&next.layout, step);
            Ways left = *ways;
            left.ways[w].from = step.to;
            if (step.to == way.to)
                left.ways[w] = left.ways[--left.count];
            fit(fitting, &next, &left);
        }
    }
}

static bool
check_stars(const QdLayout *layout, uint32_t stars, QdError *error)
{
    for (int point = QD_OFF; point <= QD_ON_BAR; point++) {
        if ((stars >> point & 1) != 0 &&
            (point == QD_OFF || layout->other[qd_facing_point(point)] != 1))
            return qd_fail(error, QD_ERROR_INVALID, _("there is no blot to hit on point %d"),
                           point);
    }
    return true;
}

bool
qd_backgammon_read_play(const QdBackgammon *game, QdSpan text, QdMove *move, QdError *error)
{
    Ways ways = {0};
    if (!read_ways(text, &ways, error))
        return false;
    const QdMidPlay start = qd_backgammon_after_draft(game, NULL);
    QdPlayList legal;
    qd_layout_list_plays(&start.layout, start.dice, &legal);
    Fitting fitting = {.legal = &legal, .stuck = start, .left = ways};
    fit(&fitting, &start, &ways);

    if (fitting.best == NULL)
        return fitting.fell_short
                   ? qd_refuse_short_play(game, error)
                   : qd_refuse_way(&fitting.stuck, rearmost_way(&fitting.left), error);
    *move = qd_move_of_play(game->roller, fitting.best);
    if (fitting.is_ambiguous)
        return qd_fail(error, QD_ERROR_INVALID,
                       _("the checker hits on either route, so name its stop, as in %s"),
                       qd_backgammon_write_move(game, move).text);
    return check_stars(&game->layout, ways.stars, error);
}
