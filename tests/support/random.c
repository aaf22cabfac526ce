#include "support/random.h"

// A linear congruential generator, of which only the high bits are good.
uint32_t rng_next(rng *r) {
    r->state = r->state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)(r->state >> 32);
}

uint32_t rng_below(rng *r, uint32_t count) {
    return (uint32_t)((uint64_t)rng_next(r) * count >> 32);
}

double rng_between(rng *r, double low, double high) {
    return low + (high - low) * rng_next(r) / 4294967296.0;
}
