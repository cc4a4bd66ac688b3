/* Every level uses the shared search, and hard hands the end of the game to the solver. */
#include "games/reversi/player.h"

#include "base/macros.h"
#include "games/reversi/evaluate.h"
#include "games/reversi/formats.h"
#include "games/reversi/levels.h"
#include "games/reversi/rules.h"
#include "games/reversi/solver.h"
#include "games/search/effort.h"
#include "games/search/lines.h"

#include <stdlib.h>

enum {
    PERFECT_EMPTY = 18,    /* with so few empty squares hard finds the greatest lead */
    DECIDED_EMPTY = 20,    /* and with so few, a win if there is one */
    GUIDING_NODES = 30000, /* for a search that only tells the solver what to try first */
    CAREFUL_PLIES = 7,
    OPENING_EMPTY = 52, /* with so many the play is varied */
    OPENING_VARIETY = 60,
    CLEAR_LEAD = 4 /* in discs */
};

/* Where a search move has its first square. */
enum {
    PLAY = 1,
    PASS
};

typedef struct {
    QdSearchHead head;
    QdReversiBoard board;
    QdBits moves;
    int careful_plies; /* for so many more, moves are put in order by their evaluations */
} Position;

/* The search takes a forced position without a move for a loss, and any other without one for a
 * draw. So at the end of a game the winner passes once more, and leaves the loser to move. */
static Position
position_of(QdReversiBoard board, QdSide side, int careful_plies)
{
    const QdBits moves = qd_reversi_moves(board);
    const bool drawn = moves == 0 && qd_reversi_is_over(board) && qd_reversi_final_lead(board) == 0;
    const QdSearchHead head = {
        .key = qd_reversi_hash(board), .side = (uint8_t)side, .forced = moves == 0 && !drawn};
    return (Position){head, board, moves, careful_plies};
}

/* The lowest is tried first. Counting the replies is rough but quick. */
static int
cost_of(const Position *now, int place)
{
    const QdReversiBoard after = qd_reversi_play(now->board, place);
    const QdBits replies = qd_reversi_moves(after);
    if (now->careful_plies > 0)
        return qd_reversi_evaluate(after, replies) + QD_REVERSI_SQUARES * QD_REVERSI_DISC;
    return qd_count_bits(replies) + (QD_REVERSI_CORNERS & qd_bit(place) ? 0 : QD_REVERSI_SQUARES);
}

/* No move is loud, so every promise is below 0. */
static void
list_moves(const void *position, bool loud_only, QdCandidates *list)
{
    const Position *now = position;
    if (now->head.forced &&
        (!qd_reversi_is_over(now->board) || qd_reversi_final_lead(now->board) > 0))
        qd_candidates_add(list, qd_search_move(PASS, 0, 0), 0);
    for (QdBits moves = loud_only ? 0 : now->moves; moves != 0; moves &= moves - 1) {
        const int place = qd_lowest_bit(moves);
        qd_candidates_add(list, qd_search_move(PLAY, place, 0), -1 - cost_of(now, place));
    }
}

static void
make(const void *position, QdSearchMove move, void *after)
{
    const Position *now = position;
    const QdReversiBoard board = qd_search_from(move) == PASS
                                     ? qd_reversi_pass(now->board)
                                     : qd_reversi_play(now->board, qd_search_to(move));
    *(Position *)after = position_of(board, qd_opponent(now->head.side), now->careful_plies - 1);
}

static int
evaluate(const void *position, void *notes)
{
    (void)notes;
    const Position *now = position;
    return now->moves == 0 && !now->head.forced ? 0 : qd_reversi_evaluate(now->board, now->moves);
}

static int
evaluate_naively(const void *position, void *notes)
{
    (void)notes;
    return qd_reversi_evaluate_naively(((const Position *)position)->board);
}

static QdSearchGame
search_game(QdLevel level)
{
    return (QdSearchGame){
        .position_size = sizeof(Position),
        .list_moves = list_moves,
        .make = make,
        .evaluate = qd_reversi_is_naive(level) ? evaluate_naively : evaluate,
        .idle_limit = 1, /* which is never reached, since no move is idle */
        .stalemate_draws = true,
        .reduces = true,
    };
}

static bool
search(const QdReversi *game, const QdThinking *thinking, QdSearchResult *result, QdError *error)
{
    const int n_empty = qd_count_bits(qd_reversi_empty(game->board));
    const bool solves = thinking->level == QD_LEVEL_HARD && n_empty <= DECIDED_EMPTY;
    const QdSearchGame searched = search_game(thinking->level);
    const Position position = position_of(game->board, (QdSide)game->side,
                                          thinking->level == QD_LEVEL_HARD ? CAREFUL_PLIES : 0);
    QdSearchTask task = {&searched, &position,
                         .variety = n_empty >= OPENING_EMPTY ? OPENING_VARIETY : 0,
                         .level = qd_reversi_levels[thinking->level]};
    if (solves)
        task.level.nodes = GUIDING_NODES;
    const QdThinking share = solves ? qd_thinking_for_half_the_time(thinking) : *thinking;
    return qd_search(&task, &share, result, error);
}

static QdPhrase
describe_result(QdSide side, int lead, bool is_exact)
{
    const bool black = (lead > 0) == (side == QD_REVERSI_BLACK);
    const int discs = abs(lead);
    if (lead == 0)
        return qd_phrase("%s", _("a draw with best play"));
    if (!is_exact)
        return qd_phrase("%s",
                         black ? _("Black wins with best play") : _("White wins with best play"));
    return qd_phrase(black ? P_("Black wins by %d disc", "Black wins by %d discs", discs)
                           : P_("White wins by %d disc", "White wins by %d discs", discs),
                     discs);
}

/* A naive score is no count of discs, so it says what a beginner would. */
static QdPhrase
describe_choice(const QdReversi *game, int place, QdLevel level, int score)
{
    const int n_flips = qd_count_bits(qd_reversi_flips(game->board, place));
    const int discs = (abs(score) + QD_REVERSI_DISC / 2) / QD_REVERSI_DISC;
    if (QD_REVERSI_CORNERS & qd_bit(place))
        return qd_phrase("%s", _("takes a corner"));
    if (qd_reversi_moves(qd_reversi_play(game->board, place)) == 0)
        return qd_phrase("%s", _("leaves no reply"));
    if (qd_reversi_is_naive(level))
        return qd_phrase(P_("turns over %d disc", "turns over %d discs", n_flips), n_flips);
    if (qd_score_moves_to_win(score) != 0)
        return describe_result((QdSide)game->side, score, false);
    if (discs < CLEAR_LEAD)
        return qd_phrase("%s", _("the game is close"));
    return qd_phrase(
        (score > 0) == (game->side == QD_REVERSI_BLACK)
            ? P_("Black should win by about %d disc", "Black should win by about %d discs", discs)
            : P_("White should win by about %d disc", "White should win by about %d discs", discs),
        discs);
}

bool
qd_reversi_think(const void *view, const QdThinking *thinking, QdAdvice *advice, QdError *error)
{
    const QdReversi *game = view;
    QdSearchResult result;
    if (!search(game, thinking, &result, error))
        return false;
    advice->count = 1;

    /* A lead of nine discs is about as sure to win as one of three pawns. */
    const bool is_decided = qd_score_moves_to_win(result.score) != 0;
    advice->evaluation = qd_score_evaluation(is_decided ? result.score : result.score / 3);
    if (qd_search_from(result.move) == PASS)
        return true;

    const int n_empty = qd_count_bits(qd_reversi_empty(game->board));
    const QdReversiProblem problem = {game->board, qd_search_to(result.move),
                                      is_decided ? 0 : result.score / QD_REVERSI_DISC,
                                      .result_only = n_empty > PERFECT_EMPTY};
    QdReversiSolution solution = {0};
    if (thinking->level == QD_LEVEL_HARD && n_empty <= DECIDED_EMPTY &&
        !qd_reversi_solve(&problem, thinking, &solution, error))
        return false;

    advice->moves[0] =
        qd_one_step(QD_RESERVE, solution.is_found ? solution.place : problem.favourite);
    if (solution.is_found) {
        advice->comments[0] =
            describe_result((QdSide)game->side, solution.lead, !problem.result_only);
        advice->evaluation = qd_proved_evaluation(solution.lead);
    } else {
        advice->comments[0] =
            describe_choice(game, problem.favourite, thinking->level, result.score);
    }
    return true;
}

static QdSearchMove
move_of(const QdMove *play)
{
    return qd_is_pass(play) ? qd_search_move(PASS, 0, 0)
                            : qd_search_move(PLAY, play->steps[0].to, 0);
}

bool
qd_reversi_estimate(const void *view, const QdInquiry *inquiry, QdPositionAnalysis *analysis,
                    QdError *error)
{
    const QdReversi *game = view;
    const QdSearchGame searched = search_game(QD_LEVEL_HARD);
    const Position position = position_of(game->board, (QdSide)game->side, CAREFUL_PLIES);
    const QdLineSearch search = {
        {&searched, .position = &position}, &qd_reversi, view, move_of, .nodes = 150000};
    return qd_search_lines(&search, inquiry, analysis, error);
}
