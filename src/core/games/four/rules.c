/* The moves of Four in a Row, its end, what is shown of it, and why a move is refused. */
#include "games/four/rules.h"

QdBits
qd_four_cell_at(int place)
{
    const int height = QD_FOUR_ROWS - 1 - place / QD_FOUR_COLUMNS;
    return qd_bit(place % QD_FOUR_COLUMNS * QD_FOUR_STRIDE + height);
}

int
qd_four_place_of(QdBits cell)
{
    const int row = QD_FOUR_ROWS - 1 - qd_lowest_bit(cell) % QD_FOUR_STRIDE;
    return row * QD_FOUR_COLUMNS + qd_four_column_of(cell);
}

void
qd_four_start(const QdSettings *settings, void *state)
{
    (void)settings;
    *(QdFourBoard *)state = (QdFourBoard){0, 0};
}

QdTurn
qd_four_turn(const void *state)
{
    return (QdTurn){qd_four_side(*(const QdFourBoard *)state), QD_MOVE_PLAY};
}

QdOutcome
qd_four_outcome(const void *state)
{
    const QdFourBoard *board = state;
    if (qd_four_has_line(board->other))
        return (QdOutcome){qd_win_for(qd_opponent(qd_four_side(*board))), 1, N_("four in a row")};
    if (qd_four_empty(*board) == 0)
        return (QdOutcome){QD_RESULT_DRAW, 0, N_("the board is full")};
    return QD_UNDECIDED;
}

void
qd_four_list_plays(const void *state, QdMoveList *list)
{
    const QdFourBoard *board = state;
    if (qd_four_has_line(board->other))
        return;
    for (QdBits cells = qd_four_landings(*board); cells != 0; cells &= cells - 1)
        qd_list_add(list, qd_one_step(QD_RESERVE, qd_four_place_of(cells)));
}

void
qd_four_apply(void *state, const QdMove *move)
{
    QdFourBoard *board = state;
    *board = qd_four_play(*board, qd_four_cell_at(move->steps[0].to));
}

void
qd_four_fill_scene(const void *state, const QdMove *draft, QdScene *scene)
{
    QdFourBoard board = *(const QdFourBoard *)state;
    if (draft != NULL && draft->n_steps > 0)
        qd_four_apply(&board, draft);

    const QdBits winning = qd_four_lines(board.other);
    for (QdSide side = QD_FIRST; side <= QD_SECOND; side++) {
        for (QdBits discs = qd_four_discs(board, side); discs != 0; discs &= discs - 1) {
            const bool wins = (discs & -discs & winning) != 0;
            scene->spots[qd_four_place_of(discs)] =
                (QdSpot){.count = 1, .side = (uint8_t)side, .marks = wins ? QD_SPOT_WINNING : 0};
        }
    }
}

void
qd_four_refuse_step(const void *state, const QdMove *draft, QdStep step, QdError *error)
{
    (void)draft;
    const QdFourBoard *board = state;
    const int column = step.to % QD_FOUR_COLUMNS;

    if (qd_four_outcome(state).result != QD_RESULT_NONE)
        qd_fail(error, QD_ERROR_INVALID, _("the game is over"));
    else if (step.from != QD_RESERVE || step.to >= QD_FOUR_CELLS)
        qd_fail(error, QD_ERROR_INVALID, _("discs do not move: drop one into a column"));
    else if ((qd_four_landings(*board) & qd_four_column(column)) == 0)
        qd_fail(error, QD_ERROR_INVALID, _("column %d is full: choose another"), column + 1);
    else
        qd_fail(error, QD_ERROR_INVALID, _("a disc falls to the lowest empty cell of its column"));
}
