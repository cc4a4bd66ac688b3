/* Stratego: nothing that one side may see or hear depends on the other's hidden ranks. */
#include "field.h"

enum {
    MAX_PLIES = 400
};

typedef struct {
    QdStratego start;
    QdMove moves[MAX_PLIES];
    int count;
} Game;

static QdStratego
replay(const Game *game)
{
    QdStratego position = game->start;
    for (int i = 0; i < game->count; i++)
        qd_stratego.apply(&position, &game->moves[i]);
    return position;
}

/* Deals the ranks of `side` anew at the start, in a way that fits all that the game has shown. */
static void
shuffle_hidden(Game *game, QdSide side, QdRandom *random)
{
    int origins[QD_FIELD_SQUARES];
    for (int square = 0; square < QD_FIELD_SQUARES; square++)
        origins[square] = square;
    for (int i = 0; i < game->count; i++)
        origins[game->moves[i].steps[0].to] = origins[game->moves[i].steps[0].from];

    const QdStratego now = replay(game);
    for (int i = 0; i < 10000; i++) {
        const int a = qd_random_between(random, 0, QD_FIELD_SQUARES - 1);
        const int b = qd_random_between(random, 0, QD_FIELD_SQUARES - 1);
        QdTile *first = &game->start.board[origins[a]];
        QdTile *second = &game->start.board[origins[b]];
        const int marks = now.board[a] | now.board[b];
        const bool both_move =
            qd_rank_moves(qd_tile_rank(*first)) && qd_rank_moves(qd_tile_rank(*second));
        if (qd_tile_side(now.board[a]) == side && qd_tile_side(now.board[b]) == side &&
            !(marks & QD_TILE_REVEALED) && (both_move || !(marks & QD_TILE_MOVED))) {
            const QdTile tile = *first;
            *first = *second;
            *second = tile;
        }
    }
}

static void
check_same_view(const QdStratego *a, const QdStratego *b, QdSide side)
{
    const QdStratego views[] = {field_view(a, side), field_view(b, side)};
    g_assert_cmpint(memcmp(&views[0], &views[1], sizeof views[0]), ==, 0);
}

/* A typed move is refused from the whole position, not from a view. */
static void
check_same_refusals(const QdStratego *a, const QdStratego *b)
{
    for (int i = 0; i < QD_FIELD_SQUARES * QD_FIELD_SQUARES; i += 7) {
        const QdMove move = qd_one_step(i / QD_FIELD_SQUARES, i % QD_FIELD_SQUARES);
        QdError errors[2];
        qd_stratego.refuse_step(a, NULL, move.steps[0], &errors[0]);
        qd_stratego.refuse_step(b, NULL, move.steps[0], &errors[1]);
        g_assert_cmpstr(errors[0].message, ==, errors[1].message);
    }
}

typedef struct {
    const char *why;
    QdStrategoVariant variant;
    QdLevel level;
    int plies;
    int games;
} Shuffle;

static const Shuffle shuffles[] = {
    {"easy", QD_CLASSIC, QD_LEVEL_EASY, 301, 10},
    {"medium at the start", QD_CLASSIC, QD_LEVEL_MEDIUM, 0, 10},
    {"medium", QD_CLASSIC, QD_LEVEL_MEDIUM, MAX_PLIES, 10},
    {"hard", QD_CLASSIC, QD_LEVEL_HARD, 201, 2},
    {"hard in Barrage", QD_BARRAGE, QD_LEVEL_HARD, 20, 2},
};

static void
test_shuffle(gconstpointer data)
{
    const Shuffle *row = data;
    QdRandom random = {.state = 1};
    for (int i = 0; i < row->games; i++) {
        Game game = {.start = field_deployed(row->variant, &random)};
        QdStratego real = game.start;
        for (; game.count < row->plies; game.count++) {
            game.moves[game.count] = field_random_play(&real, &random);
            qd_stratego.apply(&real, &game.moves[game.count]);
        }
        shuffle_hidden(&game, qd_opponent(real.turn), &random);
        const QdStratego other = replay(&game);
        g_assert_cmpint(memcmp(real.board, other.board, sizeof real.board), !=, 0);

        check_same_view(&real, &other, real.turn);
        check_same_refusals(&real, &other);
        const QdMove choices[] = {field_think(&real, row->level, 7),
                                  field_think(&other, row->level, 7)};
        g_assert_true(qd_move_equal(&choices[0], &choices[1]));

        shuffle_hidden(&game, real.turn, &random);
        const QdStratego neither = replay(&game);
        check_same_view(&real, &neither, QD_NOBODY);
    }
}

typedef struct {
    const char *why;
    const char *pieces;
    const char *move;
    const char *description;
    const char *seen; /* by Blue afterwards */
} Description;

static const Description descriptions[] = {
    {"a step shows only that it can move", "r2@e4", "e4-e5", "Red moves from E4 to E5.", "r?+."},
    {"a run shows a scout", "r2@e4", "e4-e6", "Red moves from E4 to E6.", "r2*."},
    {"a fight that is won", "r1@e4 bM@e5", "e4-e5",
     "Red attacks from E4 to E5: red spy (1) against blue marshal (10). The blue piece falls.",
     "r1*."},
    {"a fight that is lost", "r9@e4 bB@e5", "e4-e5",
     "Red attacks from E4 to E5: red general (9) against blue bomb. The red piece falls.", "bB=."},
    {"a fight of equals", "r4@e4 b4@e5", "e4-e5",
     "Red attacks from E4 to E5: red sergeant (4) against blue sergeant (4). Both fall.", "r?."},
};

static void
test_description(gconstpointer data)
{
    const Description *row = data;
    QdStratego position = field_of(row->pieces, "");
    const QdMove move = field_move(&position, qd_span(row->move));
    const QdPhrase description = qd_stratego.describe_move(&position, &move, QD_FIRST);
    g_assert_cmpstr(description.text, ==, row->description);

    qd_stratego.apply(&position, &move);
    position = field_view(&position, QD_SECOND);
    const QdPhrase seen = qd_stratego.write_position(&position);
    assert_contains(seen.text, row->seen);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_ROWS("/stratego/shuffle", shuffles, test_shuffle);
    ADD_ROWS("/stratego/description", descriptions, test_description);
    return g_test_run();
}
