/* Random draws from SplitMix64, or from a script. Users replay games by their seeds, so the
 * sequence for a seed must never change. */
#include "base/random.h"

#include "base/macros.h"
#include "base/memory.h"

QdRandom *
qd_random_new(uint64_t seed, QdError *error)
{
    QdRandom *random = qd_allocate(1, sizeof *random, error);
    if (random != NULL)
        random->state = seed;
    return random;
}

QdRandom *
qd_random_new_scripted(QdRandomFunc draw, void *data, QdError *error)
{
    QdRandom *random = qd_allocate(1, sizeof *random, error);
    if (random != NULL)
        *random = (QdRandom){.script = draw, .data = data};
    return random;
}

void
qd_random_free(QdRandom *random)
{
    free(random);
}

int
qd_random_between(QdRandom *random, int low, int high)
{
    if (random == NULL)
        return low;
    if (random->script != NULL) {
        const int draw = random->script(low, high, random->data);
        return QD_MAX(low, QD_MIN(draw, high));
    }
    if (high <= low)
        return low;

    /* Lemire's method: scale by multiplying, and reject the few values that would be unfair. */
    const uint64_t range = (uint64_t)((int64_t)high - low) + 1;
    for (;;) {
        random->state += 0x9E3779B97F4A7C15U;
        const QdUint128 scaled = (QdUint128)qd_mix(random->state) * range;
        if ((uint64_t)scaled >= range || (uint64_t)scaled >= -range % range)
            return (int)(low + (int64_t)(scaled >> 64));
    }
}

void
qd_random_shuffle(QdRandom *random, int *items, int count)
{
    for (int i = count - 1; i > 0; i--) {
        const int j = qd_random_between(random, 0, i);
        const int item = items[i];
        items[i] = items[j];
        items[j] = item;
    }
}
