/* GNU Backgammon's Position ID and Match ID, as its manual describes them: strings of bits, the
 * lowest of each byte first, in Base64. */
#include "games/backgammon/id.h"

#include "base/buffer.h"

enum {
    POSITION_ID_LENGTH = 14,
    MATCH_ID_LENGTH = 12
};

static const int field_widths[QD_N_ID_FIELDS] = {4, 2, 1, 1, 3, 1, 1, 2, 3, 3, 15, 15, 15, 1};

typedef QdUint128 Bits;

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/* Base64 takes the highest bit of each byte first. */
static Bits
bit_of_digit(int digit, int bit)
{
    return (Bits)1 << ((6 * digit + 5 - bit) ^ 7);
}

static void
add_base64(QdPhrase *phrase, Bits bits, int length)
{
    for (int digit = 0; digit < length; digit++) {
        int value = 0;
        for (int bit = 0; bit < 6; bit++)
            value |= ((bits & bit_of_digit(digit, bit)) != 0) << bit;
        qd_phrase_add(phrase, "%c", alphabet[value]);
    }
}

static Bits
read_base64(QdSpan digits)
{
    Bits bits = 0;
    for (int digit = 0; digit < (int)qd_span_length(digits); digit++) {
        const long value = strchr(alphabet, digits.start[digit]) - alphabet;
        for (int bit = 0; bit < 6; bit++)
            bits |= (value >> bit & 1) != 0 ? bit_of_digit(digit, bit) : 0;
    }
    return bits;
}

/* Each point is a 1 for every checker and then a 0, and the side on roll comes last. */
QdPhrase
qd_backgammon_write_position(const void *state)
{
    const QdBackgammon *game = state;
    const uint8_t *halves[2] = {game->layout.other, game->layout.own};
    Bits bits = 0;
    int length = 0;
    for (int half = 0; half < 2; half++) {
        for (int point = 1; point <= QD_ON_BAR; point++) {
            bits |= (((Bits)1 << halves[half][point]) - 1) << length;
            length += halves[half][point] + 1;
        }
    }
    QdPhrase id = {""};
    add_base64(&id, bits, POSITION_ID_LENGTH);
    return id;
}

QdPhrase
qd_backgammon_write_start(const void *state)
{
    const QdBackgammon *game = state;
    const bool is_doubled = game->stage == QD_STAGE_DOUBLED;
    const int fields[QD_N_ID_FIELDS] = {
        [QD_ID_DOUBLINGS] = game->doublings,
        [QD_ID_CUBE_OWNER] = game->cube_owner == QD_NOBODY ? QD_ID_CENTRED : game->cube_owner,
        [QD_ID_ROLLER] = game->roller,
        [QD_ID_CRAWFORD] = game->is_crawford,
        [QD_ID_PROGRESS] = game->stage == QD_STAGE_OPENING   ? QD_ID_NOT_STARTED
                           : game->stage == QD_STAGE_DROPPED ? QD_ID_DROPPED
                                                             : QD_ID_PLAYING,
        [QD_ID_DECIDER] = game->roller ^ is_doubled,
        [QD_ID_DOUBLED] = is_doubled,
        [QD_ID_FIRST_DIE] = game->dice[0],
        [QD_ID_SECOND_DIE] = game->dice[1],
        [QD_ID_LENGTH] = game->length,
        [QD_ID_FIRST_SCORE] = game->score[QD_FIRST],
        [QD_ID_SECOND_SCORE] = game->score[QD_SECOND],
        [QD_ID_NO_JACOBY] = !game->has_jacoby,
    };
    Bits bits = 0;
    for (int i = QD_N_ID_FIELDS - 1; i >= 0; i--)
        bits = bits << field_widths[i] | (unsigned)fields[i];
    QdPhrase text = qd_backgammon_write_position(state);
    qd_phrase_add(&text, ":");
    add_base64(&text, bits, MATCH_ID_LENGTH);
    return text;
}

static void
take_checkers(Bits *bits, uint8_t *checkers)
{
    for (int point = 1; point <= QD_ON_BAR; point++, *bits >>= 1) {
        for (; (*bits & 1) != 0; *bits >>= 1)
            checkers[point]++;
    }
}

static void
unpack(QdSpan position, QdSpan match_id, QdId *id)
{
    Bits bits = read_base64(position);
    take_checkers(&bits, id->layout.other);
    take_checkers(&bits, id->layout.own);
    if (bits != 0)
        id->fault = N_("it has checkers beyond the last point");

    id->has_fields = !qd_span_is_empty(match_id);
    bits = read_base64(match_id);
    for (int i = 0; i < QD_N_ID_FIELDS; bits >>= field_widths[i++])
        id->fields[i] = (int)(bits & ((1U << field_widths[i]) - 1));
}

/* What GNU Backgammon and the forums print before an ID comes along when it is copied. */
static QdSpan
take_id(QdSpan *rest)
{
    for (;;) {
        while (qd_is_blank(qd_span_first(*rest)) || qd_is_one_of(qd_span_first(*rest), ":=,;"))
            rest->start++;
        const char *start = rest->start;
        while (qd_is_one_of(qd_span_first(*rest), alphabet))
            rest->start++;
        const QdSpan word = {start, rest->start};
        if (qd_span_is_empty(word) ||
            !qd_span_is_any(word,
                            "gnu backgammon gnubg gnubgid position match id positionid matchid"))
            return word;
    }
}

/* The two may come in either order, and a drawing of the board may follow on further lines. */
bool
qd_read_gnu_id(QdSpan text, QdId *id, QdError *error)
{
    QdSpan rest = text;
    const QdSpan first = take_id(&rest);
    const QdSpan second = take_id(&rest);
    const bool is_reversed = qd_span_length(second) == POSITION_ID_LENGTH;
    const QdSpan position = is_reversed ? second : first;
    const QdSpan match_id = is_reversed ? first : second;
    if (qd_span_length(position) != POSITION_ID_LENGTH)
        return qd_fail(error, QD_ERROR_INVALID,
                       _("“%s” is not a Position ID, which is 14 characters such as %s"),
                       qd_excerpt(text).text, "4HPwATDgc/ABMA");
    if (first.end != text.end && (qd_span_length(match_id) != MATCH_ID_LENGTH ||
                                  !qd_span_is_empty(qd_span_trim(qd_take_line(&rest)))))
        return qd_fail(error, QD_ERROR_INVALID,
                       _("“%s” does not end in a Match ID, which is 12 characters such as %s"),
                       qd_excerpt(text).text, "cAkAAAAAAAAA");
    unpack(position, match_id, id);
    return true;
}
