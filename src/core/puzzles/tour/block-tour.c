/* Warnsdorff's rule, rescued by Pósa's rotations: where the knight is stuck, it leaps back onto
 * its own path and walks the rest of that in reverse, which gives the path a new end. */
#include "puzzles/tour/block-tour.h"

#include "base/square.h"

const QdCoord qd_leaps[QD_N_LEAPS] = {{1, 2},   {2, 1},   {2, -1}, {1, -2},
                                      {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

enum {
    UNVISITED = -1,
    OFF_THE_BLOCK = -2
};

typedef struct {
    QdBlockTour *tour;
    int length;
    int steps[QD_MAX_BLOCK_SIDE][QD_MAX_BLOCK_SIDE];
} Walk;

static int
step_at(const Walk *walk, QdCoord square)
{
    const bool inside = square.row >= 0 && square.row < walk->tour->rows && square.column >= 0 &&
                        square.column < walk->tour->columns;
    return inside ? walk->steps[square.row][square.column] : OFF_THE_BLOCK;
}

static void
set_step(Walk *walk, int step, QdCoord square)
{
    walk->tour->path[step] = square;
    walk->steps[square.row][square.column] = step;
}

static bool
extend(Walk *walk, int first_direction)
{
    QdCoord best = {0, 0};
    int fewest = QD_N_LEAPS;
    for (int i = 0; i < QD_N_LEAPS; i++) {
        const QdCoord square =
            qd_leap(walk->tour->path[walk->length - 1], (first_direction + i) % QD_N_LEAPS);
        if (step_at(walk, square) != UNVISITED)
            continue;
        int exits = 0;
        for (int direction = 0; direction < QD_N_LEAPS; direction++)
            exits += step_at(walk, qd_leap(square, direction)) == UNVISITED;
        if (exits < fewest) {
            fewest = exits;
            best = square;
        }
    }
    if (fewest < QD_N_LEAPS)
        set_step(walk, walk->length++, best);
    return fewest < QD_N_LEAPS;
}

static void
rotate(Walk *walk, int direction)
{
    const int pivot = step_at(walk, qd_leap(walk->tour->path[walk->length - 1], direction));
    for (int low = pivot + 1, high = walk->length - 1; pivot >= 0 && low < high; low++, high--) {
        const QdCoord square = walk->tour->path[low];
        set_step(walk, low, walk->tour->path[high]);
        set_step(walk, high, square);
    }
}

void
qd_find_block_tour(QdBlockTour *tour, QdCoord start, bool closed, QdRandom *random)
{
    const int area = tour->rows * tour->columns;
    for (;;) {
        Walk walk = {.tour = tour, .length = 1};
        memset(walk.steps, UNVISITED, sizeof walk.steps);
        set_step(&walk, 0, start);

        for (int patience = 40 * area; patience > 0; patience--) {
            if (walk.length == area && (!closed || qd_is_knights_move(tour->path[area - 1], start)))
                return;
            const int direction = qd_random_between(random, 0, QD_N_LEAPS - 1);
            if (!extend(&walk, direction))
                rotate(&walk, direction);
        }
    }
}
