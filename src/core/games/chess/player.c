/* The computer player: what to ask of the shared search, and what to make of its answer. */
#include "games/chess/chess.h"

#include "games/chess/levels.h"
#include "games/search/lines.h"

enum {
    OPENING_MOVES = 5,
    OPENING_PIECES = 30, /* since an ending that is set up also starts at move 1 */
    OPENING_VARIETY = 20,
    AHEAD = 30 /* a smaller advantage is not worth refusing a draw for */
};

static QdPhrase
comment_on(int score)
{
    const int moves = qd_score_moves_to_win(score);
    if (moves > 0)
        return qd_phrase(P_("mates in %d move", "mates in %d moves", moves), moves);
    if (moves < 0)
        return qd_phrase(P_("is mated in %d move", "is mated in %d moves", -moves), -moves);
    return qd_phrase("%+.2f", score / 100.0);
}

/* Five careless moves add up to a poor opening, so the top level soon stops varying. */
static int
variety_of(QdLevel level, int move_number)
{
    if (move_number > OPENING_MOVES)
        return 0;
    const int number = QD_MAX(move_number, 1);
    return level == QD_LEVEL_HARD ? OPENING_VARIETY / (number * number) : OPENING_VARIETY;
}

bool
qd_chess_think(const void *view, const QdThinking *thinking, QdAdvice *advice, QdError *error)
{
    const QdChessState *game = view;
    const QdSearchGame searched_chess = qd_chess_for_search();
    const int n_pieces = qd_size_of(qd_chess_occupied(&game->board));
    const QdSearchTask task = {
        &searched_chess,
        &game->board,
        game->earlier,
        game->n_earlier,
        n_pieces >= OPENING_PIECES ? variety_of(thinking->level, game->move_number) : 0,
        qd_chess_level(thinking->level, n_pieces),
        .recall = QD_RECALL_IN_HASTE};
    QdSearchResult result;
    if (!qd_search(&task, thinking, &result, error))
        return false;

    if (result.score < AHEAD && qd_chess_claim(game) != QD_CLAIM_NONE)
        advice->moves[advice->count++] = QD_CHESS_CLAIM;
    advice->moves[advice->count] = qd_chess_play_of(result.move);
    advice->comments[advice->count++] = comment_on(result.score);
    advice->evaluation = qd_score_evaluation(result.score);
    return true;
}

bool
qd_chess_analyse(const void *view, const QdInquiry *inquiry, QdPositionAnalysis *analysis,
                 QdError *error)
{
    const QdChessState *game = view;
    const QdSearchGame searched_chess = qd_chess_for_search();
    const QdLineSearch search = {
        .task = {&searched_chess, &game->board, game->earlier, game->n_earlier},
        .game = &qd_chess,
        .state = view,
        .move_of = qd_chess_move_of,
        .nodes = 400000,
    };
    return qd_search_lines(&search, inquiry, analysis, error);
}
