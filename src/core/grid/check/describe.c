/* Findings in words, and their codes. */
#include "base/error.h"
#include "grid/check/finding.h"

#include <stdarg.h>
#include <stdio.h>

const char *
qd_finding_code(const QdFinding *finding)
{
    static const char *const codes[] = {
        [QD_FOUND_NO_PRIMES] = "no-primes",
        [QD_FOUND_NO_DUPLICATES] = "no-duplicates",
        [QD_FOUND_LATIN_SQUARE] = "latin-square",
        [QD_FOUND_OPEN_TOUR] = "open-tour",
        [QD_FOUND_CLOSED_TOUR] = "closed-tour",
        [QD_FOUND_SOLUTION] = "queens-solution",
        [QD_FOUND_RIGHT_PRODUCT] = "right-product",
        [QD_FOUND_PRIME] = "prime",
        [QD_FOUND_DUPLICATE] = "duplicate",
        [QD_FOUND_EMPTY_GRID] = "empty-grid",
        [QD_FOUND_RAGGED] = "ragged",
        [QD_FOUND_NOT_SQUARE] = "not-square",
        [QD_FOUND_WRONG_SIZE] = "wrong-size",
        [QD_FOUND_EMPTY_CELL] = "empty-cell",
        [QD_FOUND_CASE] = "symbols-differ-in-case",
        [QD_FOUND_TOO_MANY_SYMBOLS] = "too-many-symbols",
        [QD_FOUND_REPEAT_IN_ROW] = "repeat-in-row",
        [QD_FOUND_REPEAT_IN_COLUMN] = "repeat-in-column",
        [QD_FOUND_NOT_A_STEP] = "not-a-step",
        [QD_FOUND_REPEATED_STEP] = "repeated-step",
        [QD_FOUND_BAD_STEP] = "not-a-knights-move",
        [QD_FOUND_FROM_ZERO] = "numbered-from-zero",
        [QD_FOUND_FROM_ONE] = "numbered-from-one",
        [QD_FOUND_UNFINISHED] = "unfinished-tour",
        [QD_FOUND_RECTANGLE_TOUR] = "tour-on-a-rectangle",
        [QD_FOUND_LISTED_TWICE] = "listed-twice",
        [QD_FOUND_NOT_A_MARK] = "not-a-mark",
        [QD_FOUND_SHARED_ROW] = "queens-share-row",
        [QD_FOUND_SHARED_COLUMN] = "queens-share-column",
        [QD_FOUND_SHARED_DIAGONAL] = "queens-share-diagonal",
        [QD_FOUND_TOO_FEW_QUEENS] = "too-few-queens",
        [QD_FOUND_WRONG_PRODUCT] = "wrong-product",
    };
    return finding != NULL ? codes[finding->kind] : "";
}

/* A finding's facts, ready for printf. */
typedef struct {
    char *reason;
    int n[4];
    char value[2][80]; /* in quotes, unless it is a number */
    QdPlace place[2];
    QdCoord cell;
    int line;
} Facts;

QD_PRINTF(2, 3)
static void
add_text(const Facts *facts, const char *format, ...)
{
    const size_t used = strlen(facts->reason);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(facts->reason + used, QD_REASON_SIZE - used, format, arguments);
    va_end(arguments);
}

static void
add_line(const Facts *facts)
{
    if (facts->line > 0)
        add_text(facts, _(" (line %d)"), facts->line);
}

static void
add_others(const Facts *facts, const QdFinding *finding)
{
    const int others = finding->n_cells - finding->n_witnesses;
    if (finding->n_cells == QD_MAX_FAULTS)
        add_text(facts, _(" (and at least %d more cells)"), others);
    else if (others > 0)
        add_text(facts, P_(" (and %d more cell)", " (and %d more cells)", others), others);
}

static void
describe_any_grid(const Facts *f, const QdFinding *finding)
{
    switch (finding->kind) {
    case QD_FOUND_NO_PRIMES:
        add_text(f, _("no cell holds a prime"));
        break;
    case QD_FOUND_NO_DUPLICATES:
        add_text(f, _("no two cells are equal"));
        break;
    case QD_FOUND_PRIME:
        add_text(f, _("%s at %s is prime"), f->value[0], f->place[0].text);
        add_others(f, finding);
        break;
    case QD_FOUND_DUPLICATE:
        add_text(f, _("%s at %s equals %s at %s"), f->value[0], f->place[0].text, f->value[1],
                 f->place[1].text);
        add_others(f, finding);
        break;
    case QD_FOUND_EMPTY_GRID:
        add_text(f, _("the grid is empty"));
        break;
    case QD_FOUND_RAGGED:
        add_text(
            f, P_("row %d has %d cell instead of %d", "row %d has %d cells instead of %d", f->n[0]),
            f->cell.row + 1, f->n[0], f->n[1]);
        add_line(f);
        break;
    case QD_FOUND_NOT_SQUARE:
        add_text(f, _("the grid is %d×%d, not square"), f->n[0], f->n[1]);
        break;
    case QD_FOUND_WRONG_SIZE:
        add_text(f, _("the grid is %d×%d, and its size should be %d×%d"), f->n[0], f->n[1], f->n[2],
                 f->n[3]);
        break;
    case QD_FOUND_EMPTY_CELL:
        add_text(f, _("the cell at %s is empty"), f->place[0].text);
        break;
    case QD_FOUND_LISTED_TWICE:
        add_text(f, _("the list names the square at %s twice"), f->place[0].text);
        break;
    case QD_FOUND_RIGHT_PRODUCT:
        add_text(f, _("this is the product"));
        break;
    case QD_FOUND_WRONG_PRODUCT:
        add_text(f,
                 P_("%d cell is wrong: %s holds %s instead of %s",
                    "%d cells are wrong: %s holds %s instead of %s", f->n[0]),
                 f->n[0], f->place[0].text, f->value[0], f->value[1]);
        break;
    default:
        break;
    }
}

static void
describe_latin(const Facts *f, QdFindingKind kind)
{
    switch (kind) {
    case QD_FOUND_LATIN_SQUARE:
        add_text(f, _("a Latin square of order %d"), f->n[0]);
        break;
    case QD_FOUND_CASE:
        add_text(f, _("%s at %s differs from %s only in case"), f->value[0], f->place[0].text,
                 f->value[1]);
        break;
    case QD_FOUND_TOO_MANY_SYMBOLS:
        if (f->n[0] == 0)
            add_text(f, _("there are far more than %d different symbols"), f->n[1]);
        else
            add_text(f, _("there are %d different symbols instead of %d: %s at %s is one too many"),
                     f->n[0], f->n[1], f->value[0], f->place[0].text);
        break;
    case QD_FOUND_REPEAT_IN_ROW:
        if (f->n[0] == 2)
            add_text(f, _("%s appears twice in row %d"), f->value[0], f->cell.row + 1);
        else
            add_text(f, _("%s appears %d times in row %d"), f->value[0], f->n[0], f->cell.row + 1);
        add_line(f);
        break;
    case QD_FOUND_REPEAT_IN_COLUMN:
        if (f->n[0] == 2)
            add_text(f, _("%s appears twice in column %d"), f->value[0], f->cell.column + 1);
        else
            add_text(f, _("%s appears %d times in column %d"), f->value[0], f->n[0],
                     f->cell.column + 1);
        break;
    default:
        break;
    }
}

static void
describe_tour(const Facts *f, QdFindingKind kind)
{
    switch (kind) {
    case QD_FOUND_OPEN_TOUR:
        add_text(f, _("an open knight’s tour of the %d×%d board"), f->n[0], f->n[1]);
        break;
    case QD_FOUND_CLOSED_TOUR:
        add_text(f, _("a closed knight’s tour of the %d×%d board"), f->n[0], f->n[1]);
        break;
    case QD_FOUND_NOT_A_STEP:
        add_text(f, _("%s at %s is not a whole number from %d to %d"), f->value[0],
                 f->place[0].text, f->n[0], f->n[1]);
        break;
    case QD_FOUND_REPEATED_STEP:
        add_text(f, _("%s stands at %s and again at %s, and %d is missing"), f->value[0],
                 f->place[0].text, f->place[1].text, f->n[0]);
        break;
    case QD_FOUND_BAD_STEP:
        add_text(f, _("from %s at %s to %s at %s is not a knight’s move"), f->value[0],
                 f->place[0].text, f->value[1], f->place[1].text);
        break;
    case QD_FOUND_FROM_ZERO:
        add_text(f, _("the squares are numbered from 0 instead of 1"));
        break;
    case QD_FOUND_FROM_ONE:
        add_text(f, _("the squares are numbered from 1 instead of 0"));
        break;
    case QD_FOUND_UNFINISHED:
        add_text(f, _("the tour is unfinished: it stops at %s after %d of %d squares"),
                 f->place[0].text, f->n[0], f->n[1]);
        break;
    case QD_FOUND_RECTANGLE_TOUR:
        add_text(f, _("the knight tours a %d×%d board, which is not square"), f->n[0], f->n[1]);
        break;
    default:
        break;
    }
}

static void
describe_queens(const Facts *f, QdFindingKind kind)
{
    switch (kind) {
    case QD_FOUND_SOLUTION:
        add_text(f, _("a solution of the %d-queens puzzle"), f->n[0]);
        break;
    case QD_FOUND_NOT_A_MARK:
        add_text(f, _("%s at %s is neither a queen nor an empty square"), f->value[0],
                 f->place[0].text);
        break;
    case QD_FOUND_SHARED_ROW:
        add_text(f, _("the queens at %s and at %s share a row"), f->place[0].text,
                 f->place[1].text);
        break;
    case QD_FOUND_SHARED_COLUMN:
        add_text(f, _("the queens at %s and at %s share a column"), f->place[0].text,
                 f->place[1].text);
        break;
    case QD_FOUND_SHARED_DIAGONAL:
        add_text(f, _("the queens at %s and at %s share a diagonal"), f->place[0].text,
                 f->place[1].text);
        break;
    case QD_FOUND_TOO_FEW_QUEENS:
        add_text(f,
                 P_("there is %d queen instead of %d: row %d has none",
                    "there are %d queens instead of %d: row %d has none", f->n[0]),
                 f->n[0], f->n[1], f->cell.row + 1);
        break;
    default:
        break;
    }
}

void
qd_finding_describe(const QdFinding *finding, char reason[QD_REASON_SIZE])
{
    if (reason != NULL)
        reason[0] = '\0';
    if (reason == NULL || finding == NULL)
        return;
    Facts facts = {
        .reason = reason, .cell = finding->witnesses[0].cell, .line = finding->witnesses[0].line};
    for (size_t i = 0; i < QD_LENGTH(facts.n); i++)
        facts.n[i] = (int)finding->numbers[i];
    for (size_t i = 0; i < QD_LENGTH(facts.value); i++) {
        const QdWitness *witness = &finding->witnesses[i];
        snprintf(facts.value[i], sizeof facts.value[i],
                 witness->is_text || witness->value.text[0] == '\0' ? _("“%s”") : "%s",
                 witness->value.text);
        facts.place[i] = qd_place(witness->cell, witness->line);
    }

    /* Each of these speaks only for its own kinds. */
    describe_any_grid(&facts, finding);
    describe_latin(&facts, finding->kind);
    describe_tour(&facts, finding->kind);
    describe_queens(&facts, finding->kind);
    if (finding->caveat[0] != '\0')
        add_text(&facts, " (%s)", finding->caveat);
    qd_drop_cut_character(reason);
}
