/* What can be asked of a grid: its checks and the product. */
#pragma once

#include <quadrille/grid.h>

/* Why a check came out as it did, and where. */
typedef struct QdFinding QdFinding;

typedef enum {
    QD_UNANSWERED = -1, /* see the error */
    QD_NO = 0,
    QD_YES = 1,
} QdAnswer;

typedef enum {
    QD_TOUR_FROM_ZERO = 1 << 0, /* the first square holds 0 */
    QD_TOUR_ANY_SHAPE = 1 << 1, /* the board may be any rectangle */
} QdTourFlags;

/* With a yes or a no, each check leaves a finding for the caller to free, unless `finding` is
 * NULL. Numbers compare by value, true and false as 1 and 0, and text exactly. */

/* Passes over empty cells. Text leaves the question unanswered. Certain below 2^64, and by the
 * Baillie–PSW test above. */
QD_API QdAnswer qd_has_no_primes(const QdGrid *grid, QdFinding **finding,
                                 const QdProgress *progress, QdError *error);

/* Passes over empty cells. */
QD_API QdAnswer qd_has_duplicates(const QdGrid *grid, QdFinding **finding,
                                  const QdProgress *progress, QdError *error);

QD_API QdAnswer qd_is_latin_square(const QdGrid *grid, QdFinding **finding,
                                   const QdProgress *progress, QdError *error);

/* `flags` are QdTourFlags. A yes has the code "closed-tour" or "open-tour". */
QD_API QdAnswer qd_is_knights_tour(const QdGrid *grid, unsigned flags, QdFinding **finding,
                                   const QdProgress *progress, QdError *error);

/* True is a queen. Reading with QD_EXPECT_QUEENS turns other marks into booleans. */
QD_API QdAnswer qd_is_queens_solution(const QdGrid *grid, QdFinding **finding,
                                      const QdProgress *progress, QdError *error);

/* Runs a check by its name on the command line, such as "latin" or "no-duplicates", and says
 * whether the grid passes it. An unknown name is QD_ERROR_INVALID, and the message lists the
 * names. `flags` are QdTourFlags, which other checks ignore. */
QD_API QdAnswer qd_passes_check(const QdGrid *grid, const char *name, unsigned flags,
                                QdFinding **finding, const QdProgress *progress, QdError *error);

/* The exact matrix product. Where there is none the error is QD_ERROR_IMPOSSIBLE. */
QD_API QdGrid *qd_multiply(const QdGrid *left, const QdGrid *right, const QdProgress *progress,
                           QdError *error);

QD_API void qd_finding_free(QdFinding *finding);

/* A name for programs, such as "repeat-in-column", which stays the same in every release. */
QD_API const char *qd_finding_code(const QdFinding *finding);

/* The cells at fault, up to 1,000, starting with those that the reason names. */
QD_API const QdCoord *qd_finding_cells(const QdFinding *finding, int *count);

enum {
    QD_REASON_SIZE = 512
};

QD_API void qd_finding_describe(const QdFinding *finding, char reason[QD_REASON_SIZE]);
