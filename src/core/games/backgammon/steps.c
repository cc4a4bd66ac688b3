/* Making a play a die at a time, between the places of the board. */
#include "games/backgammon/backgammon.h"

int
qd_place_of_point(QdSide side, int point)
{
    if (point == QD_OFF || point == QD_ON_BAR)
        return (point == QD_OFF ? QD_TRAY : QD_BAR) + (int)side;
    return (side == QD_FIRST ? point : qd_facing_point(point)) - 1;
}

int
qd_point_of_place(QdSide side, int place)
{
    if (place < QD_N_POINTS)
        return side == QD_FIRST ? place + 1 : qd_facing_point(place + 1);
    if (place == QD_BAR + (int)side)
        return QD_ON_BAR;
    return place == QD_TRAY + (int)side ? QD_OFF : -1;
}

QdStep
qd_step_in_points(QdSide side, QdStep places)
{
    return (QdStep){(uint8_t)qd_point_of_place(side, places.from),
                    (uint8_t)qd_point_of_place(side, places.to)};
}

static QdStep
step_in_places(QdSide side, QdStep points)
{
    return (QdStep){(uint8_t)qd_place_of_point(side, points.from),
                    (uint8_t)qd_place_of_point(side, points.to)};
}

QdMove
qd_move_of_play(QdSide side, const QdPlay *play)
{
    QdMove move = {.kind = QD_MOVE_PLAY, .n_steps = play->n_steps};
    for (int i = 0; i < play->n_steps; i++)
        move.steps[i] = step_in_places(side, play->steps[i]);
    return move;
}

/* Where either die would bear the checker off, the lower is spent: the other can do no less. */
static QdMidPlay
after_step(QdMidPlay now, QdStep step)
{
    int index = 0;
    while (index < now.dice.count - 1 && now.dice.pips[index] < step.from - step.to)
        index++;
    now.dice = qd_dice_without(now.dice, index);
    qd_layout_step(&now.layout, step);
    return now;
}

QdMidPlay
qd_backgammon_after_draft(const QdBackgammon *game, const QdMove *draft)
{
    QdMidPlay now = {.layout = game->layout};
    if (game->stage != QD_STAGE_PLAY)
        return now;
    now.dice = qd_dice_of(game->dice[0], game->dice[1]);
    for (int i = 0; draft != NULL && i < draft->n_steps; i++)
        now = after_step(now, qd_step_in_points(game->roller, draft->steps[i]));
    return now;
}

bool
qd_die_serves(QdDice dice, int index, QdStep way)
{
    const QdDice others = qd_dice_without(dice, index);
    int left = way.from - way.to - dice.pips[index];
    for (int i = 0; i < others.count && left > 0; i++)
        left -= others.pips[i];
    return left == 0 || (left < 0 && way.to == QD_OFF);
}

bool
qd_die_can_start(const QdMidPlay *now, int index, QdStep way)
{
    return qd_die_serves(now->dice, index, way) &&
           qd_layout_hindrance(&now->layout, way.from, now->dice.pips[index]) == QD_HINDRANCE_NONE;
}

/* The longest ways to go on are all legal or all too short, so it is enough to try one. */
static bool
leads_to_a_play(const QdMidPlay *now, const QdPlayList *legal)
{
    QdPlayList endings;
    qd_layout_list_plays(&now->layout, now->dice, &endings);
    return qd_find_play(legal, &endings.plays[0].after) != NULL;
}

int
qd_backgammon_next_steps(const QdBackgammon *game, const QdMove *draft, QdStep steps[QD_MAX_PLACES])
{
    QdPlayList legal;
    qd_layout_list_plays(&game->layout, qd_dice_of(game->dice[0], game->dice[1]), &legal);

    const QdMidPlay now = qd_backgammon_after_draft(game, draft);
    int count = 0;
    for (int from = QD_ON_BAR; from > QD_OFF; from--) {
        int last_to = -1; /* equal dice, and two that both bear off, give one step */
        for (int i = 0; i < now.dice.count; i++) {
            const QdStep step = qd_step_by(from, now.dice.pips[i]);
            if (step.to == last_to ||
                qd_layout_hindrance(&now.layout, from, now.dice.pips[i]) != QD_HINDRANCE_NONE)
                continue;
            last_to = step.to;
            const QdMidPlay next = after_step(now, step);
            if (leads_to_a_play(&next, &legal))
                steps[count++] = step_in_places(game->roller, step);
        }
    }
    return count;
}
