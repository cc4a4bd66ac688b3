/* The marks that people use for a queen and for an empty square. */
#pragma once

#include "grid/grid.h"

/* In order of how surely it means a queen. */
typedef enum {
    QD_MARK_UNKNOWN,
    QD_MARK_EMPTY,
    QD_MARK_EITHER,
    QD_MARK_FILLED, /* a queen, unless a Q is there too */
    QD_MARK_QUEEN,
} QdMark;

/* Q1 to Q8, as programs number their queens. */
bool qd_is_numbered_queen(QdSpan text);

QdMark qd_mark_of_text(QdSpan text);
QdMark qd_mark_of_cell(const QdPool *pool, QdCell cell);

/* The different characters met so far, up to a number that no board of marks reaches. */
typedef struct {
    uint32_t characters[64];
    size_t count;
    bool has_digit;
    bool has_punctuation_mark;
} QdAlphabet;

void qd_alphabet_add(QdAlphabet *alphabet, QdSpan text);
bool qd_alphabet_has(const QdAlphabet *alphabet, uint32_t character);

/* Whether strings of these characters draw a board, as ".Q.." does, and are no words or numbers. */
bool qd_alphabet_draws_board(const QdAlphabet *alphabet);

/* The grid with its marks turned into booleans, or itself, shared, where it is not made of
 * marks. `queen` is the user's choice, or "". */
QdGrid *qd_marks_to_booleans(const QdGrid *grid, const char *queen, QdError *error);

/* The marks that `board` was read from: `plain`, shared, if that has its shape, and otherwise a
 * drawing of it in Q and dots. */
QdGrid *qd_marks_of_board(const QdGrid *plain, const QdGrid *board, QdError *error);

/* What `marks` has for a queen of `board`, or for an empty square. For free(). */
char *qd_mark_in_use(const QdGrid *marks, const QdGrid *board, bool queen);
