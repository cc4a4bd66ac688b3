#include "field.h"

#include "base/square.h"
#include "games/stratego/notation.h"

int
field_square(const char *name)
{
    QdCoord square = {0};
    g_assert_true(qd_square_parse(name, QD_FIELD_SIZE, &square, NULL));
    return square.row * QD_FIELD_SIZE + square.column;
}

QdStratego
field_of(const char *pieces, const char *moves)
{
    const char *squares[QD_FIELD_SQUARES] = {NULL};
    g_auto(GStrv) words = g_strsplit_set(pieces, " @", -1);
    squares[field_square("a1")] = strstr(pieces, "rF") == NULL ? "rF" : NULL;
    squares[field_square("j10")] = strstr(pieces, "bF") == NULL ? "bF" : NULL;
    for (char **word = words; *word != NULL; word += 2)
        squares[field_square(word[1])] = word[0];

    QdPhrase text = {""};
    for (int i = 0; i < QD_FIELD_SQUARES; i++) {
        const char *vacant = qd_is_lake(i) ? "~" : ".";
        qd_phrase_add(&text, "%s%s", i > 0 && i % QD_FIELD_SIZE == 0 ? "/" : "",
                      squares[i] != NULL ? squares[i] : vacant);
    }
    qd_phrase_add(&text, " r 0");

    QdStratego position;
    QdError error;
    if (!qd_stratego.read_position(qd_span(text.text), &(QdSettings){{0}}, &position, &error))
        g_error("%s: %s", pieces, error.message);
    field_play(&position, moves);
    return position;
}

QdStratego
field_deployed(QdStrategoVariant variant, QdRandom *random)
{
    QdStratego position;
    qd_stratego.start(&(QdSettings){{(int)variant}}, &position);
    while (qd_stratego.turn(&position).kind == QD_MOVE_SET_UP) {
        QdMove move;
        qd_stratego.generate(&position, random, &move);
        qd_stratego.apply(&position, &move);
    }
    return position;
}

QdMove
field_move(const QdStratego *position, QdSpan text)
{
    QdMove move;
    QdError error;
    if (!qd_stratego.read_move(position, text, &move, &error))
        g_error("%s: %s", text.start, error.message);
    return move;
}

void
field_play(QdStratego *position, const char *moves)
{
    QdSpan rest = qd_span(moves);
    for (QdSpan word = qd_take_token(&rest); !qd_span_is_empty(word); word = qd_take_token(&rest)) {
        const QdMove move = field_move(position, word);
        qd_stratego.apply(position, &move);
    }
}

QdStratego
field_view(const QdStratego *position, QdSide side)
{
    QdStratego view = *position;
    qd_stratego.conceal(&view, side);
    return view;
}

const QdMoveList *
field_plays(const QdStratego *position)
{
    static QdMoveList list;
    list.count = 0;
    qd_stratego.list_plays(position, &list);
    return &list;
}

bool
field_lists(const QdStratego *position, QdStep step)
{
    const QdMoveList *plays = field_plays(position);
    const QdMove move = qd_one_step(step.from, step.to);
    for (int i = 0; i < plays->count; i++) {
        if (qd_move_equal(&plays->moves[i], &move))
            return true;
    }
    return false;
}

QdMove
field_random_play(const QdStratego *position, QdRandom *random)
{
    const QdMoveList *plays = field_plays(position);
    g_assert_cmpint(plays->count, >, 0);
    return plays->moves[qd_random_between(random, 0, plays->count - 1)];
}

void
field_check_move(const QdStratego *position, const char *move, const char *refusal)
{
    const QdStratego view = field_view(position, position->turn);
    QdSpan text = qd_span(move);
    QdStep step = {0};
    QdMove read;
    QdError error = {0};
    g_assert_true(qd_stratego_take_step(&text, &step));
    g_assert_cmpint(field_lists(&view, step), ==, refusal == NULL);
    g_assert_cmpint(qd_stratego.read_move(position, qd_span(move), &read, &error), ==,
                    refusal == NULL);
    if (refusal != NULL) {
        qd_stratego.refuse_step(&view, NULL, step, &error);
        assert_contains(error.message, refusal);
    }
}

QdMove
field_think(const QdStratego *position, QdLevel level, uint64_t seed)
{
    const QdStratego view = field_view(position, position->turn);
    const QdThinking thinking = {.level = level, .random = &(QdRandom){.state = seed}};
    QdAdvice advice = {0};
    g_assert_true(qd_stratego.think(&view, &thinking, &advice, NULL));
    g_assert_cmpint(advice.count, >, 0);
    g_assert_true(field_lists(position, advice.moves[0].steps[0]));
    return advice.moves[0];
}
