/* Pairing the pieces that have left with those that have come. This needs no rule, so it serves
 * castling, hits and undo alike. */
#include "pictures/motion.h"

#include <stdlib.h>

enum {
    MOST_GLIDES = 12,
    MOST_PLACED = 2 /* undo takes back a move of each side */
};

static int
count_of(QdSpot spot, int side)
{
    return spot.side == side ? spot.count : 0;
}

/* Follows the steps that start at the motion's place, and uses them up. */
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
    if (vacancies[end] > 0) {
        motion->kind = QD_MOTION_GLIDE;
        motion->to_index = after[end].count - vacancies[end]--;
    }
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
            motions[count++] = (QdMotion){.kind = QD_MOTION_FADE,
                                          .piece = before[place],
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
        const int place = motions[i].kind == QD_MOTION_GLIDE
                              ? -1
                              : nearest_vacancy(&motions[i], after, vacancies);
        if (place >= 0) {
            motions[i].path[1] = place;
            motions[i].length = 2;
            land(&motions[i], after, vacancies);
        }
    }
    return count;
}

static int
plan_glides(const QdSpot *before, const QdSpot *after, const QdMove *move, QdMotion *motions)
{
    const bool has_steps = move != NULL && move->kind == QD_MOVE_PLAY && move->n_steps > 0;
    const int mover = has_steps ? before[move->steps[0].from].side : QD_FIRST;
    QdMove steps = has_steps ? *move : (QdMove){0};

    /* What is taken comes first, to be drawn beneath. */
    const int taken = plan_side(before, after, &(QdMove){0}, !mover, motions, MOST_GLIDES);
    const int moved =
        taken < 0 ? -1
                  : plan_side(before, after, &steps, mover, motions + taken, MOST_GLIDES - taken);
    return moved < 0 ? 0 : taken + moved;
}

/* Where pieces are placed, none moves: each comes, goes or turns over where it is. */
static int
plan_placing(const QdBoardPlan *plan, const QdSpot *before, const QdSpot *after, QdMotion *motions)
{
    int count = 0;
    int placed = 0;
    for (int place = 0; place < QD_RESERVE; place++) {
        const bool was = before[place].count > 0;
        const bool is = after[place].count > 0;
        if (was == is && (!is || before[place].side == after[place].side))
            continue;
        placed += was != is;
        if (placed > MOST_PLACED || count == QD_MAX_MOTIONS)
            return 0;
        motions[count++] = (QdMotion){.kind = !is                   ? QD_MOTION_FADE
                                              : was                 ? QD_MOTION_TURN
                                              : plan->is_by_columns ? QD_MOTION_FALL
                                                                    : QD_MOTION_APPEAR,
                                      .piece = is ? after[place] : before[place],
                                      .path = {place},
                                      .length = 1};
    }
    return count;
}

static bool
is_placing(const QdMarkedScene *marked)
{
    return marked->held == QD_RESERVE || qd_move_visits(&marked->last, QD_RESERVE);
}

int
qd_plan_motions(const QdBoardPlan *plan, const QdMarkedScene *before, const QdMarkedScene *after,
                const QdMove *move, QdMotion motions[QD_MAX_MOTIONS])
{
    return is_placing(before) || is_placing(after)
               ? plan_placing(plan, before->scene.spots, after->scene.spots, motions)
               : plan_glides(before->scene.spots, after->scene.spots, move, motions);
}
