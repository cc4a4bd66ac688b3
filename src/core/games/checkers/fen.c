/* Checkers positions as PDN's FEN tag writes them: B:W21,22,K30:B1-4. */
#include "games/checkers/checkers.h"

#include "base/buffer.h"

static const char letters[] = {[QD_CHECKERS_BLACK] = 'B', [QD_CHECKERS_WHITE] = 'W'};

bool
qd_checkers_take_number(QdSpan *rest, int *place)
{
    int number = 0;
    if (!qd_take_count(rest, &number))
        return false;
    *place = number >= 1 && number <= 32 ? qd_checkers_place(number) : -1;
    return true;
}

/* In either case, and with any blanks around it. */
static bool
take_symbol(QdSpan *rest, char symbol)
{
    qd_take_blanks(rest);
    if (qd_lower(qd_span_first(*rest)) != qd_lower(symbol))
        return false;
    rest->start++;
    qd_take_blanks(rest);
    return true;
}

static bool
take_side(QdSpan *rest, QdSide *side)
{
    *side = take_symbol(rest, letters[QD_FIRST]) ? QD_FIRST : QD_SECOND;
    return *side == QD_FIRST || take_symbol(rest, letters[QD_SECOND]);
}

static bool
refuse_form(QdSpan text, QdError *error)
{
    return qd_fail(error, QD_ERROR_INVALID, _("“%s” is not a position such as %s"),
                   qd_excerpt(text).text, "B:W21,22,K30:B1,2");
}

/* Takes a piece such as K30 or Kc1, or a range such as 21-32. */
static bool
take_pieces(QdSpan *rest, QdSide side, QdCheckersBoard *board, QdError *error)
{
    const char *start = rest->start;
    const bool are_kings = take_symbol(rest, 'K');
    int first = -1;
    if (qd_take_named_place(rest, &first) && qd_checkers_number(first) == 0)
        return qd_fail(error, QD_ERROR_INVALID, _("%s is a light square, and those are not used"),
                       qd_written_square(first).text);
    if (first < 0)
        qd_checkers_take_number(rest, &first);
    int last = first;
    if (take_symbol(rest, '-') && !qd_checkers_take_number(rest, &last))
        last = -1;
    if (first < 0 || last < first)
        return qd_fail(error, QD_ERROR_INVALID,
                       _("“%s” is not a square from 1 to 32, or a range of them"),
                       qd_excerpt((QdSpan){start, rest->start}).text);

    const QdSquares squares = QD_DARK_SQUARES & (2 * qd_only(last) - qd_only(first));
    QdSquares doubled = squares & ~qd_checkers_vacant(board);
    if (doubled != 0)
        return qd_fail(error, QD_ERROR_INVALID, _("there are two pieces on square %d"),
                       qd_checkers_number(qd_take_place(&doubled)));
    board->pieces[side] |= squares;
    board->kings |= are_kings ? squares : 0;
    return true;
}

static bool
take_army(QdSpan *rest, QdSide side, QdCheckersBoard *board, QdError *error)
{
    while (qd_is_one_of(qd_span_first(*rest), "Kk0123456789abcdefghABCDEFGH")) {
        if (!take_pieces(rest, side, board, error))
            return false;
        if (!take_symbol(rest, ','))
            break;
    }
    const int count = qd_count_squares(board->pieces[side]);
    if (count > QD_CHECKERS_ARMY)
        return qd_fail(error, QD_ERROR_INVALID, _("a side has twelve pieces at most, not %d"),
                       count);
    return true;
}

/* Some sites add the two counters of chess: ":H0:F1". */
static void
take_counters(QdSpan *rest)
{
    for (QdSpan ahead = *rest; take_symbol(&ahead, ':') &&
                               (take_symbol(&ahead, 'H') || take_symbol(&ahead, 'F')) &&
                               !qd_span_is_empty(qd_take_digits(&ahead));)
        *rest = ahead;
}

/* Collections of problems hold blank diagrams, written "W::.", so those are read too. Where "?"
 * leaves the side to move open, it is Black, as at the start. */
static bool
read_board(QdSpan text, QdCheckersBoard *board, QdError *error)
{
    QdSpan rest = text;
    bool is_listed[2] = {false, false};
    const bool is_open = take_symbol(&rest, '?');

    if (!is_open && !take_side(&rest, &board->side))
        return refuse_form(text, error);
    for (int i = 0; i < 2; i++) {
        QdSide side;
        if (!take_symbol(&rest, ':'))
            return refuse_form(text, error);
        if (!take_side(&rest, &side))
            continue;
        if (is_listed[side])
            return refuse_form(text, error);
        is_listed[side] = true;
        if (!take_army(&rest, side, board, error))
            return false;
    }
    take_counters(&rest);
    take_symbol(&rest, '.');
    if (!qd_span_is_empty(rest))
        return refuse_form(text, error);
    if (board->pieces[board->side] == 0 || board->pieces[qd_opponent(board->side)] != 0)
        return true;
    board->side = qd_opponent(board->side);
    return is_open ||
           qd_fail(error, QD_ERROR_INVALID, _("the side that has just moved has no pieces"));
}

/* Only a king can stand on the far row, so files do not always trouble to write its K. */
bool
qd_checkers_read_recorded_fen(QdSpan text, const QdSettings *settings, void *state,
                              QdPhrase *remark, QdError *error)
{
    (void)settings;
    QdCheckersBoard board = {0};
    if (!read_board(text, &board, error))
        return false;
    QdSquares uncrowned = 0;
    for (QdSide side = QD_FIRST; side <= QD_SECOND; side++)
        uncrowned |= board.pieces[side] & qd_checkers_far_row(side) & ~board.kings;
    board.kings |= uncrowned;
    if (uncrowned != 0)
        *remark = qd_phrase(_("a man on the far row, as on square %d, is read as a king"),
                            qd_checkers_number(qd_take_place(&uncrowned)));
    *(QdCheckers *)state = (QdCheckers){.board = board};
    return true;
}

bool
qd_checkers_read_fen(QdSpan text, const QdSettings *settings, void *state, QdError *error)
{
    QdPhrase unwanted;
    return qd_checkers_read_recorded_fen(text, settings, state, &unwanted, error);
}

static void
write_army(const QdCheckersBoard *board, QdSide side, QdPhrase *text)
{
    qd_phrase_add(text, ":%c", letters[side]);
    for (QdSquares pieces = board->pieces[side]; pieces != 0;) {
        const int place = qd_take_place(&pieces);
        qd_phrase_add(text, "%s%d%s", qd_holds(board->kings, place) ? "K" : "",
                      qd_checkers_number(place), pieces != 0 ? "," : "");
    }
}

QdPhrase
qd_checkers_write_fen(const void *state)
{
    const QdCheckers *game = state;
    QdPhrase text = qd_phrase("%c", letters[game->board.side]);
    write_army(&game->board, QD_CHECKERS_WHITE, &text);
    write_army(&game->board, QD_CHECKERS_BLACK, &text);
    return text;
}
