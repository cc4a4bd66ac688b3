/* The check for a Latin square: a quick proof that all is well, or else a diagnosis. */
#include "base/error.h"
#include "base/memory.h"
#include "grid/check/finding.h"
#include "grid/tally.h"

/* Whether each of the `order` cells of a row is another of the symbols from `lowest` on. Adds them
 * to the columns' sets, which have `words` words each. */
static bool
add_row(const QdCell *restrict cells, size_t order, QdCell lowest, uint8_t *restrict in_row,
        uint64_t *restrict in_column, size_t words)
{
    memset(in_row, 0, order);
    for (size_t column = 0; column < order; column++, in_column += words) {
        const uint64_t symbol = (uint64_t)cells[column] - (uint64_t)lowest;
        if (symbol >= order)
            return false;
        in_row[symbol] = 1;
        in_column[symbol / 64] |= (uint64_t)1 << symbol % 64;
    }
    return memchr(in_row, 0, order) == NULL;
}

/* Settles the usual case, where the symbols are consecutive: numbers, or text in the order in
 * which it was pooled. False means only that the diagnosis has to decide. */
static bool
is_plainly_latin(const QdGrid *grid)
{
    const size_t order = (size_t)grid->n_rows;
    const size_t words = (order + 63) / 64;
    QdCell lowest = grid->cells[0];
    for (size_t column = 1; column < order; column++)
        lowest = QD_MIN(lowest, grid->cells[column]);

    uint64_t *in_column = qd_allocate(order * words, sizeof *in_column, NULL);
    uint8_t *in_row = qd_allocate(order, 1, NULL);
    bool latin = in_column != NULL && in_row != NULL && lowest >= QD_CELL_FIRST_POOLED;
    for (size_t row = 0; latin && row < order; row++)
        latin = add_row(grid->cells + row * order, order, lowest, in_row, in_column, words);

    size_t filled = 0;
    for (size_t i = 0; latin && i < order * words; i++)
        filled += (size_t)__builtin_popcountll(in_column[i]);
    free(in_row);
    free(in_column);
    return latin && filled == grid->n_cells;
}

enum {
    /* Past this many symbols for each that is wanted, the grid is no attempt at a Latin square,
     * and counting them all would only cost memory. */
    HOPELESS = 64,
    STRAY = -1
};

typedef struct {
    const QdGrid *grid;
    int order;
    QdTally symbols;       /* tagged with the index of their first cell, later with their rank */
    QdTallyEntry *ranking; /* the commonest first: the first `order` count as the square's own */
    int16_t *ranks;        /* of every cell, or STRAY */
    uint8_t *faulty;
    int *counts;
} Diagnosis;

static int
compare_commonest_first(const void *a, const void *b)
{
    const QdTallyEntry *left = a;
    const QdTallyEntry *right = b;
    if (left->count != right->count)
        return left->count > right->count ? -1 : 1;
    return left->tag < right->tag ? -1 : 1;
}

static bool
count_symbols(const QdGrid *grid, QdTally *symbols, QdError *error)
{
    const size_t most = (size_t)HOPELESS * (size_t)QD_MIN(grid->n_rows, grid->n_columns);
    for (size_t i = 0; i < grid->n_cells && symbols->count <= most; i++) {
        if (grid->cells[i] != QD_CELL_EMPTY &&
            qd_tally_add(symbols, qd_cell_key(grid->cells[i]), (uint32_t)i, error) == NULL)
            return false;
    }
    return true;
}

static bool
rank_symbols(Diagnosis *d, QdError *error)
{
    const size_t n_cells = d->grid->n_cells;
    d->ranking = qd_allocate(d->symbols.count, sizeof *d->ranking, error);
    d->ranks = qd_allocate(n_cells, sizeof *d->ranks, error);
    d->faulty = qd_allocate(n_cells, 1, error);
    d->counts = qd_allocate((size_t)d->order, sizeof *d->counts, error);
    if (d->ranking == NULL || d->ranks == NULL || d->faulty == NULL || d->counts == NULL)
        return false;

    size_t count = 0;
    for (size_t slot = 0; slot < d->symbols.n_slots; slot++) {
        if (d->symbols.slots[slot].count > 0)
            d->ranking[count++] = d->symbols.slots[slot];
    }
    qsort(d->ranking, count, sizeof *d->ranking, compare_commonest_first);
    for (size_t rank = 0; rank < count; rank++)
        qd_tally_slot(&d->symbols, d->ranking[rank].key)->tag = (uint32_t)rank;

    for (size_t i = 0; i < n_cells; i++) {
        const QdTallyEntry *symbol = qd_tally_find(&d->symbols, qd_cell_key(d->grid->cells[i]));
        d->faulty[i] = symbol == NULL || symbol->tag >= (uint32_t)d->order;
        d->ranks[i] = (int16_t)(d->faulty[i] ? STRAY : (int)symbol->tag);
    }
    return true;
}

static bool
differ_only_in_case(const QdPool *pool, QdCell a, QdCell b)
{
    QdSpan left = qd_pool_text(pool, a);
    QdSpan right = qd_pool_text(pool, b);
    if (!qd_cell_is_text(pool, a) || !qd_cell_is_text(pool, b) ||
        qd_span_length(left) != qd_span_length(right))
        return false;

    /* In ASCII, Latin-1 and the basic Greek and Cyrillic letters the two cases lie 32 apart. */
    while (!qd_span_is_empty(left) && !qd_span_is_empty(right)) {
        const uint32_t x = qd_take_character(&left);
        const uint32_t y = qd_take_character(&right);
        const uint32_t upper = QD_MIN(x, y);
        const bool is_upper = (upper >= 'A' && upper <= 'Z') || (upper >= 0xC0 && upper <= 0xDE) ||
                              (upper >= 0x391 && upper <= 0x3A9) ||
                              (upper >= 0x410 && upper <= 0x42F);
        if (x != y && !(is_upper && QD_MAX(x, y) == upper + 32))
            return false;
    }
    return true;
}

static void
name_empty_cell(const Diagnosis *d, QdFinding *finding)
{
    for (size_t i = 0; finding->n_witnesses == 0 && i < d->grid->n_cells; i++) {
        if (d->grid->cells[i] == QD_CELL_EMPTY) {
            finding->kind = QD_FOUND_EMPTY_CELL;
            qd_finding_name(finding, d->grid, qd_grid_coord_of(d->grid, i));
        }
    }
}

static void
name_stray_symbol(const Diagnosis *d, QdFinding *finding)
{
    const size_t count = d->symbols.count;
    if (finding->n_witnesses > 0 || count <= (size_t)d->order)
        return;

    /* A slip of the shift key leaves few strays; the other spelling may rank anywhere. */
    for (size_t rare = QD_MIN(count, (size_t)d->order + HOPELESS) - 1;
         rare > 0 && d->grid->pool.count > 0; rare--) {
        for (size_t common = 0; common < rare; common++) {
            if (!differ_only_in_case(&d->grid->pool, d->ranking[rare].key, d->ranking[common].key))
                continue;
            finding->kind = QD_FOUND_CASE;
            qd_finding_name(finding, d->grid, qd_grid_coord_of(d->grid, d->ranking[rare].tag));
            finding->witnesses[1].value = qd_grid_excerpt(d->grid, d->ranking[common].key);
            finding->witnesses[1].is_text = true;
            return;
        }
    }
    const bool counted_all = count <= (size_t)HOPELESS * (size_t)d->order;
    qd_finding_conclude(finding, QD_FOUND_TOO_MANY_SYMBOLS, counted_all ? (int64_t)count : 0,
                        d->order);
    qd_finding_name(finding, d->grid, qd_grid_coord_of(d->grid, d->ranking[d->order].tag));
}

/* Looks along one row or column: the `order` cells from `first`, `stride` apart. */
static void
find_repeats(Diagnosis *d, size_t first, size_t stride, QdFindingKind kind, QdFinding *finding)
{
    const size_t end = first + (size_t)d->order * stride;
    memset(d->counts, 0, (size_t)d->order * sizeof *d->counts);
    bool any = false;
    for (size_t i = first; i < end; i += stride)
        any |= d->ranks[i] != STRAY && ++d->counts[d->ranks[i]] > 1;

    for (size_t i = first; any && i < end; i += stride) {
        if (d->ranks[i] == STRAY || d->counts[d->ranks[i]] < 2)
            continue;
        d->faulty[i] = true;
        if (finding->n_witnesses > 0)
            continue;
        size_t again = i + stride;
        while (d->ranks[again] != d->ranks[i])
            again += stride;
        qd_finding_conclude(finding, kind, d->counts[d->ranks[i]], 0);
        qd_finding_name(finding, d->grid, qd_grid_coord_of(d->grid, i));
        qd_finding_name(finding, d->grid, qd_grid_coord_of(d->grid, again));
    }
}

static bool
diagnose(Diagnosis *d, QdFinding *finding, const QdProgress *progress, QdError *error)
{
    const size_t order = (size_t)d->order;
    if (!qd_carry_on(progress, 0.3, error) || !rank_symbols(d, error) ||
        !qd_carry_on(progress, 0.6, error))
        return false;

    name_empty_cell(d, finding);
    name_stray_symbol(d, finding);
    for (size_t row = 0; row < order; row++)
        find_repeats(d, row * order, 1, QD_FOUND_REPEAT_IN_ROW, finding);
    for (size_t column = 0; column < order; column++)
        find_repeats(d, column, order, QD_FOUND_REPEAT_IN_COLUMN, finding);

    if (finding->n_witnesses == 0)
        return qd_finding_conclude(finding, QD_FOUND_LATIN_SQUARE, d->order, 0);
    for (size_t i = 0; i < d->grid->n_cells; i++) {
        if (d->faulty[i] && !qd_finding_mark(finding, qd_grid_coord_of(d->grid, i)))
            break;
    }
    return true;
}

/* An attempt is about square, and has about as many symbols as it has columns, of which none
 * fills half the grid as a background does. */
static double
likeness(const QdGrid *grid, const QdTally *symbols)
{
    size_t commonest = 0;
    for (size_t slot = 0; slot < symbols->n_slots; slot++)
        commonest = QD_MAX(commonest, symbols->slots[slot].count);
    const int side = QD_MIN(grid->n_rows, grid->n_columns);
    const int surplus = (int)symbols->count - side;
    if (side < 2 || abs(grid->n_rows - grid->n_columns) > 1 ||
        (side > 2 && 2 * commonest > grid->n_cells))
        return 0;
    return surplus >= -1 && surplus <= (side + 1) / 4 ? 0.7 : 0.1;
}

bool
qd_find_latin_faults(const QdGrid *grid, QdFinding *finding, const QdProgress *progress,
                     QdError *error)
{
    const bool square = !qd_find_not_square(grid, finding);
    if (square && is_plainly_latin(grid))
        return qd_finding_conclude(finding, QD_FOUND_LATIN_SQUARE, grid->n_rows, 0);

    Diagnosis d = {.grid = grid, .order = grid->n_rows};
    const bool ok = count_symbols(grid, &d.symbols, error) &&
                    (!square || diagnose(&d, finding, progress, error));
    finding->likeness = likeness(grid, &d.symbols);

    qd_tally_clear(&d.symbols);
    free(d.ranking);
    free(d.ranks);
    free(d.faulty);
    free(d.counts);
    return ok;
}
