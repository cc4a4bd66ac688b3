/* The released constants that no call's type mentions, and which abidiff therefore cannot see.
 * Prints the version of the headers. */
#include <quadrille/quadrille.h>
#include <stdio.h>

_Static_assert(QD_SQUARE_NAME_SIZE == 20, "released");
_Static_assert(QD_REASON_SIZE == 512, "released");
_Static_assert(QD_NEIGHBOUR_MAX_ROUNDS == 1000, "released");
_Static_assert(QD_PIECE_MAX_BYTES == 7, "released");
_Static_assert((QdTourFlags)QD_TOUR_FROM_ZERO == 1, "released");
_Static_assert(QD_TOUR_ANY_SHAPE == 2, "released");

#if !QD_VERSION_AT_LEAST(0, 1, 0) || !QD_VERSION_AT_LEAST(0, 0, 9) ||                              \
    QD_VERSION_AT_LEAST(QD_VERSION_MAJOR, QD_VERSION_MINOR, QD_VERSION_MICRO + 1) ||               \
    QD_VERSION_AT_LEAST(QD_VERSION_MAJOR + 1, 0, 0)
#error "QD_VERSION_AT_LEAST compares wrongly"
#endif

int
main(void)
{
    printf("%d.%d.%d\n", QD_VERSION_MAJOR, QD_VERSION_MINOR, QD_VERSION_MICRO);
    return 0;
}
