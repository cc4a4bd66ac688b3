/* An atomic flag, and the progress callback that watches it. */
#include "host/stop-flag.h"

bool
qd_stop_flag_raise(QdStopFlag *flag)
{
    return g_atomic_int_compare_and_exchange(&flag->is_raised, false, true);
}

bool
qd_stop_flag_is_raised(const QdStopFlag *flag)
{
    return g_atomic_int_get(&flag->is_raised);
}

static bool
may_go_on(double fraction G_GNUC_UNUSED, void *flag)
{
    return !qd_stop_flag_is_raised(flag);
}

QdProgress
qd_stop_flag_progress(QdStopFlag *flag)
{
    return (QdProgress){may_go_on, flag};
}
