/* Painting a whole picture onto any Cairo context: an image, an SVG or a page. */
#pragma once

#include "render/layout.h"

/* Covers the layout's bounds, and leaves `cr` as it was. */
void qd_paint_picture(cairo_t *cr, const QdPictureLayout *layout, QdPalette palette);
