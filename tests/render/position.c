/* Positions for the tests of pictures. */
#include "position.h"

#include "games/script.h"
#include "host/games.h"

const QdGame *
mark_position(const char *game_name, const char *moves, QdMarkedScene *marked)
{
    const QdGame *game = qd_game_find(qd_span(game_name), NULL);
    g_autoptr(QdRecord) record = qd_record_from_position(game, &(QdSettings){{0}}, NULL, NULL);
    g_assert_true(qd_record_play_list(record, qd_span(moves), NULL));
    g_assert_true(qd_record_set_up(record, NULL));

    const QdTurn turn = qd_record_turn(record);
    const bool is_drafting = turn.kind == QD_MOVE_PLAY && !qd_record_is_over(record);
    QdDraft draft;
    if (is_drafting)
        qd_draft_begin(&draft, record);
    qd_marked_scene_fill(marked, record, qd_record_current(record), turn.side,
                         is_drafting ? &draft : NULL);
    return game;
}

int
find_place(const QdBoardPlan *plan, const char *name)
{
    for (int place = 0; place < plan->rows * plan->columns; place++) {
        if (g_str_equal(qd_plan_name(plan, place).text, name))
            return place;
    }
    g_error("there is no square %s", name);
}
