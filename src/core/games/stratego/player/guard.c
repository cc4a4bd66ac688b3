/* The flag is in peril from an enemy that can get next to it before any piece that could stop it,
 * and from scouts along every line that is open to it. */
#include "games/stratego/player/guard.h"

#include "games/stratego/rules.h"

enum {
    FAR = QD_FIELD_SQUARES
};

/* A square next to the flag. */
typedef struct {
    bool has_bomb;
    int distances[QD_FIELD_SQUARES]; /* round the lakes, and the player's bombs and flag */
} Gate;

typedef struct {
    const QdRoster *roster;
    const QdStratego *view;
    int n_gates;
    Gate gates[4];
    int n_intruders;
    int intruders[QD_ARMY_SQUARES];
    int n_defenders;
    int defenders[QD_ARMY_SQUARES];
} Watch;

static void
survey_gate(const QdStratego *view, int square, Gate *gate)
{
    int queue[QD_FIELD_SQUARES] = {square};
    int count = 1;
    gate->has_bomb = qd_tile_side(view->board[square]) == view->turn &&
                     qd_tile_rank(view->board[square]) == QD_BOMB;
    for (int other = 0; other < QD_FIELD_SQUARES; other++)
        gate->distances[other] = other == square ? 0 : FAR;

    for (int i = 0; i < count; i++) {
        for (int direction = 0; direction < 4; direction++) {
            const int next = qd_field_next(queue[i], direction);
            if (next >= 0 && gate->distances[next] == FAR &&
                (qd_tile_side(view->board[next]) != view->turn ||
                 qd_rank_moves(qd_tile_rank(view->board[next])))) {
                gate->distances[next] = gate->distances[queue[i]] + 1;
                queue[count++] = next;
            }
        }
    }
}

static bool
is_vacant_after(const Watch *watch, QdStep step, int square)
{
    return square != step.to && (square == step.from || watch->view->board[square] == 0);
}

/* That the first piece in one direction is an enemy scout. */
static int
scout_chance(const Watch *watch, QdStep step, int square, int direction)
{
    do
        square = qd_field_next(square, direction);
    while (square >= 0 && is_vacant_after(watch, step, square));
    if (square < 0 || qd_tile_side(watch->view->board[square]) != qd_opponent(watch->view->turn))
        return 0;
    return qd_roster_enemy(watch->roster, watch->roster->figures[square])->chances[QD_SCOUT];
}

/* Goes by the chance that a scout can get into line with the flag in one move. */
static int
peril_from_scouts(const Watch *watch, QdStep step)
{
    int chance = 0;
    for (int direction = 0; direction < 4; direction++) {
        for (int square = qd_field_next(watch->roster->flag, direction);
             square >= 0 && is_vacant_after(watch, step, square);
             square = qd_field_next(square, direction))
            chance += scout_chance(watch, step, square, (direction + 1) % 4) +
                      scout_chance(watch, step, square, (direction + 3) % 4);
    }
    return chance * (QD_TOP_WORTH / 4) / QD_CERTAIN;
}

/* How far from a gate the two nearest pieces are that could stop an enemy. */
typedef struct {
    int first;
    int second;
} Cover;

static void
add_cover(Cover *cover, int distance)
{
    cover->second = QD_MIN(cover->second, QD_MAX(cover->first, distance));
    cover->first = QD_MIN(cover->first, distance);
}

/* For each rank that the enemy may have. */
static void
find_cover(const Watch *watch, QdStep step, const Gate *gate, Cover covers[QD_N_RANKS])
{
    for (QdRank rank = 0; rank < QD_N_RANKS; rank++)
        covers[rank] = (Cover){FAR, FAR};
    for (int i = 0; i < watch->n_defenders; i++) {
        const int square = watch->defenders[i];
        const QdRank own = qd_tile_rank(watch->view->board[square]);
        const int distance = gate->distances[square == step.from ? step.to : square];
        for (QdRank rank = QD_SPY; rank <= own; rank++)
            add_cover(&covers[rank], distance);
        if (own == QD_SPY)
            add_cover(&covers[QD_MARSHAL], distance);
    }
}

/* Out of 100, for a defender that would be `lag` moves too late. It rises most where the race is
 * lost, and a little beyond, since the enemy may yet lose time. */
static int
alarm_at(int lag)
{
    return lag > 0 ? QD_MIN(55 + 5 * lag, 100) : lag == 0 ? 10 : lag == -1 ? 4 : 0;
}

static int
peril_at_gate(const Watch *watch, QdStep step, const Gate *gate, const Cover covers[QD_N_RANKS],
              int intruder)
{
    const int *chances = qd_roster_enemy(watch->roster, watch->roster->figures[intruder])->chances;
    const int distance = gate->distances[intruder];
    const int reserve = watch->roster->temper.reserve;
    int alarm = 0;
    for (QdRank rank = QD_SPY; rank <= QD_MARSHAL; rank++) {
        const bool falls = step.to == intruder &&
                           qd_stratego_fight(qd_tile_rank(watch->view->board[step.from]), rank) !=
                               QD_DEFENDER_WINS;
        if (!falls && (rank == QD_MINER || !gate->has_bomb))
            alarm += chances[rank] *
                     ((100 - reserve) * alarm_at(covers[rank].first - distance) +
                      reserve * alarm_at(covers[rank].second - distance)) /
                     (100 * 100);
    }
    return alarm * (QD_VICTORY * 5 / 2 / (distance + 2)) / QD_CERTAIN;
}

static int
peril_after(const Watch *watch, QdStep step)
{
    Cover covers[4][QD_N_RANKS];
    for (int g = 0; g < watch->n_gates; g++)
        find_cover(watch, step, &watch->gates[g], covers[g]);

    int peril = peril_from_scouts(watch, step);
    for (int i = 0; i < watch->n_intruders; i++) {
        int worst = 0;
        for (int g = 0; g < watch->n_gates; g++) {
            const int here =
                peril_at_gate(watch, step, &watch->gates[g], covers[g], watch->intruders[i]);
            worst = QD_MAX(worst, here);
        }
        peril += worst;
    }
    return peril;
}

/* Out of 100 times the quiet limit. The side that is ahead has more to lose by a raid. Caution
 * fades as a draw comes near, or two guarded flags would always end in one. */
static int
care_of(const QdRoster *roster, const QdStratego *view)
{
    const int own = roster->worth.army[view->turn];
    const int enemy = roster->worth.army[qd_opponent(view->turn)];
    const int percent = 100 + roster->temper.prudence * (own - enemy) / QD_MAX(1, own + enemy);
    return QD_MAX(20, percent) * (QD_QUIET_LIMIT - view->quiet);
}

void
qd_guard_weigh(const QdRoster *roster, const QdStratego *view, QdRatedStep *candidates, int count)
{
    Watch watch = {.roster = roster, .view = view};
    for (int direction = 0; direction < 4; direction++) {
        const int square = qd_field_next(roster->flag, direction);
        if (square >= 0)
            survey_gate(view, square, &watch.gates[watch.n_gates++]);
    }
    for (int square = 0; square < QD_FIELD_SQUARES; square++) {
        const QdTile tile = view->board[square];
        if (qd_tile_side(tile) == view->turn && qd_rank_moves(qd_tile_rank(tile)))
            watch.defenders[watch.n_defenders++] = square;
        else if (qd_tile_side(tile) != view->turn && tile & QD_TILE_MOVED)
            watch.intruders[watch.n_intruders++] = square;
    }

    const int peril = peril_after(&watch, (QdStep){(uint8_t)roster->flag, (uint8_t)roster->flag});
    const int64_t care = care_of(roster, view);
    for (int i = 0; i < count; i++)
        candidates[i].merit +=
            (int)((peril - peril_after(&watch, candidates[i].step)) * care / 100 / QD_QUIET_LIMIT);
}
