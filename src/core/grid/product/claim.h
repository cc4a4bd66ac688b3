/* Marking someone's answer to a multiplication: a matrix, or the word that there is no product. */
#pragma once

#include "grid/check/finding.h"

#include <gmp.h>

/* Reads an answer. `*claimed` is left NULL where that is "None" or a word like it. */
bool qd_read_claim(QdSpan bytes, const QdReadOptions *options, QdGrid **claimed,
                   const QdProgress *progress, QdError *error);

/* What comes of multiplying one reading of the factors. */
typedef struct {
    QdGrid *product;       /* NULL where there is none */
    QdError why_none;      /* and then why */
    const QdGrid *doubted; /* a factor that was read the other way for this; see QdDoubt */
} QdMultiplied;

/* What answers are marked against. */
typedef struct {
    QdMultiplied outcome;
    QdMultiplied others[3]; /* where the reading of a factor, or of both, is in doubt */
    int n_others;
    const QdGrid *left;
    mpq_t tolerance; /* how far a cell may be off, as a share of its true value */
} QdAnswerKey;

/* Starts with a tolerance of 0. */
void qd_answer_key_init(QdAnswerKey *key);
void qd_answer_key_clear(QdAnswerKey *key);

/* `text` is a number from 0 on, such as 1e-9. */
bool qd_answer_key_set_tolerance(QdAnswerKey *key, const char *text, QdError *error);

/* That there is no product is an answer too, and no failure. The factors must outlive the key. */
bool qd_answer_key_multiply(QdAnswerKey *key, const QdGrid *left, const QdGrid *right,
                            const QdProgress *progress, QdError *error);

typedef struct {
    bool right;
    const char *code; /* a finding's, "no-product", "product-exists" or "product-does-not-exist" */
    char reason[2 * QD_REASON_SIZE];
    bool compared; /* two matrices, so that there is a finding */
    QdFinding finding;
    const QdGrid *doubted; /* after a failure: the grid whose reading would settle it */
} QdClaimMarking;

/* A `claimed` of NULL says that there is no product. Fails where the verdict rests on a weak guess
 * in reading the answer or a factor. */
bool qd_mark_claim(const QdAnswerKey *key, const QdGrid *claimed, QdClaimMarking *marking,
                   QdError *error);
