/* The scene: checkers, dice, cube and score. */
#include "games/backgammon/backgammon.h"

static void
show_checkers(const uint8_t *checkers, QdSide side, QdScene *scene)
{
    for (int point = QD_OFF; point <= QD_ON_BAR; point++) {
        if (checkers[point] > 0)
            scene->spots[qd_place_of_point(side, point)] =
                (QdSpot){.count = checkers[point], .side = (uint8_t)side};
    }
}

static void
show_dice(const QdBackgammon *game, QdDice left, QdScene *scene)
{
    const bool is_double = game->dice[0] == game->dice[1];
    scene->n_dice = is_double ? QD_MAX_DICE : 2;
    for (int i = 0; i < scene->n_dice; i++) {
        scene->dice[i] = game->dice[i % 2];
        scene->spent[i] = i < scene->n_dice - left.count;
    }
    if (!is_double && left.count == 1 && left.pips[0] == game->dice[0]) {
        scene->spent[0] = false;
        scene->spent[1] = true;
    }
}

static QdPhrase
standing(const QdBackgammon *game, int pips, int score)
{
    QdPhrase phrase = qd_phrase(P_("%d pip", "%d pips", pips), pips);
    if (game->length > 0) {
        qd_phrase_add(&phrase, ", ");
        qd_phrase_add(&phrase, P_("%d of %d point", "%d of %d points", game->length), score,
                      game->length);
    }
    return phrase;
}

static QdPhrase
remark(const QdBackgammon *game, const int score[2], bool is_over)
{
    const int stake = 2 * qd_backgammon_cube(game);
    if (game->length > 0 && score[QD_FIRST] >= game->length)
        return qd_phrase(_("White wins the match by %d to %d."), score[0], score[1]);
    if (game->length > 0 && score[QD_SECOND] >= game->length)
        return qd_phrase(_("Black wins the match by %d to %d."), score[1], score[0]);
    if (is_over)
        return (QdPhrase){""};
    if (game->stage == QD_STAGE_DOUBLED)
        return qd_phrase(_("Take at %d, or drop?"), stake);
    if (game->is_crawford && game->has_cube)
        return qd_phrase("%s", _("This is the Crawford game: nobody may double."));
    if (game->has_jacoby && game->cube_owner == QD_NOBODY)
        return qd_phrase("%s", _("By the Jacoby rule, gammons count only after a double."));
    return (QdPhrase){""};
}

/* Points beyond those that win the match count for nothing. */
static void
show_score(const QdBackgammon *game, const QdLayout *layout, QdOutcome outcome, QdScene *scene)
{
    int score[2];
    for (QdSide side = QD_FIRST; side <= QD_SECOND; side++) {
        const int won = outcome.result == qd_win_for(side) ? outcome.points : 0;
        const int pips = qd_count_pips(side == game->roller ? layout->own : layout->other);
        score[side] = QD_MIN(game->score[side] + won, game->length);
        scene->standing[side] = standing(game, pips, score[side]);
    }
    scene->remark = remark(game, score, outcome.result != QD_RESULT_NONE);
}

void
qd_backgammon_show_ending(const void *state, QdOutcome outcome, QdScene *scene)
{
    const QdBackgammon *game = state;
    show_score(game, &game->layout, outcome, scene);
    scene->cube_offered = 0;
}

void
qd_backgammon_fill_scene(const void *state, const QdMove *draft, QdScene *scene)
{
    const QdBackgammon *game = state;
    const QdMidPlay now = qd_backgammon_after_draft(game, draft);
    show_checkers(now.layout.own, game->roller, scene);
    show_checkers(now.layout.other, qd_opponent(game->roller), scene);
    show_score(game, &now.layout, qd_backgammon_outcome(game), scene);
    if (game->stage == QD_STAGE_PLAY)
        show_dice(game, now.dice, scene);
    scene->cube = game->has_cube && !game->is_crawford ? qd_backgammon_cube(game) : 0;
    scene->cube_owner = game->cube_owner;
    scene->cube_offered = game->stage == QD_STAGE_DOUBLED ? 2 * scene->cube : 0;
}
