/* quadrille-cli multiply: the exact product, or verdicts on claimed ones. */
#include "cli/input.h"
#include "cli/json.h"
#include "cli/output.h"
#include "grid/product/claim.h"
#include "grid/write/write.h"
#include "host/files.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

extern const QdCommand qd_multiply_command;

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QdAnswerKey, qd_answer_key_clear)

static struct {
    char *format;
    char *output;
    char *tolerance;
    GPtrArray *factors; /* the names before --expect */
    GPtrArray *claims;  /* its values and the names after it */
    int n_expects;
} options;

/* A shell makes "--expect *.txt" into one value and more arguments, so their order matters. */
static gboolean
on_file(const char *option, const char *file, gpointer data G_GNUC_UNUSED,
        GError **error G_GNUC_UNUSED)
{
    if (options.factors == NULL) {
        options.factors = g_ptr_array_new_with_free_func(g_free);
        options.claims = g_ptr_array_new_with_free_func(g_free);
    }
    options.n_expects += g_str_equal(option, "--expect");
    g_ptr_array_add(options.n_expects > 0 ? options.claims : options.factors, g_strdup(file));
    return TRUE;
}

static void
take_factor_from_claims(void)
{
    g_ptr_array_add(options.factors, g_ptr_array_steal_index(options.claims, 1));
}

static bool
check_arguments(void)
{
    /* An option may stand before the arguments: "--expect C A B". */
    if (options.n_expects == 1 && options.factors->len == 0 && options.claims->len <= 3) {
        while (options.claims->len > 1)
            take_factor_from_claims();
    }
    const guint count = options.factors != NULL ? options.factors->len : 0;
    const char *problem = NULL;
    if (count == 0 && options.n_expects > 0)
        problem = _("name the matrices before --expect");
    else if (count == 0 || count > 2)
        problem = count == 0 ? _("an argument is missing") : _("there are too many arguments");
    else if (options.tolerance != NULL && options.n_expects == 0)
        problem = _("--tolerance needs --expect");
    else
        return true;
    qd_complain_of_usage(&qd_multiply_command, problem);
    return false;
}

/* Grid `index` of a file that must hold `count` of them. NULL once that has been reported. */
static QdGrid *
take_factor(const char *file, const QdReading *reading, int index, int count)
{
    QdError error;
    QdGrid *factor = NULL;
    const int found = qd_reading_count(reading);
    if (count == 1)
        factor = qd_reading_only_grid(reading, &error);
    else if (found == count)
        factor = qd_grid_share(qd_reading_grid(reading, index));
    else
        qd_fail(&error, QD_ERROR_UNREADABLE,
                P_("the file holds %d grid, and two are needed: name a second file",
                   "the file holds %d grids, and just two are needed", found),
                found);

    g_autofree char *name = qd_name_grid(file, factor, index, count);
    if (factor == NULL)
        qd_report_unreadable(file, &error);
    else
        qd_print_notes(name, factor);
    return factor;
}

static QdReading *
load(const char *file)
{
    QdError error;
    QdReadOptions how = qd_common_options()->reading;
    how.wants_two_grids = options.factors->len == 1;
    QdReading *reading = qd_load_grids_with(file, &how, QD_EXPECT_ANYTHING, &error);
    if (reading == NULL)
        qd_report_unreadable(file, &error);
    return reading;
}

static bool
load_factors(QdGrid **left, QdGrid **right)
{
    const char *first = options.factors->pdata[0];
    g_autoptr(QdReading) reading = load(first);
    /* An option may stand between the arguments: "A --expect C B". */
    if (options.factors->len == 1 && options.n_expects == 1 && options.claims->len == 2 &&
        reading != NULL && qd_reading_count(reading) == 1)
        take_factor_from_claims();

    const bool one_file = options.factors->len == 1;
    *left = reading != NULL ? take_factor(first, reading, 0, one_file ? 2 : 1) : NULL;
    if (one_file) {
        *right = *left != NULL ? take_factor(first, reading, 1, 2) : NULL;
    } else if (g_str_equal(first, options.factors->pdata[1])) {
        *right = *left != NULL ? qd_grid_share(*left) : NULL;
    } else {
        g_autoptr(QdReading) second = load(options.factors->pdata[1]);
        *right = second != NULL ? take_factor(options.factors->pdata[1], second, 0, 1) : NULL;
    }
    return *left != NULL && *right != NULL;
}

/* Fails where the output is one of the answers, by any name. An answer that is not there fails
 * too, since writing the output might make it. */
static bool
check_output_is_no_claim(void)
{
    struct stat output;
    const bool exists = stat(options.output, &output) == 0;
    for (guint i = 0; i < options.claims->len; i++) {
        const char *file = options.claims->pdata[i];
        struct stat claim;
        QdError error;
        if ((g_str_equal(file, "-") ? fstat(STDIN_FILENO, &claim) : stat(file, &claim)) != 0)
            qd_fail(&error, QD_ERROR_UNREADABLE, _("there is no such file"));
        else if (exists && !S_ISCHR(claim.st_mode) && claim.st_dev == output.st_dev &&
                 claim.st_ino == output.st_ino)
            qd_fail(&error, QD_ERROR_INVALID,
                    _("--output would overwrite this answer: give the product another name"));
        else
            continue;
        qd_report_unreadable(file, &error);
        return false;
    }
    return true;
}

static void
print_marking_as_json(const char *file, const QdGrid *claimed, const QdClaimMarking *marking)
{
    QdJson *json = qd_json_begin();
    qd_json_string(json, "file", file);
    qd_json_boolean(json, "pass", marking->right);
    g_autoptr(QdGrid) nothing = qd_grid_new(0, 0, NULL);
    qd_json_shape(json, claimed != NULL ? claimed : nothing);
    if (marking->compared) {
        qd_json_finding(json, &marking->finding, marking->reason);
    } else {
        qd_json_string(json, "code", marking->code);
        qd_json_string(json, "reason", marking->reason);
        qd_json_open_array(json, "cells");
        qd_json_close_array(json);
    }
    qd_json_notes(json, claimed != NULL ? claimed : nothing);
    qd_json_print(json);
}

static void
print_marking(const char *name, const QdGrid *claimed, const QdGrid *product,
              const QdClaimMarking *marking)
{
    const QdFinding *finding = &marking->finding;
    qd_clear_progress();
    printf("%s: %s%s%s: %s\n", name, qd_style(marking->right ? QD_STYLE_GOOD : QD_STYLE_BAD),
           marking->right ? _("yes") : _("no"), qd_style(QD_STYLE_PLAIN), marking->reason);

    /* Among many answers, each keeps to its line. */
    if (finding->kind != QD_FOUND_MISTAKE || options.claims->len > 1)
        return;
    for (int i = 1; i < finding->n_cells; i++) {
        const QdCoord cell = finding->cells[i];
        printf(_("  %s holds “%s” instead of %s\n"), qd_grid_place(claimed, cell).text,
               qd_grid_excerpt(claimed, qd_grid_at(claimed, cell)).text,
               qd_grid_excerpt(product, qd_grid_at(product, cell)).text);
    }
}

static QdExit
mark_file(const char *file, const QdAnswerKey *key)
{
    QdError error;
    g_autoptr(QdGrid) claimed = NULL;
    g_autoptr(GBytes) bytes = qd_load_bytes(file, &error);
    if (bytes == NULL || !qd_read_claim(qd_span_of_bytes(bytes), &qd_common_options()->reading,
                                        &claimed, qd_terminal_progress(), &error))
        return qd_report_unreadable(file, &error);

    QdClaimMarking marking;
    g_autofree char *name = qd_host_harmless(file);
    if (claimed != NULL)
        qd_print_notes(name, claimed);
    if (!qd_mark_claim(key, claimed, &marking, &error)) {
        qd_name_settling_option(&error, marking.doubted);
        return qd_report_unreadable(file, &error);
    }
    if (qd_common_options()->json)
        print_marking_as_json(file, claimed, &marking);
    else
        print_marking(name, claimed, key->outcome.product, &marking);
    return marking.right ? QD_EXIT_YES : QD_EXIT_NO;
}

static QdExit
mark_files(const QdAnswerKey *key)
{
    int counts[QD_EXIT_TROUBLE + 1] = {0};
    QdExit worst = QD_EXIT_YES;
    for (guint i = 0; i < options.claims->len; i++) {
        const QdExit status = mark_file(options.claims->pdata[i], key);
        counts[status]++;
        worst = MAX(worst, status);
    }
    if (options.claims->len > 1 && !qd_common_options()->json)
        printf(_("%d passed, %d failed, %d unreadable\n"), counts[QD_EXIT_YES], counts[QD_EXIT_NO],
               counts[QD_EXIT_TROUBLE]);
    return worst;
}

static QdExit
print_product(const QdGrid *product, QdFormat format, bool saved)
{
    if (!qd_common_options()->json)
        return saved ? QD_EXIT_YES : qd_print_grid(product, format);
    QdJson *json = qd_json_begin();
    qd_json_shape(json, product);
    qd_json_print_with_cells(json, product);
    return QD_EXIT_YES;
}

/* That there is none is a verdict too, and must not rest on a guess. */
static QdExit
report_no_product(const QdAnswerKey *key)
{
    QdClaimMarking marking;
    QdError error = key->outcome.why_none;
    if (!qd_mark_claim(key, NULL, &marking, &error))
        qd_name_settling_option(&error, marking.doubted);
    return qd_report_error(&error);
}

static QdExit
run_multiply(char **arguments G_GNUC_UNUSED)
{
    const bool to_file = options.output != NULL && !g_str_equal(options.output, "-");
    QdFormat format = to_file ? qd_format_for_file(options.output, QD_FORMAT_CSV) : QD_FORMAT_CSV;
    QdError error;
    g_auto(QdAnswerKey) key;
    qd_answer_key_init(&key);
    if (!check_arguments() || !qd_parse_format(options.format, &format))
        return QD_EXIT_TROUBLE;
    if (options.tolerance != NULL &&
        !qd_answer_key_set_tolerance(&key, options.tolerance, &error)) {
        qd_complain("--tolerance: %s", error.message);
        return QD_EXIT_TROUBLE;
    }

    g_autoptr(QdGrid) left = NULL;
    g_autoptr(QdGrid) right = NULL;
    if (!load_factors(&left, &right) || (to_file && !check_output_is_no_claim()))
        return QD_EXIT_TROUBLE;
    if (!qd_answer_key_multiply(&key, left, right, qd_terminal_progress(), &error))
        return qd_report_error(&error);
    const QdGrid *product = key.outcome.product;
    if (to_file && product != NULL && !qd_host_save_grid(options.output, product, format, &error))
        return qd_report_unreadable(options.output, &error);

    if (options.n_expects > 0)
        return mark_files(&key);
    return product != NULL ? print_product(product, format, to_file) : report_no_product(&key);
}

const QdCommand qd_multiply_command = {
    .name = "multiply",
    .parameters = N_("A [B]"),
    .summary = N_("Print the exact product of two matrices"),
    .details =
        N_("Without B, the file A holds both matrices. Where there is no product, the right\n"
           "answer is None.\n\n"
           "Examples:\n  quadrille-cli multiply a.csv b.csv -o product.csv\n"
           "  quadrille-cli multiply a.csv b.csv --expect class/*.txt --tolerance 1e-9\n"),
    .run = run_multiply,
    .options =
        (const GOptionEntry[]){
            {"format", 0, 0, G_OPTION_ARG_FILENAME, &options.format, N_("How to print it"),
             QD_FORMAT_NAMES},
            {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output,
             N_("Replace this file with the product"), N_("FILE")},
            {"expect", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK,
             G_GNUC_EXTENSION(gpointer) on_file, N_("Mark these claimed products instead"),
             N_("FILE…")},
            {"tolerance", 0, 0, G_OPTION_ARG_FILENAME, &options.tolerance,
             N_("Let a cell be off by this share of its true value"), "T"},
            /* This takes the arguments, so run_multiply() is given none. */
            {G_OPTION_REMAINING, 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK,
             G_GNUC_EXTENSION(gpointer) on_file, NULL, NULL},
            G_OPTION_ENTRY_NULL,
        },
    .reads_grids = true,
    .reads_only_numbers = true,
};
