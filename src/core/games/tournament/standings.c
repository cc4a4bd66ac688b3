/* The tally of each player, and of each pair. */
#include "games/tournament/standings.h"

#include "base/memory.h"
#include "games/tournament/schedule.h"

#include <math.h>

typedef struct {
    QdStanding standing;
    int number; /* in the order of first appearance, by which `scores` goes */
} Player;

struct QdStandings {
    const QdGame *game;
    int n_games;
    int n_players;
    Player players[QD_MAX_PLAYERS];
    QdScore scores[QD_MAX_PLAYERS][QD_MAX_PLAYERS];
};

QdStandings *
qd_standings_new(QdError *error)
{
    return qd_allocate(1, sizeof(QdStandings), error);
}

void
qd_standings_free(QdStandings *standings)
{
    for (int i = 0; standings != NULL && i < standings->n_players; i++)
        free(standings->players[i].standing.name);
    free(standings);
}

bool
qd_standings_can_count(const QdRecord *record)
{
    const char *first = qd_record_tag(record, qd_name_tag(QD_FIRST));
    const char *second = qd_record_tag(record, qd_name_tag(QD_SECOND));
    return qd_record_is_over(record) && first != NULL && second != NULL &&
           strcmp(first, second) != 0;
}

static Player *
find_or_add(QdStandings *standings, const char *name, QdError *error)
{
    for (int i = 0; i < standings->n_players; i++) {
        if (strcmp(standings->players[i].standing.name, name) == 0)
            return &standings->players[i];
    }
    if (standings->n_players == QD_MAX_PLAYERS) {
        qd_fail(error, QD_ERROR_LIMIT, _("standings may have at most %d players"), QD_MAX_PLAYERS);
        return NULL;
    }
    QdBuffer copy = {0};
    qd_buffer_add(&copy, name);
    Player *player = &standings->players[standings->n_players];
    *player = (Player){{.name = qd_buffer_steal(&copy, error)}, standings->n_players};
    standings->n_players += player->standing.name != NULL;
    return player->standing.name != NULL ? player : NULL;
}

bool
qd_standings_add(QdStandings *standings, const QdRecord *record, QdError *error)
{
    if (standings->game != NULL && standings->game != record->game)
        return qd_fail(error, QD_ERROR_INVALID,
                       _("a game of %s cannot be counted with those of %s"), record->game->name,
                       standings->game->name);
    Player *players[2];
    for (QdSide side = QD_FIRST; side <= QD_SECOND; side++) {
        players[side] = find_or_add(standings, qd_record_tag(record, qd_name_tag(side)), error);
        if (players[side] == NULL)
            return false;
    }

    const QdResult result = qd_record_outcome(record).result;
    for (QdSide side = QD_FIRST; side <= QD_SECOND; side++) {
        QdStanding *standing = &players[side]->standing;
        QdScore *score = &standings->scores[players[side]->number][players[1 - side]->number];
        const bool won = result == qd_win_for(side);
        const bool drew = result == QD_RESULT_DRAW;
        standing->games++;
        standing->wins += won;
        standing->draws += drew;
        standing->losses += !won && !drew;
        standing->forfeits += !won && !drew && qd_record_forfeit_reason(record) != NULL;
        score->games++;
        score->half_points += 2 * won + drew;
    }
    standings->game = record->game;
    standings->n_games++;
    return true;
}

static int
compare_names(const void *one, const void *other)
{
    return strcmp(((const Player *)one)->standing.name, ((const Player *)other)->standing.name);
}

static int
compare_ratings(const void *one, const void *other)
{
    const int lead = ((const Player *)other)->standing.elo - ((const Player *)one)->standing.elo;
    return lead != 0 ? lead : compare_names(one, other);
}

bool
qd_standings_rank(QdStandings *standings, QdError *error)
{
    const int count = standings->n_players;
    QdScore *scores = qd_allocate((size_t)count * (size_t)count, sizeof *scores, error);
    if (scores == NULL)
        return false;

    /* In the order of their names, so that even rounding owes nothing to the order of the games. */
    qsort(standings->players, (size_t)count, sizeof(Player), compare_names);
    for (int i = 0; i < count * count; i++)
        scores[i] = qd_standings_score(standings, i / count, i % count);
    QdRating ratings[QD_MAX_PLAYERS];
    const bool ok = qd_elo_fit(scores, count, ratings, error);
    free(scores);
    for (int i = 0; ok && i < count; i++) {
        standings->players[i].standing.elo = (int)lround(ratings[i].elo);
        standings->players[i].standing.margin = (int)lround(ratings[i].margin);
    }
    qsort(standings->players, (size_t)count, sizeof(Player), compare_ratings);
    return ok;
}

int
qd_standings_count_players(const QdStandings *standings)
{
    return standings->n_players;
}

int
qd_standings_count_games(const QdStandings *standings)
{
    return standings->n_games;
}

const QdStanding *
qd_standings_at(const QdStandings *standings, int place)
{
    return &standings->players[place].standing;
}

QdScore
qd_standings_score(const QdStandings *standings, int place, int opponent)
{
    return standings->scores[standings->players[place].number][standings->players[opponent].number];
}
