/* Pairing the pieces that have left with those that have come. This needs no rule, so it serves
 * castling, hits and undo alike. */
#include "app/games/board/motion.h"

#include <stdlib.h>

static int
count_of(QdSpot spot, int side)
{
    return spot.side == side ? spot.count : 0;
}

/* Follows the steps that start at the flight's place, and uses them up. */
static void
follow_steps(QdMotion *motion, QdMove *move)
{
    for (int i = 0; i < move->n_steps; i++) {
        if (move->steps[i].from == motion->path[motion->length - 1]) {
            motion->path[motion->length++] = move->steps[i].to;
            move->steps[i].from = UINT8_MAX;
        }
    }
}

static int
nearest_vacancy(const QdMotion *motion, const QdSpot *after, const int *vacancies)
{
    int best = -1;
    int least = INT32_MAX;
    for (int place = 0; place < QD_MAX_PLACES; place++) {
        const int cost = abs(place - motion->path[0]) +
                         (after[place].kind != motion->piece.kind ? QD_MAX_PLACES : 0);
        if (vacancies[place] > 0 && cost < least) {
            best = place;
            least = cost;
        }
    }
    return best;
}

static void
land(QdMotion *motion, const QdSpot *after, int *vacancies)
{
    const int end = motion->path[motion->length - 1];
    motion->lands = vacancies[end] > 0;
    if (motion->lands)
        motion->to_index = after[end].count - vacancies[end]--;
}

static int
plan_side(const QdSpot *before, const QdSpot *after, QdMove *move, int side, QdMotion *motions,
          int room)
{
    int vacancies[QD_MAX_PLACES];
    int count = 0;
    for (int place = 0; place < QD_MAX_PLACES; place++) {
        vacancies[place] = count_of(after[place], side) - count_of(before[place], side);
        for (int gone = 0; gone < -vacancies[place]; gone++) {
            if (count == room)
                return -1;
            motions[count++] = (QdMotion){.piece = before[place],
                                          .path = {place},
                                          .length = 1,
                                          .from_index = before[place].count - 1 - gone};
        }
    }
    for (int i = 0; i < count; i++) {
        follow_steps(&motions[i], move);
        land(&motions[i], after, vacancies);
    }
    for (int i = 0; i < count; i++) {
        const int place = motions[i].lands ? -1 : nearest_vacancy(&motions[i], after, vacancies);
        if (place >= 0) {
            motions[i].path[1] = place;
            motions[i].length = 2;
            land(&motions[i], after, vacancies);
        }
    }
    return count;
}

int
qd_plan_motions(const QdSpot *before, const QdSpot *after, const QdMove *move,
                QdMotion motions[QD_MAX_MOTIONS])
{
    const bool has_steps = move != NULL && move->kind == QD_MOVE_PLAY && move->n_steps > 0;
    const int mover = has_steps ? before[move->steps[0].from].side : QD_FIRST;
    QdMove steps = has_steps ? *move : (QdMove){0};

    /* What is taken comes first, to be drawn beneath. */
    const int taken = plan_side(before, after, &(QdMove){0}, !mover, motions, QD_MAX_MOTIONS);
    const int moved = taken < 0 ? -1
                                : plan_side(before, after, &steps, mover, motions + taken,
                                            QD_MAX_MOTIONS - taken);
    return moved < 0 ? 0 : taken + moved;
}
