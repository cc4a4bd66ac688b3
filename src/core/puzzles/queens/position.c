/* Changing a position of queens, and reading and writing one. */
#include "puzzles/queens/position.h"

#include "base/error.h"
#include "grid/check/finding.h"
#include "grid/read/reader.h"

#include <stdlib.h>

static int
index_of(const QdPosition *position, QdCoord square)
{
    for (int i = 0; i < position->count; i++) {
        if (qd_coord_equal(position->queens[i], square))
            return i;
    }
    return -1;
}

bool
qd_position_has(const QdPosition *position, QdCoord square)
{
    return index_of(position, square) >= 0;
}

void
qd_position_toggle(QdPosition *position, QdCoord square)
{
    const int index = index_of(position, square);
    if (index < 0 && qd_on_board(square, position->size)) {
        position->queens[position->count++] = square;
    } else if (index >= 0) {
        position->count--;
        memmove(&position->queens[index], &position->queens[index + 1],
                (size_t)(position->count - index) * sizeof(QdCoord));
    }
}

void
qd_position_resize(QdPosition *position, int size)
{
    size = QD_MAX(QD_POSITION_MIN_SIZE, QD_MIN(size, QD_POSITION_MAX_SIZE));
    int kept = 0;
    for (int i = 0; i < position->count; i++) {
        const QdCoord queen = {position->queens[i].row + size - position->size,
                               position->queens[i].column};
        if (qd_on_board(queen, size))
            position->queens[kept++] = queen;
    }
    position->count = kept;
    position->size = size;
}

bool
qd_position_place_list(QdPosition *position, const char *list, QdError *error)
{
    const int before = position->count;
    for (QdSpan rest = qd_span(list), item; !qd_span_is_empty(item = qd_take_list_item(&rest));) {
        QdCoord square;
        if (!qd_square_parse_span(item, position->size, &square, error)) {
            position->count = before;
            return false;
        }
        if (!qd_position_has(position, square))
            qd_position_toggle(position, square);
    }
    return true;
}

char *
qd_position_to_list(const QdPosition *position, QdError *error)
{
    QdBuffer list = {0};
    for (int i = 0; i < position->count; i++) {
        qd_buffer_add(&list, i > 0 ? " " : "");
        qd_buffer_add(&list, qd_name_of(position->queens[i], position->size).text);
    }
    return qd_buffer_steal(&list, error);
}

static bool
take_board(QdPosition *position, const QdGrid *board, QdError *error)
{
    QdFinding finding = {0};
    if (!qd_find_queens_faults(board, &finding, error))
        return false;
    if (finding.kind == QD_FOUND_MALFORMED) {
        char reason[QD_REASON_SIZE];
        qd_finding_describe(&finding, reason);
        return qd_fail(error, QD_ERROR_UNREADABLE, _("this is no board of queens: %s"), reason);
    }
    if (board->n_rows < QD_POSITION_MIN_SIZE || board->n_rows > QD_POSITION_MAX_SIZE)
        return qd_fail(error, QD_ERROR_LIMIT,
                       _("the board is %d×%d, and queens are placed on boards from 4×4 to 32×32"),
                       board->n_rows, board->n_rows);

    position->size = board->n_rows;
    position->count = 0;
    for (size_t i = 0; i < board->n_cells; i++) {
        if (qd_cell_key(board->cells[i]) == 1)
            position->queens[position->count++] = qd_grid_coord_of(board, i);
    }
    return true;
}

bool
qd_position_read(QdPosition *position, const void *bytes, size_t length, const QdProgress *progress,
                 QdError *error)
{
    QdReading *reading = qd_read(bytes, length, NULL, QD_EXPECT_QUEENS, progress, error);
    QdGrid *board = reading != NULL ? qd_reading_only_grid(reading, error) : NULL;
    const bool ok = board != NULL && take_board(position, board, error);
    qd_grid_free(board);
    qd_reading_free(reading);
    return ok;
}

int
qd_position_attackers(const QdPosition *position, QdCoord square)
{
    int attackers = 0;
    for (int i = 0; i < position->count; i++)
        attackers += qd_line_between(position->queens[i], square) > QD_LINE_SQUARE;
    return attackers;
}

bool
qd_position_is_solved(const QdPosition *position)
{
    return position->count == position->size &&
           !qd_queens_collide(position->queens, position->count);
}
