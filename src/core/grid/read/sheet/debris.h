/* The rule by which a grid is told from the numbers around it:
 *
 *     A grid is a block of lines of one width. A line of another width beside it is a row that
 *     came out too short or too long, unless the line itself shows that it is something else.
 *
 * A line can show that in four ways, none of which looks at what a check would say:
 *
 *  1. It gives the size of the block below it.
 *  2. It numbers the block's columns, as the block's first column numbers its rows.
 *  3. It is one value of a kind that the block does not hold: a run time under whole numbers, a
 *     count under marks.
 *  4. The block is the complete square that the check expects, and the line does not continue it.
 *
 * Where such a line could well be a row too, the evidence is weak: see QdFrameDoubt. */
#pragma once

#include "grid/read/sheet/sheet.h"

/* Some of a sheet's rows, in order. */
typedef struct {
    const int *lines;
    int count;
} QdRun;

/* Without the empty margins. */
int qd_count_cells(const QdSheet *sheet, int line);

/* Whether there are several lines of one width, and no more lines than that. */
bool qd_is_table(const QdSheet *sheet, QdRun run);

/* The first way: how many of the following lines the first gives the size of, or 0. A line that is
 * as wide as they are is `weak` evidence. */
int qd_sized_rows(const QdSheet *sheet, QdRun run, bool *weak);

/* From the first line of the commonest width to the last, with the lines that number its columns,
 * which it flags: the second way. */
QdRun qd_find_block(QdSheet *sheet, QdRun run);

/* The rows of a run: the block, and the lines beside it that are no debris. */
typedef struct {
    QdRun rows;
    int weak_above; /* how many of the lines next to the rows were left out on weak evidence */
    int weak_below;
} QdBody;

/* The third way and, if the block is `complete`, the fourth. */
QdBody qd_find_body(const QdSheet *sheet, QdRun run, QdRun block, bool complete);
