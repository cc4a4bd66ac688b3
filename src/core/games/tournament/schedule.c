/* Numbering a tournament's games, and making their openings. */
#include "games/tournament/schedule.h"

#include "base/random.h"
#include "games/players.h"
#include "games/records/file.h"

enum {
    ENOUGH_LINES = 1000,
    MOST_PARTS = 1000000
};

static int
count_pairs(const QdSchedule *schedule)
{
    return schedule->n_players * (schedule->n_players - 1) / 2;
}

static bool
starts_a_match(const QdRecord *start)
{
    QdState state;
    qd_state_copy(start->game, &state, qd_record_state(start));
    return start->game->follow != NULL &&
           start->game->follow(&state, (QdOutcome){.result = QD_RESULT_FIRST, .points = 1});
}

bool
qd_schedule_check(const QdSchedule *schedule, QdError *error)
{
    if (schedule->n_players < 2 || schedule->n_players > QD_MAX_PLAYERS)
        return qd_fail(error, QD_ERROR_LIMIT, _("a tournament takes from 2 to %d players"),
                       QD_MAX_PLAYERS);
    if (schedule->n_rounds > QD_MAX_RECORD_GAMES / count_pairs(schedule))
        return qd_fail(error, QD_ERROR_LIMIT, _("a tournament may have at most %d games in all"),
                       QD_MAX_RECORD_GAMES);
    for (int i = 0; i < schedule->n_players; i++) {
        if (schedule->seats[i].kind == QD_SEAT_HUMAN)
            return qd_fail(error, QD_ERROR_INVALID,
                           _("a tournament is for computer players; people use “play”"));
    }
    if (qd_record_is_over(schedule->start))
        return qd_fail_game_over(error, QD_ERROR_INVALID, qd_record_outcome(schedule->start));
    return !starts_a_match(schedule->start) ||
           qd_fail(error, QD_ERROR_INVALID,
                   _("a tournament is of single games, and not of matches to a score"));
}

int
qd_schedule_count_games(const QdSchedule *schedule)
{
    return schedule->n_rounds * count_pairs(schedule);
}

QdPairing
qd_schedule_pairing(const QdSchedule *schedule, int number)
{
    const int round = number / count_pairs(schedule);
    int earlier = number % count_pairs(schedule);
    int later = 1;
    while (earlier >= later)
        earlier -= later++;

    /* With an odd number of rounds, each player still moves first in about half of the last. */
    const bool earlier_starts = (round + earlier + later) % 2 == 1;
    return (QdPairing){round, {earlier_starts ? earlier : later, earlier_starts ? later : earlier}};
}

/* The plays after which there is still a game to be had. */
static void
list_open_plays(const QdRecord *record, QdMoveList *plays)
{
    const QdGame *game = record->game;
    int kept = 0;
    plays->count = 0;
    if (qd_record_turn(record).kind == QD_MOVE_PLAY)
        game->list_plays(qd_record_state(record), plays);
    for (int i = 0; i < plays->count; i++) {
        QdState after;
        qd_state_copy(game, &after, qd_record_state(record));
        game->apply(&after, &plays->moves[i]);
        if (game->outcome(&after).result == QD_RESULT_NONE)
            plays->moves[kept++] = plays->moves[i];
    }
    plays->count = kept;
}

/* Each choice takes one digit off `line`, in the base of the plays that there are, and turns it by
 * an amount that depends on the choices so far. So the first moves come up equally often, the later
 * ones at random, and no opening comes twice. */
static bool
play_opening(const QdSchedule *schedule, int line, QdRecord *record, QdError *error)
{
    const bool is_usual = schedule->opening == QD_USUAL_OPENING;
    uint64_t turn = qd_mix(schedule->start->seed);
    int n_lines = 1;
    QdMoveList plays;
    for (int made = 0; made < (is_usual ? QD_MAX_OPENING : schedule->opening); made++) {
        if (is_usual && n_lines == ENOUGH_LINES && line == 0 && made % 2 == 0)
            break;
        list_open_plays(record, &plays);
        if (plays.count == 0)
            break;
        const int choice = (line + (int)(turn % (uint64_t)plays.count)) % plays.count;
        if (!qd_record_push(record, &plays.moves[choice], error))
            return false;
        line /= plays.count;
        turn = qd_mix(turn + (uint64_t)choice + 1);
        n_lines = QD_MIN(n_lines * plays.count, ENOUGH_LINES);
    }
    return true;
}

/* Whoever reviews the game should not blame the players for the opening. */
static bool
mark_opening(const QdSchedule *schedule, QdRecord *record, QdError *error)
{
    return qd_record_current(record)->ply == qd_record_current(schedule->start)->ply ||
           qd_move_notes_add(&record->history.current->notes,
                             (QdMoveNote){.kind = QD_MOVE_NOTE_COMMENT},
                             qd_span("End of the random opening"), error);
}

QdRecord *
qd_schedule_start_game(const QdSchedule *schedule, int number, QdError *error)
{
    const QdPairing pairing = qd_schedule_pairing(schedule, number);
    const int line = pairing.round / 2;
    QdRecord *record = qd_record_copy(schedule->start, error);
    if (record == NULL)
        return NULL;
    record->seed = qd_mix(qd_mix(schedule->start->seed) + (uint64_t)line);
    for (int side = QD_FIRST; side <= QD_SECOND; side++)
        record->seats[side] = schedule->seats[pairing.players[side]];
    if (play_opening(schedule, line, record, error) && mark_opening(schedule, record, error))
        return record;
    qd_record_free(record);
    return NULL;
}

bool
qd_schedule_part(const QdSchedule *schedule, int part, int n_parts, QdGameNumbers *games,
                 QdError *error)
{
    if (part < 1 || part > n_parts || n_parts > MOST_PARTS)
        return qd_fail(error, QD_ERROR_INVALID,
                       _("there is no part %d of %d: parts count from 1, and the limit is %d"),
                       part, n_parts, MOST_PARTS);

    /* Rounding up gives the first part a game even where there are more parts than games. */
    const int64_t total = qd_schedule_count_games(schedule);
    *games = (QdGameNumbers){(int)((total * (part - 1) + n_parts - 1) / n_parts),
                             (int)((total * part + n_parts - 1) / n_parts)};
    return true;
}
