/* Second Chance, the tally, Simulate and the animation, in the real window. */
#include "app/driver.h"
#include "app/neighbour/chooser.h"
#include "app/neighbour/tally-file.h"
#include "app/preferences.h"
#include "base/counting.h"

/* Its four cells score 400, 500, 600 and 700. Seed 1 sets 627 a round, and draws 700 first. */
static void
start_small_game(Fixture *f, int rounds, int rerolls)
{
    g_autofree char *path = scratch_file(
        "small.csv", "400,100,100,500\n100,100,100,100\n100,100,100,100\n600,100,100,700\n");
    qd_neighbour_chooser_open(part(f, "chooser"), path);
    settle(f);
    gtk_spin_button_set_value(part(f, "rounds"), rounds);
    gtk_switch_set_active(part(f, "second_chance"), rerolls > 0);
    gtk_spin_button_set_value(part(f, "rerolls"), rerolls);
    gtk_editable_set_text(part(f, "seed"), "1");
}

static void
put_saved_file(const char *name, const char *text)
{
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "quadrille", name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

static void
test_second_chance(Fixture *f, gconstpointer data G_GNUC_UNUSED)
{
    start_small_game(f, 1, 1);
    expect(f, "Win 43.8%"); /* 1 − ¾ × ¾ */
    press(f, "Play Round");
    expect(f, "Keep 700");
    expect(f, "Win 100%");
    g_assert_false(shows(f, "Best:"));
    press(f, "Reroll");
    expect(f, "Round 1: rerolled 700");
    expect(f, "Best: keep");
    expect(f, "Keep 100% · Reroll 25.0%");
    expect(f, "Cost 75.0%");
    expect(f, "of 1 game");
    expect(f, "Expected wins: 0.4");

    press(f, "Play Again");
    g_assert_false(shows(f, "Your Decisions"));
    gtk_editable_set_text(part(f, "seed"), "1");
    press(f, "Play Round");
    press(f, "Keep 700");
    expect(f, "You won by 73 points");
    expect(f, "Every decision was the best one");
    reopen(f, "neighbour");
    expect(f, "of 2 games");
    expect(f, "Expected wins: 0.9");
    press(f, "Reset the Tally");
    press(f, "Reset");
    g_assert_false(shows(f, "Expected wins"));
}

static void
test_decision_comes_back(Fixture *f, gconstpointer data G_GNUC_UNUSED)
{
    start_small_game(f, 3, 3);
    press(f, "Play Round");
    press(f, "Keep 700");
    press(f, "Play Round");
    press(f, "Reroll");
    g_autofree char *keep = g_strdup(gtk_button_get_label(part(f, "keep")));
    g_autofree char *story = g_strdup(gtk_label_get_text(part(f, "story")));
    reopen(f, "neighbour");
    expect(f, "Round 2 of 3");
    expect(f, "2 rerolls");
    expect(f, ": 700");
    expect(f, story);
    press(f, keep);
    press(f, "Play All Remaining Rounds");
    expect(f, "Round 2: rerolled");
}

static void
test_certain(Fixture *f, gconstpointer data G_GNUC_UNUSED)
{
    g_autofree char *path = scratch_file("high.csv", "800,100,100\n100,100,100\n100,100,100\n");
    start_small_game(f, 3, 0);
    g_assert_false(shows(f, "already certain"));
    qd_neighbour_chooser_open(part(f, "chooser"), path);
    settle(f);
    gtk_editable_set_text(part(f, "seed"), "1");
    expect(f, "You are already certain to win");
    press(f, "Play the Rest");
    expect(f, "You won by 519 points");
    expect(f, "Won 1 of 1 game");
    g_assert_false(shows(f, "already certain"));
}

static void
test_simulate(Fixture *f, gconstpointer data G_GNUC_UNUSED)
{
    start_small_game(f, 1, 0);
    press(f, "Simulate");
    expect(f, "of 1000 games");
    expect(f, "the exact chance is 25.0%");
    expect(f, "Target 627");
    press(f, "10 Games");
    expect(f, "of 10 games");
    press(f, "A Million");
    expect(f, "of 1\u202F000\u202F000 games");
    gtk_window_destroy(GTK_WINDOW(gtk_widget_get_root(part(f, "histogram"))));
}

static void
test_counting(Fixture *f, gconstpointer data G_GNUC_UNUSED)
{
    start_small_game(f, 2, 0);
    press(f, "Play Round");
    expect(f, "at row 2 and column 2");
    g_settings_set_enum(qd_preferences(), "counting", QD_COUNT_FROM_ONE);
    expect(f, "at row 3 and column 3");
    expect(f, "Round 1: row 3, column 3 scores 700");
    expect(f, "Round 1 of 2");
}

static void
set_animations(bool enabled)
{
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", enabled, NULL);
}

/* No frame is drawn between these actions, so the animation cannot end by itself. */
static void
test_animation(Fixture *f, gconstpointer data G_GNUC_UNUSED)
{
    start_small_game(f, 1, 1);
    settle(f);
    set_animations(true);
    gtk_widget_activate_action(f->view, "neighbour.play", NULL);
    g_assert_cmpstr(gtk_label_get_text(part(f, "status")), ==, "Beat 627 in 1 round");
    gtk_widget_activate_action(f->view, "neighbour.reroll", NULL);
    g_assert_cmpstr(gtk_button_get_label(part(f, "keep")), ==, "Keep 700");
    gtk_widget_activate_action(f->view, "neighbour.keep", NULL);
    g_assert_cmpstr(gtk_label_get_text(part(f, "status")), ==, "Round 1 of 1");

    set_animations(false);
    reopen(f, "neighbour");
    expect(f, "Won 1 of 1 game");
}

typedef struct {
    const char *why;
    const char *text;
    const char *shown;
} SavedGame;

/* The default board's fingerprint. Seed 3 sets 445 a round, and draws 350, 600 and 800. */
#define BOARD "4420988643050897547"

static const SavedGame saved_games[] = {
    {"version 1", "quadrille-neighbour 1\n('3', 4, 2, " BOARD ")\n", ": 950"},
    {"version 2", "quadrille-neighbour 2\n('3', 4, 2, " BOARD ", 'rk?')\n", "Keep 800"},
    {"killed in the last round's animation",
     "quadrille-neighbour 2\n('3', 1, 1, " BOARD ", 'rk')\n", "Won 1 of 1 game"},
    {"more rerolls used than it had", "quadrille-neighbour 2\n('3', 4, 1, " BOARD ", 'rrk')\n",
     "The saved game is damaged"},
    {"rerolls out of range", "quadrille-neighbour 2\n('3', 4, -7, " BOARD ", 'k')\n",
     "The saved game is damaged"},
};

static void
test_saved_games(Fixture *f, gconstpointer data G_GNUC_UNUSED)
{
    for (size_t i = 0; i < G_N_ELEMENTS(saved_games); i++) {
        g_test_message("%s", saved_games[i].why);
        put_saved_file(strstr(saved_games[i].text, "'3', 4") != NULL
                           ? "neighbour/3d5a81bf5915c08b-3-4.game"
                           : "neighbour/3d5a81bf5915c08b-3-1.game",
                       saved_games[i].text);
        reopen(f, "neighbour");
        expect(f, saved_games[i].shown);
        gtk_widget_activate_action(f->view, "neighbour.new", NULL);
    }
    reopen(f, "neighbour");
    g_assert_false(shows(f, "damaged"));
}

static gpointer
count_games(gpointer data G_GNUC_UNUSED)
{
    for (int i = 0; i < 10; i++)
        g_assert_true(qd_neighbour_tally_add(i % 2 == 0, 0.25, NULL));
    return NULL;
}

static void
test_tally_file(Fixture *f, gconstpointer data G_GNUC_UNUSED)
{
    put_saved_file("neighbour-tally", "quadrille-neighbour-tally 1\n(5, 3, 2.5)\n");
    GThread *other_window = g_thread_new("other", count_games, NULL);
    count_games(NULL);
    g_thread_join(other_window);
    reopen(f, "neighbour");
    expect(f, "Won 13 of 25 games");
    expect(f, "Expected wins: 7.5");

    put_saved_file("neighbour-tally", "quadrille-neighbour-tally 1\n(5, 9, 2.5)\n");
    press(f, "Play All Remaining Rounds");
    expect(f, "Your wins cannot be counted");
    reopen(f, "neighbour");
    expect(f, "is damaged");
}

int
main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    add_window_test("/neighbour-window/second-chance", "neighbour", test_second_chance);
    add_window_test("/neighbour-window/decision-comes-back", "neighbour", test_decision_comes_back);
    add_window_test("/neighbour-window/certain", "neighbour", test_certain);
    add_window_test("/neighbour-window/simulate", "neighbour", test_simulate);
    add_window_test("/neighbour-window/counting", "neighbour", test_counting);
    add_window_test("/neighbour-window/animation", "neighbour", test_animation);
    add_window_test("/neighbour-window/saved-games", "neighbour", test_saved_games);
    add_window_test("/neighbour-window/tally-file", "neighbour", test_tally_file);
    return run_tests();
}
