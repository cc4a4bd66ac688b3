/* quadrille-cli: finds the command and runs it. */
#include "cli/choices.h"
#include "cli/command.h"
#include "cli/output.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>

static const QdCommand *const commands[] = {
    &qd_check_command,        &qd_show_command,           &qd_multiply_command,
    &qd_queens_moves_command, &qd_queens_collide_command, &qd_queens_solve_command,
    &qd_queens_count_command, &qd_tour_command,           &qd_neighbour_command,
    &qd_play_command,         &qd_moves_command,          &qd_best_command,
    &qd_perft_command,        &qd_match_command,          &qd_replay_command,
};

static void
print_help(FILE *stream, const char *family)
{
    fputs(_("Usage: quadrille-cli COMMAND [OPTION…] [ARGUMENT…]\n\nCommands:\n"), stream);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_has_prefix(commands[i]->name, family))
            fprintf(stream, "  %-16s%s\n", commands[i]->name, _(commands[i]->summary));
    }
    fputs(
        _("\nEach command explains itself with --help. The exit status is 0 for yes, 1 for no,\n"
          "and 2 where the question could not be answered.\n\n"
          "Examples:\n  quadrille-cli check latin plan.csv\n  quadrille-cli queens collide B5 D3\n"
          "  quadrille-cli play checkers --second easy\n"),
        stream);
}

/* How many of the words make up the command's name; 0 if they do not. */
static int
count_name_words(const QdCommand *command, char **words)
{
    QdSpan name = qd_span(command->name);
    int count = 0;
    for (; !qd_span_is_empty(name); count++) {
        if (words[count] == NULL || !qd_span_is(qd_take_token(&name), words[count]))
            return 0;
    }
    return count;
}

static bool
asks_for_help(const char *word)
{
    return word != NULL && qd_span_is_any(qd_span(word), "--help -h help");
}

static QdExit
dispatch(char **words)
{
    if (g_strcmp0(words[0], "--choices") == 0 && words[1] != NULL) {
        qd_print_choices(words[1], (const char *const *)words + 2);
        return QD_EXIT_YES;
    }

    /* Options that every command takes may also stand before it. */
    char **named = words;
    while (*named != NULL && (g_str_equal(*named, "--json") || g_str_has_prefix(*named, "--seed")))
        named += g_str_equal(*named, "--seed") && named[1] != NULL ? 2 : 1;

    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        const int length = count_name_words(commands[i], named);
        if (length > 0) {
            memmove(words + length, words, (size_t)(named - words) * sizeof *words);
            return qd_command_run(commands[i], words + length);
        }
    }

    const bool queens = g_strcmp0(named[0], "queens") == 0;
    const char *word = named[queens];
    if (g_strcmp0(word, "--version") == 0)
        return qd_print_version();
    if (word != NULL && !asks_for_help(word))
        qd_complain(_("“%s” is not a command"), qd_excerpt(qd_span(word)).text);
    print_help(asks_for_help(word) ? stdout : stderr, queens ? "queens" : "");
    return asks_for_help(word) ? QD_EXIT_YES : QD_EXIT_TROUBLE;
}

/* GLib would print its help in the locale's character set, and all our other text is UTF-8. */
static void
print_as_it_is(const char *text)
{
    fputs(text, stdout);
}

int
main(int argc, char **argv)
{
    qd_host_set_up_locale();
    g_set_print_handler(print_as_it_is);
    signal(SIGXFSZ, SIG_IGN); /* a file that may not grow is an error to report */

    const QdExit status = dispatch(argv + (argc > 0));
    qd_clear_progress();
    if (fflush(stdout) == 0 && !ferror(stdout))
        return (int)status;
    qd_complain(_("the output cannot be written: %s"), g_strerror(errno));
    return QD_EXIT_TROUBLE;
}
