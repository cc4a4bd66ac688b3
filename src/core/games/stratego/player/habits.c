/* Each sign that a piece shows has a weight for each rank, and the weights add up to the logarithm
 * of its odds. src/trainer/stratego.c fits them. */
#include "games/stratego/player/habits.h"

#include "games/stratego/army.h"

enum {
    HALF_ROW = QD_FIELD_SIZE / 2,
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

/* 0 if there was no such enemy; else 1, 2 or 3 for losing, tying or winning an attack on it. */
static int
compare(QdRank rank, QdRank enemy)
{
    if (enemy == 0)
        return 0;
    return rank > enemy || (rank == QD_SPY && enemy == QD_MARSHAL) ? 3 : rank == enemy ? 2 : 1;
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
    signs[0] = QD_SIGN_ORIGIN + origin_of(view, square);
    signs[1] = QD_SIGN_STEPS + QD_MIN(binary_digits(trail->steps), 6);
    signs[2] = QD_SIGN_WAITS + 2 * binary_digits(trail->waits) + has_moved;
    signs[3] = QD_SIGN_DARED + compare(rank, trail->dared);
    signs[4] = QD_SIGN_SPARED + 2 * compare(rank, trail->spared) + has_moved;
    signs[5] = QD_SIGN_MANNERS + trail->manners;
    signs[6] = QD_SIGN_COMPANY + (is_fixed ? company_of(view, square) : 0);
    signs[7] = QD_SIGN_SHIELD + (is_fixed ? shield_of(view, square) : 0);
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
