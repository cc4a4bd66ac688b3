/* A game goes back with its number, without the earlier games of its match, and without the
 * comments around it: those were read as its notes, but they stay where they are in the file. */
#include "games/records/source.h"

#include "base/memory.h"

struct QdGameSource {
    const QdRecordFormat *format;
    int number;    /* under its heading, from 1 */
    int n_earlier; /* games of its match */
    QdBuffer original;
    QdBuffer rewritten; /* the same game from our writer, to see whether it has changed */
};

/* Whatever lies between two entries is a heading, after which the numbers start again. */
static int
number_under_heading(const QdRecordFile *file, int index)
{
    const QdEntry *entries = file->entries;
    int first = index;
    while (first > 0 && qd_span_is_empty(qd_span_trim(
                            (QdSpan){entries[first - 1].text.end, entries[first].text.start})))
        first--;
    return index - first + 1;
}

static bool
write_bare(const QdGameSource *source, const QdRecord *record, QdBuffer *text, QdError *error)
{
    QdRecord bare = *record; /* it shares the history and the tags */
    bare.omits_outside_notes = true;
    return source->format->write(&bare, source->number, text, error);
}

QdGameSource *
qd_game_source_new(const QdRecordFile *file, int index, const QdRecord *record, QdError *error)
{
    QdGameSource *source = qd_allocate(1, sizeof *source, error);
    if (source == NULL)
        return NULL;
    const QdSpan extent = qd_record_file_extent(file, (QdGameRange){index, 1});
    source->format = file->format;
    source->number = number_under_heading(file, index);
    source->n_earlier = qd_record_number_in_match(record) - 1;
    qd_buffer_add_span(&source->original, extent);
    if (!qd_buffer_check(&source->original, error)) {
        qd_game_source_free(source);
        return NULL;
    }

    /* A game that cannot be written still opens, and is reported when it is saved. */
    write_bare(source, record, &source->rewritten, NULL);
    return source;
}

void
qd_game_source_free(QdGameSource *source)
{
    if (source == NULL)
        return;
    qd_buffer_clear(&source->original);
    qd_buffer_clear(&source->rewritten);
    free(source);
}

static const QdRecord *
go_back(const QdRecord *record, int n_games)
{
    for (; n_games > 0; n_games--)
        record = record->earlier;
    return record;
}

bool
qd_game_source_write(const QdGameSource *source, const QdRecord *record, int *n_games,
                     QdBuffer *text, QdError *error)
{
    QdBuffer first = {0};
    *n_games = qd_record_number_in_match(record) - source->n_earlier;
    bool ok = write_bare(source, go_back(record, *n_games - 1), &first, error);
    if (qd_span_equal(qd_buffer_span(&first), qd_buffer_span(&source->rewritten))) {
        qd_buffer_add_span(text, qd_buffer_span(&source->original));
        qd_buffer_add(text, "\n\n");
    } else {
        qd_buffer_add_span(text, qd_buffer_span(&first));
    }
    qd_buffer_clear(&first);
    for (int i = 1; ok && i < *n_games; i++)
        ok = source->format->write(go_back(record, *n_games - 1 - i), source->number + i, text,
                                   error);
    return ok && qd_buffer_check(text, error);
}
