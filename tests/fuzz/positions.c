/* A libFuzzer target: a position on the first line, and a move on each of the others, are offered
 * to every game. Whatever is accepted must be safe to look at, to think about and to play from. */
#include "fuzz.h"
#include "games/describe.h"
#include "games/draft.h"
#include "games/players.h"

static void
use(QdRecord *record, QdSpan moves)
{
    QdError error;
    QdScene scene;
    QdAdvice advice;
    while (!qd_span_is_empty(moves)) {
        if (qd_record_play(record, qd_take_line(&moves), &error))
            require_text(qd_record_describe_move(record, qd_record_current(record)).text);
        else
            require_text(error.message);
    }
    qd_record_fill_scene(record, qd_record_current(record), qd_record_viewer(record), NULL, &scene);
    require_text(qd_record_write_position(record, qd_record_current(record), QD_NOBODY).text);
    if (qd_record_due(record) != QD_DUE_PERSON)
        return;

    QdDraft draft;
    QdReach reach[QD_MAX_PLACES];
    qd_draft_begin(&draft, record);
    qd_draft_survey(&draft, reach);
    require(
        qd_record_advise(record, QD_LEVEL_EASY, &(QdAllowance){.milliseconds = 2}, &advice, NULL));
    require(advice.count == 0 ||
            qd_record_play(
                record,
                qd_span(record->game->write_move(qd_record_state(record), advice.moves).text),
                NULL));
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    QdSpan rest = span_of(data, size);
    const QdSpan position = qd_take_line(&rest);
    for (int i = 0; qd_game_at(i) != NULL; i++) {
        const QdGame *game = qd_game_at(i);
        const QdSettings settings = qd_settings_usual(game);
        const bool usual = qd_span_is_empty(position);
        QdState start;
        QdError error;
        if (!usual && !game->read_position(position, &settings, &start, &error)) {
            require_text(error.message);
            continue;
        }
        QdRecord *record = qd_record_new(game, &settings, usual ? NULL : &start, NULL);
        require(record != NULL);
        use(record, rest);
        qd_record_free(record);
    }
    return 0;
}
