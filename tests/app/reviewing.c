/* Reviews, Try Again and the analysis switch in the Games view. */
#include "app/preferences.h"
#include "games-driver.h"

/* Red could have won in the first column, and Yellow must then block it. */
#define MISSED_WIN                                                                                 \
    "quadrille-games 1\ngame four\nplayer second easy\nmove 1\nmove 2\nmove 1\nmove 2\nmove 1\n"   \
    "move 2\nmove 7\nmove 2\nend\n"

#define BACK_RANK "[FEN \"6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1\"]\n"

static void
review(Fixture *fixture)
{
    press(fixture, "Review");
    expect(fixture, "Summary|");
}

static void
click_graph(Fixture *fixture, double share)
{
    GtkWidget *graph = part(fixture, "graph");
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(graph);
    g_autoptr(GtkGestureDrag) drag = g_list_model_get_item(controllers, 0);
    g_signal_emit_by_name(drag, "drag-begin", share * gtk_widget_get_width(graph), 0.0);
}

static void
test_review_and_try_again(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    paste(fixture, MISSED_WIN);
    g_assert_false(gtk_widget_get_visible(part(fixture, "graph")));
    review(fixture);
    expect(fixture, "1 blunder|");
    click_graph(fixture, 7.0 / 8);
    expect(fixture, "7?? · Blunder");
    expect(fixture, "Better was 1.");
    press(fixture, "Show Line");
    expect(fixture, "The better line|The game went 7??");

    press(fixture, "Try Again");
    expect(fixture, "Red played 7?? here");
    g_assert_false(shows(fixture, "Better"));
    const int n_nodes = record_of(fixture)->history.n_nodes;
    type(fixture, "7");
    expect(fixture, "That is the move of the game");
    type(fixture, "5");
    expect(fixture, "Not 5. Blunder");
    g_assert_cmpint(record_of(fixture)->history.n_nodes, ==, n_nodes);
    type(fixture, "1");
    expect(fixture, "Yes, 1 is the best move");
    press(fixture, "Finish");
    expect(fixture, "You put 1 of 1");

    g_free(save_as(fixture, "reviewed.quadrille"));
    paste(fixture, "1. e4 *");
    g_autofree char *path = scratch_file("reviewed.quadrille", NULL);
    qd_games_view_open(fixture->view, path);
    press(fixture, "Summary");
    press(fixture, "1 blunder");
    expect(fixture, "7?? · Blunder");
}

/* The review cannot end before Cancel, which is pressed without a turn of the main loop. */
static void
test_cancel(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    paste(fixture, "1. e4 e5 2. Nf3 Nc6 1-0");
    g_signal_emit_by_name(part(fixture, "review"), "clicked");
    g_assert_true(gtk_widget_get_visible(part(fixture, "cancel")));
    g_signal_emit_by_name(part(fixture, "cancel"), "clicked");
    expect(fixture, "Review|");

    /* Nor may one outlive its game. */
    g_signal_emit_by_name(part(fixture, "review"), "clicked");
    press(fixture, "Back");
}

static void
test_engine_as_judge(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    paste(fixture, BACK_RANK "1. Kf1 *");
    g_assert_false(shows(fixture, "Review|"));
    press(fixture, "Show Solution");
    gtk_widget_activate_action(part(fixture, "review_panel"), "review.with", "s",
                               "'/usr/games/stockfish'");
    g_assert_cmpstr(gtk_label_get_text(part(fixture, "judge_name")), ==, "Stockfish is reviewing…");
    expect(fixture, "Summary|");
    press(fixture, "Summary");
    expect(fixture, "Better was Ra8#.");

    /* A command that is not an installed engine's is never run. */
    gtk_widget_activate_action(part(fixture, "review_panel"), "review.with", "s", "false");
    g_assert_cmpstr(gtk_label_get_text(part(fixture, "judge_name")), ==, "Quadrille is reviewing…");
    g_settings_reset(qd_preferences(), "judge");
}

static void
test_backgammon(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    paste(fixture, " 0 point match\n\n Game 1\n A : 0      B : 0\n  1) 31: 6/3 6/5\n");
    review(fixture);
    expect(fixture, "Error rate");
    press(fixture, "Summary");
    expect(fixture, "Better was 8/5 6/5. It gives up 0.");
    expect(fixture, "gammon");

    /* The last row's verdicts lie within the game's place in its file, and so are replaced. */
    g_autofree char *once = save_as(fixture, "reviewed.mat");
    g_autofree char *path = scratch_file("reviewed.mat", NULL);
    g_autofree char *twice = NULL;
    qd_games_view_open(fixture->view, path);
    expect(fixture, "Blunder");
    qd_file_saver_save_to(qd_play_view_get_file_saver(part(fixture, "play")), path);
    settle(fixture);
    g_assert_true(g_file_get_contents(path, &twice, NULL, NULL));
    g_assert_cmpstr(g_strdelimit(twice, "\n", ' '), ==, once);
}

static void
test_analysis_switch(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    paste(fixture, "quadrille-games 1\ngame fox\nend\n");
    act(fixture, "play.analyse");
    expect(fixture, "The hounds win in");
    g_signal_emit_by_name(gtk_widget_get_first_child(part(fixture, "lines")), "clicked");
    g_assert_cmpint(qd_record_current(record_of(fixture))->ply, ==, 1);

    paste(fixture, "quadrille-games 1\ngame fox\nplayer second easy\nend\n");
    g_assert_false(gtk_switch_get_active(part(fixture, "analyses")));
    act(fixture, "play.analyse");
    type(fixture, "e1-d2");
    expect(fixture, "Fox to move");
    g_assert_true(gtk_switch_get_active(part(fixture, "analyses")));
}

static bool
shows_fighters(Fixture *fixture)
{
    GtkWidget *news = part(fixture, "news");
    return gtk_widget_get_visible(
        GTK_WIDGET(gtk_widget_get_template_child(news, G_OBJECT_TYPE(news), "fight")));
}

/* Without their words, the pieces of a fight would seem to belong to the verdict above them. */
static void
test_fighters(Fixture *fixture, gconstpointer data G_GNUC_UNUSED)
{
    paste(fixture,
          "quadrille-games 1\ngame stratego\nstart "
          "bFb4......../........../........../....b5...../..~~r6.~~../..~~..~~../"
          "........../........../........../rF......... r 0\n"
          "player second easy\nmove e6-e7\nmove b10-b9\nresult first resignation 1\nend\n");
    press(fixture, "Previous Move");
    g_assert_true(shows_fighters(fixture));
    review(fixture);
    press(fixture, "Previous Move");
    press(fixture, "Next Move");
    expect(fixture, "e6-e7 6>5 · ");
    g_assert_false(shows_fighters(fixture));
}

int
main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    add_window_test("/reviewing/review-and-try-again", "games", test_review_and_try_again);
    add_window_test("/reviewing/cancel", "games", test_cancel);
    add_window_test("/reviewing/engine-as-judge", "games", test_engine_as_judge);
    add_window_test("/reviewing/backgammon", "games", test_backgammon);
    add_window_test("/reviewing/analysis-switch", "games", test_analysis_switch);
    add_window_test("/reviewing/fighters", "games", test_fighters);
    return run_tests();
}
