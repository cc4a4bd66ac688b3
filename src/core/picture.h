/* What is to be drawn, as plain data: places with their pieces and marks, and lines between them.
 * It holds no colour and no size, so one picture serves the window, an image and a page. */
#pragma once

#include "games/game.h"

typedef enum {
    QD_MARK_DARK = 1 << 0,    /* a dark square of a chequered board */
    QD_MARK_REACH = 1 << 1,   /* a piece can go there */
    QD_MARK_FURTHER = 1 << 2, /* likewise, but not in one step */
    QD_MARK_SHADED = 1 << 3,
    QD_MARK_FAULT = 1 << 4,
    QD_MARK_CHOSEN = 1 << 5,
    QD_MARK_OUTLINED = 1 << 6,
    QD_MARK_BEST = 1 << 7,
    QD_MARK_FAINT = 1 << 8, /* its piece is about to come or to go */
    QD_MARK_LAST = 1 << 9,  /* the last move touched it */
    QD_MARK_HELD = 1 << 10,
    QD_MARK_THREATENED = 1 << 11,
    QD_MARK_HINT = 1 << 12,    /* a new piece should go there */
    QD_MARK_POINTED = 1 << 13, /* the pointer is over it */
} QdMarks;

/* A square, a point, a bar or a tray. */
typedef struct {
    QdSpot spot;
    unsigned marks;
    int number;   /* that the notation gives it, or 0 */
    int arrived;  /* how many pieces the last move brought, less those that it took away */
    int airborne; /* how many of its pieces are being dragged or animated, and so are left out */
} QdPicturePlace;

typedef enum {
    QD_STROKE_ATTACK,
    QD_STROKE_PATH, /* one step of a tour */
    QD_STROKE_WIN,  /* through the pieces that have won */
    QD_STROKE_ARROW,
    QD_N_STROKE_KINDS
} QdStrokeKind;

/* A line or an arrow from one place to another. */
typedef struct {
    QdStrokeKind kind;
    int from;
    int to;
    int from_index; /* in the stacks at either end */
    int to_index;
} QdStroke;

/* What lies on a board of points besides the checkers. The fields are as in QdScene. */
typedef struct {
    int n_dice;
    int dice[4];
    bool spent[4];
    int cube;
    QdSide cube_owner;
    int cube_offered;
} QdPictureDice;

typedef struct {
    const QdGame *game; /* whose artwork it has; NULL for a puzzle, whose pieces are queens */
    QdBoardPlan plan;
    QdSide near;  /* at the bottom */
    QdSide mover; /* whose dice they are */
    bool has_coordinates;

    QdPicturePlace *places;
    int n_places;
    QdStroke *strokes;
    size_t n_strokes;
    size_t stroke_capacity;
    QdPictureDice dice;
} QdPicture;

/* An empty board with coordinates. */
QdPicture *qd_picture_new(const QdBoardPlan *plan, QdError *error);
void qd_picture_free(QdPicture *picture);

bool qd_picture_add_stroke(QdPicture *picture, QdStroke stroke, QdError *error);

/* Queens that attack each other are marked, and joined by lines. */
QdPicture *qd_picture_of_queens(int size, const QdCoord *queens, int count, QdError *error);

static inline bool
qd_plan_contains(const QdBoardPlan *plan, QdCoord square)
{
    return square.row >= 0 && square.row < plan->rows && square.column >= 0 &&
           square.column < plan->columns;
}

/* From a square to where it is shown, or back. */
static inline QdCoord
qd_plan_turn(const QdBoardPlan *plan, QdCoord square, bool is_turned)
{
    return is_turned ? (QdCoord){plan->rows - 1 - square.row, plan->columns - 1 - square.column}
                     : square;
}

/* What is written beside a row, which may be nothing, and under a column. */
QdName qd_plan_row_label(const QdBoardPlan *plan, int row);
QdName qd_plan_column_label(const QdBoardPlan *plan, int column);

/* From 1 to 24, as `side` counts the points. */
static inline int
qd_point_number(int place, QdSide side)
{
    return side == QD_FIRST ? place + 1 : QD_N_POINTS - place;
}
