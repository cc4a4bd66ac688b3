/* Packing a position into a lesson, and unpacking it. */
#include "lessons.h"

#include "games/chess/endings.h"

static const float spread = 160; /* the score that makes the odds of a win e to one */

bool
qd_lesson_of(const QdChessBoard *board, int score, QdLesson *lesson)
{
    const QdSide side = board->head.side;
    const QdChessBlend blend = qd_chess_blend(board, score < 0 ? qd_opponent(side) : side);
    *lesson =
        (QdLesson){qd_chess_occupied(board),
                   .shares = {(uint16_t)blend.early, (uint16_t)blend.late}, .side = (uint8_t)side};
    QdSquares rest = lesson->occupied;
    for (int i = 0; rest != 0; i++) {
        const int square = qd_take_first(&rest);
        const int man = qd_chess_input_on(board, square) / 64;
        lesson->men[i / 2] |= (uint8_t)(man << i % 2 * 4);
    }
    return blend.early + blend.late > 0;
}

int
qd_lesson_inputs(const QdLesson *lesson, int inputs[2][32])
{
    int squares[2 * QD_NO_PIECE] = {0}; /* of the last man of each sort */
    int count = 0;
    for (QdSquares rest = lesson->occupied; rest != 0; count++) {
        const int man = lesson->men[count / 2] >> count % 2 * 4 & 15;
        squares[man] = qd_take_first(&rest);
        inputs[0][count] = inputs[1][count] = 64 * man + squares[man];
    }
    for (int turn = 0; turn < 2; turn++) {
        const QdSide side = turn == 0 ? lesson->side : qd_opponent(lesson->side);
        const int view = qd_view_from(side, squares[qd_input_of(side, QD_KING, 0) / 64]);
        for (int i = 0; i < count; i++)
            inputs[turn][i] ^= view;
    }
    return count;
}

/* A logistic curve. The exponential is a limit, since libm's may differ between machines. */
float
qd_expectation_of(float score)
{
    float power = 1 - QD_MAX(-2000, QD_MIN(score, 2000)) / (spread * 1024);
    for (int i = 0; i < 10; i++)
        power *= power;
    return 1 / (1 + power);
}
