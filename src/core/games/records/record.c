/* Telling a record's format, and what all formats share in reading and writing. */
#include "games/records/record.h"

#include "base/memory.h"
#include "games/records/encoding.h"

static bool
ends_in(const char *name, const QdRecordFormat *format)
{
    const char *dot = name != NULL ? strrchr(name, '.') : NULL;
    return dot != NULL && qd_span_is_any(qd_span(dot + 1), format->ending);
}

/* By the content, and failing that by the name. */
static const QdRecordFormat *
find_format(QdSpan text, const char *name)
{
    const QdRecordFormat *by_name = ends_in(name, &qd_own_format) ? &qd_own_format : NULL;
    const QdGame *game = NULL;
    if (qd_own_format.claims(text))
        return &qd_own_format;
    for (int i = 0; (game = qd_game_at(i)) != NULL; i++) {
        if (game->format != NULL && game->format->claims(text))
            return game->format;
        if (game->format != NULL && ends_in(name, game->format))
            by_name = game->format;
    }

    /* Tags without a move or a position could be PDN too, but PGN is far the commoner. */
    QdSpan rest = qd_span_trim(text);
    const bool tagged =
        qd_take(&rest, "[") && !qd_span_is_empty(qd_take_letters(&rest)) && qd_take(&rest, " \"");
    game = qd_game_find(qd_span("chess"), NULL);
    return by_name == NULL && tagged && game != NULL ? game->format : by_name;
}

bool
qd_is_record(QdSpan first_bytes, const char *name)
{
    QdBuffer text = {0};
    const bool is_record = qd_decode_record(first_bytes, &text, NULL) &&
                           find_format(qd_buffer_span(&text), name) != NULL;
    qd_buffer_clear(&text);
    return is_record;
}

static bool
list_games(QdRecord *record, QdSpan bytes, const char *name, QdError *error)
{
    if (qd_span_length(bytes) > (size_t)QD_MAX_RECORD_MIB << 20)
        return qd_fail(error, QD_ERROR_LIMIT, _("a record may have at most %d MiB"),
                       QD_MAX_RECORD_MIB);
    if (!qd_decode_record(bytes, &record->text, error))
        return false;

    const QdSpan text = qd_buffer_span(&record->text);
    if (qd_span_is_empty(qd_span_trim(text)))
        return qd_fail(error, QD_ERROR_UNREADABLE, _("the file is empty"));
    record->format = find_format(text, name);
    if (record->format == NULL)
        return qd_fail(error, QD_ERROR_UNREADABLE,
                       _("this is not a record of games: PGN, PDN, a .mat file or one of ours"));
    return record->format->index(record, error) &&
           (record->count > 0 || qd_fail(error, QD_ERROR_UNREADABLE, _("the file holds no game")));
}

QdRecord *
qd_record_open(QdSpan bytes, const char *name, QdError *error)
{
    QdRecord *record = qd_allocate(1, sizeof *record, error);
    if (record == NULL || list_games(record, bytes, name, error))
        return record;
    qd_record_free(record);
    return NULL;
}

void
qd_record_free(QdRecord *record)
{
    if (record == NULL)
        return;
    qd_buffer_clear(&record->text);
    free(record->entries);
    free(record);
}

bool
qd_record_add(QdRecord *record, const QdEntry *entry, QdError *error)
{
    if (record->count == QD_MAX_RECORD_GAMES)
        return qd_fail_on_line(error, QD_ERROR_LIMIT, entry->line,
                               _("the file passes the limit of %d games"), QD_MAX_RECORD_GAMES);
    QdEntry *entries = qd_grow(record->entries, &record->capacity, (size_t)record->count + 1,
                               sizeof *entries, error);
    if (entries == NULL)
        return false;
    record->entries = entries;
    entries[record->count++] = *entry;
    return true;
}

QdMatch *
qd_record_read(const QdRecord *record, int index, QdBuffer *remarks, QdError *error)
{
    QdBuffer unwanted = {0};
    QdMatch *match =
        record->format->read(record, index, remarks != NULL ? remarks : &unwanted, error);
    qd_buffer_clear(&unwanted);
    return match;
}

static bool
leads_to(const QdMatch *earlier, const QdMatch *later)
{
    QdState start;
    return earlier->game == later->game && qd_match_next_start(earlier, &start) &&
           memcmp(start.bytes, later->start.bytes, later->game->state_size) == 0;
}

QdMatch *
qd_record_read_series(const QdRecord *record, int index, QdBuffer *remarks, QdError *error)
{
    QdMatch *match = qd_record_read(record, index, remarks, error);
    for (QdMatch *first = match; first != NULL && first->game->follow != NULL && index > 0;
         first = first->earlier) {
        QdMatch *earlier = qd_record_read(record, --index, NULL, NULL);
        if (earlier != NULL && leads_to(earlier, first))
            first->earlier = earlier;
        else
            qd_match_free(earlier);
    }
    return match;
}

const QdRecordFormat *
qd_record_format_for(const QdGame *game, const char *name)
{
    return game->format == NULL || ends_in(name, &qd_own_format) ? &qd_own_format : game->format;
}

bool
qd_record_repeats_heading(const QdRecordFormat *format)
{
    return format != &qd_own_format; /* whose heading is the version of the whole file */
}

bool
qd_record_write(const QdRecordFormat *format, const QdMatch *match, int *n_games, QdBuffer *text,
                QdError *error)
{
    for (int back = qd_match_count_series(match) - 1; back >= 0; back--) {
        const QdMatch *game = match;
        for (int i = 0; i < back; i++)
            game = game->earlier;
        if (!format->write(game, ++*n_games, text, error))
            return false;
    }
    return qd_buffer_check(text, error);
}
