/* Filling in a QdError. Every function here returns false, to end a `return` statement. */
#pragma once

#include "base/i18n.h"
#include "base/macros.h"

#include <quadrille/base.h>

void qd_error_set(QdError *error, QdErrorCode code, int line, const char *format, ...)
    QD_PRINTF(4, 5);

/* Macros, so that static analysis sees the false. */
#define qd_fail(error, code, ...) (qd_error_set(error, code, 0, __VA_ARGS__), qd_failed())
#define qd_fail_on_line(error, code, line, ...)                                                    \
    (qd_error_set(error, code, line, __VA_ARGS__), qd_failed())

static inline bool
qd_failed(void)
{
    return false;
}

static inline bool
qd_fail_memory(QdError *error)
{
    return qd_fail(error, QD_ERROR_MEMORY, _("there is not enough memory"));
}

static inline bool
qd_fail_cancelled(QdError *error)
{
    return qd_fail(error, QD_ERROR_CANCELLED, _("cancelled"));
}

/* Fails where an argument of a public call is NULL, as it is after an unchecked failure. */
#define qd_require(argument, error)                                                                \
    ((argument) != NULL || qd_fail(error, QD_ERROR_INVALID, _("“%s” must not be NULL"), #argument))

/* Puts the line in front of an error that was raised without a place. */
bool qd_error_add_line(QdError *error, int line);

/* Reports progress, and fails once the caller has cancelled. */
static inline bool
qd_carry_on(const QdProgress *progress, double fraction, QdError *error)
{
    return progress == NULL || progress->report(fraction, progress->data) ||
           qd_fail_cancelled(error);
}
