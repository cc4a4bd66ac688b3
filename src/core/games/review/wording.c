/* The sentences of a review. */
#include "games/review/wording.h"

#include <math.h>

static bool
is_mate(const QdGame *game, const QdPlayLine *line)
{
    return game->analyst->unit == QD_UNIT_PAWNS && qd_line_result(line) <= QD_RESULT_SECOND;
}

QdPhrase
qd_line_describe_score(const QdGame *game, const QdPlayLine *line)
{
    const QdEvaluation *evaluation = &line->evaluation;
    const QdResult result = qd_line_result(line);
    const double lead =
        line->side == QD_FIRST || evaluation->score == 0 ? evaluation->score : -evaluation->score;
    const QdUnit unit = game->analyst->unit;
    if (unit == QD_UNIT_EQUITY)
        return qd_phrase("%+.3f", evaluation->score);
    if (is_mate(game, line))
        return qd_phrase(result == QD_RESULT_FIRST ? "#%d" : "#-%d", evaluation->moves_to_win);
    if (unit == QD_UNIT_NONE || (result <= QD_RESULT_SECOND && lead == 0))
        return (QdPhrase){""};
    if (unit == QD_UNIT_DISCS)
        return qd_phrase(evaluation->is_proved ? "%+.0f" : "%+.1f", lead);
    return qd_phrase("%+.2f", lead);
}

/* What is not proved is never called certain. */
static int
percent(const QdEvaluation *evaluation, double chance)
{
    const int whole = (int)lround(100 * chance);
    return evaluation->is_proved ? whole : QD_MAX(1, QD_MIN(whole, 99));
}

QdPhrase
qd_line_describe_chance(const QdGame *game, const QdPlayLine *line)
{
    const QdResult result = qd_line_result(line);
    const int moves = line->evaluation.moves_to_win;
    if (result == QD_RESULT_DRAW)
        return qd_phrase("%s", _("Draw"));
    if (result == QD_RESULT_NONE)
        /* Translators: a side and its chance of winning, as in "White 61%". */
        return qd_phrase(_("%s %d%%"), _(game->sides[QD_FIRST].name),
                         percent(&line->evaluation, qd_line_chance(line)));
    const char *wins = _(game->sides[result].wins);
    /* Translators: the first part is a whole sentence, such as "White wins". */
    return moves > 0 ? qd_phrase(P_("%s in %d move", "%s in %d moves", moves), wins, moves)
                     : qd_phrase("%s", wins);
}

QdPhrase
qd_line_describe_value(const QdGame *game, const QdPlayLine *line)
{
    QdPhrase text = qd_line_describe_chance(game, line);
    const QdPhrase score = qd_line_describe_score(game, line);
    const bool says_moves = is_mate(game, line) && line->evaluation.moves_to_win > 0;
    if (score.text[0] != '\0' && !says_moves)
        qd_phrase_add(&text, " · %s", score.text);
    return text;
}

static QdPhrase
describe_move(const QdGame *game, const void *state, const QdMove *move)
{
    if (move->kind == QD_MOVE_ROLL)
        return qd_phrase("%s", _("roll"));
    const QdPhrase text = game->write_move(state, move);
    return text.text[0] != '\0' ? text : qd_phrase("%s", _("no play"));
}

QdPhrase
qd_line_describe_moves(const QdGame *game, const void *state, const QdPlayLine *line, int most)
{
    QdPhrase text = {""};
    QdState now;
    qd_state_copy(game, &now, state);
    for (int i = 0; i < QD_MIN(line->length, most); i++) {
        if (i > 0)
            game->apply(&now, &line->moves[i - 1]);
        qd_phrase_add(&text, i > 0 ? " %s" : "%s", describe_move(game, &now, &line->moves[i]).text);
    }
    return text;
}

QdPhrase
qd_line_describe_gammons(const QdGame *game, const QdPlayLine *line)
{
    const QdEvaluation *of = &line->evaluation;
    if (!qd_game_has_equities(game))
        return (QdPhrase){""};
    return qd_phrase(
        _("Wins %.1f%% (gammon %.1f%%, backgammon %.1f%%), loses %.1f%% (gammon %.1f%%, backgammon %.1f%%)"),
        100 * of->chance, 100 * of->gammons[0], 100 * of->backgammons[0], 100 * (1 - of->chance),
        100 * of->gammons[1], 100 * of->backgammons[1]);
}

QdPhrase
qd_cube_describe_action(const QdCubeEquities *cube)
{
    const bool takes = cube->take <= cube->pass;
    if (!cube->is_open)
        return (QdPhrase){""};
    if (QD_MIN(cube->take, cube->pass) > cube->no_double)
        return qd_phrase("%s", takes ? _("Double, take") : _("Double, pass"));
    return qd_phrase("%s", takes ? _("No double, take") : _("Too good to double, pass"));
}

QdPhrase
qd_cube_describe_equities(const QdCubeEquities *cube)
{
    return cube->is_open
               ? qd_phrase(_("No double %+.3f, double and take %+.3f, double and pass %+.3f"),
                           cube->no_double, cube->take, cube->pass)
               : (QdPhrase){""};
}

/* "Blunder"; for a sound move "Best move", "Good move" or "Only move". */
static const char *
move_verdict_title(const QdMoveVerdict *verdict)
{
    static const char *const titles[] = {N_("Good move"), N_("Inaccuracy"), N_("Mistake"),
                                         N_("Blunder")};
    if (verdict->is_forced)
        return _("Only move");
    if (qd_move_equal(verdict->best.moves, verdict->played.moves))
        return _("Best move");

    /* Where there is no chance left to give away, any move is sound, which does not make it good.
     */
    const double hopeless = 0.05;
    return verdict->judgement == QD_JUDGED_SOUND && verdict->played.evaluation.chance < hopeless
               ? _("Makes little difference")
               : _(titles[verdict->judgement]);
}

QdPhrase
qd_move_verdict_describe(const QdMoveVerdict *verdict)
{
    /* Translators: a judgement and its reason, as in "Blunder: loses the rook to a fork." */
    return verdict->reason.text[0] != '\0'
               ? qd_phrase(_("%s: %s."), move_verdict_title(verdict), verdict->reason.text)
               : qd_phrase("%s.", move_verdict_title(verdict));
}

QdPhrase
qd_move_verdict_describe_better(const QdGame *game, const void *state, const QdMoveVerdict *verdict)
{
    const QdMove *best = &verdict->best.moves[0];
    if (qd_move_equal(best, verdict->played.moves))
        return (QdPhrase){""};
    return qd_asks_for_dice(best)
               ? qd_phrase("%s", _("It was better to roll."))
               : qd_phrase(_("Better was %s."), describe_move(game, state, best).text);
}

QdPhrase
qd_move_verdict_describe_loss(const QdGame *game, const QdMoveVerdict *verdict)
{
    const QdEvaluation *before = &verdict->best.evaluation;
    const QdEvaluation *after = &verdict->played.evaluation;
    const int from = percent(before, before->chance);
    const int to = percent(after, after->chance);
    if (qd_game_has_equities(game))
        return verdict->loss >= 0.0005 ? qd_phrase(_("It gives up %.3f of equity."), verdict->loss)
                                       : (QdPhrase){""};
    return from > to ? qd_phrase(_("The chance for %s falls from %d%% to %d%%."),
                                 _(game->sides[verdict->played.side].name), from, to)
                     : (QdPhrase){""};
}

QdPhrase
qd_move_verdict_describe_luck(const QdMoveVerdict *verdict)
{
    const double notable = 0.3;
    if (fabs(verdict->luck) < notable)
        return (QdPhrase){""};
    return qd_phrase(verdict->luck > 0 ? _("A lucky roll: %+.3f") : _("An unlucky roll: %+.3f"),
                     verdict->luck);
}

QdPhrase
qd_move_verdict_introduce_line(const QdMoveVerdict *verdict)
{
    /* Translators: a sentence such as "Blunder: loses the queen." comes first, and moves follow. */
    return qd_phrase(_("%s Better:"), qd_move_verdict_describe(verdict).text);
}

QdPhrase
qd_judgement_describe_count(QdJudgement judgement, int count)
{
    if (judgement == QD_JUDGED_INACCURACY)
        return qd_phrase(P_("%d inaccuracy", "%d inaccuracies", count), count);
    return judgement == QD_JUDGED_MISTAKE
               ? qd_phrase(P_("%d mistake", "%d mistakes", count), count)
               : qd_phrase(P_("%d blunder", "%d blunders", count), count);
}

QdPhrase
qd_summary_describe_marks(const QdSideSummary *summary)
{
    QdPhrase text = {""};
    for (QdJudgement mark = QD_JUDGED_INACCURACY; mark < QD_N_JUDGEMENTS; mark++)
        qd_phrase_add(&text, "%s%s", mark > QD_JUDGED_INACCURACY ? ", " : "",
                      qd_judgement_describe_count(mark, summary->judged[mark]).text);
    return text;
}

QdPhrase
qd_summary_describe_loss(const QdGame *game, const QdSideSummary *summary)
{
    const double mean = qd_summary_mean_loss(summary);
    if (!qd_game_has_equities(game))
        return qd_phrase(_("Winning chance lost a move: %.1f percentage points"), 100 * mean);
    return qd_phrase(
        /* Translators: keep each "; ", at which the window starts a new line. */
        _("Error rate %.1f; equity lost %.3f in plays and %.3f with the cube; luck %+.3f"),
        1000 * mean, summary->loss - summary->cube_loss, summary->cube_loss, summary->luck);
}
