/* The computer's checkers: the game as the shared search sees it. */
#include "games/checkers/checkers.h"

#include "base/memory.h"
#include "games/checkers/endgames/endgames.h"
#include "games/checkers/evaluate.h"
#include "games/checkers/levels.h"
#include "games/search/lines.h"

enum {
    OPENING_PIECES = 22, /* with so many on the board, the play is varied */
    OPENING_VARIETY = 8
};

typedef struct {
    QdSearchHead head;
    QdCheckersBoard board;
} Position;

static Position
position_of(const QdCheckersBoard *board)
{
    const QdSearchHead head = {
        .key = qd_checkers_hash(board),
        .idle_plies = (uint16_t)board->quiet_plies,
        .side = (uint8_t)board->side,
        .forced = qd_checkers_capturers(board, board->side) != 0,
    };
    return (Position){head, *board};
}

/* The search needs only a play's ends and what it takes, with a bit for each numbered square. */
static QdSearchMove
pack(const QdCheckersPlay *play)
{
    uint32_t taken = 0;
    for (QdSquares rest = play->taken; rest != 0;)
        taken |= UINT32_C(1) << (qd_take_place(&rest) / 2);
    return qd_search_move(play->path[0], play->path[play->n_hops], taken);
}

static QdCheckersPlay
unpack(QdSearchMove move)
{
    QdCheckersPlay play = {.n_hops = 1,
                           .path = {(uint8_t)qd_search_from(move), (uint8_t)qd_search_to(move)}};
    for (QdSquares rest = qd_search_extra(move); rest != 0;)
        play.taken |= qd_only(qd_checkers_place(qd_take_place(&rest) + 1));
    return play;
}

static void
list_moves(const void *position, bool loud_only, QdCandidates *list)
{
    const QdCheckersBoard *board = &((const Position *)position)->board;
    const QdSquares men = board->pieces[board->side] & ~board->kings;
    const QdSquares crowning = qd_checkers_advance(men, board->side) & qd_checkers_vacant(board) &
                               qd_checkers_far_row(board->side);
    if (loud_only && crowning == 0)
        return;

    QdCheckersPlays legal;
    qd_checkers_generate(board, &legal);
    for (int i = 0; i < legal.count; i++) {
        const QdCheckersPlay *play = &legal.plays[i];
        const int promise =
            100 * qd_count_squares(play->taken) + (qd_checkers_crowns(board, play) ? 30 : 0);
        if (promise > 0 || !loud_only)
            qd_candidates_add(list, pack(play), promise);
    }
}

static void
make(const void *position, QdSearchMove move, void *after)
{
    QdCheckersBoard board = ((const Position *)position)->board;
    const QdCheckersPlay play = unpack(move);
    qd_checkers_make(&board, &play);
    *(Position *)after = position_of(&board);
}

static int
evaluate(const void *position, void *notes)
{
    (void)notes;
    return qd_checkers_evaluate(&((const Position *)position)->board);
}

static int
evaluate_with_tables(const void *position, void *notes)
{
    (void)notes;
    return qd_endgame_evaluate(&((const Position *)position)->board);
}

static const QdSearchGame searched_checkers = {
    .position_size = sizeof(Position),
    .list_moves = list_moves,
    .make = make,
    .evaluate = evaluate,
    .idle_limit = QD_CHECKERS_QUIET_PLIES,
    .reduces = true,
};

static QdSearchGame
searched_with_tables(void)
{
    QdSearchGame searched = searched_checkers;
    searched.evaluate = evaluate_with_tables;
    return searched;
}

/* Puts the earlier positions in the search's order, and counts them. */
static int
recall_history(const QdCheckers *game, uint64_t history[QD_CHECKERS_QUIET_PLIES])
{
    const int count = QD_MIN(game->board.quiet_plies, QD_CHECKERS_QUIET_PLIES);
    for (int i = 0; i < count; i++)
        history[i] = game->earlier[count - 1 - i];
    return count;
}

static bool
look_up(const QdCheckers *game, const QdThinking *thinking, QdAdvice *advice, QdError *error)
{
    if (!qd_carry_on(thinking->progress, 0, error))
        return false;
    QdPositionAnalysis *analysis = qd_allocate(1, sizeof *analysis, error);
    if (analysis == NULL)
        return false;
    qd_endgame_analyse(game, analysis);
    advice->moves[advice->count++] = analysis->lines[0].moves[0];
    advice->evaluation = analysis->lines[0].evaluation;
    free(analysis);
    return true;
}

bool
qd_checkers_think(const void *view, const QdThinking *thinking, QdAdvice *advice, QdError *error)
{
    const QdCheckers *game = view;
    const QdCheckersBoard *board = &game->board;
    const bool has_tables = thinking->level == QD_LEVEL_HARD;
    if (has_tables && qd_endgame_is_known(board))
        return look_up(game, thinking, advice, error);

    const Position position = position_of(board);
    const QdSearchGame searched = has_tables ? searched_with_tables() : searched_checkers;
    uint64_t history[QD_CHECKERS_QUIET_PLIES];
    const int n_history = recall_history(game, history);

    const int n_pieces = qd_count_squares(board->pieces[0] | board->pieces[1]);
    const QdSearchTask task = {&searched,
                               &position,
                               history,
                               n_history,
                               .variety = n_pieces >= OPENING_PIECES ? OPENING_VARIETY : 0,
                               .level = qd_checkers_level(thinking->level, n_pieces)};
    QdSearchResult result;
    if (!qd_search(&task, thinking, &result, error))
        return false;

    QdCheckersPlays legal;
    qd_checkers_generate(board, &legal);
    for (int i = 0; i < legal.count && advice->count == 0; i++) {
        if (pack(&legal.plays[i]) == result.move)
            advice->moves[advice->count++] = qd_checkers_move_of(&legal.plays[i]);
    }
    advice->evaluation = qd_score_evaluation(result.score);
    return true;
}

static QdSearchMove
move_of(const QdMove *move)
{
    const QdCheckersPlay play = qd_checkers_play_of(move);
    return pack(&play);
}

static void
look_up_lines(const QdCheckers *game, const QdInquiry *inquiry, QdPositionAnalysis *analysis)
{
    qd_endgame_analyse(game, analysis);
    for (int i = 0; i < analysis->count && inquiry->played != NULL; i++) {
        if (qd_move_equal(&analysis->lines[i].moves[0], inquiry->played))
            analysis->played = analysis->lines[i];
    }
    analysis->count = QD_MIN(analysis->count, inquiry->n_lines);
}

bool
qd_checkers_analyse(const void *view, const QdInquiry *inquiry, QdPositionAnalysis *analysis,
                    QdError *error)
{
    const QdCheckers *game = view;
    if (qd_endgame_is_known(&game->board)) {
        look_up_lines(game, inquiry, analysis);
        return true;
    }

    const Position position = position_of(&game->board);
    const QdSearchGame searched = searched_with_tables();
    uint64_t history[QD_CHECKERS_QUIET_PLIES];
    const QdLineSearch search = {
        .task = {&searched, &position, history, recall_history(game, history)},
        .game = &qd_checkers,
        .state = view,
        .move_of = move_of,
        .nodes = 700000,
    };
    return qd_search_lines(&search, inquiry, analysis, error);
}
