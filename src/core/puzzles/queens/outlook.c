/* What can still become of a position: how many solutions remain, or which queens to lift. */
#include "base/error.h"
#include "puzzles/queens/count.h"
#include "puzzles/queens/position.h"

enum {
    /* Counting this many missing queens takes about as long as a click. */
    MOST_COUNTED = 14
};

/* Having no solution is not a failure here; being cancelled or out of memory is. */
static bool
try_solving(const QdPosition *position, int *columns, bool *solvable, const QdProgress *progress,
            QdError *error)
{
    QdError cause = {0};
    *solvable = qd_queens_solve(position->size, position->queens, position->count, columns,
                                progress, &cause);
    if (*solvable || cause.code == QD_ERROR_IMPOSSIBLE)
        return true;
    return qd_fail(error, cause.code, "%s", cause.message);
}

/* Chooses the newest queen whose removal alone allows a solution. If there is none, keeps the
 * earliest queens that still allow one, and lifts the rest. */
static bool
find_way_out(const QdPosition *position, QdPosition *to_lift, const QdProgress *progress,
             QdError *error)
{
    int columns[QD_POSITION_MAX_SIZE];
    bool solvable = false;
    for (int i = position->count - 1; i >= 0 && position->count <= position->size + 1; i--) {
        QdPosition without = *position;
        qd_position_toggle(&without, position->queens[i]);
        if (!try_solving(&without, columns, &solvable, progress, error))
            return false;
        if (solvable) {
            qd_position_toggle(to_lift, position->queens[i]);
            return true;
        }
    }

    QdPosition kept = {.size = position->size};
    for (int i = 0; i < position->count; i++) {
        qd_position_toggle(&kept, position->queens[i]);
        if (!try_solving(&kept, columns, &solvable, progress, error))
            return false;
        if (!solvable) {
            qd_position_toggle(&kept, position->queens[i]);
            qd_position_toggle(to_lift, position->queens[i]);
        }
    }
    return true;
}

bool
qd_position_outlook(const QdPosition *position, QdOutlook *outlook, const QdProgress *progress,
                    QdError *error)
{
    int columns[QD_POSITION_MAX_SIZE];
    *outlook = (QdOutlook){.to_lift = {.size = position->size}};
    if (!try_solving(position, columns, &outlook->solvable, progress, error))
        return false;
    if (!outlook->solvable)
        return find_way_out(position, &outlook->to_lift, progress, error);

    const QdCountRequest request = {position->size, position->queens, position->count, 1, 1, 1,
                                    qd_best_isa()};
    uint64_t count = 0;
    const bool quick = position->size - position->count <= MOST_COUNTED;
    if (quick && !qd_count_solutions(&request, &count, progress, error))
        return false;
    outlook->solutions = quick ? (int64_t)count : -1;
    return true;
}

bool
qd_position_complete(QdPosition *position, int most, const QdProgress *progress, QdError *error)
{
    int columns[QD_POSITION_MAX_SIZE];
    if (!qd_queens_solve(position->size, position->queens, position->count, columns, progress,
                         error))
        return false;
    for (int row = 0; row < position->size && most > 0; row++) {
        const QdCoord queen = {row, columns[row]};
        if (!qd_position_has(position, queen)) {
            qd_position_toggle(position, queen);
            most--;
        }
    }
    return true;
}
