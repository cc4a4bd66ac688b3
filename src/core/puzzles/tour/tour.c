/* Knight's tours of any size, in linear time.
 *
 * The board is cut into small blocks, and each gets a closed tour; on an odd board the one block
 * with two odd sides holds the start, and gets an open tour from there. Two neighbouring tours
 * become one by trading a leap of each for two leaps across their border. */
#include "base/error.h"
#include "base/memory.h"
#include "base/square.h"
#include "grid/grid.h"
#include "puzzles/tour/block-tour.h"

#include <quadrille/tour.h>

enum {
    USUAL_SIDE = 6, /* the smallest even side that has closed tours beside any other */
    NO_LEAP = QD_N_LEAPS,
    ATTEMPTS_PER_BLOCK = 200
};

typedef struct {
    int top;
    int left;
    int rows;
    int columns;
} Block;

typedef struct {
    int size;
    QdCoord start;
    QdRandom random;
    uint8_t (*links)[2]; /* for each square, the leaps to the two squares beside it in its tour */
    QdBlockTour known[QD_MAX_BLOCK_SIDE + 1][QD_MAX_BLOCK_SIDE + 1]; /* by rows and columns */
} Maker;

/* The length of the strip that begins at `from`. On an odd board the strip that holds `start` is
 * odd, and begins on an even line so that its corners have the colour of the board's. */
static int
strip_length(int size, int start, int from)
{
    const int rest = size - from;
    const int shortest_rest = rest % 2 == 0 ? USUAL_SIDE : USUAL_SIDE - 1;
    if (rest < USUAL_SIDE + shortest_rest)
        return rest;
    if (rest % 2 == 0 || start >= from + USUAL_SIDE)
        return USUAL_SIDE;
    return rest >= 2 * USUAL_SIDE + 1 ? USUAL_SIDE + 1 : rest;
}

static uint8_t *
links_of(const Maker *maker, QdCoord square)
{
    return maker->links[(size_t)square.row * (size_t)maker->size + (size_t)square.column];
}

static uint8_t
direction_between(QdCoord from, QdCoord to)
{
    uint8_t direction = 0;
    while (direction < NO_LEAP && !qd_coord_equal(qd_leap(from, direction), to))
        direction++;
    return direction;
}

static void
lay_block(Maker *maker, Block block, bool afresh)
{
    const int area = block.rows * block.columns;
    const bool closed = area % 2 == 0;
    QdBlockTour *tour = &maker->known[block.rows][block.columns];
    if (afresh || tour->rows == 0) {
        const QdCoord start = {maker->start.row - block.top, maker->start.column - block.left};
        tour->rows = block.rows;
        tour->columns = block.columns;
        qd_find_block_tour(tour, closed ? (QdCoord){block.rows / 2, block.columns / 2} : start,
                           closed, &maker->random);
    }

    for (int step = 0; step < area; step++) {
        const QdCoord square = tour->path[step];
        uint8_t *links =
            links_of(maker, (QdCoord){block.top + square.row, block.left + square.column});
        links[0] = closed || step > 0
                       ? direction_between(square, tour->path[(step + area - 1) % area])
                       : NO_LEAP;
        links[1] = closed || step + 1 < area
                       ? direction_between(square, tour->path[(step + 1) % area])
                       : NO_LEAP;
    }
}

static void
relink(const Maker *maker, QdCoord square, QdCoord old, QdCoord new)
{
    uint8_t *links = links_of(maker, square);
    links[links[1] == direction_between(square, old)] = direction_between(square, new);
}

/* `inside` and `outside` are a leap apart and in different tours. Joins those, if two squares next
 * to them in their tours are a leap apart as well. */
static bool
try_trade(const Maker *maker, QdCoord inside, QdCoord outside)
{
    for (int i = 0; i < 4; i++) {
        const uint8_t inner_leap = links_of(maker, inside)[i / 2];
        const uint8_t outer_leap = links_of(maker, outside)[i % 2];
        if (inner_leap == NO_LEAP || outer_leap == NO_LEAP)
            continue;
        const QdCoord inner = qd_leap(inside, inner_leap);
        const QdCoord outer = qd_leap(outside, outer_leap);
        if (qd_is_knights_move(inner, outer)) {
            relink(maker, inside, inner, outside);
            relink(maker, outside, outer, inside);
            relink(maker, inner, inside, outer);
            relink(maker, outer, outside, inner);
            return true;
        }
    }
    return false;
}

/* Joins a block to what has been laid before it: everything above it, and on its left. */
static bool
join_block(const Maker *maker, Block block)
{
    for (int i = 0; i < block.rows * block.columns; i++) {
        const QdCoord inside = {block.top + i / block.columns, block.left + i % block.columns};
        for (int direction = 0; direction < QD_N_LEAPS; direction++) {
            const QdCoord outside = qd_leap(inside, direction);
            const bool laid = outside.row < block.top ||
                              (outside.column < block.left && outside.row < block.top + block.rows);
            if (laid && qd_on_board(outside, maker->size) && try_trade(maker, inside, outside))
                return true;
        }
    }
    return block.top == 0 && block.left == 0;
}

/* Returns false where some block would not join, which is rare enough to simply start again. */
static bool
lay_strip(Maker *maker, int top, int rows)
{
    for (Block block = {top, 0, rows, 0}; block.left < maker->size; block.left += block.columns) {
        block.columns = strip_length(maker->size, maker->start.column, block.left);
        int attempt = 0;
        do {
            if (attempt == ATTEMPTS_PER_BLOCK)
                return false;
            lay_block(maker, block, attempt++ > 0 || (top == 0 && block.left == 0));
        } while (!join_block(maker, block));
    }
    return true;
}

static void
number_squares(const Maker *maker, QdGrid *grid)
{
    QdCoord square = maker->start;
    uint8_t back = links_of(maker, square)[0] == NO_LEAP || links_of(maker, square)[1] == NO_LEAP
                       ? NO_LEAP
                       : links_of(maker, square)[0];
    for (size_t step = 1;; step++) {
        grid->cells[(size_t)square.row * (size_t)maker->size + (size_t)square.column] =
            (QdCell)step;
        if (step == grid->n_cells)
            return;
        const uint8_t *links = links_of(maker, square);
        const uint8_t onward = links[links[0] == back];
        square = qd_leap(square, onward);
        back = (uint8_t)((onward + QD_N_LEAPS / 2) % QD_N_LEAPS);
    }
}

bool
qd_tour_exists(int size, QdCoord start, bool closed, QdError *error)
{
    if (!qd_on_board(start, size))
        return qd_fail(error, QD_ERROR_INVALID, _("the start is off the board"));
    if (size == 2 || size == 3)
        return qd_fail(
            error, QD_ERROR_IMPOSSIBLE,
            _("the %d×%d board has no tour: it is too small for a knight to reach its centre"),
            size, size);
    if (size == 4)
        return qd_fail(
            error, QD_ERROR_IMPOSSIBLE,
            _("the 4×4 board has no tour: its corners lead only to the four central squares, too few to link them with the rest"));
    if (size % 2 == 1 && closed)
        return qd_fail(
            error, QD_ERROR_IMPOSSIBLE,
            _("an odd board has no closed tour: each leap changes colour, and there is one more square of one colour"));
    if (size % 2 == 1 && (start.row + start.column) % 2 == 1)
        return qd_fail(
            error, QD_ERROR_IMPOSSIBLE,
            _("no tour starts on %s: each leap changes colour, so on an odd board a tour must start on the colour of the corners"),
            qd_name_of(start, size).text);
    return true;
}

static bool
lay_board(Maker *maker, const QdProgress *progress, QdError *error)
{
    for (int top = 0; top < maker->size;) {
        const int rows = strip_length(maker->size, maker->start.row, top);
        top = lay_strip(maker, top, rows) ? top + rows : 0;
        if (!qd_carry_on(progress, (double)top / maker->size, error))
            return false;
    }
    return true;
}

QdGrid *
qd_make_tour(int size, QdCoord start, bool closed, QdRandom *random, const QdProgress *progress,
             QdError *error)
{
    QdGrid *grid =
        qd_tour_exists(size, start, closed, error) && (size == 1 || qd_require(random, error))
            ? qd_grid_new_filled(size, size, size == 1, error)
            : NULL;
    if (grid == NULL || size == 1)
        return grid;

    Maker *maker = qd_allocate(1, sizeof *maker, error);
    uint8_t(*links)[2] = qd_allocate(grid->n_cells, sizeof *links, error);
    bool ok = maker != NULL && links != NULL;
    if (ok) {
        /* Use a generator of our own: a scripted source could keep the search from ending. */
        maker->random.state = (uint64_t)qd_random_between(random, 0, INT32_MAX);
        maker->size = size;
        maker->start = start;
        maker->links = links;
        ok = lay_board(maker, progress, error);
    }
    if (ok)
        number_squares(maker, grid);
    else
        qd_grid_free(grid);
    free(links);
    free(maker);
    return ok ? grid : NULL;
}
