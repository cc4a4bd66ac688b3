/* Coordinates, errors, progress and chance: what every other part of the library uses. */
#pragma once

#include <quadrille/version.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define QD_API extern "C" __attribute__((visibility("default")))
#else
#define QD_API __attribute__((visibility("default")))
#endif

/* Both count from 0, and row 0 is on top. */
typedef struct {
    int row;
    int column;
} QdCoord;

typedef enum {
    QD_ERROR_NONE,
    QD_ERROR_INVALID,    /* an argument or a cell does not suit the call */
    QD_ERROR_UNREADABLE, /* the bytes hold no grid that can be read with certainty */
    QD_ERROR_IMPOSSIBLE, /* what was asked for does not exist: a product, a solution, a tour */
    QD_ERROR_LIMIT,
    QD_ERROR_MEMORY,
    QD_ERROR_CANCELLED,
} QdErrorCode;

/* Filled in by a call that fails, and untouched otherwise. Any call takes NULL instead. */
typedef struct {
    QdErrorCode code;
    int line;          /* of the file, from 1; 0 where no line is at fault */
    QdCoord cell;      /* {-1, -1} where no cell is at fault */
    char message[512]; /* starts with the place, if there is one */
} QdError;

/* No call crashes on NULL, so the result of one that failed may be passed on. A call that takes an
 * error fails with QD_ERROR_INVALID. The others give 0, false, "" or NULL, as for an empty object.
 */

/* Long calls report now and then, on the calling thread, and stop with QD_ERROR_CANCELLED once
 * `report` returns false. `fraction` is negative where it is unknown. Any call takes NULL. */
typedef struct {
    bool (*report)(double fraction, void *data);
    void *data;
} QdProgress;

typedef struct QdRandom QdRandom;

/* Returns a number from `low` to `high` inclusive. */
typedef int (*QdRandomFunc)(int low, int high, void *data);

/* One seed gives the same draws on every machine and in every release. */
QD_API QdRandom *qd_random_new(uint64_t seed, QdError *error);
QD_API QdRandom *qd_random_new_scripted(QdRandomFunc draw, void *data, QdError *error);
QD_API void qd_random_free(QdRandom *random);

/* A uniform draw from `low` to `high` inclusive. */
QD_API int qd_random_between(QdRandom *random, int low, int high);

enum {
    QD_SQUARE_NAME_SIZE = 20
};

/* Reads a square such as "B5" or "aa12" on a board of `size` ranks. */
QD_API bool qd_square_parse(const char *text, int size, QdCoord *square, QdError *error);

/* Writes the square's name in capitals. Fails, leaving "", outside the board. */
QD_API bool qd_square_name(QdCoord square, int size, char name[QD_SQUARE_NAME_SIZE]);
