/* PGN as it is found in the wild, and ours as pgn-extract judges it. */
#include "games/records/file.h"
#include "position.h"

#define TAG "[Event \"Test\"]\n\n"

typedef struct {
    const char *why;
    const char *text;
    const char *position; /* at the end; NULL where the game is refused */
    const char *expected; /* part of what is written back, with its lines joined; or of the error */
} Sample;

static const Sample samples[] = {
    {"a byte-order mark and CRLF", "\xEF\xBB\xBF[Event \"A\"]\r\n\r\n1. e4 *\r\n", "4P3",
     "[Event \"A\"]"},
    {"a Latin-1 name", "[White \"R\xE9ti\"]\n\n1. Nf3 *", "5N2", "[White \"Réti\"]"},
    {"blank lines between tags", "[Event \"A\"]\n\n[Site \"B\"]\n\n\n[ECO \"C20\"]\n\n1. e4 *",
     "4P3", "[ECO \"C20\"]"},
    {"no tags and no result", "1. e4 e5 2. Nf3", "5N2", "[Result \"*\"]"},
    {"quotes in a tag", "[Event \"The \\\"Immortal\\\" \\\\\"]\n\n1. e4 *", "4P3",
     "\"The \\\"Immortal\\\" \\\\\""},
    {"tight numbers and zeros", TAG "1.e4 e5 2.Nf3 Nc6 3.Bb5 Nf6 4.0-0 1-0", "RNBQ1RK1 b kq - 5 4",
     "4. O-O 1-0"},
    {"coordinates without numbers", TAG "e2e4 e7-e5 Ng1-f3 *", "5N2", "1. e4 e5 2. Nf3 *"},
    {"en passant spelled out", TAG "1. e4 a6 2. e5 d5 3. exd6 e.p. cxd6 *", "p2p4", "3. exd6 cxd6"},
    {"figurines", TAG "1. ♘f3 ♞f6 *", "5n2", "1. Nf3 Nf6"},
    {"annotations", TAG "1. e4! e5?! 2. Nf3 $14 *", "5N2", "2. Nf3 $14"},
    {"clocks", TAG "1. e4 { [%clk 0:02:59] } 1... e5 {[%clk 0:02:58]} *", "4p3", "[%clk 0:02:58]"},
    {"a comment like a tag", TAG "{Before}\n1. e4 {see\n[Event \"B\"] 1-0} e5 *", "4p3", "Before"},
    {"a comment to the line's end", TAG "1. e4 ; best by test\ne5 *", "4p3", "best by test"},
    {"an escaped line", TAG "% private\n1. e4 *", "4P3", "% private 1. e4 *"},
    {"nested variations", TAG "1. e4 e5 (1... c5 2. Nf3 (2. c3 d5) d6) 2. Nf3 *", "4p3/4P3/5N2",
     "(1... c5 2. Nf3 (2. c3 d5) 2... d6) 2. Nf3"},
    {"a start with Black to move",
     "[FEN \"4k3/8/8/8/8/8/p7/4K3 b - - 0 60\"]\n\n60... a1=Q+ 61. Ke2 *", "q7 b - - 1 61",
     "60... a1=Q+ 61. Ke2"},
    {"lichess's name for that",
     "[Variant \"From Position\"]\n[FEN \"4k3/8/8/8/8/8/P7/4K3 w - - 0 1\"]\n\n1. a4 *", "P7",
     "[SetUp \"1\"]"},
    {"a game that goes on after a draw",
     "[FEN \"4k3/8/8/8/8/8/8/4KB2 w - - 0 1\"]\n\n1. Bg2 Kd7 1/2-1/2", "3k4", "1. Bg2 Kd7 1/2-1/2"},
    {"another variant", "[Variant \"Crazyhouse\"]\n\n1. e4 *", NULL, "Crazyhouse"},
    {"Chess960", "[FEN \"r3k2r/8/8/8/8/8/8/R3K2R w HAha - 0 1\"]\n\n1. O-O *", NULL, "Chess960"},
    {"an impossible start", "[FEN \"8/8/8/8/8/8/8/4K3 w - - 0 1\"]\n\n1. Kd1 *", NULL, "one king"},
    {"an illegal move", TAG "1. e4 e5\n2. Ke3 *", NULL, "line 4"},
    {"a move after mate", TAG "1. f3 e5 2. g4 Qh4# 3. a3 0-1", NULL, "a3"},
};

static QdRecord *
read_first(const char *text, QdError *error)
{
    QdRecordFile *file = qd_record_file_open(qd_span(text), "game.pgn", error);
    g_assert_nonnull(file);
    g_assert_cmpint(file->count, ==, 1);
    QdRecord *record = qd_record_file_read(file, 0, NULL, error);
    qd_record_file_free(file);
    return record;
}

/* Frees the record. */
static char *
write_out(QdRecord *record)
{
    QdBuffer text = {0};
    int n_games = 0;
    g_assert_true(qd_record_write(qd_chess.format, record, &n_games, &text, NULL));
    qd_record_free(record);
    return qd_buffer_steal(&text, NULL);
}

/* The games that pgn-extract accepts, each with its last FEN as a comment, on one line. */
static char *
extract(const char *pgn)
{
    g_autofree char *path = scratch_file("games.pgn", pgn);
    const char *words[] = {"/usr/games/pgn-extract", "-s", "-F", "-w9999", path, NULL};
    char *out = NULL;
    g_autofree char *complaints = NULL;
    g_assert_true(g_spawn_sync(NULL, (char **)words, NULL, G_SPAWN_DEFAULT, NULL, NULL, &out,
                               &complaints, NULL, NULL));
    g_assert_cmpstr(complaints, ==, "");
    return out;
}

static void
test_sample(gconstpointer data)
{
    const Sample *row = data;
    QdError error = {0};
    QdRecord *record = read_first(row->text, &error);
    if (row->position == NULL) {
        g_assert_null(record);
        assert_contains(error.message, row->expected);
        return;
    }
    g_assert_cmpstr(error.message, ==, "");
    const QdPhrase fen = qd_chess.write_position(qd_record_state(record));
    assert_contains(fen.text, row->position);

    g_autofree char *written = write_out(record);
    g_autofree char *again = write_out(read_first(written, NULL));
    g_autofree char *judged = extract(written);
    g_assert_cmpstr(again, ==, written);
    assert_contains(judged, fen.text);
    assert_contains(g_strdelimit(again, "\n", ' '), row->expected);
}

/* Given bare coordinates, pgn-extract must arrive at our SAN for every move, and at our FEN. */
static void
test_notation_against_pgn_extract(void)
{
    QdRandom random = {.state = 2};
    for (int i = 0; i < 40; i++) {
        g_autoptr(GString) coordinates = g_string_new(NULL);
        g_autoptr(GString) expected = g_string_new(NULL);
        QdChessState game = position_after(START, NULL);
        for (int ply = 0; ply < 400 && !is_over(&game); ply++) {
            const QdMove move = random_play(&game, &random);
            if (ply % 2 == 0)
                g_string_append_printf(expected, "%d. ", qd_chess.move_number(&game));
            g_string_append_printf(expected, "%s ", qd_chess.write_move(&game, &move).text);
            g_string_append_printf(coordinates, "%s\n", qd_chess.write_uci(&game, &move).text);
            qd_chess.apply(&game, &move);
        }
        g_string_append_printf(expected, "{ \"%s\" }", qd_chess.write_position(&game).text);
        const char *results[] = {"1-0", "0-1", "1/2-1/2", "*"};
        g_autofree char *judged =
            extract(g_string_append(coordinates, results[qd_chess.outcome(&game).result])->str);
        assert_contains(judged, expected->str);
    }
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_ROWS("/chess/pgn", samples, test_sample);
    g_test_add_func("/chess/notation-against-pgn-extract", test_notation_against_pgn_extract);
    return g_test_run();
}
