/* The light and the dark palette, and what high contrast changes in each. */
#include "render/palette.h"

#include <math.h>

static const QdPalette light = {
    .board = {.light = 0xEBE7DD, .dark = 0x8FA6BD},
    .paper = 0xFFFFFF,
    .label = 0x5E5C64,
    .ink = 0x241F31,
    .mark_opacity = 0.38,
    .fault = 0xF66151,
    .best = 0xF8D24A,
    .accent = 0x3584E4,
    .attack = 0xC01C28,
    .path = 0x1A5FB4,
};

static const QdPalette dark = {
    .is_dark = true,
    .board = {.light = 0xB4B3B0, .dark = 0x66798F},
    .paper = 0x242424,
    .label = 0xA7A7A7,
    .ink = 0x0E0C14,
    .mark_opacity = 0.38,
    .fault = 0xF66151,
    .best = 0xE5B50A,
    .accent = 0x3584E4,
    .attack = 0xA51D2D,
    .path = 0x0B3A78,
};

QdPalette
qd_palette(bool is_dark, bool is_high_contrast)
{
    QdPalette palette = is_dark ? dark : light;
    if (is_high_contrast) {
        palette.label = is_dark ? 0xFFFFFF : 0x000000;
        palette.ink = 0x000000;
        palette.mark_opacity = 0.7;
    }
    return palette;
}

unsigned
qd_mix_colours(unsigned from, unsigned to, double share)
{
    unsigned mixed = 0;
    for (int shift = 0; shift <= 16; shift += 8)
        mixed |=
            (unsigned)lround((from >> shift & 0xFF) * (1 - share) + (to >> shift & 0xFF) * share)
            << shift;
    return mixed;
}
