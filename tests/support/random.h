// Seeded random numbers, so that a property test fails the same way every time.
#pragma once

#include <stdint.h>

typedef struct rng {
    uint64_t state;
} rng;

uint32_t rng_next(rng *r);
// From 0 to `count` - 1.
uint32_t rng_below(rng *r, uint32_t count);
double rng_between(rng *r, double low, double high);
