/* Finding a game's variant from its tags or, where they name none, from its moves. */
#include "games/movetext/variant.h"

#include "games/checkers/checkers.h"
#include "games/movetext/tokens.h"

#include <stdlib.h>

enum {
    INTERNATIONAL = 20,
    ITALIAN = 22,
    SPANISH = 24,
    RUSSIAN = 25
};

/* The GameType numbers of the PDN standard. */
static const struct {
    int number;
    const char *name;
} game_types[] = {
    {20, N_("international draughts")}, {22, N_("Italian draughts")},
    {23, N_("pool checkers")},          {24, N_("Spanish draughts")},
    {25, N_("Russian draughts")},       {26, N_("Brazilian draughts")},
    {27, N_("Canadian draughts")},      {28, N_("Portuguese draughts")},
    {29, N_("Czech draughts")},         {30, N_("Turkish draughts")},
    {31, N_("Thai draughts")},          {40, N_("Frisian draughts")},
    {41, N_("Spantsiretti draughts")},
};

/* Parts of the names of the kinds of chess whose rules differ, and not only their start. */
static const char other_rules[] =
    "3check 4player 5check alice anti atomic berolina bughouse capablanca crazy cylind dark duck "
    "extinction fivecheck fogofwar fourplayer giveaway gothic horde kingofthehill knightmate koth "
    "kriegspiel loser losing makruk marseillais placement progressive racing seirawan shatranj "
    "shogi spartan spell suicide threecheck torpedo twokings xiangqi";

/* More of those, and the rules that they change. These count only from the start of a word, because
 * "Giuoco Piano castling" is not "No castling". */
static const char other_rules_at_word[] =
    "amazonchess captureall captureany captureown castlingban "
    "castlingforbidden chaturanga checkless circe courier doublemove fairy forcedcapture gardner "
    "hexagonal janggi kingcapture losalamos madrasi minichess monsterchess mustcapture nocastl "
    "nocheck noenpassant noncastl nopromot nostalemate pawnback pawnonesquare pawnsback "
    "pawnside pawnsside regicide selfcapture sideways sittuyin stalemateisawin stalemateisloss "
    "stalemateiswin stalematelos stalematewin takeall withoutcastl withoutenpassant";

static const char *
name_of_type(int number)
{
    for (size_t i = 0; i < QD_LENGTH(game_types); i++) {
        if (game_types[i].number == number)
            return _(game_types[i].name);
    }
    return NULL;
}

bool
qd_refuse_variant(const char *name, QdError *error)
{
    return qd_fail(error, QD_ERROR_UNREADABLE,
                   _("this game is of a variant that Quadrille does not play: %s"), name);
}

/* The number may be followed by the first colour, the board's size and more: 21,B,8,8,N1,0. */
static bool
admits_game_type(const QdDialect *dialect, QdSpan value, QdError *error)
{
    QdSpan rest = value;
    if (dialect->is_draughts && qd_take(&rest, dialect->game_type) &&
        !qd_is_digit(qd_span_first(rest)) && qd_span_find(rest, ",10,") == NULL)
        return true;
    const char *name = name_of_type(qd_draughts_type(value));
    return qd_refuse_variant(
        name != NULL ? name : qd_phrase("GameType “%s”", qd_excerpt(value).text).text, error);
}

bool
qd_dialect_is_named(const QdDialect *dialect, QdSpan variant)
{
    for (QdSpan rest = qd_span_trim(variant); !qd_span_is_empty(rest);) {
        const QdSpan word = qd_take_token(&rest);
        if (!qd_span_is(word, "?") && !qd_span_is_any(word, dialect->variants))
            return false;
    }
    return true;
}

/* Its letters and digits, in lower case. */
static QdPhrase
plain_name(QdSpan variant)
{
    QdPhrase plain = {""};
    size_t length = 0;
    for (; !qd_span_is_empty(variant) && length < sizeof plain.text - 1; variant.start++) {
        if (qd_is_letter(*variant.start) || qd_is_digit(*variant.start))
            plain.text[length++] = qd_lower(*variant.start);
    }
    return plain;
}

static bool
starts_with_other_rules(QdSpan words)
{
    const QdPhrase plain = plain_name(words);
    for (QdSpan rest = qd_span(other_rules_at_word); !qd_span_is_empty(rest);) {
        if (qd_span_starts_with(qd_span(plain.text), qd_excerpt(qd_take_token(&rest)).text))
            return true;
    }
    return false;
}

static bool
names_other_rules(QdSpan variant)
{
    const QdPhrase plain = plain_name(variant);
    for (QdSpan rest = qd_span(other_rules); !qd_span_is_empty(rest);) {
        if (strstr(plain.text, qd_excerpt(qd_take_token(&rest)).text) != NULL)
            return true;
    }
    while (!qd_span_is_empty(variant)) {
        const QdSpan words = variant;
        if (qd_span_is_empty(qd_take_letters(&variant)))
            variant.start++;
        else if (starts_with_other_rules(words))
            return true;
    }
    return false;
}

bool
qd_dialect_admits(const QdDialect *dialect, QdSpan tag, QdSpan value, QdError *error)
{
    /* Chess sites put words such as "Blitz" in a GameType tag. */
    const bool is_type = qd_tag_is(tag, "GameType");
    value = qd_span_trim(value);
    if (is_type && qd_draughts_type(value) != 0)
        return admits_game_type(dialect, value, error);
    if (!(is_type ? dialect->is_draughts : qd_tag_is(tag, "Variant")) ||
        qd_dialect_is_named(dialect, value))
        return true;
    return (!dialect->is_draughts && !names_other_rules(value)) ||
           qd_refuse_variant(qd_excerpt(value).text, error);
}

/* What a game's text shows. */
typedef struct {
    bool has_start;
    int n_moves;
    bool white_begins; /* from our White's side of the board */
    int squares_past_32;
    int named_moves;
    int mirrored_lead; /* steps that fit only a board with 1 in its corner, less those of ours */
} Signs;

static int
count_squares_past_32(QdSpan text)
{
    int count = 0;
    while (!qd_span_is_empty(text)) {
        int number = 0;
        if (!qd_take_count(&text, &number))
            text.start++;
        count += number > 32 && number <= 50;
    }
    return count;
}

/* Of two squares by our numbers. */
static bool
are_neighbours(int one, int other)
{
    const int from = qd_checkers_place(one);
    const int to = qd_checkers_place(other);
    return abs(from / 8 - to / 8) == 1 && abs(from % 8 - to % 8) == 1;
}

/* Italy and Spain turn the board so that each row is numbered from its other end. */
static int
mirror(int number)
{
    return (number - 1) / 4 * 4 + 4 - (number - 1) % 4;
}

static void
note_move(QdSpan move, Signs *signs)
{
    int from = 0;
    int to = 0;
    signs->squares_past_32 += count_squares_past_32(move);
    if (qd_take_named_place(&move, &from)) {
        signs->named_moves++;
        from = qd_checkers_number(from);
    } else if (qd_take_count(&move, &from) && qd_take(&move, "-") && qd_take_count(&move, &to) &&
               QD_MIN(from, to) >= 1 && QD_MAX(from, to) <= 32) {
        signs->mirrored_lead += are_neighbours(mirror(from), mirror(to)) - are_neighbours(from, to);
    }
    if (signs->n_moves++ == 0)
        signs->white_begins = !signs->has_start && from >= 21 && from <= 24;
}

static const char *
judge(const Signs *signs)
{
    enum {
        MORE_THAN_A_SLIP = 2
    };
    if (signs->squares_past_32 >= MORE_THAN_A_SLIP)
        return name_of_type(INTERNATIONAL);
    if (signs->named_moves > 0)
        return signs->white_begins || signs->has_start ? name_of_type(RUSSIAN) : NULL;
    if (signs->white_begins)
        return name_of_type(signs->mirrored_lead >= 0 ? ITALIAN : RUSSIAN);
    if (signs->mirrored_lead >= MORE_THAN_A_SLIP)
        return name_of_type(signs->has_start ? ITALIAN : SPANISH);
    return NULL;
}

const char *
qd_guess_variant(const QdDialect *dialect, QdSpan game)
{
    QdScanner scanner = {dialect, game, .line = 1};
    Signs signs = {0};
    while (dialect->is_draughts && !qd_span_is_empty(scanner.rest)) {
        const QdToken token = qd_scan(&scanner);
        if (token.kind == QD_TOKEN_TAG && qd_tag_is(token.name, "GameType"))
            return NULL;
        if (token.kind == QD_TOKEN_TAG && qd_tag_is(token.name, "FEN")) {
            signs.has_start = true;
            signs.squares_past_32 += count_squares_past_32(token.content);
        } else if (token.kind == QD_TOKEN_WORD && qd_has_draughts_shape(token.text)) {
            note_move(token.text, &signs);
        }
    }
    return judge(&signs);
}
