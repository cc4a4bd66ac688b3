/* Positions as FEN and EPD, which sections 16.1 and 16.2 of the PGN standard define. */
#include "base/buffer.h"
#include "games/chess/chess.h"

/* By side and then by wing. */
static const char castling_letters[] = "KQkq";

static int
corner_for(int letter_index)
{
    return qd_chess_corner((QdSide)(letter_index / 2), (QdWing)(letter_index % 2));
}

static bool
read_rank(QdSpan text, int rank, QdChessBoard *board, QdError *error)
{
    int file = 0;
    while (!qd_span_is_empty(text) && file <= 8) {
        const char *start = text.start;
        const char letter = *start;
        const QdChessKind kind = qd_chess_kind_for(letter);
        qd_take_character(&text);
        if (letter >= '1' && letter <= '9')
            file += letter - '0';
        else if (kind == QD_NO_PIECE)
            return qd_fail(error, QD_ERROR_INVALID,
                           _("“%s” on rank %d is neither a piece nor a number of empty squares"),
                           qd_excerpt((QdSpan){start, text.start}).text, rank + 1);
        else if (file++ < 8)
            qd_chess_toggle(board, letter == qd_lower(letter) ? QD_SECOND : QD_FIRST, kind,
                            qd_square_at(QD_FIRST, file - 1, rank));
    }
    return file == 8 || qd_fail(error, QD_ERROR_INVALID,
                                file > 8 ? _("rank %d has more than eight squares")
                                         : _("rank %d has fewer than eight squares"),
                                rank + 1);
}

static bool
read_pieces(QdSpan text, QdChessBoard *board, QdError *error)
{
    QdSpan rest = text;
    for (int rank = 7; rank >= 0; rank--) {
        const char *slash = qd_span_find(rest, "/");
        if ((slash == NULL) != (rank == 0))
            return qd_fail(error, QD_ERROR_INVALID,
                           _("“%s” is not eight ranks with “/” between them, as a FEN begins"),
                           qd_excerpt(text).text);
        if (!read_rank((QdSpan){rest.start, rank > 0 ? slash : rest.end}, rank, board, error))
            return false;
        if (rank > 0)
            rest.start = slash + 1;
    }
    return true;
}

static bool
check_army(const QdChessBoard *board, QdSide side, QdError *error)
{
    const bool white = side == QD_FIRST;
    const QdSquares pawns = qd_chess_pieces(board, side, QD_PAWN);
    const QdSquares stranded = pawns & (qd_whole_rank(side, 0) | qd_whole_rank(side, 7));
    if (qd_size_of(qd_chess_pieces(board, side, QD_KING)) != 1)
        return qd_fail(error, QD_ERROR_INVALID,
                       white ? _("White must have exactly one king")
                             : _("Black must have exactly one king"));
    if (stranded != 0)
        return qd_fail(error, QD_ERROR_INVALID, _("a pawn cannot stand on %s"),
                       qd_chess_name(qd_first_of(stranded)).text);
    if (qd_size_of(pawns) + qd_chess_count_promoted(board, side) > 8)
        return qd_fail(error, QD_ERROR_INVALID,
                       white ? _("White has more than eight pawns and promoted pieces")
                             : _("Black has more than eight pawns and promoted pieces"));
    return true;
}

static bool
read_side(QdSpan text, QdChessBoard *board, QdError *error)
{
    if (qd_span_is_empty(text))
        return qd_fail(error, QD_ERROR_INVALID,
                       _("the side to move, “w” or “b”, must follow the pieces"));
    if (!qd_span_is_any(text, "w b"))
        return qd_fail(error, QD_ERROR_INVALID, _("the side to move is “w” or “b”, not “%s”"),
                       qd_excerpt(text).text);
    board->head.side = qd_span_is_any(text, "w") ? QD_FIRST : QD_SECOND;
    return true;
}

/* One move gives at most two checks, and then one of them is uncovered along a line. */
static bool
check_checks(const QdChessBoard *board, QdError *error)
{
    const QdSide side = board->head.side;
    const QdSide other = qd_opponent(side);
    if (qd_chess_checkers(board, other, qd_chess_king(board, other)))
        return qd_fail(error, QD_ERROR_INVALID,
                       side == QD_FIRST ? _("Black is in check, but White is to move")
                                        : _("White is in check, but Black is to move"));
    const QdSquares checkers = qd_chess_checkers(board, side, qd_chess_king(board, side));
    if (qd_size_of(checkers) > 2 ||
        qd_has_several(checkers & (board->kinds[QD_PAWN] | board->kinds[QD_KNIGHT])))
        return qd_fail(error, QD_ERROR_INVALID,
                       _("no move could have given all these checks at once"));
    return true;
}

static bool
refuse_chess960(QdSpan rights, QdError *error)
{
    return qd_fail(error, QD_ERROR_INVALID,
                   _("the castling rights “%s” are those of Chess960, which is not supported"),
                   qd_excerpt(rights).text);
}

/* Shuffled pieces with all their rights are Chess960, and not a slip. */
static bool
has_full_back_ranks(const QdChessBoard *board)
{
    return qd_size_of(board->sides[QD_FIRST] & qd_whole_rank(QD_FIRST, 0)) == 8 &&
           qd_size_of(board->sides[QD_SECOND] & qd_whole_rank(QD_SECOND, 0)) == 8;
}

/* A right that the pieces rule out is added to `stale`, or refused if that is NULL. */
static bool
read_castling(QdSpan text, QdChessBoard *board, QdPhrase *stale, QdError *error)
{
    if (qd_span_is_empty(text) || qd_span_is(text, "-"))
        return true;
    if (qd_span_has_only(text, "ABCDEFGHabcdefgh"))
        return refuse_chess960(text, error);
    if (!qd_span_has_only(text, "KQkq-"))
        return qd_fail(error, QD_ERROR_INVALID,
                       _("the castling rights are letters from “KQkq” or “-”, not “%s”"),
                       qd_excerpt(text).text);

    for (int i = 0; castling_letters[i] != '\0'; i++) {
        if (!qd_span_has(text, castling_letters[i]))
            continue;
        const QdSide side = (QdSide)(i / 2);
        const int king = qd_square_at(side, QD_KING_FILE, 0);
        const int rook = corner_for(i);
        if (qd_chess_king(board, side) == king &&
            (qd_chess_pieces(board, side, QD_ROOK) & qd_only(rook)))
            board->castling |= qd_only(rook);
        else if (has_full_back_ranks(board))
            return refuse_chess960(text, error);
        else if (stale != NULL)
            qd_phrase_add(stale, "%c", castling_letters[i]);
        else
            return qd_fail(error, QD_ERROR_INVALID,
                           _("the castling right “%c” needs the king on %s and its rook on %s"),
                           castling_letters[i], qd_chess_name(king).text, qd_chess_name(rook).text);
    }
    return true;
}

/* Likewise for a square that no pawn can have passed. */
static bool
read_skipped(QdSpan text, QdChessState *game, QdPhrase *stale, QdError *error)
{
    if (qd_span_is_empty(text) || qd_span_is(text, "-"))
        return true;
    const QdChessBoard *board = &game->board;
    const QdSide mover = qd_opponent(board->head.side);
    for (int file = 0; file < 8; file++) {
        const int square = qd_square_at(mover, file, 2);
        const QdSquares trail = qd_only(square) | qd_only(square - qd_pawn_step(mover));
        if (qd_span_is_any(text, qd_chess_name(square).text) &&
            !(qd_chess_occupied(board) & trail) &&
            (qd_chess_pieces(board, mover, QD_PAWN) & qd_ahead_of(mover, qd_only(square))))
            game->skipped = qd_only(square);
    }
    if (game->skipped == 0 && stale != NULL && qd_span_length(text) == 2 &&
        qd_is_one_of(text.start[0], "abcdefgh") && qd_is_one_of(text.start[1], "36")) {
        qd_phrase_add(stale, "%s%.2s", stale->text[0] != '\0' ? " " : "", text.start);
        return true;
    }
    return game->skipped != 0 ||
           qd_fail(error, QD_ERROR_INVALID,
                   _("no pawn can just have passed over the en passant square “%s”"),
                   qd_excerpt(text).text);
}

static bool
read_counter(QdSpan text, int *count, QdError *error)
{
    QdSpan rest = text;
    if (qd_span_is_empty(text) ||
        (qd_take_count(&rest, count) && qd_span_is_empty(rest) && *count <= QD_CHESS_MAX_COUNT))
        return true;
    return qd_fail(error, QD_ERROR_INVALID,
                   _("the move counter “%s” is not a whole number from 0 to %d"),
                   qd_excerpt(text).text, QD_CHESS_MAX_COUNT);
}

/* EPD has operations, such as “bm e4; id "one";”, after the counters or in their place. */
static bool
starts_operations(QdSpan text)
{
    const QdSpan opcode = qd_take_token(&(QdSpan){text.start, text.end});
    return qd_span_first(opcode) == ';' || qd_span_is_any(opcode, "am bm id") ||
           (qd_is_letter(qd_span_first(opcode)) && qd_span_has(text, ';'));
}

/* Empty where the fields have ended. */
static QdSpan
take_field(QdSpan *rest)
{
    qd_take_blanks(rest);
    const char *start = rest->start;
    while (!qd_span_is_empty(*rest) && !qd_is_blank(*rest->start) && *rest->start != ';')
        rest->start++;
    return (QdSpan){start, rest->start};
}

static bool
take_counter(QdSpan *rest, int *count, QdError *error)
{
    return starts_operations(*rest) || read_counter(take_field(rest), count, error);
}

/* Of all the operations, only the two counters bear on the position. */
static bool
read_operations(QdSpan text, int *idle_plies, int *move_number, QdError *error)
{
    if (qd_span_has(text, '\n'))
        return qd_fail(error, QD_ERROR_INVALID, _("there are several lines: give one position"));
    if (!qd_span_is_empty(text) && !starts_operations(text))
        return qd_fail(error, QD_ERROR_INVALID, _("“%s” follows the six fields of the FEN"),
                       qd_excerpt(text).text);
    while (!qd_span_is_empty(text)) {
        const QdSpan opcode = take_field(&text);
        if ((qd_span_is(opcode, "hmvc") && !read_counter(take_field(&text), idle_plies, error)) ||
            (qd_span_is(opcode, "fmvn") && !read_counter(take_field(&text), move_number, error)))
            return false;
        for (bool is_quoted = false;
             !qd_span_is_empty(text) && (is_quoted || !qd_take(&text, ";"));)
            is_quoted ^= *text.start++ == '"';
    }
    return true;
}

/* Engines and web pages print these before a position. */
static void
take_labels(QdSpan *rest)
{
    for (QdSpan ahead = *rest; qd_span_is_any(qd_take_token(&ahead), "position fen fen: epd epd:");)
        *rest = ahead;
}

/* The fields after the side to move may be left off, as books leave them. */
static bool
read_fen(QdSpan text, void *state, QdPhrase *stale, QdError *error)
{
    QdChessState game;
    memset(&game, 0, sizeof game);
    QdChessBoard *board = &game.board;
    int idle_plies = 0;
    take_labels(&text);
    if (!read_pieces(take_field(&text), board, error) || !check_army(board, QD_FIRST, error) ||
        !check_army(board, QD_SECOND, error) || !read_side(take_field(&text), board, error) ||
        !check_checks(board, error) || !read_castling(take_field(&text), board, stale, error) ||
        !read_skipped(take_field(&text), &game, stale, error) ||
        !take_counter(&text, &idle_plies, error) ||
        !take_counter(&text, &game.move_number, error) ||
        !read_operations(qd_span_trim(text), &idle_plies, &game.move_number, error))
        return false;

    board->head.idle_plies = (uint16_t)idle_plies;
    game.move_number = QD_MAX(game.move_number, 1); /* problem collections often write 0 */
    qd_chess_settle(board, game.skipped);
    memcpy(state, &game, sizeof game);
    return true;
}

bool
qd_chess_read_fen(QdSpan text, const QdSettings *settings, void *state, QdError *error)
{
    (void)settings;
    return read_fen(text, state, NULL, error);
}

/* Position editors leave "KQkq" standing wherever the pieces are put. */
bool
qd_chess_read_recorded_fen(QdSpan text, const QdSettings *settings, void *state, QdPhrase *remark,
                           QdError *error)
{
    (void)settings;
    QdPhrase stale = {""};
    if (!read_fen(text, state, &stale, error))
        return false;
    if (stale.text[0] != '\0')
        *remark = qd_phrase(
            _("the pieces rule out the castling or en passant rights “%s”, which are dropped"),
            stale.text);
    return true;
}

void
qd_chess_start(const QdSettings *settings, void *state)
{
    qd_chess_read_fen(qd_span("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"), settings,
                      state, NULL);
}

static QdPhrase
write_pieces(const QdChessBoard *board)
{
    QdPhrase fen = {""};
    char *end = fen.text;
    for (int square = 0; square < 64; square++) {
        const QdChessKind kind = qd_chess_kind_on(board, square);
        if (square > 0 && qd_file_of(square) == 0)
            *end++ = '/';
        if (kind != QD_NO_PIECE && qd_chess_side_on(board, square) == QD_FIRST)
            *end++ = QD_CHESS_LETTERS[kind];
        else if (kind != QD_NO_PIECE)
            *end++ = qd_lower(QD_CHESS_LETTERS[kind]);
        else if (square > 0 && qd_is_digit(end[-1]))
            end[-1]++;
        else
            *end++ = '1';
    }
    return fen;
}

QdPhrase
qd_chess_write_fen(const void *state)
{
    const QdChessState *game = state;
    const QdChessBoard *board = &game->board;
    QdPhrase fen = write_pieces(board);
    qd_phrase_add(&fen, " %c %s", "wb"[board->head.side], board -> castling == 0 ? "-" : "");
    for (int i = 0; castling_letters[i] != '\0'; i++) {
        if (board->castling & qd_only(corner_for(i)))
            qd_phrase_add(&fen, "%c", castling_letters[i]);
    }
    qd_phrase_add(&fen, " %s %d %d",
                  game->skipped != 0 ? qd_chess_name(qd_first_of(game->skipped)).text : "-",
                  board->head.idle_plies, game->move_number);
    return fen;
}
