/* Each game is kept as its text, which is a hundredth of the size of its record. */
#include "host/arena/results-file.h"

#include "host/backup.h"
#include "host/files.h"
#include "host/game-file.h"

struct QdResults {
    const QdTournament *tournament;
    QdStandings *standings;
    int n_games;
    bool *is_played;

    char *path; /* NULL where nothing is saved */
    const QdRecordFormat *format;
    GPtrArray *texts;    /* of each game, as the first of a file; NULL until it is played */
    uint64_t *keys;      /* of each game */
    GHashTable *numbers; /* an element of `keys`, by its value */
    GBytes *seen;        /* what the file held when it was last read or written */
    bool has_other_content;
    bool has_news;
};

static QdRecordFile *
open_games(GBytes *bytes, const char *path)
{
    return qd_record_file_open(qd_span_of_bytes(bytes), path, NULL);
}

bool
qd_results_find_seed(const char *path, uint64_t *seed)
{
    g_autoptr(GBytes) bytes = qd_game_file_read_bytes(path, NULL);
    g_autoptr(QdRecordFile) file = bytes != NULL ? open_games(bytes, path) : NULL;
    g_autoptr(QdRecord) first = file != NULL ? qd_record_file_read(file, 0, NULL, NULL) : NULL;
    QdStamp stamp;
    if (first == NULL || !qd_stamp_read(first, &stamp))
        return false;
    *seed = stamp.seed;
    return true;
}

static bool
keeps_tags(const QdRecordFormat *format, const char *path, const QdRecord *record)
{
    g_auto(QdBuffer) text = {0};
    g_autoptr(QdRecordFile) file = format->write(record, 1, &text, NULL)
                                       ? qd_record_file_open(qd_buffer_span(&text), path, NULL)
                                       : NULL;
    g_autoptr(QdRecord) read = file != NULL ? qd_record_file_read(file, 0, NULL, NULL) : NULL;
    QdStamp stamp;
    bool kept = read != NULL && read->game == record->game && qd_stamp_read(read, &stamp);
    for (QdSide side = QD_FIRST; kept && side <= QD_SECOND; side++) {
        const char *tag = qd_name_tag(side);
        kept = g_strcmp0(qd_record_tag(read, tag), qd_record_tag(record, tag)) == 0;
    }
    return kept;
}

/* Tries the format on the first game of each player. */
static const QdRecordFormat *
choose_format(const QdTournament *tournament, const char *path)
{
    const QdSchedule *schedule = qd_tournament_schedule(tournament);
    const QdRecordFormat *format = qd_record_format_for(schedule->start->game, path);
    for (int player = 1; player < schedule->n_players; player++) {
        g_autoptr(QdRecord) record =
            qd_tournament_start_game(tournament, player * (player - 1) / 2, NULL);
        if (record == NULL || !keeps_tags(format, path, record))
            return &qd_own_format;
    }
    return format;
}

bool
qd_results_add(QdResults *results, int number, const QdRecord *record, QdError *error)
{
    if (results->is_played[number])
        return true;
    if (results->path != NULL) {
        g_auto(QdBuffer) text = {0};
        if (!results->format->write(record, 1, &text, error))
            return false;
        results->texts->pdata[number] = g_strndup(text.bytes, text.length);
    }
    results->is_played[number] = results->has_news = true;
    return qd_standings_add(results->standings, record, error);
}

/* The number of a finished game of this tournament, or -1. */
static int
identify(const QdResults *results, const QdRecord *record)
{
    QdStamp stamp;
    const uint64_t *key =
        record != NULL && qd_standings_can_count(record) && qd_stamp_read(record, &stamp)
            ? g_hash_table_lookup(results->numbers, &stamp.key)
            : NULL;
    return key != NULL ? (int)(key - results->keys) : -1;
}

static bool
take_games(QdResults *results, const QdRecordFile *file, QdError *error)
{
    for (int i = 0; i < file->count; i++) {
        g_autoptr(QdRecord) record = qd_record_file_read(file, i, NULL, NULL);
        const int number = identify(results, record);
        results->has_other_content |= number < 0;
        if (number >= 0 &&
            !(qd_stamp_write(record, qd_tournament_stamp(results->tournament, number), error) &&
              qd_results_add(results, number, record, error)))
            return false;
    }
    return true;
}

/* Takes in what has come into the file since it was last seen. */
static bool
catch_up(QdResults *results, bool takes_games, QdError *error)
{
    g_autoptr(GBytes) bytes = qd_game_file_read_bytes(results->path, error);
    if (bytes == NULL || g_bytes_equal(bytes, results->seen))
        return bytes != NULL;
    g_bytes_unref(results->seen);
    results->seen = g_bytes_ref(bytes);
    g_autoptr(QdRecordFile) file = takes_games ? open_games(bytes, results->path) : NULL;
    results->has_other_content |= file == NULL;
    return file == NULL || take_games(results, file, error);
}

static void
prepare_saving(QdResults *results, const char *path)
{
    results->path = g_strdup(path);
    results->format = choose_format(results->tournament, path);
    g_ptr_array_set_size(results->texts, results->n_games);
    results->keys = g_new(uint64_t, (gsize)results->n_games);
    for (int i = 0; i < results->n_games; i++) {
        results->keys[i] = qd_tournament_stamp(results->tournament, i).key;
        g_hash_table_add(results->numbers, &results->keys[i]);
    }
}

QdResults *
qd_results_open(const QdTournament *tournament, const char *path, bool resumes, QdError *error)
{
    const int n_games = qd_schedule_count_games(qd_tournament_schedule(tournament));
    QdStandings *standings = qd_standings_new(error);
    if (standings == NULL)
        return NULL;
    QdResults *results = g_new(QdResults, 1);
    *results = (QdResults){.tournament = tournament,
                           .standings = standings,
                           .n_games = n_games,
                           .is_played = g_new0(bool, (gsize)n_games),
                           .texts = g_ptr_array_new_with_free_func(g_free),
                           .numbers = g_hash_table_new(g_int64_hash, g_int64_equal),
                           .seen = g_bytes_new(NULL, 0)};
    if (path != NULL)
        prepare_saving(results, path);
    if (path != NULL && !catch_up(results, resumes, error)) {
        qd_results_free(results);
        return NULL;
    }
    results->has_news = g_bytes_get_size(results->seen) == 0;
    return results;
}

void
qd_results_free(QdResults *results)
{
    qd_standings_free(results->standings);
    g_free(results->is_played);
    g_free(results->path);
    g_ptr_array_unref(results->texts);
    g_hash_table_unref(results->numbers);
    g_free(results->keys);
    g_bytes_unref(results->seen);
    g_free(results);
}

const QdRecordFormat *
qd_results_format(const QdResults *results)
{
    return results->format;
}

bool
qd_results_have(const QdResults *results, int number)
{
    return results->is_played[number];
}

QdStandings *
qd_results_standings(const QdResults *results)
{
    return results->standings;
}

static GBytes *
join_games(const QdResults *results)
{
    GString *joined = g_string_new(NULL);
    for (int i = 0; i < results->n_games; i++) {
        const char *text = results->texts->pdata[i];
        if (text != NULL && joined->len > 0 && !qd_record_repeats_heading(results->format))
            text = strchr(text, '\n') + 1;
        if (text != NULL)
            g_string_append(joined, text);
    }
    return g_string_free_to_bytes(joined);
}

bool
qd_results_save(QdResults *results, char **copy, QdError *error)
{
    *copy = NULL;
    if (results->path == NULL || !results->has_news)
        return true;
    G_GNUC_UNUSED g_auto(QdFolderLock) lock =
        qd_host_is_stream(results->path) ? -1 : qd_host_lock_folder_of(results->path);
    if (!catch_up(results, true, error) ||
        (results->has_other_content && !qd_host_back_up(results->path, copy, error)))
        return false;
    results->has_other_content = false;

    g_autoptr(GBytes) bytes = join_games(results);
    if (!qd_host_save_text(results->path, qd_span_of_bytes(bytes), error))
        return false;
    g_bytes_unref(results->seen);
    results->seen = g_steal_pointer(&bytes);
    results->has_news = false;
    return true;
}
