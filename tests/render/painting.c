/* Whole pictures painted on an image, with no display, and judged by their pixels. */
#include "position.h"
#include "render/cleanup.h"
#include "render/paint.h"
#include "render/squares.h"
#include "support.h"

#include <math.h>

enum {
    UNIT = 60,
    MARGIN = UNIT / 2
};

typedef cairo_surface_t Image;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Image, cairo_surface_destroy)

static Image *
paint(const QdPicture *picture, QdPalette palette)
{
    const QdPictureLayout layout = qd_lay_out(picture, UNIT);
    const QdRect bounds = layout.bounds;
    Image *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)ceil(bounds.width),
                                              (int)ceil(bounds.height));
    cairo_t *cr = cairo_create(image);
    qd_paint_picture(cr, &layout, palette);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_flush(image);
    return image;
}

/* As 0xAARRGGBB. */
static uint32_t
get_pixel(Image *image, double x, double y)
{
    uint32_t pixel = 0;
    const size_t stride = (size_t)cairo_image_surface_get_stride(image);
    memcpy(&pixel,
           cairo_image_surface_get_data(image) + (size_t)y * stride + (size_t)x * sizeof pixel,
           sizeof pixel);
    return pixel;
}

/* The nearest of a few colours that anyone would name alike. `x` and `y` count squares from the
 * board's top left corner. */
static const char *
name_colour(Image *image, double x, double y)
{
    static const struct {
        const char *name;
        int red, green, blue;
    } colours[] = {{"black", 30, 30, 30},    {"white", 240, 240, 230}, {"red", 200, 40, 40},
                   {"yellow", 250, 210, 60}, {"green", 50, 140, 90},   {"blue", 40, 110, 210},
                   {"grey", 145, 165, 190},  {"black", 75, 70, 90}};
    const uint32_t pixel = get_pixel(image, MARGIN + x * UNIT, MARGIN + y * UNIT);
    const char *nearest = NULL;
    int least = INT_MAX;
    for (size_t i = 0; i < G_N_ELEMENTS(colours); i++) {
        const int distance = abs((int)(pixel >> 16 & 0xFF) - colours[i].red) +
                             abs((int)(pixel >> 8 & 0xFF) - colours[i].green) +
                             abs((int)(pixel & 0xFF) - colours[i].blue);
        nearest = distance < least ? colours[i].name : nearest;
        least = MIN(least, distance);
    }
    return nearest;
}

static int
count_differences(Image *one, Image *other, QdRect area)
{
    int count = 0;
    for (int y = 0; y < (int)area.height; y++) {
        for (int x = 0; x < (int)area.width; x++)
            count +=
                get_pixel(one, area.x + x, area.y + y) != get_pixel(other, area.x + x, area.y + y);
    }
    return count;
}

/* Compared with the empty board, every piece shows, and on squares nothing else does. */
static void
test_game(gconstpointer name)
{
    QdMarkedScene marked;
    const QdGame *game = mark_position(name, "", &marked);
    if (marked.held == QD_RESERVE) {
        int place = 0;
        while (marked.reach[place] != QD_REACH_STEP)
            place++;
        marked.scene.spots[place].count = 1;
    }
    g_autoptr(QdPicture) picture = qd_picture_of_game(game, &marked, QD_NOWHERE, NULL);
    g_autoptr(Image) light = paint(picture, qd_palette(false, false));
    g_autoptr(Image) dark = paint(picture, qd_palette(true, false));
    for (int place = 0; place < picture->n_places; place++)
        picture->places[place].airborne = picture->places[place].spot.count;
    const QdPictureLayout layout = qd_lay_out(picture, UNIT);
    g_autoptr(Image) empty = paint(picture, qd_palette(false, false));

    int pieces = 0;
    for (int place = 0; place < picture->n_places; place++) {
        const QdRect area = qd_picture_layout_locate(&layout, place, 0);
        const bool is_taken = picture->places[place].spot.count > 0;
        pieces += is_taken;
        if (is_taken)
            g_assert_cmpint(count_differences(light, empty, area), >, UNIT * UNIT / 6);
        else if (game->board.shape != QD_BOARD_POINTS)
            g_assert_cmpint(count_differences(light, empty, area), ==, 0);
        if (!is_taken && !(picture->places[place].spot.marks & QD_SPOT_BARRED))
            g_assert_cmpint(count_differences(light, dark, area), >, UNIT * UNIT / 2);
    }
    g_assert_cmpint(pieces, >, 0);
}

typedef struct {
    const char *why;
    const char *game;
    const char *moves;
    bool is_turned;
    double x, y;
    const char *colour;
} Probe;

static const Probe probes[] = {
    {"White's rook is at the lower left", "chess", "", false, 0.5, 7.55, "white"},
    {"and Black's when the board is turned", "chess", "", true, 0.5, 7.55, "black"},
    {"A1 is dark", "chess", "", false, 0.05, 7.05, "grey"},
    {"checkers has a board of its own", "checkers", "", false, 0.5, 3.5, "red"},
    {"baize is not chequered", "reversi", "", false, 0.5, 0.5, "green"},
    {"on either kind of square", "reversi", "", false, 1.5, 0.5, "green"},
    {"a disc that was turned over", "reversi", "f5", false, 4.5, 4.5, "black"},
    {"a frame has a hole", "four", "", false, 0.5, 0.5, "white"},
    {"and is solid around it", "four", "", false, 0.95, 0.95, "blue"},
    {"an upright board is never turned", "four", "1 7", true, 0.5, 5.5, "red"},
    {"a win is struck through", "four", "1 2 1 2 1 2 1", false, 0.5, 4, "white"},
};

static void
test_probe(gconstpointer data)
{
    const Probe *row = data;
    QdMarkedScene marked;
    const QdGame *game = mark_position(row->game, row->moves, &marked);
    marked.near = row->is_turned ? qd_opponent(marked.near) : marked.near;
    g_autoptr(QdPicture) picture = qd_picture_of_game(game, &marked, QD_NOWHERE, NULL);
    g_autoptr(Image) image = paint(picture, qd_palette(false, false));
    g_assert_cmpstr(name_colour(image, row->x, row->y), ==, row->colour);
}

static void
test_queens(void)
{
    static const QdCoord queens[] = {{0, 0}, {0, 3}, {3, 3}, {4, 1}};
    g_autoptr(QdPicture) picture = qd_picture_of_queens(5, queens, G_N_ELEMENTS(queens), NULL);
    g_autoptr(Image) image = paint(picture, qd_palette(false, false));
    g_assert_cmpuint(picture->n_strokes, ==, 3);
    g_assert_cmpstr(name_colour(image, 1.5, 0.5), ==, "red"); /* along the row */
    g_assert_cmpstr(name_colour(image, 3.5, 1.5), ==, "red"); /* the column */
    g_assert_cmpstr(name_colour(image, 1.5, 1.5), ==, "red"); /* and the diagonal */
    g_assert_cmpstr(name_colour(image, 0.5, 0.55), ==,
                    "white"); /* the lines stop short of a queen */
    g_assert_cmpstr(name_colour(image, 1.05, 4.05), ==, "white"); /* the safe queen is not marked */
    g_assert_cmpstr(name_colour(image, 0.5, 2.5), ==, "grey");
}

/* Only the labels depend on the contrast here, so they are where the two images differ. */
static void
test_coordinates(void)
{
    for (int by_columns = 0; by_columns < 2; by_columns++) {
        g_autoptr(QdPicture) picture = qd_picture_new(
            &(QdBoardPlan){.rows = 2, .columns = 11, .is_by_columns = by_columns}, NULL);
        g_autoptr(Image) usual = paint(picture, qd_palette(false, false));
        g_autoptr(Image) strong = paint(picture, qd_palette(false, true));
        const QdRect left = {0, MARGIN, MARGIN, 2 * UNIT};
        const QdRect under_last = {MARGIN + 10 * UNIT, MARGIN + 2 * UNIT, UNIT, MARGIN};
        g_assert_cmpint(cairo_image_surface_get_width(usual), ==, 12L * UNIT);
        g_assert_cmpint(cairo_image_surface_get_height(usual), ==, 3L * UNIT);
        g_assert_cmpint(count_differences(usual, strong, left), >, 0);
        g_assert_cmpint(count_differences(usual, strong, under_last), >, 0);
    }
}

/* Half way between two holes, a disc shows in both, and not on the frame between them. */
static void
test_falling(void)
{
    const QdArt *art = qd_art_for(qd_game_find(qd_span("four"), NULL));
    g_autoptr(Image) image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 100, 200);
    cairo_t *cr = cairo_create(image);
    qd_paint_behind_frame(cr, art, (QdPiece){art->draw_piece, 0}, (QdRect){0, 50, 100, 100}, 0);
    cairo_destroy(cr);
    cairo_surface_flush(image);
    g_assert_cmphex(get_pixel(image, 50, 75) >> 24, ==, 0xFF);
    g_assert_cmphex(get_pixel(image, 50, 100) >> 24, ==, 0);
    g_assert_cmphex(get_pixel(image, 50, 125) >> 24, ==, 0xFF);
}

int
main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (int i = 0; qd_game_at(i) != NULL; i++)
        add_row("/painting/start", qd_game_at(i)->name, qd_game_at(i)->name, test_game);
    ADD_ROWS("/painting/colours", probes, test_probe);
    g_test_add_func("/painting/queens", test_queens);
    g_test_add_func("/painting/coordinates", test_coordinates);
    g_test_add_func("/painting/falling", test_falling);
    return g_test_run();
}
