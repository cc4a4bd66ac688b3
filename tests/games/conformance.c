/* What every game must do, checked on seeded random games of each variant in the list of games. */
#include "games/describe.h"
#include "games/draft.h"
#include "games/players.h"
#include "host/games.h"
#include "support.h"

enum {
    GAMES_EACH = 4,
    CLOSELY_CHECKED = 150 /* moves at the start of a game, and every tenth after those */
};

typedef struct {
    const QdGame *game;
    QdSettings settings;
} Variant;

static void
assert_same_state(const QdGame *game, const void *one, const void *other)
{
    g_assert_cmpint(memcmp(one, other, game->state_size), ==, 0);
}

static void
assert_same_effect(const QdRecord *record, const QdMove *one, const QdMove *other)
{
    QdState after[2];
    qd_state_copy(record->game, &after[0], qd_record_state(record));
    qd_state_copy(record->game, &after[1], qd_record_state(record));
    record->game->apply(&after[0], one);
    record->game->apply(&after[1], other);
    assert_same_state(record->game, &after[0], &after[1]);
}

static void
check_move_text(const QdRecord *record, const QdMove *move)
{
    const QdPhrase text = record->game->write_move(qd_record_state(record), move);
    QdMove read = {0};
    QdError error;
    if (!record->game->read_move(qd_record_state(record), qd_span(text.text), &read, &error))
        g_error("%s: %s", text.text, error.message);
    assert_same_effect(record, move, &read);
}

static void
check_position_text(const QdRecord *record)
{
    const QdPhrase text = record->game->write_position(qd_record_state(record));
    QdState read;
    QdError error;
    if (!record->game->read_position(qd_span(text.text), &record->settings, &read, &error))
        g_error("%s: %s", text.text, error.message);
    const QdPhrase again = record->game->write_position(&read);
    g_assert_cmpstr(again.text, ==, text.text);
}

static void
check_by_hand(const QdRecord *record, const QdMove *play)
{
    QdDraft draft;
    QdMove moves[QD_MAX_COMPLETIONS];
    qd_draft_begin(&draft, record);
    for (int i = 0; i < play->n_steps; i++) {
        g_assert_cmpint(qd_draft_complete(&draft, moves, NULL), ==, 0);
        g_assert_true(qd_draft_pick_up(&draft, play->steps[i].from, NULL));
        g_assert_true(qd_draft_put_down(&draft, play->steps[i].to, NULL));
    }
    int choice = qd_draft_complete(&draft, moves, NULL) - 1;
    g_assert_cmpint(choice, >=, 0);
    while (choice > 0 && moves[choice].detail != play->detail)
        choice--;
    assert_same_effect(record, play, &moves[choice]);
}

static void
check_closely(const QdRecord *record, const QdMove *move)
{
    QdMoveList plays = {0};
    record->game->list_plays(qd_record_state(record), &plays);
    for (int i = 0; i < plays.count; i++)
        check_move_text(record, &plays.moves[i]);
    check_position_text(record);
    if (move->kind == QD_MOVE_PLAY && !qd_is_pass(move))
        check_by_hand(record, move);
}

/* The random player never says a word unasked, so now and then one is said for it. */
static QdMove
next_move(const QdRecord *record)
{
    const QdDue due = qd_record_due(record);
    QdMove words[QD_MAX_WORDS];
    QdMove move = {.kind = due == QD_DUE_DICE ? QD_MOVE_ROLL : QD_MOVE_PLAY};
    if (qd_record_current(record)->ply % 37 < 2 &&
        qd_game_list_words(record->game, qd_record_state(record), words) > 0)
        return words[0];
    if (due == QD_DUE_COMPUTER)
        g_assert_true(qd_record_choose(record, &(QdAllowance){0}, &move, NULL));
    return move.kind == QD_MOVE_ROLL ? qd_record_roll(record) : move;
}

static QdRecord *
play_at_random(const Variant *variant, uint64_t seed, bool checked)
{
    QdRecord *record = qd_record_new(variant->game, &variant->settings, NULL, NULL);
    record->seed = seed;
    record->seats[QD_FIRST].kind = record->seats[QD_SECOND].kind = QD_SEAT_RANDOM;
    while (!qd_record_is_over(record)) {
        const QdMove move = next_move(record);
        check_move_text(record, &move);
        if (checked && (qd_record_current(record)->ply < CLOSELY_CHECKED ||
                        qd_record_current(record)->ply % 10 == 0))
            check_closely(record, &move);
        g_assert_true(qd_record_push(record, &move, NULL)); /* fails where a game never ends */
        g_assert_cmpint(qd_record_describe_move(record, qd_record_current(record)).text[0], !=,
                        '\0');
    }
    g_assert_nonnull(qd_record_outcome(record).reason);
    return record;
}

static void
check_record(const QdRecord *record, const QdRecordFormat *format)
{
    g_auto(QdBuffer) text = {0};
    int n_games = 0;
    QdError error;
    g_assert_true(qd_record_write(format, record, &n_games, &text, NULL));
    g_autoptr(QdRecordFile) records = qd_record_file_open(qd_buffer_span(&text), NULL, NULL);
    g_assert_true(records != NULL && records->format == format && records->count == 1);
    g_autoptr(QdRecord) read = qd_record_file_read(records, 0, NULL, &error);
    if (read == NULL)
        g_error("%s", error.message);

    const QdPhrase expected = record->game->write_position(qd_record_state(record));
    const QdPhrase found = read->game->write_position(qd_record_state(read));
    g_assert_cmpstr(found.text, ==, expected.text);
    g_assert_cmpint(qd_record_count(read, QD_MOVE_PLAY), ==, qd_record_count(record, QD_MOVE_PLAY));
    g_assert_cmpint(qd_record_outcome(read).result, ==, qd_record_outcome(record).result);
    g_assert_cmpint(qd_record_outcome(read).points, ==, qd_record_outcome(record).points);
}

/* Each state that undo comes to must be the one that playing from the start gives. */
static void
check_undo(QdRecord *record)
{
    const int length = qd_record_current(record)->ply;
    record->seats[QD_FIRST].kind = QD_SEAT_HUMAN;
    for (int undone = 0; qd_record_undo(record); undone++) {
        g_assert_cmpint(qd_record_due(record), ==, QD_DUE_PERSON);
        g_autoptr(QdRecord) replayed = undone % 50 == 0 ? qd_record_copy(record, NULL) : NULL;
        if (replayed != NULL)
            assert_same_state(record->game, qd_record_state(replayed), qd_record_state(record));
    }
    while (qd_record_redo(record))
        continue;
    g_assert_cmpint(qd_record_current(record)->ply, ==, length);
}

static void
test_variant(gconstpointer data)
{
    const Variant *variant = data;
    for (uint64_t seed = 1; seed <= GAMES_EACH; seed++) {
        g_autoptr(QdRecord) record = play_at_random(variant, seed, true);
        g_autoptr(QdRecord) twin = play_at_random(variant, seed, false);
        assert_same_state(record->game, qd_record_state(record), qd_record_state(twin));
        check_record(record, &qd_own_format);
        check_record(record, qd_record_format_for(record->game, NULL));
        check_undo(record);
    }
}

static void
add_variant(const QdGame *game, QdSettings settings)
{
    g_autofree char *path = g_strdup_printf("/conformance/%s/%d-%d", game->name, settings.values[0],
                                            settings.values[1]);
    g_test_add_data_func_full(path, g_memdup2(&(Variant){game, settings}, sizeof(Variant)),
                              test_variant, g_free);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (int i = 0; qd_game_at(i) != NULL; i++) {
        const QdGame *game = qd_game_at(i);
        const QdChoice *choices = game->settings[0].choices;
        add_variant(game, (QdSettings){{0}});
        for (int value = 1; choices != NULL && choices[value].name != NULL; value++)
            add_variant(game, (QdSettings){{value}});
        if (game->settings[1].name != NULL)
            add_variant(game, (QdSettings){{game->settings[0].usual, 5}});
    }
    return g_test_run();
}
