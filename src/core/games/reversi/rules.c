/* Reversi's moves, its end, what is shown of it, and why a move is refused. */
#include "games/reversi/rules.h"

enum {
    D4 = 27,
    E4 = 28,
    D5 = 35,
    E5 = 36
};

QdName
qd_reversi_spoken_square(int place)
{
    return qd_name_of((QdCoord){7 - place / 8, place % 8}, 8);
}

QdName
qd_reversi_written_square(int place)
{
    return (QdName){{(char)('a' + place % 8), (char)('1' + place / 8)}};
}

void
qd_reversi_start(const QdSettings *settings, void *state)
{
    (void)settings;
    *(QdReversi *)state =
        (QdReversi){{qd_bit(E4) | qd_bit(D5), qd_bit(D4) | qd_bit(E5)}, QD_REVERSI_BLACK};
}

QdTurn
qd_reversi_turn(const void *state)
{
    const QdReversi *game = state;
    return (QdTurn){(QdSide)game->side, QD_MOVE_PLAY};
}

QdOutcome
qd_reversi_outcome(const void *state)
{
    const QdReversi *game = state;
    if (!qd_reversi_is_over(game->board))
        return QD_UNDECIDED;
    const int lead = qd_reversi_final_lead(game->board);
    const QdSide side = (QdSide)game->side;
    if (lead == 0)
        return (QdOutcome){QD_RESULT_DRAW, 0, N_("both sides have as many discs")};
    return (QdOutcome){qd_win_for(lead > 0 ? side : qd_opponent(side)), 1, N_("more discs")};
}

void
qd_reversi_list_plays(const void *state, QdMoveList *list)
{
    const QdReversi *game = state;
    QdBits moves = qd_reversi_moves(game->board);
    if (moves == 0 && !qd_reversi_is_over(game->board))
        qd_list_add(list, (QdMove){0});
    for (; moves != 0; moves &= moves - 1)
        qd_list_add(list, qd_one_step(QD_RESERVE, qd_lowest_bit(moves)));
}

void
qd_reversi_apply(void *state, const QdMove *move)
{
    QdReversi *game = state;
    game->board = qd_is_pass(move) ? qd_reversi_pass(game->board)
                                   : qd_reversi_play(game->board, move->steps[0].to);
    game->side = qd_opponent((QdSide)game->side);
}

void
qd_reversi_fill_scene(const void *state, const QdMove *draft, QdScene *scene)
{
    QdReversi game = *(const QdReversi *)state;
    if (draft != NULL && draft->n_steps > 0)
        qd_reversi_apply(&game, draft);

    for (QdSide side = QD_FIRST; side <= QD_SECOND; side++) {
        QdBits discs = qd_reversi_discs(&game, side);
        const int count = qd_count_bits(discs);
        scene->standing[side] = qd_phrase(P_("%d disc", "%d discs", count), count);
        for (; discs != 0; discs &= discs - 1)
            scene->spots[qd_lowest_bit(discs)] = (QdSpot){.count = 1, .side = (uint8_t)side};
    }
    if (qd_reversi_is_over(game.board)) {
        const int lead = qd_reversi_final_lead(game.board);
        const int winner = (QD_REVERSI_SQUARES + QD_MAX(lead, -lead)) / 2;
        scene->remark = qd_phrase(lead == 0 || qd_reversi_empty(game.board) == 0
                                      ? _("The score is %d to %d.")
                                      : _("With the empty squares, the score is %d to %d."),
                                  winner, QD_REVERSI_SQUARES - winner);
    }
}

void
qd_reversi_refuse_step(const void *state, const QdMove *draft, QdStep step, QdError *error)
{
    (void)draft;
    const QdReversi *game = state;
    const bool black = game->side == QD_REVERSI_BLACK;

    if (qd_reversi_is_over(game->board))
        qd_fail(error, QD_ERROR_INVALID, _("the game is over"));
    else if (step.from != QD_RESERVE || step.to >= QD_REVERSI_SQUARES)
        qd_fail(error, QD_ERROR_INVALID, _("discs do not move: place one on an empty square"));
    else if (qd_reversi_moves(game->board) == 0)
        qd_fail(error, QD_ERROR_INVALID, "%s",
                black ? _("Black has no move, and must pass")
                      : _("White has no move, and must pass"));
    else if ((qd_reversi_empty(game->board) & qd_bit(step.to)) == 0)
        qd_fail(error, QD_ERROR_INVALID, _("%s is occupied: choose an empty square"),
                qd_reversi_written_square(step.to).text);
    else
        qd_fail(error, QD_ERROR_INVALID,
                black ? _("%s turns nothing over: trap white discs between it and a black one")
                      : _("%s turns nothing over: trap black discs between it and a white one"),
                qd_reversi_written_square(step.to).text);
}
