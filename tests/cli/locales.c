/* What a locale changes, and what it must not. Both of these write a decimal comma. */
#include "shell.h"

#define Q "quadrille-cli "
#define IN(language) "LOCPATH=$LOCALES LC_ALL=" language ".UTF-8 "

/* Passes where the output and the status are those of the C locale. */
#define SAME(command)                                                                              \
    "for l in C de_DE fr_FR; do " IN("$l") Q command " > $l; echo $? >> $l; done; "                \
                                                     "cmp C de_DE && cmp C fr_FR && cat C"

static const Dialogue dialogues[] = {
    {"the locales are there",
     IN("de_DE") "/usr/bin/printf %.1f 1; " IN("fr_FR") "/usr/bin/printf %.1f 2", 0, "^1,02,0$",
     "^$"},
    {"a reason in German", IN("de_DE") Q "check latin $DATA/grids/latin-plain.csv", 0,
     "ateinisches Quadrat", ""},
    {"a refusal in French", "echo e5 | " IN("fr_FR") Q "play chess", 0, "Blancs", "pion"},
    {"a verdict as JSON", SAME("check all --json $DATA/grids/*.csv"), 0, "a Latin square", ""},
    {"numbers are read the same", SAME("show --json $DATA/grids/*.{csv,txt,py,mtx}"), 0,
     "\"1\\.5\"", ""},
    {"a product", "echo 0.5 > a; " SAME("multiply a a"), 0, "^0\\.25\n", "^$"},
    {"odds", SAME("neighbour --odds --rounds 3 --json"), 0, "\"win\":0\\.\\d", "^$"},
    {"notation", SAME("moves chess --after 'e4 e5 Nf3'"), 0, "\"Nc6\"", "^$"},
    {"an error as JSON", SAME("moves chess --after e5"), 0, "\"error\":\"--after: move 1", ""},
    {"records",
     SAME(
         "match backgammon --first easy --second easy --seed 1 --save g > /dev/null && (cat g && rm g)"),
     0, "Wins", "^$"},
};

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autofree char *folder = g_dir_make_tmp("quadrille-locales-XXXXXX", NULL);
    g_setenv("LOCALES", folder, TRUE);
    g_auto(Outcome) made = run_script(
        "for l in de_DE fr_FR; do localedef -i $l -f UTF-8 \"$LOCALES/$l.UTF-8\" || exit; done");
    if (made.status != 0)
        g_error("the locales cannot be made; Debian has their sources in “locales”: %s", made.err);

    ADD_ROWS("/locales", dialogues, test_dialogue);
    const int status = g_test_run();
    g_auto(Outcome) removed = run_script("rm -r \"$LOCALES\"");
    return status != 0 ? status : removed.status;
}
