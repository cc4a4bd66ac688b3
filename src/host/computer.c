/* Passing a turn to the built-in player or to an engine. */
#include "host/computer.h"

enum {
    USUAL_ENGINE_TIME = 1000
};

void
qd_computer_clear(QdComputer *computer)
{
    g_clear_pointer(&computer->engine, qd_engine_free);
    g_clear_pointer(&computer->memory, free);
}

bool
qd_computer_choose(QdComputer *computer, const QdRecord *record, int milliseconds,
                   const QdProgress *progress, QdMove *move, QdError *error)
{
    const QdSeat *seat = &record->seats[qd_record_turn(record).side];
    if (seat->kind != QD_SEAT_ENGINE)
        return qd_record_choose(
            record, &(QdAllowance){milliseconds, progress, &computer->memory, computer->must_play},
            move, error);

    if (computer->engine == NULL)
        computer->engine =
            qd_engine_start(seat->command, &computer->engine_settings, progress, error);
    if (computer->engine != NULL &&
        qd_engine_choose(computer->engine, record,
                         milliseconds > 0 ? milliseconds : USUAL_ENGINE_TIME, progress, move,
                         error))
        return true;
    g_clear_pointer(&computer->engine, qd_engine_free);
    return false;
}
