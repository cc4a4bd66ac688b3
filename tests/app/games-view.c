/* Playing in the Games view. */
#include "app/games/games-view.h"
#include "app/games/play/play-view.h"
#include "app/preferences.h"
#include "games-driver.h"
#include "games/players.h"

static void
await_person(Fixture *fixture)
{
    while (qd_record_due(record_of(fixture)) != QD_DUE_PERSON &&
           !qd_record_is_over(record_of(fixture)))
        g_main_context_iteration(NULL, TRUE);
}

static void
touch(Fixture *fixture, int place)
{
    click_at_once(part(fixture, "board"), coord_of(fixture, place));
}

/* Plays the side that is due as our own player would, through the board and the buttons. */
static void
play_like_the_computer(Fixture *fixture, QdLevel level)
{
    const QdRecord *record = record_of(fixture);
    const int played = qd_record_current(record)->ply;
    QdAdvice advice;
    g_assert_true(
        qd_record_advise(record, level, &(QdAllowance){.milliseconds = 5}, &advice, NULL));
    const QdMove *move = &advice.moves[0];
    if (gtk_widget_get_visible(part(fixture, "curtain")))
        act_at_once(fixture, "play.lift");
    for (int i = 0; i < move->n_steps && move->kind == QD_MOVE_PLAY; i++) {
        if (!strstr(look_at(part(fixture, "board"), coord_of(fixture, move->steps[i].from))
                        ->description,
                    "selected"))
            touch(fixture, move->steps[i].from);
        touch(fixture, move->steps[i].to);
    }
    if (move->kind == QD_MOVE_WORD)
        type(fixture, record->game->write_move(qd_record_state(record), move).text);
    else if (qd_record_current(record)->ply == played)
        act_at_once(fixture, "play.proceed");
    g_assert_cmpint(qd_record_current(record)->ply, >, played);
}

static void
play_to_the_end(Fixture *fixture, QdLevel level)
{
    for (await_person(fixture); !qd_record_is_over(record_of(fixture)); await_person(fixture))
        play_like_the_computer(fixture, level);
}

static void
test_chess_by_clicks(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    start(fixture, "Chess", PERSON);
    click_squares(fixture, "f2");
    g_assert_cmpint(count_looks(fixture->view, QD_LOOK_REACH), ==, 2);
    click_squares(fixture, "f5");
    g_assert_true(gtk_widget_get_visible(part(fixture, "refusal")));
    click_squares(fixture, "f2 f3 e7 e5 g2 g4 d8 h4");
    expect(fixture, "Black wins|");
    expect(fixture, "Checkmate|");
    assert_contains(description_of(fixture, "e1"), "White king, in check");
    g_assert_cmpint(count_looks(fixture->view, QD_LOOK_LAST), ==, 2);

    press(fixture, "Previous Move");
    press(fixture, "Previous Move");
    assert_contains(description_of(fixture, "g2"), "White pawn");
    act(fixture, "play.branch");
    type(fixture, "Nc3");
    expect(fixture, "2. Nc3");
    press(fixture, "Undo");
    press(fixture, "Redo");
    act(fixture, "play.resign");
    expect(fixture, "White wins if you resign");
    press(fixture, "Cancel");
    g_assert_false(qd_record_is_over(record_of(fixture)));
    act(fixture, "play.resign");
    press(fixture, "Resign");
    expect(fixture, "White wins|");
}

static void
test_promotion(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    paste(fixture, "1r6/P6k/8/8/8/8/6P1/4K3 w - - 0 1");
    click_squares(fixture, "a7 b8");
    press(fixture, "white knight");
    expect(fixture, "1. axb8=N");
    expect(fixture, "+4");
}

static void
test_plain_pieces(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    paste(fixture, "1. e4 *");
    const QdSquareContent *king = look_at(fixture->view, square(fixture, "e1"));
    const QdPiece shaded = king->piece;
    act(fixture, "preferences.plain-pieces");
    g_assert_true(king->piece.draw != NULL && king->piece.draw != shaded.draw);
    g_assert_cmpint(king->piece.kind, ==, shaded.kind);
    act(fixture, "preferences.plain-pieces");
    g_assert_true(king->piece.draw == shaded.draw);
}

static void
test_computer_hint_and_undo(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    open_dialog(fixture, "Checkers", HARD);
    adw_combo_row_set_selected(part(fixture, "side"), QD_SECOND);
    press(fixture, "Start");
    expect(fixture, "White to move");
    press(fixture, "Hint");
    expect(fixture, "Hint: 2");

    /* The computer is stopped in the middle of its thought. */
    play_like_the_computer(fixture, QD_LEVEL_EASY);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    act(fixture, "play.undo");
    g_assert_cmpint(qd_record_current(record_of(fixture))->ply, ==, 1);
}

static void
test_whole_games(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    start(fixture, "Checkers", EASY);
    play_to_the_end(fixture, QD_LEVEL_MEDIUM);
    expect(fixture, "New Game");
    press(fixture, "Back");

    start(fixture, "Fox and Hounds", HARD);
    g_settings_set_boolean(qd_preferences(), "forecast", TRUE);
    expect(fixture, "The hounds win in 22 moves");
    g_settings_reset(qd_preferences(), "forecast");
    play_to_the_end(fixture, QD_LEVEL_MEDIUM);
    expect(fixture, "The hounds win|");
}

static void
test_backgammon_by_hand(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    open_dialog(fixture, "Backgammon", PERSON);
    gtk_switch_set_active(part(fixture, "own_dice"), TRUE);
    press(fixture, "Start");
    expect(fixture, "The opening roll");
    type(fixture, "31");
    touch(fixture, 7);
    touch(fixture, 4);
    press(fixture, "Take Back");
    assert_contains(look_at(fixture->view, (QdCoord){0, 7})->description, "3 × white checker");
    press(fixture, "Hint");
    expect(fixture, "Hint: 8/5 6/5 (");
    type(fixture, "8/5 6/5");
    press(fixture, "Double");
    press(fixture, "Drop");
    expect(fixture, "Black wins");
}

static void
test_backgammon_match(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    paste(fixture, "quadrille-games 1\ngame backgammon\nset cube on\nset length 3\n"
                   "player second easy\nseed 4\nend\n");
    await_person(fixture);
    while (qd_record_turn(record_of(fixture)).kind != QD_MOVE_ROLL) {
        play_like_the_computer(fixture, QD_LEVEL_MEDIUM);
        await_person(fixture);
    }
    press(fixture, "Double");
    for (play_to_the_end(fixture, QD_LEVEL_MEDIUM); shows(fixture, "Next Game");) {
        press(fixture, "Next Game");
        play_to_the_end(fixture, QD_LEVEL_MEDIUM);
    }
    expect(fixture, "the match");
}

/* Whether any square gives away a rank of this colour. */
static bool
shows_rank_of(Fixture *fixture, const char *colour)
{
    bool any = false;
    for (int place = 0; place < QD_RESERVE; place++)
        any |= g_str_has_prefix(
            look_at(part(fixture, "board"), coord_of(fixture, place))->description, colour);
    return any;
}

static void
test_barrage_for_two(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    paste(fixture, "quadrille-games 1\ngame stratego\nset variant barrage\nseed 3\nend\n");
    press(fixture, "Show My Army");
    g_assert_true(shows_rank_of(fixture, "Red "));
    click_squares(fixture, "a1 a9");
    g_assert_true(gtk_widget_get_visible(part(fixture, "refusal")));
    press(fixture, "Shuffle");
    const QdMove shuffled = record_of(fixture)->history.root->next->move;
    press(fixture, "Shuffle");
    press(fixture, "Undo");
    reopen(fixture, "games");
    press(fixture, "Show My Army");
    press(fixture, "Ready");
    expect(fixture, "Hand Over to Blue");
    g_assert_true(qd_move_equal(&record_of(fixture)->history.root->next->move, &shuffled));
    g_assert_false(shows_rank_of(fixture, "Red ") || shows_rank_of(fixture, "Blue "));
    press(fixture, "Undo");
    g_assert_false(shows_rank_of(fixture, "Red "));
    press(fixture, "Redo");
    press(fixture, "Show My Army");
    g_assert_true(shows_rank_of(fixture, "Blue ") && !shows_rank_of(fixture, "Red "));
    press(fixture, "Ready");
    g_assert_false(shows(fixture, "/"));

    play_to_the_end(fixture, QD_LEVEL_MEDIUM);
    expect(fixture, "Pieces taken");
    press(fixture, "Undo");
    expect(fixture, "had revealed something");
}

static void
test_barrage_against_the_computer(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    paste(
        fixture,
        "quadrille-games 1\ngame stratego\nset variant barrage\nplayer second easy\nseed 3\nend\n");
    press(fixture, "Ready");
    await_person(fixture);
    g_assert_false(shows_rank_of(fixture, "Blue "));
    play_to_the_end(fixture, QD_LEVEL_MEDIUM);
    expect(fixture, "New Game");
}

static void
test_clock(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    paste(fixture, "quadrille-games 1\ngame chess\nclock 60000 0 60000 300\nmove e4\nend\n");
    expect(fixture, "Paused");
    assert_contains(description_of(fixture, "e1"), "Empty");
    press(fixture, "Resume");
    expect(fixture, "White wins|");
    expect(fixture, "Time ran out");
}

static void
test_clock_in_checkers(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    open_dialog(fixture, "Checkers", EASY);
    adw_combo_row_set_selected(part(fixture, "clock"), 1);
    press(fixture, "Start");
    expect(fixture, "10:00|");
    type(fixture, "11-15");
    await_person(fixture);
    press(fixture, "Pause");
    expect(fixture, "Paused");
    press(fixture, "Pause");
    g_assert_false(shows(fixture, "Paused"));
}

static void
test_draw_offers(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    paste(fixture, "1. e4 *");
    act(fixture, "play.draw");
    expect(fixture, "White, a draw has been offered to you");
    press(fixture, "Decline");
    type(fixture, "e5");
    act(fixture, "play.draw");
    press(fixture, "Accept");
    expect(fixture, "By agreement");

    paste(fixture, "quadrille-games 1\ngame fox\nplayer second hard\nend\n");
    act(fixture, "play.draw");
    expect(fixture, "The offer of a draw is declined");
}

static void
test_placing_by_column(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    start(fixture, "Four in a Row", PERSON);
    g_assert_cmpint(count_looks(fixture->view, QD_LOOK_REACH), ==, 7);
    for (int i = 0; i < 6; i++)
        touch(fixture, i % 2);
    press(fixture, "Hint");
    expect(fixture, "Hint: 1");
    touch(fixture, 0);
    expect(fixture, "Red wins|");
}

/* Black's discs hold two corners, so White cannot answer c1, and c8 ends the game. */
static void
test_forced_pass(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    paste(fixture, "XO------------------------------------------------------XO------ X");
    touch(fixture, 0);
    expect(fixture, "is occupied");
    touch(fixture, 2);
    expect(fixture, "White has no move and passes");
    expect(fixture, "Black to move");
    press(fixture, "Undo");
    g_assert_cmpint(qd_record_current(record_of(fixture))->ply, ==, 0);

    /* The computer plays twice in a row, and the pass between is still news. */
    act(fixture, "play.players");
    adw_combo_row_set_selected(part(fixture, "opponent"), EASY);
    adw_combo_row_set_selected(part(fixture, "side"), QD_SECOND);
    press(fixture, "Apply");
    expect(fixture, "Black wins");
    expect(fixture, "White has no move and passes");
}

static void
test_two_people_at_once(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    open_dialog(fixture, "Checkers", EASY);
    press(fixture, "Start for Two People");
    g_assert_cmpint(qd_record_count_people(record_of(fixture)), ==, 2);
    type(fixture, "11-15");
    expect(fixture, "White to move");
}

static void
test_file_of_games(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    start(fixture, "Chess", PERSON);
    type(fixture, "c4");
    g_autofree char *path = scratch_file(
        "games.txt",
        "[White \"<b>Left</b>\"]\n[Black \"Right\"]\n1. e4 {best & <i>} *\n\n[Event \"Slip\"]\n1. e5 *\n");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    qd_window_open(fixture->window, &file, 1);
    expect(fixture, "<b>Left</b> – Right");
    g_signal_emit_by_name(part(fixture, "list"), "game-chosen", 1);
    expect(fixture, "games.txt, line 6");
    g_signal_emit_by_name(part(fixture, "list"), "game-chosen", 0);
    expect(fixture, "best & <i>");

    type(fixture, "e5");
    press(fixture, "Restore");
    expect(fixture, "1. c4");
}

static void
test_engines(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    paste(fixture, "quadrille-games 1\ngame chess\nplayer second uci:false\nend\n");
    expect(fixture, "Computer, level 8");
    paste(fixture,
          "quadrille-games 1\ngame chess\nplayer second uci:'/usr/games/stockfish'\nend\n");
    expect(fixture, "Stockfish");
    type(fixture, "e4");
    expect(fixture, "White to move");
    g_assert_cmpint(qd_record_current(record_of(fixture))->ply, ==, 2);
}

static void
test_engine_strength(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    paste(fixture,
          "quadrille-games 1\ngame chess\nplayer second uci:'/usr/games/stockfish'\nend\n");
    act(fixture, "play.players");
    g_assert_false(gtk_widget_get_visible(part(fixture, "level")));
    adw_combo_row_set_selected(part(fixture, "strength"), 1);
    press(fixture, "Apply");
    expect(fixture, "Stockfish, Elo 1500");
    type(fixture, "e4");
    expect(fixture, "White to move");
}

static void
test_next_level(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    const char *nearly_won = "quadrille-games 1\ngame four\nplayer second level-2\n"
                             "move 1\nmove 2\nmove 1\nmove 2\nmove 1\nmove 2\nend\n";
    paste(fixture, nearly_won);
    type(fixture, "1");
    press(fixture, "Undo");
    type(fixture, "1");
    g_assert_false(shows(fixture, "Ready for the next?"));

    paste(fixture, nearly_won);
    type(fixture, "1");
    press(fixture, "Try Level 3…");
    press(fixture, "Start");
    expect(fixture, "Computer, level 3");
    g_assert_false(shows(fixture, "Ready for the next?"));
}

static void
test_warning(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    open_dialog(fixture, "Chess", PERSON);
    gtk_switch_set_active(part(fixture, "warnings"), TRUE);
    press(fixture, "Start");
    type(fixture, "e4");
    type(fixture, "d5");
    click_squares(fixture, "D1 G4");
    expect(fixture, "This move leaves the queen hanging.");
    press(fixture, "Cancel");
    g_assert_cmpint(qd_record_current(record_of(fixture))->ply, ==, 2);
    type(fixture, "Qg4");
    press(fixture, "Play Anyway");
    g_assert_cmpint(qd_record_current(record_of(fixture))->ply, ==, 3);
    g_settings_reset(qd_preferences(), "warnings");
}

int
main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    add_window_test("/games/chess-by-clicks", "games", test_chess_by_clicks);
    add_window_test("/games/promotion", "games", test_promotion);
    add_window_test("/games/plain-pieces", "games", test_plain_pieces);
    add_window_test("/games/computer-hint-and-undo", "games", test_computer_hint_and_undo);
    add_window_test("/games/whole-games", "games", test_whole_games);
    add_window_test("/games/backgammon-by-hand", "games", test_backgammon_by_hand);
    add_window_test("/games/backgammon-match", "games", test_backgammon_match);
    add_window_test("/games/barrage-for-two", "games", test_barrage_for_two);
    add_window_test("/games/barrage-against-the-computer", "games",
                    test_barrage_against_the_computer);
    add_window_test("/games/clock", "games", test_clock);
    add_window_test("/games/clock-in-checkers", "games", test_clock_in_checkers);
    add_window_test("/games/draw-offers", "games", test_draw_offers);
    add_window_test("/games/placing-by-column", "games", test_placing_by_column);
    add_window_test("/games/forced-pass", "games", test_forced_pass);
    add_window_test("/games/engine-strength", "games", test_engine_strength);
    add_window_test("/games/next-level", "games", test_next_level);
    add_window_test("/games/two-people-at-once", "games", test_two_people_at_once);
    add_window_test("/games/warning", "games", test_warning);
    add_window_test("/games/file-of-games", "games", test_file_of_games);
    add_window_test("/games/engines", "games", test_engines);
    return run_tests();
}
