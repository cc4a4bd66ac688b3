/* The dialects of movetext, and the shapes of their moves. */
#include "games/movetext/dialect.h"

#include "games/checkers/diagonals.h"

enum {
    FIRST_DRAUGHTS_TYPE = 20
};

const QdDialect qd_pgn_dialect = {
    .game = "chess",
    .players = {"White", "Black"},
    .line_marks = "%",
    .variants = "chess standard normal classical orthodox regular from position fromposition",
};

const QdDialect qd_pdn_dialect = {
    .game = "checkers",
    .players = {"Black", "White"},
    .game_type = "21",
    .line_marks = "%",
    .variants = "checkers draughts english american standard from position",
    .is_draughts = true,
};

static const QdDialect plain_dialect = {.line_marks = "%;#", .quotes_moves = true};

const QdDialect *
qd_dialect_of_game(const QdGame *game)
{
    return strcmp(game->name, qd_pgn_dialect.game) == 0   ? &qd_pgn_dialect
           : strcmp(game->name, qd_pdn_dialect.game) == 0 ? &qd_pdn_dialect
                                                          : &plain_dialect;
}

QdRosterTag
qd_roster_tag(const QdDialect *dialect, int index)
{
    const QdRosterTag roster[QD_N_ROSTER_TAGS] = {
        {"Event", "Event", "?"},
        {"Site", "Site", "?"},
        {"Date", "Date", "????.??.??"},
        {"Round", "Round", "?"},
        {dialect->players[QD_FIRST], qd_name_tag(QD_FIRST), "?"},
        {dialect->players[QD_SECOND], qd_name_tag(QD_SECOND), "?"},
    };
    return roster[index];
}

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
