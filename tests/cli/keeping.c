/* No command may lose a user's work: each row is a way in which that could happen. */
#include "shell.h"

/* Put before each script. `q` plays its arguments' game quietly, `tty` at a real terminal.
 * `start NAME COMMAND…` runs a game in the background, at a terminal if COMMAND is `tty`; `say NAME
 * MOVE REPLY` types into it and waits for the reply; `stop NAME` ends it and gives its status. */
static const char prelude[] =
    "q() { quadrille-cli play \"$@\" > /dev/null; }\n"
    "tty() { TERM=dumb script -qec \"quadrille-cli play $*\" /dev/null; }\n"
    "two() { quadrille-cli match \"$@\" --first random --second random; }\n"
    "declare -A ins outs pids\n"
    "hear() { while IFS= read -r -t 60 -d : part <&${outs[$1]}; do\n"
    "  [[ $part == *$2 ]] && return; done; exit 9; }\n"
    "start() { n=$1; shift; mkfifo $n.in $n.out; \"$@\" < $n.in > $n.out & pids[$n]=$!\n"
    "  exec {i}> $n.in {o}< $n.out; ins[$n]=$i; outs[$n]=$o; hear $n $'\\n'White; }\n"
    "say() { echo $2 >&${ins[$1]}; hear $1 $'\\n'$3; }\n"
    "stop() { echo quit >&${ins[$1]}; cat <&${outs[$1]} > /dev/null; wait ${pids[$1]}; }\n"
    "game() { printf '[Event \"%s\"]\\n[Site \"?\"]\\n[Date \"????.??.??\"]\\n[Round \"?\"]\\n"
    "[White \"%s\"]\\n[Black \"?\"]\\n[Result \"*\"]\\n\\n%s *' \"$@\"; }\n"
    "club() { printf 'Club night, \\303\\251t\\303\\251\\n{opening words}\\n[Event \"a\"]\\n1.d4   d5 1-0\\n\\n'\n"
    "  game b Zo\xC3\xAB \"$1\"; printf ' {after}\\n%% private\\n\\nInterval\\n\\n[Event \"c\"]\\n1.c4 0-1\\nThe end'; }\n"
    "back() { club '1. e4' | eval \"$1\" > a.pgn; echo e5 | q chess --load a.pgn --game 2 --save a.pgn &&\n"
    "  club '1. e4 e5' | eval \"$1\" | cmp - a.pgn; }\n"
    "club '1. e4' > club.pgn; cp club.pgn before; kept=.local/share/quadrille\n";

#define KEPT_IN "note: what the file held before is kept in /\\S+/replaced/club-\\w+\\.pgn\n$"

static const Dialogue replacing[] = {
    {"play keeps what it replaces",
     "q chess --save club.pgn < /dev/null && cmp before $kept/replaced/club-* && "
     "q chess --save new.pgn < /dev/null && cmp new.pgn club.pgn",
     0, "^$", KEPT_IN},
    {"so does match", "two chess --save club.pgn && cmp before $kept/replaced/club-*", 0, "games",
     KEPT_IN},
    {"and the typed word", "echo save club.pgn | q chess && cmp before $kept/replaced/club-*", 0,
     "^$", KEPT_IN},
    {"and a set-up", "echo keep club.pgn | q stratego && cmp before $kept/replaced/club-*", 0, "^$",
     KEPT_IN},
    {"a script that is run again does not push the first copy out",
     "for i in 1 2 3 3 3; do two chess --seed $i --save club.pgn; done > /dev/null; "
     "grep -l Interval $kept/replaced/* | wc -l; ls $kept/replaced | wc -l",
     0, "^1\n4\n$", ""},
    {"without a data folder the copy lies beside the file",
     "XDG_DATA_HOME=/dev/null/none q chess --save club.pgn < /dev/null && cmp before club-*.pgn", 0,
     "^$", "kept in \\./club-"},
    {"saving twice is no replacing", "printf '%s\\n' 'save g' e4 'save g' | q chess; tail -2 g", 0,
     "^1. e4", "^$"},
    {"a terminal asks, and no means no", "echo no | tty chess --save club.pgn; cmp before club.pgn",
     0, "club.pgn holds 3 games. Replace it\\?", ""},
    {"yes keeps a copy too",
     "printf 'yes\\nquit\\n' | tty chess --save club.pgn && cmp before $kept/replaced/*", 0,
     "kept in", ""},
    {"the answer may be to append",
     "printf '%s\\n' e4 'save club.pgn' append quit | tty chess > /dev/null; quadrille-cli replay club.pgn | wc -l",
     0, "^4\n", ""},
    {"a set-up asks too",
     "printf '%s\\n' 'keep club.pgn' no quit | tty stratego --second easy; cmp before club.pgn", 0,
     "already exists", ""},
    {"resigning at a terminal asks", "printf '%s\\n' e4 resign no e5 resign yes | tty chess", 0,
     "Black, do you really resign.*White, do you really resign.*Black wins", ""},
};

static const Dialogue appending[] = {
    {"play adds one game, however many moves",
     "printf '%s\\n' e4 e5 undo c5 | q chess --save club.pgn --append; "
     "cmp -n $(wc -c < before) before club.pgn && quadrille-cli replay club.pgn",
     0, "\"game\":4,\"plies\":2,[^\n]*2p5[^\n]*\n$", ""},
    {"match adds in every format",
     "for f in chess.pgn checkers.pdn backgammon.mat fox.quadrille; do for i in 1 2; do "
     "two ${f%.*} --games 2 --save $f --append > /dev/null; done; quadrille-cli replay $f | wc -l; done",
     0, "^4\n4\n4\n4\n$", "^$"},
    {"many at once lose nothing",
     "for i in 1 2 3 4 5 6; do two fox --seed $i --games 3 --save g --append > /dev/null & done; wait; "
     "quadrille-cli replay g | wc -l",
     0, "^18\n", "^$"},
    {"not to another game's file", "two checkers --save club.pgn --append; cmp before club.pgn", 0,
     "", "cannot be added to a PGN file"},
    {"nor to what is no record", "echo 1,2 > g; q chess --save g --append < /dev/null; cat g", 0,
     "^1,2\n$", "not a record"},
    {"nor to a match of another length",
     "two backgammon --length 3 --save g.mat && cp g.mat before; two backgammon --length 5 --save g.mat --append; cmp before g.mat",
     0, "", "does not fit"},
    {"a comment that was left open does not swallow the game",
     "printf '[Event \"a\"]\\n1. e4 {oh' > g.pgn; echo d4 | q chess --save g.pgn --append; head -2 g.pgn; quadrille-cli replay g.pgn | tail -1 || :",
     0, "^\\[Event \"a\"\\]\n1. e4 \\{oh\n.*\"game\":2,\"plies\":1", ""},
    {"a file must be named", "q chess --append", 2, "^$", "needs --save"},
};

static const Dialogue collections[] = {
    {"a game goes back into its place", "back cat", 0, "^$", "^$"},
    {"with CRLF", "back \"sed 's/$/\\r/'\"", 0, "^$", "^$"},
    {"with CR", "back \"tr '\\n' '\\r'\"", 0, "^$", "^$"},
    {"with a byte-order mark", "back \"{ printf '\\357\\273\\277'; cat; }\"", 0, "^$", "^$"},
    {"with the end mark of DOS", "back \"{ cat; printf '\\32'; }\"", 0, "^$", "^$"},
    {"in Windows-1252", "back 'iconv -t CP1252'", 0, "^$", "^$"},
    {"in UTF-16 with CRLF", "back \"sed 's/$/\\r/' | iconv -t UTF-16\"", 0, "^$", "^$"},
    {"in unmarked UTF-16 with a pair of units",
     "back \"sed 's/Zo/\xF0\x9F\x98\x80/; s/Club/\xF0\x9F\x98\x80/' | iconv -t UTF-16BE\"", 0, "^$",
     "^$"},
    {"in UTF-32", "back 'iconv -t UTF-32'", 0, "^$", "^$"},
    {"a game that is only looked at stays as it was typed",
     "for n in 1 2 3; do q chess --load club.pgn --game $n --save ./club.pgn < /dev/null; done; cmp before club.pgn",
     0, "^$", "^$"},
    {"comments around a game are not copied into it",
     "for n in 1 2; do printf '%s\\n' undo Nf3 | q chess --load club.pgn --game $n --save club.pgn; done; "
     "grep -c 'opening words' club.pgn; head -2 club.pgn",
     0, "^1\nClub night, été\n\\{opening words\\}\n$", ""},
    {"moves that were read and are undone are kept, in one copy",
     "club '1. e4 {mine} e5' | tee before > club.pgn; "
     "printf '%s\\n' undo undo d4 | q chess --load club.pgn --game 2 --save club.pgn; cmp before $kept/replaced/*",
     0, "^$", "^[^\n]*" KEPT_IN},
    {"also where another move has taken their place by the first save",
     "printf '%s\\n' undo d4 d5 'save club.pgn' | q chess --load club.pgn --game 2; cmp before $kept/replaced/*",
     0, "^$", KEPT_IN},
    {"undoing only new moves needs no copy",
     "printf '%s\\n' e5 undo c5 | q chess --load club.pgn --game 2 --save club.pgn; test ! -e $kept/replaced",
     0, "^$", "^$"},
    {"nor does an undo in a format that keeps it",
     "echo e4 | q chess --save g.quadrille; echo undo | q chess --load g.quadrille --save g.quadrille; test ! -e $kept/replaced",
     0, "^$", "^$"},
    {"the typed word puts it back too",
     "printf '%s\\n' e5 'save club.pgn' | q chess --load club.pgn --game 2; club '1. e4 e5' | cmp - club.pgn",
     0, "^$", "^$"},
    {"a game of a backgammon match keeps its number and its neighbours",
     "two backgammon --length 25 --cube off --games 3 --save g.mat > /dev/null; sed -i 's/^ Game/; a remark\\n&/' g.mat; cp g.mat before; "
     "echo undo | q backgammon --load g.mat --game 2 --save g.mat; cmp -s before g.mat && exit 1; "
     "others() { sed '/Game 2/,/a remark/{/Game\\|remark/!d}' $1; }; diff <(others before) <(others g.mat)",
     0, "^$", "^[^\n]*kept in [^\n]*\n$"},
    {"our own format keeps its comments",
     "printf 'quadrille-games 1\\n# one\\ngame fox\\nend\\n# two\\ngame chess\\nend\\n' > g; "
     "echo e1-d2 | q fox --load g --game 1 --save g; cat g",
     0, "^quadrille-games 1\n# one\ngame fox\n.*move e1-d2\nend\n# two\ngame chess\nend\n$", "^$"},
};

#define PLAY "quadrille-cli play chess "

static const Dialogue sharing[] = {
    {"what another program changes around the game stays",
     "club '1. e4 e5' > club.pgn; start a " PLAY "--load club.pgn --game 2 --save club.pgn; "
     "edit() { game new X '1. h4'; echo; club \"$1\"; echo PS; }; edit '1. e4 e5' > club.pgn; "
     "say a Nf3 Black; stop a && edit '1. e4 e5 2. Nf3' | cmp - club.pgn",
     0, "^$", "^$"},
    {"a game that another program has changed is not overwritten",
     "start a " PLAY "--save g.pgn; say a e4 Black; sed -i 's/e4/e4 {mine}/' g.pgn; "
     "say a e5 White; say a Nf3 Black; stop a; echo $?; tail -qn2 g.pgn g-2.pgn",
     0, "^2\n1. e4 \\{mine\\} \\*\n\n1. e4 e5 2. Nf3 \\*",
     "^[^\n]*has changed the file[^\n]*g-2.pgn instead\n$"},
    {"two players add to one file",
     "start a " PLAY "--save club.pgn --append; start b " PLAY "--save club.pgn --append; "
     "say a e4 Black; say b d4 Black; say a e5 White; say b d5 White; stop a && stop b && grep '^1\\. ' club.pgn",
     0, "^1. e4 \\*[^\n]*\n1. e4 e5 \\*\n1. d4 d5 \\*\n$", "^$"},
    {"two terminals keep both games, once each",
     "start a tty chess; start b tty chess; say a e4 Black; say b d4 Black; say a e5 White; "
     "say b d5 White; say a Nf3 Black; stop a; stop b; cd $kept/terminal; for f in *; do echo $f $(grep ^move $f); done",
     0, "^chess-replaced-1.quadrille move d4 move d5\nchess.quadrille move e4 move e5 move Nf3\n$",
     ""},
};

static const Dialogue streams[] = {
    {"a log is added to, by any name of the stream",
     "echo first > log; ln -s /dev/stdout link; for f in /dev/stdout /dev/fd/1 /proc/self/fd/1 link -; do "
     "two fox --save $f >> log 2> /dev/null; done; head -1 log; grep -c '^game fox' log",
     0, "^first\n5\n$", "^$"},
    {"another descriptor",
     "echo first > log; printf 'e4\\ne5\\n' | q chess --save /dev/fd/7 7>> log; grep -c 'first\\|Event' log",
     0, "^2\n", "^$"},
    {"standard input is not written",
     "q chess --save /dev/stdin < club.pgn 2> err; cmp before club.pgn && tail -1 err", 0,
     "cannot be written", ""},
    {"a named pipe gets the game once",
     "mkfifo p; printf 'e4\\ne5\\n' | q chess --save p & quadrille-cli replay - < p", 0,
     "^\\{\"game\":1,\"plies\":2,[^\n]*\n$", "^$"},
    {"a full device", "two fox --save /dev/full", 2, "", "No space left"},
    {"a dash is a stream with nothing but the record",
     "echo e4 | " PLAY "--save - 2> /dev/null | " PLAY
     "--load - --save - 2> /dev/null; test ! -e ./-",
     0, "^\\[Event.*\n1. e4 \\*\n\n$", "^$"},
    {"the tally goes aside", "two fox --games 2 --save - | quadrille-cli replay - | wc -l", 0,
     "^2\n", "\"games\":2"},
    {"hard links stay one file",
     "ln club.pgn other; q chess --save club.pgn < /dev/null; test club.pgn -ef other && cmp club.pgn other && ls -A",
     0, "^.local\nbefore\nclub.pgn\nother\n$", "kept in"},
    {"and are not left half written",
     "ln club.pgn other; (trap '' XFSZ; ulimit -f 1; two chess --games 9 --seed 1 --save other --append); cmp before club.pgn",
     0, "", "too large"},
    {"symbolic links and modes stay",
     "chmod 2640 club.pgn; ln -s club.pgn a; ln -s new.pgn b; for f in a b; do q chess --save $f < /dev/null; done; "
     "test -L a -a -L b && cmp club.pgn new.pgn && stat -c %a club.pgn",
     0, "^2640\n", "kept in"},
};

static const Dialogue matches[] = {
    {"the score is carried, and a won match is followed by another",
     "two backgammon --length 3 --cube off --games 12 --seed 1 --save g.mat > /dev/null; quadrille-cli replay g.mat > /dev/null && "
     "awk '/point match/ { if (a < 3 && b < 3 && games) exit 1; a = b = n = 0 } "
     "/^ Game/ { games++; if ($2 != ++n || a >= 3 || b >= 3) exit 1; getline; if ($4 != a || $NF != b) exit 1 } "
     "/Wins/ { if (index($0, \"Wins\") < 20) a += $2; else b += $2 } END { print games }' g.mat",
     0, "^12\n", "^$"},
    {"games for money stay one session",
     "two backgammon --games 3 --save - 2> /dev/null | grep -c 'point match'", 0, "^1\n", "^$"},
};

static void
test_with_prelude(gconstpointer data)
{
    Dialogue dialogue = *(const Dialogue *)data;
    g_autofree char *script = g_strconcat(prelude, dialogue.script, NULL);
    dialogue.script = script;
    test_dialogue(&dialogue);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_ROWS("/replacing", replacing, test_with_prelude);
    ADD_ROWS("/appending", appending, test_with_prelude);
    ADD_ROWS("/collections", collections, test_with_prelude);
    ADD_ROWS("/sharing", sharing, test_with_prelude);
    ADD_ROWS("/streams", streams, test_with_prelude);
    ADD_ROWS("/matches", matches, test_with_prelude);
    return g_test_run();
}
