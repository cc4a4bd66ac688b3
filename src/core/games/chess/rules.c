/* The course of a game: plays, claims and the ways in which it ends. Articles are the FIDE Laws'.
 */
#include "games/chess/chess.h"

QdTurn
qd_chess_turn(const void *state)
{
    const QdChessState *game = state;
    return (QdTurn){game->board.head.side, QD_MOVE_PLAY};
}

int
qd_chess_move_number(const void *state)
{
    const QdChessState *game = state;
    return game->move_number;
}

static bool
can_move(const QdChessBoard *board)
{
    QdCandidates moves;
    qd_chess_list(board, &moves);
    return moves.count > 0;
}

QdChessCheck
qd_chess_check_after(const QdChessBoard *board, QdSearchMove move)
{
    QdChessBoard after;
    qd_chess_make(board, move, &after);
    return !after.head.forced ? QD_NO_CHECK : can_move(&after) ? QD_CHECK : QD_CHECKMATE;
}

/* `board`, which is the game's or one that follows it, counts as one. */
static int
count_occurrences(const QdChessState *game, const QdChessBoard *board)
{
    int count = 1;
    for (int i = 0; i < game->n_earlier; i++)
        count += game->earlier[i] == board->head.key;
    return count;
}

static QdOutcome
draw(const char *reason)
{
    return (QdOutcome){QD_RESULT_DRAW, 0, reason};
}

QdOutcome
qd_chess_outcome(const void *state)
{
    const QdChessState *game = state;
    const QdChessBoard *board = &game->board;
    if (game->claimed != QD_CLAIM_NONE)
        return draw(game->claimed == QD_CLAIM_REPETITION
                        ? N_("the same position three times")
                        : N_("fifty moves without a capture or a pawn move"));
    if (!can_move(board))
        return board->head.forced
                   ? (QdOutcome){qd_win_for(qd_opponent(board->head.side)), 1, N_("checkmate")}
                   : draw(N_("stalemate"));
    if (!qd_chess_could_mate(board, QD_FIRST) && !qd_chess_could_mate(board, QD_SECOND))
        return draw(N_("neither side has the material to mate"));

    /* Article 9.6. */
    if (count_occurrences(game, board) >= 5)
        return draw(N_("the same position five times"));
    if (board->head.idle_plies >= QD_SEVENTY_FIVE_MOVES)
        return draw(N_("seventy-five moves without a capture or a pawn move"));
    return QD_UNDECIDED;
}

/* Article 6.9. */
QdOutcome
qd_chess_forfeit(const void *state, QdSide loser, QdEnding how)
{
    const QdChessState *game = state;
    const QdSide winner = qd_opponent(loser);
    if (how == QD_END_TIME && !qd_chess_could_mate(&game->board, winner))
        return draw(NULL);
    return (QdOutcome){qd_win_for(winner), 1, NULL};
}

void
qd_chess_list_plays(const void *state, QdMoveList *list)
{
    const QdChessState *game = state;
    if (game->claimed != QD_CLAIM_NONE)
        return;
    QdCandidates moves;
    qd_chess_list(&game->board, &moves);
    for (int i = 0; i < moves.count; i++)
        qd_list_add(list, qd_chess_play_of(moves.items[i].move));
}

/* Articles 9.2 and 9.3. A claim on a move still to come is not offered: that move would never be
 * played, and so the record would not bear the result out. */
QdChessClaim
qd_chess_claim(const QdChessState *game)
{
    if (qd_chess_outcome(game).result != QD_RESULT_NONE)
        return QD_CLAIM_NONE;
    if (count_occurrences(game, &game->board) >= 3)
        return QD_CLAIM_REPETITION;
    return game->board.head.idle_plies >= QD_FIFTY_MOVES ? QD_CLAIM_FIFTY_MOVES : QD_CLAIM_NONE;
}

int
qd_chess_list_words(const void *state, QdMove words[QD_MAX_WORDS])
{
    words[0] = QD_CHESS_CLAIM;
    return qd_chess_claim(state) != QD_CLAIM_NONE;
}

static void
remember(QdChessState *game, uint64_t key)
{
    /* Only a record that plays on past an automatic draw fills the list. */
    if (game->n_earlier == QD_LENGTH(game->earlier))
        memmove(game->earlier, game->earlier + 1, (size_t)--game->n_earlier * sizeof key);
    game->earlier[game->n_earlier++] = key;
}

void
qd_chess_apply(void *state, const QdMove *move)
{
    QdChessState *game = state;
    if (move->kind == QD_MOVE_WORD) {
        game->claimed = qd_chess_claim(game);
        return;
    }
    QdChessBoard before;
    memcpy(&before, &game->board, sizeof before);
    if (qd_is_pass(move)) {
        qd_chess_pass(&before, &game->board);
        game->board.head.idle_plies =
            (uint16_t)QD_MIN(before.head.idle_plies + 1, QD_CHESS_MAX_COUNT);
        game->skipped = 0;
    } else {
        qd_chess_make(&before, qd_chess_move_of(move), &game->board);
        game->skipped = qd_chess_skipped(&before, qd_chess_move_of(move));
    }
    game->move_number += before.head.side == QD_SECOND && game->move_number < QD_CHESS_MAX_COUNT;

    if (game->board.head.idle_plies > 0) {
        remember(game, before.head.key);
    } else {
        memset(game->earlier, 0, (size_t)game->n_earlier * sizeof *game->earlier);
        game->n_earlier = 0;
    }
}
