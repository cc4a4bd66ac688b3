/* Telling chess from checkers, and both from other text. */
#include "games/checkers/diagonals.h"
#include "games/movetext/tokens.h"

enum {
    FIRST_DRAUGHTS_TYPE = 20
};

/* 11-15; or c3-d4 or c3:e5, from a dark square to one on another file, as no game of chess starts.
 */
bool
qd_has_draughts_shape(QdSpan word)
{
    int from = 0;
    int to = 0;
    if (qd_take_named_place(&word, &from))
        return (qd_take(&word, "-") || qd_take(&word, ":")) && qd_take_named_place(&word, &to) &&
               from % 8 != to % 8 && qd_holds(QD_DARK_SQUARES, from) &&
               qd_holds(QD_DARK_SQUARES, to);

    const QdSpan number = qd_take_digits(&word);
    if (qd_span_is_empty(number) || qd_span_length(number) > 2 || qd_span_is(number, "0"))
        return false;
    qd_take_blanks(&word);
    if (!qd_take(&word, "-") && !qd_take(&word, "x") && !qd_take(&word, "–"))
        return false;
    return qd_is_digit(qd_span_last(word)) && qd_span_has_only(word, "0123456789-x ");
}

/* It ends on a square, but for a promotion or a check; or it castles. */
static bool
has_chess_shape(QdSpan word)
{
    while (qd_is_one_of(qd_span_last(word), "+#=QRBNqrbn"))
        word.end--;
    if (qd_span_is_any(word, "o-o o-o-o 0-0 0-0-0"))
        return true;
    if (qd_span_length(word) < 2 || qd_span_length(word) > 8)
        return false;

    QdSpan square = {word.end - 2, word.end};
    int place = 0;
    word.end -= 2;
    return qd_take_named_place(&square, &place) &&
           ((uint8_t)qd_span_first(word) >= 0x80 /* a figurine */ ||
            qd_span_has_only(word, "KQRBNPabcdefgh12345678x:-") || qd_span_is_empty(word));
}

const QdDialect *
qd_dialect_of_move(QdSpan word)
{
    return qd_has_draughts_shape(word) ? &qd_pdn_dialect
           : has_chess_shape(word)     ? &qd_pgn_dialect
                                       : NULL;
}

int
qd_draughts_type(QdSpan game_type)
{
    int number = 0;
    return qd_take_count(&game_type, &number) && number >= FIRST_DRAUGHTS_TYPE ? number : 0;
}

static const QdDialect *
dialect_of_tag(const QdToken *tag)
{
    const QdSpan value = qd_span_trim(tag->content);
    if (qd_tag_is(tag->name, "GameType") && qd_draughts_type(value) != 0)
        return &qd_pdn_dialect;
    if (qd_tag_is(tag->name, "FEN"))
        return qd_span_has(value, '/')   ? &qd_pgn_dialect
               : qd_span_has(value, ':') ? &qd_pdn_dialect
                                         : NULL;
    return NULL;
}

static QdToken
scan_past_notes(QdScanner *scanner)
{
    QdToken token = qd_scan(scanner);
    while (token.kind == QD_TOKEN_COMMENT || token.kind == QD_TOKEN_GLYPH)
        token = qd_scan(scanner);
    return token;
}

static bool
opens_game(const QdDialect *dialect, QdSpan word)
{
    const QdGame *game = qd_game_find(qd_span(dialect->game), NULL);
    QdState state;
    QdMove move;
    if (game == NULL)
        return false;
    game->start(&(QdSettings){{0}}, &state);
    return game->read_move(&state, word, &move, NULL);
}

/* A numbered list of squares looks much the same, but has only one to a number. */
static const QdDialect *
dialect_of_bare_moves(QdScanner scanner)
{
    const QdToken number = scan_past_notes(&scanner);
    const QdToken move = scan_past_notes(&scanner);
    const QdToken next = scan_past_notes(&scanner);
    const QdDialect *dialect = qd_dialect_of_move(move.text);

    if (!qd_span_is(number.text, "1.") || dialect == NULL || !opens_game(dialect, move.text))
        return NULL;
    if (next.kind == QD_TOKEN_WORD)
        return qd_dialect_of_move(next.text) != NULL ? dialect : NULL;
    return next.kind != QD_TOKEN_NUMBER || qd_span_starts_with(next.text, "1.") ? dialect : NULL;
}

const QdDialect *
qd_dialect_of_text(QdSpan text)
{
    QdScanner scanner = {&qd_pgn_dialect, text, .line = 1};
    qd_scan_stray_text(&scanner);
    const QdDialect *dialect = dialect_of_bare_moves(scanner);
    bool has_tags = false;

    while (dialect == NULL && !qd_span_is_empty(scanner.rest)) {
        const QdToken token = qd_scan(&scanner);
        has_tags = has_tags || (token.kind == QD_TOKEN_TAG && token.starts_line);
        if (has_tags && token.kind == QD_TOKEN_TAG)
            dialect = dialect_of_tag(&token);
        else if (has_tags && token.kind == QD_TOKEN_WORD && qd_span_first(token.text) != '0')
            dialect = qd_dialect_of_move(token.text);
    }
    return dialect;
}
