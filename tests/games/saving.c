/* Our own format, autosaving, the clock and the dice: what must not be lost or changed. */
#include "games/players.h"
#include "games/script.h"
#include "host/autosave.h"
#include "support.h"

#include <glib/gstdio.h>

static QdRecord *
record_after(const char *game_name, const char *position, const char *moves)
{
    const QdGame *game = qd_game_find(qd_span(game_name), NULL);
    QdRecord *record = qd_record_from_position(game, &(QdSettings){{0}}, position, NULL);
    g_assert_true(qd_record_play_list(record, qd_span(moves), NULL));
    return record;
}

static char *
write_text(const QdRecord *record, const QdRecordFormat *format)
{
    QdBuffer text = {0};
    int n_games = 0;
    g_assert_true(qd_record_write(format, record, &n_games, &text, NULL));
    return qd_buffer_steal(&text, NULL);
}

static QdRecord *
read_first(const char *text, QdError *error)
{
    g_autoptr(QdRecordFile) file = qd_record_file_open(qd_span(text), NULL, error);
    return file != NULL ? qd_record_file_read(file, 0, NULL, error) : NULL;
}

/* The sample is frozen: every later release must read all of it. */
static void
test_version_1(void)
{
    g_autofree char *path = g_build_filename(g_getenv("DATA"), "games/version-1.quadrille", NULL);
    g_autofree char *frozen = content_of(path);
    g_autoptr(QdRecordFile) file = qd_host_open_record_file(path, NULL, NULL);
    g_auto(QdBuffer) again = {0};
    int n_games = 0;
    g_assert_cmpint(file->count, ==, 6);
    for (int i = 0; i < file->count; i++) {
        g_autoptr(QdRecord) record = qd_record_file_read(file, i, NULL, NULL);
        g_assert_true(qd_record_write(&qd_own_format, record, &n_games, &again, NULL));
    }
    g_autofree char *written = qd_buffer_steal(&again, NULL);
    g_assert_cmpstr(written, ==, frozen);

    g_autoptr(QdRecord) chess = qd_record_file_read(file, 0, NULL, NULL);
    g_assert_cmpint(qd_record_current(chess)->ply, ==, 2);
    g_assert_null(qd_record_current(chess)->next->next->next);
    g_assert_cmpint(chess->clock.left[QD_SECOND], ==, 291500);
    g_assert_cmpint(chess->seats[QD_SECOND].kind, ==, QD_SEAT_MEDIUM);
    g_assert_cmpstr(qd_record_tag(chess, "Event"), ==, "Zoë’s \\ \"cup\"\nsecond line");
    g_autoptr(QdRecord) last_of_match = qd_record_file_read_match(file, 5, NULL, NULL);
    g_assert_cmpint(qd_record_number_in_match(last_of_match), ==, 2);
}

static void
test_trailing_blanks(void)
{
    g_autofree char *path = g_build_filename(g_getenv("DATA"), "games/version-1.quadrille", NULL);
    g_autofree char *frozen = content_of(path);
    g_autoptr(GString) padded = g_string_new(frozen);
    g_string_replace(padded, "\n", " \t\n", 0);
    g_autoptr(QdRecordFile) file = qd_record_file_open(qd_span(padded->str), NULL, NULL);
    g_assert_cmpint(file->count, ==, 6);
    for (int i = 0; i < file->count; i++) {
        g_autoptr(QdRecord) record = qd_record_file_read(file, i, NULL, NULL);
        g_assert_nonnull(record);
        g_assert_true(record->clock.bronstein == (i == 1));
    }
}

static void
test_set_up_version_1(void)
{
    g_autofree char *path = g_build_filename(g_getenv("DATA"), "games/version-1.setup", NULL);
    g_autofree char *copy = scratch_file("copy.setup", NULL);
    g_autoptr(QdRecord) record = record_after("stratego", NULL, "");
    QdMove set_up;
    g_assert_true(qd_host_load_set_up(path, record, &set_up, NULL));
    g_assert_true(qd_host_save_set_up(copy, record, &set_up, NULL));
    g_autofree char *frozen = content_of(path);
    g_autofree char *written = content_of(copy);
    g_assert_cmpstr(written, ==, frozen);
}

#define HEAD "quadrille-games 1\ngame fox\n"

typedef struct {
    const char *why;
    const char *text;
    const char *says;
} Damage;

static const Damage damages[] = {
    {"a newer version", "quadrille-games 2\ngame fox\nend\n",
     "version 2 of the format “quadrille-games”"},
    {"no version", "quadrille-games\n", "line 1: the file should start with"},
    {"no games", "quadrille-games 1\n", "no game"},
    {"cut short", HEAD "move e1-d2\n", "line 3: the game is cut short"},
    {"an illegal move", HEAD "move e1-e2\nend\n", "line 3: "},
    {"an unknown keyword", HEAD "mvoe e1-d2\nend\n", "line 3: “mvoe” is not a keyword"},
    {"an unknown game", "quadrille-games 1\ngame go\nend\n",
     "line 2: “go” is not one of the games"},
    {"a setting after a move", HEAD "move e1-d2\nset variant a1\nend\n",
     "line 4: this line is damaged"},
    {"a seed past 64 bits", HEAD "seed 18446744073709551616\nend\n",
     "line 3: this line is damaged"},
    {"a move after the result", HEAD "result first resignation 1\nmove e1-d2\nend\n",
     "line 4: the game is already over"},
    {"an engine for a game without any", HEAD "player first uci:sh\nend\n", "do not play fox"},
};

static void
test_damage(gconstpointer data)
{
    const Damage *row = data;
    QdError error;
    g_assert_null(read_first(row->text, &error));
    assert_contains(error.message, row->says);
}

static char *
on_autosave(const char *name)
{
    return g_build_filename(g_get_user_data_dir(), "quadrille", "test", name, NULL);
}

static void
test_damaged_save_is_set_aside(void)
{
    g_autoptr(QdRecord) record = record_after("fox", NULL, "e1-d2");
    g_autofree char *path = on_autosave("fox.quadrille");
    for (int i = 1; i <= 2; i++) {
        g_autoptr(QdAutosave) earlier = qd_autosave_new("test");
        g_assert_true(qd_autosave_save(earlier, record, NULL));
        g_assert_true(g_file_set_contents(path, HEAD "move e1", -1, NULL));

        /* Also where nobody has asked for it before the next save. */
        g_autoptr(QdAutosave) autosave = qd_autosave_new("test");
        QdError error;
        g_autofree char *aside = on_autosave(qd_phrase("fox-unreadable-%d.quadrille", i).text);
        g_assert_false(qd_autosave_save(autosave, record, &error));
        assert_contains(error.message, aside);
        g_assert_true(qd_autosave_save(autosave, record, NULL));
        g_autofree char *content = content_of(aside);
        g_assert_cmpstr(content, ==, HEAD "move e1");
    }
}

static void
test_replaced_game_comes_back(void)
{
    static const char *const games[] = {"e4", "d4 d5", "c4 c5 g3"};
    const QdGame *chess = qd_game_find(qd_span("chess"), NULL);
    g_autoptr(QdAutosave) autosave = qd_autosave_new("test");
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autoptr(QdRecord) record = record_after("chess", NULL, games[i]);
        g_autofree char *replaced = qd_autosave_make_room(autosave, chess);
        g_assert_true((replaced != NULL) == (i > 0) && qd_autosave_save(autosave, record, NULL));
    }
    for (int swaps = 0; swaps < 4; swaps++) {
        g_autoptr(QdRecord) found = NULL;
        g_assert_true(qd_autosave_swap_back(autosave, chess) &&
                      qd_autosave_load(autosave, chess, &found, NULL));
        g_assert_cmpint(qd_record_current(found)->ply, ==, ((int[]){2, 1, 3, 2})[swaps]);
    }
}

static void
test_folder_limit(void)
{
    g_autofree char *folder = on_autosave("many");
    g_autofree char *inner = on_autosave("many/inner");
    g_autoptr(GPtrArray) made = g_ptr_array_new_with_free_func(g_free);
    g_assert_cmpint(g_mkdir_with_parents(inner, 0700), ==, 0);
    for (int i = 1; i <= 10001; i++) {
        g_ptr_array_add(made, g_strdup_printf("%s/%d", i % 2 == 0 ? folder : inner, i));
        g_assert_true(g_close(g_creat(made->pdata[i - 1], 0600), NULL));
        g_autoptr(GPtrArray) files = i >= 10000 ? qd_host_list_folder(folder, NULL) : NULL;
        g_assert_cmpuint(files != NULL ? files->len : 0, ==, i == 10000 ? 10000 : 0);
    }
    for (guint i = 0; i < made->len; i++)
        g_remove(made->pdata[i]);
    g_rmdir(inner);
    g_rmdir(folder);
}

static void
test_branching_keeps_notes(void)
{
    g_autoptr(QdRecord) record = read_first("1. e4 e5 {solid} 2. Nf3 (2. f4) *", NULL);
    qd_record_rewind(record, qd_node_ancestor(qd_record_current(record), 1));
    g_assert_true(qd_record_play(record, qd_span("c5"), NULL));
    g_autofree char *text = write_text(record, record->game->format);
    g_assert_true(
        g_regex_match_simple("c5 \\(.*e5.*solid.*Nf3.*\\(.*f4 ?\\) ?\\)", text, G_REGEX_DOTALL, 0));
}

/* Seeds are in saved games, so the dice of a seed are frozen too. */
static void
test_dice(void)
{
    QdPhrase rolls[2] = {{""}, {""}};
    for (int way = 0; way < 2; way++) {
        g_autoptr(QdRecord) record = record_after("backgammon", NULL, "");
        QdMoveList plays = {0};
        record->seed = 7;
        for (int turn = 0; turn < 6; turn++) {
            const QdMove roll = qd_record_roll(record);
            qd_phrase_add(&rolls[way], "%d%d ", roll.dice[0], roll.dice[1]);
            g_assert_true(qd_record_push(record, &roll, NULL));
            plays.count = 0;
            record->game->list_plays(qd_record_state(record), &plays);
            g_assert_true(
                qd_record_push(record, &plays.moves[way == 0 ? 0 : plays.count - 1], NULL));
        }
    }
    g_assert_cmpstr(rolls[0].text, ==, rolls[1].text);
    g_assert_cmpstr(rolls[0].text, ==, "15 53 43 31 43 31 ");
}

static void
test_dice_are_fair(void)
{
    enum {
        ROLLS = 36000
    };
    g_autoptr(QdRecord) record = record_after("backgammon", "4HPwATDgc/ABMA", "");
    int seen[6][6] = {{0}};
    for (record->seed = 0; record->seed < ROLLS; record->seed++) {
        const QdMove roll = qd_record_roll(record);
        seen[MAX(roll.dice[0], roll.dice[1]) - 1][MIN(roll.dice[0], roll.dice[1]) - 1]++;
    }
    double chi_squared = 0;
    for (int high = 0; high < 6; high++) {
        for (int low = 0; low <= high; low++) {
            const double expected = ROLLS / (low == high ? 36.0 : 18.0);
            chi_squared += (seen[high][low] - expected) * (seen[high][low] - expected) / expected;
        }
    }
    g_assert_cmpfloat(chi_squared, <, 45.3); /* the 0.1% point for 20 degrees of freedom */
}

static void
remove_home(const char *home)
{
    g_autofree char *autosave = on_autosave(NULL);
    g_autofree char *autosaves = g_path_get_dirname(autosave);
    g_autoptr(GPtrArray) saves = qd_host_list_folder(autosave, NULL);
    for (guint i = 0; saves != NULL && i < saves->len; i++)
        g_remove(saves->pdata[i]);
    g_rmdir(autosave);
    g_rmdir(autosaves);
    g_assert_cmpint(g_rmdir(home), ==, 0);
}

int
main(int argc, char **argv)
{
    /* Not G_TEST_OPTION_ISOLATE_DIRS, which leaks. */
    g_autofree char *home = g_dir_make_tmp("quadrille-XXXXXX", NULL);
    g_assert_nonnull(home);
    g_setenv("XDG_DATA_HOME", home, TRUE);

    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/saving/version-1", test_version_1);
    g_test_add_func("/saving/trailing-blanks", test_trailing_blanks);
    g_test_add_func("/saving/set-up-version-1", test_set_up_version_1);
    ADD_ROWS("/saving/damage", damages, test_damage);
    g_test_add_func("/saving/damaged-save-is-set-aside", test_damaged_save_is_set_aside);
    g_test_add_func("/saving/replaced-game-comes-back", test_replaced_game_comes_back);
    g_test_add_func("/saving/folder-limit", test_folder_limit);
    g_test_add_func("/saving/branching-keeps-notes", test_branching_keeps_notes);
    g_test_add_func("/dice/depend-on-the-seed-alone", test_dice);
    g_test_add_func("/dice/are-fair", test_dice_are_fair);
    const int status = g_test_run();
    remove_home(home);
    return status;
}
