/* Moving, fighting, winning, and keeping ranks secret. */
#include "games/stratego/rules.h"

#include "games/stratego/army.h"
#include "games/stratego/repetition.h"
#include "games/stratego/trails.h"

QdFightResult
qd_stratego_fight(QdRank attacker, QdRank defender)
{
    if ((attacker == QD_MINER && defender == QD_BOMB) ||
        (attacker == QD_SPY && defender == QD_MARSHAL))
        return QD_ATTACKER_WINS;
    if (attacker == defender)
        return QD_BOTH_FALL;
    return attacker > defender ? QD_ATTACKER_WINS : QD_DEFENDER_WINS;
}

void
qd_stratego_start(const QdSettings *settings, void *state)
{
    *(QdStratego *)state = (QdStratego){.variant = (uint8_t)settings->values[0]};
}

QdTurn
qd_stratego_turn(const void *state)
{
    const QdStratego *position = state;
    return (QdTurn){position->turn, position->n_armies < 2 ? QD_MOVE_SET_UP : QD_MOVE_PLAY};
}

bool
qd_stratego_is_in_play(const QdStratego *position)
{
    return position->n_armies == 2 && position->lost[QD_FIRST][QD_FLAG] == 0 &&
           position->lost[QD_SECOND][QD_FLAG] == 0;
}

int
qd_stratego_reach(const QdStratego *position, int from, uint8_t squares[QD_MAX_REACH])
{
    const QdTile tile = position->board[from];
    if (!qd_rank_moves(qd_tile_rank(tile)))
        return 0;

    int count = 0;
    for (int direction = 0; direction < 4; direction++) {
        for (int to = qd_field_next(from, direction);
             to >= 0 && qd_tile_side(position->board[to]) != qd_tile_side(tile);
             to = qd_field_next(to, direction)) {
            squares[count++] = (uint8_t)to;
            if (position->board[to] != 0 || qd_tile_rank(tile) != QD_SCOUT)
                break;
        }
    }
    return count;
}

static int
legal_reach(const QdStratego *position, int from, uint8_t squares[QD_MAX_REACH])
{
    if (qd_tile_side(position->board[from]) != position->turn)
        return 0;

    const int n_reached = qd_stratego_reach(position, from, squares);
    int count = 0;
    for (int i = 0; i < n_reached; i++) {
        const QdStep step = {(uint8_t)from, squares[i]};
        if (!qd_breaks_two_squares(position, step) && !qd_breaks_more_squares(position, step))
            squares[count++] = step.to;
    }
    return count;
}

void
qd_stratego_list_plays(const void *state, QdMoveList *list)
{
    if (!qd_stratego_is_in_play(state))
        return;
    for (int from = 0; from < QD_FIELD_SQUARES; from++) {
        uint8_t squares[QD_MAX_REACH];
        const int count = legal_reach(state, from, squares);
        for (int i = 0; i < count; i++)
            qd_list_add(list, qd_one_step(from, squares[i]));
    }
}

static bool
can_move(const QdStratego *position)
{
    uint8_t squares[QD_MAX_REACH];
    for (int from = 0; from < QD_FIELD_SQUARES; from++) {
        if (legal_reach(position, from, squares) > 0)
            return true;
    }
    return false;
}

QdOutcome
qd_stratego_outcome(const void *state)
{
    const QdStratego *position = state;
    if (position->n_armies < 2)
        return QD_UNDECIDED;
    if (!qd_stratego_is_in_play(position))
        return (QdOutcome){qd_win_for(position->lost[QD_FIRST][QD_FLAG] > 0 ? QD_SECOND : QD_FIRST),
                           1, N_("the flag is taken")};
    if (!can_move(position))
        return (QdOutcome){qd_win_for(qd_opponent(position->turn)), 1,
                           position->turn == QD_FIRST ? N_("Red has no legal move")
                                                      : N_("Blue has no legal move")};
    if (position->quiet == QD_QUIET_LIMIT)
        return (QdOutcome){QD_RESULT_DRAW, 0, N_("200 moves without an attack")};
    return QD_UNDECIDED;
}

static void
attack(QdStratego *position, QdTile attacker, int square)
{
    const QdTile fighters[] = {attacker | QD_TILE_REVEALED,
                               position->board[square] | QD_TILE_REVEALED};
    const QdSide sides[] = {position->turn, qd_opponent(position->turn)};
    const QdFightResult result =
        qd_stratego_fight(qd_tile_rank(fighters[0]), qd_tile_rank(fighters[1]));

    position->board[square] = 0;
    position->quiet = 0;
    for (int i = 0; i < 2; i++) {
        position->fighters[i] = fighters[i];
        if (result == (i == 0 ? QD_ATTACKER_WINS : QD_DEFENDER_WINS))
            position->board[square] = fighters[i];
        else
            position->lost[sides[i]][qd_tile_rank(fighters[i])]++;
    }
}

static void
advance(QdStratego *position, QdTile tile, QdStep step)
{
    /* Only a scout could have come so far. */
    if (qd_field_distance(step.from, step.to) > 1)
        tile |= QD_TILE_REVEALED;

    position->board[step.to] = tile;
    position->fighters[0] = position->fighters[1] = 0;
    if (position->quiet < QD_QUIET_LIMIT)
        position->quiet++;
}

static void
play(QdStratego *position, QdStep step)
{
    const QdTile tile = position->board[step.from] | QD_TILE_MOVED;
    qd_trails_follow(position, step);
    if (position->board[step.to] != 0)
        attack(position, tile, step.to);
    else
        advance(position, tile, step);
    position->board[step.from] = 0;
    qd_stratego_remember(position, step);
}

void
qd_stratego_apply(void *state, const QdMove *move)
{
    QdStratego *position = state;
    if (move->kind == QD_MOVE_SET_UP) {
        qd_army_place(move->army, position->turn, position->board);
        position->n_armies++;
    } else {
        play(position, move->steps[0]);
    }
    position->turn = (uint8_t)qd_opponent(position->turn);
}

void
qd_stratego_conceal(void *state, QdSide side)
{
    QdStratego *position = state;
    for (int square = 0; square < QD_FIELD_SQUARES; square++) {
        QdTile *tile = &position->board[square];
        if (qd_tile_side(*tile) != side)
            *tile = qd_tile_concealed(*tile);
    }
}
