/* The table that describes chess, with its pieces and its page of rules. */
#include "games/chess/chess.h"

#include "games/movetext/movetext.h"

_Static_assert(sizeof(QdChessState) <= QD_MAX_STATE_SIZE, "a state must fit a QdState");

static const QdPieceKind pieces[] = {
    [QD_PAWN] = {{N_("white pawn"), N_("black pawn")}, {"♙", "♟"}, {"P", "p"}},
    [QD_KNIGHT] = {{N_("white knight"), N_("black knight")}, {"♘", "♞"}, {"N", "n"}},
    [QD_BISHOP] = {{N_("white bishop"), N_("black bishop")}, {"♗", "♝"}, {"B", "b"}},
    [QD_ROOK] = {{N_("white rook"), N_("black rook")}, {"♖", "♜"}, {"R", "r"}},
    [QD_QUEEN] = {{N_("white queen"), N_("black queen")}, {"♕", "♛"}, {"Q", "q"}},
    [QD_KING] = {{N_("white king"), N_("black king")}, {"♔", "♚"}, {"K", "k"}},
};

static QdPhrase
with_figurines(QdSide side, const char *text)
{
    static const char letters[] = "KQRBN";
    static const char *const figurines[][5] = {{"♔", "♕", "♖", "♗", "♘"},
                                               {"♚", "♛", "♜", "♝", "♞"}};
    QdPhrase result = {""};
    for (; *text != '\0'; text++) {
        const char *letter = strchr(letters, *text);
        qd_phrase_add(&result, "%s",
                      letter != NULL ? figurines[side][letter - letters] : (char[]){*text, 0});
    }
    return result;
}

static QdPhrase
write_play_in(QdNotation notation, const void *state, const QdMove *move)
{
    return notation == QD_NOTATION_COORDINATES
               ? qd_chess_write_uci(state, move)
               : with_figurines(qd_chess_turn(state).side, qd_chess_write_san(state, move).text);
}

const QdGame qd_chess = {
    .name = "chess",
    .title = N_("Chess"),
    .summary = N_("Checkmate the other king"),
    .example = "Nf3",
    .rules = qd_chess_rules,
    .editing = &qd_chess_editing,
    .sides = {{N_("White"), N_("White to move"), N_("White wins")},
              {N_("Black"), N_("Black to move"), N_("Black wins")}},
    .board = {.shape = QD_BOARD_CHEQUERED, .rows = 8, .columns = 8, .home = QD_FIRST},
    .pieces = pieces,
    .format = &qd_pgn_format,
    .state_size = sizeof(QdChessState),
    .phrases = {.choice = N_("Promote To")},
    .words = (const QdChoice[]){{"draw", N_("Claim Draw")}, {0}},
    .can_draw = true,
    .has_clock = true,

    .start = qd_chess_start,
    .turn = qd_chess_turn,
    .outcome = qd_chess_outcome,
    .list_plays = qd_chess_list_plays,
    .apply = qd_chess_apply,
    .list_words = qd_chess_list_words,
    .forfeit = qd_chess_forfeit,

    .read_position = qd_chess_read_fen,
    .write_position = qd_chess_write_fen,
    .read_move = qd_chess_read_move,
    .write_move = qd_chess_write_san,
    .read_recorded_position = qd_chess_read_recorded_fen,
    .read_recorded_move = qd_chess_read_recorded_move,
    .write_play_in = write_play_in,
    .write_uci = qd_chess_write_uci,
    .move_number = qd_chess_move_number,
    .describe_move = qd_chess_describe_move,

    .fill_scene = qd_chess_fill_scene,
    .refuse_step = qd_chess_refuse_step,
    .think = qd_chess_think,
    .is_punctual = true,
    .analyst = &qd_chess_analyst,
};
