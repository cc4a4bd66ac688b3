/* Pictures of grids and puzzles, their marks in black and white, and their pages. */
#include "pictures/grid.h"
#include "render/cleanup.h"
#include "render/export.h"
#include "render/pages.h"
#include "render/paint.h"
#include "support.h"

enum {
    UNIT = 60
};

typedef struct {
    const char *why;
    const char *check;
    const char *grid;
    unsigned mark;
    const char *marked; /* rows and columns from 1 */
    QdStrokeKind kind;
    unsigned n_strokes;
} Finding;

static const Finding findings[] = {
    {"a prime", "no-primes", "4,6\n7,9", QD_MARK_FAULT, "21", QD_STROKE_PATH, 0},
    {"a short row", "latin", "1,2,3\n2,3\n3,1,2", QD_MARK_ABSENT, "23", QD_STROKE_PATH, 0},
    {"three queens in a line are joined by two lines", "queens", "Q,.,.\n.,Q,.\n.,.,Q",
     QD_MARK_FAULT, "11 22 33", QD_STROKE_ATTACK, 2},
    {"a row without a queen is no fault", "queens", "Q,.,.\n.,.,Q\n.,.,.", QD_MARK_SHADED,
     "31 32 33", QD_STROKE_ATTACK, 0},
    {"a tour has a start, and a line for each step", "knights-tour", "1,6,3\n4,0,8\n7,2,5",
     QD_MARK_BEST, "11", QD_STROKE_PATH, 7},
    {"a wrong step has a line of its own kind", "knights-tour", "1,6,3\n4,9,8\n7,2,5",
     QD_MARK_FAULT, "22 23", QD_STROKE_WRONG, 1},
};

static QdPicture *
picture_of(const char *text, const char *check_name)
{
    const QdCheck *check = qd_check_named(check_name);
    g_autoptr(QdReading) reading =
        qd_read(text, strlen(text), &(QdReadOptions){0}, check->expectation, NULL, NULL);
    const QdGrid *grid = qd_reading_grid(reading, 0);
    g_autoptr(QdFinding) finding = qd_check(grid, check, &(QdCheckOptions){0}, NULL, NULL);
    return qd_picture_of_grid(grid, check, finding, NULL);
}

static void
test_finding(gconstpointer data)
{
    const Finding *row = data;
    g_autoptr(QdPicture) picture = picture_of(row->grid, row->check);
    QdPhrase marked = {""};
    for (int place = 0; place < picture->n_places; place++) {
        const QdCoord cell = qd_plan_square(&picture->plan, place);
        if (picture->places[place].marks & row->mark)
            qd_phrase_add(&marked, "%d%d ", cell.row + 1, cell.column + 1);
    }
    size_t n_strokes = 0;
    for (size_t i = 0; i < picture->n_strokes; i++)
        n_strokes += picture->strokes[i].kind == row->kind;
    g_assert_cmpstr(g_strchomp(marked.text), ==, row->marked);
    g_assert_cmpuint(n_strokes, ==, row->n_strokes);
}

static void
test_sudoku_boxes(void)
{
    g_autoptr(QdPicture) picture = picture_of(
        "1,2,3,4,5,6\n4,5,6,1,2,3\n2,3,1,5,6,4\n5,6,4,2,3,1\n3,1,2,6,4,5\n6,4,5,3,1,2", "sudoku");
    QdPhrase regions = {""};
    for (int place = 0; place < picture->n_places; place++)
        qd_phrase_add(&regions, "%d", picture->places[place].region);
    g_assert_cmpstr(regions.text, ==, "111222111222333444333444555666555666");
    g_assert_false(picture->has_tints);
}

/* A photocopy: a byte for each pixel, which is 1 where it comes out black. */
static GByteArray *
photocopy(const QdPicture *picture, QdPalette palette)
{
    const QdPictureLayout layout = qd_lay_out(picture, UNIT);
    const int width = (int)layout.bounds.width;
    const int height = (int)layout.bounds.height;
    g_autofree uint32_t *pixels = g_new0(uint32_t, (gsize)width * (gsize)height);
    cairo_surface_t *image = cairo_image_surface_create_for_data(
        (unsigned char *)pixels, CAIRO_FORMAT_RGB24, width, height, 4 * width);
    cairo_t *cr = cairo_create(image);
    qd_paint_picture(cr, &layout, palette);
    cairo_destroy(cr);
    cairo_surface_destroy(image);

    GByteArray *copy = g_byte_array_new();
    for (int i = 0; i < width * height; i++) {
        const guint8 is_black = 0.3 * (pixels[i] >> 16 & 0xFF) + 0.59 * (pixels[i] >> 8 & 0xFF) +
                                    0.11 * (pixels[i] & 0xFF) <
                                160;
        g_byte_array_append(copy, &is_black, 1);
    }
    return copy;
}

typedef struct {
    const char *why;
    QdPicturePlace one;
    QdPicturePlace other;
} Contrast;

#define SEVEN .text = {"7"}

static const Contrast contrasts[] = {
    {"a fault", {SEVEN, .marks = QD_MARK_FAULT}, {SEVEN}},
    {"a queen at fault", {.spot.count = 1, .marks = QD_MARK_FAULT}, {.spot.count = 1}},
    {"a fault and the start of a tour",
     {SEVEN, .marks = QD_MARK_FAULT},
     {SEVEN, .marks = QD_MARK_BEST}},
    {"a given value and a player's",
     {SEVEN, .marks = QD_MARK_GIVEN},
     {SEVEN, .marks = QD_MARK_ENTERED}},
    {"a square that is still to be filled", {.marks = QD_MARK_SHADED}, {.marks = 0}},
    {"a cross", {.marks = QD_MARK_CROSSED}, {.marks = 0}},
    {"the first pencil mark and the last", {.pencil = 1}, {.pencil = 1 << 15}},
    {"a note", {.note = "4"}, {.marks = 0}},
    {"another region", {.region = QD_MAX_TINTS}, {.marks = 0}},
};

static void
test_contrast(gconstpointer data)
{
    const Contrast *row = data;
    g_autoptr(QdPicture) picture =
        qd_picture_new(&(QdBoardPlan){.shape = QD_BOARD_FIELD, .rows = 3, .columns = 3}, NULL);
    picture->has_tints = true;
    picture->symbols.count = QD_MAX_SYMBOLS;
    picture->places[4] = row->one;
    g_autoptr(GByteArray) one = photocopy(picture, qd_print_palette());
    picture->places[4] = row->other;
    g_autoptr(GByteArray) other = photocopy(picture, qd_print_palette());
    g_assert_cmpuint(one->len, ==, other->len);
    int differences = 0;
    for (guint i = 0; i < one->len; i++)
        differences += one->data[i] != other->data[i];
    g_assert_cmpint(differences, >=, 10);
}

static double
lightness(unsigned rgb)
{
    return 0.3 * (rgb >> 16) + 0.59 * (rgb >> 8 & 0xFF) + 0.11 * (rgb & 0xFF);
}

static void
test_tints(void)
{
    const QdPalette palettes[] = {qd_palette(false, false), qd_palette(true, false),
                                  qd_palette(false, true), qd_palette(true, true),
                                  qd_print_palette()};
    for (size_t i = 0; i < G_N_ELEMENTS(palettes); i++) {
        for (int region = 1; region <= QD_MAX_TINTS; region++) {
            const unsigned tint = qd_palette_tint(&palettes[i], region);
            g_assert_cmpfloat(lightness(tint) - lightness(palettes[i].ink), >, 110);
            for (int other = 1; other < region; other++)
                g_assert_cmphex(tint, !=, qd_palette_tint(&palettes[i], other));
        }
    }
}

static void
add_boards(QdPictureList *list, int count)
{
    for (int i = 0; i < count; i++)
        g_assert_true(qd_picture_list_add(list, qd_picture_of_queens(4, NULL, 0, NULL), NULL));
}

static void
test_worksheet(void)
{
    static const size_t firsts[] = {0, 1, 5, 7};
    g_auto(QdPictureList) list = {0};
    add_boards(&list, 1);
    qd_picture_list_start_section(&list, "Puzzles", 4);
    add_boards(&list, 6);
    qd_picture_list_start_section(&list, "Answers", 12);
    add_boards(&list, 6);
    g_assert_cmpint(qd_count_pages(&list), ==, G_N_ELEMENTS(firsts));
    for (int page = 0; page < qd_count_pages(&list); page++)
        g_assert_cmpuint(qd_first_on_page(&list, page), ==, firsts[page]);

    QdError error;
    g_autoptr(GBytes) pdf = qd_export_pictures(&list, QD_PICTURE_PDF, NULL, &error);
    g_assert_nonnull(qd_span_find(qd_span_of_bytes(pdf), "/MediaBox [ 0 0 595.2"));
    g_assert_null(qd_export_pictures(&list, QD_PICTURE_SVG, NULL, &error));
    assert_contains(error.message, "holds one picture");
}

static void
test_limits(void)
{
    QdError error;
    g_auto(QdPictureList) list = {0};
    g_assert_null(qd_export_pictures(&list, QD_PICTURE_PDF, NULL, &error));

    QdPicture *wide = qd_picture_new(&(QdBoardPlan){.rows = 1, .columns = 100}, NULL);
    for (int place = 0; place < wide->n_places; place++)
        wide->places[place].text = qd_excerpt(qd_span("WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"));
    qd_picture_list_add(&list, wide, NULL);
    g_assert_null(qd_export_pictures(&list, QD_PICTURE_PNG, NULL, &error));
    assert_contains(error.message, "choose SVG or PDF");
    const QdPictureLayout layout = qd_lay_out(wide, QD_PAPER_UNIT);
    g_assert_false(qd_is_legible_in(&layout, qd_inside_margins(842, 595)));

    while (qd_picture_list_add(&list, qd_picture_of_queens(100, NULL, 0, NULL), &error))
        g_assert_cmpuint(list.count, <=, 25);
    assert_contains(error.message, "too much to draw");
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD_ROWS("/paper/findings", findings, test_finding);
    ADD_ROWS("/paper/without colour", contrasts, test_contrast);
    g_test_add_func("/paper/boxes", test_sudoku_boxes);
    g_test_add_func("/paper/tints", test_tints);
    g_test_add_func("/paper/worksheet", test_worksheet);
    g_test_add_func("/paper/limits", test_limits);
    return g_test_run();
}
