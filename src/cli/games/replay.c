/* quadrille-cli replay: checks every move of every game in a record. */
#include "cli/games/options.h"
#include "cli/input.h"
#include "cli/json.h"
#include "cli/output.h"
#include "games/describe.h"

static QdJson *
begin_game(const char *file, int index)
{
    QdJson *json = qd_json_begin();
    qd_json_integer(json, "game", index + 1);
    if (file != NULL)
        qd_json_string(json, "file", file);
    return json;
}

static bool
replay_game(const QdRecordFile *records, int index, const char *file, bool several_files)
{
    QdError error;
    g_auto(QdBuffer) remarks = {0};
    g_autoptr(QdRecord) record = qd_record_file_read(records, index, &remarks, &error);
    g_autofree char *name = qd_host_harmless(file);
    for (QdSpan rest = qd_buffer_span(&remarks), line; !qd_span_is_empty(rest);) {
        line = qd_take_line(&rest);
        qd_print_aside(_("%s, game %d: note: %.*s\n"), name, index + 1, (int)qd_span_length(line),
                       line.start);
    }
    if (record == NULL)
        qd_complain(_("%s, game %d: %s"), name, index + 1, error.message);

    if (qd_common_options()->json) {
        QdJson *json = begin_game(several_files ? file : NULL, index);
        if (record != NULL)
            qd_json_record(json, record,
                           record->game->write_position(qd_record_state(record)).text);
        else
            qd_json_string(json, "error", error.message);
        qd_json_print(json);
    } else if (record != NULL) {
        const int plies = qd_record_count(record, QD_MOVE_PLAY);
        printf(P_("%s, game %d: %d ply. %s\n", "%s, game %d: %d plies. %s\n", plies), name,
               index + 1, plies, qd_record_describe_status(record).text);
    }
    return record != NULL;
}

static QdExit
run_replay(char **files)
{
    bool ok = true;
    for (char **file = files; *file != NULL; file++) {
        QdError error;
        g_autoptr(QdRecordFile) records =
            qd_host_open_record_file(g_str_equal(*file, "-") ? NULL : *file, NULL, &error);
        if (records == NULL)
            qd_report_unreadable(*file, &error);
        ok &= records != NULL;
        for (int i = 0; records != NULL && i < records->count; i++)
            ok &= replay_game(records, i, *file, files[1] != NULL);
    }
    return ok ? QD_EXIT_YES : QD_EXIT_TROUBLE;
}

const QdCommand qd_replay_command = {
    .name = "replay",
    .parameters = N_("FILE…"),
    .summary = N_("Check every move in a record of games"),
    .details = N_(
        "It reads PGN, PDN, Jellyfish .mat, GGF, transcripts and Quadrille’s own saves.\n\nExample:\n  quadrille-cli replay games.pgn\n"),
    .run = run_replay,
    .options = (const GOptionEntry[]){G_OPTION_ENTRY_NULL},
    .prefers_json = true,
    .fewest_arguments = 1,
    .most_arguments = G_MAXINT,
};
