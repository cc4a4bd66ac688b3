/* eXtreme Gammon's XGID: 26 characters for the board and nine numbers, with colons between. The
 * board is always the bottom player's view, whoever is on roll. That player is our second side, as
 * it is GNU Backgammon's player 1. */
#include "games/backgammon/id.h"

#include "base/buffer.h"

enum {
    BOARD_LENGTH = QD_ON_BAR + 1,
    BOTTOM = 1, /* and the top player is -1 */
    JACOBY = 1, /* in the rules of a money game, beside 2 for beavers */
    ALL_RULES = 3
};

#define EXAMPLE "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10"

static bool
take_label(QdSpan *rest)
{
    QdSpan after = *rest;
    if (!qd_span_is_any(qd_take_letters(&after), "xgid"))
        return false;
    qd_take_blanks(&after);
    if (!qd_take(&after, "=") && !qd_take(&after, ":"))
        return false;
    qd_take_blanks(&after);
    *rest = after;
    return true;
}

bool
qd_is_xgid(QdSpan text)
{
    return take_label(&text) ||
           (qd_span_find(text, ":") == text.start + QD_MIN(BOARD_LENGTH, qd_span_length(text)) &&
            qd_span_has((QdSpan){text.start, text.start + BOARD_LENGTH}, '-'));
}

/* From the top player's bar, over the bottom player's points, to the bottom player's bar. The
 * bottom player's checkers are counted in capitals, from A for one. */
static bool
take_board(QdSpan *rest, QdLayout *layout)
{
    for (int point = 0; point < BOARD_LENGTH; point++, rest->start++) {
        const char letter = qd_span_first(*rest);
        if (letter >= 'A' && letter <= 'P' && point != 0)
            layout->own[point] = (uint8_t)(letter - 'A' + 1);
        else if (letter >= 'a' && letter <= 'p' && point != QD_ON_BAR)
            layout->other[QD_ON_BAR - point] = (uint8_t)(letter - 'a' + 1);
        else if (letter != '-')
            return false;
    }
    return true;
}

static bool
take_number(QdSpan *rest, int *number)
{
    return qd_take(rest, ":") && qd_take_count(rest, number);
}

/* 1, -1, or 0 for neither. */
static bool
take_player(QdSpan *rest, int *player)
{
    if (!qd_take(rest, ":"))
        return false;
    *player = qd_take(rest, "1") ? BOTTOM : qd_take(rest, "-1") ? -BOTTOM : 0;
    return *player != 0 || qd_take(rest, "0");
}

/* Two dice, 00 before the roll, or a letter for a double that awaits its answer. */
static bool
take_dice(QdSpan *rest, QdId *id)
{
    if (!qd_take(rest, ":"))
        return false;
    const QdSpan action = qd_take_letters(rest);
    const QdSpan dice = qd_take_digits(rest);
    if (qd_span_is_any(action, "b r"))
        id->fault = N_("beavers and raccoons are not played here");
    id->fields[QD_ID_DOUBLED] = qd_span_is_any(action, "d");
    if (qd_span_length(dice) != 2)
        return qd_span_is_any(action, "d b r") && qd_span_is_empty(dice);
    id->fields[QD_ID_FIRST_DIE] = dice.start[0] - '0';
    id->fields[QD_ID_SECOND_DIE] = dice.start[1] - '0';
    return qd_span_is_empty(action);
}

/* The last number, the highest cube, is missing from early IDs. eXtreme Gammon copies a drawing of
 * the board with its ID, on further lines. */
bool
qd_read_xgid(QdSpan text, QdId *id, QdError *error)
{
    QdSpan rest = text;
    int *fields = id->fields;
    int owner = 0;
    int turn = 0;
    int rules = 0;
    int highest_cube = 0;
    take_label(&rest);
    rest = qd_span_trim(qd_take_line(&rest));
    if (!take_board(&rest, &id->layout) || !take_number(&rest, &fields[QD_ID_DOUBLINGS]) ||
        !take_player(&rest, &owner) || !take_player(&rest, &turn) || turn == 0 ||
        !take_dice(&rest, id) || !take_number(&rest, &fields[QD_ID_SECOND_SCORE]) ||
        !take_number(&rest, &fields[QD_ID_FIRST_SCORE]) || !take_number(&rest, &rules) ||
        !take_number(&rest, &fields[QD_ID_LENGTH]) ||
        rules > (fields[QD_ID_LENGTH] > 0 ? 1 : ALL_RULES) ||
        !(qd_span_is_empty(rest) || (take_number(&rest, &highest_cube) && qd_span_is_empty(rest))))
        return qd_fail(error, QD_ERROR_INVALID, _("“%s” is not an XGID such as %s"),
                       qd_excerpt(text).text, EXAMPLE);

    id->has_fields = true;
    fields[QD_ID_PROGRESS] = QD_ID_PLAYING;
    fields[QD_ID_ROLLER] = turn == BOTTOM ? QD_SECOND : QD_FIRST;
    fields[QD_ID_CUBE_OWNER] = owner == 0 ? QD_ID_CENTRED : owner == BOTTOM ? QD_SECOND : QD_FIRST;
    fields[QD_ID_CRAWFORD] = fields[QD_ID_LENGTH] > 0 && rules != 0;
    fields[QD_ID_NO_JACOBY] = (rules & JACOBY) == 0;
    if (turn != BOTTOM)
        id->layout = qd_layout_turned(&id->layout);
    return true;
}
