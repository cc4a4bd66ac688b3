/* Moves as text: strict SAN out, and in whatever people and programs write. */
#include "base/buffer.h"
#include "games/chess/chess.h"

/* A move without its punctuation: "Ng1xf3+" is "Ng1f3". */
typedef struct {
    char letters[8];
    int length;
    bool takes;
} Bare;

/* What a text says of a move. */
typedef struct {
    QdChessKind kind; /* QD_NO_PIECE where only the squares are given */
    QdSquares origins;
    int to;
    QdChessKind promotion;
} Pattern;

/* What distinguishes the move from those of other pieces of its kind: a file, a rank or both. */
static QdChessSquareName
distinguish(const QdChessBoard *board, QdSearchMove move)
{
    const int from = qd_search_from(move);
    QdCandidates moves;
    qd_chess_list(board, &moves);
    QdSquares rivals = 0;
    for (int i = 0; i < moves.count; i++) {
        if (qd_search_to(moves.items[i].move) == qd_search_to(move))
            rivals |= qd_only(qd_search_from(moves.items[i].move));
    }
    rivals &= board->kinds[qd_chess_kind_on(board, from)] & ~qd_only(from);

    const QdChessSquareName name = qd_chess_name(from);
    if (rivals == 0)
        return (QdChessSquareName){""};
    if (!(rivals & qd_file_through(from)))
        return (QdChessSquareName){{name.text[0]}};
    return rivals & qd_rank_through(from) ? name : (QdChessSquareName){{name.text[1]}};
}

static QdPhrase
write_text(const QdChessBoard *board, QdSearchMove move)
{
    const QdChessKind kind = qd_chess_kind_on(board, qd_search_from(move));
    const QdChessSquareName to = qd_chess_name(qd_search_to(move));
    const bool takes = qd_chess_victim(board, move) != QD_NO_PIECE;
    QdPhrase san;
    if (qd_chess_is_castling(board, move))
        san = qd_phrase(qd_chess_wing(move) == QD_KINGSIDE ? "O-O" : "O-O-O");
    else if (kind != QD_PAWN)
        san = qd_phrase("%c%s%s%s", QD_CHESS_LETTERS[kind], distinguish(board, move).text,
                        takes ? "x" : "", to.text);
    else if (takes)
        san = qd_phrase("%cx%s", qd_chess_name(qd_search_from(move)).text[0], to.text);
    else
        san = qd_phrase("%s", to.text);

    if (qd_chess_promotion(move) != QD_PAWN)
        qd_phrase_add(&san, "=%c", QD_CHESS_LETTERS[qd_chess_promotion(move)]);
    const QdChessCheck check = qd_chess_check_after(board, move);
    if (check != QD_NO_CHECK)
        qd_phrase_add(&san, check == QD_CHECKMATE ? "#" : "+");
    return san;
}

QdPhrase
qd_chess_write_san(const void *state, const QdMove *move)
{
    const QdChessState *game = state;
    if (qd_is_pass(move))
        return qd_phrase("--");
    return move->kind == QD_MOVE_WORD ? qd_phrase("draw")
                                      : write_text(&game->board, qd_chess_move_of(move));
}

QdPhrase
qd_chess_write_uci(const void *state, const QdMove *move)
{
    (void)state;
    if (qd_is_pass(move))
        return qd_phrase("0000");
    QdPhrase text = qd_phrase("%s%s", qd_chess_name(move->steps[0].from).text,
                              qd_chess_name(move->steps[0].to).text);
    if (move->detail != QD_PAWN)
        qd_phrase_add(&text, "%c", qd_lower(QD_CHESS_LETTERS[move->detail]));
    return text;
}

static QdSpan
without_suffixes(QdSpan text)
{
    static const char *const suffixes[] = {"+", "#", "!", "?", " ", "†", "‡", "e.p.", "e.p", "ep"};
    for (size_t i = 0; i < QD_LENGTH(suffixes);)
        i = qd_take_suffix(&text, suffixes[i]) ? 0 : i + 1;
    return text;
}

static bool
strip(QdSpan text, Bare *bare)
{
    enum {
        WHITE_KING = 0x2654, /* ♔, and then the other eleven figurines */
        TIMES = 0xD7,
        EN_DASH = 0x2013
    };
    for (text = without_suffixes(text); !qd_span_is_empty(text);) {
        uint32_t character = qd_take_character(&text);
        if (character >= WHITE_KING && character < WHITE_KING + 12)
            character = (uint32_t) "KQRBNP"[(character - WHITE_KING) % 6];
        else if (character == TIMES || character == EN_DASH)
            character = character == TIMES ? 'x' : '-';
        if (character == 0 || character > 'z' || bare->length == sizeof bare->letters - 1)
            return false;

        if (qd_is_one_of((char)character, "xX:"))
            bare->takes = true;
        else if (!qd_is_one_of((char)character, "-=/() "))
            bare->letters[bare->length++] = (char)character;
    }
    return true;
}

/* Each takes a character off the end, and gives the squares that it leaves possible. */
static QdSquares
take_rank(Bare *bare)
{
    const int rank = bare->length > 0 ? bare->letters[bare->length - 1] - '1' : -1;
    if (rank < 0 || rank > 7)
        return QD_ALL_SQUARES;
    bare->length--;
    return qd_whole_rank(QD_FIRST, rank);
}

static QdSquares
take_file(Bare *bare, int kept)
{
    const int file = bare->length > kept ? qd_lower(bare->letters[bare->length - 1]) - 'a' : -1;
    if (file < 0 || file > 7)
        return QD_ALL_SQUARES;
    bare->length--;
    return qd_file_through(file);
}

/* From the end: a promotion, the target, and as much of the origin as there is. */
static bool
parse(Bare bare, bool names_piece, Pattern *pattern)
{
    if (bare.length < 2)
        return false;
    *pattern =
        (Pattern){names_piece ? qd_chess_kind_for(bare.letters[0]) : QD_PAWN, .promotion = QD_PAWN};
    if (qd_is_one_of(qd_lower(bare.letters[bare.length - 1]), "nbrqk"))
        pattern->promotion = qd_chess_kind_for(bare.letters[--bare.length]);

    QdSquares target = take_rank(&bare);
    target &= take_file(&bare, names_piece);
    pattern->origins = take_rank(&bare);
    pattern->origins &= take_file(&bare, names_piece);
    if (qd_has_several(target) || bare.length != names_piece || pattern->kind == QD_NO_PIECE)
        return false;
    pattern->to = qd_first_of(target);

    if (!names_piece && !qd_has_several(pattern->origins))
        pattern->kind = QD_NO_PIECE;
    else if (pattern->kind == QD_PAWN && pattern->origins == QD_ALL_SQUARES)
        pattern->origins =
            bare.takes ? qd_beside(qd_file_through(pattern->to)) : qd_file_through(pattern->to);
    return true;
}

/* The legal moves that fit. Where no promotion is named, all of them do. */
static void
list_fitting(const QdChessBoard *board, const Pattern *pattern, QdCandidates *moves)
{
    const QdSquares origins =
        pattern->origins &
        (pattern->kind != QD_NO_PIECE ? board->kinds[pattern->kind] : QD_ALL_SQUARES);
    qd_chess_list(board, moves);
    int kept = 0;
    for (int i = 0; i < moves->count; i++) {
        const QdSearchMove move = moves->items[i].move;
        if (qd_search_to(move) == pattern->to && (origins & qd_only(qd_search_from(move))) &&
            (pattern->promotion == QD_PAWN || pattern->promotion == qd_chess_promotion(move)))
            moves->items[kept++] = moves->items[i];
    }
    moves->count = kept;
}

static bool
refuse_pattern(const QdChessBoard *board, Pattern pattern, QdError *error)
{
    QdCandidates moves;
    pattern.promotion = QD_PAWN;
    list_fitting(board, &pattern, &moves);
    if (moves.count > 0)
        return qd_fail(error, QD_ERROR_INVALID,
                       qd_chess_promotion(moves.items[0].move) != QD_PAWN
                           ? _("a pawn becomes a queen, a rook, a bishop or a knight")
                           : _("only a pawn that reaches the last rank is promoted"));
    if (pattern.kind == QD_NO_PIECE)
        return qd_chess_refuse_move(board, qd_first_of(pattern.origins), pattern.to, error);
    return qd_chess_refuse_kind(board, pattern.kind, pattern.origins, pattern.to, error);
}

static bool
resolve(const QdChessBoard *board, const Pattern *pattern, QdMove *move, QdError *error)
{
    QdCandidates moves;
    list_fitting(board, pattern, &moves);
    if (moves.count == 0)
        return refuse_pattern(board, *pattern, error);
    if (moves.count == 1) {
        *move = qd_chess_play_of(moves.items[0].move);
        return true;
    }
    QdPhrase choices = {""};
    for (int i = 0; i < moves.count; i++)
        qd_phrase_add(&choices, "%s%s", i > 0 ? ", " : "",
                      write_text(board, moves.items[i].move).text);
    return qd_fail(error, QD_ERROR_INVALID,
                   pattern->promotion != qd_chess_promotion(moves.items[0].move)
                       ? _("say what the pawn becomes: %s")
                       : _("more than one move fits: %s"),
                   choices.text);
}

static bool
read_castling(const QdChessBoard *board, QdWing wing, QdMove *move, QdError *error)
{
    const QdSide side = board->head.side;
    const Pattern pattern = {QD_KING, qd_only(qd_square_at(side, QD_KING_FILE, 0)),
                             qd_chess_castled_king(side, wing), QD_PAWN};
    return resolve(board, &pattern, move, NULL) || qd_chess_refuse_castling(board, wing, error);
}

static bool
read_play(const QdChessBoard *board, QdSpan text, QdMove *move, QdError *error)
{
    Bare bare = {0};
    const bool is_plain = strip(text, &bare);
    if (is_plain && qd_span_is_any(qd_span(bare.letters), "oo 00 ooo 000"))
        return read_castling(board, bare.length == 2 ? QD_KINGSIDE : QD_QUEENSIDE, move, error);

    /* A first “b” may be a file or a bishop. Its case says which to try first. */
    const bool piece_first = bare.letters[0] == 'B';
    Pattern readings[2];
    int count = is_plain && parse(bare, piece_first, &readings[0]);
    count += is_plain && parse(bare, !piece_first, &readings[count]);
    if (count == 0)
        return qd_fail(error, QD_ERROR_INVALID,
                       _("“%s” is not a move such as e4, Nf3, O-O or e2e4"), qd_excerpt(text).text);

    QdCandidates fitting;
    if (count == 2)
        list_fitting(board, &readings[0], &fitting);
    return (count == 2 && fitting.count == 0 && resolve(board, &readings[1], move, NULL)) ||
           resolve(board, &readings[0], move, error);
}

static bool
is_null_move(QdSpan text)
{
    return qd_span_is_any(without_suffixes(text), "-- z0 0000 @@@@ null pass");
}

bool
qd_chess_read_move(const void *state, QdSpan text, QdMove *move, QdError *error)
{
    const QdChessState *game = state;
    text = qd_span_trim(text);
    if (game->claimed != QD_CLAIM_NONE)
        return qd_fail(error, QD_ERROR_INVALID, _("the game is over"));
    if (is_null_move(text))
        return qd_fail(error, QD_ERROR_INVALID, _("a player may not pass"));
    if (!qd_span_is_any(text, "draw"))
        return read_play(&game->board, text, move, error);
    *move = QD_CHESS_CLAIM;
    return qd_chess_claim(game) != QD_CLAIM_NONE ||
           qd_fail(error, QD_ERROR_INVALID,
                   _("a draw may be claimed only on the same position three times, or after fifty "
                     "moves without a capture or a pawn move"));
}

/* Annotators pass to show a threat. In check that would let the king be taken. */
bool
qd_chess_read_recorded_move(const void *state, QdSpan text, QdMove *move, QdError *error)
{
    const QdChessState *game = state;
    if (game->claimed != QD_CLAIM_NONE || !is_null_move(qd_span_trim(text)))
        return qd_chess_read_move(state, text, move, error);
    *move = (QdMove){.kind = QD_MOVE_PLAY};
    return !game->board.head.forced ||
           qd_fail(error, QD_ERROR_INVALID, _("a null move cannot answer a check"));
}
