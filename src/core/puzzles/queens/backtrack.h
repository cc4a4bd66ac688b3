/* Textbook backtracking, one step at a time, for someone to watch. */
#pragma once

#include "puzzles/queens/position.h"

typedef enum {
    QD_STEP_REJECTED, /* the square is attacked */
    QD_STEP_PLACED,
    QD_STEP_SOLVED, /* placed, and it was the last */
    QD_STEP_LIFTED, /* the rows below had nowhere to go */
    QD_STEP_FINISHED,
} QdStepKind;

typedef struct {
    QdStepKind kind;
    QdCoord square;
    QdCoord attacker; /* of a rejected square */
} QdBacktrackStep;

typedef struct {
    QdPosition position;
    int n_given;
    QdCoord next; /* the square to try */
    int64_t steps;
    int solutions;
} QdBacktracker;

/* Fills the free rows from the top, each from the left, around the queens of `start`. */
void qd_backtracker_init(QdBacktracker *backtracker, const QdPosition *start);
QdBacktrackStep qd_backtracker_step(QdBacktracker *backtracker);

/* Whether a queen is missing and none attacks another, so that a search has something to try. */
bool qd_position_can_be_searched(const QdPosition *position);

/* Whether few enough queens are missing to list every solution at once. */
bool qd_position_can_list_solutions(const QdPosition *position);

/* Puts in `solution` the one numbered `index`, from 0, and returns how many there are. */
int qd_position_nth_solution(const QdPosition *start, int index, QdPosition *solution);

/* A place among the solutions of a position. It starts as all zeros. */
typedef struct {
    QdPosition start; /* the queens that every solution keeps */
    int number;       /* from 1, or 0 before the first step */
    int count;
} QdSolutionCursor;

/* Replaces `position` with the next solution, or the previous one for a direction of -1, wrapping
 * round. The first step chooses the solutions of `position`. Returns false if there are none. */
bool qd_solution_cursor_step(QdSolutionCursor *cursor, QdPosition *position, int direction);
