/* Scripts, and what they print. */
#include "shell.h"

#include <sys/wait.h>

void
outcome_clear(Outcome *outcome)
{
    g_free(outcome->out);
    g_free(outcome->err);
}

Outcome
run_script(const char *script)
{
    Outcome outcome = {0};
    g_autofree char *folder = g_dir_make_tmp("quadrille-XXXXXX", NULL);
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "HOME", folder, TRUE);
    environment = g_environ_unsetenv(environment, "XDG_DATA_HOME");
    g_assert_true(g_spawn_sync(
        folder, (char **)(const char *[]){"bash", "-o", "pipefail", "-c", script, NULL},
        environment, G_SPAWN_SEARCH_PATH, NULL, NULL, &outcome.out, &outcome.err, &outcome.status,
        NULL));
    g_assert_true(g_spawn_sync(NULL, (char **)(const char *[]){"rm", "-r", folder, NULL}, NULL,
                               G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL));
    outcome.status = WIFEXITED(outcome.status) ? WEXITSTATUS(outcome.status) : -1;
    return outcome;
}

void
test_dialogue(gconstpointer data)
{
    const Dialogue *dialogue = data;
    g_auto(Outcome) outcome = run_script(dialogue->script);
    const GRegexCompileFlags flags = G_REGEX_DOTALL | G_REGEX_DOLLAR_ENDONLY;
    if (outcome.status != dialogue->status ||
        !g_regex_match_simple(dialogue->out, outcome.out, flags, 0) ||
        !g_regex_match_simple(dialogue->err, outcome.err, flags, 0))
        g_test_fail_printf("exit %d, with “%s” and on standard error “%s”", outcome.status,
                           g_strdelimit(outcome.out, "\n", '|'),
                           g_strdelimit(outcome.err, "\n", '|'));
}
