/* The course of a game and of a match: turns, the cube and the score. */
#include "games/backgammon/backgammon.h"

void
qd_backgammon_start(const QdSettings *settings, void *state)
{
    *(QdBackgammon *)state = (QdBackgammon){
        .layout = qd_layout_opening(),
        .has_cube = settings->values[QD_SETTING_CUBE] != 0,
        .cube_owner = QD_NOBODY,
        .length = (uint8_t)settings->values[QD_SETTING_LENGTH],
    };
}

QdTurn
qd_backgammon_turn(const void *state)
{
    const QdBackgammon *game = state;
    switch (game->stage) {
    case QD_STAGE_OPENING:
        return (QdTurn){QD_NOBODY, QD_MOVE_ROLL};
    case QD_STAGE_PLAY:
        return (QdTurn){game->roller, QD_MOVE_PLAY};
    case QD_STAGE_DOUBLED:
        return (QdTurn){qd_backgammon_answerer(game), QD_MOVE_WORD};
    default:
        return (QdTurn){game->roller, QD_MOVE_ROLL};
    }
}

static int
stake_for(const QdBackgammon *game, QdSide winner)
{
    if (game->has_jacoby && game->cube_owner == QD_NOBODY)
        return 1;
    const QdLayout layout = winner == game->roller ? game->layout : qd_layout_turned(&game->layout);
    return qd_layout_stake(&layout);
}

QdOutcome
qd_backgammon_outcome(const void *state)
{
    static const char *const reasons[] = {N_("all the checkers are borne off"), N_("a gammon"),
                                          N_("a backgammon")};
    const QdBackgammon *game = state;
    const int cube = qd_backgammon_cube(game);
    if (game->stage == QD_STAGE_DROPPED)
        return (QdOutcome){qd_win_for(qd_opponent(qd_backgammon_answerer(game))), cube,
                           N_("the double was dropped")};
    for (QdSide side = QD_FIRST; side <= QD_SECOND; side++) {
        if (qd_backgammon_checkers(game, side)[QD_OFF] == QD_N_CHECKERS) {
            const int stake = stake_for(game, side);
            return (QdOutcome){qd_win_for(side), cube * stake, reasons[stake - 1]};
        }
    }
    return QD_UNDECIDED;
}

bool
qd_backgammon_is_due(const QdBackgammon *game, QdStage stage)
{
    return game->stage == stage && qd_backgammon_outcome(game).result == QD_RESULT_NONE;
}

int
qd_backgammon_list_steps(const void *state, const QdMove *draft, QdStep steps[QD_MAX_PLACES])
{
    return qd_backgammon_is_due(state, QD_STAGE_PLAY)
               ? qd_backgammon_next_steps(state, draft, steps)
               : 0;
}

void
qd_backgammon_list_plays(const void *state, QdMoveList *list)
{
    const QdBackgammon *game = state;
    if (!qd_backgammon_is_due(game, QD_STAGE_PLAY))
        return;
    QdPlayList plays;
    qd_layout_list_plays(&game->layout, qd_dice_of(game->dice[0], game->dice[1]), &plays);
    for (int i = 0; i < plays.count; i++)
        qd_list_add(list, qd_move_of_play(game->roller, &plays.plays[i]));
}

static void
hand_over(QdBackgammon *game)
{
    game->layout = qd_layout_turned(&game->layout);
    game->roller = (uint8_t)qd_opponent(game->roller);
}

static void
apply_roll(QdBackgammon *game, const uint8_t dice[2])
{
    if (game->stage == QD_STAGE_OPENING && dice[QD_SECOND] > dice[QD_FIRST])
        hand_over(game);
    game->dice[0] = QD_MAX(dice[0], dice[1]);
    game->dice[1] = QD_MIN(dice[0], dice[1]);
    game->stage = QD_STAGE_PLAY;
}

static void
apply_word(QdBackgammon *game, QdCubeWord word)
{
    if (word == QD_WORD_TAKE || word == QD_WORD_BEAVER) {
        game->is_beavered = word == QD_WORD_BEAVER;
        game->doublings++;
        game->cube_owner = (uint8_t)qd_opponent(game->roller);
        game->stage = game->is_beavered ? QD_STAGE_DOUBLED : QD_STAGE_ROLL;
    } else {
        game->stage = word == QD_WORD_DOUBLE ? QD_STAGE_DOUBLED : QD_STAGE_DROPPED;
    }
}

void
qd_backgammon_apply(void *state, const QdMove *move)
{
    QdBackgammon *game = state;
    if (move->kind == QD_MOVE_ROLL) {
        apply_roll(game, move->dice);
    } else if (move->kind == QD_MOVE_WORD) {
        apply_word(game, move->detail);
    } else {
        game->layout = qd_backgammon_after_draft(game, move).layout;
        game->dice[0] = game->dice[1] = 0;
        game->stage = QD_STAGE_ROLL;
        hand_over(game);
    }
}

/* Why the side on roll has no cube to turn, or NULL. */
static const char *
bar_to_cube(const QdBackgammon *game)
{
    if (!game->has_cube)
        return N_("this game is played without the cube");
    if (game->stage == QD_STAGE_OPENING)
        return N_("nobody may double before the opening roll");
    if (!qd_backgammon_is_due(game, QD_STAGE_ROLL))
        return N_("you may double only before you roll");
    if (game->is_crawford)
        return N_("nobody may double in the Crawford game");
    if (game->cube_owner == qd_opponent(game->roller))
        return N_("your opponent owns the cube");
    return game->doublings == QD_MAX_DOUBLINGS ? N_("the cube goes no higher") : NULL;
}

static const char *
bar_to_doubling(const QdBackgammon *game)
{
    const char *reason = bar_to_cube(game);
    const bool is_dead =
        game->length > 0 && game->score[game->roller] + qd_backgammon_cube(game) >= game->length;
    return reason == NULL && is_dead ? N_("the stake is already enough to win you the match")
                                     : reason;
}

bool
qd_backgammon_could_double(const QdBackgammon *game, QdError *error)
{
    const char *reason = bar_to_cube(game);
    return reason == NULL || qd_fail(error, QD_ERROR_INVALID, "%s", _(reason));
}

bool
qd_backgammon_may_double(const QdBackgammon *game, QdError *error)
{
    const char *reason = bar_to_doubling(game);
    return reason == NULL || qd_fail(error, QD_ERROR_INVALID, "%s", _(reason));
}

int
qd_backgammon_list_words(const void *state, QdMove words[QD_MAX_WORDS])
{
    int count = 0;
    if (qd_backgammon_is_due(state, QD_STAGE_DOUBLED)) {
        words[count++] = qd_backgammon_word(QD_WORD_TAKE);
        words[count++] = qd_backgammon_word(QD_WORD_DROP);
    } else if (bar_to_doubling(state) == NULL) {
        words[count++] = qd_backgammon_word(QD_WORD_DOUBLE);
    }
    return count;
}

/* Only in the opening roll, where each side throws one die, does their order mean anything. */
QdMove
qd_backgammon_roll(const QdBackgammon *game, int first, int second)
{
    const bool exchange = game->stage != QD_STAGE_OPENING && second > first;
    QdMove move = {.kind = QD_MOVE_ROLL};
    move.dice[0] = (uint8_t)(exchange ? second : first);
    move.dice[1] = (uint8_t)(exchange ? first : second);
    return move;
}

void
qd_backgammon_generate(const void *state, QdRandom *random, QdMove *move)
{
    const QdBackgammon *game = state;
    const bool is_opening = game->stage == QD_STAGE_OPENING;
    const int first = qd_random_between(random, 1, 6);
    const int second = qd_random_between(random, 1, is_opening ? 5 : 6);

    /* To throw a tie again is to choose evenly among the other five faces. */
    *move = qd_backgammon_roll(game, first, second + (is_opening && second >= first));
}

/* Giving up early costs a single game, but is no way out of a gammon once bearing off begins. */
QdOutcome
qd_backgammon_forfeit(const void *state, QdSide loser, QdEnding how)
{
    (void)how;
    const QdBackgammon *game = state;
    const QdSide winner = qd_opponent(loser);
    const bool could_drop =
        game->stage == QD_STAGE_DOUBLED && loser == qd_backgammon_answerer(game);
    const bool is_early = qd_backgammon_checkers(game, winner)[QD_OFF] == 0;
    const int stake = could_drop || is_early ? 1 : stake_for(game, winner);
    return (QdOutcome){qd_win_for(winner), stake * qd_backgammon_cube(game), NULL};
}

bool
qd_backgammon_is_match_point(const QdBackgammon *game)
{
    return QD_MAX(game->score[QD_FIRST], game->score[QD_SECOND]) == game->length - 1;
}

bool
qd_backgammon_follow(void *state, QdOutcome outcome)
{
    QdBackgammon *game = state;
    if (outcome.result > QD_RESULT_SECOND ||
        outcome.points >= game->length - game->score[outcome.result])
        return false;

    QdBackgammon next;
    qd_backgammon_start(&(QdSettings){{game->has_cube, game->length}}, &next);
    memcpy(next.score, game->score, sizeof next.score);
    next.score[outcome.result] = (uint8_t)(next.score[outcome.result] + outcome.points);
    next.is_crawford = qd_backgammon_is_match_point(&next) && !qd_backgammon_is_match_point(game);
    *game = next;
    return true;
}
