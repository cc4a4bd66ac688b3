/* Where a game's own text starts and ends, and putting other text there. */
#include "games/records/collection.h"

#include "games/movetext/tokens.h"
#include "games/records/encoding.h"

/* An entry of PGN or PDN also holds what lies between its game and the next. */
static QdSpan
extent_of_movetext(const QdDialect *dialect, QdSpan entry)
{
    QdScanner scanner = {.dialect = dialect, .rest = entry, .line = 1};
    for (qd_scan_stray_text(&scanner); qd_peek(scanner).kind == QD_TOKEN_COMMENT;
         qd_scan_stray_text(&scanner))
        qd_scan(&scanner);

    QdToken token = qd_scan(&scanner);
    QdSpan extent = token.text;
    for (int depth = 0; token.kind != QD_TOKEN_END; token = qd_scan(&scanner)) {
        extent.end = token.text.end;
        depth += (token.kind == QD_TOKEN_OPEN) - (token.kind == QD_TOKEN_CLOSE && depth > 0);
        if (token.kind == QD_TOKEN_RESULT && depth == 0)
            break;
    }
    return qd_span_trim(extent);
}

/* The other formats go by lines, and mark a comment with ; or #. */
static QdSpan
extent_of_lines(QdSpan entry)
{
    QdSpan extent = {entry.start, entry.start};
    while (!qd_span_is_empty(entry)) {
        const QdSpan line = qd_take_line(&entry);
        const QdSpan words = qd_span_trim(line);
        if (!qd_span_is_empty(words) && !qd_is_one_of(qd_span_first(words), ";#"))
            extent.end = line.end;
    }
    return extent;
}

static QdSpan
extent_of(const QdRecord *record, int index)
{
    const QdDialect *const dialects[] = {&qd_pgn_dialect, &qd_pdn_dialect};
    const QdSpan entry = record->entries[index].text;
    for (size_t i = 0; i < QD_LENGTH(dialects); i++) {
        if (qd_game_find(qd_span(dialects[i]->game), NULL)->format == record->format)
            return extent_of_movetext(dialects[i], entry);
    }
    return extent_of_lines(entry);
}

QdSpan
qd_record_extent(const QdRecord *record, QdGameRange games)
{
    return (QdSpan){extent_of(record, games.first).start,
                    extent_of(record, games.first + games.count - 1).end};
}

static bool
holds(const QdRecord *record, QdGameRange games, QdSpan wanted)
{
    return games.first + games.count <= record->count &&
           qd_span_equal(qd_record_extent(record, games), wanted);
}

bool
qd_record_find_again(const QdRecord *record, const QdRecord *old, QdGameRange *games)
{
    const QdSpan wanted = qd_record_extent(old, *games);
    if (record->format != old->format)
        return false;
    if (holds(record, *games, wanted))
        return true;

    /* With a twin in the old file, what is found might be the twin. */
    int n_found = 0;
    int n_before = 0;
    int found = 0;
    for (int first = 0; first < QD_MAX(record->count, old->count); first++) {
        n_before += holds(old, (QdGameRange){first, games->count}, wanted);
        if (holds(record, (QdGameRange){first, games->count}, wanted)) {
            found = first;
            n_found++;
        }
    }
    if (n_found != 1 || n_before != 1)
        return false;
    games->first = found;
    return true;
}

/* What a writer puts before the first game of a file is in the file already. */
static QdSpan
without_heading(const QdRecordFormat *format, QdSpan text)
{
    QdRecord *record = format->claims(text) ? qd_record_open(text, NULL, NULL) : NULL;
    if (record != NULL)
        text.start += record->entries[0].text.start - record->text.bytes;
    qd_record_free(record);
    return text;
}

/* `before` is the file's text up to the place. */
static void
add_fitted(const QdRecordFormat *format, QdSpan before, bool at_end, QdSpan text, QdBuffer *fitted)
{
    const int n_line_ends = qd_take_suffix(&before, "\n") ? 1 + qd_take_suffix(&before, "\n") : 0;
    if (at_end)
        qd_buffer_add_repeated(fitted, '\n', (size_t)(2 - n_line_ends));
    else if (n_line_ends == 0 && !qd_span_is_empty(before) && !qd_is_blank(qd_span_last(before)))
        qd_buffer_add_char(fitted, '\n');

    if (!at_end || !qd_record_repeats_heading(format))
        text = without_heading(format, text);
    while (qd_take(&text, "\n") || (!at_end && qd_take_suffix(&text, "\n")))
        continue;
    qd_buffer_add_span(fitted, text);
}

bool
qd_record_splice(const QdRecord *record, QdSpan bytes, QdGameRange games, QdSpan text,
                 QdBuffer *spliced, QdError *error)
{
    const QdSpan all = qd_buffer_span(&record->text);
    const QdSpan old =
        games.count > 0 ? qd_record_extent(record, games) : (QdSpan){all.end, all.end};
    QdSpan replaced;
    if (!qd_locate_in_record(bytes, (size_t)(old.start - all.start), &replaced.start, error) ||
        !qd_locate_in_record(bytes, (size_t)(old.end - all.start), &replaced.end, error))
        return false;

    QdBuffer fitted = {0};
    add_fitted(record->format, (QdSpan){all.start, old.start}, games.count == 0, text, &fitted);
    qd_buffer_add_span(spliced, (QdSpan){bytes.start, replaced.start});
    qd_encode_for_record(qd_buffer_span(&fitted), bytes, replaced, spliced);
    qd_buffer_add_span(spliced, (QdSpan){replaced.end, bytes.end});
    const bool ok = qd_buffer_check(&fitted, error) && qd_buffer_check(spliced, error);
    qd_buffer_clear(&fitted);
    return ok;
}
