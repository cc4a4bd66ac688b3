/* Loading grid files, and printing messages about them. */
#include "cli/input.h"

#include "cli/json.h"
#include "cli/mapping.h"
#include "cli/output.h"
#include "host/files.h"

GBytes *
qd_load_bytes(const char *file, QdError *error)
{
    const bool standard = g_str_equal(file, "-");
    return qd_host_read_file(standard ? NULL : file, standard ? NULL : qd_terminal_progress(),
                             error);
}

QdReading *
qd_load_grids_with(const char *file, const QdReadOptions *options, QdExpectation expectation,
                   QdError *error)
{
    QdMapping mapping;
    if (!g_str_equal(file, "-") && qd_mapping_open(&mapping, file)) {
        QdReading *reading = qd_read(mapping.bytes, mapping.length, options, expectation,
                                     qd_terminal_progress(), error);
        if (qd_mapping_close(&mapping))
            return reading;
        qd_reading_free(reading);
    }
    g_autoptr(GBytes) bytes = qd_load_bytes(file, error);
    if (bytes == NULL)
        return NULL;
    return qd_read(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), options, expectation,
                   qd_terminal_progress(), error);
}

QdReading *
qd_load_grids(const char *file, QdExpectation expectation, QdError *error)
{
    return qd_load_grids_with(file, &qd_common_options()->reading, expectation, error);
}

void
qd_name_settling_option(QdError *error, const QdGrid *grid)
{
    const QdError bare = *error;
    if (bare.code == QD_ERROR_UNREADABLE && grid->doubt != NULL)
        qd_fail(error, bare.code, _("%s (add --%s yes or --%s no)"), bare.message,
                grid->doubt->option, grid->doubt->option);
}

QdExit
qd_report_unreadable(const char *file, const QdError *error)
{
    g_autofree char *message = qd_host_locate_error(file, error);
    qd_complain("%s", message);
    if (qd_common_options()->json) {
        QdJson *json = qd_json_begin();
        qd_json_string(json, "file", file);
        qd_json_string(json, "error", error->message);
        qd_json_print(json);
    }
    return QD_EXIT_TROUBLE;
}

void
qd_print_note_list(const char *name, const QdNotes *notes)
{
    for (int i = 0; i < notes->count; i++)
        qd_print_aside(_("%s: note: %s (see --%s)\n"), name, notes->items[i].text,
                       notes->items[i].option);
}

void
qd_print_notes(const char *name, const QdGrid *grid)
{
    if (grid != NULL)
        qd_print_note_list(name, &grid->notes);
}

char *
qd_name_grid(const char *file, const QdGrid *grid, int index, int count)
{
    g_autofree char *name = qd_host_harmless(file);
    return count > 1 ? g_strdup_printf("%s, %s", name, qd_grid_name(grid, index).text)
                     : g_steal_pointer(&name);
}

char *
qd_explain_finding(const QdFinding *finding)
{
    char reason[QD_REASON_SIZE];
    qd_finding_describe(finding, reason);
    return g_strdup_printf(finding->remedy != NULL ? _(finding->remedy->advice) : "%s", reason);
}

bool
qd_parse_check(const char *what, const char *text, bool all_too, const QdCheck **check)
{
    g_autofree const char **names = g_new0(const char *, (gsize)qd_check_count() + 2);
    for (int i = 0; i < qd_check_count(); i++)
        names[i] = qd_check_at(i)->name;
    names[qd_check_count()] = all_too ? "all" : NULL;
    const int index = qd_parse_choice(what, text, names);
    *check = qd_check_at(index);
    return index >= 0;
}
