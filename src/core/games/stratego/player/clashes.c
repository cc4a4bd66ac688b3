/* What a fight is worth, averaged over all that the enemy piece may be. */
#include "games/stratego/player/clashes.h"

#include "games/stratego/rules.h"

static const QdTemper usual_temper = {
    .defusing = 7, .caution = 65, .regret = 175, .eagerness = {40, 85}};
static const QdTemper observant_temper = {.defusing = 4,
                                          .caution = 45,
                                          .regret = 250,
                                          .eagerness = {55, 100},
                                          .reserve = 25,
                                          .prudence = 300};

static bool
flag_is_walled(const QdStratego *view, int flag)
{
    for (int direction = 0; direction < 4; direction++) {
        const int next = qd_field_next(flag, direction);
        if (next >= 0 && (view->board[next] & ~QD_TILE_REVEALED) != qd_tile(view->turn, QD_BOMB))
            return false;
    }
    return true;
}

/* An enemy is worth more the nearer it is to the player's flag, and a bomb as far as it may be
 * shielding the enemy's. */
static void
set_bounty(const QdRoster *roster, const QdBeliefs *beliefs, int square, QdEnemy *enemy)
{
    const int distance = QD_MAX(2, qd_field_distance(square, roster->flag));
    const int danger = 3 * QD_TOP_WORTH / (distance * distance) - QD_TOP_WORTH / 20;
    for (QdRank rank = QD_SPY; rank <= QD_MARSHAL; rank++)
        enemy->bounty[rank] = rank == QD_MINER || !roster->is_walled ? QD_MAX(0, danger) : 0;

    const int flag_worth = roster->worth.piece[qd_opponent(roster->side)][QD_FLAG];
    for (int direction = 0; direction < 4; direction++) {
        const int next = qd_field_next(square, direction);
        if (next >= 0 && next != roster->flag)
            enemy->bounty[QD_BOMB] +=
                beliefs->chances[next][QD_FLAG] * flag_worth / QD_CERTAIN * 2 / 5;
    }
}

void
qd_roster_draw_up(QdRoster *roster, const QdStratego *view, const QdBeliefs *beliefs)
{
    roster->side = view->turn;
    roster->temper = beliefs->is_observant ? observant_temper : usual_temper;
    qd_worth_assess(view, &roster->temper, &roster->worth);
    for (QdRank rank = 0; rank < QD_N_RANKS; rank++)
        roster->enemies[rank].chances[rank] = QD_CERTAIN;
    for (int square = 0; square < QD_FIELD_SQUARES; square++) {
        if ((view->board[square] & ~QD_TILE_REVEALED) == qd_tile(roster->side, QD_FLAG))
            roster->flag = square;
    }
    roster->is_walled = flag_is_walled(view, roster->flag);

    QdFigure next = QD_ENEMY_PRESENT;
    for (int square = 0; square < QD_FIELD_SQUARES; square++) {
        const QdTile tile = view->board[square];
        if (qd_tile_side(tile) == roster->side) {
            const int seen = tile & QD_TILE_REVEALED ? QD_OWN_REVEALED
                             : tile & QD_TILE_MOVED  ? QD_OWN_MOVED
                                                     : QD_OWN_UNMOVED;
            roster->figures[square] = (QdFigure)(seen + (int)qd_tile_rank(tile));
        } else if (tile != 0) {
            QdEnemy *enemy = &roster->enemies[next - QD_ENEMY_REVEALED];
            memcpy(enemy->chances, beliefs->chances[square], sizeof enemy->chances);
            enemy->is_hidden = !(tile & QD_TILE_REVEALED);
            set_bounty(roster, beliefs, square, enemy);
            roster->figures[square] = next++;
        }
    }
}

int
qd_roster_mobility(const QdRoster *roster, QdFigure enemy)
{
    int chance = 0;
    for (QdRank rank = QD_SPY; rank <= QD_MARSHAL; rank++)
        chance += qd_roster_enemy(roster, enemy)->chances[rank];
    return chance;
}

/* What the player gains when its figure meets an enemy that turns out to have `rank`. */
static int
balance_of(const QdRoster *roster, QdFigure own, const QdEnemy *enemy, QdRank rank, bool own_falls,
           bool enemy_falls)
{
    const QdWorth *worth = &roster->worth;
    const QdSide other = qd_opponent(roster->side);
    return (enemy_falls ? worth->piece[other][rank] + enemy->bounty[rank] : 0) +
           (enemy->is_hidden ? worth->secret[other][rank] : 0) -
           (own_falls ? worth->piece[roster->side][own % QD_N_RANKS] : 0) -
           (own < QD_OWN_REVEALED ? worth->secret[roster->side][own % QD_N_RANKS] : 0);
}

/* In how many cases out of 100 the enemy attacks. It picks its fights with a piece that it knows,
 * and is warier of one that may be a bomb than of one that has moved. */
static int
eagerness(const QdTemper *temper, QdFigure own, QdRank rank, int gain)
{
    if (!qd_rank_moves(rank))
        return 0;
    if (own >= QD_OWN_REVEALED)
        return gain > 0 ? 100 : 0;
    return own == QD_OWN_UNMOVED + QD_FLAG ? 70 : temper->eagerness[own >= QD_OWN_MOVED];
}

/* The rank with half of `chances` below it, as an enemy that has been revealed. */
static QdFigure
median_enemy(const int chances[QD_N_RANKS], int total)
{
    int rank = 0;
    for (int below = chances[0]; 2 * below < total; below += chances[rank])
        rank++;
    return (QdFigure)(QD_ENEMY_REVEALED + rank);
}

static void
rank_ends(QdClash *clash)
{
    clash->likeliest[0] = QD_CLASH_WON;
    clash->likeliest[1] = QD_CLASH_TIED;
    for (int end = QD_CLASH_TIED; end < QD_N_CLASH_ENDS; end++) {
        if (clash->chances[end] > clash->chances[clash->likeliest[0]]) {
            clash->likeliest[1] = clash->likeliest[0];
            clash->likeliest[0] = (uint8_t)end;
        } else if (clash->chances[end] > clash->chances[clash->likeliest[1]]) {
            clash->likeliest[1] = (uint8_t)end;
        }
    }
}

static QdClash
foresee(const QdRoster *roster, QdFigure own, const QdEnemy *enemy, bool own_attacks)
{
    const QdRank own_rank = own % QD_N_RANKS;
    const QdFightResult own_wins = own_attacks ? QD_ATTACKER_WINS : QD_DEFENDER_WINS;
    const QdFightResult enemy_wins = own_attacks ? QD_DEFENDER_WINS : QD_ATTACKER_WINS;
    QdClash clash = {.is_ready = true};
    int winners[QD_N_RANKS] = {0};
    int n_winners = 0;
    int fought = 0;
    int64_t total = 0;

    for (QdRank rank = 0; rank < QD_N_RANKS; rank++) {
        const QdRank defender = own_attacks ? rank : own_rank;
        const QdFightResult result = qd_stratego_fight(own_attacks ? own_rank : rank, defender);
        const int gain =
            (own_attacks ? 1 : -1) *
            balance_of(roster, own, enemy, rank, result != own_wins, result != enemy_wins);
        const int chance = enemy->chances[rank] *
                           (own_attacks ? 100 : eagerness(&roster->temper, own, rank, gain)) / 100;
        const int end = defender == QD_FLAG ? QD_CLASH_FINAL : (int)result;

        clash.chances[end] = (int16_t)(clash.chances[end] + chance);
        winners[rank] = result == enemy_wins ? chance : 0;
        n_winners += winners[rank];
        fought += chance;

        /* A gamble can wait for a cheaper piece or for more knowledge, so losing it counts more. */
        const bool is_rash = own_attacks && result == enemy_wins && gain < 0;
        total += (int64_t)chance * (is_rash ? gain * roster->temper.regret / 100 : gain);
    }
    clash.gain = (int)(total / QD_CERTAIN);
    clash.chances[QD_CLASH_DECLINED] = (int16_t)QD_MAX(0, QD_CERTAIN - fought);
    clash.survivors[!own_attacks] = (QdFigure)(QD_OWN_REVEALED + own_rank);
    clash.survivors[own_attacks] = median_enemy(winners, n_winners);
    rank_ends(&clash);
    return clash;
}

QdClash
qd_roster_foresee(const QdRoster *roster, QdFigure attacker, QdFigure defender)
{
    return foresee(roster, QD_MIN(attacker, defender),
                   qd_roster_enemy(roster, QD_MAX(attacker, defender)), attacker < defender);
}

QdClash
qd_roster_raid(const QdRoster *roster, QdFigure enemy, QdFigure own)
{
    const QdEnemy *raider = qd_roster_enemy(roster, enemy);
    const QdEnemy scout = {.chances[QD_SCOUT] = raider->chances[QD_SCOUT],
                           .is_hidden = raider->is_hidden};
    return foresee(roster, own, &scout, false);
}
