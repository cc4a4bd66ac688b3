/* Reversi's stable discs, and the hash of a board. */
#include "games/reversi/board.h"

#include "base/random.h"

/* The lines in one direction that have no empty square. A step up the bits never lands on
 * `no_up`, nor a step down on `no_down`. */
static inline QdBits
full_lines(QdBits empty, int step, QdBits no_up, QdBits no_down)
{
    QdBits up = empty;
    QdBits down = empty;
    QdBits may_up = ~no_up;
    QdBits may_down = ~no_down;
    for (int stride = step; stride <= 4 * step; stride *= 2) {
        up |= may_up & up << stride;
        down |= may_down & down >> stride;
        may_up &= may_up << stride;
        may_down &= may_down >> stride;
    }
    return ~(up | down);
}

/* A disc is stable if each of its four lines is full, or has the edge or a stable disc of its own
 * colour beside it. */
QdBits
qd_reversi_stable(QdBits discs, QdBits empty)
{
    const QdBits rim = QD_REVERSI_SIDES | QD_REVERSI_ENDS;
    const QdBits across =
        QD_REVERSI_SIDES | full_lines(empty, 1, QD_REVERSI_FILE_A, QD_REVERSI_FILE_H);
    const QdBits along = QD_REVERSI_ENDS | full_lines(empty, 8, 0, 0);
    const QdBits rising = rim | full_lines(empty, 7, QD_REVERSI_FILE_H, QD_REVERSI_FILE_A);
    const QdBits falling = rim | full_lines(empty, 9, QD_REVERSI_FILE_A, QD_REVERSI_FILE_H);

    QdBits stable = 0;
    QdBits before = 0;
    do {
        before = stable;
        stable = discs & (across | stable << 1 | stable >> 1) &
                 (along | stable << 8 | stable >> 8) & (rising | stable << 7 | stable >> 7) &
                 (falling | stable << 9 | stable >> 9);
    } while (stable != before);
    return stable;
}

uint64_t
qd_reversi_hash(QdReversiBoard board)
{
    return qd_mix(board.own + qd_mix(board.other));
}
