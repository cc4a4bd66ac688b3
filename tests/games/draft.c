/* What a series of clicks means. */
#include "games/draft.h"
#include "base/square.h"
#include "games/script.h"
#include "host/games.h"
#include "support.h"

typedef struct {
    const char *why;
    const char *game;
    const char *position;
    const char *after;
    const char *clicks;  /* squares, or the first side's points; "<" takes a step back */
    const char *moves;   /* that the draft then stands for */
    const char *refusal; /* of the last click */
} Row;

static const Row rows[] = {
    {"a piece and then a square", "chess", NULL, "", "g1 f3", "Nf3", NULL},
    {"another piece is picked up instead", "chess", NULL, "", "g1 e2 e4", "e4", NULL},
    {"a second click lets go", "chess", NULL, "", "g1 g1 f3", "", "no piece"},
    {"the reason is the game's", "chess", "4k3/8/8/8/8/5r2/8/4K2R w K - 0 1", "", "e1 g1", "",
     "through check"},
    {"a promotion leaves a choice", "chess", "8/P7/8/8/8/8/7k/4K3 w - - 0 1", "", "a7 a8",
     "a8=Q a8=R a8=B a8=N", NULL},
    {"half a jump is no move", "checkers", "B:W14,23,32:B9,1", "", "b6 d4", "", NULL},
    {"a jump hop by hop", "checkers", "B:W14,23,32:B9,1", "", "b6 d4 f2", "9x18x27", NULL},
    {"the only jumper needs one click", "checkers", "B:W14,23,32:B9,1", "", "f2", "9x18x27", NULL},
    {"two ways to one square", "checkers", "B:W6,7,14,15:B2", "", "d8 d4", "", "more than one way"},
    {"one of the two ways", "checkers", "B:W6,7,14,15:B2", "", "d8 f6 d4", "2x11x18", NULL},
    {"a hop is taken back", "checkers", "B:W6,7,14,15:B2", "", "d8 f6 < b6 d4", "2x9x18", NULL},
    {"a piece that may not move", "checkers", "B:W14,23,32:B9,1", "", "b8", "", "must capture"},
    {"both dice in one click", "backgammon", NULL, "65", "24 13", "24/13", NULL},
    {"the dice in either order", "backgammon", NULL, "31", "6 5 8 5", "8/5 6/5", NULL},
    {"a die is left", "backgammon", NULL, "31", "8 5", "", NULL},
};

static int
place_of(const QdGame *game, const char *name)
{
    QdCoord square;
    if (game->board.shape == QD_BOARD_POINTS)
        return (int)g_ascii_strtoll(name, NULL, 10) - 1;
    g_assert_true(qd_square_parse(name, game->board.columns, &square, NULL));
    return square.row * game->board.columns + square.column;
}

static void
test_clicks(gconstpointer data)
{
    const Row *row = data;
    const QdGame *game = qd_game_find(qd_span(row->game), NULL);
    g_autoptr(QdRecord) record =
        qd_record_for_question(game, &(QdSettings){{0}}, row->position, NULL);
    g_assert_true(qd_record_play_list(record, qd_span(row->after), NULL));

    QdDraft draft;
    QdError error;
    bool accepted = true;
    qd_draft_begin(&draft, record);
    g_auto(GStrv) clicks = g_strsplit(row->clicks, " ", -1);
    for (char **click = clicks; *click != NULL; click++) {
        g_assert_true(accepted);
        accepted = g_str_equal(*click, "<")
                       ? qd_draft_take_back(&draft)
                       : qd_draft_touch(&draft, place_of(game, *click), &error);
    }
    g_assert_true(accepted == (row->refusal == NULL));
    if (row->refusal != NULL)
        assert_contains(error.message, row->refusal);

    QdMove moves[QD_MAX_COMPLETIONS];
    QdPhrase found = {""};
    for (int i = 0, count = qd_draft_complete(&draft, moves, NULL); i < count; i++)
        qd_phrase_add(&found, "%s%s", i > 0 ? " " : "",
                      game->write_move(qd_record_state(record), &moves[i]).text);
    g_assert_cmpstr(found.text, ==, row->moves);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_ROWS("/draft", rows, test_clicks);
    return g_test_run();
}
