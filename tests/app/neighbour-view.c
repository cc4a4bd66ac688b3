/* The Neighbour view. */
#include "app/neighbour/chooser.h"

#include "driver.h"

/* A seed gives the same game in the window as in the library, and so as in the terminal. */
static void
test_game(Fixture *f, gconstpointer data G_GNUC_UNUSED)
{
    QdRandom random = {.state = 42};
    g_autoptr(QdGrid) board = qd_neighbour_default_board(NULL);
    g_autoptr(QdNeighbourGame) game = qd_neighbour_game_new(board, 3, &random, NULL);
    gpointer table = part(f, "table");
    gtk_editable_set_text(part(f, "name"), "<b>Henny");
    gtk_editable_set_text(part(f, "seed"), "42");
    gtk_spin_button_set_value(part(f, "rounds"), 3);
    expect(f, "<b>Henny: 0");
    expect(f, "Win ");

    for (QdRound round; qd_neighbour_game_play(game, &round);) {
        g_autofree char *where =
            g_strdup_printf("row %d and column %d", round.drawn.row, round.drawn.column);
        press(f, "Play Round");
        expect(f, where);
        g_assert_true(look_at(table, round.drawn)->flags & QD_LOOK_CHOSEN);
        g_assert_true(look_at(table, round.highest)->flags & QD_LOOK_BEST);
        g_assert_cmpint(count_looks(table, QD_LOOK_NEAR | QD_LOOK_BEST), ==, 8);
        g_assert_false(gtk_widget_get_mapped(part(f, "name")));
    }
    g_autofree char *margin = g_strdup_printf(
        "by %d points", abs(qd_neighbour_game_total(game) - qd_neighbour_game_target(game)));
    expect(f, margin);
    expect(f, "Round 1: row");
    expect(f, "Seed 42");
    press(f, "Play Again");
    expect(f, "in 3 rounds");
    gtk_spin_button_set_value(part(f, "rounds"), 1000);
    press(f, "Play All Remaining Rounds");
    expect(f, "Round 1000: row");
}

static void
test_boards(Fixture *f, gconstpointer data G_GNUC_UNUSED)
{
    g_autofree char *good = scratch_file("good.txt", "100 100 100\n100 800 100\n100 100 350\n");
    g_autofree char *bad = scratch_file("bad.txt", "100 100 100\n100 900 100\n100 100 100\n");
    qd_neighbour_chooser_open(part(f, "chooser"), good);
    expect(f, "You are already certain to lose");
    gtk_toggle_button_set_active(part(f, "heat"), TRUE);
    expect(f, "The hotter a cell");
    g_assert_cmpstr(look_at(part(f, "table"), (QdCoord){1, 1})->description, ==,
                    "800, would score 350");
    qd_neighbour_chooser_open(part(f, "chooser"), bad);
    expect(f, "bad.txt, row 2, column 2: 900");

    gtk_spin_button_set_value(part(f, "random_size"), 5);
    gtk_widget_activate_action(f->view, "neighbour.random-board", NULL);
    settle(f);
    g_assert_cmpint(count_looks(part(f, "table"), QD_LOOK_DARK), ==, 16);
    gtk_editable_set_text(part(f, "seed"), "x");
    expect(f, "The seed must be a whole number");
}

int
main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    add_window_test("/neighbour-view/game", "neighbour", test_game);
    add_window_test("/neighbour-view/boards", "neighbour", test_boards);
    return run_tests();
}
