/* Positions and engines on the command line. */
#include "cli/shell.h"

#define UNRULY "uci:$DATA/games/unruly-engine"

static const Dialogue dialogues[] = {
    {"a pasted tag",
     "quadrille-cli moves chess --position '[SetUp \"1\"] [FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\"]'",
     0, "\"e4\"", ""},
    {"one of checkers", "quadrille-cli moves checkers --position '[FEN \"B:W32:B9\"]'", 0, "9-13",
     ""},
    {"no passing in a list of moves", "quadrille-cli moves chess --after 'e4 --'", 2, "error",
     "may not pass"},
    {"many lines of a real engine",
     "quadrille-cli best chess --level uci:stockfish --uci-option MultiPV=30 --time 50 "
     "--position '7k/8/8/8/8/8/q7/R6K w - - 100 80'",
     0, "Rxa2", ""},
    {"an option for one side",
     "quadrille-cli match chess --after 'f3 e5 g4' --first '" UNRULY "' --second uci:stockfish "
     "--time 50 --first-uci-option Style=Solid --second-uci-option Hash=1",
     0, "second\":1", ""},
    {"which the other engine lacks",
     "quadrille-cli match chess --after e4 --first easy --second uci:stockfish "
     "--second-uci-option Style=Solid",
     2, "error", "no option “Style”"},
    {"or for a side without an engine",
     "quadrille-cli match chess --first easy --second easy --first-uci-option Hash=1", 2, "^$",
     "--first-uci-option: that side"},
    {"an engine that is late to start",
     "quadrille-cli best chess --level \"" UNRULY " mute\" --uci-start-time 50", 2, "error",
     "raise --uci-start-time"},

    /* If this changes, the committed weights are no longer what the trainer makes. */
    {"the trainer repeats itself on any processor",
     "$TRAINER 1 6 | cksum; QUADRILLE_PORTABLE=1 $TRAINER 1 6 | cksum", 0,
     "^(3357571447 645522\n){2}$", "positions"},
};

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_assert_cmpint(argc, ==, 2);
    g_autofree char *trainer = g_canonicalize_filename(argv[1], NULL);
    g_setenv("TRAINER", trainer, TRUE);
    ADD_ROWS("/dialogue", dialogues, test_dialogue);
    return g_test_run();
}
