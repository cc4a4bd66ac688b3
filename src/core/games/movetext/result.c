/* The result of a game, as PGN and PDN write it. The first player's share comes first. */
#include "games/movetext/tokens.h"

const char *
qd_write_result(QdResult result)
{
    static const char *const texts[] = {"1-0", "0-1", "1/2-1/2", "*"};
    return texts[result];
}

/* One side's share of a result, in halves; -1 if there is none. */
static int
take_share(QdSpan *rest)
{
    qd_take_blanks(rest);
    if (qd_take(rest, "1/2") || qd_take(rest, "½") || qd_take(rest, "0.5"))
        return 1;
    return qd_take(rest, "0") ? 0 : qd_take(rest, "1") ? 2 : qd_take(rest, "2") ? 4 : -1;
}

bool
qd_parse_result(const QdDialect *dialect, QdSpan text, QdResult *result)
{
    const int first = take_share(&text);
    int second = first == 1 ? 1 : -1; /* a half may stand alone */
    qd_take_blanks(&text);
    if (qd_take(&text, "-") || qd_take(&text, "–") || qd_take(&text, ":"))
        second = take_share(&text);
    if (first < 0 || second < 0 || !qd_span_is_empty(text))
        return false;

    /* Draughts players may share two points, and 0-0 says that both forfeited. */
    const int total = first + second;
    *result = first > second   ? QD_RESULT_FIRST
              : first < second ? QD_RESULT_SECOND
              : total > 0      ? QD_RESULT_DRAW
                               : QD_RESULT_NONE;
    return total == 2 || (dialect->is_draughts && (total == 0 || total == 4));
}
