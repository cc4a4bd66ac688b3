/* The forms that grids are saved in: each row is a file, and the grids that it must give. */
#include "support.h"

#define ANY QD_EXPECT_ANYTHING
#define SQUARE QD_EXPECT_SQUARE
#define QUEENS QD_EXPECT_QUEENS
#define TOUR QD_EXPECT_TOUR

#define LATIN "1,2,3; 2,3,1; 3,1,2"
#define LETTERS "A,B,C; B,C,A; C,A,B"
#define FOUR "-Q--; ---Q; Q---; --Q-"

typedef struct {
    const char *why;
    QdExpectation expectation;
    const char *file;
    const char
        *grids; /* " | " between grids; booleans are Q and - without commas; "!…" is an error */
    const char *note; /* part of a note that must be given; "" if there must be none */
    const char *option;
} Form;

static const Form forms[] = {
#include "forms.inc"
};

static void
append_grid(GString *all, const QdGrid *grid, QdExpectation expectation)
{
    g_autofree char *text = write_grid(grid);
    g_autoptr(GString) written = g_string_new(text);
    if (expectation == QUEENS) {
        g_string_replace(written, "true", "Q", 0);
        g_string_replace(written, "false", "-", 0);
        g_string_replace(written, ",", "", 0);
    }
    g_string_append_printf(all, "%s%s", all->len > 0 ? " | " : "", written->str);
}

static void
test_form(gconstpointer data)
{
    const Form *form = data;
    QdError error = {0};
    QdReadOptions options = {0};
    g_auto(GStrv) settings = g_strsplit_set(form->option != NULL ? form->option : "", " =", -1);
    for (GStrv setting = settings; *setting != NULL; setting += 2)
        g_assert_true(qd_read_options_set(&options, setting[0], setting[1], NULL));

    g_autoptr(QdReading) reading =
        qd_read(form->file, strlen(form->file), &options, form->expectation, NULL, &error);
    if (form->grids[0] == '!') {
        g_assert_null(reading);
        assert_contains(error.message, form->grids + 1);
        return;
    }
    g_assert_cmpstr(error.message, ==, "");

    g_autoptr(GString) grids = g_string_new(NULL);
    g_autoptr(GString) notes = g_string_new(NULL);
    for (int i = 0; i < qd_reading_count(reading); i++) {
        append_grid(grids, qd_reading_grid(reading, i), form->expectation);
        for (int note = 0; qd_grid_note(qd_reading_grid(reading, i), note) != NULL; note++)
            g_string_append_printf(notes, "%s. ", qd_grid_note(qd_reading_grid(reading, i), note));
    }
    g_assert_cmpstr(grids->str, ==, form->grids);
    if (form->note != NULL && form->note[0] == '\0')
        g_assert_cmpstr(notes->str, ==, "");
    else if (form->note != NULL)
        assert_contains(notes->str, form->note);

    /* Reading for all expectations at once must give the same. */
    g_auto(QdReadings) all = {0};
    g_autoptr(GString) shared = g_string_new(NULL);
    g_assert_true(qd_read_every_way(form->file, strlen(form->file), &options, &all, NULL, NULL));
    for (int i = 0; i < qd_reading_count(all.readings[form->expectation]); i++)
        append_grid(shared, qd_reading_grid(all.readings[form->expectation], i), form->expectation);
    g_assert_cmpstr(shared->str, ==, form->grids);
}

static void
test_encodings(void)
{
    static const char *const encodings[] = {"UTF-16", "UTF-16LE", "UTF-16BE", "UTF-32",
                                            "Windows-1252"};
    for (size_t i = 0; i < G_N_ELEMENTS(encodings); i++) {
        gsize length = 0;
        g_autofree char *bytes =
            g_convert("Zoë;€\r\n€;Zoë\r\n", -1, encodings[i], "UTF-8", NULL, &length, NULL);
        g_autoptr(QdReading) reading = qd_read(bytes, length, NULL, ANY, NULL, NULL);
        g_autofree char *written = write_grid(qd_reading_grid(reading, 0));
        g_assert_cmpstr(written, ==, "Zoë,€; €,Zoë");
    }
}

static void
test_long_numbers(void)
{
    QdError error = {0};
    g_autofree char *digits = g_strnfill(QD_MAX_DIGITS + 1, '7');
    g_autoptr(QdGrid) longest = grid_of(digits + 1);
    g_autofree char *written = write_grid(longest);
    g_assert_cmpstr(written, ==, digits + 1);
    g_assert_null(qd_read(digits, strlen(digits), NULL, ANY, NULL, &error));
    g_assert_cmpint(error.code, ==, QD_ERROR_LIMIT);
}

static void
test_too_many_cells(void)
{
    QdError error = {0};
    const size_t length = 2 * ((size_t)QD_MAX_CELLS + 2);
    g_autofree char *file = g_strnfill(length, '1');
    for (size_t i = 1; i < length; i += 2)
        file[i] = i % 1000 == 999 ? '\n' : ',';
    g_assert_null(qd_read(file, length, NULL, ANY, NULL, &error));
    assert_contains(error.message, "50 million");
}

static void
test_cancelling(void)
{
    QdError error = {0};
    g_autoptr(GString) file = g_string_new(NULL);
    while (file->len < 3 << 20)
        g_string_append(file, "1,2,3,4,5,6,7,8,9\n");
    g_assert_null(qd_read(file->str, file->len, NULL, ANY, &cancelling, &error));
    g_assert_cmpint(error.code, ==, QD_ERROR_CANCELLED);
}

typedef struct {
    const char *why;
    const char *file;
    const char *parts; /* cells in ⟨ ⟩ and labels in ‹ › */
} Outline;

static const Outline outlines[] = {
    {"a table with all around it", "Plan\n,a,b\nx,1,2 # first row\n\"y,z\",2,1\nDone.\n",
     "Plan\n‹,a,b›\n‹x›⟨,1,2⟩ # first row\n‹\"y,z\"›⟨,2,1⟩\nDone.\n"},
    {"a size line and a time", "2\n1 2\n2 1\n0.5\n", "2\n⟨1 2\n2 1⟩\n0.5\n"},
    {"a list between words", "Best: [1, 2, 3], score = 6", "Best: ⟨[1, 2, 3],⟩ score = 6"},
    {"no grid", "Result:\n", "Result:\n"},
};

static void
test_outline(gconstpointer data)
{
    const Outline *row = data;
    QdOutline *outline = qd_read_outline(row->file, strlen(row->file), NULL, ANY, NULL, NULL);
    g_autoptr(GString) text = g_string_new_len(outline->text.bytes, (gssize)outline->text.length);
    for (size_t i = outline->n_parts; i-- > 0;) {
        const QdPart *part = &outline->parts[i];
        g_string_insert(text, (gssize)part->end, part->role == QD_PART_CELLS ? "⟩" : "›");
        g_string_insert(text, (gssize)part->start, part->role == QD_PART_CELLS ? "⟨" : "‹");
    }
    g_assert_cmpstr(text->str, ==, row->parts);
    qd_outline_free(outline);
}

/* Game records are decoded in this way. */
static void
test_decoding_without_notes(void)
{
    QdText text = {0};
    g_assert_true(qd_decode(qd_span("\xE9 \033[31mred\033[0m"), "Windows-1252", &text, NULL, NULL));
    g_autofree char *decoded = g_strndup(text.span.start, qd_span_length(text.span));
    g_assert_cmpstr(decoded, ==, "é red");
    qd_buffer_clear(&text.storage);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    ADD_ROWS("/forms", forms, test_form);
    ADD_ROWS("/forms/outline", outlines, test_outline);
    g_test_add_func("/forms/encodings", test_encodings);
    g_test_add_func("/forms/long-numbers", test_long_numbers);
    g_test_add_func("/forms/too-many-cells", test_too_many_cells);
    g_test_add_func("/forms/cancelling", test_cancelling);
    g_test_add_func("/forms/decoding-without-notes", test_decoding_without_notes);
    return g_test_run();
}
