/* The version of these headers. */
#pragma once

#define QD_VERSION_MAJOR 0
#define QD_VERSION_MINOR 1
#define QD_VERSION_MICRO 0

/* For #if, around a call that an earlier version lacks. */
#define QD_VERSION_AT_LEAST(major, minor, micro)                                                   \
    (QD_VERSION_MAJOR != (major)   ? QD_VERSION_MAJOR > (major)                                    \
     : QD_VERSION_MINOR != (minor) ? QD_VERSION_MINOR > (minor)                                    \
                                   : QD_VERSION_MICRO >= (micro))
