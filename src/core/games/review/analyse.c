/* What comes before and after any game's analyst. */
#include "games/review/analyse.h"

#include <stdlib.h>

bool
qd_check_inquiry(const QdGame *game, const void *state, const QdInquiry *inquiry, QdError *error)
{
    /* A record may play on past an automatic draw, and those moves can be judged too. */
    const QdOutcome outcome = game->outcome(state);
    if (inquiry->thoroughness == QD_ANALYSE_EXACTLY && !game->analyst->can_solve)
        return qd_fail(error, QD_ERROR_INVALID, _("%s cannot be searched to the end"), game->name);
    if (outcome.result != QD_RESULT_NONE && inquiry->played == NULL)
        return qd_fail_game_over(error, QD_ERROR_IMPOSSIBLE, outcome);
    return game->turn(state).kind != QD_MOVE_SET_UP ||
           qd_fail(error, QD_ERROR_IMPOSSIBLE, _("the game has not begun"));
}

/* With secrets the mover could not know that the move would end the game. */
void
qd_line_settle(const QdGame *game, const void *state, QdPlayLine *line)
{
    if (line->length == 0 || line->evaluation.is_proved || line->moves[0].kind != QD_MOVE_PLAY ||
        qd_game_has_secrets(game))
        return;
    QdState after;
    qd_state_copy(game, &after, state);
    game->apply(&after, &line->moves[0]);
    const QdResult result = game->outcome(&after).result;
    if (result == QD_RESULT_NONE)
        return;
    line->length = 1;
    line->evaluation.is_proved = true;
    line->evaluation.chance = result == QD_RESULT_DRAW ? 0.5 : result == qd_win_for(line->side);
    if (result == QD_RESULT_DRAW)
        line->evaluation.score = 0;
    else if (!qd_game_has_equities(game))
        line->evaluation.moves_to_win = result == qd_win_for(line->side);
}

bool
qd_analyse(const QdGame *game, const void *state, const QdInquiry *inquiry,
           QdPositionAnalysis *analysis, QdError *error)
{
    if (!qd_check_inquiry(game, state, inquiry, error) ||
        !qd_carry_on(inquiry->thinking.progress, -1, error))
        return false;
    QdState view;
    void *scratch = NULL;
    QdInquiry asked = *inquiry;
    asked.n_lines = QD_MAX(1, QD_MIN(inquiry->n_lines, QD_MAX_LINES));
    if (asked.thinking.memory == NULL)
        asked.thinking.memory = &scratch;
    qd_game_view(game, state, game->turn(state).side, &view);
    memset(analysis, 0, sizeof *analysis);
    const bool ok = game->analyst->analyse(&view, &asked, analysis, error);
    free(scratch);
    if (!ok)
        return false;

    for (int i = 0; i < analysis->count; i++)
        qd_line_settle(game, state, &analysis->lines[i]);
    qd_line_settle(game, state, &analysis->played);
    return analysis->count > 0 || inquiry->played != NULL ||
           qd_fail(error, QD_ERROR_IMPOSSIBLE, _("this position cannot be analysed"));
}

QdPhrase
qd_write_line_move(const QdGame *game, const void *state, const QdMove *move)
{
    return qd_asks_for_dice(move) ? qd_phrase("roll") : game->write_move(state, move);
}

QdPhrase
qd_line_write_next(const QdGame *game, QdState *state, const QdPlayLine *line, int index)
{
    const QdPhrase text = qd_write_line_move(game, state, &line->moves[index]);
    if (index + 1 < line->length)
        game->apply(state, &line->moves[index]);
    return text;
}
