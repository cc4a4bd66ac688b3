/* The picture of a board of queens. */
#include "picture.h"

#include "base/memory.h"
#include "puzzles/queens/queens.h"

static bool
add_attacks(QdPicture *picture, const QdCoord *queens, int count, QdError *error)
{
    const size_t n_attacks = qd_queens_attacks(queens, count, NULL, 0);
    QdAttack *attacks = qd_allocate(n_attacks, sizeof *attacks, error);
    bool ok = attacks != NULL;
    if (ok)
        qd_queens_attacks(queens, count, attacks, n_attacks);
    for (size_t i = 0; ok && i < n_attacks; i++) {
        const QdStroke line = {.kind = QD_STROKE_ATTACK,
                               .from = qd_plan_place(&picture->plan, attacks[i].first),
                               .to = qd_plan_place(&picture->plan, attacks[i].second)};
        picture->places[line.from].marks |= QD_MARK_FAULT;
        picture->places[line.to].marks |= QD_MARK_FAULT;
        ok = line.from == line.to || qd_picture_add_stroke(picture, line, error);
    }
    free(attacks);
    return ok;
}

QdPicture *
qd_picture_of_queens(int size, const QdCoord *queens, int count, QdError *error)
{
    if (!qd_check_queens(size, QD_MAX_QUEENS_SIZE, queens, count, error))
        return NULL;
    QdPicture *picture = qd_picture_new(&(QdBoardPlan){.rows = size, .columns = size}, error);
    if (picture == NULL || !add_attacks(picture, queens, count, error)) {
        qd_picture_free(picture);
        return NULL;
    }
    const bool is_solved = count == size && !qd_queens_collide(queens, count);
    for (int i = 0; i < count; i++) {
        QdPicturePlace *place = &picture->places[qd_plan_place(&picture->plan, queens[i])];
        place->spot.count = 1;
        place->marks |= is_solved ? QD_MARK_BEST : 0;
    }
    return picture;
}
