/* Collecting the parts of a text that are not cells, and filling the gaps between them. */
#include "grid/read/outline.h"

#include "base/error.h"
#include "base/memory.h"

static void
add_part(QdOutline *outline, QdPart part)
{
    if (part.start >= part.end)
        return;
    QdPart *parts =
        qd_grow(outline->parts, &outline->capacity, outline->n_parts + 1, sizeof *parts, NULL);
    outline->failed |= parts == NULL;
    if (parts != NULL) {
        outline->parts = parts;
        parts[outline->n_parts++] = part;
    }
}

static QdPart
part_of(const QdOutline *outline, QdSpan span, QdPartRole role)
{
    return (QdPart){(size_t)(span.start - outline->origin), (size_t)(span.end - outline->origin),
                    role};
}

void
qd_outline_add(QdOutline *outline, QdSpan span, QdPartRole role)
{
    if (outline != NULL && !qd_span_is_empty(span))
        add_part(outline, part_of(outline, span, role));
}

void
qd_outline_restart(QdOutline *outline)
{
    if (outline != NULL)
        outline->n_parts = 0;
}

static int
compare_starts(const void *a, const void *b)
{
    const QdPart *left = a;
    const QdPart *right = b;
    return (left->start > right->start) - (left->start < right->start);
}

static void
add_cells(QdOutline *outline, size_t start, size_t end)
{
    if (start < end)
        qd_outline_add(outline,
                       qd_span_trim((QdSpan){outline->origin + start, outline->origin + end}),
                       QD_PART_CELLS);
}

bool
qd_outline_finish(QdOutline *outline, QdSpan read, QdError *error)
{
    QdPart *named = outline->parts;
    const size_t n_named = outline->n_parts;
    QdPart rest = part_of(outline, read, QD_PART_CELLS);
    if (n_named > 0)
        qsort(named, n_named, sizeof *named, compare_starts);
    outline->parts = NULL;
    outline->n_parts = outline->capacity = 0;

    for (size_t i = 0; i < n_named; i++) {
        add_cells(outline, rest.start, named[i].start);
        if (named[i].role == QD_PART_LABELS)
            add_part(outline,
                     (QdPart){QD_MAX(rest.start, named[i].start), named[i].end, QD_PART_LABELS});
        rest.start = QD_MAX(rest.start, named[i].end);
    }
    add_cells(outline, rest.start, rest.end);
    free(named);
    return !outline->failed || qd_fail_memory(error);
}

void
qd_outline_free(QdOutline *outline)
{
    if (outline == NULL)
        return;
    qd_buffer_clear(&outline->text);
    free(outline->parts);
    free(outline);
}
