/* The computer's Four in a Row, against a plain twin that shares no code with it. */
#include "games/four/rules.h"
#include "games/four/solver.h"
#include "support.h"

extern const QdGame qd_four;

enum {
    WON = 100 /* less the number of the disc that wins */
};

typedef struct {
    int cells[QD_FOUR_COLUMNS][QD_FOUR_ROWS]; /* 0, or 1 and 2 for the sides */
    int heights[QD_FOUR_COLUMNS];
    int n_discs;
} Twin;

static int
count_beyond(const Twin *twin, int column, int across, int up)
{
    const int row = twin->heights[column] - 1;
    int count = 0;
    for (int c = column + across, r = row + up;
         c >= 0 && c < QD_FOUR_COLUMNS && r >= 0 && r < QD_FOUR_ROWS &&
         twin->cells[c][r] == twin->cells[column][row];
         c += across, r += up)
        count++;
    return count;
}

/* Says whether the disc wins. */
static bool
drop(Twin *twin, int column)
{
    static const int ways[][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    twin->cells[column][twin->heights[column]++] = 1 + twin->n_discs++ % 2;
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        if (count_beyond(twin, column, ways[i][0], ways[i][1]) +
                count_beyond(twin, column, -ways[i][0], -ways[i][1]) >=
            3)
            return true;
    }
    return false;
}

/* The score of a move for its player, exact where it lies between `alpha` and `beta`. */
static int
score_move(Twin twin, int column, int alpha, int beta) // NOLINT(misc-no-recursion)
{
    if (drop(&twin, column))
        return WON - twin.n_discs;
    if (twin.n_discs == QD_FOUR_CELLS)
        return 0;
    for (int reply = 0; reply < QD_FOUR_COLUMNS; reply++) {
        Twin after = twin;
        if (twin.heights[reply] < QD_FOUR_ROWS && drop(&after, reply))
            return after.n_discs - WON;
    }
    for (int reply = 0; reply < QD_FOUR_COLUMNS && alpha < beta; reply++) {
        if (twin.heights[reply] < QD_FOUR_ROWS) {
            const int score = -score_move(twin, reply, -beta, -alpha);
            beta = MIN(beta, score);
        }
    }
    return beta;
}

static QdAdvice
advise(QdFourBoard board, QdLevel level, QdRandom *random)
{
    QdAdvice advice = {0};
    g_assert_true(
        qd_four.think(&board, &(QdThinking){.level = level, .random = random}, &advice, NULL));
    return advice;
}

static int
column_of(const QdAdvice *advice)
{
    return advice->moves[0].steps[0].to % QD_FOUR_COLUMNS;
}

/* Medium against itself, so that the positions are close ones. False if the game ends too soon. */
static bool
play_until(int n_discs, QdRandom *random, QdFourBoard *board, Twin *twin)
{
    *board = (QdFourBoard){0, 0};
    *twin = (Twin){0};
    while (twin->n_discs < n_discs) {
        QdAdvice advice =
            advise(*board, twin->n_discs < 4 ? QD_LEVEL_EASY : QD_LEVEL_MEDIUM, random);
        qd_four.apply(board, &advice.moves[0]);
        if (drop(twin, column_of(&advice)))
            return false;
    }
    return true;
}

static void
check_perfection(QdFourBoard board, const Twin *twin, QdRandom *random)
{
    int best = -WON;
    for (int column = 0; column < QD_FOUR_COLUMNS; column++) {
        if (twin->heights[column] < QD_FOUR_ROWS) {
            const int score = score_move(*twin, column, best, WON);
            best = MAX(best, score);
        }
    }
    const QdAdvice advice = advise(board, QD_LEVEL_HARD, random);
    g_assert_cmpint(score_move(*twin, column_of(&advice), best - 1, WON), ==, best);
    g_assert_true(advice.evaluation.is_proved);
    g_assert_cmpfloat(advice.evaluation.chance, ==, best == 0 ? 0.5 : best > 0);

    const int moves = (WON - abs(best) - twin->n_discs + 1) / 2;
    const char *winner = (WON - abs(best)) % 2 == 1 ? "Red" : "Yellow";
    const QdPhrase comment =
        best == 0 ? qd_phrase("a draw") : qd_phrase("%s wins in %d move", winner, moves);
    assert_contains(advice.comments[0].text, comment.text);
}

static void
test_perfection(void)
{
    QdRandom random = {.state = 1};
    for (int checked = 0; checked < 10 * 20;) {
        QdFourBoard board;
        Twin twin;
        if (play_until(QD_FOUR_CELLS - 20 + checked % 20, &random, &board, &twin)) {
            check_perfection(board, &twin, &random);
            checked++;
        }
    }
}

/* The twin is too slow for the fifteenth disc, but there too the game must end as foretold. */
static void
test_forecast_comes_true(void)
{
    QdRandom random = {.state = 2};
    for (int checked = 0; checked < 6;) {
        QdFourBoard board;
        Twin twin;
        if (!play_until(14, &random, &board, &twin))
            continue;
        const QdEvaluation forecast = advise(board, QD_LEVEL_HARD, &random).evaluation;
        while (qd_four.outcome(&board).result == QD_RESULT_NONE) {
            const QdAdvice advice = advise(board, QD_LEVEL_HARD, &random);
            qd_four.apply(&board, &advice.moves[0]);
        }
        const QdResult result = qd_four.outcome(&board).result;
        g_assert_true(forecast.is_proved);
        g_assert_cmpfloat(forecast.chance, ==,
                          result == QD_RESULT_DRAW ? 0.5 : result == QD_RESULT_FIRST);
        checked++;
    }
}

typedef struct {
    const char *why;
    const char *columns;
    int column;
    const char *comment;
} Hint;

static const Hint hints[] = {
    {"the middle first", "11", 4, "is part of"},
    {"a win comes before a block", "121212", 1, "Red wins in 1 move"},
    {"a block", "12121", 1, "blocks a four"},
    {"a three that is open at both ends", "2233", 4, "makes three of a four"},
};

static void
test_hint(gconstpointer data)
{
    const Hint *row = data;
    QdFourBoard board;
    g_assert_true(qd_four.read_position(qd_span(row->columns), NULL, &board, NULL));
    const QdAdvice advice = advise(board, QD_LEVEL_HARD, &(QdRandom){.state = 1});
    g_assert_cmpint(column_of(&advice) + 1, ==, row->column);
    assert_contains(advice.comments[0].text, row->comment);
}

static void
test_medium_beats_easy(void)
{
    QdRandom random = {.state = 3};
    int wins = 0;
    for (int game = 0; game < 40; game++) {
        const QdSide medium = (QdSide)(game % 2);
        QdFourBoard board = {0, 0};
        while (qd_four.outcome(&board).result == QD_RESULT_NONE) {
            const QdAdvice advice = advise(
                board, qd_four_side(board) == medium ? QD_LEVEL_MEDIUM : QD_LEVEL_EASY, &random);
            qd_four.apply(&board, &advice.moves[0]);
        }
        wins += qd_four.outcome(&board).result == qd_win_for(medium);
    }
    g_assert_cmpint(wins, >=, 30);
}

static void
test_stopping(void)
{
    const QdFourProblem start = {.favourite = 3};
    QdFourSolution solution;
    QdError error;
    g_assert_true(qd_four_solve(&start, &(QdThinking){.deadline = 1}, &solution, NULL));
    g_assert_false(solution.is_found);
    g_assert_true(qd_four_solve(&(QdFourProblem){.budget = 1}, &(QdThinking){0}, &solution, NULL));
    g_assert_false(solution.is_found);
    g_assert_false(
        qd_four_solve(&start, &(QdThinking){.progress = &cancelling}, &solution, &error));
    g_assert_cmpint(error.code, ==, QD_ERROR_CANCELLED);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/four/perfection", test_perfection);
    g_test_add_func("/four/forecast-comes-true", test_forecast_comes_true);
    ADD_ROWS("/four/hint", hints, test_hint);
    g_test_add_func("/four/medium-beats-easy", test_medium_beats_easy);
    g_test_add_func("/four/stopping", test_stopping);
    return g_test_run();
}
