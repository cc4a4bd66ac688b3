/* The window must not lose a user's work. */
#include "app/games/games-view.h"
#include "app/games/play/play-view.h"
#include "app/neighbour/chooser.h"
#include "app/queens/menu.h"
#include "driver.h"
#include "games/script.h"

#include <signal.h>
#include <sys/resource.h>

#define BEFORE "Club night\r\n\r\n[Event \"a\"]\r\n1.d4  d5 1-0\r\n\r\n"
#define MIDDLE "[Event \"b\"]\r\n1.e4 *"
#define AFTER "\r\n; tea\r\n[Event \"c\"]\r\n1.c4 0-1"

static void
type(Fixture *fixture, const char *text)
{
    gtk_editable_set_text(part(fixture, "entry"), text);
    g_signal_emit_by_name(part(fixture, "entry"), "activate");
}

static void
paste(Fixture *fixture, const char *text)
{
    qd_games_view_open_text(fixture->view, text);
    settle(fixture);
}

static void
save(Fixture *fixture, const char *path)
{
    qd_file_saver_save_to(part(fixture, "file_saver"), path);
    settle(fixture);
}

static void
choose(Fixture *fixture, int index)
{
    g_signal_emit_by_name(part(fixture, "list"), "game-chosen", index);
    settle(fixture);
}

static char *
open_middle_game(Fixture *fixture)
{
    char *path = scratch_file("club.pgn", BEFORE MIDDLE AFTER);
    qd_games_view_open(fixture->view, path);
    expect(fixture, "3 games");
    choose(fixture, 1);
    return path;
}

static void
assert_holds(const char *path, const char *start, const char *middle, const char *end)
{
    g_autofree char *content = content_of(path);
    g_assert_true(g_str_has_prefix(content, start) && g_str_has_suffix(content, end));
    assert_contains(content, middle);
}

static void
test_game_goes_back(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    g_autofree char *path = open_middle_game(fixture);
    type(fixture, "e5");
    save(fixture, path);
    expect(fixture, "Game saved");
    assert_holds(path, BEFORE "[Event \"b\"]\r\n", "\r\n1. e4 e5 *", AFTER);

    press(fixture, "Back");
    choose(fixture, 1);
    type(fixture, "Nf3");
    save(fixture, path);
    assert_holds(path, BEFORE, "1. e4 e5 2. Nf3 *", AFTER);
}

static void
test_another_collection(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    g_autofree char *path = scratch_file("club.pgn", BEFORE MIDDLE AFTER);
    paste(fixture, "1. g3 *");
    save(fixture, path);
    expect(fixture, "“club.pgn” holds 3 games");
    press(fixture, "Add Game");
    type(fixture, "g6");
    save(fixture, path);
    assert_holds(path, BEFORE MIDDLE AFTER "\r\n\r\n[Event", "", "\r\n1. g3 g6 *\r\n\r\n");

    paste(fixture, "1. b3 *");
    save(fixture, path);
    expect(fixture, "holds 4 games");
    press(fixture, "Replace");
    expect(fixture, "is kept in");
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "quadrille/replaced", NULL);
    g_autoptr(GPtrArray) copies = qd_host_list_folder(folder, NULL);
    assert_holds(copies->pdata[0], BEFORE MIDDLE AFTER, "1. g3 g6", "");
    assert_holds(path, "[Event", "", "1. b3 *\n\n");
}

static void
test_changed_file(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    static const char edited[] = BEFORE "[Event \"b\"]\r\n1.e4 c5 *" AFTER;
    g_autofree char *path = open_middle_game(fixture);
    type(fixture, "e5");
    g_assert_true(g_file_set_contents(path, edited, -1, NULL));
    save(fixture, path);
    expect(fixture, "The File Has Changed");
    press(fixture, "Cancel");
    assert_holds(path, edited, "", edited);
    save(fixture, path);
    press(fixture, "Add Game");
    assert_holds(path, edited, "1. e4 {tea} ", "e5 *\r\n\r\n");
}

static void
test_wrong_ending(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    g_autofree char *path = scratch_file("out.png", NULL);
    paste(fixture, "1. e4 *");
    save(fixture, path);
    expect(fixture, "cannot be saved as “.png”; end the name in one of these: .pgn, .quadrille");
    fixture->view = qd_window_show_view(fixture->window, "queens");
    qd_queens_menu_save(part(fixture, "position_menu"), path);
    expect(fixture, "cannot be saved as “.png”; end the name in one of these: .txt, .csv");
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

static void
set_disk_full(bool full)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){full ? 20 : limit.rlim_max, limit.rlim_max});
}

/* Asks as the close button does, without closing. */
static bool
objects_to_closing(Fixture *fixture)
{
    gboolean stopped = FALSE;
    set_disk_full(true);
    g_signal_emit_by_name(fixture->window, "close-request", &stopped);
    set_disk_full(false);
    return stopped;
}

static void
test_leaving_an_unsaved_game(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    paste(fixture, "1. e4 *");
    set_disk_full(true);
    type(fixture, "e5");
    g_assert_true(objects_to_closing(fixture));
    expect(fixture, "Save the Game?");
    press(fixture, "Cancel");

    set_disk_full(true);
    gtk_widget_activate_action(fixture->view, "games.back", NULL);
    set_disk_full(false);
    expect(fixture, "Save the Game?");
    press(fixture, "Cancel");

    g_autofree char *path = scratch_file("rescued.pgn", NULL);
    save(fixture, path);
    g_assert_false(objects_to_closing(fixture));
}

static void
test_discarding_closes(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(fixture->window));
    Fixture other = {qd_window_new(application), NULL};
    other.view = qd_window_show_view(other.window, "games");
    gtk_window_present(GTK_WINDOW(other.window));
    paste(&other, "1. e4 *");
    set_disk_full(true);
    type(&other, "e5");
    g_assert_true(objects_to_closing(&other));
    press(fixture, "Discard");
    g_assert_cmpuint(g_list_length(gtk_application_get_windows(application)), ==, 1);
}

static void
test_leaving_an_unsaved_neighbour_game(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    set_disk_full(true);
    g_signal_emit_by_name(part(fixture, "play"), "clicked");
    g_assert_true(objects_to_closing(fixture));
    expect(fixture, "Discard the Game?");
    press(fixture, "Cancel");
}

static void
test_typed_roll(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    paste(fixture, "quadrille-games 1\ngame backgammon\nset cube on\nmove 31\nmove 8/5 6/5\nend\n");
    type(fixture, "roll");
    g_assert_cmpint(qd_record_count(qd_play_view_get_record(part(fixture, "play")), QD_MOVE_ROLL),
                    ==, 2);
    type(fixture, "roll");
    expect(fixture, "No roll is due");
}

static void
test_second_window(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    paste(fixture, "1. e4 *");
    type(fixture, "e5");
    g_autoptr(QdAutosave) other = qd_autosave_new("games");
    g_autoptr(QdRecord) theirs = NULL;
    g_assert_true(qd_autosave_load(other, qd_game_find(qd_span("chess"), NULL), &theirs, NULL) &&
                  qd_record_play_list(theirs, qd_span("f4 exf4"), NULL) &&
                  qd_autosave_save(other, theirs, NULL));
    type(fixture, "Nf3");
    expect(fixture, "Another window’s game was set aside");
    press(fixture, "Restore");
    expect(fixture, "exf4");
    gtk_widget_activate_action(fixture->view, "games.restore", NULL);
    expect(fixture, "Nf3");
}

static void
start_neighbour_game(Fixture *fixture, const char *board)
{
    g_autofree char *path = scratch_file("board.csv", board);
    qd_neighbour_chooser_open(part(fixture, "chooser"), path);
    press(fixture, "Play Round");
}

static void
test_second_neighbour_window(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    Fixture other = {qd_window_new(gtk_window_get_application(GTK_WINDOW(fixture->window))), NULL};
    other.view = qd_window_show_view(other.window, "neighbour");
    start_neighbour_game(fixture, "111,111,111\n111,100,111\n111,111,111\n");
    gtk_widget_hide(GTK_WIDGET(fixture->window));
    gtk_window_present(GTK_WINDOW(other.window));
    start_neighbour_game(&other, "777,777,777\n777,100,777\n777,777,777\n");
    gtk_window_destroy(GTK_WINDOW(other.window));

    reopen(fixture, "neighbour");
    expect(fixture, "is 777");
    press(fixture, "Play All Remaining Rounds");
    reopen(fixture, "neighbour");
    expect(fixture, "is 111");
}

/* The first release had the setting, and one board under a fixed name. */
static void
test_released_neighbour_board(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    static const char board[] = "111,111,111\n111,100,111\n111,111,111\n";
    start_neighbour_game(fixture, board);
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "quadrille", NULL);
    g_autofree char *old_path = g_build_filename(folder, "neighbour-board.csv", NULL);
    g_autoptr(GPtrArray) files = qd_host_list_folder(folder, NULL);
    for (guint i = 0; i < files->len; i++)
        g_assert_cmpint(remove(files->pdata[i]), ==, 0);
    g_assert_true(g_file_set_contents(old_path, board, -1, NULL));
    reopen(fixture, "neighbour");
    expect(fixture, "is 111");
}

int
main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    add_window_test("/keeping/game-goes-back", "games", test_game_goes_back);
    add_window_test("/keeping/another-collection", "games", test_another_collection);
    add_window_test("/keeping/changed-file", "games", test_changed_file);
    add_window_test("/keeping/wrong-ending", "games", test_wrong_ending);
    add_window_test("/keeping/unsaved-game", "games", test_leaving_an_unsaved_game);
    add_window_test("/keeping/unsaved-neighbour-game", "neighbour",
                    test_leaving_an_unsaved_neighbour_game);
    add_window_test("/keeping/discarding-closes", "queens", test_discarding_closes);
    add_window_test("/keeping/typed-roll", "games", test_typed_roll);
    add_window_test("/keeping/second-window", "games", test_second_window);
    add_window_test("/keeping/second-neighbour-window", "neighbour", test_second_neighbour_window);
    add_window_test("/keeping/released-neighbour-board", "neighbour",
                    test_released_neighbour_board);
    return run_tests();
}
