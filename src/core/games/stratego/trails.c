/* Both sides may read a trail, so nothing here depends on a rank that has not been revealed. */
#include "games/stratego/trails.h"

enum {
    CLOSE_QUARTERS = 3
};

/* What lies next to a square, for the side to move. */
typedef struct {
    bool has_room;
    bool has_stranger[2]; /* a hidden enemy at rest, and one that has moved */
    uint8_t lowest;       /* of the revealed enemies that can move, or 0 */
    uint8_t highest;
} Neighbours;

static uint8_t
lower_of(uint8_t rank, uint8_t other)
{
    return rank == 0 || (other != 0 && other < rank) ? other : rank;
}

static Neighbours
neighbours_of(const QdStratego *position, int square)
{
    Neighbours found = {0};
    for (int direction = 0; direction < 4; direction++) {
        const int next = qd_field_next(square, direction);
        if (next < 0 || qd_tile_side(position->board[next]) == position->turn)
            continue;
        const QdTile tile = position->board[next];
        if (tile == 0) {
            found.has_room = true;
        } else if (!(tile & QD_TILE_REVEALED)) {
            found.has_stranger[(tile & QD_TILE_MOVED) != 0] = true;
        } else if (qd_rank_moves(qd_tile_rank(tile))) {
            found.lowest = lower_of(found.lowest, (uint8_t)qd_tile_rank(tile));
            found.highest = (uint8_t)QD_MAX(found.highest, qd_tile_rank(tile));
        }
    }
    return found;
}

static void
note_manners(QdPieceTrail *trail, const Neighbours *near, uint8_t manner)
{
    for (int i = 0; i < 2; i++)
        trail->manners[i] |= near->has_stranger[i] ? manner : 0;
}

static void
note_chances_missed(QdStratego *position, QdStep step)
{
    for (int square = 0; square < QD_FIELD_SQUARES; square++) {
        if (qd_tile_side(position->board[square]) != position->turn)
            continue;
        QdPieceTrail *trail = &position->trails[square];
        const Neighbours near = neighbours_of(position, square);
        trail->spared = lower_of(trail->spared, near.lowest);
        note_manners(trail, &near, square == step.from ? QD_TRAIL_WITHDREW : QD_TRAIL_HELD_BACK);
        if (near.has_room && square != step.from && trail->waits < UINT8_MAX)
            trail->waits++;
    }
}

/* Whom the step goes towards, and away from. */
static void
note_bearing(QdPieceTrail *trail, const QdStratego *position, QdStep step)
{
    int nearest = QD_FIELD_SQUARES;
    trail->aim = 0;
    for (int square = 0; square < QD_FIELD_SQUARES; square++) {
        if (qd_tile_side(position->board[square]) != qd_opponent(position->turn))
            continue;
        const QdTile tile = qd_tile_concealed(position->board[square]);
        const uint8_t rank = qd_tile_rank(tile) <= QD_MARSHAL ? (uint8_t)qd_tile_rank(tile) : 0;
        const int before = qd_field_distance(step.from, square);
        const int after = qd_field_distance(step.to, square);
        if (after > before && before <= CLOSE_QUARTERS)
            trail->shunned = lower_of(trail->shunned, rank);
        if (after < before && after <= CLOSE_QUARTERS)
            trail->stalked = QD_MAX(trail->stalked, rank);
        if (after < before && after < nearest) {
            nearest = after;
            trail->aim = tile;
        }
    }
}

/* A hidden enemy that only a scout could attack from `square`. */
static bool
has_distant_stranger(const QdStratego *position, int square)
{
    for (int direction = 0; direction < 4; direction++) {
        int end = qd_field_next(square, direction);
        while (end >= 0 && position->board[end] == 0)
            end = qd_field_next(end, direction);
        if (end >= 0 && qd_field_distance(square, end) > 1 &&
            qd_tile_side(position->board[end]) != position->turn &&
            !(position->board[end] & QD_TILE_REVEALED))
            return true;
    }
    return false;
}

void
qd_trails_follow(QdStratego *position, QdStep step)
{
    /* Whichever piece is left after a fight has been revealed, and needs no trail. */
    QdPieceTrail trail = {0};
    if (position->board[step.to] == 0) {
        note_chances_missed(position, step);
        const Neighbours near = neighbours_of(position, step.to);
        trail = position->trails[step.from];
        trail.origin = trail.steps == 0 ? step.from : trail.origin;
        trail.steps = (uint8_t)QD_MIN(trail.steps + 1, UINT8_MAX);
        trail.dared = QD_MAX(trail.dared, near.highest);
        note_manners(&trail, &near, QD_TRAIL_APPROACHED);
        note_bearing(&trail, position, step);
        trail.held_fire |= has_distant_stranger(position, step.from);
    }
    position->trails[step.to] = trail;
    position->trails[step.from] = (QdPieceTrail){0};
}
