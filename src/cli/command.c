/* Parsing a command's options and arguments. */
#include "cli/command.h"

#include "base/square.h"
#include "cli/games/options.h"
#include "cli/output.h"

#include <locale.h>
#include <unistd.h>

static QdCommonOptions common;

const QdCommonOptions *
qd_common_options(void)
{
    return &common;
}

static gboolean
on_reading_option(const char *name, const char *value, gpointer data G_GNUC_UNUSED, GError **error)
{
    QdError cause;
    if (qd_read_options_set(&common.reading, name + strlen("--"), value != NULL ? value : "yes",
                            &cause))
        return TRUE;
    g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "%s: %s", name, cause.message);
    return FALSE;
}

static void
add_reading_options(GOptionContext *context)
{
    /* GLib passes its callbacks as data pointers. */
    void *const handler = G_GNUC_EXTENSION(gpointer) on_reading_option;
    const int raw = G_OPTION_FLAG_FILENAME;
    const GOptionEntry entries[] = {
        {"separator", 0, raw, G_OPTION_ARG_CALLBACK, handler,
         N_("What divides cells: a character, tab, space or packed"), "C"},
        {"decimal", 0, raw, G_OPTION_ARG_CALLBACK, handler, N_("The decimal mark"), "point|comma"},
        {"header", 0, raw, G_OPTION_ARG_CALLBACK, handler, N_("Whether the first row is a header"),
         "yes|no"},
        {"row-labels", 0, raw, G_OPTION_ARG_CALLBACK, handler,
         N_("Whether the first column holds labels"), "yes|no"},
        {"encoding", 0, raw, G_OPTION_ARG_CALLBACK, handler,
         N_("The text’s encoding, such as Windows-1252"), N_("NAME")},
        {"skip", 0, raw, G_OPTION_ARG_CALLBACK, handler,
         N_("With no, take every line for a row, even a title"), "yes|no"},
        {"lines", 0, raw, G_OPTION_ARG_CALLBACK, handler, N_("Read only these lines of the file"),
         "A-B"},
        {"queen", 0, raw, G_OPTION_ARG_CALLBACK, handler, N_("The mark that stands for a queen"),
         N_("MARK")},
        {"list", 0, raw, G_OPTION_ARG_CALLBACK, handler,
         N_("How a list of squares or columns counts, if it is one"), "no|from-0|from-1"},
        {"sparse", 0, raw, G_OPTION_ARG_CALLBACK, handler,
         N_("Whether the lines under a size hold a row, a column and a value"), "yes|no"},
        {"strict", 0, G_OPTION_FLAG_NO_ARG, G_OPTION_ARG_CALLBACK, handler,
         N_("Refuse a file in which text had to be skipped"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
}

static bool
settle_common_options(bool json, const char *seed)
{
    common.json = json;
    if (json)
        setlocale(LC_MESSAGES, "C");

    common.has_seed = seed != NULL;
    common.seed = qd_host_fresh_seed();
    if (seed == NULL || g_ascii_string_to_unsigned(seed, 10, 0, G_MAXUINT64, &common.seed, NULL))
        return true;
    qd_complain(_("--seed: “%s” is not a whole number from 0 on"), qd_excerpt(qd_span(seed)).text);
    return false;
}

static QdExit
complain_of_usage(const QdCommand *command, const char *problem)
{
    g_autofree char *harmless = qd_host_harmless(problem);
    qd_complain("%s", harmless);
    qd_print_aside(_("Usage: quadrille-cli %s [OPTION…] %s\nTry “quadrille-cli %s --help”.\n"),
                   command->name, _(command->parameters), command->name);
    return QD_EXIT_TROUBLE;
}

QdExit
qd_command_run(const QdCommand *command, char **words)
{
    gboolean json = FALSE;
    gboolean version = FALSE;
    g_autofree char *seed = NULL;
    g_auto(GStrv) arguments = NULL;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print one JSON object a line"), NULL},
        {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed, N_("Make chance repeatable"), "N"},
        {"version", 0, 0, G_OPTION_ARG_NONE, &version, N_("Print the version"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments, NULL, NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_autofree char *program = g_strconcat("quadrille-cli ", command->name, NULL);
    g_set_prgname(program);
    g_autoptr(GOptionContext) context = g_option_context_new(_(command->parameters));
    g_option_context_set_summary(context, _(command->summary));
    g_option_context_set_description(context, _(command->details));
    g_option_context_add_main_entries(context, command->options, GETTEXT_PACKAGE);
    if (command->reads_grids)
        add_reading_options(context);
    if (command->plays_games)
        qd_add_game_options(context);
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);

    /* The parser passes over the first word, which is the command's own name. */
    g_auto(GStrv) copy = g_strdupv(words - 1);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse_strv(context, &copy, &error))
        return complain_of_usage(command, error->message);
    if (version)
        return qd_print_version();

    const int count = arguments != NULL ? (int)g_strv_length(arguments) : 0;
    if (count < command->fewest_arguments || count > command->most_arguments)
        return complain_of_usage(command, count < command->fewest_arguments
                                              ? _("an argument is missing")
                                              : _("there are too many arguments"));
    return settle_common_options(json || (command->prefers_json && !isatty(STDOUT_FILENO)), seed)
               ? command->run(arguments != NULL ? arguments : (char *[]){NULL})
               : QD_EXIT_TROUBLE;
}

bool
qd_parse_whole(const char *what, const char *text, int lowest, int highest, int *value)
{
    gint64 number = 0;
    if (g_ascii_string_to_signed(text, 10, lowest, highest, &number, NULL)) {
        *value = (int)number;
        return true;
    }
    qd_complain(_("%s: “%s” is not a whole number from %d to %d"), what,
                qd_excerpt(qd_span(text)).text, lowest, highest);
    return false;
}

int
qd_parse_choice(const char *what, const char *text, const char *const *choices)
{
    for (int i = 0; choices[i] != NULL; i++) {
        if (g_str_equal(text, choices[i]))
            return i;
    }
    g_autofree char *list = g_strjoinv(", ", (char **)choices);
    qd_complain(_("%s: “%s” is not one of: %s"), what, qd_excerpt(qd_span(text)).text, list);
    return -1;
}

bool
qd_parse_format(const char *text, QdFormat *format)
{
    static const char *const names[] = {
        [QD_FORMAT_TABLE] = "table", [QD_FORMAT_CSV] = "csv",           [QD_FORMAT_TSV] = "tsv",
        [QD_FORMAT_JSON] = "json",   [QD_FORMAT_MARKDOWN] = "markdown", NULL,
    };
    const int index = text != NULL ? qd_parse_choice("--format", text, names) : (int)*format;
    if (index >= 0)
        *format = (QdFormat)index;
    return index >= 0;
}

GArray *
qd_parse_squares(char **words, int size)
{
    g_autoptr(GArray) squares = g_array_new(FALSE, FALSE, sizeof(QdCoord));
    for (; *words != NULL; words++) {
        for (QdSpan rest = qd_span(*words), item;
             !qd_span_is_empty(item = qd_take_list_item(&rest));) {
            QdCoord square;
            QdError error;
            if (!qd_square_parse_span(item, size, &square, &error)) {
                qd_complain("%s", error.message);
                return NULL;
            }
            g_array_append_val(squares, square);
        }
    }
    return g_steal_pointer(&squares);
}
