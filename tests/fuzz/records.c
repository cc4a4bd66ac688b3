/* A libFuzzer target: any bytes give games or a message, and every game that was read can be shown,
 * written in each of its formats, and read again to the same position and variations. */
#include "fuzz.h"
#include "games/outline.h"
#include "games/records/file.h"

static void
write_and_read(const QdRecord *record, const QdRecordFormat *format)
{
    QdBuffer text = {0};
    int n_games = 0;
    if (qd_record_write(format, record, &n_games, &text, NULL)) {
        QdRecordFile *file = qd_record_file_open(qd_buffer_span(&text), NULL, NULL);
        require(file != NULL && file->count == n_games);
        QdRecord *again = qd_record_file_read(file, n_games - 1, NULL, NULL);
        require(again != NULL &&
                qd_record_count(again, QD_MOVE_PLAY) == qd_record_count(record, QD_MOVE_PLAY));
        require(format != &qd_own_format || memcmp(qd_record_state(again), qd_record_state(record),
                                                   record->game->state_size) == 0);
        require(format != &qd_own_format || again->history.n_nodes == record->history.n_nodes);
        qd_record_free(again);
        qd_record_file_free(file);
    }
    qd_buffer_clear(&text);
}

static void
use_item(const QdOutlineItem *item, void *data)
{
    (void)data;
    require_text(item->text);
}

static void
use(const QdRecord *record)
{
    QdScene scene;
    qd_record_fill_scene(record, qd_record_current(record), qd_record_viewer(record), NULL, &scene);
    require_text(qd_record_describe_status(record).text);
    qd_record_outline(record, QD_NOTATION_WORDS, NULL, use_item, NULL);
    write_and_read(record, &qd_own_format);
    write_and_read(record, qd_record_format_for(record->game, NULL));
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    QdError error;
    const QdSpan bytes = span_of(data, size);
    QdRecordFile *file = qd_record_file_open(bytes, NULL, &error);
    if (file == NULL)
        require_text(error.message);
    for (int i = 0; file != NULL && i < file->count; i++) {
        QdRecord *record = qd_record_file_read_match(file, i, NULL, &error);
        if (record == NULL)
            require_text(error.message);
        else
            use(record);
        qd_record_free(record);
    }
    qd_record_file_free(file);
    return 0;
}
