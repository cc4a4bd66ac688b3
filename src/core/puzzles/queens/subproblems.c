/* The subproblems of a count: placements of a few queens, each to be completed separately.
 *
 * On an empty board they are the queens of the central rows and columns. That cross looks the
 * same under all eight symmetries of the board, so one placement from each orbit is enough; and
 * central queens attack the most squares, which leaves the least to search. */
#include "puzzles/queens/subproblems.h"

#include "base/macros.h"
#include "base/square.h"

enum {
    WIDEST_CROSS = 3
};

typedef struct {
    const QdDivision *division;
    int first_central;
    int n_central;
    QdCoord queens[QD_SWEEP_MAX_SIZE];
    int count;
    QdSubproblemFunc visit;
    void *data;
} Walk;

/* A number that identifies the placement's image under a symmetry. Each digit is where the queen
 * stands in one line of the cross, and the first row is the most significant. */
static uint32_t
signature(const Walk *walk, unsigned symmetry)
{
    uint32_t digits = 0;
    for (int i = 0; i < walk->count; i++) {
        const QdCoord queen = qd_image_of(walk->queens[i], walk->division->size, symmetry);
        const int row = queen.row - walk->first_central;
        const int column = queen.column - walk->first_central;
        if (row >= 0 && row < walk->n_central)
            digits |= (uint32_t)queen.column << 5 * (2 * WIDEST_CROSS - 1 - row);
        if (column >= 0 && column < walk->n_central)
            digits |= (uint32_t)queen.row << 5 * column;
    }
    return digits;
}

/* The size of the placement's orbit if it has the orbit's lowest signature, and otherwise 0. */
static unsigned
orbit_weight(const Walk *walk)
{
    const uint32_t own = signature(walk, 0);
    unsigned same = 1;
    for (unsigned symmetry = 1; symmetry < 8; symmetry++) {
        const uint32_t image = signature(walk, symmetry);
        if (image < own)
            return 0;
        same += image == own;
    }
    return 8 / same;
}

static bool
is_safe(const Walk *walk, QdCoord square)
{
    for (int i = 0; i < walk->count; i++) {
        if (qd_line_between(walk->queens[i], square) != QD_LINE_NONE)
            return false;
    }
    return true;
}

/* Both of these recurse no deeper than the board has rows. NOLINTBEGIN(misc-no-recursion) */
static bool
fill_extra_rows(Walk *walk, int n_rows, unsigned weight)
{
    if (n_rows == 0 || walk->count == walk->division->size)
        return walk->visit(walk->queens, walk->count, weight, walk->data);

    QdOpenRows rows;
    qd_find_open_rows(walk->division->size, walk->queens, walk->count, &rows);

    bool going = true;
    for (uint32_t open = rows.open[0]; going && open != 0; open &= open - 1) {
        walk->queens[walk->count++] = (QdCoord){rows.rows[0], __builtin_ctz(open)};
        going = fill_extra_rows(walk, n_rows - 1, weight);
        walk->count--;
    }
    return going;
}

/* The lines of the cross are its rows, and then its columns. */
static bool
fill_cross(Walk *walk, int line)
{
    if (line == 2 * walk->n_central) {
        const unsigned weight = walk->n_central > 0 ? orbit_weight(walk) : 1;
        return weight == 0 || fill_extra_rows(walk, walk->division->extra_rows, weight);
    }

    const bool is_row = line < walk->n_central;
    const int index = walk->first_central + (is_row ? line : line - walk->n_central);
    for (int i = 0; !is_row && i < walk->count; i++) {
        if (walk->queens[i].column == index)
            return fill_cross(walk, line + 1);
    }

    /* A symmetry takes either end of an outer line to the start of the first row. So the placement
     * with the lowest signature has no queen nearer to such an end than its first queen is. */
    const int size = walk->division->size;
    const bool outer = index == walk->first_central || index == size - 1 - walk->first_central;
    const int margin = line > 0 && outer ? walk->queens[0].column : 0;
    bool going = true;
    for (int place = margin; going && place < (line > 0 ? size - margin : (size + 1) / 2);
         place++) {
        const QdCoord square = is_row ? (QdCoord){index, place} : (QdCoord){place, index};
        if (!is_safe(walk, square))
            continue;
        walk->queens[walk->count++] = square;
        going = fill_cross(walk, line + 1);
        walk->count--;
    }
    return going;
}
/* NOLINTEND(misc-no-recursion) */

void
qd_walk_subproblems(const QdDivision *division, QdSubproblemFunc visit, void *data)
{
    Walk walk = {.division = division, .count = division->n_given, .visit = visit, .data = data};
    for (int i = 0; i < division->n_given; i++)
        walk.queens[i] = division->given[i];

    /* A centred cross has an odd width on an odd board. Below 19×19, a width of three leaves
     * tasks too small to fill a batch. */
    if (division->n_given == 0)
        walk.n_central = division->size % 2 == 0 ? 2 : division->size < 19 ? 1 : WIDEST_CROSS;
    walk.first_central = (division->size - walk.n_central) / 2;
    fill_cross(&walk, 0);
}
