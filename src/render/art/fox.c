/* The artwork of fox and hounds: two heads, each drawn as its left half and mirrored. */
#include "render/art.h"

#include "games/fox/fox.h"

extern const QdArt qd_fox_art;

#define INK 0x241f30

typedef struct {
    const char *half;
    unsigned lit; /* 0 for a line that is not filled */
    unsigned shaded;
    double outline; /* its width, or 0 */
} Layer;

#define FOX_HEAD                                                                                   \
    "M50 27 C39 27 29 31 22 39 C17 46 13 53 6 59 L13 61 L10 67 C21 69 31 75 39 84 "                \
    "C43 89 46 91 50 91"

static const Layer fox[] = {
    /* An ear, its lining and its black tip */
    {"M20 46 C13 34 12 19 15 7 C27 11 38 20 44 31 Z", 0xf58a2e, 0xd8540f, 2.8},
    {"M24 38 C20 31 19 24 20 17 C27 20 33 25 36 31 Z", 0xfff3e0, 0xf0cfa8, 0},
    {"M13.6 22 C13.4 17 14 12 15 7 C20 8.5 24 11 28 13.5 C24 14 21 15 19.5 16.5 C17 18 15 20 13.6 22 Z",
     INK, INK, 0},
    /* The head, and its white cheek */
    {FOX_HEAD, 0xfb9636, 0xdc5410, 0},
    {"M6 59 C15 55 25 56 33 62 C39 67 43 74 45 81 L50 81 L50 91 C46 91 43 89 39 84 "
     "C31 75 21 69 10 67 L13 61 Z",
     0xffffff, 0xf3e6d2, 0},
    {FOX_HEAD, 0, 0, 2.8},
    /* A narrowed eye, with its iris, pupil and glint */
    {"M25 47 C32 46 39 50 41.5 58 C34 59 28 55 25 47 Z", 0xffe27a, 0xf0b020, 2},
    {"M34.5 49 C37.5 50 38 56 35.5 58 C32 57 31.5 51 34.5 49 Z", INK, INK, 0},
    {"M34.8 52 C34.8 50.6 36.8 50.6 36.8 52 C36.8 53.4 34.8 53.4 34.8 52 Z", 0xffffff, 0xffffff, 0},
    {"M22.5 45.5 C31 44.5 40 49 42.5 60", 0, 0, 2.4},
    /* The nose */
    {"M50 78 C46 78 43 79 43 81.5 C43 84.5 47 87.5 50 87.5", INK, INK, 1},
    {"M50 79.5 C48 79.5 46.5 80 46.5 80.7 C46.5 81.4 48 81.7 50 81.7", 0x9a95a8, 0x9a95a8, 0},
    {0},
};

#define HOUND_HEAD "M50 12 C37 12 27 18 25 32 C24 44 25 56 30 66 C33 74 40 80 50 80"

static const Layer hound[] = {
    /* The collar */
    {"M50 74 L29 68 L27 79 C33 87 41 91 50 91", 0x3f8ae8, 0x1a5fb4, 2.6},
    /* The head, and its white blaze */
    {HOUND_HEAD, 0xd9a566, 0xb0753a, 0},
    {"M50 12 L45 12.3 C47 24 47 36 44 45 C42 51 36 55 34 62 L50 70", 0xffffff, 0xf3e9d8, 0},
    {HOUND_HEAD, 0, 0, 2.8},
    /* The tongue, under a heavy jowl */
    {"M50 72 L43.5 74 C43 82 45.5 87 50 87", 0xf58c96, 0xe0566c, 2},
    {"M50 50 L41 50 C35 55 31 62 32 69 C33 77 45 80 50 72", 0xffffff, 0xf3e9d8, 0},
    {"M35.5 56.5 C33 60 31.5 64.5 32 69 C33 77 45 80 50 72 L50 64", 0, 0, 2.3},
    /* A long ear */
    {"M34 15 C23 13 14 21 10 35 C7 46 4 58 8 67 C12 75 22 73 25 64 C28 54 25 42 27 32 "
     "C28 25 30 19 34 15 Z",
     0x7d4a26, 0x3f2412, 2.8},
    /* An earnest eye, its glint and its brow */
    {"M32 42 C32 37 35 34.5 38.5 34.5 C42 35 43 39 42.5 43 C40 46.5 34 46.5 32 42 Z", 0xffffff,
     0xffffff, 1.6},
    {"M34.7 40 C34.7 34 42.5 33.5 42.5 40 C42.5 45.5 34.7 45.5 34.7 40 Z", INK, INK, 0},
    {"M37.7 38.2 C37.7 36.4 40.3 36.4 40.3 38.2 C40.3 40 37.7 40 37.7 38.2 Z", 0xffffff, 0xffffff,
     0},
    {"M32.5 32 C35 31.5 39 30 41.5 27.5", 0, 0, 2},
    /* The nose */
    {"M50 53 C44 53 41 55 41 58 C41 62 46 66 50 66", INK, INK, 1},
    {"M50 55 C47 55 45.5 55.6 45.5 56.5 C45.5 57.4 47 57.8 50 57.8", 0x9a95a8, 0x9a95a8, 0},
    {0},
};

static void
draw_layer(cairo_t *cr, const Layer *layer)
{
    qd_art_path(cr, layer->half);
    cairo_save(cr);
    cairo_translate(cr, 100, 0);
    cairo_scale(cr, -1, 1);
    qd_art_path(cr, layer->half);
    cairo_restore(cr);

    if (layer->lit != 0) {
        qd_art_shade(cr, layer->lit, layer->shaded);
        cairo_fill_preserve(cr);
    }
    qd_art_colour(cr, INK, 1);
    cairo_set_line_width(cr, layer->outline);
    cairo_stroke(cr);
}

static void
draw_piece(cairo_t *cr, int code)
{
    for (const Layer *layer = qd_art_spot(code).side == QD_FOX ? fox : hound; layer->half != NULL;
         layer++)
        draw_layer(cr, layer);
}

static void
draw_cover(cairo_t *cr)
{
    qd_art_chequer(cr, 0xe6ecc9, 0x7fa668);
    qd_art_put(cr, draw_piece, QD_HOUNDS, 0, 0, 1);
    qd_art_put(cr, draw_piece, QD_HOUNDS, 0, 1, 0);
    qd_art_put(cr, draw_piece, QD_HOUNDS, 0, 3, 0);
    qd_art_put(cr, draw_piece, QD_HOUNDS, 0, 4, 1);

    cairo_save(cr);
    cairo_translate(cr, 155, 95);
    cairo_scale(cr, 1.9, 1.9);
    qd_art_put(cr, draw_piece, QD_FOX, 0, 0, 0);
    cairo_restore(cr);
}

const QdArt qd_fox_art = {
    .game = "fox",
    .draw_piece = draw_piece,
    .draw_cover = draw_cover,
    .board = {{.light = 0xe4ebc8, .dark = 0x82a667}, {.light = 0xadb497, .dark = 0x657f51}},
};
