/* The rules of fox and hounds. */
#include "games/fox/fox.h"

static QdSquares
pieces_to_move(const QdChase *chase)
{
    return chase->side == QD_FOX ? qd_only(chase->fox) : chase->hounds;
}

static QdSquares
occupied(const QdChase *chase)
{
    return chase->hounds | qd_only(chase->fox);
}

int
qd_fox_list_steps(const QdChase *chase, QdStep steps[QD_MAX_FOX_STEPS])
{
    if (qd_holds(QD_RANK_8, chase->fox))
        return 0;

    int count = 0;
    for (QdSquares pieces = pieces_to_move(chase); pieces != 0;) {
        const int from = qd_take_place(&pieces);
        QdSquares targets =
            chase->side == QD_FOX ? qd_step_around(qd_only(from)) : qd_step_down(qd_only(from));
        for (targets &= ~occupied(chase); targets != 0;)
            steps[count++] = (QdStep){(uint8_t)from, (uint8_t)qd_take_place(&targets)};
    }
    return count;
}

QdChase
qd_fox_after(const QdChase *chase, QdStep step)
{
    if (chase->side == QD_FOX)
        return (QdChase){chase->hounds, step.to, QD_HOUNDS};
    return (QdChase){chase->hounds ^ qd_only(step.from) ^ qd_only(step.to), chase->fox, QD_FOX};
}

QdOutcome
qd_fox_outcome(const void *state)
{
    const QdChase *chase = state;
    QdStep steps[QD_MAX_FOX_STEPS];
    if (qd_holds(QD_RANK_8, chase->fox))
        return (QdOutcome){qd_win_for(QD_FOX), 1, N_("the far rank is reached")};
    if (qd_fox_list_steps(chase, steps) > 0)
        return QD_UNDECIDED;
    return chase->side == QD_FOX ? (QdOutcome){qd_win_for(QD_HOUNDS), 1, N_("the fox is trapped")}
                                 : (QdOutcome){qd_win_for(QD_FOX), 1, N_("no hound can move")};
}

void
qd_fox_refuse_step(const void *state, const QdMove *draft, QdStep step, QdError *error)
{
    (void)draft;
    const QdChase *chase = state;
    const QdName from = qd_written_square(step.from);

    if (!qd_holds(occupied(chase), step.from))
        qd_fail(error, QD_ERROR_INVALID, _("there is no piece on %s"), from.text);
    else if (!qd_holds(pieces_to_move(chase), step.from))
        qd_fail(error, QD_ERROR_INVALID, "%s",
                chase->side == QD_FOX ? _("it is the fox’s move") : _("it is the hounds’ move"));
    else if (qd_holds(QD_RANK_8, chase->fox))
        qd_fail(error, QD_ERROR_INVALID, _("the game is over"));
    else if (step.to == step.from)
        qd_fail(error, QD_ERROR_INVALID, _("the piece on %s has nowhere to go"), from.text);
    else if (!qd_holds(qd_step_around(qd_only(step.from)), step.to))
        qd_fail(error, QD_ERROR_INVALID, _("a piece moves one square diagonally"));
    else if (qd_holds(occupied(chase), step.to))
        qd_fail(error, QD_ERROR_INVALID, _("%s is occupied, and nothing is captured in this game"),
                qd_written_square(step.to).text);
    else
        qd_fail(error, QD_ERROR_INVALID, _("a hound cannot move backwards"));
}
