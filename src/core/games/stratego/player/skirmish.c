/* Listing and making the search's moves. */
#include "games/stratego/player/skirmish.h"

#include "base/random.h"
#include "games/bits.h"
#include "games/stratego/repetition.h"

enum {
    NEARBY = 3 /* steps */
};

static QdSquares
only(int square)
{
    return (QdSquares)1 << square;
}

/* The set must not be empty. */
static int
take_first(QdSquares *squares)
{
    const QdBits low = (QdBits)*squares;
    const int square = low != 0 ? qd_lowest_bit(low) : 64 + qd_lowest_bit((QdBits)(*squares >> 64));
    *squares &= *squares - 1;
    return square;
}

/* Every square that is next to one of `squares`, lakes apart. */
static QdSquares
around(QdSquares squares)
{
    const QdSquares field = only(QD_FIELD_SQUARES) - 1;
    const QdSquares first_column = field / (only(QD_FIELD_SIZE) - 1);
    const QdSquares lakes = (QdSquares)(0xCC << QD_FIELD_SIZE | 0xCC) << QD_ARMY_SQUARES;
    return ((squares << 1 & ~first_column) | (squares & ~first_column) >> 1 |
            squares << QD_FIELD_SIZE | squares >> QD_FIELD_SIZE) &
           field & ~lakes;
}

static uint8_t
count_shuttles(const QdStratego *view, int latest)
{
    uint8_t count = 1;
    for (int i = latest; i + 2 < view->n_recent && count < QD_SHUTTLE_LIMIT &&
                         qd_steps_back(view->recent[i + 2], view->recent[i]);
         i += 2)
        count++;
    return count;
}

void
qd_skirmish_begin(QdSkirmish *skirmish, const QdRoster *roster, const QdStratego *view)
{
    *skirmish = (QdSkirmish){.last = {view->recent[1], view->recent[0]},
                             .shuttles = {count_shuttles(view, 1), count_shuttles(view, 0)}};
    memcpy(skirmish->figures, roster->figures, sizeof skirmish->figures);
    for (int square = 0; square < QD_FIELD_SQUARES; square++) {
        const QdTile tile = view->board[square];
        if (tile == 0)
            continue;
        const bool is_enemy = qd_tile_side(tile) != roster->side;
        skirmish->pieces[is_enemy] |= only(square);
        if (is_enemy ? qd_roster_mobility(roster, roster->figures[square]) > 0
                     : qd_rank_moves(qd_tile_rank(tile)))
            skirmish->fighters[is_enemy] |= only(square);
        if (is_enemy && !(tile & (QD_TILE_MOVED | QD_TILE_REVEALED)))
            skirmish->idle |= only(square);
    }
}

static bool
goes_back(const QdSkirmish *skirmish, int from, int to)
{
    return skirmish->last[skirmish->mover].to == from && skirmish->last[skirmish->mover].from == to;
}

/* The squares next to a piece, but for one that the two-squares rule forbids. */
static QdSquares
within_reach(const QdSkirmish *skirmish, int from)
{
    const QdStep last = skirmish->last[skirmish->mover];
    const bool is_barred =
        skirmish->shuttles[skirmish->mover] >= QD_SHUTTLE_LIMIT && last.to == from;
    return around(only(from)) & ~(is_barred ? only(last.from) : 0);
}

int
qd_skirmish_list_attacks(const QdSkirmish *skirmish, QdRoster *roster, bool trades,
                         QdSortie sorties[QD_MAX_SORTIES])
{
    const QdSquares targets = skirmish->pieces[!skirmish->mover];
    int count = 0;
    for (QdSquares attackers =
             skirmish->fighters[skirmish->mover] & ~skirmish->shy & around(targets);
         attackers != 0;) {
        const int from = take_first(&attackers);
        for (QdSquares near = within_reach(skirmish, from) & targets;
             near != 0 && count < QD_MAX_SORTIES;) {
            const int to = take_first(&near);
            const QdClash *clash =
                qd_roster_clash(roster, skirmish->figures[from], skirmish->figures[to]);
            if (clash->gain <= 0 && !(trades && clash->likeliest[0] == QD_CLASH_TIED))
                continue;
            int i = count++;
            for (; i > 0 && sorties[i - 1].clash->gain < clash->gain; i--)
                sorties[i] = sorties[i - 1];
            sorties[i] = (QdSortie){{(uint8_t)from, (uint8_t)to}, clash};
        }
    }
    return count;
}

static bool
is_threatened(const QdSkirmish *skirmish, QdRoster *roster, int square)
{
    for (QdSquares near =
             around(only(square)) & skirmish->fighters[!skirmish->mover] & ~skirmish->shy;
         near != 0;) {
        if (qd_roster_clash(roster, skirmish->figures[take_first(&near)], skirmish->figures[square])
                ->gain > 0)
            return true;
    }
    return false;
}

static bool
would_threaten(const QdSkirmish *skirmish, QdRoster *roster, int from, int to)
{
    const QdFigure figure = qd_figure_moved(skirmish->figures[from]);
    for (QdSquares near = around(only(to)) & skirmish->pieces[!skirmish->mover] & ~skirmish->idle;
         near != 0;) {
        if (qd_roster_clash(roster, figure, skirmish->figures[take_first(&near)])->gain > 0)
            return true;
    }
    return false;
}

static QdSquares
empty_squares(const QdSkirmish *skirmish)
{
    return ~(skirmish->pieces[QD_PLAYER] | skirmish->pieces[QD_ENEMY]);
}

/* Adds the steps from `from` to any of `goals`, and returns the new count. */
static int
add_steps(const QdSkirmish *skirmish, int from, QdSquares goals, QdSortie *sorties, int count)
{
    for (QdSquares ways = within_reach(skirmish, from) & goals;
         ways != 0 && count < QD_MAX_SORTIES;)
        sorties[count++] = (QdSortie){{(uint8_t)from, (uint8_t)take_first(&ways)}, NULL};
    return count;
}

int
qd_skirmish_list_steps(const QdSkirmish *skirmish, QdRoster *roster, QdSquares zone,
                       QdSortie sorties[QD_MAX_SORTIES])
{
    const QdSquares empty = empty_squares(skirmish);
    const QdSquares front = around(skirmish->pieces[!skirmish->mover]);
    QdSquares movers = skirmish->fighters[skirmish->mover] & ~skirmish->idle;
    int count = 0;

    for (QdSquares engaged = movers & front; engaged != 0;) {
        const int from = take_first(&engaged);
        if (!is_threatened(skirmish, roster, from))
            continue;
        movers &= ~only(from);
        count = add_steps(skirmish, from, empty, sorties, count);
    }
    for (movers &= around(front & empty) & ~skirmish->shy & zone; movers != 0;) {
        const int from = take_first(&movers);
        for (QdSquares ways = within_reach(skirmish, from) & empty & front;
             ways != 0 && count < QD_MAX_SORTIES;) {
            const int to = take_first(&ways);
            if (would_threaten(skirmish, roster, from, to))
                sorties[count++] = (QdSortie){{(uint8_t)from, (uint8_t)to}, NULL};
        }
    }
    return count;
}

int
qd_skirmish_list_aid(const QdSkirmish *skirmish, int square, QdSortie sorties[QD_MAX_SORTIES])
{
    const QdSquares helpers = skirmish->fighters[skirmish->mover] & ~skirmish->idle;
    QdSquares nearer = only(square);
    int count = 0;
    for (int distance = 1; distance <= NEARBY; distance++) {
        const QdSquares ring = around(nearer) & ~nearer;
        for (QdSquares movers = helpers & ring; movers != 0;)
            count = add_steps(skirmish, take_first(&movers), nearer & empty_squares(skirmish),
                              sorties, count);
        nearer |= ring;
    }
    return count;
}

QdSquares
qd_skirmish_scene(const QdSkirmish *skirmish)
{
    QdSquares scene = 0;
    for (int i = 0; i < 2; i++) {
        if (!qd_step_is_pass(skirmish->last[i]))
            scene |= only(skirmish->last[i].to);
    }
    for (int i = 0; i < NEARBY; i++)
        scene |= around(scene);
    return scene;
}

int
qd_skirmish_raid(const QdSkirmish *skirmish, const QdRoster *roster)
{
    const QdSquares empty = empty_squares(skirmish);
    int gain = 0;
    for (int direction = 0; direction < 4; direction++) {
        int square = qd_field_next(roster->flag, direction);
        while (square >= 0 && empty & only(square))
            square = qd_field_next(square, direction);
        if (square >= 0 && skirmish->fighters[QD_ENEMY] & only(square) &&
            qd_field_distance(square, roster->flag) > 1)
            gain +=
                qd_roster_raid(roster, skirmish->figures[square], skirmish->figures[roster->flag])
                    .gain;
    }
    return gain;
}

uint64_t
qd_skirmish_key(const QdSkirmish *skirmish)
{
    uint64_t key = skirmish->changes + (skirmish->mover | (unsigned)skirmish->has_passed << 1);
    for (int i = 0; i < 2; i++) {
        const QdStep last = skirmish->last[i];
        if (skirmish->shuttles[i] > 1 && !qd_step_is_pass(last))
            key = qd_mix(key) + (uint64_t)(skirmish->shuttles[i] << 16 | last.from << 8 | last.to);
    }
    return qd_mix(qd_mix(key ^ (uint64_t)skirmish->shy) ^ (uint64_t)(skirmish->shy >> 64));
}

static uint64_t
hash_at(const QdSkirmish *skirmish, int square)
{
    return qd_mix((uint64_t)(1 + square) << 8 | skirmish->figures[square]);
}

static void
lift(QdSkirmish *skirmish, int square)
{
    skirmish->changes ^= hash_at(skirmish, square);
    const QdSquares others = ~only(square);
    for (int i = 0; i < 2; i++) {
        skirmish->pieces[i] &= others;
        skirmish->fighters[i] &= others;
    }
    skirmish->idle &= others;
    skirmish->shy &= others;
}

static void
set_down(QdSkirmish *skirmish, int square, QdFigure figure)
{
    const bool is_enemy = figure >= QD_ENEMY_REVEALED;
    skirmish->figures[square] = figure;
    skirmish->changes ^= hash_at(skirmish, square);
    skirmish->pieces[is_enemy] |= only(square);
    if (figure >= QD_ENEMY_PRESENT || qd_rank_moves(figure % QD_N_RANKS))
        skirmish->fighters[is_enemy] |= only(square);
}

static void
end_turn(QdSkirmish *skirmish, QdStep step)
{
    uint8_t *shuttles = &skirmish->shuttles[skirmish->mover];
    *shuttles = goes_back(skirmish, step.from, step.to) ? *shuttles + 1 : 1;
    skirmish->last[skirmish->mover] = step;
    skirmish->has_passed = qd_step_is_pass(step);
    skirmish->mover = !skirmish->mover;
}

void
qd_skirmish_pass(QdSkirmish *skirmish)
{
    end_turn(skirmish, (QdStep){0, 0});
}

void
qd_skirmish_step(QdSkirmish *skirmish, QdStep step)
{
    lift(skirmish, step.from);
    set_down(skirmish, step.to, qd_figure_moved(skirmish->figures[step.from]));
    end_turn(skirmish, step);
}

void
qd_skirmish_fight(QdSkirmish *skirmish, QdSortie attack, QdClashEnd end)
{
    if (end == QD_CLASH_DECLINED) {
        skirmish->shy |= only(attack.step.from);
        return;
    }
    lift(skirmish, attack.step.from);
    lift(skirmish, attack.step.to);
    if (end != QD_CLASH_TIED)
        set_down(skirmish, attack.step.to, attack.clash->survivors[end == QD_CLASH_LOST]);
    end_turn(skirmish, attack.step);
}
