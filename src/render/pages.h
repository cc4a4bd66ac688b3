/* A list of pictures as pages, on any Cairo context: a PDF or a printer. Lengths are in points. */
#pragma once

#include "pictures/list.h"
#include "render/layout.h"

/* Pictures for paper are laid out with squares of this height, and then scaled. */
#define QD_PAPER_UNIT 48.0

/* The scale at which a square is about a centimetre. */
#define QD_NATURAL_SCALE 0.6

int qd_count_pages(const QdPictureList *list);

/* The index of the first picture on a page, which counts from 0. */
size_t qd_first_on_page(const QdPictureList *list, int page);

/* Fits the page's heading and pictures into `area`. */
void qd_paint_page(cairo_t *cr, const QdPictureList *list, int page, QdRect area);

/* What is left of a sheet of paper inside its margins. */
QdRect qd_inside_margins(double width, double height);

/* Whether a picture that has `area` to itself would be large enough to read. */
bool qd_is_legible_in(const QdPictureLayout *layout, QdRect area);
