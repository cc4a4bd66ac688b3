/* A position as a scene, and a move as a sentence. */
#include "base/square.h"
#include "games/chess/chess.h"

/* What is missing from the set. A pawn that was promoted is not lost. */
static void
count_lost(const QdChessBoard *board, QdSide side, uint8_t *lost)
{
    lost[QD_PAWN] = (uint8_t)(8 - qd_size_of(qd_chess_pieces(board, side, QD_PAWN)) -
                              qd_chess_count_promoted(board, side));
    for (QdChessKind kind = QD_KNIGHT; kind < QD_KING; kind++)
        lost[kind] = (uint8_t)QD_MAX(0, -qd_chess_surplus(board, side, kind));
}

void
qd_chess_fill_scene(const void *state, const QdMove *draft, QdScene *scene)
{
    (void)draft;
    const QdChessState *game = state;
    const QdChessBoard *board = &game->board;
    for (QdSquares rest = qd_chess_occupied(board); rest != 0;) {
        const int square = qd_take_first(&rest);
        scene->spots[square] = (QdSpot){1, (uint8_t)qd_chess_side_on(board, square),
                                        (uint8_t)qd_chess_kind_on(board, square), 0};
    }
    for (QdSide side = QD_FIRST; side <= QD_SECOND; side++) {
        count_lost(board, side, scene->lost[side]);
        const int lead =
            qd_chess_material(board, side) - qd_chess_material(board, qd_opponent(side));
        if (lead > 0)
            scene->standing[side] = qd_phrase("+%d", lead);
    }

    if (board->head.forced)
        scene->spots[qd_chess_king(board, board->head.side)].marks = QD_SPOT_THREATENED;
    if (board->head.forced && qd_chess_outcome(game).result == QD_RESULT_NONE)
        scene->remark = qd_phrase("%s", _("Check."));
    else if (qd_chess_claim(game) != QD_CLAIM_NONE)
        scene->remark = qd_phrase("%s", _("A draw may be claimed."));
}

static QdName
spoken(int square)
{
    return qd_name_of((QdCoord){square / 8, square % 8}, 8);
}

static QdPhrase
describe_step(const QdChessBoard *board, QdSearchMove move)
{
    static const char *const movers[2][QD_NO_PIECE] = {
        {N_("White pawn"), N_("White knight"), N_("White bishop"), N_("White rook"),
         N_("White queen"), N_("White king")},
        {N_("Black pawn"), N_("Black knight"), N_("Black bishop"), N_("Black rook"),
         N_("Black queen"), N_("Black king")},
    };
    /* Translators: the first %s is a piece, such as “White knight”, and the others are squares. */
    static const char *const deeds[] = {
        [QD_PAWN] = N_("%s from %s takes pawn on %s."),
        [QD_KNIGHT] = N_("%s from %s takes knight on %s."),
        [QD_BISHOP] = N_("%s from %s takes bishop on %s."),
        [QD_ROOK] = N_("%s from %s takes rook on %s."),
        [QD_QUEEN] = N_("%s from %s takes queen on %s."),
        [QD_NO_PIECE] = N_("%s from %s to %s."),
    };
    static const char *const castlings[2][2] = {
        {N_("White castles kingside."), N_("White castles queenside.")},
        {N_("Black castles kingside."), N_("Black castles queenside.")},
    };
    const int from = qd_search_from(move);
    const int to = qd_search_to(move);
    const QdChessKind victim = qd_chess_victim(board, move);
    if (qd_chess_is_castling(board, move))
        return qd_phrase("%s", _(castlings[board->head.side][qd_chess_wing(move)]));
    return qd_phrase(victim != qd_chess_kind_on(board, to) ? _("%s from %s takes en passant on %s.")
                                                           : _(deeds[victim]),
                     _(movers[board->head.side][qd_chess_kind_on(board, from)]), spoken(from).text,
                     spoken(to).text);
}

QdPhrase
qd_chess_describe_move(const void *state, const QdMove *move, QdSide counting)
{
    (void)counting;
    static const char *const promotions[] = {
        [QD_KNIGHT] = N_("It becomes a knight."),
        [QD_BISHOP] = N_("It becomes a bishop."),
        [QD_ROOK] = N_("It becomes a rook."),
        [QD_QUEEN] = N_("It becomes a queen."),
    };
    const QdChessBoard *board = &((const QdChessState *)state)->board;
    if (move->kind == QD_MOVE_WORD)
        return qd_phrase("%s", board->head.side == QD_FIRST ? _("White claims a draw.")
                                                            : _("Black claims a draw."));
    if (qd_is_pass(move))
        return qd_phrase("%s",
                         board->head.side == QD_FIRST ? _("White passes.") : _("Black passes."));
    QdPhrase sentence = describe_step(board, qd_chess_move_of(move));
    if (move->detail != QD_PAWN)
        qd_phrase_add(&sentence, " %s", _(promotions[move->detail]));
    const QdChessCheck check = qd_chess_check_after(board, qd_chess_move_of(move));
    if (check != QD_NO_CHECK)
        qd_phrase_add(&sentence, " %s", check == QD_CHECKMATE ? _("Checkmate.") : _("Check."));
    return sentence;
}
