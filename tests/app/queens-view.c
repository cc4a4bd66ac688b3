/* The Queens view. */
#include "app/queens/queens-view.h"

#include "app/grids/grids-view.h"
#include "app/queens/menu.h"
#include "app/queens/watch/code.h"
#include "driver.h"

static void
type(Fixture *f, const char *squares)
{
    gtk_editable_set_text(part(f, "entry"), squares);
    g_signal_emit_by_name(part(f, "entry"), "activate");
}

static void
test_placing(Fixture *f, gconstpointer data G_GNUC_UNUSED)
{
    gpointer board = part(f, "board");
    expect(f, "0 of 8 queens|");
    click(f, board, (QdCoord){3, 1});
    click(f, board, (QdCoord){5, 3});
    expect(f, "B5 and D3 share a diagonal");
    expect(f, "Dead end: lift D3");
    g_assert_cmpint(count_looks(board, QD_LOOK_FAULT), ==, 2);
    assert_contains(look_at(board, (QdCoord){5, 3})->description, "share a diagonal");

    /* D3 has the focus: 7 along its row, 7 along its column, and 11 on its diagonals. */
    g_assert_cmpint(count_looks(board, QD_LOOK_REACH), ==, 25);
    press(f, "Undo");
    g_assert_false(shows(f, "share"));
    gtk_switch_set_active(part(f, "shade"), TRUE);
    g_assert_cmpint(count_looks(board, QD_LOOK_SHADED), ==, 23);
    press(f, "Redo");
    expect(f, "2 of 8 queens");
    press(f, "Clear");
    expect(f, "92 solutions remain");
    gtk_switch_set_active(part(f, "foresee"), FALSE);
    g_assert_false(shows(f, "remain|"));
}

static void
test_typing_and_sizes(Fixture *f, gconstpointer data G_GNUC_UNUSED)
{
    type(f, "B4 <i>");
    expect(f, "“<i>” is not a square");

    /* The message quotes what was typed, which may be one long word. */
    GtkLabel *message = part(f, "entry_error");
    g_assert_cmpint(gtk_label_get_wrap_mode(message), ==, PANGO_WRAP_WORD_CHAR);
    expect(f, "0 of 8");
    type(f, "b4 D3, a2 c1 H8");
    gtk_spin_button_set_value(part(f, "size"), 4);
    expect(f, "Solved! 4 of 4 queens");
    gtk_spin_button_set_value(part(f, "size"), 32);
    expect(f, "A solution remains");
    press(f, "Undo");
    press(f, "Undo");
    expect(f, "5 of 8 queens");
}

static void
test_solving(Fixture *f, gconstpointer data G_GNUC_UNUSED)
{
    type(f, "A1");
    expect(f, "4 solutions remain");
    press(f, "Hint");
    expect(f, "2 of 8 queens");
    g_assert_false(shows(f, "Dead end"));
    press(f, "Solve");
    expect(f, "Solved!");
    press(f, "Undo");
    press(f, "Undo");
    press(f, "Previous Solution");
    expect(f, "4 of 4|");
    press(f, "Next Solution");
    expect(f, "1 of 4|");
    g_assert_nonnull(look_at(part(f, "board"), (QdCoord){7, 0})->piece.draw);
}

static void
watch(Fixture *f, int size, QdMethod method)
{
    gtk_spin_button_set_value(part(f, "size"), size);
    press(f, "Watch");
    gtk_drop_down_set_selected(part(f, "method"), method);
}

static void
expect_lit(Fixture *f, const char *code)
{
    GtkWidget *line = qd_watch_code_get_lit_line(part(f, "code"));
    g_assert_true(gtk_widget_has_css_class(line, "lit"));
    assert_contains(gtk_label_get_text(GTK_LABEL(line)), code);
}

static void
test_stepping(Fixture *f, gconstpointer data G_GNUC_UNUSED)
{
    watch(f, 4, QD_METHOD_BACKTRACKING);
    expect_lit(f, "def solve(");
    press(f, "Step Back");
    press(f, "Step Forward");
    expect(f, "A4 is safe");
    expect_lit(f, "queens.append(col)");

    gtk_range_set_value(part(f, "scrubber"), 6);
    expect(f, "solve([0, 2])");
    expect(f, "Search tree: 3 nodes");
    g_assert_cmpint(count_looks(part(f, "squares"), QD_MARK_CROSSED), ==, 2);
    gtk_range_set_value(part(f, "scrubber"), 5);
    press(f, "Step Back");
    expect(f, "B3 is attacked by A4");
    expect_lit(f, "continue");

    press(f, "Run to the Next Solution");
    expect(f, "queens = [1, 3, 0, 2]");
    press(f, "C");
    expect_lit(f, "print(queens);");
    expect(f, "solve({1, 3}, 2)");
    press(f, "Whole File");
    expect(f, "#define N 4");
    press(f, "Python");
    gtk_range_set_value(part(f, "speed"), 10);
    press(f, "Play");
    expect(f, "Solution 2 found");
    press(f, "Run to the Next Solution");
    expect(f, "All tried: 2 solutions");
    expect(f, "Search tree: 17 nodes");
    press(f, "Back to Your Board");
    expect(f, "0 of 4 queens");

    watch(f, 32, QD_METHOD_BACKTRACKING);
    press(f, "Play"); /* and the window closes while it runs */
}

static void
test_comparing(Fixture *f, gconstpointer data G_GNUC_UNUSED)
{
    watch(f, 8, QD_METHOD_MIN_CONFLICTS);
    g_assert_false(shows(f, "Search tree"));
    press(f, "Compare");
    expect(f, "Pieces placed: 113. Squares tested: 876.");
    press(f, "Another Random Start");
    press(f, "Run to the Next Solution");
    expect(f, "Solution 1 found");
    press(f, "Back to Your Board");

    type(f, "A4");
    press(f, "Watch");
    expect(f, "Start around your 1 queen");
    press(f, "Back to Your Board");
    watch(f, 4, QD_METHOD_FORWARD_CHECKING);
    expect(f, "It proves that there is no solution");
    expect(f, "It gives up");
}

static void
test_touring(Fixture *f, gconstpointer data G_GNUC_UNUSED)
{
    watch(f, 5, QD_METHOD_WARNSDORFF);
    click(f, part(f, "squares"), (QdCoord){2, 2});
    expect(f, "Start on C3");
    press(f, "Step Forward");
    expect(f, "8 moves from C3");
    press(f, "Run to the Next Solution");
    expect(f, "The knight has been on every square");
    g_assert_cmpint(count_looks(part(f, "squares"), QD_MARK_VISITED), ==, 24);
}

static void
test_counting(Fixture *f, gconstpointer data G_GNUC_UNUSED)
{
    GActionGroup *application = G_ACTION_GROUP(g_application_get_default());
    type(f, "B5 D3");
    g_action_group_activate_action(application, "counting", g_variant_new_string("from-zero"));
    expect(f, "(3, 1) and (5, 3) share a diagonal");
    expect(f, "Dead end: lift (5, 3)");
    gtk_test_accessible_assert_property(square_at(part(f, "board"), (QdCoord){3, 1}),
                                        GTK_ACCESSIBLE_PROPERTY_LABEL, "(3, 1)");
    type(f, "8,0");
    expect(f, "rows and columns run from 0 to 7");
    press(f, "Watch");
    press(f, "Step Forward");
    expect(f, "(0, 0) is safe");
    g_action_group_activate_action(application, "counting", g_variant_new_string("from-one"));
    expect(f, "(1, 1) is safe");
    press(f, "Back to Your Board");
    type(f, "(4, 8)");
    expect(f, "(4, 2) and (4, 8) share a row");
    g_action_group_activate_action(application, "counting", g_variant_new_string("usual"));
    expect(f, "B5 and H5 share a row");
}

static void
test_opening(Fixture *f, gconstpointer data G_GNUC_UNUSED)
{
    g_autofree char *good = scratch_file("five.txt", "[0, 2, 4, 1, 3]");
    g_autofree char *bad = scratch_file("latin.csv", "1,2,3\n2,3,1\n3,1,2\n");
    qd_queens_menu_open(part(f, "position_menu"), good);
    expect(f, "Solved! 5 of 5 queens");
    qd_queens_menu_open(part(f, "position_menu"), bad);
    expect(f, "latin.csv: this is no board of queens");
    expect(f, "5 of 5");

    gdk_clipboard_set_content(gtk_widget_get_clipboard(f->view), NULL);
    gtk_widget_activate_action(f->view, "queens.paste", NULL);
    expect(f, "There is no text on the clipboard");

    gtk_widget_activate_action(f->view, "queens.copy", NULL);
    gtk_widget_activate_action(f->view, "queens.copy-squares", NULL);
    press(f, "Clear");
    gtk_widget_activate_action(f->view, "queens.paste", NULL);
    expect(f, "Solved! 5 of 5 queens");
}

static void
test_copy_new_paste(Fixture *f, gconstpointer data G_GNUC_UNUSED)
{
    type(f, "B5 D3 G2");
    gtk_widget_activate_action(f->view, "queens.copy", NULL);
    press(f, "Clear");
    gtk_spin_button_set_value(part(f, "size"), 5);
    gtk_widget_activate_action(f->view, "win.paste", NULL);
    expect(f, "3 of 8 queens");
    expect(f, "B5 and D3 share a diagonal");

    gdk_clipboard_set_text(gtk_widget_get_clipboard(f->view), "a,b,c\nb,c,a\nc,a,b\n");
    gtk_widget_activate_action(f->view, "win.paste", NULL);
    expect(f, "Latin square");
}

static void
test_counting_in_grids(Fixture *f, gconstpointer data G_GNUC_UNUSED)
{
    GActionGroup *application = G_ACTION_GROUP(g_application_get_default());
    qd_grids_view_open_text(f->view, "slip", "1,2,3\n2,3,1\n3,3,2\n");
    expect(f, "twice in row 3");
    g_action_group_activate_action(application, "counting", g_variant_new_string("from-zero"));
    expect(f, "twice in row 2");
    expect(f, "2 at row 0, column 1");
    expect(f, "Row 2, column 0");
    g_action_group_activate_action(application, "counting", g_variant_new_string("usual"));
    expect(f, "Row 3, column 1");
}

int
main(int argc, char **argv)
{
    start_tests(&argc, &argv);
    add_window_test("/queens-view/placing", "queens", test_placing);
    add_window_test("/queens-view/typing-and-sizes", "queens", test_typing_and_sizes);
    add_window_test("/queens-view/solving", "queens", test_solving);
    add_window_test("/queens-view/stepping", "queens", test_stepping);
    add_window_test("/queens-view/comparing", "queens", test_comparing);
    add_window_test("/queens-view/touring", "queens", test_touring);
    add_window_test("/queens-view/counting", "queens", test_counting);
    add_window_test("/queens-view/opening", "queens", test_opening);
    add_window_test("/queens-view/copy-new-paste", "queens", test_copy_new_paste);
    add_window_test("/queens-view/counting-in-grids", "grids", test_counting_in_grids);
    return run_tests();
}
