/* Every sample file gives the answer that is listed for it: in tests/data/grids by expected.jsonl,
 * and in tests/data/faults by expected.tsv. */
#include "shell.h"

#include <json-glib/json-glib.h>

static char *
command_for(const char *command, JsonObject *sample)
{
    GString *script = g_string_new(NULL);
    g_string_printf(script, "quadrille-cli %s --json - < $DATA/grids/%s", command,
                    json_object_get_string_member(sample, "file"));
    JsonArray *options = json_object_has_member(sample, "options")
                             ? json_object_get_array_member(sample, "options")
                             : NULL;
    for (guint i = 0; options != NULL && i < json_array_get_length(options); i++)
        g_string_append_printf(script, " %s", json_array_get_string_element(options, i));
    return g_string_free(script, FALSE);
}

static void
assert_values(JsonObject *sample)
{
    g_autofree char *script = command_for("show", sample);
    g_auto(Outcome) outcome = run_script(script);
    g_autofree char *expected = json_to_string(json_object_get_member(sample, "values"), FALSE);
    g_autoptr(GString) wanted = g_string_new(expected);
    g_autoptr(GString) shown = g_string_new(outcome.out);

    /* The output has every value as a string. */
    g_string_replace(wanted, "\"", "", 0);
    g_string_replace(shown, "\"", "", 0);
    g_string_prepend(wanted, "values:");
    assert_contains(shown->str, wanted->str);
}

static void
test_sample(gconstpointer data)
{
    JsonObject *sample = json_node_get_object((JsonNode *)data);
    g_autofree char *check =
        g_strconcat("check ", json_object_get_string_member(sample, "check"), NULL);
    g_autofree char *script = command_for(check, sample);
    g_auto(Outcome) outcome = run_script(script);

    g_assert_cmpint(outcome.status, ==, json_object_get_int_member(sample, "status"));
    g_assert_true(g_regex_match_simple(
        json_object_get_string_member_with_default(sample, "says", ""), outcome.out, 0, 0));
    JsonArray *cells = json_object_has_member(sample, "cells")
                           ? json_object_get_array_member(sample, "cells")
                           : NULL;
    for (guint i = 0; cells != NULL && i < json_array_get_length(cells); i++) {
        g_autofree char *cell = json_to_string(json_array_get_element(cells, i), FALSE);
        assert_contains(outcome.out, cell);
    }
    if (json_object_has_member(sample, "values"))
        assert_values(sample);
}

/* A row has the arguments, the exit statuses allowed, and a pattern for either output stream. */
static void
test_fault(gconstpointer row)
{
    g_auto(GStrv) fields = g_strsplit(row, "\t", -1);
    g_autofree char *script = g_strdup_printf("cd $DATA/faults && quadrille-cli %s", fields[0]);
    g_auto(Outcome) outcome = run_script(script);
    g_autofree char *status = g_strdup_printf("%d", outcome.status);
    assert_contains(fields[1], status);
    if (!g_regex_match_simple(fields[2], outcome.out, G_REGEX_MULTILINE, 0) &&
        !g_regex_match_simple(fields[2], outcome.err, G_REGEX_MULTILINE, 0))
        g_error("nothing matches “%s” in:\n%s%s", fields[2], outcome.out, outcome.err);
}

static void
add_faults(void)
{
    g_autofree char *path = g_build_filename(g_getenv("DATA"), "faults", "expected.tsv", NULL);
    g_autofree char *text = content_of(path);
    g_auto(GStrv) rows = g_strsplit(text, "\n", -1);
    for (int i = 1; rows[i] != NULL && rows[i][0] != '\0'; i++) {
        g_autofree char *name = g_strdup_printf("/faults/line-%d", i + 1);
        g_test_add_data_func_full(name, g_strdup(rows[i]), test_fault, g_free);
    }
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_faults();
    g_autofree char *path = g_build_filename(g_getenv("DATA"), "grids", "expected.jsonl", NULL);
    g_autofree char *text = content_of(path);
    g_auto(GStrv) lines = g_strsplit(g_strstrip(text), "\n", -1);

    for (int i = 0; lines[i] != NULL; i++) {
        JsonNode *sample = json_from_string(lines[i], NULL);
        g_autofree char *name =
            g_strdup_printf("/samples/%d-%s", i + 1,
                            json_object_get_string_member(json_node_get_object(sample), "file"));
        g_test_add_data_func_full(name, sample, test_sample, (GDestroyNotify)json_node_unref);
    }
    return g_test_run();
}
