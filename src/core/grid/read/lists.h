/* Lists of squares, and the boards that they stand for. */
#pragma once

#include "grid/read/reader.h"

typedef enum {
    QD_LISTED_SQUARES, /* a column from 0 and a rank from 1 */
    QD_LISTED_PAIRS,   /* a row and a column, from 0 or from 1 */
    QD_LISTED_COLUMNS, /* a row from 0, and a column from 0 or from 1 */
} QdListed;

/* The smallest board that holds the list, with true on each square or, for a tour, its step;
 * or, from the options' size on, just its queens. Changes `squares`. */
QdGrid *qd_board_of_list(QdCoord *squares, int count, QdListed listed, QdExpectation expectation,
                         const QdReadOptions *options, QdError *error);
