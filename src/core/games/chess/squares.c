/* Filling in the tables of squares. */
#include "games/chess/squares.h"

#include <stdlib.h>

QdSquareTables qd_square_tables;

/* The places on a line of eight that are seen from `place`, up to an obstacle either way. */
static unsigned
seen_from(int place, unsigned obstacles)
{
    unsigned seen = 0;
    for (int step = -1; step <= 1; step += 2) {
        for (int next = place + step; next >= 0 && next < 8; next += step) {
            seen |= 1U << next;
            if (obstacles >> next & 1)
                break;
        }
    }
    return seen;
}

static QdSquares
stand_upright(unsigned places)
{
    QdSquares file = 0;
    for (int row = 0; row < 8; row++)
        file |= (QdSquares)(places >> row & 1) << 8 * row;
    return file;
}

static void
relate(QdSquareTables *tables, int from, int to)
{
    const int files = qd_file_of(to) - qd_file_of(from);
    const int rows = (to >> 3) - (from >> 3);
    const int longer = QD_MAX(abs(files), abs(rows));
    const int shorter = QD_MIN(abs(files), abs(rows));
    tables->gaps[from][to] = (uint8_t)(4 * longer + QD_MIN(shorter, 3));
    tables->knight[from] |= (QdSquares)(longer == 2 && shorter == 1) << to;
    tables->king[from] |= (QdSquares)(longer == 1) << to;

    const bool is_on_line[] = {files == rows, files == -rows, files == 0, rows == 0};
    tables->ways[from][to] = QD_LENGTH(is_on_line);
    for (size_t way = 0; way < QD_LENGTH(is_on_line); way++) {
        if (is_on_line[way]) {
            tables->lines[from][way] |= qd_only(to);
            tables->ways[from][to] = (uint8_t)way;
        }
    }
}

__attribute__((constructor)) static void
fill_tables(void)
{
    QdSquareTables *tables = &qd_square_tables;
    for (int from = 0; from < 64; from++) {
        for (int to = 0; to < 64; to++)
            relate(tables, from, to);
    }
    for (int place = 0; place < 8; place++) {
        for (unsigned obstacles = 0; obstacles < 128; obstacles += 2) {
            const unsigned seen = seen_from(place, obstacles);
            tables->across[place][qd_index_across(obstacles)] = seen * QD_FILE_A;
            tables->upright[place][qd_index_upright(stand_upright(obstacles))] =
                stand_upright(seen);
        }
    }
}
