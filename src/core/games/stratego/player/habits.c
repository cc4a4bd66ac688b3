/* Each sign that a piece shows has a weight for each rank, and the weights add up to the logarithm
 * of its odds. src/trainer/stratego.c fits them. */
#include "games/stratego/player/habits.h"

#include "games/stratego/army.h"
#include "games/stratego/rules.h"

enum {
    HALF_ROW = QD_FIELD_SIZE / 2,
    OUT_OF_SIGHT = 5,
    MOST_DOUBLINGS = 8
};

/* For each variant. */
static const int8_t weights[][QD_N_SIGNS][QD_N_RANKS] = {
#include "games/stratego/player/weights.inc"
};

static int
binary_digits(int number)
{
    return number == 0 ? 0 : 32 - __builtin_clz((unsigned)number);
}

/* Left and right count as the same. A position that was made by hand may have no origins. */
static int
origin_of(const QdStratego *view, int square)
{
    const QdPieceTrail *trail = &view->trails[square];
    const int index =
        qd_army_index(qd_opponent(view->turn), trail->steps > 0 ? trail->origin : square);
    if (index < 0 || (trail->steps == 0 && view->board[square] & QD_TILE_MOVED))
        return QD_ARMY_ROWS * HALF_ROW;
    const int column = index % QD_FIELD_SIZE;
    return index / QD_FIELD_SIZE * HALF_ROW + QD_MIN(column, QD_FIELD_SIZE - 1 - column);
}

/* 0 if there was no such enemy; else one more than the result of an attack on it. */
static int
compare(QdRank rank, QdRank enemy)
{
    return enemy == 0 ? 0 : 1 + (int)qd_stratego_fight(rank, enemy);
}

/* As compare(), or 4 for a bomb, 5 for a hidden piece at rest and 6 for one that has moved. */
static int
compare_aim(QdRank rank, QdTile aim)
{
    if (qd_tile_rank(aim) == QD_UNKNOWN_RANK)
        return aim & QD_TILE_MOVED ? 6 : 5;
    return qd_tile_rank(aim) == QD_BOMB ? 4 : compare(rank, qd_tile_rank(aim));
}

/* From 1 for the enemy's back row. */
static int
advance_of(const QdStratego *view, int square)
{
    const int row = square / QD_FIELD_SIZE;
    return view->turn == QD_FIRST ? 1 + row : QD_FIELD_SIZE - row;
}

/* To the nearest revealed piece of the player's that `rank` beats, or to one that it does not. */
static int
distance_to(const QdStratego *view, int square, QdRank rank, bool is_prey)
{
    int nearest = OUT_OF_SIGHT;
    for (int other = 0; other < QD_FIELD_SQUARES; other++) {
        const QdTile tile = view->board[other];
        if (tile & QD_TILE_REVEALED && qd_tile_side(tile) == view->turn &&
            qd_rank_moves(qd_tile_rank(tile)) &&
            (qd_stratego_fight(rank, qd_tile_rank(tile)) == QD_ATTACKER_WINS) == is_prey)
            nearest = QD_MIN(nearest, qd_field_distance(square, other));
    }
    return nearest;
}

static bool
may_be(const QdStratego *view, int square, QdRank rank)
{
    const QdTile tile = view->board[square];
    return qd_tile_side(tile) == qd_opponent(view->turn) && !(tile & QD_TILE_MOVED) &&
           (qd_tile_rank(tile) == QD_UNKNOWN_RANK || qd_tile_rank(tile) == rank);
}

/* Three for each neighbour that is no bomb, and one for each that is, up to two of either. */
static int
company_of(const QdStratego *view, int square)
{
    int gaps = 0;
    int bombs = 0;
    for (int direction = 0; direction < 4; direction++) {
        const int next = qd_field_next(square, direction);
        if (next >= 0 && !may_be(view, next, QD_BOMB))
            gaps++;
        else if (next >= 0 && qd_tile_rank(view->board[next]) == QD_BOMB)
            bombs++;
    }
    return 3 * QD_MIN(gaps, 2) + QD_MIN(bombs, 2);
}

/* 0 if no neighbour can be a flag with bombs all round; else more, the more of them are known. */
static int
shield_of(const QdStratego *view, int square)
{
    int shield = 0;
    for (int direction = 0; direction < 4; direction++) {
        const int next = qd_field_next(square, direction);
        const int company = next >= 0 && may_be(view, next, QD_FLAG) ? company_of(view, next) : 3;
        if (company < 3)
            shield = QD_MAX(shield, 1 + company);
    }
    return shield;
}

void
qd_habits_read(const QdStratego *view, int square, QdRank rank, int signs[QD_SIGNS_SHOWN])
{
    const QdPieceTrail *trail = &view->trails[square];
    const bool has_moved = view->board[square] & QD_TILE_MOVED;
    const bool is_fixed = !has_moved && !qd_rank_moves(rank);
    const int shown[QD_SIGNS_SHOWN] = {
        QD_SIGN_ORIGIN + origin_of(view, square),
        QD_SIGN_STEPS + QD_MIN(binary_digits(trail->steps), 6),
        QD_SIGN_WAITS + 2 * binary_digits(trail->waits) + has_moved,
        QD_SIGN_DARED + compare(rank, trail->dared),
        QD_SIGN_SPARED + 2 * compare(rank, trail->spared) + has_moved,
        QD_SIGN_STALKED + compare(rank, trail->stalked),
        QD_SIGN_SHUNNED + compare(rank, trail->shunned),
        QD_SIGN_AIM + compare_aim(rank, trail->aim),
        QD_SIGN_MANNERS + trail->manners[0],
        QD_SIGN_MANNERS + 8 + trail->manners[1],
        QD_SIGN_FIRE + trail->held_fire,
        QD_SIGN_ROW + (has_moved ? advance_of(view, square) : 0),
        QD_SIGN_FOE + (has_moved ? distance_to(view, square, rank, false) : 0),
        QD_SIGN_PREY + (has_moved ? distance_to(view, square, rank, true) : 0),
        QD_SIGN_COMPANY + (is_fixed ? company_of(view, square) : 0),
        QD_SIGN_SHIELD + (is_fixed ? shield_of(view, square) : 0),
    };
    memcpy(signs, shown, sizeof shown);
}

int
qd_habits_weigh(const QdStratego *view, int square, QdRank rank, int plain)
{
    int signs[QD_SIGNS_SHOWN];
    qd_habits_read(view, square, rank, signs);
    int weight = 0;
    for (int i = 0; i < QD_SIGNS_SHOWN; i++)
        weight += weights[view->variant][signs[i]][rank];

    /* A straight line between two powers of two is near enough, and the same on every machine. */
    const int most = MOST_DOUBLINGS * QD_HABIT_DOUBLING;
    const int raised = most + QD_MAX(-most, QD_MIN(weight, most));
    const int64_t odds = (int64_t)plain * (QD_HABIT_DOUBLING + raised % QD_HABIT_DOUBLING)
                         << raised / QD_HABIT_DOUBLING;
    return (int)QD_MAX(1, odds / QD_HABIT_DOUBLING >> MOST_DOUBLINGS);
}
