/* Every level uses the shared search, and hard then asks the solver. */
#include "games/four/player.h"

#include "base/random.h"
#include "games/four/levels.h"
#include "games/four/rules.h"
#include "games/four/solver.h"
#include "games/search/effort.h"
#include "games/search/lines.h"

#include <stdlib.h>

enum {
    PERFECT_DISCS = 14,     /* with so many on the board hard solves, whatever that takes */
    SOLVABLE_DISCS = 6,     /* and with so many it tries to */
    SOLVER_NODES = 8000000, /* for that try */
    GUIDING_NODES = 30000,  /* for a search that only tells the solver what to try first */
    VARIETY = 6
};

typedef struct {
    QdSearchHead head;
    QdFourBoard board;
    QdBits threats; /* the opponent's */
    bool is_lost;
} Position;

static Position
position_of(QdFourBoard board, QdSide side)
{
    const QdBits threats = qd_four_threats(board.other, qd_four_empty(board));
    const bool is_lost = qd_four_has_line(board.other);
    const QdSearchHead head = {.key = qd_mix(qd_four_key(board)),
                               .side = (uint8_t)side,
                               .forced = is_lost || (threats & qd_four_landings(board)) != 0};
    return (Position){head, board, threats, is_lost};
}

/* Wins come first and then blocks, but only wins are loud. A search move has its cell as its second
 * square. */
static void
list_moves(const void *position, bool loud_only, QdCandidates *list)
{
    const Position *now = position;
    const QdBits wins = qd_four_threats(now->board.own, qd_four_empty(now->board));
    QdBits cells = now->is_lost ? 0 : qd_four_landings(now->board);
    if (loud_only)
        cells &= wins;
    for (; cells != 0; cells &= cells - 1) {
        const QdBits cell = cells & -cells;
        const int promise = cell & wins ? 2 : (cell & now->threats) != 0;
        qd_candidates_add(list, qd_search_move(1, qd_lowest_bit(cell), 0), promise);
    }
}

static void
make(const void *position, QdSearchMove move, void *after)
{
    const Position *now = position;
    *(Position *)after = position_of(qd_four_play(now->board, qd_bit(qd_search_to(move))),
                                     qd_opponent(now->head.side));
}

/* The fours that a side has begun and could still finish, counting more for two discs than one. */
static int
weigh_lines(QdBits discs, QdBits empty)
{
    int weight = 0;
    for (int way = 0; way < 4; way++) {
        const int step = qd_four_steps[way];
        const QdBits open = qd_four_starts(discs | empty, step);
        const QdBits either = discs | discs >> step;
        const QdBits both = discs & discs >> step;
        const QdBits two = both | both >> 2 * step | (either & either >> 2 * step);
        weight += qd_count_bits(open & (either | either >> 2 * step)) + qd_count_bits(open & two);
    }
    return weight;
}

/* As the board fills up Red gets the odd rows and Yellow the even ones, so a threat counts most on
 * one's own rows. One just above a threat of the opponent's is never reached. */
static int
weigh_threats(QdBits threats, QdBits opposed, QdSide side)
{
    const QdBits rows = side == QD_FOUR_RED ? QD_FOUR_ODD_ROWS : ~QD_FOUR_ODD_ROWS;
    threats &= ~(opposed << 1 | QD_FOUR_BOTTOM);
    return qd_count_bits(threats) + 3 * qd_count_bits(threats & rows);
}

static int
evaluate(const void *position, void *notes)
{
    (void)notes;
    const Position *now = position;
    const QdSide side = now->head.side;
    const QdBits empty = qd_four_empty(now->board);
    const QdBits threats = qd_four_threats(now->board.own, empty);
    return 8 * (weigh_lines(now->board.own, empty) - weigh_lines(now->board.other, empty)) +
           30 * (weigh_threats(threats, now->threats, side) -
                 weigh_threats(now->threats, threats, qd_opponent(side)));
}

static const QdSearchGame searched_four = {
    .position_size = sizeof(Position),
    .list_moves = list_moves,
    .make = make,
    .evaluate = evaluate,
    .idle_limit = 1, /* which is never reached, since no move is idle */
    .stalemate_draws = true,
};

static bool
search(QdFourBoard board, const QdThinking *thinking, QdSearchResult *result, QdError *error)
{
    const int n_discs = qd_four_count_discs(board);
    const bool solves = thinking->level == QD_LEVEL_HARD && n_discs >= SOLVABLE_DISCS;
    const Position position = position_of(board, qd_four_side(board));
    QdSearchTask task = {&searched_four, &position, .variety = VARIETY,
                         .level = qd_four_levels[thinking->level]};
    if (solves && n_discs >= PERFECT_DISCS)
        task.level.nodes = GUIDING_NODES;
    const QdThinking share = solves ? qd_thinking_for_half_the_time(thinking) : *thinking;
    return qd_search(&task, &share, result, error);
}

static QdPhrase
describe_result(QdSide side, int moves_to_win)
{
    const int moves = abs(moves_to_win);
    if (moves == 0)
        return qd_phrase("%s", _("a draw with best play"));
    return qd_phrase((moves_to_win > 0) == (side == QD_FOUR_RED)
                         ? P_("Red wins in %d move", "Red wins in %d moves", moves)
                         : P_("Yellow wins in %d move", "Yellow wins in %d moves", moves),
                     moves);
}

static QdPhrase
describe_purpose(QdFourBoard board, QdBits cell)
{
    const QdBits empty = qd_four_empty(board);
    if (qd_four_threats(board.own, empty) & cell)
        return qd_phrase("%s", _("makes four in a row"));
    if (qd_four_threats(board.other, empty) & cell)
        return qd_phrase("%s", _("blocks a four"));
    if (qd_four_threats(board.own | cell, empty) & ~qd_four_threats(board.own, empty))
        return qd_phrase("%s", _("makes three of a four"));

    int lines = 0;
    for (int way = 0; way < 4; way++) {
        lines += qd_count_bits(qd_four_starts(board.own | empty, qd_four_steps[way]) ^
                               qd_four_starts((board.own | empty) ^ cell, qd_four_steps[way]));
    }
    return lines == 0
               ? qd_phrase("%s", _("a waiting move"))
               : qd_phrase(P_("is part of %d possible four", "is part of %d possible fours", lines),
                           lines);
}

bool
qd_four_think(const void *view, const QdThinking *thinking, QdAdvice *advice, QdError *error)
{
    const QdFourBoard board = *(const QdFourBoard *)view;
    QdSearchResult result;
    if (!search(board, thinking, &result, error))
        return false;

    const int n_discs = qd_four_count_discs(board);
    const QdFourProblem problem = {board, qd_search_to(result.move) / QD_FOUR_STRIDE,
                                   .budget = n_discs >= PERFECT_DISCS ? 0 : SOLVER_NODES};
    QdFourSolution solution = {0};
    if (thinking->level == QD_LEVEL_HARD && n_discs >= SOLVABLE_DISCS &&
        !qd_four_solve(&problem, thinking, &solution, error))
        return false;

    const int column = solution.is_found ? solution.column : problem.favourite;
    const QdBits cell = qd_four_landings(board) & qd_four_column(column);
    advice->count = 1;
    advice->moves[0] = qd_one_step(QD_RESERVE, qd_four_place_of(cell));
    if (solution.is_found) {
        advice->comments[0] = describe_result(qd_four_side(board), solution.moves_to_win);
        advice->evaluation = qd_proved_evaluation(solution.moves_to_win);
    } else {
        advice->comments[0] = describe_purpose(board, cell);
        advice->evaluation = qd_score_evaluation(result.score);
    }
    return true;
}

static QdSearchMove
move_of(const QdMove *play)
{
    return qd_search_move(1, qd_lowest_bit(qd_four_cell_at(play->steps[0].to)), 0);
}

bool
qd_four_estimate(const void *view, const QdInquiry *inquiry, QdPositionAnalysis *analysis,
                 QdError *error)
{
    const QdFourBoard board = *(const QdFourBoard *)view;
    const Position position = position_of(board, qd_four_side(board));
    const QdLineSearch search = {
        {&searched_four, .position = &position}, &qd_four, view, move_of, .nodes = 500000};
    return qd_search_lines(&search, inquiry, analysis, error);
}
