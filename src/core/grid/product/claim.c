/* Reading a claimed product, and comparing it with the true one. */
#include "grid/product/claim.h"

#include "grid/number.h"
#include "grid/read/reader.h"

#include <stdio.h>

enum {
    LONGEST_REFUSAL = 4096 /* bytes: an answer of "None", with some words before it */
};

/* Whether the line is "None" in some language, perhaps after a name: `result = None`. */
static bool
is_word_for_none(QdSpan line)
{
    const char *start = line.end;
    while (start > line.start && !qd_is_one_of(start[-1], "=:"))
        start--;
    QdSpan word = {start, line.end};
    while (qd_is_one_of(qd_span_first(word), " \t\"'`"))
        word.start++;
    while (qd_is_one_of(qd_span_last(word), " \t\r\"'`.;!"))
        word.end--;

    QdSpan rest = word;
    return qd_span_is_any(word, "none null nil nothing undefined nullptr impossible") ||
           (qd_span_is_any(qd_take_token(&rest), "no") &&
            qd_span_is_any(qd_span_trim(rest), "product"));
}

/* Whether the text's last line says that there is no product, and whether that is its only one. */
static bool
ends_in_none(QdSpan bytes, const QdReadOptions *options, bool *alone)
{
    QdText text = {0};
    bool none = false;
    if (qd_span_length(bytes) <= LONGEST_REFUSAL &&
        qd_decode(bytes, options != NULL ? options->encoding : "", &text, NULL, NULL)) {
        QdSpan rest = qd_span_trim(text.span);
        *alone = !qd_span_has(rest, '\n');
        while (!qd_span_is_empty(rest))
            none = is_word_for_none(qd_take_line(&rest));
    }
    qd_buffer_clear(&text.storage);
    return none;
}

static bool
has_numbers(const QdReading *reading)
{
    for (int index = 0; index < qd_reading_count(reading); index++) {
        const QdGrid *grid = qd_reading_grid(reading, index);
        for (size_t i = 0; i < grid->n_cells; i++) {
            if (qd_cell_is_numeric(&grid->pool, grid->cells[i]))
                return true;
        }
    }
    return false;
}

bool
qd_read_claim(QdSpan bytes, const QdReadOptions *options, QdGrid **claimed,
              const QdProgress *progress, QdError *error)
{
    bool alone = false;
    const bool none = ends_in_none(bytes, options, &alone);
    *claimed = NULL;
    if (none && alone)
        return true;

    QdReading *reading =
        qd_read(bytes.start, qd_span_length(bytes), options, QD_EXPECT_ANYTHING, progress, error);
    if (reading == NULL)
        return false;
    /* A Python function that prints its matrix and returns nothing also ends in "None". */
    const bool says_none = none && !has_numbers(reading);
    if (!says_none)
        *claimed = qd_reading_only_grid(reading, error);
    qd_reading_free(reading);
    return says_none || *claimed != NULL;
}

void
qd_answer_key_init(QdAnswerKey *key)
{
    *key = (QdAnswerKey){0};
    mpq_init(key->tolerance);
}

void
qd_answer_key_clear(QdAnswerKey *key)
{
    qd_grid_free(key->outcome.product);
    for (int i = 0; i < key->n_others; i++)
        qd_grid_free(key->others[i].product);
    mpq_clear(key->tolerance);
}

bool
qd_answer_key_set_tolerance(QdAnswerKey *key, const char *text, QdError *error)
{
    QdPool pool = {0};
    QdCell cell = 0;
    const QdNumberParse parse = qd_number_parse(&pool, qd_span(text), '.', &cell, error);
    if (parse == QD_NUMBER_PLAIN)
        qd_number_to_rational(&pool, cell, key->tolerance);
    qd_pool_clear(&pool);
    if (parse == QD_NUMBER_FAILED)
        return false;
    return (parse == QD_NUMBER_PLAIN && mpq_sgn(key->tolerance) >= 0) ||
           qd_fail(error, QD_ERROR_INVALID, _("“%s” is not a number from 0 on, such as 1e-9"),
                   qd_excerpt(qd_span(text)).text);
}

static bool
multiply(QdMultiplied *outcome, const QdGrid *left, const QdGrid *right, const QdProgress *progress,
         QdError *error)
{
    outcome->product = qd_multiply(left, right, progress, &outcome->why_none);
    if (outcome->product != NULL || outcome->why_none.code == QD_ERROR_IMPOSSIBLE)
        return true;
    if (error != NULL)
        *error = outcome->why_none;
    return false;
}

bool
qd_answer_key_multiply(QdAnswerKey *key, const QdGrid *left, const QdGrid *right,
                       const QdProgress *progress, QdError *error)
{
    const QdGrid *other_left = left->doubt != NULL ? left->doubt->other : NULL;
    const QdGrid *other_right = right->doubt != NULL ? right->doubt->other : NULL;
    const QdGrid *const pairs[][2] = {
        {other_left, right}, {left, other_right}, {other_left, other_right}};
    key->left = left;
    bool ok = multiply(&key->outcome, left, right, progress, error);
    for (size_t i = 0; ok && i < QD_LENGTH(pairs); i++) {
        if (pairs[i][0] == NULL || pairs[i][1] == NULL)
            continue;
        QdMultiplied *other = &key->others[key->n_others++];
        other->doubted = pairs[i][0] == left ? right : left;
        ok = multiply(other, pairs[i][0], pairs[i][1], progress, error);
    }
    return ok;
}

static bool
is_equal(const QdGrid *claimed, const QdGrid *product, size_t index)
{
    const QdCell given = qd_cell_key(claimed->cells[index]);
    const QdCell wanted = product->cells[index];
    if (!qd_cell_is_pooled(given) || !qd_cell_is_pooled(wanted))
        return given == wanted;
    return qd_cell_is_numeric(&claimed->pool, given) &&
           qd_span_equal(qd_pool_text(&claimed->pool, given), qd_pool_text(&product->pool, wanted));
}

/* Whether |claimed − true| ≤ tolerance × |true|, in exact fractions. */
static bool
is_near(const QdGrid *claimed, const QdGrid *product, size_t index, const mpq_t tolerance)
{
    if (mpq_sgn(tolerance) == 0 || !qd_cell_is_numeric(&claimed->pool, claimed->cells[index]))
        return false;
    mpq_t gap;
    mpq_t allowed;
    mpq_inits(gap, allowed, NULL);
    qd_number_to_rational(&claimed->pool, claimed->cells[index], gap);
    qd_number_to_rational(&product->pool, product->cells[index], allowed);
    mpq_sub(gap, gap, allowed);
    mpq_abs(gap, gap);
    mpq_abs(allowed, allowed);
    mpq_mul(allowed, allowed, tolerance);
    const bool near = mpq_cmp(gap, allowed) <= 0;
    mpq_clears(gap, allowed, NULL);
    return near;
}

/* Returns whether a cell was let through by the tolerance. */
static bool
compare(const QdGrid *claimed, const QdGrid *product, const mpq_t tolerance, QdFinding *finding)
{
    if (qd_find_other_size(claimed, product->n_rows, product->n_columns, finding))
        return false;

    int wrong = 0;
    bool tolerated = false;
    for (size_t i = 0; i < claimed->n_cells; i++) {
        if (is_equal(claimed, product, i))
            continue;
        if (is_near(claimed, product, i, tolerance)) {
            tolerated = true;
        } else if (wrong++ == 0) {
            qd_finding_name(finding, claimed, qd_grid_coord_of(claimed, i));
            qd_finding_name(finding, product, qd_grid_coord_of(claimed, i));
        } else if (finding->n_cells < QD_MAX_FAULTS) {
            qd_finding_mark(finding, qd_grid_coord_of(claimed, i));
        }
    }
    const QdNamedCell *pair = finding->witnesses;
    if (wrong == 0)
        qd_finding_conclude(finding, QD_FOUND_PASS, "right-product", _("this is the product"));
    else
        qd_finding_conclude(finding, QD_FOUND_MISTAKE, "wrong-product",
                            P_("%d cell is wrong: %s holds %s instead of %s",
                               "%d cells are wrong: %s holds %s instead of %s", wrong),
                            wrong, pair[0].place.text, pair[0].value, pair[1].value);
    return tolerated;
}

static void
mark(const QdGrid *claimed, const QdMultiplied *outcome, const mpq_t tolerance,
     QdClaimMarking *marking)
{
    const size_t room = sizeof marking->reason;
    *marking = (QdClaimMarking){0};
    if (outcome->product == NULL) {
        marking->right = claimed == NULL;
        marking->code = marking->right ? "no-product" : "product-does-not-exist";
        snprintf(marking->reason, room,
                 marking->right ? _("there is no product: %s")
                                : _("the answer should be None, because %s"),
                 outcome->why_none.message);
    } else if (claimed == NULL) {
        marking->code = "product-exists";
        snprintf(marking->reason, room,
                 _("the answer says that there is no product, but there is one of %d×%d"),
                 outcome->product->n_rows, outcome->product->n_columns);
    } else {
        const bool tolerated = compare(claimed, outcome->product, tolerance, &marking->finding);
        marking->compared = true;
        marking->right = qd_finding_passes(&marking->finding);
        marking->code = qd_finding_code(&marking->finding);
        qd_finding_add_caveat(&marking->finding, claimed);
        char reason[QD_REASON_SIZE];
        qd_finding_describe(&marking->finding, reason);
        snprintf(marking->reason, room,
                 marking->right && tolerated ? _("%s, within the tolerance") : "%s", reason);
    }
}

static bool
fail_in_doubt_of_factor(const QdAnswerKey *key, const QdGrid *factor, QdError *error)
{
    QdError cause;
    qd_fail_in_doubt(factor, &cause);
    return qd_fail(error, cause.code, "%s, %s",
                   factor == key->left ? _("in the first matrix") : _("in the second matrix"),
                   cause.message);
}

bool
qd_mark_claim(const QdAnswerKey *key, const QdGrid *claimed, QdClaimMarking *marking,
              QdError *error)
{
    QdClaimMarking other;
    mark(claimed, &key->outcome, key->tolerance, marking);
    if (claimed != NULL && claimed->doubt != NULL) {
        mark(claimed->doubt->other, &key->outcome, key->tolerance, &other);
        if (other.right != marking->right) {
            marking->doubted = claimed;
            return qd_fail_in_doubt(claimed, error);
        }
    }
    for (int i = 0; i < key->n_others; i++) {
        mark(claimed, &key->others[i], key->tolerance, &other);
        if (other.right != marking->right) {
            marking->doubted = key->others[i].doubted;
            return fail_in_doubt_of_factor(key, marking->doubted, error);
        }
    }
    return true;
}
