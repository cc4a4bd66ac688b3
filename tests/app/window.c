/* What comes back after a restart, the help, and saving where there is no room. */
#include "app/games/games-view.h"
#include "app/neighbour/chooser.h"
#include "app/preferences.h"
#include "driver.h"

#include <signal.h>
#include <sys/resource.h>

static void
test_queens_come_back(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    gtk_spin_button_set_value(part(fixture, "size"), 6);
    click(fixture, fixture->view, (QdCoord){1, 1});
    click(fixture, fixture->view, (QdCoord){3, 3});
    gtk_window_set_default_size(GTK_WINDOW(fixture->window), 700, 600);
    settle(fixture);
    reopen(fixture, NULL);
    expect(fixture, "B5 and D3 share a diagonal");
    expect(fixture, "2 of 6 queens");
    g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(fixture->window)), <=, 700);
}

static void
test_settings_out_of_range(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    g_settings_set(qd_preferences(), "queens", "(is)", 9999, "A1 ?");
    g_settings_set(qd_preferences(), "neighbour-game", "(siit)", "x", -3, 5, (guint64)1);
    reopen(fixture, "queens");
    expect(fixture, "0 of 32 queens");
    reopen(fixture, "neighbour");
    expect(fixture, "in 4 rounds");
}

static void
check_neighbour_comes_back(Fixture *fixture)
{
    gtk_editable_set_text(part(fixture, "name"), "Zoë");
    press(fixture, "Play Round");
    press(fixture, "Play Round");
    g_autofree char *story = g_strdup(gtk_label_get_text(part(fixture, "story")));
    g_autofree char *points = g_strdup(gtk_label_get_text(part(fixture, "own_points")));
    assert_contains(points, "Zoë");
    reopen(fixture, NULL);
    expect(fixture, "Round 2 of 4");
    expect(fixture, story);
    expect(fixture, points);
}

static void
test_neighbour_comes_back(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    check_neighbour_comes_back(fixture);
    reopen(fixture, "neighbour");
    g_autofree char *path = scratch_file("board.csv", "100,200,300\n400,500,600\n700,777,100\n");
    qd_neighbour_chooser_open(part(fixture, "chooser"), path);
    settle(fixture);
    check_neighbour_comes_back(fixture);
    expect(fixture, "is 777");

    press(fixture, "Play Round");
    press(fixture, "Play Round");
    reopen(fixture, NULL);
    expect(fixture, "in 4 rounds");
}

static void
type_move(Fixture *fixture, const char *move)
{
    gtk_editable_set_text(part(fixture, "entry"), move);
    g_signal_emit_by_name(part(fixture, "entry"), "activate");
}

static void
test_full_disk(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    qd_games_view_open_text(fixture->view, "1. e4 *");
    settle(fixture);
    type_move(fixture, "e5");

    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, usual.rlim_max});
    type_move(fixture, "Nf3");
    setrlimit(RLIMIT_FSIZE, &usual);
    expect(fixture, "could not be saved automatically");

    reopen(fixture, NULL);
    expect(fixture, "Black pawn from E7 to E5");
}

static void
test_damaged_save(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    g_autofree char *path =
        g_build_filename(g_get_user_data_dir(), "quadrille/games/fox.quadrille", NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    g_assert_true(g_file_set_contents(path, "quadrille-games 9\n", -1, NULL));
    reopen(fixture, "games");
    expect(fixture, "fox-unreadable-1.quadrille");
    expect(fixture, "version 9");
}

static void
assert_left_of(Fixture *fixture, QdCoord left, QdCoord right)
{
    graphene_rect_t bounds;
    settle(fixture);
    g_assert_true(gtk_widget_compute_bounds(GTK_WIDGET(square_at(fixture->view, right)),
                                            GTK_WIDGET(square_at(fixture->view, left)), &bounds));
    g_assert_cmpfloat(bounds.origin.x, >, 0);
}

static void
test_boards_are_not_mirrored(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    gtk_widget_set_default_direction(GTK_TEXT_DIR_RTL);
    reopen(fixture, "queens");
    assert_left_of(fixture, (QdCoord){0, 0}, (QdCoord){0, 7});
    reopen(fixture, "neighbour");
    assert_left_of(fixture, (QdCoord){0, 0}, (QdCoord){0, 6});
    reopen(fixture, "games");
    qd_games_view_open_text(fixture->view, "1. e4 *");
    assert_left_of(fixture, (QdCoord){0, 0}, (QdCoord){0, 7});
    qd_games_view_open_text(fixture->view, "4HPwATDgc/ABMA");
    assert_left_of(fixture, (QdCoord){0, 11}, (QdCoord){0, 0});
    gtk_widget_set_default_direction(GTK_TEXT_DIR_LTR);
}

static void
test_help(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    gtk_widget_activate_action(fixture->view, "win.help", NULL);
    expect(fixture, "Every game is saved after each move");
    gtk_widget_activate_action(fixture->view, "win.shortcuts", NULL);
    expect(fixture, "Switch the view");

    g_autoptr(GList) windows = gtk_window_list_toplevels();
    for (const GList *link = windows; link != NULL; link = link->next) {
        int least = 0;
        gtk_widget_measure(gtk_window_get_child(link->data), GTK_ORIENTATION_HORIZONTAL, -1, &least,
                           NULL, NULL, NULL);
        g_assert_cmpint(least, <=, 360);
    }
}

static float
find_lightness(Fixture *fixture, AdwColorScheme scheme)
{
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), scheme);
    settle(fixture);
    GdkRGBA colour;
    g_assert_true(gtk_style_context_lookup_color(gtk_widget_get_style_context(fixture->view),
                                                 "light_square", &colour));
    return colour.red;
}

static void
test_dark_style(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    const float usual = find_lightness(fixture, ADW_COLOR_SCHEME_DEFAULT);
    g_assert_cmpfloat(find_lightness(fixture, ADW_COLOR_SCHEME_FORCE_DARK), <, usual);
    g_assert_cmpfloat(find_lightness(fixture, ADW_COLOR_SCHEME_DEFAULT), ==, usual);
}

/* Closing the window then checks that nothing has outlived it. */
static void
test_hiding_the_focus(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    GtkWidget *board = part(fixture, "board");
    g_assert_true(gtk_widget_grab_focus(board));
    gtk_widget_hide(board);
    qd_window_show_view(fixture->window, "neighbour");
    settle(fixture);
    g_assert_true(gtk_widget_get_mapped(gtk_window_get_focus(GTK_WINDOW(fixture->window))));
}

int
main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    add_window_test("/window/queens-come-back", "queens", test_queens_come_back);
    add_window_test("/window/settings-out-of-range", "grids", test_settings_out_of_range);
    add_window_test("/window/neighbour-comes-back", "neighbour", test_neighbour_comes_back);
    add_window_test("/window/dark-style", "queens", test_dark_style);
    add_window_test("/window/full-disk", "games", test_full_disk);
    add_window_test("/window/damaged-save", "queens", test_damaged_save);
    add_window_test("/window/boards-are-not-mirrored", "queens", test_boards_are_not_mirrored);
    add_window_test("/window/help", "queens", test_help);
    add_window_test("/window/hiding-the-focus", "queens", test_hiding_the_focus);
    return run_tests();
}
