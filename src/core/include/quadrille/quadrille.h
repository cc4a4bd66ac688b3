/* libquadrille: grids, their checks and the puzzles played on them.
 *
 * The library keeps no global state, never prints and never exits. Objects may be read from
 * several threads at once. Its sentences follow the locale's LC_MESSAGES. */
#pragma once

#include <quadrille/base.h>
#include <quadrille/checks.h>
#include <quadrille/grid.h>
#include <quadrille/neighbour.h>
#include <quadrille/queens.h>
#include <quadrille/read.h>
#include <quadrille/tour.h>
#include <quadrille/version.h>
