/* Reversi's files: transcripts, GGF, and a save of our own. */
#include "games.h"

#include "games/describe.h"
#include "games/reversi/formats.h"
#include "host/games.h"
#include "support.h"

#define BOARD "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]"
#define GGF(properties) "(;GM[Othello]" properties ";)"
#define GGF_UNTIL_A_PASS "B[d3]W[c3]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]"
#define GGF_WIPE_OUT "B[d3]W[c3]B[b3]W[d2]B[e1]W[d6]B[d7]W[e3]B[f4]"

typedef struct {
    const char *why;
    const char *text;
    const char *expected; /* part of the last game as a transcript and a status, or of the error */
} Reading;

static const Reading readings[] = {
    {"a transcript", "F5D6c3\n", "f5d6c3\nWhite to move."},
    {"with blanks", "f5 d6 c3 d3 c4", "f5d6c3d3c4\n"},
    {"a game to a line, with comments", "# Mine\r\nf5d6\r\n\r\nf5f6e6 ; Bob\r\n", "f5f6e6\n"},
    {"a pass is left out", UNTIL_A_PASS "pae3", UNTIL_A_PASS "e3\n"},
    {"from a position", AFTER_F5_D6 " c3", AFTER_F5_D6 " c3;\n"},
    {"a problem", AFTER_F5_D6 "; C3:+0; C4:-8;", AFTER_F5_D6 ";\n"},
    {"no move yet", START ";", START ";\n"},
    {"one move", "f5;", "f5;\n"},
    {"a score ends an unfinished game", "f5d6 20-44", "f5d6 0-64\nWhite wins"},
    {"a score cannot overrule the discs", WIPE_OUT " 0-64",
     "more discs.the recorded result is not"},
    {"an illegal move", "f5d6\nf5d6a1", "line 2: move 3, “a1”: a1 turns nothing over"},
    {"a misprint", "f5d6c3dd", "line 1: move 4, “dd”"},
    {"a short position", "f5d6\n" ROW ROW ROW ROW ROW " X f5", "line 2: a position has 64 squares"},
    {"one square is no game", "f5", "not a record of games"},
    {"nor is a lone position", START, "not a record of games"},
    {"nor the start of a knight's tour", "c4 e3 f5 g7 e8", "not a record of games"},
    {"nor a row of cells", "d3;c5;", "not a record of games"},

    {"GGF", GGF("PB[Ann]TY[8]RE[?]" BOARD "B[F5//1.2]W[d6/-0.50/3]"), "f5d6\nBlack to move"},
    {"an archive's match", "2 " GGF(BOARD "B[f5]") GGF(BOARD "\nB[d3]\nW[c5]\n"), "d3c5\n"},
    {"no board", GGF("B[f5]W[d6]"), "f5d6\n"},
    {"another start", GGF("TY[s8r4]BO[8 OX------" ROW ROW ROW ROW ROW ROW "-------* *]B[PA]W[c1]"),
     BLACK_IS_STUCK " c1;\nWhite wins"},
    {"a pass", GGF(GGF_UNTIL_A_PASS "B[pass//0.1]W[e3]"), UNTIL_A_PASS "e3\n"},
    {"a missing pass", GGF(GGF_UNTIL_A_PASS "W[e3]"), UNTIL_A_PASS "e3\n"},
    {"passes after the end", GGF("RE[+64.000]" GGF_WIPE_OUT "W[PA]B[PA]"), WIPE_OUT "\nBlack wins"},
    {"a resignation", GGF("RE[-64.00:r]B[f5]"), "White wins: by resignation"},
    {"a loss on time", GGF("RE[+64.00:t]B[f5]"), "Black wins: time"},
    {"an agreed draw", GGF("RE[+0.00:s]B[f5]"), "f5 32-32\nThe game is a draw"},
    {"a bare 0 is no result yet", GGF("RE[0]B[f5]"), "White to move"},
    {"a name that looks like an end", GGF("PB[Ann ;)]B[f5]W[d6]"), "f5d6\n"},
    {"a strange result", GGF("RE[B+2]B[f5]"), "“B+2” is not a result"},
    {"out of turn", GGF("\nB[f5]\nB[d6]"), "line 3: move 2, “d6”: it is the other side’s move"},
    {"a larger board", GGF("TY[10]BO[10 ---]"), "only the board of 8×8"},
    {"playing to lose", GGF("TY[8a]" BOARD), "the fewest discs win"},
    {"another game", "(;GM[Amazons];)", "only Reversi is read"},
    {"cut short", "(;GM[Othello]B[f5]", "cut short"},
    {"a lost bracket", GGF("B[f5W[d6]"), "is not a property"},
    {"a damaged game spares the next", "(;GM[Othello]B[f5\n" GGF("B[d3]W[c5]"), "d3c5\n"},
    {"a lost opening", GGF("") "\nGM[Othello]B[f5];)", "line 2: “GM[Othello]B[f5];)” stands where"},
    {"SGF is not GGF", "(;GM[2]FF[4];B[fe])", "not a record of games"},
};

static char *
write_as(const QdRecordFormat *format, const QdRecord *record)
{
    g_auto(QdBuffer) text = {0};
    int n_games = 0;
    g_assert_true(qd_record_write(format, record, &n_games, &text, NULL));
    return qd_buffer_steal(&text, NULL);
}

static QdRecord *
read_last(const char *text, QdBuffer *remarks, QdError *error)
{
    g_autoptr(QdRecordFile) records = qd_record_file_open(qd_span(text), NULL, error);
    return records != NULL ? qd_record_file_read(records, records->count - 1, remarks, error)
                           : NULL;
}

/* Whatever is read must also come through each format unchanged. */
static void
test_reading(gconstpointer data)
{
    const Reading *row = data;
    QdError error;
    g_auto(QdBuffer) remarks = {0};
    g_autoptr(QdRecord) record = read_last(row->text, &remarks, &error);
    if (record == NULL) {
        assert_contains(error.message, row->expected);
        return;
    }
    g_autofree char *transcript = write_as(&qd_transcript_format, record);
    g_autofree char *notes = qd_buffer_steal(&remarks, NULL);
    g_autofree char *found =
        g_strconcat(transcript, qd_record_describe_status(record).text, notes, NULL);
    assert_contains(found, row->expected);

    const QdRecordFormat *const formats[] = {&qd_transcript_format, &qd_ggf_format, &qd_own_format};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_autofree char *written = write_as(formats[i], record);
        g_autoptr(QdRecord) again = read_last(written, NULL, NULL);
        g_assert_nonnull(again);
        g_autofree char *rewritten = write_as(&qd_transcript_format, again);
        g_assert_cmpstr(rewritten, ==, transcript);
    }
}

/* A game that is played on goes back into its file, and must lose nothing there. */
static void
test_ggf_is_kept(void)
{
    static const char text[] =
        GGF("PC[GGS/os]DT[2003.12.15_13:24:03.MST]PB[Ann]PW[Bob]RB[1700.50]"
            "TI[05:00//02:00]TY[8]RE[-64.00:t]" BOARD "B[f5//1.20]W[d6/-0.50/3]") "\n";
    g_autoptr(QdRecord) record = read_last(text, NULL, NULL);
    g_autofree char *written = write_as(qd_record_format_for(&qd_reversi, "a.GGF"), record);
    g_assert_cmpstr(qd_record_tag(record, "Second"), ==, "Bob");
    g_assert_cmpstr(written, ==, text);
}

static void
test_frozen_save(void)
{
    g_autofree char *path = g_build_filename(g_getenv("DATA"), "games/reversi.quadrille", NULL);
    g_autofree char *frozen = content_of(path);
    g_autoptr(QdRecord) record = read_last(frozen, NULL, NULL);
    g_autofree char *transcript = write_as(&qd_transcript_format, record);
    g_assert_cmpstr(transcript, ==, UNTIL_A_PASS "e3\n");
    g_assert_cmpint(record->seats[QD_SECOND].kind, ==, QD_SEAT_HARD);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_ROWS("/reversi/reading", readings, test_reading);
    g_test_add_func("/reversi/ggf-is-kept", test_ggf_is_kept);
    g_test_add_func("/reversi/frozen-save", test_frozen_save);
    return g_test_run();
}
