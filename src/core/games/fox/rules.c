/* The rules of fox and hounds, and its table. */
#include "games/fox/fox.h"

enum {
    A1 = 56
};

static const QdChoice starts[] = {{"e1", "E1"}, {"a1", "A1"}, {"c1", "C1"}, {"g1", "G1"}, {0}};

static void
start(const QdSettings *settings, void *state)
{
    const int column = starts[settings->values[0]].name[0] - 'a';
    *(QdChase *)state = (QdChase){QD_RANK_8 & QD_DARK_SQUARES, A1 + column, QD_FOX};
}

static QdTurn
turn(const void *state)
{
    const QdChase *chase = state;
    return (QdTurn){chase->side, QD_MOVE_PLAY};
}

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

static void
list_plays(const void *state, QdMoveList *list)
{
    QdStep steps[QD_MAX_FOX_STEPS];
    const int count = qd_fox_list_steps(state, steps);
    for (int i = 0; i < count; i++)
        qd_list_add(list, qd_one_step(steps[i].from, steps[i].to));
}

static void
apply(void *state, const QdMove *move)
{
    *(QdChase *)state = qd_fox_after(state, move->steps[0]);
}

static void
fill_scene(const void *state, const QdMove *draft, QdScene *scene)
{
    const QdChase chase = draft != NULL && draft->n_steps > 0 ? qd_fox_after(state, draft->steps[0])
                                                              : *(const QdChase *)state;
    scene->spots[chase.fox] = (QdSpot){.count = 1, .side = QD_FOX};
    for (QdSquares hounds = chase.hounds; hounds != 0;)
        scene->spots[qd_take_place(&hounds)] = (QdSpot){.count = 1, .side = QD_HOUNDS};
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

static const QdRule rules[] = {
    {N_("The start"), N_("Only the dark squares are used. Four hounds stand on rank 8. The fox "
                         "stands on a square of its choice on rank 1, and moves first.")},
    {N_("Moving"), N_("The fox steps one square diagonally, in any direction. A hound steps one "
                      "square diagonally towards rank 1, and never back. Nothing is jumped or "
                      "captured.")},
    {N_("The end"), N_("The fox wins on reaching rank 8, or when no hound can move. The hounds win "
                       "when the fox cannot move. There is no draw but by agreement.")},
    {0},
};

static const QdPieceKind pieces[] = {{{N_("fox"), N_("hound")}, {"🦊", "🐶"}, {"F", "H"}}};

const QdGame qd_fox = {
    .name = "fox",
    .title = N_("Fox and Hounds"),
    .summary = N_("Slip past the pack, or close the net"),
    .example = "e1-d2",
    .rules = rules,
    .sides = {{N_("Fox"), N_("Fox to move"), N_("The fox wins")},
              {N_("Hounds"), N_("Hounds to move"), N_("The hounds win")}},
    .settings = {{.name = "variant", .title = N_("The Fox Starts On"), .choices = starts}},
    .board = {.shape = QD_BOARD_CHEQUERED, .rows = 8, .columns = 8, .home = QD_FOX},
    .pieces = pieces,
    .state_size = sizeof(QdChase),
    .can_draw = true,
    .has_forecast = true,
    .start = start,
    .turn = turn,
    .outcome = qd_fox_outcome,
    .list_plays = list_plays,
    .apply = apply,
    .read_position = qd_fox_read_position,
    .write_position = qd_fox_write_position,
    .read_move = qd_fox_read_move,
    .write_move = qd_fox_write_move,
    .describe_move = qd_fox_describe_move,
    .fill_scene = fill_scene,
    .refuse_step = qd_fox_refuse_step,
    .think = qd_fox_think,
};
