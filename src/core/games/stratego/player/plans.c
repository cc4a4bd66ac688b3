/* Every enemy that is worth attacking pulls on a piece, the less the longer and the more dangerous
 * the way to it. A move has merit as far as it follows the strongest pull. */
#include "games/stratego/player/plans.h"

#include "games/stratego/repetition.h"

enum {
    FADE_PERCENT = 83,  /* of a pull, what is left one square further off */
    PLAN_PERCENT = 135, /* of a gain in pull, what counts as merit */
    CURIOSITY = QD_TOP_WORTH / 64,
    FIRST_MOVE_COST = QD_TOP_WORTH / 400
};

typedef struct {
    int pull[QD_FIELD_SQUARES]; /* on a piece that stands there */
    int ease[QD_FIELD_SQUARES]; /* the share of that, out of QD_CERTAIN, that is felt before it */
} Attraction;

/* What any attack that can achieve something is worth besides, since a game without attacks is
 * drawn. It starts small, and in the end outweighs the best piece. */
static int
impatience(const QdStratego *view, const QdClash *clash, int target)
{
    if (clash->chances[QD_CLASH_LOST] == QD_CERTAIN && view->board[target] & QD_TILE_REVEALED)
        return 0;
    return CURIOSITY + view->quiet * view->quiet * view->quiet / 500;
}

static int
appeal(QdRoster *roster, const QdStratego *view, QdFigure figure, int target)
{
    const QdClash *clash = qd_roster_clash(roster, figure, roster->figures[target]);
    const int urge = impatience(view, clash, target);
    if (!(view->board[target] & QD_TILE_MOVED))
        return clash->gain + urge;

    /* What can run away is seldom caught, and the less so the longer it has run. */
    return (clash->gain + urge / 4) * 20 / (40 + view->quiet);
}

static int
ease_of(QdRoster *roster, const QdStratego *view, QdFigure figure, int square)
{
    const QdTile tile = view->board[square];
    if (tile != 0 && (qd_tile_side(tile) != roster->side || !qd_rank_moves(qd_tile_rank(tile))))
        return 0;

    int ease = tile != 0 ? QD_CERTAIN * 2 / 3 : QD_CERTAIN;
    for (int direction = 0; direction < 4; direction++) {
        const int next = qd_field_next(square, direction);
        if (next < 0 || qd_tile_side(view->board[next]) != qd_opponent(roster->side))
            continue;
        const QdClash *threat = qd_roster_clash(roster, roster->figures[next], figure);
        if (threat->gain > 0)
            ease -=
                ease * threat->chances[QD_CLASH_WON] / QD_CERTAIN * roster->temper.caution / 100;
    }
    return ease;
}

static int
pull_before(const Attraction *attraction, int square)
{
    return (int)((int64_t)attraction->pull[square] * attraction->ease[square] / QD_CERTAIN);
}

/* Lets the pull spread from the squares that have one over the whole field. */
static void
spread(Attraction *attraction)
{
    uint8_t queue[QD_FIELD_SQUARES];
    bool is_queued[QD_FIELD_SQUARES] = {false};
    int end = 0;
    for (int square = 0; square < QD_FIELD_SQUARES; square++) {
        is_queued[square] = attraction->pull[square] > 0;
        if (is_queued[square])
            queue[end++] = (uint8_t)square;
    }

    for (int at = 0; at < end; at++) {
        const int square = queue[at % QD_FIELD_SQUARES];
        const int pull = pull_before(attraction, square) * FADE_PERCENT / 100;
        is_queued[square] = false;
        for (int direction = 0; direction < 4; direction++) {
            const int next = qd_field_next(square, direction);
            if (next < 0 || attraction->ease[next] == 0 || attraction->pull[next] >= pull)
                continue;
            attraction->pull[next] = pull;
            if (!is_queued[next])
                queue[end++ % QD_FIELD_SQUARES] = (uint8_t)next;
            is_queued[next] = true;
        }
    }
}

static void
attract(QdRoster *roster, const QdStratego *view, QdFigure figure, Attraction *attraction)
{
    for (int square = 0; square < QD_FIELD_SQUARES; square++) {
        attraction->pull[square] = 0;
        attraction->ease[square] = qd_is_lake(square) ? 0 : ease_of(roster, view, figure, square);
    }
    for (int target = 0; target < QD_FIELD_SQUARES; target++) {
        if (qd_tile_side(view->board[target]) != qd_opponent(roster->side))
            continue;
        const int pull = appeal(roster, view, figure, target);
        for (int direction = 0; direction < 4; direction++) {
            const int next = qd_field_next(target, direction);
            if (next >= 0 && attraction->ease[next] > 0)
                attraction->pull[next] = QD_MAX(attraction->pull[next], pull);
        }
    }
    spread(attraction);
}

/* What a move gives away: that the piece is no bomb, or that it is a scout. */
static int
disclosure(const QdRoster *roster, QdTile tile, QdStep step)
{
    const int *secret = roster->worth.secret[roster->side];
    if (tile & QD_TILE_REVEALED)
        return 0;
    return (tile & QD_TILE_MOVED ? 0 : FIRST_MOVE_COST) +
           (qd_field_distance(step.from, step.to) > 1 ? secret[QD_SCOUT] : 0);
}

static int
merit_of(QdRoster *roster, const QdStratego *view, const Attraction *attraction, QdStep step)
{
    if (view->board[step.to] != 0) {
        const QdClash *clash = qd_roster_attack(roster, step);
        return clash->chances[QD_CLASH_FINAL] == QD_CERTAIN ? 10 * QD_VICTORY
                                                            : impatience(view, clash, step.to);
    }

    const int progress = pull_before(attraction, step.to) - attraction->pull[step.from];
    const int merit =
        progress * PLAN_PERCENT / 100 - disclosure(roster, view->board[step.from], step);

    /* Going to and fro is a sign of a plan that is getting nowhere. */
    return merit > 0 && qd_steps_back(view->recent[1], step) ? merit / 4 : merit;
}

void
qd_plans_weigh(QdRoster *roster, const QdStratego *view, QdRatedStep *candidates, int count)
{
    Attraction attractions[QD_N_OWN_FIGURES];
    bool is_known[QD_N_OWN_FIGURES] = {false};
    for (int i = 0; i < count; i++) {
        const QdFigure figure = qd_figure_moved(roster->figures[candidates[i].step.from]);
        if (!is_known[figure])
            attract(roster, view, figure, &attractions[figure]);
        is_known[figure] = true;
        candidates[i].merit += merit_of(roster, view, &attractions[figure], candidates[i].step);
    }
}
