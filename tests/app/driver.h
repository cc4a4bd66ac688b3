/* Using the real window from inside its process, by what a person would see. */
#pragma once

#include "app/widgets/square.h"
#include "app/window.h"
#include "support.h"

typedef struct {
    QdWindow *window;
    gpointer view;
} Fixture;

/* Adds a test that gets a window with `view` on show. Afterwards no widget of it may be left. */
void add_window_test(const char *path, const char *view, void (*test)(Fixture *, gconstpointer));

/* Calls g_test_init() and starts the application. */
void start_tests(int *argc, char ***argv);
int run_tests(void);

/* Closes the window and opens another, as a restart would. `view` may be NULL for its own choice.
 */
void reopen(Fixture *fixture, const char *view);

/* Every widget below `root`, or in every window if that is NULL. */
GPtrArray *list_widgets(gpointer root);

/* Runs the main loop until no job is running and everything is laid out. */
void settle(Fixture *fixture);

/* Waits for a label on show that contains `text`. */
void expect(Fixture *fixture, const char *text);
bool shows(Fixture *fixture, const char *text);

/* Presses the button on show, in any window, that has this label or tooltip. */
void press(Fixture *fixture, const char *name);

/* The template child of the view or of a part of it, or of the dialog on top. */
gpointer part(Fixture *fixture, const char *id);

/* The square on show at `coord`, in the board or table `within`. */
QdSquare *square_at(gpointer within, QdCoord coord);
const QdSquareContent *look_at(gpointer within, QdCoord coord);
void click(Fixture *fixture, gpointer within, QdCoord coord);
void click_at_once(gpointer within, QdCoord coord); /* without waiting for what follows */
int count_looks(gpointer within, unsigned flag);
