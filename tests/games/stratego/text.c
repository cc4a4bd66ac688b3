/* Stratego: set-ups, and moves and positions as text. */
#include "field.h"

#define ARMY "622628M264/823912772B/3B34464B75/325553BFBB"
#define BARRAGE "..2....2../.M....1.../.......B.9/..3....F.."

typedef struct {
    const char *why;
    QdStrategoVariant variant;
    const char *text;
    const char *written; /* or NULL if it is refused */
    const char *refusal;
} SetUp;

static const SetUp set_ups[] = {
    {"a classic army", QD_CLASSIC, ARMY, ARMY, NULL},
    {"Barrage, with gaps", QD_BARRAGE, BARRAGE, BARRAGE, NULL},
    {"as a person writes it", QD_CLASSIC,
     "\n6 2 2 6 2 8 10 2 6 4\r\n8 2 3 9 1 2 7 7 2 b\r\n\r\n3B344 64B75 /\n\t325553bfbb\n", ARMY,
     NULL},
    {"wrong counts", QD_CLASSIC, "622628MM64/823912772B/3B34464B75/325553BFBB", NULL,
     "scout (2): 7 instead of 8; marshal (10): 2 instead of 1"},
    {"the other variant's army", QD_CLASSIC, BARRAGE, NULL, "bomb: 1 instead of 6"},
    {"no piece can move", QD_CLASSIC, "BB26BBM2BB/8239127726/3234464275/3255538F64", NULL,
     "no piece can move"},
    {"a short row", QD_BARRAGE, "..2....2../.M....1../.......B.9/..3....F..", NULL,
     "row 2 of the set-up has 9 squares"},
    {"a long row", QD_BARRAGE, BARRAGE ".", NULL, "row 4 of the set-up has 11 squares"},
    {"five rows", QD_BARRAGE, BARRAGE "/..........", NULL, "four rows"},
    {"nothing", QD_CLASSIC, "", NULL, "four rows"},
    {"a stray letter", QD_CLASSIC, "62é", NULL, "row 1 of the set-up: “é” is not a piece"},
    {"a play too soon", QD_CLASSIC, "e4-e5", NULL, "set up first"},
};

static void
test_set_up(gconstpointer data)
{
    const SetUp *row = data;
    QdStratego position;
    QdMove move;
    QdError error;
    qd_stratego.start(&(QdSettings){{(int)row->variant}}, &position);
    g_assert_cmpint(qd_stratego.read_move(&position, qd_span(row->text), &move, &error), ==,
                    row->refusal == NULL);
    if (row->refusal != NULL) {
        assert_contains(error.message, row->refusal);
        return;
    }
    const QdPhrase written = qd_stratego.write_move(&position, &move);
    g_assert_cmpstr(written.text, ==, row->written);
}

static void
test_setting_up(void)
{
    QdStratego position;
    qd_stratego.start(&(QdSettings){{QD_CLASSIC}}, &position);
    for (QdSide side = QD_FIRST; side <= QD_SECOND; side++) {
        g_assert_cmpint(qd_stratego.turn(&position).side, ==, side);
        g_assert_cmpint(qd_stratego.turn(&position).kind, ==, QD_MOVE_SET_UP);
        g_assert_cmpint(qd_stratego.outcome(&position).result, ==, QD_RESULT_NONE);
        g_assert_cmpint(field_plays(&position)->count, ==, 0);
        field_play(&position, ARMY);
    }
    const QdPhrase text = qd_stratego.write_position(&position);
    g_assert_cmpstr(text.text, ==,
                    "bBBFB355523/b57B46443B3/bB277219328/b462M826226/..~~..~~../..~~..~~../"
                    "r622628M264/r823912772B/r3B34464B75/r325553BFBB r 0");
}

static void
test_swap(void)
{
    QdStratego position;
    QdMove draft;
    QdScene scene = {0};
    QdError error;
    qd_stratego.start(&(QdSettings){{QD_BARRAGE}}, &position);
    field_play(&position, BARRAGE);
    g_assert_true(qd_stratego.read_move(&position, qd_span(BARRAGE), &draft, NULL));

    const QdStep flag_to_corner = {(uint8_t)field_square("c10"), (uint8_t)field_square("a10")};
    const QdStep out_of_bounds = {(uint8_t)field_square("a10"), (uint8_t)field_square("a6")};
    g_assert_true(qd_stratego.swap(&position, &draft, flag_to_corner, NULL));
    g_assert_false(qd_stratego.swap(&position, &draft, out_of_bounds, &error));
    assert_contains(error.message, "rows 7 to 10");

    qd_stratego.fill_scene(&position, &draft, &scene);
    const QdSpot flag = scene.spots[flag_to_corner.to];
    g_assert_true(flag.count == 1 && flag.side == QD_SECOND && flag.kind == QD_FLAG);
    g_assert_cmpint(scene.spots[flag_to_corner.from].count, ==, 0);
}

/* Lets every piece that can reach the middle rows leave, until none can. */
static int
count_walled_in(QdStratego position)
{
    int left = 0;
    bool is_clear[QD_FIELD_SQUARES] = {false};
    for (int pass = 0; pass < QD_ARMY_SQUARES; pass++) {
        left = 0;
        for (int square = 0; square < QD_FIELD_SQUARES; square++) {
            const QdTile tile = position.board[square];
            if (tile != 0 && !qd_rank_moves(qd_tile_rank(tile)))
                continue;
            for (int direction = 0; direction < 4; direction++) {
                const int next = qd_field_next(square, direction);
                is_clear[square] |= next >= 0 && (is_clear[next] || next / 20 == 2);
            }
            left += tile != 0 && !is_clear[square];
        }
    }
    return left;
}

static void
test_generated(gconstpointer data)
{
    enum {
        SEEDS = 500
    };
    const QdSettings settings = {{*(const int *)data}};
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        QdStratego position;
        QdMove move;
        qd_stratego.start(&settings, &position);
        qd_stratego.generate(&position, &(QdRandom){.state = seed}, &move);
        const QdPhrase text = qd_stratego.write_move(&position, &move);
        field_play(&position, text.text);
        g_assert_cmpint(count_walled_in(position), ==, 0);
        g_hash_table_add(seen, g_strdup(text.text));
    }
    g_assert_cmpuint(g_hash_table_size(seen), >, SEEDS * 9 / 10);
}

#define VACANT "........../"
#define MIDDLE "..~~..~~../..~~..~~../"
#define FIELD(top, bottom) top "/" VACANT VACANT VACANT MIDDLE VACANT VACANT VACANT bottom
#define FEW FIELD("bF5+........", "rF9*........")

typedef struct {
    const char *why;
    const char *text;
    const char *refusal;
} Position;

static const Position positions[] = {
    {"the start", FIELD("..........", "..........") " r set-up", NULL},
    {"Blue to set up",
     VACANT VACANT VACANT VACANT MIDDLE "r622628M264/r823912772B/r3B34464B75/r325553BFBB b set-up",
     NULL},
    {"marks, and both sides in a row", FIELD("bFB=.r2*b4+.....", "rF9........") " b 17", NULL},
    {"the latest moves", FEW " r 2 b2-b1 c10-b10", NULL},
    {"a flag has been taken", FIELD("r2*b5........", "rF.........") " b 0", NULL},
    {"no flags", FIELD("b5.........", "r5.........") " r 0", "neither side has a flag"},
    {"two marshals", FIELD("bFMM.......", "rF9........") " r 0", "c10: the army has no more"},
    {"a concealed piece", FIELD("b?.........", "rF9........") " r 0", "a10: a position must give"},
    {"a piece without a side", FIELD("F.........", "rF9........") " r 0", "a10: expected"},
    {"a bomb that has moved", FIELD("bFB+........", "rF9........") " r 0", "b10: bombs"},
    {"no lakes", VACANT VACANT VACANT VACANT VACANT, "c6 is a lake"},
    {"a long row", FIELD("bF..........", "rF9........") " r 0", "after row 10"},
    {"no turn", FEW, "the turn"},
    {"too many quiet moves", FEW " r 201", "from 0 to 200"},
    {"pieces before Red sets up", FEW " r set-up", "a10: Red sets up on an empty field"},
    {"part of an army", FIELD("..........", "rF9........") " b set-up", "wrong pieces"},
    {"a crooked move", FEW " r 2 a2-b1", "“a2-b1” is not a move"},
    {"a move that was not made", FEW " r 2 e7-e6", "e7-e6 cannot have led"},
};

static void
test_position(gconstpointer data)
{
    const Position *row = data;
    QdStratego position;
    QdError error;
    g_assert_cmpint(
        qd_stratego.read_position(qd_span(row->text), &(QdSettings){{0}}, &position, &error), ==,
        row->refusal == NULL);
    if (row->refusal != NULL) {
        assert_contains(error.message, row->refusal);
        return;
    }
    const QdPhrase written = qd_stratego.write_position(&position);
    g_assert_cmpstr(written.text, ==, row->text);
}

static void
test_written_forms(void)
{
    static const char *const good[] = {"e9-e10", "e9e10", "e9xe10", "E9XE10", " E9 e10 "};
    static const char *const bad[] = {"", "e9", "e9-e11", "e9-k9", "e9-e10-e9", "e0-e1"};
    const QdStratego position = field_of("r5@e9", "");
    QdMove move;
    QdError error;
    for (size_t i = 0; i < G_N_ELEMENTS(good); i++) {
        g_assert_true(qd_stratego.read_move(&position, qd_span(good[i]), &move, NULL));
        const QdPhrase written = qd_stratego.write_move(&position, &move);
        g_assert_cmpstr(written.text, ==, "e9-e10");
    }
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
        g_assert_false(qd_stratego.read_move(&position, qd_span(bad[i]), &move, &error));
        assert_contains(error.message, "is not a move");
    }
}

int
main(int argc, char **argv)
{
    static const int variants[] = {QD_CLASSIC, QD_BARRAGE};
    g_test_init(&argc, &argv, NULL);
    ADD_ROWS("/stratego/set-up", set_ups, test_set_up);
    g_test_add_func("/stratego/setting-up", test_setting_up);
    g_test_add_func("/stratego/swap", test_swap);
    g_test_add_data_func("/stratego/generated/classic", &variants[0], test_generated);
    g_test_add_data_func("/stratego/generated/barrage", &variants[1], test_generated);
    ADD_ROWS("/stratego/position", positions, test_position);
    g_test_add_func("/stratego/written-forms", test_written_forms);
    return g_test_run();
}
