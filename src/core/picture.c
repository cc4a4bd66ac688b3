/* Making and freeing a picture, and the labels around a board. */
#include "picture.h"

#include "base/memory.h"

#include <limits.h>
#include <stdio.h>

QdPicture *
qd_picture_new(const QdBoardPlan *plan, QdError *error)
{
    const bool has_squares = plan->shape != QD_BOARD_POINTS;
    if (has_squares &&
        (plan->rows < 1 || plan->columns < 1 || plan->rows > INT_MAX / plan->columns)) {
        qd_fail(error, QD_ERROR_INVALID, _("a board of %d×%d squares cannot be drawn"), plan->rows,
                plan->columns);
        return NULL;
    }
    const int count = has_squares ? plan->rows * plan->columns : QD_N_POINT_PLACES;
    QdPicturePlace *places = qd_allocate((size_t)count, sizeof *places, error);
    QdPicture *picture = places != NULL ? qd_allocate(1, sizeof *picture, error) : NULL;
    if (picture == NULL) {
        free(places);
        return NULL;
    }

    *picture = (QdPicture){.plan = *plan,
                           .near = plan->home,
                           .has_coordinates = true,
                           .places = places,
                           .n_places = count};
    for (int place = 0; has_squares && place < count; place++)
        places[place].marks =
            qd_is_dark_square(qd_plan_square(plan, place), plan->rows) ? QD_MARK_DARK : 0;
    return picture;
}

void
qd_picture_free(QdPicture *picture)
{
    if (picture == NULL)
        return;
    free(picture->places);
    free(picture->strokes);
    free(picture);
}

bool
qd_picture_add_stroke(QdPicture *picture, QdStroke stroke, QdError *error)
{
    QdStroke *strokes = qd_grow(picture->strokes, &picture->stroke_capacity, picture->n_strokes + 1,
                                sizeof stroke, error);
    if (strokes == NULL)
        return false;
    picture->strokes = strokes;
    strokes[picture->n_strokes++] = stroke;
    return true;
}

static QdName
write_number(int number)
{
    QdName name;
    snprintf(name.text, sizeof name.text, "%d", number);
    return name;
}

QdName
qd_plan_row_label(const QdBoardPlan *plan, int row)
{
    return plan->is_by_columns ? (QdName){""} : write_number(qd_plan_rank(plan, row));
}

QdName
qd_plan_column_label(const QdBoardPlan *plan, int column)
{
    return plan->is_by_columns ? write_number(column + 1) : qd_file_name(column);
}
